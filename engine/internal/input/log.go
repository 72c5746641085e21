package input

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/podfate/podfate/internal/defaults"
)

// A Log is the cleaned tail of one run of a container.
type Log struct {
	Container string   `json:"container"`
	Previous  bool     `json:"previous"`
	Lines     []string `json:"lines"`
	// Earlier holds the lines before those. They are apart since stored bundles read all of Lines.
	Earlier []string `json:"earlier,omitempty"`
}

// How much of a log's end is in Lines.
const (
	recentLines = 200
	recentBytes = 64 << 10
)

// terminalCodes matches ECMA-48's control sequences, commands and escapes, and then any other control but a tab.
var terminalCodes = regexp.MustCompile(`\x1b(\[[0-?]*[ -/]*[@-~]|\][^\a\x1b]*(\a|\x1b\\)?|[ -/]*[0-~])|[\x00-\x08\x0b-\x1f\x7f-\x9f]`)

// colours matches the commonest of those, and is far quicker.
var colours = regexp.MustCompile(`\x1b\[[\d;]*[mK]`)

// Tail returns the end of a log as a terminal would have left it. It looks at no more than it keeps.
func Tail(text string) (earlier, recent []string) {
	size := len(text)
	text = strings.TrimRight(text, "\r\n")
	recent, rest := lastLines(text, recentLines, recentBytes)
	if len(recent) == 0 && rest != "" { // the last line alone is too long
		return nil, []string{shown(text[len(text)-recentBytes:])}
	}
	earlier, _ = lastLines(rest, defaults.LogLines-len(recent), defaults.LogBytes-(size-len(rest)))
	return earlier, recent
}

// lastLines takes only whole lines: the rest of one that was cut could pass for a whole one, or begin inside a credential.
func lastLines(text string, most, bytes int) (lines []string, rest string) {
	lines = []string{}
	for start := max(0, len(text)-bytes-1); len(text) > start && len(lines) < most; {
		end := start + strings.LastIndexByte(text[start:], '\n')
		if end < start && start > 0 {
			break
		}
		lines = append(lines, shown(text[end+1:]))
		text = text[:max(end, 0)]
	}
	slices.Reverse(lines)
	return lines, text
}

func shown(line string) string {
	if line = strings.TrimRight(line, "\r"); isPlain(line) {
		return line
	}
	line = strings.TrimPrefix(line[strings.LastIndexByte(line, '\r')+1:], "\ufeff")
	if line = colours.ReplaceAllLiteralString(strings.ToValidUTF8(line, "\ufffd"), ""); !strings.ContainsFunc(line, isControl) {
		return line
	}
	return terminalCodes.ReplaceAllLiteralString(line, "")
}

func isPlain(line string) bool {
	for i := range len(line) {
		if b := line[i]; b > '~' || b < ' ' && b != '\t' {
			return false
		}
	}
	return true
}

func isControl(r rune) bool { return r != '\t' && unicode.IsControl(r) }
