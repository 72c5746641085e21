# METADATA
# description: Xid and ECC faults in a failed container's own termination message are the system's.
# custom:
#   reason: The built-in rules read logs and Nodes, but not a message that a wrapper wrote for them.
package custom.gpu

findings contains object.union(diagnosis, {
	"cause": "GpuFault",
	"origin": "System",
	"recoverable": true,
	"advice": "retry on another node, and have this one's GPUs checked",
}) if {
	diagnosis := data.podfate.log_diagnosis
	diagnosis.cause in {"NonZeroExit", "Crashed", "Killed", "CrashLoop"}
	some pattern in _faults
	regex.match(pattern, diagnosis.message)
}

# Xids 13, 31, 43, 45, 68 and 109 come of the application. NCCL's system and remote errors are no
# sign of hardware: a peer's death and a full /dev/shm give them too.
_faults := [
	`\bXid(?: \([^)]*\))?:? (?:48|6[1-4]|74|79|9[245]|119|120|140)\b`,
	`(?i)fallen off the bus|GPU is lost`,
	`(?i)uncorrectable (?:ECC|NVLink) error|double[- ]bit ECC|cudaErrorECCUncorrectable`,
]
