// Package histories keeps a cluster's History objects: every replica reads them, and the leader writes.
package histories

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/go-logr/logr"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/cache"

	"github.com/podfate/podfate/engine/records"
)

// A Store is safe for concurrent use. Without the definition or the rights it has none, and takes up any that come later.
type Store struct {
	client dynamic.NamespaceableResourceInterface
	log    logr.Logger
	// watches are by namespace, or there is one under "" for all.
	watches map[string]*namespaceWatch
}

type namespaceWatch struct {
	cache.SharedIndexInformer
	failed sync.Once
	gaveUp chan struct{}
}

// An entry is a History as the cache holds it, or why that is of no use.
type entry struct {
	metav1.PartialObjectMetadata
	history *records.History
	problem error
}

// New returns one that calls seen with each version of a History. Start fills it.
func New(client dynamic.Interface, namespaces []string, log logr.Logger, seen func(*records.History)) (*Store, error) {
	s := &Store{client: client.Resource(records.Histories), log: log, watches: map[string]*namespaceWatch{}}
	if len(namespaces) == 0 {
		namespaces = []string{metav1.NamespaceAll}
	}
	tell := func(object any) {
		if e := object.(*entry); e.problem != nil {
			log.Info("warning: " + e.problem.Error())
		} else {
			seen(e.history)
		}
	}
	var errs []error
	for _, namespace := range namespaces {
		w := &namespaceWatch{SharedIndexInformer: s.informer(namespace), gaveUp: make(chan struct{})}
		_, err := w.AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: tell, UpdateFunc: func(_, now any) { tell(now) }})
		errs = append(errs, err, w.SetTransform(decoded), w.SetWatchErrorHandler(func(_ *cache.Reflector, err error) {
			w.failed.Do(func() {
				log.Info("no History is kept until the definition and the rights are there", "namespace", namespace, "why", err.Error())
				close(w.gaveUp)
			})
		}))
		s.watches[namespace] = w
	}
	return s, errors.Join(errs...)
}

func (s *Store) informer(namespace string) cache.SharedIndexInformer {
	return cache.NewSharedIndexInformer(&cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			return s.client.Namespace(namespace).List(ctx, options)
		},
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			return s.client.Namespace(namespace).Watch(ctx, options)
		},
	}, &unstructured.Unstructured{}, 0, cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc, byEndedRun: endedRuns})
}

func decoded(object any) (any, error) {
	raw, isRaw := object.(*unstructured.Unstructured)
	if !isRaw {
		return object, nil
	}
	e := &entry{}
	e.Namespace, e.Name, e.UID, e.ResourceVersion = raw.GetNamespace(), raw.GetName(), raw.GetUID(), raw.GetResourceVersion()
	e.history, e.problem = records.Decode(raw)
	return e, nil
}

// NeedLeaderElection is false, so that a standby compares with the past too.
func (*Store) NeedLeaderElection() bool { return false }

// Start watches until ctx ends.
func (s *Store) Start(ctx context.Context) error {
	var watching sync.WaitGroup
	for _, w := range s.watches {
		watching.Go(func() { w.RunWithContext(ctx) })
	}
	watching.Wait()
	return nil
}

func (s *Store) watchOf(namespace string) *namespaceWatch {
	if w := s.watches[namespace]; w != nil {
		return w
	}
	return s.watches[metav1.NamespaceAll]
}

// Kept reports whether a namespace's are. It waits until that is known. A nil store keeps none.
func (s *Store) Kept(ctx context.Context, namespace string) bool {
	if s == nil || s.watchOf(namespace) == nil {
		return false
	}
	for w := s.watchOf(namespace); !w.HasSynced(); {
		select {
		case <-w.gaveUp:
			return false
		case <-ctx.Done():
			return false
		case <-time.After(50 * time.Millisecond):
		}
	}
	return true
}

// Get returns one that nobody may change, or nil. Its error matches records.ErrUnusable.
func (s *Store) Get(namespace, name string) (*records.History, error) {
	if s == nil || s.watchOf(namespace) == nil {
		return nil, nil
	}
	object, exists, _ := s.watchOf(namespace).GetStore().GetByKey(namespace + "/" + name) // a store in memory has no error
	if !exists {
		return nil, nil
	}
	return object.(*entry).history, object.(*entry).problem
}

// HasEnded reports whether any History of a namespace has the end of a run.
func (s *Store) HasEnded(namespace string, run types.UID) bool {
	holders, _ := s.watchOf(namespace).GetIndexer().IndexKeys(byEndedRun, namespace+"/"+string(run)) // the index exists
	return len(holders) > 0
}

const byEndedRun = "endedRun"

func endedRuns(object any) (keys []string, _ error) {
	if h := object.(*entry).history; h != nil {
		for _, run := range h.Runs {
			if !run.Ended.IsZero() {
				keys = append(keys, h.Namespace+"/"+string(run.UID))
			}
		}
	}
	return keys, nil
}

// in returns the usable ones of a namespace.
func (s *Store) in(namespace string) (all []*records.History) {
	objects, _ := s.watchOf(namespace).GetIndexer().ByIndex(cache.NamespaceIndex, namespace) // the index exists
	for _, object := range objects {
		if h := object.(*entry).history; h != nil {
			all = append(all, h)
		}
	}
	return all
}

func (s *Store) namespaces() (names []string) {
	for _, w := range s.watches {
		names = append(names, w.GetIndexer().ListIndexFuncValues(cache.NamespaceIndex)...)
	}
	return names
}
