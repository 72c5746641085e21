# Containers that ran and ended badly.
package exits_test

import data.fixtures as f

test_whole_verdict_of_a_non_zero_exit if {
	object.remove(f.verdict(f.failed(f.said("app", 3, "no rows"))), ["advice"]) == {
		"pod": {"namespace": "ml", "name": "train-0", "uid": "pod-uid"},
		"outcome": "Failed", "cause": "NonZeroExit", "origin": "User", "recoverable": true,
		"message": "app: Error (exit code 3): no rows", "container": "app", "exitCode": 3, "rule": "non_zero_exit",
		"retry": {"action": "Retry", "budget": "User", "remaining": 1, "after": "10s"},
		"orchestrator": {"name": "kubernetes", "outcome": "Failed", "phase": "Failed"},
		"at": f.exited("app", 3).state.terminated.finishedAt, "signature": "no rows",
		"needs": [{"evidence": "logs", "container": "app"}, {"evidence": "history"}],
	}
}

test_crash[code] if {
	some code in [132, 134, 135, 136, 139, -1073741819]
	f.gives(f.failed(f.exited("app", code)), {"cause": "Crashed", "origin": "User", "exitCode": code, "rule": "crash"})
}

test_kill_signal[code] if {
	some code in [137, 143]
	f.gives(f.failed(f.exited("app", code)), {"cause": "Killed", "origin": "Unknown", "rule": "kill_signal"})
}

test_exit_zero_after_a_failed_hook_is_interrupted_work if {
	event := f.about("app", f.event("Killing", "FailedPostStartHook", 70))
	f.gives(f.events(f.pod("Succeeded", [f.ok("app")]), [event]), {"outcome": "Failed", "cause": "Killed"})
}

test_neighbouring_codes_say_nothing[code] if {
	some code in [126, 127, 133, 138, 255]
	f.gives(f.failed(f.exited("app", code)), {"cause": "NonZeroExit"})
}

test_oom_kill[name] if {
	want := {"cause": "OOMKilled", "origin": "User", "recoverable": true, "container": "app", "rule": "oom_kill"}
	some name, request in {
		"exit 137": f.failed(f.oom("app", 137)),
		"exit 0": f.pod("Succeeded", [f.oom("app", 0)]),
		"last state": f.pod("Running", [f.looping(f.oom("app", 137))]),
		"init": f.inits(f.failed(f.waiting("next", "PodInitializing")), [f.oom("app", 137)]),
		"start error": f.failed(f.start_error("app", "container init was OOM-killed (memory limit too low?)")),
		"sidecar, work failed": f.argo("Failed", [f.ok("wait"), f.exited("main", 1), f.oom("app", 137)]),
	}
	f.gives(request, want)
}

test_oom_kill_is_forgotten_once_running_again if {
	container := object.union(f.running("app"), {"lastState": f.oom("app", 137).state})
	f.gives(f.pod("Running", [container]), {"outcome": "Running", "cause": null})
}

test_sidecar_oom_kill_beside_finished_work if {
	f.gives(f.argo("Failed", [f.ok("wait"), f.ok("main"), f.oom("db", 137)]), f.succeeded)
}

_probe(message, seconds_ago) := [f.about("app", f.event("Killing", message, seconds_ago))]

test_probe_kill[probe] if {
	some probe, code in {"liveness": 137, "startup": 0}
	events := _probe(sprintf("Container app failed %s probe, will be restarted", [probe]), 70)
	f.gives(f.events(f.failed(f.exited("app", code)), events), {"cause": "ProbeFailed", "rule": "probe_kill"})
}

test_not_a_probe_kill[name] if {
	some name, events in {
		"an ordinary stop": _probe("Stopping container app", 70),
		"an earlier run": _probe("Container app failed liveness probe, will be restarted", 200),
		"a later run": _probe("Container app failed liveness probe, will be restarted", 10),
		"no kill": [f.about("app", f.event("Unhealthy", "Liveness probe failed: timeout", 70))],
	}
	f.gives(f.events(f.failed(f.exited("app", 137)), events), {"cause": "Killed"})
}

test_probe_kill_of_a_stopped_sidecar_is_ignored if {
	request := f.argo("Failed", [f.ok("wait"), f.ok("main"), f.exited("app", 137)])
	f.gives(f.events(request, _probe("Container app failed liveness probe", 70)), f.succeeded)
}

