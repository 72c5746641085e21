# What is wrong with a team's description of a platform.
package podfate.platform

import data.podfate.causes

problems contains "podfate_platforms must be an object, with a description under each name" if {
	not is_object(data.podfate_platforms)
	data.podfate_platforms
}

problems contains sprintf("platform %s: %s", [id, flaw]) if {
	some id, _ in data.podfate_platforms
	some flaw in flaws(descriptions[id])
}

flaws(described) := union({
	{"known_by needs a label or an owner" | count(_mark_list(described)) == 0},
	{sprintf("%s must be %s", [concat(".", _spelled(path)), _words[want]]) |
		walk(described, [path, value])
		want := _shapes[_pattern(path)]
		not _is(want, value)
	},
	{sprintf("%s is not a field", [concat(".", _spelled(path))]) |
		walk(described, [path, _])
		not _shapes[_pattern(path)]
		_shapes[_pattern(array.slice(path, 0, count(path) - 1))] == "object"
	},
	{`bystanders has "*", so work must say which container is not one` |
		some variant in array.concat([v | some v in described.variants], [{} | not described.variants])
		merged := object.union(described, variant)
		"*" in merged.bystanders
		not merged.work
	},
})

_mark_list(described) := [mark | some kind in ["labels", "owners"]; some mark in described.known_by[kind]]

# A variant has the fields of a description, and an index is spelled #.
_pattern(path) := trim_prefix(regex.replace(concat(" ", _spelled(path)), `(^| )\d+`, "$1#"), "variants # ")

_spelled(path) := [sprintf("%v", [step]) | some step in path]

_shapes := {
	"": "object", "title": "text", "advice": "text",
	"known_by": "object", "known_by labels": "labels", "known_by owners": "texts",
	"variants": "list", "variants #": "object",
	"when": "object", "when labels": "labels", "when containers": "texts", "when command": "texts",
	"work": "globs", "helpers": "globs", "bystanders": "globs", "idle": "globs", "ends_pod": "globs",
	"inconclusive": "object", "inconclusive exit_zero": "text", "inconclusive deletion": "text",
	"exits": "list", "exits #": "object", "exits # containers": "globs", "exits # codes": "codes",
	"exits # says": "fragments", "exits # cause": "cause", "exits # origin": "origin",
	"exits # meaning": "text", "exits # advice": "text",
}

_words := {
	"object": "an object", "list": "a list", "text": "text", "texts": "a list of text", "globs": "a list of globs",
	"labels": "labels whose values are text, so put true or a number in quotes", "codes": "a list of exit codes",
	"fragments": "a list of text in lower case", "cause": "a cause from the catalogue",
	"origin": "User, System or Unknown",
}

_is("object", value) if is_object(value)

_is("list", value) if is_array(value)

_is("text", value) if is_string(value)

_is("texts", value) if _all_are("string", "array", value)

_is("labels", value) if _all_are("string", "object", value)

_is("codes", value) if _all_are("number", "array", value)

_is("globs", value) if {
	is_array(value)
	every pattern in value {
		is_boolean(glob.match(pattern, null, ""))
	}
}

_is("fragments", value) if {
	every fragment in array.flatten(value) {
		lower(fragment) == fragment
	}
}

_is("cause", value) if causes[value].origin

_is("origin", value) if value in {"User", "System", "Unknown"}

_all_are(type, collection, value) if {
	type_name(value) == collection
	every item in value {
		type_name(item) == type
	}
}
