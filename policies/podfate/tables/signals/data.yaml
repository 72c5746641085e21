# What a Node, or an event about it, can say of a pod. docs/verdicts.md says how these are weighed.
# The format is in tables/forms.
- from: the node lifecycle controller
  conditions: [Ready=Unknown]
  taints: [node.kubernetes.io/unreachable, node.kubernetes.io/out-of-service]
  cause: NodeLost
  for: silent
  lag: 50
- from: the kubelet
  conditions: [Ready=False]
  says: [node is shutting down]
  cause: NodeShutdown
  departing: true
- from: the kubelet
  events: [Rebooted, Shutdown]
  unless: [cancellation]
  cause: NodeShutdown
  departing: true
- from: node-problem-detector
  conditions: [KernelDeadlock=True, ReadonlyFilesystem=True, XfsShutdown=True, CperHardwareErrorFatal=True]
  cause: RuntimeFault
- from: the EKS monitoring agent
  conditions: [NetworkingReady=False, StorageReady=False]
  says: ["[interfacenotup]", "[interfacenotrunning]", "[instancestoreioerror]"]
  cause: RuntimeFault
- from: the EKS monitoring agent. Xids 13, 31 and 43 are usually the program's bug
  conditions: [AcceleratedHardwareReady=False]
  says:
    - "[nvidiaxid"
    - "[nvidiadoublebiterror]"
    - "[nvidianvlinkerror]"
    - "[nvidiadevicecountmismatch]"
    - "[nvidiafabricerror]"
    - "[fabricmanagernotrunning]"
    - "[dcgmdiagnosticfailure]"
    - "[dcgmhealthcode"
  unless: ['xid(13|31|43)e']
  cause: GpuFault
  device: [gpu, nvidia.com/]
- from: the EKS monitoring agent
  conditions: [AcceleratedHardwareReady=False]
  says: [["[neuron", "uncorrectableerror]"], "[neurondmaerror]"]
  cause: GpuFault
  device: [neuron]
- from: NVSentinel
  conditions:
    - SysLogsXIDError=True
    - SysLogsSXIDError=True
    - SysLogsGPUFallenOff=True
    - GpuMemWatch=True
    - GpuNvlinkWatch=True
    - NVSwitchFatalError=True
  unless: ['(errorcode:|xid )(13|31|43) ', '\): (13|31|43),']
  cause: GpuFault
  device: [gpu, nvidia.com/]
- from: Karpenter, the AWS termination handler and AKS, on capacity that is taken back
  events: [SpotInterrupted, CapacityReservationInstanceInterrupted, SpotInterruption, PreemptScheduled]
  cause: Preempted
  departing: true
  for: killed
- from: AKS
  conditions: [VMEventScheduled=True]
  says: [preempt]
  cause: Preempted
  departing: true
  for: killed
- from: Karpenter, the AWS termination handler and AKS, on a machine that is stopped
  events: [InstanceTerminating, InstanceStopping, ASGLifecycle, TerminateScheduled]
  cause: NodeShutdown
  departing: true
  for: killed
- from: AKS
  conditions: [VMEventScheduled=True]
  says: [terminate]
  cause: NodeShutdown
  departing: true
  for: killed
- from: Karpenter, after an interruption of any kind, so the rows above say more
  events: [TerminatingOnInterruption]
  cause: NodeShutdown
  departing: true
  for: killed
- from: the cluster autoscaler and the AWS termination handler
  events: [ScaleDown, CordonAndDrain]
  taints: [ToBeDeletedByClusterAutoscaler]
  cause: Evicted
  departing: true
  for: killed

# A pod's own appetite can cause many of these.
- from: Kubernetes
  conditions: [Ready=False, MemoryPressure=True, DiskPressure=True, PIDPressure=True]
  events: [NodeNotReady, RemovingNode, EvictionThresholdMet, NodeHasDiskPressure, NodeHasInsufficientMemory, SystemOOM]
  taints: [node.cloudprovider.kubernetes.io/shutdown]
- from: node-problem-detector
  conditions: [ContainerRuntimeUnhealthy=True, KubeletUnhealthy=True, DiskBadBlock=True, Frequent*Restart=True]
  events: [KernelOops, TaskHung, IOError, Ext4Error, MemoryReadError, OOMKilling]
- from: the EKS monitoring agent
  conditions: [KernelReady=False, ContainerRuntimeReady=False, StorageReady=False, NetworkingReady=False]
- from: the EKS monitoring agent and NVSentinel
  conditions: [AcceleratedHardwareReady=False, Gpu*Watch=True, SysLogs*=True, DCGMError=True]
  labels: [dgxc.nvidia.com/nvsentinel-state=quarantined, dgxc.nvidia.com/nvsentinel-state=draining]
  device: [gpu, nvidia.com/, neuron]
- from: the AWS termination handler and GKE, on capacity that is taken back
  taints: [aws-node-termination-handler/spot-itn, cloud.google.com/impending-node-termination]
  departing: true
  notice: 120
- from: Karpenter and the AWS termination handler, on a node that they drain
  events: [DisruptionTerminating, TerminationGracePeriodExpiring, SQSTermination]
  taints: [karpenter.sh/disrupted, aws-node-termination-handler/asg-lifecycle-termination]
  departing: true
- from: NVSentinel, Karpenter, the AWS termination handler, GKE and AKS, on a node that may have to go
  conditions: [CSPMaintenance=True]
  events: [InstanceUnhealthy, ScheduledEvent, StateChange]
  taints:
    - aws-node-termination-handler/scheduled-maintenance
    - remediator.{kubernetes.azure,aks.microsoft}.com/unschedulable
  labels: [cloud.google.com/active-node-maintenance=ONGOING]
- from: AKS. A freeze is a pause of seconds
  conditions: [VMEventScheduled=True]
  says: [redeploy, reboot]
