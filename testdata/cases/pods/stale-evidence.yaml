# Evidence that is real, but is not why the pod failed, or no reason to stop its run. Model-labelled.

- id: old-mount-failure-and-an-init-exit
  source: made up
  note: A Secret was missing for a moment, minutes before the init container failed by itself.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: etl-x7k2p, namespace: d, uid: u1, creationTimestamp: '2026-03-01T10:00:00Z'}
    spec:
      nodeName: n1
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      containers:
      - {name: main, image: 'acme/main:1'}
      volumes:
      - name: creds
        secret: {secretName: creds}
      initContainers:
      - {name: fetch, image: 'acme/fetch:1'}
    status:
      phase: Failed
      startTime: '2026-03-01T10:00:00Z'
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-01T10:00:00Z'}
      - {type: PodReadyToStartContainers, status: 'False', lastTransitionTime: '2026-03-01T10:04:02Z'}
      - {type: Ready, status: 'False', lastTransitionTime: '2026-03-01T10:00:00Z'}
      containerStatuses:
      - name: main
        image: acme/main:1
        state:
          waiting: {reason: PodInitializing}
        restartCount: 0
      initContainerStatuses:
      - name: fetch
        image: acme/fetch:1
        state:
          terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-01T10:00:03Z', finishedAt: '2026-03-01T10:04:00Z'}
        restartCount: 0
  events:
  - apiVersion: v1
    kind: Event
    metadata: {name: e1, namespace: d}
    involvedObject: {kind: Pod, name: etl-x7k2p, namespace: d, uid: u1, fieldPath: 'spec.initContainers{fetch}'}
    reason: Started
    message: Started container fetch
    firstTimestamp: '2026-03-01T10:00:03Z'
    lastTimestamp: '2026-03-01T10:00:03Z'
    count: 1
  - apiVersion: v1
    kind: Event
    metadata: {name: e2, namespace: d}
    involvedObject: {kind: Pod, name: etl-x7k2p, namespace: d, uid: u1}
    reason: FailedMount
    message: 'MountVolume.SetUp failed for volume "creds" : secret "creds" not found'
    firstTimestamp: '2026-03-01T10:01:20Z'
    lastTimestamp: '2026-03-01T10:01:20Z'
    count: 1
  now: '2026-03-01T10:04:05Z'
  expect: {cause: NonZeroExit, recoverable: true}

- id: log-end-of-the-second-container
  source: made up
  note: The blamed container's message is its log's end, though another failed first.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: etl-x7k2p
      namespace: d
      uid: u1
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {job-name: etl, batch.kubernetes.io/job-name: etl, batch.kubernetes.io/controller-uid: j1}
      ownerReferences:
      - {apiVersion: batch/v1, kind: Job, name: etl, uid: j1, controller: true}
    spec:
      nodeName: n1
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      containers:
      - {name: fetch, image: 'acme/fetch:1', terminationMessagePolicy: FallbackToLogsOnError}
      - name: main
        image: acme/main:1
        command: [sh, -c, sleep 30; /shared/tool]
        terminationMessagePolicy: FallbackToLogsOnError
    status:
      phase: Failed
      startTime: '2026-03-01T10:00:00Z'
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-01T10:00:00Z'}
      containerStatuses:
      - name: fetch
        image: acme/fetch:1
        state:
          terminated: {exitCode: 7, reason: Error, startedAt: '2026-03-01T10:00:03Z', finishedAt: '2026-03-01T10:00:05Z', message: 'curl: (7) Failed to connect to artifacts
              port 443: Connection refused

              '}
        restartCount: 0
      - name: main
        image: acme/main:1
        state:
          terminated: {exitCode: 127, reason: Error, startedAt: '2026-03-01T10:00:04Z', finishedAt: '2026-03-01T10:00:34Z', message: 'sh: 1: /shared/tool: not found

              '}
        restartCount: 0
  events: []
  now: '2026-03-01T10:00:40Z'
  history: {}
  job:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: etl, namespace: d, uid: j1, creationTimestamp: '2026-03-01T10:00:00Z'}
    spec:
      backoffLimit: 6
      podFailurePolicy:
        rules:
        - action: FailJob
          onPodConditions:
          - {type: podfate.io/Permanent, status: 'True'}
      template:
        spec:
          restartPolicy: Never
          terminationGracePeriodSeconds: 30
          containers:
          - {name: fetch, image: 'acme/fetch:1', terminationMessagePolicy: FallbackToLogsOnError}
          - name: main
            image: acme/main:1
            command: [sh, -c, sleep 30; /shared/tool]
            terminationMessagePolicy: FallbackToLogsOnError
    status: {failed: 1, startTime: '2026-03-01T10:00:00Z'}
  expect: {restsOn: log, stoppable: false}

- id: own-deadline-spent-on-a-registry
  source: made up
  note: The pod never started, since its pulls got 503.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: etl-x7k2p, namespace: d, uid: u1, creationTimestamp: '2026-03-01T10:00:00Z'}
    spec:
      nodeName: n1
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      containers:
      - {name: main, image: 'acme/main:1'}
      activeDeadlineSeconds: 240
    status:
      phase: Failed
      startTime: '2026-03-01T10:00:00Z'
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-01T10:00:00Z'}
      containerStatuses:
      - name: main
        image: acme/main:1
        state:
          waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "acme/main:1"'}
        restartCount: 0
      reason: DeadlineExceeded
      message: Pod was active on the node longer than the specified deadline
  events:
  - apiVersion: v1
    kind: Event
    metadata: {name: e5, namespace: d}
    involvedObject: {kind: Pod, name: etl-x7k2p, namespace: d, uid: u1, fieldPath: 'spec.containers{main}'}
    reason: Failed
    message: 'Failed to pull image "acme/main:1": failed to resolve reference "docker.io/acme/main:1": unexpected status from HEAD request: 503 Service Unavailable'
    firstTimestamp: '2026-03-01T10:00:02Z'
    lastTimestamp: '2026-03-01T10:03:10Z'
    count: 5
  - apiVersion: v1
    kind: Event
    metadata: {name: e6, namespace: d}
    involvedObject: {kind: Pod, name: etl-x7k2p, namespace: d, uid: u1}
    reason: DeadlineExceeded
    message: Pod was active on the node longer than the specified deadline
    firstTimestamp: '2026-03-01T10:04:00Z'
    lastTimestamp: '2026-03-01T10:04:00Z'
    count: 1
  now: '2026-03-01T10:04:05Z'
  expect: {cause: DeadlineExceeded, origin: System, recoverable: true}

