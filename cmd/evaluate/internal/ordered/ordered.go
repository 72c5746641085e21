// Package ordered runs a function over a sequence on all cores, and keeps the order.
package ordered

import (
	"context"
	"iter"
	"runtime"
)

// Map yields f of each input, in input order and as soon as it can. It reads only a few inputs ahead,
// and returns when ctx ends even if the input is blocked in a read.
func Map[In, Out any](ctx context.Context, inputs iter.Seq[In], f func(In) Out) iter.Seq[Out] {
	return MapOn(ctx, runtime.GOMAXPROCS(0), inputs, f)
}

// MapOn is Map with a number of workers of one's own, for a function that waits more than it computes.
func MapOn[In, Out any](ctx context.Context, workers int, inputs iter.Seq[In], f func(In) Out) iter.Seq[Out] {
	return func(yield func(Out) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()

		type job struct {
			in  In
			out chan Out
		}
		jobs, results := make(chan job, 8*workers), make(chan chan Out, 8*workers)
		for range workers {
			go func() {
				for j := range jobs {
					j.out <- f(j.in)
				}
			}()
		}
		go func() {
			defer close(jobs)
			defer close(results)
			for in := range inputs {
				j := job{in, make(chan Out, 1)}
				select {
				case results <- j.out:
					jobs <- j
				case <-ctx.Done():
					return
				}
			}
		}()

		for {
			select {
			case next, more := <-results:
				if !more {
					return
				}
				if out := <-next; ctx.Err() != nil || !yield(out) {
					return
				}
			case <-ctx.Done():
				return
			}
		}
	}
}
