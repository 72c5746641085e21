# Made up, on both sides of each boundary. Model-labelled.

- id: edge-01
  note: Outside Argo, a container named artifact-plugin-s3 exits 2 beside one that exits 0.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-276ec9, namespace: work, uid: 276ec92a-884b-5251-af04-080c9c22b304, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      containers: [{name: app, image: 'registry.example.com/team/app:1.0'}, {name: artifact-plugin-s3, image: 'registry.example.com/team/app:1.0'}]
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
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: artifact-plugin-s3
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect:
    outcome: Failed
    cause: NonZeroExit
    origin: User
    recoverable: true
    container: artifact-plugin-s3
    exitCode: 2
    message: 'artifact-plugin-s3: Error (exit code 2)'
    orchestrator: {name: kubernetes}

- id: edge-02
  note: Main and wait exit 0, the artifact plugin exits 2 and a user sidecar exits 143.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-a75943
      namespace: work
      uid: a7594358-2ccf-51b7-b2b4-c6df7eb6803b
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: run}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run, uid: c03ebbd4-05eb-56af-aaed-61e04a6d8913, controller: true}]
    spec:
      restartPolicy: Never
      containers:
        - {name: wait, image: 'registry.example.com/team/app:1.0'}
        - {name: main, image: 'registry.example.com/team/app:1.0'}
        - {name: redis, image: 'registry.example.com/team/app:1.0'}
        - {name: artifact-plugin-s3, image: 'registry.example.com/team/app:1.0'}
      initContainers:
        - {name: init, image: 'registry.example.com/team/app:1.0', env: [{name: ARGO_TEMPLATE, value: '{"name":"step","container":{"name":"main"}}'}]}
      nodeName: node-a
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: init
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:00:05Z'}}
      containerStatuses:
        - name: wait
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:05Z'}}
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: redis
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:03Z'}}
        - name: artifact-plugin-s3
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:05Z'}}
  expect: {outcome: Succeeded, cause: '', orchestrator: {name: argo}}

- id: edge-03
  note: Main and wait exit 0 and a user sidecar exits 130.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-3ab225
      namespace: work
      uid: 3ab225dd-3309-523e-98ab-ed51b9a8cbf3
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: run}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run, uid: c7bb756f-f0f9-51d7-b59d-ffb684675b9d, controller: true}]
    spec:
      restartPolicy: Never
      containers:
        - {name: wait, image: 'registry.example.com/team/app:1.0'}
        - {name: main, image: 'registry.example.com/team/app:1.0'}
        - {name: redis, image: 'registry.example.com/team/app:1.0'}
      initContainers:
        - {name: init, image: 'registry.example.com/team/app:1.0', env: [{name: ARGO_TEMPLATE, value: '{"name":"step","container":{"name":"main"}}'}]}
      nodeName: node-a
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: init
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:00:05Z'}}
      containerStatuses:
        - name: wait
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:05Z'}}
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: redis
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 130, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:03Z'}}
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: redis, exitCode: 130, orchestrator: {name: argo}}

- id: edge-04
  note: The only step exits 0 and a regular container that is no step exits 1.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-ba765a
      namespace: work
      uid: ba765ae9-7933-52f2-a885-4b2018acfb38
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {tekton.dev/taskRun: run}
      ownerReferences: [{apiVersion: tekton.dev/v1, kind: TaskRun, name: run, uid: 1a72e78c-6469-5f90-8904-8dc434e3037b, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: step-build, image: 'registry.example.com/team/app:1.0'}, {name: otel-agent, image: 'registry.example.com/team/app:1.0'}]
      initContainers: [{name: prepare, image: 'registry.example.com/team/app:1.0'}]
      nodeName: node-a
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: prepare
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:00:05Z'}}
      containerStatuses:
        - name: step-build
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: otel-agent
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:03Z'}}
  expect: {outcome: Succeeded, cause: '', orchestrator: {name: tekton}}

