package controller

import (
	"context"
	"net/http"
	"sync/atomic"
	"time"
)

// drainTime is how long the webhook still answers after it is told to stop.
const drainTime = time.Second

// A drainer has the API server give up its open connections before the webhook closes them. Leaving the Service turns
// away only new ones, and a request that is sent as its connection closes is admitted unchanged.
type drainer struct {
	next     http.Handler
	stopping atomic.Bool
}

func (d *drainer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if d.stopping.Load() {
		w.Header().Set("Connection", "close")
	}
	d.next.ServeHTTP(w, r)
}

// drain holds up the manager, which stops its cache and its webhook only after such as this have returned.
func (d *drainer) drain(ctx context.Context) error {
	<-ctx.Done()
	d.stopping.Store(true)
	time.Sleep(drainTime)
	return nil
}
