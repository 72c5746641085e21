package files

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/go-json-experiment/json/jsontext"
)

// sampleSize is how much of a file or an object is looked at, to tell what it is.
const sampleSize = 4096

// errReported ends a file whose fault already stands in the output.
var errReported = errors.New("reported")

// readFile tells what a file is by its content, and collects its objects.
func (c *collector) readFile(f *file, r io.Reader) {
	if c.stopped {
		return
	}
	if f.stream = c.live && !f.inBundle && isStream(r); f.stream {
		r = &pausing{r: r, paused: c.pause}
	}
	text, err := plainText(r)
	if err != nil {
		c.failList(place{file: f}, nil, err)
		return
	}
	s := &scanner{cursor: &cursor{r: text, line: 1}, file: f, out: c}
	if f.inDirectory && f.stray(s.sample()) {
		c.passOverFile(f)
		return
	}
	if f.keepsPods && keepsEvents.MatchString(f.name) && len(s.sample()) == 0 { // its collector gave up
		c.bundle.emptyEvents = append(c.bundle.emptyEvents, f.name+" is empty, so Events may be missing")
	}
	f.keepsPods = f.keepsPods || f.inBundle && opensAsPod.Match(s.sample())
	seen := c.beginFile()
	switch err := s.scan(); {
	case ended(err), errors.Is(err, errReported), c.stopped:
	case errors.Is(err, errBinary), errors.Is(err, errForPeople):
		c.fail(s.here(), err)
	default:
		c.failList(s.here(), nil, withoutPath(err))
	}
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

// A scanner cuts the text of one file into objects.
type scanner struct {
	*cursor
	file *file
	out  *collector

	fenced  bool // it is between the fences of a Markdown block
	sawJSON bool
	decoder jsontext.Decoder
	yaml    yamlState
}

var (
	errBinary    = errors.New("this is binary data, or UTF-16 with no byte-order mark; save it as UTF-8")
	errForPeople = errors.New("this is kubectl's output for people, which leaves evidence out; use kubectl get pods -o json")
)

func (s *scanner) here() place {
	return place{file: s.file, line: s.line}
}

func (s *scanner) sample() []byte {
	text := s.peek(0, sampleSize)
	return text[:min(len(text), sampleSize)]
}

// scan reads values and YAML documents to the end, past what is pasted around them.
func (s *scanner) scan() error {
	for !s.out.stopped {
		next, err := s.skipSpace()
		if err != nil {
			return err
		}
		if next == '{' && !bytes.HasPrefix(s.peek(1, 1), []byte{0}) {
			err = s.scanJSON()
		} else {
			err = s.scanLine(bytes.Clone(s.peekLine()))
		}
		if err != nil {
			return err
		}
	}
	return io.EOF
}

func (s *scanner) scanJSON() error {
	s.sawJSON = true
	return s.scanValue(s.here(), nil)
}

func (s *scanner) scanLine(line []byte) error {
	if offset, found := s.descriptionAhead(line); found {
		s.sawJSON = false
		return s.scanDescription(offset)
	}
	switch {
	case bytes.IndexByte(line, 0) >= 0 && s.isArchive():
		return s.scanArchive()
	case bytes.IndexByte(line, 0) >= 0:
		return errBinary
	case fence.Match(line):
		s.fenced, s.sawJSON = !s.fenced, false
		if err := s.skipLine(); err != nil || s.fenced {
			return err
		}
		s.fenced = true
		return s.skipUntil(fence.Match) // the prose between blocks
	case isPrompt(line), bytes.HasPrefix(line, []byte("#")), bytes.HasPrefix(line, []byte("//")), string(bytes.TrimSpace(line)) == "---":
		s.sawJSON = false
		return s.skipLine()
	case kubectlNotice.Match(line):
		return s.skipLine()
	case bytes.HasPrefix(line, []byte(logsBegin)):
		return s.scanLog(line)
	case bytes.HasPrefix(line, []byte("[")):
		return s.scanJSON()
	case kubectlError.Match(line):
		s.out.fail(s.here(), fmt.Errorf("this is a message from kubectl: %.200s", line))
		return s.skipLine()
	case s.sawJSON:
		return s.skipStray()
	case humanOutput.Match(line):
		return errForPeople
	case !s.fenced && !looksLikeObject.Match(line) && proseBeforeFence(s.sample()):
		s.fenced = true
		return s.skipUntil(fence.Match)
	}
	return s.scanYAML()
}

// skipStray moves to the next line that begins an object, so that damage is reported once.
func (s *scanner) skipStray() (err error) {
	at, stray := s.here(), []byte{}
	for err == nil && (len(stray) == 0 || !bytes.HasPrefix(s.peek(0, 1), []byte("{"))) {
		if line := s.lineAt(0, sampleSize); len(stray) == 0 || mayBeEvidence.Match(line) {
			stray = bytes.Clone(line)
		}
		err = s.skipLine()
	}
	s.out.failObject(at, stray, false, errors.New("this is not JSON, though what precedes it is"))
	return err
}
