package policy

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"hash"
	"slices"

	"github.com/podfate/podfate/engine/internal/convert"
)

// rego returns the text of the modules that are no tests.
func (a *Assembly) rego() (files [][]byte) {
	for _, part := range a.Parts {
		for _, file := range part.Bundle.Modules {
			if !IsTest(file.Parsed) {
				files = append(files, file.Raw)
			}
		}
	}
	return files
}

// revision digests the rules and the data, but not where they came from.
func revision(rego [][]byte, data map[string]any) (string, error) {
	var sums []string
	for _, file := range rego {
		sums = append(sums, fmt.Sprintf("%x", sha256.Sum256(file)))
	}
	slices.Sort(sums)
	digest := lineDigest{sha256.New()}
	err := convert.Write(digest, []any{sums, data})
	return fmt.Sprintf("%x", digest.Sum(nil)[:8]), err
}

// A lineDigest leaves out the newline that ends a line of JSON, which has no other.
type lineDigest struct{ hash.Hash }

func (d lineDigest) Write(p []byte) (int, error) {
	_, err := d.Hash.Write(bytes.TrimSuffix(p, []byte("\n")))
	return len(p), err
}