- id: edge-05
  note: The annotated primary exits 0 while the container beside it runs on.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-74920b
      namespace: work
      uid: 74920bdb-fda0-5ad6-8f79-9e627cd53113
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {flyte.org/run: run, flyte.org/action: a0}
      annotations: {primary_container_name: primary}
    spec:
      restartPolicy: Never
      containers: [{name: primary, image: 'registry.example.com/team/app:1.0'}, {name: dask, image: 'registry.example.com/team/app:1.0'}]
      nodeName: node-a
    status:
      phase: Running
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: primary
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: dask
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
  errorFiles: []
  expect: {outcome: Succeeded, cause: '', orchestrator: {name: flyte}}

- id: edge-06
  note: The application exits 0 and a container named envoy exits 1.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-7939bc
      namespace: work
      uid: 7939bc2f-fa93-57ac-bd4f-797eb9dd5f18
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: 5b8aa241-2d8a-5fa0-8671-c69c85451da9, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: app, image: 'registry.example.com/team/app:1.0'}, {name: envoy, image: 'registry.example.com/team/app:1.0'}]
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
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: envoy
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: envoy, exitCode: 1, orchestrator: {name: job}}

- id: edge-07
  note: The only container is named istio-proxy and exits 1.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-d125fe, namespace: work, uid: d125fea4-aa83-5002-88c0-d186acc3fe9c, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, containers: [{name: istio-proxy, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: istio-proxy
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect:
    outcome: Failed
    cause: NonZeroExit
    origin: User
    recoverable: true
    container: istio-proxy
    exitCode: 1
    orchestrator: {name: kubernetes}

- id: edge-08
  note: The application runs while istio-proxy and an ephemeral debugger have exited non-zero.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-09db38
      namespace: work
      uid: 09db3843-bb50-5f53-a399-1363346b1cf3
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: c85ed72b-3642-51ef-b507-5300cbd53d42, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: app, image: 'registry.example.com/team/app:1.0'}, {name: istio-proxy, image: 'registry.example.com/team/app:1.0'}]
      ephemeralContainers: [{name: debugger, image: 'registry.example.com/team/app:1.0'}]
      nodeName: node-a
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
        - name: istio-proxy
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
      ephemeralContainerStatuses:
        - name: debugger
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 130, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect: {outcome: Running, cause: '', orchestrator: {name: job}}

- id: edge-09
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

- id: edge-10
  note: Main exits 1 with a permanent System document as its termination message.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-894fa2
      namespace: work
      uid: 894fa2db-ad4d-5ec7-ba6d-e15e7c2fe0a3
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: run}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run, uid: 9ad70016-4cc7-5371-b6ed-4925af2843e3, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: wait, image: 'registry.example.com/team/app:1.0'}, {name: main, image: 'registry.example.com/team/app:1.0'}]
      initContainers:
        - {name: init, image: 'registry.example.com/team/app:1.0', env: [{name: ARGO_TEMPLATE, value: '{"name":"step","container":{"name":"main"}}'}]}
      nodeName: node-a
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: init
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:00:05Z'}}
      containerStatuses:
        - name: wait
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:05Z'}}
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state:
            terminated:
              exitCode: 1
              reason: Error
              startedAt: '2026-03-02T10:00:02Z'
              finishedAt: '2026-03-02T10:10:00Z'
              message: '{"error": {"code": "QuotaGone", "message": "the quota was withdrawn", "kind": "NON_RECOVERABLE", "origin": "SYSTEM"}}'
  expect:
    outcome: Failed
    cause: Declared
    origin: System
    recoverable: false
    code: QuotaGone
    message: the quota was withdrawn
    retry: {action: Stop}
    orchestrator: {name: argo}

- id: edge-11
  note: The container exits 0 with a recoverable User document as its termination message.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-849a4e
      namespace: work
      uid: 849a4e99-cb3b-5a5c-9015-445f723104c2
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: 311c9acd-a1e7-5066-a4a8-d995c9be5465, controller: true}]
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
          state:
            terminated:
              exitCode: 0
              reason: Completed
              startedAt: '2026-03-02T10:00:02Z'
              finishedAt: '2026-03-02T10:10:00Z'
              message: '{"error": {"code": "Flaky", "message": "try again", "kind": "RECOVERABLE", "origin": "USER"}}'
  expect:
    outcome: Failed
    cause: Declared
    origin: User
    recoverable: true
    code: Flaky
    message: try again
    retry: {action: Retry, budget: User, remaining: 1, after: 10s}
    orchestrator: {name: job}

