package render

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/podfate/podfate/cmd/evaluate/internal/summary"
	"github.com/podfate/podfate/cmd/evaluate/internal/words"
)

// How much of each list is shown, unless all is asked for.
const (
	shownIncidents = 10
	shownRecovered = 5
	shownShares    = 20
	shownPlaces    = 3
	barWidth       = 30
)

// A summaryText is one that is being written.
type summaryText struct {
	strings.Builder
	*summary.Summary
	style Style
	all   bool
}

// Summary prints a summary for people. With all, it cuts no list further than the summary has.
func Summary(w io.Writer, style Style, s *summary.Summary, all bool) error {
	p := &summaryText{Summary: s, style: style, all: all}
	pods, outcomes := headline(s)
	p.paragraph("", "  ", bold, join(": ", pods, outcomes))
	if s.ReallySucceeded > 0 {
		p.paragraph("", "", plain, words.Count(s.ReallySucceeded, "pod")+" in phase Failed had really succeeded.")
	}
	p.incidents("Incidents", s.Incidents, s.IncidentsLeftOut, shownIncidents)
	p.incidents("Recovered, so nothing is left to do", s.Recovered, s.RecoveredLeftOut, shownRecovered)
	p.costs()
	p.split()
	p.bars("Failures by cause", red, s.Failures)
	p.bars("Unfinished and in trouble", yellow, s.Troubled)
	p.hotspots("Node", s.Nodes, s.NodesLeftOut)
	p.hotspots("Namespace", s.Namespaces, s.NamespacesLeftOut)
	if p.section("Where the orchestrator disagrees", len(s.Disagreements)) {
		for _, d := range s.Disagreements {
			p.paragraph("  ", "    ", plain, disagreement(d))
		}
	}
	_, err := io.WriteString(w, p.String())
	return err
}

func (p *summaryText) shown(usual int) int {
	if p.all {
		return 1 << 30
	}
	return usual
}

func (p *summaryText) section(title string, rows int) bool {
	if rows > 0 {
		fmt.Fprintf(p, "\n%s\n", p.style.paint(bold, Safe(title)))
	}
	return rows > 0
}

// paragraph folds a text to the terminal, after one margin for its first line and another for the rest.
func (p *summaryText) paragraph(first, rest string, c color, text string) {
	if text == "" {
		return
	}
	width := 0
	if p.style.Width > 0 {
		width = max(p.style.Width-len(rest), minMessage/2)
	}
	for _, line := range wrap(oneLine(text, p.shown(3*maxMessage)), width) {
		fmt.Fprintf(p, "%s%s\n", first, p.style.paint(c, line))
		first = rest
	}
}

func (p *summaryText) incidents(heading string, list []*summary.Incident, leftOut summary.LeftOut, usual int) {
	if !p.section(heading, len(list)) {
		return
	}
	for n, i := range list[:min(p.shown(usual), len(list))] {
		if n > 0 {
			fmt.Fprintln(p)
		}
		p.paragraph(fmt.Sprintf("%3d. ", n+1), "     ", bold, i.Title)
		for _, f := range fieldsOf(p.Summary, i, p.shown(shownPlaces)) {
			for _, line := range f.Lines {
				if f.Quoted {
					line = oneLine(line, p.shown(maxMessage+minMessage))
				}
				p.paragraph("     "+p.style.paint(faint, fmt.Sprintf("%-9s", f.Label)), strings.Repeat(" ", 14), plain, line)
				f.Label = ""
			}
		}
	}
	if rest := incidentsLeftOut(p.Summary, list, leftOut, p.shown(usual)); rest != "" {
		fmt.Fprintln(p)
		p.paragraph("  ", "  ", plain, rest+map[bool]string{false: " -o wide shows more."}[p.all])
	}
}

func (p *summaryText) costs() {
	rows := [][]string{{"", "GPU-HOURS", "CPU-HOURS", "GIB-HOURS"}}
	for _, row := range costRows(p.Cost) {
		rows = append(rows, []string{row.Name, hours(row.GPUHours), hours(row.CPUHours), hours(row.MemoryHours)})
	}
	if p.section("Cost of failed attempts", len(rows)-1) {
		p.figures(rows)
		p.paragraph("  ", "  ", faint, method(p.Cost))
	}
}

