package render

import (
	"crypto/sha256"
	_ "embed" // for the page's parts
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/podfate/podfate/cmd/evaluate/internal/summary"
	"github.com/podfate/podfate/cmd/evaluate/internal/words"
	"github.com/podfate/podfate/engine"
)

// What keeps a page under 5 MB.
const (
	// PageRows is the most pods that its table lists.
	PageRows      = 2000
	pageBytes     = 4_800_000
	pageIncidents = 50
	pageRecovered = 10
	pageShares    = 200
	pageText      = 400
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
	Made               time.Time
	Headline, Outcomes string
	AllIncidents       int
	Cards, Apart       []*card
	Charts             []chart
	Rows               []template.HTML
	// InconclusiveRows counts those of the table's.
	InconclusiveRows int

	Style  template.CSS
	Script template.JS
	// Policy lets nothing load, and nothing run but Script.
	Policy string
}

// A card is an incident on the page. Its ID is its number, after an R if it has recovered.
type card struct {
	*summary.Incident
	ID string
	// Rows counts its pods in the table, and All those that could be.
	Rows, All int
}

func cardsOf(list []*summary.Incident, most int, prefix string) (cards []*card) {
	for n, i := range list[:min(len(list), most)] {
		cards = append(cards, &card{Incident: i, ID: fmt.Sprint(prefix, n+1), All: i.Pods + i.Collateral})
	}
	return cards
}

// Page writes a summary as one file of HTML, which needs no network.
func Page(w io.Writer, s *summary.Summary, made time.Time) error {
	t, err := pageTemplate(s)
	if err != nil {
		return err
	}
	digest := sha256.Sum256([]byte(pageJS))
	p := page{
		Summary: s, Made: made, AllIncidents: len(s.Incidents) + s.IncidentsLeftOut.Count,
		Cards: cardsOf(s.Incidents, pageIncidents, ""), Apart: cardsOf(s.Recovered, pageRecovered, "R"),
		Style: template.CSS(pageCSS), Script: template.JS(pageJS), //nolint:gosec // they are our own
		Policy: "default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-" + base64.StdEncoding.EncodeToString(digest[:]) + "'",
	}
	p.Headline, p.Outcomes = headline(s)
	cards := slices.Concat(p.Cards, p.Apart)
	for _, line := range s.Timelines {
		p.Charts = append(p.Charts, chartOf(line, cards, noun(s), s.Now))
	}
	var rows []pageRow
	for _, row := range s.Table.Rows {
		r := pageRow{Row: row}
		if i := slices.IndexFunc(cards, func(c *card) bool { return c.Incident == row.Incident }); i >= 0 {
			r.ID = cards[i].ID
			cards[i].Rows++
		}
		if rows = append(rows, r); row.Verdict.Inconclusive {
			p.InconclusiveRows++
		}
	}
	var rest strings.Builder
	if err := t.Execute(&rest, p); err != nil {
		return err
	}
	if p.Rows, err = fitted(t, rows, pageBytes-rest.Len()); err != nil {
		return err
	}
	return t.Execute(w, p)
}

func pageTemplate(s *summary.Summary) (*template.Template, error) {
	return template.New("page").Funcs(template.FuncMap{
		"text":             func(text string) template.HTML { return breakable(text, pageText) },
		"fields":           func(c *card) []field { return fieldsOf(s, c.Incident, shownPlaces+1) },
		"shares":           func() []*summary.Share { return s.Split[:min(len(s.Split), pageShares)] },
		"incidentsLeftOut": func() string { return incidentsLeftOut(s, s.Incidents, s.IncidentsLeftOut, pageIncidents) },
		"recoveredLeftOut": func() string { return incidentsLeftOut(s, s.Recovered, s.RecoveredLeftOut, pageRecovered) },
		"sharesLeftOut":    func() string { return sharesLeftOut(s, pageShares) },
		"noun":             func() string { return noun(s) },
		"origins":          func() []engine.Origin { return origins },

		"breakable": breakable, "count": words.Count, "number": words.Number, "counts": Counts, "fault": summary.Fault, "when": when,
		"hours": hours, "costRows": costRows, "method": method, "shareName": shareName, "disagreement": disagreement, "stamp": stamp,
		"outcome": outcomeWord, "standing": standing,
	}).Parse(pageHTML)
}

// breakable escapes at most so many characters of a text. A line may break after the slashes and dots of a long word.
func breakable(text string, most int) template.HTML {
	const long, maxBreaks = 24, 12
	all := strings.Fields(template.HTMLEscapeString(words.Clipped(Safe(strings.Join(strings.Fields(text), " ")), most)))
	for i, word := range all {
		if len(word) > long {
			all[i] = strings.Replace(strings.Replace(word, "/", "/<wbr>", maxBreaks), ".", ".<wbr>", maxBreaks)
		}
	}
	return template.HTML(strings.Join(all, " ")) //nolint:gosec // it is escaped
}
