# Jobs and other owners with no pod. Model-labelled.

- id: report-0150
  note: 'Helm hook Job never gets a pod: the quota wants limits. No pod exists'
  source: https://github.com/haproxytech/helm-charts/issues/236
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Failed, origin: User, recoverable: false, cause: BadConfig}
  items:
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: crdjob, namespace: work, uid: uid-crdjob, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec: {template: {spec: {restartPolicy: Never, containers: [{name: crd, image: 'registry.example/app:1'}]}}}
      status: {}
    - apiVersion: v1
      kind: Event
      metadata: {name: crdjob.17, namespace: work}
      involvedObject: {apiVersion: batch/v1, kind: Job, name: crdjob, namespace: work, uid: uid-crdjob}
      reason: FailedCreate
      message: 'Error creating: pods "crdjob-6nxxb" is forbidden: failed quota: q: must specify limits.cpu for: crd; limits.memory for: crd; requests.cpu for: crd; requests.memory for: crd'
      type: Warning
      source: {component: job-controller}
      firstTimestamp: '2026-03-02T10:00:01Z'
      lastTimestamp: '2026-03-02T10:11:00Z'
      count: 8

- id: work-40
  note: 'A Job with no pod: the quota is full for now.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: nightly, namespace: work, uid: bfe6eebd-8797-55f6-9c97-d568917e5751, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: NonIndexed
        completions: 1
        parallelism: 1
        backoffLimit: 6
        template:
          spec:
            restartPolicy: Never
            containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {requests: {memory: 8Gi}, limits: {memory: 8Gi}}}]
      status: {startTime: '2026-03-02T10:00:00Z'}
    - apiVersion: v1
      kind: Event
      metadata: {name: nightly.6c10ee23, namespace: work}
      involvedObject: {apiVersion: batch/v1, kind: Job, name: nightly, uid: bfe6eebd-8797-55f6-9c97-d568917e5751, namespace: work}
      reason: FailedCreate
      message: 'Error creating: pods "nightly-b7x2k" is forbidden: exceeded quota: team, requested: requests.memory=8Gi, used: requests.memory=60Gi, limited: requests.memory=64Gi'
      type: Warning
      source: {component: job-controller}
      firstTimestamp: '2026-03-02T10:00:01Z'
      lastTimestamp: '2026-03-02T10:14:30Z'
      count: 20
  expect: {outcome: Pending, culprit: '', recoverable: true}

- id: work-41
  note: 'A Job with no pod: it asks for more than the quota''s hard limit.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: huge, namespace: work, uid: 1c710ba0-5809-5a27-92ee-46b765e6ab4a, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: NonIndexed
        completions: 1
        parallelism: 1
        backoffLimit: 6
        template:
          spec:
            restartPolicy: Never
            containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {requests: {memory: 128Gi}, limits: {memory: 128Gi}}}]
      status: {startTime: '2026-03-02T10:00:00Z'}
    - apiVersion: v1
      kind: Event
      metadata: {name: huge.aaa8f979, namespace: work}
      involvedObject: {apiVersion: batch/v1, kind: Job, name: huge, uid: 1c710ba0-5809-5a27-92ee-46b765e6ab4a, namespace: work}
      reason: FailedCreate
      message: 'Error creating: pods "huge-c4m9z" is forbidden: exceeded quota: team, requested: requests.memory=128Gi, used: requests.memory=0, limited: requests.memory=64Gi'
      type: Warning
      source: {component: job-controller}
      firstTimestamp: '2026-03-02T10:00:01Z'
      lastTimestamp: '2026-03-02T10:14:30Z'
      count: 20
  expect: {outcome: Failed, culprit: '', origin: User, recoverable: false}

- id: work-42
  note: 'A Job with no pod: it asks for more than the LimitRange allows.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: wide, namespace: work, uid: 87ea8ef5-c80a-56bb-b79c-03217f864021, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: NonIndexed
        completions: 1
        parallelism: 1
        backoffLimit: 6
        template:
          spec:
            restartPolicy: Never
            containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {requests: {memory: 32Gi}, limits: {memory: 32Gi}}}]
      status: {startTime: '2026-03-02T10:00:00Z'}
    - apiVersion: v1
      kind: Event
      metadata: {name: wide.02e378e3, namespace: work}
      involvedObject: {apiVersion: batch/v1, kind: Job, name: wide, uid: 87ea8ef5-c80a-56bb-b79c-03217f864021, namespace: work}
      reason: FailedCreate
      message: 'Error creating: pods "wide-d8n5q" is forbidden: maximum memory usage per Container is 16Gi, but limit is 32Gi'
      type: Warning
      source: {component: job-controller}
      firstTimestamp: '2026-03-02T10:00:01Z'
      lastTimestamp: '2026-03-02T10:14:30Z'
      count: 20
  expect: {outcome: Failed, cause: BadConfig, origin: User, recoverable: false, culprit: ''}

