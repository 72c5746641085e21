// Package render prints verdicts and reports, for people and for programs.
package render

import (
	"errors"
	"io"

	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
)

// A Printer writes results in one format.
type Printer interface {
	Print(r *pipeline.Result) error
	// Flush writes what was held back, because the input has paused or ended.
	Flush() error
}

// Formats lists the formats that New takes, and html, which only a summary has.
var Formats = []string{"text", "table", "wide", "json", "jsonl", "yaml", "html"}

// New returns the printer of a format.
func New(format string, w io.Writer, style Style) Printer {
	switch format {
	case "text":
		return &textPrinter{w: w, style: style, table: newTable(w, style, false)}
	case "table", "wide":
		return newTable(w, style, format == "wide")
	default:
		return &dataPrinter{w: w, format: format}
	}
}

// A textPrinter gives one pod a block of lines, and many a table.
type textPrinter struct {
	w     io.Writer
	style Style
	table *table

	first *pipeline.Result // held back until it is known to be alone
	count int
	gap   string // goes before whatever follows a block
}

func (p *textPrinter) Print(r *pipeline.Result) (err error) {
	if p.first != nil && r.Corrects && !r.Repeats && r.Verdict.Pod == p.first.Verdict.Pod {
		p.first, p.count = nil, 0
	}
	switch {
	case r.Err != nil || r.Repeats:
		return nil //nolint:nilerr // an unreadable item is reported on stderr
	case r.Explanation != nil || r.Parts != nil:
		return p.block(r)
	case p.count == 0:
		p.first, p.count = r, 1
		return nil
	case p.first != nil:
		err = p.table.Print(p.first)
	default:
		_, err = io.WriteString(p.w, p.gap)
	}
	p.first, p.gap = nil, ""
	p.count++
	return errors.Join(err, p.table.Print(r))
}

func (p *textPrinter) Flush() error {
	if r := p.first; r != nil {
		p.first = nil
		return p.block(r)
	}
	return p.table.Flush()
}

func (p *textPrinter) block(r *pipeline.Result) error {
	_, err := io.WriteString(p.w, p.gap+blockOf(r, p.style))
	p.gap = "\n"
	return err
}
