# What a Node and its Events show. Model-labelled.

- id: edge-36
  source: made up
  note: The node was reported not ready five minutes before the container exited 0.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-69c1fc
      namespace: work
      uid: 69c1fc03-6cbc-5e45-9d50-39b900f9f42d
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: 2ff216f0-759f-5fc8-adc5-0ba6b1655c4c, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: task-69c1fc.0, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: task-69c1fc, namespace: work, uid: 69c1fc03-6cbc-5e45-9d50-39b900f9f42d}
      type: Warning
      reason: NodeNotReady
      message: Node is not ready
      firstTimestamp: '2026-03-02T10:05:00Z'
      lastTimestamp: '2026-03-02T10:05:00Z'
      count: 1
  expect: {outcome: Succeeded, cause: '', orchestrator: {name: job}}

- id: exit-zero-on-a-node-that-goes
  source: made up
  note: Nothing says that the pod was stopped, so it is a success, with a warning.
  pod:
    spec: {nodeName: node-a, containers: [{name: main}]}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:00Z'
      containerStatuses: [{name: main, state: {terminated: {exitCode: 0, finishedAt: '2026-03-02T10:10:00Z'}}}]
  events: [{reason: SpotInterrupted, involvedObject: {kind: Node, name: node-a}, firstTimestamp: '2026-03-02T10:09:50Z'}]
  now: '2026-03-02T10:11:00Z'
  expect:
    outcome: Succeeded
    advice: ['node node-a was going away when the work ended (SpotInterrupted), so check that the work is whole']

- id: field-0027
  note: The runtime lost track of the container and the pod sat on a placeholder exit 255 with reason Unknown that looks like an application error.
  source: https://github.com/k3s-io/k3s/issues/6185
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-5ba7ab
      namespace: work
      uid: 5ba7ab62-fecb-4a5f-a12c-008e42dd58d1
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: run-62fec, uid: 7c0c8430-b6df-478f-a28a-0aed59bd618c, controller: true}]
    spec: {restartPolicy: Always, nodeName: node-a, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 8
          state: {terminated: {exitCode: 255, reason: Unknown, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:10:00Z'}}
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
  expect: {cause: NodeLost, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

- id: node-01
  note: 'Kubernetes, safe: Ready is Unknown, and the pod has been terminating for long with no exit.'
  source: made up
  now: '2026-03-02T10:40:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task
      namespace: work
      uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b
      creationTimestamp: '2026-03-02T10:00:00Z'
      deletionTimestamp: '2026-03-02T10:16:20Z'
      deletionGracePeriodSeconds: 30
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Running
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-02T10:10:50Z'}
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: true
          restartCount: 0
          state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a}
    spec:
      taints:
        - {key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-03-02T10:10:50Z'}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-03-02T10:10:50Z'}
    status:
      conditions:
        - type: Ready
          status: Unknown
          reason: NodeStatusUnknown
          message: Kubelet stopped posting node status.
          lastTransitionTime: '2026-03-02T10:10:50Z'
  expect: {outcome: Failed, cause: NodeLost, origin: System, recoverable: true}

- id: node-02
  note: 'Kubernetes, safe: the node was shutting down when the container got SIGTERM.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a}
    status:
      conditions:
        - {type: Ready, status: 'False', reason: KubeletNotReady, message: node is shutting down, lastTransitionTime: '2026-03-02T10:09:55Z'}
  expect: {outcome: Failed, cause: NodeShutdown, origin: System, recoverable: true}

- id: node-03
  note: 'Kubernetes, safe: a Rebooted Event, whose uid is the node''s name, 70 s after a kill.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a}
    status: {conditions: [{type: Ready, status: 'True', reason: KubeletReady, lastTransitionTime: '2026-03-02T10:11:20Z'}]}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: node-a.804066ea, namespace: default}
      involvedObject: {apiVersion: v1, kind: Node, name: node-a, uid: node-a}
      reason: Rebooted
      message: 'Node node-a has been rebooted, boot id: 3f87f943-f248-512f-8148-e8801c35cd94'
      type: Warning
      source: {component: kubelet}
      firstTimestamp: '2026-03-02T10:11:10Z'
      lastTimestamp: '2026-03-02T10:11:10Z'
      count: 1
  expect: {outcome: Failed, origin: System, recoverable: true}

- id: node-04
  note: 'Kubernetes, hint: pressure and SystemOOM may be the pod''s own appetite.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a}
    status:
      conditions:
        - type: MemoryPressure
          status: 'True'
          reason: KubeletHasInsufficientMemory
          message: kubelet has insufficient memory available
          lastTransitionTime: '2026-03-02T10:09:50Z'
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: node-a.cbea771b, namespace: default}
      involvedObject: {apiVersion: v1, kind: Node, name: node-a, uid: node-a}
      reason: SystemOOM
      message: 'System OOM encountered, victim process: python, pid: 4121'
      type: Warning
      source: {component: kubelet}
      firstTimestamp: '2026-03-02T10:09:59Z'
      lastTimestamp: '2026-03-02T10:09:59Z'
      count: 1
    - apiVersion: v1
      kind: Event
      metadata: {name: node-a.926db5f4, namespace: default}
      involvedObject: {apiVersion: v1, kind: Node, name: node-a, uid: node-a}
      reason: EvictionThresholdMet
      message: Attempting to reclaim memory
      type: Warning
      source: {component: kubelet}
      firstTimestamp: '2026-03-02T10:09:50Z'
      lastTimestamp: '2026-03-02T10:09:50Z'
      count: 1
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true}

