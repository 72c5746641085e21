package render

import (
	"io"
	"os"
	"strconv"
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"
	"golang.org/x/term"

	"github.com/podfate/podfate/engine"
)

// A Style is what a writer can show. The zero value suits a file or a pipe.
type Style struct {
	Color bool
	// Width is that of the terminal, or 0 without one.
	Width int
}

// StyleOf returns the style that suits w.
func StyleOf(w io.Writer) Style {
	f, ok := w.(*os.File)
	if !ok || !term.IsTerminal(int(f.Fd())) {
		return Style{}
	}
	width, _, err := term.GetSize(int(f.Fd()))
	if err != nil || width <= 0 {
		width = 80
	}
	return Style{Color: os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb", Width: width}
}

type color string

const (
	plain  color = ""
	bold   color = "1"
	faint  color = "2"
	red    color = "31"
	green  color = "32"
	yellow color = "33"
)

func (s Style) paint(c color, text string) string {
	if !s.Color || c == plain || text == "" {
		return text
	}
	return "\x1b[" + string(c) + "m" + text + "\x1b[0m"
}

func colorOf(v *engine.Verdict) color {
	switch {
	case v.Inconclusive:
		return yellow
	case v.Outcome == engine.OutcomeFailed:
		return red
	case v.Outcome == engine.OutcomeSucceeded:
		return green
	case v.Cause != "":
		return yellow
	}
	return plain
}

// Safe spells out whatever in a text would command a terminal, line breaks included.
func Safe(text string) string {
	return escape(strings.ToValidUTF8(text, "\ufffd"), isControl, func(r rune) string { return strings.Trim(strconv.QuoteRuneToASCII(r), "'") })
}

// escape spells out the runes that need it.
func escape(text string, needs func(rune) bool, spell func(rune) string) string {
	if !strings.ContainsFunc(text, needs) {
		return text
	}
	var escaped strings.Builder
	for _, r := range text {
		if needs(r) {
			escaped.WriteString(spell(r))
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

func isControl(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// oneLine makes a text safe, and folds it into at most width columns.
func oneLine(text string, width int) string {
	return runewidth.Truncate(Safe(strings.Join(strings.Fields(text), " ")), width, "…")
}

// wrapTo is wrap, but cuts what would take more than some lines.
func wrapTo(line string, width, most int) []string {
	lines := wrap(line, width)
	if len(lines) > most {
		lines = append(lines[:most-1], runewidth.Truncate(strings.Join(lines[most-1:], " "), width, "…"))
	}
	return lines
}

// wrap breaks a safe line at spaces to fit a width, unless that is 0.
func wrap(line string, width int) []string {
	var lines []string
	for width > 0 && runewidth.StringWidth(line) > width {
		head := runewidth.Truncate(line, width+1, "")
		cut := strings.LastIndexByte(head, ' ')
		if cut <= 0 {
			cut = max(len(runewidth.Truncate(line, width, "")), 1)
		}
		lines, line = append(lines, line[:cut]), strings.TrimLeft(line[cut:], " ")
	}
	return append(lines, line)
}
