# Which pods are a Job's.
package podfate.orchestrators.job

import data.podfate.facts.pod

owns if pod.owned_by("batch/", "job")

owns if input.pod.metadata.labels["batch.kubernetes.io/job-name"]

# Other controllers use the older labels too, so they count only where no owner says otherwise.
owns if {
	not input.pod.metadata.ownerReferences
	input.pod.metadata.labels["job-name"]
	input.pod.metadata.labels["controller-uid"]
}

owns if {
	not input.pod.metadata.ownerReferences
	input.job
}

# The pod's Job is given. One of the same name that was made later is not this pod's.
involved if {
	input.job
	not pod.of_another_job
}

restart_policy := "OnFailure"

notes contains "the Job's podFailurePolicy is unknown; add it with `kubectl get pods,jobs -o json | evaluate`" if {
	wants_owner
}

wants_owner if {
	pod.phase == "Failed"
	not involved
}
