# Pods and containers that cannot be scheduled, set up or started. Model-labelled.

- id: edge-47
  source: made up
  note: An init container ran for ten minutes, and for the minute since then a Secret has been missing.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-ffa645, namespace: work, uid: ffa64572-8f39-5164-9c31-56fd5fa84ed2, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]
      initContainers: [{name: fetch, image: 'registry.example.com/team/app:1.0'}]
      nodeName: node-a
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: fetch
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {waiting: {reason: CreateContainerConfigError, message: secret "db" not found}}
  expect: {outcome: Pending, cause: BadConfig, origin: User, recoverable: false, container: app, recheckAfter: 4m0s, orchestrator: {name: kubernetes}}

- id: edge-50
  source: made up
  note: A mount failed once at the start, and the image has been pulling since.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-b5e046
      namespace: work
      uid: b5e0462f-1ce5-5bd2-9a67-92841143dc7b
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: 8ab8e62a-0399-546f-9004-b17ed6c3c0e5, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {waiting: {reason: ContainerCreating}}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: task-b5e046.0, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: task-b5e046, namespace: work, uid: b5e0462f-1ce5-5bd2-9a67-92841143dc7b}
      type: Warning
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "creds" : secret "creds" not found'
      firstTimestamp: '2026-03-02T10:00:02Z'
      lastTimestamp: '2026-03-02T10:00:02Z'
      count: 1
    - apiVersion: v1
      kind: Event
      metadata: {name: task-b5e046.1, namespace: work}
      involvedObject:
        apiVersion: v1
        kind: Pod
        name: task-b5e046
        namespace: work
        uid: b5e0462f-1ce5-5bd2-9a67-92841143dc7b
        fieldPath: spec.containers{app}
      type: Normal
      reason: Pulling
      message: Pulling image "registry.example.com/team/app:1.0"
      firstTimestamp: '2026-03-02T10:00:20Z'
      lastTimestamp: '2026-03-02T10:00:20Z'
      count: 1
  expect: {outcome: Pending, cause: '', orchestrator: {name: job}}

- id: edge-51
  source: made up
  note: The container exits 127 without a message.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-b91f67
      namespace: work
      uid: b91f674c-9cb8-56a5-abc1-be3228004997
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: d8d938f4-d038-58ad-8816-25ab422a8861, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 127, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: app, exitCode: 127, orchestrator: {name: job}}

- id: edge-52
  source: made up
  note: The container exits 127 and the runtime says that the executable was not found.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-f15100
      namespace: work
      uid: f1510097-f493-5887-8a0c-40cb28c0fb20
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: 0311def8-ab2b-5dce-ac92-78a1e3ecab32, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state:
            terminated:
              exitCode: 127
              reason: ContainerCannotRun
              startedAt: '2026-03-02T10:00:02Z'
              finishedAt: '2026-03-02T10:10:00Z'
              message: 'OCI runtime create failed: exec: "train": executable file not found in $PATH: unknown'
  expect: {outcome: Failed, cause: BadCommand, origin: User, recoverable: false, container: app, exitCode: 127, orchestrator: {name: job}}

- id: edge-60
  source: made up
  note: The pod has been unschedulable for two hours.
  now: '2026-03-02T12:00:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-a306ca
      namespace: work
      uid: a306ca83-6b70-54f0-bd24-0a45b624f66a
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: 8cb11510-bb1b-5139-ac62-50be8018ad85, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Pending
      conditions:
        - type: PodScheduled
          status: 'False'
          reason: Unschedulable
          message: '0/3 nodes are available: 3 Insufficient cpu.'
          lastTransitionTime: '2026-03-02T10:00:00Z'
  expect: {outcome: Pending, cause: Unschedulable, origin: Unknown, recoverable: true, recheckAfter: '', orchestrator: {name: job}}

