package files

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v3"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/engine"
)

// WithGroups makes the reader yield a group's case as one item. Otherwise that is a list like any other.
func (r *Reader) WithGroups() *Reader {
	r.collector.groups = true
	return r
}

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
	if o, err := readOutline(s.peek(0, size)[:size]); err != nil || o.Kind != "" || !bool(o.Expect || o.ID) {
		return start, true
	}
	return size, false
}

func (s *scanner) isGroupCase(n *yaml.Node) bool {
	for member := range slices.Chunk(n.Content, 2) {
		if s.out.groups && n.Kind == yaml.MappingNode && (member[0].Value == "expect" || member[0].Value == "id") {
			return true
		}
	}
	return false
}

// remains returns a pod with only the metadata of the one in a pod or a request, or nil.
func remains(raw []byte) *corev1.Pod {
	type named struct {
		Metadata metav1.ObjectMeta `json:"metadata"`
	}
	var either struct {
		named
		Pod *named `json:"pod"`
	}
	if json.Unmarshal(raw, &either, loosely) != nil {
		return nil
	}
	return &corev1.Pod{ObjectMeta: cmp.Or(either.Pod, &either.named).Metadata}
}

func allMembers(items iter.Seq[pipeline.Item]) (members []engine.Request, _ error) {
	for item := range items {
		member, err := item.Load()
		if err = cmp.Or(err, member.Loss); err != nil {
			return nil, err
		}
		members = append(members, member.Request)
	}
	return members, nil
}

// group returns the one that a case's items form.
func (c *testCase) group(load func(*Reader) ([]engine.Request, error)) (engine.Group, error) {
	if c.Pod != nil || c.Items.Kind() != '[' {
		return engine.Group{}, errors.New("a group has a list of items in the place of a pod")
	}
	r := NewReader(bytes.NewReader(c.Items))
	defer r.Close()
	members, err := load(r)
	if err != nil {
		return engine.Group{}, fmt.Errorf("among its items: %w", err)
	}
	group := engine.Group{Members: members, Now: c.Now, Budget: c.Budget}
	if len(group.Members) > 0 {
		return group, nil
	}
	podless, err := r.PodlessJobs()
	for owner, unread := range r.Owners() {
		if err = cmp.Or(err, unread); len(podless) == 0 && owner.Owner != nil {
			podless = append(podless, owner)
		}
	}
	if len(podless) != 1 {
		return engine.Group{}, cmp.Or(err, errors.New("a group with no pod needs exactly one Job, or another owner"))
	}
	group.Job, group.Events, group.Owner = podless[0].Job, podless[0].Events, podless[0].Owner
	return group, nil
}

// Group decodes one group in JSON: an engine.Group, or a List or a case with the items that form one.
// It must have passed CheckLimits.
func Group(raw []byte) (engine.Group, error) {
	raw = trimmed(raw)
	at := place{file: &file{}, line: 1}
	o, err := readOutline(raw)
	if err != nil {
		return engine.Group{}, explain(err, at, raw)
	}
	if !o.Items {
		var group engine.Group
		err := decode(raw, at, &group)
		return group, err
	}
	var list struct {
		testCase
		metav1.TypeMeta
		Metadata jsontext.Value `json:"metadata"`
	}
	if err := decode(raw, at, &list); err != nil {
		return engine.Group{}, err
	}
	return list.group(func(r *Reader) ([]engine.Request, error) { return limitedMembers(r, MostJoinedEvents(raw)) })
}
