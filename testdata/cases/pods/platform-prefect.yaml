# Pods of the platform prefect: successes, failures, helpers and traps. Model-labelled.

- id: prefect-success
  source: made up from the platform's source
  note: prefect flow-run execute drops its child's exit code.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: prefect-success
      labels: {prefect.io/flow-run-id: 1f2e}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: prefect-job}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: prefect-job, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: prefect, outcome: Succeeded, inconclusive: true}

- id: prefect-failure
  source: made up from the platform's source
  note: The worker reports a non-zero exit as a crashed run.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: prefect-failure
      labels: {prefect.io/flow-run-id: 1f2e}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: prefect-job}]}
    status:
      phase: Failed
      containerStatuses: [{name: prefect-job, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: prefect, outcome: Failed, cause: NonZeroExit, recoverable: true, container: prefect-job, inconclusive: ''}

- id: prefect-bystander-fails
  source: made up from the platform's source
  note: A mesh's injected proxy has no part in the flow.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: prefect-bystander-fails
      labels: {prefect.io/flow-run-id: 1f2e}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: prefect-job}, {name: istio-proxy}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: prefect-job, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: istio-proxy, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: prefect, outcome: Succeeded, inconclusive: true}

- id: prefect-rescheduled
  source: made up from the platform's source
  note: On SIGTERM the runner reschedules the run and exits 0.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: prefect-rescheduled
      labels: {prefect.io/flow-run-id: 1f2e}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: prefect-job}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: prefect-job, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: prefect, outcome: Failed, cause: Killed, recoverable: true}

- id: prefect-child-oom
  source: made up from the platform's source
  note: The kernel kills the flow's process, and its parent exits 0.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: prefect-child-oom
      labels: {prefect.io/flow-run-id: 1f2e}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: prefect-job}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: prefect-job, state: {terminated: {exitCode: 0, reason: OOMKilled, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: prefect, outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, container: prefect-job, inconclusive: ''}
