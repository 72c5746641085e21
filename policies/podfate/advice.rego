# What to do about the cause, then what evidence is missing and how to supply it.
package podfate.advice

import data.podfate.decision
import data.podfate.facts.images
import data.podfate.facts.pod
import data.podfate.lib.text
import data.podfate.notes
import data.podfate.retry

sentences := array.concat([_remedy | _remedy], sort(notes.sentences))

# A custom rule speaks for itself, since our sentence might contradict it, unless it builds on the diagnosis.
_remedy := sentence if {
	sentence := decision.finding.advice
} else := _for(decision.finding.cause) if {
	_keeps_diagnosis
}

_keeps_diagnosis if not decision.by_custom_rule

_keeps_diagnosis if {
	decision.finding.cause == data.podfate.diagnosis.cause
	decision.finding.message == data.podfate.diagnosis.message
}

default _who := "the pod"

_who := sprintf("`%s`", [decision.finding.container])

default _node := "its node"

_node := sprintf("node %s", [input.pod.spec.nodeName])

default _image := "the image"

_image := [sprintf("image %s", [images.at_fault(c, decision.finding.message)]) |
	some c in pod.containers
	c.name == decision.finding.container
][0]

_logs := sprintf("`kubectl logs %s`", [concat(" ", array.flatten([
	[sprintf("-n %s", [text.shell_word(pod.namespace)]) | pod.namespace != ""],
	text.shell_word(regex.replace(text.otherwise(pod.name, "POD"), `^-`, "pod/-")), # or it would be a flag
	[sprintf("-c %s", [text.shell_word(decision.finding.container)]) | decision.finding.container],
]))])

_for("Declared") := "the work declared this failure recoverable, so a retry may pass" if decision.finding.recoverable

_for("Declared") := "the work declared this failure permanent; mend what its message names before running it again" if {
	not decision.finding.recoverable
}

_for("ErrorText") := "plain text cannot say whose fault this is or whether to retry; `evaluate declare` can"

_for("BadErrorFile") := "check that the tool which stored the error file finished writing it"

_for("NonZeroExit") := sprintf("%s reported a failure; see %s", [_who, _logs])

_for("Crashed") := sprintf("%s crashed; look for a bug, or a binary in %s that does not suit the CPU", [_who, _image])

_for("OOMKilled") := sprintf("%s was killed at its %s limit; try %s", [_who, retry.memory_limit, more]) if {
	more := retry.more_memory
} else := sprintf("%s ran out of memory on %s; give it a memory request and limit that cover its peak", [_who, _node])

_for("ProbeFailed") := sprintf("%s failed its probe; if it was only slow or busy, give the probe more time", [_who])

_for("Killed") := sprintf("%s was killed; its events or the kernel log of %s may say why", [_who, _node])

_for("CrashLoop") := sprintf("%s keeps ending; see %s with --previous", [_who, _logs])

_for("BadCommand") := sprintf("check that the command of %s is in %s, and can run on the node", [_who, _image])

_for("BadConfig") := sprintf("%s cannot start as specified; create what the message names, or mend the spec", [_who])

_for("ImageUnavailable") := sprintf("check the name, tag and platform of %s, and the pod's pull secrets", [_image])

_for("DeadlineExceeded") := sprintf("the pod ran past its %ds deadline; raise activeDeadlineSeconds", [seconds]) if {
	not decision.finding.container
	seconds := input.pod.spec.activeDeadlineSeconds
} else := sprintf("%s ran out of time; raise its time limit or shorten the work", [_who])

_for("StorageLimitExceeded") := sprintf("the pod wrote too much to the disk of %s; raise the limit it passed", [_node])

_for("Unschedulable") := "wait for room, or compare the pod's requests, selectors and tolerations with the nodes" if {
	decision.finding.recoverable
} else := "no node will ever take this pod; change what the message names"

_for("RegistryUnavailable") := sprintf("the registry did not serve %s; wait, or pull through a mirror", [_image])

_for("RuntimeFault") := sprintf("%s could not be set up on %s; try another node, and check this one", [_who, _node])

_for("Evicted") := sprintf("the pod was evicted from %s; run it again elsewhere", [_node])

_for("Preempted") := sprintf("the pod made room on %s for other work; run it again, or raise its priority", [_node])

_for("NodeShutdown") := sprintf("the pod stopped because %s shut down; run it again elsewhere", [_node])

_for("NodeLost") := sprintf("the pod's fate on %s is not known; run it again elsewhere", [_node])

_for("AdmissionRejected") := sprintf("the kubelet of %s refused the pod; run it again elsewhere", [_node])

_for("MissingInput") := "an input of the step is not there; check its key, and the step that was to write it"

_for("MissingOutput") := "the step did not write an output that it declares; mend the path, or mark it optional"

_for("HelperFailed") := sprintf("%s is the orchestrator's, not yours; see %s", [_who, _logs])

_for("Unknown") := sprintf("the evidence on %s names no known cause, so a retry is allowed", [_who]) if {
	decision.finding.recoverable
} else := sprintf("the evidence on %s names no known cause", [_who])
