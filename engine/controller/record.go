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
)

const (
	verdictAnnotation   = "podfate.io/verdict"
	witnessesAnnotation = "podfate.io/events"
	basisAnnotation     = "podfate.io/evidence"
	actionAnnotation    = "podfate.io/action"
)

// A record is what a pod's annotations say.
type record struct {
	verdict engine.Verdict
	// witnesses holds the UIDs of an ended pod's Events, if the verdict would be another without them.
	witnesses []string
	basis     basis
}

// A basis says what a verdict rests on, beyond what the cache holds.
type basis struct {
	// Fetched lists the evidence that an ended pod was judged with, and At says when.
	Fetched []engine.Evidence `json:"fetched,omitempty"`
	At      time.Time         `json:"at,omitzero"`
	// Line is set for a failure that only its log makes permanent. It is a digest, which quotes nothing.
	Line string `json:"line,omitempty"`
	// Open says that asking again may bring more.
	Open bool `json:"open,omitempty"`
}

// recordOn returns an empty record for annotations that are missing, damaged or copied from another pod.
func recordOn(pod *corev1.Pod) record {
	r := record{witnesses: strings.Fields(pod.Annotations[witnessesAnnotation])}
	if json.Unmarshal([]byte(pod.Annotations[verdictAnnotation]), &r.verdict) != nil || r.verdict.Pod != (engine.PodRef{Namespace: pod.Namespace, Name: pod.Name, UID: pod.UID}) {
		return record{}
	}
	if r.verdict.Group != (engine.GroupRef{}) && r.verdict.Group.Namespace != pod.Namespace { // its author can write any
		return record{}
	}
	_ = json.Unmarshal([]byte(pod.Annotations[basisAnnotation]), &r.basis) // without it, the evidence is fetched again
	return r
}

// maxWitnesses is enough to notice that a pod's Events expire.
const maxWitnesses = 100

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
			v.Advice, v.Ignored, v.Needs, v.Orchestrator, r.witnesses = nil, nil, nil, nil, r.witnesses[:min(len(r.witnesses), 1)]
			return
		}
		r.verdict = whole.Shortened(limit)
	}
}

func (r record) writeTo(pod *corev1.Pod) error {
	r.verdict.RecheckAfter = 0 // it would be stale at once
	verdict, err := json.Marshal(r.verdict)
	basis, _ := json.Marshal(r.basis) // it is strings and the present time
	for key, value := range map[string]string{
		verdictAnnotation: string(verdict), witnessesAnnotation: strings.Join(r.witnesses, " "), basisAnnotation: string(basis),
	} {
		if delete(pod.Annotations, key); value != "" && value != "{}" {
			metav1.SetMetaDataAnnotation(&pod.ObjectMeta, key, value)
		}
	}
	return err
}

// equals overlooks the revision, so that a new policy rewrites only the pods that it judges otherwise.
func (r record) equals(other record) bool {
	other.verdict.RecheckAfter, other.verdict.Revision, other.basis.At = r.verdict.RecheckAfter, r.verdict.Revision, r.basis.At
	other.verdict.At, r.verdict.At = other.verdict.At.UTC(), r.verdict.At.UTC()
	other.verdict.SeenSince, r.verdict.SeenSince = other.verdict.SeenSince.UTC(), r.verdict.SeenSince.UTC()
	return reflect.DeepEqual(r.verdict, other.verdict) && reflect.DeepEqual(r.basis, other.basis) && (len(r.witnesses) == 0) == (len(other.witnesses) == 0)
}

// outlived reports whether the verdict rests on evidence that a request lacks. Judged without its
// Events, a preempted pod that exited 0 would turn into a success.
func (r record) outlived(req *engine.Request) bool {
	present, fetched := uidsOf(req.Events), fetchedFor(req)
	return slices.ContainsFunc(r.witnesses, func(uid string) bool { return !slices.Contains(present, uid) }) ||
		slices.ContainsFunc(r.basis.Fetched, func(evidence engine.Evidence) bool { return !slices.Contains(fetched, evidence) })
}

// stands reports whether an ended pod's evidence need not be fetched again: neither the policy nor its own Events have changed since.
func (r record) stands(req *engine.Request, revision string) bool {
	return len(r.basis.Fetched) > 0 && !r.basis.Open && r.verdict.Revision == revision && !slices.ContainsFunc(req.Events, func(e corev1.Event) bool {
		return e.InvolvedObject.UID == req.Pod.UID && e.CreationTimestamp.After(r.basis.At)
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

func ended(pod *corev1.Pod) bool {
	return pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
}
