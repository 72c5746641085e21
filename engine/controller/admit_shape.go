package controller

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	toolscache "k8s.io/client-go/tools/cache"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/controller/internal/shape"
	"github.com/podfate/podfate/engine/records"
	"github.com/podfate/podfate/engine/scheduling"
	"github.com/podfate/podfate/internal/track"
)

// reshape gives a pod as much of what is wanted as the operator allows and the cluster has room for, and says what that was.
func (r *reconciler) reshape(ctx context.Context, req engine.NextRequest, wanted engine.Shape, last *lastAttempt, done map[action]string) error {
	pod, got := req.Pod, engine.Shape{Steps: max(0, last.Shaped.Steps)}
	if got.Steps >= cmp.Or(r.options.MaxMemorySteps, defaultMemorySteps) {
		maps.DeleteFunc(wanted.Memory, func(name, _ string) bool { return last.Shaped.Memory[name] == "" })
		for name := range wanted.Memory {
			wanted.Memory[name] = last.Shaped.Memory[name]
		}
	}
	if len(wanted.Memory)+len(wanted.AvoidNodes) == 0 {
		return nil
	}
	room, err := r.room(ctx, req)
	if err != nil {
		return err
	}
	affinity, after := pod.Spec.Affinity.DeepCopy(), "after "+last.Verdict.Pod.Name
	if r.options.takes(avoidNode) {
		got.AvoidNodes = shape.Avoid(pod, wanted.AvoidNodes, room)
	}
	if !equality.Semantic.DeepEqual(affinity, pod.Spec.Affinity) {
		done[avoidNode] = fmt.Sprintf("keep the attempt %s off %s", after, strings.Join(got.AvoidNodes, ", "))
	}
	if r.options.takes(raiseMemory) {
		got.Memory = shape.Raise(pod, wanted.Memory, *cmp.Or(r.options.MaxMemory, &defaultMaxMemory), room)
	}
	var raised []string
	for _, name := range slices.Sorted(maps.Keys(got.Memory)) {
		raised = append(raised, fmt.Sprintf("%s of memory for %s", got.Memory[name], name))
		done[raiseMemory] = fmt.Sprintf("give the attempt %s %s", after, strings.Join(raised, " and "))
	}
	if len(got.Memory) > 0 && !maps.Equal(got.Memory, last.Shaped.Memory) {
		got.Steps++
	}
	note, err := json.Marshal(got)
	metav1.SetMetaDataAnnotation(&pod.ObjectMeta, records.ShapedAnnotation, string(note))
	return err
}

func (r *reconciler) room(ctx context.Context, req engine.NextRequest) (*scheduling.Room, error) {
	var nodes corev1.NodeList
	if err := r.client.List(ctx, &nodes, client.UnsafeDisableDeepCopy); err != nil {
		return nil, err
	}
	room, err := r.gatherer.Room(ctx, req.Pod, nodes.Items)
	if room.Left = r.servers.Left(nodes.Items); req.Job != nil {
		room.Siblings = max(0, missingPods(req.Job, r.cachedPodsOf(ctx, runOf(req.Job).owner))-1)
	}
	return room, err
}

func (r *reconciler) serverHandler() toolscache.ResourceEventHandler {
	return toolscache.ResourceEventHandlerFuncs{
		AddFunc:    func(pod any) { r.servers.Replace(nil, pod.(*corev1.Pod)) },
		UpdateFunc: func(before, now any) { r.servers.Replace(before.(*corev1.Pod), now.(*corev1.Pod)) },
		DeleteFunc: func(pod any) { r.servers.Replace(lastState(pod).(*corev1.Pod), nil) },
	}
}

// missingPods returns how many a Job is about to make.
func missingPods(job *batchv1.Job, pods []corev1.Pod) int {
	missing := ptr.Deref(job.Spec.Parallelism, 1)
	if job.Spec.Completions != nil {
		missing = min(missing, *job.Spec.Completions-job.Status.Succeeded)
	}
	for i := range pods {
		if metav1.IsControlledBy(&pods[i], job) && !track.Ended(&pods[i]) {
			missing--
		}
	}
	return int(missing)
}
