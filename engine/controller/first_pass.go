package controller

import (
	"sync"

	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// A firstPass knows whether a new leader has judged every pod that it found. Until then it could miss an outage.
type firstPass struct {
	mu   sync.Mutex
	left map[reconcile.Request]bool
}

// begin must come before each pod is judged. Only the first call asks for all of them.
func (p *firstPass) begin(all func() []reconcile.Request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.left == nil {
		p.left = map[reconcile.Request]bool{}
		for _, key := range all() {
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
	return len(p.left) == 0
}
