package testcases

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// MorningNow is when the bad morning is looked at.
var MorningNow = time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC)

// A Story is what was planted in the bad morning, and must come out as one incident.
type Story struct {
	Cause, Origin    string
	Pods, Collateral int
	LastWeek         bool

	plant func(m *morning, i int)
}

// Stories has first those that are still going, then today's largest, and last the old.
var Stories = []Story{
	{Cause: "RegistryUnavailable", Origin: "System", Pods: 180, plant: (*morning).outage},
	{Cause: "ImageUnavailable", Origin: "User", Pods: 25, plant: (*morning).brokenImage},
	{Cause: "NodeShutdown", Origin: "System", Pods: 90, plant: (*morning).spotWave},
	{Cause: "GpuFault", Origin: "System", Pods: 12, plant: (*morning).badGPU},
	{Cause: "MissingDependency", Origin: "User", Pods: 7, plant: (*morning).doomedRetries},
	{Cause: "OOMKilled", Origin: "User", Pods: 1, Collateral: 15, plant: (*morning).gang},
	{Cause: "Evicted", Origin: "System", Pods: 60, LastWeek: true, plant: (*morning).eviction},
}

// MorningPods counts the healthy ones too, and MorningInconclusive those that a rollout removed.
const (
	MorningPods         = 3500
	MorningInconclusive = 4
)

type morning struct {
	*rand.Rand
	pods []*corev1.Pod
}

// Morning returns a cluster's pods on a bad morning, in a seeded order, as a List.
func Morning() []byte {
	m := &morning{Rand: rand.New(rand.NewPCG(1, 2))} //nolint:gosec // it is test data
	for _, story := range Stories {
		for i := range story.Pods + story.Collateral {
			story.plant(m, i)
		}
	}
	for range MorningInconclusive {
		pod := m.add("web", "shop", m.between(60, 90))
		pod.OwnerReferences = []metav1.OwnerReference{{APIVersion: "apps/v1", Kind: "ReplicaSet", Name: "web", Controller: new(true)}}
		pod.DeletionTimestamp, pod.DeletionGracePeriodSeconds = new(ago(10*time.Minute)), new(int64(30))
		exit(pod, 143, "Error", "", 10*time.Minute)
	}
	for len(m.pods) < MorningPods {
		if pod := m.add("task", m.team(), m.between(100, 300)); m.IntN(3) == 0 {
			exit(pod, 0, "Completed", "", m.between(5, 90))
		}
	}
	m.Shuffle(len(m.pods), func(i, j int) { m.pods[i], m.pods[j] = m.pods[j], m.pods[i] })
	list := corev1.PodList{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "PodList"}}
	for _, pod := range m.pods {
		list.Items = append(list.Items, *pod)
	}
	text, _ := json.Marshal(list) // pods always have their JSON
	return text
}

func ago(d time.Duration) metav1.Time { return metav1.NewTime(MorningNow.Add(-d)) }

func (m *morning) between(least, most int) time.Duration {
	return time.Duration(least*60+m.IntN((most-least)*60)) * time.Second
}

func (m *morning) team() string {
	return []string{"vision", "speech", "search", "ads", "billing"}[m.IntN(5)]
}

// add makes a pod that has run for some time.
func (m *morning) add(prefix, team string, age time.Duration) *corev1.Pod {
	name := fmt.Sprintf("%s-%d-%05x", prefix, len(m.pods), m.IntN(1<<20))
	main := corev1.Container{Name: []string{"main", "worker", "app"}[m.IntN(3)], Image: fmt.Sprintf("registry.example/%s/%s:%d", team, prefix, m.IntN(9))}
	main.Resources.Requests = corev1.ResourceList{"cpu": resource.MustParse("2"), "memory": resource.MustParse("8Gi")}
	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{
			Name: name, Namespace: team + []string{"-prod", "-dev"}[m.IntN(2)], UID: types.UID(name),
			CreationTimestamp: ago(age), Labels: map[string]string{"team": team},
		},
		Spec: corev1.PodSpec{RestartPolicy: corev1.RestartPolicyNever, NodeName: fmt.Sprint("node-", m.IntN(120)), Containers: []corev1.Container{main}},
		Status: corev1.PodStatus{
			Phase: corev1.PodRunning, StartTime: new(ago(age)),
			ContainerStatuses: []corev1.ContainerStatus{{Name: main.Name, State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: ago(age)}}}},
		},
	}
	m.pods = append(m.pods, pod)
	return pod
}