- id: edge-12
  note: The container exits 1 with an API's JSON error, which has no kind, as its termination message.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-432ef2, namespace: work, uid: 432ef22e-487c-536a-abc5-e007b6f0ba20, creationTimestamp: '2026-03-02T10:00:00Z'}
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
              exitCode: 1
              reason: Error
              startedAt: '2026-03-02T10:00:02Z'
              finishedAt: '2026-03-02T10:10:00Z'
              message: '{"error": {"code": "rate_limit_exceeded", "message": "slow down"}}'
  expect:
    outcome: Failed
    cause: NonZeroExit
    origin: User
    recoverable: true
    container: app
    exitCode: 1
    code: ''
    message: 'app: Error (exit code 1): {"error": {"code": "rate_limit_exceeded", "message": "slow down"}}'
    orchestrator: {name: kubernetes}

- id: edge-13
  note: A native sidecar leaves a document as its termination message while the application exits 0.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-5b57b4, namespace: work, uid: 5b57b4bd-cffe-5ea8-8c1c-26453c1df879, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]
      initContainers: [{name: logs, image: 'registry.example.com/team/app:1.0', restartPolicy: Always}]
      nodeName: node-a
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: logs
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state:
            terminated:
              exitCode: 1
              reason: Error
              startedAt: '2026-03-02T10:00:02Z'
              finishedAt: '2026-03-02T10:10:03Z'
              message: '{"error": {"code": "Flush", "message": "could not flush", "kind": "NON_RECOVERABLE", "origin": "USER"}}'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect: {outcome: Succeeded, cause: '', orchestrator: {name: kubernetes}}

- id: edge-14
  note: The container's error file and its termination message hold different documents.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-ab42e3, namespace: work, uid: ab42e327-84e9-5e4b-be14-19b6f66a0f96, creationTimestamp: '2026-03-02T10:00:00Z'}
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
              exitCode: 3
              reason: Error
              startedAt: '2026-03-02T10:00:02Z'
              finishedAt: '2026-03-02T10:10:00Z'
              message: '{"error": {"code": "Late", "message": "second thoughts", "kind": "RECOVERABLE", "origin": "SYSTEM"}}'
  errorFiles: [{name: _ERROR, content: ChwKCEJhZElucHV0Eg5ubyBzdWNoIGNvbHVtbiAB}]
  expect:
    outcome: Failed
    cause: Declared
    origin: User
    recoverable: false
    code: BadInput
    message: no such column
    retry: {action: Stop}
    orchestrator: {name: kubernetes}

