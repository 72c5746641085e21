package bundle

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	opabundle "github.com/open-policy-agent/opa/v1/bundle"
	"github.com/open-policy-agent/opa/v1/util"

	"github.com/podfate/podfate/engine/internal/eval/convert"
)

// data reads the data files as OPA's reader would, but straight into the values that are evaluated, so that large data is held once.
func (s *Source) data(roots []string) (ast.Object, error) {
	var files []Layer
	for _, name := range slices.Sorted(maps.Keys(s.files)) {
		if !isData(path.Base(name)) {
			continue
		}
		failed := "bundle load failed on " + path.Join(s.base, name)
		tree, err := treeOf(name, s.files[name])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", failed, err)
		}
		files = append(files, Layer{failed, tree})
	}
	data, err := Merge(files, "")
	if err != nil {
		return nil, fmt.Errorf("%w by another file", err)
	}
	return data, checkRoots(data, "", roots)
}

// treeOf returns a file's content under the names of its folders.
func treeOf(name string, content []byte) (ast.Value, error) {
	tree, err := parse(name, content)
	if err != nil {
		return nil, err
	}
	if dir := strings.TrimLeft(path.Dir(name), "/."); dir != "" {
		tree = Nest(tree, strings.Split(dir, "/")...)
	}
	if _, isObject := tree.(ast.Object); !isObject {
		return nil, errors.New("root value must be object")
	}
	return tree, nil
}

func parse(name string, content []byte) (ast.Value, error) {
	if path.Ext(name) == ".json" {
		return convert.Parse(content)
	}
	var tree any
	if err := util.Unmarshal(content, &tree); err != nil {
		return nil, err
	}
	return ast.InterfaceToValue(tree)
}

// Nest returns an object that has the value at a path.
func Nest(value ast.Value, keys ...string) ast.Value {
	for _, key := range slices.Backward(keys) {
		value = ast.NewObject(ast.Item(ast.StringTerm(key), ast.NewTerm(value)))
	}
	return value
}

// Names returns the keys of an object in data, in order. Any other value has none.
func Names(data ast.Value) (names []string) {
	if object, ok := data.(ast.Object); ok {
		for _, key := range object.Keys() {
			name, _ := key.Value.(ast.String)
			names = append(names, string(name))
		}
	}
	return names
}

// At returns the value at a path in data, or nil.
func At(data ast.Value, keys ...string) ast.Value {
	for _, key := range keys {
		object, isObject := data.(ast.Object)
		if !isObject {
			return nil
		}
		member := object.Get(ast.StringTerm(key))
		if member == nil {
			return nil
		}
		data = member.Value
	}
	return data
}

// A Layer is data, with the name that an error gives it.
type Layer struct {
	Name string
	Data ast.Value
}

// Merge joins objects, and shares with them whatever only one has. A value may be given only once, but under the
// key overridable the later wins.
func Merge(layers []Layer, overridable string) (ast.Object, error) {
	merged, err := merge(layers, nil, overridable)
	object, _ := merged.(ast.Object)
	return object, err
}

func merge(layers []Layer, at []string, overridable string) (ast.Value, error) {
	if len(layers) == 1 {
		return layers[0].Data, nil
	}
	members := map[string][]Layer{}
	for i, layer := range layers {
		if _, isObject := layer.Data.(ast.Object); !isObject {
			if i = max(i, 1); overridable == "" || at[0] != overridable {
				return nil, fmt.Errorf("%s: data.%s is already defined", layers[i].Name, strings.Join(at, "."))
			}
			return merge(layers[i:], at, overridable)
		}
		for _, name := range Names(layer.Data) {
			members[name] = append(members[name], Layer{layer.Name, At(layer.Data, name)})
		}
	}
	merged := ast.NewObjectWithCapacity(len(members))
	for _, name := range slices.Sorted(maps.Keys(members)) {
		value, err := merge(members[name], append(at, name), overridable)
		if err != nil {
			return nil, err
		}
		merged.Insert(ast.StringTerm(name), ast.NewTerm(value))
	}
	return merged, nil
}

// checkRoots refuses data that the manifest does not claim.
func checkRoots(data ast.Value, at string, roots []string) error {
	if opabundle.RootPathsContain(roots, at) {
		return nil
	}
	_, isObject := data.(ast.Object)
	top, _, _ := strings.Cut(at, "/")
	if !isObject || at != "" && !slices.ContainsFunc(roots, func(root string) bool { return opabundle.RootPathsOverlap(top, root) }) {
		return fmt.Errorf("manifest roots %v do not permit data at path '/%s' (hint: check bundle directory structure)", roots, at)
	}
	for _, key := range Names(data) {
		if err := checkRoots(At(data, key), strings.Trim(at+"/"+key, "/"), roots); err != nil {
			return err
		}
	}
	return nil
}