- id: node-05
  note: 'Kubernetes, no evidence: a cordon, a kubelet start, a cancelled shutdown and a spot label.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a, eks.amazonaws.com/capacityType: SPOT}
    spec: {taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2026-03-02T10:09:20Z'}], unschedulable: true}
    status:
      conditions:
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: node-a.d4bf5587, namespace: default}
      involvedObject: {apiVersion: v1, kind: Node, name: node-a, uid: node-a}
      reason: NodeNotSchedulable
      message: 'Node node-a status is now: NodeNotSchedulable'
      type: Normal
      source: {component: kubelet}
      firstTimestamp: '2026-03-02T10:09:20Z'
      lastTimestamp: '2026-03-02T10:09:20Z'
      count: 1
    - apiVersion: v1
      kind: Event
      metadata: {name: node-a.d67350ee, namespace: default}
      involvedObject: {apiVersion: v1, kind: Node, name: node-a, uid: node-a}
      reason: Starting
      message: Starting kubelet.
      type: Normal
      source: {component: kubelet}
      firstTimestamp: '2026-03-02T10:09:10Z'
      lastTimestamp: '2026-03-02T10:09:10Z'
      count: 1
    - apiVersion: v1
      kind: Event
      metadata: {name: node-a.bb9cb52e, namespace: default}
      involvedObject: {apiVersion: v1, kind: Node, name: node-a, uid: node-a}
      reason: Shutdown
      message: Shutdown manager detected shutdown cancellation
      type: Normal
      source: {component: kubelet}
      firstTimestamp: '2026-03-02T10:09:50Z'
      lastTimestamp: '2026-03-02T10:09:50Z'
      count: 1
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true}

- id: node-06
  note: 'Trap: the pod reported a real exit, and the node turned Unknown 100 s later.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  logs:
    - container: main
      text: |
        Traceback (most recent call last):
          File "/app/run.py", line 88, in <module>
            loss = step(batch)
        KeyError: 'target'
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a}
    spec:
      taints:
        - {key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-03-02T10:11:40Z'}
        - {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-03-02T10:11:40Z'}
    status:
      conditions:
        - type: Ready
          status: Unknown
          reason: NodeStatusUnknown
          message: Kubelet stopped posting node status.
          lastTransitionTime: '2026-03-02T10:11:40Z'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}

- id: node-07
  note: 'Trap: a Node of the same name was created after the pod started, so its shutdown is that of another machine.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: b6bea05d-bf1f-5dea-825d-32885aca541b
      creationTimestamp: '2026-03-02T10:10:30Z'
      labels: {kubernetes.io/hostname: node-a}
    status:
      conditions:
        - {type: Ready, status: 'False', reason: KubeletNotReady, message: node is shutting down, lastTransitionTime: '2026-03-02T10:11:40Z'}
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true}

- id: node-08
  note: 'Trap: no Node is given, which proves nothing, and the only Event is about another node.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: node-b.5dbc7bbb, namespace: default}
      involvedObject: {apiVersion: v1, kind: Node, name: node-b, uid: node-b}
      reason: Rebooted
      message: 'Node node-b has been rebooted, boot id: 3f87f943-f248-512f-8148-e8801c35cd94'
      type: Warning
      source: {component: kubelet}
      firstTimestamp: '2026-03-02T10:10:10Z'
      lastTimestamp: '2026-03-02T10:10:10Z'
      count: 1
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true}

- id: node-09
  note: 'node-problem-detector, safe: the file system is reported read-only 90 s after the exit.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a}
    status:
      conditions:
        - type: ReadonlyFilesystem
          status: 'True'
          reason: FilesystemIsReadOnly
          message: 'EXT4-fs (sda1): Remounting filesystem read-only'
          lastTransitionTime: '2026-03-02T10:11:30Z'
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  expect: {outcome: Failed, origin: System, recoverable: true}

- id: node-10
  note: 'node-problem-detector, not dated: read-only came four minutes after the exit, a deadlock long before the start, and another fault has cleared. The rest is no evidence.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a}
    status:
      conditions:
        - type: ReadonlyFilesystem
          status: 'True'
          reason: FilesystemIsReadOnly
          message: 'EXT4-fs (sda1): Remounting filesystem read-only'
          lastTransitionTime: '2026-03-02T10:14:00Z'
        - type: KernelDeadlock
          status: 'True'
          reason: DockerHung
          message: task dockerd:812 blocked for more than 120 seconds.
          lastTransitionTime: '2026-03-02T08:00:00Z'
        - {type: XfsShutdown, status: 'False', reason: XfsHasNotShutDown, lastTransitionTime: '2026-03-02T10:09:50Z'}
        - {type: FrequentUnregisterNetDevice, status: 'True', reason: UnregisterNetDevice, lastTransitionTime: '2026-03-02T10:09:40Z'}
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: node-a.8d6f08aa, namespace: default}
      involvedObject: {apiVersion: v1, kind: Node, name: node-a, uid: node-a}
      reason: CperHardwareErrorCorrected
      message: 'event severity: corrected'
      type: Warning
      source: {component: kernel-monitor}
      firstTimestamp: '2026-03-02T10:09:55Z'
      lastTimestamp: '2026-03-02T10:09:55Z'
      count: 1
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}

- id: node-11
  note: 'node-problem-detector, hint: an unhealthy runtime, a hung task and OOMKilling, which names no pod.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a}
    status:
      conditions:
        - {type: ContainerRuntimeUnhealthy, status: 'True', reason: ContainerdUnhealthy, lastTransitionTime: '2026-03-02T10:09:50Z'}
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: node-a.7acd8669, namespace: default}
      involvedObject: {apiVersion: v1, kind: Node, name: node-a, uid: node-a}
      reason: OOMKilling
      message: 'Memory cgroup out of memory: Killed process 9912 (java) total-vm:9100200kB'
      type: Warning
      source: {component: kernel-monitor}
      firstTimestamp: '2026-03-02T10:09:59Z'
      lastTimestamp: '2026-03-02T10:09:59Z'
      count: 1
    - apiVersion: v1
      kind: Event
      metadata: {name: node-a.16416231, namespace: default}
      involvedObject: {apiVersion: v1, kind: Node, name: node-a, uid: node-a}
      reason: TaskHung
      message: task kworker:77 blocked for more than 120 seconds.
      type: Warning
      source: {component: kernel-monitor}
      firstTimestamp: '2026-03-02T10:09:30Z'
      lastTimestamp: '2026-03-02T10:09:30Z'
      count: 1
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true}

