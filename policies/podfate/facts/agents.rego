# The well-known agents that are injected into pods.
package podfate.facts.agents

import data.podfate.tables.injected as known

injected(c) if c.name in known.names

injected(c) if strings.any_prefix_match(c.name, known.prefixes)

injected(c) if {
	some prefix, image in known.images_by_prefix
	startswith(c.name, prefix)
	contains(c.spec.image, image)
}
