# Exit codes, signals, restarts and phases. Model-labelled.

- id: edge-38
  source: made up
  note: The container is OOM-killed with exit code 0 under a limit of 1Gi.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-5cb274
      namespace: work
      uid: 5cb27438-62c4-58fe-9bc9-13891c56eb06
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: 5bec15a6-f402-508c-8ff9-d9d6e1a72977, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: app, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 1Gi}}}]
      nodeName: node-a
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
          state: {terminated: {exitCode: 0, reason: OOMKilled, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect:
    outcome: Failed
    cause: OOMKilled
    origin: User
    recoverable: true
    container: app
    exitCode: 0
    retry: {action: Retry, budget: User, remaining: 1, after: 10s, memory: 1536Mi, avoidNode: ''}
    orchestrator: {name: job}

- id: edge-39
  source: made up
  note: The first container exits 1 and the second is OOM-killed under a limit of 500M.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-9b88ce, namespace: work, uid: 9b88ce69-350e-5d5a-a015-f630d5edc07b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      containers:
        - {name: driver, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 4Gi}}}
        - {name: worker, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 500M}}}
      nodeName: node-a
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: driver
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: worker
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect:
    outcome: Failed
    cause: OOMKilled
    origin: User
    recoverable: true
    container: worker
    exitCode: 137
    retry: {action: Retry, budget: User, remaining: 1, after: 10s, memory: 716Mi}
    orchestrator: {name: kubernetes}

- id: edge-40
  source: made up
  note: Under OnFailure a container waits in back-off after an OOM kill.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-51518d
      namespace: work
      uid: 51518df8-52a8-587b-afa1-85616e938085
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: 7f2834a9-9e75-5ecc-9574-eda450f91dc1, controller: true}]
    spec: {restartPolicy: OnFailure, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 3
          state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container}}
          lastState: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect: {outcome: Running, cause: OOMKilled, origin: User, recoverable: true, container: app, orchestrator: {name: job}}

- id: edge-41
  source: made up
  note: Under OnFailure a container that was once OOM-killed is running again.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-b877d5
      namespace: work
      uid: b877d5ee-04c4-54fb-ab44-3a3a7bfdf686
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: 43587f81-ede0-531c-beff-dcd995685793, controller: true}]
    spec: {restartPolicy: OnFailure, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 3
          state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
          lastState: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:00:08Z'}}
  expect: {outcome: Running, cause: '', orchestrator: {name: job}}

- id: edge-57
  source: made up
  note: The first container's status was lost and the second exits 139.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-a64ea0, namespace: work, uid: a64ea020-2cce-5153-a56f-b81854db2082, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      containers: [{name: a, image: 'registry.example.com/team/app:1.0'}, {name: b, image: 'registry.example.com/team/app:1.0'}]
      nodeName: node-a
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: a
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state:
            terminated: {exitCode: 137, reason: ContainerStatusUnknown, message: The container could not be located when the pod was terminated}
        - name: b
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 139, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect: {outcome: Failed, cause: Crashed, origin: User, recoverable: true, container: b, exitCode: 139, orchestrator: {name: kubernetes}}

- id: edge-58
  source: made up
  note: The container exits 137 after an event says that it failed its liveness probe.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-3a5e95, namespace: work, uid: 3a5e95d6-c34b-52a9-85a8-9f7592a61711, creationTimestamp: '2026-03-02T10:00:00Z'}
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
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: task-3a5e95.0, namespace: work}
      involvedObject:
        apiVersion: v1
        kind: Pod
        name: task-3a5e95
        namespace: work
        uid: 3a5e95d6-c34b-52a9-85a8-9f7592a61711
        fieldPath: spec.containers{app}
      type: Normal
      reason: Killing
      message: Container app failed liveness probe
      firstTimestamp: '2026-03-02T10:09:30Z'
      lastTimestamp: '2026-03-02T10:09:30Z'
      count: 1
  expect: {outcome: Failed, cause: ProbeFailed, origin: User, recoverable: true, container: app, exitCode: 137, orchestrator: {name: kubernetes}}

- id: edge-59
  source: made up
  note: Under Always a container has been in back-off for an hour after exiting 137.
  now: '2026-03-02T11:10:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-e34bd7, namespace: work, uid: e34bd70b-250d-543f-878a-d324d046a19c, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Always, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 3
          state: {waiting: {reason: CrashLoopBackOff, message: back-off 40s restarting failed container}}
          lastState: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T11:09:40Z'}}
  expect: {outcome: Running, cause: CrashLoop, origin: User, recoverable: true, container: app, recheckAfter: '', orchestrator: {name: kubernetes}}

