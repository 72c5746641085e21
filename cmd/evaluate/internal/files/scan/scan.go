package scan

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json/jsontext"
)

// sampleSize is how much of a file or an object is looked at, to tell what it is.
const sampleSize = 4096

// errReported ends a file whose fault already stands in the output.
var errReported = errors.New("reported")

// A Text is a file whose compression and encoding are undone.
type Text struct{ cursor }

// Open reads only as much as shows those.
func Open(r io.Reader) (*Text, error) {
	plain, err := PlainText(r)
	return &Text{cursor{r: plain, line: 1}}, err
}

// MayHoldPods reports whether it begins like anything that Scan knows.
func (t *Text) MayHoldPods() bool {
	start := t.Sample()
	return looksLikeObject.Match(start) || bytes.HasPrefix(start, []byte(logsBegin)) || nextDescription.Match(start)
}

// Scan shows a sink all of it.
func (t *Text) Scan(options Options, out Sink) {
	s := &scanner{cursor: &t.cursor, Options: options, out: out}
	switch err := s.scan(); {
	case ended(err), errors.Is(err, errReported), out.Stopped():
	case errors.Is(err, errBinary), errors.Is(err, errForPeople):
		out.Fail(s.here(), err)
	default:
		out.FailList(s.here(), nil, err)
	}
}

// A scanner cuts the text of one file into objects.
type scanner struct {
	*cursor
	Options
	out    Sink
	inYAML bool

	fenced  bool // it is between the fences of a Markdown block
	sawJSON bool
	decoder jsontext.Decoder
	yaml    yamlState
}

var (
	errBinary    = errors.New("this is binary data, or UTF-16 with no byte-order mark; save it as UTF-8")
	errForPeople = errors.New("this is kubectl's output for people, which leaves evidence out; use kubectl get pods -o json")
)

func (s *scanner) here() Position {
	return Position{Line: s.line, YAML: s.inYAML}
}

// Sample returns how the text ahead begins.
func (c *cursor) Sample() []byte {
	text := c.peek(0, sampleSize)
	return text[:min(len(text), sampleSize)]
}

// scan reads values and YAML documents to the end, past what is pasted around them.
func (s *scanner) scan() error {
	for !s.out.Stopped() {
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
		s.out.Archive(io.MultiReader(&s.ahead, s.r))
		return io.EOF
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
		s.out.Fail(s.here(), fmt.Errorf("this is a message from kubectl: %.200s", line))
		return s.skipLine()
	case s.sawJSON:
		return s.skipStray()
	case humanOutput.Match(line):
		return errForPeople
	case !s.fenced && !looksLikeObject.Match(line) && proseBeforeFence(s.Sample()):
		s.fenced = true
		return s.skipUntil(fence.Match)
	}
	return s.scanYAML()
}

// skipStray moves to the next line that begins an object, so that damage is reported once.
func (s *scanner) skipStray() (err error) {
	at, stray := s.here(), []byte{}
	for err == nil && (len(stray) == 0 || !bytes.HasPrefix(s.peek(0, 1), []byte("{"))) {
		if line := s.lineAt(0, sampleSize); len(stray) == 0 || MayBeEvidence.Match(line) {
			stray = bytes.Clone(line)
		}
		err = s.skipLine()
	}
	s.out.FailObject(at, stray, false, errors.New("this is not JSON, though what precedes it is"))
	return err
}

func (s *scanner) isArchive() bool {
	const magicAt, magic = 257, "ustar"
	return s.line == 1 && !s.InBundle && bytes.HasPrefix(s.peek(magicAt, len(magic)), []byte(magic))
}
