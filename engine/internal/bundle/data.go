package source

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/bundle"
	"github.com/open-policy-agent/opa/v1/util"

	"github.com/podfate/podfate/engine/internal/convert"
)

// data reads the data files as OPA's reader would, but with their JSON in the form that is evaluated.
// Only the policy's own tables and settings are sure to be Go's values.
func (s *Source) data(roots []string) (map[string]any, error) {
	data := map[string]any{}
	for _, name := range slices.Sorted(maps.Keys(s.files)) {
		if !isData(path.Base(name)) {
			continue
		}
		tree, err := treeOf(name, s.files[name])
		if err == nil {
			err = graft(data, tree, "data")
		}
		if err != nil {
			return nil, fmt.Errorf("bundle load failed on %s: %w", path.Join(s.base, name), err)
		}
	}
	if err := checkRoots(data, "", roots); err != nil {
		return nil, err
	}
	return data, convert.Plain(data, "podfate", "podfate_settings")
}

// treeOf returns a file's content under the names of its folders.
func treeOf(name string, content []byte) (map[string]any, error) {
	var tree any
	if path.Ext(name) == ".json" {
		term, err := convert.Parse(content)
		if err != nil {
			return nil, err
		}
		tree = term.Value
	} else if err := util.Unmarshal(content, &tree); err != nil {
		return nil, err
	}
	if dir := strings.TrimLeft(path.Dir(name), "/."); dir != "" {
		for _, folder := range slices.Backward(strings.Split(dir, "/")) {
			tree = map[string]any{folder: tree}
		}
	}
	members, isObject := convert.Members(tree)
	if !isObject {
		return nil, errors.New("root value must be object")
	}
	return members, nil
}

func graft(into, from map[string]any, at string) error {
	for _, key := range slices.Sorted(maps.Keys(from)) {
		if _, taken := into[key]; !taken {
			into[key] = from[key]
			continue
		}
		old, wasObject := convert.Members(into[key])
		added, isObject := convert.Members(from[key])
		if !wasObject || !isObject {
			return fmt.Errorf("%s.%s is already defined by another file", at, key)
		}
		into[key] = old
		if err := graft(old, added, at+"."+key); err != nil {
			return err
		}
	}
	return nil
}

// checkRoots refuses data that the manifest does not claim.
func checkRoots(data any, at string, roots []string) error {
	if bundle.RootPathsContain(roots, at) {
		return nil
	}
	members, isObject := convert.Members(data)
	top, _, _ := strings.Cut(at, "/")
	if !isObject || at != "" && !slices.ContainsFunc(roots, func(root string) bool { return bundle.RootPathsOverlap(top, root) }) {
		return fmt.Errorf("manifest roots %v do not permit data at path '/%s' (hint: check bundle directory structure)", roots, at)
	}
	for _, key := range slices.Sorted(maps.Keys(members)) {
		if err := checkRoots(members[key], strings.Trim(at+"/"+key, "/"), roots); err != nil {
			return err
		}
	}
	return nil
}
