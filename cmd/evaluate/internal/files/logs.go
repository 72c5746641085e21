package files

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/defaults"
	"github.com/podfate/podfate/internal/join"
)

// logs holds those that came apart from their pods. Each is read only when its pod is.
type logs struct {
	sync.Mutex
	byPod   map[podName][]*storedLog
	unnamed []*storedLog // for whichever pod there is
	misfits []string
}

type podName struct{ namespace, name string }

type storedLog struct {
	engine.Log
	at    place
	read  func() (string, error)
	owner *candidate
	// disputed says that pods of two namespaces have an equal claim to it.
	disputed bool
	claimed  bool
	// bundled is its file in a support bundle, where many belong to no pod, and an empty one was never fetched.
	bundled *file
}

func (l *logs) addBundled(f *file, pod podName, log engine.Log, read func() (string, error)) {
	l.byPod[pod] = append(l.byPod[pod], &storedLog{Log: log, at: place{file: f}, read: read, bundled: f})
}

// AddLog adds a file, or with the path "-" stdin, as the log of the one pod in the input. The container may be empty.
func (r *Reader) AddLog(container, path string) error {
	text, err := tailOf(r.stdin, path)
	log := engine.Log{Container: container, Previous: strings.HasSuffix(path, previousSuffix)}
	l := r.collector.logs
	l.unnamed = append(l.unnamed, &storedLog{Log: log, at: place{file: &file{name: path}}, read: func() (string, error) { return text, nil }})
	return err
}

const previousSuffix = ".previous.log"

// AddLogs adds a directory that holds NAMESPACE/POD/CONTAINER.log and CONTAINER.previous.log.
func (r *Reader) AddLogs(dir string) error {
	l := r.collector.logs
	return fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		path, parts := filepath.Join(dir, name), strings.Split(name, "/")
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", path, withoutPath(err))
		case entry.IsDir() || strings.HasPrefix(entry.Name(), "."):
		case len(parts) != 3 || filepath.Ext(name) != ".log":
			l.misfits = append(l.misfits, path+": a log belongs at NAMESPACE/POD/CONTAINER.log, so this was passed over")
		case !isRegular(path):
			l.misfits = append(l.misfits, path+": this is no regular file, so it was passed over")
		default:
			container, previous := strings.CutSuffix(parts[2], previousSuffix)
			pod := podName{parts[0], parts[1]}
			l.byPod[pod] = append(l.byPod[pod], &storedLog{
				Log: engine.Log{Container: strings.TrimSuffix(container, ".log"), Previous: previous},
				at:  place{file: &file{name: path}}, read: func() (string, error) { return tailOf(nil, path) },
			})
		}
		return nil
	})
}

// isRegular follows links. To open a pipe that nobody writes to would be to wait for ever.
func isRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// keptOfLog is more than the engine reads, so that it can tell a line that was cut, in UTF-16 too.
const keptOfLog = 2*defaults.LogBytes + 16

// tailOf returns the end of a file. Where it can, it skips what lies between that and the byte-order mark.
func tailOf(stdin io.Reader, path string) (string, error) {
	r := stdin
	if path != "-" {
		f, err := os.Open(path)
		if err != nil {
			return "", err
		}
		defer f.Close()
		r = f
		if info, err := f.Stat(); err == nil && info.Size() > 2*keptOfLog && filepath.Ext(path) != ".gz" {
			r = io.MultiReader(io.NewSectionReader(f, 0, 4), io.NewSectionReader(f, (info.Size()-keptOfLog)&^1, info.Size()))
		}
	}
	var end tail
	text, err := plainText(r)
	if err == nil {
		_, err = io.Copy(&end, text)
	}
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, withoutPath(err))
	}
	return string(end), nil
}

// A tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	if *t = append(*t, p...); len(*t) > 2*keptOfLog {
		*t = append((*t)[:0], (*t)[len(*t)-keptOfLog:]...)
	}
	return len(p), nil
}

var logBanner = regexp.MustCompile(`^` + logsBegin + ` for container (\S+) of pod ([^\s/]+)/(\S+) ====`)

// scanLog reads one log of `kubectl cluster-info dump`, whose last line may run into the closing banner.
func (s *scanner) scanLog(banner []byte) error {
	at, end := s.here(), tail{}
	err := s.skipLine()
	for closed := false; err == nil && !closed; {
		line := s.lineAt(0, maxObject)
		if len(line) == 0 {
			err = s.err
		}
		text, _, found := bytes.Cut(line, []byte(logsEnd))
		_, _ = end.Write(text)
		s.consume(len(line))
		closed = found
	}
	names := logBanner.FindSubmatch(banner)
	if s.out.recognised++; names == nil || bytes.HasPrefix(end, []byte("Request log error: ")) {
		return err
	}
	pod := podName{string(names[2]), string(names[3])}
	s.out.logs.byPod[pod] = append(s.out.logs.byPod[pod],
		&storedLog{Log: engine.Log{Container: string(names[1])}, at: at, read: s.out.spooled(end, nil)})
	s.out.watch.touch(s.out.evidence.key(join.Ref{Kind: kindPod, Namespace: pod.namespace, Name: pod.name}))
	return err
}

// attach puts a pod's logs before those that its request brings.
func (l *logs) attach(req *engine.Request) error {
	for _, log := range req.Logs {
		if !hasContainer(req.Pod, log.Container) {
			l.Lock()
			l.misfits = append(l.misfits, fmt.Sprintf("pod %s has no container %q, so that log was passed over", req.Pod.Name, log.Container))
			l.Unlock()
		}
	}
	var found []engine.Log
	for _, stored := range slices.Concat(l.unnamed, slices.DeleteFunc(l.named(req.Pod), func(s *storedLog) bool { return !s.belongsTo(req.Pod) })) {
		if !hasContainer(req.Pod, stored.Container) {
			continue
		}
		l.Lock()
		log := stored.Log
		if stored.claimed = true; stored.bundled != nil {
			stored.bundled.used = true
		}
		l.Unlock()
		var err error
		if log.Text, err = stored.read(); err != nil {
			return fmt.Errorf("its log: %w", err)
		}
		if log.Text != "" || stored.bundled == nil {
			found = append(found, log)
		}
	}
	if found != nil {
		req.Logs = append(found, req.Logs...)
	}
	return nil
}

func hasContainer(pod *corev1.Pod, name string) bool {
	status := &pod.Status
	return name == "" ||
		slices.ContainsFunc(slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers),
			func(c corev1.Container) bool { return c.Name == name }) ||
		slices.ContainsFunc(slices.Concat(status.InitContainerStatuses, status.ContainerStatuses, status.EphemeralContainerStatuses),
			func(c corev1.ContainerStatus) bool { return c.Name == name })
}

// maxStrays is how many logs are named, before the rest are only counted.
const maxStrays = 10

// strays returns a warning for each log that belongs to nothing in the input.
func (l *logs) strays() []string {
	warnings := l.misfits
	for _, stored := range slices.Concat(append(slices.Collect(maps.Values(l.byPod)), l.unnamed)...) {
		if !stored.claimed && stored.bundled == nil {
			warnings = append(warnings, stored.at.String()+": the input has no such pod or container, so this log was passed over")
		}
	}
	slices.Sort(warnings)
	if warnings = slices.Compact(warnings); len(warnings) > maxStrays {
		warnings = append(warnings[:maxStrays], fmt.Sprintf("%d more logs were passed over", len(warnings)-maxStrays))
	}
	return warnings
}
