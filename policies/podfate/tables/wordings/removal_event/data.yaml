# The events that tell of a pod's removal, read as "[reason] message". The format is in
# tables/forms, and the table `removal` may sharpen the cause. Reasons are anchored, since other
# events quote what a container printed.
- from: the kubelet, the scheduler, Karpenter, Volcano and KAI
  cause: Evicted
  matches:
    - '^\[(evicted|evict|preempted|preempting)\]'
- from: the taint manager, the autoscalers, the descheduler and YuniKorn
  cause: Evicted
  matches:
    - '^\[(device)?taintmanagereviction\] marking for deletion'
    - '^\[scaledown\] deleting pod'
    - '^\[evictedbyvpa\]'
    - '^\[disrupted\] deleting the pod'
    - '^\[[^\]]*\] pod evict(ed|ion) from \S+ node by sigs\.k8s\.io/descheduler$'
    - '^\[descheduled\] pod evicted by sigs\.k8s\.io/descheduler'
  says:
    - ["preempted by ", " from application "]
