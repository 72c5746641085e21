# Whether there is proof that the work was done.
package podfate.facts.work

import data.podfate.extend.orchestrator
import data.podfate.extend.platform
import data.podfate.facts.exits
import data.podfate.facts.layout
import data.podfate.facts.pod
import data.podfate.facts.roles

done if pod.phase == "Succeeded"

done if {
	finished
	every c in roles.counted {
		_content(c)
	}
	not orchestrator.unproven
}

# The workload itself has exited 0, whatever the containers around it are doing.
finished if {
	count(roles.active) > 0
	not layout.incomplete
	every c in roles.active {
		exits.clean(c)
		exits.for_good(c)
	}
}

began if {
	some c in roles.workload
	exits.has_run(c)
}

_content(c) if exits.clean(c)

_content(c) if {
	c.name in platform.idle
	c.status.state.running
}
