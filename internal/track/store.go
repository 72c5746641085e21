package track

import (
	"slices"

	"github.com/klauspost/compress/s2"
	"k8s.io/utils/lru"

	"github.com/podfate/podfate/internal/spool"
)

// A store holds a text for each key. Get returns nil for one that it lacks.
type store interface {
	get(Key) ([]byte, error)
	put(Key, []byte) error
	remove(Key)
	Close() error
}

// onDisk loses nothing. In a file of bare pods any may come again, so only an index is in memory.
type onDisk struct {
	spool.Spool
	index map[Key]spool.Span
}

func (d *onDisk) get(key Key) ([]byte, error) {
	if at, known := d.index[key]; known {
		return d.Get(at)
	}
	return nil, nil
}

func (d *onDisk) put(key Key, text []byte) error {
	d.remove(key)
	at, err := d.Put(text)
	if err == nil {
		d.index[key] = at
	}
	return err
}

func (d *onDisk) remove(key Key) {
	d.Free(d.index[key])
	delete(d.index, key)
}

// inMemory drops what has gone longest unused, to stay within a number of bytes.
type inMemory struct {
	texts *lru.Cache
	room  int
}

func newInMemory(limit int) *inMemory {
	m := &inMemory{room: limit}
	m.texts = lru.NewWithEvictionFunc(0, func(_ lru.Key, text any) { m.room += len(text.([]byte)) })
	return m
}

func (m *inMemory) get(key Key) ([]byte, error) {
	if text, known := m.texts.Get(key); known {
		return s2.Decode(nil, text.([]byte))
	}
	return nil, nil
}

func (m *inMemory) put(key Key, text []byte) error {
	text = slices.Clone(s2.Encode(nil, text))
	m.remove(key)
	m.texts.Add(key, text)
	for m.room -= len(text); m.room < 0; {
		m.texts.RemoveOldest()
	}
	return nil
}

func (m *inMemory) remove(key Key) { m.texts.Remove(key) }

func (*inMemory) Close() error { return nil }
