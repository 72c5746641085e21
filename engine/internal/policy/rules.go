package policy

import (
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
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

func (a *Assembly) rules(ranking []Tier) []Rule {
	described, custom := a.describedRules(), a.customRules()

	var rules []Rule
	for _, tier := range ranking {
		for _, id := range tier.Rules {
			ranked := []Rule{described[id]}
			if id == "custom" {
				ranked = custom["findings"]
			} else {
				ranked[0].ID = id
			}
			for _, rule := range ranked {
				rule.Kind, rule.Level = "finding", tier.Level
				rules = append(rules, rule)
			}
			delete(described, id)
		}
	}
	rest := slices.Concat(custom["ignore"], custom["group_findings"], slices.Collect(maps.Values(described)))
	slices.SortFunc(rest, func(a, b Rule) int { return strings.Compare(a.Kind+" "+a.ID, b.Kind+" "+b.ID) })
	return append(rules, rest...)
}

// describedRules returns the base policy's rules by id: the METADATA blocks with a title and a reason.
func (a *Assembly) describedRules() map[string]Rule {
	rules := map[string]Rule{}
	for _, file := range a.Parts[0].Bundle.Modules {
		for _, metadata := range file.Parsed.Annotations {
			if rule := describe(metadata); rule.ID != "" && rule.Reason != "" && PackagePath(file.Parsed)[0] == "podfate" {
				rules[rule.ID] = rule
			}
		}
	}
	return rules
}

// customRules returns the custom rules in order of id, under the names that they define.
func (a *Assembly) customRules() map[string][]Rule {
	byID, kinds := map[string]Rule{}, map[string][]string{}
	for part, file := range a.customFiles {
		id := strings.Join(PackagePath(file.Parsed), ".")
		kinds[id] = kindsOf(part.Bundle, id)
		if metadata := file.Parsed.Annotations; len(metadata) > 0 && byID[id].Description == "" {
			byID[id] = describe(metadata[0])
		}
	}
	rules := map[string][]Rule{}
	for _, id := range slices.Sorted(maps.Keys(kinds)) {
		for _, kind := range kinds[id] {
			rule := byID[id]
			rule.ID, rule.Kind = id, strings.Replace(kind, "group_findings", "group", 1)
			rules[kind] = append(rules[kind], rule)
		}
	}
	return rules
}

func describe(metadata *ast.Annotations) Rule {
	rule := Rule{ID: metadata.Title, Description: strings.TrimSpace(metadata.Description)}
	rule.Kind, _ = metadata.Custom["kind"].(string)
	rule.Reason, _ = metadata.Custom["reason"].(string)
	causes, _ := metadata.Custom["causes"].([]any)
	for _, cause := range causes {
		if name, ok := cause.(string); ok {
			rule.Causes = append(rule.Causes, name)
		}
	}
	return rule
}