- id: own-deadline-spent-on-a-hung-node
  source: made up
  note: The node hung long before the deadline.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: etl-x7k2p
      namespace: d
      uid: u1
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {job-name: etl, batch.kubernetes.io/job-name: etl, batch.kubernetes.io/controller-uid: j1}
      ownerReferences:
      - {apiVersion: batch/v1, kind: Job, name: etl, uid: j1, controller: true}
    spec:
      nodeName: n1
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      containers:
      - {name: main, image: 'acme/main:1'}
      activeDeadlineSeconds: 1800
    status:
      phase: Failed
      startTime: '2026-03-01T10:00:00Z'
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-01T10:00:00Z'}
      containerStatuses:
      - name: main
        image: acme/main:1
        state:
          terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-01T10:00:03Z', finishedAt: '2026-03-01T10:30:30Z'}
        restartCount: 0
      reason: DeadlineExceeded
      message: Pod was active on the node longer than the specified deadline
  events: []
  now: '2026-03-01T10:30:35Z'
  history: {}
  node:
    apiVersion: v1
    kind: Node
    metadata: {name: n1, creationTimestamp: '2026-03-01T01:00:00Z'}
    spec:
      taints: []
    status:
      conditions:
      - {type: KernelDeadlock, status: 'True', lastTransitionTime: '2026-03-01T10:02:00Z', reason: DockerHung}
  job:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: etl, namespace: d, uid: j1, creationTimestamp: '2026-03-01T10:00:00Z'}
    spec:
      backoffLimit: 6
      podFailurePolicy:
        rules:
        - action: FailJob
          onPodConditions:
          - {type: podfate.io/Permanent, status: 'True'}
      template:
        spec:
          restartPolicy: Never
          terminationGracePeriodSeconds: 30
          containers:
          - {name: main, image: 'acme/main:1'}
          activeDeadlineSeconds: 1800
    status: {failed: 1, startTime: '2026-03-01T10:00:00Z'}
  expect: {cause: DeadlineExceeded, stoppable: false}

- id: init-exit-after-the-node-came-back
  source: made up
  note: Only a node that works can report an exit.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: etl-x7k2p, namespace: d, uid: u1, creationTimestamp: '2026-03-01T10:00:00Z'}
    spec:
      nodeName: n1
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      containers:
      - {name: main, image: 'acme/main:1'}
      volumes:
      - name: creds
        secret: {secretName: creds}
      initContainers:
      - {name: fetch, image: 'acme/fetch:1'}
    status:
      phase: Failed
      startTime: '2026-03-01T10:00:00Z'
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-01T10:00:00Z'}
      - {type: PodReadyToStartContainers, status: 'False', lastTransitionTime: '2026-03-01T10:04:02Z'}
      - {type: Ready, status: 'False', lastTransitionTime: '2026-03-01T10:00:00Z'}
      containerStatuses:
      - name: main
        image: acme/main:1
        state:
          waiting: {reason: PodInitializing}
        restartCount: 0
      initContainerStatuses:
      - name: fetch
        image: acme/fetch:1
        state:
          terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-01T10:00:03Z', finishedAt: '2026-03-01T10:04:00Z'}
        restartCount: 0
  events:
  - apiVersion: v1
    kind: Event
    metadata: {name: e1, namespace: d}
    involvedObject: {kind: Pod, name: etl-x7k2p, namespace: d, uid: u1, fieldPath: 'spec.initContainers{fetch}'}
    reason: Started
    message: Started container fetch
    firstTimestamp: '2026-03-01T10:00:03Z'
    lastTimestamp: '2026-03-01T10:00:03Z'
    count: 1
  - apiVersion: v1
    kind: Event
    metadata: {name: e4, namespace: d}
    involvedObject: {kind: Pod, name: etl-x7k2p, namespace: d, uid: u1}
    reason: NodeNotReady
    message: Node is not ready
    firstTimestamp: '2026-03-01T10:01:00Z'
    lastTimestamp: '2026-03-01T10:01:00Z'
    count: 1
  now: '2026-03-01T10:04:05Z'
  node:
    apiVersion: v1
    kind: Node
    metadata: {name: n1, creationTimestamp: '2026-03-01T01:00:00Z'}
    spec:
      taints: []
    status:
      conditions:
      - {type: Ready, status: 'True', lastTransitionTime: '2026-03-01T10:01:20Z'}
  expect: {cause: NonZeroExit, origin: User}

