# The scheduler's message, taken apart.
package podfate.scheduling.scheduler

import data.podfate.facts.creation
import data.podfate.facts.events as all_events
import data.podfate.facts.pod
import data.podfate.lib.rows
import data.podfate.tables.scheduler_reasons

default events := []

events := all_events.own if pod.given

else := creation.last_pod_events

condition := [held | some held in pod.conditions; [held.type, held.status] == ["PodScheduled", "False"]][0]

# Karpenter's events have the same reason, and a description has no message but theirs and the scheduler's.
message := condition.message if {
	regex.match(_tally, condition.message)
} else := said if {
	said := max({[event.last, event.message] | some event in _failures; regex.match(_tally, event.message)})[1]
} else := condition.message if {
	condition.message != ""
} else := max({[event.last, event.message] | some event in _failures})[1]

# Without what the plugins that run afterwards have added.
tally := regex.replace(message, `(\. | preemption: )(?s:.*)|\.$`, "")

total := to_number(_found(`\d+/(\d+) nodes are`, message))

# For each reason, the number of nodes and the scheduler's words.
# Of nodes that lack several resources, that is the least.
reasons[row.reason] := {"count": _count(row, items), "said": [item.said | some item in items], "order": order} if {
	some order in _rows
	row := scheduler_reasons[order]
	items := [item | some place, item in _items; _rows[place] == order]
}

# The reason of the nodes that came nearest, and the same among the reasons that a survey of the Nodes cannot see.
nearest := max({[found.order, reason] | some reason, found in reasons})[1]

nearest_unsurveyed := max({[found.order, reason] |
	some reason, found in reasons
	not scheduler_reasons[found.order].surveyed
})[1]

scarce := sort({_found(`Insufficient ([\w./-]*\w)`, said) | some said in reasons.resources.said})

# As key=value. From 1.34 the message names none.
taints := sort({trim_suffix(replace(_found(`\{([^}]+)\}`, said), ": ", "="), "=") | some said in reasons.taint.said})

# From 1.33, preemption is called not helpful on a node that is too small even when it is empty.
too_small if _beyond_preemption == total

some_are_busy if {
	_beyond_preemption < total
	_beyond_preemption > total - reasons.resources.count
}

_beyond_preemption := to_number(_found(`(\d+) Preemption is not helpful`, message))

_failures := [event | some event in events; event.reason == "FailedScheduling"]

_tally := `nodes are (un)?available`

_filtering := regex.replace(split(message, " preemption: ")[0], `^.*?(available|predicates):+ `, "")

_items := items if {
	items := [{"count": to_number(n), "said": said} |
		some [_, n, said] in regex.find_all_string_submatch_n(`(?:^|, )(\d+) ((?:\{[^}]*\}|[^,{])+)`, _filtering, -1)
	]
	count(items) > 0
} else := items if {
	items := [{"count": to_number(n), "said": said} |
		some [_, said, n] in regex.find_all_string_submatch_n(`([^,]+) \((\d+)\)`, _filtering, -1)
	]
	count(items) > 0
} else := [{"count": 0, "said": _filtering}]

# For each item, by its place, the first row that it fits.
_rows[place] := [order | some order, row in scheduler_reasons; rows.fits(row, said)][0] if {
	some place, item in _items
	said := lower(item.said)
}

_count(row, items) := max([item.count | some item in items]) if {
	row.reason == "resources"
} else := sum([item.count | some item in items])

_found(pattern, said) := regex.find_all_string_submatch_n(pattern, said, 1)[0][1]
