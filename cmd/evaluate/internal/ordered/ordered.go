// Package ordered runs a function over a sequence on all cores, and keeps the order.
package ordered

import (
	"context"
	"iter"
	"runtime"
	"sync"
)

// Map yields f of each input, in input order and as soon as it can. It reads only a few inputs ahead,
// and returns when ctx ends even if the input is blocked in a read.
func Map[In, Out any](ctx context.Context, inputs iter.Seq[In], f func(In) Out) iter.Seq[Out] {
	return mapOn(ctx, runtime.GOMAXPROCS(0), inputs, f)
}

// MapInTurn is Map on a number of workers. Inputs that share a key other than zero are done one after another.
func MapInTurn[In, Out any, Key comparable](ctx context.Context, workers int, inputs iter.Seq[In], keyOf func(In) Key, f func(In) Out) iter.Seq[Out] {
	var latest sync.Map // by key, a channel that is closed when its last input is done
	tasks := func(yield func(func() Out) bool) {
		for in := range inputs {
			task := func() Out { return f(in) }
			if key := keyOf(in); key != *new(Key) {
				done := make(chan struct{})
				before, waits := latest.Swap(key, done)
				task = func() Out {
					defer close(done)
					defer latest.CompareAndDelete(key, done)
					if waits {
						<-before.(chan struct{})
					}
					return f(in)
				}
			}
			if !yield(task) {
				return
			}
		}
	}
	return mapOn(ctx, workers, tasks, func(task func() Out) Out { return task() })
}

func mapOn[In, Out any](ctx context.Context, workers int, inputs iter.Seq[In], f func(In) Out) iter.Seq[Out] {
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
