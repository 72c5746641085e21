package cluster

import (
	"context"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/podfate/podfate/internal/join"
)

// A lookupCache holds what has been fetched of one resource, by the object that it is or is about.
//
// Asking one by one is cheapest for a few, and a list for many, and nothing says beforehand which it
// will be. So every second lookup also buys a page of the list, and when that is whole it answers the
// rest. This takes at most three times the requests of the better way.
type lookupCache[T any] struct {
	one       func(ctx context.Context, subject join.Ref) ([]T, error)
	page      func(ctx context.Context, token string) (items []T, next string, _ error) // nil if there is to be no list
	subjectOf func(T) join.Ref

	asked   memo[join.Ref, []T]
	refused sync.Map // errors, by namespace

	mu      sync.Mutex
	listed  map[join.Ref][]T
	token   string
	lookups int
	whole   bool
	failure error // why there is no list after all
}

const lookupsPerPage = 2

// cacheKey is the part of a reference that things are kept under.
func cacheKey(r join.Ref) join.Ref {
	return join.Ref{Kind: r.Kind, Namespace: r.Namespace, Name: r.Name}
}

func (s *lookupCache[T]) get(ctx context.Context, subject join.Ref) ([]T, error) {
	subject = cacheKey(subject)
	return s.asked.get(subject, func() ([]T, error) {
		if items, whole := s.fromList(ctx, subject); whole {
			return items, nil
		}
		if err, ok := s.refused.Load(subject.Namespace); ok {
			return nil, err.(error)
		}
		items, err := s.one(ctx, subject)
		if apierrors.IsForbidden(err) {
			s.refused.Store(subject.Namespace, err)
		}
		return items, err
	})
}

func (s *lookupCache[T]) fromList(ctx context.Context, subject join.Ref) (_ []T, whole bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.lookups++; s.page != nil && !s.whole && s.lookups > lookupsPerPage && s.lookups%lookupsPerPage == 1 {
		s.readPage(ctx) // if that fails, the lookups will say what is wrong
	}
	return s.listed[subject], s.whole
}

// listAll reads the rest of the list, if there is to be one.
func (s *lookupCache[T]) listAll(ctx context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for s.page != nil && !s.whole {
		s.readPage(ctx)
	}
	return s.failure
}

func (s *lookupCache[T]) readPage(ctx context.Context) {
	items, next, err := s.page(ctx, s.token)
	if err != nil {
		s.page, s.listed, s.failure = nil, nil, err
		return
	}
	if s.listed == nil {
		s.listed = map[join.Ref][]T{}
	}
	for _, item := range items {
		key := cacheKey(s.subjectOf(item))
		s.listed[key] = append(s.listed[key], item)
	}
	s.token, s.whole = next, next == ""
}
