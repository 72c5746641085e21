//go:build linux

package main_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
)

// comparedPod is an attempt at a Job of one of 200 series. One in twenty fails, and so does all that runs on node-0.
func comparedPod(pods int) func(int) []byte {
	return func(i int) []byte {
		node, minute, phase, code := i*7%max(10, pods/100), i*1440/pods, "Succeeded", 0
		if i%21 == 3 || node == 0 && minute < 720 {
			phase, code = "Failed", 1
		}
		return fmt.Appendf(nil, `{"kind": "Pod", "metadata": {"name": "pod-%d", "namespace": "team-%d", "uid": "%[1]d", `+
			`"creationTimestamp": "2026-03-02T%02[3]d:%02d:00Z", "labels": {"batch.kubernetes.io/job-name": "job-%d"}}, `+
			`"spec": {"nodeName": "node-%d", "restartPolicy": "Never", "containers": [{"name": "main", "image": "app-%d:1"}]}, `+
			`"status": {"phase": %q, "containerStatuses": [{"name": "main", "state": {"terminated": {"exitCode": %d, "finishedAt": "2026-03-02T%02[3]d:%02d:30Z"}}}]}}`,
			i, i/2%7, minute/60, minute%60, i/2, node, i/2%29, phase, code)
	}
}

// There are enough that most results wait on disk.
func TestOrderChangesNoVerdict(t *testing.T) {
	t.Parallel()
	const pods = 1500
	var items []string
	for i := range pods {
		items = append(items, string(comparedPod(pods)(i)))
	}
	verdicts := func(text string, flags ...string) []string {
		file := filepath.Join(t.TempDir(), "pods.json")
		check(t, os.WriteFile(file, []byte(text), 0o600))
		out, err := exec.CommandContext(t.Context(), binary, slices.Concat(flags, []string{"-o", "jsonl", "--now", "2026-03-03T00:00:00Z", file})...).Output()
		check(t, err)
		return slices.Sorted(strings.Lines(string(bytes.TrimSpace(out)) + "\n"))
	}
	list := func() string { return "[" + strings.Join(items, ",\n") + "]" }
	forwards, groups := verdicts(list()), verdicts(list(), "--groups")
	slices.Reverse(items)
	if !slices.Equal(forwards, verdicts(list())) || !slices.Equal(forwards, verdicts(strings.Join(items, "\n"))) || !slices.Equal(groups, verdicts(list(), "--groups")) {
		t.Error("the verdicts differ")
	}
	if all := strings.Join(forwards, ""); len(forwards) != pods || !strings.Contains(all, `"bad_node"`) || !strings.Contains(all, `"recovered"`) {
		t.Errorf("%d verdicts show no bad node, or nothing that recovered", len(forwards))
	}
}

func TestARecordOutlastsTheWaitOnDisk(t *testing.T) {
	t.Parallel()
	var request struct{ Pod corev1.Pod }
	check(t, json.Unmarshal(readFile(t, root, "testdata/faults/expired-evidence.json"), &request))
	const pods = 300
	var text []byte
	for i := range pods {
		pod, err := json.Marshal(request.Pod)
		check(t, err)
		pod = bytes.ReplaceAll(pod, []byte(request.Pod.Name), fmt.Append(nil, "pod-", i))
		text = append(text, bytes.ReplaceAll(pod, []byte(request.Pod.UID), fmt.Append(nil, "uid-", i))...)
	}
	file := filepath.Join(t.TempDir(), "pods.json")
	check(t, os.WriteFile(file, text, 0o600))
	out, err := exec.CommandContext(t.Context(), binary, "-o", "jsonl", file).Output()
	if check(t, err); bytes.Count(out, []byte(`"recorded":"`)) != pods {
		t.Errorf("%d of %d verdicts are the recorded one", bytes.Count(out, []byte(`"recorded":"`)), pods)
	}
}

func BenchmarkListCompared(b *testing.B) {
	const pods = 150_000
	few, many := writeList(b, pods/10, comparedPod(pods/10)), writeList(b, pods, comparedPod(pods))
	for b.Loop() {
		base, _ := measure(b, nil, binary, "-o", "jsonl", few)
		cpu, megabytes := measure(b, nil, binary, "-o", "jsonl", many)
		b.ReportMetric(cpu.Seconds(), "s-cpu")
		atMost(b, float64(cpu)/float64(base), "x-cpu-of-a-tenth", 12)
		atMost(b, megabytes, "MB", 250)
	}
	b.ReportMetric(0, "ns/op")
}
