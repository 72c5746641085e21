package input

import (
	"regexp"
	"slices"
	"strings"

	"github.com/podfate/podfate/internal/defaults"
)

// A Log is the cleaned tail of one run of a container.
type Log struct {
	Container string   `json:"container"`
	Previous  bool     `json:"previous"`
	Lines     []string `json:"lines"`
}

// terminalCodes matches ECMA-48's control sequences, commands and escapes, and then any other control but a tab.
var terminalCodes = regexp.MustCompile(`\x1b(\[[0-?]*[ -/]*[@-~]|\][^\a\x1b]*(\a|\x1b\\)?|[ -/]*[0-~])|[\x00-\x08\x0b-\x1f\x7f-\x9f]`)

// Lines returns the end of a log as a terminal would have left it. It looks at no more than it keeps.
func Lines(text string) []string {
	if cut := len(text) - defaults.LogBytes; cut > 0 {
		// The rest of a line that was cut could pass for a whole one, or begin inside a credential.
		_, whole, _ := strings.Cut(text[cut-1:], "\n")
		if text = text[cut:]; strings.TrimSpace(whole) != "" {
			text = whole
		}
	}
	lines := make([]string, 0, min(defaults.LogLines, strings.Count(text, "\n")+1))
	for text = strings.TrimRight(text, "\r\n"); text != "" && len(lines) < defaults.LogLines; {
		end := strings.LastIndexByte(text, '\n')
		lines = append(lines, shown(text[end+1:]))
		text = text[:max(end, 0)]
	}
	slices.Reverse(lines)
	return lines
}

func shown(line string) string {
	if !strings.ContainsFunc(line, func(r rune) bool { return r < ' ' && r != '\t' || r > '~' }) {
		return line
	}
	line = strings.TrimRight(line, "\r")
	line = strings.TrimPrefix(line[strings.LastIndexByte(line, '\r')+1:], "\ufeff")
	return terminalCodes.ReplaceAllLiteralString(strings.ToValidUTF8(line, "\ufffd"), "")
}
