package cli

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/podfate/podfate/cmd/evaluate/internal/files"
	"github.com/podfate/podfate/cmd/evaluate/internal/ordered"
	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/cmd/evaluate/internal/suite"
	"github.com/podfate/podfate/engine/authoring"
)

func (a *app) testCommand() *cobra.Command {
	var policy policyFlags
	output := "text"
	cmd := &cobra.Command{
		Use:   "test [flags] PATH...",
		Short: "Run cases, and the Rego tests of custom rules",
		Long: `Test runs the cases and the Rego tests in each PATH, and the Rego tests in the
policy. A case is a request with an id and an "expect", which is part of a
verdict. Without --policy, the directories among the PATHs that hold rules are
the policy.

The exit status is 1 on a miss, on a case that expects nothing or has an unknown
field, and when there are no tests at all.`,
		Example: "  evaluate test --policy policy cases.yaml\n  evaluate test bundles/gpu -o junit > report.xml",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			results, err := a.runTests(cmd.Context(), &policy, paths)
			if err != nil {
				return err
			}
			if output == "junit" {
				err = results.WriteJUnit(a.stdout)
			} else {
				results.WriteText(a.stdout)
			}
			switch totals := results.Totals(); {
			case totals.Failed > 0:
				return exitUnusable
			case totals.Passed == 0:
				return errors.New("no tests were run in " + strings.Join(paths, ", "))
			}
			return err
		},
	}
	policy.add(cmd)
	addChoice(cmd, &output, "output", "o", "report as", "text", "junit")
	return cmd
}

func (a *app) runTests(ctx context.Context, policy *policyFlags, paths []string) (suite.Results, error) {
	found, err := suite.Find(paths)
	if err != nil {
		return nil, err
	}
	sources := policy.sources
	if len(sources) == 0 {
		sources = found.Policies
	}
	options, err := policy.options(sources)
	if err != nil {
		return nil, err
	}
	e, results, err := authoring.TestEngine(ctx, found.RegoTests, options...)
	if err != nil {
		return nil, err
	}
	a.warnOf(e.Warnings())

	reader := files.NewReader(a.stdin).WithGroups()
	defer reader.Close()
	for r := range ordered.Map(ctx, reader.Items(found.Cases), func(item pipeline.Item) suite.Result { return suite.RunCase(ctx, e, item) }) {
		results = append(results, r)
	}
	return results, ctx.Err()
}
