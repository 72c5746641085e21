// Package authoring builds and tests policies, reading and checking them exactly as an engine does.
package authoring

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/bundle"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/internal/convert"
	"github.com/podfate/podfate/engine/internal/policy"
	"github.com/podfate/podfate/engine/internal/source"
)

// BuildOptions say what goes into a bundle.
type BuildOptions struct {
	// Sources are directories, bundles or .rego files. With none, the bundle is the built-in policy.
	Sources []string
	// SigningKey, unless nil, is a private key in PEM or else an HMAC secret.
	SigningKey []byte
}

// Build writes the sources, less their tests, as one OPA bundle. It writes nothing that an engine
// would refuse, and returns the warnings that one would give. The same sources give the same bytes.
func Build(ctx context.Context, w io.Writer, options BuildOptions) (warnings []string, err error) {
	b, warnings, err := assemble(ctx, options.Sources)
	if err == nil && options.SigningKey != nil {
		err = source.Sign(b, options.SigningKey)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", engine.ErrPolicy, err)
	}
	return warnings, bundle.NewWriter(w).UseModulePath(true).Write(*b)
}

func assemble(ctx context.Context, locations []string) (*bundle.Bundle, []string, error) {
	sources, err := source.Reader{}.ReadAll(ctx, source.Named(locations...), nil)
	if err != nil {
		return nil, nil, err
	}
	loaded, err := policy.Load(ctx, sources, policy.Options{Reference: true})
	if err != nil {
		return nil, nil, err
	}
	assembly, err := loaded.Assembly()
	if err != nil {
		return nil, nil, err
	}
	parts := assembly.Parts
	if assembly.Builtin && len(sources) > 0 {
		parts = parts[1:]
	}
	b := &bundle.Bundle{Data: map[string]any{}}
	b.Manifest.SetRegoVersion(ast.RegoV1)
	b.Manifest.Metadata = map[string]any{"contract": policy.Contract}
	var roots []string
	for _, part := range parts {
		b.Manifest.Revision = cmp.Or(part.Bundle.Manifest.Revision, b.Manifest.Revision)
		if err := policy.Merge(b.Data, part.Bundle.Data); err != nil {
			return nil, nil, err
		}
		for _, file := range part.Bundle.Modules {
			if !policy.IsTest(file.Parsed) {
				roots = append(roots, addModule(b, file))
			}
		}
	}
	keys := slices.Collect(maps.Keys(b.Data))
	if err := convert.Plain(b.Data, keys...); err != nil {
		return nil, nil, err
	}
	roots = append(roots, keys...)
	b.Manifest.Roots = new(outermost(roots))
	return b, loaded.Warnings, nil
}

// addModule adds a module under a name that is free, and returns the root that it needs.
func addModule(b *bundle.Bundle, file bundle.ModuleFile) (root string) {
	name := file.RelativePath
	for n := 2; slices.ContainsFunc(b.Modules, func(other bundle.ModuleFile) bool { return other.Path == name }); n++ {
		name = fmt.Sprintf("%s_%d.rego", strings.TrimSuffix(file.RelativePath, ".rego"), n)
	}
	b.Modules = append(b.Modules, bundle.ModuleFile{URL: name, Path: name, Raw: file.Raw})
	if file.Parsed.RegoVersionSpan().Max() == ast.RegoV0 {
		if b.Manifest.FileRegoVersions == nil {
			b.Manifest.FileRegoVersions = map[string]int{}
		}
		b.Manifest.FileRegoVersions[name] = 0
	}
	return path.Join(policy.PackagePath(file.Parsed)...)
}

// outermost drops the roots that lie within another, since OPA refuses an overlap.
func outermost(roots []string) []string {
	slices.Sort(roots)
	kept := []string{}
	for _, root := range roots {
		if !bundle.RootPathsContain(kept, root) {
			kept = append(kept, root)
		}
	}
	return kept
}
