package render

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"github.com/go-json-experiment/json/jsontext"
	"sigs.k8s.io/yaml"

	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
)

// A dataPrinter writes one document for each result, errors included.
type dataPrinter struct {
	w      io.Writer
	format string
}

type failure struct {
	Error  string `json:"error"`
	Source string `json:"source"`
}

func (p *dataPrinter) Print(r *pipeline.Result) error {
	if r.Err != nil {
		return Data(p.w, p.format, failure{Error: r.Err.Error(), Source: r.Source})
	}
	document, err := r.Explained()
	if err != nil {
		return err
	}
	return Document(p.w, p.format, document)
}

func (*dataPrinter) Flush() error { return nil }

// Data writes a value as one document of json, jsonl or yaml.
func Data[T any](w io.Writer, format string, value T) error {
	document, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return Document(w, format, document)
}

// Document writes compact JSON as one document of json, jsonl or yaml.
func Document(w io.Writer, format string, document jsontext.Value) error {
	// Formatting also undoes the escapes that only HTML needs.
	options := []jsontext.Options{jsontext.AllowInvalidUTF8(true)}
	if format == "json" {
		options = append(options, jsontext.WithIndent("  "))
	}
	if err := document.Format(options...); err != nil {
		return err
	}
	text := []byte(escape(string(document), unescaped, func(r rune) string { return fmt.Sprintf(`\u%04x`, r) }) + "\n")
	if format == "yaml" {
		converted, err := yaml.JSONToYAML(text)
		if err != nil {
			return err
		}
		// The YAML writer lets some commands stand. Escaped JSON is YAML too.
		if !bytes.ContainsFunc(converted, unescaped) {
			text = converted
		}
		text = append([]byte("---\n"), text...)
	}
	_, err := w.Write(text)
	return err
}

// unescaped reports whether a rune is a control character that JSON lets stand.
func unescaped(r rune) bool {
	return r >= 0x7f && (isControl(r) || r == 0xfffe || r == 0xffff)
}
