# The pod's platform: the layer above its orchestrator. Each is described by data, ours under
# platforms/ and a team's under data.podfate_platforms. docs/platforms.md has the format.
package podfate.extend.platform

import data.podfate.facts.agents
import data.podfate.facts.pod
import data.podfate.lib.rows
import data.podfate.platforms

descriptions := object.union(platforms, data.podfate_platforms) if {
	is_object(data.podfate_platforms)
} else := platforms

# A team's own comes first, and then the one with the surest mark.
name := min({[candidate in _built_in, weakness, candidate] | some [candidate, weakness] in _marks})[2]

# What holds for this pod: the description, with the first variant that fits laid over it.
description := object.union(descriptions[name], variant) if {
	variant := [candidate | some candidate in descriptions[name].variants; _fits(object.get(candidate, "when", {}))][0]
} else := descriptions[name]

default work := set()

# The first pattern that names a container other than a helper decides.
work := [named |
	some pattern in description.work
	named := (_regular & matching([pattern])) - helpers
	count(named) > 0
][0]

default helpers := set()

# An agent that is alone in its pod is the work.
helpers := named if {
	named := matching(description.helpers)
	count(_regular - named) > 0
} else := matching(description.helpers) - _regular

default idle := set()

idle := matching(description.idle) - work

# The names of the containers that one of the globs fits. $first stands for the first that the user wrote,
# and $arg:GLOB, $word:GLOB and $env:GLOB for those with such a first argument, any word or a variable.
matching(patterns) := {container |
	some pattern in patterns
	some container in pod.names
	_names(pattern, container)
}

_names("$first", container) if container == _first

_names(pattern, container) if {
	startswith(pattern, "$")
	prefix := substring(pattern, 0, indexof(pattern, ":") + 1)
	some part in _parts(prefix, pod.named(container).spec)
	glob.match(trim_prefix(pattern, prefix), null, part)
}

_names(pattern, container) if glob.match(pattern, null, container)

_parts("$arg:", spec) := [spec.args[0]]

_parts("$word:", spec) := pod.words(spec)

_parts("$env:", spec) := [variable.name | some variable in spec.env]

_regular := {c.name | some c in pod.containers; c.kind == "regular"}

# Some webhooks put their container before the user's. Without a spec, the order is not known.
_first := [c.name |
	some c in pod.containers
	c.kind == "regular"
	c.spec.name
	not agents.injected(c)
	not _is_named_otherwise(c.name)
][0]

_is_named_otherwise(container) if {
	some role in ["helpers", "bystanders"]
	some pattern in description[role]
	pattern != "*"
	glob.match(pattern, null, container)
}

_built_in := object.keys(platforms)

# Each platform that the pod has a mark of, with how weak the mark is. A label's exact value
# is the surest, and a name that a user might pick too the weakest.
_marks contains [candidate, to_number(wanted == "*")] if {
	some key, value in input.pod.metadata.labels
	some [candidate, wanted] in _by_label[key]
	wanted in ["*", value]
}

_marks contains [candidate, weakness] if {
	some [kind, weakness, shown] in [
		["owners", 1, [owner.kind | some owner in input.pod.metadata.ownerReferences]],
		["commands", 1, [word | some c in pod.containers; some word in c.spec.command]],
		["owners", 2, [owner.kind | some owner in input.job.metadata.ownerReferences; not pod.of_another_job]],
		["containers", 3, pod.names],
		["env", 3, [variable.name | some c in input.pod.spec.containers; some variable in c.env]],
	]
	index := object.get(_by_mark, kind, {}) # stock OPA keeps an index only if it is read whole
	some mark in shown
	some candidate in index[mark]
}

# These do not depend on the pod, so a platform costs nothing to the pods of others.
_by_label[key] contains [candidate, wanted] if {
	some candidate, described in descriptions
	some key, wanted in described.known_by.labels
}

_by_mark[kind][mark] contains candidate if {
	some candidate, described in descriptions
	some kind in ["owners", "commands", "containers", "env"]
	some mark in described.known_by[kind]
}

has_labels(labels) if {
	every key, wanted in labels {
		wanted in ["*", input.pod.metadata.labels[key]]
	}
}

_fits(when) if {
	has_labels(object.get(when, "labels", {}))
	_has_container(when)
	_has_command(when)
}

_has_container(when) if not when.containers

_has_container(when) if count(pod.names & {container | some container in when.containers}) > 0

_has_command(when) if not when.command

_has_command(when) if {
	some c in pod.containers
	some word in pod.words(c.spec)
	rows.holds_any(word, when.command)
}
