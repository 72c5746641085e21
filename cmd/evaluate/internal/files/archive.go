package files

import (
	"archive/tar"
	"errors"
	"io"
)

// An archive is a tar file that knows whether it is whole. To archive/tar, a cut between two files is an end like any other.
type archive struct {
	*tar.Reader
	source *countingReader
}

type countingReader struct {
	io.Reader
	read int
}

func (c *countingReader) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	c.read += n
	return n, err
}

func newArchive(r io.Reader) archive {
	source := &countingReader{Reader: r}
	return archive{tar.NewReader(source), source}
}

func (a archive) next() (*tar.Header, error) {
	const closingBlock = 512
	_, _ = io.Copy(io.Discard, a) // Next has the same error
	lastFileEnds := a.source.read
	header, err := a.Next()
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) && a.source.read-lastFileEnds < 2*closingBlock {
		return nil, errors.New("it was cut short")
	}
	return header, err
}