- id: edge-15
  note: An evicted pod left a document with neither kind nor origin.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-83a8b4
      namespace: work
      uid: 83a8b415-598e-52b1-8ff1-49697ffe7d72
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {flyte.org/run: run, flyte.org/action: a0}
    spec: {restartPolicy: Never, containers: [{name: task, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Failed
      reason: Evicted
      message: 'The node was low on resource: memory. Threshold quantity: 100Mi, available: 52Mi.'
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: task
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  errorFiles: [{name: error.pb, content: ChoKCEJhZElucHV0Eg5ubyBzdWNoIGNvbHVtbg==}]
  expect: {outcome: Failed, cause: Declared, origin: Unknown, recoverable: false, code: BadInput, retry: {action: Stop}, orchestrator: {name: flyte}}

- id: edge-16
  note: An evicted pod left a plain-text error file.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-4029cd
      namespace: work
      uid: 4029cdf7-8fc7-5170-adbb-cec053d48d0b
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {flyte.org/run: run, flyte.org/action: a0}
    spec: {restartPolicy: Never, containers: [{name: task, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Failed
      reason: Evicted
      message: 'The node was low on resource: memory. Threshold quantity: 100Mi, available: 52Mi.'
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: task
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  errorFiles: [{name: _ERROR, content: Z290IFNJR1RFUk0=}]
  expect:
    outcome: Failed
    cause: ErrorText
    origin: Unknown
    recoverable: true
    code: OutputUploadFailed
    message: 'User Error: got SIGTERM'
    retry: {action: Retry, budget: User, remaining: 1, after: 10s, avoidNode: ''}
    orchestrator: {name: flyte}

- id: edge-17
  note: Two workers stored documents, and the one whose name sorts last is the earlier.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-841375
      namespace: work
      uid: 8413756f-e494-5bf1-af52-5f2cda78168b
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {flyte.org/run: run, flyte.org/action: a0}
    spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: pytorch
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  errorFiles:
    - {name: error-a.pb, content: Ch8KCFBlZXJHb25lEglwZWVyIGxlZnQgASoGCO7Dlc0G}
    - {name: error-b.pb, content: Ci8KC05jY2xUaW1lb3V0EhRjb2xsZWN0aXZlIHRpbWVkIG91dBgBIAIqBgjkw5XNBg==}
  expect: {outcome: Failed, cause: Declared, origin: System, recoverable: true, code: NcclTimeout, orchestrator: {name: flyte}}

- id: edge-18
  note: There is no pod, only a container's own error file that holds a kind and an origin but no code or message.
  now: '2026-03-02T10:11:00Z'
  errorFiles: [{name: _ERROR, content: CgQYASAC}]
  expect: {outcome: Failed, cause: ErrorText, origin: Unknown, recoverable: true, code: OutputUploadFailed}

- id: edge-19
  note: There is no pod, only a stored error file that holds a kind and an origin but no code or message.
  now: '2026-03-02T10:11:00Z'
  errorFiles: [{name: error.pb, content: CgQYASAC}]
  expect:
    outcome: Failed
    cause: Declared
    origin: System
    recoverable: true
    code: ''
    retry: {action: Retry, budget: System, remaining: 4, after: 10s}

- id: edge-20
  note: The task exits 0 and its stored error file is plain text.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-94dca4
      namespace: work
      uid: 94dca4d2-a26c-56d5-b8a0-174c95648d0c
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {flyte.org/run: run, flyte.org/action: a0}
    spec: {restartPolicy: Never, containers: [{name: task, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: task
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  errorFiles: [{name: error.pb, content: b29wcywgbm90IHByb3RvYnVmCg==}]
  expect: {outcome: Failed, cause: BadErrorFile, origin: System, recoverable: true, code: ErrorFileBadFormat, orchestrator: {name: flyte}}

- id: edge-21
  note: There is no pod, only an error file that was too large to hand over.
  now: '2026-03-02T10:11:00Z'
  errorFiles: [{name: _ERROR, size: 2000000}]
  expect: {outcome: Failed, cause: ErrorText, origin: Unknown, recoverable: true, code: OutputUploadFailed, message: error file too large 2000000}

- id: edge-22
  note: The task wrote a document and exited 0, and the uploader is still running.
  now: '2026-03-02T10:10:02Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-3ae82b
      namespace: work
      uid: 3ae82b6d-f822-5e03-84e4-41ab5261759a
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {flyte.org/run: run, flyte.org/action: a0}
    spec:
      restartPolicy: Never
      containers: [{name: task, image: 'registry.example.com/team/app:1.0'}]
      initContainers:
        - {name: flyte-copilot-uploader, image: 'registry.example.com/team/app:1.0', restartPolicy: Always}
        - {name: flyte-copilot-downloader, image: 'registry.example.com/team/app:1.0'}
      nodeName: node-a
    status:
      phase: Running
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: flyte-copilot-uploader
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
        - name: flyte-copilot-downloader
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:00:05Z'}}
      containerStatuses:
        - name: task
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  errorFiles: [{name: _ERROR, content: ChwKCEJhZElucHV0Eg5ubyBzdWNoIGNvbHVtbiAB}]
  expect: {outcome: Running, cause: Declared, origin: User, recoverable: false, code: BadInput, orchestrator: {name: flyte}}

- id: edge-23
  note: The container exits 0 one second before a drain marks the pod.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-4ddc7b
      namespace: work
      uid: 4ddc7bfb-b529-5a28-9ce9-1682cc6ec5c3
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: 3ee474b9-ed37-540c-b9f3-45e96d7481dc, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:00Z'
      conditions:
        - type: DisruptionTarget
          status: 'True'
          reason: EvictionByEvictionAPI
          message: 'Eviction API: evicting'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:09:59Z'}}
  expect: {outcome: Succeeded, cause: '', orchestrator: {name: job}}

- id: edge-24
  note: The container exits 0 in the second in which a drain marks the pod.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-2895d5
      namespace: work
      uid: 2895d582-db93-56c3-a615-333a90923cf1
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: ecfd7c87-9f02-5b0e-a1e8-ef8596cd7d94, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:00Z'
      conditions:
        - type: DisruptionTarget
          status: 'True'
          reason: EvictionByEvictionAPI
          message: 'Eviction API: evicting'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect:
    outcome: Failed
    cause: Evicted
    origin: System
    recoverable: true
    retry: {action: Retry, budget: System, remaining: 4, after: 10s, avoidNode: node-a}
    orchestrator: {name: job}

- id: edge-25
  note: The container exits 1 one second before the pod is preempted.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-abd16d, namespace: work, uid: abd16de3-db8c-53f2-a190-9747f51065ed, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions:
        - type: DisruptionTarget
          status: 'True'
          reason: PreemptionByScheduler
          message: 'default-scheduler: preempting to accommodate a higher priority pod'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:09:59Z'}}
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: app, exitCode: 1, orchestrator: {name: kubernetes}}

- id: edge-26
  note: The container is OOM-killed five seconds after the pod is preempted.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-e0438e, namespace: work, uid: e0438ef4-475b-59e6-9629-b48aa53ee77d, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions:
        - type: DisruptionTarget
          status: 'True'
          reason: PreemptionByScheduler
          message: 'default-scheduler: preempting to accommodate a higher priority pod'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:05Z'}}
  expect:
    outcome: Failed
    cause: Preempted
    origin: System
    recoverable: true
    retry: {action: Retry, budget: System, remaining: 4, after: 10s, avoidNode: ''}
    orchestrator: {name: kubernetes}

- id: edge-27
  note: The container exits 1 after a disruption condition turned False.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-c0e24d
      namespace: work
      uid: c0e24d35-731d-5ee8-be54-051ab3d59457
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: f927e4dc-7b02-5a04-b8f9-06a983414ca4, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions:
        - type: DisruptionTarget
          status: 'False'
          reason: EvictionByEvictionAPI
          message: 'Eviction API: evicting'
          lastTransitionTime: '2026-03-02T10:05:00Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: app, exitCode: 1, orchestrator: {name: job}}

- id: edge-28
  note: A pod that was marked for a drain an hour ago is still running and is not being deleted.
  now: '2026-03-02T11:10:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-63dac7, namespace: work, uid: 63dac7a3-9f1b-562d-8146-83119afe5f39, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:00Z'
      conditions:
        - type: DisruptionTarget
          status: 'True'
          reason: EvictionByEvictionAPI
          message: 'Eviction API: evicting'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
  expect: {outcome: Running, cause: Evicted, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

- id: edge-29
  note: The status says that the node shut down, while a condition speaks of preemption.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-d39a7a, namespace: work, uid: d39a7a19-6565-5314-a473-0539e1ca374a, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Failed
      reason: Terminated
      message: Pod was terminated in response to imminent node shutdown.
      startTime: '2026-03-02T10:00:00Z'
      conditions:
        - type: DisruptionTarget
          status: 'True'
          reason: PreemptionByScheduler
          message: 'default-scheduler: preempting to accommodate a higher priority pod'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:05Z'}}
  expect: {outcome: Failed, cause: NodeShutdown, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

- id: edge-30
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

- id: edge-34
  note: The application exits 0 one second before the pod's deadline, which kills a lingering istio-proxy.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-c917a2
      namespace: work
      uid: c917a24c-187f-5cea-b76b-3104019ff127
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: 162c99b3-8367-5d67-971e-d52cc99d0ef1, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: app, image: 'registry.example.com/team/app:1.0'}, {name: istio-proxy, image: 'registry.example.com/team/app:1.0'}]
      activeDeadlineSeconds: 600
      nodeName: node-a
    status:
      phase: Failed
      reason: DeadlineExceeded
      message: Pod was active on the node longer than the specified deadline
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:09:59Z'}}
        - name: istio-proxy
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:30Z'}}
  expect: {outcome: Succeeded, cause: '', orchestrator: {name: job}}

- id: edge-35
  note: The application exits 0 in the second of the pod's deadline, which also kills istio-proxy.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-34a284
      namespace: work
      uid: 34a284ae-06b9-53c1-a206-227a1acdfc2b
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: 25e25b1d-e934-5890-830e-b821277c1940, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: app, image: 'registry.example.com/team/app:1.0'}, {name: istio-proxy, image: 'registry.example.com/team/app:1.0'}]
      activeDeadlineSeconds: 600
      nodeName: node-a
    status:
      phase: Failed
      reason: DeadlineExceeded
      message: Pod was active on the node longer than the specified deadline
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: istio-proxy
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:30Z'}}
  expect: {outcome: Failed, cause: DeadlineExceeded, origin: User, recoverable: false, retry: {action: Stop}, orchestrator: {name: job}}

- id: edge-36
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

- id: edge-37
  note: A Preempted event comes two seconds before the container exits 0.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-2481fe, namespace: work, uid: 2481fe8a-8bae-570b-98cb-1919f9aac417, creationTimestamp: '2026-03-02T10:00:00Z'}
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
      metadata: {name: task-2481fe.0, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: task-2481fe, namespace: work, uid: 2481fe8a-8bae-570b-98cb-1919f9aac417}
      type: Normal
      reason: Preempted
      message: Preempted by pod 5d1c0a52 on node node-a
      firstTimestamp: '2026-03-02T10:09:58Z'
      lastTimestamp: '2026-03-02T10:09:58Z'
      count: 1
  expect: {outcome: Failed, cause: Preempted, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

- id: edge-38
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

- id: edge-42
  note: A user sidecar is OOM-killed, yet main and wait exit 0.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-f57e59
      namespace: work
      uid: f57e596f-cdc5-52d9-8fdd-110c7feeaefd
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: run}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run, uid: 2fe80ffd-44ad-5644-88a1-a18565936dcf, controller: true}]
    spec:
      restartPolicy: Never
      containers:
        - {name: wait, image: 'registry.example.com/team/app:1.0'}
        - {name: main, image: 'registry.example.com/team/app:1.0'}
        - {name: redis, image: 'registry.example.com/team/app:1.0'}
      initContainers:
        - {name: init, image: 'registry.example.com/team/app:1.0', env: [{name: ARGO_TEMPLATE, value: '{"name":"step","container":{"name":"main"}}'}]}
      nodeName: node-a
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: init
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:00:05Z'}}
      containerStatuses:
        - name: wait
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:05Z'}}
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: redis
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:05:00Z'}}
  expect: {outcome: Succeeded, cause: '', orchestrator: {name: argo}}

- id: edge-43
  note: A user sidecar is OOM-killed and main then exits 1.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-05242a
      namespace: work
      uid: 05242a60-31d8-5285-8c8c-8fd8c77b02f0
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: run}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run, uid: 225eda6a-9600-5298-bc29-9a44deb6b9d4, controller: true}]
    spec:
      restartPolicy: Never
      containers:
        - {name: wait, image: 'registry.example.com/team/app:1.0'}
        - {name: main, image: 'registry.example.com/team/app:1.0'}
        - {name: redis, image: 'registry.example.com/team/app:1.0'}
      initContainers:
        - {name: init, image: 'registry.example.com/team/app:1.0', env: [{name: ARGO_TEMPLATE, value: '{"name":"step","container":{"name":"main"}}'}]}
      nodeName: node-a
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: init
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:00:05Z'}}
      containerStatuses:
        - name: wait
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:05Z'}}
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: redis
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:09:50Z'}}
  expect: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, container: redis, exitCode: 137, orchestrator: {name: argo}}