- id: node-12
  note: 'Trap: a dated KernelDeadlock yields to the better cause, an OOM kill.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a}
    status:
      conditions:
        - type: KernelDeadlock
          status: 'True'
          reason: DockerHung
          message: task dockerd:812 blocked for more than 120 seconds.
          lastTransitionTime: '2026-03-02T10:09:50Z'
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  expect: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true}

- id: node-13
  note: 'EKS agent, safe: Xid 79 under a pod that holds the GPUs.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi, nvidia.com/gpu: '8'}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a}
    status:
      conditions:
        - type: AcceleratedHardwareReady
          status: 'False'
          reason: NvidiaXID79Error
          message: detected XID-79 on the instance
          lastTransitionTime: '2026-03-02T10:09:57Z'
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  expect: {outcome: Failed, cause: GpuFault, origin: System, recoverable: true}

- id: node-14
  note: 'EKS agent: the same Xid under a pod with no GPU.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a}
    status:
      conditions:
        - type: AcceleratedHardwareReady
          status: 'False'
          reason: NvidiaXID79Error
          message: detected XID-79 on the instance
          lastTransitionTime: '2026-03-02T10:09:57Z'
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}

- id: node-15
  note: 'Trap: Xid 31 is usually the program''s bug.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi, nvidia.com/gpu: '8'}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  logs:
    - container: main
      text: |
        Traceback (most recent call last):
          File "/app/run.py", line 88, in <module>
            loss = step(batch)
        RuntimeError: CUDA error: an illegal memory access was encountered
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a}
    status:
      conditions:
        - type: AcceleratedHardwareReady
          status: 'False'
          reason: NvidiaXID31Error
          message: detected XID-31 on the instance
          lastTransitionTime: '2026-03-02T10:09:57Z'
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}

- id: node-16
  note: 'EKS agent, hint and no evidence: PIDs ran out, True is healthy, and its Events are non-fatal.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi, nvidia.com/gpu: '8'}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a}
    status:
      conditions:
        - type: KernelReady
          status: 'False'
          reason: ForkFailedOutOfPIDs
          message: a fork failed for lack of PIDs
          lastTransitionTime: '2026-03-02T10:09:55Z'
        - {type: AcceleratedHardwareReady, status: 'True', reason: NvidiaGPUIsReady, lastTransitionTime: '2026-03-02T10:05:00Z'}
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: node-a.46d27d99, namespace: default}
      involvedObject: {apiVersion: v1, kind: Node, name: node-a, uid: bebf9016-86ed-5697-9ef0-11538c54955a}
      reason: AcceleratedHardwareReady
      message: 'NvidiaXID63Warning: detected XID-63 on the instance'
      type: Warning
      source: {component: eks-node-monitoring-agent}
      firstTimestamp: '2026-03-02T10:09:56Z'
      lastTimestamp: '2026-03-02T10:09:56Z'
      count: 1
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}

- id: node-17
  note: 'NVSentinel, safe: a GPU fell off the bus under a GPU pod.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi, nvidia.com/gpu: '8'}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a}
    status:
      conditions:
        - type: SysLogsGPUFallenOff
          status: 'True'
          reason: SysLogsGPUFallenOffIsNotHealthy
          message: GPU 0000:3b:00.0 has fallen off the bus
          lastTransitionTime: '2026-03-02T10:10:05Z'
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  expect: {outcome: Failed, cause: GpuFault, origin: System, recoverable: true}

- id: node-18
  note: 'NVSentinel, hint and no evidence: a thermal watch, a quarantine label, a taint and a non-fatal Event.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi, nvidia.com/gpu: '8'}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a, dgxc.nvidia.com/nvsentinel-state: quarantined}
    spec: {taints: [{key: example.com/gpu-xid-error, value: 'true', effect: NoSchedule}]}
    status:
      conditions:
        - type: GpuThermalWatch
          status: 'True'
          reason: GpuThermalWatchIsNotHealthy
          message: GPU 2 is throttled
          lastTransitionTime: '2026-03-02T10:09:40Z'
        - {type: GpuMemWatch, status: 'False', reason: GpuMemWatchIsHealthy, lastTransitionTime: '2026-03-02T10:08:20Z'}
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: node-a.b784c7b8, namespace: default}
      involvedObject: {apiVersion: v1, kind: Node, name: node-a, uid: node-a}
      reason: SysLogsXIDErrorIsNotHealthy
      message: ErrorCode:63 row remapping recorded
      type: Warning
      source: {component: syslog-health-monitor}
      firstTimestamp: '2026-03-02T10:09:50Z'
      lastTimestamp: '2026-03-02T10:09:50Z'
      count: 1
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}

- id: node-19
  note: 'Karpenter, safe: a spot interruption before the kill.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task
      namespace: work
      uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b
      creationTimestamp: '2026-03-02T10:00:00Z'
      deletionTimestamp: '2026-03-02T10:10:28Z'
      deletionGracePeriodSeconds: 30
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a, karpenter.sh/capacity-type: spot}
    spec: {taints: [{key: karpenter.sh/disrupted, effect: NoSchedule}]}
    status:
      conditions:
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: node-a.c7585bc2, namespace: default}
      involvedObject: {apiVersion: v1, kind: Node, name: node-a, uid: bebf9016-86ed-5697-9ef0-11538c54955a}
      reason: SpotInterrupted
      message: Spot interruption warning was triggered
      type: Warning
      source: {component: karpenter}
      firstTimestamp: '2026-03-02T10:09:50Z'
      lastTimestamp: '2026-03-02T10:09:50Z'
      count: 1
  expect: {outcome: Failed, cause: Preempted, origin: System, recoverable: true}

