package engine

import (
	"maps"
	"slices"
)

// A Policy describes what an engine has loaded.
type Policy struct {
	Revision string `json:"revision"`
	// Rules holds the rules that propose findings, in ranking order, and then the others.
	Rules []Rule `json:"rules"`
	// Settings holds the settings in force, spelled as WithSetting takes them.
	Settings map[string]string `json:"settings"`
	// Fallback says why OPA's reference evaluator is in use. It is empty on the fast path.
	Fallback string `json:"fallback,omitempty"`
	// JudgesGroups says that it has the rules for that. A stored bundle may not.
	JudgesGroups bool `json:"-"`
}

// A Rule describes one rule of a policy, from its METADATA.
type Rule struct {
	ID string `json:"id"`
	// Kind is finding, ignore, outcome, refinement, comparison, group or next.
	Kind string `json:"kind"`
	// Level ranks a finding: the lowest wins.
	Level       int     `json:"level,omitempty"`
	Description string  `json:"description,omitempty"`
	Reason      string  `json:"reason,omitempty"`
	Causes      []Cause `json:"causes,omitempty"`
}

// Revision returns that of the policy that is serving now.
func (e *Engine) Revision() string { return e.current.Load().Revision }

// Policy describes the policy that is serving now.
func (e *Engine) Policy() Policy {
	p := e.current.Load()
	described := Policy{
		Revision:     p.Revision,
		Settings:     maps.Clone(p.Settings),
		Fallback:     p.Fallback,
		JudgesGroups: p.JudgesGroups,
	}
	for _, rule := range p.Rules() {
		r := Rule{ID: rule.ID, Kind: rule.Kind, Level: rule.Level, Description: rule.Description, Reason: rule.Reason}
		for _, cause := range rule.Causes {
			r.Causes = append(r.Causes, Cause(cause))
		}
		described.Rules = append(described.Rules, r)
	}
	return described
}

// Warnings names what the serving policy's sources hold that takes no effect or could not be checked,
// and a fallback to the reference evaluator that was not asked for.
func (e *Engine) Warnings() []string {
	return slices.Clone(e.current.Load().Warnings)
}
