# The settings in force, and what is wrong with them.
package podfate.extend.settings

import data.podfate.defaults
import data.podfate.lib.form
import data.podfate.tables.forms

default _overrides := {}

_overrides := data.podfate_settings

values := object.union(defaults, _overrides)

problems contains "podfate_settings must be an object" if not is_object(_overrides)

problems contains sprintf("unknown setting %s%s", [concat(".", path), _nesting_hint(path)]) if {
	walk(_overrides, [path, _])
	is_object(_default(array.slice(path, 0, count(path) - 1)))
	_default(path) == null
}

problems contains sprintf("setting %s must be of type %s, not %v", [concat(".", path), want, json.marshal(value)]) if {
	walk(_overrides, [path, value])
	count(path) > 0
	want := type_name(_default(path))
	not want in {"null", type_name(value)}
}

problems contains sprintf("setting %s must be %s, not %s", [concat(".", path), want, json.marshal(value)]) if {
	walk(_overrides, [path, value])
	type_name(value) == type_name(_default(path))
	want := form.unmet(object.get(forms.settings, path, null), value)
}

default _nesting_hint(_) := ""

_nesting_hint(path) := " (in a data file, nest the parts of its name)" if contains(path[count(path) - 1], ".")

_default(path) := object.get(defaults, path, null)