- id: restart-in-the-second-of-a-kill
  source: made up
  note: The kill was that of the run before.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: etl-x7k2p, namespace: d, uid: u1, creationTimestamp: '2026-03-01T10:00:00Z'}
    spec:
      nodeName: n1
      restartPolicy: OnFailure
      terminationGracePeriodSeconds: 30
      containers:
      - name: main
        image: acme/main:1
        livenessProbe:
          httpGet: {path: /h, port: 8080}
    status:
      phase: Succeeded
      startTime: '2026-03-01T10:00:00Z'
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-01T10:00:00Z'}
      containerStatuses:
      - name: main
        image: acme/main:1
        state:
          terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-01T10:00:33Z', finishedAt: '2026-03-01T10:40:00Z'}
        lastState:
          terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-01T10:00:03Z', finishedAt: '2026-03-01T10:00:33Z'}
        restartCount: 1
  events:
  - apiVersion: v1
    kind: Event
    metadata: {name: e8, namespace: d}
    involvedObject: {kind: Pod, name: etl-x7k2p, namespace: d, uid: u1, fieldPath: 'spec.containers{main}'}
    reason: Unhealthy
    message: 'Liveness probe failed: HTTP probe failed with statuscode: 500'
    firstTimestamp: '2026-03-01T10:00:13Z'
    lastTimestamp: '2026-03-01T10:00:33Z'
    count: 3
  - apiVersion: v1
    kind: Event
    metadata: {name: e9, namespace: d}
    involvedObject: {kind: Pod, name: etl-x7k2p, namespace: d, uid: u1, fieldPath: 'spec.containers{main}'}
    reason: Killing
    message: Container main failed liveness probe, will be restarted
    firstTimestamp: '2026-03-01T10:00:33Z'
    lastTimestamp: '2026-03-01T10:00:33Z'
    count: 1
  - apiVersion: v1
    kind: Event
    metadata: {name: e10, namespace: d}
    involvedObject: {kind: Pod, name: etl-x7k2p, namespace: d, uid: u1, fieldPath: 'spec.containers{main}'}
    reason: Started
    message: Started container main
    firstTimestamp: '2026-03-01T10:00:03Z'
    lastTimestamp: '2026-03-01T10:00:33Z'
    count: 2
  now: '2026-03-01T10:41:00Z'
  expect: {outcome: Succeeded}

- id: scale-down-that-was-refused
  source: made up
  note: A disruption budget kept the pod, which then finished.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: etl-x7k2p, namespace: d, uid: u1, creationTimestamp: '2026-03-01T10:00:00Z'}
    spec:
      nodeName: n1
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      containers:
      - {name: main, image: 'acme/main:1'}
    status:
      phase: Succeeded
      startTime: '2026-03-01T10:00:00Z'
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-01T10:00:00Z'}
      containerStatuses:
      - name: main
        image: acme/main:1
        state:
          terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-01T10:00:03Z', finishedAt: '2026-03-01T10:40:00Z'}
        restartCount: 0
  events:
  - apiVersion: v1
    kind: Event
    metadata: {name: e14, namespace: d}
    involvedObject: {kind: Pod, name: etl-x7k2p, namespace: d, uid: u1}
    reason: ScaleDown
    message: deleting pod for node scale down
    firstTimestamp: '2026-03-01T10:05:00Z'
    lastTimestamp: '2026-03-01T10:05:00Z'
    count: 1
  - apiVersion: v1
    kind: Event
    metadata: {name: e15, namespace: d}
    involvedObject: {kind: Pod, name: etl-x7k2p, namespace: d, uid: u1}
    reason: ScaleDownFailed
    message: failed to delete pod for ScaleDown
    firstTimestamp: '2026-03-01T10:07:00Z'
    lastTimestamp: '2026-03-01T10:07:00Z'
    count: 1
  now: '2026-03-01T10:41:00Z'
  expect: {outcome: Succeeded}

- id: ready-pod-on-a-node-with-a-fault
  source: made up
  note: It neither hangs nor has ended.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: etl-x7k2p, namespace: d, uid: u1, creationTimestamp: '2026-03-01T10:00:00Z'}
    spec:
      nodeName: n1
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      containers:
      - {name: main, image: 'acme/main:1'}
    status:
      phase: Running
      startTime: '2026-03-01T10:00:00Z'
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-01T10:00:00Z'}
      - {type: Ready, status: 'True', lastTransitionTime: '2026-03-01T10:00:04Z'}
      containerStatuses:
      - name: main
        image: acme/main:1
        state:
          running: {startedAt: '2026-03-01T10:00:03Z'}
        restartCount: 0
        ready: true
  events: []
  now: '2026-03-01T10:41:00Z'
  node:
    apiVersion: v1
    kind: Node
    metadata: {name: n1, creationTimestamp: '2026-03-01T01:00:00Z'}
    spec:
      taints: []
    status:
      conditions:
      - {type: Ready, status: 'True', lastTransitionTime: '2026-03-01T01:00:00Z'}
      - {type: KernelDeadlock, status: 'True', lastTransitionTime: '2026-03-01T10:10:00Z', reason: DockerHung}
  expect: {outcome: Running, cause: ''}

- id: sidecar-that-cannot-restart
  source: made up
  note: The work had long been running, and failed by itself.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: etl-x7k2p, namespace: d, uid: u1, creationTimestamp: '2026-03-01T10:00:00Z'}
    spec:
      nodeName: n1
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      containers:
      - {name: main, image: 'acme/main:1'}
      initContainers:
      - {name: logs, image: 'acme/logs:1', restartPolicy: Always}
    status:
      phase: Running
      startTime: '2026-03-01T10:00:00Z'
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-01T10:00:00Z'}
      containerStatuses:
      - name: main
        image: acme/main:1
        state:
          terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-01T10:00:06Z', finishedAt: '2026-03-01T10:30:00Z'}
        restartCount: 0
      initContainerStatuses:
      - name: logs
        image: acme/logs:1
        state:
          waiting: {reason: CreateContainerConfigError, message: secret "log-token" not found}
        lastState:
          terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-01T10:00:03Z', finishedAt: '2026-03-01T10:29:40Z'}
        restartCount: 0
  events: []
  now: '2026-03-01T10:30:05Z'
  expect: {cause: NonZeroExit, container: main}

- id: declaration-with-a-lower-case-origin
  source: made up
  note: It still declares a failure.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: etl-x7k2p, namespace: d, uid: u1, creationTimestamp: '2026-03-01T10:00:00Z'}
    spec:
      nodeName: n1
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      containers:
      - {name: main, image: 'acme/main:1'}
    status:
      phase: Succeeded
      startTime: '2026-03-01T10:00:00Z'
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-01T10:00:00Z'}
      containerStatuses:
      - name: main
        image: acme/main:1
        state:
          terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-01T10:00:03Z', finishedAt: '2026-03-01T10:30:00Z', message: '{"error": {"kind": "NON_RECOVERABLE",
              "origin": "user", "code": "BadInput", "message": "no rows"}}'}
        restartCount: 0
  events: []
  now: '2026-03-01T10:30:05Z'
  expect: {outcome: Failed, cause: Declared, origin: User}

