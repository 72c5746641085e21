package convert

import (
	"cmp"
	"fmt"
	"reflect"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/podfate/podfate/engine/internal/eval/plan"
	"github.com/podfate/podfate/internal/jsonfields"
)

// Decode stores a policy's result, which may be lazy, in what into points to. It passes over nulls and the fields that
// a struct lacks, and reads a time or a duration from a string. An undefined result stores nothing.
func Decode(term *ast.Term, into any) error {
	return decode(term, reflect.ValueOf(into).Elem())
}

// A JSONKeeper is a struct that wants all of its object as JSON, beside the fields that it has.
type JSONKeeper interface{ KeepJSON(text []byte) }

func decode(term *ast.Term, into reflect.Value) error {
	if term == nil || term.Value == ast.NullValue {
		return nil
	}
	if into.Kind() == reflect.Pointer {
		into.Set(reflect.New(into.Type().Elem()))
		return decode(term, into.Elem())
	}
	isDuration := into.Type() == reflect.TypeFor[time.Duration]()
	switch v := term.Value.(type) {
	case ast.String:
		if isDuration {
			d, err := time.ParseDuration(string(v))
			into.SetInt(int64(d))
			return err
		}
		if at, isTime := reflect.TypeAssert[*time.Time](into.Addr()); isTime {
			return at.UnmarshalText([]byte(v))
		}
		if into.Kind() == reflect.String {
			into.SetString(string(v))
			return nil
		}
	case ast.Boolean:
		if into.Kind() == reflect.Bool {
			into.SetBool(bool(v))
			return nil
		}
	case ast.Number:
		if n, ok := v.Int64(); ok && !isDuration && into.CanInt() && !into.OverflowInt(n) {
			into.SetInt(n)
			return nil
		}
	default:
		if items, isList := plan.Items(term); isList && into.Kind() == reflect.Slice {
			return decodeSlice(items, into)
		} else if plan.IsObject(term) && into.Kind() == reflect.Struct {
			return decodeStruct(term, into)
		} else if plan.IsObject(term) && into.Kind() == reflect.Map {
			return decodeMap(term, into)
		}
	}
	return fmt.Errorf("unexpected %s %.60s", ast.ValueName(plan.Solid(term).Value), term)
}

func decodeSlice(items []*ast.Term, into reflect.Value) error {
	into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	for i, item := range items {
		if err := decode(item, into.Index(i)); err != nil {
			return err
		}
	}
	return nil
}

func decodeMap(object *ast.Term, into reflect.Value) error {
	into.Set(reflect.MakeMap(into.Type()))
	for key, value := range plan.Members(object) {
		k, v := reflect.New(into.Type().Key()).Elem(), reflect.New(into.Type().Elem()).Elem()
		if err := cmp.Or(decode(key, k), decode(value, v)); err != nil {
			return err
		}
		into.SetMapIndex(k, v)
	}
	return nil
}

func decodeStruct(object *ast.Term, into reflect.Value) error {
	fields := jsonfields.Named(into.Type())
	for key, value := range plan.Members(object) {
		name, _ := key.Value.(ast.String)
		if f, known := fields[string(name)]; known {
			if err := decode(value, into.FieldByIndex(f.Index)); err != nil {
				return fmt.Errorf("%s: %w", f.Name, err)
			}
		}
	}
	if keeper, ok := into.Addr().Interface().(JSONKeeper); ok {
		keeper.KeepJSON(JSON(object.Value))
	}
	return nil
}
