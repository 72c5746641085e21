# Pods that run badly: loops between their restarts, probes and hooks.
package running_test

import data.fixtures as f

_serving(status, spec) := f.first_container(f.spec(f.pod("Running", [status]), {"restartPolicy": "Always"}), spec)

# A run of 25 seconds, which ended so long ago.
_run(code, ago) := f.ended("app", {"exitCode": code, "startedAt": f.ago(ago + 25), "finishedAt": f.ago(ago)}).state

_up(seconds, ready) := {"name": "app", "ready": ready, "state": {"running": {"startedAt": f.ago(seconds)}}}

_again(code, restarts, up) := object.union(_up(up, true), {"restartCount": restarts, "lastState": _run(code, up)})

_with_last(fields) := object.union(_again(1, 3, 5), {"lastState": {"terminated": fields}})

_ended_again(code) := {"name": "app", "restartCount": 1, "state": _run(code, 1), "lastState": _run(code, 30)}

_loop := _serving(_again(1, 3, 5), {})

_http := {"httpGet": {"path": "/live?key=k", "port": 8080}}

_exec := {"exec": {"command": ["check", "--all"]}}

_grpc := {"grpc": {"port": 8080}}

_tcp := {"tcpSocket": {"port": 8080}}

_failure(kind, got, ago) := f.event("Unhealthy", sprintf("%s probe failed: %s", [kind, got]), ago)

_kill(ago) := f.event("Killing", "Container app failed liveness probe, will be restarted", ago)

_killed(spec, got) := f.events(_serving(_again(137, 3, 5), spec), [_kill(6), _failure("Liveness", got, 6)])

_refused := "dial tcp 10.0.0.5:8080: connect: connection refused"

_running(cause) := {"outcome": "Running", "cause": cause, "recoverable": true}

test_loop_has_the_cause_of_its_last_end[name] if {
	declaration := `{"error": {"kind": "NON_RECOVERABLE"}}`
	some name, [status, cause] in {
		"running again": [_again(1, 3, 5), "CrashLoop"],
		"ended again": [_ended_again(0), "CrashLoop"],
		"out of memory": [_with_last({"exitCode": 137, "reason": "OOMKilled"}), "OOMKilled"],
		"a fault": [_again(139, 3, 5), "Crashed"],
		"no command": [_with_last({"message": "exec /app: exec format error"}), "BadCommand"],
		"a declaration": [_with_last({"message": declaration}), "CrashLoop"],
	}
	f.gives(_serving(status, {}), _running(cause))
}

test_loop_is_over_once_a_run_lasts if {
	f.gives(_loop, {"recheckAfter": "1m25s"})
	f.gives(_serving(_again(1, 3, 90), {}), {"cause": null, "recheckAfter": null, "needs": null})
}

test_no_loop[name] if {
	some name, status in {
		"one restart": _again(1, 1, 5),
		"a long run": _with_last({"startedAt": f.ago(9000)}),
		"a reboot": _with_last({"exitCode": 255, "reason": "Unknown"}),
		"it starts now": _with_last({"exitCode": 128, "reason": "StartError"}),
	}
	f.gives(_serving(status, {"livenessProbe": _http}), {"outcome": "Running", "cause": null})
}

test_one_restart_counts_while_a_probe_fails if {
	f.gives(_serving(object.union(_again(1, 1, 5), {"ready": false}), {"readinessProbe": _http}), _running("CrashLoop"))
	once := _serving(_again(137, 1, 40), {"livenessProbe": _http})
	f.gives(f.events(once, [_kill(41), _failure("Liveness", _refused, 5)]), _running("ProbeFailed"))
	f.gives(f.events(once, [_kill(41), _failure("Liveness", _refused, 35)]), {"cause": null})
}

test_earlier_run_does_not_explain_a_disruption if {
	f.gives(f.deleted(_loop, 0), {"cause": "Killed"})
	f.gives(f.events(_loop, [f.event("NodeNotReady", "Node is not ready", 1)]), {"cause": "NodeLost"})
}

_log(previous, text) := f.log({"container": "app", "previous": previous, "text": text})

test_loop_quotes_the_run_that_ended[name] if {
	ended := _serving(_ended_again(1), {})
	removed := _log(true, "unable to retrieve container logs for containerd://1f")
	old := _log(true, "Error: old")
	some name, [request, logs, line] in {
		"running again": [_loop, [_log(false, "Error: new"), old], "Error: old"],
		"only the live run": [_loop, [_log(false, "Error: new")], null],
		"the earlier run is gone": [_loop, [_log(false, "Error: new"), removed], "Error: new"],
		"no run is left": [_loop, [removed], null],
		"ended again": [ended, [_log(false, "Error: new"), old], "Error: new"],
		"restarted since": [ended, [_log(false, concat(" ", [f.ago(-9), "starting"])), old], "Error: old"],
	}
	f.gives(object.union(request, {"logs": logs}), {"logLine": line})
}

test_loop_needs_its_last_log_and_with_a_probe_its_events if {
	log := {"evidence": "logs", "container": "app", "previous": true}
	f.gives(_loop, {"needs": [log, {"evidence": "history"}]})
	needs := [log, {"evidence": "events"}, {"evidence": "history"}]
	f.gives(_serving(_again(2, 3, 5), {"livenessProbe": _http}), {"needs": needs})
}

