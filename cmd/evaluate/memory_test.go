//go:build linux

package main_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// failedPods writes a List of pods that each have a UID, a Job and a signature of their own.
func failedPods(b *testing.B, pods int) string {
	b.Helper()
	const pod = `{"apiVersion":"v1","kind":"Pod","metadata":{"name":"task-%[1]d-x7k2p","namespace":"team-%[2]d","uid":"uid-%[1]d",` +
		`"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"task-%[1]d","uid":"job-%[1]d","controller":true}]},` +
		`"spec":{"nodeName":"node-%[3]d","restartPolicy":"Never","containers":[{"name":"main","image":"task-%[1]d:1","resources":{"limits":{"memory":"1Gi"}}}]},` +
		`"status":{"phase":"Failed","startTime":"2026-03-02T10:00:00Z","containerStatuses":[{"name":"main","state":{"terminated":` +
		`{"exitCode":137,"reason":"OOMKilled","startedAt":"2026-03-02T10:00:10Z","finishedAt":"2026-03-02T10:30:00Z"}}}]}}`
	return writeList(b, pods, func(i int) []byte { return fmt.Appendf(nil, pod, i, i%50, i%2000) })
}

// BenchmarkMillion reads a List from a file, and then sums it up from a pipe. Each pod takes some 600 bytes until all are compared.
func BenchmarkMillion(b *testing.B) {
	list := failedPods(b, 1_000_000)
	for b.Loop() {
		lines, listed := capped(b, nil, 0, "-o", "jsonl", list)
		f, err := os.Open(list)
		check(b, err)
		summary, summed := capped(b, bufio.NewReader(f), 0, "--summary")
		check(b, f.Close())

		b.ReportMetric(0, "ns/op")
		atMost(b, listed, "MB-list", 900)
		atMost(b, summed, "MB-summary", 900)
		atMost(b, float64(summary)/float64(lines), "x-cpu-of-jsonl", 1.5)
	}
}

func BenchmarkPageOf100000(b *testing.B) {
	list := failedPods(b, 100_000)
	for b.Loop() {
		page, err := exec.CommandContext(b.Context(), binary, "-o", "html", list).Output()
		check(b, err)
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(float64(len(page))/1e6, "MB-page")
	}
}

// BenchmarkGroupsMemory puts the pods of the gang in jobs of 16.
func BenchmarkGroupsMemory(b *testing.B) {
	var gang struct{ Items []json.RawMessage }
	check(b, json.Unmarshal(readFile(b, root, "testdata/faults/gang-oom.json"), &gang))
	var pods bytes.Buffer
	for i := range 100_000 {
		pod := bytes.ReplaceAll(gang.Items[i%16], []byte("llama-sft"), fmt.Appendf(nil, "job-%d", i/16))
		check(b, json.Compact(&pods, pod))
	}
	name := filepath.Join(b.TempDir(), "pods.json")
	check(b, os.WriteFile(name, pods.Bytes(), 0o644))
	for b.Loop() {
		_, megabytes := measure(b, nil, binary, "--groups", "-o", "jsonl", name)
		atMost(b, megabytes, "MB", 300)
	}
	b.ReportMetric(0, "ns/op")
}
