# Images that cannot be pulled. Model-labelled.

- id: edge-09
  source: made up
  note: A native sidecar has had no image to pull for eleven minutes, so the application never started.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-91413b
      namespace: work
      uid: 91413bb0-3c68-575d-a8c7-de27961fb907
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: 6f37f81c-2899-5869-a3ef-1d2f6a732e8c, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]
      initContainers: [{name: log-shipper, image: 'registry.example.com/team/app:1.0', restartPolicy: Always}]
      nodeName: node-a
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: log-shipper
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state:
            waiting:
              reason: ErrImagePull
              message: 'rpc error: code = NotFound desc = failed to pull and unpack image "registry.example.com/team/app:1.0": registry.example.com/team/app:1.0: not found'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {waiting: {reason: PodInitializing}}
  expect:
    outcome: Failed
    cause: ImageUnavailable
    origin: User
    recoverable: false
    container: log-shipper
    retry: {action: Stop}
    orchestrator: {name: job}

- id: edge-45
  source: made up
  note: The image has been missing for three minutes and forty seconds since the pod was scheduled.
  now: '2026-03-02T10:23:40Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-96307d
      namespace: work
      uid: 96307d05-c228-5d38-8631-f5195f412ae8
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: 3888f9b4-0331-5468-afdd-71565fae689d, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Pending
      startTime: '2026-03-02T10:20:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:20:00Z'}]
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state:
            waiting:
              reason: ErrImagePull
              message: 'rpc error: code = NotFound desc = failed to pull and unpack image "registry.example.com/team/app:1.0": registry.example.com/team/app:1.0: not found'
  expect:
    outcome: Pending
    cause: ImageUnavailable
    origin: User
    recoverable: false
    container: app
    recheckAfter: 1m20s
    orchestrator: {name: job}

- id: edge-46
  source: made up
  note: The pull has been backing off for exactly five minutes, and an event shows a rate limit.
  now: '2026-03-02T10:05:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-d35ef4
      namespace: work
      uid: d35ef46e-0e2b-5b8d-9d5e-222b672a02e2
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: d484283b-3d46-5e73-a150-f231684bb2f1, controller: true}]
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
          state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example.com/team/app:1.0"'}}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: task-d35ef4.0, namespace: work}
      involvedObject:
        apiVersion: v1
        kind: Pod
        name: task-d35ef4
        namespace: work
        uid: d35ef46e-0e2b-5b8d-9d5e-222b672a02e2
        fieldPath: spec.containers{app}
      type: Warning
      reason: Failed
      message: 'failed to pull and unpack image "registry.example.com/team/app:1.0": unexpected status code: 429 Too Many Requests'
      firstTimestamp: '2026-03-02T10:04:00Z'
      lastTimestamp: '2026-03-02T10:04:00Z'
      count: 1
  expect:
    outcome: Failed
    cause: RegistryUnavailable
    origin: System
    recoverable: true
    container: app
    recheckAfter: ''
    orchestrator: {name: job}

- id: edge-48
  source: made up
  note: The pull has been backing off for eleven minutes and nothing says why.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-047169, namespace: work, uid: 04716950-3a4d-5e65-a615-0d10a4538ad1, creationTimestamp: '2026-03-02T10:00:00Z'}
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
          state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example.com/team/app:1.0"'}}
  expect: {outcome: Failed, cause: Unknown, origin: Unknown, recoverable: true, container: app, orchestrator: {name: kubernetes}}

- id: edge-49
  source: made up
  note: The image name is malformed, three seconds after the pod was scheduled.
  now: '2026-03-02T10:00:03Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-f2f776, namespace: work, uid: f2f77661-b3d7-543b-9bd3-e81bb830fab5, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, containers: [{name: app, image: Team/App}], nodeName: node-a}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          image: Team/App
          imageID: ''
          ready: false
          restartCount: 0
          state:
            waiting:
              reason: InvalidImageName
              message: 'Failed to apply default image tag "Team/App": couldn''t parse image name "Team/App": invalid reference format'
  expect: {outcome: Failed, cause: ImageUnavailable, origin: User, recoverable: false, container: app, orchestrator: {name: kubernetes}}

