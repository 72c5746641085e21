# Checks data that users write against a table of shapes, by path. In a path, # stands for any index.
package podfate.lib.form

import data.podfate.tables.causes

flaws(value, shapes) := {sprintf("%s must be %s", [concat(".", _spelled(path)), _words[want]]) |
	walk(value, [path, part])
	want := shapes[_pattern(path)]
	not _is(want, part)
} | {sprintf("%s is not a field", [concat(".", _spelled(path))]) |
	walk(value, [path, _])
	not shapes[_pattern(path)]
	shapes[_pattern(array.slice(path, 0, count(path) - 1))] == "object"
}

# A team's patterns for logs, which a platform can have too.
log_patterns := {
	"": "object",
	"epilogue": "object", "epilogue says": "fragments", "epilogue matches": "patterns",
	"errors": "list", "errors #": "object", "errors # from": "text", "errors # advice": "text",
	"errors # cause": "text", "errors # origin": "origin", "errors # recoverable": "boolean",
	"errors # says": "fragments", "errors # within": "fragments", "errors # exits": "codes",
	"errors # matches": "patterns", "errors # unless": "patterns", "errors # near": "patterns",
	"errors # explains_itself": "boolean",
}

incomplete_rows(source) := {sprintf("errors.%d needs says or matches", [index]) |
	some index, row in source.errors
	count(object.keys(row) & {"says", "matches"}) == 0
} | {sprintf("errors.%d needs %s, since %s is not a cause in the catalogue", [index, key, row.cause]) |
	some index, row in source.errors
	some key in ["origin", "recoverable"]
	not key in object.keys(object.union(object.get(causes, row.cause, {}), row))
}

_pattern(path) := regex.replace(concat(" ", _spelled(path)), `(^| )\d+`, "$1#")

_spelled(path) := [sprintf("%v", [step]) | some step in path]

_words := {
	"object": "an object", "list": "a list", "text": "text", "texts": "a list of text", "globs": "a list of globs",
	"labels": "labels whose values are text, so put true or a number in quotes", "codes": "a list of exit codes",
	"fragments": "a list of text in lower case", "cause": "a cause from the catalogue",
	"origin": "User, System or Unknown", "outcome": "Succeeded or Failed", "boolean": "true or false",
	"patterns": "a list of regular expressions, for text in lower case",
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
	is_array(value)
	every fragment in array.flatten(value) {
		lower(fragment) == fragment
	}
}

_is("patterns", value) if {
	is_array(value)
	every pattern in value {
		regex.is_valid(pattern)
		not regex.match(`[A-Z]`, regex.replace(pattern, `\\.`, ""))
	}
}

_is("boolean", value) if is_boolean(value)

_is("outcome", value) if value in {"Succeeded", "Failed"}

_is("cause", value) if causes[value].origin

_is("origin", value) if value in {"User", "System", "Unknown"}

_all_are(type, collection, value) if {
	type_name(value) == collection
	every item in value {
		type_name(item) == type
	}
}
