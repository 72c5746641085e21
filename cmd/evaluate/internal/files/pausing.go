package files

import (
	"cmp"
	"io"
	"time"

	"github.com/podfate/podfate/internal/defaults"
)

// pausing reads a stream, and calls paused for as long as that is so.
type pausing struct {
	r      io.Reader
	paused func()
	due    time.Time
}

func (p *pausing) Read(buffer []byte) (n int, err error) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		n, err = p.r.Read(buffer)
	}()
	for {
		p.due = cmp.Or(p.due, time.Now().Add(defaults.PauseEvery))
		select {
		case <-done:
			return n, err
		case <-time.After(min(defaults.PauseAfter, time.Until(p.due))):
			p.paused()
			p.due = time.Time{}
		}
	}
}