- id: field-0018
  note: A volume named a Secret that was never created, which only an event reveals.
  source: https://github.com/cloudfoundry/eirini-release/issues/111
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-3a91ef
      namespace: work
      uid: 3a91ef9e-cd8a-4533-86c5-a9365e35f986
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: run-9ecd8, uid: 86969c48-bf39-4e19-89a5-80dd451b9a6a, controller: true}]
    spec:
      restartPolicy: Always
      nodeName: node-a
      volumes: [{name: creds, secret: {secretName: creds-v2}}]
      containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {waiting: {reason: ContainerCreating}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: task-3a91ef.1, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: task-3a91ef, namespace: work, uid: 3a91ef9e-cd8a-4533-86c5-a9365e35f986}
      type: Warning
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "creds" : secrets "creds-v2" not found'
      source: {component: kubelet}
      count: 14
      firstTimestamp: '2026-03-02T10:00:05Z'
      lastTimestamp: '2026-03-02T10:57:01Z'
  now: '2026-03-02T11:00:01Z'
  expect: {outcome: Failed, cause: BadConfig, origin: User, recoverable: false, orchestrator: {name: kubernetes}}

- id: field-0021
  note: The NVIDIA hook broke after a runtime change on the node, and its no-such-file message has nothing to do with the command.
  source: https://github.com/NVIDIA/gpu-operator/issues/350
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-4888ec
      namespace: work
      uid: 4888ec59-9756-4524-80a7-e356d8af2b16
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: run-59975, uid: d99e1da1-9d9b-495f-bac2-30788ae316c4, controller: true}]
    spec: {restartPolicy: Always, nodeName: node-a, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 9
          state:
            waiting:
              reason: CrashLoopBackOff
              message: back-off 5m0s restarting failed container=app pod=task-4888ec_work(4888ec59-9756-4524-80a7-e356d8af2b16)
          lastState:
            terminated:
              exitCode: 128
              reason: StartError
              message: 'failed to create containerd task: failed to create shim: OCI runtime create failed: container_linux.go:380: starting container process caused: process_linux.go:545: container init caused: Running hook #0:: error running hook: exit status 1, stdout: , stderr: nvidia-container-cli: initialization error: change root failed: no such file or directory: unknown'
              startedAt: '1970-01-01T00:00:00Z'
              finishedAt: '2026-03-02T10:10:00Z'
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:10:00Z'
  expect: {outcome: Running, cause: RuntimeFault, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

- id: field-0049
  note: The kubelet timed out syncing a Secret that exists, and the deploy tool gave up as if the Secret were missing.
  source: https://github.com/Shopify/krane/pull/886
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-891cfe
      namespace: work
      uid: 891cfe42-3653-4c90-957d-0b788511083f
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: run-42365, uid: d31404d2-fca3-4fb0-9e8b-06712b37ac47, controller: true}]
    spec: {restartPolicy: Always, nodeName: node-a, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {waiting: {reason: CreateContainerConfigError, message: 'failed to sync secret cache: timed out waiting for the condition'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:01Z'
  expect: {outcome: Failed, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

- id: field-0056
  note: The network plugin had no address to give and the pod status showed only ContainerCreating.
  source: https://github.com/aws/amazon-vpc-cni-k8s/issues/281
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-93c969
      namespace: work
      uid: 93c969c4-1ad5-4fa0-ab34-9362cdf3aa6b
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: run-c41ad, uid: ac8a1807-1ae0-4a91-9963-98c00071efce, controller: true}]
    spec: {restartPolicy: Always, nodeName: node-a, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {waiting: {reason: ContainerCreating}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: task-93c969.1, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: task-93c969, namespace: work, uid: 93c969c4-1ad5-4fa0-ab34-9362cdf3aa6b}
      type: Warning
      reason: FailedCreatePodSandBox
      message: 'Failed create pod sandbox: rpc error: code = Unknown desc = failed to set up sandbox container "9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c" network for pod "task-93c969": NetworkPlugin cni failed to set up pod "task-93c969_work" network: add cmd: failed to assign an IP address to container'
      source: {component: kubelet}
      count: 14
      firstTimestamp: '2026-03-02T10:00:05Z'
      lastTimestamp: '2026-03-02T10:57:01Z'
  now: '2026-03-02T11:00:01Z'
  expect: {outcome: Failed, cause: RuntimeFault, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

- id: field-0080
  note: No node advertised a GPU, so the pod waited.
  source: https://github.com/NVIDIA/k8s-device-plugin/issues/33
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-d496c9, namespace: work, uid: d496c95b-2344-4e67-b0bf-62c1eb6c31ce, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0', resources: {limits: {nvidia.com/gpu: '1'}}}]}
    status:
      phase: Pending
      conditions:
        - type: PodScheduled
          status: 'False'
          reason: Unschedulable
          message: '0/1 nodes are available: 1 Insufficient nvidia.com/gpu.'
          lastTransitionTime: '2026-03-02T10:00:00Z'
  now: '2026-03-02T11:00:00Z'
  expect: {outcome: Pending, cause: Unschedulable, origin: Unknown, recoverable: true, orchestrator: {name: kubernetes}}

- id: field-0083
  note: A Windows host-process container could not resolve its executable and merely crash-looped.
  source: https://github.com/MicrosoftDocs/azure-docs/issues/101174
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-e73d05
      namespace: work
      uid: e73d0599-9469-4f40-a625-cafb43925780
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: run-99946, uid: e2de3c47-ec65-485e-a3c0-40fe889e75e3, controller: true}]
    spec:
      restartPolicy: Always
      nodeName: node-a
      os: {name: windows}
      containers: [{name: shell, image: 'registry.example.com/team/app:1.0', command: [pwsh.exe, -command, Get-Date]}]
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: shell
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 9
          state:
            waiting:
              reason: CrashLoopBackOff
              message: back-off 5m0s restarting failed container=shell pod=task-e73d05_work(e73d0599-9469-4f40-a625-cafb43925780)
          lastState:
            terminated:
              exitCode: 128
              reason: StartError
              message: 'failed to start containerd task "9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c": failed to get application name from commandline "pwsh.exe -command Get-Date"'
              startedAt: '1970-01-01T00:00:00Z'
              finishedAt: '2026-03-02T10:10:00Z'
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [shell]'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [shell]'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:10:00Z'
  expect: {outcome: Running, cause: BadCommand, origin: User, recoverable: false, orchestrator: {name: kubernetes}}

- id: field-0099
  note: The pod demanded a non-root user from an image that runs as root and waited without end.
  source: https://github.com/intel/CPU-Manager-for-Kubernetes/issues/299
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-ff07db, namespace: work, uid: ff07db47-4d11-499a-badf-534260e0511a, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: setup, image: 'registry.example.com/team/app:1.0', securityContext: {runAsNonRoot: true}}]
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: setup
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state:
            waiting:
              reason: CreateContainerConfigError
              message: 'container has runAsNonRoot and image will run as root (pod: "task-ff07db_work(ff07db47-4d11-499a-badf-534260e0511a)", container: setup)'
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [setup]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [setup]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:01Z'
  expect: {outcome: Failed, cause: BadConfig, origin: User, recoverable: false, orchestrator: {name: kubernetes}}

