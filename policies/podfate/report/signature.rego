# Short text that is equal for the failures of one incident. It leaves the cause out, since two pods
# of one incident may get different causes from different evidence.
package podfate.report.signature

import data.podfate.compare.endpoint
import data.podfate.decide.alone
import data.podfate.facts.images
import data.podfate.facts.node
import data.podfate.facts.pod
import data.podfate.logs.tail
import data.podfate.logs.terminal

text := own if {
	own := alone.finding.signature
} else := _service if {
	_lacks_a_service
	_service
} else := _generalised(_subject) if {
	alone.finding.cause
	not _named
} else := _named

# One that is known only by its address takes the name that other pods have for that.
_service := sprintf("service %s", [endpoint.host]) if {
	endpoint.host
} else := sprintf("service %s", [input.history.service]) if {
	input.history.service
} else := sprintf("service %s", [endpoint.address]) if {
	endpoint.address
} else := sprintf("a local service of %s", [_image_or_name]) if {
	endpoint.is_local
}

_lacks_a_service if _cause == "DependencyUnavailable"

_lacks_a_service if {
	_cause == "CrashLoop"
	alone.finding.logLine
	terminal.finding.cause == "DependencyUnavailable"
}

# What has a name is known by it.
_named := sprintf("registry %s", [_registry]) if {
	_signed_by == "registry"
} else := sprintf("image %s", [_image]) if {
	_about_the_image
} else := sprintf("%s %s", [lower(found[1]), trim_prefix(concat("/", [pod.namespace, found[2]]), "/")]) if {
	_signed_by == "object"
	found := regex.find_all_string_submatch_n(_object, _message, 1)[0]
} else := "nodes going away" if {
	_in_a_wave
} else := sprintf("nodes low on %s", [found[1]]) if {
	_cause == "Evicted"
	found := regex.find_all_string_submatch_n(`low on resource: \[?([\w-]+)`, _message, 1)[0]
} else := "work of higher priority" if {
	_cause == "Preempted"
	regex.match(`(?i)preempt`, _message)
} else := "a taint on the node" if {
	_cause == "Evicted"
	contains(_message, "TaintManager")
} else := sprintf("node %s", [node.name]) if {
	_signed_by == "node"
} else := sprintf("exit %d of %s", [alone.finding.exitCode, _image_or_name]) if {
	not alone.finding.logLine
	not _signed_by == "message"
	not _wrote_a_message
}

_cause := alone.finding.cause

_signed_by := alone.cause.signed_by

_message := object.get(alone.finding, "message", "")

# Spot machines go many at a time, and whoever notices first words it in its own way.
_in_a_wave if _signed_by == "wave"

_in_a_wave if {
	_cause == "Preempted"
	"from_node" in alone.traits
}

_in_a_wave if {
	_cause == "NodeLost"
	contains(_message, "node no longer exists")
}

_about_the_image if _signed_by == "image"

_about_the_image if "about_image" in alone.traits

_image := images.at_fault(alone.blamed, _message)

_image := alone.blamed.status.image if not alone.blamed.spec.image

_image_or_name := _image if _image != ""

else := alone.finding.container

# As in Docker, a first segment is a host only if it could not be a user's name.
_registry := first if {
	first := split(_image, "/")[0]
	contains(_image, "/")
	regex.match(`[.:]|^localhost$`, first)
} else := "docker.io" if {
	_image
}

_object := `(?i)\b(secret|configmap|persistentvolumeclaim)s? (?:"|[\w-]+/)([\w.-]+)`

# A list in JSON is for the orchestrator, and says nothing of the failure.
_wrote_a_message if tail.own_words(alone.blamed)

_subject := line if {
	line := alone.finding.logLine
} else := object.get(alone.finding, "code", regex.replace(_message, _preamble, "$1"))

# The container and the reason, which differ between the pods of one incident, and the head of a traceback.
_preamble := `^(?:[a-z\d-]+: (?:\w* \(exit code -?\d+\): )?)?(?:[A-Z]\w+: )?(?:Traceback (?s:.*)\n)?(\S)`

# Its first line, without the names of this pod and its node, and without ids and numbers.
_generalised(said) := substring(regex.replace(anonymous, _varying, "#"), 0, 120) if {
	line := substring(split(trim_space(said), "\n")[0], 0, 400)
	anonymous := strings.replace_n({name: "#" | some name in _names; count(name) > 4}, line)
}

_names contains pod.name

_names contains node.name

# A UUID, a time, a hash, or a number with its unit. The few digits in a name such as s3 or boto3 stay.
_varying := concat("|", [
	`\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`,
	`\b\d{4}-\d\d-\d\d[T ][\d:.,]+Z?`,
	`\b(?:0x)?[\da-f]{8,}\b`,
	`\b\d(?:[\d.:,]*\d)?(?: ?[KMGT]iB?\b)?`,
	`\d{3,}`,
])
