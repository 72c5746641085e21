# When a permanent failure may stop its run, and whether its Job would heed the mark.
package stopping_test

import data.fixtures as f

_on_mark := {"action": "FailJob", "onPodConditions": [{"type": "podfate.io/Permanent", "status": "True"}]}

_of_job(request, rules, status) := object.union(f.metadata(request, {"creationTimestamp": f.ago(120)}), {
	"history": {},
	"job": {"metadata": {"uid": "owner"}, "spec": {"podFailurePolicy": {"rules": rules}}, "status": status},
})

_declaration := json.marshal({"error": {"kind": "NON_RECOVERABLE", "message": "no rows"}})

_failed(container) := _of_job(f.job("Failed", [container]), [_on_mark], {})

_declared := _failed(f.said("app", 1, _declaration))

_bad_command := _failed(f.start_error("app", `exec: "trian": executable file not found in $PATH`))

_unstartable(rules) := _of_job(f.job("Pending", [f.waiting("app", "InvalidImageName")]), rules, {})

_missing := object.union(f.event("Failed", `Error: secret "db" not found`, 10), {"firstTimestamp": f.ago(900)})

_waiting := f.job("Pending", [f.stuck("app", "CreateContainerConfigError", _missing.message)])

_stuck := f.events(
	f.metadata(f.started(_of_job(_waiting, [_on_mark], {}), 900), {"creationTimestamp": f.ago(900)}),
	[f.about("app", _missing)],
)

_beside(request, other) := object.union(request, {"history": {"run": [object.union({"pod": "other"}, other)]}})

_with_status(request, status) := object.union(request, {"job": {"status": status}})

test_stoppable[name] if {
	some name, request in {
		"a declaration": _declared,
		"a declaration beside a shard that is done": _beside(_declared, {"outcome": "Succeeded"}),
		"a bad command": _bad_command,
		"a Secret that has long been missing": _stuck,
		"a malformed image": _unstartable([_on_mark]),
	}
	f.gives(request, {"recoverable": false, "stoppable": true})
}

test_not_stoppable[name] if {
	later := {"pod": "later", "outcome": "Pending", "created": f.ago(5)}
	resumed := {"type": "Suspended", "status": "False", "lastTransitionTime": f.ago(30)}
	some name, request in {
		"with no history": object.remove(_declared, ["history"]),
		"after a later attempt": object.union(_declared, {"history": {"task": [later]}}),
		"after a later pod with no index": object.union(_beside(_declared, later), {"job": {"spec": {"completions": 3}}}),
		"after a resumption": _with_status(_declared, {"conditions": [resumed]}),
		"beside a pod at work": _beside(_declared, {"outcome": "Running", "working": true}),
		"beside a success": _beside(_bad_command, {"outcome": "Succeeded"}),
		"after a success that is gone": _with_status(_bad_command, {"succeeded": 1}),
		"where the container ran elsewhere": _beside(_stuck, {"outcome": "Failed", "ran": ["app"]}),
		"while another is starting": _beside(_stuck, {"outcome": "Pending", "starting": true}),
		"after a pod that got further": _with_status(_stuck, {"failed": 1}),
	}
	f.gives(request, {"recoverable": false, "stoppable": null})
}

test_a_log_must_say_it_twice if {
	once := f.logged(_failed(f.exited("app", 1)), "ModuleNotFoundError: No module named 'torch'")
	f.gives(once, {"restsOn": "log", "stoppable": null})
	attempt := data.podfate.compared_pod.attempt with input as once
	earlier := object.union(attempt, {"pod": "earlier", "created": f.ago(400), "at": f.ago(300)})
	f.gives(object.union(once, {"history": {"task": [earlier]}}), {"stoppable": true})
	f.gives(object.union(once, {"history": {"task": [object.union(earlier, {"recorded": true})]}}), {"stoppable": null})
}

test_the_first_rule_that_would_match_decides[name] if {
	count_kills := {"action": "Count", "onExitCodes": {"operator": "In", "values": [137]}}
	count_others := {"action": "Count", "onExitCodes": {"operator": "In", "values": [3]}}
	some name, [rules, action] in {
		"alone": [[_on_mark], "FailJob"],
		"behind a rule for the code of its deletion": [[count_kills, _on_mark], "Count"],
		"behind a rule for another code": [[count_others, _on_mark], "FailJob"],
		"with no rule on the mark": [[count_kills], null],
	}
	f.records(_unstartable(rules), {"ifMarked": action})
}

test_a_suspension_is_intended[name] if {
	suspended := {"type": "Suspended", "status": "True", "lastTransitionTime": f.ago(20)}
	stopped := f.deleted(_failed(f.ended("app", {"exitCode": 143, "finishedAt": f.ago(10)})), 20)
	some name, [conditions, intended] in {"suspended": [[suspended], true], "only deleted": [[], null]}
	f.gives(_with_status(stopped, {"conditions": conditions}), {"outcome": "Failed", "intended": intended})
}

test_a_mount_that_fails_here_may_work_elsewhere if {
	said := `MountVolume.SetUp failed for volume "data" : hostPath type check failed: /data is not a directory`
	failure := object.union(f.event("FailedMount", said, 10), {"firstTimestamp": f.ago(900)})
	creating := _of_job(f.job("Pending", [f.waiting("app", "ContainerCreating")]), [_on_mark], {})
	request := f.events(f.metadata(f.started(creating, 900), {"creationTimestamp": f.ago(900)}), [failure])
	f.gives(request, {"stoppable": true, "container": null})
	f.gives(_beside(request, {"outcome": "Pending", "starting": true}), {"recoverable": false, "stoppable": null})
}

test_an_ignored_failure_leaves_an_index_its_retry[action] if {
	evicted := f.disrupted(f.job("Failed", [f.exited("app", 137)]), "EvictionByEvictionAPI", 90)
	some action, retry in {"Ignore": "Retry", "Count": "Stop"}
	rule := {"action": action, "onPodConditions": [{"type": "DisruptionTarget", "status": "True"}]}
	request := object.union(_of_job(evicted, [rule], {}), {"job": {"spec": {"backoffLimitPerIndex": 0}}})
	f.verdict(request).retry.action == retry
}

test_a_job_gives_up_on_restarts[name] if {
	gave_up := {"type": "Failed", "status": "True", "reason": "BackoffLimitExceeded", "lastTransitionTime": f.ago(20)}
	some name, [last_run, want] in {
		"of an error": [{"finishedAt": f.ago(40)}, {"rule": "job_gave_up", "cause": "CrashLoop", "exitCode": 1}],
		"for memory": [{"finishedAt": f.ago(40), "reason": "OOMKilled"}, {"cause": "OOMKilled"}],
		"of other pods": [{"finishedAt": f.ago(4000)}, {"rule": "job_finished"}],
	}
	container := object.union(f.ended("app", {"exitCode": 143, "finishedAt": f.ago(10)}), {
		"restartCount": 3,
		"lastState": {"terminated": object.union({"exitCode": 1}, last_run)},
	})
	f.gives(_with_status(f.deleted(_failed(container), 20), {"conditions": [gave_up]}), want)
}
