//go:build linux

package main_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// BenchmarkService sends 100,000 requests over 64 connections, while the policy changes every second.
func BenchmarkService(b *testing.B) {
	const requests, connections = 100_000, 64
	dir, pod := b.TempDir(), readFile(b, root, "testdata/pods/argo-phantom-exit.json")
	change := func(n int) string {
		return writeFile(b, dir, "rule.rego", fmt.Sprintf("package custom.load\nignore contains {\"container\": \"c%d\"}", n))
	}
	s := serve(b, nil, "--reload-interval", "100ms", "--policy", change(0))
	for b.Loop() {
		var sent atomic.Int64
		var clients sync.WaitGroup
		latencies, began := make([]time.Duration, requests), time.Now()
		for range connections {
			clients.Go(func() {
				for i := sent.Add(1) - 1; i < requests && !b.Failed(); i = sent.Add(1) - 1 {
					asked := time.Now()
					s.expect(b, postVerdict, pod, 200, `"outcome":"Succeeded"`)
					latencies[i] = time.Since(asked)
				}
			})
		}
		var memory []float64
		for n := 1; sent.Load() < requests && !b.Failed(); n++ {
			time.Sleep(time.Second)
			change(n)
			memory = append(memory, memoryOf(s.Process.Pid, "VmRSS"))
		}
		clients.Wait()

		slices.Sort(latencies)
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(requests/time.Since(began).Seconds(), "requests/s")
		b.ReportMetric(float64(latencies[requests*99/100].Microseconds())/1000, "ms-p99")
		b.ReportMetric(float64(strings.Count(s.log(b), "policy reloaded")), "reloads")
		b.ReportMetric(slices.Max(memory[:(len(memory)+1)/2]), "MB-first-half")
		b.ReportMetric(slices.Max(memory[len(memory)/2:]), "MB-second-half")
	}
}