- id: node-20
  note: 'Karpenter, hint: the disrupted taint, a deleted Node and an unhealthy instance.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      deletionTimestamp: '2026-03-02T10:09:40Z'
      labels: {kubernetes.io/hostname: node-a}
    spec: {taints: [{key: karpenter.sh/disrupted, effect: NoSchedule}]}
    status:
      conditions:
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: node-a.bc98a3a4, namespace: default}
      involvedObject: {apiVersion: v1, kind: Node, name: node-a, uid: bebf9016-86ed-5697-9ef0-11538c54955a}
      reason: InstanceUnhealthy
      message: An unhealthy warning was triggered for the instance
      type: Warning
      source: {component: karpenter}
      firstTimestamp: '2026-03-02T10:09:30Z'
      lastTimestamp: '2026-03-02T10:09:30Z'
      count: 1
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true}

- id: node-21
  note: 'Trap: the spot interruption came 40 s after the kill. A removal gets no allowance.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a, karpenter.sh/capacity-type: spot}
    spec: {taints: [{key: karpenter.sh/disrupted, effect: NoSchedule}]}
    status:
      conditions:
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: node-a.762bb300, namespace: default}
      involvedObject: {apiVersion: v1, kind: Node, name: node-a, uid: bebf9016-86ed-5697-9ef0-11538c54955a}
      reason: SpotInterrupted
      message: Spot interruption warning was triggered
      type: Warning
      source: {component: karpenter}
      firstTimestamp: '2026-03-02T10:10:40Z'
      lastTimestamp: '2026-03-02T10:10:40Z'
      count: 1
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true}

- id: node-22
  note: 'Karpenter and the termination handler, no evidence: rebalance advice, a cordon and a termination deadline.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a, karpenter.sh/capacity-type: spot}
      annotations: {karpenter.sh/nodeclaim-termination-timestamp: '2026-03-02T10:09:55Z'}
    spec:
      taints:
        - {key: aws-node-termination-handler/rebalance-recommendation, value: r1, effect: NoSchedule}
        - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2026-03-02T10:09:20Z'}
      unschedulable: true
    status:
      conditions:
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: node-a.7b5c38aa, namespace: default}
      involvedObject: {apiVersion: v1, kind: Node, name: node-a, uid: bebf9016-86ed-5697-9ef0-11538c54955a}
      reason: SpotRebalanceRecommendation
      message: Spot rebalance recommendation was triggered
      type: Normal
      source: {component: karpenter}
      firstTimestamp: '2026-03-02T10:09:10Z'
      lastTimestamp: '2026-03-02T10:09:10Z'
      count: 1
    - apiVersion: v1
      kind: Event
      metadata: {name: node-a.7fc01d07, namespace: default}
      involvedObject: {apiVersion: v1, kind: Node, name: node-a, uid: bebf9016-86ed-5697-9ef0-11538c54955a}
      reason: DisruptionBlocked
      message: Pod "work/task" has "karpenter.sh/do-not-disrupt" annotation
      type: Normal
      source: {component: karpenter}
      firstTimestamp: '2026-03-02T10:09:20Z'
      lastTimestamp: '2026-03-02T10:09:20Z'
      count: 1
    - apiVersion: v1
      kind: Event
      metadata: {name: node-a.ebdfba67, namespace: default}
      involvedObject: {apiVersion: v1, kind: Node, name: node-a, uid: bebf9016-86ed-5697-9ef0-11538c54955a}
      reason: RebalanceRecommendation
      message: Rebalance recommendation received
      type: Normal
      source: {component: aws-node-termination-handler}
      firstTimestamp: '2026-03-02T10:09:15Z'
      lastTimestamp: '2026-03-02T10:09:15Z'
      count: 1
    - apiVersion: v1
      kind: Event
      metadata: {name: node-a.91b0564c, namespace: default}
      involvedObject: {apiVersion: v1, kind: Node, name: node-a, uid: bebf9016-86ed-5697-9ef0-11538c54955a}
      reason: Cordon
      message: Node successfully cordoned
      type: Normal
      source: {component: aws-node-termination-handler}
      firstTimestamp: '2026-03-02T10:09:20Z'
      lastTimestamp: '2026-03-02T10:09:20Z'
      count: 1
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true}

- id: node-23
  note: 'Termination handler, safe: a spot interruption before the kill.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a}
    spec: {taints: [{key: aws-node-termination-handler/spot-itn, value: i1, effect: NoSchedule}]}
    status:
      conditions:
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: node-a.6c64272b, namespace: default}
      involvedObject: {apiVersion: v1, kind: Node, name: node-a, uid: bebf9016-86ed-5697-9ef0-11538c54955a}
      reason: SpotInterruption
      message: Spot ITN received. Instance will be interrupted at 2026-03-02T10:10:20Z
      type: Normal
      source: {component: aws-node-termination-handler}
      firstTimestamp: '2026-03-02T10:08:20Z'
      lastTimestamp: '2026-03-02T10:08:20Z'
      count: 1
  expect: {outcome: Failed, cause: Preempted, origin: System, recoverable: true}

