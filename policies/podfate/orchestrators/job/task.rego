# The task and the series of a Job's pod, and what the Job does about a failure.
package podfate.orchestrators.job

import data.podfate.facts.owners
import data.podfate.lib.clock

batch_name := concat("/", ["Job", _name, _uid])

# Pods without an index are attempts at one task only in a Job that needs a single success.
task_name := concat("/", [batch_name, _index_text]) if {
	_index_text
} else := batch_name if {
	not _has_several
}

# A CronJob names its Jobs after the minute for which they were due.
series_name := concat("/", ["CronJob", owner.name]) if {
	involved
	owner := [above | some above in input.job.metadata.ownerReferences; above.kind == "CronJob"][0]
} else := concat("/", ["CronJob", found[1]]) if {
	found := regex.find_all_string_submatch_n(`^(.+)-\d{8}$`, _name, 1)[0]
}

inputs := [_index_text]

task_done if _lists_index(input.job.status.completedIndexes)

task_done if {
	not _index_text
	success
}

resumed_at := max({owners.time_of(condition) |
	involved
	some condition in input.job.status.conditions
	condition.type == "Suspended"
})

# More than a Job waits before it replaces a pod.
longest_backoff := 900 * clock.second

spared_retries := object.get(input.job.spec, "backoffLimitPerIndex", object.get(input.job.spec, "backoffLimit", 6)) if {
	contains(input.job.metadata.annotations["podfate.io/shaped"], "DisruptionTarget")
}

retries := {"by": "Job", "left": _left, "after": _backoff} if {
	involved
	not described
}

_left := (input.job.spec.backoffLimitPerIndex - _earlier_of_index) + count([1 | _ignored]) if {
	input.job.spec.backoffLimitPerIndex
} else := (object.get(input.job.spec, "backoffLimit", 6) - _counted) + 1

_counted := object.get(input.job, ["status", "failed"], 0) if _ignored

else := _failures

# Such a failure spends nothing.
_ignored if record.phase == "Ignore"

default _earlier_of_index := 0

_earlier_of_index := to_number(input.pod.metadata.annotations["batch.kubernetes.io/job-index-failure-count"])

_backoff := [10, 20, 40, 80, 160, 320, 600][min([6, _waits])] * clock.second

_waits := _earlier_of_index if input.job.spec.backoffLimitPerIndex

else := _failures - 1

_index_text := input.pod.metadata.annotations["batch.kubernetes.io/job-completion-index"]

_has_several if {
	involved
	max([object.get(input.job.spec, field, 1) | some field in ["completions", "parallelism"]]) > 1
}

_owner := [owner | some owner in input.pod.metadata.ownerReferences; owner.kind == "Job"][0]

_name := _owner.name if _owner

else := object.get(input.pod.metadata.labels, "batch.kubernetes.io/job-name", _label("job-name"))

_uid := object.get(_owner, "uid", "") if _owner

else := object.get(input.pod.metadata.labels, "batch.kubernetes.io/controller-uid", _label("controller-uid"))

_label(key) := object.get(input.pod.metadata.labels, key, "")
