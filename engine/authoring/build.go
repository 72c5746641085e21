// Package authoring builds and tests policies, reading and checking them exactly as an engine does.
package authoring

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	opabundle "github.com/open-policy-agent/opa/v1/bundle"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/internal/bundle"
	"github.com/podfate/podfate/engine/internal/contract"
	"github.com/podfate/podfate/engine/internal/policy"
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
		err = bundle.Sign(b, options.SigningKey)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", engine.ErrPolicy, err)
	}
	return warnings, opabundle.NewWriter(w).UseModulePath(true).Write(*b)
}

func assemble(ctx context.Context, locations []string) (*opabundle.Bundle, []string, error) {
	sources, err := bundle.Reader{}.ReadAll(ctx, bundle.Named(locations...), nil)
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
	bundles := assembly.Bundles
	if assembly.Builtin && len(sources) > 0 {
		bundles = bundles[1:]
	}
	data, err := policy.MergeData(bundles)
	if err != nil {
		return nil, nil, err
	}
	b := &opabundle.Bundle{}
	b.Manifest.SetRegoVersion(ast.RegoV1)
	b.Manifest.Metadata = map[string]any{"contract": contract.Version}
	for _, part := range bundles {
		b.Manifest.Revision = cmp.Or(part.Manifest.Revision, b.Manifest.Revision)
	}
	roots := bundle.Names(data)
	for _, file := range bundle.Modules(bundles...) {
		roots = append(roots, addModule(b, file))
	}
	b.Manifest.Roots = new(outermost(roots))
	plain, err := ast.JSON(data)
	b.Data, _ = plain.(map[string]any)
	return b, loaded.Warnings, err
}

// addModule adds a module under a name that is free, and returns the root that it needs.
func addModule(b *opabundle.Bundle, file bundle.Module) (root string) {
	name := file.RelativePath
	for n := 2; slices.ContainsFunc(b.Modules, func(other bundle.Module) bool { return other.Path == name }); n++ {
		name = fmt.Sprintf("%s_%d.rego", strings.TrimSuffix(file.RelativePath, ".rego"), n)
	}
	b.Modules = append(b.Modules, bundle.Module{URL: name, Path: name, Raw: file.Raw})
	if file.Parsed.RegoVersionSpan().Max() == ast.RegoV0 {
		if b.Manifest.FileRegoVersions == nil {
			b.Manifest.FileRegoVersions = map[string]int{}
		}
		b.Manifest.FileRegoVersions[name] = 0
	}
	return path.Join(bundle.PackagePath(file.Parsed)...)
}

// outermost drops the roots that lie within another, since OPA refuses an overlap.
func outermost(roots []string) []string {
	slices.Sort(roots)
	kept := []string{}
	for _, root := range roots {
		if !opabundle.RootPathsContain(kept, root) {
			kept = append(kept, root)
		}
	}
	return kept
}
