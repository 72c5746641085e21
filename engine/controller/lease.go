package controller

import (
	"cmp"
	"context"
	"os"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/uuid"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/leaderelection/resourcelock"

	"github.com/podfate/podfate/internal/defaults"
)

const (
	// Twice the usual, to ride out a restart of the API server.
	leaseDuration, renewDeadline = 30 * time.Second, 20 * time.Second
	// headStart is two of a standby's longest waits between its looks at the Lease.
	headStart = 9 * time.Second
)

// A lateLock gives the replicas that were there before it a head start. They have seen the runs that were deleted since
// the last leader wrote, and a process that has only just begun has not.
type lateLock struct {
	resourcelock.Interface
	waited sync.Once
}

// newLock returns nil if there is to be no election.
func newLock(config *rest.Config, o *Options) (resourcelock.Interface, error) {
	if o.LeaseNamespace == "" {
		return nil, nil
	}
	host, _ := os.Hostname() // the UUID is enough to tell
	lock, err := resourcelock.NewFromKubeconfig(resourcelock.LeasesResourceLock, o.LeaseNamespace, cmp.Or(o.LeaseName, defaults.Controller),
		resourcelock.ResourceLockConfig{Identity: host + "_" + string(uuid.NewUUID())}, config, renewDeadline)
	return &lateLock{Interface: lock}, err
}

func (l *lateLock) Get(ctx context.Context) (*resourcelock.LeaderElectionRecord, []byte, error) {
	l.waited.Do(func() {
		if last, _, err := l.Interface.Get(ctx); err == nil && time.Since(last.RenewTime.Time) < standbyKeeps {
			select {
			case <-time.After(headStart):
			case <-ctx.Done():
			}
		}
	})
	return l.Interface.Get(ctx)
}
