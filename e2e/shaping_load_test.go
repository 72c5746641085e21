//go:build e2e

package e2e

import (
	"fmt"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// TestShapingUnderLoad makes 2,000 pods, of which 200 follow an OOM kill at once, while the replicas are restarted in turn.
func TestShapingUnderLoad(t *testing.T) {
	const tasks, workers = 1800, 8
	s := startShaper(t)
	n := s.asking(t, "many")
	var begun atomic.Int64
	create := func(task, try int, image string) *corev1.Pod {
		pod := retried(fmt.Sprint("task", task), try, image)[[]string{"step-run", "primary", "base"}[task/9%3]]
		made, err := n.pods.Create(t.Context(), pod, metav1.CreateOptions{})
		if err != nil {
			t.Errorf("%s is refused: %v", pod.Name, err)
		} else if got, want := mainOf(made).Resources.Limits.Memory().String(), []string{"1Gi", "1536Mi"}[try]; got != want {
			t.Errorf("%s has %s, want %s", pod.Name, got, want)
		}
		return pod
	}
	var working sync.WaitGroup
	for range workers {
		working.Go(func() {
			for task := int(begun.Add(1)); task <= tasks; task = int(begun.Add(1)) {
				if task%9 != 0 {
					create(task, 0, "fine")
				} else if err := n.awaitEnd(t.Context(), create(task, 0, "peckish").Name); err != nil {
					t.Error(err)
				} else {
					create(task, 1, "peckish")
				}
			}
		})
	}
	for i := range 8 {
		r := s.replicas[i%len(s.replicas)]
		for begun.Load() < int64(100+200*i) {
			time.Sleep(100 * time.Millisecond)
		}
		r.leaving.Store(true)
		check(t, r.stop(syscall.SIGTERM))
		r.start(t)
		r.await(t, r.probeAddr+"/readyz", "ok")
		r.leaving.Store(false)
		t.Logf("a replica was restarted by task %d", begun.Load())
	}
	working.Wait()
}
