package main_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/podfate/podfate/cmd/evaluate/internal/diff"
	"github.com/podfate/podfate/cmd/evaluate/internal/summary"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/testkit/testcluster"
)

// randomJobs returns the objects of some indexed Jobs, and a watch whose last versions are those.
func randomJobs(seed uint64, at string) (objects []string, watch string) {
	exited := func(phase, end string) string {
		return fmt.Sprintf(`{"phase":%q,"containerStatuses":[{"name":"main","state":{"terminated":{%s,"finishedAt":%q}}}]}`, phase, end, at)
	}
	running := `{"phase":"Running","containerStatuses":[{"name":"main","state":{"running":{}}}]}`
	succeeded, lostPeer := exited("Succeeded", `"exitCode":0`), exited("Failed", `"exitCode":1,"message":"RuntimeError: Connection closed by peer [10.0.3.7]:41022"`)
	firsts := []string{
		succeeded, running, exited("Failed", `"exitCode":137,"reason":"OOMKilled"`), exited("Failed", `"exitCode":2`),
		`{"phase":"Failed","reason":"Evicted","message":"The node was low on resource: memory."}`,
	}
	random := rand.New(rand.NewPCG(seed, 23))
	objects = append(objects, `{"apiVersion":"v1","kind":"Node","metadata":{"name":"node-1"}}`)
	for j := range 40 {
		job, size, others := fmt.Sprint("job-", j), 1+random.IntN(4), []string{succeeded, running, lostPeer}[random.IntN(3)]
		objects = append(objects, fmt.Sprintf(`{"apiVersion":"batch/v1","kind":"Job","metadata":{"name":%q,"namespace":"ml","uid":%[1]q},`+
			`"spec":{"completionMode":"Indexed","completions":%d,"parallelism":%[2]d}}`, job, size))
		for i, status := 0, firsts[random.IntN(len(firsts))]; i < size; i, status = i+1, others {
			name := fmt.Sprint(job, "-", i)
			pod := fmt.Sprintf(`{"apiVersion":"v1","kind":"Pod","metadata":{"name":%q,"namespace":"ml","uid":%[1]q,`+
				`"annotations":{"batch.kubernetes.io/job-completion-index":"%d"},`+
				`"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":%q,"uid":%[3]q,"controller":true}],"creationTimestamp":%q},`+
				`"spec":{"nodeName":"node-1","restartPolicy":"Never","containers":[{"name":"main"}]},"status":`, name, i, job, at)
			objects, watch = append(objects, pod+status+"}"), watch+pod+running+"}\n"
			if i == 0 && status == succeeded && random.IntN(2) == 0 { // which only this shows to be no success
				objects = append(objects, fmt.Sprintf(`{"apiVersion":"v1","kind":"Event","metadata":{"name":%q,"namespace":"ml","uid":"%[1]s-event"},`+
					`"involvedObject":{"kind":"Pod","namespace":"ml","name":%[1]q,"uid":%[1]q},"reason":"Preempted","lastTimestamp":%q}`, name, at))
			}
		}
	}
	return objects, watch + strings.Join(objects, "\n")
}

func documents[T any](t *testing.T, input string, args ...string) (all []T) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), binary, args...)
	cmd.Stdin = strings.NewReader(input)
	output, err := cmd.Output()
	check(t, err)
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		all = append(all, *new(T))
		check(t, decoder.Decode(&all[len(all)-1]))
	}
	return all
}

// gists words the last verdict on each pod or group.
func gists(verdicts []engine.GroupVerdict) map[string]string {
	byName := map[string]string{}
	for _, v := range verdicts {
		name := v.Pod.Name
		if name == "" {
			name = v.Group.Name
		}
		byName[name] = fmt.Sprint(v.Outcome, v.Inconclusive, v.Cause, v.Origin, v.Recoverable, v.Culprit, v.Collateral)
	}
	return byName
}

func expectSame(t *testing.T, way string, got, want map[string]string) {
	t.Helper()
	for name := range want {
		if got[name] != want[name] {
			t.Errorf("%s: %s is %q, and not %q", way, name, got[name], want[name])
		}
	}
	if len(got) != len(want) {
		t.Errorf("%s has %d verdicts, and not %d", way, len(got), len(want))
	}
}

