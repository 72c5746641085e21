package fetch

import (
	"encoding/json"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podfate/podfate/engine"
)

func dump[T any](f *Fetcher, document T) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.Dump != nil && f.dumpError == nil {
		f.dumpError = json.NewEncoder(f.Dump).Encode(document)
	}
}

// dumpPodless writes a group's case, which is the form that needs no pod.
func (f *Fetcher) dumpPodless(group engine.Group) {
	items := []runtime.Object{group.Job}
	for i := range group.Events {
		items = append(items, &group.Events[i])
	}
	flags := engine.Request{Now: time.Now()}
	f.Amend(&flags)
	dump(f, struct {
		ID    string           `json:"id"`
		Now   time.Time        `json:"now"`
		Items []runtime.Object `json:"items"`
	}{"Job/" + group.Job.Name, flags.Now, items})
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
