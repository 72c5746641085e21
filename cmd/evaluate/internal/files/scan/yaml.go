package scan

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// yamlState is what outlasts one piece of YAML.
type yamlState struct {
	list   *List    // the List that the last piece ended in
	listAt Position // where that began
	inList entries  // how it is laid out
	// retryUntil is the line up to which pieces are as small as can be, to close in on an error.
	retryUntil int32
	converter
}

// scanYAML has the parser find the documents in the text ahead, and collects each as the JSON that it stands for.
func (s *scanner) scanYAML() error {
	for y := &s.yaml; ; {
		p, documents, fault, err := s.parsePiece()
		if err != nil {
			return err
		}
		at := Position{Line: p.line, YAML: true}
		s.consume(p.size)
		y.allow(p.size)
		if y.inList = p.endsIn; fault != nil {
			s.failPiece(at, p, fault)
		}
		for i, document := range documents {
			if err := s.collectDocument(at, document.Content[0], i == len(documents)-1 && p.endsIn.prefix != ""); err != nil {
				y.list, y.inList = nil, entries{}
				return err
			}
		}
		if p.endsIn.prefix == "" || s.out.Stopped() {
			return nil
		}
	}
}

// parsePiece returns the next piece, with its documents or else what is wrong with it.
func (s *scanner) parsePiece() (p piece, documents []*yaml.Node, fault, err error) {
	for mayCutList := true; ; {
		small := s.line < s.yaml.retryUntil
		if p, err = s.peekPiece(small, mayCutList); err != nil {
			return piece{}, nil, nil, err
		}
		documents, fault = parseYAML(p.text)
		switch {
		case fault != nil && !small:
			s.yaml.retryUntil = p.lastLine + 1
		case fault == nil && p.endsIn.prefix != "" && hasAnchor(documents[len(documents)-1]):
			mayCutList = false // a later item may refer to it
		case fault == nil && p.endsIn.prefix != "" && mayCutList && s.isGroupCase(documents[len(documents)-1].Content[0]):
			mayCutList = false
		default:
			return p, documents, fault, nil
		}
	}
}

// parseYAML returns no document if there is an error, since a slip of indentation ends one early.
func parseYAML(text []byte) (documents []*yaml.Node, _ error) {
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		document := &yaml.Node{}
		if err := decoder.Decode(document); ended(err) {
			return documents, nil
		} else if err != nil {
			return nil, err
		}
		documents = append(documents, document)
	}
}

func (s *scanner) isGroupCase(n *yaml.Node) bool {
	for member := range slices.Chunk(n.Content, 2) {
		if s.GroupCases && n.Kind == yaml.MappingNode && (member[0].Value == "expect" || member[0].Value == "id") {
			return true
		}
	}
	return false
}

func hasAnchor(n *yaml.Node) bool {
	return n.Anchor != "" || slices.ContainsFunc(n.Content, hasAnchor)
}

func (s *scanner) failPiece(at Position, p piece, fault error) {
	y, fault := &s.yaml, yamlError(fault, at.Line)
	if strings.HasSuffix(fault.Error(), "cannot start any token") && bytes.Contains(p.text, []byte("\n\t")) {
		fault = fmt.Errorf("%w; indent with spaces, not tabs", fault)
	}
	if at.Line = max(at.Line, p.firstLine); s.NamedAsLog {
		fault = fmt.Errorf("%w; give a container's log with --log", fault)
	}
	switch {
	case p.endsIn.prefix != "": // the List goes on after this item
		if y.list == nil {
			y.list, y.listAt = &List{}, at
		}
		s.out.FailObject(y.list.next(at), p.text, false, fault)
	case y.list != nil || p.hasList:
		s.out.FailList(at, y.list, fault)
		y.list = nil
	default:
		s.out.FailObject(at, p.text, false, fault)
	}
}

// collectDocument takes a document, or a part of one that is a List.
func (s *scanner) collectDocument(top Position, n *yaml.Node, goesOn bool) error {
	y, at := &s.yaml, top.below(n.Line-1)
	items, rest := splitList(n)
	switch {
	case items != nil && (goesOn || y.list != nil || !s.isGroupCase(n)):
	case n.Kind != yaml.ScalarNode:
		return s.collectNode(top, at, n, nil)
	case n.Tag != "!!null":
		s.out.Fail(at, errors.New("this is text, not a pod in JSON or YAML; use kubectl get pods -o json"))
		fallthrough
	default:
		return nil
	}
	if s.out.Recognise(); y.list == nil {
		y.list, y.listAt = &List{}, at
	}
	l := y.list
	described, err := y.toJSON(rest)
	if err != nil {
		s.out.Fail(at, yamlError(err, top.Line))
	}
	l.describe(described)
	for _, item := range items.Content {
		if err := s.collectNode(top, l.next(top.below(item.Line-1)), item, l); err != nil {
			return err
		}
	}
	if goesOn {
		return nil
	}
	y.list = nil
	// YAML that is cut short is still YAML, but kubectl ends a List with its kind.
	if l.APIVersion != "" && l.Kind == "" {
		s.out.FailList(y.listAt, l, errors.New(`the List is cut short; if it is whole, end it with "kind: List"`))
	}
	s.out.EndList(y.listAt, l)
	return nil
}

// splitList returns the items of a sequence or a List, and the List's other members.
func splitList(n *yaml.Node) (items, rest *yaml.Node) {
	rest = &yaml.Node{Kind: yaml.MappingNode}
	if n.Kind == yaml.SequenceNode {
		return n, rest
	}
	for member := range slices.Chunk(n.Content, 2) {
		if member[0].Value == "items" && member[1].Kind == yaml.SequenceNode && items == nil {
			items = member[1]
		} else if rest.Content = append(rest.Content, member...); member[0].Value == "items" {
			return nil, nil // it is given twice, which toJSON refuses
		}
	}
	return items, rest
}

func (s *scanner) collectNode(top, at Position, n *yaml.Node, within *List) error {
	text, err := s.yaml.toJSON(n)
	switch {
	case errors.Is(err, errAliases):
		s.out.FailList(at, within, err)
		return errReported
	case errors.Is(err, errTooLarge), errors.Is(err, errTooDeep):
		s.out.FailObject(at, text, false, err)
	case err != nil:
		s.out.FailObject(at, text, false, yamlError(err, top.Line))
	case bytes.Contains(text, []byte(`"items":[`)) || text[0] == '[':
		inner := &scanner{cursor: &cursor{r: bytes.NewReader(text), line: at.Line}, Options: s.Options, out: s.out, inYAML: true}
		return inner.scanValue(at, within)
	default:
		s.out.Object(at, text, within)
	}
	return nil
}

var yamlErrorLine = regexp.MustCompile(`line \d+`)

// yamlError counts the parser's lines from the top of the file, and keeps its message to one line.
func yamlError(err error, firstLine int32) error {
	message := strings.Join(strings.Fields(strings.TrimPrefix(err.Error(), "yaml: ")), " ")
	// The parser counts from 0 here, and its words do not help.
	if dedented, _, found := strings.Cut(message, "did not find expected <document start>"); found {
		message, firstLine = dedented+"this line is indented less than the first", firstLine+1
	}
	return errors.New("invalid YAML: " + yamlErrorLine.ReplaceAllStringFunc(message, func(match string) string {
		line, _ := strconv.Atoi(strings.TrimPrefix(match, "line "))
		return fmt.Sprintf("line %d", line+int(firstLine)-1)
	}))
}
