package bundle

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/contract"
)

// maxStream allows for the headers and padding around the files.
const maxStream = maxBytes + 2*maxFiles*2048

func (s *Source) readTarball(r io.Reader) error {
	unzipped, err := gzip.NewReader(r)
	if errors.Is(err, gzip.ErrHeader) || errors.Is(err, io.EOF) {
		return errors.New("it is not a bundle (a gzipped tarball), a directory, a .rego file, or data in a file named data.yaml or data.json")
	}
	if err != nil {
		return damaged(err)
	}
	stream := &io.LimitedReader{R: unzipped, N: maxStream}
	err = s.readEntries(tar.NewReader(stream))
	if err == nil {
		// The checksum that gives away a half-written file comes after the end of the archive.
		_, err = io.Copy(io.Discard, stream)
	}
	switch {
	case stream.N == 0:
		return errTooLarge
	case err != nil:
		return damaged(err)
	}
	s.unwrap()
	return nil
}

func damaged(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, gzip.ErrChecksum) || errors.Is(err, tar.ErrHeader) {
		return fmt.Errorf("the bundle is truncated or damaged: %w", err)
	}
	return err
}

func (s *Source) readEntries(archive *tar.Reader) error {
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil && !errors.Is(err, tar.ErrInsecurePath) { // OPA's paths are absolute, and nothing is extracted
			return err
		}
		name := strings.TrimPrefix(path.Clean("/"+header.Name), "/")
		holdsNothing := header.Typeflag == tar.TypeDir || header.Typeflag == tar.TypeXGlobalHeader || isLitter(name)
		switch err := s.countEntry(holdsNothing); {
		case err != nil:
			return err
		case holdsNothing:
		case header.Typeflag != tar.TypeReg:
			return fmt.Errorf("%s is a link or a special file; pack the file itself, as tar -h does", name)
		default:
			if err := s.add(name, header.Size, archive); err != nil {
				return err
			}
		}
	}
}

// unwrap removes the folders that enclose the whole bundle, as after `tar czf bundle.tar.gz folder`.
func (s *Source) unwrap() {
	for wrapper := s.wrapper(); wrapper != ""; wrapper = s.wrapper() {
		unwrapped := make(map[string][]byte, len(s.files))
		for name, content := range s.files {
			unwrapped[strings.TrimPrefix(name, wrapper+"/")] = content
		}
		s.files, s.base = unwrapped, s.base+"/"+wrapper
	}
}

// wrapper returns the one folder at the top, unless its name is part of the path of some data.
func (s *Source) wrapper() string {
	top, hasManifest := "", false
	for name := range s.files {
		folder, _, nested := strings.Cut(name, "/")
		if !nested || top != "" && folder != top {
			return ""
		}
		top, hasManifest = folder, hasManifest || path.Base(name) == ".manifest"
	}
	if hasManifest {
		return top
	}
	if slices.Contains([]string{contract.Base, contract.Settings, contract.Custom}, top) {
		return ""
	}
	for name, content := range s.files {
		if path.Ext(name) == ".rego" && refersTo(content, top) {
			return ""
		}
	}
	return top
}

// refersTo reports whether a module's imports or rules name data.<key>. Comments and strings do not count.
func refersTo(rego []byte, key string) bool {
	if !bytes.Contains(rego, []byte(key)) {
		return false
	}
	module, err := ast.ParseModule("", string(rego))
	return err == nil && module != nil && Reads(module, contract.Ref(key)) // the load words any error, and Rego v0 needs a manifest
}
