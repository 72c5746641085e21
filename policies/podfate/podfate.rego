# The public face of the policy. Every package below this one is private.
package podfate

import data.podfate.answer
import data.podfate.catalogue
import data.podfate.custom
import data.podfate.decision
import data.podfate.facts.bystanders
import data.podfate.facts.pod
import data.podfate.facts.roles
import data.podfate.logs.extensions
import data.podfate.logs.sharpening
import data.podfate.orchestrator
import data.podfate.outcome
import data.podfate.platform
import data.podfate.ranking
import data.podfate.settings

# METADATA
# description: The verdict, or an error while the settings or a custom rule cannot be used.
# entrypoint: true
verdict := {"error": concat("; ", _problems)} if count(_problems) > 0

else := answer.fields

_problems := (settings.problems | custom.problems) | ranking.problems

# METADATA
# description: What an engine asks once, with no input.
# entrypoint: true
about := {
	"orchestrators": orchestrator.names,
	"ranking": catalogue.ranking,
	"keys": custom.keys,
	"problems": union({settings.problems, catalogue.problems, platform.problems, extensions.problems}),
}

# For custom rules: every container, with its role before custom ignores.
containers := [{"name": c.name, "status": c.status, "role": roles.builtin[c.index]} | some c in pod.containers]

# For custom findings: the built-in winning finding, with the outcome that it leads to.
diagnosis := object.union(ranking.winner, {"outcome": outcome.builtin})

# The same, once the log has sharpened it. An empty advice stands for that of the cause.
log_diagnosis := {key: value |
	some key, value in object.union(diagnosis, sharpening.changes)
	[key, value] != ["advice", ""]
} if {
	count(sharpening.changes) > 0
} else := diagnosis

# METADATA
# description: The reasoning behind the verdict.
# entrypoint: true
explanation := {
	"containers": [object.union(_set_aside_by(c), {"name": c.name, "role": roles.of[c.index]}) |
		some c in pod.containers
	],
	"outranked": [object.filter(finding, {"rule", "cause", "container", "message"}) |
		some finding in decision.outranked
	],
}

default _set_aside_by(_) := {}

_set_aside_by(c) := object.filter(bystanders.reason(c), {"rule", "why"})
