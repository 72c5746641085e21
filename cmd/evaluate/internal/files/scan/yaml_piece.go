package scan

import (
	"bytes"
	"fmt"
	"regexp"
)

// pieceSize is how much YAML the parser gets at a time. Its tree takes twenty times the text.
const pieceSize = 256 << 10

// A piece is a run of lines that is YAML by itself. It may hold any number of documents, which are
// the parser's to find. A long List is cut between two items, and a wrong cut there is a syntax error.
type piece struct {
	text []byte
	size int // in the input
	// The line that text is counted from, and the first and last that come from the input.
	line, firstLine, lastLine int32

	hasList bool
	endsIn  entries
}

// entries describes a list at the top of a document.
type entries struct {
	key    string // the line that opens it, unless it is the document itself
	prefix string // how each item begins
}

var (
	documentStart = regexp.MustCompile(`^---(\s|$)`)
	itemsKey      = regexp.MustCompile(`^items:\s*$`)
	itemStart     = regexp.MustCompile(`^( *-)(\s|$)`)
)

// peekPiece returns the lines ahead, up to the end of the YAML or the first place to cut it after
// pieceSize. A small piece ends at the first such place.
func (s *scanner) peekPiece(small, mayCutList bool) (piece, error) {
	l := listTracker{entries: s.yaml.inList}
	p := piece{line: s.line, firstLine: s.line, lastLine: s.line - 1}
	if p.text = []byte(l.key); l.key != "" {
		p.line--
	}
	p.text = append(p.text, bytes.Repeat([]byte(" "), s.column)...)
	for start := len(l.key); ; start = len(p.text) {
		line := s.lineAt(p.size, maxYAML+1-p.size)
		if p.size+len(line) > maxYAML {
			return piece{}, fmt.Errorf("the YAML document is larger than the limit of %d MiB; JSON has no such limit", maxYAML>>20)
		}
		if len(line) == 0 && !ended(s.err) {
			return piece{}, s.err
		}
		size := len(line)
		line = withPlainSpaces(line)
		// Only a line that is not indented can be other than YAML, and most lines are.
		unindented := len(line) > 0 && line[0] != ' '
		large := p.size >= pieceSize || small && p.size > 0
		if len(line) == 0 || unindented && (p.size > 0 && endsYAML(line) || large && documentStart.Match(line)) {
			return p, nil
		}
		if large && mayCutList && l.startsNextItem(line) {
			p.endsIn = l.entries
			return p, nil
		}
		p.size, p.lastLine = p.size+size, p.lastLine+1
		// To YAML three dots end a document, but people mean "and so on", and half a pod would mislead.
		if unindented && (string(bytes.TrimSpace(line)) == "..." || kubectlNotice.Match(line)) {
			line = []byte("\n")
		}
		p.text = append(p.text, line...)
		l.follow(p.text[start:])
		p.hasList = p.hasList || l.prefix != ""
	}
}

var layout = regexp.MustCompile(`^[ \x{a0}-]*([\w./-]+:\x{a0})?`)

// withPlainSpaces mends a line that was copied from a web page, as its layout shows. Any other keeps its no-break spaces.
func withPlainSpaces(line []byte) []byte {
	noBreak := []byte("\u00a0")
	if !bytes.Contains(line, noBreak) || !bytes.Contains(layout.Find(line), noBreak) {
		return line
	}
	return bytes.ReplaceAll(line, noBreak, []byte(" "))
}

func endsYAML(line []byte) bool {
	line = bytes.TrimRight(line[:min(len(line), 512)], "\r\n")
	return fence.Match(line) || !bytes.HasPrefix(line, []byte("#")) && isPrompt(line)
}

// A listTracker follows lines into and out of a list at the top of a document.
type listTracker struct {
	entries
	begun, afterKey, hasItem bool
}

func (l *listTracker) startsNextItem(line []byte) bool {
	return l.hasItem && bytes.HasPrefix(line, []byte(l.prefix)) && itemStart.Match(line)
}

func (l *listTracker) follow(line []byte) {
	content := bytes.TrimSpace(line)
	if len(content) == 0 || content[0] == '#' || l.hasItem && line[0] == ' ' {
		return
	}
	switch item := itemStart.FindSubmatch(line); {
	case documentStart.Match(line):
		*l = listTracker{}
	case itemsKey.Match(line):
		*l = listTracker{entries: entries{key: "items:\n"}, begun: true, afterKey: true}
	case item != nil && (!l.begun || l.afterKey || l.hasItem):
		l.prefix, l.begun, l.afterKey, l.hasItem = string(item[1]), true, false, true
	default:
		*l = listTracker{begun: true}
	}
}
