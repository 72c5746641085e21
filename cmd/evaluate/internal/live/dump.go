package live

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/decisions"
)

func (f *Fetcher) dump(line func() ([]byte, error)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.Dump == nil || f.dumpError != nil {
		return
	}
	text, err := line()
	if err == nil {
		_, err = f.Dump.Write(append(text, '\n'))
	}
	f.dumpError = err
}

// dumpPodless writes a group's case, which is the form that needs no pod.
func (f *Fetcher) dumpPodless(group engine.Group) {
	flags := engine.Request{Now: time.Now()}
	f.Amend(&flags)
	group.Now, group.Budget = flags.Now, flags.Budget
	f.dump(func() ([]byte, error) { return json.Marshal(decisions.CaseOf(group)) })
}

// DumpError says why the dump is not whole, if it is not.
func (f *Fetcher) DumpError() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.dumpError != nil {
		return fmt.Errorf("writing the dump: %w", f.dumpError)
	}
	return nil
}
