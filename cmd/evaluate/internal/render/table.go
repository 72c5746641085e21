package render

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/mattn/go-runewidth"

	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/engine"
)

const (
	// Rows are aligned in pages of this many, so that memory stays flat.
	alignedRows = 1000
	gap         = 2
	// The widths beyond which a cell is cut, even with no terminal. No name is longer.
	maxCell    = 317
	maxMessage = 120
	// On a terminal, a message with less room than this goes under its row, on up to messageLines.
	minMessage   = 40
	messageLines = 2
	indent       = "    "
)

const (
	nameColumn    = 1
	outcomeColumn = 2
)

type row struct {
	cells   []string
	message string
	color   color
}

// A table prints one row a pod. Its columns only ever widen, as kubectl's do in a watch.
// It never cuts a name, which people paste: what a terminal has no room for goes on a second line.
type table struct {
	w      io.Writer
	style  Style
	wide   bool
	header row
	rows   []row
	widths []int
	headed []int // the widths under which the header was last printed
}

func newTable(w io.Writer, style Style, wide bool) *table {
	t := &table{w: w, style: style, wide: wide, header: row{cells: strings.Fields("NAMESPACE NAME OUTCOME CAUSE ORIGIN RETRY"), message: "MESSAGE"}}
	if wide { // as in kubectl, the terminal may fold it
		t.style.Width, t.header.cells = 0, append(t.header.cells, "AT", "NODE", "CONTAINER", "PLATFORM", "RULE")
	}
	t.widths = make([]int, len(t.header.cells))
	return t
}

func (t *table) Print(r *pipeline.Result) error {
	if r.Err != nil {
		return nil //nolint:nilerr // an unreadable item is reported on stderr
	}
	if r.Live && t.headed == nil { // leave room for the rows to come
		copy(t.widths[outcomeColumn:], []int{len(engine.OutcomeSucceeded), len(engine.CauseNonZeroExit), len(engine.OriginUnknown)})
	}
	v, room := &r.Verdict, max(maxMessage, messageLines*t.style.Width)
	cells := []string{r.Namespace(), r.ShortName(), outcomeWord(v), string(v.Cause), string(v.Origin), retryWord(v)}
	if t.wide {
		cells, room = append(cells, stamp(r.Happened, time.RFC3339), r.Node, v.Container, v.Platform, v.Rule), 10*maxMessage
	}
	for i, cell := range cells {
		cells[i] = cmp.Or(oneLine(cell, maxCell), "-")
	}
	if t.rows = append(t.rows, row{cells, oneLine(gist(r), room), colorOf(v)}); len(t.rows) >= alignedRows {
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
func gist(r *pipeline.Result) string {
	v, text := &r.Verdict, r.Verdict.Message
	if text == "" && len(v.Ignored) > 0 {
		text = fmt.Sprintf("ignored exit %d of %s", v.Ignored[0].ExitCode, v.Ignored[0].Container)
	}
	if r.Group != nil && r.Group.Members > 1 {
		text = join(": ", r.Group.Culprit, text)
	}
	if v.Inconclusive {
		text = join(": ", "inconclusive", cmp.Or(strings.Join(v.Advice[:min(1, len(v.Advice))], ""), text))
	}
	if !v.Recorded.IsZero() {
		text = join(" ", "(recorded "+stamp(v.Recorded, minutes)+")", text)
	}
	if v.Recovered {
		text = join(" ", "(recovered)", text)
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
	rows := append([]row{t.header}, t.rows...)
	for _, r := range rows {
		for i, cell := range r.cells {
			t.widths[i] = max(t.widths[i], runewidth.StringWidth(cell))
		}
	}
	// A terminal gets the header again when the columns have moved. A pipe gets it once.
	if t.headed != nil && (slices.Equal(t.headed, t.widths) || t.style.Width == 0) {
		rows = rows[1:]
	}
	t.headed, t.rows = slices.Clone(t.widths), t.rows[:0]
	columns, room := t.fit()
	for _, r := range rows {
		if _, err := io.WriteString(t.w, t.lines(r, columns, room)); err != nil {
			return err
		}
	}
	return nil
}

// fit returns how many columns the terminal has room for, and the room that they leave.
func (t *table) fit() (columns, room int) {
	if t.style.Width == 0 {
		return len(t.widths), 10 * maxMessage
	}
	for room = t.style.Width; columns < len(t.widths) && (columns <= nameColumn || t.widths[columns] <= room); columns++ {
		room -= t.widths[columns] + gap
	}
	return columns, room
}

func (t *table) lines(r row, columns, room int) string {
	var line strings.Builder
	for i, cell := range r.cells[:columns] {
		padding := strings.Repeat(" ", t.widths[i]-runewidth.StringWidth(cell)+gap)
		if i == outcomeColumn {
			cell = t.style.paint(r.color, cell)
		}
		line.WriteString(cell + padding)
	}
	if columns == len(r.cells) && room >= minMessage {
		return strings.TrimRight(line.String()+runewidth.Truncate(r.message, room, "…"), " ") + "\n"
	}
	var rest []string
	for i := columns; i < len(r.cells); i++ {
		if cell := r.cells[i]; cell != "-" {
			rest = append(rest, cmp.Or(spelledOut[cell], cell))
		}
	}
	text, width := strings.TrimRight(line.String(), " ")+"\n", max(t.style.Width-len(indent), minMessage/2)
	if below := join(": ", strings.Join(rest, ", "), r.message); below != "" {
		for _, line := range wrapTo(below, width, messageLines) {
			text += indent + line + "\n"
		}
	}
	return text
}

// spelledOut has the cells that mean nothing away from their column.
var spelledOut = map[string]string{"yes": "retry", "no": "no retry"}
