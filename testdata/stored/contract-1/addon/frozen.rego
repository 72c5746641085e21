# Uses every name that contract 1 makes public. Never edit this file.
package custom.frozen

ignore contains {"container": c.name, "why": "it only ships logs"} if {
	some c in data.podfate.containers
	c.role == "workload"
	c.status.state.terminated.reason == "Shipper"
}

findings contains object.union(data.podfate.diagnosis, {"recoverable": false}) if {
	data.podfate.diagnosis.cause == "OOMKilled"
}

findings contains {"cause": "Everything", "origin": "System", "recoverable": true, "message": message} if {
	message := concat(" ", [
		input.pod.metadata.name, input.job.metadata.name, input.events[0].reason, input.now,
		input.errorFiles[0].name, input.errorFiles[0].text, format_int(input.errorFiles[0].size, 10),
	])
}

findings contains {"outcome": "Succeeded"} if data.podfate.diagnosis.exitCode == 3
