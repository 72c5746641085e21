package policy

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/util"
)

// A Setting is an override as a person types it.
type Setting struct{ Key, Value string }

func (a *Assembly) defaults() map[string]any {
	root, _ := a.Data["podfate"].(map[string]any)
	defaults, _ := root[defaultsKey].(map[string]any)
	return defaults
}

// override lays the settings over those of the bundles, each read as the type of its default.
func (a *Assembly) override(settings []Setting) error {
	defaults := flatten(a.defaults())
	for _, setting := range settings {
		key, known := resolve(setting.Key, defaults)
		if !known {
			return fmt.Errorf("unknown setting %s; the settings are %s", setting.Key, strings.Join(slices.Sorted(maps.Keys(defaults)), ", "))
		}
		value := parseSetting(setting.Value, defaults[key])
		for _, name := range slices.Backward(strings.Split(key, ".")) {
			value = map[string]any{name: value}
		}
		if err := Merge(a.Data, map[string]any{settingsRoot: value}); err != nil {
			return err
		}
	}
	return nil
}

// resolve finds a setting by its key, or by that key as an environment variable must spell it.
func resolve(key string, defaults map[string]any) (string, bool) {
	for known := range defaults {
		if key == known || key == strings.ToUpper(strings.ReplaceAll(known, ".", "_")) {
			return known, true
		}
	}
	return "", false
}

// parseSetting leaves text that is not of the wanted type as it is, for the policy to refuse.
func parseSetting(text string, like any) any {
	switch like.(type) {
	case string:
		return text
	case []any:
		if !strings.HasPrefix(strings.TrimSpace(text), "[") {
			list := []any{}
			for item := range strings.SplitSeq(text, ",") {
				if item = strings.TrimSpace(item); item != "" {
					list = append(list, item)
				}
			}
			return list
		}
	}
	var value any
	if util.Unmarshal([]byte(text), &value) != nil || value == nil {
		return text
	}
	return value
}

// flatten returns the leaves of a tree by their dotted paths.
func flatten(tree map[string]any) map[string]any {
	leaves := map[string]any{}
	for key, value := range tree {
		subtree, ok := value.(map[string]any)
		if !ok {
			leaves[key] = value
		}
		for path, leaf := range flatten(subtree) {
			leaves[key+"."+path] = leaf
		}
	}
	return leaves
}

// settingsInForce spells each setting as parseSetting reads it.
func (a *Assembly) settingsInForce() (map[string]string, error) {
	values := flatten(a.defaults())
	overrides, _ := a.Data[settingsRoot].(map[string]any)
	maps.Copy(values, flatten(overrides))

	spelled := make(map[string]string, len(values))
	for key, value := range values {
		text, ok := value.(string)
		if !ok {
			encoded, err := json.Marshal(value)
			if err != nil {
				return nil, err
			}
			text = string(encoded)
		}
		spelled[key] = text
	}
	return spelled, nil
}
