package files

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/join"
)

// WithGroups makes the reader yield a group's case as one item. Otherwise that is a list like any other.
func (r *Reader) WithGroups() *Reader {
	r.collector.groups = true
	return r
}

// members loads all the pods of the reader's stdin, within a limit unless that is nil.
func (r *Reader) members(limit *joinLimit) (members []engine.Request, _ error) {
	items, x := slices.Collect(r.Items([]string{"-"})), r.collector.evidence
	if limit != nil && len(items) > decode.MaxMembers {
		return nil, &decode.LimitError{Where: "the List", Limit: decode.MaxMembers, Unit: "pods"}
	}
	x.limit, x.shared.size = limit, math.MinInt // never full, so that no object is decoded twice
	defer func() { x.limit = nil }()
	for _, item := range items {
		if limit != nil {
			limit.copies = map[*corev1.Event]int{}
		}
		member, err := item.Load()
		if err = cmp.Or(err, member.Loss); err != nil {
			return nil, err
		}
		members = append(members, member.Request)
	}
	return members, nil
}

// groupOf returns the one that a case's items form.
func groupOf(c *decode.Case, limit *joinLimit) (engine.Group, error) {
	if c.Pod != nil || c.Items.Kind() != '[' {
		return engine.Group{}, errors.New("a group has a list of items in the place of a pod")
	}
	r := NewReader(bytes.NewReader(c.Items))
	defer r.Close()
	members, err := r.members(limit)
	if err != nil {
		return engine.Group{}, fmt.Errorf("among its items: %w", err)
	}
	group := engine.Group{Members: members, Now: c.Now, Budget: c.Budget}
	if len(group.Members) > 0 {
		return group, nil
	}
	var podless []engine.Group
	for owner, unread := range r.Owners() {
		err, podless = cmp.Or(err, unread), append(podless, owner.Group)
	}
	if slices.ContainsFunc(podless, func(g engine.Group) bool { return g.Job != nil }) { // the others are above it
		podless = slices.DeleteFunc(podless, func(g engine.Group) bool { return g.Job == nil })
	}
	if len(podless) != 1 || err != nil {
		return engine.Group{}, cmp.Or(err, errors.New("a group with no pod needs exactly one Job, or another owner"))
	}
	group.Job, group.Events, group.Owner = podless[0].Job, podless[0].Events, podless[0].Owner
	return group, nil
}

// Group decodes one group in JSON: an engine.Group, or a List or a case with the items that form one.
// It must have passed CheckLimits.
func Group(raw []byte) (engine.Group, error) {
	raw = decode.Trimmed(raw)
	o, err := decode.ReadOutline(raw)
	if err != nil {
		return engine.Group{}, decode.Explain(err, 1, raw)
	}
	if !o.Items {
		var group engine.Group
		err := decode.Into(raw, 1, &group)
		return group, err
	}
	var list struct {
		decode.Case
		metav1.TypeMeta
		Metadata jsontext.Value `json:"metadata"`
	}
	if err := decode.Into(raw, 1, &list); err != nil {
		return engine.Group{}, err
	}
	return groupOf(&list.Case, &joinLimit{most: MostJoinedEvents(raw)})
}

// Owners yields each Job and other owner in the order of the input. It follows Items.
func (r *Reader) Owners() iter.Seq2[pipeline.Owner, error] {
	x := r.collector.evidence
	return func(yield func(pipeline.Owner, error) bool) {
		for key, last := range x.lastVersions(func(kind string) bool { return kind == decode.KindJob || decode.IsOwner(kind) }) {
			owner := pipeline.Owner{HasPods: x.shared.claimed[key]}
			raw, err := x.spool.Get(last.span)
			o, _ := decode.ReadOutline(raw) // it has been read before
			ref := join.Ref{APIVersion: o.APIVersion, Kind: cmp.Or(o.Kind, last.kind.Value()), Namespace: o.Metadata.Namespace, Name: o.Metadata.Name}
			versions, unread := x.Objects(context.Background(), ref)
			if err = cmp.Or(err, unread); err == nil && len(versions) > 0 {
				owner.Group, err = join.Podless(context.Background(), x, versions[len(versions)-1])
			}
			if !owner.HasPods {
				delete(x.shared.claimed, key) // to look it up was no claim
			}
			if !yield(owner, err) {
				return
			}
		}
	}
}
