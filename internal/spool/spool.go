// Package spool keeps objects in a temporary file until they are needed, so that memory does not grow with the input.
package spool

import (
	"errors"
	"fmt"
	"os"
	"slices"
)

const (
	// memoryLimit is how much a spool keeps in memory before it needs a file.
	memoryLimit = 4 << 20
	// Room is given in whole blocks, so that a later object can take the place of one like it.
	blockSize = 128
)

// A Spool is ready for use when it is zero. Any number of goroutines may get from it once nothing more is put.
type Spool struct {
	// InMemory is for a program that may write no file.
	InMemory bool

	file    *os.File
	written int64           // the size of the file
	tail    []byte          // what follows the file
	vacant  map[int][]int64 // offsets, by their room
	err     error           // why there is no file
}

// A Span is where an object is. It is one word, since there may be millions.
type Span uint64

const sizeBits = 28

func spanOf(offset int64, size int) Span { return Span(offset/blockSize<<sizeBits | int64(size)) } //nolint:gosec // neither is negative

// Size returns that of the object.
func (s Span) Size() int { return int(s & (1<<sizeBits - 1)) }

func (s Span) offset() int64 { return int64(s>>sizeBits) * blockSize }

func roomFor(size int) int { return (size + blockSize - 1) / blockSize * blockSize }

// Put stores a copy of an object.
func (s *Spool) Put(object []byte) (Span, error) {
	if len(object) >= 1<<sizeBits {
		return 0, fmt.Errorf("an object is larger than the limit of %d MiB", 1<<sizeBits>>20)
	}
	room, offset := roomFor(len(object)), s.Size()
	if vacant := s.vacant[room]; len(vacant) > 0 {
		offset, s.vacant[room] = vacant[len(vacant)-1], vacant[:len(vacant)-1]
	} else {
		if len(s.tail)+room > memoryLimit && !s.InMemory {
			if err := s.spill(); err != nil {
				return 0, err
			}
		}
		s.tail = append(s.tail, make([]byte, room)...)
	}
	if offset >= s.written {
		copy(s.tail[offset-s.written:], object)
		return spanOf(offset, len(object)), nil
	}
	_, err := s.file.WriteAt(object, offset)
	return spanOf(offset, len(object)), err
}

// Free lets a later object take the place of one.
func (s *Spool) Free(at Span) {
	if s.vacant == nil {
		s.vacant = map[int][]int64{}
	}
	if room := roomFor(at.Size()); room > 0 {
		s.vacant[room] = append(s.vacant[room], at.offset())
	}
}

func (s *Spool) spill() (err error) {
	if s.err != nil {
		return s.err
	}
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "evaluate-"); err == nil {
			// Pods hold secrets. Where the system allows it, not even a kill leaves them behind.
			_ = os.Remove(s.file.Name())
		}
	}
	if err == nil {
		_, err = s.file.WriteAt(s.tail, s.written)
	}
	if err != nil {
		s.err = fmt.Errorf("input this large needs a temporary file (see TMPDIR): %w", err)
		return s.err
	}
	s.written += int64(len(s.tail))
	s.tail = s.tail[:0]
	return nil
}

// Get returns a copy of an object.
func (s *Spool) Get(at Span) ([]byte, error) {
	if at.offset() >= s.written {
		return slices.Clone(s.tail[at.offset()-s.written:][:at.Size()]), nil
	}
	object := make([]byte, at.Size())
	_, err := s.file.ReadAt(object, at.offset())
	return object, err
}

// Size returns the room that it takes, in memory and on disk.
func (s *Spool) Size() int64 { return s.written + int64(len(s.tail)) }

// Close removes the file.
func (s *Spool) Close() error {
	if s.file == nil {
		return nil
	}
	err := s.file.Close()
	if removed := os.Remove(s.file.Name()); !errors.Is(removed, os.ErrNotExist) {
		return errors.Join(err, removed)
	}
	return err
}