- id: edge-63
  source: made up
  note: One container has exited 1 while the other still runs.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-22ef7e
      namespace: work
      uid: 22ef7efe-9cd5-54ef-b2e3-d72eb6ce1b21
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: ed5fa321-4f05-577d-bd85-467f09dbdc16, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: train, image: 'registry.example.com/team/app:1.0'}, {name: upload, image: 'registry.example.com/team/app:1.0'}]
      nodeName: node-a
    status:
      phase: Running
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: train
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: upload
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
  expect: {outcome: Running, cause: NonZeroExit, origin: User, recoverable: true, container: train, exitCode: 1, orchestrator: {name: job}}

- id: edge-65
  source: made up
  note: Under OnFailure the container has just exited 1.
  now: '2026-03-02T10:10:01Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-0449be
      namespace: work
      uid: 0449be84-7159-5088-91d6-2fd8fe6cce51
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: 57043572-0557-5e28-b57f-6711552f3711, controller: true}]
    spec: {restartPolicy: OnFailure, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect: {outcome: Running, cause: NonZeroExit, origin: User, recoverable: true, container: app, exitCode: 1, orchestrator: {name: job}}

- id: edge-66
  source: made up
  note: Under Always the container has just exited 0.
  now: '2026-03-02T10:10:01Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-c5a696, namespace: work, uid: c5a6962b-3914-50e1-ae7f-4081b75972b9, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Always, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect: {outcome: Running, orchestrator: {name: kubernetes}}

- id: edge-67
  source: made up
  note: The container exits 1 and the user budget has a limit of 0.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-765a1b
      namespace: work
      uid: 765a1be4-222f-5c36-811a-6fdcfa9599f9
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: 40340517-74cd-5791-b588-0de37221ee12, controller: true}]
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
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  budget: {user: {limit: 0, spent: 0}, system: {limit: 3, spent: 0}}
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, retry: {action: Stop}, orchestrator: {name: job}}

- id: edge-68
  source: made up
  note: The container exits a bare 137 with one user retry left and no system retry.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-85ed57, namespace: work, uid: 85ed5793-7931-5b8b-b795-453650611e7a, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      containers: [{name: app, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 1Gi}}}]
      nodeName: node-a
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
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  budget: {user: {limit: 4, spent: 3}, system: {limit: 3, spent: 3}}
  expect:
    outcome: Failed
    cause: Killed
    origin: Unknown
    recoverable: true
    container: app
    exitCode: 137
    retry: {action: Retry, budget: User, remaining: 0, after: 1m20s, memory: ''}
    orchestrator: {name: kubernetes}

- id: edge-71
  source: made up
  note: The pod is Failed and its status says nothing else.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-4f1852, namespace: work, uid: 4f185247-cb5f-538d-9608-5f347ecaca2a, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
  expect:
    outcome: Failed
    cause: Unknown
    origin: Unknown
    recoverable: true
    retry: {action: Retry, budget: User, remaining: 1, after: 10s}
    orchestrator: {name: kubernetes}

- id: deleted-in-the-second-of-its-failure
  source: made up
  note: an earlier version of the pod shows that the OOM kill came first
  previous: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, container: main, rule: oom_kill}
  pod:
    metadata: {name: w-0, namespace: ml, deletionTimestamp: "2026-03-02T10:00:05Z", deletionGracePeriodSeconds: 0}
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status:
      phase: Failed
      containerStatuses: [{name: main, state: {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: "2026-03-02T10:00:05Z"}}}]
  expect: {cause: OOMKilled}

