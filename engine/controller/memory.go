package controller

import (
	"cmp"
	"encoding/json"
	"slices"
	"sync"

	"github.com/klauspost/compress/s2"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/lru"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cluster"
)

// maxMemory bounds the evidence that is kept, compressed. A pod that loses its place keeps the verdict on it.
const maxMemory = 64 << 20

// A memory keeps the last request on each pod that has had evidence, which may expire before the pod does.
type memory struct {
	mu       sync.Mutex
	requests *lru.Cache // of []byte, by UID
	size     int
}

func newMemory() *memory {
	m := &memory{}
	m.requests = lru.NewWithEvictionFunc(0, func(_ lru.Key, kept any) { m.size -= len(kept.([]byte)) })
	return m
}

func (m *memory) keep(req engine.Request) {
	req.Pod = &corev1.Pod{ObjectMeta: req.Pod.ObjectMeta, Status: req.Pod.Status}
	req.Pod.Annotations, req.Job, req.Previous = nil, nil, nil
	text, _ := json.Marshal(req) // it has been evaluated, which takes the same
	kept := slices.Clone(s2.Encode(nil, text))

	m.mu.Lock()
	defer m.mu.Unlock()
	m.requests.Remove(req.Pod.UID)
	m.requests.Add(req.Pod.UID, kept)
	for m.size += len(kept); m.size > maxMemory; {
		m.requests.RemoveOldest()
	}
}

func (m *memory) forget(uid types.UID) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.requests.Remove(uid)
}

// recall adds to a request what still holds of the last one on its pod. It returns that, or nil.
func (m *memory) recall(req *engine.Request) *engine.Request {
	kept, found := m.requests.Get(req.Pod.UID)
	if !found {
		return nil
	}
	var earlier engine.Request
	if text, err := s2.Decode(nil, kept.([]byte)); cmp.Or(err, json.Unmarshal(text, &earlier)) != nil {
		return nil
	}
	if cluster.Inherit(req, earlier); !ended(earlier.Pod) {
		return &earlier
	}
	req.Logs, req.Node = earlier.Logs, earlier.Node
	present := uidsOf(req.Events)
	for _, event := range earlier.Events {
		if _, found := slices.BinarySearch(present, string(event.UID)); !found {
			req.Events = append(req.Events, event)
		}
	}
	return &earlier
}
