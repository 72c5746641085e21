# Why a claim of a pod that waits has no volume.
package claims_test

import data.fixtures as f

_waiting(reason) := f.unplaced(
	{"volumes": [{"name": "v", "persistentVolumeClaim": {"claimName": "data"}}]},
	sprintf("0/3 nodes are available: %s.", [reason]),
)

_unbound := _waiting("pod has unbound immediate PersistentVolumeClaims")

_claim(spec) := {
	"metadata": {"namespace": "ml", "name": "data"},
	"spec": object.union(
		{"storageClassName": "local", "accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "5Gi"}}},
		spec,
	),
	"status": {"phase": "Pending"},
}

_volume(spec) := {"metadata": {"name": "pv-1"}, "spec": object.union(
	{"storageClassName": "local", "accessModes": ["ReadWriteOnce"], "capacity": {"storage": "5Gi"}},
	spec,
)}

_classes := [
	{"metadata": {"name": "local"}, "provisioner": "kubernetes.io/no-provisioner"},
	{"metadata": {"name": "fast"}, "provisioner": "csi.example"},
]

_stored(claim, volumes) := object.union(_unbound, {"storage": {
	"claims": [_claim(claim)], "volumes": volumes,
	"classes": _classes,
}})

_told(reason, message) := f.events(_stored({"storageClassName": "fast"}, []), [{
	"involvedObject": {"kind": "PersistentVolumeClaim", "namespace": "ml", "name": "data"},
	"reason": reason, "message": message,
}])

_says(request, words) if {
	got := f.verdict(request)
	f.agrees(got, {"cause": "Unschedulable", "recoverable": true})
	f.none({got.message | not contains(got.message, words)})
}

_hot := {"matchExpressions": [{"key": "tier", "operator": "In", "values": ["hot"]}]}

test_volume_does_not_fit[name] if {
	some name, [claim, volume, words] in {
		"size": [{}, {"capacity": {"storage": "1Gi"}}, "`pv-1` is too small, with 1Gi for 5Gi"],
		"mode": [{"accessModes": ["ReadWriteMany"]}, {}, "access mode ReadWriteOnce and not ReadWriteMany"],
		"block": [{"volumeMode": "Block"}, {}, "volume mode Filesystem and not Block"],
		"labels": [{"selector": {"matchLabels": {"tier": "hot"}}}, {}, "does not match the selector tier=hot"],
		"expression": [{"selector": _hot}, {}, "does not match the selector tier=hot"],
		"taken": [{}, {"claimRef": {"name": "other"}}, "already bound to the claim `other`"],
		"another tenant's": [{}, {"claimRef": {}}, "a claim of another namespace"],
		"named": [{"volumeName": "pv-2"}, {}, "names the volume `pv-2`, which does not exist"],
		"named, of another class": [{"volumeName": "pv-1"}, {"storageClassName": "slow"}, "of the class `slow`"],
		"none of its class": [{}, {"storageClassName": "slow"}, "a volume of the class `local`, and there is none"],
		"no class": [{"storageClassName": ""}, {}, "has no storage class"],
		"misspelt class": [{"storageClassName": "fats"}, {}, "`fats`, which does not exist; there is fast and local"],
	}
	_says(_stored(claim, [_volume(volume)]), words)
}

test_volume_that_fits_is_not_blamed if _says(_stored({}, [_volume({})]), "is not bound to a volume")

test_released_volume_is_not_free if {
	released := object.union(_volume({"claimRef": {"name": "data"}}), {"status": {"phase": "Released"}})
	_says(_stored({}, [released]), "was released by an earlier claim")
}

test_described_claim_has_no_size_or_mode if {
	described := json.remove(_stored({}, [_volume({})]), ["storage/claims/0/spec/accessModes"])
	_says(described, "(5Gi, ReadWriteOnce) is too small for it, or lacks its access mode")
}

test_events_of_the_claim if {
	_says(_told("ProvisioningFailed", "exceeded the disk quota"), "could not be provisioned: exceeded the disk quota")
	_says(_told("ExternalProvisioning", "Waiting for csi.example"), "waits for its provisioner")
	_says(_told("FailedBinding", "it is odd"), "is not bound to a volume: it is odd")
}

test_class_that_provisions_nothing_has_not_failed if {
	told := _told("ProvisioningFailed", "no volume plugin matched name: kubernetes.io/no-provisioner")
	_says(f.events(_stored({}, [_volume({"capacity": {"storage": "1Gi"}})]), told.events), "is too small")
}

test_scheduler_alone_tells[reason] if {
	some reason, words in {
		`persistentvolumeclaim "data" not found`: "its claim `data` does not exist",
		`persistentvolumeclaim "data" is being deleted`: "is being deleted",
		"3 node(s) did not have enough free storage": "larger than any node has free storage for",
		"3 node(s) unavailable due to one or more pvc(s) bound to non-existent pv(s)": "has lost its volume",
		"3 node has pod using PersistentVolumeClaim with the same name and ReadWriteOncePod access mode": "another pod",
		"3 node(s) had volume node affinity conflict": "in another zone",
	}
	_says(_waiting(reason), words)
}

test_quota_may_have_refused_a_missing_claim if {
	quota := {"metadata": {"name": "disks"}, "status": {"hard": {"requests.storage": "1Gi"}}}
	missing := object.union(_waiting(`persistentvolumeclaim "data" not found`), {"storage": {"quotas": [quota]}})
	_says(missing, "storage quota `disks` may have refused it, with 0 of 1Gi requests.storage used")
}

test_needs_the_storage_and_no_nodes if f.gives(_unbound, {"needs": [{"evidence": "events"}, {"evidence": "storage"}]})

test_volume_in_another_zone if {
	zone := {"nodeSelectorTerms": [{"matchExpressions": [{"key": "zone", "operator": "In", "values": ["a"]}]}]}
	request := object.union(_waiting("3 node(s) had volume node affinity conflict"), {
		"storage": {"claims": [_claim({"volumeName": "pv-1"})], "volumes": [_volume({"nodeAffinity": {"required": zone}})]},
		"fit": {"nodes": 3, "labels": {"zone": ["b"]}, "groups": [{"count": 3, "names": ["n1"], "volumes": ["data"]}]},
	})
	_says(request, "needs a node with zone=a, and the nodes have zone=b")
}
