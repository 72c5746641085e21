package files

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"regexp"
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
	case f.inDirectory && !slices.Contains([]string{".json", ".jsonl", ".yaml", ".yml"}, filepath.Ext(f.name)) && !text.MayHoldPods():
		c.passOverFile(f) // it is something else, such as a log, and no broken input
		return
	case f.inBundle:
		c.bundle.inspect(f, text.Sample())
	}
	seen, converted := c.recognised, *f
	c.lone = nil
	converted.yaml, converted.stream = true, false
	text.Scan(scan.Options{GroupCases: c.groups, InBundle: f.inBundle, NamedAsLog: strings.HasSuffix(f.name, ".log")}, sink{c, f, &converted})
	if !f.inBundle {
		c.endFile(f, seen)
	}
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
	s.sort(entry{at: s.position(at)}, raw, within)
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
		s.sort(entry{at: at, described: true}, raw, nil)
	}
	return nil
}

// Damage is reported in its place. Where it may have swallowed a Job or an Event, it also puts the
// pods in doubt, since a preempted pod without its Events can look like a success.

var (
	isRequest    = regexp.MustCompile(`(?m)(^|[\s{])"?pod"?:\s*(\{|$)`)
	namesItsKind = regexp.MustCompile(`kind"?:\s*"?\w+\W`)
)

// fail reports what held no evidence.
func (c *collector) fail(at position, err error) {
	if !at.file.excused() {
		c.hold(entry{at: at, err: err}, nil, at.file.stream && c.waiting.empty())
	}
}

// failObject reports an unreadable object, of which text is a part. One that is cut short may not
// have got as far as saying what it is.
func (c *collector) failObject(at position, text []byte, cutShort bool, err error) {
	if !isRequest.Match(text) && (scan.MayBeEvidence.Match(text) || cutShort && !namesItsKind.Match(text)) {
		c.lose(at, err)
	}
	c.fail(at, err)
}

// failList reports that the rest of a list, or with nil the rest of a file, cannot be read.
func (c *collector) failList(at position, l *scan.List, err error) {
	if kind := l.ItemKind(); slices.Contains([]string{"", decode.KindEvent, decode.KindJob, decode.KindNode}, kind) || decode.IsOwner(kind) {
		c.lose(at, err)
	}
	c.fail(at, err)
}

func (c *collector) lose(at position, err error) {
	if c.loss == nil && !at.file.excused() {
		c.loss = fmt.Errorf("%s: %w", at, err)
		c.watch.touchAll()
	}
}