- id: old-404-under-a-newer-error
  source: made up
  note: The image has been pushed since.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: etl-x7k2p, namespace: d, uid: u1, creationTimestamp: '2026-03-01T10:00:00Z'}
    spec:
      nodeName: n1
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      containers:
      - {name: main, image: 'acme/main:1'}
    status:
      phase: Pending
      startTime: '2026-03-01T10:00:00Z'
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-01T10:00:00Z'}
      containerStatuses:
      - name: main
        image: acme/main:1
        state:
          waiting: {reason: ErrImagePull, message: 'failed to pull and unpack image "docker.io/acme/main:1": failed to copy: short read: expected 9123 bytes but got 12'}
        restartCount: 0
  events:
  - apiVersion: v1
    kind: Event
    metadata: {name: e18, namespace: d}
    involvedObject: {kind: Pod, name: etl-x7k2p, namespace: d, uid: u1, fieldPath: 'spec.containers{main}'}
    reason: Pulling
    message: Pulling image "acme/main:1"
    firstTimestamp: '2026-03-01T10:00:02Z'
    lastTimestamp: '2026-03-01T10:03:00Z'
    count: 5
  - apiVersion: v1
    kind: Event
    metadata: {name: e19, namespace: d}
    involvedObject: {kind: Pod, name: etl-x7k2p, namespace: d, uid: u1, fieldPath: 'spec.containers{main}'}
    reason: Failed
    message: 'Failed to pull image "acme/main:1": rpc error: code = NotFound desc = failed to pull and unpack image "docker.io/acme/main:1": failed to resolve reference "docker.io/acme/main:1":
      docker.io/acme/main:1: not found'
    firstTimestamp: '2026-03-01T10:00:03Z'
    lastTimestamp: '2026-03-01T10:03:01Z'
    count: 5
  - apiVersion: v1
    kind: Event
    metadata: {name: e20, namespace: d}
    involvedObject: {kind: Pod, name: etl-x7k2p, namespace: d, uid: u1, fieldPath: 'spec.containers{main}'}
    reason: BackOff
    message: Back-off pulling image "acme/main:1"
    firstTimestamp: '2026-03-01T10:00:04Z'
    lastTimestamp: '2026-03-01T10:10:00Z'
    count: 42
  now: '2026-03-01T10:11:10Z'
  expect: {recoverable: true}

- id: taint-eviction-cancelled-at-once
  source: made up
  note: Both events are of one second.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: etl-x7k2p, namespace: d, uid: u1, creationTimestamp: '2026-03-01T10:00:00Z'}
    spec:
      nodeName: n1
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      containers:
      - {name: main, image: 'acme/main:1'}
    status:
      phase: Failed
      startTime: '2026-03-01T10:00:00Z'
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-01T10:00:00Z'}
      containerStatuses:
      - name: main
        image: acme/main:1
        state:
          terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-01T10:00:03Z', finishedAt: '2026-03-01T10:30:00Z'}
        restartCount: 0
  events:
  - apiVersion: v1
    kind: Event
    metadata: {name: e22, namespace: d}
    involvedObject: {kind: Pod, name: etl-x7k2p, namespace: d, uid: u1}
    reason: TaintManagerEviction
    message: Marking for deletion Pod d/etl-x7k2p
    firstTimestamp: '2026-03-01T10:05:00Z'
    lastTimestamp: '2026-03-01T10:05:00Z'
    count: 1
  - apiVersion: v1
    kind: Event
    metadata: {name: e23, namespace: d}
    involvedObject: {kind: Pod, name: etl-x7k2p, namespace: d, uid: u1}
    reason: TaintManagerEviction
    message: Cancelling deletion of Pod d/etl-x7k2p
    firstTimestamp: '2026-03-01T10:05:00Z'
    lastTimestamp: '2026-03-01T10:05:00Z'
    count: 1
  now: '2026-03-01T10:30:05Z'
  expect: {cause: NonZeroExit}

