# The failures that containers declare in their termination messages, as error documents in JSON.
package podfate.facts.declarations

import data.podfate.facts.exits
import data.podfate.facts.files
import data.podfate.facts.roles
import data.podfate.lib.text

findings contains text.compact({
	"cause": "Declared",
	"origin": _origin(_field(error, "origin", 0)),
	"recoverable": _recoverable(error.kind),
	"code": _code(error),
	"message": text.otherwise(_field(error, "message", ""), sprintf("%s declares a failure, with no message", [c.name])),
	"container": c.name,
	"exitCode": terminated.exitCode,
	"order": exits.order(c),
}) if {
	some c in roles.counted
	terminated := exits.last(c)
	not c.status.state.running # it may yet succeed
	contains(terminated.message, `"kind"`)
	error := json.unmarshal(terminated.message).error
	is_string(_field(error, "message", ""))
}

# Protobuf's JSON spells an enum by name or by number, and may spell an unset field as null.
_recoverable(kind) := {0: false, 1: true}[kind] if is_number(kind)

_recoverable(kind) := {"NON_RECOVERABLE": false, "RECOVERABLE": true}[upper(kind)]

_code(error) := code if {
	code := _field(error, "code", "")
	is_string(code)
}

# An API's error may have numbers for both, so a code may be one only where the kind is named.
_code(error) := sprintf("%v", [error.code]) if {
	is_number(error.code)
	is_string(error.kind)
}

_origin(spelled) := files.origin({"origin": spelled}) if is_number(spelled)

_origin(spelled) := object.get({"USER": "User", "SYSTEM": "System"}, upper(spelled), "Unknown")

_field(error, name, _) := error[name] if error[name] != null

_field(error, name, unset) := unset if object.get(error, name, null) == null
