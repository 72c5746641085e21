package engine_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/expect"
)

// A tail is one of those in testdata/cases/logs.
type tail struct {
	ID, Text string
	ExitCode int32
	Expect   json.RawMessage
	// Line is part of the line to quote, or empty if none deserves it.
	Line string
	// Excerpt holds parts of other lines that belong with it.
	Excerpt []string
	// Misses holds what podfate answers where that is not the label.
	Misses struct {
		Verdict json.RawMessage
		Line    *string
	}
}

func loadTails(t testing.TB) (tails []tail) {
	t.Helper()
	names, err := filepath.Glob("../testdata/cases/logs/*.yaml")
	if len(names) == 0 {
		t.Fatalf("found no tails: %v", err)
	}
	for _, name := range names {
		text, err := os.ReadFile(name)
		check(t, err)
		var more []tail
		check(t, yaml.Unmarshal(text, &more))
		tails = append(tails, more...)
	}
	return tails
}

func exitedWith(code int32, log string) engine.Request {
	pod := &corev1.Pod{Status: corev1.PodStatus{Phase: corev1.PodFailed, ContainerStatuses: []corev1.ContainerStatus{
		{Name: "main", State: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{ExitCode: code}}},
	}}}
	if code == 0 {
		pod.Status.Phase = corev1.PodSucceeded
	}
	return engine.Request{Pod: pod, Logs: []engine.Log{{Container: "main", Text: log}}, Now: caseTime}
}

func TestTails(t *testing.T) {
	tails := loadTails(t)
	var verdicts, lines int
	for _, c := range tails {
		v := evaluate(t, builtin(t), exitedWith(c.ExitCode, c.Text))
		switch miss, known := expect.Compare(v, []byte(c.Expect)), c.Misses.Verdict; {
		case miss == nil && known == nil:
			verdicts++
		case miss == nil:
			t.Errorf("%s: the verdict is as labelled now, so remove its miss", c.ID)
		case known == nil || expect.Compare(v, []byte(known)) != nil:
			t.Errorf("%s: %v, which is no known miss", c.ID, miss)
		case v.Cause != "" && !v.Recoverable:
			t.Errorf("%s: a false permanent failure, %s", c.ID, v.Cause)
		}
		if len(v.LogExcerpt) > 10 || v.LogLine != "" && !slices.Contains(v.LogExcerpt, v.LogLine) ||
			slices.ContainsFunc(c.Excerpt, func(part string) bool { return !strings.Contains(strings.Join(v.LogExcerpt, "\n"), part) }) {
			t.Errorf("%s: the excerpt %q must have %q and %q, in at most 10 lines", c.ID, v.LogExcerpt, v.LogLine, c.Excerpt)
		}
		switch quoted, known := strings.Contains(v.LogLine, c.Line) && (c.Line != "" || v.LogLine == ""), c.Misses.Line; {
		case quoted && known == nil:
			lines++
		case quoted:
			t.Errorf("%s: the line is as labelled now, so remove its miss", c.ID)
		case known == nil || v.LogLine != *known:
			t.Errorf("%s: quotes %q for %q, which is no known miss", c.ID, v.LogLine, c.Line)
		}
	}
	t.Logf("of %d tails, %d verdicts and %d lines are as labelled", len(tails), verdicts, lines)
}

