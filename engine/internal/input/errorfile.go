package input

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/podfate/podfate/engine/internal/errordoc"
)

// An ErrorFile is what could be read of an error file. Whether that makes it a document is the
// policy's call.
type ErrorFile struct {
	Name      string `json:"name"`
	Size      int64  `json:"size"`
	Directory bool   `json:"directory,omitempty"`
	// Text is the content, with U+FFFD for each byte that is not UTF-8. It is nil if that was left out.
	Text        *string `json:"text,omitempty"`
	InvalidUTF8 bool    `json:"invalidUTF8,omitempty"`
	// Parses says that the content is valid protobuf, and Error is its error field, if it has one.
	Parses bool   `json:"parses,omitempty"`
	Error  *Error `json:"error,omitempty"`
	// StrayNewline says that the content would parse, with an error field, but for a final line break.
	StrayNewline bool `json:"strayNewline,omitempty"`
}

// An Error holds the fields of a document, with its enums as numbers.
type Error struct {
	Code      string     `json:"code"`
	Message   string     `json:"message"`
	Kind      int32      `json:"kind"`
	Origin    int32      `json:"origin"`
	Timestamp *Timestamp `json:"timestamp,omitempty"`
	Worker    string     `json:"worker,omitempty"`
}

// A Timestamp is a time since the Unix epoch.
type Timestamp struct {
	Seconds int64 `json:"seconds"`
	Nanos   int32 `json:"nanos"`
}

// DecodeErrorFile reads content both as text and as a document.
func DecodeErrorFile(name string, content []byte) ErrorFile {
	file := ErrorFile{Name: name, Size: int64(len(content)), Text: new(text(content)), InvalidUTF8: !utf8.Valid(content)}
	file.Error, file.Parses = parse(content)
	for _, newline := range []string{"\n", "\r\n"} {
		if trimmed, found := bytes.CutSuffix(content, []byte(newline)); found && !file.Parses {
			if fields, _ := parse(trimmed); fields != nil {
				file.StrayNewline = true
			}
		}
	}
	return file
}

// RewriteErrorFile returns the content with its texts changed. A document stays one, with any stray newline after it.
func RewriteErrorFile(content []byte, change func(string) string) []byte {
	for _, newline := range []string{"", "\n", "\r\n"} {
		var doc errordoc.ErrorDocument
		if encoded, found := bytes.CutSuffix(content, []byte(newline)); !found || proto.Unmarshal(encoded, &doc) != nil || doc.GetError() == nil {
			continue
		}
		e := doc.GetError()
		code, message := change(e.GetCode()), change(e.GetMessage())
		if code == e.GetCode() && message == e.GetMessage() {
			return content
		}
		e.Code, e.Message = strings.ToValidUTF8(code, ""), strings.ToValidUTF8(message, "")
		encoded, _ := proto.Marshal(&doc) // only invalid UTF-8 could fail
		return append(encoded, newline...)
	}
	return []byte(change(string(content)))
}

func parse(content []byte) (_ *Error, parses bool) {
	var doc errordoc.ErrorDocument
	if proto.Unmarshal(content, &doc) != nil {
		return nil, false
	}
	e := doc.GetError()
	if e == nil {
		return nil, true
	}
	fields := &Error{
		Code:    e.GetCode(),
		Message: e.GetMessage(),
		Kind:    int32(e.GetKind()),
		Origin:  int32(e.GetOrigin()),
		Worker:  text(e.GetWorker()),
	}
	var at timestamppb.Timestamp
	if parts := e.GetTimestamp(); len(parts) > 0 && proto.Unmarshal(bytes.Join(parts, nil), &at) == nil {
		fields.Timestamp = &Timestamp{Seconds: at.GetSeconds(), Nanos: at.GetNanos()}
	}
	return fields, true
}

// text replaces each invalid byte, where strings.ToValidUTF8 would replace each run of them.
func text(content []byte) string {
	if utf8.Valid(content) {
		return string(content)
	}
	return string(bytes.Runes(content))
}
