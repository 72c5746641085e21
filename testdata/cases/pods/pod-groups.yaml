# The groups that a pod's spec names. Model-labelled.

- id: source-0121
  note: Kubernetes 1.35 names the group in workloadRef.
  source: kubernetes v1.37.2 staging/src/k8s.io/api/core/v1/types.go PodSchedulingGroup; k8s.io/api v0.35.4 WorkloadReference
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1'}]
      workloadRef: {name: fit, podGroup: workers}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  expect: {group: {kind: PodGroup}}

- id: pod-group-replica
  note: Each replica of a group is a gang of its own.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1'}]
      workloadRef: {name: fit, podGroup: workers, podGroupReplicaKey: '1'}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  expect: {group: {kind: PodGroup, name: fit-workers-1}}

- id: pod-group-of-a-job
  note: A Job says more than its pod group.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: p
      namespace: work
      uid: u-p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: fit}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: fit, uid: u-fit, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1'}]
      schedulingGroup: {podGroupName: fit-workers}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  expect: {group: {kind: Job, name: fit}}
