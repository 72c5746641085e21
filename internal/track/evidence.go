package track

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/join"
)

// inherit gives a request what was fetched for an earlier version of its pod and still holds. It may be gone by now.
func inherit(req, earlier *engine.Request) {
	if req.ErrorFiles == nil && (len(earlier.ErrorFiles) > 0 || earlier.Pod.Status.Phase == req.Pod.Status.Phase) {
		req.ErrorFiles = earlier.ErrorFiles
	}
	if Ended(earlier.Pod) {
		req.Logs, req.Node, req.Events = earlier.Logs, earlier.Node, withExpired(req.Events, earlier.Events)
		return
	}
	for _, log := range earlier.Logs {
		if run := endedRun(earlier.Pod, log); run != nil && sameRun(run, endedRun(req.Pod, log)) {
			req.Logs = append(slices.Clip(req.Logs), log)
		}
	}
}

func withExpired(events, earlier []corev1.Event) []corev1.Event {
	present := map[types.UID]bool{}
	for i := range events {
		present[events[i].UID] = true
	}
	return append(slices.Clip(events), slices.DeleteFunc(earlier, func(event corev1.Event) bool { return present[event.UID] })...)
}

// endedRun returns the end of the run that a log is of, or nil if that still goes on.
func endedRun(pod *corev1.Pod, log engine.Log) *corev1.ContainerStateTerminated {
	for _, c := range join.Statuses(pod) {
		if c.Name == log.Container && log.Previous {
			return c.LastTerminationState.Terminated
		} else if c.Name == log.Container {
			return c.State.Terminated
		}
	}
	return nil
}

func sameRun(a, b *corev1.ContainerStateTerminated) bool {
	return b != nil && a.ContainerID == b.ContainerID && a.FinishedAt.Equal(&b.FinishedAt)
}
