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

# The names of the task that the pod is an attempt at, of its series, and of the batch that is stopped as one.
task_name := [orchestrators[candidate].task_name | some candidate in _own_first][0]

series_name := [orchestrators[candidate].series_name | some candidate in _own_first][0]

batch_name := [orchestrators[candidate].batch_name | some candidate in _own_first][0]

_own_first := array.concat([name], [other | some other in involved; other != name])

# What tells one task's work from another's beside the pod's spec, and what in the spec only tells the attempts apart:
# the variables with this prefix, and the arguments.
inputs := orchestrators[name].inputs

own_variables := orchestrators[name].own_variables

own_arguments := orchestrators[name].own_arguments

# The owner says that the task has succeeded.
task_done := orchestrators[name].task_done

# Where the owner decides the retries: {by, left}, with the wait `after` or the `reason` that none is left.
retries := orchestrators[name].retries

# When the owner last began anew, and how long it may take to replace a pod.
resumed_at := orchestrators[name].resumed_at

longest_backoff := orchestrators[name].longest_backoff

# How many retries the owner allows, if it is the webhook's doing that evictions spend none of them.
spared_retries := orchestrators[name].spared_retries

# The pod that is about to be made begins its task anew. And the words in which to refuse it, where that ends the task.
first_attempt := orchestrators[name].first_attempt

ending_refusal := orchestrators[name].ending_refusal

# The run of steps that the pod is one of, as {kind, name}; what tells it from a namesake; and the step.
run := orchestrators[name].run

run_instance := orchestrators[name].run_instance

step := orchestrators[name].step

# The run's owner may have failed the step over this pod, and its work is all of the run.
failed_it := orchestrators[name].failed_it

whole_run := orchestrators[name].whole_run

# What that run's owner has recorded: nothing, or an outcome, with a message, and the `step` that failed, what was
# `said` of it, and `at` what time. Without a pod, the owner is the one that is given.
run_record := orchestrators[name].run_record if {
	input.pod
} else := [orchestrators[candidate].run_record | some candidate in names][0]

# The run that such an owner is, or is a part of.
recorded_run := [orchestrators[candidate].run | some candidate in names][0]

# What the object that makes its pods says of them all, as far as it does: {size, outcome, message, independent}, and
# how many have `succeeded` and `failed`.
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
