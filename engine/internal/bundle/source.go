// Package bundle reads policy sources as they arrive (tarballs, directories, single files, URLs)
// into memory, within limits, and parses them as OPA bundles.
package bundle

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/podfate/podfate/policies"
)

// The limits on one source, once unpacked.
const (
	maxBytes = 64 << 20
	maxFiles = 10_000
)

var (
	errTooLarge = fmt.Errorf("it is larger than the limit of %d MiB unpacked", maxBytes>>20)
	errTooMany  = fmt.Errorf("it has more than the limit of %d files", maxFiles)
)

// A Source is the files of one policy location.
type Source struct {
	// Name is the location, safe to print.
	Name string
	// Downloaded says that it came from a URL, and so arrived whole.
	Downloaded bool

	base  string            // what messages put before the path of a file
	files map[string][]byte // by slash-separated path
	size  int64
	etag  string

	fileCount, dirCount int
}

func newSource(name string) *Source {
	return &Source{Name: name, base: name, files: map[string][]byte{}}
}

const builtinName = "built-in"

// Builtin returns the embedded policy.
func Builtin() (*Source, error) {
	s := newSource(builtinName)
	return s, s.readDir(policies.FS(), ".", "")
}

// Equal reports whether two sources hold the same files.
func (s *Source) Equal(other *Source) bool {
	return maps.EqualFunc(s.files, other.files, bytes.Equal)
}

// Digest is equal for sources that hold the same files.
func (s *Source) Digest() string {
	digest := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(s.files)) {
		fmt.Fprintln(digest, name, len(s.files[name]))
		digest.Write(s.files[name])
	}
	return fmt.Sprintf("%x", digest.Sum(nil))
}

// Rego returns the contents of the source's .rego files, in the order of their paths.
func (s *Source) Rego() (contents [][]byte) {
	for _, name := range slices.Sorted(maps.Keys(s.files)) {
		if path.Ext(name) == ".rego" {
			contents = append(contents, s.files[name])
		}
	}
	return contents
}

// File returns the content at a path, or nil.
func (s *Source) File(name string) []byte { return s.files[name] }

// Without returns the source less another's Rego, if it holds all of that under any names, and else the source itself.
func (s *Source) Without(other *Source) (_ *Source, holds bool) {
	missing := map[string]bool{}
	for _, content := range other.Rego() {
		missing[string(content)] = true
	}
	rest := *s
	rest.files = maps.Clone(s.files)
	for name, content := range s.files {
		if path.Ext(name) == ".rego" && missing[string(content)] {
			delete(rest.files, name)
			delete(missing, string(content))
		}
	}
	if len(missing) > 0 {
		return s, false
	}
	return &rest, true
}

func (s *Source) readPath(location string) error {
	f, err := os.Open(location)
	if err != nil {
		return err
	}
	defer f.Close()

	info, err := f.Stat()
	if err != nil {
		return err
	}
	switch name := filepath.Base(location); {
	case info.IsDir():
		return s.readDir(os.DirFS(location), ".", "")
	case path.Ext(name) == ".rego" || isData(name):
		s.base = filepath.Dir(location)
		return s.add(name, info.Size(), f)
	default:
		return s.readTarball(f)
	}
}

// countEntry holds files to the limit, and directories apart from them.
func (s *Source) countEntry(isDir bool) error {
	count := &s.fileCount
	if isDir {
		count = &s.dirCount
	}
	if *count++; *count > maxFiles {
		return errTooMany
	}
	return nil
}

// add reads one file. Its declared size refuses a large one early, but is not relied on.
func (s *Source) add(name string, size int64, r io.Reader) error {
	if size > maxBytes-s.size {
		return errTooLarge
	}
	if _, twice := s.files[name]; twice {
		return fmt.Errorf("it holds %s twice", name)
	}
	buffer := bytes.NewBuffer(make([]byte, 0, max(size, 0)+bytes.MinRead))
	if _, err := buffer.ReadFrom(io.LimitReader(r, maxBytes-s.size+1)); err != nil {
		return err
	}
	content := buffer.Bytes()
	if s.size += int64(len(content)); s.size > maxBytes {
		return errTooLarge
	}
	s.files[name] = content
	return nil
}

func isData(name string) bool {
	return name == "data.json" || name == "data.yaml" || name == "data.yml"
}

// isLitter recognises what macOS and git leave among the files.
func isLitter(name string) bool {
	for part := range strings.SplitSeq(name, "/") {
		if strings.HasPrefix(part, "._") || part == ".DS_Store" || part == "__MACOSX" || part == ".git" {
			return true
		}
	}
	return false
}
