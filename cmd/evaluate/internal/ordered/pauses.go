package ordered

import (
	"context"
	"iter"
	"time"
)

// WithPauses yields the inputs, and nil where a live one has been followed by none for a while. Among live inputs that
// never pause, it yields nil at an interval.
func WithPauses[T any](ctx context.Context, inputs iter.Seq[*T], live func(*T) bool, after, every time.Duration) iter.Seq[*T] {
	return func(yield func(*T) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		next := make(chan *T, 64)
		go func() {
			defer close(next)
			for in := range inputs {
				select {
				case next <- in:
				case <-ctx.Done():
					return
				}
			}
		}()
		var due time.Time
		pause := time.NewTimer(every)
		for pause.Stop(); ; {
			select {
			case in, more := <-next:
				if !more {
					return
				}
				if live(in) {
					if due.IsZero() {
						due = time.Now().Add(every)
					}
					pause.Reset(min(after, time.Until(due)))
				}
				if !yield(in) {
					return
				}
			case <-pause.C:
				if due = (time.Time{}); !yield(nil) {
					return
				}
			}
		}
	}
}
