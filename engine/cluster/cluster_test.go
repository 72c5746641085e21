package cluster_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cluster"
	"github.com/podfate/podfate/internal/testkit/testcluster"
)

var builtIn = sync.OnceValues(func() (*engine.Engine, error) { return engine.New(context.Background()) })

func check(t *testing.T, err error) {
	if t.Helper(); err != nil {
		t.Fatal(err)
	}
}

func gatherer(t *testing.T, server *testcluster.Server, options cluster.Options) *cluster.Gatherer {
	t.Helper()
	e, err := builtIn()
	check(t, err)
	options.Namespace = "ml"
	g, err := cluster.New(server.Config(), e, options)
	check(t, err)
	return g
}

const (
	running = `{phase: Running, containerStatuses: [{name: main, ready: true, state: {running: {}}}]}`
	crashed = `{phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 1, reason: Error}}}]}`
	killed  = `{phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 137, reason: Error}}}]}`

	missingModule = "Traceback (most recent call last):\n  File \"a.py\", line 1, in <module>\nModuleNotFoundError: No module named 'pyarrow'\n"
)

// object takes an owner as "API KIND NAME", and gives each object its name as its UID.
func object(self, owner, rest string) string {
	o, references := strings.Fields(self), ""
	if above := strings.Fields(owner); len(above) > 0 {
		references = fmt.Sprintf("{apiVersion: %s, kind: %s, name: %s, uid: %[3]s, controller: true}", above[0], above[1], above[2])
	}
	return fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {namespace: ml, name: %s, uid: %[3]s, ownerReferences: [%s]}, %s}",
		o[0], o[1], o[2], references, rest)
}

func pod(name, owner, status string) string {
	return object("v1 Pod "+name, owner, "spec: {nodeName: gpu-1, restartPolicy: Never, containers: [{name: main}]}, status: "+status)
}

const node = `{apiVersion: v1, kind: Node, metadata: {name: gpu-1}}`

func judgeAll(t *testing.T, g *cluster.Gatherer, names ...string) map[string]cluster.Judgement {
	t.Helper()
	selection, err := g.Select(t.Context(), names...)
	check(t, err)
	all := map[string]cluster.Judgement{}
	for pod, err := range g.Pods(t.Context(), selection) {
		check(t, err)
		all[pod.Name], err = g.Judge(t.Context(), engine.Request{Pod: pod})
		check(t, err)
	}
	return all
}

func TestHealthyPodsCostOnlyTheirPages(t *testing.T) {
	server := testcluster.Start(t)
	for i := range 501 {
		server.Apply(pod(fmt.Sprint("p", i), "batch/v1 Job train", running))
	}
	judged := judgeAll(t, gatherer(t, server, cluster.Options{Bulk: true}))
	if got := server.Requests(); len(judged) != 501 || !maps.Equal(got, map[string]int{"list pods": 2}) {
		t.Errorf("%d pods took %v", len(judged), got)
	}
}

func TestSharedEvidenceIsFetchedOnce(t *testing.T) {
	server := testcluster.Start(t, node, object("batch/v1 Job train", "", "spec: {}"),
		object("v1 Event why", "", "reason: Preempted, involvedObject: {kind: Pod, namespace: ml, name: p7, uid: p7}"))
	for i := range 40 {
		server.Apply(pod(fmt.Sprint("p", i), "batch/v1 Job train", killed))
	}
	judged := judgeAll(t, gatherer(t, server, cluster.Options{Bulk: true, Without: []engine.Evidence{engine.EvidenceLogs}}))
	if a, b := judged["p7"].Verdict.Cause, judged["p8"].Verdict.Cause; a != engine.CausePreempted || b != engine.CauseKilled {
		t.Errorf("the causes are %s and %s", a, b)
	}
	if got := server.Requests(); got["get nodes"] != 1 || got["get jobs"] != 1 || got["list events"] > 4 || got["get pods/log"] > 0 {
		t.Errorf("40 pods of one Job on one Node took %v", got)
	}
}