func (p *summaryText) split() {
	if !p.section("By "+string(p.By), len(p.Split)) {
		return
	}
	rows := [][]string{strings.Fields("- " + strings.ToUpper(noun(p.Summary)) + "S FAILED SYSTEM USER UNKNOWN TROUBLE UNSURE GPU-H CPU-H")}
	rows[0][0] = ""
	for _, s := range p.Split[:min(p.shown(shownShares), len(p.Split))] {
		row := []string{Safe(shareName(s))}
		for _, n := range []int{s.Pods, s.Failed, s.Origins[origins[0]], s.Origins[origins[1]], s.Origins[origins[2]], s.Troubled, s.Inconclusive} {
			row = append(row, strconv.Itoa(n))
		}
		rows = append(rows, append(row, hours(s.Cost.GPUHours), hours(s.Cost.CPUHours)))
	}
	p.figures(rows)
	p.paragraph("  ", "  ", faint, "SYSTEM, USER and UNKNOWN split FAILED by whose fault it was. TROUBLE counts the unfinished in trouble, and UNSURE the inconclusive.")
	p.paragraph("  ", "  ", plain, sharesLeftOut(p.Summary, p.shown(shownShares)))
}

// figures prints names with numbers beside them, or under them if a name is too long for that.
func (p *summaryText) figures(rows [][]string) {
	widths, numbers := make([]int, len(rows[0])), 0
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], runewidth.StringWidth(cell))
		}
	}
	for _, width := range widths[1:] {
		numbers += width + 1
	}
	if p.style.Width > 0 {
		widths[0] = max(0, min(widths[0], p.style.Width-numbers-gap-1))
	}
	for _, row := range rows {
		if runewidth.StringWidth(row[0]) > widths[0] {
			fmt.Fprintf(p, "  %s\n", row[0])
			row[0] = ""
		}
		fmt.Fprintf(p, "  %s ", runewidth.FillRight(row[0], widths[0]))
		for i, cell := range row[1:] {
			fmt.Fprintf(p, " %*s", widths[i+1], cell)
		}
		fmt.Fprintln(p)
	}
}

func (p *summaryText) bars(title string, c color, counts []summary.CauseCount) {
	if !p.section(title, len(counts)) {
		return
	}
	const longestCause = 26
	most, causes, origins := counts[0].Pods, 0, 0
	for _, count := range counts {
		causes, origins = max(causes, runewidth.StringWidth(oneLine(string(count.Cause), longestCause))), max(origins, len(count.Origin))
	}
	for _, count := range counts {
		bar := strings.Repeat("█", max(1, count.Pods*barWidth/most))
		fmt.Fprintf(p, "  %s  %-*s  %*d  %s\n", runewidth.FillRight(oneLine(string(count.Cause), longestCause), causes),
			origins, count.Origin, len(strconv.Itoa(most)), count.Pods, p.style.paint(c, bar))
	}
}

func (p *summaryText) hotspots(place string, spots []summary.Hotspot, leftOut int) {
	if !p.section(place+"s that stand out", len(spots)) {
		return
	}
	width := 0
	for _, spot := range spots {
		width = max(width, runewidth.StringWidth(Safe(spot.Name)))
	}
	for _, spot := range spots {
		name, text := runewidth.FillRight(Safe(spot.Name), width), standing(spot)+"  mostly "+Safe(string(spot.Cause))
		if 2*gap+width+len(text) > cmp.Or(p.style.Width, 1<<30) {
			name = strings.TrimRight(name, " ") + "\n  "
		}
		fmt.Fprintf(p, "  %s  %s\n", name, text)
	}
	if leftOut > 0 {
		fmt.Fprintf(p, "  and %s\n", words.Count(leftOut, "more "+strings.ToLower(place)))
	}
}
