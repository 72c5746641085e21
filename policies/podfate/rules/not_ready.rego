# METADATA
# title: not_ready
# description: A workload container has failed its readiness probe for twice as long as the probe allows, and for 30s.
# custom:
#   causes: [ProbeFailed]
#   reason: >-
#     Nothing restarts such a container, and it gets no traffic. It may yet pass, so the pod stays Running.
package podfate.rules.not_ready

import data.podfate.facts.pod
import data.podfate.facts.probes
import data.podfate.facts.roles
import data.podfate.probes.remedy

rank := {"level": 7, "tier": 2}

findings contains object.union(remedy.words(c, "readiness", "keeps failing"), {
	"cause": "ProbeFailed",
	"container": c.name,
	"signature": sprintf("readiness probe of %s", [object.get(c.spec, "image", c.name)]),
	"since": unready.since,
	"order": index,
}) if {
	some index, unready in probes.unready_for
	unready.long <= pod.seen_at
	c := pod.containers[index]
	c in roles.active
}