- id: work-43
  note: 'A Job with no pod: an admission policy denies it.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: scan, namespace: work, uid: 8ae59b21-423f-5a7c-be9b-34fbfb0bd876, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: NonIndexed
        completions: 1
        parallelism: 1
        backoffLimit: 6
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status: {startTime: '2026-03-02T10:00:00Z'}
    - apiVersion: v1
      kind: Event
      metadata: {name: scan.634c11b1, namespace: work}
      involvedObject: {apiVersion: batch/v1, kind: Job, name: scan, uid: 8ae59b21-423f-5a7c-be9b-34fbfb0bd876, namespace: work}
      reason: FailedCreate
      message: 'Error creating: pods "scan-f2r6t" is forbidden: ValidatingAdmissionPolicy ''non-root'' with binding ''non-root-work'' denied request: containers must set runAsNonRoot'
      type: Warning
      source: {component: job-controller}
      firstTimestamp: '2026-03-02T10:00:01Z'
      lastTimestamp: '2026-03-02T10:14:30Z'
      count: 20
  expect: {outcome: Failed, culprit: '', origin: User, recoverable: false}

- id: work-44
  note: 'A Job with no pod: a webhook is down.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: backup, namespace: work, uid: af98710c-f2c1-582c-8714-d6899c948a77, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: NonIndexed
        completions: 1
        parallelism: 1
        backoffLimit: 6
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status: {startTime: '2026-03-02T10:00:00Z'}
    - apiVersion: v1
      kind: Event
      metadata: {name: backup.66107d99, namespace: work}
      involvedObject: {apiVersion: batch/v1, kind: Job, name: backup, uid: af98710c-f2c1-582c-8714-d6899c948a77, namespace: work}
      reason: FailedCreate
      message: 'Error creating: Internal error occurred: failed calling webhook "inject.mesh.example.com": failed to call webhook: Post "https://injector.mesh.svc:443/inject?timeout=10s": no endpoints available for service "injector"'
      type: Warning
      source: {component: job-controller}
      firstTimestamp: '2026-03-02T10:00:01Z'
      lastTimestamp: '2026-03-02T10:14:30Z'
      count: 20
  expect: {culprit: '', origin: System, recoverable: true}

- id: work-45
  note: 'A Job with no pod: its service account has been missing for 15 minutes.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: migrate, namespace: work, uid: 18d68a5a-5a90-5713-9dd5-e0d17158f976, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: NonIndexed
        completions: 1
        parallelism: 1
        backoffLimit: 6
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], serviceAccountName: migrator}}
      status: {startTime: '2026-03-02T10:00:00Z'}
    - apiVersion: v1
      kind: Event
      metadata: {name: migrate.249912fc, namespace: work}
      involvedObject: {apiVersion: batch/v1, kind: Job, name: migrate, uid: 18d68a5a-5a90-5713-9dd5-e0d17158f976, namespace: work}
      reason: FailedCreate
      message: 'Error creating: pods "migrate-" is forbidden: error looking up service account work/migrator: serviceaccount "migrator" not found'
      type: Warning
      source: {component: job-controller}
      firstTimestamp: '2026-03-02T10:00:01Z'
      lastTimestamp: '2026-03-02T10:14:30Z'
      count: 20
  expect: {outcome: Failed, cause: BadConfig, origin: User, recoverable: false, culprit: ''}

- id: owner-without-pods
  note: The Workflow has failed, and its pods are collected.
  source: made up
  items:
    - {apiVersion: argoproj.io/v1alpha1, kind: Workflow, metadata: {name: etl, namespace: ml}, status: {phase: Failed, message: a step failed}}
  expect: {outcome: Failed, cause: RunFailed, rule: owner_without_pods}

- id: stopped-job-whose-events-have-expired
  note: The Job still shows that it was stopped for good.
  source: made up
  items:
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: train, namespace: ml}
      status:
        conditions:
          - {type: Failed, status: 'True', reason: PodFailurePolicy, message: Pod ml/train-x7k2p has condition podfate.io/Permanent matching FailJob rule at index 0}
  expect: {outcome: Failed, recoverable: false, culprit: train-x7k2p, retry: {action: Stop}}

