package files

import (
	"sync"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
	"github.com/podfate/podfate/internal/spool"
)

// sharedBytes is how much JSON is kept decoded. A Node or a Workflow costs more to decode than the many pods that share it.
const sharedBytes = 4 << 20

// shared keeps the objects that several pods may ask for, by their place in the spool.
type shared struct {
	sync.Mutex
	objects map[spool.Span]runtime.Object
	size    int
	claimed map[subjectKey]bool
}

func (s *shared) get(at spool.Span) runtime.Object {
	s.Lock()
	defer s.Unlock()
	return s.objects[at]
}

func (s *shared) put(r record, key subjectKey, object runtime.Object) {
	s.Lock()
	defer s.Unlock()
	if s.size += r.span.Size(); s.size > sharedBytes {
		s.size = r.span.Size()
		clear(s.objects)
	}
	s.objects[r.span] = object
	if r.kind.Value() != decode.KindEvent {
		s.claimed[key] = true
	}
}

func (s *shared) claim(key subjectKey) {
	s.Lock()
	defer s.Unlock()
	s.claimed[key] = true
}

func (s *shared) drop(at spool.Span) {
	s.Lock()
	defer s.Unlock()
	delete(s.objects, at)
}
