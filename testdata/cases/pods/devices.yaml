# Devices, their health and the Node's reports on them. Model-labelled.

- id: source-0108
  note: The container's own status says that its GPU is Unhealthy.
  source: kubernetes v1.37.2 pkg/kubelet/cm/devicemanager/manager.go and cm/dra/manager.go UpdateAllocatedResourcesStatus; on by default since 1.36
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1', resources: {limits: {nvidia.com/gpu: '1'}}}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
          allocatedResourcesStatus: [{name: nvidia.com/gpu, resources: [{resourceID: GPU-0a1b, health: Unhealthy}]}]
  expect: {cause: GpuFault, origin: System}

- id: device-claimed-unhealthy
  note: A claim's GPU is known by its driver.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1', resources: {limits: {nvidia.com/gpu: '1'}}}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
          allocatedResourcesStatus: [{name: 'claim:a/one', resources: [{resourceID: gpu.nvidia.com/node-b/gpu-0, health: Unhealthy}]}]
  expect: {cause: GpuFault, origin: System, retry: {avoidNode: node-b}}

- id: device-other-unhealthy
  note: A network card is no GPU.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1', resources: {limits: {nvidia.com/gpu: '1'}}}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
          allocatedResourcesStatus: [{name: 'claim:a', resources: [{resourceID: dra.net/node-b/eth1, health: Unhealthy}]}]
  expect: {cause: RuntimeFault, origin: System}

- id: device-health-unknown
  note: Its plugin has only stopped reporting.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1', resources: {limits: {nvidia.com/gpu: '1'}}}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
          allocatedResourcesStatus: [{name: nvidia.com/gpu, resources: [{resourceID: GPU-0a1b, health: Unknown}]}]
  expect: {cause: NonZeroExit, origin: User}

- id: device-unhealthy-oom
  note: An OOM kill stays the cause.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1', resources: {limits: {nvidia.com/gpu: '1'}}}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
          allocatedResourcesStatus: [{name: nvidia.com/gpu, resources: [{resourceID: GPU-0a1b, health: Unhealthy}]}]
  expect: {cause: OOMKilled}

- id: device-unhealthy-own-error
  note: So does an error of the user's own.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1', resources: {limits: {nvidia.com/gpu: '1'}}}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
          allocatedResourcesStatus: [{name: nvidia.com/gpu, resources: [{resourceID: GPU-0a1b, health: Unhealthy}]}]
  expect: {cause: MissingDependency}
  logs:
    - container: main
      text: "Traceback (most recent call last):\n  File \"a.py\", line 1, in <module>\nModuleNotFoundError: No module named 'pyarrow'\n"

- id: device-unhealthy-success
  note: The work was done all the same.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1', resources: {limits: {nvidia.com/gpu: '1'}}}]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
          allocatedResourcesStatus: [{name: nvidia.com/gpu, resources: [{resourceID: GPU-0a1b, health: Unhealthy}]}]
  expect: {outcome: Succeeded}

