package controller

import (
	"context"
	"sync"

	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// A firstPass knows whether a new leader has judged every pod that it found. Until then it could miss an outage, or
// take a Job for one that has no pods.
type firstPass struct {
	mu   sync.Mutex
	left map[reconcile.Request]bool // nil until it has begun
}

// beginFirstPass must come before each pod or run is judged. Only the first call does anything.
func (r *reconciler) beginFirstPass(ctx context.Context) {
	p := &r.firstPass
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.left == nil {
		p.left = map[reconcile.Request]bool{}
		for _, key := range r.pods(ctx) {
			p.left[key] = true
		}
	}
}

func (p *firstPass) judged(key reconcile.Request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.left, key)
}

func (p *firstPass) done() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.left != nil && len(p.left) == 0
}
