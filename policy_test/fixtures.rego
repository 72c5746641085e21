# Builders for the policy's input. A test starts from a minimal pod and adds the one change that matters.
#
# `opa test` passes a table that is undefined, so every builder must be defined for whatever it is given.
package fixtures

verdict(request) := result if {
	# regal ignore:with-outside-test-context
	result := data.podfate.verdict with input as request
}

gives(request, want) if agrees(verdict(request), want)

records(request, want) if gives(request, {"orchestrator": want})

advises(request, words) if {
	some sentence in verdict(request).advice
	contains(sentence, words)
}

# The verdict must exist, or a broken request would pass for silence.
omits_advice(request, words) if {
	sentences := object.get(verdict(request), "advice", [])
	not contains(concat("\n", sentences), words)
}

# Compares only the fields that `want` names, at any depth. A null stands for an absent field.
agrees(got, want) if {
	not got.error
	none({{"field": path, "got": found, "want": value} |
		walk(want, [path, value])
		not is_object(value)
		found := object.get(got, path, null)
		found != value
	})
}

# Prints each fault, so that a failing test says what is wrong.
none(faults) if {
	every fault in faults {
		print(fault) # regal ignore:print-or-trace-call
	}
	count(faults) == 0
}

succeeded := {"outcome": "Succeeded", "cause": null, "retry": null}

ago(seconds) := time.format(time.parse_rfc3339_ns("2026-01-01T12:00:00Z") - (seconds * 1000000000))

# Container statuses. Unless a test says otherwise, a container started 100s ago and ended 60s ago.

ended(name, fields) := {"name": name, "state": {"terminated": object.union(
	{"exitCode": 1, "reason": "Error", "startedAt": ago(100), "finishedAt": ago(60)},
	fields,
)}}

ok(name) := ended(name, {"exitCode": 0, "reason": "Completed"})

exited(name, code) := ended(name, {"exitCode": code})

said(name, code, message) := ended(name, {"exitCode": code, "message": message})

oom(name, code) := ended(name, {"exitCode": code, "reason": "OOMKilled"})

lost(name) := ended(name, {"exitCode": 137, "reason": "ContainerStatusUnknown"})

start_error(name, message) := ended(name, {"exitCode": 128, "reason": "StartError", "message": message})

running(name) := {"name": name, "state": {"running": {"startedAt": ago(100)}}}

waiting(name, reason) := {"name": name, "state": {"waiting": {"reason": reason}}}

stuck(name, reason, message) := {"name": name, "state": {"waiting": {"reason": reason, "message": message}}}

looping(last_run) := object.union(
	waiting(last_run.name, "CrashLoopBackOff"),
	{"lastState": last_run.state, "restartCount": 3},
)

no_image(name) := stuck(name, "ErrImagePull", "reading manifest 9 in quay.io/ml/train: manifest unknown")

# A Tekton step whose entrypoint left one entry of its own.
step(name, code, key, value) := said(name, code, json.marshal([{"key": key, "value": value, "type": 3}]))

# Requests. The spec lists the containers in the order of the statuses given.

pod(phase, statuses) := {"now": ago(0), "pod": {
	"metadata": {"namespace": "ml", "name": "train-0", "uid": "pod-uid"},
	"spec": {"nodeName": "node-1", "restartPolicy": "Never", "containers": _specs(statuses, {})},
	"status": {"phase": phase, "containerStatuses": statuses},
}}

failed(container) := pod("Failed", [container])

pending(container) := pod("Pending", [container])

argo(phase, statuses) := labelled(pod(phase, statuses), {"workflows.argoproj.io/workflow": "train"})

tekton(phase, statuses) := labelled(pod(phase, statuses), {"tekton.dev/taskRun": "train"})

flyte(phase, statuses) := labelled(pod(phase, statuses), {"flyte.org/run": "train"})

job(phase, statuses) := owned(pod(phase, statuses), "batch/v1", "Job")

