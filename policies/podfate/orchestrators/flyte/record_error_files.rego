# What Flyte makes of error files: the uploader stores the container's own, the executor reads the stored.
package podfate.orchestrators.flyte

import data.podfate.facts.files

_from_error_files := _unreadable(input.errorFiles[0]) if {
	count(_stored) == 0
} else := _unreadable(min(broken)) if {
	broken := {file | some file in _stored; not file.parses}
	count(broken) > 0
} else := _read(min({[files.order(file), file] | some file in _stored})[1])

# An upload replaces error.pb, and a stored file that is too large is passed over.
_stored contains _upload

_stored contains file if {
	some file in input.errorFiles
	files.stored(file)
	not files.too_large(file)
	not _upload.name == file.name
}

_upload := {"name": "error.pb", "parses": true, "error": _uploaded_error(own[0])} if {
	own := [file | some file in input.errorFiles; not files.stored(file)]
}

# Undefined for bytes that are not UTF-8, which the uploader cannot put in a message.
_uploaded_error(file) := file.error if {
	files.document(file)
} else := {"code": "OutputUploadFailed", "message": files.fallback_message(file), "kind": 1, "origin": 0} if {
	not _garbled(file)
}

_garbled(file) if {
	file.invalidUTF8
	not files.too_large(file)
}

_read(file) := _retryable(files.origin(file.error), file.error.code, file.error.message) if {
	files.recoverable(file.error)
} else := _permanent(files.origin(file.error), file.error.code, file.error.message) if {
	file.error
} else := _retryable(
	"System", "ErrorFileBadFormat",
	sprintf("error not formatted correctly, nil error @path [%s]", [file.name]),
)

# The real message ends with the executor's own error, which names a storage path.
_unreadable(file) := _permanent(
	"System", "MaxSystemFailuresExceeded",
	sprintf(`plugin "pod" failed with system error 4 times: cannot read %s`, [file.name]),
)
