package eval

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/contract"
	"github.com/podfate/podfate/engine/internal/eval/plan"
)

// Prebuilt is the plans of all of a policy's entries, in a form that needs no compiler. It serves only under the OPA that made it.
type Prebuilt struct {
	Functions []byte
	// Paths has a line of JSON for each entry and each public name: its reference, and then what it reads of the input.
	Paths []byte
}

// Prebuild packs the plans of a policy that has every entry and every public name.
func (r *Reference) Prebuild(ctx context.Context) (p Prebuilt, _ error) {
	var refs []ast.Ref
	for entry := range contract.Entries {
		refs = append(refs, entry.Ref())
	}
	for _, name := range contract.PublicNames {
		refs = append(refs, contract.Ref(contract.Base, name))
	}
	all, err := r.Plan(ctx, refs...)
	if err != nil {
		return p, err
	}
	for _, ref := range refs {
		one, err := all.plan.For(resultVar, ref)
		if err != nil {
			return p, err
		}
		paths, _, unread := one.Reads()
		text, err := json.Marshal(paths)
		if p.Paths = fmt.Appendf(p.Paths, "%v %s\n", ref, text); err != nil || unread != nil {
			return p, cmp.Or(unread, err)
		}
	}
	p.Functions = all.plan.Pack()
	return p, nil
}

func (p Prebuilt) pathsOf(ref ast.Ref) (paths *plan.Paths, _ error) {
	_, rest, _ := bytes.Cut(p.Paths, []byte(ref.String()+" "))
	line, _, _ := bytes.Cut(rest, []byte("\n"))
	err := json.Unmarshal(line, &paths)
	return paths, err
}

// Plan unpacks the plan of an entry, for NewFast.
func (p Prebuilt) Plan(entry contract.Entry) (unpacked Plan, err error) {
	if unpacked.paths, err = p.pathsOf(entry.Ref()); err == nil {
		unpacked.plan, err = plan.Unpack(p.Functions).For(resultVar, entry.Ref())
	}
	return unpacked, err
}

// Linked returns the same as Plan, for the policy with custom rules. Their plan has that of the policy's hooks, and in
// place of each public name one of a stub.
func (p Prebuilt) Linked(custom Plan, data ast.Object, capabilities *ast.Capabilities) (func(contract.Entry) (Plan, error), error) {
	// A prebuilt plan is compiled bit by bit, when it is too late to refuse anything.
	if _, err := custom.plan.Compile(ast.NewTerm(data), capabilities); err != nil {
		return nil, err
	}
	var used []ast.Ref
	part := custom.plan.Part(func(path []string) bool {
		isStub := len(path) == 2 && path[0] == contract.Base
		if isStub && slices.Contains(contract.PublicNames, path[1]) {
			used = append(used, contract.Ref(path...))
		}
		return !isStub
	})
	for _, ref := range used {
		paths, err := p.pathsOf(ref)
		if err != nil {
			return nil, err
		}
		custom.paths.Add(paths)
	}
	return func(entry contract.Entry) (Plan, error) {
		linked, err := p.Plan(entry)
		if err == nil {
			linked.plan.Link(part)
			linked.paths.Add(custom.paths)
		}
		return linked, err
	}, nil
}
