package files

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
	"github.com/podfate/podfate/cmd/evaluate/internal/files/scan"
)

// Damage is reported in its place. Where it may have swallowed a Job or an Event, it also puts the
// pods in doubt, since a preempted pod without its Events can look like a success.

var (
	isRequest    = regexp.MustCompile(`(?m)(^|[\s{])"?pod"?:\s*(\{|$)`)
	namesItsKind = regexp.MustCompile(`kind"?:\s*"?\w+\W`)
)

// fail reports what held no evidence.
func (c *collector) fail(at position, err error) {
	if !at.file.excused() {
		c.hold(entry{at: at, err: err}, nil, at.file.stream && c.waiting.empty())
	}
}

// failObject reports an unreadable object, of which text is a part. One that is cut short may not
// have got as far as saying what it is.
func (c *collector) failObject(at position, text []byte, cutShort bool, err error) {
	if !isRequest.Match(text) && (scan.MayBeEvidence.Match(text) || cutShort && !namesItsKind.Match(text)) {
		c.lose(at, err)
	}
	c.fail(at, err)
}

// failList reports that the rest of a list, or with nil the rest of a file, cannot be read.
func (c *collector) failList(at position, l *scan.List, err error) {
	if kind := l.ItemKind(); slices.Contains([]string{"", decode.KindEvent, decode.KindJob, decode.KindNode}, kind) || decode.IsOwner(kind) {
		c.lose(at, err)
	}
	c.fail(at, err)
}

func (c *collector) lose(at position, err error) {
	if c.loss == nil && !at.file.excused() {
		c.loss = fmt.Errorf("%s: %w", at, err)
		c.watch.touchAll()
	}
}
