// Package cli is the evaluate command: its flags, subcommands and exit statuses.
package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"

	opa "github.com/open-policy-agent/opa/v1/version"
	"github.com/spf13/cobra"

	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/cmd/evaluate/internal/render"
)

// A usageError is a mistake in how the command was called.
type usageError struct{ error }

func usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// An app holds the streams and the flags that all commands share.
type app struct {
	stdin  *os.File
	stdout *bufio.Writer
	stderr io.Writer
	style  render.Style

	// all is the tree of commands, of which a kubectl plugin runs only one.
	all *cobra.Command

	configFile string
	running    bool // the flags were accepted, so an error is no longer one of usage
}

// Main runs the command with the process's arguments, and returns its exit status.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C kills
	paceCollector(ctx)

	a := &app{stdin: os.Stdin, stdout: bufio.NewWriterSize(os.Stdout, 64<<10), stderr: os.Stderr, style: render.StyleOf(os.Stdout)}
	cmd, err := a.command().ExecuteContextC(ctx)
	if flushErr := a.stdout.Flush(); flushErr != nil {
		err = fmt.Errorf("writing the results: %w", flushErr)
	}
	if err == nil {
		return 0
	}
	if ctx.Err() != nil {
		return int(exitInterrupted)
	}
	if status, ok := errors.AsType[exitStatus](err); ok {
		return int(status)
	}
	if _, misused := errors.AsType[usageError](err); misused || !a.running {
		a.warn("%v (see %s --help)", err, cmd.CommandPath())
		return int(exitUsage)
	}
	a.warn("%v", err)
	return int(exitUnusable)
}

// warn writes one line to stderr.
func (a *app) warn(format string, args ...any) {
	fmt.Fprintln(a.stderr, "evaluate:", render.Safe(strings.ReplaceAll(fmt.Sprintf(format, args...), "\n", " ")))
}

func (a *app) warnOf(warnings []string) {
	for _, warning := range warnings {
		a.warn("warning: %s", warning)
	}
}

func (a *app) command() *cobra.Command {
	a.all = a.judgeCommand()
	a.all.AddCommand(
		a.getCommand(), a.inputCommand(), a.declareCommand(), a.testCommand(), a.diffCommand(),
		a.rulesCommand(), a.bundleCommand(), a.serveCommand(), a.controllerCommand(), a.versionCommand(),
	)
	root := cmp.Or(a.pluginCommand(os.Args), a.all)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.Version = version()
	root.PersistentFlags().StringVar(&a.configFile, "config", "", "read flags and settings from this YAML, JSON or TOML `file`")
	addHelp(root)
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		if err := a.configure(cmd); err != nil {
			return err
		}
		if err := cmd.ValidateRequiredFlags(); err != nil {
			return err
		}
		a.running = true
		return nil
	}
	return root
}

// An exitStatus, as an error, ends the program with nothing more to say.
type exitStatus int

const (
	exitUnusable    exitStatus = 1
	exitUsage       exitStatus = 2
	exitRecoverable exitStatus = 10
	exitPermanent   exitStatus = 11
	exitUnfinished  exitStatus = 12
	exitInterrupted exitStatus = 130
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// finalStatus goes by the worst state, and by a verdict's only if that is asked for.
func finalStatus(ctx context.Context, counts map[pipeline.State]int, byOutcome bool) error {
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case counts[pipeline.Unusable] > 0:
		return exitUnusable
	case !byOutcome:
	case counts[pipeline.FailedPermanently] > 0:
		return exitPermanent
	case counts[pipeline.FailedRecoverably] > 0:
		return exitRecoverable
	case counts[pipeline.Unfinished] > 0:
		return exitUnfinished
	}
	return nil
}

// release is set by the linker in release builds.
var release string

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && release == "" {
		return info.Main.Version
	}
	return release
}

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version",
		Args:  cobra.NoArgs,
		Run: func(*cobra.Command, []string) {
			fmt.Fprintf(a.stdout, "evaluate %s (OPA v%s, %s, %s/%s)\n", version(), opa.Version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
		},
	}
}
