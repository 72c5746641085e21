package scan

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const byteOrderMark = "\ufeff"

var errLongLine = fmt.Errorf("a line is longer than the limit of %d MiB", maxObject>>20)

// A cursor reads text, looks as far ahead as it is asked to, and knows the line that it is on.
type cursor struct {
	r     io.Reader
	err   error // what ended r
	ahead bytes.Buffer

	line   int32
	column int
}

// peek returns what lies ahead from an offset on. It waits for at least n bytes, unless the text ends first.
func (c *cursor) peek(offset, n int) []byte {
	for c.ahead.Len() < offset+n && c.err == nil {
		c.ahead.Grow(bufferSize)
		space := c.ahead.AvailableBuffer()[:bufferSize]
		var read int
		read, c.err = c.r.Read(space)
		c.ahead.Write(space[:read])
	}
	return c.ahead.Bytes()[min(offset, c.ahead.Len()):]
}

// consume moves past n bytes, which have been peeked at.
func (c *cursor) consume(n int) {
	text := c.ahead.Next(n)
	c.column += n
	end := []byte("\n")
	if bytes.IndexByte(text, '\n') < 0 && !bytes.HasPrefix(c.ahead.Bytes(), end) {
		end = []byte("\r")
	}
	if last := bytes.LastIndex(text, end); last >= 0 {
		c.line += int32(bytes.Count(text, end)) //nolint:gosec // it is in memory
		c.column = n - last - 1
	}
}

// lineAt returns the line that begins at an offset, with its end: LF, CRLF or CR. It cuts one that
// is longer than limit.
func (c *cursor) lineAt(offset, limit int) []byte {
	searched := 0
	for searched < limit {
		text := c.peek(offset+searched, 1)
		if len(text) == 0 {
			break
		}
		text = text[:min(len(text), limit-searched)]
		if end := bytes.IndexAny(text, "\r\n"); end >= 0 {
			if searched += end + 1; text[end] == '\r' && bytes.HasPrefix(c.peek(offset+searched, 1), []byte("\n")) {
				searched++
			}
			break
		}
		searched += len(text)
	}
	return c.peek(offset, 0)[:searched]
}

// peekLine returns enough of the rest of the line to tell what it is.
func (c *cursor) peekLine() []byte {
	return bytes.TrimRight(c.lineAt(0, 512), "\r\n")
}

func (c *cursor) skipLine() error {
	switch n := len(c.lineAt(0, maxObject+1)); {
	case n == 0:
		return c.err
	case n > maxObject:
		return errLongLine
	default:
		c.consume(n)
		return nil
	}
}

// skipUntil moves past the next line that ends reports.
func (c *cursor) skipUntil(ends func(line []byte) bool) error {
	for {
		found := ends(c.peekLine())
		if err := c.skipLine(); found || err != nil {
			return err
		}
	}
}

// skipSpace moves past white space, and the byte-order marks of files that were joined. It returns
// the byte that follows.
func (c *cursor) skipSpace() (byte, error) {
	for skipped := 0; skipped <= maxObject; {
		text := c.peek(0, 1)
		n := len(text) - len(bytes.TrimLeft(text, " \t\r\n"))
		switch {
		case len(text) == 0:
			return 0, c.err
		case n > 0:
			if text[n-1] == '\r' {
				c.peek(n, 1) // it may be half of a CRLF
			}
			c.consume(n)
			skipped += n
		case text[0] == byteOrderMark[0] && bytes.HasPrefix(c.peek(0, len(byteOrderMark)), []byte(byteOrderMark)):
			c.ahead.Next(len(byteOrderMark))
		default:
			return c.peek(0, 1)[0], nil
		}
	}
	return 0, fmt.Errorf("white space runs on past the limit of %d MiB", maxObject>>20)
}

// ended reports whether an error is just the end of the text.
func ended(err error) bool { return errors.Is(err, io.EOF) }

// A lookahead reads one object's worth of what lies ahead of a cursor, without moving that.
type lookahead struct {
	*cursor
	offset int
}

func (l *lookahead) Read(p []byte) (int, error) {
	if l.offset >= maxObject {
		return 0, errTooLarge
	}
	n := copy(p[:min(len(p), maxObject-l.offset)], l.peek(l.offset, 1))
	if l.offset += n; n == 0 {
		return 0, l.err
	}
	return n, nil
}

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
