# METADATA
# title: bad_error_file
# description: A stored error file is not a document.
# custom:
#   causes: [BadErrorFile]
#   reason: >-
#     Only an orchestrator's own tools write such a file, and only after a failure, so the work failed and
#     the report of it was damaged on the way.
package podfate.rules.bad_error_file

import data.podfate.facts.files

rank := {"level": 3, "tier": 2}

findings contains {
	"cause": "BadErrorFile",
	"code": "ErrorFileBadFormat",
	"message": sprintf("%s is not a readable error document", [file.name]),
	"order": file.name,
} if {
	some file in input.errorFiles
	files.stored(file)
	not files.document(file)
}