- id: field-0031
  note: CRI-O could not reach any registry (a crictl report, placed on a pod here).
  source: https://github.com/cri-o/cri-o/issues/2723
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-5f1817, namespace: work, uid: 5f1817fb-2830-41e7-8665-68cd64357674, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-a, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state:
            waiting:
              reason: ErrImagePull
              message: 'rpc error: code = Unknown desc = pinging docker registry returned: Get http://registry.example.com/v2/: dial tcp 192.0.2.10:80: i/o timeout'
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
  expect: {outcome: Failed, cause: RegistryUnavailable, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

- id: field-0035
  note: An installer pointed at an image tag the registry did not have and the pod stayed Pending.
  source: https://github.com/cvisionai/tator/issues/439
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-631b37
      namespace: work
      uid: 631b3747-e5d9-4288-b3e6-bfaa88876c0a
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: run-47e5d, uid: 88d3b14a-762c-4221-aaf9-49c3bdb2fe28, controller: true}]
    spec:
      restartPolicy: Always
      nodeName: node-a
      initContainers: [{name: wait-for-cache, image: 'registry.example.com/team/cache:1.0'}]
      containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      initContainerStatuses:
        - name: wait-for-cache
          image: registry.example.com/team/cache:1.0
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
          state:
            waiting:
              reason: ErrImagePull
              message: 'rpc error: code = NotFound desc = failed to pull and unpack image "registry.example.com/team/app:1.0": failed to resolve reference "registry.example.com/team/app:1.0": registry.example.com/team/app:1.0: not found'
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:09Z'}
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
  now: '2026-03-02T11:00:09Z'
  expect: {outcome: Failed, cause: ImageUnavailable, origin: User, recoverable: false, orchestrator: {name: kubernetes}}

- id: field-0044
  note: CRI-O could not see the tag in a private registry (a crictl report, placed on a pod here).
  source: https://github.com/cri-o/cri-o/issues/4388
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-777838, namespace: work, uid: 77783810-0ac5-493d-8583-0880fc8c44ee, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-a, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state:
            waiting:
              reason: ErrImagePull
              message: 'rpc error: code = Unknown desc = Error reading manifest 1.0 in registry.example.com/team/app: manifest unknown: manifest unknown'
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
  expect: {outcome: Failed, cause: ImageUnavailable, origin: User, recoverable: false, orchestrator: {name: kubernetes}}

- id: field-0091
  note: The connection to the registry timed out, under an RPC code that shares its name with a pod deadline.
  source: https://github.com/jitsi-contrib/jitsi-helm/issues/275
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-f46499, namespace: work, uid: f464996f-0971-4da9-ac73-21350fd1e32d, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-a, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state:
            waiting:
              reason: ErrImagePull
              message: 'rpc error: code = DeadlineExceeded desc = failed to pull and unpack image "registry.example.com/team/app:1.0": failed to resolve image: failed to do request: Head "https://registry.example.com/v2/team/app/manifests/1.0": dial tcp 192.0.2.10:443: i/o timeout'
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
  expect: {outcome: Failed, cause: RegistryUnavailable, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

- id: merged-pull-event-wrong-container
  note: The aggregate key has no fieldPath and the patch does not update it, so main's Event now quotes a debug container's typo.
  source: client-go v0.35.4 tools/record/events_cache.go getEventKey, eventObserve
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1'}]
      ephemeralContainers: [{name: debug, image: 'reg.example/busybx:1'}]
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "reg.example/app:1"'}}}]
      ephemeralContainerStatuses:
        - {name: debug, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "reg.example/busybx:1"'}}}
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Failed
      message: 'Failed to pull image "reg.example/app:1": failed to pull and unpack image "reg.example/app:1": failed to copy: read tcp 10.0.0.4:41822->10.1.0.9:443: read: connection reset by peer'
      firstTimestamp: '2026-12-01T10:04:00Z'
      lastTimestamp: '2026-12-01T10:04:00Z'
      count: 1
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Failed
      message: '(combined from similar events): Failed to pull image "reg.example/busybx:1": rpc error: code = NotFound desc = failed to pull and unpack image "reg.example/busybx:1": failed to resolve reference "reg.example/busybx:1": reg.example/busybx:1: not found'
      firstTimestamp: '2026-12-01T10:08:00Z'
      lastTimestamp: '2026-12-01T10:19:00Z'
      count: 4
  expect: {recoverable: true}

- id: containerd-image-gone-after-pull
  note: containerd says this only after the transfer succeeded, when its own store has lost the image.
  source: containerd v2.4.2 internal/cri/server/images/image_pull.go, core/metadata/images.go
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
              reason: ErrImagePull
              message: 'rpc error: code = NotFound desc = failed to get image "reg.example/app:1" from containerd image store: image "reg.example/app:1": not found'
  expect: {recoverable: true, origin: System}

- id: containerd-image-not-in-registry
  source: made up from upstream source
  note: 'Near miss: the registry has no such image.'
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
              reason: ErrImagePull
              message: 'rpc error: code = NotFound desc = failed to pull and unpack image "reg.example/app:1": failed to resolve reference "reg.example/app:1": reg.example/app:1: not found'
  expect: {cause: ImageUnavailable}

- id: aggregated-pull-event
  note: After ten different messages under one reason, client-go puts a prefix before the rest.
  source: client-go v0.35.4 tools/record/events_cache.go EventAggregatorByReasonMessageFunc
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "reg.example/app:1"'}}}]
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Failed
      message: 'Failed to pull image "reg.example/app:1": manifest unknown'
      firstTimestamp: '2026-12-01T10:03:00Z'
      lastTimestamp: '2026-12-01T10:03:00Z'
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Failed
      message: '(combined from similar events): Error: ImagePullBackOff'
      firstTimestamp: '2026-12-01T10:09:00Z'
      lastTimestamp: '2026-12-01T10:09:00Z'
  expect: {cause: ImageUnavailable}

- id: aggregated-pull-event-with-news
  source: made up from upstream source
  note: 'Near miss: the merged event has a later error.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "reg.example/app:1"'}}}]
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Failed
      message: 'Failed to pull image "reg.example/app:1": manifest unknown'
      firstTimestamp: '2026-12-01T10:03:00Z'
      lastTimestamp: '2026-12-01T10:03:00Z'
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Failed
      message: '(combined from similar events): Failed to pull image "reg.example/app:1": 503 Service Unavailable'
      firstTimestamp: '2026-12-01T10:09:00Z'
      lastTimestamp: '2026-12-01T10:09:00Z'
  expect: {cause: RegistryUnavailable}

