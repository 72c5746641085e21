# Holds data that users write against a form from tables/forms/data.yaml.
package podfate.lib.form

import data.podfate.tables.causes
import data.podfate.tables.forms

flaws(value, form) := {_flaw(form, path, part) | walk(value, [path, part])}

# What the value must be, if it is not of that kind.
unmet(kind, value) := forms.kinds[kind].description if not _is(kind, value)

incomplete_rows(source) := {sprintf("errors.%d needs says or matches", [index]) |
	some index, row in source.errors
	count(object.keys(row) & {"says", "matches"}) == 0
} | {sprintf("errors.%d needs %s, since %s is not a cause in the catalogue", [index, key, row.cause]) |
	some index, row in source.errors
	some key in ["origin", "recoverable"]
	not key in object.keys(object.union(object.get(causes, row.cause, {}), row))
}

_flaw(form, path, part) := sprintf("%s must be %s", [_dotted(path), unmet(_kind_at(form, path), part)])

_flaw(form, path, _) := sprintf("%s is not a field", [_dotted(path)]) if {
	_kind_at(form, path) == "null"
	_kind_at(form, array.slice(path, 0, count(path) - 1)) == "object"
}

_kind_at(form, path) := _kind(object.get(form, [_step(step) | some step in path], null))

_kind(form) := form if is_string(form)

else := type_name(form)

# All the items of a list have the form of its first.
_step(step) := 0 if is_number(step)

else := step

_dotted(path) := concat(".", [sprintf("%v", [step]) | some step in path])

_is(kind, value) if type_name(value) == kind

_is(kind, value) if value in forms.kinds[kind].enum

_is("text", value) if is_string(value)

_is("cause", value) if causes[value].origin

_is("duration", value) if time.parse_duration_ns(value) >= 0

_is("count", value) if abs(round(value)) == value

_is(kind, value) if {
	is_number(value)
	value >= forms.kinds[kind].minimum
	value <= forms.kinds[kind].maximum
}

_is(kind, value) if {
	type_name(value) in ({"array", "object"} & {forms.kinds[kind].type})
	every item in value {
		_is_item(kind, item)
	}
}

_is_item("texts", item) if is_string(item)

_is_item("labels", item) if is_string(item)

_is_item("codes", item) if is_number(item)

_is_item("globs", item) if is_boolean(glob.match(item, null, ""))

_is_item("label_keys", item) if regex.match(forms.kinds.label_keys.items.pattern, item)

_is_item("fragments", item) if {
	parts := concat("", array.flatten([item]))
	lower(parts) == parts
}

_is_item("patterns", item) if {
	regex.is_valid(item)
	not regex.match(`[A-Z]`, regex.replace(item, `\\.`, ""))
}
