// Package render prints verdicts and reports, for people and for programs.
package render

import (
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
