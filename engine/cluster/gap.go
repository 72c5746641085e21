package cluster

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podfate/podfate/engine"
)

// A Gap is evidence that could not be had.
type Gap struct {
	Evidence engine.Evidence
	// Right is the permission that would get it, such as "get pods/log". It is empty if none was refused.
	Right string
	// Err matches ErrGone or ErrNotAllowed where asking again is of no use.
	Err error
	// ForGroup says that the pod's own verdict did not ask for it.
	ForGroup bool
}

var (
	// ErrGone says that the evidence no longer exists.
	ErrGone = errors.New("it is gone")
	// ErrNotAllowed says that an error file lies under none of the store's prefixes.
	ErrNotAllowed = errors.New("it is under no prefix that may be read")
)

// A refusal is an error that a right would have avoided.
type refusal struct {
	right string
	error
}

func (r refusal) Unwrap() error { return r.error }

// refused names the right that a request lacked, if that is why it failed.
func refused(err error, verb string, resource schema.GroupResource) error {
	switch {
	case !apierrors.IsForbidden(err):
		return err
	case strings.Contains(err.Error(), "resource=nodes, subresource"): // a kubelet's words, which the API server passes on
		return fmt.Errorf("the kubelet refuses the API server itself: %w", err)
	}
	return refusal{verb + " " + resource.String(), err}
}

func appendGap(gaps []Gap, evidence engine.Evidence, err error) []Gap {
	r, _ := errors.AsType[refusal](err)
	if err == nil || slices.ContainsFunc(gaps, func(g Gap) bool { return g.Evidence == evidence && g.Right == r.right }) {
		return gaps
	}
	return append(gaps, Gap{Evidence: evidence, Right: r.right, Err: err})
}
