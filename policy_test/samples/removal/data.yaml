# Conditions and events that mark a pod for removal, as "[reason] message".
NodeShutdown:
  - '[TerminationByKubelet] Pod was terminated in response to imminent node shutdown.'
  - '[Shutdown] Node is shutting, evicting pods'
StorageLimitExceeded:
  - '[Evicted] Container app exceeded its local ephemeral storage limit "1Gi".'
  - '[Evicted] Pod ephemeral local storage usage exceeds the total limit of containers 1Gi.'
  - '[Evicted] Usage of EmptyDir volume "v" exceeds the limit "1Gi".'
DeadlineExceeded:
  - '[Stopped] The workload is deactivated due to exceeding the maximum execution time'
Killed:
  - '[WorkloadDeleted] Workload is deleted'
  - '[Stopped] Workload is deleted'
  - '[Stopped] The workload is deactivated'
Preempted:
  - '[PreemptionByScheduler] default-scheduler: preempting to accommodate a higher priority pod'
  - '[WorkloadEvictedDueToPreempted] Preempted to accommodate a workload'
  - '[Evict] Pod ml/a was preempted by higher priority workload ml/b'
  - '[Evict] Pod is evicted, because of preempt'
  - '[Evict] Pod is evicted, because of reclaim'
NodeLost:
  - '[DeletionByPodGC] PodGC: node no longer exists'
  - '[DeletionByGCPControllerManager] GCPControllerManager: node no longer exists'
  - '[WorkloadEvictedDueToNodeFailures] Workload eviction triggered due to node failures'
  - '[KueueForcefullyDeleted] Pod forcefully terminated after 1m30s grace period due to unreachable node `n1`'
  - '[Stopped] Workload eviction triggered due to multiple TAS assigned node failures, including: n1'
  - '[Stopped] Workload was evicted as there was no replacement for unhealthy node(s): n1'
none:
  - '[EvictionByEvictionAPI] Eviction API: evicting'
  - '[TerminationByKubelet] The node was low on resource: ephemeral-storage.'
