# Which group a platform's pods make, and which of them count in it.
package group_membership_test

import data.fixtures as f

_together(requests) := verdict if {
	# regal ignore:with-outside-test-context
	verdict := data.podfate.group_verdict with input as {"now": f.ago(0), "members": requests}
}

_ended(name, code, ago, labels) := f.metadata(
	f.pod({true: "Succeeded", false: "Failed"}[code == 0], [f.ended("app", {"exitCode": code, "finishedAt": f.ago(ago)})]),
	{"name": name, "uid": name, "labels": labels},
)

test_a_flyte_task_is_named_with_its_subworkflows[job] if {
	some job, [node, name] in {
		"k9-n0-1": ["n0", "k9-n0"],
		"k9-n1-0-n0-0": ["n0", "k9-n1-0-n0"],
		"k9-n0-0-n0-0-n0-2": ["n0", "k9-n0-0-n0-0-n0"],
		"k9-worker-0": ["worker", "k9-worker"],
		"f3kq7zp1": ["n0", "k9-n0"],
	}
	request := f.metadata(
		_ended("worker-0", 0, 60, {
			"execution-id": "k9", "node-id": node,
			"training.kubeflow.org/job-name": job,
			"training.kubeflow.org/operator-name": "pytorchjob-controller",
		}),
		{"ownerReferences": [{"apiVersion": "kubeflow.org/v1", "kind": "PyTorchJob", "name": job}]},
	)
	f.gives(request, {"group": {"kind": "FlyteTask", "name": name}})
}

_of_jobset(job, code, ago) := _ended(job, code, ago, {
	"jobset.sigs.k8s.io/jobset-name": "fit",
	"jobset.sigs.k8s.io/replicatedjob-name": job,
	"jobset.sigs.k8s.io/job-index": "0",
})

test_only_its_owner_knows_whether_a_launcher_outweighs_an_earlier_failure[ago] if {
	some ago, inconclusive in {90: true, 30: null}
	verdict := _together([_of_jobset("launcher", 0, 60), _of_jobset("export", 1, ago)])
	f.agrees(verdict, {"outcome": "Succeeded", "inconclusive": inconclusive})
}

_of_mpi(role, rank, code, ago) := _ended(sprintf("%s-%d", [role, rank]), code, ago, {
	"training.kubeflow.org/operator-name": "mpi-operator",
	"training.kubeflow.org/job-name": "plasma",
	"training.kubeflow.org/job-role": role,
	"training.kubeflow.org/replica-index": sprintf("%d", [rank]),
})

test_an_mpi_launcher_may_have_a_rank[first] if {
	some first in [0, 1]
	workers := [_of_mpi("worker", first, 1, 120), _of_mpi("worker", first + 1, 1, 60)]
	verdict := _together(array.concat([_of_mpi("launcher", 0, 1, 60)], workers))
	f.agrees(verdict, {"outcome": "Failed", "members": 3, "culprit": sprintf("worker-%d", [first])})
}
