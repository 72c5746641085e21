package plan

import (
	"strings"
	"sync"
	"sync/atomic"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/eval/pattern"
)

// These are the shortcuts that search a text. What they keep between calls is made of the patterns alone.

// replaceAll searches for a few patterns directly, where OPA builds a trie of them for each call.
func replaceAll(m *machine, args []*ast.Term) *ast.Term {
	text, isText := args[1].Value.(ast.String)
	if !isText || !IsObject(args[0]) {
		return nil
	} else if lengthOf(args[0]) > maxMembers {
		return m.replaceMany(args[0], string(text))
	}
	pairs := replacements(make([]string, 0, 2*maxMembers), args[0])
	if pairs == nil || len(text) > maxPiece {
		return nil
	}
	result := make([]byte, 0, 256)
	for rest := string(text); rest != ""; {
		old, replacement := rest[:1], rest[:1]
		for i := 0; i < len(pairs); i += 2 {
			if rest[0] == pairs[i][0] && strings.HasPrefix(rest, pairs[i]) {
				old, replacement = pairs[i], pairs[i+1]
				break
			}
		}
		result, rest = append(result, replacement...), rest[len(old):]
	}
	return m.text(string(result))
}

// replacements returns each pattern and its replacement in turn, or nil if one is out of the ordinary.
func replacements(into []string, object *ast.Term) []string {
	for _, pair := range sortedPairs(make([][2]*ast.Term, 0, maxMembers), object) {
		old, _ := pair[0].Value.(ast.String)
		replacement, isText := pair[1].Value.(ast.String)
		if old == "" || !isText || len(replacement) > maxPiece {
			return nil
		}
		into = append(into, string(old), string(replacement))
	}
	return into
}

// A trie is that of the last large object of replacements. A policy has one such, for the words of a log.
type trie struct {
	of       ast.Object
	replacer *strings.Replacer
	growth   int // the most by which it can multiply a text's length
}

var lastTrie atomic.Pointer[trie]

func (m *machine) replaceMany(object *ast.Term, text string) *ast.Term {
	solid, _ := Solid(object).Value.(ast.Object)
	t := lastTrie.Load()
	if t == nil || t.of != solid {
		pairs := replacements(nil, object)
		if pairs == nil {
			return nil
		}
		t = &trie{of: solid, replacer: strings.NewReplacer(pairs...), growth: 1}
		for i := 0; i < len(pairs); i += 2 {
			t.growth = max(t.growth, len(pairs[i+1])/len(pairs[i])+1)
		}
		lastTrie.Store(t)
	}
	if len(text)*t.growth > maxPiece*maxPiece {
		return nil
	}
	defer m.heedContext()
	return m.text(t.replacer.Replace(text))
}

// OPA keeps 100 compiled patterns, which is fewer than the built-in policy has. Past maxPatterns they
// must be coming from the input, and the rest are left to OPA.
const maxPatterns = 1000

var (
	patterns     sync.Map // of *pattern.Pattern, by ast.String
	patternCount atomic.Int32
)

// compiled returns nil for what is no pattern, or one too many.
func compiled(term *ast.Term) *pattern.Pattern {
	expression, isText := term.Value.(ast.String)
	if !isText {
		return nil
	}
	if cached, found := patterns.Load(term.Value); found || patternCount.Load() >= maxPatterns {
		p, _ := cached.(*pattern.Pattern)
		return p
	}
	p, err := pattern.Compile(string(expression))
	if err != nil {
		return nil
	}
	patternCount.Add(1)
	patterns.Store(term.Value, p)
	return p
}

// matches may take long, so it heeds the context each time.
func (m *machine) matches(p *pattern.Pattern, text ast.String) bool {
	found := p.Match(string(text))
	m.heedContext()
	return found
}

func regexMatch(m *machine, args []*ast.Term) *ast.Term {
	text, isText := args[1].Value.(ast.String)
	p := compiled(args[0])
	if p == nil || !isText {
		return nil
	}
	return boolean(m.matches(p, text))
}

func regexFind(m *machine, args []*ast.Term) *ast.Term {
	text, isText := args[1].Value.(ast.String)
	most, isInt := integer(args[2])
	p := compiled(args[0])
	switch {
	case p == nil || !isText || !isInt || len(text) > maxPiece:
		return nil
	case !m.matches(p, text):
		return emptyArray
	}
	return m.texts(p.Regexp().FindAllString(string(text), int(most)))
}

func regexReplace(m *machine, args []*ast.Term) *ast.Term {
	text, isText := args[0].Value.(ast.String)
	replacement, both := args[2].Value.(ast.String)
	p := compiled(args[1])
	switch {
	case p == nil || !isText || !both || len(text) > maxPiece || len(replacement) > maxPiece:
		return nil
	case !m.matches(p, text):
		return args[0]
	}
	return m.text(p.Regexp().ReplaceAllString(string(text), string(replacement)))
}
