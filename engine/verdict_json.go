package engine

import (
	"encoding/json"
	"errors"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// These have a type's fields without its methods. The JSON forms embed them, and shadow the fields
// that JSON spells otherwise than Go.
type (
	verdictFields Verdict
	retryFields   Retry
)

type verdictJSON struct {
	Pod          PodRef  `json:"pod,omitzero"`
	Outcome      Outcome `json:"outcome"`
	Inconclusive bool    `json:"inconclusive,omitempty"`
	Cause        Cause   `json:"cause,omitempty"`
	Origin       Origin  `json:"origin,omitempty"`
	Recoverable  *bool   `json:"recoverable,omitempty"`

	RecheckAfter metav1.Duration `json:"recheckAfter,omitzero"`
	verdictFields
}

type retryJSON struct {
	retryFields
	After metav1.Duration `json:"after,omitzero"`
}

// MarshalJSON writes recoverable whenever there is a cause, and durations as strings such as "1m20s".
func (v Verdict) MarshalJSON() ([]byte, error) {
	// The leading fields are restated only so that recoverable stays next to them.
	out := verdictJSON{
		Pod: v.Pod, Outcome: v.Outcome, Inconclusive: v.Inconclusive, Cause: v.Cause, Origin: v.Origin,
		RecheckAfter:  metav1.Duration{Duration: v.RecheckAfter},
		verdictFields: verdictFields(v),
	}
	if v.Cause != "" {
		out.Recoverable = &v.Recoverable
	}
	return json.Marshal(out)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (v *Verdict) UnmarshalJSON(data []byte) error {
	in := struct {
		*verdictFields
		RecheckAfter metav1.Duration `json:"recheckAfter"`
	}{verdictFields: (*verdictFields)(v)}
	err := json.Unmarshal(data, &in)
	v.RecheckAfter = in.RecheckAfter.Duration
	return err
}

// groupFields are what a group's verdict has beyond a pod's.
type groupFields struct {
	Culprit    string `json:"culprit,omitempty"`
	Step       string `json:"step,omitempty"`
	Final      bool   `json:"final,omitempty"`
	Members    int    `json:"members"`
	Collateral int    `json:"collateral"`
}

// MarshalJSON writes one object, with the fields of a pod's verdict first.
func (v GroupVerdict) MarshalJSON() ([]byte, error) {
	common, err := v.Verdict.MarshalJSON()
	if err != nil {
		return nil, err
	}
	own, err := json.Marshal(groupFields{v.Culprit, v.Step, v.Final, v.Members, v.Collateral})
	return slices.Concat(common[:len(common)-1], []byte(","), own[1:]), err
}

// UnmarshalJSON reads what MarshalJSON writes.
func (v *GroupVerdict) UnmarshalJSON(data []byte) error {
	var own groupFields
	err := errors.Join(v.Verdict.UnmarshalJSON(data), json.Unmarshal(data, &own))
	v.Culprit, v.Step, v.Final, v.Members, v.Collateral = own.Culprit, own.Step, own.Final, own.Members, own.Collateral
	return err
}

// MarshalJSON writes After as a string such as "1m20s".
func (r Retry) MarshalJSON() ([]byte, error) {
	return json.Marshal(retryJSON{retryFields(r), metav1.Duration{Duration: r.After}})
}

// UnmarshalJSON reads what MarshalJSON writes.
func (r *Retry) UnmarshalJSON(data []byte) error {
	in := retryJSON{retryFields: retryFields(*r)}
	err := json.Unmarshal(data, &in)
	*r = Retry(in.retryFields)
	r.After = in.After.Duration
	return err
}
