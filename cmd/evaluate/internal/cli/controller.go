package cli

import (
	"context"
	"flag"
	"log/slog"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/podfate/podfate/engine/controller"
)

type controllerFlags struct {
	policy      policyFlags
	connect     connectFlags
	options     controller.Options
	decisionLog string
}

func (a *app) controllerCommand() *cobra.Command {
	f := &controllerFlags{}
	cmd := &cobra.Command{
		Use:   "controller",
		Short: "Record verdicts in a cluster, and have the next attempt follow them",
		Long: `Controller writes each pod's verdict as an annotation, and each run's on its
owner and in its series' History. Trouble gets an Event too.

With --act on, it stops a Job that has a podFailurePolicy rule for the condition
podfate.io/Permanent, once no retry can help. With --webhook-addr too, in the
namespaces that are labelled podfate.io/act=on, it gives Jobs that rule, gives a
retry more memory or another node, and ends an Argo step that has failed for good.`,
		Example: "  evaluate controller --namespace ml --act dry-run",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return a.control(cmd.Context(), f) },
	}
	f.policy.add(cmd)
	f.connect.add(cmd)
	addDecisionLog(cmd, &f.decisionLog)
	own := flag.NewFlagSet("", flag.ContinueOnError)
	f.options.AddFlags(own)
	cmd.Flags().AddGoFlagSet(own)
	return cmd
}

func (a *app) control(ctx context.Context, f *controllerFlags) (err error) {
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGTERM)
	defer stop()
	if f.options.ErrorStore, err = f.connect.errorStore(); err != nil {
		return err
	}
	config, _, err := f.connect.config()
	if err != nil {
		return err
	}
	e, err := a.newEngine(ctx, &f.policy, f.policy.sources)
	if err != nil {
		return err
	}
	if f.options.Decisions, err = openDecisionLog(f.decisionLog); err != nil {
		return err
	}
	f.options.Log = slog.New(slog.NewTextHandler(a.stderr, nil))
	return controller.Run(ctx, config, e, f.options)
}
