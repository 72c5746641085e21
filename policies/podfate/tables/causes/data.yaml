# The causes. The engine's constants and the manual's table are generated from this file.
# The columns are explained in tables/forms.

Declared:
  meaning: An error document, which names its own origin and kind.
  signed_by: message
  evidence: declared
  advice:
    - the work declared this failure recoverable, so a retry may pass
  advice_if_permanent:
    - the work declared this failure permanent; mend what its message names before running it again

ErrorText:
  meaning: A plain-text error file.
  origin: Unknown
  recoverable: true
  may_repeat: true
  evidence: declared
  advice:
    - plain text cannot say whose fault this is or whether to retry; `evaluate declare` can

BadErrorFile:
  meaning: What Flyte stored as error.pb cannot be read as an error.
  origin: System
  recoverable: true
  advice:
    - check that the tool which stored the error file finished writing it

NonZeroExit:
  meaning: A non-zero exit with no other explanation.
  origin: User
  recoverable: true
  may_be_the_node: true
  may_repeat: true
  advice_names_log: true
  ask_node: with_devices_or_silent_log
  bare_exit: true
  read_log: true
  evidence: plain
  advice:
    - '{who} ended with the error in its log{quoted}; if a retry ends the same way, mend what it names'
    - '{who} reported a failure, but its log names no error{silent}; have the program print why it exits'
    - '{who} reported a failure, and left no log{empty}; have the program print why it exits'
    - '{who} reported a failure; see {logs}, or add it with --log'

Crashed:
  meaning: Exit 132, 134, 135, 136 or 139, or an equivalent on Windows.
  origin: User
  recoverable: true
  may_be_the_node: true
  may_repeat: true
  ask_node: with_devices_or_silent_log
  bare_exit: true
  read_log: true
  evidence: plain
  advice:
    - '{who} crashed; look for a bug, or a binary in {image} that does not suit the CPU'

OOMKilled:
  meaning: Killed for want of memory.
  origin: User
  recoverable: true
  helpers_own: true
  advice:
    - '{who} was killed at its {limit} limit; try {more}'
    - '{who} ran out of memory on {node}; give it a memory request and limit that cover its peak'

ProbeFailed:
  meaning: Killed after a liveness or startup probe failed, or long kept unready by a readiness probe.
  origin: User
  recoverable: true
  may_be_the_node: true
  read_log: true
  evidence: plain
  advice:
    - '{who} failed its probe; if it was only slow or busy, give the probe more time'

Killed:
  meaning: Exit 137 or 143, or a deletion, and nothing says by whom.
  origin: Unknown
  recoverable: true
  may_be_the_node: true
  unexplained: true
  read_log: true
  evidence: plain
  advice:
    - '{who} was killed; its events or the kernel log of {node} may say why'

CrashLoop:
  meaning: A container keeps ending and being restarted.
  origin: User
  recoverable: true
  may_be_the_node: true
  may_repeat: true
  advice_names_log: true
  ask_node: with_devices
  bare_exit: true
  read_log: true
  evidence: plain
  advice:
    - '{who} keeps ending with the error in its log{quoted}; mend what it names'
    - '{who} keeps ending, but its log names no error{silent}; its exit code and its events may say why'
    - '{who} keeps ending, and leaves no log{empty}; check its command'
    - '{who} keeps ending; see {logs} with --previous'

BadCommand:
  meaning: The command is missing, not executable or built for another architecture.
  origin: User
  recoverable: false
  may_repeat: true
  no_node_hints: true
  helpers_own: true
  signed_by: message
  advice:
    - check that the command of {who} is in {image}, and can run on the node

BadConfig:
  meaning: A missing Secret, ConfigMap or key, or a spec that cannot hold.
  origin: User
  recoverable: false
  no_node_hints: true
  signed_by: object
  advice:
    - '{who} cannot start as specified; create what the message names, or mend the spec'

ImageUnavailable:
  meaning: A bad name, no such image, tag or platform, or access denied.
  origin: User
  recoverable: false
  no_node_hints: true
  helpers_own: true
  signed_by: image
  advice:
    - check the name, tag and platform of {image}, and the pod's pull secrets

DeadlineExceeded:
  meaning: The deadline of the pod, its Job or its workflow, or a Tekton step's time-out.
  origin: User
  recoverable: false
  no_node_hints: true
  evidence: imposed
  advice:
    - the pod ran past its {deadline} deadline; raise activeDeadlineSeconds
    - '{who} ran out of time; raise its time limit or shorten the work'

StorageLimitExceeded:
  meaning: The pod filled more local disk than its limits allow.
  origin: User
  recoverable: true
  advice:
    - the pod wrote too much to the disk of {node}; raise the limit it passed

Unschedulable:
  meaning: No node fits the pod, or something holds it back from the scheduler.
  origin: Unknown
  recoverable: true
  no_node_hints: true
  signed_by: object
  advice:
    - its scheduler gives a reason that podfate does not know, so mend what the message names
  advice_if_permanent:
    - no node will ever take this pod; change what the message names

RegistryUnavailable:
  meaning: A rate limit, server error, time-out or DNS failure during a pull.
  origin: System
  recoverable: true
  signed_by: registry
  advice:
    - the registry did not serve {image}; wait, or pull through a mirror

RuntimeFault:
  meaning: The runtime, kubelet, network plugin, a device hook or a volume failed.
  origin: System
  recoverable: true
  avoid_node: true
  signed_by: node
  noticed_late: true
  advice:
    - '{who} could not be set up on {node}; try another node, and check this one'

Evicted:
  meaning: Node pressure, a drain or a taint.
  origin: System
  recoverable: true
  avoid_node: true
  advice:
    - the pod was evicted from {node}; run it again elsewhere

