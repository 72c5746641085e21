package plan

import (
	"fmt"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

// These are the shortcuts for strings and integers. OPA reckons a time in nanoseconds with big numbers.

var trueTerm, falseTerm = ast.InternedTerm(true), ast.InternedTerm(false)

// boolean is OPA's InternedTerm, in a form that can be inlined.
func boolean(truth bool) *ast.Term {
	if truth {
		return trueTerm
	}
	return falseTerm
}

func isKind(kind int) shortcut {
	return func(_ *machine, args []*ast.Term) *ast.Term { return boolean(kindOf(args[0]) == kind) }
}

// ordering makes a comparison that gives these answers where the first operand is less, equal and greater.
func ordering(answers ...bool) shortcut {
	return func(_ *machine, args []*ast.Term) *ast.Term {
		if order, sure := compare(args[0], args[1]); sure {
			return boolean(answers[order+1])
		}
		return nil
	}
}

func ofTexts(test func(a, b string) bool) shortcut {
	return func(_ *machine, args []*ast.Term) *ast.Term {
		a, isText := args[0].Value.(ast.String)
		if b, both := args[1].Value.(ast.String); isText && both {
			return boolean(test(string(a), string(b)))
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

// texts leaves many to OPA.
func (m *machine) texts(texts []string) *ast.Term {
	if len(texts) > maxSearched {
		return nil
	}
	array, items := m.arena.Array(len(texts))
	for i, text := range texts {
		items[i] = m.text(text)
	}
	return array
}

func split(m *machine, args []*ast.Term) *ast.Term {
	text, isText := args[0].Value.(ast.String)
	separator, both := args[1].Value.(ast.String)
	if !isText || !both || len(text) > maxPiece {
		return nil
	}
	return m.texts(strings.SplitN(string(text), string(separator), maxSearched+1))
}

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

func replaceOne(m *machine, args []*ast.Term) *ast.Term {
	var texts [3]string
	for i, arg := range args {
		text, isText := arg.Value.(ast.String)
		if texts[i] = string(text); !isText || len(text) > maxPiece {
			return nil
		}
	}
	if texts[1] == "" { // which OPA finds between bytes, and Go between characters
		return nil
	}
	return m.text(strings.ReplaceAll(texts[0], texts[1], texts[2]))
}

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
