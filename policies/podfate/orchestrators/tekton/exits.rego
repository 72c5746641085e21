# What Tekton's entrypoint writes when a step ends.
package podfate.orchestrators.tekton

import data.podfate.facts.exits
import data.podfate.facts.roles

# METADATA
# title: step_continued
# description: "The failure of a Tekton step under `onError: continue` is ignored."
# custom:
#   kind: ignore
#   reason: The task's author said that the step may fail.
excuses[c.index] := {"rule": "step_continued", "why": "the step has onError: continue", "exitCode": code} if {
	some c in roles.workload
	code := to_number(_entry(exits.last(c), "ExitCode"))
	code != 0
	exits.last(c).exitCode in {0, code}
}

skipped contains c.index if {
	some c in roles.counted
	_entry(exits.last(c), "Reason") == "Skipped"
}

cancelled := [c | some c in exits.failed_for_real; _entry(exits.last(c), "Reason") == "Cancelled"]

timed_out(terminated) if _entry(terminated, "Reason") == "TimeoutExceeded"

# Of the entries under a key only the last counts, and only if it is Tekton's own and not a result.
_entry(terminated, key) := last.value if {
	contains(terminated.message, key)
	entries := json.unmarshal(terminated.message)
	is_array(entries)
	last := array.reverse([entry | some entry in entries; entry.key == key])[0]
	last.type in {3, "InternalTektonResult"}
}
