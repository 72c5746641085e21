# A Job as a group of pods.
package podfate.orchestrators.job

group := {
	"names": [
		{"owners": ["Job"]},
		{"kind": "Job", "marks": ["batch.kubernetes.io/job-name"]},
		{"kind": "Job", "marks": ["job-name"]},
	],
	"instance": "$owner",
	"rank": "batch.kubernetes.io/job-completion-index",
}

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
