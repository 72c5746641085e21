package plan

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/version"
)

// testedWith lists the releases of OPA under which the tests here have passed. A program that embeds
// us may link a later one, whose planner could lay out locals otherwise. It is a string so that CI
// can try the next release with -ldflags -X.
var testedWith = "1.22,1.23"

func testedOPA() bool {
	return slices.ContainsFunc(strings.Split(testedWith, ","), func(release string) bool {
		return strings.HasPrefix(version.Version, release+".")
	})
}

// The probe takes a part of the input down each road that Reads follows.
const probeModule = `package probe

items := [{"held": item} | some item in array.concat(input.list, [])]

keyed[name] := item.held if some name, item in items

pick(_, x) := x.picked

result contains value if {
	some held in keyed
	not held.negated
	value := object.get(pick(0, held), "got", 0)
}`

var probeLookups = []string{"list", "list.*.negated", "list.*.picked", "list.*.picked.got"}

// probe shows whether Reads understands this OPA's plans, by reading one whose lookups are known.
func probe(ctx context.Context) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v", r)
		}
	}()
	compiler, err := ast.CompileModules(map[string]string{"probe.rego": probeModule})
	if err != nil {
		return err
	}
	p, err := request(ctx, compiler, ast.MustParseBody("x = data.probe.result"))
	if err != nil {
		return err
	}
	_, lookups, err := p.Reads()
	if err != nil {
		return err
	}
	var found []string
	for _, l := range lookups {
		for _, path := range l.In {
			found = append(found, strings.Join(append(path, l.Key), "."))
		}
	}
	if slices.Sort(found); !slices.Equal(slices.Compact(found), probeLookups) {
		return errors.New("a known plan was misread")
	}
	return nil
}
