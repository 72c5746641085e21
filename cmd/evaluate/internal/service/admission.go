package service

import (
	"context"
	"runtime"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/podfate/podfate/cmd/evaluate/internal/files"
	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
)

// maxQueueTime is how long a request may wait for memory and a core.
const maxQueueTime = 5 * time.Second

// Small requests have memory of their own, so that they never wait behind a large one. With the bodies,
// the sum must stay well within the chart's limit, which BenchmarkServiceMemory checks.
const (
	smallMemory = 128 << 20
	largeMemory = 384 << 20
	maxSmall    = smallMemory / 2
)

// Memory is about the most that its requests hold at once.
const Memory = smallMemory + largeMemory + 2*maxBuffered

// The most memory that each was measured to take, from decoding to the explained answer and the decision log.
const (
	costOfRequest     = 256 << 10
	costOfByte        = 160
	costOfValue       = 6 << 10
	costOfJoinedEvent = 640
)

func podCost(raw []byte) int64 {
	return costOfRequest + costOfByte*int64(len(raw)) + costOfValue*int64(decode.MostValues(raw))
}

func groupCost(raw []byte) int64 {
	return podCost(raw) + costOfJoinedEvent*int64(files.MostJoinedEvents(raw))
}

// admission shares the memory and the cores among requests.
type admission struct {
	small, large, cores *semaphore.Weighted
}

func newAdmission() admission {
	return admission{
		small: semaphore.NewWeighted(smallMemory),
		large: semaphore.NewWeighted(largeMemory),
		cores: semaphore.NewWeighted(2 * int64(runtime.GOMAXPROCS(0))),
	}
}

// A reservation is the memory that one request holds.
type reservation struct {
	from  *semaphore.Weighted
	bytes int64
}

// admit takes memory and a core, for the caller to give back. The costliest requests run alone among
// the large, and the limits on a request are what bounds those.
func (a admission) admit(ctx context.Context, cost int64) (*reservation, error) {
	ctx, cancel := context.WithTimeout(ctx, maxQueueTime)
	defer cancel()

	memory := &reservation{a.small, cost}
	if cost > maxSmall {
		memory = &reservation{a.large, min(cost, largeMemory)}
	}
	if err := memory.from.Acquire(ctx, memory.bytes); err != nil {
		return nil, err
	}
	if err := a.cores.Acquire(ctx, 1); err != nil {
		memory.shrink(0)
		return nil, err
	}
	return memory, nil
}

// shrink gives back all but so many bytes.
func (r *reservation) shrink(bytes int) {
	kept := min(r.bytes, int64(bytes))
	r.from.Release(r.bytes - kept)
	r.bytes = kept
}
