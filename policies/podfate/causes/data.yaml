# The catalogue of causes. A finding that names no origin or recoverable of its own takes them from here.
Declared: {meaning: "An error document, which names its own origin and kind."}
ErrorText: {origin: Unknown, recoverable: true, meaning: A plain-text error file.}
BadErrorFile: {origin: System, recoverable: true, meaning: What Flyte stored as error.pb cannot be read as an error.}
NonZeroExit: {origin: User, recoverable: true, meaning: "A non-zero exit with no other explanation."}
Crashed: {origin: User, recoverable: true, meaning: "Exit 132, 134, 135, 136 or 139, or an equivalent on Windows."}
OOMKilled: {origin: User, recoverable: true, meaning: Killed for want of memory.}
ProbeFailed: {origin: User, recoverable: true, meaning: Killed after a liveness or startup probe failed.}
Killed: {origin: Unknown, recoverable: true, meaning: "Exit 137 or 143, or a deletion, and nothing says by whom."}
CrashLoop: {origin: User, recoverable: true, meaning: A container keeps ending and being restarted.}
BadCommand: {origin: User, recoverable: false, meaning: "The command is missing, not executable or built for another architecture."}
BadConfig: {origin: User, recoverable: false, meaning: "A missing Secret, ConfigMap or key, or a spec that cannot hold."}
ImageUnavailable: {origin: User, recoverable: false, meaning: "A bad name, no such image, tag or platform, or access denied."}
DeadlineExceeded: {origin: User, recoverable: false, meaning: "The deadline of the pod, its Job or its workflow, or a Tekton step's time-out."}
StorageLimitExceeded: {origin: User, recoverable: true, meaning: The pod filled more local disk than its limits allow.}
Unschedulable: {origin: Unknown, recoverable: true, meaning: No node fits the pod.}
RegistryUnavailable: {origin: System, recoverable: true, meaning: "A rate limit, server error, time-out or DNS failure during a pull."}
RuntimeFault: {origin: System, recoverable: true, meaning: "The runtime, kubelet, network plugin, a device hook or a volume failed."}
Evicted: {origin: System, recoverable: true, meaning: "Node pressure, a drain or a taint."}
Preempted: {origin: System, recoverable: true, meaning: Removed to make room for other work.}
NodeShutdown: {origin: System, recoverable: true, meaning: The node shut down.}
NodeLost: {origin: System, recoverable: true, meaning: "The node, or its record of the container, is gone."}
AdmissionRejected: {origin: System, recoverable: true, meaning: The kubelet refused the pod.}
MissingInput: {origin: User, recoverable: true, meaning: An input that the step declares is not in the store.}
MissingOutput: {origin: User, recoverable: true, meaning: The work exited 0 without writing an output that it declares.}
HelperFailed: {origin: System, recoverable: true, meaning: One of the orchestrator's own containers failed.}
Unknown: {origin: Unknown, recoverable: true, meaning: "No evidence, or a message that is not understood."}
