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
	"testing"
	"time"

	"github.com/open-policy-agent/opa/v1/rego"
	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/engine"
)

func BenchmarkColdStartAgainstOPA(b *testing.B) {
	pod, policies := filepath.Join(root, "testdata", "benchmark-pod.json"), filepath.Join(root, "policies")
	input, err := exec.CommandContext(b.Context(), binary, "input", pod).Output()
	check(b, err)
	for name, dirs := range map[string][]string{
		"built-in": {policies},
		"custom":   {policies, filepath.Join(root, "bundles", "gpu")},
		"data":     {policies, filepath.Join(root, "bundles", "strict-errors")},
	} {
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
func writeList(b *testing.B, pods int, pod func(i int) []byte) string {
	b.Helper()
	f, err := os.Create(filepath.Join(b.TempDir(), "list.json"))
	check(b, err)
	w := bufio.NewWriter(f)
	fmt.Fprint(w, "{\n    \"apiVersion\": \"v1\",\n    \"items\": [")
	for i, separator := 0, ""; i < pods; i, separator = i+1, "," {
		fmt.Fprintf(w, "%s\n        %s", separator, pod(i))
	}
	fmt.Fprint(w, "\n    ],\n    \"kind\": \"List\"\n}\n")
	check(b, w.Flush())
	check(b, f.Close())
	return f.Name()
}

// clusterList repeats the pods that a real kubectl printed, of which half have failed.
func clusterList(b *testing.B, pods int) string {
	b.Helper()
	var sample struct{ Items []json.RawMessage }
	check(b, json.Unmarshal(readFile(b, root, "testdata/kubectl/list.json"), &sample))
	return writeList(b, pods, func(i int) []byte {
		pod := bytes.Replace(sample.Items[i%len(sample.Items)], []byte(`"name": "`), fmt.Appendf(nil, `"name": "%d-`, i), 1)
		return bytes.ReplaceAll(pod, []byte(`"uid": "`), fmt.Appendf(nil, `"uid": "%d-`, i))
	})
}

func BenchmarkListAgainstStock(b *testing.B) {
	file := clusterList(b, 10_000)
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
