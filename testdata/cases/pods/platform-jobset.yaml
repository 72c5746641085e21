# Pods of the platform jobset: successes, failures, helpers and traps. Model-labelled.

- id: jobset-success
  source: made up from the platform's source
  note: A JobSet's pods are ordinary Job pods.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: jobset-success
      labels: {jobset.sigs.k8s.io/jobset-name: work, jobset.sigs.k8s.io/replicatedjob-name: workers}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: worker}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: worker, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jobset, outcome: Succeeded, inconclusive: ''}

- id: jobset-failure
  source: made up from the platform's source
  note: A failed pod counts against its Job.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: jobset-failure
      labels: {jobset.sigs.k8s.io/jobset-name: work, jobset.sigs.k8s.io/replicatedjob-name: workers}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: worker}]}
    status:
      phase: Failed
      containerStatuses: [{name: worker, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jobset, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: worker, inconclusive: ''}

- id: jobset-second-container-counts
  source: made up from the platform's source
  note: JobSet names no main container, so any of them fails the pod.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: jobset-second-container-counts
      labels: {jobset.sigs.k8s.io/jobset-name: work, jobset.sigs.k8s.io/replicatedjob-name: workers}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: loader}, {name: trainer}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: loader, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: trainer, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jobset, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: trainer, inconclusive: ''}

- id: jobset-bystander-fails
  source: made up from the platform's source
  note: A mesh's injected proxy has no part in the work.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: jobset-bystander-fails
      labels: {jobset.sigs.k8s.io/jobset-name: work, jobset.sigs.k8s.io/replicatedjob-name: workers}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: worker}, {name: istio-proxy}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: worker, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: istio-proxy, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jobset, outcome: Succeeded, inconclusive: ''}

- id: jobset-restart-deletes
  source: made up from the platform's source
  note: JobSet deletes every Job on a restart, and a worker may exit 0 with its work undone.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: jobset-restart-deletes
      labels: {jobset.sigs.k8s.io/jobset-name: work, jobset.sigs.k8s.io/replicatedjob-name: workers}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: worker}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: worker, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jobset, outcome: Failed, cause: Killed, recoverable: true}

- id: jobset-trainer-success
  source: made up from the platform's source
  note: Trainer v2 trains in the container node.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: jobset-trainer-success
      labels: {jobset.sigs.k8s.io/jobset-name: work, jobset.sigs.k8s.io/replicatedjob-name: node}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: node}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: node, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jobset, outcome: Succeeded, inconclusive: ''}

- id: jobset-trainer-failure
  source: made up from the platform's source
  note: torchrun in node exits 1 when a rank fails.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: jobset-trainer-failure
      labels: {jobset.sigs.k8s.io/jobset-name: work, jobset.sigs.k8s.io/replicatedjob-name: node}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: node}]}
    status: {phase: Failed, containerStatuses: [{name: node, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jobset, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: node, inconclusive: ''}

- id: jobset-trainer-initializer-fails
  source: made up from the platform's source
  note: Trainer's initializer fails for a wrong address and for an outage alike.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: jobset-trainer-initializer-fails
      labels: {jobset.sigs.k8s.io/jobset-name: work, jobset.sigs.k8s.io/replicatedjob-name: dataset-initializer}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: dataset-initializer}]}
    status:
      phase: Failed
      containerStatuses: [{name: dataset-initializer, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jobset, outcome: Failed, recoverable: true, container: dataset-initializer}
