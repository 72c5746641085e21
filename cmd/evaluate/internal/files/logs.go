package files

import (
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/scan"
	"github.com/podfate/podfate/engine"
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
	at    position
	read  func() (string, error)
	owner *candidate
	// disputed says that pods of two namespaces have an equal claim to it.
	disputed bool
	claimed  bool
	// bundled is for a file in a support bundle, where many belong to no pod, and an empty one was never fetched.
	bundled bool
}

func (l *logs) add(pod podName, log engine.Log, at position, read func() (string, error)) {
	l.byPod[pod] = append(l.byPod[pod], &storedLog{Log: log, at: at, read: read, bundled: at.file.inBundle && at.line == 0})
}

// AddLog adds a file, or with the path "-" stdin, as the log of the one pod in the input. The container may be empty.
func (r *Reader) AddLog(container, path string) error {
	text, err := tailOf(r.stdin, path)
	log := engine.Log{Container: container, Previous: strings.HasSuffix(path, previousSuffix)}
	l := r.collector.logs
	l.unnamed = append(l.unnamed, &storedLog{Log: log, at: position{file: &file{name: path}}, read: func() (string, error) { return text, nil }})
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
			log := engine.Log{Container: strings.TrimSuffix(container, ".log"), Previous: previous}
			l.add(podName{parts[0], parts[1]}, log, position{file: &file{name: path}}, func() (string, error) { return tailOf(nil, path) })
		}
		return nil
	})
}

// isRegular follows links. To open a pipe that nobody writes to would be to wait for ever.
func isRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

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
		if info, err := f.Stat(); err == nil && info.Size() > 2*scan.TailBytes && filepath.Ext(path) != ".gz" {
			r = io.MultiReader(io.NewSectionReader(f, 0, 4), io.NewSectionReader(f, (info.Size()-scan.TailBytes)&^1, info.Size()))
		}
	}
	var end scan.Tail
	text, err := scan.PlainText(r)
	if err == nil {
		_, err = io.Copy(&end, text)
	}
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, withoutPath(err))
	}
	return string(end), nil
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
		if stored.claimed = true; stored.bundled {
			stored.at.file.markUsed()
		}
		l.Unlock()
		var err error
		if log.Text, err = stored.read(); err != nil {
			return fmt.Errorf("its log: %w", err)
		}
		if log.Text != "" || !stored.bundled {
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
	warnings := slices.Clone(l.misfits)
	for _, stored := range slices.Concat(append(slices.Collect(maps.Values(l.byPod)), l.unnamed)...) {
		if !stored.claimed && !stored.bundled {
			warnings = append(warnings, stored.at.String()+": the input has no such pod or container, so this log was passed over")
		}
	}
	slices.Sort(warnings)
	if warnings = slices.Compact(warnings); len(warnings) > maxStrays {
		warnings = append(warnings[:maxStrays], fmt.Sprintf("%d more logs were passed over", len(warnings)-maxStrays))
	}
	return warnings
}