func TestTheEndOfALogWithLongLinesIsRead(t *testing.T) {
	server := testcluster.Start(t, node, pod("p", "", crashed))
	server.SetLog("ml/p/main", strings.Repeat(strings.Repeat("x", 5000)+"\n", 300)+missingModule)
	if j := judgeAll(t, gatherer(t, server, cluster.Options{}))["p"]; j.Verdict.Cause != engine.CauseMissingDependency || len(j.Gaps) > 0 {
		t.Errorf("got %s with the gaps %v", j.Verdict.Cause, j.Gaps)
	}
}

func TestACallersDeadlineIsNotHeldAgainstTheKubelet(t *testing.T) {
	server := testcluster.Start(t, node, pod("p", "", crashed))
	g := gatherer(t, server, cluster.Options{})
	hasty, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
	defer cancel()
	server.Fail("get pods/log", func(w http.ResponseWriter, r *http.Request) {
		if hasty.Err() == nil {
			<-r.Context().Done()
		}
		fmt.Fprint(w, "ModuleNotFoundError: No module named 'a'")
	})
	selection, err := g.Select(t.Context())
	check(t, err)
	for pod, err := range g.Pods(t.Context(), selection) {
		check(t, err)
		if _, err := g.Judge(hasty, engine.Request{Pod: pod}); err == nil {
			t.Error("the first caller got a verdict")
		}
	}
	if g.Refresh(); judgeAll(t, g)["p"].Verdict.Cause != engine.CauseMissingDependency {
		t.Errorf("the next did not get the log: %v", server.Requests())
	}
}

func TestAMissingLogIsAGapAndKeepsItsNeed(t *testing.T) {
	for name, c := range map[string]struct {
		answer http.HandlerFunc
		right  string
		is     error
	}{
		"forbidden":    {answer: testcluster.Status(http.StatusForbidden), right: "get pods/log"},
		"gone":         {answer: testcluster.Status(http.StatusNotFound), is: cluster.ErrGone},
		"dead kubelet": {answer: func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }, is: context.DeadlineExceeded},
		"collected": {is: cluster.ErrGone, answer: func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprint(w, "unable to retrieve container logs for containerd://ab12")
		}},
		"unreadable": {is: cluster.ErrGone, answer: func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprint(w, `failed to tail 1000 lines of log file "/var/log/pods/ml_p_u/main/0.log": input/output error`)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			server := testcluster.Start(t, node, pod("p", "", crashed))
			server.Fail("get pods/log", c.answer)
			g := gatherer(t, server, cluster.Options{Timeout: 6 * time.Second})
			j := judgeAll(t, g)["p"]
			needsLog := slices.Contains(j.Verdict.Needs, engine.Need{Evidence: engine.EvidenceLogs, Container: "main"})
			if j.Verdict.Cause != engine.CauseNonZeroExit || !needsLog {
				t.Errorf("got %s, which needs %v", j.Verdict.Cause, j.Verdict.Needs)
			}
			if len(j.Gaps) != 1 || j.Gaps[0].Right != c.right || c.is != nil && !errors.Is(j.Gaps[0].Err, c.is) {
				t.Errorf("the gaps are %v", j.Gaps)
			}
			if g.Refresh(); len(judgeAll(t, g)["p"].Gaps) != 1 || errors.Is(c.is, context.DeadlineExceeded) && server.Requests()["get pods/log"] != 1 {
				t.Errorf("a dead kubelet was asked again: %v", server.Requests())
			}
		})
	}
}