- id: field-0047
  note: A service container kept exiting 0, so the pod crash-loops with a last state that says Completed.
  source: https://github.com/kubernetes-sigs/sig-windows-tools/issues/72
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-809289
      namespace: work
      uid: 80928990-f788-409b-8bd2-f2baefcf0308
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: run-90f78, uid: abed88f8-0c8a-4e0a-8b9d-a3ba66534408, controller: true}]
    spec: {restartPolicy: Always, nodeName: node-a, containers: [{name: agent, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: agent
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 6
          state:
            waiting:
              reason: CrashLoopBackOff
              message: back-off 5m0s restarting failed container=agent pod=task-809289_work(80928990-f788-409b-8bd2-f2baefcf0308)
          lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:09:35Z', finishedAt: '2026-03-02T10:10:00Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [agent]'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [agent]'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:10:00Z'
  expect: {outcome: Running, cause: CrashLoop, origin: User, recoverable: true, orchestrator: {name: kubernetes}}

- id: field-0050
  note: The program segfaulted at once without any log, and only the exit code 139 gave it away.
  source: https://github.com/kube-rs/kube/issues/331
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-89ab8b
      namespace: work
      uid: 89ab8b0b-8882-413c-9541-61e37093779a
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: run-0b888, uid: 6149850b-479a-4a58-8792-d99770405a0f, controller: true}]
    spec: {restartPolicy: Always, nodeName: node-a, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 2
          state: {terminated: {exitCode: 139, reason: Error, startedAt: '2026-03-02T10:00:34Z', finishedAt: '2026-03-02T10:00:34Z'}}
          lastState: {terminated: {exitCode: 139, reason: Error, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:00:20Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:00:34Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:00:34Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:34Z'
  expect: {cause: Crashed, origin: User, recoverable: true, orchestrator: {name: kubernetes}}

- id: field-0071
  note: The container was really OOM-killed right after starting, but the runtime missed the event and the status shows only Error 137.
  source: https://github.com/containerd/containerd/issues/8180
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-b7feed, namespace: work, uid: b7feed50-2059-48e7-96ac-6e68e61d59fa, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: app, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 15M}}}]
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:00:20Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:00:20Z'}
        - {type: ContainersReady, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:00:20Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:20Z'
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true, orchestrator: {name: kubernetes}}

- id: field-0079
  note: The memory kill is visible only in the last state and the task log said no more than that the pod failed.
  source: https://github.com/apache/airflow/issues/21284
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-d36e30
      namespace: work
      uid: d36e30d1-fed7-4d4b-8674-f93ad5296a63
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {dag_id: demo, task_id: work}
    spec:
      restartPolicy: Always
      nodeName: node-a
      containers: [{name: base, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 512Mi}}}]
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: base
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 40
          state:
            waiting:
              reason: CrashLoopBackOff
              message: back-off 5m0s restarting failed container=base pod=task-d36e30_work(d36e30d1-fed7-4d4b-8674-f93ad5296a63)
          lastState: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:09:36Z', finishedAt: '2026-03-02T10:10:00Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [base]'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [base]'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:10:00Z'
  expect: {outcome: Running, cause: OOMKilled, origin: User, recoverable: true, orchestrator: {name: kubernetes}}

- id: field-0087
  note: The container is marked OOMKilled with exit code 0 and Kubernetes called the pod Succeeded.
  source: https://github.com/kubernetes/kubernetes/issues/131530
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-eea921
      namespace: work
      uid: eea9219c-d61f-4b4e-933f-35917b5cb076
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: run-9cd61, uid: c81fd1a9-a84f-4082-b69d-a0dd276ce181, controller: true}]
    spec:
      restartPolicy: Always
      nodeName: node-a
      initContainers: [{name: setup, image: 'registry.example.com/team/app:1.0'}]
      containers: [{name: app, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 1Gi}}}]
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      initContainerStatuses:
        - name: setup
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:00:08Z'}}
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: OOMKilled, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:10:00Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:09Z'}
        - {type: Ready, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-03-02T10:10:00Z'}
        - {type: ContainersReady, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-03-02T10:10:00Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:10:00Z'
  expect: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, orchestrator: {name: kubernetes}}

- id: mirror-pod-event-has-the-static-uid
  note: The kubelet's Events name the static pod's UID, which the mirror pod has only in an annotation.
  source: kubernetes v1.35.4 pkg/kubelet/pod/mirror_client.go CreateMirrorPod
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      annotations: {kubernetes.io/config.hash: 9a1f, kubernetes.io/config.mirror: 9a1f, kubernetes.io/config.source: file}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:01Z'}}}
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: 9a1f, fieldPath: 'spec.containers{main}'}
      reason: Killing
      message: Container main failed liveness probe
      firstTimestamp: '2026-12-01T10:10:00Z'
      lastTimestamp: '2026-12-01T10:10:00Z'
      count: 1
  expect: {outcome: Failed, cause: ProbeFailed}

