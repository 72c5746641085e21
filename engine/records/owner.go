package records

import (
	"encoding/json"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podfate/podfate/engine"
)

// An Owner is what the annotations of a Job, a Workflow or another owner say of its run.
type Owner struct {
	Verdict engine.GroupVerdict `json:"-"`
	// UID is the owner's, since manifests are copied with their annotations.
	UID      types.UID `json:"uid"`
	Ended    time.Time `json:"ended"`
	Recorded time.Time `json:"recorded"`
	// Histories names those that are to have the run.
	Histories []string `json:"histories,omitempty"`
}

// OnOwner returns nil for annotations that are missing, damaged or copied from another object.
func OnOwner(owner metav1.Object) *Owner {
	o, annotations := &Owner{}, owner.GetAnnotations()
	if annotations[RunAnnotation] == "" || json.Unmarshal([]byte(annotations[RunAnnotation]), o) != nil || o.UID != owner.GetUID() ||
		json.Unmarshal([]byte(annotations[VerdictAnnotation]), &o.Verdict) != nil || !isResult(o.Verdict.Outcome) {
		return nil
	}
	o.Verdict.Recorded, o.Verdict.Group.Namespace = o.Recorded, owner.GetNamespace()
	return o
}

func isResult(outcome engine.Outcome) bool {
	return outcome == engine.OutcomeSucceeded || outcome == engine.OutcomeFailed
}

// Patch returns the merge patch that writes it, to that very object.
func (o *Owner) Patch() ([]byte, error) {
	verdict, err := json.Marshal(o.Verdict)
	if err != nil {
		return nil, err
	}
	run, _ := json.Marshal(o) // it is strings and recent times
	return json.Marshal(metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{
		UID: o.UID, Annotations: map[string]string{VerdictAnnotation: string(verdict), RunAnnotation: string(run)},
	}})
}
