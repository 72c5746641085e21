package engine

import (
	"encoding/json"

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
