//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/testkit/testcases"
	"github.com/podfate/podfate/internal/testkit/testcluster"
)

type podCase struct {
	ID     string         `json:"id"`
	Pod    *corev1.Pod    `json:"pod"`
	Events []corev1.Event `json:"events"`
	Now    time.Time      `json:"now"`
}

// TestDescribed holds the verdict on what the real kubectl prints for each case against that on its JSON.
// A stand-in serves the pods, since a real API server would give them its own times.
func TestDescribed(t *testing.T) {
	server, ids := testcluster.Start(t), map[string]string{}
	var requests strings.Builder
	for i, c := range testcases.Load(t, podCase{}) {
		if c.Pod == nil || len(c.Pod.Spec.Containers) == 0 {
			continue
		}
		c = c.movedTo(t, fmt.Sprint("case-", i), time.Now())
		ids[c.Pod.Namespace] = c.ID
		server.Apply(toJSON(t, c.Pod))
		for _, event := range c.Events {
			server.Apply(toJSON(t, event))
		}
		fmt.Fprintln(&requests, toJSON(t, engine.Request{Pod: c.Pod, Events: c.Events}))
	}
	describe := exec.CommandContext(t.Context(), tool(t, "kubectl"), "describe", "pods", "-A",
		"--kubeconfig", server.Kubeconfig(""), "--cache-dir", t.TempDir())
	now := time.Now().Format(time.RFC3339) // so many pods take far longer to print than a user's few
	text := output(t, describe)
	described, wanted := verdictsOf(t, text, "--now", now), verdictsOf(t, requests.String(), "--now", now)
	if len(described) != len(wanted) {
		t.Fatalf("%d of %d descriptions were read", len(described), len(wanted))
	}

	same := 0
	for i, got := range described {
		switch want := wanted[i]; {
		case gist(got) == gist(want):
			same++
		case got.Outcome == engine.OutcomeSucceeded && !got.Inconclusive:
			t.Errorf("%s is a false success, for its JSON is %s", ids[got.Pod.Namespace], gist(want))
		default:
			t.Logf("%s: %s (inconclusive: %t), and from JSON %s", ids[got.Pod.Namespace], gist(got), got.Inconclusive, gist(want))
		}
	}
	if t.Logf("%d of %d are as from JSON", same, len(wanted)); same*100 < 88*len(wanted) {
		t.Error("that is under 88%")
	}
}

var timestamp = regexp.MustCompile(`"\d{4}-\d\d-\d\dT[\d:.]+Z"`)

// movedTo gives a case a namespace of its own, and shifts its times, since kubectl prints ages by the clock.
func (given podCase) movedTo(t *testing.T, namespace string, now time.Time) (moved podCase) {
	t.Helper()
	shift := time.Duration(0)
	if !given.Now.IsZero() {
		shift = now.Sub(given.Now).Truncate(time.Second)
	}
	check(t, json.Unmarshal([]byte(timestamp.ReplaceAllStringFunc(toJSON(t, given), func(quoted string) string {
		at, _ := time.Parse(`"`+time.RFC3339+`"`, quoted)
		if at.IsZero() {
			return quoted
		}
		return at.Add(shift).Format(`"2006-01-02T15:04:05.000000Z"`)
	})), &moved))

	pod, events := moved.Pod, moved.Events
	pod.TypeMeta, pod.Namespace, moved.Events = metav1.TypeMeta{APIVersion: "v1", Kind: "Pod"}, namespace, []corev1.Event{}
	if pod.DeletionTimestamp != nil && pod.DeletionGracePeriodSeconds == nil { // an API server sets both
		pod.DeletionGracePeriodSeconds = new(int64(corev1.DefaultTerminationGracePeriodSeconds))
	}
	if pod.Name == "" {
		pod.Name = "pod"
	}
	// kubectl does not print that an ended pod is being deleted, but a kubelet leaves an Event on each container that it stops.
	for _, c := range pod.Status.ContainerStatuses {
		if ended := c.State.Terminated; ended != nil && pod.DeletionTimestamp != nil && len(given.Events) == 0 {
			at := metav1.NewTime(pod.DeletionTimestamp.Add(-time.Duration(*pod.DeletionGracePeriodSeconds) * time.Second))
			if !ended.FinishedAt.Before(&at) {
				events = append(events, corev1.Event{
					Reason: "Killing", Message: "Stopping container " + c.Name, FirstTimestamp: at, LastTimestamp: at,
					InvolvedObject: corev1.ObjectReference{FieldPath: "spec.containers{" + c.Name + "}"},
				})
			}
		}
	}
	for i, event := range events {
		// kubectl shows only those that name the pod in full.
		if about := &event.InvolvedObject; (about.Kind == "" || about.Kind == "Pod") && (about.Name == "" || about.Name == pod.Name) && (about.UID == "" || about.UID == pod.UID) {
			about.Kind, about.Namespace, about.Name, about.UID = "Pod", namespace, pod.Name, pod.UID
			event.TypeMeta, event.Namespace, event.Name = metav1.TypeMeta{APIVersion: "v1", Kind: "Event"}, namespace, fmt.Sprint("event-", i)
			moved.Events = append(moved.Events, event)
		}
	}
	return moved
}
