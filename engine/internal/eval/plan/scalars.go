package plan

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/open-policy-agent/opa/v1/ast"
)

// These are the shortcuts for strings, patterns and integers. OPA reckons a time in nanoseconds with big numbers.

func isKind(kind int) shortcut {
	return func(_ *machine, args []*ast.Term) *ast.Term { return ast.InternedTerm(kindOf(args[0]) == kind) }
}

// ordering makes a comparison that gives these answers where the first operand is less, equal and greater.
func ordering(answers ...bool) shortcut {
	return func(_ *machine, args []*ast.Term) *ast.Term {
		if order, sure := compare(args[0], args[1]); sure {
			return ast.InternedTerm(answers[order+1])
		}
		return nil
	}
}

func ofTexts(test func(a, b string) bool) shortcut {
	return func(_ *machine, args []*ast.Term) *ast.Term {
		a, isText := args[0].Value.(ast.String)
		if b, both := args[1].Value.(ast.String); isText && both {
			return ast.InternedTerm(test(string(a), string(b)))
		}
		return nil
	}
}

// arithmetic takes operands so small that neither a sum nor a difference overflows.
func arithmetic(operation func(x, y int64) (_ int64, exact bool), otherwise shortcut) shortcut {
	const limit = 1 << 62
	return func(m *machine, args []*ast.Term) *ast.Term {
		x, isInt := integer(args[0])
		y, both := integer(args[1])
		if isInt && both && max(x, y) < limit && min(x, y) > -limit {
			if result, exact := operation(x, y); exact {
				return ast.InternedTerm(result)
			}
		} else if otherwise != nil {
			return otherwise(m, args)
		}
		return nil
	}
}

func product(x, y int64) (_ int64, exact bool) { return x * y, x > 0 && y > 0 && x*y/y == x }

func quotient(x, y int64) (_ int64, exact bool) { return x / max(y, 1), y > 0 && x%y == 0 && x != 0 }

func remainder(x, y int64) (_ int64, exact bool) { return x % max(y, 1), y > 0 }

func (m *machine) text(text string) *ast.Term { return m.arena.Term(ast.String(text)) }

func lower(m *machine, args []*ast.Term) *ast.Term {
	text, isText := args[0].Value.(ast.String)
	if !isText {
		return nil
	} else if lowered := strings.ToLower(string(text)); lowered != string(text) {
		return m.text(lowered)
	}
	return args[0]
}

// maxPiece keeps a shortcut, which cannot be cancelled, from building a text of gigabytes.
const maxPiece = 4096

func concat(m *machine, args []*ast.Term) *ast.Term {
	separator, isText := args[0].Value.(ast.String)
	lazy := asLazy(args[1])
	if !isText || len(separator) > maxPiece || lazy == nil || lazy.keys != nil || len(lazy.values) > maxMembers {
		return nil
	}
	parts := make([]string, 0, maxMembers)
	for _, item := range lazy.values {
		part, isText := item.Value.(ast.String)
		if !isText {
			return nil
		}
		parts = append(parts, string(part))
	}
	return m.text(strings.Join(parts, string(separator)))
}

func sprintf(m *machine, args []*ast.Term) *ast.Term {
	format, isText := args[0].Value.(ast.String)
	lazy := asLazy(args[1])
	if !isText || lazy == nil || !lazy.isArray() {
		return nil
	}
	operands := make([]any, 0, 8)
	for _, item := range lazy.values {
		if text, isText := item.Value.(ast.String); isText {
			operands = append(operands, string(text))
		} else if n, isInt := integer(item); isInt {
			operands = append(operands, n)
		} else {
			return nil
		}
	}
	return m.text(fmt.Sprintf(string(format), operands...))
}

// replaceAll searches for a few patterns directly, where OPA builds a trie of them for each call.
func replaceAll(m *machine, args []*ast.Term) *ast.Term {
	text, isText := args[1].Value.(ast.String)
	if !isText || len(text) > maxPiece || !IsObject(args[0]) || lengthOf(args[0]) > maxMembers {
		return nil
	}
	pairs := make([][2]string, 0, maxMembers)
	for _, pair := range sortedPairs(make([][2]*ast.Term, 0, maxMembers), args[0]) {
		old, _ := pair[0].Value.(ast.String)
		replacement, isText := pair[1].Value.(ast.String)
		if old == "" || !isText || len(replacement) > maxPiece {
			return nil
		}
		pairs = append(pairs, [2]string{string(old), string(replacement)})
	}
	result := make([]byte, 0, 256)
	for rest := string(text); rest != ""; {
		step := [2]string{rest[:1], rest[:1]}
		for _, pair := range pairs {
			if rest[0] == pair[0][0] && strings.HasPrefix(rest, pair[0]) {
				step = pair
				break
			}
		}
		result, rest = append(result, step[1]...), rest[len(step[0]):]
	}
	return m.text(string(result))
}

// OPA keeps 100 compiled patterns, which is fewer than the built-in policy has. Past maxPatterns they
// must be coming from the input, and the rest are left to OPA.
const maxPatterns = 1000

var (
	patterns     sync.Map // of *regexp.Regexp, by ast.String
	patternCount atomic.Int32
)

// compiled returns nil for what is no pattern, or one too many.
func compiled(term *ast.Term) *regexp.Regexp {
	pattern, isText := term.Value.(ast.String)
	if !isText {
		return nil
	}
	if cached, found := patterns.Load(term.Value); found || patternCount.Load() >= maxPatterns {
		re, _ := cached.(*regexp.Regexp)
		return re
	}
	re, err := regexp.Compile(string(pattern))
	if err != nil {
		return nil
	}
	patternCount.Add(1)
	patterns.Store(term.Value, re)
	return re
}

func regexMatch(_ *machine, args []*ast.Term) *ast.Term {
	text, isText := args[1].Value.(ast.String)
	re := compiled(args[0])
	if re == nil || !isText {
		return nil
	}
	return ast.InternedTerm(re.MatchString(string(text)))
}

func regexReplace(m *machine, args []*ast.Term) *ast.Term {
	text, isText := args[0].Value.(ast.String)
	replacement, both := args[2].Value.(ast.String)
	re := compiled(args[1])
	if re == nil || !isText || !both || len(text) > maxPiece || len(replacement) > maxPiece {
		return nil
	}
	if !re.MatchString(string(text)) {
		return args[0]
	}
	return m.text(re.ReplaceAllString(string(text), string(replacement)))
}