- id: edge-44
  note: Main exits 0 and wait is OOM-killed with exit code 0.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-23263c
      namespace: work
      uid: 23263c1d-cd19-5f21-857b-d169c6647dc2
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: run}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run, uid: e292a443-f113-5157-8ba4-c33b0a4dee97, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: wait, image: 'registry.example.com/team/app:1.0'}, {name: main, image: 'registry.example.com/team/app:1.0'}]
      initContainers:
        - {name: init, image: 'registry.example.com/team/app:1.0', env: [{name: ARGO_TEMPLATE, value: '{"name":"step","container":{"name":"main"}}'}]}
      nodeName: node-a
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: init
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:00:05Z'}}
      containerStatuses:
        - name: wait
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: OOMKilled, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:05Z'}}
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect: {outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, container: wait, exitCode: 0, orchestrator: {name: argo}}

- id: edge-45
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

- id: edge-47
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

- id: edge-48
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

- id: edge-50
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

- id: edge-53
  note: The image of Argo's init container has been missing for eleven minutes.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-e7aea3
      namespace: work
      uid: e7aea373-9e68-5d91-bf27-fead31ea785c
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: run}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run, uid: 66210329-a85c-5f99-89c6-cdd12f883076, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: wait, image: 'registry.example.com/team/app:1.0'}, {name: main, image: 'registry.example.com/team/app:1.0'}]
      initContainers:
        - {name: init, image: 'registry.example.com/team/app:1.0', env: [{name: ARGO_TEMPLATE, value: '{"name":"step","container":{"name":"main"}}'}]}
      nodeName: node-a
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: init
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state:
            waiting:
              reason: ErrImagePull
              message: 'rpc error: code = NotFound desc = failed to pull and unpack image "registry.example.com/team/app:1.0": registry.example.com/team/app:1.0: not found'
      containerStatuses:
        - name: wait
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {waiting: {reason: PodInitializing}}
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {waiting: {reason: PodInitializing}}
  expect: {outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, container: init, orchestrator: {name: argo}}