- id: source-0110
  note: 'The pod claims only a network card, so the node''s GPU fault is not its own.'
  source: kubernetes v1.37.2 staging/src/k8s.io/api/core/v1/types.go PodResourceClaim
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1', resources: {claims: [{name: nic}]}}]
      resourceClaims: [{name: nic, resourceClaimTemplateName: one-nic}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
          allocatedResourcesStatus: [{name: 'claim:nic', resources: [{resourceID: dra.net/node-b/eth1, health: Healthy}]}]
  node:
    metadata: {name: node-b, creationTimestamp: '2026-12-01T08:00:00Z'}
    status:
      conditions:
        - {type: Ready, status: 'True'}
        - type: AcceleratedHardwareReady
          status: 'False'
          reason: NvidiaXID79Error
          message: XID 79 was seen
          lastTransitionTime: '2026-12-01T10:09:00Z'
      capacity: {nvidia.com/gpu: '8'}
  logs: [{"container": "main", "text": "AssertionError: 3 rows, expected 4\n"}]
  expect: {cause: NonZeroExit, origin: User}

- id: device-claim-unlisted
  note: Nothing shows that the claim is for a GPU.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1', resources: {claims: [{name: nic}]}}]
      resourceClaims: [{name: nic, resourceClaimTemplateName: one-nic}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  node:
    metadata: {name: node-b, creationTimestamp: '2026-12-01T08:00:00Z'}
    status:
      conditions:
        - {type: Ready, status: 'True'}
        - type: AcceleratedHardwareReady
          status: 'False'
          reason: NvidiaXID79Error
          message: XID 79 was seen
          lastTransitionTime: '2026-12-01T10:09:00Z'
      capacity: {nvidia.com/gpu: '8'}
  logs: [{"container": "main", "text": "AssertionError: 3 rows, expected 4\n"}]
  expect: {cause: NonZeroExit, origin: User}

- id: device-claim-one-gpu
  note: 'It claims one GPU, and the fault may be another''s.'
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1', resources: {claims: [{name: nic}]}}]
      resourceClaims: [{name: nic, resourceClaimTemplateName: one-nic}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
          allocatedResourcesStatus: [{name: 'claim:nic', resources: [{resourceID: gpu.nvidia.com/node-b/gpu-3, health: Healthy}]}]
  node:
    metadata: {name: node-b, creationTimestamp: '2026-12-01T08:00:00Z'}
    status:
      conditions:
        - {type: Ready, status: 'True'}
        - type: AcceleratedHardwareReady
          status: 'False'
          reason: NvidiaXID79Error
          message: XID 79 was seen
          lastTransitionTime: '2026-12-01T10:09:00Z'
      capacity: {nvidia.com/gpu: '8'}
  logs: [{"container": "main", "text": "AssertionError: 3 rows, expected 4\n"}]
  expect: {cause: NonZeroExit, origin: User}

- id: device-claim-one-gpu-logged
  note: 'The same, but its log names the GPU.'
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1', resources: {claims: [{name: nic}]}}]
      resourceClaims: [{name: nic, resourceClaimTemplateName: one-nic}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
          allocatedResourcesStatus: [{name: 'claim:nic', resources: [{resourceID: gpu.nvidia.com/node-b/gpu-3, health: Healthy}]}]
  node:
    metadata: {name: node-b, creationTimestamp: '2026-12-01T08:00:00Z'}
    status:
      conditions:
        - {type: Ready, status: 'True'}
        - type: AcceleratedHardwareReady
          status: 'False'
          reason: NvidiaXID79Error
          message: XID 79 was seen
          lastTransitionTime: '2026-12-01T10:09:00Z'
      capacity: {nvidia.com/gpu: '8'}
  logs: [{"container": "main", "text": "RuntimeError: CUDA error: unspecified launch failure\n"}]
  expect: {cause: GpuFault, origin: System}

- id: source-0127
  note: NvidiaFabricError is one of the agent's fatal reasons.
  source: 'eks-node-monitoring-agent 51af549 pkg/reasons/reasons.yaml, pkg/manager/node_exporter.go'
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1', resources: {limits: {nvidia.com/gpu: '8'}}}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  node:
    metadata: {name: node-b, creationTimestamp: '2026-12-01T08:00:00Z'}
    status:
      conditions:
        - {type: Ready, status: 'True'}
        - type: AcceleratedHardwareReady
          status: 'False'
          reason: NvidiaFabricError
          message: the GPU fabric is in a failed state
          lastTransitionTime: '2026-12-01T10:09:00Z'
      capacity: {nvidia.com/gpu: '8'}
  logs: []
  expect: {cause: GpuFault, origin: System}

- id: device-fabricmanagernotrunning
  note: Another fatal reason.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1', resources: {limits: {nvidia.com/gpu: '8'}}}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  node:
    metadata: {name: node-b, creationTimestamp: '2026-12-01T08:00:00Z'}
    status:
      conditions:
        - {type: Ready, status: 'True'}
        - type: AcceleratedHardwareReady
          status: 'False'
          reason: FabricManagerNotRunning
          message: reported by the agent
          lastTransitionTime: '2026-12-01T10:09:00Z'
      capacity: {nvidia.com/gpu: '8'}
  logs: []
  expect: {cause: GpuFault, origin: System}

- id: device-dcgmdiagnosticfailure
  note: Another fatal reason.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1', resources: {limits: {nvidia.com/gpu: '8'}}}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  node:
    metadata: {name: node-b, creationTimestamp: '2026-12-01T08:00:00Z'}
    status:
      conditions:
        - {type: Ready, status: 'True'}
        - type: AcceleratedHardwareReady
          status: 'False'
          reason: DCGMDiagnosticFailure
          message: reported by the agent
          lastTransitionTime: '2026-12-01T10:09:00Z'
      capacity: {nvidia.com/gpu: '8'}
  logs: []
  expect: {cause: GpuFault, origin: System}

- id: device-dcgmhealthcode4
  note: Another fatal reason.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1', resources: {limits: {nvidia.com/gpu: '8'}}}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  node:
    metadata: {name: node-b, creationTimestamp: '2026-12-01T08:00:00Z'}
    status:
      conditions:
        - {type: Ready, status: 'True'}
        - type: AcceleratedHardwareReady
          status: 'False'
          reason: DCGMHealthCode4
          message: reported by the agent
          lastTransitionTime: '2026-12-01T10:09:00Z'
      capacity: {nvidia.com/gpu: '8'}
  logs: []
  expect: {cause: GpuFault, origin: System}

- id: device-dcgmerror
  note: The agent has only lost its connection to DCGM.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1', resources: {limits: {nvidia.com/gpu: '8'}}}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  node:
    metadata: {name: node-b, creationTimestamp: '2026-12-01T08:00:00Z'}
    status:
      conditions:
        - {type: Ready, status: 'True'}
        - type: AcceleratedHardwareReady
          status: 'False'
          reason: DCGMError
          message: reported by the agent
          lastTransitionTime: '2026-12-01T10:09:00Z'
      capacity: {nvidia.com/gpu: '8'}
  logs: []
  expect: {cause: NonZeroExit, origin: User}

- id: device-drive-failed
  note: A drive of the node has failed.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1', resources: {limits: {nvidia.com/gpu: '8'}}}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  node:
    metadata: {name: node-b, creationTimestamp: '2026-12-01T08:00:00Z'}
    status:
      conditions:
        - {type: Ready, status: 'True'}
        - type: StorageReady
          status: 'False'
          reason: InstanceStoreIOError
          message: reported by the agent
          lastTransitionTime: '2026-12-01T10:09:00Z'
      capacity: {nvidia.com/gpu: '8'}
  logs: []
  expect: {cause: RuntimeFault}

- id: device-neuron-dma
  note: A fatal reason of Neuron's.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1', resources: {limits: {aws.amazon.com/neuron: '1'}}}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  node:
    metadata: {name: node-b, creationTimestamp: '2026-12-01T08:00:00Z'}
    status:
      conditions:
        - {type: Ready, status: 'True'}
        - type: AcceleratedHardwareReady
          status: 'False'
          reason: NeuronDMAError
          message: reported by the agent
          lastTransitionTime: '2026-12-01T10:09:00Z'
      capacity: {nvidia.com/gpu: '8'}
  logs: []
  expect: {cause: GpuFault, origin: System}
