package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"
	"time"
	"unicode"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podfate/podfate/engine"
)

// maxMessage is the API server's limit on an Event's note.
const maxMessage = 1024

// announce makes an Event whose name follows from what it says, so that no retry, restart or
// second leader can double it. A verdict that comes back moves its Event to the present.
func (r *reconciler) announce(ctx context.Context, pod *corev1.Pod, verdict engine.Verdict) error {
	now := metav1.Now()
	event := &corev1.Event{
		InvolvedObject: corev1.ObjectReference{APIVersion: "v1", Kind: "Pod", Namespace: pod.Namespace, Name: pod.Name, UID: pod.UID},
		// The prefix keeps it apart from the kubelet's reasons, which are evidence.
		Reason:  "Verdict" + string(verdict.Outcome),
		Message: headline(verdict),
		Type:    corev1.EventTypeNormal,

		Source: corev1.EventSource{Component: component}, ReportingController: component,
		FirstTimestamp: now, LastTimestamp: now, Count: 1,
	}
	if verdict.Cause != "" && !verdict.Inconclusive {
		event.Type = corev1.EventTypeWarning
	}
	digest := sha256.Sum256([]byte(string(pod.UID) + event.Message))
	event.Namespace, event.Name = pod.Namespace, fmt.Sprintf("podfate.%x", digest[:12])

	err := r.client.Create(ctx, event)
	switch {
	case apierrors.IsAlreadyExists(err):
		patch := fmt.Appendf(nil, `{"lastTimestamp": %q}`, now.UTC().Format(time.RFC3339))
		return client.IgnoreNotFound(r.client.Patch(ctx, event, client.RawPatch(types.MergePatchType, patch)))
	case apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause):
		return nil
	}
	return err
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
	// The message is the pod's own text, on its way to a terminal.
	line = strings.Join(strings.FieldsFunc(line, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " ")
	if len(line) > maxMessage {
		line = strings.ToValidUTF8(line[:maxMessage-len("…")], "") + "…"
	}
	return line
}
