// Package decisions writes evidence as JSON Lines, which the command reads as any other input. With their verdicts that is
// a decision log, and without them a dump. Credentials are masked.
package decisions

import (
	"encoding/json"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/defaults"
	"github.com/podfate/podfate/internal/mask"
)

// A Log is safe for concurrent use. A nil one writes nothing.
type Log struct {
	mu     sync.Mutex
	w      io.Writer
	failed func(error)
}

// New returns nil for a nil writer. A full disk must cost no verdict, so errors go to failed.
func New(w io.Writer, failed func(error)) *Log {
	if w == nil {
		return nil
	}
	return &Log{w: w, failed: failed}
}

// Pod writes a request whose Now is set. The verdict may be nil.
func (l *Log) Pod(req engine.Request, verdict json.Marshaler) {
	if l != nil {
		line, err := req.MaskedJSON()
		l.write(line, verdict, err)
	}
}

// Group writes one whose Now is set as a case, without the members that were judged already. The verdict may be nil.
func (l *Log) Group(group engine.Group, verdict json.Marshaler) {
	if l == nil {
		return
	}
	id, items, size := "group", []json.RawMessage{}, 0
	for _, member := range group.Members {
		text, _ := member.MaskedJSON() // it has been evaluated, which takes the same
		// Each member repeats the evidence that they share in memory.
		if items, size = append(items, text), size+len(text); size > defaults.ObjectBytes {
			l.write(nil, nil, fmt.Errorf("the group's line would be larger than the limit of %d MiB", defaults.ObjectBytes>>20))
			return
		}
	}
	if group.Job != nil {
		job := *group.Job
		job.APIVersion, job.Kind, id = "batch/v1", "Job", "Job/"+job.Name
		items = append(items, masked(job))
	}
	if group.Owner != nil {
		items = append(items, masked(group.Owner))
	}
	for _, event := range group.Events {
		items = append(items, masked(event))
	}
	line, err := json.Marshal(struct {
		ID     string            `json:"id"`
		Now    time.Time         `json:"now"`
		Budget engine.Budget     `json:"budget,omitzero"`
		Items  []json.RawMessage `json:"items"`
	}{id, group.Now, group.Budget, items})
	l.write(line, verdict, err)
}

func masked[T any](item T) json.RawMessage {
	text, _ := json.Marshal(item) // it has been evaluated, which takes the same
	return json.RawMessage(mask.Masker{}.Text(string(text)))
}

// write makes one call of a line, so that a kill tears none.
func (l *Log) write(object []byte, verdict json.Marshaler, err error) {
	if err == nil && verdict != nil {
		object = fmt.Appendf(object[:len(object)-1], `,"verdict":%s}`, masked(verdict))
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if err == nil {
		_, err = l.w.Write(append(object, '\n'))
	}
	if err != nil {
		l.failed(err)
	}
}