// exit ends a pod. The message stands in for the end of its log.
func exit(pod *corev1.Pod, code int32, reason, log string, since time.Duration) {
	pod.Spec.Containers[0].TerminationMessagePolicy = corev1.TerminationMessageFallbackToLogsOnError
	pod.Status.ContainerStatuses[0].State = corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{
		ExitCode: code, Reason: reason, Message: log, StartedAt: *pod.Status.StartTime, FinishedAt: ago(since),
	}}
	if pod.Status.Phase = corev1.PodFailed; code == 0 {
		pod.Status.Phase = corev1.PodSucceeded
	}
}

func pullFails(pod *corev1.Pod, why string) {
	pod.Status.Phase = corev1.PodPending
	pod.Status.ContainerStatuses[0].State = corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{
		Reason: "ErrImagePull", Message: fmt.Sprintf("failed to pull and unpack image %q: %s", pod.Spec.Containers[0].Image, why),
	}}
}

func withGPUs(pod *corev1.Pod, count string) {
	pod.Spec.Containers[0].Resources.Limits = corev1.ResourceList{"nvidia.com/gpu": resource.MustParse(count), "memory": resource.MustParse("900Gi")}
}

func ofJob(pod *corev1.Pod, namespace, job string) {
	pod.Namespace, pod.Spec.Containers[0].Image = namespace, "registry.example/"+job+":3"
	pod.OwnerReferences = []metav1.OwnerReference{{APIVersion: "batch/v1", Kind: "Job", Name: job, UID: types.UID(job), Controller: new(true)}}
}

func (m *morning) outage(i int) {
	pullFails(m.add("etl", m.team(), m.between(1, 50)), []string{
		"unexpected status from HEAD request: 503 Service Unavailable", "dial tcp 10.0.0.9:443: i/o timeout",
	}[i%2])
}

func (m *morning) brokenImage(int) {
	pod := m.add("ranker", "search", m.between(15, 45))
	pod.Spec.Containers[0].Image = "registry.example/search/ranker:v2.1-rc"
	pullFails(pod, "manifest unknown")
}

// The kubelet leaves its reason in the status, in a condition, or in both.
func (m *morning) spotWave(i int) {
	const why = "Pod was terminated in response to imminent node shutdown."
	pod, since := m.add("batch", m.team(), m.between(150, 400)), m.between(130, 142)
	pod.Spec.NodeName = fmt.Sprint("spot-", i%15)
	if exit(pod, []int32{137, 143}[i%2], "Error", "", since); i%3 != 0 {
		pod.Status.Reason, pod.Status.Message = "Terminated", why
	}
	if i%3 != 1 {
		pod.Status.Conditions = []corev1.PodCondition{{
			Type: corev1.DisruptionTarget, Status: corev1.ConditionTrue, Reason: "TerminationByKubelet", Message: why, LastTransitionTime: ago(since),
		}}
	}
}

func (m *morning) eviction(i int) {
	since := 6*24*time.Hour + m.between(0, 600)
	pod := m.add("report", m.team(), since+time.Hour)
	exit(pod, 137, "Error", "", since)
	pod.Status.Reason, pod.Status.Message = "Evicted", fmt.Sprintf(
		"The node was low on resource: memory. Threshold quantity: 100Mi, available: %d%s. Container %s was using %dKi, request is 8Gi, has larger consumption of memory.",
		m.IntN(90), []string{"Ki", "Mi"}[i%2], pod.Spec.Containers[0].Name, 9_000_000+m.IntN(1000))
}

func (m *morning) badGPU(i int) {
	since := m.between(20, 170)
	pod := m.add("finetune", []string{"vision", "speech"}[i%2], since+m.between(20, 60))
	pod.Spec.NodeName = "gpu-7"
	withGPUs(pod, "1")
	exit(pod, 1, "Error", "RuntimeError: CUDA error: uncorrectable ECC error encountered\n", since)
}

// Each attempt runs for half an hour.
func (m *morning) doomedRetries(i int) {
	since := time.Duration(230-35*i) * time.Minute
	pod := m.add("nightly", "billing", since+30*time.Minute)
	ofJob(pod, "billing-prod", "nightly")
	exit(pod, 1, "Error", "ModuleNotFoundError: No module named 'pyarrow'\n", since)
}

// Sixteen workers have run for two hours.
func (m *morning) gang(i int) {
	pod := m.add("pretrain", "vision", 3*time.Hour+10*time.Minute)
	ofJob(pod, "vision-prod", "pretrain")
	withGPUs(pod, "8")
	pod.Annotations = map[string]string{"batch.kubernetes.io/job-completion-index": fmt.Sprint(i)}
	if exit(pod, 1, "Error", "RuntimeError: Connection closed by peer [10.0.3.7]:41022\n", 70*time.Minute); i == 11 {
		exit(pod, 137, "OOMKilled", "", 70*time.Minute)
	}
}
