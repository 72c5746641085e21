package service

import (
	"errors"
	"io"
	"net/http"
	"slices"
	"sync"
	"time"
)

const (
	// maxBody has room for the largest pod that etcd stores, and for error files in base64.
	maxBody = 8 << 20
	// maxBuffered bounds all the bodies in memory.
	maxBuffered = 64 << 20
	// patience is how long a body may take to arrive before it must give way to newer ones.
	patience = time.Second
)

var errOverloaded = errors.New("too many requests are in flight")

// bodies shares maxBuffered among the requests. Each holds only what it has sent, and when there is
// no more room, those that stall lose theirs.
type bodies struct {
	mu       sync.Mutex
	held     int
	arriving []*arrival // oldest first
}

// An arrival is a body that is being read. The lock of its pool guards held and evicted.
type arrival struct {
	pool       *bodies
	r          io.Reader
	connection *http.ResponseController
	began      time.Time
	held       int
	evicted    bool
}

// read returns a request's body, for the caller to release.
func (b *bodies) read(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	if r.ContentLength > maxBody {
		return nil, &http.MaxBytesError{Limit: maxBody}
	}
	a := &arrival{pool: b, r: http.MaxBytesReader(w, r.Body, maxBody), connection: http.NewResponseController(w), began: time.Now()}
	b.mu.Lock()
	b.arriving = append(b.arriving, a)
	b.mu.Unlock()

	raw, err := io.ReadAll(a)

	b.mu.Lock()
	defer b.mu.Unlock()
	b.arriving = slices.DeleteFunc(b.arriving, func(other *arrival) bool { return other == a })
	if a.evicted {
		err = errOverloaded
		_ = a.connection.SetReadDeadline(a.began.Add(readTimeout)) // for the rest to be thrown away
	}
	if err != nil {
		b.held -= a.held
		return nil, err
	}
	return raw, nil
}

func (b *bodies) release(raw []byte) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.held -= len(raw)
}

// Read takes room for what has come. If there is none, the oldest body gives way, which may be this one.
func (a *arrival) Read(p []byte) (int, error) {
	n, err := a.r.Read(p)
	b := a.pool
	b.mu.Lock()
	defer b.mu.Unlock()

	for !a.evicted && b.held+n > maxBuffered {
		oldest := b.arriving[slices.IndexFunc(b.arriving, func(other *arrival) bool { return other.held > 0 || other == a })]
		if oldest != a && time.Since(oldest.began) < patience {
			b.mu.Unlock()
			time.Sleep(patience / 50) // room may come sooner than its time is up
			b.mu.Lock()
			continue
		}
		b.held -= oldest.held
		oldest.held, oldest.evicted = 0, true
		_ = oldest.connection.SetReadDeadline(time.Now()) // wakes its reader, unless the client has gone
	}
	if a.evicted {
		return 0, errOverloaded
	}
	b.held, a.held = b.held+n, a.held+n
	return n, err
}
