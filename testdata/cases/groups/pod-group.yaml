# Groups of the kind PodGroup. Model-labelled.

- id: trap-34
  note: 'Kueue pod group: the user replaced a failed pod under a new name, and the full count succeeded.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: bootstrap-0
        namespace: work
        uid: d5ff08a8-b162-59ca-9a36-19470f097178
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {kueue.x-k8s.io/pod-group-name: bootstrap, kueue.x-k8s.io/queue-name: batch, kueue.x-k8s.io/managed: 'true'}
        annotations: {kueue.x-k8s.io/pod-group-total-count: '2', kueue.x-k8s.io/role-hash: 5b1e9d3a}
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: bootstrap-1
        namespace: work
        uid: 48bd4097-5b11-5447-b4ec-e76abe0f4cd6
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {kueue.x-k8s.io/pod-group-name: bootstrap, kueue.x-k8s.io/queue-name: batch, kueue.x-k8s.io/managed: 'true'}
        annotations: {kueue.x-k8s.io/pod-group-total-count: '2', kueue.x-k8s.io/role-hash: 5b1e9d3a}
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:03:20Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: bootstrap-2
        namespace: work
        uid: 4ec8c5fb-c0c2-5853-a08b-11c05a37164a
        creationTimestamp: '2026-03-02T10:04:20Z'
        labels: {kueue.x-k8s.io/pod-group-name: bootstrap, kueue.x-k8s.io/queue-name: batch, kueue.x-k8s.io/managed: 'true'}
        annotations: {kueue.x-k8s.io/pod-group-total-count: '2', kueue.x-k8s.io/role-hash: 5b1e9d3a}
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:04:20Z'}]
        startTime: '2026-03-02T10:04:21Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:04:30Z', finishedAt: '2026-03-02T10:11:40Z'}}
  expect: {outcome: Succeeded, culprit: ''}

- id: group-36
  note: 'Kueue pod group: all members are preempted together, and one exits 0 on the signal.'
  source: made up
  now: '2026-03-02T10:10:10Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: sim-0
        namespace: work
        uid: e3d69342-0737-551a-9253-e7d81b24954c
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {kueue.x-k8s.io/pod-group-name: sim, kueue.x-k8s.io/queue-name: batch}
        annotations: {kueue.x-k8s.io/pod-group-total-count: '2'}
        deletionTimestamp: '2026-03-02T10:10:30Z'
        deletionGracePeriodSeconds: 30
      spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
      status:
        phase: Succeeded
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: TerminationTarget
            status: 'True'
            reason: WorkloadEvictedDueToPreempted
            message: 'Preempted to accommodate a workload (UID: bd362070-49b7-5caa-87d9-b9ca92fbccd8, JobUID: e165b29a-19dc-5881-bea3-449948b31a8c) due to prioritization in the ClusterQueue'
            lastTransitionTime: '2026-03-02T10:10:00Z'
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: sim-1
        namespace: work
        uid: f970a80e-c3b0-5413-949f-b362b3198872
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {kueue.x-k8s.io/pod-group-name: sim, kueue.x-k8s.io/queue-name: batch}
        annotations: {kueue.x-k8s.io/pod-group-total-count: '2'}
        deletionTimestamp: '2026-03-02T10:10:30Z'
        deletionGracePeriodSeconds: 30
      spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
      status:
        phase: Failed
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: TerminationTarget
            status: 'True'
            reason: WorkloadEvictedDueToPreempted
            message: 'Preempted to accommodate a workload (UID: bd362070-49b7-5caa-87d9-b9ca92fbccd8, JobUID: e165b29a-19dc-5881-bea3-449948b31a8c) due to prioritization in the ClusterQueue'
            lastTransitionTime: '2026-03-02T10:10:00Z'
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
  expect: {outcome: Failed, cause: Preempted, origin: System, recoverable: true, culprit: ''}

- id: work-34
  note: 'Kueue pod group: all three succeed.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: monte-0
        namespace: work
        uid: 41573cdf-0aa3-50c2-9f5f-9511dcd652e3
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {kueue.x-k8s.io/pod-group-name: monte, kueue.x-k8s.io/queue-name: batch, kueue.x-k8s.io/managed: 'true'}
        annotations: {kueue.x-k8s.io/pod-group-total-count: '3', kueue.x-k8s.io/role-hash: 5b1e9d3a}
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:09:50Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: monte-1
        namespace: work
        uid: c8c5fdb6-b923-51bb-a041-5a9731c09ad9
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {kueue.x-k8s.io/pod-group-name: monte, kueue.x-k8s.io/queue-name: batch, kueue.x-k8s.io/managed: 'true'}
        annotations: {kueue.x-k8s.io/pod-group-total-count: '3', kueue.x-k8s.io/role-hash: 5b1e9d3a}
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:09:51Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: monte-2
        namespace: work
        uid: 765dc0a0-4cfa-504d-8e71-be1e629d7946
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {kueue.x-k8s.io/pod-group-name: monte, kueue.x-k8s.io/queue-name: batch, kueue.x-k8s.io/managed: 'true'}
        annotations: {kueue.x-k8s.io/pod-group-total-count: '3', kueue.x-k8s.io/role-hash: 5b1e9d3a}
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:09:52Z'}}
  expect: {outcome: Succeeded, culprit: ''}

