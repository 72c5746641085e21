package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

func (c *collector) readDirectory(dir string) {
	before, names := c.recognised, []string{}
	// The separator makes the walk enter a directory that is a link.
	_ = filepath.WalkDir(dir+string(filepath.Separator), func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			c.fail(position{file: &file{name: name}}, withoutPath(err))
		case entry.IsDir() && strings.HasPrefix(entry.Name(), ".") && filepath.Clean(name) != filepath.Clean(dir):
			return fs.SkipDir
		case !entry.IsDir():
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
