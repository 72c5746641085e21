# What would settle the result, or else what to do about the cause. Then what evidence is missing and how to supply it.
package podfate.report.advice

import data.podfate.decide.alone
import data.podfate.decide.decision
import data.podfate.extend.custom
import data.podfate.facts.images
import data.podfate.facts.node
import data.podfate.facts.pod
import data.podfate.lib.text
import data.podfate.logs.tail
import data.podfate.report.notes
import data.podfate.report.retry
import data.podfate.tables.causes

# While the result is not known, there is nothing to remedy.
sentences := array.flatten([
	sort(alone.why_inconclusive),
	[_remedy | count(alone.why_inconclusive) == 0],
	sort(notes.sentences),
])

# A custom rule speaks for itself, since our sentence might contradict it, unless it builds on the diagnosis.
_remedy := sentence if {
	sentence := decision.finding.advice
} else := [_filled(template) | some template in _templates][0] if {
	_keeps_diagnosis
}

_keeps_diagnosis if not alone.by_custom_rule

_keeps_diagnosis if decision.finding.rule in custom.built_on_diagnosis

_templates := alone.cause.advice_if_permanent if {
	not decision.finding.recoverable
} else := alone.cause.advice

_filled(template) := strings.replace_n(values, template) if {
	blanks := _blanks[template]
	values := {blank: _value(blank) | some blank in blanks}
	count(values) == count(blanks)
}

_blanks[template] := {blank | some blank in regex.find_n(`\{\w+\}`, template, -1)} if {
	some cause in causes
	some field in ["advice", "advice_if_permanent"]
	some template in cause[field]
}

_value("{who}") := sprintf("`%s`", [decision.finding.container]) if decision.finding.container

else := "the pod"

# Nothing, but only where a line is quoted.
_value("{quoted}") := "" if decision.finding.logLine

# Nothing, but only where the log was read and gives no reason.
_value("{silent}") := "" if {
	not decision.finding.logLine
	decision.finding.logExcerpt
}

# Nothing, but only where the log was given and has nothing in it.
_value("{empty}") := "" if {
	not decision.finding.logExcerpt
	not alone.by_custom_rule
	tail.given
	tail.container.name == decision.finding.container
}

_value("{node}") := sprintf("node %s", [node.name]) if node.name

else := "its node"

_value("{image}") := sprintf("image %s", [image]) if {
	image := images.at_fault(alone.blamed, decision.finding.message)
} else := "the image"

_value("{limit}") := text.quantity(retry.memory_limit)

_value("{more}") := text.quantity(retry.more_memory)

_value("{deadline}") := sprintf("%ds", [input.pod.spec.activeDeadlineSeconds]) if not decision.finding.container

_value("{logs}") := sprintf("`kubectl logs %s`", [concat(" ", array.flatten([
	[sprintf("-n %s", [text.shell_word(pod.namespace)]) | pod.namespace != ""],
	text.shell_word(_pod_argument),
	[sprintf("-c %s", [text.shell_word(decision.finding.container)]) | decision.finding.container],
]))])

# Alone, such a name would be a flag.
_pod_argument := concat("/", ["pod", pod.name]) if {
	startswith(pod.name, "-")
} else := text.otherwise(pod.name, "POD")
