# Uses the names that came to contract 1 with logs, Nodes, owners and groups. Never edit this file.
package custom.frozen

findings contains {
	"cause": "Everything",
	"origin": "System",
	"recoverable": true,
	"message": concat(" ", [input.node.metadata.name, input.owners[0].kind, input.logs[0].container]),
	"logLine": input.logs[0].lines[0],
	"signature": "everything",
	"avoidNode": true,
} if {
	input.pod.metadata.name == "everything"
	not input.logs[0].previous
}

findings contains object.union(data.podfate.log_diagnosis, {"origin": "System"}) if {
	data.podfate.log_diagnosis.cause == "MissingDependency"
}

group_findings contains object.union(data.podfate.group_diagnosis, {"recoverable": false}) if {
	data.podfate.group_diagnosis.cause == "OOMKilled"
	count(data.podfate.group_members) == 2
}
