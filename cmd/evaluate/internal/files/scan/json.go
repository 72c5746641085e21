package scan

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
)

var (
	errCutShort = errors.New("the JSON is cut short")
	errTooLarge = fmt.Errorf("the object is larger than the limit of %d MiB", maxObject>>20)
	errTooDeep  = fmt.Errorf("the object nests deeper than the limit of %d", maxNesting)
)

// maxListNesting allows for a List in an array, as jq --slurp makes, and little more.
const maxListNesting = 4

// scanValue reads one value, which is an item of the list within unless that is nil.
func (s *scanner) scanValue(at Position, within *List) error {
	inner := within.inner()
	mayNest := inner.depth < maxListNesting
	if next, _ := s.skipSpace(); next == '[' && mayNest {
		s.consume(1)
		return s.scanItems(at, inner)
	}
	size, atItems, err := s.measure(nil, mayNest)
	if err != nil {
		return s.skipDamage(at, err, within)
	}
	if atItems && s.GroupCases {
		size, atItems = s.measureGroupCase(size)
	}
	raw := s.peek(0, size)[:size]
	if atItems {
		return s.scanList(at, inner, slices.Concat(raw, []byte("]")))
	}
	s.out.Object(at, raw, within)
	s.consume(size)
	return nil
}

// measure returns the size of the value ahead, which begins with start if that was read earlier. It
// can stop just inside an object's items, so that a List is never held whole.
func (s *scanner) measure(start []byte, stopAtItems bool) (size int, atItems bool, _ error) {
	d := &s.decoder
	d.Reset(io.MultiReader(bytes.NewReader(start), &lookahead{cursor: s.cursor}), decode.Loosely)
	for afterItems := false; ; {
		token, err := d.ReadToken()
		size, depth := int(d.InputOffset())-len(start), d.StackDepth()
		switch {
		case err != nil:
			return 0, false, err
		case depth > maxNesting:
			return 0, false, errTooDeep
		case depth == 0 || afterItems && token.Kind() == '[':
			return size, depth > 0, nil
		}
		afterItems = stopAtItems && depth == 1 && token.Kind() == '"' && token.String() == "items"
	}
}

// scanList streams the items of an object, and then reads the rest of it. Start is the text up to
// there, with the items closed.
func (s *scanner) scanList(at Position, items *List, start []byte) error {
	s.consume(len(start) - 1)
	items.describe(append(slices.Clip(start), '}'))
	if err := s.scanItems(at, items); err != nil {
		return err
	}
	size, _, err := s.measure(start, false)
	if err != nil {
		return s.skipDamage(at, err, nil)
	}
	items.describe(append(start, s.peek(0, size)[:size]...))
	s.consume(size)
	s.out.EndList(at, items)
	return nil
}

// scanItems reads the elements of an array, whose opening bracket has been read.
func (s *scanner) scanItems(at Position, items *List) error {
	s.out.Recognise()
	for !s.out.Stopped() {
		next, err := s.skipSpace()
		switch {
		case ended(err):
			s.out.FailList(at, items, errCutShort)
			return errReported
		case err != nil:
			s.out.FailList(at, items, err)
			return errReported
		case next == ']':
			s.consume(1)
			return nil
		case next == ',':
			s.consume(1)
		default:
			if err := s.scanValue(items.next(s.here()), items); err != nil {
				return err
			}
		}
	}
	return errReported
}

// skipDamage reports a value that the decoder refused, and moves past it, so that it costs no other its verdict.
func (s *scanner) skipDamage(at Position, fault error, within *List) error {
	if _, syntactic := errors.AsType[*jsontext.SyntacticError](fault); syntactic {
		fault = decode.Explain(fault, at.Start(), s.peek(0, 0))
	} else if errors.Is(fault, errTooLarge) {
		fault = errTooLarge
	}
	start, whole, err := s.skipBrackets()
	switch {
	case err != nil && !ended(err):
		fault = err
	case !whole:
		fault = errCutShort
	}
	switch {
	case err == nil:
		s.out.FailObject(at, start, false, fault)
		return nil
	case within != nil:
		s.out.FailList(at, within, fault)
	default:
		s.out.FailObject(at, start, true, fault)
	}
	return errReported
}

// skipBrackets finds the end of a broken value, which no decoder can. That is where its brackets
// close, or else before a brace that stands right below its own. It returns how the value begins.
func (s *scanner) skipBrackets() (start []byte, whole bool, _ error) {
	column, depth, indent := s.column, 0, -1 // indent is -1 once a line has more than white space
	inString, escaped := false, false
	for size := 0; size <= maxYAML; {
		text, n := s.peek(0, 1), 0
		done := false
		for ; n < len(text) && !done; n++ {
			switch b := text[n]; {
			case b == '\n':
				inString, escaped, indent = false, false, 0
			case inString:
				inString, escaped = escaped || b != '"', !escaped && b == '\\'
			case indent >= 0 && (b == ' ' || b == '\t'):
				indent++
			case b == '{' && indent == column:
				done, n = true, n-1
			case depth == 0 && size+n > 0 && (b == ',' || b == ']'): // it ends a scalar
				done, whole, n = true, true, n-1
			case b == '}' || b == ']':
				depth--
				done, whole, indent = depth <= 0, depth <= 0, -1
			case b == '{' || b == '[':
				depth, indent = depth+1, -1
			default:
				inString, indent = b == '"', -1
			}
		}
		start = append(start, text[:max(0, min(n, sampleSize-size))]...)
		if s.consume(n); done {
			return start, whole, nil
		}
		if size += n; len(text) == 0 {
			return start, false, s.err
		}
	}
	return start, false, errTooLarge
}

// measureGroupCase is called just inside an object's items. It returns the whole size if that is a case.
func (s *scanner) measureGroupCase(start int) (size int, isList bool) {
	if head, err := decode.ReadOutline(slices.Concat(s.peek(0, start)[:start], []byte("]}"))); err != nil || head.Kind != "" || head.APIVersion != "" {
		return start, true
	}
	size, _, err := s.measure(nil, false)
	if err != nil {
		return start, true
	}
	if o, err := decode.ReadOutline(s.peek(0, size)[:size]); err != nil || o.Kind != "" || !bool(o.Expect || o.ID) {
		return start, true
	}
	return size, false
}
