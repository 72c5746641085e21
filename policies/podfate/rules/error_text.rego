# METADATA
# title: error_text
# description: A container's own error file is not a document, so it is plain text and stays recoverable.
# custom:
#   causes: [ErrorText]
#   reason: >-
#     Text says neither whose fault a failure is nor whether it will recur, and permanence needs
#     evidence. The code and message are those that an orchestrator's uploader stores.
package podfate.rules.error_text

import data.podfate.extend.settings
import data.podfate.facts.files

rank := {"level": 3, "tier": 1}

findings contains {
	"cause": "ErrorText",
	"origin": settings.values.error_text.origin,
	"recoverable": settings.values.error_text.recoverable,
	"code": "OutputUploadFailed",
	"message": files.fallback_message(file),
	"order": file.name,
} if {
	some file in input.errorFiles
	not files.stored(file)
	not files.document(file)
}
