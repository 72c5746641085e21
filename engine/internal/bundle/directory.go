package bundle

import (
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// maxDepth ends a walk through symbolic links that form a loop.
const maxDepth = 32

// readDir adds the files under dir, following links, with prefix before their names.
func (s *Source) readDir(files fs.FS, dir, prefix string) error {
	if strings.Count(prefix, "/") > maxDepth {
		return fmt.Errorf("%s is more than %d directories deep; do its links form a loop?", dir, maxDepth)
	}
	// The kubelet updates a ConfigMap mount by repointing ..data, so one look at it gives one version.
	if version, err := fs.ReadLink(files, path.Join(dir, "..data")); err == nil {
		dir = path.Join(dir, version)
	}
	entries, err := fs.ReadDir(files, dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if isLitter(entry.Name()) {
			continue
		}
		if err := s.readEntry(files, path.Join(dir, entry.Name()), path.Join(prefix, entry.Name())); err != nil {
			return err
		}
	}
	return nil
}

func (s *Source) readEntry(files fs.FS, file, name string) error {
	info, err := fs.Stat(files, file)
	if err != nil {
		return err
	}
	switch err := s.countEntry(info.IsDir()); {
	case err != nil:
		return err
	case info.IsDir():
		return s.readDir(files, file, name)
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is not a regular file", name)
	}
	f, err := files.Open(file)
	if err != nil {
		return err
	}
	defer f.Close()
	return s.add(name, info.Size(), f)
}
