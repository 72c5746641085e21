# Pods of the platform dagster: successes, failures, helpers and traps. Model-labelled.

- id: layout-23
  note: 'Dagster run worker: exit 0 after a failed run too, unless fail_pod_on_run_failure is set.'
  source: https://github.com/dagster-io/dagster/issues/6276
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: dagster-run-1f2e3d4c-z5t8n
      namespace: work
      uid: 5fd3ce76-a9aa-5889-894b-f5de6b82102c
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels:
        dagster/run-id: 1f2e3d4c
        dagster/job: nightly
        app.kubernetes.io/component: run_worker
        batch.kubernetes.io/job-name: dagster-run-1f2e3d4c
        batch.kubernetes.io/controller-uid: 6009f1aa-f632-5a7d-82de-36ae7bd9ab91
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: dagster-run-1f2e3d4c, uid: 6009f1aa-f632-5a7d-82de-36ae7bd9ab91, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: dagster, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Succeeded
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: dagster
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Succeeded, inconclusive: true}

- id: dagster-success
  source: made up from the platform's source
  note: The run worker exits 0 after a failed run too, unless fail_pod_on_run_failure is set.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: dagster-success
      labels: {dagster/run-id: 1f2e}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: dagster}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: dagster, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: dagster, outcome: Succeeded, inconclusive: true}

- id: dagster-failure
  source: made up from the platform's source
  note: With fail_pod_on_run_failure a failed run exits 1.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: dagster-failure
      labels: {dagster/run-id: 1f2e}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: dagster}]}
    status:
      phase: Failed
      containerStatuses: [{name: dagster, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: dagster, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: dagster, inconclusive: ''}

- id: dagster-bystander-fails
  source: made up from the platform's source
  note: Only the first container runs the job.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: dagster-bystander-fails
      labels: {dagster/run-id: 1f2e}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: dagster}, {name: log-shipper}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: dagster, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: log-shipper, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: dagster, outcome: Succeeded, inconclusive: true}

- id: dagster-sidecar-hides-oom
  source: made up from the platform's source
  note: A sidecar keeps the pod Running after the run worker was killed.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: dagster-sidecar-hides-oom
      labels: {dagster/run-id: 1f2e}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: dagster}, {name: log-shipper}]}
    status:
      phase: Running
      containerStatuses:
        - {name: dagster, state: {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: log-shipper, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: dagster, outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, container: dagster, inconclusive: ''}

- id: dagster-step-exit-zero
  source: made up from the platform's source
  note: A step reports its failure in the event log, and its pod can still exit 0.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: dagster-step-exit-zero
      labels: {dagster/run-id: 1f2e, dagster/op: load}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: dagster}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: dagster, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: dagster, outcome: Succeeded, inconclusive: true}

- id: report-0155
  note: a failed Dagster run exits 0 by default; log wording filled in
  source: https://github.com/dagster-io/dagster/issues/6276
  now: '2026-03-02T10:11:40Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: dagster-run-1
      namespace: work
      uid: uid-dagster-run-1
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {app.kubernetes.io/part-of: dagster, app.kubernetes.io/component: run_worker, dagster/run-id: r1}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: dagster-run, uid: uid-dagster-run, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: dagster, image: 'registry.example/app:1', args: [dagster, api, execute_run]}], nodeName: node-1}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - name: dagster
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:01:40Z'}}
  logs: [{container: dagster, text: 'dagster - ERROR - etl - r1 - 1 - RUN_FAILURE - Execution of run for "etl" failed. Steps failed: [''load''].'}]
  expect: {outcome: Failed, origin: User}

- id: report-0155-near-miss
  source: made up
  note: the log ends before any result
  now: '2026-03-02T10:11:40Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: dagster-run-1
      namespace: work
      uid: uid-dagster-run-1
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {app.kubernetes.io/part-of: dagster, app.kubernetes.io/component: run_worker, dagster/run-id: r1}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: dagster-run, uid: uid-dagster-run, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: dagster, image: 'registry.example/app:1', args: [dagster, api, execute_run]}], nodeName: node-1}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - name: dagster
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:01:40Z'}}
  logs: [{container: dagster, text: dagster - DEBUG - etl - r1 - 1 - RUN_START - Started execution of run for "etl".}]
  expect: {outcome: Succeeded, inconclusive: true}
