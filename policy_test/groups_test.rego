# Groups under stock OPA: the cases in testdata/cases/groups, which `make cover` loads under data.cases.groups,
# and what a team can add.
package groups_test

import data.fixtures as f
import data.podfate.lib.form
import data.podfate.tables.forms

test_cases[file] if {
	some file, cases in data.cases.groups
	f.none({{"case": c.id, "verdict": verdict} |
		some c in cases
		not _needs_the_engine(c)
		verdict := data.podfate.group_verdict with input as _input(c)
		not f.agrees(verdict, f.expected(c))
	})
}

_needs_the_engine(c) if {
	some item in c.items
	count(item.errorFiles) > 0
}

_input(c) := {"now": _now(c), "job": _of_kind(c, "Job")[0], "events": _of_kind(c, "Event")} if {
	count(_requests(c)) == 0
	count(_of_kind(c, "Job")) > 0
} else := {"now": _now(c), "owners": [owner], "events": _of_kind(c, "Event")} if {
	count(_requests(c)) == 0
	owner := [item | some item in c.items; _is_owner(item)][0]
} else := {"now": _now(c), "members": [_joined(c, request) | some request in _requests(c)]}

_now(c) := object.get(c, "now", "2026-12-01T00:00:00Z")

_requests(c) := array.concat([{"pod": pod} | some pod in _of_kind(c, "Pod")], [item | some item in c.items; item.pod])

_of_kind(c, kind) := [item | some item in c.items; item.kind == kind]

# The policy passes over evidence on other objects, so this can be generous.
_joined(c, request) := object.union_n([
	{"events": _of_kind(c, "Event"), "owners": [item | some item in c.items; _is_owner(item)]},
	{"node": node | some node in _of_kind(c, "Node"); node.metadata.name == request.pod.spec.nodeName},
	{"job": job |
		some job in _of_kind(c, "Job")
		job.apiVersion == "batch/v1"
		job.metadata.uid == request.pod.metadata.ownerReferences[0].uid
	},
	request,
	{"logs": [f.log(log) | some log in request.logs] | request.logs},
])

_is_owner(item) if {
	not item.kind in {"Pod", "Node", "Event"}
	item.apiVersion != "batch/v1"
}

_member(name, status) := object.union(f.pod("Failed", [status]), {"pod": {"metadata": {
	"name": name,
	"labels": {"example.com/run": "r1"},
}}})

_run := {"now": "2026-12-01T00:00:00Z", "members": [_member("a", f.exited("app", 1)), _member("b", f.oom("app", 137))]}

_by_label := {"groups": {"labels": ["example.com/run"]}}

_under(custom) := verdict if {
	verdict := data.podfate.group_verdict with input as _run
		with data.podfate_settings as _by_label
		with data.custom as custom
}

_judged(request) := member if member := data.podfate.member with input as request

test_a_team_ties_its_pods_by_a_label if {
	verdict := data.podfate.group_verdict with input as _run with data.podfate_settings as _by_label
	f.agrees(verdict, {"group": {"kind": "example.com/run", "name": "r1"}, "culprit": "b", "members": 2, "collateral": 1})
	contains(data.podfate.group_verdict.error, "different groups: Pod ml/a, Pod ml/b") with input as _run
}

test_each_member_has_its_part if {
	judged := [_judged(request) | some request in _run.members]
	explanation := data.podfate.group_explanation with input as {"members": judged}
	[member.part | some member in explanation.members] == ["victim", "culprit"]
}

test_a_place_has_its_form[name] if {
	some name, request in {
		"killed for memory": _member("a", f.oom("app", 137)),
		"deleted": f.deleted(f.failed(f.exited("app", 143)), 70),
		"in a Job": f.owned(f.failed(f.exited("app", 1)), "batch/v1", "Job"),
		"with a stored error": f.files(f.failed(f.exited("app", 1)), [f.document("error.pb", {})]),
		"unable to start": f.pod("Pending", [f.no_image("app")]),
	}
	place := _judged(request).place
	f.none(form.flaws(place, forms.place))
}

test_a_custom_rule_decides if {
	custom := {"team": {"group_findings": {{"cause": "OOMKilled", "recoverable": false, "culprit": "a"}}}}
	verdict := _under(custom)
	f.agrees(verdict, {"rule": "custom.team", "culprit": "a", "retry": {"action": "Stop"}})
}

test_a_slip_in_it_is_an_error[words] if {
	some words, finding in {
		"unknown key": {"cause": "Killed", "culpit": "a"},
		"lacks origin": {"cause": "X"},
		"not an object": 1,
	}
	custom := {"team": {"group_findings": {finding}}}
	verdict := _under(custom)
	contains(verdict.error, words)
}

test_a_members_error_is_the_groups if {
	contains(data.podfate.group_verdict.error, "unknown setting") with input as _run with data.podfate_settings as {"x": 1}
}
