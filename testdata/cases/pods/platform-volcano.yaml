# Pods of the platform volcano: successes, failures, helpers and traps. Model-labelled.

- id: field-0070
  note: The Volcano scheduler preempted the pod, it ended Failed, and the failure policy fired in place of the eviction policy.
  source: https://github.com/volcano-sh/volcano/issues/5885
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-b5ce0a
      namespace: work
      uid: b5ce0a5e-91e6-422b-8958-871361e45ac3
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {volcano.sh/job-name: train}
      ownerReferences:
        - {apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: run-5e91e, uid: 3786dd55-864f-4554-ac0d-704e3133e933, controller: true}
      deletionTimestamp: '2026-03-02T10:10:00Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-a, schedulerName: volcano, containers: [{name: worker, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: worker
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
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: task-b5ce0a.1, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: task-b5ce0a, namespace: work, uid: b5ce0a5e-91e6-422b-8958-871361e45ac3}
      type: Warning
      reason: Evict
      message: Pod is evicted, because of preempt
      source: {component: volcano}
      count: 1
      firstTimestamp: '2026-03-02T10:09:30Z'
      lastTimestamp: '2026-03-02T10:09:30Z'
  now: '2026-03-02T11:10:00Z'
  expect: {outcome: Failed, cause: Preempted, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

- id: layout-22
  note: Volcano's scheduler evicts a pod. Its owner is a Job, but not a batch/v1 one.
  source: https://github.com/volcano-sh/volcano/issues/5885
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: fit-worker-0
      namespace: work
      uid: 92e6c420-547d-5b4c-886b-3a285f176897
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {volcano.sh/job-name: fit, volcano.sh/task-spec: worker, volcano.sh/task-index: '0', volcano.sh/job-namespace: work}
      annotations:
        scheduling.k8s.io/group-name: fit-9dbda9e1-b479-5e6d-911e-a6ae0dae4008
        volcano.sh/job-version: '0'
        volcano.sh/job-retry-count: '0'
      ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: fit, uid: 9dbda9e1-b479-5e6d-911e-a6ae0dae4008, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
    status:
      phase: Failed
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
        - type: DisruptionTarget
          status: 'True'
          reason: PreemptionByScheduler
          message: 'volcano: preempting to accommodate a higher priority pod'
          lastTransitionTime: '2026-03-02T10:10:00Z'
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Failed, cause: Preempted, origin: System, recoverable: true}

- id: volcano-success
  source: made up from the platform's source
  note: Volcano reads a task's result from the phase.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: volcano-success
      labels: {volcano.sh/job-name: work}
      ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: main, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: volcano, outcome: Succeeded, inconclusive: ''}

- id: volcano-failure
  source: made up from the platform's source
  note: A Failed pod raises Volcano's PodFailed event.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: volcano-failure
      labels: {volcano.sh/job-name: work}
      ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: volcano, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: main, inconclusive: ''}

- id: volcano-bystander-fails
  source: made up from the platform's source
  note: A mesh's injected proxy has no part in the work.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: volcano-bystander-fails
      labels: {volcano.sh/job-name: work}
      ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: main}, {name: istio-proxy}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: istio-proxy, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: volcano, outcome: Succeeded, inconclusive: ''}

- id: volcano-second-container-counts
  source: made up from the platform's source
  note: Volcano names no main container, so any of them fails the pod.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: volcano-second-container-counts
      labels: {volcano.sh/job-name: work}
      ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: loader}, {name: trainer}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: loader, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: trainer, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: volcano, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: trainer, inconclusive: ''}

- id: volcano-restart-deletes
  source: made up from the platform's source
  note: RestartJob deletes every pod, and a task may exit 0 with its work undone.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: volcano-restart-deletes
      labels: {volcano.sh/job-name: work}
      ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: work, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: main, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: volcano, outcome: Failed, cause: Killed, recoverable: true}