// Lines of all the tails are shuffled together, with junk among them.
func TestAnyLogKeepsTheOutcomeAndIsQuotedAsText(t *testing.T) {
	var lines []string
	for _, c := range loadTails(t) {
		lines = append(lines, strings.Split(c.Text, "\n")...)
	}
	lines = append(lines, "Error: \xff\x00\x1b]0;title\a\u009b2J", "Error: "+strings.Repeat("é", 70000))
	random, reference := rand.New(rand.NewPCG(14, 14)), newEngine(t, engine.WithReferenceEvaluator())
	for i := range 600 {
		var log strings.Builder
		for range random.IntN(12) {
			log.WriteString(lines[random.IntN(len(lines))] + "\n")
		}
		if i < 2 {
			log.WriteString(lines[len(lines)-1-i])
		}
		req := exitedWith([]int32{1, 2, 0, 134, 137}[i%5], log.String())
		v := evaluate(t, builtin(t), req)
		if string(v.Outcome) != string(req.Pod.Status.Phase) || !utf8.ValidString(v.LogLine) ||
			utf8.RuneCountInString(v.LogLine) > 300 || strings.ContainsAny(v.LogLine, "\x00\x1b\r\n\u009b") {
			t.Errorf("%s with the line %q, from %.500q", v.Outcome, v.LogLine, log.String())
		}
		if i%7 == 0 && string(toJSON(t, v)) != string(toJSON(t, evaluate(t, reference, req))) {
			t.Errorf("the evaluators differ on %.500q", log.String())
		}
	}
}

func TestCredentialsAreMasked(t *testing.T) {
	const secret = "s3cr3tEXAMPLE0123456789abcdefEXAMPLE"
	for format, want := range map[string]string{
		"postgres://app:%s@db:5432/app":                     "postgres://app:***@db:5432/app",
		"amqp://app:a/b@%s@mq":                              "amqp://app:***@mq",
		"https://%s@git.example.com/a.git":                  "https://***@git.example.com/a.git",
		"app:%s@tcp(db:3306)/app":                           "app:***@tcp(db:3306)/app",
		`invalid port ":%s" after host`:                     `invalid port ":***" after host`,
		"Authorization: Bearer %s.":                         "Authorization: Bearer ***",
		"{'Authorization': 'Basic %s=='}":                   "{'Authorization': 'Basic ***'}",
		"https://b.example/k?X-Amz-Signature=%s&partNo=1":   "https://b.example/k?X-Amz-Signature=***&partNo=1",
		"https://a.example/c?sv=2024&sig=%s%%3D":            "https://a.example/c?sv=2024&sig=***",
		"host=db password=%s user=app":                      "host=db password=*** user=app",
		`{"api_key": "%s x"}`:                               `{"api_key": "***"}`,
		"AccountName=a;AccountKey=%s==;":                    "AccountName=a;AccountKey=***;",
		"['--token %s']":                                    "['--token ***']",
		"['mysql', '--password', '%s']":                     "['mysql', '--password', '***']",
		"AWS_SECRET_ACCESS_KEY: %s":                         "AWS_SECRET_ACCESS_KEY: ***",
		"key AKIAIOSFODNN7EXAMPLE%.0s":                      "key AKIA***",
		"ghp_%s and hf_%[1]s":                               "ghp_*** and hf_***",
		"eyJhbGciOiJub25lIn0.%s.c2ln":                       "eyJ***",
		"http://proxy:8080/m/@v/v1.info%.0s":                "http://proxy:8080/m/@v/v1.info",
		"password authentication failed: token expired%.0s": "password authentication failed: token expired",
	} {
		v := evaluate(t, builtin(t), exitedWith(1, "Error: "+fmt.Sprintf(format, secret)))
		if text := toJSON(t, v); v.LogLine != "Error: "+want || strings.Contains(string(text), "EXAMPLE") {
			t.Errorf("want %q in %s", want, text)
		}
	}
}

func TestOnlyTheCleanedTailIsRead(t *testing.T) {
	long := strings.Repeat("x", 64<<10)
	for text, want := range map[string][]string{
		"":                                     {},
		"\ufeffa\r\n\r\n\tb\r\n":               {"a", "", "\tb"},
		"10%\r20%\r\x1b[31mred\x1b[0m\x00\xff": {"red\ufffd"},
		"dropped\n" + long:                     {long},
		long + "cut\nwhole\n":                  {"whole"},
		"first\n" + strings.Repeat("y\n", 200): strings.Fields(strings.Repeat("y ", 200)),
	} {
		text, err := exitedWith(1, text).Input()
		check(t, err)
		var got struct{ Logs []struct{ Lines []string } }
		check(t, json.Unmarshal(text, &got))
		if string(toJSON(t, got.Logs[0].Lines)) != string(toJSON(t, want)) {
			t.Errorf("got %.40q, want %.40q", got.Logs[0].Lines, want)
		}
	}
}

