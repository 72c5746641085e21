// Package defaults holds what the engine and the command must agree on.
package defaults

import (
	"io/fs"
	"sync"
	"time"

	"github.com/podfate/podfate/policies"
)

// The limits on one evaluation, on fetching one policy, and on one request to a cluster.
const (
	Timeout         = 5 * time.Second
	DownloadTimeout = 30 * time.Second
	RequestTimeout  = 30 * time.Second
)

// Controller names the controller in its Events and its Lease.
const Controller = "podfate-controller"

// How much of a log's end is read.
const (
	LogLines = 1000
	LogBytes = 128 << 10
)

// ErrorFileBytes is the most that any orchestrator reads of an error file: Flyte's limit on a stored one.
const ErrorFileBytes = 2 << 20

// Orchestrators returns the names of those in the built-in policy, which has a folder for each.
var Orchestrators = sync.OnceValue(func() (names []string) {
	folders, _ := fs.ReadDir(policies.FS(), "podfate/orchestrators") // it is embedded
	for _, folder := range folders {
		names = append(names, folder.Name())
	}
	return names
})
