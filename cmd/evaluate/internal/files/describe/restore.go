package describe

import (
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// restore fills in the parts of a status that kubectl leaves out, and that the rest repeats word for word.
func restore(pod *corev1.Pod, events []corev1.Event) {
	status := &pod.Status
	if len(pod.Spec.InitContainers)+len(pod.Spec.Containers) == 0 && (status.Phase == "" || status.Phase == corev1.PodPending) {
		restoreCutOut(status, events)
	}
	for i := range status.Conditions {
		switch c := &status.Conditions[i]; {
		case c.Type != corev1.PodScheduled:
		case c.Status == corev1.ConditionTrue && status.StartTime != nil:
			c.LastTransitionTime = *status.StartTime
		case c.Status == corev1.ConditionFalse:
			if event := lastOf(events, func(e *corev1.Event) bool { return e.Reason == "FailedScheduling" }); event != nil {
				c.Reason, c.Message, c.LastTransitionTime = corev1.PodReasonUnschedulable, event.Message, event.FirstTimestamp
			}
		}
	}
	for _, c := range slices.Concat(status.InitContainerStatuses, status.ContainerStatuses) {
		if waiting := c.State.Waiting; waiting != nil && waiting.Message == "" && strings.HasSuffix(waiting.Reason, "Error") {
			waiting.Message = startError(c.Name, events)
			if last := c.LastTerminationState.Terminated; waiting.Message == "" && last != nil && last.Reason == "StartError" {
				waiting.Message = last.Message
			}
		}
	}
	// The phase was cut out, or kubectl printed Terminating in its place. That a pod has ended is never supposed.
	runs := slices.ContainsFunc(status.ContainerStatuses, func(c corev1.ContainerStatus) bool {
		return c.State.Running != nil || c.LastTerminationState.Terminated != nil || c.State.Terminated != nil && pod.DeletionTimestamp != nil
	})
	if status.Phase == "" && runs {
		status.Phase = corev1.PodRunning
	} else if status.Phase == "" && pod.DeletionTimestamp != nil {
		status.Phase = corev1.PodPending
	}
}

var (
	waitingReason = regexp.MustCompile(`^Error: (ErrImage\w+|ImagePullBackOff|InvalidImageName)$`)
	containerPath = regexp.MustCompile(`^.*\{|\}$`)
)

// restoreCutOut gives a pod of which only the Events are left the state that the last of them report.
func restoreCutOut(status *corev1.PodStatus, events []corev1.Event) {
	last := lastOf(events, func(e *corev1.Event) bool {
		return waitingReason.MatchString(e.Message) || slices.Contains([]string{"FailedScheduling", "Scheduled", "Started"}, e.Reason)
	})
	waiting := corev1.ContainerStatus{State: corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "ContainerCreating"}}}
	switch {
	case len(events) == 0, last != nil && last.Reason == "Started":
		return
	case last != nil && last.Reason == "FailedScheduling":
		if status.Conditions == nil {
			status.Conditions = []corev1.PodCondition{{Type: corev1.PodScheduled, Status: corev1.ConditionFalse}}
		}
		return
	case last != nil && last.Reason != "Scheduled":
		waiting.Name = containerPath.ReplaceAllString(last.InvolvedObject.FieldPath, "")
		waiting.State.Waiting.Reason = strings.TrimPrefix(last.Message, "Error: ")
	}
	status.ContainerStatuses = []corev1.ContainerStatus{waiting}
}

// startError returns why the kubelet last failed to create or start a container. It reports a failed pull in other words.
func startError(container string, events []corev1.Event) string {
	event := lastOf(events, func(e *corev1.Event) bool {
		path := e.InvolvedObject.FieldPath
		return e.Reason == "Failed" && strings.HasPrefix(e.Message, "Error: ") && strings.Count(e.Message, " ") > 1 &&
			(path == "" || strings.HasSuffix(path, "{"+container+"}"))
	})
	if event == nil {
		return ""
	}
	return strings.TrimPrefix(event.Message, "Error: ")
}

// lastOf relies on kubectl's order, which is by the last time.
func lastOf(events []corev1.Event, wanted func(*corev1.Event) bool) *corev1.Event {
	for i := range slices.Backward(events) {
		if wanted(&events[i]) {
			return &events[i]
		}
	}
	return nil
}
