# Whether the Job will run a failed pod's work again.
package podfate.orchestrators.job

import data.podfate.lib.text

# Why it will not, if that is certain.
refusal := text.detailed("the Job gave up", text.reason(failure)) if {
	failure
} else := "the Job has succeeded" if {
	success
} else := "the Job is being deleted" if {
	involved
	input.job.metadata.deletionTimestamp
} else := "Kueue deactivated the Job" if {
	input.job.spec.suspend
	startswith(stopped.message, "The workload is deactivated")
} else := "the Job gives up, by its podFailurePolicy" if {
	record.phase == "FailJob"
} else := sprintf("the Job gave up on index %d", [_index]) if {
	_index_failed
} else := sprintf("index %d of the Job has succeeded", [_index]) if {
	_lists_index(input.job.status.completedIndexes)
} else := "the Job gives up, at its backoffLimit" if {
	record.phase == "Count"
	not described
	_failures > input.job.spec.backoffLimit
}

_index := to_number(_index_text) if involved

_index_failed if record.phase == "FailIndex"

_index_failed if _lists_index(input.job.status.failedIndexes)

_index_failed if {
	record.phase == "Count"
	_earlier_of_index >= input.job.spec.backoffLimitPerIndex
}

# A list of indexes reads 1,3-5,7.
_lists_index(list) if {
	some span in split(list, ",")
	ends := [to_number(end) | some end in split(span, "-"); end != ""]
	min(ends) <= _index
	_index <= max(ends)
}

# The Job's count, with this pod in it.
_failures := max([1, object.get(input.job, ["status", "failed"], 0) + count(_uncounted)])

_uncounted contains uid if some uid in input.job.status.uncountedTerminatedPods.failed

_uncounted contains object.get(input.pod.metadata, "uid", "") if tracked
