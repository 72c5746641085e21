package controller

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-logr/logr"
	"github.com/prometheus/client_golang/prometheus"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	clienttesting "k8s.io/client-go/testing"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/podfate/podfate/engine"
)

// A world is a reconciler on a cluster in memory, with a clock that the test moves. The test plays the kubelet and the
// Job controller. The end-to-end tests have a real one of the latter.
type world struct {
	testing.TB
	*reconciler
	serial int

	mu sync.Mutex
	// stopped holds the pods that have been marked.
	stopped []string
}

var builtIn = sync.OnceValues(func() (*engine.Engine, error) { return engine.New(context.Background()) })

func check(t testing.TB, err error) {
	if t.Helper(); err != nil {
		t.Fatal(err)
	}
}

func inWorld(t *testing.T, test func(*world)) {
	t.Helper()
	_, err := builtIn() // which must not be made on the test's clock
	check(t, err)
	synctest.Test(t, func(t *testing.T) { test(newWorld(t, &rest.Config{Host: "http://127.0.0.1:1"}, Options{Act: ActOn})) })
}

// newWorld takes where the gatherer asks.
func newWorld(t testing.TB, config *rest.Config, options Options) *world {
	t.Helper()
	e, err := builtIn()
	log.SetLogger(logr.Discard())
	kinds, w := runtime.NewScheme(), &world{TB: t}
	check(t, errors.Join(err, corev1.AddToScheme(kinds), batchv1.AddToScheme(kinds)))
	c := fake.NewClientBuilder().WithScheme(kinds).
		WithObjectTracker(clienttesting.NewObjectTracker(kinds, scheme.Codecs.UniversalDecoder())).
		WithIndex(&corev1.Pod{}, bySubject, subjectsOf).WithIndex(&corev1.Event{}, bySubject, subjectsOf).
		WithInterceptorFuncs(interceptor.Funcs{SubResourcePatch: w.patchStatus}).Build()
	w.reconciler, err = newReconciler(config, e, options, prometheus.NewRegistry())
	check(t, err)
	w.client, w.live, w.limit = c, c, &limit{perMinute: defaultMaxActions, taken: map[turn]time.Time{}}
	return w
}

func (w *world) patchStatus(ctx context.Context, c client.Client, _ string, o client.Object, patch client.Patch, _ ...client.SubResourcePatchOption) error {
	err := c.Status().Patch(ctx, o, patch)
	if w.mu.Lock(); err == nil && marked(o.(*corev1.Pod)) {
		w.stopped = append(w.stopped, o.GetName())
	}
	w.mu.Unlock()
	return err
}

// run lets time pass. Every pod is judged at its start, and then when it asks to be. Those that are due go at once.
func (w *world) run(d time.Duration) {
	ctx, end, due := w.Context(), time.Now().Add(d), map[reconcile.Request]time.Time{}
	for _, key := range w.pods(ctx) {
		due[key] = time.Now()
	}
	for {
		var workers sync.WaitGroup
		var results sync.Map
		for key, at := range due {
			if !at.After(time.Now()) {
				workers.Go(func() {
					result, err := w.Reconcile(ctx, key)
					if results.Store(key, result.RequeueAfter); err != nil {
						w.Error(err)
					}
				})
			}
		}
		workers.Wait()
		for key, after := range results.Range {
			if delete(due, key.(reconcile.Request)); after != time.Duration(0) {
				due[key.(reconcile.Request)] = time.Now().Add(after.(time.Duration))
			}
		}
		next := end
		for _, at := range due {
			next = slices.MinFunc([]time.Time{next, at}, time.Time.Compare)
		}
		if time.Sleep(time.Until(next)); !next.Before(end) {
			return
		}
	}
}

func (w *world) expectStopped(want ...*corev1.Pod) {
	w.Helper()
	var names []string
	for _, pod := range want {
		names = append(names, pod.Name)
	}
	if slices.Sort(w.stopped); !slices.Equal(w.stopped, names) {
		w.Errorf("%q were marked, want %q", w.stopped, names)
	}
}

var failJobOnMark = batchv1.PodFailurePolicyRule{
	Action: "FailJob", OnPodConditions: []batchv1.PodFailurePolicyOnPodConditionsPattern{{Type: ConditionPermanent, Status: "True"}},
}

