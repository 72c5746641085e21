# Gathers what the users' rules under data.custom say, and checks its shape.
package podfate.extend.custom

import data.podfate.decide.catalogue
import data.podfate.extend.hooks
import data.podfate.facts.pod

ignores contains {"container": entry.container, "rule": _id(name), "why": _why(name, entry)} if {
	some [name, entry] in _ignore_entries
	_valid_ignore(entry)
}

# The lowest id first, then Rego's sort order.
findings := [completed(name, finding) | some [name, finding] in sort(_finding_entries); is_object(finding)]

# In the same order. Each is merged over the built-in answer, and over those before it.
next_attempts := [entry | some [_, entry] in sort(_next_entries); is_object(entry)]

# The ids of the rules with a finding that still has the diagnosis's rule and cause.
built_on_diagnosis := {_id(name) |
	some [name, finding] in _finding_entries
	some diagnosis in [data.podfate.diagnosis, data.podfate.log_diagnosis]
	[finding.rule, finding.cause] == [diagnosis.rule, diagnosis.cause]
}

problems contains sprintf("%s: %s must be a set, as in `%s contains {...}`", [_id(name), rule, rule]) if {
	some rule, by_name in {"findings": hooks.findings, "ignore": hooks.ignore}
	some name, value in by_name
	not type_name(value) in {"set", "array"}
}

problems contains sprintf("%s: ignore holds %s, not an object with a container", [_id(name), json.marshal(entry)]) if {
	some [name, entry] in _ignore_entries
	not _valid_ignore(entry)
}

problems contains sprintf("%s: findings holds %s, not an object", [_id(name), json.marshal(finding)]) if {
	some [name, finding] in _finding_entries
	not is_object(finding)
}

# A misspelt key would leave its default in force. The verdict's own fields are only passed over.
problems contains sprintf("%s: a finding has the unknown key %s", [_id(name), json.marshal(key)]) if {
	some [name, finding] in _finding_entries
	some key in object.keys(finding)
	not key in keys.findings
}

problems contains sprintf("%s: a finding %s", [finding.rule, flaw]) if {
	some finding in findings
	some flaw in flaws(finding)
}

_ignore_entries := {[name, entry] | some name, entries in hooks.ignore; some entry in entries}

_finding_entries := {[name, finding] | some name, entries in hooks.findings; some finding in entries}

_next_entries := {[name, entry] | some name, entries in hooks.next_attempt; some entry in entries}

_id(name) := concat(".", ["custom", name])

_valid_ignore(entry) if {
	is_string(entry.container)
	is_string(object.get(entry, "why", ""))
}

_why(name, entry) := object.get(entry, "why", sprintf("%s ignores it", [_id(name)]))

# A success has no cause, even when the finding was made from a diagnosis.
completed(name, finding) := object.union(object.filter(finding, ["message", "advice", "inconclusive"]), {
	"outcome": "Succeeded",
	"rule": _id(name),
}) if {
	finding.outcome == "Succeeded"
} else := catalogue.with_defaults(object.union_n([
	{"outcome": "Failed"},
	{"message": finding.cause | finding.cause},
	{"exitCode": c.status.state.terminated.exitCode | c := pod.named(finding.container)},
	{key: value | some key, value in finding; _types[key]; value != ""; [key, value] != ["avoidNode", false]},
	{"avoidNode": object.get(input, ["pod", "spec", "nodeName"], "") | finding.avoidNode == true},
	{"rule": _id(name)},
]))

_types := {
	"outcome": "string", "cause": "string", "origin": "string", "recoverable": "boolean", "code": "string",
	"message": "string", "container": "string", "exitCode": "number", "advice": "string", "inconclusive": "boolean",
	"logLine": "string", "logExcerpt": "array", "signature": "string", "avoidNode": "string",
}

# What a custom rule may write in each kind of finding, and read in each diagnosis. An engine checks these at load.
keys := {
	"findings": (object.keys(_types) | {"rule", "pod", "orchestrator", "revision"}),
	"group_findings": _group_keys,
	"next_attempt": {"memory", "avoidNodes", "refuse"},
	"diagnosis": _diagnosis_keys,
	"log_diagnosis": (_diagnosis_keys | {"logLine", "logExcerpt"}),
	"group_diagnosis": _group_keys,
}

_diagnosis_keys := (object.keys(_types) - {"inconclusive", "logLine", "logExcerpt", "signature"}) | {"rule"}

_group_keys := object.keys(_types) | {
	"culprit", "rule", "at", "group", "needs", "recheckAfter", "step", "changed", "blamedNode", "orchestrator",
	"ongoing", "seenSince", "recorded",
}

_choices := {"outcome": ["Pending", "Running", "Succeeded", "Failed"], "origin": ["User", "System", "Unknown"]}

flaws(finding) := union({
	{sprintf("has %s %s, which is no %s", [key, json.marshal(finding[key]), want]) |
		some key, want in _types
		type_name(finding[key]) != want
	},
	{sprintf("has %s %s, which is none of %s", [key, json.marshal(value), concat(", ", choices)]) |
		some key, choices in _choices
		value := finding[key]
		not value in choices
	},
	{sprintf("lacks %s", [key]) |
		_needs_cause(finding)
		some key in ({"cause", "origin", "recoverable"} - object.keys(finding))
	},
})

_needs_cause(finding) if finding.outcome == "Failed"

_needs_cause(finding) if finding.cause
