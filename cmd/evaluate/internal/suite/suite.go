// Package suite runs a policy's cases, and reports on them and on its Rego tests.
package suite

import (
	"cmp"
	"context"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/podfate/podfate/cmd/evaluate/internal/files"
	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/expect"
)

// Found sorts the files under some paths by what a test run does with them.
type Found struct {
	Cases     []string
	RegoTests []string
	// Policies holds the paths that have rules or data in them.
	Policies []string
}

// Find looks through files and directories.
func Find(paths []string) (Found, error) {
	var found Found
	for _, path := range paths {
		if info, err := os.Stat(path); path == "-" || err == nil && !info.IsDir() {
			found.add(path, path, true)
			continue
		}
		root := path + string(filepath.Separator) // so that a link to a directory is entered
		err := filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case name == root:
			case !strings.HasPrefix(entry.Name(), ".") && !entry.IsDir():
				found.add(path, name, false)
			case strings.HasPrefix(entry.Name(), ".") && entry.IsDir():
				return fs.SkipDir
			}
			return nil
		})
		if err != nil {
			return Found{}, err
		}
	}
	found.Policies = slices.Compact(found.Policies)
	return found, nil
}

func (f *Found) add(path, file string, named bool) {
	name := filepath.Base(file)
	extension := filepath.Ext(strings.TrimSuffix(name, ".gz"))
	holdsData := files.HoldsData(extension)
	switch {
	case strings.HasSuffix(name, "_test.rego"):
		f.RegoTests = append(f.RegoTests, file)
	case extension == ".rego", holdsData && name == "data"+extension:
		f.Policies = append(f.Policies, path)
	case holdsData || named:
		f.Cases = append(f.Cases, file)
	}
}

// RunCase evaluates one case, and compares the fields that it expects.
func RunCase(ctx context.Context, e *engine.Engine, item pipeline.Item) Result {
	c, err := item.Load()
	result := Result{Name: cmp.Or(c.ID, item.Source), Location: item.Source}
	if err == nil && c.Whole != nil {
		c.Whole.Now = cmp.Or(c.Whole.Now, time.Now())
		pipeline.CompareMembers(ctx, e, c.Whole)
		err = run(ctx, e.EvaluateGroup, *c.Whole, c.Expect)
	} else if err == nil {
		err = run(ctx, e.Evaluate, c.Request, c.Expect)
	}
	if err != nil {
		result.Failure = err.Error()
	}
	return result
}

func run[In any, V json.Marshaler](ctx context.Context, evaluate func(context.Context, In) (V, error), input In, want jsontext.Value) error {
	if err := expect.Check[V](want); err != nil {
		return err
	}
	verdict, err := evaluate(ctx, input)
	if err != nil {
		return err
	}
	return expect.Compare(verdict, want)
}
