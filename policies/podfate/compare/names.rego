# Whom the pod is compared with. The names hold within its namespace.
package podfate.compare.names

import data.podfate.extend.orchestrator
import data.podfate.extend.platform
import data.podfate.facts.roles
import data.podfate.group.membership

# The piece of work that the pod is one try at. A platform may run that in a new Job each time.
task := name if {
	name := _by_marks(platform.description.task)
} else := orchestrator.task_name

# The runs of the same thing.
series := name if {
	name := _by_marks(platform.description.series)
} else := orchestrator.series_name if {
	orchestrator.series_name
} else := program

# The image's name and the command. Of the arguments, only a script at their head says which program it is.
program := trim_space(concat(" ", array.flatten([image, [word | some word in work.command], _script(work)]))) if {
	work := roles.workload[0].spec
	image := regex.replace(work.image, `(:[^:/@]+)?(@.*)?$`, "")
}

default _script(_) := []

_script(work) := regex.find_n(_names_a_script, concat(" ", array.slice(work.args, 0, 3)), 1)

_names_a_script := `^(python[\d.]* |(ba)?sh |node |-u )*(-m [\w.]+|[\w./-]+\.(py|sh|js|ts|rb|pl|R|jl|php)\b)`

# What is stopped as one, if the pod is.
run := orchestrator.batch_name

# The pods that fail together, and so count as one.
gang := concat("/", [membership.ref.kind, membership.ref.name]) if {
	not membership.is_run
} else := task

_by_marks(way) := concat("/", array.flatten([way.kind, values, [membership.mark(key) | some key in way.optional]])) if {
	values := [membership.mark(key) | some key in way.marks]
	count(values) == count(way.marks)
}