files_alone(error_files) := {"now": ago(0), "errorFiles": error_files}

# Changes to a request.

metadata(request, fields) := object.union(request, {"pod": {"metadata": fields}})

spec(request, fields) := object.union(request, {"pod": {"spec": fields}})

status(request, fields) := object.union(request, {"pod": {"status": fields}})

labelled(request, labels) := metadata(request, {"labels": labels})

annotated(request, annotations) := metadata(request, {"annotations": annotations})

primary(request, name) := annotated(request, {"primary_container_name": name})

owned(request, api, kind) := metadata(request, {"ownerReferences": [{"apiVersion": api, "kind": kind, "uid": "owner"}]})

deleted(request, seconds_ago) := metadata(request, {"deletionTimestamp": ago(seconds_ago)})

started(request, seconds_ago) := status(request, {"startTime": ago(seconds_ago)})

inits(request, statuses) := _before(request, statuses, {})

natives(request, statuses) := _before(request, statuses, {"restartPolicy": "Always"})

first_container(request, fields) := json.patch(request, [{
	"op": "replace",
	"path": "/pod/spec/containers/0",
	"value": object.union(request.pod.spec.containers[0], fields),
}])

template(request, value) := first_container(request, {"env": [{"name": "ARGO_TEMPLATE", "value": value}]})

trimmed(request) := json.remove(request, ["pod/spec"])

conditions(request, list) := status(request, {"conditions": list})

disrupted(request, reason, seconds_ago) := conditions(request, [{
	"type": "DisruptionTarget", "status": "True",
	"reason": reason, "lastTransitionTime": ago(seconds_ago),
}])

unschedulable(request, message) := conditions(request, [{
	"type": "PodScheduled", "status": "False",
	"reason": "Unschedulable", "message": message,
}])

# A pod with that spec, which the scheduler has turned down in those words.
unplaced(fields, message) := json.remove(
	spec(unschedulable(pod("Pending", []), message), fields),
	["pod/spec/nodeName"],
)

evicted(request) := status(request, {"reason": "Evicted", "message": "The node was low on resource: memory. "})

events(request, list) := object.union(request, {"events": list})

files(request, list) := object.union(request, {"errorFiles": list})

_before(request, statuses, fields) := object.union(request, {"pod": {
	"spec": {"initContainers": _specs(statuses, fields)},
	"status": {"initContainerStatuses": statuses},
}})

_specs(statuses, fields) := [object.union({"name": s.name, "image": "ml/train:9"}, fields) | some s in statuses]

# Events.

event(reason, message, seconds_ago) := {
	"involvedObject": {"kind": "Pod", "namespace": "ml", "name": "train-0", "uid": "pod-uid"},
	"reason": reason,
	"message": message,
	"firstTimestamp": ago(seconds_ago),
	"lastTimestamp": ago(seconds_ago),
}

about(name, pod_event) := object.union(pod_event, {"involvedObject": {"fieldPath": path}}) if {
	path := sprintf("spec.containers{%s}", [name])
}

# Error files, as the engine decodes them. Kind 1 is RECOVERABLE; origin 1 is USER and 2 is SYSTEM.

text_file(name, text) := {"name": name, "size": count(text), "text": text}

document(name, fields) := object.union(text_file(name, "<protobuf>"), {
	"parses": true,
	"error": object.union({"code": "BadInput", "message": "row 7 is empty", "kind": 0, "origin": 0}, fields),
})

# A log as the engine hands it over. It must have no terminal codes.
log(given) := object.union(object.remove(given, ["text"]), {"lines": split(trim_right(given.text, "\n"), "\n")})

logged(request, text) := object.union(request, {"logs": [log({"text": text})]})

# What a case expects, with null for each field that must be absent.
expected(c) := json.unmarshal(strings.replace_n(
	{`:""`: ":null", ":false": ":null", `"recoverable":false`: `"recoverable":false`},
	json.marshal(c.expect),
))
