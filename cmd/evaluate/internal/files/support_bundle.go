package files

import (
	"archive/tar"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"regexp"

	"github.com/go-json-experiment/json"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/join"
)

// A support bundle holds a few pods among many files of every sort. So in one, what is not plainly a
// pod or its evidence is only counted, and damage is an error only where those are kept.
// The layouts are those of Troubleshoot, of OpenShift's must-gather and of its Insights.

var (
	marksBundle = regexp.MustCompile(`(^|/)(cluster-resources/|cluster-scoped-resources/|insights-operator/|config/(pod|node)/|namespaces/[^/]+/(core|pods)/)`)
	keepsPods   = regexp.MustCompile(`(^|/)((pods|events|jobs|nodes)(/[^/]+)?|config/(pod/[^/]+|node)/[^/]+)\.(json|ya?ml)$`)
	keepsEvents = regexp.MustCompile(`(^|/)events(/[^/]+)?\.\w+$`)
	opensAsPod  = regexp.MustCompile(`(?m)^( {0,4}"kind": ?"|kind: )(Pod|Event|Job|Node)(List)?\b`)
	// These are large, and their Events are not those of pods.
	auditLog = regexp.MustCompile(`(^|/)audit_logs/`)

	// Each takes the namespace, the pod, the container, and what marks the run before a restart. The first that fits decides.
	logPaths = []*regexp.Regexp{
		regexp.MustCompile(`(?:^|/)pods/logs/([^/]+)/([^/]+)/([^/]+?)(-previous)?\.log$`),
		regexp.MustCompile(`(?:^|/)namespaces/([^/]+)/pods/([^/]+)/([^/]+)/[^/]+/logs/(?:current|(previous))(?:\.insecure)?\.log$`),
		regexp.MustCompile(`(?:^|/)config/pod/([^/]+)/logs/([^/]+)/([^/]+)_(?:current|(previous))\.log$`),
		regexp.MustCompile(`(?:^|/)namespaces/([^/]+)/pods/([^/]+)/containers/([^/]+)/logs(-previous)?/last-\d+-lines\.log$`),
		regexp.MustCompile(`()([^/]+)/([^/]+?)(-previous)?\.log$`), // a collector's own folder, which names no namespace
	}
)

// A bundle is what the collector remembers of all that it reads in support bundles.
type bundle struct {
	files []*file
	pods  map[join.Ref]bool
	// emptyEvents has a warning for each file that should have held some.
	emptyEvents []string
}

// readArchive reads a tar file as a bundle. Nothing is unpacked, so the names in it are only names.
func (c *collector) readArchive(whole *file, r io.Reader) {
	archive, before, loss := newArchive(r), c.items, c.loss
	for !c.stopped {
		header, err := archive.next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			c.cutShort, c.loss = true, loss // what the cut did to the last file is no second fault
			c.fail(position{file: whole}, fmt.Errorf("damaged archive, so every verdict is inconclusive: %w", err))
			return
		}
		loss = c.loss
		if header.Typeflag != tar.TypeReg || addedByMacOS(path.Base(header.Name)) {
			continue
		}
		f := &file{name: whole.name + "/" + path.Clean(header.Name), inDirectory: true}
		if log, pod, isLog := c.enterBundle(f, header.Name); isLog {
			if text, err := tailOf(archive, "-"); !errors.Is(err, io.ErrUnexpectedEOF) { // the middle of a log is no end
				c.logs.add(pod, log, position{file: f}, c.spooled([]byte(text), err))
			}
		} else if !auditLog.MatchString(header.Name) {
			c.readFile(f, archive)
		}
	}
	if c.items == before {
		c.fail(position{file: whole}, errors.New("the archive holds no pods"))
	}
}

// openBundled reads a file of an unpacked bundle, in which it has the path within.
func (c *collector) openBundled(f *file, within string) {
	if log, pod, isLog := c.enterBundle(f, within); isLog {
		// A link leads to a log that is read under its own path, which also names its namespace.
		if info, err := os.Lstat(f.name); err == nil && info.Mode().IsRegular() || pod.namespace != "" && isRegular(f.name) {
			c.logs.add(pod, log, position{file: f}, func() (string, error) { return tailOf(nil, f.name) })
		}
	} else if !auditLog.MatchString(within) {
		c.open(f)
	}
}

// enterBundle takes note of a file, and says whose log it is if its path shows that.
func (c *collector) enterBundle(f *file, within string) (_ engine.Log, _ podName, isLog bool) {
	f.inBundle, f.keepsPods = true, keepsPods.MatchString(within)
	c.bundle.files = append(c.bundle.files, f)
	for _, pattern := range logPaths {
		if found := pattern.FindStringSubmatch(within); found != nil {
			return engine.Log{Container: found[3], Previous: found[4] != ""}, podName{found[1], found[2]}, true
		}
	}
	return engine.Log{}, podName{}, false
}

// inspect goes by how a file begins.
func (b *bundle) inspect(f *file, start []byte) {
	if f.keepsPods && keepsEvents.MatchString(f.name) && len(start) == 0 { // its collector gave up
		b.emptyEvents = append(b.emptyEvents, f.name+" is empty, so Events may be missing")
	}
	f.keepsPods = f.keepsPods || opensAsPod.Match(start)
}

// admits reports whether an object is worth sorting. Many kinds have a phase, and must-gather has each pod twice.
func (b *bundle) admits(e *entry, o *decode.Outline, raw []byte) bool {
	switch {
	case e.err != nil, e.kind == decode.KindWatch, e.kind == decode.KindEvent && cmp.Or(o.InvolvedObject, o.Regarding) == nil:
		return false
	case e.kind == decode.KindRequest:
		return bool(o.Pod) && isRequest.Match(raw)
	case e.kind != decode.KindPod:
		return true
	case o.Kind == "" && !bool(o.Spec.Containers):
		return false
	}
	_ = json.Unmarshal(raw, o, decode.Loosely) // the decoder will say what is wrong
	again := b.pods[o.Metadata]
	b.pods[o.Metadata] = o.Metadata.Name != ""
	e.at.file.markUsed()
	return !again
}

// unused counts the files that gave no pod anything.
func (b *bundle) unused() (n int) {
	for _, f := range b.files {
		if !f.used {
			n++
		}
	}
	return n
}

// An archive is a tar file that knows whether it is whole. To archive/tar, a cut between two files is an end like any other.
type archive struct {
	*tar.Reader
	source *countingReader
}

type countingReader struct {
	io.Reader
	read int
}

func (c *countingReader) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	c.read += n
	return n, err
}

func newArchive(r io.Reader) archive {
	source := &countingReader{Reader: r}
	return archive{tar.NewReader(source), source}
}

func (a archive) next() (*tar.Header, error) {
	const closingBlock = 512
	_, _ = io.Copy(io.Discard, a) // Next has the same error
	lastFileEnds := a.source.read
	header, err := a.Next()
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) && a.source.read-lastFileEnds < 2*closingBlock {
		return nil, errors.New("it was cut short")
	}
	return header, err
}
