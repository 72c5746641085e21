package files

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
	"github.com/podfate/podfate/cmd/evaluate/internal/files/describe"
	"github.com/podfate/podfate/cmd/evaluate/internal/files/scan"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/join"
)

// readFile tells what a file is by its content, and collects its objects.
func (c *collector) readFile(f *file, r io.Reader) {
	if c.stopped {
		return
	}
	if f.stream = c.live && !f.inBundle && isStream(r); f.stream {
		r = &pausing{r: r, paused: c.correct}
	}
	text, err := scan.Open(r)
	switch {
	case err != nil:
		c.failList(position{file: f}, nil, err)
		return
	case f.inDirectory && !HoldsData(filepath.Ext(f.name)) && !text.MayHoldPods():
		c.passOverFile(f) // it is something else, such as a log, and no broken input
		return
	case f.inBundle:
		c.bundle.inspect(f, text.Sample())
	}
	seen, converted := c.recognised, *f
	c.lone = nil
	converted.yaml, converted.stream, converted.original = true, false, f
	text.Scan(scan.Options{GroupCases: c.groups, InBundle: f.inBundle, NamedAsLog: strings.HasSuffix(f.name, ".log")}, sink{c, f, &converted})
	if !f.inBundle {
		c.endFile(f, seen)
	}
}

// HoldsData reports whether a file's extension is that of JSON or YAML.
func HoldsData(extension string) bool {
	return slices.Contains([]string{".json", ".jsonl", ".yaml", ".yml"}, extension)
}

func isStream(r io.Reader) bool {
	f, ok := r.(fs.File)
	if !ok {
		return true
	}
	info, err := f.Stat()
	return err != nil || !info.Mode().IsRegular()
}

// A sink hands the collector what is found in one file.
type sink struct {
	*collector
	file, converted *file
}

func (s sink) position(at scan.Position) position {
	if at.YAML {
		return position{s.converted, at.Line, at.Item}
	}
	return position{s.file, at.Line, at.Item}
}

func (s sink) Object(at scan.Position, raw []byte, within *scan.List) {
	s.dispatch(entry{at: s.position(at)}, raw, within)
}
func (s sink) Recognise()                             { s.recognised++ }
func (s sink) EndList(at scan.Position, l *scan.List) { s.listings.add(s.position(at), l) }
func (s sink) Archive(r io.Reader)                    { s.readArchive(s.file, r) }
func (s sink) Fail(at scan.Position, err error)       { s.fail(s.position(at), err) }
func (s sink) FailList(at scan.Position, l *scan.List, err error) {
	s.failList(s.position(at), l, withoutPath(err))
}
func (s sink) Stopped() bool { return s.stopped }

func (s sink) FailObject(at scan.Position, text []byte, cutShort bool, err error) {
	s.failObject(s.position(at), text, cutShort, err)
}

func (s sink) Log(at scan.Position, log scan.Log) {
	s.logs.add(podName{log.Namespace, log.Pod}, engine.Log{Container: log.Container}, s.position(at), s.spooled(log.Text, nil))
	s.watch.touch(s.evidence.key(join.Ref{Kind: join.KindPod, Namespace: log.Namespace, Name: log.Pod}))
}

func (s sink) Description(found scan.Position, lines []string) {
	at := s.position(found)
	req, err := describe.Parse(lines, s.taken)
	var raw []byte
	if err == nil {
		raw, err = json.Marshal(req)
	} else if errors.Is(err, describe.ErrNoPod) {
		err = s.describedEvidence(at, lines)
	}
	switch {
	case errors.Is(err, describe.ErrNoPod):
		s.passOver(entry{at: at, kind: "description of another kind", err: err}, true)
	case err != nil:
		s.fail(at, err)
	case raw != nil:
		s.hold(entry{at: at, kind: decode.KindRequest, described: true}, raw, false)
	}
}

func (s sink) describedEvidence(at position, lines []string) error {
	object, events, err := describe.ParseOther(lines, s.taken)
	if err != nil {
		return err
	}
	objects := []describe.Object{object}
	for i := range events {
		objects = append(objects, &events[i])
	}
	for _, object := range objects {
		raw, err := json.Marshal(object)
		if err != nil {
			return err
		}
		s.dispatch(entry{at: at, described: true}, raw, nil)
	}
	return nil
}
