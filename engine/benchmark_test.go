package engine_test

import (
	"encoding/json"
	"os"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/open-policy-agent/opa/v1/rego"
	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/engine"
)

// The benchmarks report ratios. The two sides of each take turns, so that a busy machine slows both.

func benchmarkPod(t testing.TB) []engine.Request {
	t.Helper()
	text, err := os.ReadFile("../testdata/benchmark-pod.json")
	check(t, err)
	pod := &corev1.Pod{}
	check(t, json.Unmarshal(text, pod))
	return []engine.Request{{Pod: pod, Now: caseTime}}
}

// mixedRequests samples the cases that have only a pod, which is all that stock OPA can be handed.
func mixedRequests(t testing.TB) (requests []engine.Request) {
	t.Helper()
	for i, c := range loadCases(t) {
		if i%10 == 0 && c.ErrorFiles == nil {
			requests = append(requests, c.Request)
		}
	}
	return requests
}

// stockEmbedding evaluates our bundle as OPA's documentation says to.
func stockEmbedding(b *testing.B) func(engine.Request) {
	b.Helper()
	query, err := rego.New(rego.Query("data.podfate.verdict"), rego.LoadBundle("../policies")).PrepareForEval(b.Context())
	check(b, err)
	return func(req engine.Request) {
		results, err := query.Eval(b.Context(), rego.EvalInput(req))
		check(b, err)
		var verdict engine.Verdict
		check(b, json.Unmarshal(toJSON(b, results[0].Expressions[0].Value), &verdict))
	}
}

// A cost adds up what calls take. On one core, the time includes that of the garbage collector.
type cost struct {
	calls, allocations float64
	time               time.Duration
}

func (c *cost) add(requests []engine.Request, times int, f func(engine.Request)) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	began := time.Now()
	for i := range times * len(requests) {
		f(requests[i%len(requests)])
	}
	c.time += time.Since(began)
	runtime.ReadMemStats(&after)
	c.calls += float64(times * len(requests))
	c.allocations += float64(after.Mallocs - before.Mallocs)
}

func (c *cost) microseconds() float64 { return float64(c.time.Microseconds()) / c.calls }

func BenchmarkVerdictAgainstStock(b *testing.B) {
	e, stock := builtin(b), stockEmbedding(b)
	for name, requests := range map[string][]engine.Request{"pod": benchmarkPod(b), "cases": mixedRequests(b)} {
		b.Run(name, func(b *testing.B) {
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
			var ours, theirs cost
			times := max(1, 50/len(requests))
			for b.Loop() {
				theirs.add(requests, times, stock)
				ours.add(requests, 10*times, func(req engine.Request) { evaluate(b, e, req) })
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(ours.microseconds(), "µs/verdict")
			b.ReportMetric(ours.allocations/ours.calls, "allocs/verdict")
			b.ReportMetric(theirs.microseconds()/ours.microseconds(), "x-cpu")
			b.ReportMetric(theirs.allocations/theirs.calls/(ours.allocations/ours.calls), "x-allocs")
		})
	}
}

func BenchmarkTwoCoresAgainstOne(b *testing.B) {
	e, req := builtin(b), benchmarkPod(b)[0]
	const verdicts = 2000
	on := func(cores int) time.Duration {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		var workers sync.WaitGroup
		began := time.Now()
		for range cores {
			workers.Go(func() {
				for range verdicts / cores {
					if _, err := e.Evaluate(b.Context(), req); err != nil {
						b.Error(err)
					}
				}
			})
		}
		workers.Wait()
		return time.Since(began)
	}
	var one, two time.Duration
	for b.Loop() {
		one += on(1)
		two += on(2)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(one)/float64(two), "x-speed")
}

// BenchmarkEvaluate is for profiling.
func BenchmarkEvaluate(b *testing.B) {
	e := builtin(b)
	for name, requests := range map[string][]engine.Request{"pod": benchmarkPod(b), "cases": mixedRequests(b)} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if _, err := e.Evaluate(b.Context(), requests[i%len(requests)]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkJudge shows what a member adds to a verdict.
func BenchmarkJudge(b *testing.B) {
	e, requests := builtin(b), mixedRequests(b)
	for name, extras := range map[string]engine.Extras{"verdict": {}, "member": {Member: true}} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				_, err := e.Judge(b.Context(), requests[i%len(requests)], extras)
				check(b, err)
			}
		})
	}
}