test_crash_loop[name] if {
	some name, container in {
		"exit 0": f.looping(f.ok("app")),
		"exit 1": f.looping(f.exited("app", 1)),
		"exit 137": f.looping(f.exited("app", 137)),
		"no last state": f.waiting("app", "CrashLoopBackOff"),
	}
	f.gives(f.pod("Running", [container]), {"outcome": "Running", "cause": "CrashLoop", "rule": "crash_loop"})
}

test_crash_loop_keeps_a_sharper_cause if {
	f.gives(f.pod("Running", [f.looping(f.exited("app", 139))]), {"cause": "Crashed"})
}

test_native_sidecar_loop_counts_only_before_the_work if {
	proxy := [f.looping(f.exited("proxy", 1))]
	want := {"cause": "CrashLoop", "container": "proxy"}
	f.gives(f.natives(f.pending(f.waiting("app", "PodInitializing")), proxy), want)
	f.gives(f.natives(f.pod("Running", [f.running("app")]), proxy), {"cause": null})
}

test_helper_exit[name] if {
	some name, request in {
		"wait": f.argo("Failed", [f.exited("wait", 1), f.ok("main")]),
		"supervisor": f.argo("Failed", [f.oom("supervisor", 0), f.ok("main")]),
		"init-artifact-s3": f.inits(f.argo("Failed", [{"name": "main"}]), [f.exited("init-artifact-s3", 1)]),
		"prepare": f.inits(f.tekton("Failed", [f.waiting("step-a", "PodInitializing")]), [f.exited("prepare", 139)]),
		"flyte-copilot-uploader": f.natives(f.flyte("Succeeded", []), [f.exited("flyte-copilot-uploader", 1)]),
	}
	f.gives(request, {
		"outcome": "Failed", "cause": "HelperFailed", "origin": "System", "recoverable": true,
		"container": name, "rule": "helper_exit",
	})
}

test_helper_names_belong_to_their_orchestrator if {
	f.gives(f.pod("Failed", [f.ok("app"), f.exited("wait", 1)]), {"cause": "NonZeroExit"})
}

test_helper_unfinished if {
	want := {"cause": "HelperFailed", "container": "wait", "rule": "helper_unfinished"}
	f.gives(f.argo("Failed", [f.running("wait"), f.ok("main")]), want)
	f.gives(f.argo("Running", [f.running("wait"), f.ok("main")]), {"outcome": "Running", "cause": null})
}

test_status_lost[name] if {
	some name, container in {
		"kubelet": f.lost("app"),
		"runtime": f.ended("app", {"exitCode": 255, "reason": "Unknown"}),
		"last state": object.union(f.waiting("app", "ContainerCreating"), {"lastState": f.lost("app").state}),
	}
	f.gives(f.failed(container), {"cause": "NodeLost", "origin": "System", "rule": "status_lost"})
}

test_step_timeout if {
	request := f.tekton("Failed", [f.step("step-a", 1, "Reason", "TimeoutExceeded")])
	f.gives(request, {"cause": "DeadlineExceeded", "recoverable": false, "container": "step-a", "rule": "step_timeout"})
}

test_users_result_is_no_step_timeout if {
	step := f.said("step-a", 1, `[{"key": "Reason", "value": "TimeoutExceeded", "type": 1}]`)
	f.gives(f.tekton("Failed", [step]), {"cause": "NonZeroExit"})
}

test_step_skipped_is_blamed_last if {
	skipped := f.step("step-b", 1, "Reason", "Skipped")
	f.gives(f.tekton("Failed", [f.ok("step-a"), skipped]), {"cause": "Unknown", "rule": "step_skipped"})
	f.gives(f.tekton("Failed", [f.lost("step-a"), skipped]), {"cause": "NodeLost"})
}

test_no_evidence if {
	want := {"outcome": "Failed", "cause": "Unknown", "origin": "Unknown", "recoverable": true, "rule": "no_evidence"}
	f.gives(f.pod("Failed", []), want)
	f.gives(f.status(f.pod("Failed", []), {"reason": "Novel", "message": "something new"}), want)
	f.gives(f.pod("Pending", []), {"cause": null})
}