- id: work-35
  note: 'Kueue pod group: one exits 1 a minute before the others, with no logs.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: grid-0
        namespace: work
        uid: d5a8e96f-0fea-5501-8cbc-c81462087f41
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {kueue.x-k8s.io/pod-group-name: grid, kueue.x-k8s.io/queue-name: batch, kueue.x-k8s.io/managed: 'true'}
        annotations: {kueue.x-k8s.io/pod-group-total-count: '3', kueue.x-k8s.io/role-hash: 5b1e9d3a}
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: grid-1
        namespace: work
        uid: 72804156-e04c-51b2-99f0-608893588692
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {kueue.x-k8s.io/pod-group-name: grid, kueue.x-k8s.io/queue-name: batch, kueue.x-k8s.io/managed: 'true'}
        annotations: {kueue.x-k8s.io/pod-group-total-count: '3', kueue.x-k8s.io/role-hash: 5b1e9d3a}
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:09:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: grid-2
        namespace: work
        uid: afe888a3-e3f2-55ca-b07e-f089575b322a
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {kueue.x-k8s.io/pod-group-name: grid, kueue.x-k8s.io/queue-name: batch, kueue.x-k8s.io/managed: 'true'}
        annotations: {kueue.x-k8s.io/pod-group-total-count: '3', kueue.x-k8s.io/role-hash: 5b1e9d3a}
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, culprit: grid-1}

- id: work-36
  note: 'Kueue pod group: all are preempted.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: anneal-0
        namespace: work
        uid: a3b122d7-51cb-5b51-81e3-cfdeca162746
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {kueue.x-k8s.io/pod-group-name: anneal, kueue.x-k8s.io/queue-name: batch, kueue.x-k8s.io/managed: 'true'}
        annotations: {kueue.x-k8s.io/pod-group-total-count: '3', kueue.x-k8s.io/role-hash: 5b1e9d3a}
        deletionTimestamp: '2026-03-02T10:10:30Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: TerminationTarget
            status: 'True'
            reason: WorkloadEvictedDueToPreempted
            message: 'Preempted to accommodate a workload (UID: 336131c2-46ca-5445-bfbe-e713fd7f84fb, JobUID: ccd0a331-8a09-5a50-bfbc-6cf9254ad18a) due to prioritization in the ClusterQueue'
            lastTransitionTime: '2026-03-02T10:10:00Z'
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: anneal-1
        namespace: work
        uid: e0185bd0-efde-53cd-944b-f634a374a1fd
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {kueue.x-k8s.io/pod-group-name: anneal, kueue.x-k8s.io/queue-name: batch, kueue.x-k8s.io/managed: 'true'}
        annotations: {kueue.x-k8s.io/pod-group-total-count: '3', kueue.x-k8s.io/role-hash: 5b1e9d3a}
        deletionTimestamp: '2026-03-02T10:10:30Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: TerminationTarget
            status: 'True'
            reason: WorkloadEvictedDueToPreempted
            message: 'Preempted to accommodate a workload (UID: 336131c2-46ca-5445-bfbe-e713fd7f84fb, JobUID: ccd0a331-8a09-5a50-bfbc-6cf9254ad18a) due to prioritization in the ClusterQueue'
            lastTransitionTime: '2026-03-02T10:10:00Z'
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: anneal-2
        namespace: work
        uid: a79cef59-2161-5435-84d7-6d6bc5e5e2ee
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {kueue.x-k8s.io/pod-group-name: anneal, kueue.x-k8s.io/queue-name: batch, kueue.x-k8s.io/managed: 'true'}
        annotations: {kueue.x-k8s.io/pod-group-total-count: '3', kueue.x-k8s.io/role-hash: 5b1e9d3a}
        deletionTimestamp: '2026-03-02T10:10:30Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: TerminationTarget
            status: 'True'
            reason: WorkloadEvictedDueToPreempted
            message: 'Preempted to accommodate a workload (UID: 336131c2-46ca-5445-bfbe-e713fd7f84fb, JobUID: ccd0a331-8a09-5a50-bfbc-6cf9254ad18a) due to prioritization in the ClusterQueue'
            lastTransitionTime: '2026-03-02T10:10:00Z'
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:03Z'}}
  expect: {outcome: Failed, cause: Preempted, origin: System, recoverable: true, culprit: ''}
