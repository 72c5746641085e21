// Package decisions writes verdicts with their evidence as JSON Lines, which the command reads as any other input.
// Credentials are masked.
package decisions

import (
	"encoding/json"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/mask"
)

// A Log is safe for concurrent use. A nil one writes nothing.
type Log struct {
	mu sync.Mutex
	w  io.Writer
}

// New returns nil for a nil writer.
func New(w io.Writer) *Log {
	if w == nil {
		return nil
	}
	return &Log{w: w}
}

// Pod writes the verdict on a request whose Now is set.
func (l *Log) Pod(req engine.Request, verdict engine.Verdict) error {
	if l == nil {
		return nil
	}
	request, err := req.MaskedJSON()
	if err != nil {
		return err
	}
	return write(l, json.RawMessage(fmt.Appendf(request[:len(request)-1], `,"verdict":%s}`, appendJSON(nil, verdict)[0])))
}

// Group writes the verdict on a group whose Now is set.
func (l *Log) Group(group engine.Group, verdict engine.GroupVerdict) error {
	if l == nil {
		return nil
	}
	return write(l, struct {
		GroupCase
		Verdict engine.GroupVerdict `json:"verdict"`
	}{CaseOf(group), verdict})
}

// A GroupCase is a group as the command reads it.
type GroupCase struct {
	ID     string            `json:"id"`
	Now    time.Time         `json:"now"`
	Budget engine.Budget     `json:"budget,omitzero"`
	Items  []json.RawMessage `json:"items"`
}

// CaseOf leaves out the members that were judged already.
func CaseOf(group engine.Group) GroupCase {
	line := GroupCase{ID: "group", Now: group.Now, Budget: group.Budget}
	for _, member := range group.Members {
		text, _ := member.MaskedJSON() // it has been evaluated, which takes the same
		line.Items = append(line.Items, text)
	}
	if group.Job != nil {
		job := *group.Job
		job.APIVersion, job.Kind, line.ID = "batch/v1", "Job", "Job/"+job.Name
		line.Items = appendJSON(line.Items, job)
	}
	if group.Owner != nil {
		line.Items = appendJSON(line.Items, group.Owner)
	}
	for _, event := range group.Events {
		line.Items = appendJSON(line.Items, event)
	}
	return line
}

func appendJSON[T any](items []json.RawMessage, item T) []json.RawMessage {
	text, _ := json.Marshal(item) // it has been evaluated, which takes the same
	return append(items, json.RawMessage(mask.Masker{}.Text(string(text))))
}

// write makes one call of a line, so that a kill tears none.
func write[T any](l *Log, line T) error {
	text, err := json.Marshal(line)
	if err == nil {
		l.mu.Lock()
		defer l.mu.Unlock()
		_, err = l.w.Write(append(text, '\n'))
	}
	if err != nil {
		return fmt.Errorf("writing the decision log: %w", err)
	}
	return nil
}
