//go:build e2e

package e2e

import (
	"encoding/json"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/engine"
)

// The command and the controller agree, though the command also sees the controller's Events.
func (d *deployment) testKubectl(t *testing.T) {
	for _, format := range []string{"json", "yaml"} {
		compared := 0
		for _, v := range verdictsOf(t, d.kubectl(t, "get", "pods,jobs,events", "-A", "-o", format)) {
			if v.Pod.Namespace == "expired" { // only the controller still knows
				continue
			}
			compared++
			n := &namespace{pods: d.CoreV1().Pods(v.Pod.Namespace)}
			if theirs := n.awaitVerdict(t, v.Pod.Name, gist(v)); theirs.Orchestrator.Phase != v.Orchestrator.Phase {
				t.Errorf("%v: the command has %+v, and the controller %+v", v.Pod, v.Orchestrator, theirs.Orchestrator)
			}
		}
		if compared < 7 {
			t.Errorf("-o %s gave only %d verdicts", format, compared)
		}
	}
}

func (d *deployment) testKubectlWatch(t *testing.T) {
	for name, flags := range map[string][]string{"watch": nil, "watch-events": {"--output-watch-events"}} {
		n := d.namespace(t, name)
		n.run(t, "live", nil, running())

		watch, judge := d.command(t, append([]string{"get", "pods", "-n", name, "-w", "-o", "json"}, flags...)...), evaluate(t, "-o", "jsonl")
		var err error
		judge.Stdin, err = watch.StdoutPipe()
		check(t, err)
		verdicts, err := judge.StdoutPipe()
		check(t, err)
		check(t, watch.Start())
		check(t, judge.Start())
		hung := time.AfterFunc(time.Minute, func() { _ = judge.Process.Kill() })

		lines := json.NewDecoder(verdicts)
		await := func(outcome engine.Outcome) {
			for v := (engine.Verdict{}); v.Outcome != outcome; {
				check(t, lines.Decode(&v))
			}
		}
		await(engine.OutcomeRunning)
		n.report(t, "live", corev1.PodStatus{Phase: corev1.PodSucceeded})
		await(engine.OutcomeSucceeded)

		check(t, watch.Process.Kill())
		_ = watch.Wait() // its error is the signal
		check(t, judge.Wait())
		hung.Stop()
	}
}
