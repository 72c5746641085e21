// Package alerts tells Alertmanager of each run that has failed, and of each incident that is the system's fault.
package alerts

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/records"
)

const (
	// An incident of pods that have ended is over this long after the last.
	quietFor = 10 * time.Minute
	// late is how long after its end a run is no longer worth a message, as on the controller's first day.
	late      = time.Hour
	maxAlerts = 5000
	maxPods   = 1000
)

// An alert is one as Alertmanager's API takes it.
type alert struct {
	Labels      map[string]string `json:"labels"`
	Annotations map[string]string `json:"annotations"`
	StartsAt    time.Time         `json:"startsAt"`
	EndsAt      time.Time         `json:"endsAt"`
}

// A Board holds what is firing. It is safe for concurrent use, and a nil one holds nothing.
type Board struct {
	changed chan struct{}

	mu        sync.Mutex
	series    map[types.NamespacedName]*series
	incidents map[string]*incident
	// incidentOf has the key of each pod that is counted in one.
	incidentOf map[types.UID]string
	runs       int
	// resolved waits until Alertmanager has been told.
	resolved []alert
}

type series struct {
	succeeded time.Time
	failed    map[types.UID]alert
}

type incident struct {
	alert
	pods map[types.UID]hit
}

// A hit is a pod's part in an incident, which lasts until a time, or with none for as long as its trouble does.
type hit struct {
	namespace string
	until     time.Time
}

// NewBoard returns an empty one.
func NewBoard() *Board {
	return &Board{
		changed: make(chan struct{}, 1), series: map[types.NamespacedName]*series{},
		incidents: map[string]*incident{}, incidentOf: map[types.UID]string{},
	}
}

func (b *Board) signal() {
	select {
	case b.changed <- struct{}{}:
	default: // a signal is already waiting
	}
}

func (b *Board) resolve(a alert) {
	if a.EndsAt = time.Now(); len(b.resolved) < maxAlerts {
		b.resolved = append(b.resolved, a)
	}
	b.signal()
}

