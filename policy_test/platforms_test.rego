# Platforms as data. What each one's pods mean is in testdata/cases/pods/platform-*.yaml.
package platforms_test

import data.fixtures as f
import data.podfate.extend.platform
import data.podfate.platforms

_acme := {
	"known_by": {"labels": {"acme.io/build": "*"}},
	"work": ["build"],
	"helpers": ["checkout"],
	"bystanders": ["*"],
	"exits": [{"codes": [75], "origin": "System", "meaning": "the cache was down"}],
}

_build(statuses) := f.labelled(f.pod("Failed", statuses), {"acme.io/build": "7", "spark-role": "driver"})

_verdict(request) := verdict if {
	# regal ignore:with-outside-test-context
	verdict := f.verdict(request) with data.podfate_platforms as {"acme": _acme}
}

test_ours_are_well_formed if {
	f.none({[name, flaw] | some name, described in platforms; some flaw in platform.flaws(described)})
}

test_a_teams_own_comes_before_ours if {
	f.agrees(_verdict(_build([f.ok("build"), f.exited("db", 1)])), {"platform": "acme", "outcome": "Succeeded"})
	f.agrees(_verdict(_build([f.ok("build"), f.exited("checkout", 1)])), {"cause": "HelperFailed"})
	f.agrees(_verdict(_build([f.exited("build", 75)])), {
		"origin": "System",
		"message": "build: Error (exit code 75): the cache was down",
	})
}

test_others_count_while_the_work_is_not_found if {
	f.agrees(_verdict(_build([f.ok("renamed"), f.exited("db", 1)])), {"cause": "NonZeroExit", "container": "db"})
}

test_an_injected_container_is_never_the_first if {
	request := f.pod("Failed", [f.ok("akeyless-sidecar"), f.exited("etl", 1)])
	f.gives(f.labelled(request, {"spark-role": "driver"}), {"cause": "NonZeroExit", "container": "etl"})
}

test_without_a_spec_no_container_is_the_first if {
	request := f.trimmed(f.pod("Failed", [f.ok("agent"), f.exited("etl", 1)]))
	f.gives(f.labelled(request, {"spark-role": "driver"}), {"cause": "NonZeroExit"})
}

test_a_name_that_a_user_might_pick_needs_its_image[image] if {
	request := f.pod("Failed", [f.exited("csql-backup", 1), f.ok("app")])
	some image, outcome in {"gcr.io/cloud-sql-connectors/cloud-sql-proxy:2": "Succeeded", "ml/backup:1": "Failed"}
	f.gives(f.first_container(request, {"image": image}), {"outcome": outcome})
}

test_flaws[words] if {
	some words, change in {
		"known_by needs": {"known_by": null},
		"helper is not a field": {"helper": ["a"]},
		"work must be a list of globs": {"work": "build"},
		"known_by.labels must be": {"known_by": {"labels": {"a": true}}},
		"known_by.env must be": {"known_by": {"env": {"A": "*"}}},
		"exits.0.cause must be": {"exits": [{"cause": "Timeout"}]},
		"exits.0.origin must be": {"exits": [{"origin": "user"}]},
		"exits.0.says must be": {"exits": [{"says": ["Timed Out"]}]},
		"variants.0.when.label is not a field": {"variants": [{"when": {"label": {}}}]},
		"work must say": {"work": false},
	}
	problems := data.podfate.about.problems with data.podfate_platforms as {"acme": object.union(_acme, change)}
	contains(concat("\n", problems), words)
}

test_a_success_with_no_phase_is_inconclusive if {
	request := json.remove(f.pod("Running", [f.ok("app")]), ["pod/status/phase"])
	f.gives(request, {"outcome": "Succeeded", "inconclusive": true})
	f.gives(f.pod("Running", [f.ok("app")]), {"outcome": "Succeeded", "inconclusive": null})
}

test_flyte_is_inconclusive_until_somebody_looks if {
	request := f.flyte("Succeeded", [f.ok("app")])
	f.gives(request, {"outcome": "Succeeded", "inconclusive": true})
	f.gives(f.files(request, []), {"outcome": "Succeeded", "inconclusive": null})
}

test_only_a_bare_deletion_is_a_rollout if {
	request := f.owned(f.deleted(f.failed(f.exited("app", 143)), 70), "apps/v1", "ReplicaSet")
	f.gives(request, {"cause": "Killed", "inconclusive": true, "retry": {"action": "Stop"}})
	f.gives(f.disrupted(request, "PreemptionByScheduler", 70), {"cause": "Preempted", "inconclusive": null})
	f.gives(f.owned(request, "batch/v1", "Job"), {"cause": "Killed", "inconclusive": null})
}
