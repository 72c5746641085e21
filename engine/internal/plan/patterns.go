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

func regexMatch(_ *machine, args []*ast.Term) *ast.Term {
	pattern, isPattern := args[0].Value.(ast.String)
	text, isText := args[1].Value.(ast.String)
	if !isPattern || !isText {
		return nil
	}
	cached, _ := patterns.Load(args[0].Value)
	compiled, found := cached.(*regexp.Regexp)
	if !found {
		if patternCount.Load() >= maxPatterns {
			return nil
		}
		var err error
		if compiled, err = regexp.Compile(string(pattern)); err != nil {
			return nil
		}
		patternCount.Add(1)
		patterns.Store(args[0].Value, compiled)
	}
	return boolean(compiled.MatchString(string(text)))
}
