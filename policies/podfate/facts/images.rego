# Which image a failed pull is about.
package podfate.facts.images

# The kubelet reports a failed image volume on each container that mounts it, so only the message
# tells it from the container's own image.
volume(c, message) := [candidate |
	some mount in c.spec.volumeMounts
	some candidate in input.pod.spec.volumes
	candidate.name == mount.name
	candidate.image.reference != c.spec.image
	_quotes(message, candidate.image.reference)
][0]

at_fault(c, message) := image if image := volume(c, message).image.reference

else := c.spec.image

# A runtime may have put its default registry in front.
_quotes(message, image) if {
	some before in [`"`, "/", " "]
	some after in [`"`, ":", " "]
	contains(message, concat("", [before, image, after]))
}
