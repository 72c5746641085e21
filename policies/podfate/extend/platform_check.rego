# What is wrong with a team's description of a platform.
package podfate.extend.platform

import data.podfate.lib.form
import data.podfate.tables.forms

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
	form.flaws(described, forms.platform),
	form.incomplete_rows(object.get(described, "logs", {})),
	{`bystanders has "*", so work must say which container is not one` |
		some variant in array.concat([v | some v in described.variants], [{} | not described.variants])
		merged := object.union(described, variant)
		"*" in merged.bystanders
		not merged.work
	},
})

_mark_list(described) := [mark | some marks in described.known_by; some mark in marks]