- id: report-0110
  note: Prow job asks for more than the largest Fargate size; fixed by asking for less
  source: https://github.com/aws/eks-distro-prow-jobs/pull/11
  now: '2026-03-02T11:00:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: prow-1, namespace: work, uid: uid-prow-1, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      containers: [{name: test, image: 'registry.example/app:1', resources: {requests: {cpu: '8', memory: 32Gi}}}]
      schedulerName: fargate-scheduler
    status:
      phase: Pending
      conditions:
        - type: PodScheduled
          status: 'False'
          reason: POD_CPU_MEM_EXCEEDS_MAX_FARGATE_SIZE
          message: Your pod's cpu/memory requirements exceed the max Fargate configuration
          lastTransitionTime: '2026-03-02T10:00:01Z'
  expect: {outcome: Pending, origin: User, recoverable: false, cause: Unschedulable}

- id: report-0110-cluster-full
  source: made up
  note: 'Near miss: an ordinary scheduler has no room just now.'
  now: '2026-03-02T11:00:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: prow-1, namespace: work, uid: uid-prow-1, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      containers: [{name: test, image: 'registry.example/app:1', resources: {requests: {cpu: '8', memory: 32Gi}}}]
      schedulerName: fargate-scheduler
    status:
      phase: Pending
      conditions:
        - type: PodScheduled
          status: 'False'
          reason: Unschedulable
          message: '0/3 nodes are available: 3 Insufficient memory.'
          lastTransitionTime: '2026-03-02T10:00:01Z'
  expect: {origin: Unknown, recoverable: true}

