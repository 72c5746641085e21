package render

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/cmd/evaluate/internal/summary"
	"github.com/podfate/podfate/cmd/evaluate/internal/words"
	"github.com/podfate/podfate/engine"
)

// What keeps a page under 5 MB.
const (
	// PageRows is the most pods that its table lists.
	PageRows      = 2000
	rowBytes      = 3_500_000
	pageIncidents = 50
	pageShares    = 50
	pageText      = 600
)

var (
	//go:embed page/page.html
	pageHTML string
	//go:embed page/page.css
	pageCSS string
	//go:embed page/page.js
	pageJS string
)

type page struct {
	*summary.Summary
	Headline, Outcomes string
	Charts             []chart
	Table              []template.HTML
	// Troubled counts the pods that the table would list if it had the room, and Unlisted those that it does not.
	Troubled, Unlisted int
	AllIncidents       int

	Style  template.CSS
	Script template.JS
	// Policy lets nothing load, and nothing run but Script.
	Policy string
}

// Page writes a summary as one file of HTML, which needs no network.
func Page(w io.Writer, s *summary.Summary) error {
	t, err := template.New("page").Funcs(template.FuncMap{
		"text":             func(text string) string { return oneLine(text, pageText) },
		"verdict":          verdictText,
		"incidents":        func() []*summary.Incident { return s.Incidents[:min(len(s.Incidents), pageIncidents)] },
		"shares":           func() []*summary.Share { return s.Split[:min(len(s.Split), pageShares)] },
		"incidentsLeftOut": func() string { return incidentsLeftOut(s, pageIncidents) },
		"sharesLeftOut":    func() string { return sharesLeftOut(s, pageShares) },
		"size":             func(i *summary.Incident) string { return size(s, i) },
		"noun":             func() string { return noun(s) },
		"origins":          func() []engine.Origin { return origins },

		"count": words.Count, "fault": summary.Fault, "judgement": judgement, "beyond": beyond, "period": period, "places": places, "cost": cost, "hours": hours,
		"costRows": costRows, "method": method, "shareName": shareName, "disagreement": disagreement, "stamp": stamp, "outcome": outcomeWord,
	}).Parse(pageHTML)
	if err != nil {
		return err
	}
	digest := sha256.Sum256([]byte(pageJS))
	p := page{
		Summary: s, Troubled: s.Inconclusive,
		Style: template.CSS(pageCSS), Script: template.JS(pageJS), //nolint:gosec // they are our own
		Policy: "default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-" + base64.StdEncoding.EncodeToString(digest[:]) + "'",
	}
	p.Headline, p.Outcomes = headline(s)
	for _, count := range slices.Concat(s.Failures, s.Troubled) {
		p.Troubled += count.Pods
	}
	for _, line := range s.Timelines {
		p.Charts = append(p.Charts, chartOf(line, noun(s)))
	}
	// Escaping can make a text five times as long, so rows are measured as they will be written.
	for i, room := 0, rowBytes; i < len(s.Rows) && room > 0; i++ {
		var row strings.Builder
		if err := t.ExecuteTemplate(&row, "row", s.Rows[i]); err != nil {
			return err
		}
		p.Table, room = append(p.Table, template.HTML(row.String())), room-row.Len() //nolint:gosec // the template has escaped it
	}
	p.Unlisted, p.AllIncidents = p.Troubled-len(p.Table), len(s.Incidents)+s.IncidentsLeftOut.Count
	return t.Execute(w, p)
}

// verdictText is the block of a terminal, in which a browser folds the long lines.
func verdictText(r *pipeline.Result) string {
	var text strings.Builder
	for line := range strings.Lines(blockOf(r, Style{})) {
		text.WriteString(runewidth.Truncate(strings.TrimSuffix(line, "\n"), pageText, "…") + "\n")
	}
	return text.String()
}
