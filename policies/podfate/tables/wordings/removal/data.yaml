# Why a condition or an event marks a pod for removal, read as "[reason] message". The format is in
# tables/forms. What fits no row is an eviction: a drain, a taint, node pressure, a stopped queue.
- from: the kubelet's shutdown manager
  cause: NodeShutdown
  says:
    - node shutdown
    - node is shutting
- from: the kubelet, on the pod's own storage limits
  cause: StorageLimitExceeded
  says:
    - exceeded its local ephemeral storage limit
    - ephemeral local storage usage exceeds
    - usage of emptydir volume
- from: Kueue, on the time limit that the user gave a workload
  cause: DeadlineExceeded
  says:
    - exceeding the maximum execution time
- from: Kueue, on a Workload that somebody deleted or deactivated. It gives a reason when it does so itself
  cause: Killed
  says:
    - "[workloaddeleted]"
    - "] workload is deleted"
  matches:
    - '^\[(stopped|workloadevicted\w*(deactivated|inactiveworkload))\] the workload is deactivated$'
- from: the scheduler, the kubelet, Kueue, Volcano, KAI and YuniKorn
  cause: Preempted
  says:
    - "[preempt"
    - duetopreempted]
    - "preempted "
    - because of preempt
    - because of reclaim
- from: the pod garbage collector, GKE and Kueue, on a node that is gone
  cause: NodeLost
  says:
    - "[deletionbypodgc]"
    - "[deletionbygcpcontrollermanager]"
    - duetonodefailures]
    - "[kueueforcefullydeleted]"
    - assigned node failures
    - no replacement for unhealthy node
