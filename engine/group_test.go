package engine_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/engine"
)

// gang returns that many workers of one JobSet, of which number 11 was OOM-killed.
func gang(t testing.TB, size int) engine.Group {
	t.Helper()
	text, err := os.ReadFile("../testdata/faults/gang-oom.json")
	check(t, err)
	var list corev1.PodList
	check(t, json.Unmarshal(text, &list))
	group := engine.Group{Now: caseTime.AddDate(0, 1, 0)}
	for i := range size {
		pod := list.Items[0].DeepCopy()
		if i == 11 {
			pod = list.Items[i].DeepCopy()
		}
		pod.Name, pod.Labels[batchv1.JobCompletionIndexAnnotation] = fmt.Sprint("worker-", i), strconv.Itoa(i)
		group.Members = append(group.Members, engine.Request{Pod: pod, Now: group.Now})
	}
	return group
}

func TestGroupOfKeptMembers(t *testing.T) {
	e, group := builtin(t), gang(t, 16)
	culprit, err := e.EvaluateMember(t.Context(), group.Members[11])
	check(t, err)
	group.Members, group.Judged = append(group.Members[:11], group.Members[12:]...), []engine.Member{culprit}
	got, err := e.EvaluateGroup(t.Context(), group)
	check(t, err)
	if got.Culprit != "worker-11" || got.Cause != engine.CauseOOMKilled || got.Members != 16 || got.Collateral != 15 || got.Group != culprit.Group {
		t.Errorf("got %s", toJSON(t, got))
	}
	var again engine.GroupVerdict
	check(t, json.Unmarshal(toJSON(t, got), &again))
	if string(toJSON(t, again)) != string(toJSON(t, got)) {
		t.Errorf("through JSON it became %s", toJSON(t, again))
	}
}

func TestBadGroups(t *testing.T) {
	mixed := gang(t, 2)
	mixed.Members[1].Pod.Labels["jobset.sigs.k8s.io/jobset-name"] = "other"
	first := newEngine(t, engine.WithPolicy("../testdata/stored/contract-1/bundle.tar.gz"))
	for words, c := range map[string]struct {
		engine *engine.Engine
		group  engine.Group
		want   error
	}{
		"JobSet ml/llama-sft, JobSet ml/other": {builtin(t), mixed, engine.ErrInvalidRequest},
		"neither a member":                     {builtin(t), engine.Group{}, engine.ErrInvalidRequest},
		"not from EvaluateMember":              {builtin(t), engine.Group{Judged: []engine.Member{{}}}, engine.ErrInvalidRequest},
		"too old to judge groups":              {first, gang(t, 2), engine.ErrPolicy},
	} {
		if _, err := c.engine.EvaluateGroup(t.Context(), c.group); !errors.Is(err, c.want) || !strings.Contains(err.Error(), words) {
			t.Errorf("got %v, want %v with %q", err, c.want, words)
		}
	}
}

func BenchmarkGroupAgainstMembers(b *testing.B) {
	e, group := builtin(b), gang(b, 4096)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	var members cost
	var whole time.Duration
	_, err := e.EvaluateGroup(b.Context(), gang(b, 2)) // its plans are made on first use
	check(b, err)
	for b.Loop() {
		members.add(group.Members, 1, func(req engine.Request) { evaluate(b, e, req) })
		began := time.Now()
		_, err := e.EvaluateGroup(b.Context(), group)
		whole += time.Since(began)
		check(b, err)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(whole)/float64(members.time), "x-cost")
}
