package policy

import (
	"context"
	_ "embed"
	"encoding/json"
	"regexp"
	"slices"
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
	//go:embed prebuilt/paths.txt
	prebuiltPaths []byte
	//go:embed prebuilt/data.json
	prebuiltData []byte
	//go:embed prebuilt/rules.json
	prebuiltRules []byte
	//go:embed prebuilt/index.json
	prebuiltIndex []byte
)

type index struct {
	OPA string
	// Files digests the embedded files, and Data their data. Revision is that of the policy with nothing added.
	Files, Data, Revision string
	About                 contract.Description
}

// loadPrebuilt returns nil unless the base is the built-in policy, and all is sound. The long way words any error.
func loadPrebuilt(ctx context.Context, sources []*bundle.Source, options Options) *Policy {
	var ix index
	builtin, err := bundle.Builtin()
	if err != nil || options.wantsReference() || json.Unmarshal(prebuiltIndex, &ix) != nil || ix.OPA != version.Version || builtin.Digest() != ix.Files {
		return nil
	}
	added := ix.additions(builtin, sources, options)
	if added == nil {
		return nil
	}
	rego := slices.Concat(builtin.Rego(), added.rego())
	p := &Policy{
		Revision: ix.Revision, About: ix.About, Settings: settingsInForce(added.Data), JudgesGroups: true,
		Assembly: sync.OnceValues(func() (*Assembly, error) { return assemble(sources, options) }),
		Rules: sync.OnceValue(func() []Rule {
			var described map[string]Rule
			_ = json.Unmarshal(prebuiltRules, &described) // we wrote it
			return rules(ix.About.Ranking, described, added.customRules())
		}),
	}
	p.reference = sync.OnceValues(func() (*eval.Reference, error) {
		a, err := p.Assembly()
		if err != nil {
			return nil, err
		}
		compiler, err := a.compile(context.WithoutCancel(ctx), true)
		return eval.NewReference(compiler, added.Data, nil), err
	})
	planOf, err := p.link(ctx, added, builtin)
	if err != nil {
		return nil
	}
	if p.accelerate(added.Data, planOf); p.fast == nil {
		return nil
	}
	if len(options.Settings) > 0 || len(bundle.Names(added.Data)) > 1 || len(added.rego()) > 0 {
		if p.Revision = revision(rego, added.Data); p.describe(ctx) != nil {
			return nil
		}
	}
	return p
}

// additions returns the policy with all its data, and none of the built-in Rego. It returns nil if its base is another.
func (ix *index) additions(builtin *bundle.Source, sources []*bundle.Source, options Options) *Assembly {
	a := &Assembly{Bundles: make([]*bundle.Bundle, 1)}
	for _, s := range distinct(sources) {
		rest, isBase := s.Without(builtin)
		if isBase && (options.Key != nil || a.Bundles[0] != nil) || slices.ContainsFunc(rest.Rego(), inBase.Match) {
			return nil
		}
		b, err := rest.Parse(options.Verification, sandbox())
		switch {
		case err != nil || checkContract(b.Manifest) != nil:
			return nil
		case !isBase:
			a.Bundles = append(a.Bundles, b)
		case b.TakesPlainRego(contract.Base) && digest(bundle.At(b.Data, contract.Base)) == ix.Data:
			a.Bundles[0] = b
		default:
			return nil
		}
	}
	if a.Bundles[0] == nil {
		data, _ := convert.Parse(prebuiltData) // we wrote it
		a.Bundles[0] = &bundle.Bundle{Source: builtin, Data: data.(ast.Object)}
	}
	if a.mergeData(options.Settings) != nil {
		return nil
	}
	return a
}

// inBase spares a stored bundle from being parsed twice.
var inBase = regexp.MustCompile(`(?m)^package podfate$`)