- id: stateful-set-refused
  source: made up
  now: '2026-03-02T10:15:00Z'
  expect: {outcome: Failed, cause: BadConfig, origin: User, rule: owner_without_pods}
  items:
    - {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db, namespace: work}, spec: {replicas: 2}, status: {replicas: 0}}
    - &refusal
      apiVersion: v1
      kind: Event
      involvedObject: {kind: StatefulSet, name: db, namespace: work}
      reason: FailedCreate
      message: 'create Pod db-0 in StatefulSet db failed error: pods "db-0" is forbidden: violates PodSecurity "restricted:latest"'
      lastTimestamp: '2026-03-02T10:00:00Z'

- id: stateful-set-refused-a-part
  note: It has a pod, so it has not failed.
  source: made up
  now: '2026-03-02T10:15:00Z'
  expect: {outcome: Running, cause: BadConfig}
  items:
    - {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db, namespace: work}, spec: {replicas: 2}, status: {replicas: 1}}
    - *refusal

- id: stateful-set-refused-no-longer
  source: made up
  now: '2026-03-02T10:15:00Z'
  expect: {outcome: Running, cause: ''}
  items:
    - {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db, namespace: work}, spec: {replicas: 2}, status: {replicas: 2}}
    - *refusal

- id: job-in-kueue
  source: made up
  now: '2026-03-02T10:15:00Z'
  expect: {outcome: Pending, cause: Unschedulable, message: "it waits in Kueue's queue `gpus` to be admitted"}
  items:
    - {apiVersion: batch/v1, kind: Job, metadata: {name: train, namespace: work, labels: {kueue.x-k8s.io/queue-name: gpus}}, spec: {suspend: true}}

- id: deadline-while-the-cluster-was-full
  source: made up
  now: '2026-03-02T10:15:00Z'
  expect:
    cause: DeadlineExceeded
    origin: System
    recoverable: true
    message: 'the Job ran past its deadline while its pod waited for a node: the cluster is full: the 3 nodes that would otherwise do have reached the limit of pods'
  items:
    - &late
      apiVersion: batch/v1
      kind: Job
      metadata: {name: train, namespace: work}
      status: {conditions: [{type: Failed, status: 'True', reason: DeadlineExceeded}]}
    - &made {apiVersion: v1, kind: Event, involvedObject: {kind: Job, name: train, namespace: work}, reason: SuccessfulCreate, message: 'Created pod: train-x'}
    - {apiVersion: v1, kind: Event, involvedObject: &gone {kind: Pod, name: train-x, namespace: work}, reason: FailedScheduling, message: '0/3 nodes are available: 3 Too many pods.'}

- id: deadline-while-the-image-was-missing
  source: made up
  now: '2026-03-02T10:15:00Z'
  expect: {cause: DeadlineExceeded, origin: User, advice: ['the work never began, so a longer deadline will not help; mend its image first']}
  items:
    - *late
    - *made
    - &unpulled {apiVersion: v1, kind: Event, involvedObject: *gone, reason: Failed, message: 'Failed to pull image "a:1": manifest unknown'}

- id: deadline-after-the-work-began
  source: made up
  now: '2026-03-02T10:15:00Z'
  expect: {cause: DeadlineExceeded, message: 'the Job gave up: DeadlineExceeded'}
  items:
    - *late
    - *made
    - *unpulled
    - {apiVersion: v1, kind: Event, involvedObject: *gone, reason: Started, message: Started container main}

- id: stateful-set-refused-long-ago
  note: It would have been refused again by now.
  source: made up
  now: '2026-03-02T11:00:00Z'
  expect: {outcome: Running, cause: BadConfig, recoverable: true}
  items:
    - {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db, namespace: work}, spec: {replicas: 2}, status: {replicas: 1}}
    - *refusal

- id: deployment-with-a-bare-condition
  note: This is all that kubectl describes of it.
  source: made up
  expect: {outcome: Pending, cause: Unknown, recoverable: true}
  items:
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: work}
      status: {conditions: [{type: ReplicaFailure, status: 'True', reason: FailedCreate}]}

- id: deleted-while-suspended
  note: A Job is deleted before it was ever resumed.
  source: made up
  now: '2026-03-02T10:15:00Z'
  expect: {outcome: Failed, cause: Killed, origin: User, rule: group_deleted, intended: true}
  items:
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: sweep, namespace: work, uid: uid-sweep, deletionTimestamp: '2026-03-02T10:14:58Z'}
      spec: {suspend: true, template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example/app:1'}]}}}
      status: {}
