# METADATA
# title: error_document
# description: An error file holds an error document, whose kind and origin decide.
# custom:
#   causes: [Declared]
#   reason: >-
#     The container knows more about its failure than its exit code can say. A document is
#     recognised by structure, so field order, varint width and newer fields do not matter.
package podfate.rules.error_document

import data.podfate.facts.files
import data.podfate.lib.text

rank := {"level": 1, "tier": 1}

findings contains text.compact({
	"cause": "Declared",
	"origin": files.origin(file.error),
	"recoverable": files.recoverable(file.error),
	"code": file.error.code,
	"message": text.otherwise(file.error.message, sprintf("%s declares a failure, with no message", [file.name])),
	"order": files.order(file),
}) if {
	some file in input.errorFiles
	files.document(file)
}
