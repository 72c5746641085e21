package cli

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// Go collects when the heap has doubled. That is too often for our small heap, and too late for the
// index of a million pods. So the heap may grow by headroom, or by a fifth if that is more.
const (
	headroom   = 40 << 20
	minPercent = 20
)

// paceCollector keeps to that until ctx ends, unless GOGC says otherwise.
func paceCollector(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	pace := func() {
		metrics.Read(live)
		debug.SetGCPercent(max(minPercent, int(100*headroom/max(live[0].Value.Uint64(), 4<<20)))) //nolint:gosec // it is at most 1000
	}
	pace()
	go func() {
		for ticks := time.Tick(100 * time.Millisecond); ctx.Err() == nil; <-ticks {
			pace()
		}
	}()
}

// limitGrowth has the collector work harder once the process has grown by so much, unless GOMEMLIMIT says otherwise.
// A burst of large requests can outrun its pace.
func limitGrowth(bytes int64) {
	if os.Getenv("GOMEMLIMIT") == "" {
		total := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
		metrics.Read(total)
		debug.SetMemoryLimit(int64(total[0].Value.Uint64()) + bytes) //nolint:gosec // it is in memory
	}
}
