package summary

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cost"
)

// A Dimension is what totals are split by: namespace, node, platform or label:KEY. It is a flag's value.
type Dimension string

// The dimensions that need no key.
const (
	ByNamespace Dimension = "namespace"
	ByNode      Dimension = "node"
	ByPlatform  Dimension = "platform"
)

// Set takes a flag's text.
func (d *Dimension) Set(text string) error {
	if key, byLabel := strings.CutPrefix(text, "label:"); byLabel && len(validation.IsQualifiedName(key)) > 0 {
		return fmt.Errorf("%q is not the key of a label", key)
	} else if !byLabel && !slices.Contains([]Dimension{ByNamespace, ByNode, ByPlatform}, Dimension(text)) {
		return errors.New("it is none of namespace, node, platform and label:KEY")
	}
	*d = Dimension(text)
	return nil
}

func (d Dimension) String() string { return string(d) }

// Type names the flag's value.
func (Dimension) Type() string { return "key" }

// Label returns the key of the label, if the dimension is one.
func (d Dimension) Label() string {
	_, key, _ := strings.Cut(string(d), ":")
	return key
}

func (d Dimension) of(r *pipeline.Result) string {
	switch d {
	case ByNamespace:
		return r.Namespace()
	case ByNode:
		return r.Node
	case ByPlatform:
		if o := r.Verdict.Orchestrator; o != nil {
			return cmp.Or(r.Verdict.Platform, o.Name)
		}
		return r.Verdict.Platform
	}
	return r.Label
}

// maxShares is how many values of a dimension a summary lists.
const maxShares = 1000

// A Share is the totals for one value of a dimension. The name is empty for the pods that have none.
type Share struct {
	Name string `json:"name"`
	// Pods counts all that have the value, whatever the filters.
	Pods         int `json:"pods"`
	Failed       int `json:"failed"`
	Troubled     int `json:"troubled"`
	Inconclusive int `json:"inconclusive"`
	// Origins splits Failed by whose fault it was. The members of a distributed job have their culprit's.
	Origins map[engine.Origin]int `json:"origins"`
	Cost    cost.Cost             `json:"cost"`
}

type split struct {
	store   *Store
	ranking ranking
	shares  map[uint64]*Share
	total   Share
	leftOut LeftOut
}

func (p *split) survey(r *record) {
	if p.store.by == "" || r.Unreadable || r.Unselected {
		return
	}
	weight := int32(0)
	if r.counts() && r.Cause != "" {
		weight = 1
	}
	p.ranking.add(p.store.digest(r.Share), weight)
}

func (p *split) plan() {
	listed, all := p.ranking.top(maxShares)
	p.shares, p.leftOut.Count = map[uint64]*Share{}, all-len(listed)
	p.total.Origins = map[engine.Origin]int{}
	for key := range listed {
		p.shares[key] = &Share{Origins: map[engine.Origin]int{}}
	}
}

func (p *split) count(r *record) {
	if p.store.by == "" || r.Unreadable {
		return
	}
	switch share := p.shares[p.store.digest(r.Share)]; {
	case share != nil:
		share.Name = r.Share
		share.count(r)
	case r.Unselected:
		return
	default:
		p.leftOut.Pods++
	}
	p.total.count(r)
}

func (share *Share) count(r *record) {
	if share.Pods++; r.blamed() != nil {
		share.Cost.Add(r.Spending.Cost)
	}
	switch {
	case !r.Admitted:
	case r.Inconclusive:
		share.Inconclusive++
	case r.Outcome == engine.OutcomeFailed:
		share.Failed++
		share.Origins[cmp.Or(r.lead, r).Origin]++
	case r.Cause != "":
		share.Troubled++
	}
}

func (p *split) write(s *Summary) {
	if s.By, s.SplitLeftOut = p.store.by, p.leftOut; s.By == "" {
		return
	}
	s.Split, s.SplitTotal = slices.AppendSeq([]*Share{}, maps.Values(p.shares)), p.total
	slices.SortFunc(s.Split, func(a, b *Share) int {
		return cmp.Or(b.Failed+b.Troubled-a.Failed-a.Troubled, b.Pods-a.Pods, cmp.Compare(a.Name, b.Name))
	})
}
