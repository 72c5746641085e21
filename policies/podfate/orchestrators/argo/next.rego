# What the webhook must know of a step's next pod.
package podfate.orchestrators.argo

import data.podfate.lib.clock

# `argo retry` begins again at 0, and a step without a retryStrategy has no number.
first_attempt if not regex.match(`\([1-9]\d*\)$`, _node_name)

# A refused pod ends its step, unless the text reads like a passing fault of the API server's.
ending_refusal := strings.replace_n({phrase: replace(phrase, " ", "-") | some phrase in _passing}, said) if {
	not regex.match(`\.onExit|\.hooks\.`, _node_name)
	said := sprintf("%s failed permanently: %s: %s", [input.last.pod, input.last.cause, object.get(input.last, "message", "")])
}

resumed_at := clock.parse(_workflow.status.startedAt)

longest_backoff := 900 * clock.second

_passing := [
	"exceeded quota", "etcdserver: ", "Connection closed", "handshake timeout", "i/o timeout", "connection timed",
	"connection reset", "connection refused", "http2: ", "invalid connection", "upper: no",
]
