# The finding on an owner whose pods the API server refuses.
package podfate.decide.refused

import data.podfate.decide.stuck
import data.podfate.facts.creation
import data.podfate.lib.clock
import data.podfate.lib.rows
import data.podfate.lib.text
import data.podfate.tables.wordings

finding := object.union(_timing, {
	"cause": _cause, "message": _message, "advice": _advice,
	"at": creation.refusal.first, "signature": _signature,
})

# The name of the pod differs with each try.
_signature := sprintf("quota %s/%s", [object.get(creation.owner.metadata, "namespace", ""), _quota.name]) if {
	_quota
} else := substring(text.without_numbers(regex.replace(_message, `^.*? is forbidden: `, "")), 0, 120)

_message := creation.refusal.message

_cause := "BadConfig" if {
	_beyond_quota
} else := cause if {
	cause := rows.cause(wordings.creation, _message)
} else := "Unknown"

_advice := sprintf("one pod asks for %s, and quota `%s` allows only %s; ask for less, or have the quota raised", [
	_quota.requested,
	_quota.name,
	_quota.limited,
]) if {
	_beyond_quota
} else := sprintf("quota `%s` has no room for %s, as %s of %s is used; free some, or have the quota raised", [
	_quota.name,
	_quota.requested,
	_quota.used,
	_quota.limited,
]) if {
	_quota
} else := sprintf("create the service account `%s`, or name one that exists", [found[1]]) if {
	found := regex.find_all_string_submatch_n(`serviceaccount "([^"]+)" not found`, _message, 1)[0]
} else := sprintf(_advice_by_cause[_cause], [creation.kind])

_advice_by_cause := {
	"BadConfig": "the API server refuses the %s's pods; mend the template, or what the message names",
	"Unschedulable": "the namespace's quota is full; the %s goes on when there is room",
	"AdmissionRejected": "the API server could not admit the pods; the %s keeps trying",
	"Unknown": "the %s cannot make its pods, and keeps trying; `kubectl get events` has the API server's reasons",
}

_quota := {"name": name, "requested": requested, "used": used, "limited": limited} if {
	pattern := `exceeded quota: (\S+), requested: (\S+), used: (\S+), limited: (\S+)`
	[_, name, requested, used, limited] := regex.find_all_string_submatch_n(pattern, _message, 1)[0]
}

# The pod alone asks for more than the whole quota.
_beyond_quota if {
	some resource, amount in _amounts(_quota.requested)
	amount > _amounts(_quota.limited)[resource]
}

_amounts(list) := {name: units.parse(amount) | some pair in split(list, ","); [name, amount] := split(pair, "=")}

# As for a container that cannot start, there is a grace period in which to make what is missing.
_timing := {"outcome": _unfinished, "recoverable": true} if {
	creation.refusal_is_old
} else := {"outcome": "Running"} if {
	creation.has_pods
} else := {"outcome": "Pending"} if {
	_cause != "BadConfig"
} else := {"outcome": "Pending", "recheckAfter": clock.duration(_grace_ends - clock.now)} if {
	_grace_ends > clock.now
} else := {"outcome": "Failed", "ongoing": true}

_unfinished := "Running" if creation.has_pods

else := "Pending"

_grace_ends := creation.refusal.first + stuck.grace