- id: step-that-ran-on-another-node
  source: made up
  note: Its last attempt got past the mount.
  pod:
    kind: Pod
    apiVersion: v1
    metadata:
      name: wf-abcde-1
      namespace: ml
      uid: u-wf-abcde-1
      creationTimestamp: '2026-12-31T09:57:50Z'
      labels: {workflows.argoproj.io/workflow: wf-abcde}
      annotations: {workflows.argoproj.io/node-name: 'wf-abcde[0].train(1)'}
      ownerReferences:
      - {apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: wf-abcde, uid: u-wf, controller: true}
    spec:
      containers:
      - name: wait
        image: reg.acme.io/wait:1
        command: [/app/wait]
      - name: main
        image: reg.acme.io/main:1
        command: [/app/main]
      restartPolicy: Never
      nodeName: n2
    status:
      phase: Failed
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-31T09:57:50Z'}
      startTime: '2026-12-31T09:57:50Z'
      containerStatuses:
      - name: wait
        state:
          terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-31T09:57:52Z', finishedAt: '2026-12-31T09:59:40Z'}
        restartCount: 0
        image: reg.acme.io/wait:1
      - name: main
        state:
          terminated: {exitCode: 128, reason: StartError, message: 'failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed:
              unable to start container process: error during container init: error mounting "/etc/acme/ca.pem" to rootfs at "/etc/ssl/ca.pem": mount /etc/acme/ca.pem:/etc/ssl/ca.pem
              (via /proc/self/fd/6), flags: 0x5000: not a directory: unknown', startedAt: '1970-01-01T00:00:00Z', finishedAt: '2026-12-31T09:57:55Z'}
        restartCount: 0
        image: reg.acme.io/main:1
  history:
    task:
    - pod: wf-abcde-0
      node: n1
      outcome: Failed
      created: '2026-12-31T09:53:20Z'
      started: '2026-12-31T09:53:25Z'
      at: '2026-12-31T09:55:00Z'
      spec:
        images: 663933a0a670
        words: 598749ebfb26
        exact: 33fea0e0b6a9
        containers:
        - {name: main}
      ran: [wait, main]
      cause: NonZeroExit
      origin: User
      container: main
      error: 95751a85233b
      plain: true
    sameSpec:
    - pod: wf-abcde-0
      node: n1
      outcome: Failed
      created: '2026-12-31T09:53:20Z'
      started: '2026-12-31T09:53:25Z'
      at: '2026-12-31T09:55:00Z'
      spec:
        images: 663933a0a670
        words: 598749ebfb26
        exact: 33fea0e0b6a9
        containers:
        - {name: main}
      ran: [wait, main]
      cause: NonZeroExit
      origin: User
      container: main
      error: 95751a85233b
      plain: true
    spec:
      images: 663933a0a670
      words: 598749ebfb26
      exact: 33fea0e0b6a9
      containers:
      - {name: main, image: 'reg.acme.io/main:1', command: /app/main}
    nodes: 2
  now: '2026-12-31T10:00:00Z'
  expect: {recoverable: false, stoppable: false}

- id: mount-of-a-job-that-has-run
  source: made up
  note: The Job ignored its first pod's end, so only the history shows that.
  pod:
    kind: Pod
    apiVersion: v1
    metadata:
      name: train-b
      namespace: ml
      uid: u-train-b
      creationTimestamp: '2026-12-31T09:50:00Z'
      labels: {batch.kubernetes.io/job-name: train}
      ownerReferences:
      - {apiVersion: batch/v1, kind: Job, name: train, uid: u-train, controller: true}
    spec:
      volumes:
      - name: data
        hostPath: {path: /mnt/data, type: Directory}
      containers:
      - name: main
        image: reg.acme.io/main:1
        command: [/app/main]
      restartPolicy: Never
      nodeName: n2
    status:
      phase: Pending
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-31T09:50:00Z'}
      startTime: '2026-12-31T09:50:00Z'
      containerStatuses:
      - name: main
        state:
          waiting: {reason: ContainerCreating}
        restartCount: 0
        image: reg.acme.io/main:1
  job:
    kind: Job
    apiVersion: batch/v1
    metadata: {name: train, namespace: ml, uid: u-train, creationTimestamp: '2026-12-31T07:30:00Z'}
    spec:
      parallelism: 1
      completions: 1
      podFailurePolicy:
        rules:
        - action: FailJob
          onPodConditions:
          - {type: podfate.io/Permanent}
        - action: Ignore
          onPodConditions:
          - {type: DisruptionTarget}
      backoffLimit: 6
    status: {active: 1}
  events:
  - kind: Event
    apiVersion: v1
    metadata: {name: train-bFailedMount-598, namespace: ml}
    involvedObject: {kind: Pod, namespace: ml, name: train-b, uid: u-train-b}
    reason: FailedMount
    message: 'MountVolume.SetUp failed for volume "data" : hostPath type check failed: /mnt/data is not a directory'
    firstTimestamp: '2026-12-31T09:50:02Z'
    lastTimestamp: '2026-12-31T09:59:40Z'
    count: 12
    type: Warning
  history:
    task:
    - pod: train-a
      node: n1
      outcome: Failed
      created: '2026-12-31T08:53:20Z'
      started: '2026-12-31T08:53:30Z'
      at: '2026-12-31T09:49:50Z'
      spec:
        images: 663933a0a670
        words: 598749ebfb26
        exact: 33fea0e0b6a9
        containers:
        - {name: main}
      ran: [main]
      cause: NodeShutdown
      origin: System
      error: 294132820b6a
    run:
    - pod: train-a
      node: n1
      outcome: Failed
      created: '2026-12-31T08:53:20Z'
      started: '2026-12-31T08:53:30Z'
      at: '2026-12-31T09:49:50Z'
      spec:
        images: 663933a0a670
        words: 598749ebfb26
        exact: 33fea0e0b6a9
        containers:
        - {name: main}
      ran: [main]
      cause: NodeShutdown
      origin: System
      error: 294132820b6a
    sameSpec:
    - pod: train-a
      node: n1
      outcome: Failed
      created: '2026-12-31T08:53:20Z'
      started: '2026-12-31T08:53:30Z'
      at: '2026-12-31T09:49:50Z'
      spec:
        images: 663933a0a670
        words: 598749ebfb26
        exact: 33fea0e0b6a9
        containers:
        - {name: main}
      ran: [main]
      cause: NodeShutdown
      origin: System
      error: 294132820b6a
    spec:
      images: 663933a0a670
      words: 598749ebfb26
      exact: 33fea0e0b6a9
      containers:
      - {name: main, image: 'reg.acme.io/main:1', command: /app/main}
    nodes: 2
  now: '2026-12-31T10:00:00Z'
  expect: {recoverable: false, stoppable: false}

- id: start-error-beside-a-starting-shard
  source: made up
  note: The mount may work on the other node.
  pod:
    kind: Pod
    apiVersion: v1
    metadata:
      name: train-0
      namespace: ml
      uid: u-train-0
      creationTimestamp: '2026-12-31T09:59:00Z'
      labels: {batch.kubernetes.io/job-name: train}
      annotations: {batch.kubernetes.io/job-completion-index: '0'}
      ownerReferences:
      - {apiVersion: batch/v1, kind: Job, name: train, uid: u-train, controller: true}
    spec:
      containers:
      - name: main
        image: reg.acme.io/main:1
        command: [/app/main]
      restartPolicy: Never
      nodeName: n1
    status:
      phase: Failed
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-31T09:59:00Z'}
      startTime: '2026-12-31T09:59:00Z'
      containerStatuses:
      - name: main
        state:
          terminated: {exitCode: 128, reason: StartError, message: 'failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed:
              unable to start container process: error during container init: error mounting "/etc/acme/ca.pem" to rootfs at "/etc/ssl/ca.pem": mount /etc/acme/ca.pem:/etc/ssl/ca.pem
              (via /proc/self/fd/6), flags: 0x5000: not a directory: unknown', startedAt: '1970-01-01T00:00:00Z', finishedAt: '2026-12-31T09:59:10Z'}
        restartCount: 0
        image: reg.acme.io/main:1
  job:
    kind: Job
    apiVersion: batch/v1
    metadata: {name: train, namespace: ml, uid: u-train, creationTimestamp: '2026-12-31T07:30:00Z'}
    spec:
      parallelism: 2
      completions: 2
      podFailurePolicy:
        rules:
        - action: FailJob
          onPodConditions:
          - {type: podfate.io/Permanent}
        - action: Ignore
          onPodConditions:
          - {type: DisruptionTarget}
      backoffLimit: 6
      completionMode: Indexed
    status: {active: 1, failed: 1}
  history:
    run:
    - pod: train-1
      node: n2
      outcome: Pending
      created: '2026-12-31T09:59:00Z'
      at: '2026-12-31T09:59:00Z'
      spec: {images: 663933a0a670, words: 598749ebfb26, exact: 3076fb552679}
      starting: true
    spec:
      images: 663933a0a670
      words: 598749ebfb26
      exact: 4b8b23597482
      containers:
      - {name: main, image: 'reg.acme.io/main:1', command: /app/main}
    nodes: 2
  now: '2026-12-31T10:00:00Z'
  expect: {recoverable: false, stoppable: false}

- id: declaration-beside-an-unready-shard
  source: made up
  note: The other shard is at work, with a trouble of its own.
  pod:
    kind: Pod
    apiVersion: v1
    metadata:
      name: train-0
      namespace: ml
      uid: u-train-0
      creationTimestamp: '2026-12-31T09:10:00Z'
      labels: {batch.kubernetes.io/job-name: train}
      annotations: {batch.kubernetes.io/job-completion-index: '0'}
      ownerReferences:
      - {apiVersion: batch/v1, kind: Job, name: train, uid: u-train, controller: true}
    spec:
      containers:
      - name: main
        image: reg.acme.io/main:1
        command: [/app/main]
      restartPolicy: Never
      nodeName: n1
    status:
      phase: Failed
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-31T09:10:00Z'}
      startTime: '2026-12-31T09:10:00Z'
      containerStatuses:
      - name: main
        state:
          terminated: {exitCode: 1, reason: Error, message: '{"error": {"code": "BadShard", "message": "shard 0 is corrupt", "kind": "NON_RECOVERABLE", "origin": "USER"}}',
            startedAt: '2026-12-31T09:10:10Z', finishedAt: '2026-12-31T09:59:40Z'}
        restartCount: 0
        image: reg.acme.io/main:1
  job:
    kind: Job
    apiVersion: batch/v1
    metadata: {name: train, namespace: ml, uid: u-train, creationTimestamp: '2026-12-31T07:30:00Z'}
    spec:
      parallelism: 2
      completions: 2
      podFailurePolicy:
        rules:
        - action: FailJob
          onPodConditions:
          - {type: podfate.io/Permanent}
        - action: Ignore
          onPodConditions:
          - {type: DisruptionTarget}
      backoffLimit: 6
      completionMode: Indexed
    status: {active: 1, failed: 1}
  history:
    run:
    - pod: train-1
      node: n2
      outcome: Running
      created: '2026-12-31T09:10:00Z'
      started: '2026-12-31T09:10:10Z'
      at: '2026-12-31T09:10:10Z'
      spec:
        images: 663933a0a670
        words: 598749ebfb26
        exact: 3076fb552679
        containers:
        - {name: main}
      working: true
      starting: true
      cause: ProbeFailed
      origin: User
      container: main
      error: 10c7bd37db28
      plain: true
    spec:
      images: 663933a0a670
      words: 598749ebfb26
      exact: 4b8b23597482
      containers:
      - {name: main, image: 'reg.acme.io/main:1', command: /app/main}
    nodes: 2
  now: '2026-12-31T10:00:00Z'
  expect: {cause: Declared, stoppable: false}

- id: job-gave-up-after-the-pod-was-done
  source: made up
  note: It had succeeded after one restart.
  pod:
    kind: Pod
    apiVersion: v1
    metadata:
      name: train-0
      namespace: ml
      uid: u-train-0
      creationTimestamp: '2026-12-31T09:51:40Z'
      deletionTimestamp: '2026-12-31T09:59:55Z'
      deletionGracePeriodSeconds: 0
      labels: {batch.kubernetes.io/job-name: train}
      annotations: {batch.kubernetes.io/job-completion-index: '0'}
      ownerReferences:
      - {apiVersion: batch/v1, kind: Job, name: train, uid: u-train, controller: true}
    spec:
      containers:
      - name: main
        image: reg.acme.io/main:1
        command: [/app/main]
      restartPolicy: OnFailure
      nodeName: n1
    status:
      phase: Succeeded
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-31T09:51:40Z'}
      startTime: '2026-12-31T09:51:40Z'
      containerStatuses:
      - name: main
        state:
          terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-31T09:53:20Z', finishedAt: '2026-12-31T09:56:40Z'}
        lastState:
          terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-31T09:51:50Z', finishedAt: '2026-12-31T09:53:10Z'}
        restartCount: 1
        image: reg.acme.io/main:1
  job:
    kind: Job
    apiVersion: batch/v1
    metadata: {name: train, namespace: ml, uid: u-train, creationTimestamp: '2026-12-31T07:30:00Z'}
    spec: {parallelism: 2, completions: 2, backoffLimit: 6, completionMode: Indexed}
    status:
      conditions:
      - {type: FailureTarget, status: 'True', lastTransitionTime: '2026-12-31T09:59:00Z', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit}
      failed: 2
  history: {}
  now: '2026-12-31T10:00:00Z'
  expect: {outcome: Succeeded}

- id: old-404-in-the-last-verdict
  source: made up
  note: The back-off quotes a newer error.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: etl-x7k2p
      namespace: d
      uid: u1
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {job-name: etl, batch.kubernetes.io/job-name: etl, batch.kubernetes.io/controller-uid: j1}
      ownerReferences:
      - {apiVersion: batch/v1, kind: Job, name: etl, uid: j1, controller: true}
    spec:
      nodeName: n1
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      containers:
      - {name: main, image: 'acme/main:1'}
    status:
      phase: Pending
      startTime: '2026-03-01T10:00:00Z'
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-01T10:00:00Z'}
      containerStatuses:
      - name: main
        image: acme/main:1
        state:
          waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "acme/main:1": ErrImagePull: failed to pull and unpack image "docker.io/acme/main:1": failed
              to copy: short read: expected 9123 bytes but got 12'}
        restartCount: 0
  events:
  - apiVersion: v1
    kind: Event
    metadata: {name: e18, namespace: d}
    involvedObject: {kind: Pod, name: etl-x7k2p, namespace: d, uid: u1, fieldPath: 'spec.containers{main}'}
    reason: Pulling
    message: Pulling image "acme/main:1"
    firstTimestamp: '2026-03-01T10:00:02Z'
    lastTimestamp: '2026-03-01T10:03:00Z'
    count: 5
  - apiVersion: v1
    kind: Event
    metadata: {name: e19, namespace: d}
    involvedObject: {kind: Pod, name: etl-x7k2p, namespace: d, uid: u1, fieldPath: 'spec.containers{main}'}
    reason: Failed
    message: 'Failed to pull image "acme/main:1": rpc error: code = NotFound desc = failed to pull and unpack image "docker.io/acme/main:1": failed to resolve reference "docker.io/acme/main:1":
      docker.io/acme/main:1: not found'
    firstTimestamp: '2026-03-01T10:00:03Z'
    lastTimestamp: '2026-03-01T10:03:01Z'
    count: 5
  - apiVersion: v1
    kind: Event
    metadata: {name: e20, namespace: d}
    involvedObject: {kind: Pod, name: etl-x7k2p, namespace: d, uid: u1, fieldPath: 'spec.containers{main}'}
    reason: BackOff
    message: Back-off pulling image "acme/main:1"
    firstTimestamp: '2026-03-01T10:00:04Z'
    lastTimestamp: '2026-03-01T10:10:00Z'
    count: 42
  now: '2026-03-01T10:11:10Z'
  job:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: etl, namespace: d, uid: j1, creationTimestamp: '2026-03-01T10:00:00Z'}
    spec:
      backoffLimit: 6
      podFailurePolicy:
        rules:
        - action: FailJob
          onPodConditions:
          - {type: podfate.io/Permanent, status: 'True'}
      template:
        spec:
          restartPolicy: Never
          terminationGracePeriodSeconds: 30
          containers:
          - {name: main, image: 'acme/main:1'}
          activeDeadlineSeconds: 1800
    status: {active: 1, startTime: '2026-03-01T10:00:00Z'}
  history: {}
  previous: {outcome: Pending, cause: ImageUnavailable, origin: User, recoverable: false, rule: image_pull, container: main, message: 'main: ErrImagePull: docker.io/acme/main:1:
      not found', seenSince: '2026-03-01T10:00:03Z'}
  expect: {recoverable: true}

- id: own-deadline-mostly-spent-waiting
  source: made up
  note: The work began in the last minute.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: etl-x7k2p
      namespace: d
      uid: u1
      creationTimestamp: '2026-03-01T10:00:00Z'
      labels: {job-name: etl, batch.kubernetes.io/job-name: etl, batch.kubernetes.io/controller-uid: j1}
      ownerReferences:
      - {apiVersion: batch/v1, kind: Job, name: etl, uid: j1, controller: true}
    spec:
      nodeName: n1
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      containers:
      - {name: main, image: 'acme/main:1'}
      activeDeadlineSeconds: 1800
    status:
      phase: Failed
      startTime: '2026-03-01T10:00:00Z'
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-01T10:00:00Z'}
      containerStatuses:
      - name: main
        image: acme/main:1
        state:
          terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-01T10:29:00Z', finishedAt: '2026-03-01T10:30:30Z'}
        restartCount: 0
      reason: DeadlineExceeded
      message: Pod was active on the node longer than the specified deadline
  events:
  - apiVersion: v1
    kind: Event
    metadata: {name: Failed100002, namespace: d}
    involvedObject: {kind: Pod, name: etl-x7k2p, namespace: d, uid: u1, fieldPath: 'spec.containers{main}'}
    reason: Failed
    message: 'Failed to pull image "acme/main:1": failed to resolve reference "docker.io/acme/main:1": unexpected status from HEAD request: 503 Service Unavailable'
    firstTimestamp: '2026-03-01T10:00:02Z'
    lastTimestamp: '2026-03-01T10:24:00Z'
    count: 9
  - apiVersion: v1
    kind: Event
    metadata: {name: Pulled102859, namespace: d}
    involvedObject: {kind: Pod, name: etl-x7k2p, namespace: d, uid: u1, fieldPath: 'spec.containers{main}'}
    reason: Pulled
    message: Successfully pulled image "acme/main:1"
    firstTimestamp: '2026-03-01T10:28:59Z'
    lastTimestamp: '2026-03-01T10:28:59Z'
    count: 1
  - apiVersion: v1
    kind: Event
    metadata: {name: Started102900, namespace: d}
    involvedObject: {kind: Pod, name: etl-x7k2p, namespace: d, uid: u1, fieldPath: 'spec.containers{main}'}
    reason: Started
    message: Started container main
    firstTimestamp: '2026-03-01T10:29:00Z'
    lastTimestamp: '2026-03-01T10:29:00Z'
    count: 1
  now: '2026-03-01T10:30:35Z'
  history: {}
  job:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: etl, namespace: d, uid: j1, creationTimestamp: '2026-03-01T10:00:00Z'}
    spec:
      backoffLimit: 6
      podFailurePolicy:
        rules:
        - action: FailJob
          onPodConditions:
          - {type: podfate.io/Permanent, status: 'True'}
      template:
        spec:
          restartPolicy: Never
          terminationGracePeriodSeconds: 30
          containers:
          - {name: main, image: 'acme/main:1'}
          activeDeadlineSeconds: 1800
    status: {failed: 1, startTime: '2026-03-01T10:00:00Z'}
  expect: {cause: DeadlineExceeded, stoppable: false}

- id: declaration-with-a-lower-case-kind
  source: made up
  note: It still declares a failure.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: etl-x7k2p, namespace: d, uid: u1, creationTimestamp: '2026-03-01T10:00:00Z'}
    spec:
      nodeName: n1
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      containers:
      - {name: main, image: 'acme/main:1'}
    status:
      phase: Succeeded
      startTime: '2026-03-01T10:00:00Z'
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-01T10:00:00Z'}
      containerStatuses:
      - name: main
        image: acme/main:1
        state:
          terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-01T10:00:03Z', finishedAt: '2026-03-01T10:30:00Z', message: '{"error": {"kind": "non_recoverable",
              "origin": "user", "message": "no rows"}}'}
        restartCount: 0
  events: []
  now: '2026-03-01T10:30:05Z'
  expect: {outcome: Failed, cause: Declared}

