package cli

import (
	"io"
	"iter"
	"regexp"
	"slices"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/podfate/podfate/cmd/evaluate/internal/files"
	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/defaults"
)

// evidenceFlags add error files and logs to the requests that the input holds, and outrank their other fields.
type evidenceFlags struct {
	errorFiles, logs, logDirs []string
	orchestrator              string
	now                       instant

	userLimit, userSpent, systemLimit, systemSpent count

	read []engine.ErrorFile // those of errorFiles
}

func (f *evidenceFlags) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringArrayVar(&f.errorFiles, "error-file", nil, "judge the pod with this error `file`, such as _ERROR or error.pb (repeatable)")
	flags.StringArrayVar(&f.logs, "log", nil, "judge the pod with the log in this `[container=]file`, or - (repeatable)")
	flags.StringArrayVar(&f.logDirs, "logs", nil, "read logs from this `directory`, as NAMESPACE/POD/CONTAINER.log (repeatable)")
	f.addOverrides(cmd)
}

// addOverrides adds the flags that are not about files.
func (f *evidenceFlags) addOverrides(cmd *cobra.Command) {
	flags := cmd.Flags()
	addChoice(cmd, &f.orchestrator, "orchestrator", "", "override detection", defaults.Orchestrators()...)
	flags.Var(&f.now, "now", "judge as at this RFC 3339 time, and not by the clock")
	flags.Var(&f.userLimit, "user-limit", "retries allowed for the user's failures (default: the setting retry.user)")
	flags.Var(&f.userSpent, "user-spent", "retries made so far for the user's failures")
	flags.Var(&f.systemLimit, "system-limit", "retries allowed for the system's failures (default: the setting retry.system)")
	flags.Var(&f.systemSpent, "system-spent", "retries made so far for the system's failures")
}

func (f *evidenceFlags) amend(req *engine.Request) {
	if f.orchestrator != "" {
		req.Orchestrator = f.orchestrator
	}
	if !f.now.IsZero() {
		req.Now = f.now.Time
	}
	if len(f.read) > 0 {
		req.ErrorFiles = slices.Concat(req.ErrorFiles, f.read)
	}
	applyAllowance(&req.Budget.User, f.userLimit, f.userSpent)
	applyAllowance(&req.Budget.System, f.systemLimit, f.systemSpent)
}

func applyAllowance(allowance *engine.Allowance, limit, spent count) {
	if limit.n != nil {
		allowance.Limit = limit.n
	}
	if spent.n != nil {
		allowance.Spent = *spent.n
	}
}

// reader returns one that follows a watch, unless the flags are about one pod.
func (f *evidenceFlags) reader(stdin io.Reader) *files.Reader {
	if f.forOnePod() != "" {
		return files.NewReader(stdin)
	}
	return files.NewLiveReader(stdin)
}

// forOnePod names a flag that is about one pod, if any is set.
func (f *evidenceFlags) forOnePod() string {
	switch {
	case len(f.errorFiles) > 0:
		return "--error-file"
	case len(f.logs) > 0:
		return "--log"
	}
	return ""
}

// containerAndFile parts the value of --log. A file's own name may hold "=", but a container's is a DNS label.
var containerAndFile = regexp.MustCompile(`^(?:([a-z\d-]+)=)?((?s).*)$`)

func (f *evidenceFlags) addLogs(reader *files.Reader, paths []string) error {
	for _, value := range f.logs {
		parts := containerAndFile.FindStringSubmatch(value)
		if parts[2] == "-" && (len(paths) == 0 || slices.Contains(paths, "-")) {
			return usagef("--log - reads standard input, so name the pod's file")
		}
		if err := reader.AddLog(parts[1], parts[2]); err != nil {
			return err
		}
	}
	for _, dir := range f.logDirs {
		if err := reader.AddLogs(dir); err != nil {
			return err
		}
	}
	return nil
}

// evidence returns the items in the paths, and reads the files that the flags name.
func (a *app) evidence(reader *files.Reader, f *evidenceFlags, paths []string) (iter.Seq[pipeline.Item], error) {
	for _, name := range f.errorFiles {
		file, err := engine.ReadErrorFile(name)
		if err != nil {
			return nil, err
		}
		f.read = append(f.read, file)
	}
	if err := f.addLogs(reader.At(f.now.Time), paths); err != nil {
		return nil, err
	}
	switch {
	case len(paths) == 0 && len(f.errorFiles) > 0:
		return slices.Values([]pipeline.Item{pipeline.ItemOf(f.errorFiles[0], pipeline.Input{}, nil)}), nil
	case len(paths) == 0 && term.IsTerminal(int(a.stdin.Fd())):
		return nil, usagef("name a file, or pipe in kubectl get pods -o json")
	case len(paths) == 0:
		paths = []string{"-"}
	}
	if f.forOnePod() == "" {
		return reader.Items(paths), nil
	}
	var one []pipeline.Item
	for item := range reader.Items(paths) {
		if one = append(one, item); len(one) > 1 {
			return nil, usagef("%s belongs to one pod, and the input has several", f.forOnePod())
		}
	}
	if len(one) == 0 {
		return nil, usagef("%s belongs to one pod, and the input has none", f.forOnePod())
	}
	return slices.Values(one), nil
}
