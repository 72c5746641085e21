package render

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/podfate/podfate/cmd/evaluate/internal/report"
	"github.com/podfate/podfate/engine"
)

const (
	// Rows are aligned in pages of this many, so that memory stays flat.
	pageRows = 1000
	gap      = 2
	// The widths beyond which a cell is cut, even with no terminal.
	maxCell    = 253
	maxMessage = 120
	// On a terminal, the least of a message or a name that is worth showing.
	minMessage = 16
	minName    = 20
)

const (
	namespaceColumn = iota
	nameColumn
	outcomeColumn
	causeColumn
	originColumn
	retryColumn
	messageColumn
)

type row struct {
	cells [messageColumn + 1]string
	color color
}

// A table prints one row a pod. Its columns only ever widen, as kubectl's do in a watch.
type table struct {
	w      io.Writer
	style  Style
	rows   []row
	widths [messageColumn]int
	headed *[messageColumn]int // the widths under which the header was last printed
}

var header = row{cells: [...]string{"NAMESPACE", "NAME", "OUTCOME", "CAUSE", "ORIGIN", "RETRY", "MESSAGE"}}

func newTable(w io.Writer, style Style) *table {
	return &table{w: w, style: style}
}

func (t *table) Print(r *report.Result) error {
	if r.Err != nil {
		return nil //nolint:nilerr // an unreadable item is reported on stderr
	}
	if r.Live && t.headed == nil { // leave room for the rows to come
		t.widths = [...]int{0, 0, len(engine.OutcomeSucceeded), len(engine.CauseNonZeroExit), len(engine.OriginUnknown), 0}
	}
	v := &r.Verdict
	next := row{color: colorOf(v)}
	for i, cell := range []string{r.Namespace(), r.ShortName(), outcomeWord(v), string(v.Cause), string(v.Origin), retryWord(v)} {
		next.cells[i] = cmp.Or(oneLine(cell, maxCell), "-")
	}
	next.cells[messageColumn] = oneLine(gist(r), max(maxMessage, t.style.Width))
	if t.rows = append(t.rows, next); len(t.rows) >= pageRows {
		return t.Flush()
	}
	return nil
}

func outcomeWord(v *engine.Verdict) string {
	if v.Inconclusive {
		return string(v.Outcome) + "?"
	}
	return string(v.Outcome)
}

func retryWord(v *engine.Verdict) string {
	switch {
	case v.Retry == nil || v.Inconclusive:
		return ""
	case v.Retry.Action == engine.ActionRetry:
		return "yes"
	}
	return "no"
}

// gist returns the message, or else what makes a verdict without one worth a look.
func gist(r *report.Result) string {
	v, text := &r.Verdict, r.Verdict.Message
	if text == "" && len(v.Ignored) > 0 {
		text = fmt.Sprintf("ignored exit %d of %s", v.Ignored[0].ExitCode, v.Ignored[0].Container)
	}
	if r.Group != nil {
		text = join(": ", r.Group.Culprit, text)
	}
	if v.Inconclusive {
		text = join(": ", "inconclusive", cmp.Or(strings.Join(v.Advice[:min(1, len(v.Advice))], ""), text))
	}
	if r.Corrects {
		text = join(" ", "(corrected)", text)
	}
	return text
}

func (t *table) Flush() error {
	if len(t.rows) == 0 {
		return nil
	}
	rows := append([]row{header}, t.rows...)
	for _, r := range rows {
		for i := range t.widths {
			t.widths[i] = max(t.widths[i], runewidth.StringWidth(r.cells[i]))
		}
	}
	widths, room := t.fit()
	// A terminal gets the header again when the columns have moved. A pipe gets it once.
	if t.headed != nil && (*t.headed == widths || t.style.Width == 0) {
		rows = rows[1:]
	}
	t.headed = &widths
	for _, r := range rows {
		var line strings.Builder
		for i, width := range widths {
			cell := shorten(r.cells[i], width)
			padding := strings.Repeat(" ", width-runewidth.StringWidth(cell)+gap)
			if i == outcomeColumn {
				cell = t.style.paint(r.color, cell)
			}
			line.WriteString(cell + padding)
		}
		if room >= minMessage {
			line.WriteString(runewidth.Truncate(r.cells[messageColumn], room, "…"))
		}
		if _, err := fmt.Fprintln(t.w, strings.TrimRight(line.String(), " ")); err != nil {
			return err
		}
	}
	t.rows = t.rows[:0]
	return nil
}

// fit returns the columns' widths and the room for the message. A narrow terminal loses the
// message first, and then the middle of long names.
func (t *table) fit() (widths [messageColumn]int, room int) {
	widths = t.widths
	if t.style.Width == 0 {
		return widths, maxMessage
	}
	room = t.style.Width
	for _, width := range widths {
		room -= width + gap
	}
	for _, column := range []struct{ index, least int }{{nameColumn, minName}, {namespaceColumn, len("NAMESPACE")}} {
		cut := max(0, min(-room-gap, widths[column.index]-column.least))
		widths[column.index] -= cut
		room += cut
	}
	return widths, room
}

// shorten cuts out the middle of a name, whose end tells it from its siblings.
func shorten(name string, width int) string {
	excess := runewidth.StringWidth(name) - width
	if excess <= 0 {
		return name
	}
	head := runewidth.Truncate(name, width/2, "")
	return head + "…" + runewidth.TruncateLeft(name[len(head):], excess+1, "")
}
