package bundle

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	opabundle "github.com/open-policy-agent/opa/v1/bundle"
)

// A Bundle is a source, parsed.
type Bundle struct {
	Source   *Source
	Manifest opabundle.Manifest
	Modules  []Module
	Data     ast.Object
}

// Parse reads the source as an OPA bundle.
func (s *Source) Parse(v Verification, capabilities *ast.Capabilities) (*Bundle, error) {
	verification, err := s.verification(v)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.Name, err)
	}
	reader := func() *opabundle.Reader {
		return opabundle.NewCustomReader(&loader{files: s.files, names: slices.Sorted(maps.Keys(s.files))}).
			WithBaseDir(s.base).
			WithCapabilities(capabilities).
			WithLazyLoadingMode(true). // which leaves the data to us
			WithProcessAnnotations(true).
			WithBundleVerificationConfig(verification)
	}
	b, err := reader().Read()
	if syntax, ok := errors.AsType[ast.Errors](err); ok {
		if _, err := reader().WithRegoVersion(ast.RegoV0).Read(); err == nil {
			return nil, fmt.Errorf(`%w; this is Rego v0: rewrite it with opa fmt --v0-v1, or put "rego_version": 0 in .manifest`, OneLine(syntax[:1]))
		}
		return nil, OneLine(syntax)
	}
	switch {
	case err != nil && v.Key != nil:
		return nil, fmt.Errorf("%s: checking its signature: %w", s.Name, err)
	case err != nil:
		return nil, fmt.Errorf("%s: %w", s.Name, err)
	case b.Type() == opabundle.DeltaBundleType:
		return nil, fmt.Errorf("%s: delta bundles (patch.json) are not supported", s.Name)
	}
	data, err := s.data(*b.Manifest.Roots)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.Name, err)
	}
	return &Bundle{Source: s, Manifest: b.Manifest, Modules: b.Modules, Data: data}, nil
}

// TakesPlainRego reports whether the manifest would admit files of Rego v1 under a root.
func (b *Bundle) TakesPlainRego(root string) bool {
	m := b.Manifest
	return opabundle.RootPathsContain(*m.Roots, root) && len(m.FileRegoVersions) == 0 && (m.RegoVersion == nil || *m.RegoVersion == 1)
}

// Unread returns the files that OPA passes over though they look meant for it, by name.
func (s *Source) Unread() map[string][]byte {
	unread := map[string][]byte{}
	for name, content := range s.files {
		base := path.Base(name)
		switch ext := path.Ext(base); {
		case ext == ".rego", isData(base), strings.HasPrefix(base, "."), strings.Contains("/"+name, "/cases"):
		case strings.Contains(strings.ToLower(base), ".rego"),
			slices.Contains([]string{".json", ".yaml", ".yml", ".gz", ".tgz", ".wasm"}, ext):
			unread[path.Join(s.base, name)] = content
		}
	}
	return unread
}

// A loader hands files that are already in memory to OPA's reader, which calls only NextFile.
type loader struct {
	opabundle.DirectoryLoader
	files map[string][]byte
	names []string
}

func (l *loader) NextFile() (*opabundle.Descriptor, error) {
	if len(l.names) == 0 {
		return nil, io.EOF
	}
	name := l.names[0]
	l.names = l.names[1:]
	return opabundle.NewDescriptor("/"+name, "/"+name, bytes.NewBuffer(l.files[name])), nil // OPA copies any other reader
}

// OneLine words the errors of OPA's parser or compiler without their source excerpts.
func OneLine(err error) error {
	errs, ok := errors.AsType[ast.Errors](err)
	if !ok {
		return err
	}
	lines := make([]string, len(errs))
	for i, e := range errs {
		lines[i] = e.Message
		if e.Location != nil {
			lines[i] = fmt.Sprintf("%s:%d: %s", e.Location.File, e.Location.Row, e.Message)
		}
		if detail, ok := e.Details.(*ast.RefErrInvalidDetail); ok && len(detail.OneOf) > 0 {
			lines[i] += fmt.Sprintf(" (%v is none of %v)", detail.Ref[detail.Pos], detail.OneOf)
		}
	}
	// What shows up in the embedded policy is only an echo of a fault in the user's files.
	if own := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return strings.HasPrefix(line, builtinName+"/") }); len(own) > 0 {
		lines = own
	}
	return errors.New(strings.Join(slices.Compact(lines), "; "))
}
