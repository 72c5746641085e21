# Where a Flyte task stores its error files. The path cannot be rebuilt, so it is read from the arguments.
package podfate.orchestrators.flyte

import data.podfate.facts.pod

stores_errors := true

error_location := concat("", [trim_right(split(_task.prefix, "?")[0], "/"), _subfolder(_task.spec)])

_task := [{"prefix": prefix, "spec": c.spec} |
	some c in pod.containers
	words := pod.words(c.spec)
	some place, _ in words
	prefix := _value(words, place)
	contains(prefix, "://")
][0]

_value(words, place) := words[place + 1] if words[place] in _flags(words)

_value(words, place) := trim_prefix(words[place], concat("", [flag, "="])) if {
	flag := split(words[place], "=")[0]
	flag != words[place]
	flag in _flags(words)
}

_flags(words) := {"--outputs-path", "-o"} if "a0" in words

else := {"--output-prefix", "--outputs-path", "--to-output-prefix"}

# Undefined if the index is not known, since the folder above would show no error.
_subfolder(spec) := "" if not _indexed(spec)

_subfolder(spec) := sprintf("/%d", [_number(spec, "BATCH_JOB_ARRAY_INDEX_OFFSET") + _position(spec)]) if _indexed(spec)

# flytekit gives each index of a map task a folder, whatever the resolver. An array node's prefix has it already.
_indexed(spec) if {
	not _array_node(spec)
	some word in pod.words(spec)
	endswith(word, "pyflyte-map-execute")
}

# So it did for any task in an array, before it had resolvers.
_indexed(spec) if {
	"--task-module" in pod.words(spec)
	not "--resolver" in pod.words(spec)
	_variable(spec, "BATCH_JOB_ARRAY_INDEX_VAR_NAME")
}

_array_node(spec) if "--experimental" in pod.words(spec)

_array_node(spec) if {
	some word in pod.words(spec)
	endswith(word, "ArrayNodeMapTaskResolver")
}

_position(spec) := 0 if _unset(spec, "BATCH_JOB_ARRAY_INDEX_VAR_NAME")

else := _number(spec, name) if {
	name := _variable(spec, "BATCH_JOB_ARRAY_INDEX_VAR_NAME").value
	not _unset(spec, name)
}

_number(spec, name) := 0 if _unset(spec, name)

else := to_number(digits) if {
	digits := _variable(spec, name).value
	regex.match(`^(0|[1-9]\d*)$`, digits)
}

_unset(spec, name) if not _variable(spec, name)

_unset(spec, name) if {
	variable := _variable(spec, name)
	object.get(variable, "value", "") == ""
	not variable.valueFrom
}

# The last of a name is the one that the container gets.
_variable(spec, name) := array.reverse([variable | some variable in spec.env; variable.name == name])[0]
