package decode

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/agnivade/levenshtein"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// asPeopleSpell reads values as people type them, and refuses those that would silently read as others.
var asPeopleSpell = json.JoinOptions(
	jsontext.AllowInvalidUTF8(true),
	json.WithUnmarshalers(json.JoinUnmarshalers(
		json.UnmarshalFromFunc(readTime),
		json.UnmarshalFromFunc(func(d *jsontext.Decoder, t *metav1.Time) error { return readTime(d, &t.Time) }),
		json.UnmarshalFromFunc(func(d *jsontext.Decoder, t *metav1.MicroTime) error { return readTime(d, &t.Time) }),
		json.UnmarshalFromFunc(readPhase),
		json.UnmarshalFromFunc(readConditionStatus),
		json.UnmarshalFromFunc(readTerminated),
		json.UnmarshalFromFunc(readEvent),
		json.UnmarshalFromFunc(readQuantity),
		// An owner's own decoder insists on a kind, which the items of a typed list leave out.
		json.UnmarshalFromFunc(func(d *jsontext.Decoder, u *unstructured.Unstructured) error {
			return json.UnmarshalDecode(d, &u.Object)
		}),
	)),
)

// ParseTime reads RFC 3339, also with a space for the T. A time without a zone is ambiguous.
func ParseTime(text string) (time.Time, error) {
	usual := strings.ToUpper(strings.Replace(text, " ", "T", 1))
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05Z0700"} {
		if t, err := time.Parse(layout, usual); err == nil {
			return t, nil
		}
	}
	return time.Time{}, fmt.Errorf("%.40q is not a time with a zone, such as 2026-01-02T15:04:05Z", text)
}

func readTime(decoder *jsontext.Decoder, t *time.Time) error {
	var text *string
	err := json.UnmarshalDecode(decoder, &text)
	if err == nil && text != nil {
		*t, err = ParseTime(*text)
	}
	return err
}

// readPhase lets a phase of a newer Kubernetes pass, but not a slip for one that we know.
func readPhase(decoder *jsontext.Decoder, phase *corev1.PodPhase) error {
	var text string
	if err := json.UnmarshalDecode(decoder, &text); err != nil {
		return err
	}
	*phase = corev1.PodPhase(text)
	known := []string{"Pending", "Running", "Succeeded", "Failed", "Unknown"}
	if text == "" || slices.Contains(known, text) {
		return nil
	}
	// The last words are what people take for Succeeded and Failed. The policy has a note on any other.
	for _, word := range append(known, "Completed", "Error", "Success", "Failure") {
		if levenshtein.ComputeDistance(strings.ToLower(text), strings.ToLower(word)) <= 2 {
			return fmt.Errorf("%q is none of %s", text, strings.Join(known, ", "))
		}
	}
	return nil
}

// readConditionStatus also takes a boolean, which is what YAML makes of an unquoted True.
func readConditionStatus(decoder *jsontext.Decoder, status *corev1.ConditionStatus) error {
	token, err := decoder.ReadToken()
	if err != nil || token.Kind() == 'n' {
		return err
	}
	text := token.String()
	for _, known := range []corev1.ConditionStatus{corev1.ConditionTrue, corev1.ConditionFalse, corev1.ConditionUnknown, ""} {
		if strings.EqualFold(text, string(known)) {
			*status = known
			return nil
		}
	}
	return fmt.Errorf("%.40q is none of True, False, Unknown", text)
}

type terminatedFields corev1.ContainerStateTerminated

// readTerminated insists on an exit code, since a missing one would read as 0.
func readTerminated(decoder *jsontext.Decoder, state *corev1.ContainerStateTerminated) error {
	var read struct {
		terminatedFields
		ExitCode *int32 `json:"exitCode"`
	}
	if err := json.UnmarshalDecode(decoder, &read); err != nil {
		return err
	}
	if read.ExitCode == nil {
		return errors.New("it has no exitCode")
	}
	*state = corev1.ContainerStateTerminated(read.terminatedFields)
	state.ExitCode = *read.ExitCode
	return nil
}

const maxQuantityBytes = 100

var longExponent = regexp.MustCompile(`[eE][-+]?\d{4}`)

// readQuantity refuses the likes of 1e-999999999, which Kubernetes' parser works out digit by digit.
func readQuantity(decoder *jsontext.Decoder, quantity *resource.Quantity) error {
	text, err := decoder.ReadValue()
	if err != nil {
		return err
	}
	if len(text) > maxQuantityBytes || bytes.ContainsAny(text, "eE") && longExponent.Match(text) {
		return fmt.Errorf("%.40s is not a quantity of a usable size", text)
	}
	return quantity.UnmarshalJSON(text)
}
