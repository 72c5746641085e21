package policy

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"hash"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/bundle"
	"github.com/podfate/podfate/engine/internal/eval/convert"
)

// rego returns the text of the modules that are no tests.
func (a *Assembly) rego() (files [][]byte) {
	for _, file := range bundle.Modules(a.Bundles...) {
		files = append(files, file.Raw)
	}
	return files
}

// revision digests the rules and the data, but not where they came from.
func revision(rego [][]byte, data ast.Object) string {
	var sums []*ast.Term
	for _, file := range rego {
		sums = append(sums, ast.StringTerm(fmt.Sprintf("%x", sha256.Sum256(file))))
	}
	digest := lineDigest{sha256.New()}
	_ = convert.Write(digest, ast.NewArray(ast.NewTerm(ast.NewArray(sums...).Sorted()), ast.NewTerm(data))) // a hash takes anything
	return fmt.Sprintf("%x", digest.Sum(nil)[:8])
}

// A lineDigest leaves out the newline that ends a line of JSON, which has no other.
type lineDigest struct{ hash.Hash }

func (d lineDigest) Write(p []byte) (int, error) {
	_, err := d.Hash.Write(bytes.TrimSuffix(p, []byte("\n")))
	return len(p), err
}
