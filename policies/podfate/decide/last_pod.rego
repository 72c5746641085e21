# What became of the last pod of an owner, which has left only its events.
package podfate.decide.last_pod

import data.podfate.facts.creation
import data.podfate.facts.disruptions
import data.podfate.lib.rows
import data.podfate.tables.wordings

finding := object.union(removal, {"message": sprintf("its last pod was removed: %s", [removal.message])}) if {
	removal := [disruptions.removal(event) |
		some event in creation.last_pod_events
		rows.cause(wordings.removal_event, disruptions.said(event))
	][0]
} else := {
	"cause": "CrashLoop",
	"message": sprintf("`%s` of its last pod kept failing", [name]),
	"advice": "the Job deleted that pod with its log; with `restartPolicy: Never` it would keep both",
} if {
	name := [found[1] |
		some event in creation.last_pod_events
		some found in regex.find_all_string_submatch_n(`^Back-off restarting failed container (\S+)`, event.message, 1)
	][0]
} else := {
	"cause": "Killed",
	"message": "its last pod was stopped, and not by the Job",
	"advice": "look for a drain or a deletion; a `podFailurePolicy` that ignores DisruptionTarget spares the retries",
} if {
	"Killing" in {event.reason | some event in creation.last_pod_events}
	not "Unhealthy" in {event.reason | some event in creation.last_pod_events}
	not creation.deleted_a_pod
}