- id: node-24
  note: 'Termination handler, hint: maintenance is scheduled.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a}
    spec: {taints: [{key: aws-node-termination-handler/scheduled-maintenance, value: m1, effect: NoSchedule}]}
    status:
      conditions:
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: node-a.081854bc, namespace: default}
      involvedObject: {apiVersion: v1, kind: Node, name: node-a, uid: bebf9016-86ed-5697-9ef0-11538c54955a}
      reason: ScheduledEvent
      message: system-reboot will occur between 2026-03-03T10:00:00Z and 2026-03-03T11:00:00Z
      type: Normal
      source: {component: aws-node-termination-handler}
      firstTimestamp: '2026-03-02T10:09:10Z'
      lastTimestamp: '2026-03-02T10:09:10Z'
      count: 1
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true}

- id: node-25
  note: 'Autoscaler, safe: the taint''s own time lies before the kill.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task
      namespace: work
      uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b
      creationTimestamp: '2026-03-02T10:00:00Z'
      deletionTimestamp: '2026-03-02T10:10:28Z'
      deletionGracePeriodSeconds: 30
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a}
    spec: {taints: [{key: ToBeDeletedByClusterAutoscaler, value: '1772446190', effect: NoSchedule}]}
    status:
      conditions:
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  expect: {outcome: Failed, origin: System, recoverable: true}

- id: node-26
  note: 'Trap: the killed pod emptied its node, which was scaled down 30 s later. Being a candidate is no evidence.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a}
    spec:
      taints:
        - {key: DeletionCandidateOfClusterAutoscaler, value: '1772445700', effect: PreferNoSchedule}
        - {key: ToBeDeletedByClusterAutoscaler, value: '1772446230', effect: NoSchedule}
    status:
      conditions:
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: node-a.a9236f4f, namespace: default}
      involvedObject: {apiVersion: v1, kind: Node, name: node-a, uid: bebf9016-86ed-5697-9ef0-11538c54955a}
      reason: ScaleDown
      message: marked the node as toBeDeleted/unschedulable
      type: Normal
      source: {component: cluster-autoscaler}
      firstTimestamp: '2026-03-02T10:10:30Z'
      lastTimestamp: '2026-03-02T10:10:30Z'
      count: 1
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true}

- id: node-27
  note: 'Trap: the scale-down began first, but the pod was not killed: it raised its own error.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  logs:
    - container: main
      text: |
        Traceback (most recent call last):
          File "/app/run.py", line 88, in <module>
            loss = step(batch)
        KeyError: 'target'
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a}
    spec: {taints: [{key: ToBeDeletedByClusterAutoscaler, value: '1772446190', effect: NoSchedule}]}
    status:
      conditions:
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: node-a.c9d766cd, namespace: default}
      involvedObject: {apiVersion: v1, kind: Node, name: node-a, uid: bebf9016-86ed-5697-9ef0-11538c54955a}
      reason: ScaleDown
      message: marked the node as toBeDeleted/unschedulable
      type: Normal
      source: {component: cluster-autoscaler}
      firstTimestamp: '2026-03-02T10:09:50Z'
      lastTimestamp: '2026-03-02T10:09:50Z'
      count: 1
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true}

- id: node-28
  note: 'GKE, hint and no evidence: an undated taint and maintenance labels on a spot node.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels:
        kubernetes.io/hostname: node-a
        cloud.google.com/active-node-maintenance: ONGOING
        cloud.google.com/scheduled-maintenance-time: '1772446190'
        cloud.google.com/gke-spot: 'true'
    spec: {taints: [{key: cloud.google.com/impending-node-termination, effect: NoSchedule}]}
    status:
      conditions:
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true}

- id: node-29
  note: 'AKS, safe: Preempt was scheduled before the kill.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a, kubernetes.azure.com/scalesetpriority: spot}
    status:
      conditions:
        - type: VMEventScheduled
          status: 'True'
          reason: VMEventScheduled
          message: 'Preempt Scheduled: Mon, 02 Mar 2026 10:10:00 GMT'
          lastTransitionTime: '2026-03-02T10:09:30Z'
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  expect: {outcome: Failed, cause: Preempted, origin: System, recoverable: true}

- id: node-30
  note: 'AKS, hint: Redeploy was scheduled.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a, kubernetes.azure.com/scalesetpriority: spot}
    spec: {taints: [{key: remediator.kubernetes.azure.com/unschedulable, effect: NoSchedule}]}
    status:
      conditions:
        - type: VMEventScheduled
          status: 'True'
          reason: VMEventScheduled
          message: 'Redeploy Scheduled: Mon, 02 Mar 2026 10:10:00 GMT'
          lastTransitionTime: '2026-03-02T10:09:30Z'
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true}

- id: node-31
  note: 'AKS, no evidence: a Freeze.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a, kubernetes.azure.com/scalesetpriority: spot}
    status:
      conditions:
        - type: VMEventScheduled
          status: 'True'
          reason: VMEventScheduled
          message: 'Freeze Scheduled: Mon, 02 Mar 2026 10:10:00 GMT'
          lastTransitionTime: '2026-03-02T10:09:30Z'
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true}

- id: node-32
  note: 'EKS agent, safe: the network interface went down under a pod with no GPU.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task, namespace: work, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a}
    status:
      conditions:
        - type: NetworkingReady
          status: 'False'
          reason: InterfaceNotUp
          message: Interface ens6 is not up
          lastTransitionTime: '2026-03-02T10:09:45Z'
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  expect: {outcome: Failed, origin: System, recoverable: true}

- id: node-33
  note: 'Trap: the Node gives only a hint, and Karpenter''s Event on the pod settles it.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task
      namespace: work
      uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b
      creationTimestamp: '2026-03-02T10:00:00Z'
      deletionTimestamp: '2026-03-02T10:10:28Z'
      deletionGracePeriodSeconds: 30
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a}
    spec: {taints: [{key: karpenter.sh/disrupted, effect: NoSchedule}]}
    status:
      conditions:
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: task.a47a2319, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: task, uid: 9bb1cfd4-c2f9-5aea-980e-9090ede45f1b, namespace: work}
      reason: Evicted
      message: 'Evicted pod: Underutilized'
      type: Normal
      source: {component: karpenter}
      firstTimestamp: '2026-03-02T10:09:58Z'
      lastTimestamp: '2026-03-02T10:09:58Z'
      count: 1
  expect: {outcome: Failed, cause: Evicted, origin: System, recoverable: true}

