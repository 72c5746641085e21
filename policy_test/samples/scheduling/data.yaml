# Conditions of pods that have no node.
Unschedulable:
  - '[POD_CPU_MEM_EXCEEDS_MAX_FARGATE_SIZE] '
  - "[Unschedulable] Your pod's cpu/memory requirements exceed the max Fargate configuration"
  - '[Unschedulable] Pod not supported on Fargate: invalid SecurityContext fields: Privileged'
none:
  - '[Unschedulable] 0/3 nodes are available: 3 Insufficient memory.'
  - '[Unschedulable] Pod provisioning timed out (will retry) for pod: ml/train-0'
