package policy

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/bundle"
	"github.com/podfate/podfate/engine/internal/contract"
)

// A Rule describes one rule of a policy.
type Rule struct {
	ID          string
	Kind        string
	Level       int
	Description string
	Reason      string
	Causes      []string
}

var kindNames = map[string]string{contract.Findings: "finding", contract.GroupFindings: "group", contract.Ignore: "ignore", contract.Next: "next"}

// rules puts them in the order of Policy.Rules.
func rules(ranking []contract.Tier, described map[string]Rule, custom map[string][]Rule) []Rule {

	var rules []Rule
	for _, tier := range ranking {
		for _, id := range tier.Rules {
			ranked := []Rule{described[id]}
			if id == contract.Custom {
				ranked, custom[contract.Findings] = custom[contract.Findings], nil
			} else {
				ranked[0].ID = id
			}
			for _, rule := range ranked {
				rule.Kind, rule.Level = kindNames[contract.Findings], tier.Level
				rules = append(rules, rule)
			}
			delete(described, id)
		}
	}
	rest := slices.Concat(custom[contract.Findings], custom[contract.Ignore], custom[contract.GroupFindings], custom[contract.Next],
		slices.Collect(maps.Values(described)))
	slices.SortFunc(rest, func(a, b Rule) int { return strings.Compare(a.Kind+" "+a.ID, b.Kind+" "+b.ID) })
	return append(rules, rest...)
}

// describedRules returns the base policy's rules by id: the METADATA blocks with a title and a reason.
func (a *Assembly) describedRules() map[string]Rule {
	rules := map[string]Rule{}
	for _, file := range a.Bundles[0].Modules {
		for _, metadata := range file.Parsed.Annotations {
			if rule := describe(metadata); rule.ID != "" && rule.Reason != "" && bundle.PackagePath(file.Parsed)[0] == contract.Base {
				rules[rule.ID] = rule
			}
		}
	}
	return rules
}

// customRules returns the custom rules in order of id, under the names that they define.
func (a *Assembly) customRules() map[string][]Rule {
	byID, kinds := map[string]Rule{}, map[string][]string{}
	for b, file := range bundle.Modules(a.Bundles...) {
		if bundle.PackagePath(file.Parsed)[0] != contract.Custom {
			continue
		}
		id := bundle.PackageName(file.Parsed)
		kinds[id] = b.Kinds(id)
		if metadata := file.Parsed.Annotations; len(metadata) > 0 && byID[id].Description == "" {
			byID[id] = describe(metadata[0])
		}
	}
	rules := map[string][]Rule{}
	for _, id := range slices.Sorted(maps.Keys(kinds)) {
		for _, kind := range kinds[id] {
			rule := byID[id]
			rule.ID, rule.Kind = id, kindNames[kind]
			rules[kind] = append(rules[kind], rule)
		}
	}
	return rules
}

func describe(metadata *ast.Annotations) Rule {
	rule := Rule{ID: metadata.Title, Description: strings.TrimSpace(metadata.Description)}
	kind, _ := metadata.Custom["kind"].(string)
	rule.Kind = cmp.Or(kind, kindNames[contract.Findings])
	rule.Reason, _ = metadata.Custom["reason"].(string)
	causes, _ := metadata.Custom["causes"].([]any)
	for _, cause := range causes {
		if name, ok := cause.(string); ok {
			rule.Causes = append(rule.Causes, name)
		}
	}
	return rule
}
