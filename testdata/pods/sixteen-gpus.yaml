# kubectl get pods,nodes,events -o yaml, shortened
apiVersion: v1
kind: List
items:
  - apiVersion: v1
    kind: Pod
    metadata: {name: train-x7k2p, namespace: ml}
    spec:
      restartPolicy: Never
      tolerations: [{key: nvidia.com/gpu, operator: Exists}]
      containers:
        - {name: main, image: 'registry.example/train:42', resources: {limits: {nvidia.com/gpu: '16'}}}
    status:
      phase: Pending
      conditions:
        - {type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/3 nodes are available: 3 Insufficient nvidia.com/gpu.'}
  - apiVersion: v1
    kind: Node
    metadata: {name: cpu-1, labels: {pool: cpu}}
    status: {allocatable: {cpu: '16', memory: 64Gi}}
  - apiVersion: v1
    kind: Node
    metadata: {name: gpu-1, labels: {pool: gpu}}
    spec: {taints: [{key: nvidia.com/gpu, effect: NoSchedule}]}
    status: {allocatable: {cpu: '96', memory: 1Ti, nvidia.com/gpu: '8'}}
  - apiVersion: v1
    kind: Node
    metadata: {name: gpu-2, labels: {pool: gpu}}
    spec: {taints: [{key: nvidia.com/gpu, effect: NoSchedule}]}
    status: {allocatable: {cpu: '96', memory: 1Ti, nvidia.com/gpu: '8'}}
  - apiVersion: v1
    kind: Event
    metadata: {name: train-x7k2p.1, namespace: ml}
    involvedObject: {kind: Pod, name: train-x7k2p, namespace: ml}
    reason: FailedScheduling
    message: '0/3 nodes are available: 3 Insufficient nvidia.com/gpu.'
