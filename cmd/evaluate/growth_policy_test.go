//go:build linux

package main_test

import (
	"bytes"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// repeatJSON joins numbered copies of a format with commas, until enough says to stop.
func repeatJSON(format string, enough func(items, size int) bool) string {
	var text strings.Builder
	for i := 0; !enough(i, text.Len()); i++ {
		text.WriteString("," + strings.ReplaceAll(format, "#", fmt.Sprint(i)))
	}
	return text.String()[1:]
}

func reportMemory(b *testing.B, ours, theirs float64) {
	b.Helper()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ours, "MB")
	atMost(b, ours/theirs, "x-memory-of-OPA", 1.1)
}

// BenchmarkDataAgainstOPA judges a pod under a rule that looks it up in 47 MiB of data.json.
func BenchmarkDataAgainstOPA(b *testing.B) {
	const rule = "package custom.lookup\nignore contains {\"container\": \"main\"} if data.big.table[input.pod.metadata.name]"
	pod := filepath.Join(root, "testdata", "benchmark-pod.json")
	input, err := exec.CommandContext(b.Context(), binary, "input", pod).Output()
	check(b, err)
	for name, shape := range map[string]struct{ around, item string }{
		"records": {"{%s}", `"node-#":{"team":"team-#","gpus":8,"tags":["a","b"]}`},
		"strings": {"{%s}", `"key-#":"value-#"`},
		"objects": {"[%s]", `{"a":#}`},
		"numbers": {"[%s]", `#`},
	} {
		b.Run(name, func(b *testing.B) {
			dir, bundle := b.TempDir(), filepath.Join(b.TempDir(), "bundle.tar.gz")
			table := repeatJSON(shape.item, func(_, size int) bool { return size >= 47<<20 })
			writeFile(b, dir, "data.json", fmt.Sprintf(`{"big":{"table":`+shape.around+`}}`, table))
			writeFile(b, dir, "rule.rego", rule)
			measure(b, nil, "tar", "czf", bundle, "-C", dir, "data.json", "rule.rego", "-C", filepath.Join(root, "policies"), "podfate")
			for b.Loop() {
				_, ours := measure(b, nil, binary, "--policy", bundle, pod)
				_, theirs := measure(b, bytes.NewReader(input), "opa", "eval", "--fail", "-I", "-b", bundle, "data.podfate.verdict")
				reportMemory(b, ours, theirs)
			}
		})
	}
}

// BenchmarkEventsAgainstOPA sends the service as many Events as a request may have. The same bytes are
// stock OPA's input.
func BenchmarkEventsAgainstOPA(b *testing.B) {
	events := repeatJSON(`{"reason":"Pulled"}`, func(items, _ int) bool { return items == 50_000 })
	request := fmt.Appendf(nil, `{"now":"2026-12-01T10:00:00Z","pod":%s,"events":[%s]}`, podExiting(""), events)
	for b.Loop() {
		s := serve(b, nil, "--timeout", "20s")
		s.expect(b, postVerdict, request, 200, "NonZeroExit")
		_, theirs := measure(b, bytes.NewReader(request), "opa", "eval", "--fail", "-I", "-b", filepath.Join(root, "policies"), "data.podfate.verdict")
		reportMemory(b, memoryOf(s.Process.Pid, "VmHWM"), theirs)
	}
}
