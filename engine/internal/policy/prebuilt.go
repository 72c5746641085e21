package policy

import (
	"context"
	_ "embed"
	"encoding/json"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/version"

	"github.com/podfate/podfate/engine/internal/bundle"
	"github.com/podfate/podfate/engine/internal/contract"
	"github.com/podfate/podfate/engine/internal/eval"
	"github.com/podfate/podfate/engine/internal/eval/convert"
)

// Parsing and compiling the built-in policy takes ten times as long as all else at start, so `make generate`
// does that beforehand. The result serves only for the very files and the very OPA that it was made from.
var (
	//go:embed prebuilt/plan.bin
	prebuiltPlan []byte
	//go:embed prebuilt/data.json
	prebuiltData []byte
	//go:embed prebuilt/index.json
	prebuiltIndex []byte
)

type index struct {
	OPA string
	// Files digests the embedded files. Revision is that of the policy with no setting, in whatever files.
	Files, Revision string
	About           contract.Description
	Rules           json.RawMessage // decoded when it is needed
	eval.Prebuilt
}

// loadPrebuilt returns nil unless the sources are the built-in policy, and sound. The long way words any error.
func loadPrebuilt(ctx context.Context, sources []*bundle.Source, options Options) *Policy {
	ix := index{Prebuilt: eval.Prebuilt{Functions: prebuiltPlan}}
	if len(sources) > 1 || options.wantsReference() || json.Unmarshal(prebuiltIndex, &ix) != nil || ix.OPA != version.Version {
		return nil
	}
	data, rego := ix.match(sources, options.Verification)
	if data == nil {
		return nil
	}
	data, err := override(data, options.Settings)
	if err != nil {
		return nil
	}
	p := &Policy{
		Revision: ix.Revision, About: ix.About, Settings: settingsInForce(data), JudgesGroups: true,
		Assembly: sync.OnceValues(func() (*Assembly, error) { return assemble(sources, options) }),
		Rules: sync.OnceValue(func() (rules []Rule) {
			_ = json.Unmarshal(ix.Rules, &rules) // we wrote it
			return rules
		}),
	}
	p.reference = sync.OnceValues(func() (*eval.Reference, error) {
		a, err := p.Assembly()
		if err != nil {
			return nil, err
		}
		compiler, err := a.compile(context.WithoutCancel(ctx))
		return eval.NewReference(compiler, data, nil), err
	})
	if p.accelerate(data, ix.Plan); p.fast == nil {
		return nil
	}
	if len(options.Settings) > 0 {
		if p.Revision = revision(rego, data); p.describe(ctx) != nil {
			return nil
		}
	}
	return p
}

// match returns the data and the unparsed Rego of the policy that was prebuilt, or nil if the sources are another.
func (ix *index) match(sources []*bundle.Source, verification bundle.Verification) (_ ast.Object, rego [][]byte) {
	if len(sources) == 1 {
		rego = sources[0].Rego()
		b, plain := sources[0].ParseData(verification, contract.Base)
		if !plain || checkContract(b.Manifest) != nil || revision(rego, b.Data) != ix.Revision {
			return nil, nil
		}
		return b.Data, rego
	}
	builtin, err := bundle.Builtin()
	if err != nil || builtin.Digest() != ix.Files {
		return nil, nil
	}
	parsed, _ := convert.Parse(prebuiltData) // we wrote it
	data, _ := parsed.(ast.Object)
	return data, builtin.Rego()
}