- id: oom-with-resize-never-granted
  note: The spec holds a limit that the node never granted. The one in force is in the container's status.
  source: kubernetes v1.35.4 pkg/kubelet/kubelet_pods.go convertContainerStatusResources
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1', resources: {requests: {memory: 512Gi}, limits: {memory: 512Gi}}}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
          resources: {requests: {memory: 1Gi}, limits: {memory: 1Gi}}
  expect: {cause: OOMKilled, retry: {memory: 1536Mi}}

- id: pod-level-memory-limit
  note: The limit in force is the pod's.
  source: kubernetes v1.37.2 pkg/features/kube_features.go PodLevelResources
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}], resources: {limits: {memory: 1Gi}}}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:05:00Z'}}}
  expect: {retry: {memory: 1536Mi}}

- id: container-limit-within-the-pods
  source: made up from upstream source
  note: 'Near miss: the container has a limit of its own.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1', resources: {limits: {memory: 512Mi}}}]
      resources: {limits: {memory: 1Gi}}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:05:00Z'}}}
  expect: {retry: {memory: 768Mi}}

- id: containerd-exit-minus-1
  source: made up from upstream source
  note: 'Near miss: under containerd, -1 is a real code.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state:
            terminated:
              exitCode: -1
              reason: Error
              startedAt: '2026-12-01T10:00:05Z'
              finishedAt: '2026-12-01T10:05:00Z'
              containerID: containerd://4f1c
  expect: {cause: NonZeroExit}

- id: windows-exit-minus-1
  source: made up from upstream source
  note: 'Near miss: on Windows, -1 is a real code.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}], os: {name: windows}}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: -1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:05:00Z'}}}
  expect: {cause: NonZeroExit}

- id: crio-seccomp-kill-exit-0
  source: made up from upstream source
  note: CRI-O gives this reason whatever the exit code.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 0, reason: seccomp killed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:05:00Z'}}
  expect: {outcome: Failed, cause: Crashed}

- id: unknown-status-reason
  source: made up from upstream source
  note: Phase Failed is evidence, and a reason that no rule knows does not explain it away.
  pod:
    kind: Pod
    metadata: {name: p}
    spec: {restartPolicy: Never, containers: [{name: app}]}
    status:
      phase: Failed
      reason: ProviderFailed
      message: the VM was reclaimed
      containerStatuses: [{name: app, state: {terminated: {exitCode: 0}}}]
  expect: {outcome: Failed, cause: Unknown, message: 'ProviderFailed: the VM was reclaimed'}

- id: failed-phase-from-an-ignored-exit
  source: made up from upstream source
  note: 'Near miss: an ignored exit explains the phase.'
  pod:
    kind: Pod
    metadata: {name: p}
    spec: {restartPolicy: Never, containers: [{name: app}, {name: istio-proxy}]}
    status:
      phase: Failed
      containerStatuses: [{name: app, state: {terminated: {exitCode: 0}}}, {name: istio-proxy, state: {terminated: {exitCode: 1}}}]
  expect: {outcome: Succeeded}

- id: unknown-status-reason-beside-an-ignored-exit
  source: made up from upstream source
  note: The reason is still unexplained.
  pod:
    kind: Pod
    metadata: {name: p}
    spec: {restartPolicy: Never, containers: [{name: app}, {name: istio-proxy}]}
    status:
      phase: Failed
      reason: ProviderFailed
      message: the VM was reclaimed
      containerStatuses: [{name: app, state: {terminated: {exitCode: 0}}}, {name: istio-proxy, state: {terminated: {exitCode: 1}}}]
  expect: {outcome: Failed, cause: Unknown, message: 'ProviderFailed: the VM was reclaimed'}

- id: failed-phase-and-nothing-else
  source: made up from upstream source
  note: Every container exited 0, and nothing says why the pod failed.
  pod:
    kind: Pod
    metadata: {name: p}
    spec: {restartPolicy: Never, containers: [{name: app}]}
    status: {phase: Failed, containerStatuses: [{name: app, state: {terminated: {exitCode: 0}}}]}
  expect: {outcome: Failed, cause: Unknown}

- id: unknown-status-reason-then-deleted
  source: made up from upstream source
  note: A later clean-up explains nothing.
  pod:
    kind: Pod
    metadata: {name: p, deletionTimestamp: '2026-12-01T10:10:00Z'}
    spec: {restartPolicy: Never, containers: [{name: app}]}
    status:
      phase: Failed
      reason: ProviderFailed
      message: the VM was reclaimed
      containerStatuses: [{name: app, state: {terminated: {exitCode: 0, finishedAt: '2026-12-01T10:00:00Z'}}}]
  expect: {outcome: Failed, cause: Unknown, message: 'ProviderFailed: the VM was reclaimed'}

