package files

import (
	"context"
	"math"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/join"
)

// MostJoinedEvents returns how many Events the pods of a List may be given in all. Each pod has its
// own copy of those of its Job and its Node, so a short List could make millions.
func MostJoinedEvents(list []byte) int {
	return min(len(list), 300_000)
}

// limitedMembers is allMembers with limits on what the joining of evidence multiplies.
func limitedMembers(r *Reader, joinedEvents int) ([]engine.Request, error) {
	items := slices.Collect(r.Items([]string{"-"}))
	if len(items) > decode.MaxMembers {
		return nil, &decode.LimitError{Where: "the List", Limit: decode.MaxMembers, Unit: "pods"}
	}
	source := &limitedSource{index: r.collector.evidence, limit: joinedEvents}
	source.shared.size = math.MinInt // never full, so that no object is decoded twice
	// With no evidence at hand, Load leaves the joining to us.
	r.collector.evidence = newIndex(r.collector.spool)
	defer func() { r.collector.evidence = source.index }()

	members, err := allMembers(slices.Values(items))
	for i := 0; i < len(members) && err == nil; i++ {
		source.copies = map[*corev1.Event]int{}
		err = join.Complete(context.Background(), source, &members[i])
	}
	return members, err
}

// A limitedSource counts the Events that it hands out.
type limitedSource struct {
	*index
	given, limit int
	copies       map[*corev1.Event]int // for the present pod
}

// maxCopies lets a pod's evidence name an object and the one that took its name, as a new Job does.
const maxCopies = 2

// Events implements join.Source.
func (s *limitedSource) Events(ctx context.Context, subject join.Ref) ([]*corev1.Event, error) {
	events, err := s.index.Events(ctx, subject)
	if err != nil {
		return nil, err
	}
	if s.given += len(events); s.given > s.limit {
		return nil, &decode.LimitError{Where: "the List", Limit: s.limit, Unit: "Events, counting each once for every pod that it bears on"}
	}
	for _, event := range events {
		if s.copies[event]++; s.copies[event] > maxCopies {
			return nil, &decode.LimitError{Where: "a pod", Limit: maxCopies, Unit: "owners of one kind and name"}
		}
	}
	if subject.Kind == decode.KindPod {
		s.share(subject, events)
	}
	return events, nil
}

// share keeps a pod's own Events too, since any number of items may have its name. They are in the order of their records.
func (s *limitedSource) share(pod join.Ref, events []*corev1.Event) {
	for _, key := range s.keys(pod) {
		for _, r := range newest(s.records[key], nil) {
			if r.kind.Value() == decode.KindEvent {
				s.shared.put(r, key, events[0])
				events = events[1:]
			}
		}
	}
}
