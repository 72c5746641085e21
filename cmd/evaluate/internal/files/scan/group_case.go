package scan

import (
	"regexp"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
)

var namesItsAPI = regexp.MustCompile(`"(kind|apiVersion)"`)

// measureGroupCase is called just inside an object's items. It returns the whole size if that is a case.
func (s *scanner) measureGroupCase(start int) (size int, isList bool) {
	if namesItsAPI.Match(s.peek(0, start)[:start]) {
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

func (s *scanner) isGroupCase(n *yaml.Node) bool {
	for member := range slices.Chunk(n.Content, 2) {
		if s.GroupCases && n.Kind == yaml.MappingNode && (member[0].Value == "expect" || member[0].Value == "id") {
			return true
		}
	}
	return false
}
