package eval

import (
	"cmp"
	"context"
	"encoding/json"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/contract"
	"github.com/podfate/podfate/engine/internal/eval/plan"
)

// Prebuilt is the plans of all of a policy's entries, in a form that needs no compiler. It serves only under the OPA that made it.
type Prebuilt struct {
	Functions []byte `json:"-"`
	// Paths holds what each entry reads of the input. It is decoded when it is needed.
	Paths [contract.Entries]json.RawMessage
}

// Prebuild packs the plans of a policy that has every entry.
func (r *Reference) Prebuild(ctx context.Context) (p Prebuilt, _ error) {
	var refs []ast.Ref
	for entry := range contract.Entries {
		refs = append(refs, entry.Ref())
	}
	all, err := r.Plan(ctx, refs...)
	if err != nil {
		return p, err
	}
	for entry, ref := range refs {
		one, err := all.plan.For(resultVar, ref)
		if err != nil {
			return p, err
		}
		paths, _, unread := one.Reads()
		if p.Paths[entry], err = json.Marshal(paths); err != nil || unread != nil {
			return p, cmp.Or(unread, err)
		}
	}
	p.Functions = all.plan.Pack()
	return p, nil
}

// Plan unpacks the plan of an entry, for NewFast.
func (p Prebuilt) Plan(entry contract.Entry) (unpacked Plan, err error) {
	unpacked.plan, err = plan.Unpack(p.Functions).For(resultVar, entry.Ref())
	return unpacked, cmp.Or(err, json.Unmarshal(p.Paths[entry], &unpacked.paths))
}
