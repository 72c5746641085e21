# The condition with which podfate's controller has a Job stopped, and the verdict that it spells out.
package podfate.facts.mark

import data.podfate.facts.pod
import data.podfate.tables.causes

type := "podfate.io/Permanent"

condition := [held | some held in pod.conditions; [held.type, held.status] == [type, "True"]][0]

at := pod.condition_since(type, "True")

# The finding in a message of the controller's, which reads "Failed: CAUSE (origin ORIGIN, permanent): MESSAGE".
finding(said) := {"cause": cause, "origin": origin, "recoverable": false, "message": message} if {
	pattern := `Failed: (\S+) \(origin (User|System|Unknown), permanent\): (.+)`
	[_, cause, origin, message] := regex.find_all_string_submatch_n(pattern, said, 1)[0]
}

# The condition's own finding. Somebody else may have set it, with no more than a reason.
recorded := found if {
	found := finding(condition.message)
} else := {"cause": condition.reason, "recoverable": false, "message": "the pod was marked as a permanent failure"} if {
	causes[condition.reason].origin
}