- id: report-0141
  note: the workload's service account lacks an IAM binding for its bucket; clock moved past the grace
  source: https://github.com/GoogleCloudPlatform/ai-on-gke/issues/488
  now: '2026-03-02T10:11:40Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: ray-w, namespace: work, uid: uid-ray-w, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Always, containers: [{name: ray-worker, image: 'registry.example/app:1'}], nodeName: node-1}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - {name: ray-worker, image: 'registry.example/app:1', ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: ray-w.5, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: ray-w, namespace: work, uid: uid-ray-w}
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "gcs-fuse-csi-ephemeral" : rpc error: code = PermissionDenied desc = the sidecar container failed with error: mountWithArgs: mountWithStorageHandle: fs.NewServer: create file system: SetUpBucket: Error in iterating through objects: Get "https://storage.example/storage/v1/b/bucket/o?alt=json": compute: Received 403 `Unable to generate access token; IAM returned 403 Forbidden: Permission ''iam.serviceAccounts.getAccessToken'' denied on resource (or it may not exist).'
      type: Warning
      source: {component: kubelet}
      firstTimestamp: '2026-03-02T10:00:05Z'
      lastTimestamp: '2026-03-02T10:10:50Z'
      count: 13
  expect: {outcome: Failed, origin: User, recoverable: false, cause: BadConfig}

- id: report-0141-driver-down
  source: made up
  note: 'Near miss: the node''s driver does not answer.'
  now: '2026-03-02T10:11:40Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: ray-w, namespace: work, uid: uid-ray-w, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Always, containers: [{name: ray-worker, image: 'registry.example/app:1'}], nodeName: node-1}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - {name: ray-worker, image: 'registry.example/app:1', ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: ray-w.5, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: ray-w, namespace: work, uid: uid-ray-w}
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "gcs-fuse-csi-ephemeral" : rpc error: code = Unavailable desc = connection refused'
      type: Warning
      source: {component: kubelet}
      firstTimestamp: '2026-03-02T10:00:05Z'
      lastTimestamp: '2026-03-02T10:10:50Z'
      count: 13
  expect: {cause: RuntimeFault, recoverable: true}

- id: remount-fails-after-sandbox
  note: The Secret was deleted after it was mounted. Its refresh fails harmlessly while a large image is pulled. The condition is True, though older than the Event.
  source: kubernetes v1.35.4 pkg/kubelet/status/generate.go GeneratePodReadyToStartContainersCondition
  now: '2026-12-01T10:08:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1'}]
      initContainers: [{name: setup, image: 'reg.example/init:1'}]
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-01T10:00:04Z'}
      containerStatuses: [{name: main, state: {waiting: {reason: PodInitializing}}}]
      initContainerStatuses:
        - {name: setup, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:01:00Z'}}}
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Pulling
      message: Pulling image "reg.example/app:1"
      firstTimestamp: '2026-12-01T10:01:01Z'
      lastTimestamp: '2026-12-01T10:01:01Z'
      count: 1
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2}
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "creds" : secret "creds" not found'
      firstTimestamp: '2026-12-01T10:01:01Z'
      lastTimestamp: '2026-12-01T10:07:15Z'
      count: 11
  expect: {outcome: Pending}

- id: secret-came-late-disk-still-attaching
  note: A failing mount is reported at least every 2m2s until the burst of 25 is spent. This one stopped after three, so the Secret exists. Only the attachment still fails.
  source: kubernetes v1.35.4 pkg/util/goroutinemap/exponentialbackoff; client-go tools/record/events_cache.go
  now: '2026-12-01T10:10:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {waiting: {reason: ContainerCreating}}}]
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2}
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "creds" : secret "creds" not found'
      firstTimestamp: '2026-12-01T10:00:01Z'
      lastTimestamp: '2026-12-01T10:00:03Z'
      count: 3
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2}
      reason: FailedAttachVolume
      message: 'AttachVolume.Attach failed for volume "pvc-1" : rpc error: code = DeadlineExceeded desc = context deadline exceeded'
      firstTimestamp: '2026-12-01T10:00:15Z'
      lastTimestamp: '2026-12-01T10:09:30Z'
      count: 10
  expect: {recoverable: true}

- id: secret-still-missing
  note: 'Near miss: the mount still fails.'
  source: kubernetes v1.35.4 pkg/util/goroutinemap/exponentialbackoff
  now: '2026-12-01T10:10:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - {type: PodReadyToStartContainers, status: 'False', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {waiting: {reason: ContainerCreating}}}]
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2}
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "creds" : secret "creds" not found'
      firstTimestamp: '2026-12-01T10:00:01Z'
      lastTimestamp: '2026-12-01T10:08:20Z'
      count: 12
  expect: {outcome: Failed, cause: BadConfig}

- id: pod-directories-cannot-be-made
  note: This set-up failure has the bare reason Failed and no fieldPath, so no stage matches and the pod waits for ever.
  source: kubernetes v1.35.4 pkg/kubelet/kubelet.go SyncPod; events/event.go FailedToMakePodDataDirectories
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {waiting: {reason: ContainerCreating}}}]
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2}
      reason: Failed
      message: 'error making pod data directories: mkdir /var/lib/kubelet/pods/u2: read-only file system'
      firstTimestamp: '2026-12-01T10:00:01Z'
      lastTimestamp: '2026-12-01T10:19:00Z'
      count: 80
  expect: {outcome: Failed, cause: RuntimeFault}

- id: fqdn-too-long
  note: With setHostnameAsFQDN the name is too long on every node.
  source: kubernetes v1.35.4 pkg/kubelet/util/util.go GetNodenameForKernel
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1'}]
      setHostnameAsFQDN: true
      hostname: hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
      subdomain: workers
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {waiting: {reason: ContainerCreating}}}]
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2}
      reason: FailedCreatePodSandBox
      message: 'Failed to create pod sandbox: failed to construct FQDN from pod hostname and cluster domain, FQDN hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh.workers.n.svc.cluster.local is too long (64 characters is the max, 68 characters requested)'
      firstTimestamp: '2026-12-01T10:00:01Z'
      lastTimestamp: '2026-12-01T10:19:00Z'
      count: 80
  expect: {outcome: Failed, cause: BadConfig}

- id: pull-intent-raw-reason
  note: KubeletEnsureSecretPulledImages (on in 1.35) returns a raw error, which becomes waiting.reason. The inner error's words are illustrative.
  source: kubernetes v1.35.4 pkg/kubelet/images/image_manager.go pullImage
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state:
            waiting:
              reason: 'failed to create temporary file: open /var/lib/kubelet/image_manager/pulling/sha256-9f.tmp: no space left on device'
              message: 'Failed to record image pull intent for container image "reg.example/app:1": failed to create temporary file: open /var/lib/kubelet/image_manager/pulling/sha256-9f.tmp: no space left on device'
  expect: {outcome: Failed, cause: RuntimeFault}

- id: malformed-pull-secret
  note: For a pull secret that does not decode, the raw error becomes the waiting reason.
  source: kubernetes v1.37.2 pkg/kubelet/images/image_manager.go EnsureImageExists, pkg/kubelet/kubelet_pods.go convertToAPIContainerStatuses
  now: '2026-12-01T16:00:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {waiting: {reason: illegal base64 data at input byte 4, message: illegal base64 data at input byte 4}}}]
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Failed
      message: 'Error: illegal base64 data at input byte 4'
      firstTimestamp: '2026-12-01T15:59:00Z'
      lastTimestamp: '2026-12-01T15:59:00Z'
  expect: {outcome: Failed}

- id: container-creating-is-no-raw-error
  source: made up from upstream source
  note: 'Near miss: an ordinary waiting reason.'
  now: '2026-12-01T16:00:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {waiting: {reason: ContainerCreating}}}]
  expect: {outcome: Pending, cause: ''}

- id: env-file-key-missing
  note: A key that a fileKeyRef lacks is the same mistake as one that a Secret lacks.
  source: kubernetes v1.37.2 pkg/kubelet/kubelet_pods.go makeEnvironmentVariables
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state:
            waiting:
              reason: CreateContainerConfigError
              message: environment variable key "TOKEN" not found in file "/var/lib/kubelet/pods/u2/volumes/kubernetes.io~empty-dir/cfg/a.env"
  expect: {cause: BadConfig}

- id: env-file-unreadable
  source: made up from upstream source
  note: 'Near miss: the node could not read the file.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerConfigError, message: couldn't parse env file}}}]
  expect: {recoverable: true}

- id: image-volume-subpath-missing
  note: A subPath that the image volume lacks is missing on every node.
  source: cri-o f954a17e50 server/container_create_linux.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state:
            waiting:
              reason: CreateContainerError
              message: 'ImageVolumeMountFailed: sub path "weights" does not exist in image volume "reg.example/model:1"'
  expect: {cause: BadConfig}

- id: image-volume-not-mounted
  source: made up from upstream source
  note: 'Near miss: the node could not mount the volume.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {waiting: {reason: CreateContainerError, message: 'ImageVolumeMountFailed: mount image volume: input/output error'}}}
  expect: {cause: RuntimeFault}

- id: start-error-without-reason
  source: made up from upstream source
  note: The runtime's words are known without a reason.
  pod:
    status:
      phase: Failed
      containerStatuses:
        - name: app
          state:
            terminated: {exitCode: 128, message: 'OCI runtime create failed: exec: "nvidia-container-runtime": executable file not found in $PATH'}
  expect: {cause: RuntimeFault, origin: System, recoverable: true}

- id: start-error-without-reason-own-command
  source: made up from upstream source
  note: 'Near miss: the missing file is the user''s.'
  pod:
    status:
      phase: Failed
      containerStatuses:
        - {name: app, state: {terminated: {exitCode: 128, message: 'OCI runtime create failed: exec: "pyhton": executable file not found in $PATH'}}}
  expect: {cause: BadCommand}

- id: create-apparmor
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            waiting:
              reason: CreateContainerError
              message: 'failed to create containerd container: get apparmor_parser version: exec: "apparmor_parser": executable file not found in $PATH'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RuntimeFault}
  source: https://github.com/k3s-io/k3s/issues/3406

- id: create-fuse
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            waiting:
              reason: CreateContainerError
              message: 'failed to create containerd container: failed to mount /tmp/containerd-mount1: mount helper [mount.fuse3 [overlay]] failed: "": exec: "mount.fuse3": executable file not found in $PATH'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RuntimeFault}

- id: start-hook2
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            terminated:
              exitCode: 128
              reason: StartError
              message: 'failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: error running createContainer hook #0: fork/exec /usr/bin/nvidia-ctk: exec format error: unknown'
              startedAt: '2026-03-02T10:00:05Z'
              finishedAt: '2026-03-02T10:00:06Z'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RuntimeFault}

- id: start-hosts
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            terminated:
              exitCode: 128
              reason: StartError
              message: 'failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: error mounting "/var/lib/kubelet/pods/8a/etc-hosts" to rootfs at "/etc/hosts": mount through procfd: not a directory: unknown'
              startedAt: '2026-03-02T10:00:05Z'
              finishedAt: '2026-03-02T10:00:06Z'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RuntimeFault}
  source: https://github.com/opencontainers/runc/issues/3318

- id: exec-eagain
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            terminated:
              exitCode: 1
              reason: Error
              message: 'standard_init_linux.go:211: exec user process caused "resource temporarily unavailable"'
              startedAt: '2026-03-02T10:00:05Z'
              finishedAt: '2026-03-02T10:00:06Z'
      initContainerStatuses: []
  now: '2026-03-02T12:30:00Z'
  expect: {cause: RuntimeFault}

- id: exec-busy
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            terminated:
              exitCode: 1
              reason: Error
              message: 'standard_init_linux.go:228: exec user process caused: text file busy'
              startedAt: '2026-03-02T10:00:05Z'
              finishedAt: '2026-03-02T10:00:06Z'
      initContainerStatuses: []
  now: '2026-03-02T12:30:00Z'
  expect: {cause: RuntimeFault}

- id: exec-eio
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            terminated:
              exitCode: 1
              reason: Error
              message: '{"msg":"exec container process `/app`: Input/output error","level":"error"}'
              startedAt: '2026-03-02T10:00:05Z'
              finishedAt: '2026-03-02T10:00:06Z'
      initContainerStatuses: []
  now: '2026-03-02T12:30:00Z'
  expect: {cause: RuntimeFault}

- id: exec-tini-eio
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            terminated:
              exitCode: 126
              reason: Error
              message: '[FATAL tini (7)] exec /mnt/run failed: Transport endpoint is not connected'
              startedAt: '2026-03-02T10:00:05Z'
              finishedAt: '2026-03-02T10:00:06Z'
      initContainerStatuses: []
  now: '2026-03-02T12:30:00Z'
  expect: {cause: RuntimeFault}

- id: exec-argoexec
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {workflows.argoproj.io/workflow: w}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: main, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: main
          state:
            terminated:
              exitCode: 255
              reason: Error
              message: 'exec /var/run/argo/argoexec: exec format error'
              startedAt: '2026-03-02T10:00:05Z'
              finishedAt: '2026-03-02T10:00:06Z'
      initContainerStatuses: []
  now: '2026-03-02T12:30:00Z'
  expect: {cause: HelperFailed}

- id: exec-tektonentry
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {tekton.dev/taskRun: t}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: step-a, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: step-a
          state:
            terminated:
              exitCode: 255
              reason: Error
              message: 'exec /tekton/bin/entrypoint: permission denied'
              startedAt: '2026-03-02T10:00:05Z'
              finishedAt: '2026-03-02T10:00:06Z'
      initContainerStatuses: []
  now: '2026-03-02T12:30:00Z'
  expect: {cause: HelperFailed}

- id: exec-nested
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            terminated:
              exitCode: 126
              reason: Error
              message: 'OCI runtime exec failed: exec failed: unable to start container process: exec: "bash": executable file not found in $PATH: unknown'
              startedAt: '2026-03-02T10:00:05Z'
              finishedAt: '2026-03-02T10:10:00Z'
      initContainerStatuses: []
  now: '2026-03-02T12:30:00Z'
  expect: {cause: NonZeroExit}

- id: exec-goapp
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            terminated:
              exitCode: 1
              reason: Error
              message: 'sync: failed to start command: exec: "git": executable file not found in $PATH'
              startedAt: '2026-03-02T10:00:05Z'
              finishedAt: '2026-03-02T10:10:00Z'
      initContainerStatuses: []
  now: '2026-03-02T12:30:00Z'
  expect: {cause: NonZeroExit}

- id: setup-istio
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses: [{name: app, state: {waiting: {reason: ContainerCreating, message: ''}}}]
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RuntimeFault}
  events:
    - involvedObject: {kind: Pod, name: p, namespace: w, uid: u}
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "istiod-ca-cert" : configmap "istio-ca-root-cert" not found'
      firstTimestamp: '2026-03-02T10:00:02Z'
      lastTimestamp: '2026-03-02T11:00:00Z'
  source: https://github.com/istio/istio/issues/22463

- id: stale-secret
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses: [{name: app, state: {waiting: {reason: ContainerCreating, message: ''}}}]
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RuntimeFault}
  events:
    - involvedObject: {kind: Pod, name: p, namespace: w, uid: u}
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "s" : secret "s" not found'
      firstTimestamp: '2026-03-02T10:00:02Z'
      lastTimestamp: '2026-03-02T10:00:02Z'
    - involvedObject: {kind: Pod, name: p, namespace: w, uid: u}
      reason: FailedAttachVolume
      message: Multi-Attach error for volume "pvc-1" Volume is already exclusively attached to one node
      firstTimestamp: '2026-03-02T10:00:03Z'
      lastTimestamp: '2026-03-02T11:00:00Z'

- id: stale-secret-sandbox-ready
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions:
        - {type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}
        - {type: PodReadyToStartContainers, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:20Z'}
      containerStatuses: [{name: app, state: {waiting: {reason: ContainerCreating, message: ''}}}]
      initContainerStatuses: []
  now: '2026-03-02T10:06:40Z'
  expect: {outcome: Pending, cause: ''}
  events:
    - involvedObject: {kind: Pod, name: p, namespace: w, uid: u}
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "s" : secret "s" not found'
      firstTimestamp: '2026-03-02T10:00:02Z'
      lastTimestamp: '2026-03-02T10:00:02Z'

- id: poststart
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state: {terminated: {exitCode: 0, reason: Completed, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:00:07Z'}}
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {outcome: Failed}
  events:
    - involvedObject: {kind: Pod, name: p, namespace: w, uid: u, fieldPath: 'spec.containers{app}'}
      reason: FailedPostStartHook
      message: PostStartHook failed
      firstTimestamp: '2026-03-02T10:00:06Z'
      lastTimestamp: '2026-03-02T10:00:06Z'
    - involvedObject: {kind: Pod, name: p, namespace: w, uid: u, fieldPath: 'spec.containers{app}'}
      reason: Killing
      message: FailedPostStartHook
      firstTimestamp: '2026-03-02T10:00:06Z'
      lastTimestamp: '2026-03-02T10:00:06Z'

- id: runtime-binary-missing
  source: made up
  pod:
    metadata: {labels: {}}
    status:
      phase: Failed
      containerStatuses:
        - name: app
          state:
            terminated:
              exitCode: 128
              reason: StartError
              message: 'OCI runtime create failed: exec: "nvidia-container-runtime": executable file not found in $PATH'
  expect: {cause: RuntimeFault}
