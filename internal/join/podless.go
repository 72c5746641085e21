package join

import (
	"context"
	"regexp"
	"slices"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podfate/podfate/engine"
)

// The Job controller names the pod over which it gave up.
var podInCondition = regexp.MustCompile(`(?i)\bpod [^\s/]+/(\S+) `)

// maxLastPods is how many of the pods that a Job made last have their Events looked for.
const maxLastPods = 3

// Podless returns a Job or another owner as a group with no pod, with its Events. A Job also has those of the last pods
// that it made, and of any that its conditions name.
func Podless(ctx context.Context, source Source, owner metav1.Object) (engine.Group, error) {
	req := engine.Request{Pod: &corev1.Pod{}}
	if other, ok := owner.(*unstructured.Unstructured); ok {
		err := AddEvents(ctx, source, &req, refTo(other.GetKind(), other))
		return engine.Group{Owner: other, Events: req.Events}, err
	}
	job := owner.(*batchv1.Job)
	err := AddEvents(ctx, source, &req, refTo(KindJob, job))
	for _, name := range podsNamed(job, req.Events) {
		if err == nil {
			err = AddEvents(ctx, source, &req, Ref{Kind: KindPod, Namespace: job.Namespace, Name: name})
		}
	}
	return engine.Group{Job: job, Events: req.Events}, err
}

func podsNamed(job *batchv1.Job, events []corev1.Event) (names []string) {
	if job.Status.CompletionTime != nil {
		return nil
	}
	latestFirst := func(a, b corev1.Event) int { return b.LastTimestamp.Compare(a.LastTimestamp.Time) }
	for _, event := range slices.SortedStableFunc(slices.Values(events), latestFirst) {
		if _, name, made := strings.Cut(event.Message, "Created pod: "); made && len(names) < maxLastPods {
			names = append(names, name)
		}
	}
	for _, condition := range job.Status.Conditions {
		if found := podInCondition.FindStringSubmatch(condition.Message); found != nil {
			names = append(names, found[1])
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
