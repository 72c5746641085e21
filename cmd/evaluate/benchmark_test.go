//go:build linux

package main_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/open-policy-agent/opa/v1/rego"
	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/engine"
)

// memoryOf returns a figure of a running process in MB: VmRSS for now, or VmHWM for its peak.
func memoryOf(pid int, figure string) (megabytes float64) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid)) // it may have ended
	_, rest, _ := strings.Cut(string(status), figure+":")
	_, _ = fmt.Sscan(rest, &megabytes)
	return megabytes * 1024 / 1e6
}

// measure runs a command, and returns its CPU time and its peak memory. The kernel's own figure
// for the peak would include this process's.
func measure(b *testing.B, stdin io.Reader, name string, args ...string) (cpu time.Duration, megabytes float64) {
	b.Helper()
	return measureExit(b, stdin, 0, name, args...)
}

func measureExit(b *testing.B, stdin io.Reader, status int, name string, args ...string) (cpu time.Duration, megabytes float64) {
	b.Helper()
	cmd := exec.CommandContext(b.Context(), name, args...)
	cmd.Stdin, cmd.Stderr = stdin, os.Stderr
	check(b, cmd.Start())
	ended := make(chan error)
	go func() { ended <- cmd.Wait() }()
	for {
		select {
		case err := <-ended:
			if cmd.ProcessState.ExitCode() != status {
				b.Fatalf("%s: %v, want exit status %d", name, err, status)
			}
			return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime(), megabytes
		case <-time.After(20 * time.Millisecond):
			megabytes = max(megabytes, memoryOf(cmd.Process.Pid, "VmHWM"))
		}
	}
}

func BenchmarkColdStartAgainstOPA(b *testing.B) {
	pod, policies := filepath.Join(root, "testdata", "benchmark-pod.json"), filepath.Join(root, "policies")
	input, err := exec.CommandContext(b.Context(), binary, "input", pod).Output()
	check(b, err)
	for name, dirs := range map[string][]string{"built-in": {policies}, "custom": {policies, filepath.Join(root, "bundles", "gpu")}} {
		b.Run(name, func(b *testing.B) {
			bundle := filepath.Join(b.TempDir(), "bundle.tar.gz")
			measure(b, nil, binary, append([]string{"bundle", "build", "--to", bundle}, dirs...)...)
			var ours, theirs time.Duration
			for b.Loop() {
				cpu, _ := measure(b, nil, binary, "--policy", bundle, "-o", "json", pod)
				ours += cpu
				cpu, _ = measure(b, bytes.NewReader(input), "opa", "eval", "-I", "-b", bundle, "data.podfate.verdict")
				theirs += cpu
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(ours.Milliseconds())/float64(b.N), "ms-cpu")
			b.ReportMetric(float64(theirs)/float64(ours), "x-cpu")
		})
	}
}

// writeList writes a List as kubectl does, with its items before its kind.
func writeList(b *testing.B, pods int) string {
	b.Helper()
	var sample struct{ Items []json.RawMessage }
	check(b, json.Unmarshal(readFile(b, root, "testdata/kubectl/list.json"), &sample))
	f, err := os.Create(filepath.Join(b.TempDir(), "list.json"))
	check(b, err)
	w := bufio.NewWriter(f)
	fmt.Fprint(w, "{\n    \"apiVersion\": \"v1\",\n    \"items\": [")
	for i, separator := 0, ""; i < pods; i, separator = i+1, "," {
		pod := bytes.Replace(sample.Items[i%len(sample.Items)], []byte(`"name": "`), fmt.Appendf(nil, `"name": "%d-`, i), 1)
		fmt.Fprintf(w, "%s\n        %s", separator, pod)
	}
	fmt.Fprint(w, "\n    ],\n    \"kind\": \"List\"\n}\n")
	check(b, w.Flush())
	check(b, f.Close())
	return f.Name()
}

func ownCPU(b *testing.B) time.Duration {
	b.Helper()
	var usage syscall.Rusage
	check(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func BenchmarkListAgainstStock(b *testing.B) {
	file := writeList(b, 10_000)
	query, err := rego.New(rego.Query("data.podfate.verdict"), rego.LoadBundle(filepath.Join(root, "policies"))).PrepareForEval(b.Context())
	check(b, err)
	var ours, theirs time.Duration
	for b.Loop() {
		cpu, _ := measure(b, nil, binary, "-o", "jsonl", file)
		ours += cpu

		began := ownCPU(b)
		var list corev1.PodList
		check(b, json.Unmarshal(readFile(b, file), &list))
		for i := range list.Items {
			results, err := query.Eval(b.Context(), rego.EvalInput(engine.Request{Pod: &list.Items[i], Now: time.Now()}))
			check(b, err)
			check(b, json.NewEncoder(io.Discard).Encode(results[0].Expressions[0].Value))
		}
		theirs += ownCPU(b) - began
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ours.Seconds()/float64(b.N), "s-cpu")
	b.ReportMetric(float64(theirs)/float64(ours), "x-cpu")
}

func BenchmarkListOf100000(b *testing.B) {
	small, large := writeList(b, 10_000), writeList(b, 100_000)
	for b.Loop() {
		tenth, _ := measure(b, nil, binary, small)
		whole, fromFile := measure(b, nil, binary, large)
		f, err := os.Open(large)
		check(b, err)
		_, fromPipe := measure(b, bufio.NewReader(f), binary)
		size, err := f.Seek(0, io.SeekCurrent)
		check(b, err)
		check(b, f.Close())

		b.ReportMetric(0, "ns/op")
		b.ReportMetric(float64(size)/1e6, "MB-input")
		b.ReportMetric(fromFile, "MB-from-file")
		b.ReportMetric(fromPipe, "MB-from-pipe")
		b.ReportMetric(float64(whole)/float64(tenth), "x-cpu-of-10000")
	}
}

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
		b.ReportMetric(megabytes, "MB")
	}
	b.ReportMetric(0, "ns/op")
}
