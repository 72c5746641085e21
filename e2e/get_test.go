//go:build e2e

package e2e

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podfate/podfate/engine"
)

// A reader runs `evaluate get` as one account.
type reader struct {
	*cluster
	kubeconfig string
}

func TestGet(t *testing.T) {
	t.Parallel()
	c := startCluster(t)
	c.startKubelet(t, func(_, _ string) string { return missingModule })
	r := reader{c, c.account(t, "reader", "--verb=get,list,watch", "--resource=pods,pods/log,events,nodes,jobs")}
	t.Run("requests", r.testRequests)
	t.Run("plugin", r.testPlugin)
	t.Run("only pods", r.testOnlyPods)
	t.Run("dead kubelet", r.testDeadKubelet)
	t.Run("error store", r.testErrorStore)
	t.Run("watch", r.testWatch)
}

func (r reader) get(t *testing.T, args ...string) *exec.Cmd {
	cmd := evaluate(t, slices.Concat([]string{"get", "-o", "jsonl", "--kubeconfig", r.kubeconfig}, args)...)
	cmd.Env = append(os.Environ(), storeKeys...)
	return cmd
}

func (r reader) verdicts(t *testing.T, args ...string) (_ []engine.Verdict, stderr string) {
	t.Helper()
	var warnings bytes.Buffer
	cmd := r.get(t, args...)
	cmd.Stderr = &warnings
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v: %s", cmd, err, &warnings)
	}
	return parseVerdicts(t, string(stdout)), warnings.String()
}

func (r reader) testRequests(t *testing.T) {
	r.namespace(t, "many").populate(t, 2000, 20)
	dump := filepath.Join(t.TempDir(), "dump.jsonl")
	verdicts, stderr := r.verdicts(t, "-A", "--dump", dump)
	causes, total := map[engine.Cause]int{}, 0
	for _, v := range verdicts {
		causes[v.Cause]++
	}
	if causes[""] != 1900 || causes[engine.CauseMissingDependency] != 50 || stderr != "" {
		t.Errorf("the causes are %v, and stderr has %q", causes, stderr)
	}
	requests := r.requests(t, "reader")
	for _, n := range requests {
		total += n
	}
	if t.Logf("%d requests: %v", total, requests); total > 250 || total < 50 {
		t.Error("want from 50 to 250")
	}
	if again := verdictsOf(t, "", dump); toJSON(t, again) != toJSON(t, verdicts) {
		t.Error("the dump is judged otherwise")
	}
}

func (r reader) testPlugin(t *testing.T) {
	n := r.namespace(t, "plugin")
	pod := n.startJob(t, batchv1.JobSpec{BackoffLimit: new(int32(0))})[0]
	n.report(t, pod, failed(exited("app", 1, "")))

	plugins := t.TempDir()
	check(t, os.Symlink(os.Getenv("EVALUATE"), filepath.Join(plugins, "kubectl-podfate")))
	check(t, os.Symlink(os.Getenv("EVALUATE"), filepath.Join(plugins, "kubectl_complete-podfate")))
	for want, args := range map[string][]string{
		"pod         " + pod: {"podfate", "job/work", "-n", n.name},
		"job/work\n":         {"__complete", "podfate", "-n", n.name, "job/w"},
	} {
		cmd := exec.CommandContext(t.Context(), tool(t, "kubectl"), args...)
		cmd.Env = []string{"PATH=" + plugins, "KUBECONFIG=" + r.kubeconfig}
		if got := output(t, cmd); !strings.Contains(got, want) {
			t.Errorf("kubectl %s printed:\n%s", args, got)
		}
	}
}

func (r reader) testOnlyPods(t *testing.T) {
	r.kubeconfig = r.account(t, "lister", "--verb=list", "--resource=pods")
	verdicts, stderr := r.verdicts(t, "-n", "plugin", "job/work")
	if len(verdicts) != 1 || verdicts[0].Cause != engine.CauseNonZeroExit || len(verdicts[0].Needs) == 0 {
		t.Errorf("got %+v", verdicts)
	}
	if strings.Count(stderr, `"get pods/log"`) != 1 || strings.Count(stderr, `"get jobs.batch"`) != 1 {
		t.Errorf("stderr has %q", stderr)
	}
	if verdicts, stderr := r.verdicts(t, "-n", "many"); len(verdicts) != 2000 || strings.Count(stderr, "\n") > 4 {
		t.Errorf("got %d verdicts, and %q", len(verdicts), stderr)
	}
}

func (r reader) testDeadKubelet(t *testing.T) {
	n := r.namespace(t, "dead")
	r.addNode(t, "dead", freeAddr(t))
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: "lost"}, Spec: podSpec("app")}
	pod.Spec.NodeName = "dead"
	n.create(t, pod, failed(exited("app", 1, "")))
	verdicts, stderr := r.verdicts(t, "-n", n.name, "lost")
	if gist(verdicts[0]) != "Failed NonZeroExit User recoverable" || !strings.Contains(stderr, "could not get the log of dead/lost") {
		t.Errorf("got %s, and %q", gist(verdicts[0]), stderr)
	}
}

func (r reader) testWatch(t *testing.T) {
	n := r.namespace(t, "watch")
	n.run(t, "live", nil, running())
	cmd := r.get(t, "-n", n.name, "-w")
	stdout, err := cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	hung := time.AfterFunc(2*time.Minute, func() { _ = cmd.Process.Kill() })
	defer hung.Stop()
	lines := json.NewDecoder(stdout)
	await := func(want string) {
		for v := (engine.Verdict{}); gist(v) != want; {
			v = engine.Verdict{}
			check(t, lines.Decode(&v))
		}
	}
	await("Running")

	_ = r.apiServer.stop(syscall.SIGKILL) // its error is the signal
	r.apiServer.start(t)
	r.awaitAPIServer(t)
	n.report(t, "live", failed(exited("app", 1, "")))
	await("Failed MissingDependency User permanent")
	check(t, cmd.Process.Signal(os.Interrupt))
	_ = cmd.Wait() // its status says that it was interrupted
}
