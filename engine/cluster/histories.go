package cluster

import (
	"context"
	"errors"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/history"
	"github.com/podfate/podfate/engine/records"
)

// kept is what a list of Histories gave.
type kept struct {
	histories []*records.History
	gaps      []Gap
}

// Histories returns those of the gatherer's namespace. Each that is damaged or newer is a gap. Without the definition there are none.
func (g *Gatherer) Histories(ctx context.Context) ([]*records.History, []Gap) {
	k := g.current.Load().histories(ctx, g.options.Namespace, "")
	return k.histories, k.gaps
}

// histories lists those of a namespace, or only the one of a name.
func (s *snapshot) histories(ctx context.Context, namespace, name string) kept {
	k, _ := s.related.histories.get([2]string{namespace, name}, func() (k kept, _ error) {
		mapping, options := &meta.RESTMapping{Resource: records.Histories, Scope: meta.RESTScopeNamespace}, metav1.ListOptions{}
		if name != "" {
			options = named(name)
		}
		for options.Limit = objectsPerPage; ; {
			objects, next, err := s.listObjects(ctx, mapping, namespace, options)
			if !apierrors.IsNotFound(err) {
				k.gaps = appendGap(k.gaps, engine.EvidenceHistory, err)
			}
			for _, object := range objects {
				if h, err := records.Decode(object); err != nil {
					k.gaps = append(k.gaps, Gap{Evidence: engine.EvidenceHistory, Err: err})
				} else {
					k.histories = append(k.histories, h)
				}
			}
			if options.Continue = next; next == "" {
				return k, nil
			}
		}
	})
	return k
}

// addRecorded adds what the History of an attempt's series knows, and returns the error of one that is of no use.
func (s *snapshot) addRecorded(ctx context.Context, index *history.Index, own *history.Attempt, has Scope) (unusable []Gap) {
	namespace, name := s.options.Namespace, records.NameOf(own.Series)
	var k kept
	if has == SomePods {
		k = s.histories(ctx, own.Namespace, name)
	} else {
		k = s.histories(ctx, namespace, "")
	}
	for _, h := range k.histories {
		if h.Name == name && h.Namespace == own.Namespace {
			h.AddTo(index)
		}
	}
	for _, gap := range k.gaps {
		if errors.Is(gap.Err, records.ErrUnusable) {
			unusable = append(unusable, gap)
		}
	}
	return unusable
}