- id: sidecar-that-cannot-restart-and-blocks
  source: made up
  note: The work waits for it, after a reboot.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: etl-x7k2p, namespace: d, uid: u1, creationTimestamp: '2026-03-01T10:00:00Z'}
    spec:
      nodeName: n1
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      containers:
      - {name: main, image: 'acme/main:1'}
      initContainers:
      - {name: logs, image: 'acme/logs:1', restartPolicy: Always}
    status:
      phase: Running
      startTime: '2026-03-01T10:00:00Z'
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-01T10:00:00Z'}
      - {type: Ready, status: 'False', lastTransitionTime: '2026-03-01T10:29:40Z'}
      containerStatuses:
      - name: main
        image: acme/main:1
        state:
          waiting: {reason: PodInitializing}
        restartCount: 0
        lastState:
          terminated: {exitCode: 255, reason: Unknown, startedAt: '2026-03-01T10:00:06Z', finishedAt: '2026-03-01T10:29:40Z'}
      initContainerStatuses:
      - name: logs
        image: acme/logs:1
        state:
          waiting: {reason: CreateContainerConfigError, message: secret "log-token" not found}
        lastState:
          terminated: {exitCode: 255, reason: Unknown, startedAt: '2026-03-01T10:00:03Z', finishedAt: '2026-03-01T10:29:40Z'}
        restartCount: 0
  events: []
  now: '2026-03-01T11:30:00Z'
  expect: {cause: BadConfig}