- id: node-34
  note: 'Owner: the Ray submitter exits 0, and the RayJob says FAILED.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: fit-pjrpb
      namespace: work
      uid: 941611fb-fc2e-505e-9833-ab60eb107d3a
      creationTimestamp: '2026-03-02T10:00:40Z'
      labels:
        ray.io/originated-from-cr-name: fit
        ray.io/originated-from-crd: RayJob
        batch.kubernetes.io/job-name: fit
        batch.kubernetes.io/controller-uid: 8e210734-8670-5f39-9d99-25fb1477e414
        job-name: fit
        controller-uid: 8e210734-8670-5f39-9d99-25fb1477e414
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: fit, uid: 8e210734-8670-5f39-9d99-25fb1477e414, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-h
      containers: [{name: ray-job-submitter, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Succeeded
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:40Z'}]
      startTime: '2026-03-02T10:00:41Z'
      containerStatuses:
        - name: ray-job-submitter
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:50Z', finishedAt: '2026-03-02T10:10:03Z'}}
  owners:
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: fit, namespace: work, uid: 9cbfe2c9-cfd0-5ca3-ab1d-c55f91e800ea, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec: {entrypoint: python run.py, submissionMode: K8sJobMode}
      status:
        jobId: fit-q4w7z
        rayClusterName: fit-c7m2x
        jobStatus: FAILED
        jobDeploymentStatus: Failed
        reason: AppFailed
        message: Job entrypoint command failed with exit code 1
        startTime: '2026-03-02T10:00:00Z'
        endTime: '2026-03-02T10:10:00Z'
  job:
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: fit
      namespace: work
      uid: 8e210734-8670-5f39-9d99-25fb1477e414
      creationTimestamp: '2026-03-02T10:00:40Z'
      labels: {ray.io/originated-from-cr-name: fit, ray.io/originated-from-crd: RayJob}
      ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: fit, uid: 9cbfe2c9-cfd0-5ca3-ab1d-c55f91e800ea, controller: true}]
    spec:
      completionMode: NonIndexed
      completions: 1
      parallelism: 1
      backoffLimit: 0
      template: {spec: {restartPolicy: Never, containers: [{name: ray-job-submitter, image: 'registry.example.com/team/app:1.0'}]}}
    status:
      startTime: '2026-03-02T10:00:40Z'
      conditions:
        - type: SuccessCriteriaMet
          status: 'True'
          reason: CompletionsReached
          message: Reached expected number of succeeded pods
          lastTransitionTime: '2026-03-02T10:10:05Z'
        - type: Complete
          status: 'True'
          reason: CompletionsReached
          message: Reached expected number of succeeded pods
          lastTransitionTime: '2026-03-02T10:10:05Z'
      succeeded: 1
  expect: {outcome: Failed}

- id: node-35
  note: 'Owner: the Ray submitter exits 0, and the RayJob says SUCCEEDED.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: fit-pjrpb
      namespace: work
      uid: 941611fb-fc2e-505e-9833-ab60eb107d3a
      creationTimestamp: '2026-03-02T10:00:40Z'
      labels:
        ray.io/originated-from-cr-name: fit
        ray.io/originated-from-crd: RayJob
        batch.kubernetes.io/job-name: fit
        batch.kubernetes.io/controller-uid: 8e210734-8670-5f39-9d99-25fb1477e414
        job-name: fit
        controller-uid: 8e210734-8670-5f39-9d99-25fb1477e414
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: fit, uid: 8e210734-8670-5f39-9d99-25fb1477e414, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-h
      containers: [{name: ray-job-submitter, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Succeeded
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:40Z'}]
      startTime: '2026-03-02T10:00:41Z'
      containerStatuses:
        - name: ray-job-submitter
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:50Z', finishedAt: '2026-03-02T10:10:03Z'}}
  owners:
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: fit, namespace: work, uid: 9cbfe2c9-cfd0-5ca3-ab1d-c55f91e800ea, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec: {entrypoint: python run.py, submissionMode: K8sJobMode}
      status:
        jobId: fit-q4w7z
        rayClusterName: fit-c7m2x
        jobStatus: SUCCEEDED
        jobDeploymentStatus: Complete
        message: Job finished successfully.
        startTime: '2026-03-02T10:00:00Z'
        endTime: '2026-03-02T10:10:00Z'
  job:
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: fit
      namespace: work
      uid: 8e210734-8670-5f39-9d99-25fb1477e414
      creationTimestamp: '2026-03-02T10:00:40Z'
      labels: {ray.io/originated-from-cr-name: fit, ray.io/originated-from-crd: RayJob}
      ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: fit, uid: 9cbfe2c9-cfd0-5ca3-ab1d-c55f91e800ea, controller: true}]
    spec:
      completionMode: NonIndexed
      completions: 1
      parallelism: 1
      backoffLimit: 0
      template: {spec: {restartPolicy: Never, containers: [{name: ray-job-submitter, image: 'registry.example.com/team/app:1.0'}]}}
    status:
      startTime: '2026-03-02T10:00:40Z'
      conditions:
        - type: SuccessCriteriaMet
          status: 'True'
          reason: CompletionsReached
          message: Reached expected number of succeeded pods
          lastTransitionTime: '2026-03-02T10:10:05Z'
        - type: Complete
          status: 'True'
          reason: CompletionsReached
          message: Reached expected number of succeeded pods
          lastTransitionTime: '2026-03-02T10:10:05Z'
      succeeded: 1
  expect: {outcome: Succeeded}

