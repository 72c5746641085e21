package records

import (
	"cmp"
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

// The annotations that the controller writes.
const (
	VerdictAnnotation  = "podfate.io/verdict"
	EventsAnnotation   = "podfate.io/events"
	EvidenceAnnotation = "podfate.io/evidence"
	ActionAnnotation   = "podfate.io/action"
	// RunAnnotation stands beside the verdict on an owner.
	RunAnnotation = "podfate.io/run"
)

// A Pod is what a pod's annotations say.
type Pod struct {
	Verdict engine.Verdict
	// EventUIDs holds the UIDs of an ended pod's Events, if the verdict would be another without them.
	EventUIDs []string
	Used      EvidenceUsed
}

// An EvidenceUsed says what a verdict rests on, beyond what the cache holds.
type EvidenceUsed struct {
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

// OnPod returns an empty record for annotations that are missing, damaged or copied from another pod.
func OnPod(pod *corev1.Pod) Pod {
	if pod.Annotations[VerdictAnnotation] == "" {
		return Pod{}
	}
	r := Pod{EventUIDs: strings.Fields(pod.Annotations[EventsAnnotation])}
	if json.Unmarshal([]byte(pod.Annotations[VerdictAnnotation]), &r.Verdict) != nil || r.Verdict.Pod != (engine.PodRef{Namespace: pod.Namespace, Name: pod.Name, UID: pod.UID}) {
		return Pod{}
	}
	if r.Verdict.Group != (engine.GroupRef{}) && r.Verdict.Group.Namespace != pod.Namespace { // its author can write any
		return Pod{}
	}
	_ = json.Unmarshal([]byte(pod.Annotations[EvidenceAnnotation]), &r.Used) // without it, the evidence is fetched again
	return r
}

// MaxEventUIDs is enough to notice that a pod's Events expire.
const MaxEventUIDs = 100

// Fit shortens the verdict until the API server will take it beside the pod's own annotations.
func (r *Pod) Fit(pod *corev1.Pod) {
	fits := func() bool {
		annotated := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Annotations: maps.Clone(pod.Annotations)}}
		metav1.SetMetaDataAnnotation(&annotated.ObjectMeta, ActionAnnotation, "would withdraw")
		return r.Annotate(annotated) != nil || validation.ValidateAnnotationsSize(annotated.Annotations) == nil
	}
	whole := r.Verdict
	for limit := 8 << 10; !fits(); limit /= 2 {
		if limit < 64 {
			v := &r.Verdict
			v.Advice, v.Ignored, v.Needs, v.Orchestrator, r.EventUIDs = nil, nil, nil, nil, r.EventUIDs[:min(len(r.EventUIDs), 1)]
			return
		}
		whole.LogExcerpt = nil
		r.Verdict = whole.Shortened(limit)
	}
}

// Annotate sets the annotations.
func (r Pod) Annotate(pod *corev1.Pod) error {
	r.Verdict.RecheckAfter = 0 // it would be stale at once
	verdict, err := json.Marshal(r.Verdict)
	used, _ := json.Marshal(r.Used) // it is strings and the present time
	for key, value := range map[string]string{
		VerdictAnnotation: string(verdict), EventsAnnotation: strings.Join(r.EventUIDs, " "), EvidenceAnnotation: string(used),
	} {
		if delete(pod.Annotations, key); value != "" && value != "{}" {
			metav1.SetMetaDataAnnotation(&pod.ObjectMeta, key, value)
		}
	}
	return err
}

// Equals overlooks the revision, so that a new policy rewrites only the pods that it judges otherwise.
func (r Pod) Equals(other Pod) bool {
	other.Used.At = r.Used.At
	return track.Between(r.Verdict, other.Verdict) == track.Unchanged && r.Verdict.SeenSince.Equal(other.Verdict.SeenSince) &&
		reflect.DeepEqual(r.Used, other.Used) && (len(r.EventUIDs) == 0) == (len(other.EventUIDs) == 0)
}

// Outlived reports whether the verdict rests on evidence that a request lacks. Judged without its
// Events, a preempted pod that exited 0 would turn into a success.
func (r Pod) Outlived(req *engine.Request) bool {
	present, fetched := UIDsOf(req.Events), FetchedFor(req)
	return slices.ContainsFunc(r.EventUIDs, func(uid string) bool { return !slices.Contains(present, uid) }) ||
		slices.ContainsFunc(r.Used.Fetched, func(evidence engine.Evidence) bool { return !slices.Contains(fetched, evidence) })
}

// InPlaceOf returns the verdict for a request's Record, or nil unless it rests on evidence that the request lacks.
func (r Pod) InPlaceOf(req *engine.Request) *engine.Verdict {
	telling := *req // a log that has been rotated away reads as empty
	telling.Logs = slices.DeleteFunc(slices.Clone(req.Logs), func(log engine.Log) bool { return strings.TrimSpace(log.Text) == "" })
	if !r.Outlived(&telling) {
		return nil
	}
	r.Verdict.Recorded = cmp.Or(r.Used.At, r.Verdict.At, req.Pod.CreationTimestamp.Time)
	return &r.Verdict
}

// Stands reports whether an ended pod's evidence need not be fetched again: neither the policy nor its own Events have changed since.
func (r Pod) Stands(req *engine.Request, revision string) bool {
	return len(r.Used.Fetched) > 0 && !r.Used.Open && r.Verdict.Revision == revision && !slices.ContainsFunc(req.Events, func(e corev1.Event) bool {
		return e.InvolvedObject.UID == req.Pod.UID && e.CreationTimestamp.After(r.Used.At)
	})
}

// Fetchable lists the evidence that is not watched.
var Fetchable = []engine.Evidence{engine.EvidenceLogs, engine.EvidenceErrorFiles, engine.EvidenceNode, engine.EvidenceOwners}

// FetchedFor returns what a request has of that.
func FetchedFor(req *engine.Request) (fetched []engine.Evidence) {
	for i, has := range []bool{len(req.Logs) > 0, req.ErrorFiles != nil, req.Node != nil, len(req.Owners) > 0} {
		if has {
			fetched = append(fetched, Fetchable[i])
		}
	}
	return fetched
}

// UIDsOf returns them sorted.
func UIDsOf(events []corev1.Event) []string {
	uids := make([]string, len(events))
	for i := range events {
		uids[i] = string(events[i].UID)
	}
	slices.Sort(uids)
	return uids
}

// WasCompared reports whether the verdict may rest on other pods.
func (r Pod) WasCompared() bool {
	return r.Verdict.Recovered || r.Verdict.Diagnosis != nil || len(r.Verdict.Changed) > 0
}

// ShapedAnnotation says what the webhook changed in a pod or a Job.
const ShapedAnnotation = "podfate.io/shaped"

// ShapeOf returns what a pod has got, as far as its annotation can be read.
func ShapeOf(pod *corev1.Pod) (s engine.Shape) {
	if text := pod.Annotations[ShapedAnnotation]; text != "" && (len(text) > 2048 || json.Unmarshal([]byte(text), &s) != nil) {
		return engine.Shape{}
	}
	return s
}