// Runs takes a series' news, or all that its History has. In any order they leave the same alerts.
func (b *Board) Runs(h *records.History) {
	if b == nil {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	name := types.NamespacedName{Namespace: h.Namespace, Name: h.Name}
	s := cmp.Or(b.series[name], &series{failed: map[types.UID]alert{}})
	b.series[name] = s
	for i := range h.Runs {
		if r := &h.Runs[i]; r.Outcome == engine.OutcomeSucceeded && !r.Inconclusive && !r.Ended.Before(s.succeeded) {
			s.succeeded = r.Ended
		}
	}
	for i := range h.Runs {
		r := &h.Runs[i]
		old, fires := s.failed[r.UID]
		switch a := ofRun(h, r); {
		case !worthTelling(r) || !r.Ended.After(s.succeeded) || !fires && b.runs >= maxAlerts:
		case !fires:
			s.failed[r.UID], b.runs = a, b.runs+1
			b.signal()
		case !maps.Equal(a.Labels, old.Labels): // later evidence has changed its cause
			s.failed[r.UID] = a
			b.resolve(old)
		}
	}
	b.resolveRuns(s)
}

func worthTelling(r *records.Run) bool {
	return r.Outcome == engine.OutcomeFailed && !r.Inconclusive && !r.Cancelled && r.Recorded.Sub(r.Ended) < late && time.Since(r.Ended) < records.Life
}

func (b *Board) resolveRuns(s *series) {
	for uid, a := range s.failed {
		if !a.StartsAt.After(s.succeeded) || time.Since(a.StartsAt) >= records.Life {
			b.runs--
			delete(s.failed, uid)
			b.resolve(a)
		}
	}
}

func ofRun(h *records.History, r *records.Run) alert {
	return alert{
		StartsAt: r.Ended,
		Labels: map[string]string{
			"alertname": "PodfateRunFailed", "severity": "warning", "namespace": h.Namespace, "cause": string(r.Cause), "origin": string(r.Origin),
			"series": h.Name, "run": r.Kind + "/" + r.Name,
		},
		Annotations: map[string]string{
			"summary": fmt.Sprintf("%s/%s in %s failed: %s: %s", r.Kind, r.Name, h.Namespace, r.Cause, r.Message), "description": r.Advice,
		},
	}
}

// Pod takes a pod's latest verdict, as it may be shown. Those with one key are one incident.
func (b *Board) Pod(v *engine.Verdict, key string, gone bool) {
	if b == nil {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	own := hit{namespace: v.Pod.Namespace}
	if gone || !v.TroubleGoesOn() {
		own.until = v.At.Add(quietFor)
	}
	counts := v.Origin == engine.OriginSystem && !v.Inconclusive && !v.Intended && (own.until.IsZero() || time.Until(own.until) > 0)
	if earlier := b.incidentOf[v.Pod.UID]; earlier != "" && (!counts || earlier != key) {
		b.leave(earlier, v.Pod.UID)
	}
	if !counts || b.incidents[key] == nil && len(b.incidents) >= maxAlerts {
		return
	}
	if b.incidents[key] == nil {
		b.incidents[key] = &incident{ofIncident(v, key), map[types.UID]hit{}}
		b.signal()
	}
	if pods := b.incidents[key].pods; len(pods) < maxPods || b.incidentOf[v.Pod.UID] == key {
		pods[v.Pod.UID], b.incidentOf[v.Pod.UID] = own, key
	}
}

// Gone ends the trouble of a pod that is deleted, whatever was last said of it.
func (b *Board) Gone(pod types.UID) {
	if b == nil {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if key := b.incidentOf[pod]; key != "" && b.incidents[key].pods[pod].until.IsZero() {
		b.leave(key, pod)
	}
}

func (b *Board) leave(key string, pod types.UID) {
	i := b.incidents[key]
	delete(b.incidentOf, pod)
	if delete(i.pods, pod); len(i.pods) == 0 {
		delete(b.incidents, key)
		b.resolve(i.alert)
	}
}

// ofIncident has the namespace and the words of its first pod. Of other namespaces an alert has only counts.
func ofIncident(v *engine.Verdict, key string) alert {
	a := alert{
		StartsAt: time.Now(),
		Labels: map[string]string{
			"alertname": "PodfateIncident", "severity": "warning", "namespace": v.Pod.Namespace, "cause": string(v.Cause), "origin": string(v.Origin),
			"incident": key,
		},
		Annotations: map[string]string{"summary": fmt.Sprintf("%s, first in pod %s/%s: %s", v.Cause, v.Pod.Namespace, v.Pod.Name, v.Message)},
	}
	if v.BlamedNode != "" {
		a.Labels["node"] = v.BlamedNode
	}
	if len(v.Advice) > 0 {
		a.Annotations["description"] = v.Advice[0]
	}
	return a
}

// current returns all that fires, until a time, after those that have resolved since the last call to told.
func (b *Board) current(until time.Time) (all []alert, resolved int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	var firing []alert
	for name, s := range b.series {
		if b.resolveRuns(s); len(s.failed) == 0 && time.Since(s.succeeded) > late {
			delete(b.series, name)
		}
		firing = slices.AppendSeq(firing, maps.Values(s.failed))
	}
	for key, i := range b.incidents {
		namespaces := map[string]bool{}
		for uid, own := range i.pods {
			if namespaces[own.namespace] = true; !own.until.IsZero() && time.Until(own.until) <= 0 {
				b.leave(key, uid)
			}
		}
		if a := i.alert; len(i.pods) > 0 {
			a.Annotations = maps.Clone(a.Annotations)
			a.Annotations["pods"], a.Annotations["namespaces"] = fmt.Sprint(len(i.pods)), fmt.Sprint(len(namespaces))
			firing = append(firing, a)
		}
	}
	for i := range firing {
		firing[i].EndsAt = until
	}
	return slices.Concat(b.resolved, firing), len(b.resolved)
}

func (b *Board) told(resolved int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.resolved = b.resolved[resolved:]
}