- id: edge-54
  note: The task exits 1 and the uploader, a native sidecar, exits 2.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-7f8922
      namespace: work
      uid: 7f8922ca-ab4e-57bc-ab2f-54ff6c8d0afc
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {flyte.org/run: run, flyte.org/action: a0}
    spec:
      restartPolicy: Never
      containers: [{name: task, image: 'registry.example.com/team/app:1.0'}]
      initContainers:
        - {name: flyte-copilot-uploader, image: 'registry.example.com/team/app:1.0', restartPolicy: Always}
        - {name: flyte-copilot-downloader, image: 'registry.example.com/team/app:1.0'}
      nodeName: node-a
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: flyte-copilot-uploader
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:05Z'}}
        - name: flyte-copilot-downloader
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:00:05Z'}}
      containerStatuses:
        - name: task
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  errorFiles: []
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: task, exitCode: 1, orchestrator: {name: flyte}}

- id: edge-55
  note: The task exits 0 and the uploader, a native sidecar, exits 1.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-941690
      namespace: work
      uid: 94169041-c5c5-5a42-94da-e74ce2625c7e
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {flyte.org/run: run, flyte.org/action: a0}
    spec:
      restartPolicy: Never
      containers: [{name: task, image: 'registry.example.com/team/app:1.0'}]
      initContainers:
        - {name: flyte-copilot-uploader, image: 'registry.example.com/team/app:1.0', restartPolicy: Always}
        - {name: flyte-copilot-downloader, image: 'registry.example.com/team/app:1.0'}
      nodeName: node-a
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: flyte-copilot-uploader
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:05Z'}}
        - name: flyte-copilot-downloader
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:00:05Z'}}
      containerStatuses:
        - name: task
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  errorFiles: []
  expect:
    outcome: Failed
    cause: HelperFailed
    origin: System
    recoverable: true
    container: flyte-copilot-uploader
    exitCode: 1
    orchestrator: {name: flyte}

