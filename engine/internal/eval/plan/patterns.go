package plan

import (
	"regexp"
	"sync"
	"sync/atomic"

	"github.com/open-policy-agent/opa/v1/ast"
)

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
	return boolean(re.MatchString(string(text)))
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
