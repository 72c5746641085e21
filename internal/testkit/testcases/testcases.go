// Package testcases reads the repository's own cases, for its tests.
package testcases

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"sigs.k8s.io/yaml"
)

// Load decodes each case in testdata/cases/pods over a copy of defaults.
func Load[T any](t testing.TB, defaults T) []T {
	t.Helper()
	documents, err := all()
	if err != nil || len(documents) == 0 {
		t.Fatalf("reading %d cases: %v", len(documents), err)
	}
	cases := make([]T, len(documents))
	for i, document := range documents {
		cases[i] = defaults
		if err := json.Unmarshal(document, &cases[i]); err != nil {
			t.Fatalf("%v in %.100s", err, document)
		}
	}
	return cases
}

var all = sync.OnceValues(func() (documents []json.RawMessage, _ error) {
	root, err := exec.CommandContext(context.Background(), "go", "list", "-m", "-f", "{{.Dir}}", "github.com/podfate/podfate").Output()
	if err != nil {
		return nil, err
	}
	names, err := filepath.Glob(filepath.Join(strings.TrimSpace(string(root)), "testdata", "cases", "pods", "*.*"))
	for _, name := range names {
		more, err := read(name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		documents = append(documents, more...)
	}
	return documents, err
})

// read takes a list in YAML, or gzipped JSON Lines.
func read(name string) (documents []json.RawMessage, _ error) {
	content, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	if filepath.Ext(name) == ".yaml" {
		err = yaml.Unmarshal(content, &documents)
		return documents, err
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(content))
	if err == nil {
		content, err = io.ReadAll(unzipped)
	}
	for line := range bytes.Lines(content) {
		documents = append(documents, line)
	}
	return documents, err
}
