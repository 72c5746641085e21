//go:build linux

package main_test

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"
)

// capped runs the command with a ceiling on its memory, so that a regression cannot take the machine down.
func capped(b *testing.B, stdin io.Reader, status int, args ...string) (cpu time.Duration, megabytes float64) {
	b.Helper()
	const script = `ulimit -d 2000000; exec "$@" >/dev/null 2>&1`
	return measureExit(b, stdin, status, "sh", append([]string{"-c", script, "sh", binary}, args...)...)
}

func repeated(n int, format func(i int) string) string {
	parts := make([]string, n)
	for i := range parts {
		parts[i] = format(i)
	}
	return strings.Join(parts, ",")
}

// manyEvents cycles through those that the rules compare with each other.
func manyEvents(waiting string) func(int) string {
	kinds := []string{
		`"reason":"FailedMount","message":"secret \"s%d\" not found"`, `"reason":"Failed","message":"pull %d: manifest unknown"`,
		`"reason":"Pulled","message":"%d"`, `"reason":"Killing","message":"Container app failed liveness probe %d"`,
		`"reason":"TaintManagerEviction","message":"Marking for deletion %d"`, `"reason":"NodeNotReady","message":"%d"`,
		`"reason":"FailedAttachVolume","message":"%d"`, `"reason":"Preempted","message":"%d"`,
	}
	return func(n int) string {
		return `{"pod":{"status":{"containerStatuses":[{"name":"app","state":` + waiting + `}]}},"events":[` + repeated(n, func(i int) string {
			at := time.Unix(int64(1.7e9+i), 0).UTC().Format(time.RFC3339)
			return fmt.Sprintf(`{"involvedObject":{"fieldPath":"spec.containers{app}"},"lastTimestamp":%q,`+kinds[i%len(kinds)]+`}`, at, i)
		}) + `]}`
	}
}

func manyContainers(label string) func(int) string {
	states := []string{
		`{"terminated":{"exitCode":0}}`, `{"terminated":{"exitCode":1}}`, `{"terminated":{"exitCode":137,"reason":"OOMKilled"}}`,
		`{"running":{}}`, `{"waiting":{"reason":"ErrImagePull"}}`, `{"waiting":{"reason":"CrashLoopBackOff"}}`,
	}
	name := func(i int) string {
		return fmt.Sprintf("%s%d", []string{"step-", "artifact-plugin-", "c", "c", "c"}[i%5], i)
	}
	return func(n int) string {
		return fmt.Sprintf(`{"metadata":{"labels":{%q:"x"}},"spec":{"restartPolicy":"Never","containers":[{"name":"main"},%s]},`+
			`"status":{"phase":"Running","containerStatuses":[%s]}}`, label,
			repeated(n, func(i int) string { return fmt.Sprintf(`{"name":%q}`, name(i)) }),
			repeated(n, func(i int) string { return fmt.Sprintf(`{"name":%q,"state":%s}`, name(i), states[i%len(states)]) }))
	}
}

// BenchmarkGrowth gives the cost of ten times as many Events or containers, start-up included.
func BenchmarkGrowth(b *testing.B) {
	for name, input := range map[string]func(int) string{
		"events/creating": manyEvents(`{"waiting":{"reason":"ContainerCreating"}}`),
		"events/pulling":  manyEvents(`{"waiting":{"reason":"ImagePullBackOff"}}`),
		"events/killed":   manyEvents(`{"terminated":{"exitCode":137}}`),
		"containers/job":  manyContainers("batch.kubernetes.io/job-name"), "containers/flyte": manyContainers("flyte.org/run"),
		"containers/argo": manyContainers("workflows.argoproj.io/workflow"), "containers/tekton": manyContainers("tekton.dev/taskRun"),
	} {
		b.Run(name, func(b *testing.B) {
			n := 10_000
			if strings.HasPrefix(name, "containers") {
				n = 990 // within their limit
			}
			var few, many time.Duration
			for b.Loop() {
				few, _ = capped(b, strings.NewReader(input(n/10)), 0, "--timeout", "1m")
				many, _ = capped(b, strings.NewReader(input(n)), 0, "--timeout", "1m")
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(many.Seconds(), "s-cpu")
			atMost(b, float64(many)/float64(few), "x-cpu-of-a-tenth", 6)
		})
	}
}

func BenchmarkGrowthOfYAML(b *testing.B) {
	start, rest, _ := bytes.Cut(readFile(b, root, "testdata/kubectl/list.yaml"), []byte("items:\n"))
	items, end, _ := bytes.Cut(rest, []byte("\nkind: List"))
	list := fmt.Sprintf("%sitems:\n%skind: List%s", start, bytes.Repeat(append(items, '\n'), 40<<20/len(items)), end)
	aliases := "kind: Pod\nx: &x " + strings.Repeat("x", 100_000) + "\ny: [" + strings.Repeat("*x, ", 10_000) + "]"
	for b.Loop() {
		_, forList := capped(b, strings.NewReader(list), 0)
		cpu, forAliases := capped(b, strings.NewReader(aliases), 1)
		b.ReportMetric(0, "ns/op")
		atMost(b, forList, "MB-for-40MiB", 200)
		atMost(b, forAliases, "MB-for-aliases", 200)
		atMost(b, cpu.Seconds(), "s-to-refuse", 2)
	}
}

// BenchmarkGrowthOfAWatch compares the memory after 20,000 pods have come and gone with that after 200,000.
func BenchmarkGrowthOfAWatch(b *testing.B) {
	watch := func(pods int) (megabytes float64) {
		r, w := io.Pipe()
		go func() {
			defer w.Close()
			for i := range pods {
				pod := fmt.Sprintf(`{"kind":"Pod","metadata":{"name":"p%d","uid":"%[1]d"},"status":{"phase":"Failed"}}`, i)
				fmt.Fprintf(w, `{"type":"ADDED","object":%s}{"type":"ADDED","object":{"kind":"Event","involvedObject":{"name":"p%d"}}}`+
					`{"type":"DELETED","object":%[1]s}`, pod, i)
			}
		}()
		_, megabytes = capped(b, r, 0)
		return megabytes
	}
	for b.Loop() {
		short, long := watch(20_000), watch(200_000)
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(long, "MB")
		atMost(b, long/short, "x-memory-of-a-tenth", 1.5)
	}
}
