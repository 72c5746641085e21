# Containers that cannot start.
package starts_test

import data.fixtures as f

_creating := f.pending(f.waiting("app", "ContainerCreating"))

_backing_off := f.pending(f.stuck("app", "ImagePullBackOff", `Back-off pulling image "ml/train:9"`))

_no_secret := f.event("FailedMount", `MountVolume.SetUp failed for volume "v" : secret "s" not found`, 200)

_no_tag := f.about("app", f.event("Failed", `Failed to pull image "ml/train:9": manifest unknown`, 50))

_sandbox_ready := {"type": "PodReadyToStartContainers", "status": "True", "lastTransitionTime": f.ago(10)}

test_image_pull[name] if {
	some name, [container, cause, origin, recoverable] in {
		"no such tag": [f.no_image("app"), "ImageUnavailable", "User", false],
		"bad name": [f.stuck("app", "InvalidImageName", `bad name "rate limit"`), "ImageUnavailable", "User", false],
		"never pull": [f.waiting("app", "ErrImageNeverPull"), "ImageUnavailable", "User", false],
		"rate limit": [f.stuck("app", "ErrImagePull", "429 Too Many Requests"), "RegistryUnavailable", "System", true],
		"registry down": [f.waiting("app", "RegistryUnavailable"), "RegistryUnavailable", "System", true],
		"no reason": [f.waiting("app", "ImagePullBackOff"), "Unknown", "Unknown", true],
	}
	f.gives(f.pending(container), {
		"cause": cause, "origin": origin, "recoverable": recoverable,
		"container": "app", "exitCode": null, "rule": "image_pull",
	})
}

test_ordinary_waiting_is_no_trouble if f.gives(_creating, {"outcome": "Pending", "cause": null})

test_events_explain_a_pull_back_off[name] if {
	some name, [more, cause] in {
		"alone": [[], "ImageUnavailable"],
		"then a bare repeat": [[f.about("app", f.event("Failed", "Error: ErrImagePull", 40))], "ImageUnavailable"],
		"then a time-out": [[f.about("app", f.event("Failed", "dial tcp: i/o timeout", 40))], "RegistryUnavailable"],
		"then a pull": [[f.about("app", f.event("Pulled", "Successfully pulled image", 40))], "Unknown"],
	}
	f.gives(f.events(_backing_off, array.concat([_no_tag], more)), {"cause": cause})
}

test_event_of_another_container_explains_nothing if {
	f.gives(f.events(_backing_off, [f.about("other", _no_tag)]), {"cause": "Unknown"})
}

test_container_config[cause] if {
	some cause, message in {
		"BadConfig": `secret "token" not found`,
		"RuntimeFault": "failed to sync secret cache: timed out waiting for the condition",
		"Unknown": "something new",
	}
	request := f.pending(f.stuck("app", "CreateContainerConfigError", message))
	f.gives(request, {"cause": cause, "recoverable": cause != "BadConfig", "rule": "container_config"})
}

test_container_start[name] if {
	some name, [container, cause] in {
		"command": [f.start_error("app", `exec: "pyhton": executable file not found in $PATH`), "BadCommand"],
		"runtime": [f.start_error("app", "error running hook #0: no such file or directory"), "RuntimeFault"],
		"waiting": [f.stuck("app", "CreateContainerError", "no command specified"), "BadCommand"],
		"new wording": [f.stuck("app", "RunContainerError", "something new"), "RuntimeFault"],
	}
	f.gives(f.pending(container), {"cause": cause, "rule": "container_start"})
}

test_programs_own_output_is_no_start_error if {
	f.gives(f.failed(f.said("app", 1, "unable to find user bob")), {"cause": "NonZeroExit"})
}

test_command_never_ran if {
	f.gives(f.failed(f.said("app", 127, "sh: 1: pyhton: not found\n")), {
		"cause": "BadCommand", "origin": "User", "recoverable": false,
		"exitCode": 127, "rule": "command_never_ran",
	})
}

test_command_missing_later_in_a_script if {
	f.gives(f.failed(f.said("app", 127, "epoch 9 done\nsh: 1: upload: not found")), {"cause": "NonZeroExit"})
}

test_helpers_own_image_is_not_the_users_fault if {
	request := f.argo("Pending", [f.no_image("wait"), f.waiting("main", "ContainerCreating")])
	f.gives(request, {"cause": "HelperFailed", "container": "wait"})
}

test_orchestrators_executable_is_not_the_users_command[name] if {
	some name, container in {
		"missing": f.start_error("app", `exec: "/argo-bin/bin/argoexec": stat: no such file or directory`),
		"denied": f.start_error("app", `runc create failed: exec: "/tekton/bin/entrypoint": permission denied`),
		"another CPU": f.said("app", 255, "exec /var/run/argo/argoexec: exec format error"),
	}
	f.gives(f.failed(container), {"cause": "HelperFailed", "recoverable": true})
}

test_bystander_that_cannot_start_counts_while_work_is_undone if {
	f.gives(f.pod("Pending", [f.running("app"), f.no_image("istio-proxy")]), {"cause": "ImageUnavailable"})
	f.gives(f.pod("Pending", [f.ok("app"), f.no_image("istio-proxy")]), f.succeeded)
}

test_pod_setup[name] if {
	some name, [request, event, cause] in {
		"secret": [_creating, _no_secret, "BadConfig"],
		"network": [_creating, f.event("FailedCreatePodSandBox", "failed to assign an IP address", 9), "RuntimeFault"],
		"no status yet": [f.pending({"name": "app"}), _no_secret, "BadConfig"],
	}
	f.gives(f.events(request, [event]), {"cause": cause, "rule": "pod_setup"})
}

test_progress_voids_a_setup_event[name] if {
	some name, request in {
		"a pull": f.events(_creating, [_no_secret, f.event("Pulling", "Pulling image", 10)]),
		"a start": f.events(f.inits(_creating, [f.ok("fetch")]), [_no_secret]),
		"a running container": f.events(f.inits(_creating, [f.running("fetch")]), [f.event("FailedMount", "", 5)]),
		"a sandbox": f.events(f.conditions(_creating, [_sandbox_ready]), [_no_secret]),
		"an attachment": f.events(_creating, [
			f.event("FailedAttachVolume", "Multi-Attach error", 20),
			f.event("SuccessfulAttachVolume", "AttachVolume.Attach succeeded", 10),
		]),
	}
	f.gives(request, {"outcome": "Pending", "cause": null})
}

test_later_trouble_voids_a_setup_event if {
	f.gives(f.events(_creating, [_no_secret, f.event("FailedCreatePodSandBox", "no IP", 9)]), {"cause": "RuntimeFault"})
	f.gives(f.events(_backing_off, [_no_secret]), {"rule": "image_pull"})
}

test_unschedulable if {
	f.gives(f.started(f.unschedulable(f.pod("Pending", []), "0/3 nodes are available"), 86400), {
		"outcome": "Pending", "cause": "Unschedulable", "origin": "Unknown", "recoverable": true,
		"rule": "unschedulable", "recheckAfter": null,
	})
}

test_scheduling_gate_is_nobodys_fault if {
	gate := {"type": "PodScheduled", "status": "False", "reason": "SchedulingGated"}
	f.gives(f.conditions(f.pod("Pending", []), [gate]), {"cause": "Unschedulable", "origin": "Unknown"})
}
