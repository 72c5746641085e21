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
	"time"

	"github.com/open-policy-agent/opa/v1/rego"
	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/history"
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

// stockAnswer evaluates our bundle as OPA's documentation says to, and returns the answer in JSON.
func stockAnswer(b *testing.B, entry string) func(engine.Request) []byte {
	b.Helper()
	query, err := rego.New(rego.Query("data.podfate."+entry), rego.LoadBundle(filepath.Join(root, "policies"))).PrepareForEval(b.Context())
	check(b, err)
	return func(req engine.Request) []byte {
		req.Now = time.Now()
		results, err := query.Eval(b.Context(), rego.EvalInput(req))
		check(b, err)
		text, err := json.Marshal(results[0].Expressions[0].Value)
		check(b, err)
		return text
	}
}

// BenchmarkListAgainstStock has two ratios: to stock embedding that judges each pod alone, and to one that compares them as we do.
func BenchmarkListAgainstStock(b *testing.B) {
	file, verdict, compared := clusterList(b, 10_000), stockAnswer(b, "verdict"), stockAnswer(b, "compared_pod")
	pods := func() []corev1.Pod {
		var list corev1.PodList
		check(b, json.Unmarshal(readFile(b, file), &list))
		return list.Items
	}
	var ours, alone, comparing time.Duration
	for b.Loop() {
		cpu, _ := measure(b, nil, binary, "-o", "jsonl", file)
		ours += cpu

		began := ownCPU(b)
		for _, pod := range pods() {
			verdict(engine.Request{Pod: &pod})
		}
		alone += ownCPU(b) - began

		began = ownCPU(b)
		index, troubled := history.NewIndex(), map[history.ID]*corev1.Pod{}
		for _, pod := range pods() {
			var answer struct{ Attempt history.Attempt }
			check(b, json.Unmarshal(compared(engine.Request{Pod: &pod}), &answer))
			_, err := index.Put(&answer.Attempt)
			if check(b, err); answer.Attempt.Cause != "" {
				troubled[answer.Attempt.ID()] = &pod
			}
		}
		for id, pod := range troubled {
			others, err := index.Of(id)
			check(b, err)
			verdict(engine.Request{Pod: pod, History: others})
		}
		comparing += ownCPU(b) - began
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ours.Seconds()/float64(b.N), "s-cpu")
	b.ReportMetric(float64(alone)/float64(ours), "x-cpu-alone")
	b.ReportMetric(float64(comparing)/float64(ours), "x-cpu-comparing")
}
