# What differs from the last success of the pod's series.
package podfate.compare.changes

import data.podfate.compare.spec

listed := array.flatten([
	[{"what": _named(what, now), "from": object.get(then, key, ""), "to": object.get(now, key, "")} |
		some [then, now] in _pairs
		some [key, what] in [["image", "image"], ["imageID", "digest"], ["command", "command"], ["resources", "resources"]]
		_differs(key, then, now)
	],
	[_replaced("containers", _names(_last), _names(spec.own)) | count(_pairs) != max(_counts)],
	[_replaced("variables", _variables(_last), _variables(spec.own)) | _variables(_last) != _variables(spec.own)],
	[{"what": "node pool", "from": _last.pool, "to": spec.own.pool} | _last.pool != spec.own.pool],
]) if {
	_last.containers
}

_last := input.history.lastSuccess.spec

_counts := [count(_names(one)) | some one in [_last, spec.own]]

_pairs := [[_last.containers[0], spec.own.containers[0]]] if {
	_counts == [1, 1]
} else := [[then, now] | some now in spec.own.containers; some then in _last.containers; then.name == now.name]

# Under one tag, and only if both were pulled.
_differs("imageID", then, now) if {
	then.image == now.image
	then.imageID != now.imageID
}

_differs(key, then, now) if {
	key != "imageID"
	object.get(then, key, "") != object.get(now, key, "")
}

_named(what, c) := sprintf("%s of %s", [_noun(what), c.name]) if count(_pairs) > 1

else := _noun(what)

_noun(what) := "image digest" if what == "digest"

else := what

# From those that are gone to those that are new.
_replaced(what, then, now) := {"what": what, "from": concat(", ", then - now), "to": concat(", ", now - then)}

_names(one) := {c.name | some c in one.containers}

_variables(one) := {name | some name in one.variables}
