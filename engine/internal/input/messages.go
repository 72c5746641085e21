package input

import (
	"maps"
	"slices"
	"strings"
)

// A Workflow's status has an entry for each of its pods, and is searched for each. Of so many, only those with a message
// of their own are looked into.
const maxSearched = 100

func worthSearching(member any, among int) bool {
	object, isObject := member.(Object)
	return among <= maxSearched || !isObject || object["message"] != nil
}

// RewriteMessages returns an object with each message in its status changed. It copies only what it changes.
func RewriteMessages(object Object, change func(string) string) Object {
	if status, changed := rewriteMessages("", object["status"], change); changed {
		object = maps.Clone(object)
		object["status"] = status
	}
	return object
}

func rewriteMessages(key string, value any, change func(string) string) (_ any, changed bool) {
	switch v := value.(type) {
	case string:
		if key == "message" || strings.HasSuffix(key, "Message") {
			text := change(v)
			return text, text != v
		}
	case Object:
		for key, member := range v {
			if !worthSearching(member, len(v)) {
				continue
			}
			if member, differs := rewriteMessages(key, member, change); differs {
				if !changed {
					value, changed = maps.Clone(v), true
				}
				value.(Object)[key] = member
			}
		}
	case []any:
		for i, item := range v {
			if !worthSearching(item, len(v)) {
				continue
			}
			if item, differs := rewriteMessages(key, item, change); differs {
				if !changed {
					value, changed = slices.Clone(v), true
				}
				value.([]any)[i] = item
			}
		}
	}
	return value, changed
}
