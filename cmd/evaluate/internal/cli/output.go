package cli

import (
	"cmp"
	"fmt"
	"sync"
	"time"

	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/cmd/evaluate/internal/render"
	"github.com/podfate/podfate/cmd/evaluate/internal/words"
)

const (
	// liveDelay gathers a burst from a watch, so that its rows line up.
	liveDelay = 100 * time.Millisecond
	// A run this long gets a progress line.
	progressAfter = time.Second
)

// An output passes results to a printer, and does what takes a clock: it flushes a live view, and
// keeps a progress line on a terminal.
type output struct {
	app     *app
	printer render.Printer // nil if only a summary is wanted
	stop    chan struct{}
	ticking sync.WaitGroup

	mu          sync.Mutex
	count       int
	live        bool
	liveSince   time.Time // when the oldest result that is not flushed came
	hasProgress bool
	err         error // the first of the printer's
}

func (a *app) newOutput(printer render.Printer) *output {
	o := &output{app: a, printer: printer, stop: make(chan struct{})}
	began, terminal := time.Now(), render.StyleOf(a.stderr).Width > 0
	o.ticking.Go(func() {
		ticker := time.NewTicker(liveDelay / 2)
		defer ticker.Stop()
		for {
			select {
			case <-o.stop:
				return
			case <-ticker.C:
				o.tick(terminal && time.Since(began) > progressAfter)
			}
		}
	})
	return o
}

// show counts a result and prints it if it is wanted. It reports whether output still works.
func (o *output) show(r *pipeline.Result) bool {
	o.mu.Lock()
	defer o.mu.Unlock()

	o.count++
	if o.live = r.Live; r.Live && o.liveSince.IsZero() {
		o.liveSince = time.Now()
	}
	if r.Err != nil {
		o.clearProgress()
		_ = o.app.stdout.Flush() // the writer keeps its error
		o.app.warn("%s: %v", r.Source, r.Err)
	}
	if r.Wanted && o.printer != nil {
		if o.sharesTerminal() {
			o.clearProgress()
		}
		o.err = cmp.Or(o.err, o.printer.Print(r))
	}
	return o.err == nil
}

// sharesTerminal reports whether results are appearing where the progress line is.
func (o *output) sharesTerminal() bool {
	return o.app.style.Width > 0 && o.printer != nil
}

func (o *output) tick(progress bool) {
	o.mu.Lock()
	defer o.mu.Unlock()

	if !o.liveSince.IsZero() && time.Since(o.liveSince) >= liveDelay {
		o.liveSince = time.Time{}
		o.flush()
	}
	if !progress || o.live && o.sharesTerminal() {
		return
	}
	if o.sharesTerminal() {
		_ = o.app.stdout.Flush() // so that the line is not drawn over half a row
	}
	text := "reading the input"
	if o.count > 0 {
		text = words.Count(o.count, "pod") + " judged"
	}
	fmt.Fprintf(o.app.stderr, "\r\x1b[K%s…", text)
	o.hasProgress = true
}

func (o *output) clearProgress() {
	if o.hasProgress {
		fmt.Fprint(o.app.stderr, "\r\x1b[K")
		o.hasProgress = false
	}
}

func (o *output) flush() {
	o.clearProgress()
	if o.printer != nil {
		o.err = cmp.Or(o.err, o.printer.Flush(), o.app.stdout.Flush())
	}
}

func (o *output) close() error {
	close(o.stop)
	o.ticking.Wait()
	o.flush()
	return o.err
}