- id: back-off-after-a-known-failure
  source: made up from upstream source
  note: The bare back-off only repeats what the verdict before it knew.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "reg.example/app:1"'}}}]
  expect: {cause: ImageUnavailable}
  previous: {outcome: Pending, cause: ImageUnavailable, message: 'main: ErrImagePull: manifest unknown', container: main, rule: image_pull}

- id: back-off-after-another-containers-failure
  source: made up from upstream source
  note: 'Near miss: the earlier verdict was about another container.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "reg.example/app:1"'}}}]
  expect: {cause: Unknown}
  previous: {outcome: Pending, cause: ImageUnavailable, message: 'main: ErrImagePull: manifest unknown', container: other, rule: image_pull}

- id: back-off-after-another-pods-failure
  source: made up from upstream source
  note: 'Near miss: the earlier verdict was about a namesake.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "reg.example/app:1"'}}}]
  expect: {cause: Unknown}
  previous:
    outcome: Pending
    cause: ImageUnavailable
    message: 'main: ErrImagePull: manifest unknown'
    container: main
    rule: image_pull
    pod: {uid: u1}

- id: one-of-two-containers-is-pulling
  source: made up
  note: The other one backs off meanwhile.
  pod:
    kind: Pod
    metadata: {name: p, namespace: ml, uid: u, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      nodeName: k
      restartPolicy: Never
      containers:
      - {name: main, image: 'reg.example/app:1'}
      - {name: side, image: 'reg.example/app:1'}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses:
      - name: main
        state:
          waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "reg.example/app:1"'}
      - name: side
        state:
          waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "reg.example/app:1"'}
  events:
  - kind: Event
    metadata: {name: ePulling1main, namespace: ml}
    involvedObject: {kind: Pod, name: p, namespace: ml, uid: u, fieldPath: 'spec.containers{main}'}
    reason: Pulling
    message: Pulling image "reg.example/app:1"
    firstTimestamp: '2026-12-01T10:00:01Z'
    lastTimestamp: '2026-12-01T10:03:10Z'
    count: 5
    type: Warning
    source: {component: kubelet}
  - kind: Event
    metadata: {name: eFailed2main, namespace: ml}
    involvedObject: {kind: Pod, name: p, namespace: ml, uid: u, fieldPath: 'spec.containers{main}'}
    reason: Failed
    message: 'Failed to pull image "reg.example/app:1": rpc error: code = NotFound desc = failed to pull and unpack image "reg.example/app:1":
      failed to resolve reference "reg.example/app:1": reg.example/app:1: not found'
    firstTimestamp: '2026-12-01T10:00:02Z'
    lastTimestamp: '2026-12-01T10:03:11Z'
    count: 5
    type: Warning
    source: {component: kubelet}
  - kind: Event
    metadata: {name: eBackOff3main, namespace: ml}
    involvedObject: {kind: Pod, name: p, namespace: ml, uid: u, fieldPath: 'spec.containers{main}'}
    reason: BackOff
    message: Back-off pulling image "reg.example/app:1"
    firstTimestamp: '2026-12-01T10:00:03Z'
    lastTimestamp: '2026-12-01T10:05:10Z'
    count: 20
    type: Warning
    source: {component: kubelet}
  - kind: Event
    metadata: {name: eFailed3main, namespace: ml}
    involvedObject: {kind: Pod, name: p, namespace: ml, uid: u, fieldPath: 'spec.containers{main}'}
    reason: Failed
    message: 'Error: ImagePullBackOff'
    firstTimestamp: '2026-12-01T10:00:03Z'
    lastTimestamp: '2026-12-01T10:05:10Z'
    count: 20
    type: Warning
    source: {component: kubelet}
  - kind: Event
    metadata: {name: ePulling360main, namespace: ml}
    involvedObject: {kind: Pod, name: p, namespace: ml, uid: u, fieldPath: 'spec.containers{main}'}
    reason: Pulling
    message: Pulling image "reg.example/app:1"
    firstTimestamp: '2026-12-01T10:06:00Z'
    lastTimestamp: '2026-12-01T10:06:00Z'
    count: 1
    type: Warning
    source: {component: kubelet}
  - kind: Event
    metadata: {name: eFailed2side, namespace: ml}
    involvedObject: {kind: Pod, name: p, namespace: ml, uid: u, fieldPath: 'spec.containers{side}'}
    reason: Failed
    message: 'Failed to pull image "reg.example/app:1": rpc error: code = NotFound desc = failed to pull and unpack image "reg.example/app:1":
      failed to resolve reference "reg.example/app:1": reg.example/app:1: not found'
    firstTimestamp: '2026-12-01T10:00:02Z'
    lastTimestamp: '2026-12-01T10:03:11Z'
    count: 5
    type: Warning
    source: {component: kubelet}
  - kind: Event
    metadata: {name: eBackOff3side, namespace: ml}
    involvedObject: {kind: Pod, name: p, namespace: ml, uid: u, fieldPath: 'spec.containers{side}'}
    reason: BackOff
    message: Back-off pulling image "reg.example/app:1"
    firstTimestamp: '2026-12-01T10:00:03Z'
    lastTimestamp: '2026-12-01T10:06:01Z'
    count: 20
    type: Warning
    source: {component: kubelet}
  now: '2026-12-01T10:06:40Z'
  expect: {outcome: Pending}

- id: pull-begins-in-the-second-of-a-back-off
  source: made up
  note: A pull that had failed would say so.
  pod:
    kind: Pod
    metadata: {name: p, namespace: ml, uid: u, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      nodeName: k
      restartPolicy: Never
      containers:
      - {name: main, image: 'reg.example/app:1'}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses:
      - name: main
        state:
          waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "reg.example/app:1"'}
  events:
  - kind: Event
    metadata: {name: ePulling1main, namespace: ml}
    involvedObject: {kind: Pod, name: p, namespace: ml, uid: u, fieldPath: 'spec.containers{main}'}
    reason: Pulling
    message: Pulling image "reg.example/app:1"
    firstTimestamp: '2026-12-01T10:00:01Z'
    lastTimestamp: '2026-12-01T10:03:10Z'
    count: 5
    type: Warning
    source: {component: kubelet}
  - kind: Event
    metadata: {name: eFailed2main, namespace: ml}
    involvedObject: {kind: Pod, name: p, namespace: ml, uid: u, fieldPath: 'spec.containers{main}'}
    reason: Failed
    message: 'Failed to pull image "reg.example/app:1": rpc error: code = NotFound desc = failed to pull and unpack image "reg.example/app:1":
      failed to resolve reference "reg.example/app:1": reg.example/app:1: not found'
    firstTimestamp: '2026-12-01T10:00:02Z'
    lastTimestamp: '2026-12-01T10:03:11Z'
    count: 5
    type: Warning
    source: {component: kubelet}
  - kind: Event
    metadata: {name: eBackOff3main, namespace: ml}
    involvedObject: {kind: Pod, name: p, namespace: ml, uid: u, fieldPath: 'spec.containers{main}'}
    reason: BackOff
    message: Back-off pulling image "reg.example/app:1"
    firstTimestamp: '2026-12-01T10:00:03Z'
    lastTimestamp: '2026-12-01T10:05:10Z'
    count: 20
    type: Warning
    source: {component: kubelet}
  - kind: Event
    metadata: {name: eFailed3main, namespace: ml}
    involvedObject: {kind: Pod, name: p, namespace: ml, uid: u, fieldPath: 'spec.containers{main}'}
    reason: Failed
    message: 'Error: ImagePullBackOff'
    firstTimestamp: '2026-12-01T10:00:03Z'
    lastTimestamp: '2026-12-01T10:05:10Z'
    count: 20
    type: Warning
    source: {component: kubelet}
  - kind: Event
    metadata: {name: ePulling310main, namespace: ml}
    involvedObject: {kind: Pod, name: p, namespace: ml, uid: u, fieldPath: 'spec.containers{main}'}
    reason: Pulling
    message: Pulling image "reg.example/app:1"
    firstTimestamp: '2026-12-01T10:05:10Z'
    lastTimestamp: '2026-12-01T10:05:10Z'
    count: 1
    type: Warning
    source: {component: kubelet}
  now: '2026-12-01T10:06:40Z'
  expect: {outcome: Pending}

- id: malformed-name-was-corrected
  source: made up
  note: The status is behind the spec.
  pod:
    kind: Pod
    metadata: {name: p, namespace: ml, uid: u, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      nodeName: k
      restartPolicy: Never
      containers:
      - {name: main, image: 'reg.example/app:2'}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses:
      - name: main
        state:
          waiting: {reason: InvalidImageName, message: 'Failed to apply default image tag "App": invalid reference format'}
  events: []
  now: '2026-12-01T10:00:20Z'
  expect: {outcome: Pending, neverStarts: false}

- id: pull-bucket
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
              reason: ErrImagePull
              message: 'failed to pull and unpack image "r.io/a:1": failed to unpack image on snapshotter overlayfs: failed to create snapshot: missing parent "k8s.io/9/sha256:e171" bucket: not found'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RuntimeFault}

- id: pull-blob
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
              reason: ErrImagePull
              message: 'failed to pull and unpack image "r.io/a:1": failed to resolve rootfs: blob sha256:ab expected at /var/lib/containerd/io.containerd.content.v1.content/blobs/sha256/ab: blob not found: not found'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RuntimeFault}

- id: pull-snap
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
              reason: ErrImagePull
              message: 'failed to pull and unpack image "r.io/a:1": failed to commit snapshot extract-1 sha256:ab: snapshot extract-1 does not exist: not found'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RuntimeFault}

