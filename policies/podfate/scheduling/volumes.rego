# Why none of the volumes that exist will do for a claim.
package podfate.scheduling.volumes

import data.podfate.lib.text
import data.podfate.scheduling.demands

of_class(class) := [volume | some volume in input.storage.volumes; _class(volume) == class]

# The rest of a sentence about the claim. Undefined if a volume would do.
mismatch(claim) := {"message": message, "advice": advice, "origin": "User"} if {
	[message, advice] := _mismatch(claim, _candidates(claim))
}

_mismatch(claim, []) := [sprintf("names the volume `%s`, which does not exist", [claim.spec.volumeName]), _create] if {
	claim.spec.volumeName
} else := ["has no storage class, and there is no volume without one", "give the claim a storage class"] if {
	_class(claim) == ""
} else := [sprintf("needs a volume of the class `%s`, and there is none", [_class(claim)]), _create]

_mismatch(claim, candidates) := _taken(candidates[0]) if {
	every volume in candidates {
		not _free(volume, claim)
	}
} else := [sprintf("fits no free volume: `%s` %s", [volume.metadata.name, concat(", and ", flaws)]), _create] if {
	[_, _, volume, flaws] := min({[count(_flaws(free, claim)), 0 - _size(free), free, _flaws(free, claim)] |
		some free in candidates
		_free(free, claim)
	})
	count(flaws) > 0
}

_create := "create a volume that fits, or create the claim anew to fit one"

_taken(volume) := [
	sprintf("finds no free volume: `%s` %s", [volume.metadata.name, _holder(volume)]),
	"create another volume, or free that one by removing its claimRef once its data may go",
]

_holder(volume) := "was released by an earlier claim, and is kept for its data" if {
	volume.status.phase in {"Released", "Failed"}
} else := sprintf("is already bound to the claim `%s`", [volume.spec.claimRef.name]) if {
	volume.spec.claimRef.name
} else := "is already bound to a claim of another namespace"

_candidates(claim) := [volume |
	some volume in input.storage.volumes
	volume.metadata.name == claim.spec.volumeName
] if {
	claim.spec.volumeName
} else := of_class(_class(claim))

_free(volume, _) if not volume.spec.claimRef

_free(volume, claim) if {
	volume.spec.claimRef.name == claim.metadata.name
	not volume.status.phase == "Released"
}

# kubectl describes neither the size, the modes nor the selector of a claim that is not bound.
_flaws(volume, claim) := _guessed(volume) if {
	not claim.spec.accessModes
} else := array.flatten([
	[sprintf("is too small, with %s for %s", [volume.spec.capacity.storage, wanted]) |
		wanted := claim.spec.resources.requests.storage
		_size(volume) < demands.number(wanted)
	],
	[sprintf("has the access mode %s and not %s", [_modes(volume), mode]) |
		some mode in claim.spec.accessModes
		not mode in volume.spec.accessModes
	],
	[sprintf("has the volume mode %s and not %s", [_mode(volume), _mode(claim)]) | _mode(volume) != _mode(claim)],
	[sprintf("is of the class `%s` and not `%s`", [_class(volume), _class(claim)]) | _class(volume) != _class(claim)],
	[sprintf("does not match the selector %s", [demands.matching(claim.spec.selector)]) | _unselected(volume, claim)],
])

_guessed(volume) := ["has only the access mode ReadOnlyMany"] if {
	volume.spec.accessModes == ["ReadOnlyMany"]
} else := [sprintf(
	"(%s, %s) is too small for it, or lacks its access mode or labels; `kubectl get pvc -o yaml` tells which",
	[volume.spec.capacity.storage, _modes(volume)],
)]

_unselected(volume, claim) if {
	some key, value in claim.spec.selector.matchLabels
	not volume.metadata.labels[key] == value
}

_unselected(volume, claim) if {
	some e in claim.spec.selector.matchExpressions
	value := object.get(volume.metadata, ["labels", e.key], null)
	listed := value in object.get(e, "values", [])
	not {"In": listed, "NotIn": listed == false, "Exists": value != null, "DoesNotExist": value == null}[e.operator]
}

_size(volume) := demands.number(object.get(volume.spec, ["capacity", "storage"], 0))

_class(either) := object.get(either, ["spec", "storageClassName"], "")

_mode(either) := object.get(either, ["spec", "volumeMode"], "Filesystem")

_modes(volume) := text.listed(object.get(volume.spec, "accessModes", []), "and")
