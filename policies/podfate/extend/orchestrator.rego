# The pod's orchestrator, and all that the rest of the policy asks of it. Each answer is a rule of the
# same name in its package under orchestrators/, and only `record` is required there.
package podfate.extend.orchestrator

import data.podfate.orchestrators

# The first that owns a pod has it. The last takes any.
names := ["argo", "tekton", "flyte", "job", "kubernetes"]

# One that merely resembles the pod comes after all those that own it.
name := input.orchestrator

name := _detected if not input.orchestrator

_detected := owners[0] if {
	owners := [candidate | some candidate in names; orchestrators[candidate].owns]
} else := [candidate | some candidate in names; orchestrators[candidate].resembles][0]

# Whose rules apply: also those of one that has a hand in another's pod.
involved := {name} | {candidate | some candidate in names; orchestrators[candidate].involved}

# What it would record, quirks included.
record := orchestrators[name].record

# The names of the containers that are the work. The others are then sidecars.
workload := orchestrators[name].workload

default helpers := set()

# The names of its own containers.
helpers := orchestrators[name].helpers

# The containers whose exit says nothing, each as {container, rule, why}.
bystanders := orchestrators[name].bystanders

# By container index, why a non-zero exit does not count: {rule, why}.
excuses := orchestrators[name].excuses

default skipped := set()

# The indexes of the containers that exited without having run.
skipped := orchestrators[name].skipped

default precedence := {}

# By container index, a place in exits.precedence other than that of its role.
precedence := orchestrators[name].precedence

default restart_policy := "Never"

# What to assume of a pod that was trimmed of it.
restart_policy := orchestrators[name].restart_policy

# The pod is a server, whose containers are always started again.
never_ends := orchestrators[name].never_ends

# The workload's containers all start at once, but take turns.
sequential := orchestrators[name].sequential

# The pod lacks what would show that its work is done.
unproven := orchestrators[name].unproven

# As for a platform: under exit_zero and deletion, why that end proves nothing, and what would.
inconclusive := orchestrators[name].inconclusive

# The names of its own image volumes.
volumes := orchestrators[name].volumes

# Sentences of advice.
notes := orchestrators[name].notes

# Its own object could change the verdict, whatever the cause.
wants_owner := orchestrators[name].wants_owner

# Its tasks store error files, and the URL under which they do.
stores_errors := orchestrators[name].stores_errors

error_location := orchestrators[name].error_location

# The group that it makes of its pods, in the form of a platform's `group`.
group := orchestrators[name].group

# What it calls a platform's group that is one of its tasks, as {kind, name}, and which attempt at it the pod is of.
task := orchestrators[name].task

task_attempt := orchestrators[name].task_attempt

# What the object that makes its pods says of them all: {size, outcome, message, independent}, as far as it does.
batch := [orchestrators[candidate].batch | some candidate in involved][0]

# The finding on a group that has no pod, with its outcome and the group's name.
podless := [orchestrators[candidate].podless | some candidate in names][0]

# Patterns for the logs of its pods, in the form of an entry of data.podfate_logs.
logs := orchestrators[name].logs

# Why the work will not be run again.
refusal := [orchestrators[candidate].refusal | some candidate in involved][0]

# What it would do with the pod, if that had the controller's mark.
if_marked := [orchestrators[candidate].if_marked | some candidate in involved][0]

# The programs that any of them puts in front of the user's command. A trimmed pod may show no more than one of these.
executables := {path | some candidate in names; some path in orchestrators[candidate].executables}

# What those say of a command that they cannot run, as more rows for tables/wordings/exec.
exec_wordings := [row | some candidate in names; some row in orchestrators[candidate].wordings.exec]
