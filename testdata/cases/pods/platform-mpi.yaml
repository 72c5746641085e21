# Pods of the platform mpi: successes, failures, helpers and traps. Model-labelled.

- id: layout-19
  note: 'MPI worker: deleted by cleanPodPolicy, after success and failure alike. It must not be retried alone.'
  source: https://github.com/kubeflow/mpi-operator/issues/134
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: solve-worker-0
      namespace: work
      uid: 2e05b971-2e11-5c90-8575-962ea3777beb
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels:
        training.kubeflow.org/job-name: solve
        training.kubeflow.org/operator-name: mpi-operator
        training.kubeflow.org/job-role: worker
        training.kubeflow.org/replica-index: '0'
      ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: solve, uid: 11bda681-c7bd-5df4-9cef-d1f199d6769d, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:32Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: worker, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: worker
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:32Z'}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true, inconclusive: true}

- id: mpi-success
  source: made up from the platform's source
  note: The launcher's mpirun exits 0 when every rank has.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: mpi-success
      labels: {training.kubeflow.org/job-name: work, training.kubeflow.org/operator-name: mpi-operator, training.kubeflow.org/job-role: launcher}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: OnFailure, containers: [{name: launcher}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: launcher, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: mpi, outcome: Succeeded, inconclusive: ''}

- id: mpi-failure
  source: made up from the platform's source
  note: mpirun exits non-zero when a rank fails.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: mpi-failure
      labels: {training.kubeflow.org/job-name: work, training.kubeflow.org/operator-name: mpi-operator, training.kubeflow.org/job-role: launcher}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: launcher}]}
    status:
      phase: Failed
      containerStatuses: [{name: launcher, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: mpi, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: launcher, inconclusive: ''}

- id: mpi-bystander-fails
  source: made up from the platform's source
  note: Only the launcher's first container runs mpirun.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: mpi-bystander-fails
      labels: {training.kubeflow.org/job-name: work, training.kubeflow.org/operator-name: mpi-operator, training.kubeflow.org/job-role: launcher}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: launcher}, {name: log-shipper}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: launcher, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: log-shipper, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: mpi, outcome: Succeeded, inconclusive: ''}

- id: mpi-worker-deleted
  source: made up from the platform's source
  note: A worker's sshd exits 0 on the deletion that follows any result.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: mpi-worker-deleted
      labels: {training.kubeflow.org/job-name: work, training.kubeflow.org/operator-name: mpi-operator, training.kubeflow.org/job-role: worker}
      ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: work, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: worker}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: worker, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: mpi, outcome: Failed, cause: Killed, inconclusive: true}

- id: mpi-worker-oom
  source: made up from the platform's source
  note: Ranks run under the worker's sshd and share its memory limit.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: mpi-worker-oom
      labels: {training.kubeflow.org/job-name: work, training.kubeflow.org/operator-name: mpi-operator, training.kubeflow.org/job-role: worker}
      ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: worker}]}
    status:
      phase: Failed
      containerStatuses: [{name: worker, state: {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: mpi, outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, container: worker, inconclusive: ''}