func TestEveryWayThroughAgrees(t *testing.T) {
	t.Parallel()
	objects, watch := randomJobs(1, time.Now().Add(-time.Minute).UTC().Format(time.RFC3339))
	list := "[" + strings.Join(objects, ",") + "]"
	judge := func(input string, args ...string) []engine.GroupVerdict {
		return documents[engine.GroupVerdict](t, input, append(args, "-o", "jsonl")...)
	}
	pods, groups := judge(list), judge(list, "--groups")

	server := testcluster.Start(t, objects...)
	kubeconfig := "--kubeconfig=" + server.Kubeconfig("ml")
	expectSame(t, "a watch", gists(judge(watch)), gists(pods))
	expectSame(t, "a watch in groups", gists(judge(watch, "--groups")), gists(groups))
	expectSame(t, "get", gists(judge("", "get", kubeconfig)), gists(pods))
	expectSame(t, "get in groups", gists(judge("", "get", kubeconfig, "--groups")), gists(groups))

	outcomes, oomKills, collateral, oomGroups := map[engine.Outcome]int{}, 0, 0, 0
	for _, v := range pods {
		if outcomes[v.Outcome]++; v.Cause == engine.CauseOOMKilled {
			oomKills++
		}
	}
	for _, v := range groups {
		if v.Culprit != "" { // victims with nobody to count under are an incident themselves
			collateral += v.Collateral
		}
		if v.Cause == engine.CauseOOMKilled && v.Members > 1 {
			oomGroups++
		}
	}
	if len(outcomes) < 3 || oomGroups == 0 || collateral == 0 {
		t.Fatalf("%v, with %d as collateral, show too little", outcomes, collateral)
	}
	rule := filepath.Join(t.TempDir(), "oom.rego")
	check(t, os.WriteFile(rule, []byte(`package custom.oom
		findings contains object.union(data.podfate.diagnosis, {"recoverable": false}) if data.podfate.diagnosis.cause == "OOMKilled"`), 0o600))
	for form, input := range map[string]string{"a List": list, "a watch": watch} {
		s, counted := documents[summary.Summary](t, input, "--summary", "-o", "json")[0], 0
		for _, incident := range s.Incidents {
			counted += incident.Collateral
		}
		if !maps.Equal(s.Outcomes, outcomes) || counted != collateral {
			t.Errorf("the summary of %s has %v and %d as collateral, and not %v and %d", form, s.Outcomes, counted, outcomes, collateral)
		}
		d := documents[diff.Diff](t, input, "diff", "--to", rule, "-o", "json")[0]
		if got, want := [...]int{d.Pods, d.Changed, d.Groups, d.GroupsChanged}, [...]int{len(pods), oomKills, len(groups), oomGroups}; got != want {
			t.Errorf("the diff of %s counts %v, and not %v", form, got, want)
		}
	}

	written := startController(t, server)
	for deadline := time.Now().Add(2 * time.Minute); ; time.Sleep(200 * time.Millisecond) {
		annotated, untold := written.against(groups)
		if maps.Equal(gists(annotated), gists(pods)) && len(untold) == 0 {
			break
		} else if time.Now().After(deadline) {
			expectSame(t, "the controller", gists(annotated), gists(pods))
			t.Fatalf("the controller's Events lack %q", untold)
		}
	}
}

// writes is a cluster's front that keeps what a controller writes, and passes on what it reads.
type writes struct {
	reads http.Handler

	mu       sync.Mutex
	verdicts []engine.GroupVerdict
	events   map[string]string // the last on each object
}

func startController(t *testing.T, cluster http.Handler) *writes {
	w := &writes{reads: cluster, events: map[string]string{}}
	front := httptest.NewServer(w)
	t.Cleanup(front.Close)
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	check(t, os.WriteFile(kubeconfig, fmt.Appendf(nil,
		"{current-context: a, contexts: [{name: a, context: {cluster: a}}], clusters: [{name: a, cluster: {server: %q}}]}", front.URL), 0o600))
	cmd := exec.CommandContext(t.Context(), binary, "controller", "--kubeconfig", kubeconfig, "--metrics-addr=0", "--probe-addr=0")
	cmd.Env = append(os.Environ(), "KUBE_FEATURE_WatchListClient=false")
	check(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // its context has killed it
	return w
}

func (w *writes) ServeHTTP(out http.ResponseWriter, r *http.Request) {
	if r.Method == http.MethodGet {
		w.reads.ServeHTTP(out, r)
		return
	}
	body, _ := io.ReadAll(r.Body)
	w.mu.Lock()
	defer w.mu.Unlock()
	var pod corev1.Pod
	var v engine.GroupVerdict
	object, _, _ := scheme.Codecs.UniversalDeserializer().Decode(body, nil, nil) // a patch is none
	if event, isEvent := object.(*corev1.Event); isEvent {
		w.events[event.InvolvedObject.Name] = event.Message
	} else if strings.Contains(r.URL.Path, "/pods/") && json.Unmarshal(body, &pod) == nil && json.Unmarshal([]byte(pod.Annotations["podfate.io/verdict"]), &v) == nil {
		w.verdicts = append(w.verdicts, v)
	}
	out.Header().Set("Content-Type", "application/json")
	_, _ = io.WriteString(out, "{}")
}

// against returns the annotations, and the groups in trouble whose last Event does not have their verdict.
func (w *writes) against(groups []engine.GroupVerdict) (annotated []engine.GroupVerdict, untold []string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, v := range groups {
		told := w.events[v.Group.Name]
		if v.Cause != "" && (!strings.HasPrefix(told, fmt.Sprintf("%s: %s ", v.Outcome, v.Cause)) || v.Members > 1 && !strings.Contains(told, v.Culprit)) {
			untold = append(untold, fmt.Sprintf("%s, %s by %s, but have %s", v.Group.Name, v.Cause, v.Culprit, told))
		}
	}
	return w.verdicts, untold
}

func TestGetReadsTheLogOfASuccessOnlyByName(t *testing.T) {
	t.Parallel()
	server := testcluster.Start(t, `{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "backup", "namespace": "ml"},
		"spec": {"restartPolicy": "Never", "containers": [{"name": "main"}]},
		"status": {"phase": "Succeeded", "containerStatuses": [{"name": "main", "state": {"terminated": {"exitCode": 0}}}]}}`)
	server.SetLog("ml/backup/main", "Fatal: the repository is locked\n")
	get := func(names ...string) engine.Verdict {
		return documents[engine.Verdict](t, "", append([]string{"get", "--kubeconfig=" + server.Kubeconfig("ml"), "-o", "jsonl"}, names...)...)[0]
	}
	if v := get(); v.Inconclusive || server.Requests()["get pods/log"] > 0 {
		t.Errorf("a list read the log: %+v", v)
	}
	if v := get("backup"); !v.Inconclusive || v.LogLine != "Fatal: the repository is locked" {
		t.Errorf("by name, the verdict is %+v", v)
	}
}
