# What a Job says of all its pods. group/data.yaml says which those are.
package podfate.orchestrators.job

batch["size"] := size if {
	involved
	size := object.get(input.job.spec, "completions", object.get(input.job.spec, "parallelism", 1))
}

batch["outcome"] := "Failed" if failure

batch["outcome"] := "Succeeded" if {
	success
	not failure
}

batch["message"] := refusal if failure

# Its indexes have a count of failures each, so one's failure is not meant to end another.
batch["independent"] if input.job.spec.backoffLimitPerIndex

batch[key] := input.job.status[key] if {
	involved
	some key in ["succeeded", "failed"]
}
