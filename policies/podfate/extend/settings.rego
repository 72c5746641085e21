# The settings in force, and what is wrong with them.
package podfate.extend.settings

import data.podfate.defaults

default _overrides := {}

_overrides := data.podfate_settings

values := object.union(defaults, _overrides)

problems contains "podfate_settings must be an object" if not is_object(_overrides)

problems contains sprintf("unknown setting %s%s", [concat(".", path), _nesting_hint(path)]) if {
	walk(_overrides, [path, _])
	is_object(_default(array.slice(path, 0, count(path) - 1)))
	_default(path) == null
}

problems contains sprintf("setting %s must be of type %s, not %v", [concat(".", path), want, json.marshal(value)]) if {
	walk(_overrides, [path, value])
	count(path) > 0
	want := type_name(_default(path))
	not want in {"null", type_name(value)}
}

problems contains sprintf("setting %s must be %s, not %s", [key, want, json.marshal(value)]) if {
	some key, want in _ranges
	path := split(key, ".")
	value := object.get(_overrides, path, null)
	type_name(value) == type_name(_default(path))
	not _is(want, value)
}

default _nesting_hint(_) := ""

_nesting_hint(path) := " (in a data file, nest the parts of its name)" if contains(path[count(path) - 1], ".")

_default(path) := object.get(defaults, path, null)

_ranges := {
	"error_text.origin": "User, System or Unknown",
	"sidecars.ignore": "a list of globs",
	"grace.start": "a duration such as 90s",
	"groups.labels": "a list of label keys",
	"groups.lead": "a duration such as 90s",
	"groups.wait": "a duration such as 90s",
	"retry.user": "a whole number from 0",
	"retry.system": "a whole number from 0",
	"retry.backoff.base": "a duration such as 90s",
	"retry.backoff.cap": "a duration such as 90s",
	"retry.backoff.factor": "from 1 to 1000",
	"retry.memory_factor": "from 1 to 1000",
}

_is("User, System or Unknown", value) if value in {"User", "System", "Unknown"}

_is("a duration such as 90s", value) if time.parse_duration_ns(value) >= 0

_is("a whole number from 0", value) if abs(round(value)) == value

_is("from 1 to 1000", value) if {
	value >= 1
	value <= 1000
}

_is("a list of globs", value) if {
	every pattern in value {
		is_boolean(glob.match(pattern, [], ""))
	}
}

_is("a list of label keys", value) if {
	every key in value {
		regex.match(`^[\w./-]+$`, key)
	}
}
