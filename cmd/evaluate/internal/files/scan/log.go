package scan

import (
	"bytes"
	"regexp"

	"github.com/podfate/podfate/internal/defaults"
)

// TailBytes is more of a log than the engine reads, so that it can tell a line that was cut, in UTF-16 too.
const TailBytes = 2*defaults.LogBytes + 16

// A Tail keeps the end of what is written to it.
type Tail []byte

func (t *Tail) Write(p []byte) (int, error) {
	if *t = append(*t, p...); len(*t) > 2*TailBytes {
		*t = append((*t)[:0], (*t)[len(*t)-TailBytes:]...)
	}
	return len(p), nil
}

var logBanner = regexp.MustCompile(`^` + logsBegin + ` for container (\S+) of pod ([^\s/]+)/(\S+) ====`)

// A Log is the end of one in the output of `kubectl cluster-info dump`.
type Log struct {
	Namespace, Pod, Container string
	Text                      Tail
}

// scanLog reads one, whose last line may run into the closing banner.
func (s *scanner) scanLog(banner []byte) error {
	at, end := s.here(), Tail{}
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
	s.out.Recognise()
	if names := logBanner.FindSubmatch(banner); names != nil && !bytes.HasPrefix(end, []byte("Request log error: ")) {
		s.out.Log(at, Log{Container: string(names[1]), Namespace: string(names[2]), Pod: string(names[3]), Text: end})
	}
	return err
}
