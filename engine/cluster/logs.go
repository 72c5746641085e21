package cluster

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/cache"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/defaults"
)

// maxLog is the most that is asked of a kubelet at once.
const maxLog = 2 * defaults.LogBytes

// A kubelet that has lost a log says so in its place, with status 200.
var lostLog = regexp.MustCompile(`^(unable to retrieve container logs for |failed to (try resolving symlinks in path |get container logs|get parse function|` +
	`(open|read|seek -?\d+ in|tail -?\d+ lines of) log file "))[^\n]*\n?$`)

func (s *snapshot) addLog(ctx context.Context, req *engine.Request, need engine.Need) error {
	if req.Deleted {
		return fmt.Errorf("%w, and a log under its name would be another pod's", ErrGone)
	}
	if err := s.reading.Acquire(ctx, 1); err != nil {
		return err
	}
	defer s.reading.Release(1)
	pod := req.Pod
	if err := s.kubelets.recentFailure(pod); err != nil {
		return err
	}
	text, err := s.tail(ctx, pod, need)
	if err != nil && ctx.Err() != nil { // the caller's haste says nothing of the kubelet
		return ctx.Err()
	} else if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("the kubelet of node %s does not answer: %w", pod.Spec.NodeName, context.DeadlineExceeded)
	}
	if s.kubelets.note(pod, err); err == nil {
		err = s.checkName(ctx, pod)
	}
	if err == nil {
		req.Logs = append(slices.Clip(req.Logs), engine.Log{Container: need.Container, Previous: need.Previous, Text: string(text)})
	}
	return err
}

// checkName returns an error if another pod has taken the name, under which alone a log can be asked for. A name that the
// API server made up is not taken again.
func (g *Gatherer) checkName(ctx context.Context, pod *corev1.Pod) error {
	const randomPart = 5
	if pod.UID == "" || pod.GenerateName != "" && len(pod.Name) == min(len(pod.GenerateName)+randomPart, validation.DNS1123LabelMaxLength) {
		return nil
	}
	now, err := within(ctx, g.options.Timeout, func(ctx context.Context) (*corev1.PodList, error) {
		return g.core.Pods(pod.Namespace).List(ctx, named(pod.Name))
	})
	if err == nil && len(now.Items) > 0 && now.Items[0].UID != pod.UID {
		return fmt.Errorf("%w: a later pod has its name", ErrGone)
	}
	if apierrors.IsForbidden(err) { // an embedder may have no right to look
		return nil
	}
	return err
}

// tail asks for fewer lines until they fit, since limitBytes cuts off the end, where the error is.
func (g *Gatherer) tail(ctx context.Context, pod *corev1.Pod, need engine.Need) ([]byte, error) {
	for _, lines := range []int64{defaults.LogLines, 200, 30, 5, 1} {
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

// kubelets remembers for a while where logs cannot be had, so that a dead node is not waited for with each of its pods.
type kubelets struct {
	failures *cache.Expiring // of error, by scope
	// timeouts counts those in a row. Many mean that the API server reaches no kubelet at all.
	timeouts atomic.Int32
}

// A scope is a namespace, a node, or with neither the whole cluster.
type scope struct{ namespace, node string }

const (
	maxTimeouts = 2 * readersAtOnce
	avoidFor    = time.Minute
	// An API server that is starting refuses everybody for a moment.
	refusedFor = 3 * time.Second
)

func (k *kubelets) recentFailure(pod *corev1.Pod) error {
	for _, where := range []scope{{}, {namespace: pod.Namespace}, {node: pod.Spec.NodeName}} {
		if err, failed := k.failures.Get(where); failed {
			return err.(error)
		}
	}
	return nil
}

func (k *kubelets) note(pod *corev1.Pod, err error) {
	switch {
	case apierrors.IsForbidden(err):
		k.failures.Set(scope{namespace: pod.Namespace}, err, refusedFor)
	case errors.Is(err, context.DeadlineExceeded):
		if k.failures.Set(scope{node: pod.Spec.NodeName}, err, avoidFor); k.timeouts.Add(1) >= maxTimeouts {
			k.failures.Set(scope{}, err, avoidFor)
		}
	case err == nil:
		k.timeouts.Store(0)
	}
}
