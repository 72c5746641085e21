# Groups whose verdict hangs on one piece of evidence, and Jobs that have no pod.
package group_blame_test

import data.fixtures as f

_at(second) := time.format(time.parse_rfc3339_ns("2026-03-02T10:00:00Z") + (second * 1000000000))

_ranked(rank, phase, state) := {"pod": {
	"metadata": {"name": sprintf("w-%d", [rank]), "labels": {
		"batch.kubernetes.io/job-name": "w",
		"batch.kubernetes.io/job-completion-index": sprintf("%d", [rank]),
	}},
	"spec": {"restartPolicy": "Never"},
	"status": {"phase": phase, "containerStatuses": [{"name": "app", "state": state}]},
}}

_exited(rank, code, second) := _ranked(rank, "Failed", {"terminated": {"exitCode": code, "finishedAt": _at(second)}})

_said(rank, message) := _ranked(rank, "Failed", {"terminated": {
	"exitCode": 1,
	"finishedAt": _at(60),
	"message": message,
}})

_done(rank) := _ranked(rank, "Succeeded", {"terminated": {"exitCode": 0}})

_deleted(member, second) := object.union(member, {"pod": {"metadata": {"deletionTimestamp": _at(second)}}})

_declaring(rank, second) := object.union(_exited(rank, 1, 60), {"errorFiles": [
	f.document("error.pb", {"kind": 0, "timestamp": {"seconds": second}}),
]})

_gives(group, want) if {
	verdict := data.podfate.group_verdict with input as object.union({"now": _at(90)}, group)
	f.agrees(verdict, want)
}

test_members[name] if {
	some name, [members, want] in {
		"a deletion that came first": [[_deleted(_exited(0, 143, 55), 50), _exited(1, 1, 56)], {"culprit": "w-0"}],
		"a deletion that came after": [[_deleted(_exited(0, 143, 65), 60), _exited(1, 1, 56)], {"culprit": "w-1"}],
		"the earliest document": [[_declaring(0, 2), _declaring(1, 1)], {"culprit": "w-1", "recoverable": false}],
		"two in one second": [[_declaring(0, 1), _declaring(1, 1)], {"culprit": null, "recoverable": true}],
		"a kill that wrote none": [[_declaring(0, 1), _exited(1, 137, 60)], {"culprit": "w-1", "cause": "Killed"}],
		"a peer's error in a message": [[_said(0, "Connection closed by peer"), _said(1, "no rows")], {"culprit": "w-1"}],
		"a member that still runs": [[_exited(0, 1, 60), _ranked(1, "Running", {"running": {}})], {"recheckAfter": "1m30s"}],
		"a size that is not known": [[_done(0), _done(1)], {"outcome": "Succeeded", "inconclusive": true}],
		"a gap among the ranks": [[_done(0), _done(2)], {"outcome": "Running", "inconclusive": true}],
	}
	_gives({"members": members}, want)
}

test_a_deleted_owner[name] if {
	cancelled := {"rule": "group_deleted", "outcome": "Failed", "origin": "User", "intended": true}
	some name, [members, want] in {
		"stops its pods": [[_deleted(_exited(0, 143, 55), 50), _deleted(_exited(1, 143, 55), 50)], cancelled],
		"between two pods": [[_done(0), _done(2)], cancelled],
		"after a failure": [[_deleted(_exited(0, 143, 65), 60), _exited(1, 1, 56)], {"culprit": "w-1"}],
		"after a kill": [[_exited(0, 137, 56)], {"culprit": "w-0"}],
	}
	_gives({"members": members, "deleted": true}, want)
}

test_a_job_that_was_deleted_before_it_had_a_pod if {
	job := {"metadata": {"name": "train", "namespace": "ml"}, "spec": {"suspend": true}}
	group := {"kind": "Job", "name": "train", "namespace": "ml"}
	_gives({"job": job, "deleted": true}, {"rule": "group_deleted", "group": group})
}

test_an_unreadable_member[outcome] if {
	some outcome, member in {"Running": _done(0), "Failed": _exited(0, 1, 60)}
	_gives({"members": [member], "unreadable": 1}, {"outcome": outcome, "inconclusive": true, "culprit": null})
}

_job(status) := {"metadata": {"name": "w"}, "spec": {}, "status": status}

_ended(type, reason) := _job({"conditions": [{"type": type, "status": "True", "reason": reason}]})

_event(reason, message, second) := {
	"involvedObject": {"kind": "Job", "name": "w"},
	"reason": reason, "message": message, "lastTimestamp": _at(second),
}

_refused := _event("FailedCreate", "failed quota: q: must specify limits.cpu", 30)

test_a_job_with_no_pod[name] if {
	some name, [group, want] in {
		"complete": [{"job": _ended("Complete", "")}, {"outcome": "Succeeded", "inconclusive": null}],
		"out of time": [{"job": _ended("Failed", "DeadlineExceeded")}, {"cause": "DeadlineExceeded", "recoverable": false}],
		"given up": [{"job": _ended("Failed", "BackoffLimitExceeded")}, {"outcome": "Failed", "cause": "Unknown"}],
		"its pods were left out": [{"job": _job({"active": 2})}, {"outcome": "Running", "inconclusive": true}],
		"nobody looked": [{"job": _job({})}, {"outcome": "Pending", "needs": [{"evidence": "events"}]}],
		"within the grace": [{"job": _job({}), "events": [_refused]}, {"outcome": "Pending", "recheckAfter": "4m0s"}],
		"mended since": [{"job": _job({}), "events": [_refused, _event("SuccessfulCreate", "", 40)]}, {"cause": null}],
		"an unknown refusal": [{"job": _job({}), "events": [_event("FailedCreate", "no", 30)]}, {"cause": "Unknown"}],
	}
	_gives(group, want)
}
