# The finding on a group that decides: a custom rule's, or else the built-in one.
package podfate.group.decision

import data.podfate.extend.custom
import data.podfate.extend.hooks
import data.podfate.group.finding as builtin_finding

by_custom_rule if count(_findings) > 0

finding := _findings[0] if {
	by_custom_rule
} else := builtin_finding.builtin

problems contains sprintf("custom.%s: group_findings holds %s, not an object", [name, json.marshal(entry)]) if {
	some [name, entry] in _entries
	not is_object(entry)
}

problems contains sprintf("custom.%s: a group's finding has the unknown key %s", [name, json.marshal(key)]) if {
	some [name, entry] in _entries
	some key in object.keys(entry)
	not key in custom.keys.group_findings
}

problems contains sprintf("%s: a group's finding %s", [found.rule, flaw]) if {
	some found in _findings
	some flaw in custom.flaws(found)
}

_entries := {[name, entry] | some name, entries in hooks.group_findings; some entry in entries}

_findings := [object.union(custom.completed(name, entry), object.filter(entry, ["culprit", "at"])) |
	some [name, entry] in sort(_entries)
	is_object(entry)
]