- id: init-exit-before-the-node-fell-silent
  source: made up
  note: It does not show that the node came back.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: etl-x7k2p, namespace: d, uid: u1, creationTimestamp: '2026-03-01T10:00:00Z'}
    spec:
      nodeName: n1
      restartPolicy: OnFailure
      terminationGracePeriodSeconds: 30
      containers:
      - {name: main, image: 'acme/main:1'}
      volumes:
      - name: creds
        secret: {secretName: creds}
      initContainers:
      - {name: fetch, image: 'acme/fetch:1'}
    status:
      phase: Pending
      startTime: '2026-03-01T10:00:00Z'
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-01T10:00:00Z'}
      containerStatuses:
      - name: main
        image: acme/main:1
        state:
          waiting: {reason: PodInitializing}
        restartCount: 0
      initContainerStatuses:
      - name: fetch
        image: acme/fetch:1
        state:
          waiting: {reason: CrashLoopBackOff}
        restartCount: 1
        lastState:
          terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-01T10:00:03Z', finishedAt: '2026-03-01T10:00:10Z'}
  events:
  - apiVersion: v1
    kind: Event
    metadata: {name: e1, namespace: d}
    involvedObject: {kind: Pod, name: etl-x7k2p, namespace: d, uid: u1, fieldPath: 'spec.initContainers{fetch}'}
    reason: Started
    message: Started container fetch
    firstTimestamp: '2026-03-01T10:00:03Z'
    lastTimestamp: '2026-03-01T10:00:03Z'
    count: 1
  - apiVersion: v1
    kind: Event
    metadata: {name: e4, namespace: d}
    involvedObject: {kind: Pod, name: etl-x7k2p, namespace: d, uid: u1}
    reason: NodeNotReady
    message: Node is not ready
    firstTimestamp: '2026-03-01T10:01:00Z'
    lastTimestamp: '2026-03-01T10:01:00Z'
    count: 1
  now: '2026-03-01T10:04:05Z'
  expect: {cause: NodeLost}

