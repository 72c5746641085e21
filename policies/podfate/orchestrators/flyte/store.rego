# Where a Flyte task stores its error files. The path cannot be rebuilt, so it is read from the arguments.
package podfate.orchestrators.flyte

import data.podfate.facts.pod

stores_errors := true

error_location := concat("", [trim_right(split(_prefixes[0], "?")[0], "/"), _index])

_prefixes := [prefix |
	some c in pod.containers
	words := array.concat([word | some word in c.spec.command], [word | some word in c.spec.args])
	some place, _ in words
	prefix := _value(words, place)
	contains(prefix, "://")
]

_value(words, place) := words[place + 1] if words[place] in _flags(words)

_value(words, place) := trim_prefix(words[place], concat("", [flag, "="])) if {
	flag := split(words[place], "=")[0]
	flag != words[place]
	flag in _flags(words)
}

_flags(words) := {"--outputs-path", "-o"} if "a0" in words

else := {"--output-prefix", "--outputs-path", "--to-output-prefix"}

default _index := ""

# The legacy map task has a folder for each index.
_index := sprintf("/%d", [to_number(object.get(env, "BATCH_JOB_ARRAY_INDEX_OFFSET", 0)) + to_number(position)]) if {
	c := [mapped |
		some mapped in pod.containers
		some word in mapped.spec.args
		endswith(word, "legacy_map_task.MapTaskResolver")
	][0]
	env := {variable.name: variable.value | some variable in c.spec.env}
	position := env[env.BATCH_JOB_ARRAY_INDEX_VAR_NAME]
}
