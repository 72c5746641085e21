package cluster

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/tools/pager"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/scheduling"
)

// An inventory is the lists of the whole cluster that the pods which wait share. They are long, so they outlast a Refresh.
type inventory struct {
	size    expiring[int]
	survey  expiring[*scheduling.Survey]
	volumes expiring[[]corev1.PersistentVolume]
	classes expiring[[]storagev1.StorageClass]
}

const inventoryLife = 30 * time.Second

// An expiring is a value that is fetched one time in inventoryLife, however many ask. Its zero value is ready.
type expiring[T any] struct {
	mu      sync.Mutex
	fetched time.Time
	value   T
	err     error
}

func (e *expiring[T]) get(ctx context.Context, fetch func() (T, error)) (T, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if time.Since(e.fetched) > inventoryLife {
		if e.value, e.err = fetch(); ctx.Err() == nil { // the next caller may have more time
			e.fetched = time.Now()
		}
	}
	return e.value, e.err
}

// Survey returns one of the cluster's Nodes, as they were at most half a minute ago.
func (g *Gatherer) Survey(ctx context.Context) (*scheduling.Survey, error) {
	return g.inventory.survey.get(ctx, func() (*scheduling.Survey, error) {
		nodes, err := listAll(ctx, g, corev1.Resource("nodes"), g.core.Nodes().List, scheduling.Trimmed)
		return scheduling.NewSurvey(nodes, true), err
	})
}

func (s *snapshot) addFit(ctx context.Context, req *engine.Request) error {
	survey, err := s.Survey(ctx)
	if err == nil {
		req.Fit = survey.Fit(req.Pod, req.Storage)
	}
	return err
}

// addStorage adds as much as can be had, since few who may read a claim may read the volumes too.
func (s *snapshot) addStorage(ctx context.Context, req *engine.Request) error {
	g, namespace := s.Gatherer, req.Pod.Namespace
	all, err := s.storage.get(namespace, func() (all scheduling.Storage, _ error) {
		var errs [4]error
		all.Claims, errs[0] = listAll(ctx, g, corev1.Resource("persistentvolumeclaims"), g.core.PersistentVolumeClaims(namespace).List, whole[corev1.PersistentVolumeClaim])
		all.Volumes, errs[1] = g.inventory.volumes.get(ctx, func() ([]corev1.PersistentVolume, error) {
			return listAll(ctx, g, corev1.Resource("persistentvolumes"), g.core.PersistentVolumes().List, whole[corev1.PersistentVolume])
		})
		all.Classes, errs[2] = g.inventory.classes.get(ctx, func() ([]storagev1.StorageClass, error) {
			return listAll(ctx, g, storagev1.Resource("storageclasses"), g.classes.List, whole[storagev1.StorageClass])
		})
		all.Quotas, errs[3] = listAll(ctx, g, corev1.Resource("resourcequotas"), g.core.ResourceQuotas(namespace).List, whole[corev1.ResourceQuota])
		return all, cmp.Or(errs[:]...)
	})
	if all.Claims != nil {
		req.Storage = all.For(req.Pod)
	}
	return err
}

// Room returns what could turn a changed pod away, beside some Nodes. A part that cannot be read is an error.
func (g *Gatherer) Room(ctx context.Context, pod *corev1.Pod, nodes []corev1.Node) (*scheduling.Room, error) {
	room, req := &scheduling.Room{Nodes: scheduling.NewSurvey(nodes, true)}, engine.Request{Pod: pod}
	var errs [3]error
	room.LimitRanges, errs[0] = listAll(ctx, g, corev1.Resource("limitranges"), g.core.LimitRanges(pod.Namespace).List, whole[corev1.LimitRange])
	room.Quotas, errs[1] = listAll(ctx, g, corev1.Resource("resourcequotas"), g.core.ResourceQuotas(pod.Namespace).List, whole[corev1.ResourceQuota])
	if slices.ContainsFunc(pod.Spec.Volumes, func(v corev1.Volume) bool { return v.PersistentVolumeClaim != nil }) {
		errs[2] = g.current.Load().addStorage(ctx, &req)
		room.Storage = req.Storage
	}
	return room, cmp.Or(errs[:]...)
}

func whole[T any](object *T) T { return *object }

// An object is a pointer to a T of the API.
type object[T any] interface {
	*T
	runtime.Object
}

// listAll returns what keep makes of each object of a resource. That is nil only with an error.
func listAll[T any, P object[T], List runtime.Object](
	ctx context.Context, g *Gatherer, resource schema.GroupResource, list func(context.Context, metav1.ListOptions) (List, error), keep func(P) T,
) ([]T, error) {
	kept := []T{}
	err := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		return within(ctx, g.options.Timeout, func(ctx context.Context) (List, error) { return list(ctx, options) })
	}).EachListItem(ctx, metav1.ListOptions{}, func(item runtime.Object) error {
		kept = append(kept, keep(item.(P)))
		return nil
	})
	if err != nil {
		return nil, refused(err, "list", resource)
	}
	return kept, nil
}
