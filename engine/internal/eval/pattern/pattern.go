// Package pattern says whether a text matches a regular expression, at one table lookup for each byte.
//
// The standard library tries a pattern's alternatives one by one, and those for the lines of a log have hundreds. Here
// its own program becomes a deterministic automaton, whose states are made as texts first reach them.
package pattern

import (
	"encoding/binary"
	"regexp"
	"regexp/syntax"
	"slices"
	"sync"
	"sync/atomic"
	"unicode/utf8"
)

// A Pattern is safe for concurrent use.
type Pattern struct {
	// Regexp returns the standard library's form of it, for all else than Match.
	Regexp func() *regexp.Regexp

	program  *syntax.Prog
	anchored bool
	start    *state // nil if it has no automaton

	mu     sync.Mutex // for the rest
	states map[string]*state
	bytes  int64 // that those take
}

// A state is the instructions that wait for the next character.
type state struct {
	waiting []uint32
	// before stands for the last character, as far as ^ and \b can tell.
	before rune
	next   [endOfText + 1]atomic.Pointer[state]
}

const endOfText = utf8.RuneSelf

// These end a search.
var matched, unmatched = new(state), new(state)

// Some patterns have billions of states. A text that needs one for which there is no room is left to the standard library,
// and so is a pattern so large that each state would take long to make.
const (
	maxBytesOfOne   = 2 << 20
	maxBytesOfAll   = 20 << 20
	maxInstructions = 20_000
	stateBytes      = 1152 // without its instructions
)

var bytesOfAll atomic.Int64

// Compile takes what regexp.Compile does.
func Compile(expression string) (*Pattern, error) {
	parsed, err := syntax.Parse(expression, syntax.Perl)
	if err != nil {
		return nil, err
	}
	program, err := syntax.Compile(parsed.Simplify())
	if err != nil {
		return nil, err
	}
	p := &Pattern{Regexp: sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })}
	if len(program.Inst) <= maxInstructions {
		p.program, p.anchored = program, program.StartCond()&syntax.EmptyBeginText != 0
		p.start, p.states = &state{before: -1}, map[string]*state{}
	}
	return p, nil
}

// Match reports whether the text holds a match. The automaton knows only ASCII.
func (p *Pattern) Match(text string) bool {
	at := p.start
	for i := 0; at != nil && at != matched && at != unmatched; i++ {
		var character byte = endOfText
		if i < len(text) {
			if character = text[i]; character >= utf8.RuneSelf {
				return p.Regexp().MatchString(text)
			}
		}
		if next := at.next[character].Load(); next != nil {
			at = next
		} else {
			at = p.extend(at, character)
		}
	}
	return at == matched || at == nil && p.Regexp().MatchString(text)
}

// extend returns the state that follows another, or nil if there is no room for it.
func (p *Pattern) extend(from *state, character byte) *state {
	waiting, next := p.advance(from, character)
	if next == nil {
		next = p.stateOf(waiting, standIn(rune(character)))
	}
	from.next[character].Store(next)
	return next
}

// advance returns the instructions that a character leads to, or else the state that ends the search.
func (p *Pattern) advance(from *state, character byte) (waiting []uint32, end *state) {
	r := rune(character)
	if character == endOfText {
		r = -1
	}
	holds, seen := syntax.EmptyOpContext(from.before, r), make([]bool, len(p.program.Inst))
	due := slices.Clone(from.waiting)
	if from == p.start || !p.anchored {
		due = append(due, uint32(p.program.Start)) //nolint:gosec // it is an index
	}
	for len(due) > 0 {
		place := due[len(due)-1]
		if due = due[:len(due)-1]; seen[place] {
			continue
		}
		seen[place] = true
		switch inst := &p.program.Inst[place]; inst.Op {
		case syntax.InstMatch:
			return nil, matched
		case syntax.InstAlt, syntax.InstAltMatch:
			due = append(due, inst.Out, inst.Arg)
		case syntax.InstNop, syntax.InstCapture:
			due = append(due, inst.Out)
		case syntax.InstEmptyWidth:
			if inst.Arg&^uint32(holds) == 0 {
				due = append(due, inst.Out)
			}
		case syntax.InstRune, syntax.InstRune1, syntax.InstRuneAny, syntax.InstRuneAnyNotNL:
			if inst.MatchRune(r) {
				waiting = append(waiting, inst.Out)
			}
		case syntax.InstFail:
		}
	}
	if character == endOfText || len(waiting) == 0 && p.anchored {
		return nil, unmatched
	}
	slices.Sort(waiting)
	return slices.Compact(waiting), nil
}

func standIn(r rune) rune {
	switch {
	case syntax.IsWordChar(r):
		return 'a'
	case r == '\n':
		return r
	}
	return ' '
}

func (p *Pattern) stateOf(waiting []uint32, before rune) *state {
	key := utf8.AppendRune(nil, before)
	for _, place := range waiting {
		key = binary.LittleEndian.AppendUint32(key, place)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	size := stateBytes + 2*int64(len(key))
	if p.states[string(key)] == nil && p.bytes+size <= maxBytesOfOne && bytesOfAll.Load()+size <= maxBytesOfAll {
		p.states[string(key)], p.bytes = &state{waiting: slices.Clone(waiting), before: before}, p.bytes+size
		bytesOfAll.Add(size)
	}
	return p.states[string(key)]
}
