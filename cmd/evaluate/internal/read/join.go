package read

import (
	"cmp"
	"fmt"
	"hash/maphash"
	"slices"
	"sync"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podfate/podfate/engine"
)

// An index finds the spooled Jobs and Events of a pod. A cluster has several events a pod, so it
// keeps only a hash of each name, and join checks what that turns up.
type index struct {
	spool     *spool
	seed      maphash.Seed
	counts    map[string]int
	firstKind string

	mu      sync.RWMutex
	newest  map[uint64]int32 // from 1, into records
	records []record
}

type record struct {
	at       place
	span     span
	previous int32 // under the same name
}

// A mark is how much an index held at some time.
type mark struct {
	records   int
	hasEvents bool
}

func newIndex(s *spool) *index {
	return &index{spool: s, seed: maphash.MakeSeed(), counts: map[string]int{}, newest: map[uint64]int32{}}
}

func (x *index) mark() mark {
	return mark{records: len(x.records), hasEvents: x.counts[kindEvent] > 0}
}

// key names an object by namespace and name, or by its UID if it has no name.
func (x *index) key(kind string, r reference) uint64 {
	if r.Name == "" {
		return maphash.Comparable(x.seed, reference{Kind: kind, UID: r.UID})
	}
	return maphash.Comparable(x.seed, reference{Kind: kind, Namespace: r.Namespace, Name: r.Name})
}

func (x *index) add(e entry, h *head, raw []byte) error {
	x.counts[e.kind]++
	x.firstKind = cmp.Or(x.firstKind, e.kind)
	subject := &h.Metadata
	if e.kind == kindEvent {
		subject = cmp.Or(h.InvolvedObject, h.Regarding)
		if subject == nil || subject.Kind != kindPod && subject.Kind != kindJob && subject.Kind != "" {
			return nil
		}
		subject.Namespace = cmp.Or(subject.Namespace, h.Metadata.Namespace)
	}
	stored, err := x.spool.put(raw)
	if err != nil {
		return err
	}
	x.mu.Lock()
	defer x.mu.Unlock()

	key := x.key(e.kind, *subject)
	x.records = append(x.records, record{at: e.at, span: stored, previous: x.newest[key]})
	x.newest[key] = int32(len(x.records)) //nolint:gosec // memory runs out first
	return nil
}

// find returns the records under a name or a UID that were known at the mark, newest first.
func (x *index) find(kind string, r reference, known mark) []record {
	x.mu.RLock()
	defer x.mu.RUnlock()

	var found []record
	for _, key := range slices.Compact([]uint64{x.key(kind, r), x.key(kind, reference{UID: r.UID})}) {
		for i := x.newest[key]; i > 0; i = x.records[i-1].previous {
			if int(i) <= known.records {
				found = append(found, x.records[i-1])
			}
		}
	}
	return found
}

// join adds its pod's Job and Events to a request that has none. One of them that is unreadable
// fails the pod, whose verdict might hang on it.
func (x *index) join(req *engine.Request, known mark) (err error) {
	if known.records > 0 && req.Job == nil {
		if req.Job, err = x.jobOf(req.Pod, known); err != nil {
			return err
		}
	}
	if known.hasEvents && req.Events == nil {
		if req.Events, err = x.eventsOf(kindPod, req.Pod, known); err != nil || req.Job == nil {
			return err
		}
		jobs, err := x.eventsOf(kindJob, req.Job, known)
		req.Events = append(req.Events, jobs...)
		return err
	}
	return nil
}

func (x *index) jobOf(pod *corev1.Pod, known mark) (*batchv1.Job, error) {
	owner := metav1.OwnerReference{
		Name: cmp.Or(pod.Labels[batchv1.JobNameLabel], pod.Labels["job-name"]),
		UID:  types.UID(pod.Labels[batchv1.ControllerUidLabel]),
	}
	if i := slices.IndexFunc(pod.OwnerReferences, func(o metav1.OwnerReference) bool { return o.Kind == kindJob }); i >= 0 {
		owner = pod.OwnerReferences[i]
	}
	if owner.Name == "" {
		return nil, nil
	}
	for _, r := range x.find(kindJob, reference{Namespace: pod.Namespace, Name: owner.Name}, known) {
		job, err := load(x.spool, r, decodeJob)
		if err != nil {
			return nil, fmt.Errorf("its Job at %s: %w", r.at, err)
		}
		if job.Name == owner.Name && sameUID(job.UID, owner.UID) {
			return job, nil
		}
	}
	return nil, nil
}

func (x *index) eventsOf(kind string, object metav1.Object, known mark) ([]corev1.Event, error) {
	events := []corev1.Event{}
	seen := map[string]bool{}
	for _, r := range x.find(kindEvent, reference{Namespace: object.GetNamespace(), Name: object.GetName(), UID: string(object.GetUID())}, known) {
		event, err := load(x.spool, r, decodeEvent)
		if err != nil {
			return nil, fmt.Errorf("its Event at %s: %w", r.at, err)
		}
		// A watch repeats an event as its count grows, and both event APIs list the same objects.
		about := &event.InvolvedObject
		if id := string(event.UID); cmp.Or(about.Kind, kindPod) == kind && isKnownAs(object, about.UID) && !seen[id] {
			seen[id] = id != ""
			events = append(events, *event)
		}
	}
	slices.Reverse(events)
	return events, nil
}

func load[T any](s *spool, r record, decode func([]byte, place) (*T, error)) (*T, error) {
	raw, err := s.get(r.span)
	if err != nil {
		return nil, err
	}
	return decode(raw, r.at)
}

// isKnownAs allows for the kubelet, whose Events name a static pod and not the mirror that is listed.
func isKnownAs(object metav1.Object, uid types.UID) bool {
	return sameUID(uid, object.GetUID()) || string(uid) == object.GetAnnotations()[corev1.MirrorPodAnnotationKey]
}

func sameUID(a, b types.UID) bool {
	return a == b || a == "" || b == ""
}
