# What the webhook must know of a step's next pod.
package podfate.orchestrators.argo

import data.podfate.lib.clock

# `argo retry` begins again at 0, and a step without a retryStrategy has no number.
first_attempt if not regex.match(`\([1-9]\d*\)$`, _node_name)

# A refused pod ends its step, unless the text reads like a passing fault of the API server's.
ending_refusal := strings.replace_n({phrase: replace(phrase, " ", "-") | some phrase in _passing}, said) if {
	not regex.match(`\.onExit|\.hooks\.`, _node_name)
	not _tells_failed_from_error
	message := object.get(input.last, "message", "")
	said := sprintf("%s failed permanently: %s: %s", [input.last.pod, input.last.cause, message])
}

resumed_at := clock.parse(_workflow.status.startedAt)

longest_backoff := 900 * clock.second

_passing := [
	"exceeded quota", "etcdserver: ", "Connection closed", "handshake timeout", "i/o timeout", "connection timed",
	"connection reset", "connection refused", "http2: ", "invalid connection", "upper: no",
]

# The refused step ends as Error, so what goes on only after a step has Failed would not run.
_tells_failed_from_error if {
	some link in _links
	link.continueOn.failed
	not link.continueOn.error
}

_tells_failed_from_error if {
	some link in _links
	some key in ["depends", "when", "expression"]
	regex.match(`Failed|Error`, link[key])
}

_links := array.concat(_steps, [hook | some hooked in array.concat(_specs, _steps); some hook in hooked.hooks])

_steps := array.concat(
	[one | some template in _templates; some together in template.steps; some one in together],
	[one | some template in _templates; some one in template.dag.tasks],
)

_templates := array.concat(_named_templates, [inner.inline | walk(_named_templates, [_, inner])])

_named_templates := array.concat(
	[template | some spec in _specs; some template in spec.templates],
	[template | some template in _workflow.status.storedTemplates],
)

_specs := [object.get(_workflow, path, {}) | some path in [["spec"], ["status", "storedWorkflowTemplateSpec"]]]
