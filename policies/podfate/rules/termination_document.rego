# METADATA
# title: termination_document
# description: A counted container's termination message is an error document in JSON, with an explicit kind.
# custom:
#   causes: [Declared]
#   reason: >-
#     Every orchestrator keeps the termination message. The kind is required so that an API's
#     ordinary JSON error, echoed by a dying program, never becomes a permanent failure.
package podfate.rules.termination_document

import data.podfate.facts.declarations

rank := {"level": 1, "tier": 2}

findings := declarations.findings
