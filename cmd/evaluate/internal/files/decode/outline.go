package decode

import (
	"bytes"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/unicode/norm"

	"github.com/podfate/podfate/internal/join"
)

// The kinds that are not passed over, beside those of owners. The last two are ours.
const (
	KindPod     = join.KindPod
	KindJob     = join.KindJob
	KindNode    = join.KindNode
	KindEvent   = "Event"
	KindClaim   = join.KindClaim
	KindVolume  = "PersistentVolume"
	KindClass   = "StorageClass"
	KindQuota   = "ResourceQuota"
	KindRequest = "request"
	KindWatch   = "watch event"
)

// IsStorage reports whether objects of a kind have a say in a claim's getting a volume.
func IsStorage(kind string) bool {
	return kind == KindClaim || kind == KindVolume || kind == KindClass || kind == KindQuota
}

// IsOwner reports whether objects of a kind may be above a pod. Any controller can bring its own.
func IsOwner(kind string) bool {
	return !strings.HasSuffix(kind, "List") && !IsStorage(kind) && !slices.Contains([]string{
		"", KindPod, KindJob, KindNode, KindEvent, KindRequest, KindWatch,
		"ConfigMap", "Secret", "Service", "ServiceAccount", "Endpoints", "EndpointSlice", "Namespace", "Status", "Table",
		"LimitRange", "PodTemplate", "Lease",
	}, kind)
}

// An Outline is as much of an object as says what it is and what it belongs to.
type Outline struct {
	Kind       string   `json:"kind"`
	APIVersion string   `json:"apiVersion"`
	Metadata   join.Ref `json:"metadata"`
	Spec       struct {
		Containers   present `json:"containers"`
		BackoffLimit present `json:"backoffLimit"`
	} `json:"spec"`
	// Status is an object in a pod, and a string in an error of the API server.
	Status         jsontext.Value `json:"status"`
	InvolvedObject *join.Ref      `json:"involvedObject"`
	Regarding      *join.Ref      `json:"regarding"`

	Type   jsontext.Value `json:"type"`
	Object jsontext.Value `json:"object"`

	Pod        present `json:"pod"`
	ErrorFiles present `json:"errorFiles"`
	Expect     present `json:"expect"`
	ID         present `json:"id"`
	Items      present `json:"items"`
	Events     Length  `json:"events"`

	ContainerStatuses present `json:"containerStatuses"`
}

// present records that a member is there, without decoding it.
type present bool

func (p *present) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	*p = true
	return decoder.SkipValue()
}

// A Length counts the items of an array, without decoding them.
type Length int32

// UnmarshalJSONFrom takes anything but an array for an empty one.
func (l *Length) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	if decoder.PeekKind() != '[' {
		return decoder.SkipValue()
	}
	var items []present
	err := json.UnmarshalDecode(decoder, &items)
	*l = Length(len(items)) //nolint:gosec // an object's size is limited
	return err
}

var (
	// How kubectl begins a pod, which spares most of a large input one pass.
	podStart   = regexp.MustCompile(`^\{\s*("apiVersion":\s*"v1",\s*)?"kind":\s*"Pod"`)
	podStatus  = regexp.MustCompile(`(?i)"(phase|(init_?)?container_?Statuses)"\s*:`)
	nodeStatus = regexp.MustCompile(`"kubeletVersion"\s*:`)

	// Loosely lets names match in any case, so that a misspelt pod reaches the decoder, which says what is wrong.
	Loosely = json.JoinOptions(
		json.MatchCaseInsensitiveNames(true), jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
)

// ErrNoObject is for any other JSON.
var ErrNoObject = errors.New("this is not an object in JSON")

// ReadOutline reads no more than that.
func ReadOutline(raw []byte) (Outline, error) {
	if podStart.Match(raw[:min(len(raw), 128)]) {
		return Outline{Kind: KindPod}, nil
	}
	if !bytes.HasPrefix(raw, []byte("{")) {
		return Outline{}, ErrNoObject
	}
	var o Outline
	err := json.Unmarshal(raw, &o, Loosely)
	if _, odd := errors.AsType[*json.SemanticError](err); odd && o.Kind != "" && o.Kind != KindJob && o.Kind != KindEvent {
		err = nil // other kinds may use these names as they like, and a pod is decoded in full later
	}
	return o, err
}

func isNoLetter(r rune) bool { return !unicode.IsLetter(r) }

// KindIn tells what an object is: by its own word, by that of its list, or else by its shape.
func (o *Outline) KindIn(listed string) (string, error) {
	switch {
	case o.Kind == KindJob && !(join.Ref{Kind: o.Kind, APIVersion: o.APIVersion}).IsJob():
		return o.Kind + " of " + o.APIVersion, nil
	case o.Kind != KindPod && strings.EqualFold(strings.TrimFunc(norm.NFKC.String(o.Kind), isNoLetter), KindPod):
		return "", errors.New(`the kind must be spelled "Pod"`)
	case o.Kind != "":
		return o.Kind, nil
	case listed != "":
		return listed, nil
	case bool(o.Pod || o.ErrorFiles || o.Expect || o.ID && o.Items):
		return KindRequest, nil
	case o.Type != nil && o.Object != nil:
		return KindWatch, nil
	case o.InvolvedObject != nil || o.Regarding != nil:
		return KindEvent, nil
	case bool(o.Spec.BackoffLimit):
		return KindJob, nil
	case nodeStatus.Match(o.Status):
		return KindNode, nil
	case bool(o.Spec.Containers) || podStatus.Match(o.Status):
		return KindPod, nil
	case bool(o.ContainerStatuses):
		return "", errors.New(`this is only the status of a pod; put it under "status"`)
	}
	return "", errors.New("this is not a pod or a request: it has no kind, containers or status")
}
