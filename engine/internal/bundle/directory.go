package bundle

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// maxDepth ends a walk through symbolic links that form a loop.
const maxDepth = 32

// readDir adds the files under dir, following links, with prefix before their names.
func (s *Source) readDir(dir, prefix string) error {
	if strings.Count(prefix, "/") > maxDepth {
		return fmt.Errorf("%s is more than %d directories deep; do its links form a loop?", dir, maxDepth)
	}
	// The kubelet updates a ConfigMap mount by repointing ..data, so one look at it gives one version.
	if version, err := filepath.EvalSymlinks(filepath.Join(dir, "..data")); err == nil {
		dir = version
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if isLitter(entry.Name()) {
			continue
		}
		if err := s.readEntry(filepath.Join(dir, entry.Name()), path.Join(prefix, entry.Name())); err != nil {
			return err
		}
	}
	return nil
}

func (s *Source) readEntry(file, name string) error {
	info, err := os.Stat(file)
	if err != nil {
		return err
	}
	if err := s.countEntry(info.IsDir()); err != nil {
		return err
	}
	if info.IsDir() {
		return s.readDir(file, name)
	}
	if !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file", name)
	}
	f, err := os.Open(file)
	if err != nil {
		return err
	}
	defer f.Close()
	return s.add(name, info.Size(), f)
}

// readFS adds all the files of a file system, under the same limits.
func (s *Source) readFS(files fs.FS) error {
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case isLitter(name) && entry.IsDir():
			return fs.SkipDir
		case isLitter(name):
			return nil
		}
		if err := s.countEntry(entry.IsDir()); err != nil || entry.IsDir() {
			return err
		}
		f, err := files.Open(name)
		if err != nil {
			return err
		}
		defer f.Close()
		info, err := f.Stat()
		if err != nil {
			return err
		}
		return s.add(name, info.Size(), f)
	})
}
