// Package files finds the pods in whatever people have, with their evidence.
//
// Package scan cuts the text into objects. A collector sorts those by kind and indexes the evidence, and
// package decode makes requests of them.
package files

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
	"github.com/podfate/podfate/cmd/evaluate/internal/files/scan"
	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
)

// A Reader reads one set of inputs, once.
type Reader struct {
	stdin     io.Reader
	collector collector
}

// NewReader returns a reader for which the path "-" is stdin. Its pods wait for the end of all input,
// where their evidence may be.
func NewReader(stdin io.Reader) *Reader {
	return &Reader{stdin: stdin, collector: newCollector(false)}
}

// NewLiveReader returns a reader that yields the pods of a watch at once, and again if their evidence comes later.
func NewLiveReader(stdin io.Reader) *Reader {
	return &Reader{stdin: stdin, collector: newCollector(true)}
}

// At tells the reader when its input was taken, which the ages in a description count from. The zero time says nothing.
func (r *Reader) At(taken time.Time) *Reader {
	r.collector.taken = taken
	return r
}

// Items yields the items of the files and directories in order.
func (r *Reader) Items(paths []string) iter.Seq[pipeline.Item] {
	return func(yield func(pipeline.Item) bool) {
		c := &r.collector
		c.yield = yield
		for _, path := range paths {
			if path == "-" {
				c.readFile(&file{name: "stdin"}, r.stdin)
			} else if info, err := os.Stat(path); err == nil && info.IsDir() {
				c.readDirectory(path)
			} else {
				c.open(&file{name: path})
			}
		}
		c.finish()
	}
}

// OtherFile is the kind under which files are passed over.
const OtherFile = "other file"

// PassedOver counts, by kind, what held no pod. It is complete once Items has ended.
func (r *Reader) PassedOver() map[string]int {
	counts := r.collector.evidence.unclaimed()
	if r.collector.refused {
		clear(counts)
	}
	maps.Copy(counts, r.collector.passedOver)
	if unused := r.collector.bundle.unused(); unused > 0 {
		counts[OtherFile] += unused
	}
	return counts
}

// Warnings names what the input lacks, and the logs that have no pod in it. It is complete once Items has ended.
func (r *Reader) Warnings() (warnings []string) {
	for _, l := range r.collector.listings.incomplete() {
		warnings = append(warnings, l.String())
	}
	return slices.Concat(warnings, r.collector.bundle.emptyEvents, r.collector.logs.strays())
}

// Close removes the temporary file that large input needs. No item can be loaded after it.
func (r *Reader) Close() error {
	return r.collector.spool.Close()
}

// withoutPath drops the path from an error, since the item's source already gives it.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// A file is one input.
type file struct {
	name        string
	inDirectory bool
	stream      bool // it is a pipe, and may be a watch
	watch       bool // it holds watch events
	yaml        bool // its objects were converted, so their lines are lost

	// A file in a support bundle is one of those that keep pods or their evidence, or else may be anything.
	inBundle, keepsPods bool
	used                bool // it gave a pod something
	// original is set in the copy that stands for a file's YAML, which is read as JSON.
	original *file
}

func (f *file) markUsed() { cmp.Or(f.original, f).used = true }

// excused reports whether nothing is lost if the file cannot be read.
func (f *file) excused() bool { return f.inBundle && !f.keepsPods }

// A position is where an object begins.
type position struct {
	file *file
	line int32
	item int32 // from 1 within a list
}

func (p position) start() decode.Line { return scan.Position{Line: p.line, YAML: p.file.yaml}.Start() }

func (p position) String() string {
	text := p.file.name
	if p.line > 0 {
		text += fmt.Sprintf(":%d", p.line)
	}
	if p.item > 0 {
		text += fmt.Sprintf(" (item %d)", p.item)
	}
	return text
}

func (c *collector) readDirectory(dir string) {
	before, names := c.recognised, []string{}
	// The separator makes the walk enter a directory that is a link.
	_ = filepath.WalkDir(dir+string(filepath.Separator), func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			c.fail(position{file: &file{name: name}}, withoutPath(err))
		case entry.IsDir() && strings.HasPrefix(entry.Name(), ".") && filepath.Clean(name) != filepath.Clean(dir):
			return fs.SkipDir
		case !entry.IsDir() && !addedByMacOS(entry.Name()):
			names = append(names, filepath.Clean(name))
		}
		return nil
	})
	isBundle := slices.ContainsFunc(names, func(name string) bool { return marksBundle.MatchString(filepath.ToSlash(name)) })
	items := c.items
	for _, name := range names {
		if f := (&file{name: name, inDirectory: true}); isBundle {
			c.openBundled(f, filepath.ToSlash(name))
		} else {
			c.open(f)
		}
	}
	if c.recognised == before || isBundle && c.items == items {
		c.fail(position{file: &file{name: dir}}, errors.New("the directory holds no pods"))
	}
}

func (c *collector) open(f *file) {
	if info, err := os.Stat(f.name); err == nil && f.inDirectory && !info.Mode().IsRegular() {
		c.passOverFile(f)
		return
	}
	opened, err := os.Open(f.name)
	if err != nil {
		c.fail(position{file: f}, withoutPath(err))
		return
	}
	defer opened.Close()
	c.readFile(f, opened)
}

func (c *collector) passOverFile(f *file) {
	if !f.inBundle { // which counts its own
		c.passedOver[OtherFile]++
	}
}

func addedByMacOS(name string) bool { return strings.HasPrefix(name, "._") }
