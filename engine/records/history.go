// Package records defines what the controller stores in a cluster: its annotations on pods and on their owners, and the
// History of each series. Whoever may edit a namespace may edit these, so nothing is ever stopped on their word alone.
package records

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	strictjson "sigs.k8s.io/json"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/history"
)

// Histories is the resource.
var Histories = schema.GroupVersionResource{Group: "podfate.io", Version: "v1alpha1", Resource: "histories"}

// The bounds of a History.
const (
	MaxRuns  = 20
	MaxBytes = 32 << 10
	// MaxPerNamespace is how many a namespace has, and Life how long one outlasts its last run.
	MaxPerNamespace = 1000
	Life            = 7 * 24 * time.Hour
)

// Format is the number of the form that this release writes.
const Format = 1

// A History is the last runs of one series.
type History struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Format int    `json:"format"`
	Series string `json:"series"`
	// Written is when the controller last did.
	Written time.Time `json:"written,omitzero"`
	// Result is that of the newest run in one word, for `kubectl get`.
	Result string `json:"result,omitempty"`
	// LastSuccess is the pod that later failures are compared with.
	LastSuccess *history.Attempt `json:"lastSuccess,omitempty"`
	// Runs has the newest first.
	Runs []Run `json:"runs"`
}

var notInAName = regexp.MustCompile(`[^a-z\d]+`)

// NameOf returns that of a series' History.
func NameOf(series string) string {
	stem := strings.Trim(notInAName.ReplaceAllString(strings.ToLower(series), "-"), "-")
	digest := sha256.Sum256([]byte(series))
	return strings.TrimPrefix(fmt.Sprintf("%s-%x", strings.TrimRight(stem[:min(len(stem), 44)], "-"), digest[:5]), "-")
}

// NewHistory returns an empty one.
func NewHistory(namespace, series string) *History {
	return &History{
		TypeMeta:   metav1.TypeMeta{APIVersion: Histories.GroupVersion().String(), Kind: "History"},
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: NameOf(series)},
		Format:     Format, Series: series,
	}
}

// ErrUnusable matches the error for a History that is damaged, or from a newer release.
var ErrUnusable = errors.New("it is passed over, and left as it is")

// Decode refuses what it could not write back whole.
func Decode(object *unstructured.Unstructured) (*History, error) {
	h := &History{}
	text, _ := object.MarshalJSON() // it came as JSON
	unknown, err := strictjson.UnmarshalStrict(text, h)
	problem := ""
	switch {
	case h.Format > Format, len(unknown) > 0:
		problem = "is from a newer release"
	case err != nil:
		problem = fmt.Sprintf("is damaged (%v)", err)
	case h.Format < 1 || h.Name != NameOf(h.Series) || len(h.Runs) > MaxRuns || slices.ContainsFunc(h.Runs, isDamaged):
		problem = "is damaged"
	default:
		h.ManagedFields = nil
		return h, nil
	}
	return nil, fmt.Errorf("the History %s/%s %s: %w", object.GetNamespace(), object.GetName(), problem, ErrUnusable)
}

func isDamaged(r Run) bool {
	return r.Kind == "" || r.Name == "" || r.UID == "" || isResult(r.Outcome) == r.Ended.IsZero() || r.Outcome == engine.OutcomeFailed && r.Cause == ""
}

// Encode returns it for a dynamic client.
func (h *History) Encode() (*unstructured.Unstructured, error) {
	text, err := json.Marshal(h)
	object := &unstructured.Unstructured{}
	return object, cmp.Or(err, object.UnmarshalJSON(text))
}

// Run returns the one with a UID, or nil.
func (h *History) Run(uid types.UID) *Run {
	if i := slices.IndexFunc(h.Runs, func(r Run) bool { return r.UID == uid }); i >= 0 {
		return &h.Runs[i]
	}
	return nil
}

// Lacks reports whether a run that ended at some time belongs in it, and is not there as ended.
func (h *History) Lacks(uid types.UID, ended time.Time) bool {
	if r := h.Run(uid); r != nil {
		return r.Ended.IsZero()
	}
	return len(h.Runs) < MaxRuns || newestFirst(Run{UID: uid, Ended: ended}, h.Runs[MaxRuns-1]) < 0
}

