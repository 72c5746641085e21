package engine

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/podfate/podfate/engine/internal/input"
	"github.com/podfate/podfate/internal/defaults"
)

// An ErrorFile is a file in which a container reported its failure, such as _ERROR or error.pb.
type ErrorFile struct {
	Name    string `json:"name"`
	Content []byte `json:"content,omitempty"`
	// Size is set when Content was left out as too large.
	Size      int64 `json:"size,omitempty"`
	Directory bool  `json:"directory,omitempty"`
}

// ReadErrorFile reads an error file from disk. Of one larger than 2 MiB it keeps only the size. A
// missing file gives an error that also matches fs.ErrNotExist.
func ReadErrorFile(path string) (ErrorFile, error) {
	file, err := readErrorFile(path)
	if err != nil {
		return ErrorFile{}, fmt.Errorf("%w: error file: %w", ErrInvalidRequest, err)
	}
	return file, nil
}

func readErrorFile(path string) (ErrorFile, error) {
	f, err := os.Open(path)
	if err != nil {
		return ErrorFile{}, err
	}
	defer f.Close()

	info, err := f.Stat()
	if err != nil {
		return ErrorFile{}, err
	}
	name := filepath.Base(path)
	if info.IsDir() {
		return ErrorFile{Name: name, Directory: true}, nil
	}
	if info.Size() > defaults.ErrorFileBytes {
		return ErrorFile{Name: name, Size: info.Size()}, nil
	}
	// A pipe or a growing file can be longer than its size says.
	content, err := io.ReadAll(io.LimitReader(f, defaults.ErrorFileBytes+1))
	if len(content) > defaults.ErrorFileBytes {
		return ErrorFile{Name: name, Size: int64(len(content))}, err
	}
	return ErrorFile{Name: name, Content: content}, err
}

// whole reports whether Content is all of a file, and small enough to be read.
func (f ErrorFile) whole() bool {
	return !f.Directory && len(f.Content) <= defaults.ErrorFileBytes && f.Size <= int64(len(f.Content))
}

// rewritten drops the content of a file that is not whole, which is never read.
func (f ErrorFile) rewritten(change func(string) string) ErrorFile {
	if !f.whole() {
		return ErrorFile{Name: f.Name, Size: max(f.Size, int64(len(f.Content))), Directory: f.Directory}
	}
	return ErrorFile{Name: f.Name, Content: input.RewriteErrorFile(f.Content, change)}
}

func (f ErrorFile) decode() input.ErrorFile {
	if !f.whole() {
		return input.ErrorFile{Name: f.Name, Size: max(f.Size, int64(len(f.Content))), Directory: f.Directory}
	}
	return input.DecodeErrorFile(f.Name, f.Content)
}