test_kill_says_what_was_asked_and_got if {
	f.gives(_killed({"livenessProbe": _http}, "HTTP probe failed with statuscode: 404"), {"message": concat(": ", [
		"app: killed by its liveness probe (HTTP GET /live on port 8080)",
		"HTTP probe failed with statuscode: 404",
	])})
}

test_kill_says_what_to_change[name] if {
	web := {"livenessProbe": _http}
	exec := {"livenessProbe": _exec}
	elsewhere := {"ports": [{"containerPort": 9090}]}
	named := {"livenessProbe": {"tcpSocket": {"port": "web"}}, "ports": [{"name": "web", "containerPort": 8080}]}
	istio := {"livenessProbe": {"httpGet": {"path": "/app-health/app/livez", "port": 8080}}}
	some name, [spec, got, words] in {
		"another port": [object.union(web, elsewhere), _refused, "port 8080, but the container declares 9090"],
		"an undeclared port that answers": [object.union(web, elsewhere), "statuscode: 500", "gets 500 for /live"],
		"one that is ready": [object.union_n([web, elsewhere, {"readinessProbe": _http}]), _refused, "to start"],
		"a mesh's port": [object.union(istio, elsewhere), _refused, "to start"],
		"a named port": [named, _refused, "only about 20s to start"],
		"gRPC": [web, `malformed HTTP response "\x00\x00\x06\x04"`, "make it a grpc probe"],
		"TLS": [web, `malformed HTTP response "\x15\x03\x01"`, "scheme to HTTPS"],
		"no TLS": [web, "http: server gave HTTP response to HTTPS client", "without TLS"],
		"hung up": [web, `Get "http://10.0.0.5:8080/live": EOF`, "tcpSocket"],
		"probes that differ": [{"livenessProbe": _grpc, "readinessProbe": _http}, _refused, "readiness probe uses HTTP"],
		"open, but not gRPC": [{"livenessProbe": _grpc, "readinessProbe": _tcp}, _refused, "protocol is not gRPC"],
		"not serving": [{"livenessProbe": _grpc}, `service unhealthy (responded with "NOT_SERVING")`, "not serving"],
		"no such path": [web, "statuscode: 404", "a path that the server has"],
		"slow": [web, "context deadline exceeded", "timeout of 1s"],
		"a slow command": [exec, `command "check" timed out`, "timeout of 1s"],
		"no command": [exec, "executable file not found in $PATH", "not in the image"],
		"a command's own words": [exec, _refused, "a command that fails"],
	}
	f.advises(_killed(spec, got), words)
}

test_long_texts_are_cut if {
	long := concat("", ["x" | some _ in numbers.range(1, 300)])
	message := f.verdict(_killed({"livenessProbe": {"exec": {"command": ["sh", "-c", long]}}}, long)).message
	contains(message, "(`sh …`)")
	endswith(message, "x…")
}

test_kill_whose_event_is_missing[name] if {
	probed := {"livenessProbe": _http}
	patient := {"livenessProbe": object.union(_http, {"initialDelaySeconds": 60})}
	some name, [request, cause] in {
		"dropped": [f.events(_serving(_again(137, 5, 5), probed), [_kill(200)]), "ProbeFailed"],
		"dropped, exit 0": [f.events(_serving(_again(0, 5, 5), probed), [_kill(200)]), "ProbeFailed"],
		"its own failure since": [f.events(_serving(_again(1, 5, 5), probed), [_kill(200)]), "CrashLoop"],
		"no events given": [_serving(_again(143, 5, 5), probed), "ProbeFailed"],
		"too soon for the probe": [_serving(_again(143, 5, 5), patient), "CrashLoop"],
		"events show none": [f.events(_serving(_again(143, 5, 5), probed), []), "CrashLoop"],
	}
	f.gives(request, _running(cause))
}

_unready(seconds) := _serving(_up(seconds, false), {"readinessProbe": _http})

test_readiness_that_has_long_failed if {
	needs := [{"evidence": "logs", "container": "app"}, {"evidence": "events"}, {"evidence": "history"}]
	f.gives(_unready(60), object.union(_running("ProbeFailed"), {"needs": needs}))
	f.advises(f.events(_unready(60), [_failure("Readiness", _refused, 1)]), "nothing on port 8080")
	f.omits_advice(f.events(_unready(60), [_failure("Readiness", "dial tcp 10.0.0.5:99: i/o timeout", 1)]), "timeout")
}

test_readiness_is_given_time[name] if {
	lately := [{"type": "ContainersReady", "status": "False", "lastTransitionTime": f.ago(10)}]
	some name, [request, wait] in {
		"just started": [_unready(59), "1s"],
		"was ready": [f.conditions(_unready(900), lately), "50s"],
		"still in startup": [f.first_container(_unready(900), {"startupProbe": _http}), null],
	}
	f.gives(request, {"cause": null, "recheckAfter": wait})
}

test_failed_hook[name] if {
	hook := {"lifecycle": {"postStart": _exec}}
	some name, request in {
		"by its status": _serving(f.waiting("app", "PostStartHookError"), hook),
		"in a loop": f.events(_serving(f.looping(f.exited("app", 137)), hook), [f.event("FailedPostStartHook", "", 300)]),
	}
	f.gives(request, _running("Killed"))
	f.advises(request, "postStart hook of `app` (`check --all`)")
}