- id: edge-56
  note: Main exits 65 beside a supervisor that exits 1.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-305e1c
      namespace: work
      uid: 305e1cbb-277a-5d5e-a098-638dc9c13f2c
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: run}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run, uid: c1e8d9e7-2f76-50ab-8e87-2042366bb48f, controller: true}]
    spec:
      restartPolicy: Never
      containers:
        - name: supervisor
          image: registry.example.com/team/app:1.0
          env: [{name: ARGO_TEMPLATE, value: '{"name":"step","container":{"name":"main"}}'}]
        - {name: main, image: 'registry.example.com/team/app:1.0'}
      nodeName: node-a
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: supervisor
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 65, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:01Z'}}
  expect: {outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, container: supervisor, exitCode: 1, orchestrator: {name: argo}}

- id: edge-57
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

- id: edge-60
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

- id: edge-61
  note: The pod is Failed, main exited 0 and the supervisor never ended.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-fca128
      namespace: work
      uid: fca1288b-204c-51bf-b32e-5e6432b38703
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: run}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run, uid: 84050ad5-1657-5e50-96a0-1ceea81988b6, controller: true}]
    spec:
      restartPolicy: Never
      containers:
        - name: supervisor
          image: registry.example.com/team/app:1.0
          env: [{name: ARGO_TEMPLATE, value: '{"name":"step","container":{"name":"main"}}'}]
        - {name: main, image: 'registry.example.com/team/app:1.0'}
      nodeName: node-a
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: supervisor
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect: {outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, container: supervisor, orchestrator: {name: argo}}

