package controller

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/history"
	"github.com/podfate/podfate/internal/track"
)

const (
	verdictAnnotation  = "podfate.io/verdict"
	eventsAnnotation   = "podfate.io/events"
	evidenceAnnotation = "podfate.io/evidence"
	actionAnnotation   = "podfate.io/action"
)

// A record is what a pod's annotations say.
type record struct {
	verdict engine.Verdict
	// eventUIDs holds the UIDs of an ended pod's Events, if the verdict would be another without them.
	eventUIDs []string
	used      evidenceUsed
}

// An evidenceUsed says what a verdict rests on, beyond what the cache holds.
type evidenceUsed struct {
	// Fetched lists the evidence that an ended pod was judged with, and At says when.
	Fetched []engine.Evidence `json:"fetched,omitempty"`
	At      time.Time         `json:"at,omitzero"`
	// Line is set for a failure that only the pod's output makes permanent. It is a digest, which quotes nothing.
	Line string `json:"line,omitempty"`
	// Trouble has the digests by which other pods are compared with this one.
	history.Trouble
	// Open says that asking again may bring more.
	Open bool `json:"open,omitempty"`
}

// recordOn returns an empty record for annotations that are missing, damaged or copied from another pod.
func recordOn(pod *corev1.Pod) record {
	r := record{eventUIDs: strings.Fields(pod.Annotations[eventsAnnotation])}
	if json.Unmarshal([]byte(pod.Annotations[verdictAnnotation]), &r.verdict) != nil || r.verdict.Pod != (engine.PodRef{Namespace: pod.Namespace, Name: pod.Name, UID: pod.UID}) {
		return record{}
	}
	if r.verdict.Group != (engine.GroupRef{}) && r.verdict.Group.Namespace != pod.Namespace { // its author can write any
		return record{}
	}
	_ = json.Unmarshal([]byte(pod.Annotations[evidenceAnnotation]), &r.used) // without it, the evidence is fetched again
	return r
}

// maxEventUIDs is enough to notice that a pod's Events expire.
const maxEventUIDs = 100

// fit shortens the verdict until the API server will take it beside the pod's own annotations.
func (r *record) fit(pod *corev1.Pod) {
	fits := func() bool {
		annotated := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Annotations: maps.Clone(pod.Annotations)}}
		metav1.SetMetaDataAnnotation(&annotated.ObjectMeta, actionAnnotation, "would "+string(withdraw))
		return r.writeTo(annotated) != nil || validation.ValidateAnnotationsSize(annotated.Annotations) == nil
	}
	whole := r.verdict
	for limit := 8 << 10; !fits(); limit /= 2 {
		if limit < 64 {
			v := &r.verdict
			v.Advice, v.Ignored, v.Needs, v.Orchestrator, r.eventUIDs = nil, nil, nil, nil, r.eventUIDs[:min(len(r.eventUIDs), 1)]
			return
		}
		whole.LogExcerpt = nil
		r.verdict = whole.Shortened(limit)
	}
}

func (r record) writeTo(pod *corev1.Pod) error {
	r.verdict.RecheckAfter = 0 // it would be stale at once
	verdict, err := json.Marshal(r.verdict)
	used, _ := json.Marshal(r.used) // it is strings and the present time
	for key, value := range map[string]string{
		verdictAnnotation: string(verdict), eventsAnnotation: strings.Join(r.eventUIDs, " "), evidenceAnnotation: string(used),
	} {
		if delete(pod.Annotations, key); value != "" && value != "{}" {
			metav1.SetMetaDataAnnotation(&pod.ObjectMeta, key, value)
		}
	}
	return err
}

// equals overlooks the revision, so that a new policy rewrites only the pods that it judges otherwise.
func (r record) equals(other record) bool {
	other.used.At = r.used.At
	return track.Between(r.verdict, other.verdict) == track.Unchanged && r.verdict.SeenSince.Equal(other.verdict.SeenSince) &&
		reflect.DeepEqual(r.used, other.used) && (len(r.eventUIDs) == 0) == (len(other.eventUIDs) == 0)
}

// outlived reports whether the verdict rests on evidence that a request lacks. Judged without its
// Events, a preempted pod that exited 0 would turn into a success.
func (r record) outlived(req *engine.Request) bool {
	present, fetched := uidsOf(req.Events), fetchedFor(req)
	return slices.ContainsFunc(r.eventUIDs, func(uid string) bool { return !slices.Contains(present, uid) }) ||
		slices.ContainsFunc(r.used.Fetched, func(evidence engine.Evidence) bool { return !slices.Contains(fetched, evidence) })
}

// stands reports whether an ended pod's evidence need not be fetched again: neither the policy nor its own Events have changed since.
func (r record) stands(req *engine.Request, revision string) bool {
	return len(r.used.Fetched) > 0 && !r.used.Open && r.verdict.Revision == revision && !slices.ContainsFunc(req.Events, func(e corev1.Event) bool {
		return e.InvolvedObject.UID == req.Pod.UID && e.CreationTimestamp.After(r.used.At)
	})
}

var fetchable = []engine.Evidence{engine.EvidenceLogs, engine.EvidenceErrorFiles, engine.EvidenceNode, engine.EvidenceOwners}

func fetchedFor(req *engine.Request) (fetched []engine.Evidence) {
	for i, has := range []bool{len(req.Logs) > 0, req.ErrorFiles != nil, req.Node != nil, len(req.Owners) > 0} {
		if has {
			fetched = append(fetched, fetchable[i])
		}
	}
	return fetched
}

func uidsOf(events []corev1.Event) []string {
	uids := make([]string, len(events))
	for i := range events {
		uids[i] = string(events[i].UID)
	}
	slices.Sort(uids)
	return uids
}

// wasCompared reports whether the verdict may rest on other pods.
func (r record) wasCompared() bool {
	return r.verdict.Recovered || r.verdict.Diagnosis != nil || len(r.verdict.Changed) > 0
}
