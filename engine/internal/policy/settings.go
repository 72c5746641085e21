package policy

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/util"

	"github.com/podfate/podfate/engine/internal/bundle"
	"github.com/podfate/podfate/engine/internal/contract"
	"github.com/podfate/podfate/engine/internal/eval/convert"
)

// A Setting is an override as a person types it.
type Setting struct{ Key, Value string }

// override lays the settings over those in data, each read as the type of its default.
func override(data ast.Object, settings []Setting) (ast.Object, error) {
	defaults := flatten(bundle.At(data, contract.Base, contract.Defaults))
	layers := []bundle.Layer{{Data: data}}
	for _, setting := range settings {
		key, known := resolve(setting.Key, defaults)
		if !known {
			return nil, fmt.Errorf("unknown setting %s; the settings are %s", setting.Key, strings.Join(slices.Sorted(maps.Keys(defaults)), ", "))
		}
		value, err := ast.InterfaceToValue(parseSetting(setting.Value, defaults[key]))
		if err != nil {
			return nil, err
		}
		layers = append(layers, bundle.Layer{Data: bundle.Nest(value, strings.Split(contract.Settings+"."+key, ".")...)})
	}
	return bundle.Merge(layers, contract.Settings)
}

// resolve finds a setting by its key, or by that key as an environment variable must spell it.
func resolve(key string, defaults map[string]ast.Value) (string, bool) {
	for known := range defaults {
		if key == known || key == strings.ToUpper(strings.ReplaceAll(known, ".", "_")) {
			return known, true
		}
	}
	return "", false
}

// parseSetting leaves text that is not of the wanted type as it is, for the policy to refuse.
func parseSetting(text string, like ast.Value) any {
	switch like.(type) {
	case ast.String:
		return text
	case *ast.Array:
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
func flatten(tree ast.Value) map[string]ast.Value {
	leaves := map[string]ast.Value{}
	for _, key := range bundle.Names(tree) {
		value := bundle.At(tree, key)
		if _, isTree := value.(ast.Object); !isTree {
			leaves[key] = value
		}
		for path, leaf := range flatten(value) {
			leaves[key+"."+path] = leaf
		}
	}
	return leaves
}

// settingsInForce spells each setting as parseSetting reads it.
func settingsInForce(data ast.Object) map[string]string {
	values := flatten(bundle.At(data, contract.Base, contract.Defaults))
	maps.Copy(values, flatten(bundle.At(data, contract.Settings)))

	spelled := make(map[string]string, len(values))
	for key, value := range values {
		if text, ok := value.(ast.String); ok {
			spelled[key] = string(text)
		} else {
			spelled[key] = string(convert.JSON(value))
		}
	}
	return spelled
}
