# Each container's role: helper, workload, init, sidecar or bystander.
package podfate.facts.roles

import data.podfate.extend.custom
import data.podfate.extend.platform
import data.podfate.facts.bystanders
import data.podfate.facts.layout
import data.podfate.facts.pod

# Roles by container index, before and after custom ignores.
builtin := [_builtin(c) | some c in pod.containers]

of := [_final(c) | some c in pod.containers]

workload := [c | some c in pod.containers; of[c.index] == "workload"]

# The workload without the containers that never end by themselves.
active := [c | some c in workload; not c.name in platform.idle]

helpers := [c | some c in pod.containers; of[c.index] == "helper"]

counted := [c | some c in pod.containers; of[c.index] != "bystander"]

_builtin(c) := "workload" if {
	c.name in layout.workload
} else := "helper" if {
	c.name in layout.helpers
} else := "bystander" if {
	c.name in bystanders.names
} else := "init" if {
	c.kind == "init"
} else := "sidecar" if {
	layout.anchored
} else := "workload"

_final(c) := "bystander" if {
	c.name in _ignored_by_custom_rules
} else := builtin[c.index]

_ignored_by_custom_rules := {found.container | some found in custom.ignores}
