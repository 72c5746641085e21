package suite

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"github.com/podfate/podfate/cmd/evaluate/internal/render"
	"github.com/podfate/podfate/engine/authoring"
)

// A Result is the outcome of one case or Rego test.
type Result = authoring.TestResult

// Results is the outcome of a run.
type Results []Result

// Totals counts results, under the names that JUnit has for them.
type Totals struct {
	Tests   int `xml:"tests,attr"`
	Failed  int `xml:"failures,attr"`
	Skipped int `xml:"skipped,attr"`
	Passed  int `xml:"-"`
}

// Totals counts them.
func (rs Results) Totals() Totals {
	t := Totals{Tests: len(rs)}
	for _, r := range rs {
		switch {
		case r.Failure != "":
			t.Failed++
		case r.Skipped:
			t.Skipped++
		default:
			t.Passed++
		}
	}
	return t
}

// WriteText prints each failure, and then the totals.
func (rs Results) WriteText(w io.Writer) {
	for _, r := range rs {
		if r.Failure == "" {
			continue
		}
		title := r.Name
		if r.Location != r.Name {
			title += " (" + r.Location + ")"
		}
		fmt.Fprintln(w, "FAIL", render.Safe(title))
		for line := range strings.SplitSeq(strings.ReplaceAll(r.Failure, "\t", " "), "\n") {
			fmt.Fprintln(w, " ", render.Safe(line))
		}
	}
	totals := rs.Totals()
	if fmt.Fprintf(w, "%d passed, %d failed", totals.Passed, totals.Failed); totals.Skipped > 0 {
		fmt.Fprintf(w, ", %d skipped", totals.Skipped)
	}
	fmt.Fprintln(w)
}

type junitReport struct {
	XMLName xml.Name `xml:"testsuites"`
	Totals
	Suite struct {
		Name string `xml:"name,attr"`
		Totals
		Cases []junitCase `xml:"testcase"`
	} `xml:"testsuite"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Skipped *struct{}     `xml:"skipped"`
	Failure *junitFailure `xml:"failure"`
}

type junitFailure struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// WriteJUnit prints the report that CI systems read.
func (rs Results) WriteJUnit(w io.Writer) error {
	report := junitReport{Totals: rs.Totals()}
	report.Suite.Name, report.Suite.Totals = "podfate", report.Totals
	for _, r := range rs {
		c := junitCase{Name: r.Name, Class: r.Location}
		if colon := strings.LastIndexByte(r.Location, ':'); colon > 0 {
			c.Class = r.Location[:colon]
		}
		if r.Skipped {
			c.Skipped = &struct{}{}
		}
		if r.Failure != "" {
			first, _, _ := strings.Cut(r.Failure, "\n")
			c.Failure = &junitFailure{Message: first, Text: r.Location + "\n" + r.Failure}
		}
		report.Suite.Cases = append(report.Suite.Cases, c)
	}
	text, err := xml.MarshalIndent(report, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	return err
}
