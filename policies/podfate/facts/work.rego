# Whether there is proof that the work was done.
package podfate.facts.work

import data.podfate.facts.exits
import data.podfate.facts.layout
import data.podfate.facts.pod
import data.podfate.facts.roles
import data.podfate.orchestrator

done if pod.phase == "Succeeded"

done if {
	finished
	every c in roles.counted {
		exits.clean(c)
	}
	not orchestrator.unproven
}

# The workload itself has exited 0, whatever the containers around it are doing.
finished if {
	count(roles.workload) > 0
	not layout.incomplete
	every c in roles.workload {
		exits.clean(c)
		exits.for_good(c)
	}
}
