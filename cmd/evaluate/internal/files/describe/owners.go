package describe

import (
	"cmp"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
)

// readJob has no conditions to read. The policy goes by the Job's Events in their place.
func readJob(s sheet) Object {
	job := &batchv1.Job{}
	spec, status := &job.Spec, &job.Status
	spec.Parallelism, spec.Completions, spec.BackoffLimit = s.number("Parallelism", ""), s.number("Completions", ""), s.number("Backoff Limit", "")
	if seconds := s.number("Active Deadline Seconds", ""); seconds != nil {
		spec.ActiveDeadlineSeconds = new(int64(*seconds))
	}
	if mode := s.value("Completion Mode"); mode != "" {
		spec.CompletionMode = new(batchv1.CompletionMode(mode))
	}
	spec.Suspend, status.CompletedIndexes = new(s.value("Suspend") == "true"), s.value("Completed Indexes")
	status.Active = ptr.Deref(cmp.Or(s.number("Pods Statuses", "Active"), s.number("Pods Statuses", "Running")), 0)
	status.Succeeded, status.Failed = s.count("Pods Statuses", "Succeeded"), s.count("Pods Statuses", "Failed")
	status.StartTime, status.CompletionTime = s.time("Start Time"), s.time("Completed At")
	return job
}

func readReplicaSet(s sheet) Object {
	set := &appsv1.ReplicaSet{}
	set.Spec.Replicas, set.Status.Replicas = s.number("Replicas", "desired"), s.count("Replicas", "current")
	for _, c := range conditionsOf(s["Conditions"].body) {
		set.Status.Conditions = append(set.Status.Conditions, appsv1.ReplicaSetCondition{Type: appsv1.ReplicaSetConditionType(c.Type), Status: c.Status, Reason: c.Reason})
	}
	return set
}

func readDeployment(s sheet) Object {
	d := &appsv1.Deployment{}
	d.Spec.Replicas, d.Status.Replicas = s.number("Replicas", "desired"), s.count("Replicas", "total")
	for _, c := range conditionsOf(s["Conditions"].body) {
		d.Status.Conditions = append(d.Status.Conditions, appsv1.DeploymentCondition{Type: appsv1.DeploymentConditionType(c.Type), Status: c.Status, Reason: c.Reason})
	}
	return d
}

func readStatefulSet(s sheet) Object {
	set := &appsv1.StatefulSet{}
	set.Spec.Replicas, set.Status.Replicas = s.number("Replicas", "desired"), s.count("Replicas", "total")
	return set
}

func readDaemonSet(s sheet) Object {
	return &appsv1.DaemonSet{Status: appsv1.DaemonSetStatus{
		DesiredNumberScheduled: s.count("Desired Number of Nodes Scheduled", ""), CurrentNumberScheduled: s.count("Current Number of Nodes Scheduled", ""),
	}}
}

func (s sheet) count(name, word string) int32 { return ptr.Deref(s.number(name, word), 0) }

func (s sheet) time(name string) *metav1.Time {
	if at := parseTime(s.value(name)); !at.IsZero() {
		return &at
	}
	return nil
}

// ownersOf reads Kind/name. It knows the APIs of Kubernetes' own kinds. Volcano's Job has the same name, and labels its pods otherwise.
func ownersOf(text string, labels map[string]string) []metav1.OwnerReference {
	kind, name, owned := strings.Cut(text, "/")
	if !owned {
		return nil
	}
	owner := metav1.OwnerReference{Kind: kind, Name: name, Controller: new(true)}
	switch {
	case kind == "Job" && labels["volcano.sh/job-name"] != "":
		owner.APIVersion = "batch.volcano.sh/v1alpha1"
	case kind == "Job", kind == "CronJob":
		owner.APIVersion = batchv1.SchemeGroupVersion.String()
	case kind == "Deployment", kind == "ReplicaSet", kind == "StatefulSet", kind == "DaemonSet":
		owner.APIVersion = appsv1.SchemeGroupVersion.String()
	}
	return []metav1.OwnerReference{owner}
}

// conditionsOf reads a table of types and statuses, which for an owner has reasons too.
func conditionsOf(body []line) (conditions []corev1.PodCondition) {
	for _, l := range body {
		words := append(strings.Fields(l.text), "", "", "")
		if status := corev1.ConditionStatus(words[1]); words[3] == "" && (status == corev1.ConditionTrue || status == corev1.ConditionFalse || status == corev1.ConditionUnknown) {
			conditions = append(conditions, corev1.PodCondition{Type: corev1.PodConditionType(words[0]), Status: status, Reason: words[2]})
		}
	}
	return conditions
}
