# Reads a log record in JSON or logfmt as {level, text}. The level is one letter, as in shape.rego.
package podfate.logs.structured

read(line) := _summary(json.unmarshal(line)) if {
	startswith(line, `{"`)
} else := _summary(_pairs(line)) if {
	some key in ["level=", "lvl="]
	contains(line, key)
	regex.match(`^[\w.]+=`, line)
}

_summary(fields) := {
	"level": _level(_first(fields, ["level", "severity", "levelname", "lvl", "log.level", "@l"])),
	"text": concat(": ", array.concat(message, [text | some text in error; not text in message])),
} if {
	message := _texts(fields, ["msg", "message", "event", "@m", "@mt"])
	error := _texts(fields, ["error", "err", "exception", "exc_info", "error.message", "@x"])
}

_texts(fields, keys) := array.slice([_headline(fields[key]) | some key in keys], 0, 1)

_first(fields, keys) := [fields[key] | some key in keys][0]

_level(spelled) := upper(substring(spelled, 0, 1)) if is_string(spelled)

# Pino and Bunyan count from 10, for trace, to 60.
_level(spelled) := ["I", "I", "I", "I", "W", "E", "F"][floor(spelled / 10)] if is_number(spelled)

_headline(value) := value.message if is_string(value.message)

_headline(value) := lines[count(lines) - 1] if {
	startswith(value, "Traceback (")
	lines := split(trim_space(value), "\n")
} else := split(value, "\n")[0] if {
	value != ""
}

_pairs(line) := {key: values[0] |
	some [_, key, _] in found
	values := [_unquoted(value) | some [_, name, value] in found; name == key]
} if {
	found := regex.find_all_string_submatch_n(`([\w.]+)=("(?:[^"\\]|\\.)*"|\S*)`, line, 32)
}

_unquoted(value) := json.unmarshal(value) if {
	startswith(value, `"`)
} else := value
