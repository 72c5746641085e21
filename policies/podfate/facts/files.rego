# What each error file is. The engine only reports what it could decode.
package podfate.facts.files

# A stored file is one that an orchestrator's SDK or uploader wrote. Any other is the container's own.
stored(file) if regex.match(`(^|/)error[^/]*\.pb$`, file.name)

# The limits of the format.
too_large(file) if file.size > 2097152

too_large(file) if {
	file.size > 1048576
	not stored(file)
}

# The caller left the content out.
too_large(file) if {
	not file.text
	not file.directory
}

# Text can parse by chance, so a container's own file must also say something.
document(file) if {
	file.error
	not too_large(file)
	_convincing(file)
}

_convincing(file) if stored(file)

_convincing(file) if file.error.code != ""

_convincing(file) if file.error.message != ""

# What an uploader stores for a file of the container's own that is no document.
fallback_message(file) := sprintf("error file too large %d", [file.size]) if {
	too_large(file)
} else := "error file is a directory" if {
	file.directory
} else := concat("", ["User Error: ", file.text])

# Sorts the earliest error first. One without a time counts as 1970.
order(file) := [
	object.get(file, ["error", "timestamp", "seconds"], 0),
	object.get(file, ["error", "timestamp", "nanos"], 0),
	file.name,
]

# An omitted or unknown kind is permanent.
default recoverable(_) := false

recoverable(error) if error.kind == 1

origin(error) := object.get({1: "User", 2: "System"}, error.origin, "Unknown")
