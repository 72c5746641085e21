// Package defaults holds what the engine and the parts of the command must agree on.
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

// ObjectBytes is the most that the command reads of one object, and so the most that a decision log writes in a line.
const ObjectBytes = 16 << 20

// A stream has paused when it is silent for PauseAfter, and counts as paused at every PauseEvery if it never is.
const (
	PauseAfter = 200 * time.Millisecond
	PauseEvery = 5 * time.Second
)

// Orchestrators returns the names of those in the built-in policy, which has a folder for each.
var Orchestrators = sync.OnceValue(func() (names []string) {
	folders, _ := fs.ReadDir(policies.FS(), "podfate/orchestrators") // it is embedded
	for _, folder := range folders {
		names = append(names, folder.Name())
	}
	return names
})