- id: node-36
  note: 'Owner: the Workflow''s deadline stopped main.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: report
      namespace: work
      uid: 7c1c845d-25b0-595e-8029-2f80b86990f9
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: report, workflows.argoproj.io/completed: 'true'}
      annotations: {workflows.argoproj.io/node-id: report, workflows.argoproj.io/node-name: report}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: report, uid: 14eb035a-c4a6-577e-bb9b-99617c8f5e8c, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers:
        - {name: wait, image: 'quay.io/argoproj/argoexec:v3.7.2', command: [argoexec, wait]}
        - {name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
        - name: wait
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:09Z', finishedAt: '2026-03-02T10:10:04Z'}}
  owners:
    - apiVersion: argoproj.io/v1alpha1
      kind: Workflow
      metadata: {name: report, namespace: work, uid: 14eb035a-c4a6-577e-bb9b-99617c8f5e8c, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec: {entrypoint: main, activeDeadlineSeconds: 600}
      status:
        phase: Failed
        message: Step exceeded its deadline
        startedAt: '2026-03-02T10:00:00Z'
        finishedAt: '2026-03-02T10:10:06Z'
        nodes:
          report:
            id: report
            name: report
            type: Pod
            templateName: main
            phase: Failed
            message: Step exceeded its deadline
            startedAt: '2026-03-02T10:00:00Z'
            finishedAt: '2026-03-02T10:10:00Z'
  expect: {outcome: Failed, cause: DeadlineExceeded, origin: User, recoverable: false}

- id: node-37
  note: 'Owner: somebody terminated the Workflow.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: report
      namespace: work
      uid: 7c1c845d-25b0-595e-8029-2f80b86990f9
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: report, workflows.argoproj.io/completed: 'true'}
      annotations: {workflows.argoproj.io/node-id: report, workflows.argoproj.io/node-name: report}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: report, uid: 14eb035a-c4a6-577e-bb9b-99617c8f5e8c, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers:
        - {name: wait, image: 'quay.io/argoproj/argoexec:v3.7.2', command: [argoexec, wait]}
        - {name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
        - name: wait
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:09Z', finishedAt: '2026-03-02T10:10:04Z'}}
  owners:
    - apiVersion: argoproj.io/v1alpha1
      kind: Workflow
      metadata: {name: report, namespace: work, uid: 14eb035a-c4a6-577e-bb9b-99617c8f5e8c, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec: {entrypoint: main, shutdown: Terminate}
      status:
        phase: Failed
        message: Stopped with strategy 'Terminate'
        startedAt: '2026-03-02T10:00:00Z'
        finishedAt: '2026-03-02T10:10:06Z'
        nodes:
          report:
            id: report
            name: report
            type: Pod
            templateName: main
            phase: Failed
            message: Stopped with strategy 'Terminate'
            startedAt: '2026-03-02T10:00:00Z'
            finishedAt: '2026-03-02T10:10:00Z'
  expect: {outcome: Failed, cause: Killed}

- id: node-38
  note: 'Owner: the TaskRun timed out and deleted its pod.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: build-pod
      namespace: work
      uid: bd726f2e-c3a8-57a4-87af-8d88e14c024f
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {tekton.dev/taskRun: build, app.kubernetes.io/managed-by: tekton-pipelines}
      ownerReferences: [{apiVersion: tekton.dev/v1, kind: TaskRun, name: build, uid: a1712832-4665-5d9a-9555-636df8917b8b, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: step-compile, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: step-compile
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:30Z'}}
  owners:
    - apiVersion: tekton.dev/v1
      kind: TaskRun
      metadata: {name: build, namespace: work, uid: a1712832-4665-5d9a-9555-636df8917b8b, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec: {timeout: 10m0s}
      status:
        podName: build-pod
        startTime: '2026-03-02T10:00:00Z'
        completionTime: '2026-03-02T10:10:00Z'
        conditions:
          - type: Succeeded
            status: 'False'
            reason: TaskRunTimeout
            message: TaskRun "build" failed to finish within "10m0s"
            lastTransitionTime: '2026-03-02T10:10:00Z'
  expect: {outcome: Failed, cause: DeadlineExceeded, origin: User, recoverable: false}

- id: node-39
  note: 'Owner: the TaskRun was cancelled.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: build-pod
      namespace: work
      uid: bd726f2e-c3a8-57a4-87af-8d88e14c024f
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {tekton.dev/taskRun: build, app.kubernetes.io/managed-by: tekton-pipelines}
      ownerReferences: [{apiVersion: tekton.dev/v1, kind: TaskRun, name: build, uid: a1712832-4665-5d9a-9555-636df8917b8b, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: step-compile, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: step-compile
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:30Z'}}
  owners:
    - apiVersion: tekton.dev/v1
      kind: TaskRun
      metadata: {name: build, namespace: work, uid: a1712832-4665-5d9a-9555-636df8917b8b, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec: {status: TaskRunCancelled}
      status:
        podName: build-pod
        startTime: '2026-03-02T10:00:00Z'
        completionTime: '2026-03-02T10:10:00Z'
        conditions:
          - type: Succeeded
            status: 'False'
            reason: TaskRunCancelled
            message: TaskRun "build" was cancelled.
            lastTransitionTime: '2026-03-02T10:10:00Z'
  expect: {outcome: Failed, cause: Killed}

- id: node-40
  note: 'Owner: Kueue preempts a PyTorchJob by suspending it.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: tune-master-0
      namespace: work
      uid: 1eafc9aa-85d6-5ed4-b82a-78e814b7f640
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels:
        training.kubeflow.org/job-name: tune
        training.kubeflow.org/operator-name: pytorchjob-controller
        training.kubeflow.org/replica-type: master
        training.kubeflow.org/replica-index: '0'
        kueue.x-k8s.io/queue-name: batch
        training.kubeflow.org/job-role: master
      ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: tune, uid: cd0fb3a2-f586-57cf-8708-d5edf1d34de2, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: pytorch
          image: registry.example.com/team/app:1.0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      uid: bebf9016-86ed-5697-9ef0-11538c54955a
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {kubernetes.io/hostname: node-a}
    status:
      conditions:
        - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: tune.7c883c64, namespace: work}
      involvedObject: {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: tune, uid: cd0fb3a2-f586-57cf-8708-d5edf1d34de2, namespace: work}
      reason: Stopped
      message: 'Preempted to accommodate a workload (UID: 336131c2-46ca-5445-bfbe-e713fd7f84fb, JobUID: ccd0a331-8a09-5a50-bfbc-6cf9254ad18a) due to prioritization in the ClusterQueue'
      type: Normal
      source: {component: kueue-job-controller}
      firstTimestamp: '2026-03-02T10:10:00Z'
      lastTimestamp: '2026-03-02T10:10:00Z'
      count: 1
  owners:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      metadata:
        name: tune
        namespace: work
        uid: cd0fb3a2-f586-57cf-8708-d5edf1d34de2
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {kueue.x-k8s.io/queue-name: batch}
      spec:
        pytorchReplicaSpecs:
          Master:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
        runPolicy: {suspend: true}
      status:
        conditions:
          - {type: Created, status: 'True', reason: PyTorchJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Suspended
            status: 'True'
            reason: PyTorchJobSuspended
            message: PyTorchJob work/tune suspended.
            lastTransitionTime: '2026-03-02T10:10:00Z'
  expect: {outcome: Failed, cause: Preempted, origin: System, recoverable: true}

- id: podgc-out-of-service
  note: 'Near miss: the node never came back. PodGC sets Failed with no condition and leaves the container running.'
  source: kubernetes v1.35.4 pkg/controller/podgc/gc_controller.go gcTerminating
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      deletionTimestamp: '2026-12-01T10:12:00Z'
      deletionGracePeriodSeconds: 0
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-12-01T10:05:00Z'}
      containerStatuses: [{name: main, state: {running: {startedAt: '2026-12-01T10:00:05Z'}}}]
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2}
      reason: NodeNotReady
      message: Node is not ready
      firstTimestamp: '2026-12-01T10:05:00Z'
      lastTimestamp: '2026-12-01T10:05:00Z'
      count: 1
  expect: {outcome: Failed, cause: NodeLost}

- id: crio-exit-code-unknown
  note: CRI-O reports -1 for a stopped container whose exit code it does not have.
  source: cri-o f954a17e50 server/container_status.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: -1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:05:00Z'}}}
  expect: {cause: NodeLost, origin: System}

- id: exit-0-under-a-spot-taint
  source: made up
  note: The node was about to go.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: ml, uid: u, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      nodeName: k
      restartPolicy: Never
      containers:
      - {name: main, image: a}
    status:
      phase: Succeeded
      containerStatuses:
      - name: main
        state:
          terminated: {exitCode: 0, startedAt: '2026-12-01T10:00:01Z', finishedAt: '2026-12-01T10:01:00Z'}
  events: []
  node:
    kind: Node
    metadata: {name: k}
    spec:
      taints:
      - {key: cloud.google.com/impending-node-termination, effect: NoSchedule, timeAdded: '2026-12-01T10:00:55Z'}
  now: '2026-12-01T10:30:00Z'
  expect: {outcome: Succeeded, inconclusive: true}

- id: exit-0-under-an-undated-spot-taint
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: ml, uid: u, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      nodeName: k
      restartPolicy: Never
      containers:
      - {name: main, image: a}
    status:
      phase: Succeeded
      containerStatuses:
      - name: main
        state:
          terminated: {exitCode: 0, startedAt: '2026-12-01T10:00:01Z', finishedAt: '2026-12-01T10:01:00Z'}
  events: []
  node:
    kind: Node
    metadata: {name: k}
    spec:
      taints:
      - {key: cloud.google.com/impending-node-termination, effect: NoSchedule}
  now: '2026-12-01T10:01:30Z'
  expect: {outcome: Succeeded, inconclusive: true}

- id: exit-0-long-before-an-undated-spot-taint
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: ml, uid: u, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      nodeName: k
      restartPolicy: Never
      containers:
      - {name: main, image: a}
    status:
      phase: Succeeded
      containerStatuses:
      - name: main
        state:
          terminated: {exitCode: 0, startedAt: '2026-12-01T10:00:01Z', finishedAt: '2026-12-01T10:01:00Z'}
  events: []
  node:
    kind: Node
    metadata: {name: k}
    spec:
      taints:
      - {key: cloud.google.com/impending-node-termination, effect: NoSchedule}
  now: '2026-12-01T10:30:00Z'
  expect: {outcome: Succeeded, inconclusive: ''}

- id: lost-laststate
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
          state: {waiting: {reason: ContainerCreating, message: ''}}
          restartCount: 1
          lastState:
            terminated:
              exitCode: 137
              reason: ContainerStatusUnknown
              message: The container could not be located when the pod was deleted.  The container used to be Running
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: NodeLost}

- id: node-not-ready
  source: made up
  pod: {metadata: {name: app}, status: {phase: Running, containerStatuses: [{name: app, state: {running: {startedAt: '2026-03-02T10:00:00Z'}}}]}}
  events: [{reason: NodeNotReady, message: Node is not ready, lastTimestamp: '2026-03-02T10:05:00Z'}]
  now: '2026-03-02T10:06:00Z'
  expect: {outcome: Running, cause: NodeLost}
