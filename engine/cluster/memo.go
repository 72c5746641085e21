package cluster

import "sync"

// A once works out the value for each key one time, however many ask at once. Its zero value is ready.
type once[K comparable, V any] struct {
	mu     sync.Mutex
	values map[K]func() (V, error)
}

func (o *once[K, V]) get(key K, compute func() (V, error)) (V, error) {
	o.mu.Lock()
	if o.values == nil {
		o.values = map[K]func() (V, error){}
	}
	if o.values[key] == nil {
		o.values[key] = sync.OnceValues(compute)
	}
	value := o.values[key]
	o.mu.Unlock()
	return value()
}
