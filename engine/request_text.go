package engine

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podfate/podfate/engine/internal/input"
	"github.com/podfate/podfate/internal/mask"
)

// Texts are masked on their way into the policy, which may cut or reword them past recognition, and again on their way
// out, since a custom rule can quote anything.

// MaskedJSON returns the request in a form that is fit to save: with every credential hidden, in the pod's variables
// and arguments too. It gets the same verdict as the request itself.
func (r Request) MaskedJSON() ([]byte, error) {
	m := mask.For(r.Pod)
	text, err := json.Marshal(r.masked(m))
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrInvalidRequest, err)
	}
	return []byte(m.Text(string(text))), nil
}

// masked hides the credentials in the request's messages, logs and error files. It copies what it changes.
func (r Request) masked(m mask.Masker) Request {
	r.Pod = rewritten(r.Pod, m.Text, (*corev1.Pod).DeepCopy, podMessages)
	r.Job = rewritten(r.Job, m.Text, (*batchv1.Job).DeepCopy, func(job *batchv1.Job) []*string {
		return fieldOf(job.Status.Conditions, func(c *batchv1.JobCondition) *string { return &c.Message })
	})
	r.Node = rewritten(r.Node, m.Text, (*corev1.Node).DeepCopy, func(node *corev1.Node) []*string {
		return fieldOf(node.Status.Conditions, func(c *corev1.NodeCondition) *string { return &c.Message })
	})
	r.Events = *rewritten(new(r.Events), m.Text, func(events *[]corev1.Event) *[]corev1.Event { return new(slices.Clone(*events)) },
		func(events *[]corev1.Event) []*string {
			return fieldOf(*events, func(e *corev1.Event) *string { return &e.Message })
		})
	r.Owners = mapped(r.Owners, func(owner *unstructured.Unstructured) *unstructured.Unstructured {
		return withMessages(owner, m.Text)
	})
	r.Logs = mapped(r.Logs, func(log Log) Log {
		log.Text = m.Text(strings.Join(slices.Concat(input.Tail(log.Text)), "\n"))
		return log
	})
	r.ErrorFiles = mapped(r.ErrorFiles, func(file ErrorFile) ErrorFile { return file.rewritten(m.Text) })
	return r
}

// rewritten returns a copy with its texts changed, or the value itself if none would change.
func rewritten[T any](value *T, change func(string) string, clone func(*T) *T, texts func(*T) []*string) *T {
	if value == nil || !slices.ContainsFunc(texts(value), func(text *string) bool { return *text != "" && change(*text) != *text }) {
		return value
	}
	value = clone(value)
	for _, text := range texts(value) {
		*text = change(*text)
	}
	return value
}

func fieldOf[T any](items []T, field func(*T) *string) (texts []*string) {
	for i := range items {
		texts = append(texts, field(&items[i]))
	}
	return texts
}

func podMessages(pod *corev1.Pod) []*string {
	texts := append(fieldOf(pod.Status.Conditions, func(c *corev1.PodCondition) *string { return &c.Message }), &pod.Status.Message)
	for _, statuses := range [][]corev1.ContainerStatus{pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses} {
		for i := range statuses {
			for _, state := range []*corev1.ContainerState{&statuses[i].State, &statuses[i].LastTerminationState} {
				if state.Terminated != nil {
					texts = append(texts, &state.Terminated.Message)
				}
				if state.Waiting != nil {
					texts = append(texts, &state.Waiting.Reason, &state.Waiting.Message) // a reason may be raw error text
				}
			}
		}
	}
	return texts
}

// withMessages returns an owner with the messages in its status changed.
func withMessages(owner *unstructured.Unstructured, change func(string) string) *unstructured.Unstructured {
	if owner == nil {
		return nil
	}
	return &unstructured.Unstructured{Object: input.RewriteMessages(owner.Object, change)}
}

// WithoutOutput returns the request without anything that the pod's programs printed or stored: its logs, its error
// files, the termination messages that may be a log's end, and its owners' messages, which may quote one. The verdict on
// that can quote none of it, under any policy. It also reports whether there was any.
func (r Request) WithoutOutput() (_ Request, had bool) {
	had = len(r.Logs)+len(r.ErrorFiles) > 0
	blank := func(text string) string {
		had = had || text != ""
		return ""
	}
	r.Logs, r.ErrorFiles = []Log{}, r.ErrorFiles[:0:0]
	r.Pod = rewritten(r.Pod, blank, (*corev1.Pod).DeepCopy, logEnds)
	r.Owners = mapped(r.Owners, func(owner *unstructured.Unstructured) *unstructured.Unstructured { return withMessages(owner, blank) })
	return r, had
}

// logEnds returns the termination messages in whose place the kubelet may have put the end of a log. A container that
// the runtime could not start has none.
func logEnds(pod *corev1.Pod) (texts []*string) {
	fallsBack := map[string]bool{}
	for _, c := range slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers) {
		fallsBack[c.Name] = c.TerminationMessagePolicy == corev1.TerminationMessageFallbackToLogsOnError
	}
	for _, c := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		for _, ended := range []*corev1.ContainerStateTerminated{c.State.Terminated, c.LastTerminationState.Terminated} {
			if fallsBack[c.Name] && ended != nil && ended.ExitCode != 0 && ended.Reason != "StartError" && ended.Reason != "ContainerCannotRun" {
				texts = append(texts, &ended.Message)
			}
		}
	}
	return texts
}