func (w *world) meta(namespace, prefix string) metav1.ObjectMeta {
	w.serial++
	name := fmt.Sprintf("%s-%03d", prefix, w.serial)
	return metav1.ObjectMeta{Namespace: namespace, Name: name, UID: types.UID(name), CreationTimestamp: metav1.Now()}
}

// job makes one that asks to be stopped, after any rules of its own.
func (w *world) job(namespace string, rules ...batchv1.PodFailurePolicyRule) *batchv1.Job {
	job := &batchv1.Job{ObjectMeta: w.meta(namespace, "job")}
	job.Spec.PodFailurePolicy = &batchv1.PodFailurePolicy{Rules: append(rules, failJobOnMark)}
	check(w, w.client.Create(w.Context(), job))
	return job
}

// pod makes one of an index, which may be empty, that is being set up.
func (w *world) pod(job *batchv1.Job, index string) *corev1.Pod {
	pod := &corev1.Pod{ObjectMeta: w.meta(job.Namespace, "pod"), Spec: corev1.PodSpec{
		RestartPolicy: "Never", NodeName: "node-1",
		Containers: []corev1.Container{{Name: "main", Image: "reg.example/app:1", TerminationMessagePolicy: "FallbackToLogsOnError"}},
	}}
	pod.OwnerReferences = []metav1.OwnerReference{*metav1.NewControllerRef(job, batchv1.SchemeGroupVersion.WithKind("Job"))}
	pod.Finalizers, pod.Annotations = []string{batchv1.JobTrackingFinalizer}, map[string]string{batchv1.JobCompletionIndexAnnotation: index}
	check(w, w.client.Create(w.Context(), pod))
	return w.report(pod, waiting("ContainerCreating", ""))
}

func (w *world) current(pod *corev1.Pod) *corev1.Pod {
	now := &corev1.Pod{}
	check(w, w.client.Get(w.Context(), client.ObjectKeyFromObject(pod), now))
	return now
}

// report gives a pod the state of its one container, and the phase that goes with that.
func (w *world) report(pod *corev1.Pod, state corev1.ContainerState) *corev1.Pod {
	pod = w.current(pod)
	pod.Status.StartTime, pod.Status.ContainerStatuses = &pod.CreationTimestamp, []corev1.ContainerStatus{{Name: "main", State: state}}
	switch {
	case state.Waiting != nil:
		pod.Status.Phase = corev1.PodPending
	case state.Running != nil:
		pod.Status.Phase = corev1.PodRunning
	case state.Terminated.ExitCode == 0:
		pod.Status.Phase = corev1.PodSucceeded
	default:
		pod.Status.Phase = corev1.PodFailed
	}
	check(w, w.client.Status().Update(w.Context(), pod))
	return pod
}

// event makes one about a pod's container, first and last seen so long ago.
func (w *world) event(pod *corev1.Pod, reason, message string, first, last time.Duration) {
	about := referenceTo(pod)
	about.FieldPath = "spec.containers{main}"
	check(w, w.client.Create(w.Context(), &corev1.Event{
		ObjectMeta: w.meta(pod.Namespace, "event"), InvolvedObject: about, Reason: reason, Message: message,
		FirstTimestamp: metav1.NewTime(time.Now().Add(-first)), LastTimestamp: metav1.NewTime(time.Now().Add(-last)),
	}))
}

func waiting(reason, message string) corev1.ContainerState {
	return corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: reason, Message: message}}
}

func running() corev1.ContainerState {
	return corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: metav1.Now()}}
}

func exited(code int32, reason, message string) corev1.ContainerState {
	return corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{ExitCode: code, Reason: reason, Message: message, FinishedAt: metav1.Now()}}
}

const (
	notFound = `Failed to pull image "reg.example/app:1": manifest unknown`
	declared = `{"error": {"kind": "NON_RECOVERABLE", "origin": "USER", "code": "BadInput"}}`
)

func startError() corev1.ContainerState {
	return exited(128, "StartError", `failed to create containerd task: exec: "run": executable file not found in $PATH`)
}
