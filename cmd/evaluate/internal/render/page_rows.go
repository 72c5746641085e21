package render

import (
	"cmp"
	"html/template"
	"slices"
	"strings"

	"github.com/podfate/podfate/cmd/evaluate/internal/summary"
	"github.com/podfate/podfate/cmd/evaluate/internal/words"
)

// A pageRow is a row at one of the lengths.
type pageRow struct {
	summary.Row
	ID string
	length
}

// A length is how many characters a row keeps of each text, and how many lines of its verdict.
type length struct{ Chars, lines int }

var lengths = []length{{600, 60}, {200, 30}, {120, 12}, {80, 6}, {40, 0}}

// Block is that of a terminal, in which a browser folds the long lines.
func (r pageRow) Block() string {
	lines := strings.Split(strings.TrimSuffix(blockOf(r.Result, Style{}), "\n"), "\n")
	if len(lines) > r.lines {
		lines = append(lines[:r.lines], "… -o json has the rest")
	}
	for i, line := range lines {
		lines[i] = words.Clipped(line, r.Chars)
	}
	return strings.Join(lines, "\n")
}

// fitted writes all the rows within so many bytes. The longest are shortened, so that none has to go.
func fitted(t *template.Template, rows []pageRow, room int) (written []template.HTML, err error) {
	write := func(row pageRow, l length) template.HTML {
		var text strings.Builder
		row.length = l
		err = cmp.Or(err, t.ExecuteTemplate(&text, "row", row))
		return template.HTML(text.String()) //nolint:gosec // the template has escaped it
	}
	var order []int
	for i, row := range rows {
		written, order = append(written, write(row, lengths[0])), append(order, i)
	}
	slices.SortStableFunc(order, func(a, b int) int { return len(written[a]) - len(written[b]) })
	for done, i := range order {
		for _, shorter := range lengths[1:] {
			if len(written[i]) > room/(len(rows)-done) {
				written[i] = write(rows[i], shorter)
			}
		}
		room -= len(written[i])
	}
	return written, err
}
