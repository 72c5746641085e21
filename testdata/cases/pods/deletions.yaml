# Pods that are deleted. Model-labelled.

- id: edge-30
  source: made up
  note: The container exits 0 two seconds after a bare deletion began.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-e4e8d8
      namespace: work
      uid: e4e8d83e-ad91-5444-9978-e28057b3915b
      creationTimestamp: '2026-03-02T10:00:00Z'
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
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
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:02Z'}}
  expect:
    outcome: Failed
    cause: Killed
    origin: Unknown
    recoverable: true
    retry: {action: Retry, budget: User, remaining: 1, after: 10s}
    orchestrator: {name: kubernetes}

- id: edge-31
  source: made up
  note: The container exits 0 one second before a bare deletion began.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-c21e24
      namespace: work
      uid: c21e24a1-3c5f-598f-8f8c-c56fa031d6f9
      creationTimestamp: '2026-03-02T10:00:00Z'
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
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
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:09:59Z'}}
  expect: {outcome: Succeeded, cause: '', orchestrator: {name: kubernetes}}

- id: edge-32
  source: made up
  note: The container still runs one second short of five minutes after the deletion timestamp.
  now: '2026-03-02T10:15:29Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-301d60
      namespace: work
      uid: 301d60e8-a05f-5112-924e-def8cb44210e
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: 855e76d5-4a17-53bd-9f2d-92a5b947e49b, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
  expect: {outcome: Running, cause: Killed, origin: Unknown, recoverable: true, orchestrator: {name: job}, recheckAfter: 1s}

- id: edge-33
  source: made up
  note: The container still runs exactly five minutes after the deletion timestamp.
  now: '2026-03-02T10:15:30Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-a070e3
      namespace: work
      uid: a070e3e1-496a-5494-9279-f520fbdff63c
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: 74214c15-187b-57f6-baa8-673e9689aa95, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true, orchestrator: {name: job}}

- id: field-0025
  note: The autoscaler deleted the pod outright without a disruption condition, so a Job cannot tell it from an application failure.
  source: https://github.com/kubernetes-sigs/karpenter/issues/3218
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-54e516
      namespace: work
      uid: 54e5169e-0e77-416c-85d2-143806b86375
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run-9e0e7, job-name: run-9e0e7}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run-9e0e7, uid: 83436d9d-0e7f-4e92-b633-b49e3b2b9a71, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:00Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-a, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:10:00Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:10:00Z'}
        - {type: ContainersReady, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:10:00Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:10:00Z'
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true, orchestrator: {name: job}}

- id: shutdown-exit-0-phase-held-back
  note: The exits can be published a moment before the phase, reason and condition. A node shutdown has no pod Event of its own, so Killing is the only trace.
  source: kubernetes v1.35.4 pkg/kubelet/status/status_manager.go mergePodStatus
  now: '2026-12-01T10:10:02Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Running
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:01Z'}}}
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Killing
      message: Stopping container main
      firstTimestamp: '2026-12-01T10:10:00Z'
      lastTimestamp: '2026-12-01T10:10:00Z'
      count: 1
  expect: {outcome: Running, cause: Killed}

- id: sandbox-died-exit-0
  note: The sandbox died under restartPolicy Never. The kubelet stops the containers and makes no new sandbox, so there is no SandboxChanged, deletion or condition.
  source: kubernetes v1.35.4 pkg/kubelet/kuberuntime/kuberuntime_manager.go computePodActions
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:01Z'}}}
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Killing
      message: Stopping container main
      firstTimestamp: '2026-12-01T10:10:00Z'
      lastTimestamp: '2026-12-01T10:10:00Z'
      count: 1
  expect: {outcome: Failed, recoverable: true}

- id: image-changed-exit-0
  note: The image was edited, so the kubelet stopped main. The new image failed to pull, and under Never the old run's exit 0 becomes the phase.
  source: kubernetes v1.35.4 pkg/kubelet/kuberuntime/kuberuntime_manager.go computePodActions
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:01Z'}}}
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Killing
      message: Container main definition changed, will be restarted
      firstTimestamp: '2026-12-01T10:10:00Z'
      lastTimestamp: '2026-12-01T10:10:00Z'
      count: 1
  expect: {outcome: Failed}

- id: resize-restart-exit-0
  note: A resize with resizePolicy RestartContainer stopped main and the new container could not be created. Under OnFailure the exit 0 ends the pod.
  source: kubernetes v1.35.4 pkg/kubelet/kuberuntime/kuberuntime_manager.go computePodActions
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: OnFailure
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1', resizePolicy: [{resourceName: memory, restartPolicy: RestartContainer}]}]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:01Z'}}}
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Killing
      message: Container main resize requires restart
      firstTimestamp: '2026-12-01T10:10:00Z'
      lastTimestamp: '2026-12-01T10:10:00Z'
      count: 1
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Failed
      message: 'Error: context deadline exceeded'
      firstTimestamp: '2026-12-01T10:12:01Z'
      lastTimestamp: '2026-12-01T10:12:01Z'
      count: 1
  expect: {outcome: Failed}

- id: container-never-in-always-pod-then-deleted
  note: 'Near miss: the container''s own Never overrides the pod''s Always, so the work was done before the clean-up.'
  source: kubernetes v1.35.4 pkg/api/v1/pod/util.go ContainerShouldRestart; pkg/kubelet/kubelet_pods.go generateAPIPodStatus, getPhase
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      deletionTimestamp: '2026-12-01T10:10:00Z'
      deletionGracePeriodSeconds: 0
    spec: {restartPolicy: Always, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1', restartPolicy: Never}]}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:05:00Z'}}}
  expect: {outcome: Succeeded}

- id: merged-killing-event
  note: In a pod of ten or more containers the tenth Killing message is prefixed, and the merged Event keeps the fieldPath of its first and the message of its last. Other containers and Events trimmed.
  source: client-go v0.35.4 tools/record/events_cache.go getEventKey, eventObserve
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      deletionTimestamp: '2026-12-01T10:10:04Z'
      deletionGracePeriodSeconds: 0
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1'}, {name: istio-proxy, image: 'reg.example/istio-proxy:1'}]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:02Z'}}}
        - name: istio-proxy
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:02Z'}}
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{istio-proxy}'}
      reason: Killing
      message: '(combined from similar events): Stopping container main'
      firstTimestamp: '2026-12-01T10:10:00Z'
      lastTimestamp: '2026-12-01T10:10:00Z'
      count: 2
  expect: {outcome: Failed, cause: Killed}

- id: deleted-success-with-unreadable-events
  source: made up
  note: Only they could show that it was stopped.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u, deletionTimestamp: '2026-12-01T10:19:55Z', deletionGracePeriodSeconds: 0}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Succeeded
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {terminated: {exitCode: 0, finishedAt: '2026-12-01T10:19:54Z'}}}]
  unavailable: [events]
  expect: {outcome: Succeeded, inconclusive: true}