Preempted:
  meaning: Removed to make room for other work.
  origin: System
  recoverable: true
  advice:
    - the pod made room on {node} for other work; run it again, or raise its priority

NodeShutdown:
  meaning: The node shut down.
  origin: System
  recoverable: true
  avoid_node: true
  signed_by: wave
  noticed_late: true
  advice:
    - the pod stopped because {node} shut down; run it again elsewhere

NodeLost:
  meaning: The node, or its record of the container, is gone.
  origin: System
  recoverable: true
  avoid_node: true
  signed_by: node
  noticed_late: true
  advice:
    - the pod's fate on {node} is not known; run it again elsewhere

AdmissionRejected:
  meaning: The kubelet refused the pod.
  origin: System
  recoverable: true
  avoid_node: true
  signed_by: node
  advice:
    - the kubelet of {node} refused the pod; run it again elsewhere

MissingInput:
  meaning: An input that the step declares is not in the store.
  origin: User
  recoverable: true
  advice:
    - an input of the step is not there; check its key, and the step that was to write it

MissingOutput:
  meaning: The work exited 0 without writing an output that it declares.
  origin: User
  recoverable: true
  may_repeat: true
  advice:
    - the step did not write an output that it declares; mend the path, or mark it optional

HelperFailed:
  meaning: One of the orchestrator's or the platform's own containers failed.
  origin: System
  recoverable: true
  may_be_the_node: true
  advice_names_log: true
  read_log: true
  evidence: own
  advice:
    - '{who} is the orchestrator''s or the platform''s, not yours; show the error in its log{quoted} to whoever runs it'
    - '{who} is the orchestrator''s or the platform''s, not yours, and its log names no error{silent}'
    - '{who} is the orchestrator''s or the platform''s, not yours, and it left no log{empty}'
    - '{who} is the orchestrator''s or the platform''s, not yours; see {logs}'

Unknown:
  meaning: No evidence, or a message that is not understood.
  origin: Unknown
  recoverable: true
  may_be_the_node: true
  unexplained: true
  evidence: plain
  advice:
    - the evidence on {who} names no known cause, so a retry is allowed
  advice_if_permanent:
    - the evidence on {who} names no known cause

MissingDependency:
  meaning: A module, package, class, symbol or library cannot be loaded.
  origin: User
  recoverable: false
  may_be_the_node: true
  may_repeat: true
  no_node_hints: true
  read_log: true
  advice:
    - '{who} lacks something that it needs; add that to {image}'

OutOfMemory:
  meaning: The program's runtime refused an allocation, and nothing was killed.
  origin: User
  recoverable: true
  may_repeat: true
  read_log: true
  aborts: true
  advice:
    - "{who} ran out of memory by its own account; raise the runtime's limit, such as -Xmx, along with the container's"

InvalidCode:
  meaning: A parser or a compiler rejected a source file.
  origin: User
  recoverable: false
  may_repeat: true
  no_node_hints: true
  advice:
    - '{who} has code that does not parse or compile; mend it, or check the language version in {image}'

BadUsage:
  meaning: A program met a flag that it does not know, or missed one that it needs.
  origin: User
  recoverable: false
  may_repeat: true
  no_node_hints: true
  advice:
    - the program in {who} refused its arguments; compare them with what {image} takes

GpuOutOfMemory:
  meaning: A GPU's memory ran out.
  origin: User
  recoverable: true
  may_repeat: true
  aborts: true
  advice:
    - '{who} ran out of GPU memory, which its memory limit does not raise; try a smaller batch or a larger GPU'

GpuFault:
  meaning: An uncorrectable ECC or NVLink error, a lost GPU or a hardware Xid.
  origin: System
  recoverable: true
  avoid_node: true
  aborts: true
  signed_by: node
  noticed_late: true
  advice:
    - a GPU of {node} failed; run the work elsewhere, and have that one checked

GpuUnavailable:
  meaning: No driver or device, a driver too old, or CUDA not ready.
  origin: Unknown
  recoverable: true
  may_be_the_node: true
  ask_node: with_devices
  aborts: true
  advice:
    - '{who} could not use a GPU; check that it requests one, and that the driver of {node} suits {image}'

DiskFull:
  meaning: No space or quota left, in /dev/shm too.
  origin: Unknown
  recoverable: true
  may_be_the_node: true
  ask_node: always
  advice:
    - a disk that {who} writes to is full; free or enlarge it, or for /dev/shm mount an emptyDir in memory

DependencyUnavailable:
  meaning: A service refused, reset, timed out, did not resolve, or answered 429 or 5xx.
  origin: Unknown
  recoverable: true
  may_be_the_node: true
  ask_node: always
  evidence: plain
  advice:
    - '{who} could not reach a service; if a retry fails too, check the address'

AccessDenied:
  meaning: A 401, a 403, a file's permissions, a bad password or no credentials.
  origin: User
  recoverable: true
  may_repeat: true
  advice:
    - '{who} was refused access; check its credentials, service account and securityContext'

PeerLost:
  meaning: A collective timed out, or a rank or the rendezvous went away.
  origin: Unknown
  recoverable: true
  ask_node: with_devices
  aborts: true
  advice:
    - '{who} lost a peer, which is only a symptom; look at the pod of its job that failed first'

RunFailed:
  meaning: The pod ended quietly, but its platform's result line or its owner's status says that the work failed.
  origin: User
  recoverable: true
  evidence: plain
  advice:
    - the platform says that the work failed{quoted}; its own record of the run tells why
    - the platform says that the work failed; {logs} or its own record of the run tells why

ResultTooLarge:
  meaning: A step's results are larger than its orchestrator can pass on.
  origin: User
  recoverable: false
  advice:
    - '{who} wrote more results than fit; pass large values through a workspace or a store'
