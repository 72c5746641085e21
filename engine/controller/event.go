package controller

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"
	"unicode"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/defaults"
)

// maxMessage is the API server's limit on an Event's note.
const maxMessage = 1024

func digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "")))
	return fmt.Sprintf("%x", sum[:12])
}

// newEvent names an Event after its object and its gist, so that no retry, restart or second leader can double it.
func newEvent(about corev1.ObjectReference, gist, reason, message string, warning bool) *corev1.Event {
	now := metav1.Now()
	event := &corev1.Event{
		ObjectMeta:     metav1.ObjectMeta{Namespace: about.Namespace, Name: "podfate." + digest(string(about.UID), gist)},
		InvolvedObject: about, Reason: reason, Message: oneLine(message), Type: corev1.EventTypeNormal,

		Source: corev1.EventSource{Component: defaults.Controller}, ReportingController: defaults.Controller,
		FirstTimestamp: now, LastTimestamp: now, Count: 1,
	}
	if warning {
		event.Type = corev1.EventTypeWarning
	}
	return event
}

func referenceTo(pod *corev1.Pod) corev1.ObjectReference {
	return corev1.ObjectReference{APIVersion: "v1", Kind: "Pod", Namespace: pod.Namespace, Name: pod.Name, UID: pod.UID}
}

// worthAnEvent is true of trouble, of its end, and of a success that the pod's phase denies.
func worthAnEvent(pod *corev1.Pod, before, now *engine.Verdict) bool {
	return now.Cause != "" || before.Cause != "" || now.Outcome == engine.OutcomeSucceeded && pod.Status.Phase == corev1.PodFailed
}

// The prefix of its reason keeps a verdict apart from the kubelet's Events, which are evidence.
func verdictEvent(pod *corev1.Pod, v engine.Verdict) *corev1.Event {
	line := headline(v)
	return newEvent(referenceTo(pod), line, "Verdict"+string(v.Outcome), line, v.Cause != "" && !v.Inconclusive)
}

// announce makes an Event. One that comes back is moved to the present.
func (r *reconciler) announce(ctx context.Context, event *corev1.Event) error {
	patch, _ := json.Marshal(struct { // it is a string and the present time
		Message string      `json:"message"`
		Last    metav1.Time `json:"lastTimestamp"`
	}{event.Message, event.LastTimestamp})
	switch err := r.client.Create(ctx, event); {
	case apierrors.IsAlreadyExists(err):
		return client.IgnoreNotFound(r.client.Patch(ctx, event, client.RawPatch(types.MergePatchType, patch)))
	case apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause):
		return nil
	default:
		return err
	}
}

// headline puts a verdict in one line for `kubectl describe pod`.
func headline(v engine.Verdict) string {
	line := string(v.Outcome)
	if v.Inconclusive {
		line += ", but inconclusive"
	}
	if v.Cause != "" {
		kind := "permanent"
		if v.Recoverable {
			kind = "recoverable"
		}
		line += fmt.Sprintf(": %s (origin %s, %s): %s", v.Cause, v.Origin, kind, v.Message)
	}
	for _, exit := range v.Ignored {
		line += fmt.Sprintf("; exit %d of %s is ignored: %s", exit.ExitCode, exit.Container, exit.Why)
	}
	return oneLine(line)
}

// oneLine is for a pod's own text, on its way to a terminal.
func oneLine(line string) string {
	line = strings.Join(strings.FieldsFunc(line, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " ")
	if len(line) > maxMessage {
		line = strings.ToValidUTF8(line[:maxMessage-len("…")], "") + "…"
	}
	return line
}
