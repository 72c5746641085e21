# Failures that the work declares. Model-labelled.

- id: edge-11
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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

- id: edge-18
  source: made up
  note: There is no pod, only a container's own error file that holds a kind and an origin but no code or message.
  now: '2026-03-02T10:11:00Z'
  errorFiles: [{name: _ERROR, content: CgQYASAC}]
  expect: {outcome: Failed, cause: ErrorText, origin: Unknown, recoverable: true, code: OutputUploadFailed}

- id: edge-19
  source: made up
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

- id: edge-21
  source: made up
  note: There is no pod, only an error file that was too large to hand over.
  now: '2026-03-02T10:11:00Z'
  errorFiles: [{name: _ERROR, size: 2000000}]
  expect: {outcome: Failed, cause: ErrorText, origin: Unknown, recoverable: true, code: OutputUploadFailed, message: error file too large 2000000}

- id: declared-newer-origin
  source: made up
  pod:
    metadata: {labels: {}}
    status:
      phase: Failed
      containerStatuses: [{name: app, state: {terminated: {exitCode: 1, message: '{"error":{"kind":"NON_RECOVERABLE","origin":7,"code":"X"}}'}}}]
  expect: {cause: Declared, origin: Unknown, recoverable: false}
