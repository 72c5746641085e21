package files

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
)

// MostJoinedEvents returns how many Events the pods of a List may be given in all. Each pod has its
// own copy of those of its Job and its Node, so a short List could make millions.
func MostJoinedEvents(list []byte) int {
	return min(len(list), 300_000)
}

// A joinLimit bounds what the joining of evidence multiplies, for pods that are loaded one by one and held together.
type joinLimit struct {
	given, most int
	copies      map[*corev1.Event]int // for the present pod
}

// maxCopies lets a pod's evidence name an object and the one that took its name, as a new Job does.
const maxCopies = 2

func (l *joinLimit) count(events []*corev1.Event) error {
	if l.given += len(events); l.given > l.most {
		return &decode.LimitError{Where: "the List", Limit: l.most, Unit: "Events, counting each once for every pod that it bears on"}
	}
	for _, event := range events {
		if l.copies[event]++; l.copies[event] > maxCopies {
			return &decode.LimitError{Where: "a pod", Limit: maxCopies, Unit: "owners of one kind and name"}
		}
	}
	return nil
}
