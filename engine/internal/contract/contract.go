package policy

import (
	"context"
	"fmt"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/convert"
)

// Contract is the number of the engine-to-policy contract that this engine speaks.
const Contract = 1

// An Entry is a document of the policy that is evaluated for an input.
type Entry int

// The entries.
const (
	Verdict Entry = iota
	Explanation
	Member
	JudgedPod
	Group
	GroupExplanation
	entries
)

var entryRefs = [entries]ast.Ref{
	Verdict:          verdictRef,
	Explanation:      ast.MustParseRef("data.podfate.explanation"),
	Member:           ast.MustParseRef("data.podfate.member"),
	JudgedPod:        ast.MustParseRef("data.podfate.judged_pod"),
	Group:            ast.MustParseRef("data.podfate.judged_group"),
	GroupExplanation: ast.MustParseRef("data.podfate.group_explanation"),
}

// With the entries, these are all the names in a policy that the engine knows. docs/releases.md says what each holds.
var (
	podfateRef        = ast.MustParseRef("data.podfate")
	verdictRef        = ast.MustParseRef("data.podfate.verdict")
	aboutRef          = ast.MustParseRef("data.podfate.about")
	diagnosisRef      = ast.MustParseRef("data.podfate.diagnosis")
	logDiagnosisRef   = ast.MustParseRef("data.podfate.log_diagnosis")
	customRef         = ast.MustParseRef("data.custom")
	customProblemsRef = ast.MustParseRef("data.podfate.custom.problems")

	// A bundle from before data.podfate.about has its parts under these.
	firstProblemsRef = ast.MustParseRef("data.podfate.settings.problems")
	firstRankingRef  = ast.MustParseRef("data.podfate.ranking.tiers")
)

const (
	// defaultsKey is where the settings' defaults are, under data.podfate.
	defaultsKey = "defaults"
	// settingsRoot is where overrides live under data. The policy merges and checks them.
	settingsRoot = "podfate_settings"
)

// About is what a policy says of itself. A replacement policy need not say anything.
type About struct {
	Orchestrators []string `json:"orchestrators"`
	Ranking       []Tier   `json:"ranking"`
	// Problems, such as bad settings, fail the load and not each verdict.
	Problems []string `json:"problems"`
}

// A Tier is rules that share a level.
type Tier struct {
	Level int      `json:"level"`
	Rules []string `json:"rules"`
}

func (r *reference) about(ctx context.Context) (about About, _ error) {
	if err := ask(ctx, r, aboutRef, &about); err != nil || about.Problems != nil {
		return about, err
	}
	_ = ask(ctx, r, firstRankingRef, &about.Ranking) // a replacement may use the name as it likes
	err := ask(ctx, r, firstProblemsRef, &about.Problems)
	return about, err
}

// ask evaluates a document that needs no input.
func ask[T any](ctx context.Context, r *reference, ref ast.Ref, into *T) error {
	result, err := r.eval(ctx, ref, nil, nil)
	if err != nil {
		return err
	}
	if err := convert.Decode(result, into); err != nil {
		return fmt.Errorf("%v is misshapen: %w", ref, err)
	}
	return nil
}
