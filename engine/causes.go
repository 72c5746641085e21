// Code generated from policies/podfate/tables/causes/data.yaml by make generate. DO NOT EDIT.

package engine

// The causes of the built-in policy.
const (
	// CauseAccessDenied: A 401, a 403, a file's permissions, a bad password or no credentials.
	CauseAccessDenied Cause = "AccessDenied"
	// CauseAdmissionRejected: The kubelet refused the pod.
	CauseAdmissionRejected Cause = "AdmissionRejected"
	// CauseBadCommand: The command is missing, not executable or built for another architecture.
	CauseBadCommand Cause = "BadCommand"
	// CauseBadConfig: A missing Secret, ConfigMap or key, or a spec that cannot hold.
	CauseBadConfig Cause = "BadConfig"
	// CauseBadErrorFile: What Flyte stored as error.pb cannot be read as an error.
	CauseBadErrorFile Cause = "BadErrorFile"
	// CauseBadUsage: A program met a flag that it does not know, or missed one that it needs.
	CauseBadUsage Cause = "BadUsage"
	// CauseCrashLoop: A container keeps ending and being restarted.
	CauseCrashLoop Cause = "CrashLoop"
	// CauseCrashed: Exit 132, 134, 135, 136 or 139, or an equivalent on Windows.
	CauseCrashed Cause = "Crashed"
	// CauseDeadlineExceeded: The deadline of the pod, its Job or its workflow, or a Tekton step's time-out.
	CauseDeadlineExceeded Cause = "DeadlineExceeded"
	// CauseDeclared: An error document, which names its own origin and kind.
	CauseDeclared Cause = "Declared"
	// CauseDependencyUnavailable: A service refused, reset, timed out, did not resolve, or answered 429 or 5xx.
	CauseDependencyUnavailable Cause = "DependencyUnavailable"
	// CauseDiskFull: No space or quota left, in /dev/shm too.
	CauseDiskFull Cause = "DiskFull"
	// CauseErrorText: A plain-text error file.
	CauseErrorText Cause = "ErrorText"
	// CauseEvicted: Node pressure, a drain or a taint.
	CauseEvicted Cause = "Evicted"
	// CauseGpuFault: An uncorrectable ECC or NVLink error, a lost GPU or a hardware Xid.
	CauseGpuFault Cause = "GpuFault"
	// CauseGpuOutOfMemory: A GPU's memory ran out.
	CauseGpuOutOfMemory Cause = "GpuOutOfMemory"
	// CauseGpuUnavailable: No driver or device, a driver too old, or CUDA not ready.
	CauseGpuUnavailable Cause = "GpuUnavailable"
	// CauseHelperFailed: One of the orchestrator's or the platform's own containers failed.
	CauseHelperFailed Cause = "HelperFailed"
	// CauseImageUnavailable: A bad name, no such image, tag or platform, or access denied.
	CauseImageUnavailable Cause = "ImageUnavailable"
	// CauseInvalidCode: A parser or a compiler rejected a source file.
	CauseInvalidCode Cause = "InvalidCode"
	// CauseKilled: Exit 137 or 143, or a deletion, and nothing says by whom.
	CauseKilled Cause = "Killed"
	// CauseMissingDependency: A module, package, class, symbol or library cannot be loaded.
	CauseMissingDependency Cause = "MissingDependency"
	// CauseMissingInput: An input that the step declares is not in the store.
	CauseMissingInput Cause = "MissingInput"
	// CauseMissingOutput: The work exited 0 without writing an output that it declares.
	CauseMissingOutput Cause = "MissingOutput"
	// CauseNodeLost: The node, or its record of the container, is gone.
	CauseNodeLost Cause = "NodeLost"
	// CauseNodeShutdown: The node shut down.
	CauseNodeShutdown Cause = "NodeShutdown"
	// CauseNonZeroExit: A non-zero exit with no other explanation.
	CauseNonZeroExit Cause = "NonZeroExit"
	// CauseOOMKilled: Killed for want of memory.
	CauseOOMKilled Cause = "OOMKilled"
	// CauseOutOfMemory: The program's runtime refused an allocation, and nothing was killed.
	CauseOutOfMemory Cause = "OutOfMemory"
	// CausePeerLost: A collective timed out, or a rank or the rendezvous went away.
	CausePeerLost Cause = "PeerLost"
	// CausePreempted: Removed to make room for other work.
	CausePreempted Cause = "Preempted"
	// CauseProbeFailed: Killed after a liveness or startup probe failed, or long kept unready by a readiness probe.
	CauseProbeFailed Cause = "ProbeFailed"
	// CauseRegistryUnavailable: A rate limit, server error, time-out or DNS failure during a pull.
	CauseRegistryUnavailable Cause = "RegistryUnavailable"
	// CauseResultTooLarge: A step's results are larger than its orchestrator can pass on.
	CauseResultTooLarge Cause = "ResultTooLarge"
	// CauseRunFailed: The pod ended quietly, but its platform's result line or its owner's status says that the work failed.
	CauseRunFailed Cause = "RunFailed"
	// CauseRuntimeFault: The runtime, kubelet, network plugin, a device hook or a volume failed.
	CauseRuntimeFault Cause = "RuntimeFault"
	// CauseStorageLimitExceeded: The pod filled more local disk than its limits allow.
	CauseStorageLimitExceeded Cause = "StorageLimitExceeded"
	// CauseUnknown: No evidence, or a message that is not understood.
	CauseUnknown Cause = "Unknown"
	// CauseUnschedulable: No node fits the pod, or something holds it back from the scheduler.
	CauseUnschedulable Cause = "Unschedulable"
)
