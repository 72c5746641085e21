package scan

import (
	"bytes"
	"regexp"
)

// These find what `kubectl describe` printed. Its fields begin with a capital, and no object's do.
var (
	opensDescription = regexp.MustCompile(`(?m)^[ \t>\x{a0}]*(Name:[ \t\x{a0}]+\S+\s*$|(Init )?Containers:\s*$|Events:\s*$|` +
		`Namespace:[ \t]{2,}\S|Status:[ \t]+(Pending|Running|Succeeded|Failed|Terminating|Unknown)\b|` +
		`([a-z\d-]+:\s+Container ID|(Last )?State:[ \t]+(Waiting|Running|Terminated))\b)`)
	// A volume has a name too, and so may a line of a message.
	nextDescription = regexp.MustCompile(`^[ \t>\x{a0}]*Name:[ \t\x{a0}]+\S+[\s>]+(Namespace|Roles|Labels|Node|Status|Priority|IsDefaultClass|\.\.\.)`)
	nextObject      = regexp.MustCompile(`^(\{\s*("|$)|apiVersion:|kind:)`)
	startsData      = regexp.MustCompile(`^(\[|---|[a-z]\w*:|` + logsBegin + `)|\x00`)
	// People put a description's sections in blocks of their own.
	nextSection = regexp.MustCompile("^(```|~~~)[^`~]*?\n(```|~~~)\\w*\\s*\n()[ \t]*(Events|Conditions|Containers):")

	opensMessage  = regexp.MustCompile(`^[\s>]*Message:\s`)
	closesMessage = regexp.MustCompile(`^[\s>]*(Exit Code|IP|Restart Count|Containers|Source):`)
	quoteMarks    = regexp.MustCompile(`^(\s*> ?)+`)
)

// proseLimit is how much may stand before a description.
const proseLimit = 32 << 10

// descriptionAhead returns how far it is to one, unless an object comes first.
func (s *scanner) descriptionAhead(line []byte) (offset int, found bool) {
	// A watch may begin with a notice, and looking ahead would wait for more of it.
	if s.InBundle || kubectlNotice.Match(line) || isPrompt(line) || startsData.Match(line) || s.sawJSON && !opensDescription.Match(line) {
		return 0, false
	}
	text := s.peek(0, proseLimit)
	text = text[:min(len(text), proseLimit)]
	if object := looksLikeObject.FindIndex(text); object != nil {
		text = text[:object[0]]
	}
	if at := opensDescription.FindIndex(bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))); at != nil {
		return at[0], true
	}
	return 0, false
}

// skipProse moves past what people write after a description, to the next one or to an object.
func (s *scanner) skipProse() error {
	for line := s.peekLine(); !opensDescription.Match(line) && !nextObject.Match(line); line = s.peekLine() {
		s.fenced = s.fenced != fence.Match(line)
		if err := s.skipLine(); err != nil {
			return err
		}
	}
	return nil
}

// scanDescription passes over what stands before one, and reads it.
func (s *scanner) scanDescription(offset int) error {
	for line := range bytes.Lines(s.peek(0, offset)[:offset]) {
		s.fenced = s.fenced != fence.Match(line)
	}
	s.consume(offset)
	at, size, inMessage := s.here(), 0, false
	lines, quoted := []string{}, quoteMarks.Match(s.peekLine())
	indent := bytes.Repeat([]byte(" "), s.column) // what skipSpace has taken of the first line
	for {
		line := s.lineAt(0, maxObject+1)
		if section := nextSection.FindSubmatchIndex(s.fenceAhead(line)); section != nil {
			s.consume(section[6])
			continue
		}
		ends := len(line) == 0 || fence.Match(bytes.TrimLeft(line, " >")) ||
			len(lines) > 0 && !inMessage && (nextObject.Match(line) || isPrompt(line) || s.nextDescription(line))
		if ends {
			break
		}
		if size += len(line); size > maxObject {
			return errTooLarge
		}
		text := line
		if quoted {
			text = quoteMarks.ReplaceAll(line, nil)
		}
		lines, indent = append(lines, string(indent)+string(text)), nil
		inMessage = opensMessage.Match(line) || inMessage && !closesMessage.Match(line)
		s.consume(len(line))
	}
	s.out.Description(at, lines)
	return s.skipProse()
}

func (s *scanner) fenceAhead(line []byte) []byte {
	if !fence.Match(line) {
		return nil
	}
	return s.Sample()
}

func (s *scanner) nextDescription(line []byte) bool {
	return bytes.Contains(line, []byte("Name:")) && nextDescription.Match(s.Sample())
}
