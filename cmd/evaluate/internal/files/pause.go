package files

import (
	"cmp"
	"io"
	"time"
)

// A stream has paused when it is silent this long, and counts as paused this often if it never is.
const (
	pauseAfter = 200 * time.Millisecond
	pauseEvery = 5 * time.Second
)

// A pod that is judged at once stays in memory for its corrections. So past floodPods, bare pods wait
// on disk like those of a List, until fewer than tricklePods come in trickleTime, as in a watch.
const (
	floodPods   = 10_000
	tricklePods = 200
	trickleTime = 2 * time.Second
)

func (w *watch) flooded() bool { return len(w.pods) >= floodPods }

// pause does what would take quadratic time if it were done for each object as it came.
func (c *collector) pause() {
	if w := &c.watch; w.flooded() && time.Since(w.measured) >= trickleTime {
		if c.waiting.length-w.measuredLen < tricklePods && !w.measured.IsZero() {
			c.flush(c.sendWatched)
		}
		w.measured, w.measuredLen = time.Now(), c.waiting.length
	}
	c.correct()
}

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
		p.due = cmp.Or(p.due, time.Now().Add(pauseEvery))
		select {
		case <-done:
			return n, err
		case <-time.After(min(pauseAfter, time.Until(p.due))):
			p.paused()
			p.due = time.Time{}
		}
	}
}