// Last returns when its last run was.
func (h *History) Last() time.Time {
	if len(h.Runs) == 0 {
		return h.CreationTimestamp.Time
	}
	return h.Runs[0].Last()
}

func newestFirst(a, b Run) int { return cmp.Or(b.Last().Compare(a.Last()), cmp.Compare(a.UID, b.UID)) }

// With returns a copy that has the runs and the success of another too. A run that is in both is there once, so
// neither a restart nor a second writer can count it twice.
func (h *History) With(news *History) *History {
	merged := *h
	merged.Runs = slices.Clone(h.Runs)
	for _, r := range news.Runs {
		if earlier := merged.Run(r.UID); earlier != nil {
			*earlier = r.after(earlier)
		} else {
			merged.Runs = append(merged.Runs, r.after(&Run{}))
		}
	}
	slices.SortFunc(merged.Runs, newestFirst)
	merged.Runs = merged.Runs[:min(len(merged.Runs), MaxRuns)]
	if s := news.LastSuccess; s != nil && (h.LastSuccess == nil || !s.At.Before(h.LastSuccess.At)) {
		merged.LastSuccess = s
	}
	if len(merged.Runs) > 0 {
		merged.Result = merged.Runs[0].result()
	}
	merged.fit()
	return &merged
}

// The API server adds this much at most: the metadata, and who wrote which field.
const serversShare = 1 << 10

// fit gives up what is least missed first: old runs' attempts, then the middle of long texts, and last whole runs.
func (h *History) fit() {
	fits := func() bool {
		text, _ := json.Marshal(h) // Encode will tell
		return len(text) <= MaxBytes-serversShare
	}
	for limit := 1024; limit >= 32; limit /= 2 {
		for i := range h.Runs {
			h.Runs[i].shorten(limit)
		}
		for i := len(h.Runs) - 1; i > 0 && !fits(); i-- {
			h.Runs[i].Attempts, h.Runs[i].Changed = nil, nil
		}
		if fits() {
			return
		}
	}
	for !fits() && len(h.Runs) > 1 {
		h.Runs = h.Runs[:len(h.Runs)-1]
	}
	if !fits() && len(h.Runs) > 0 {
		h.LastSuccess, h.Runs[0].Attempts, h.Runs[0].Changed = nil, nil, nil
	}
}

// AddTo puts its attempts in an index that lacks them, marked as recorded.
func (h *History) AddTo(index *history.Index) {
	var attempts []history.Attempt
	for i := range h.Runs {
		for _, a := range h.Runs[i].Attempts {
			attempts = append(attempts, a.Attempt)
		}
	}
	if h.LastSuccess != nil {
		attempts = append(attempts, *h.LastSuccess)
	}
	for _, a := range attempts {
		// A namespace writes these at will, so they count for nothing in another's verdicts.
		a.Namespace, a.Series, a.Recorded, a.Plain, a.Signature, a.Host, a.Address = h.Namespace, h.Series, true, false, "", "", ""
		if known, _ := index.Get(a.ID()); known == nil && isResult(engine.Outcome(a.Outcome)) {
			_, _ = index.Put(&a) // it is then left out
		}
	}
}

// Short returns as much of a failed attempt as a History keeps.
func Short(a history.Attempt) history.Attempt {
	a = Fingerprint(a)
	a.Spec.Variables, a.Spec.Pool, a.Spec.Containers = nil, "", slices.Clone(a.Spec.Containers)
	for i, c := range a.Spec.Containers {
		a.Spec.Containers[i] = history.Container{Name: c.Name, ImageID: c.ImageID}
	}
	return a
}

// Fingerprint returns as much of a success.
func Fingerprint(a history.Attempt) history.Attempt {
	a.Namespace, a.Series, a.Run, a.Gang, a.Ran, a.Working, a.Starting = "", "", "", "", nil, false, false
	a.Trouble = history.Trouble{Cause: a.Cause, Origin: a.Origin, Container: a.Container, Error: a.Error}
	return a
}
