package track

import (
	"cmp"
	"encoding/json"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/join"
	"github.com/podfate/podfate/internal/spool"
)

// Pods remembers the last version of each pod, with a note of its user's. The versions of one pod must come in turn.
type Pods[Note any] struct {
	mu    sync.Mutex
	store store
}

// PodsOnDisk returns a memory that keeps every pod, in a temporary file if there are many.
func PodsOnDisk[Note any]() *Pods[Note] {
	return &Pods[Note]{store: &onDisk{index: map[Key]spool.Span{}}}
}

// PodsInMemory returns one that needs no file, and forgets pods past a number of bytes.
func PodsInMemory[Note any](limit int) *Pods[Note] {
	return &Pods[Note]{store: newInMemory(limit)}
}

// A Version is what is left of a pod, or of a group, once it has been judged.
type Version[Note any] struct {
	Digest Digest
	Note   Note
	// Previous is the part of the verdict that the next one builds on.
	Previous *engine.Verdict
	// EndedFirst says that the pod had ended before anybody asked for its deletion.
	EndedFirst bool `json:",omitempty"`
	// Evidence is what was fetched for it, which may expire before the pod does.
	Evidence *engine.Request `json:",omitempty"`
}

// VersionOf returns what to remember of a verdict. Fetched says that the request's evidence would have to be fetched again.
func VersionOf[Note any](req engine.Request, v *engine.Verdict, fetched bool, note Note) *Version[Note] {
	version := &Version[Note]{Note: note, Previous: &engine.Verdict{
		Outcome: v.Outcome, Cause: v.Cause, Message: v.Message, Container: v.Container, Rule: v.Rule, SeenSince: v.SeenSince, Diagnosis: v.Diagnosis,
	}}
	if req.Pod == nil {
		return version
	}
	version.EndedFirst = req.EndedFirst || Ended(req.Pod) && !beingDeleted(&req)
	if fetched && (v.Cause != "" || req.Logs != nil || req.ErrorFiles != nil) {
		req.Pod = &corev1.Pod{ObjectMeta: req.Pod.ObjectMeta, Status: req.Pod.Status}
		req.Pod.Annotations, req.Job, req.Previous = nil, nil, nil
		version.Evidence = &req
	}
	return version
}

func beingDeleted(req *engine.Request) bool { return req.Deleted || req.Pod.DeletionTimestamp != nil }

// Recall adds to a request what still holds of its pod's last version, and returns that. It is nil for a new pod.
func (p *Pods[Note]) Recall(key Key, req *engine.Request) (last *Version[Note], _ error) {
	p.mu.Lock()
	text, err := p.store.get(key)
	p.mu.Unlock()
	if text == nil || err != nil {
		return nil, err
	}
	if err := json.Unmarshal(text, &last); err != nil || req.Pod == nil {
		return last, err
	}
	req.Previous = cmp.Or(req.Previous, last.Previous)
	req.EndedFirst = req.EndedFirst || last.EndedFirst && Ended(req.Pod) && beingDeleted(req)
	if last.Evidence != nil {
		inherit(req, last.Evidence)
	}
	return last, nil
}

// Remember keeps a version in the place of the last.
func (p *Pods[Note]) Remember(key Key, version *Version[Note]) error {
	text, err := json.Marshal(version)
	if err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.store.put(key, text)
}

// Forget is for those of which no version can follow.
func (p *Pods[Note]) Forget(keys ...Key) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, key := range keys {
		p.store.remove(key)
	}
}

// Close removes the temporary file.
func (p *Pods[Note]) Close() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.store.Close()
}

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