- id: step-of-a-dag-that-is-retried
  source: made up
  note: The step has no retryStrategy, but the DAG around it has.
  pod:
    kind: Pod
    apiVersion: v1
    metadata:
      name: wf-a-1
      namespace: d
      uid: u-wf-a-1
      creationTimestamp: '2026-12-31T10:00:01Z'
      labels: {workflows.argoproj.io/workflow: wf}
      annotations: {workflows.argoproj.io/node-name: wf(0).a}
      ownerReferences:
      - {apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: wf, uid: u-wf, controller: true}
    spec:
      containers:
      - {name: main, image: i}
      restartPolicy: Never
    status:
      phase: Failed
      containerStatuses:
      - name: main
        state:
          terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-31T10:00:01Z', finishedAt: '2026-12-31T10:10:00Z'}
        restartCount: 0
  owners:
  - apiVersion: argoproj.io/v1alpha1
    kind: Workflow
    metadata: {creationTimestamp: '2026-12-31T10:00:00Z', name: wf, namespace: d, uid: u-wf}
    spec:
      entrypoint: d
      templates:
      - dag:
          tasks:
          - {name: a, template: t}
        name: d
        retryStrategy: {limit: 3}
    status: {phase: Running}
  history: {}
  now: '2026-12-31T10:30:00Z'
  expect:
    retry: {action: Retry}