- id: edge-62
  note: Main has exited 1 and wait is still running.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-6a8ac8
      namespace: work
      uid: 6a8ac8e9-bcab-55cc-9df7-8b93a7d42120
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: run}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run, uid: 9344952c-b49d-5394-915e-c1a91afb0ae6, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: wait, image: 'registry.example.com/team/app:1.0'}, {name: main, image: 'registry.example.com/team/app:1.0'}]
      initContainers:
        - {name: init, image: 'registry.example.com/team/app:1.0', env: [{name: ARGO_TEMPLATE, value: '{"name":"step","container":{"name":"main"}}'}]}
      nodeName: node-a
    status:
      phase: Running
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: init
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:00:05Z'}}
      containerStatuses:
        - name: wait
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect: {outcome: Running, cause: NonZeroExit, origin: User, recoverable: true, container: main, exitCode: 1, orchestrator: {name: argo}}

- id: edge-63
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

- id: edge-64
  note: The first step has exited 1 while the second still shows as running.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-01e786
      namespace: work
      uid: 01e78605-19d6-52f5-9d48-cda8ac3f5b24
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {tekton.dev/taskRun: run}
      ownerReferences: [{apiVersion: tekton.dev/v1, kind: TaskRun, name: run, uid: 7c7a6ec9-15a8-5e37-bd12-c7cd0da74124, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: step-build, image: 'registry.example.com/team/app:1.0'}, {name: step-push, image: 'registry.example.com/team/app:1.0'}]
      initContainers: [{name: prepare, image: 'registry.example.com/team/app:1.0'}]
      nodeName: node-a
    status:
      phase: Running
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: prepare
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:00:05Z'}}
      containerStatuses:
        - name: step-build
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: step-push
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: step-build, exitCode: 1, orchestrator: {name: tekton}}

- id: edge-65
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

- id: edge-69
  note: The pod is evicted with the system budget exactly spent and the user budget untouched.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-252d5b, namespace: work, uid: 252d5bb9-dba4-57e1-ac98-dc33100bf9a5, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Failed
      reason: Evicted
      message: 'The node was low on resource: memory. Threshold quantity: 100Mi, available: 52Mi.'
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  budget: {user: {limit: 2, spent: 0}, system: {limit: 3, spent: 3}}
  expect: {outcome: Failed, cause: Evicted, origin: System, recoverable: true, retry: {action: Stop}, orchestrator: {name: kubernetes}}

- id: edge-70
  note: The kubelet refuses the pod after six of ten system retries.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-a08046
      namespace: work
      uid: a080462c-a5a9-5c0c-8ffd-75f7f6ebfa10
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: 7a36f193-b9d5-5318-8b70-407199479223, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Failed
      reason: OutOfcpu
      message: 'Pod was rejected: Node didn''t have enough resource: cpu, requested: 4000, used: 7000, capacity: 8000'
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
  budget: {system: {limit: 10, spent: 6}}
  expect:
    outcome: Failed
    cause: AdmissionRejected
    origin: System
    recoverable: true
    retry: {action: Retry, budget: System, remaining: 3, after: 10m0s, avoidNode: node-a}
    orchestrator: {name: job}

- id: edge-71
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
