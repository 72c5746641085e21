package pipeline

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cost"
	"github.com/podfate/podfate/internal/join"
)

// A PodInfo is what filters and summaries need of the pod itself, or of a group's pods.
type PodInfo struct {
	Pod, Node string
	// Job and Image are set for a pod in trouble. Image is that of the container to blame, or else of the first.
	Job, Image string
	// Label is the value of the one that totals are split by.
	Label       string
	PhaseFailed bool
	// Unselected says that a filter on namespaces, labels or nodes leaves it out.
	Unselected bool
	// Happened is when the trouble began or the pod ended. It is zero if the pod goes on, or does not say.
	Happened time.Time
	// Spending is set if the pod has failed.
	Spending Spending
	// OwnersRecord is, for a member, the failure that its owner's annotation tells of.
	OwnersRecord *engine.GroupVerdict `json:",omitzero"`
}

func (run *Run) infoOf(pod *corev1.Pod, v *engine.Verdict, now time.Time) PodInfo {
	pod = cmp.Or(pod, &corev1.Pod{})
	info := PodInfo{
		Pod: pod.Name, Node: pod.Spec.NodeName, Label: pod.Labels[run.Label], PhaseFailed: pod.Status.Phase == corev1.PodFailed,
		Unselected: run.Selects != nil && !run.Selects(pod), Happened: happened(pod, v),
	}
	if run.Costs && (v.Cause != "" || v.Outcome == engine.OutcomeFailed) {
		job, _ := join.JobOf(pod)
		info.Job = job.Name
		for _, c := range slices.Concat(pod.Spec.Containers, pod.Spec.InitContainers) {
			if info.Image == "" || c.Name == v.Container {
				info.Image = c.Image
			}
		}
	}
	if run.Costs && v.Outcome == engine.OutcomeFailed {
		info.Spending = spendingOf(pod, v, now)
	}
	return info
}

// memberInfo prices every pod that has not succeeded, since a group that fails wastes them all.
func (run *Run) memberInfo(pod *corev1.Pod, now time.Time) PodInfo {
	v := engine.Verdict{Outcome: engine.OutcomeFailed}
	if pod != nil && pod.Status.Phase == corev1.PodSucceeded {
		v.Outcome = engine.OutcomeSucceeded
	}
	return run.infoOf(pod, &v, now)
}

// groupInfo is selected if any member is. It is where its culprit was, and costs what all its pods did.
func groupInfo(v *engine.GroupVerdict, members []PodInfo) PodInfo {
	info := PodInfo{Unselected: len(members) > 0}
	for _, m := range members {
		info.Unselected, info.Label = info.Unselected && m.Unselected, cmp.Or(info.Label, m.Label)
		if m.Pod == v.Culprit || len(members) == 1 {
			info.Node, info.Image = m.Node, m.Image
		}
		if m.Happened.After(info.Happened) && (v.Outcome == engine.OutcomeFailed || v.Outcome == engine.OutcomeSucceeded) {
			info.Happened = m.Happened
		}
		if v.Outcome == engine.OutcomeFailed {
			info.Spending.Cost.Add(m.Spending.Cost)
			info.Spending.Untimed = info.Spending.Untimed || m.Spending.Untimed
		}
	}
	info.Happened = cmp.Or(v.At, info.Happened)
	return info
}

func happened(pod *corev1.Pod, v *engine.Verdict) time.Time {
	if !v.At.IsZero() || v.Outcome == engine.OutcomePending || v.Outcome == engine.OutcomeRunning {
		return v.At
	}
	if _, last := cost.Exits(pod); !last.IsZero() {
		return last
	}
	// An eviction can wipe the containers' statuses.
	last := pod.CreationTimestamp.Time
	if pod.Status.StartTime != nil {
		last = pod.Status.StartTime.Time
	}
	for _, condition := range pod.Status.Conditions {
		if condition.LastTransitionTime.After(last) {
			last = condition.LastTransitionTime.Time
		}
	}
	return last
}
