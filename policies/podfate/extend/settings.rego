# The settings in force, and what is wrong with them.
package podfate.extend.settings

import data.podfate.defaults
import data.podfate.lib.form
import data.podfate.tables.forms

default _overrides := {}

_overrides := data.podfate_settings

values := object.union(defaults, _overrides)

problems contains "podfate_settings must be an object" if not is_object(_overrides)

problems contains _problem(path, value) if {
	walk(_overrides, [path, value])
	count(path) > 0
}

_problem(path, value) := sprintf("unknown setting %s%s", [concat(".", path), _nesting_hint(path)]) if {
	_default(path) == null
	is_object(_default(array.slice(path, 0, count(path) - 1)))
} else := sprintf("setting %s must be %s, not %s", [concat(".", path), _unmet(path, value), json.marshal(value)])

_unmet(path, value) := sprintf("of type %s", [type_name(_default(path))]) if {
	not type_name(_default(path)) in {"null", type_name(value)}
} else := form.unmet(object.get(forms.settings, path, null), value)

default _nesting_hint(_) := ""

_nesting_hint(path) := " (in a data file, nest the parts of its name)" if contains(path[count(path) - 1], ".")

_default(path) := object.get(defaults, path, null)