- id: pull-lease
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
              reason: ErrImagePull
              message: 'failed to pull and unpack image "r.io/a:1": failed to copy: failed to open writer: lease "1-x": not found'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RuntimeFault}

- id: pull-perm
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
              reason: ErrImagePull
              message: 'failed to pull and unpack image "r.io/a:1": mkdir /var/lib/containerd/io.containerd.content.v1.content/ingest/ab: permission denied: unknown'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RuntimeFault}

- id: pull-html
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
              reason: ErrImagePull
              message: 'failed to pull and unpack image "r.io/a:1": unexpected media type text/html for sha256:ab: not found'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RegistryUnavailable}

- id: pull-desc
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
              reason: ErrImagePull
              message: 'failed to pull and unpack image "r.io/a:1": failed to copy: httpReadSeeker: failed open: could not fetch content descriptor sha256:a8 (application/vnd.docker.image.rootfs.diff.tar.gzip) from remote: not found'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RegistryUnavailable}
  source: https://github.com/containerd/containerd/issues/10749

- id: pull-520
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
              reason: ErrImagePull
              message: 'failed to pull and unpack image "r.io/a:1": failed to resolve reference "r.io/a:1": unexpected status from HEAD request to https://r.io/v2/a/manifests/1: 520 '
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RegistryUnavailable}

- id: pull-522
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
              reason: ErrImagePull
              message: 'failed to pull and unpack image "r.io/a:1": failed to resolve reference "r.io/a:1": pulling from host r.io failed with status code [manifests 1]: 522 '
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RegistryUnavailable}

- id: pull-408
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
              reason: ErrImagePull
              message: 'failed to pull and unpack image "r.io/a:1": failed to resolve reference "r.io/a:1": unexpected status from HEAD request to https://r.io/v2/a/manifests/1: 408 Request Timeout'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RegistryUnavailable}
