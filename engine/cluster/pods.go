package cluster

import (
	"context"
	"errors"
	"iter"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podfate/podfate/internal/join"
)

const podsPerPage = 500

// Pods lists the selected pods a page at a time. An error stands for a name that was not found, or for the rest of the list.
func (g *Gatherer) Pods(ctx context.Context, selection *Selection) iter.Seq2[*corev1.Pod, error] {
	return func(yield func(*corev1.Pod, error) bool) {
		for _, name := range selection.pods {
			if !yield(g.pod(ctx, name)) {
				return
			}
		}
		if len(selection.pods) > 0 && len(selection.owners) == 0 {
			return
		}
		s, hasPods := g.current.Load(), map[int]bool{}
		s.listedPods.Store(true)
		for pod, err := range g.listPods(ctx, g.options.Namespace, selection.listOptions()) {
			if err != nil {
				yield(nil, err)
				return
			}
			owners := s.covering(ctx, selection, pod)
			for _, i := range owners {
				hasPods[i] = true
			}
			if (len(selection.owners) == 0 || len(owners) > 0 && !slices.Contains(selection.pods, pod.Name)) && !yield(pod, nil) {
				return
			}
		}
		for i, o := range selection.owners {
			if err := o.missing(); err != nil && !hasPods[i] && !yield(nil, err) {
				return
			}
		}
	}
}

func (g *Gatherer) pod(ctx context.Context, name string) (*corev1.Pod, error) {
	pod, err := within(ctx, g.options.Timeout, func(ctx context.Context) (*corev1.Pod, error) {
		return g.core.Pods(g.options.Namespace).Get(ctx, name, metav1.GetOptions{})
	})
	if err == nil {
		return tidied(pod), nil
	}
	if apierrors.IsForbidden(err) { // some may list and not get
		for pod, err := range g.listPods(ctx, g.options.Namespace, named(name)) {
			return pod, err
		}
	} else if !apierrors.IsNotFound(err) {
		return nil, err
	}
	return nil, &MissingError{join.KindPod, g.options.Namespace, name}
}

func (g *Gatherer) listPods(ctx context.Context, namespace string, options metav1.ListOptions) iter.Seq2[*corev1.Pod, error] {
	return func(yield func(*corev1.Pod, error) bool) {
		for options.Limit = podsPerPage; ; {
			page, err := within(ctx, g.options.Timeout, func(ctx context.Context) (*corev1.PodList, error) {
				return g.core.Pods(namespace).List(ctx, options)
			})
			// Gathering can outlast a list. The server then offers to go on from the same name in a newer one.
			if expired, ok := errors.AsType[*apierrors.StatusError](err); ok && expired.ErrStatus.Continue != "" {
				options.Continue = expired.ErrStatus.Continue
				continue
			} else if err != nil {
				yield(nil, err)
				return
			}
			for _, pod := range page.Items { // a copy, so that no pod holds on to its page
				if !yield(tidied(&pod), nil) {
					return
				}
			}
			if options.Continue = page.Continue; page.Continue == "" {
				return
			}
		}
	}
}

func tidied(pod *corev1.Pod) *corev1.Pod {
	pod.APIVersion, pod.Kind, pod.ManagedFields = corev1.SchemeGroupVersion.String(), join.KindPod, nil
	return pod
}

// above yields an object's owners, nearest first. The last is nil if it cannot be read.
func (s *snapshot) above(ctx context.Context, object metav1.Object) iter.Seq2[join.Ref, *unstructured.Unstructured] {
	return func(yield func(join.Ref, *unstructured.Unstructured) bool) {
		for range join.MaxOwners {
			ref, owned := join.OwnerOf(object)
			if !owned {
				return
			}
			var found []*unstructured.Unstructured
			if mayOwnPods(kindOf(ref)) {
				found, _ = s.lookUp(ctx, ref)
			}
			if len(found) == 0 {
				yield(ref, nil)
				return
			}
			if object = found[0]; !yield(ref, found[0]) {
				return
			}
		}
	}
}

// Names returns those of one type in the gatherer's namespace, for a shell to complete. It reads one page.
func (g *Gatherer) Names(ctx context.Context, word string) (names []string, _ error) {
	mapping, err := g.kinds.ofWord(word)
	if err != nil {
		return nil, err
	}
	objects, _, err := g.listObjects(ctx, mapping, g.options.Namespace, metav1.ListOptions{Limit: 4 * podsPerPage})
	for _, object := range objects {
		names = append(names, object.GetName())
	}
	return names, err
}