func TestAnOwnerSelectsThePodsBelowIt(t *testing.T) {
	const jobSet, cronJob = "jobset.x-k8s.io/v1alpha2 JobSet sft", "batch/v1 CronJob nightly"
	server := testcluster.Start(t, object(jobSet, "", "spec: {}"), object(cronJob, "", "spec: {}"),
		object("batch/v1 Job sft-0", jobSet, "spec: {}"), object("batch/v1 Job nightly-1", cronJob, "spec: {}"),
		pod("a", "batch/v1 Job sft-0", running), pod("b", "batch/v1 Job nightly-1", running), pod("c", "", running))
	for names, want := range map[string]string{"jobset/sft": "a", "cronjobs.batch/nightly": "b", "Job/sft-0 c": "a c", "pod/b": "b"} {
		got := slices.Sorted(maps.Keys(judgeAll(t, gatherer(t, server, cluster.Options{}), strings.Fields(names)...)))
		if strings.Join(got, " ") != want {
			t.Errorf("%s selects %v, want %s", names, got, want)
		}
	}
}

func TestASecretIsNotReadAsAnOwner(t *testing.T) {
	server := testcluster.Start(t, node, object("v1 Secret keys", "", "data: {}"), pod("p", "v1 Secret keys", killed))
	req := judgeAll(t, gatherer(t, server, cluster.Options{}))["p"].Request
	if got := server.Requests(); req.Owners == nil || got["get secrets"]+got["list secrets"]+len(req.Owners) > 0 {
		t.Errorf("got the owners %v by %v", req.Owners, got)
	}
}

func TestAWatchResumes(t *testing.T) {
	server := testcluster.Start(t, pod("first", "", running))
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	next := map[string]func(){
		"first": func() {
			server.Disconnect()
			server.Apply(pod("dropped", "", running))
		},
		"dropped": func() {
			server.Fail("watch pods", testcluster.Status(http.StatusGone))
			server.Disconnect()
			server.Delete("Pod", "ml", "first")
			server.Compact()
			server.Fail("watch pods", nil)
		},
		"first is gone": cancel,
	}
	var seen []string
	for changes, err := range gatherer(t, server, cluster.Options{}).Watch(ctx, &cluster.Selection{}) {
		if err != nil && seen == nil { // a later one only says that it is trying again
			t.Fatal(err)
		}
		for _, change := range changes {
			seen = append(seen, change.Pod.Name+map[bool]string{true: " is gone"}[change.Deleted])
			next[seen[len(seen)-1]]()
		}
	}
	if want := []string{"first", "dropped", "first is gone"}; !slices.Equal(seen, want) {
		t.Errorf("saw %q, want %q", seen, want)
	}
}

func TestSuccessesShareOneListOfEvents(t *testing.T) {
	server := testcluster.Start(t, node)
	for i := range 50 {
		server.Apply(pod(fmt.Sprint("p", i), "", `{phase: Succeeded}`))
	}
	judgeAll(t, gatherer(t, server, cluster.Options{Bulk: true}))
	if got := server.Requests(); !maps.Equal(got, map[string]int{"list pods": 1, "list events": 2}) { // the namespace's, and the Nodes'
		t.Errorf("50 successes took %v", got)
	}
	server.Fail("list events", testcluster.Status(http.StatusInternalServerError))
	judgeAll(t, gatherer(t, server, cluster.Options{Bulk: true}))
	if got := server.Requests(); got["list events"] != 1 {
		t.Errorf("where that fails, they took %v", got)
	}
}

func TestALogIsNotThatOfALaterPod(t *testing.T) {
	server := testcluster.Start(t, pod("db-0", "", crashed))
	server.SetLog("ml/db-0/main", missingModule)
	g := gatherer(t, server, cluster.Options{})
	current := judgeAll(t, g)["db-0"]
	earlier := current.Request.Pod.DeepCopy()
	earlier.UID = "earlier"
	for _, req := range []engine.Request{{Pod: earlier}, {Pod: current.Request.Pod, Deleted: true}} {
		j, err := g.Judge(t.Context(), req)
		if check(t, err); current.Verdict.LogLine == "" || j.Request.Logs != nil || !errors.Is(j.Gaps[0].Err, cluster.ErrGone) {
			t.Errorf("got the logs %v and the gaps %v", j.Request.Logs, j.Gaps)
		}
	}
}
