# The containers that the pod's orchestrator or platform claims by name.
package podfate.facts.layout

import data.podfate.extend.orchestrator
import data.podfate.extend.platform
import data.podfate.facts.pod

workload := {c.name | some c in pod.containers; c.kind == "regular"; c.name in orchestrator.workload}

# The pod has the workload that its orchestrator names, so its other containers are not the work.
anchored if count(workload) > 0

# The orchestrator names a workload that the pod, as given, lacks in whole or in part.
incomplete if count(workload) < max([1, count(orchestrator.workload)])

helpers := ((orchestrator.helpers & pod.names) | platform.helpers) - workload

# The orchestrator's word on the work goes before the platform's.
_work := workload if anchored

else := platform.work

unclaimed := [c | some c in pod.containers; not c.name in _work; not c.name in helpers]

unclaimed_regular := [c | some c in unclaimed; c.kind == "regular"]

bystander(c, rule, why) := {"container": c.name, "rule": rule, "why": why}