- id: nameless-containers
  source: made up from upstream source
  note: The orchestrators' own test pods have containers with no name.
  pod:
    spec: {containers: [{}, {}]}
    status: {phase: Failed, containerStatuses: [{state: {terminated: {exitCode: 0}}}, {state: {terminated: {exitCode: 3}}}]}
  expect: {cause: NonZeroExit, exitCode: 3}

- id: nameless-containers-succeed
  source: made up from upstream source
  note: 'Near miss: both exit 0.'
  pod:
    spec: {containers: [{}, {}], restartPolicy: Never}
    status: {phase: Running, containerStatuses: [{state: {terminated: {exitCode: 0}}}, {state: {terminated: {exitCode: 0}}}]}
  expect: {outcome: Succeeded}

- id: ended-before-its-job-failed-and-deleted-it
  source: made up
  note: All in one second, so only the watch knows that the OOM kill came first.
  now: '2026-12-01T10:20:00Z'
  deleted: true
  endedFirst: true
  pod:
    metadata:
      name: p
      namespace: ml
      uid: u
      deletionTimestamp: '2026-12-01T10:19:55Z'
      deletionGracePeriodSeconds: 0
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: j, uid: j, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status:
      phase: Failed
      containerStatuses: [{name: main, state: {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: '2026-12-01T10:19:55Z'}}}]
  job:
    metadata: {name: j, namespace: ml, uid: j}
    status: {conditions: [{type: FailureTarget, status: 'True', reason: BackoffLimitExceeded, lastTransitionTime: '2026-12-01T10:19:55Z'}]}
  expect: {outcome: Failed, cause: OOMKilled}

- id: restart-all
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec:
      restartPolicy: Never
      nodeName: 'n'
      containers: [{name: app, image: 'r.io/a:1'}]
      initContainers:
        - name: watch
          image: r.io/a:1
          restartPolicy: Always
          restartPolicyRules: [{action: RestartAllContainers, exitCodes: {operator: In, values: [88]}}]
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      conditions:
        - {type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}
        - type: AllContainersRestarting
          status: 'True'
          reason: RestartAllContainersStarted
          message: ''
          lastTransitionTime: '2026-03-02T11:01:38Z'
      containerStatuses:
        - name: app
          state: {terminated: {exitCode: 137, reason: Error, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T11:01:39Z'}}
      initContainerStatuses:
        - name: watch
          state: {terminated: {exitCode: 88, reason: Error, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T11:01:38Z'}}
  now: '2026-03-02T11:01:40Z'
  expect: {outcome: Running}

- id: restart-all-2
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec:
      restartPolicy: Never
      nodeName: 'n'
      containers:
        - name: a
          image: r.io/a:1
          restartPolicy: Never
          restartPolicyRules: [{action: RestartAllContainers, exitCodes: {operator: In, values: [88]}}]
        - {name: b, image: 'r.io/a:1'}
      initContainers: []
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: a
          state: {terminated: {exitCode: 88, reason: Error, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T11:01:38Z'}}
        - name: b
          state: {terminated: {exitCode: 137, reason: Error, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T11:01:39Z'}}
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {outcome: Running}

- id: restart-all-0
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec:
      restartPolicy: Never
      nodeName: 'n'
      containers: [{name: app, image: 'r.io/a:1'}]
      initContainers:
        - name: watch
          image: r.io/a:1
          restartPolicy: Always
          restartPolicyRules: [{action: RestartAllContainers, exitCodes: {operator: In, values: [88]}}]
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      conditions:
        - {type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}
        - type: AllContainersRestarting
          status: 'True'
          reason: RestartAllContainersStarted
          message: ''
          lastTransitionTime: '2026-03-02T11:01:38Z'
      containerStatuses:
        - name: app
          state: {terminated: {exitCode: 0, reason: Completed, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T11:01:39Z'}}
      initContainerStatuses:
        - name: watch
          state: {terminated: {exitCode: 88, reason: Error, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T11:01:38Z'}}
  now: '2026-03-02T11:01:40Z'
  expect: {outcome: Running}
