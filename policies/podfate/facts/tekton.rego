# How Tekton lays out a TaskRun's pod, and what its entrypoint writes when a step ends.
package podfate.facts.tekton

is_step(name) if startswith(name, "step-")

is_helper(name) if name in {"prepare", "place-scripts", "working-dir-initializer", results_sidecar}

# Under `results-from: sidecar-logs`, the task's results leave the pod through this container.
results_sidecar := "sidecar-tekton-log-results"

cancelled(terminated) if _entry(terminated, "Reason") == "Cancelled"

timed_out(terminated) if _entry(terminated, "Reason") == "TimeoutExceeded"

skipped(terminated) if _entry(terminated, "Reason") == "Skipped"

# The code with which a step under `onError: continue` failed.
continued_from(terminated) := to_number(_entry(terminated, "ExitCode"))

# Of the entries under a key only the last counts, and only if it is Tekton's own and not a result.
_entry(terminated, key) := last.value if {
	contains(terminated.message, key)
	entries := json.unmarshal(terminated.message)
	is_array(entries)
	last := array.reverse([entry | some entry in entries; entry.key == key])[0]
	last.type in {3, "InternalTektonResult"}
}
