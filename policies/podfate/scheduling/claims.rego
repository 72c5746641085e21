# Why a claim of the pod's has no volume.
package podfate.scheduling.claims

import data.podfate.facts.events
import data.podfate.facts.pod
import data.podfate.lib.text
import data.podfate.scheduling.demands
import data.podfate.scheduling.scheduler
import data.podfate.scheduling.volumes

_names := array.concat(
	[volume.persistentVolumeClaim.claimName | some volume in demands.spec.volumes],
	[concat("-", [pod.name, volume.name]) | some volume in demands.spec.volumes; volume.ephemeral],
)

listed := text.listed([sprintf("`%s`", [name]) | some name in _names], "or")

volume_of(name) := [volume |
	some claim in input.storage.claims
	claim.metadata.name == name
	some volume in input.storage.volumes
	volume.metadata.name == claim.spec.volumeName
][0]

finding := object.union(_why, {
	"message": sprintf("its claim %s %s", [_quoted, _why.message]),
	"signature": trim_suffix(concat(" ", ["persistentvolumeclaim", _full_name]), "/"),
})

_full_name := trim_prefix(concat("/", [pod.namespace, _name]), "/")

_said := concat(" ", scheduler.reasons.claim.said)

_name := found[1] if {
	found := regex.find_all_string_submatch_n(`persistentvolumeclaim "([^"]+)"`, _said, 1)[0]
} else := _unbound[0].metadata.name if {
	count(_unbound) > 0
} else := concat(", ", _names)

_quoted := sprintf("`%s`", [_name]) if _name != ""

else := "for storage"

_unbound := [claim |
	some claim in input.storage.claims
	claim.metadata.name in _names
	not claim.status.phase == "Bound"
]

_claim := [claim | some claim in _unbound; claim.metadata.name == _name][0]

_why := _missing if {
	regex.match(`persistentvolumeclaim "[^"]+" not found`, _said)
} else := _user("is being deleted", "create the claim anew once it has gone") if {
	contains(_said, "is being deleted")
} else := _system("has lost its volume", "restore the volume, or give the pod a new claim") if {
	_lost
} else := _system("is larger than any node has free storage for", "ask for less storage, or wait for room") if {
	contains(_said, "enough free storage")
} else := _user(sprintf("names the storage class `%s`, which does not exist%s", [_class, _classes]), _name_a_class) if {
	_no_such_class
} else := {"message": message, "advice": _mend, "origin": "Unknown"} if {
	message := sprintf("could not be provisioned: %s", [_provisioning_failure])
} else := volumes.mismatch(_claim) if {
	input.storage.volumes
	not _provisioned
	volumes.mismatch(_claim)
} else := _system(sprintf("waits for its provisioner: %s", [waiting]), "see that the provisioner is running") if {
	waiting := _last("ExternalProvisioning")
} else := {"message": text.detailed("is not bound to a volume", failure), "advice": _mend, "origin": "Unknown"} if {
	failure := _last("FailedBinding")
} else := {"message": "is not bound to a volume", "advice": _look_further, "origin": "Unknown"}

_look_further := "the volumes, the classes and the claim's events would show why" if _claim

else := "the claim and its events would show why"

_mend := "mend what that names, or give the claim another storage class"

_name_a_class := "create the claim anew with a class that exists"

# A claim that a quota refuses leaves no trace, but for an error to whoever applied it.
_missing := _user(
	sprintf("does not exist, and storage quota `%s` may have refused it, with %s used", [name, share]),
	"create the claim; if that fails for exceeded quota, ask for less or have the quota raised",
) if {
	[name, resource, hard, used] := min({[quota.metadata.name, key, limit, object.get(quota.status, ["used", key], "0")] |
		some quota in input.storage.quotas
		some key, limit in quota.status.hard
		regex.match(`(requests\.storage|persistentvolumeclaims)$`, key)
	})

	share := sprintf("%s of %s %s", [used, hard, resource])
} else := _user("does not exist", "create the claim, or correct its name in the pod")

_lost if _claim.status.phase == "Lost"

_lost if contains(_said, "non-existent pv")

_class := object.get(_claim, ["spec", "storageClassName"], "")

_no_such_class if {
	regex.match(`^storageclass\S* "[^"]+" not found`, _last("ProvisioningFailed"))
	not volumes.of_class(_class)[0]
}

# A class may also be only a name that ties a claim to volumes.
_no_such_class if {
	_class != ""
	input.storage.classes
	not _class in _class_names
	not volumes.of_class(_class)[0]
}

_class_names := sort({class.metadata.name | some class in input.storage.classes})

default _classes := ""

_classes := sprintf("; there is %s", [text.listed(array.slice(_class_names, 0, 8), "and")]) if _class_names[0]

_provisioned if {
	not _claim.spec.volumeName
	some class in input.storage.classes
	class.metadata.name == _class
	class.provisioner != "kubernetes.io/no-provisioner"
}

_provisioned if _last("ExternalProvisioning")

# A class that provisions nothing fails in these words whenever no volume fits.
_provisioning_failure := failure if {
	failure := _last("ProvisioningFailed")
	not regex.match(`no-provisioner|^storageclass\S* "[^"]+" not found`, failure)
}

_last(reason) := max({[event.last, event.message] |
	some event in events.about("PersistentVolumeClaim", _claim.metadata)
	event.reason == reason
})[1]

_user(message, advice) := {"message": message, "advice": advice, "origin": "User"}

_system(message, advice) := {"message": message, "advice": advice, "origin": "System"}
