# What is wrong with a team's description of a platform.
package podfate.extend.platform

import data.podfate.lib.form

problems contains "podfate_platforms must be an object, with a description under each name" if {
	not is_object(data.podfate_platforms)
	data.podfate_platforms
}

problems contains sprintf("platform %s: %s", [id, flaw]) if {
	some id, _ in data.podfate_platforms
	some flaw in flaws(descriptions[id])
}

flaws(described) := union({
	{"known_by needs a label, an owner, a command, a container or a variable" | count(_mark_list(described)) == 0},
	form.flaws(described, _shapes),
	form.incomplete_rows(object.get(described, "logs", {})),
	{`bystanders has "*", so work must say which container is not one` |
		some variant in array.concat([v | some v in described.variants], [{} | not described.variants])
		merged := object.union(described, variant)
		"*" in merged.bystanders
		not merged.work
	},
})

_mark_list(described) := [mark |
	some kind in ["labels", "owners", "commands", "containers", "env"]
	some mark in described.known_by[kind]
]

# A variant has the fields of a description.
_shapes := object.union_n([
	_fields,
	{concat(" ", ["variants #", path]): want | some path, want in _fields; path != ""},
])

_fields := object.union({trim_space(concat(" ", ["logs", path])): want | some path, want in form.log_patterns}, {
	"": "object", "title": "text", "advice": "text",
	"known_by": "object", "known_by labels": "labels", "known_by owners": "texts",
	"variants": "list", "variants #": "object",
	"when": "object", "when labels": "labels", "when containers": "texts", "when command": "texts",
	"work": "globs", "helpers": "globs", "bystanders": "globs", "idle": "globs", "ends_pod": "globs",
	"inconclusive": "object", "inconclusive exit_zero": "text", "inconclusive deletion": "text",
	"exits": "list", "exits #": "object", "exits # containers": "globs", "exits # codes": "codes",
	"exits # says": "fragments", "exits # cause": "cause", "exits # origin": "origin",
	"exits # meaning": "text", "exits # advice": "text",
	"group": "object", "group names": "list", "group names #": "object", "group names # kind": "text",
	"group names # marks": "texts", "group names # owners": "texts", "group names # without": "text",
	"group instance": "text", "group attempt": "text", "group part": "texts", "group rank": "text", "group size": "text",
	"group deciders": "list", "group servers": "list", "group replaceable": "list", "group waiting": "texts",
	"group lost_too_many": "codes", "group collateral": "text", "group accuses": "texts",
	"known_by commands": "texts", "known_by containers": "texts", "known_by env": "texts", "supplies": "globs",
	"results": "list", "results #": "object", "results # outcome": "outcome", "results # cause": "cause",
	"results # says": "fragments", "results # matches": "patterns", "results # names": "text",
	"owner": "object", "owner kinds": "texts", "owner state": "text", "owner succeeded": "texts", "owner failed": "texts",
	"owner message": "text", "owner attempt": "object", "owner attempt label": "text", "owner attempt field": "text",
})
