package read

import (
	"errors"
	"fmt"
	"os"
	"slices"
)

const (
	// spoolMemory is how much a spool keeps in memory before it needs a file.
	spoolMemory = 4 << 20
	// Room is given in whole blocks, so that a later object can take the place of one like it.
	spoolBlock = 128
)

// A spool stores objects until they are needed, so that memory does not grow with the input. Any
// number of goroutines may get from it once nothing more is put.
type spool struct {
	file    *os.File
	written int64           // the size of the file
	tail    []byte          // what follows the file
	vacant  map[int][]int64 // offsets, by their room
	err     error           // why there is no file
}

type span struct {
	offset int64
	size   int
}

func (s span) room() int { return (s.size + spoolBlock - 1) / spoolBlock * spoolBlock }

func (s *spool) put(object []byte) (span, error) {
	at := span{size: len(object)}
	if vacant := s.vacant[at.room()]; len(vacant) > 0 {
		at.offset, s.vacant[at.room()] = vacant[len(vacant)-1], vacant[:len(vacant)-1]
	} else {
		if len(s.tail)+at.room() > spoolMemory {
			if err := s.spill(); err != nil {
				return span{}, err
			}
		}
		at.offset = s.written + int64(len(s.tail))
		s.tail = append(s.tail, make([]byte, at.room())...)
	}
	if at.offset >= s.written {
		copy(s.tail[at.offset-s.written:], object)
		return at, nil
	}
	_, err := s.file.WriteAt(object, at.offset)
	return at, err
}

func (s *spool) free(at span) {
	if s.vacant == nil {
		s.vacant = map[int][]int64{}
	}
	if at.size > 0 {
		s.vacant[at.room()] = append(s.vacant[at.room()], at.offset)
	}
}

func (s *spool) spill() (err error) {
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

func (s *spool) get(at span) ([]byte, error) {
	if at.offset >= s.written {
		return slices.Clone(s.tail[at.offset-s.written:][:at.size]), nil
	}
	object := make([]byte, at.size)
	_, err := s.file.ReadAt(object, at.offset)
	return object, err
}

func (s *spool) close() error {
	if s.file == nil {
		return nil
	}
	err := s.file.Close()
	if removed := os.Remove(s.file.Name()); !errors.Is(removed, os.ErrNotExist) {
		return errors.Join(err, removed)
	}
	return err
}
