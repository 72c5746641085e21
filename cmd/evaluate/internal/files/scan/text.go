package scan

import (
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const bufferSize = 64 << 10

// PlainText undoes gzip, and the encoding that a byte-order mark names. It reads no further than it
// must, because a watch may send nothing more for hours.
func PlainText(r io.Reader) (io.Reader, error) {
	buffered := bufio.NewReaderSize(r, bufferSize)
	r = buffered
	if start, _ := buffered.Peek(2); string(start) == "\x1f\x8b" {
		unzipped, err := gzip.NewReader(buffered)
		if err != nil {
			return nil, fmt.Errorf("damaged gzip: %w", err)
		}
		r = &gunzipped{r: unzipped}
	}
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop)), nil
}

// gunzipped holds a gzip stream to its limit, and names it in its errors.
type gunzipped struct {
	r    io.Reader
	size int64
}

func (g *gunzipped) Read(p []byte) (int, error) {
	if g.size > maxUnzipped {
		return 0, fmt.Errorf("the gzip unpacks to more than the limit of %d GiB", maxUnzipped>>30)
	}
	n, err := g.r.Read(p)
	g.size += int64(n)
	if err != nil && !errors.Is(err, io.EOF) {
		err = fmt.Errorf("damaged gzip: %w", err)
	}
	return n, err
}
