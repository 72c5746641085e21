//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// startArgo runs the stock workflow controller.
func (c *cluster) startArgo(t *testing.T) {
	t.Helper()
	c.kubectl(t, "apply", "--server-side", "-k", filepath.Join(os.Getenv("CONTROL_PLANE"), "argo-crds"))
	c.kubectl(t, "wait", "--for=condition=Established", "crd", "--all")
	c.kubectl(t, "create", "configmap", "workflow-controller-configmap")
	launch(t, tool(t, "env"), "LEADER_ELECTION_DISABLE=true", "DEFAULT_REQUEUE_TIME=1s",
		tool(t, "workflow-controller"), "--kubeconfig", c.kubeconfig, "--executor-image", "argoexec")
}

// step returns a template. Argo would ask a registry for the command of a container that has none.
func step(name, image, retryPolicy string) string {
	return fmt.Sprintf(`{name: %s, retryStrategy: {limit: 2, retryPolicy: %q}, container: {image: %s, command: [run], %s}}`, name, retryPolicy, image, resources)
}

func (n *namespace) runWorkflow(t *testing.T, spec string) string {
	t.Helper()
	n.apply(t, n.name, fmt.Sprintf(`{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: ServiceAccount, metadata: {name: default}},
{apiVersion: argoproj.io/v1alpha1, kind: Workflow, metadata: {name: work}, spec: {entrypoint: main, %s, %s}}]}`, likesNode, spec))
	return n.awaitWorkflow(t)
}

func (n *namespace) awaitWorkflow(t *testing.T) string {
	t.Helper()
	return n.awaitKubectl(t, "get workflow work -o jsonpath={.status.phase}:{.status.message}", "^(Succeeded|Failed|Error)")
}

func argoWith(retryPolicy string) orchestrator {
	return func(n *namespace, t *testing.T, image string) string {
		return n.runWorkflow(t, "templates: ["+step("main", image, retryPolicy)+"]")
	}
}

func (s shaper) argoTests() map[string]func(*testing.T, *namespace) {
	tests := map[string]func(*testing.T, *namespace){"argo-others": s.testOtherSteps, "argo-mended": s.testMendedStep, "argo-optional": s.testStepThatMayFail}
	for policy, end := range map[string]string{"Always": "No more retries left", "OnError": "^Failed", "OnTransientError": "^Failed"} {
		tests["argo-"+strings.ToLower(policy)] = func(t *testing.T, n *namespace) { n.expectRun(t, argoWith(policy), "doomed", end, asWritten) }
	}
	tests["argo-always-said"] = func(t *testing.T, n *namespace) {
		argoWith("Always")(n, t, "doomed")
		n.awaitKubectl(t, "get workflow work -o jsonpath={.status.nodes.*.message}", "failed permanently: Declared")
	}
	tests["argo-always-memory"] = func(t *testing.T, n *namespace) {
		n.expectRun(t, argoWith("Always"), "peckish", good, asWritten+", 768Mi/1536Mi on node-1")
	}
	tests["argo-patched"] = func(t *testing.T, n *namespace) {
		patched := func(n *namespace, t *testing.T, image string) string {
			return n.runWorkflow(t, "templates: ["+strings.TrimSuffix(step("main", image, ""), "}")+
				`, podSpecPatch: '{"containers": [{"name": "main", "resources": {"limits": {"memory": "{{= 1 + 2 * asInt(retries)}}Gi"}}}]}'}]`)
		}
		n.expectRun(t, patched, "hungry", good, asWritten+", 512Mi/3Gi on node-1")
	}
	return tests
}

// The exit handler fails for good too, and still has all its attempts.
func (shaper) testOtherSteps(t *testing.T, n *namespace) {
	n.runWorkflow(t, fmt.Sprintf(`onExit: last, templates: [{name: main, dag: {failFast: false, tasks: [{name: a, template: bad}, {name: b, template: good}]}}, %s, %s, %s]`,
		step("bad", "doomed", ""), step("good", "peckish", ""), step("last", "doomed", "")))
	pods := strings.Join(n.awaitPods(t, 6), " ")
	if got := [...]int{strings.Count(pods, "-bad-"), strings.Count(pods, "-good-"), strings.Count(pods, "-last-")}; got != [...]int{1, 2, 3} {
		t.Errorf("the pods are %s", pods)
	}
	n.awaitEvent(t, "RefusedRetry", "Workflow: ")
	n.awaitKubectl(t, "get workflow work -o yaml", `podfate.io/verdict: .*"cause":"Declared"`)
	n.awaitKubectl(t, "delete workflow work")
	n.awaitKubectl(t, "delete pods --all") // as the garbage collector would
	time.Sleep(5 * time.Second)            // in which the deletions are judged
	n.awaitGet(t, "workflow/work", `^cause +Declared`, `^recorded +`)
}

// A refusal would end the step as Error, after which the next would not run.
func (shaper) testStepThatMayFail(t *testing.T, n *namespace) {
	n.runWorkflow(t, fmt.Sprintf(`templates: [{name: main, steps: [[{name: a, template: bad, continueOn: {failed: true}}], [{name: b, template: good}]]}, %s, %s]`,
		step("bad", "doomed", ""), step("good", "fine", "")))
	n.awaitKubectl(t, "get workflow work", "Succeeded")
}

// The test does what `argo retry` does: it removes the failed nodes and their pods, and has the Workflow run again.
func (shaper) testMendedStep(t *testing.T, n *namespace) {
	n.expectRun(t, argoWith(""), "doomed", "failed permanently", asWritten)
	n.awaitKubectl(t, "delete pods --all")
	n.awaitKubectl(t, `patch workflow work --type=merge -p {"metadata":{"labels":{"workflows.argoproj.io/completed":null}},`+
		`"status":{"phase":null,"message":null,"finishedAt":null,"nodes":null,"startedAt":"`+time.Now().UTC().Format(time.RFC3339)+`"}}`, "patched")
	n.awaitPods(t, 1)
}
