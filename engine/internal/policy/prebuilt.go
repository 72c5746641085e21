package policy

import (
	"context"
	_ "embed"
	"encoding/json"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/version"

	"github.com/podfate/podfate/engine/internal/convert"
	"github.com/podfate/podfate/engine/internal/input"
	"github.com/podfate/podfate/engine/internal/plan"
	"github.com/podfate/podfate/engine/internal/source"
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
	About           About
	// These are decoded when they are needed.
	Rules json.RawMessage
	Paths [entries]json.RawMessage
}

// loadPrebuilt returns nil unless the sources are the built-in policy, and sound. The long way words any error.
func loadPrebuilt(ctx context.Context, sources []*source.Source, options Options) *Policy {
	var ix index
	if len(sources) > 1 || options.wantsReference() || json.Unmarshal(prebuiltIndex, &ix) != nil || ix.OPA != version.Version {
		return nil
	}
	a, rego := prebuiltAssembly(&ix, sources, options)
	if a == nil || a.override(options.Settings) != nil {
		return nil
	}
	p := &Policy{
		About: ix.About, JudgesGroups: true,
		compiled: sync.OnceValues(func() (*compiled, error) { return compileSources(context.WithoutCancel(ctx), sources, options) }),
		Rules: sync.OnceValue(func() (rules []Rule) {
			_ = json.Unmarshal(ix.Rules, &rules) // we wrote it
			return rules
		}),
	}
	for entry, ref := range entryRefs {
		p.paths[entry] = sync.OnceValue(func() *fast { return unpacked(ref, ix.Paths[entry], a) })
	}
	var err error
	if p.Revision = ix.Revision; len(options.Settings) > 0 {
		var about About
		path := unpacked(aboutRef, []byte("{}"), a)
		if path.eval(ctx, &input.Document{}, func(result *ast.Term) { err = convert.Decode(result, &about) }) != nil || err != nil || len(about.Problems) > 0 {
			return nil
		}
		p.Revision, err = revision(rego, a.Data)
	}
	if p.Settings, _ = a.settingsInForce(); err != nil || p.Settings == nil || p.paths[Verdict]() == nil {
		return nil
	}
	return p
}

// prebuiltAssembly returns one that has data and no parts, with the Rego that it leaves unparsed.
func prebuiltAssembly(ix *index, sources []*source.Source, options Options) (_ *Assembly, rego [][]byte) {
	a := &Assembly{capabilities: sandbox()}
	if len(sources) == 1 {
		rego = sources[0].Rego()
		b, plain := sources[0].ParseData(options.Verification, "podfate")
		if !plain || checkContract(b.Manifest) != nil {
			return nil, nil
		}
		if got, _ := revision(rego, b.Data); got != ix.Revision {
			return nil, nil
		}
		a.Data = b.Data
		return a, rego
	}
	builtin, err := source.Builtin()
	if err != nil || builtin.Digest() != ix.Files {
		return nil, nil
	}
	data, err := convert.Parse(prebuiltData)
	if err != nil {
		return nil, nil
	}
	tables, _ := convert.Members(data.Value)
	if a.Data = map[string]any{"podfate": tables}; convert.Plain(tables, defaultsKey) != nil {
		return nil, nil
	}
	return a, builtin.Rego()
}

func unpacked(ref ast.Ref, pathsJSON []byte, a *Assembly) *fast {
	var paths plan.Paths
	planned, err := plan.Unpack(prebuiltPlan).For(resultVar, ref)
	if err != nil || json.Unmarshal(pathsJSON, &paths) != nil {
		return nil
	}
	path, _ := newFast(planned, &paths, a)
	return path
}
