package track

import "k8s.io/utils/lru"

// Recent keeps the values that were last used, up to a number.
type Recent[K comparable, V any] struct{ values *lru.Cache }

// NewRecent returns an empty one.
func NewRecent[K comparable, V any](most int) *Recent[K, V] { return &Recent[K, V]{lru.New(most)} }

// Add keeps a value in the place of that key's last.
func (r *Recent[K, V]) Add(key K, value V) { r.values.Add(key, value) }

// Get returns a key's value.
func (r *Recent[K, V]) Get(key K) (value V, known bool) {
	found, known := r.values.Get(key)
	if known {
		value = found.(V)
	}
	return value, known
}

// Remove forgets a key.
func (r *Recent[K, V]) Remove(key K) { r.values.Remove(key) }

// Len returns how many there are.
func (r *Recent[K, V]) Len() int { return r.values.Len() }
