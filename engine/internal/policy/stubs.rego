# What custom rules are compiled against, in place of the built-in policy. No value here is ever used. Each public name
# has the type of the real one, and depends on every hook that the real one does, so that recursion shows.
package podfate

import data.podfate.extend.hooks

containers := [{"name": _untyped(""), "role": "", "status": _status(status)} |
	some status in input.pod.status.containerStatuses
]

diagnosis := object.union(hooks.ignore, {})

log_diagnosis := diagnosis

group_members := [object.union(member, {}) | some member in input.members]

group_diagnosis := diagnosis

_untyped(value) := value

# A function of its own, so that the check for misspelt fields knows where its value is from.
_status(value) := value

verdict := [hooks.ignore, hooks.findings]

judged_group := hooks.group_findings

next_attempt := hooks.next_attempt

# The data that the policy reads.
_data := [data.podfate_logs, data.podfate_platforms, data.podfate_settings]
