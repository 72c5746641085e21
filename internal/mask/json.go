package mask

import (
	"errors"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

func opensJSON(text string) bool {
	start := strings.TrimLeft(text, "[{ \t\r\n")
	return strings.HasPrefix(start, `"`) && strings.ContainsAny(text[:len(text)-len(start)], "[{")
}

// A level is an object or an array that is being read.
type level struct {
	// key is that of the next value. In an array, it is the last string if that was a flag.
	key string
	// hidden says that the object is a variable with a secret-looking name.
	hidden bool
	// command is the array's strings so far, since a short flag means what its program says. In an object it is
	// the last array's, which a container's args go on from.
	command string
}

// maxCommand is how much of a list of arguments is kept in mind.
const maxCommand = 1024

// json masks each string of one or more documents by itself and by its key, and leaves all other bytes as they are.
func (m Masker) json(text string) (_ string, valid bool) {
	decoder := jsontext.NewDecoder(strings.NewReader(text), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	var masked []byte
	levels, copied := []level{{}}, 0
	for {
		kind, read := decoder.StackIndex(decoder.StackDepth())
		last := int(decoder.InputOffset())
		token, err := decoder.ReadToken()
		if err != nil {
			return string(masked) + text[copied:], errors.Is(err, io.EOF)
		}
		in := &levels[len(levels)-1]
		switch {
		case token.Kind() == '{', token.Kind() == '[':
			next := level{hidden: token.Kind() == '[' && kind == '{' && isHeader(in.key)}
			if in.key == "args" {
				next.command = in.command
			}
			levels = append(levels, next)
		case token.Kind() == '}', token.Kind() == ']':
			if levels = levels[:len(levels)-1]; levels[len(levels)-1].key == "command" {
				levels[len(levels)-1].command = in.command
			}
		case token.Kind() != '"':
		case kind == '{' && read%2 == 0:
			in.key = token.String()
		default:
			value := token.String()
			if hidden := m.field(in, value, kind == '['); hidden != value {
				masked = append(masked, text[copied:last+strings.IndexByte(text[last:], '"')]...)
				masked, _ = jsontext.AppendQuote(masked, hidden) // it replaces what is not UTF-8
				copied = int(decoder.InputOffset())
			}
		}
	}
}

func isHeader(key string) bool {
	return strings.EqualFold(key, "authorization") || strings.HasSuffix(strings.ToLower(key), "cookie")
}

// field masks a string in the light of what came before it in its object or array.
func (m Masker) field(in *level, value string, listed bool) string {
	c, before := classOf(in.key), in.command
	hidden := in.hidden && (listed || in.key == "value") || isHeader(in.key) ||
		c > ambiguous || c == ambiguous && (listed || looksRandom(value))
	if in.key == "name" {
		in.hidden = classOf(value) != ordinary || isHeader(value)
	}
	if listed {
		if in.key = ""; strings.HasPrefix(value, "-") && !strings.Contains(value, "=") {
			in.key, hidden = value, false
		}
		if len(before)+len(value) < maxCommand {
			in.command += value + " "
		}
	}
	if hidden && !placeholder().MatchString(value) && !objection().MatchString(value) {
		return Hidden
	}
	if masked := m.Text(value); masked != value || !strings.Contains(before+value, "-") || !listed {
		return masked
	}
	command := before + value
	for _, s := range byForm(command, new(lowerASCII(command))) {
		if s.from >= len(before) {
			return hide(value, []span{{s.from - len(before), s.to - len(before)}})
		}
	}
	return value
}
