package cluster

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/defaults"
)

// maxLog is the most that is asked of a kubelet at once.
const maxLog = 4 * defaults.LogBytes

// A kubelet that has lost a log says so in its place, with status 200.
var lostLog = regexp.MustCompile(`^(unable to retrieve container logs for |failed to try resolving symlinks in path |failed to get container logs)[^\n]*\n?$`)

func (s *snapshot) addLog(ctx context.Context, req *engine.Request, need engine.Need) error {
	if err := s.reading.Acquire(ctx, 1); err != nil {
		return err
	}
	defer s.reading.Release(1)
	pod := req.Pod
	if err := s.kubelets.hopeless(pod); err != nil {
		return err
	}
	text, err := s.tail(ctx, pod, need)
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("the kubelet of node %s does not answer: %w", pod.Spec.NodeName, context.DeadlineExceeded)
	}
	if s.kubelets.note(pod, err); err == nil {
		req.Logs = append(slices.Clip(req.Logs), engine.Log{Container: need.Container, Previous: need.Previous, Text: string(text)})
	}
	return err
}

// tail asks for fewer lines until they fit, since limitBytes cuts off the end, where the error is.
func (g *Gatherer) tail(ctx context.Context, pod *corev1.Pod, need engine.Need) ([]byte, error) {
	for _, lines := range []int64{defaults.LogLines, 30, 5, 1} {
		options := &corev1.PodLogOptions{Container: need.Container, Previous: need.Previous, TailLines: &lines, LimitBytes: new(int64(maxLog))}
		text, err := within(ctx, g.options.Timeout/3, func(ctx context.Context) ([]byte, error) {
			stream, err := g.core.Pods(pod.Namespace).GetLogs(pod.Name, options).Stream(ctx)
			if err != nil {
				return nil, err
			}
			defer stream.Close()
			return io.ReadAll(io.LimitReader(stream, maxLog))
		})
		switch {
		case apierrors.IsNotFound(err), apierrors.IsBadRequest(err): // the pod, its node or that run
			return nil, fmt.Errorf("%w: %w", ErrGone, err)
		case err != nil:
			return nil, refused(err, "get", corev1.Resource("pods/log"))
		case lostLog.Match(text):
			return nil, fmt.Errorf("%w: %s", ErrGone, bytes.TrimSpace(text))
		case len(text) < maxLog:
			return text[max(0, len(text)-defaults.LogBytes-1):], nil // one byte more shows the engine a line that was cut
		}
	}
	return nil, fmt.Errorf("its last line is longer than %d KiB", maxLog>>10)
}

// kubelets remembers where logs cannot be had, so that a dead node is waited for only once.
type kubelets struct {
	mu                  sync.Mutex
	byNode, byNamespace map[string]error
	// timeouts counts those in a row. Many mean that the API server reaches no kubelet at all.
	timeouts    int
	lastTimeout error
}

const maxTimeouts = 2 * readersAtOnce

func (k *kubelets) hopeless(pod *corev1.Pod) error {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.timeouts >= maxTimeouts {
		return k.lastTimeout
	}
	return cmp.Or(k.byNamespace[pod.Namespace], k.byNode[pod.Spec.NodeName])
}

func (k *kubelets) note(pod *corev1.Pod, err error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.byNode == nil {
		k.byNode, k.byNamespace = map[string]error{}, map[string]error{}
	}
	switch {
	case apierrors.IsForbidden(err):
		k.byNamespace[pod.Namespace] = err
	case errors.Is(err, context.DeadlineExceeded):
		k.byNode[pod.Spec.NodeName], k.lastTimeout = err, err
		k.timeouts++
	case err == nil:
		k.timeouts = 0
	}
}
