# Why no scheduler has weighed the pod against the nodes: a gate, a queue, or no scheduler at all.
package podfate.scheduling.queues

import data.podfate.extend.settings
import data.podfate.facts.pod
import data.podfate.lib.clock
import data.podfate.lib.text
import data.podfate.scheduling.demands
import data.podfate.scheduling.scheduler

finding := kueue(input.pod) if {
	"kueue.x-k8s.io/admission" in _gates
} else := _gated if {
	_is_gated
} else := _volcano if {
	regex.match(`(?i)pod ?group is not ready|queue|tasks in gang|minAvailable`, scheduler.message)
	not scheduler.nearest
} else := _unseen if {
	unseen_at <= clock.now
} else := object.union(_unseen, {"origin": "Unknown", "inconclusive": true, "message": _unseen_of_unknown_age}) if {
	input.described
	input.events
	_untouched
}

# When a pod that no scheduler has looked at is in trouble.
unseen_at := pod.created_at + time.parse_duration_ns(settings.values.grace.scheduler) if _untouched

# For a pod, or for a Job that Kueue keeps suspended.
kueue(held) := {
	"message": sprintf("it waits in Kueue's queue `%s` to be admitted", [queue]),
	"advice": "`kubectl describe workloads` says which quota it waits for",
	"origin": "Unknown",
	"signature": sprintf("queue %s", [queue]),
} if {
	queue := held.metadata.labels["kueue.x-k8s.io/queue-name"]
}

_gates := [gate.name | some gate in demands.spec.schedulingGates]

_is_gated if count(_gates) > 0

_is_gated if scheduler.condition.reason == "SchedulingGated"

_gated := {
	"message": sprintf("it is held by %s, so no scheduler will look at it", [named]),
	"advice": "whatever set the gate must remove it from spec.schedulingGates",
	"origin": "Unknown",
	"signature": named,
} if {
	named := concat(" ", array.concat(["the scheduling gate"], [text.listed(_gates, "and") | _gates[0]]))
}

_volcano := {
	"message": sprintf("its gang waits in the queue `%s`: %s", [queue, scheduler.message]),
	"advice": "`kubectl describe podgroups` says whether the queue or the cluster lacks room for the whole gang",
	"origin": "Unknown",
	"signature": sprintf("queue %s", [queue]),
} if {
	annotations := object.get(input.pod.metadata, "annotations", {})
	asked := object.get(annotations, "scheduling.volcano.sh/queue-name", "default")
	queue := object.get(annotations, "volcano.sh/queue-name", asked)
}

_untouched if {
	pod.phase == "Pending"
	not input.pod.spec.nodeName
	(count(pod.conditions) + count(pod.statuses)) + count(pod.init_statuses) == 0
	not input.pod.status.startTime
	count([event | some event in scheduler.events; contains(event.reason, "Schedul")]) == 0
}

_unseen := {
	"message": "no scheduler has looked at it since it was made",
	"advice": "see that kube-scheduler is running; the pod is not at fault",
	"origin": "System",
	"signature": "no scheduler",
} if {
	object.get(demands.spec, "schedulerName", "default-scheduler") == "default-scheduler"
} else := {
	"message": sprintf("no scheduler named `%s` has looked at it since it was made", [demands.spec.schedulerName]),
	"advice": "correct its schedulerName, or see that that scheduler is running",
	"origin": "Unknown",
	"signature": sprintf("no scheduler %s", [demands.spec.schedulerName]),
}

_unseen_of_unknown_age := "no scheduler has looked at it, which is a fault unless it was made a moment ago"
