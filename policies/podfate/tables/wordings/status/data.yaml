# What a pod's status says was done to it, read as "[reason] message". The format is in tables/forms.
- from: the kubelet, on activeDeadlineSeconds
  cause: DeadlineExceeded
  says:
    - "[deadlineexceeded]"
    - longer than the specified deadline
- from: the kubelet's shutdown manager
  cause: NodeShutdown
  says:
    - "[terminated]"
    - "[shutdown]"
    - "[nodeshutdown]"
    - imminent node shutdown
- from: the kubelet, on the pod's own storage limits
  cause: StorageLimitExceeded
  says:
    - exceeded its local ephemeral storage limit
    - ephemeral local storage usage exceeds
    - usage of emptydir volume
- from: the kubelet's admission, which under node pressure gives the reason Evicted
  cause: AdmissionRejected
  says:
    - pod was rejected
    - the node had condition
    - "pod the node was low on resource: ["
    - "[outof"
    - "[unexpectedadmissionerror]"
  matches:
    - '^\[(node(affinity|name|ports|selectormismatching)|matchnodeselector|tainttoleration|invalidnodeinfo)\]'
    - '^\[((topologyaffinity|smtalignment)error|sysctlforbidden|apparmor|podos\w+|volumeattachmentlimitexceeded)\]'
- from: the kubelet, making room for a critical pod, and the scheduler
  cause: Preempted
  says:
    - "[preempting]"
    - "[preempted]"
- from: the kubelet, under node pressure
  cause: Evicted
  says:
    - "[evicted]"
    - the node was low on resource
- from: the node controller
  cause: NodeLost
  says:
    - "[nodelost]"
