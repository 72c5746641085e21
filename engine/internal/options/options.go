// Package options holds an engine's configuration, where the packages beside the engine can reach it.
package options

import (
	"time"

	"github.com/podfate/podfate/engine/internal/policy"
	"github.com/podfate/podfate/engine/internal/source"
)

// A Config is what an engine's options set.
type Config struct {
	Locations []source.Location
	Reader    source.Reader
	Policy    policy.Options
	Timeout   time.Duration
	// Loaded, unless nil, is shown each policy that begins to serve.
	Loaded func(*policy.Policy)
}