func TestEarlierLinesAreReadWhereTheLastShowNoReason(t *testing.T) {
	const reason, later, passing = "--- FAIL: TestRounding (0.01s)", "--- FAIL: TestTotals (0.01s)", "ok  \texample.com/shop\t0.1s\n"
	stored := newEngine(t, engine.WithPolicy("../testdata/stored/version-1/bundle.tar.gz"))
	for _, c := range []struct {
		e          *engine.Engine
		text, want string
	}{
		{builtin(t), reason + "\n" + strings.Repeat(passing, 999), reason},
		{builtin(t), reason + "\n" + strings.Repeat(passing, 1000), ""},
		{builtin(t), reason + "\n" + strings.Repeat(passing, 500) + later, later},
		{stored, reason + "\n" + strings.Repeat(passing, 199), reason},
		{stored, reason + "\n" + strings.Repeat(passing, 200), ""},
	} {
		if got := evaluate(t, c.e, exitedWith(1, c.text)).LogLine; got != c.want {
			t.Errorf("quotes %q for %q, of %d lines", got, c.want, strings.Count(c.text, "\n"))
		}
	}
}

func TestAnExcerptIsMasked(t *testing.T) {
	v := evaluate(t, builtin(t), exitedWith(1, "ERROR cannot log in with password=hunter2\nFATAL no database\n"))
	if want := []string{"ERROR cannot log in with password=***", "FATAL no database"}; !slices.Equal(v.LogExcerpt, want) {
		t.Errorf("got %q, want %q", v.LogExcerpt, want)
	}
}

func TestFirstBundleIgnoresNewEvidence(t *testing.T) {
	e := newEngine(t, engine.WithPolicy("../testdata/stored/contract-1/bundle.tar.gz"))
	for _, c := range loadCases(t) {
		if c.Logs == nil && c.Node == nil && c.Owners == nil {
			continue
		}
		with := evaluate(t, e, c.Request)
		c.Logs, c.Node, c.Owners = nil, nil, nil
		if without := evaluate(t, e, c.Request); string(toJSON(t, with)) != string(toJSON(t, without)) {
			t.Errorf("%s: %+v became %+v", c.ID, without, with)
		}
	}
}

// BenchmarkLogAgainstNone fails the benchmark pod, and gives it each tail below as many log records as make 1,000 lines.
func BenchmarkLogAgainstNone(b *testing.B) {
	e, none := builtin(b), benchmarkPod(b)[0]
	none.Pod.Status.Phase = corev1.PodFailed
	for _, status := range none.Pod.Status.ContainerStatuses {
		if status.Name == "main" {
			status.State.Terminated.ExitCode = 1
		}
	}
	const record = "2026-03-02 10:04:59,123 INFO trainer: step 1200 of 50000, loss 2.613, 1.37 it/s\n"
	logs := map[string][]string{"junk": {strings.Repeat("\xff\x00\x1b[\x80 junk", 1<<20)}, "million": {strings.Repeat(record, 1e6)}}
	for _, c := range loadTails(b) {
		if strings.HasPrefix(c.ID, "log-") { // a quarter of them, with every cause
			logs["tails"] = append(logs["tails"], strings.Repeat(record, 1000)+c.Text)
		}
	}
	for name, texts := range logs {
		requests := make([]engine.Request, len(texts))
		for i, text := range texts {
			requests[i] = none
			requests[i].Logs = []engine.Log{{Container: "main", Text: text}}
		}
		b.Run(name, func(b *testing.B) {
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
			var with, without cost
			judge := func(req engine.Request) { evaluate(b, e, req) }
			for b.Loop() {
				without.add([]engine.Request{none}, 100, judge)
				with.add(requests, max(1, 20/len(requests)), judge)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(with.microseconds(), "µs/verdict")
			b.ReportMetric(with.microseconds()/without.microseconds(), "x-cost")
		})
	}
}
