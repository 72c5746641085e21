# Groups of the kind Job. Model-labelled.

- id: trap-01
  note: 'Job: the node of a pod that had already succeeded dies just before another pod fails.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ledger-j5mcb
        namespace: work
        uid: bcd238de-5b24-5c28-b9a8-67b11b09ce49
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: ledger
          batch.kubernetes.io/controller-uid: ee2db0e9-8521-5721-b9f0-f285bd6a8e02
          job-name: ledger
          controller-uid: ee2db0e9-8521-5721-b9f0-f285bd6a8e02
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ledger, uid: ee2db0e9-8521-5721-b9f0-f285bd6a8e02, controller: true}]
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
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:03:20Z'}}
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: ledger-hpwjz
          namespace: work
          uid: 7b99f3ad-fb64-55c6-857a-aa07264f2539
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            batch.kubernetes.io/job-name: ledger
            batch.kubernetes.io/controller-uid: ee2db0e9-8521-5721-b9f0-f285bd6a8e02
            job-name: ledger
            controller-uid: ee2db0e9-8521-5721-b9f0-f285bd6a8e02
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ledger, uid: ee2db0e9-8521-5721-b9f0-f285bd6a8e02, controller: true}]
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
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      logs:
        - container: main
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                loss = step(batch)
            KeyError: 'target'
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: ledger, namespace: work, uid: ee2db0e9-8521-5721-b9f0-f285bd6a8e02, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: NonIndexed
        completions: 2
        parallelism: 2
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        startTime: '2026-03-02T10:00:00Z'
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:01Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:04Z'
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-a
        uid: bebf9016-86ed-5697-9ef0-11538c54955a
        creationTimestamp: '2026-03-01T10:00:00Z'
        labels: {kubernetes.io/hostname: node-a}
      spec:
        taints:
          - {key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-03-02T10:09:50Z'}
          - {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-03-02T10:09:50Z'}
      status:
        conditions:
          - type: Ready
            status: Unknown
            reason: NodeStatusUnknown
            message: Kubelet stopped posting node status.
            lastTransitionTime: '2026-03-02T10:09:50Z'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, culprit: ledger-hpwjz}

- id: trap-02
  note: 'Job: the first try was evicted, and its replacement is OOM-killed.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ingest-5qg5h
        namespace: work
        uid: 4e8c2a15-2d27-5d2f-8b41-a73ab6c3920e
        creationTimestamp: '2026-03-02T10:03:40Z'
        labels:
          batch.kubernetes.io/job-name: ingest
          batch.kubernetes.io/controller-uid: e11a72b1-0fba-5eca-8a01-5b9a42ccea1e
          job-name: ingest
          controller-uid: e11a72b1-0fba-5eca-8a01-5b9a42ccea1e
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ingest, uid: e11a72b1-0fba-5eca-8a01-5b9a42ccea1e, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:03:40Z'}]
        startTime: '2026-03-02T10:03:41Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:03:50Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ingest-5pjfk
        namespace: work
        uid: 9445e68b-749a-5e37-88ae-306d5abd9a5b
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: ingest
          batch.kubernetes.io/controller-uid: e11a72b1-0fba-5eca-8a01-5b9a42ccea1e
          job-name: ingest
          controller-uid: e11a72b1-0fba-5eca-8a01-5b9a42ccea1e
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ingest, uid: e11a72b1-0fba-5eca-8a01-5b9a42ccea1e, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: DisruptionTarget
            status: 'True'
            reason: TerminationByKubelet
            message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 10Gi, available: 7Gi. '
            lastTransitionTime: '2026-03-02T10:03:21Z'
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:03:20Z'}}
        reason: Evicted
        message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 10Gi, available: 7Gi. '
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: ingest, namespace: work, uid: e11a72b1-0fba-5eca-8a01-5b9a42ccea1e, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: NonIndexed
        completions: 1
        parallelism: 1
        backoffLimit: 1
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        startTime: '2026-03-02T10:00:00Z'
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:02Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:02Z'
        failed: 2
  expect: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, culprit: ingest-5qg5h}

- id: trap-03
  note: 'Job: a full quota held it back at first, and it now runs.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: digest-xcl9p
        namespace: work
        uid: cca82fd2-efa0-5746-8664-7fdd33e20583
        creationTimestamp: '2026-03-02T10:05:10Z'
        labels:
          batch.kubernetes.io/job-name: digest
          batch.kubernetes.io/controller-uid: 2b640d2d-c2db-5f7a-bd56-fd34f381820e
          job-name: digest
          controller-uid: 2b640d2d-c2db-5f7a-bd56-fd34f381820e
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: digest, uid: 2b640d2d-c2db-5f7a-bd56-fd34f381820e, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:05:10Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:05:21Z'}
        startTime: '2026-03-02T10:05:11Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:05:20Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: digest, namespace: work, uid: 2b640d2d-c2db-5f7a-bd56-fd34f381820e, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: NonIndexed
        completions: 1
        parallelism: 1
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status: {startTime: '2026-03-02T10:00:00Z', active: 1}
    - apiVersion: v1
      kind: Event
      metadata: {name: digest.c0753fd8, namespace: work}
      involvedObject: {apiVersion: batch/v1, kind: Job, name: digest, uid: 2b640d2d-c2db-5f7a-bd56-fd34f381820e, namespace: work}
      reason: FailedCreate
      message: 'Error creating: pods "digest-k2x8d" is forbidden: exceeded quota: team, requested: pods=1, used: pods=20, limited: pods=20'
      type: Warning
      source: {component: job-controller}
      firstTimestamp: '2026-03-02T10:00:01Z'
      lastTimestamp: '2026-03-02T10:04:10Z'
      count: 9
  expect: {outcome: Running, culprit: ''}

- id: trap-04
  note: 'Job: Kueue preempted and resumed it long before a pod failed by itself.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: render-p85sk
        namespace: work
        uid: ed3883f0-9adf-5822-a95d-05a7910f01f9
        creationTimestamp: '2026-03-02T10:03:20Z'
        labels:
          batch.kubernetes.io/job-name: render
          batch.kubernetes.io/controller-uid: 07e65ad0-0db9-58b2-a0d0-f2a820d3902c
          job-name: render
          controller-uid: 07e65ad0-0db9-58b2-a0d0-f2a820d3902c
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: render, uid: 07e65ad0-0db9-58b2-a0d0-f2a820d3902c, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:03:20Z'}]
        startTime: '2026-03-02T10:03:21Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:03:30Z', finishedAt: '2026-03-02T10:09:10Z'}}
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: render-c4xzs
          namespace: work
          uid: 20cfc56a-b43b-5fe8-8b6d-72e7b8490566
          creationTimestamp: '2026-03-02T10:03:20Z'
          labels:
            batch.kubernetes.io/job-name: render
            batch.kubernetes.io/controller-uid: 07e65ad0-0db9-58b2-a0d0-f2a820d3902c
            job-name: render
            controller-uid: 07e65ad0-0db9-58b2-a0d0-f2a820d3902c
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: render, uid: 07e65ad0-0db9-58b2-a0d0-f2a820d3902c, controller: true}]
        spec:
          restartPolicy: Never
          nodeName: node-b
          containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:03:20Z'}]
          startTime: '2026-03-02T10:03:21Z'
          containerStatuses:
            - name: main
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:03:30Z', finishedAt: '2026-03-02T10:10:00Z'}}
      logs:
        - container: main
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                loss = step(batch)
            KeyError: 'target'
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: render
        namespace: work
        uid: 07e65ad0-0db9-58b2-a0d0-f2a820d3902c
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {kueue.x-k8s.io/queue-name: batch}
      spec:
        completionMode: NonIndexed
        completions: 2
        parallelism: 2
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        startTime: '2026-03-02T10:00:00Z'
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:02Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:02Z'
    - apiVersion: v1
      kind: Event
      metadata: {name: render.d1f663d7, namespace: work}
      involvedObject: {apiVersion: batch/v1, kind: Job, name: render, uid: 07e65ad0-0db9-58b2-a0d0-f2a820d3902c, namespace: work}
      reason: Stopped
      message: 'Preempted to accommodate a workload (UID: 336131c2-46ca-5445-bfbe-e713fd7f84fb, JobUID: ccd0a331-8a09-5a50-bfbc-6cf9254ad18a) due to prioritization in the ClusterQueue'
      type: Normal
      source: {component: kueue-job-controller}
      firstTimestamp: '2026-03-02T10:01:40Z'
      lastTimestamp: '2026-03-02T10:01:40Z'
      count: 1
    - apiVersion: v1
      kind: Event
      metadata: {name: render.7bd86996, namespace: work}
      involvedObject: {apiVersion: batch/v1, kind: Job, name: render, uid: 07e65ad0-0db9-58b2-a0d0-f2a820d3902c, namespace: work}
      reason: Resumed
      message: Job resumed
      type: Normal
      source: {component: job-controller}
      firstTimestamp: '2026-03-02T10:03:20Z'
      lastTimestamp: '2026-03-02T10:03:20Z'
      count: 1
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, culprit: render-c4xzs}

- id: trap-05
  note: 'Indexed Job: the success policy is met, and the leftovers die badly.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: elect-1-hl6w5
          namespace: work
          uid: b8725a9f-da62-5895-80ad-4b55e374e5ee
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            batch.kubernetes.io/job-name: elect
            batch.kubernetes.io/controller-uid: 7e39e329-3d4b-56cf-b20a-15a0ef72e8fa
            job-name: elect
            controller-uid: 7e39e329-3d4b-56cf-b20a-15a0ef72e8fa
            batch.kubernetes.io/job-completion-index: '1'
          annotations: {batch.kubernetes.io/job-completion-index: '1'}
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: elect, uid: 7e39e329-3d4b-56cf-b20a-15a0ef72e8fa, controller: true}]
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
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
      logs:
        - container: main
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                dist.all_reduce(grads)
            RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.4.2.17]:41873
    - apiVersion: v1
      kind: Pod
      metadata:
        name: elect-2-fmwnf
        namespace: work
        uid: fabde7ef-a9ce-50c5-83bb-4c38d5d6e49b
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: elect
          batch.kubernetes.io/controller-uid: 7e39e329-3d4b-56cf-b20a-15a0ef72e8fa
          job-name: elect
          controller-uid: 7e39e329-3d4b-56cf-b20a-15a0ef72e8fa
          batch.kubernetes.io/job-completion-index: '2'
        annotations: {batch.kubernetes.io/job-completion-index: '2'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: elect, uid: 7e39e329-3d4b-56cf-b20a-15a0ef72e8fa, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:32Z'
        deletionGracePeriodSeconds: 30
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
            state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:32Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: elect-0-6bskk
        namespace: work
        uid: 2a33baa0-408c-56d4-8c17-c37ed9b8b2c3
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: elect
          batch.kubernetes.io/controller-uid: 7e39e329-3d4b-56cf-b20a-15a0ef72e8fa
          job-name: elect
          controller-uid: 7e39e329-3d4b-56cf-b20a-15a0ef72e8fa
          batch.kubernetes.io/job-completion-index: '0'
        annotations: {batch.kubernetes.io/job-completion-index: '0'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: elect, uid: 7e39e329-3d4b-56cf-b20a-15a0ef72e8fa, controller: true}]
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
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: elect, namespace: work, uid: 7e39e329-3d4b-56cf-b20a-15a0ef72e8fa, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: Indexed
        completions: 3
        parallelism: 3
        backoffLimit: 2
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
        successPolicy: {rules: [{succeededIndexes: '0'}]}
      status:
        startTime: '2026-03-02T10:00:00Z'
        conditions:
          - type: SuccessCriteriaMet
            status: 'True'
            reason: SuccessPolicy
            message: Matched rules at index 0
            lastTransitionTime: '2026-03-02T10:10:35Z'
          - {type: Complete, status: 'True', reason: SuccessPolicy, message: Matched rules at index 0, lastTransitionTime: '2026-03-02T10:10:35Z'}
        succeeded: 1
        completedIndexes: '0'
  expect: {outcome: Succeeded, culprit: ''}

- id: trap-06
  note: 'Indexed Job: FailJob names a victim, which also exited first.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: halo-0-76m2c
          namespace: work
          uid: 78185707-e00b-5348-bd7e-d59054b57177
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            batch.kubernetes.io/job-name: halo
            batch.kubernetes.io/controller-uid: 35cae3c6-6203-5c35-bdd4-e5cf7c6d3521
            job-name: halo
            controller-uid: 35cae3c6-6203-5c35-bdd4-e5cf7c6d3521
            batch.kubernetes.io/job-completion-index: '0'
          annotations: {batch.kubernetes.io/job-completion-index: '0'}
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: halo, uid: 35cae3c6-6203-5c35-bdd4-e5cf7c6d3521, controller: true}]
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
      logs:
        - container: main
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                dist.all_reduce(grads)
            RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.4.2.17]:41873
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: halo-1-7zf4j
          namespace: work
          uid: 0047a6fd-9567-5909-9bc9-ccc5e9c75ab0
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            batch.kubernetes.io/job-name: halo
            batch.kubernetes.io/controller-uid: 35cae3c6-6203-5c35-bdd4-e5cf7c6d3521
            job-name: halo
            controller-uid: 35cae3c6-6203-5c35-bdd4-e5cf7c6d3521
            batch.kubernetes.io/job-completion-index: '1'
          annotations: {batch.kubernetes.io/job-completion-index: '1'}
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: halo, uid: 35cae3c6-6203-5c35-bdd4-e5cf7c6d3521, controller: true}]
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
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
      logs:
        - container: main
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                dist.all_reduce(grads)
            RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.4.2.17]:41873
    - apiVersion: v1
      kind: Pod
      metadata:
        name: halo-2-kdqxh
        namespace: work
        uid: d6dda474-9944-5607-acc1-a9857f0c2ecb
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: halo
          batch.kubernetes.io/controller-uid: 35cae3c6-6203-5c35-bdd4-e5cf7c6d3521
          job-name: halo
          controller-uid: 35cae3c6-6203-5c35-bdd4-e5cf7c6d3521
          batch.kubernetes.io/job-completion-index: '2'
        annotations: {batch.kubernetes.io/job-completion-index: '2'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: halo, uid: 35cae3c6-6203-5c35-bdd4-e5cf7c6d3521, controller: true}]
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
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: halo, namespace: work, uid: 35cae3c6-6203-5c35-bdd4-e5cf7c6d3521, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: Indexed
        completions: 3
        parallelism: 3
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
        podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {operator: In, values: [1]}}]}
      status:
        startTime: '2026-03-02T10:00:00Z'
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: PodFailurePolicy
            message: Container main for pod work/halo-0-76m2c failed with exit code 1 matching FailJob rule at index 0
            lastTransitionTime: '2026-03-02T10:10:05Z'
          - type: Failed
            status: 'True'
            reason: PodFailurePolicy
            message: Container main for pod work/halo-0-76m2c failed with exit code 1 matching FailJob rule at index 0
            lastTransitionTime: '2026-03-02T10:10:05Z'
  expect: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, culprit: halo-2-kdqxh}

- id: trap-07
  note: 'Indexed Job: index 1 is on its third try, listed before its failures.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: chunks-1-jjlkd
        namespace: work
        uid: 9dffa457-0d59-563f-a736-bcf64be72565
        creationTimestamp: '2026-03-02T10:07:20Z'
        labels:
          batch.kubernetes.io/job-name: chunks
          batch.kubernetes.io/controller-uid: 4ac7aea9-3b6d-5b67-a0ba-1afb63d0972e
          job-name: chunks
          controller-uid: 4ac7aea9-3b6d-5b67-a0ba-1afb63d0972e
          batch.kubernetes.io/job-completion-index: '1'
        annotations: {batch.kubernetes.io/job-completion-index: '1', batch.kubernetes.io/job-index-failure-count: '2'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: chunks, uid: 4ac7aea9-3b6d-5b67-a0ba-1afb63d0972e, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:07:20Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:07:31Z'}
        startTime: '2026-03-02T10:07:21Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:07:30Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: chunks-0-hswqf
        namespace: work
        uid: 570448e0-34cd-5cc6-b04a-e4ea103fa254
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: chunks
          batch.kubernetes.io/controller-uid: 4ac7aea9-3b6d-5b67-a0ba-1afb63d0972e
          job-name: chunks
          controller-uid: 4ac7aea9-3b6d-5b67-a0ba-1afb63d0972e
          batch.kubernetes.io/job-completion-index: '0'
        annotations: {batch.kubernetes.io/job-completion-index: '0', batch.kubernetes.io/job-index-failure-count: '0'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: chunks, uid: 4ac7aea9-3b6d-5b67-a0ba-1afb63d0972e, controller: true}]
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
        name: chunks-1-pfgzs
        namespace: work
        uid: fcec82f2-aade-5765-b47e-8080ec670be5
        creationTimestamp: '2026-03-02T10:03:30Z'
        labels:
          batch.kubernetes.io/job-name: chunks
          batch.kubernetes.io/controller-uid: 4ac7aea9-3b6d-5b67-a0ba-1afb63d0972e
          job-name: chunks
          controller-uid: 4ac7aea9-3b6d-5b67-a0ba-1afb63d0972e
          batch.kubernetes.io/job-completion-index: '1'
        annotations: {batch.kubernetes.io/job-completion-index: '1', batch.kubernetes.io/job-index-failure-count: '1'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: chunks, uid: 4ac7aea9-3b6d-5b67-a0ba-1afb63d0972e, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:03:30Z'}]
        startTime: '2026-03-02T10:03:31Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:03:40Z', finishedAt: '2026-03-02T10:07:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: chunks-1-tnvvp
        namespace: work
        uid: 07cfe98a-8854-5b4c-ad18-a918f89c0789
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: chunks
          batch.kubernetes.io/controller-uid: 4ac7aea9-3b6d-5b67-a0ba-1afb63d0972e
          job-name: chunks
          controller-uid: 4ac7aea9-3b6d-5b67-a0ba-1afb63d0972e
          batch.kubernetes.io/job-completion-index: '1'
        annotations: {batch.kubernetes.io/job-completion-index: '1', batch.kubernetes.io/job-index-failure-count: '0'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: chunks, uid: 4ac7aea9-3b6d-5b67-a0ba-1afb63d0972e, controller: true}]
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
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:03:20Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: chunks, namespace: work, uid: 4ac7aea9-3b6d-5b67-a0ba-1afb63d0972e, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: Indexed
        completions: 2
        parallelism: 2
        backoffLimit: 2147483647
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
        backoffLimitPerIndex: 2
      status: {startTime: '2026-03-02T10:00:00Z', succeeded: 1, active: 1, failed: 2, completedIndexes: '0'}
  expect: {outcome: Running, culprit: ''}

- id: trap-08
  note: 'Indexed Job: a lead of nine seconds, on a spot node that is scaled down just afterwards.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: stencil-0-6mj9c
        namespace: work
        uid: af0a0c5a-1070-5173-a500-e414ea3dc620
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: stencil
          batch.kubernetes.io/controller-uid: 18a2f139-8a74-5696-b0f2-c4e290411907
          job-name: stencil
          controller-uid: 18a2f139-8a74-5696-b0f2-c4e290411907
          batch.kubernetes.io/job-completion-index: '0'
        annotations: {batch.kubernetes.io/job-completion-index: '0'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: stencil, uid: 18a2f139-8a74-5696-b0f2-c4e290411907, controller: true}]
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
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:09Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: stencil-1-jj4lb
        namespace: work
        uid: b46d1540-3a6a-5e53-a2fa-ca177c47c9d5
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: stencil
          batch.kubernetes.io/controller-uid: 18a2f139-8a74-5696-b0f2-c4e290411907
          job-name: stencil
          controller-uid: 18a2f139-8a74-5696-b0f2-c4e290411907
          batch.kubernetes.io/job-completion-index: '1'
        annotations: {batch.kubernetes.io/job-completion-index: '1'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: stencil, uid: 18a2f139-8a74-5696-b0f2-c4e290411907, controller: true}]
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
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: stencil-2-zxzt9
        namespace: work
        uid: b53da3bb-2949-5e64-9cde-82565fa5afe8
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: stencil
          batch.kubernetes.io/controller-uid: 18a2f139-8a74-5696-b0f2-c4e290411907
          job-name: stencil
          controller-uid: 18a2f139-8a74-5696-b0f2-c4e290411907
          batch.kubernetes.io/job-completion-index: '2'
        annotations: {batch.kubernetes.io/job-completion-index: '2'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: stencil, uid: 18a2f139-8a74-5696-b0f2-c4e290411907, controller: true}]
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
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:10Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: stencil, namespace: work, uid: 18a2f139-8a74-5696-b0f2-c4e290411907, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: Indexed
        completions: 3
        parallelism: 3
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        startTime: '2026-03-02T10:00:00Z'
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:12Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:12Z'
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-b
        uid: f731e59e-f72a-5007-bded-176d791cd14c
        creationTimestamp: '2026-03-01T10:00:00Z'
        labels: {kubernetes.io/hostname: node-b, karpenter.sh/capacity-type: spot}
      spec: {taints: [{key: ToBeDeletedByClusterAutoscaler, value: '1772446260', effect: NoSchedule}]}
      status:
        conditions:
          - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, culprit: ''}

- id: group-23
  note: Recast from processes to pods. One rank is killed, and three abort on Gloo errors in the same second.
  source: https://github.com/horovod/horovod/issues/2907
  now: '2026-03-02T10:11:40Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: ring-0-x7k2p
          namespace: work
          uid: 5ac28d2d-06b9-57ac-9676-c9fc96539737
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            batch.kubernetes.io/job-completion-index: '0'
            batch.kubernetes.io/job-name: ring
            batch.kubernetes.io/controller-uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61
          annotations: {batch.kubernetes.io/job-completion-index: '0'}
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ring, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, controller: true}]
        spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: main
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 134, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      logs:
        - container: main
          text: |
            terminate called after throwing an instance of 'gloo::IoException'
              what():  [/pytorch/third_party/gloo/gloo/transport/tcp/pair.cc:598] Connection closed by peer [10.0.1.7]:54168
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ring-1-x7k2p
        namespace: work
        uid: a69273f7-3b99-539d-947c-5ba998ffa4f6
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-completion-index: '1'
          batch.kubernetes.io/job-name: ring
          batch.kubernetes.io/controller-uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61
        annotations: {batch.kubernetes.io/job-completion-index: '1'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ring, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: ring-2-x7k2p
          namespace: work
          uid: ba039b75-53ea-52d4-a1b2-72a05ed01cfd
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            batch.kubernetes.io/job-completion-index: '2'
            batch.kubernetes.io/job-name: ring
            batch.kubernetes.io/controller-uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61
          annotations: {batch.kubernetes.io/job-completion-index: '2'}
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ring, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, controller: true}]
        spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-c}
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: main
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 134, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      logs:
        - container: main
          text: |
            terminate called after throwing an instance of 'gloo::IoException'
              what():  [/pytorch/third_party/gloo/gloo/transport/tcp/pair.cc:598] Connection closed by peer [10.0.1.7]:54168
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: ring-3-x7k2p
          namespace: work
          uid: d6acd9c6-5fdf-51c5-b266-b44422f6835b
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            batch.kubernetes.io/job-completion-index: '3'
            batch.kubernetes.io/job-name: ring
            batch.kubernetes.io/controller-uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61
          annotations: {batch.kubernetes.io/job-completion-index: '3'}
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ring, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, controller: true}]
        spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-d}
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: main
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 134, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      logs:
        - container: main
          text: |
            terminate called after throwing an instance of 'gloo::IoException'
              what():  [/pytorch/third_party/gloo/gloo/transport/tcp/pair.cc:598] Connection closed by peer [10.0.1.7]:54168
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: ring, namespace: work, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: Indexed
        completions: 4
        parallelism: 4
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:02Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:02Z'
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true, culprit: ring-1-x7k2p}

- id: group-26
  note: Recast as an Indexed Job. Under OnFailure the Job deletes the looping pod at its back-off limit, so the culprit is gone.
  source: https://github.com/kubernetes/kubernetes/issues/74848
  now: '2026-03-02T10:11:40Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: shard-0-x7k2p
        namespace: work
        uid: d211f992-820c-50e7-a06c-26b5f1a3fb3c
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-completion-index: '0'
          batch.kubernetes.io/job-name: shard
          batch.kubernetes.io/controller-uid: 89949b1a-1efb-58b6-9f19-d7fe0cb69478
        annotations: {batch.kubernetes.io/job-completion-index: '0'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: shard, uid: 89949b1a-1efb-58b6-9f19-d7fe0cb69478, controller: true}]
      spec: {restartPolicy: OnFailure, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:01:40Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: shard, namespace: work, uid: 89949b1a-1efb-58b6-9f19-d7fe0cb69478, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: Indexed
        completions: 2
        parallelism: 2
        backoffLimit: 3
        template: {spec: {restartPolicy: OnFailure, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:06:40Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:06:40Z'
        succeeded: 1
        failed: 1
        completedIndexes: '0'
  expect: {outcome: Failed, culprit: ''}

- id: group-31
  note: 'A tie: all three members exit 1 in one second, and there are no logs.'
  source: made up
  now: '2026-03-02T10:11:40Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ring-0-x7k2p
        namespace: work
        uid: 5ac28d2d-06b9-57ac-9676-c9fc96539737
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-completion-index: '0'
          batch.kubernetes.io/job-name: ring
          batch.kubernetes.io/controller-uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61
        annotations: {batch.kubernetes.io/job-completion-index: '0'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ring, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ring-1-x7k2p
        namespace: work
        uid: a69273f7-3b99-539d-947c-5ba998ffa4f6
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-completion-index: '1'
          batch.kubernetes.io/job-name: ring
          batch.kubernetes.io/controller-uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61
        annotations: {batch.kubernetes.io/job-completion-index: '1'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ring, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ring-2-x7k2p
        namespace: work
        uid: ba039b75-53ea-52d4-a1b2-72a05ed01cfd
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-completion-index: '2'
          batch.kubernetes.io/job-name: ring
          batch.kubernetes.io/controller-uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61
        annotations: {batch.kubernetes.io/job-completion-index: '2'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ring, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-c}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: ring, namespace: work, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: Indexed
        completions: 3
        parallelism: 3
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:02Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:02Z'
  expect: {outcome: Failed, cause: NonZeroExit, recoverable: true, culprit: ''}

- id: group-38
  note: 'Decoys: one member raises an error and the Job deletes the rest. Its node is a spot node with an old condition, and is scaled down ten minutes later.'
  source: made up
  now: '2026-03-02T10:20:20Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ring-0-x7k2p
        namespace: work
        uid: 5ac28d2d-06b9-57ac-9676-c9fc96539737
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-completion-index: '0'
          batch.kubernetes.io/job-name: ring
          batch.kubernetes.io/controller-uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61
        annotations: {batch.kubernetes.io/job-completion-index: '0'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ring, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:32Z'
        deletionGracePeriodSeconds: 30
      spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:03Z'}}
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: ring-1-x7k2p
          namespace: work
          uid: a69273f7-3b99-539d-947c-5ba998ffa4f6
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            batch.kubernetes.io/job-completion-index: '1'
            batch.kubernetes.io/job-name: ring
            batch.kubernetes.io/controller-uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61
          annotations: {batch.kubernetes.io/job-completion-index: '1'}
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ring, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, controller: true}]
        spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: main
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      logs: [{container: main, text: "KeyError: 'label'\n"}]
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ring-2-x7k2p
        namespace: work
        uid: ba039b75-53ea-52d4-a1b2-72a05ed01cfd
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-completion-index: '2'
          batch.kubernetes.io/job-name: ring
          batch.kubernetes.io/controller-uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61
        annotations: {batch.kubernetes.io/job-completion-index: '2'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ring, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:32Z'
        deletionGracePeriodSeconds: 30
      spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-c}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:04Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: ring, namespace: work, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: Indexed
        completions: 3
        parallelism: 3
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:02Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:02Z'
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-b
        uid: 083937bd-eb42-50aa-9fe7-bb45b79a0781
        creationTimestamp: '2026-03-01T09:59:00Z'
        labels: {kubernetes.io/hostname: node-b, cloud.google.com/gke-spot: 'true'}
      spec: {taints: [{key: ToBeDeletedByClusterAutoscaler, value: '1772446810', effect: NoSchedule}]}
      status:
        conditions:
          - type: FrequentContainerdRestart
            status: 'True'
            reason: FrequentContainerdRestart
            message: ''
            lastTransitionTime: '2026-03-02T08:00:00Z'
          - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:00Z'}
    - apiVersion: v1
      kind: Event
      metadata: {name: node-b.68c05c87, namespace: default}
      involvedObject: {apiVersion: v1, kind: Node, name: node-b}
      reason: ScaleDown
      message: marked the node as toBeDeleted/unschedulable
      type: Normal
      source: {component: cluster-autoscaler}
      firstTimestamp: '2026-03-02T10:20:10Z'
      lastTimestamp: '2026-03-02T10:20:10Z'
      count: 1
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, culprit: ring-1-x7k2p}

- id: work-01
  note: 'Job: the first pod failed and its replacement succeeded.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: export-x4ksf
        namespace: work
        uid: d5c0be63-661c-5ee9-94f1-8b313067dbb7
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: export
          batch.kubernetes.io/controller-uid: 5fe66ba9-5422-50ee-aae6-3a789e26f885
          job-name: export
          controller-uid: 5fe66ba9-5422-50ee-aae6-3a789e26f885
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: export, uid: 5fe66ba9-5422-50ee-aae6-3a789e26f885, controller: true}]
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
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:01:40Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: export-6bfqq
        namespace: work
        uid: cc1c7332-6279-5d8d-9c4a-c99089da30fa
        creationTimestamp: '2026-03-02T10:01:50Z'
        labels:
          batch.kubernetes.io/job-name: export
          batch.kubernetes.io/controller-uid: 5fe66ba9-5422-50ee-aae6-3a789e26f885
          job-name: export
          controller-uid: 5fe66ba9-5422-50ee-aae6-3a789e26f885
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: export, uid: 5fe66ba9-5422-50ee-aae6-3a789e26f885, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:01:50Z'}]
        startTime: '2026-03-02T10:01:51Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:02:00Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: export, namespace: work, uid: 5fe66ba9-5422-50ee-aae6-3a789e26f885, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: NonIndexed
        completions: 1
        parallelism: 1
        backoffLimit: 2
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        startTime: '2026-03-02T10:00:00Z'
        conditions:
          - type: SuccessCriteriaMet
            status: 'True'
            reason: CompletionsReached
            message: Reached expected number of succeeded pods
            lastTransitionTime: '2026-03-02T10:10:02Z'
          - type: Complete
            status: 'True'
            reason: CompletionsReached
            message: Reached expected number of succeeded pods
            lastTransitionTime: '2026-03-02T10:10:02Z'
        succeeded: 1
        failed: 1
  expect: {outcome: Succeeded, culprit: ''}

- id: work-02
  note: 'Job: one pod is OOM-killed, and the Job deletes the other.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: resize-pwwdf
        namespace: work
        uid: 7b1ca142-e7cf-57db-9e80-a4b3d335228d
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: resize
          batch.kubernetes.io/controller-uid: 7fab570e-06ad-548f-82cf-f6b27ed0cb53
          job-name: resize
          controller-uid: 7fab570e-06ad-548f-82cf-f6b27ed0cb53
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: resize, uid: 7fab570e-06ad-548f-82cf-f6b27ed0cb53, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:31Z'
        deletionGracePeriodSeconds: 30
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
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:03Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: resize-2bxvf
        namespace: work
        uid: 3a5f1ae3-fe4e-59fc-bcc4-5620d36bd973
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: resize
          batch.kubernetes.io/controller-uid: 7fab570e-06ad-548f-82cf-f6b27ed0cb53
          job-name: resize
          controller-uid: 7fab570e-06ad-548f-82cf-f6b27ed0cb53
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: resize, uid: 7fab570e-06ad-548f-82cf-f6b27ed0cb53, controller: true}]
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
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: resize, namespace: work, uid: 7fab570e-06ad-548f-82cf-f6b27ed0cb53, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: NonIndexed
        completions: 2
        parallelism: 2
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        startTime: '2026-03-02T10:00:00Z'
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:01Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:04Z'
  expect: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, culprit: resize-2bxvf}

- id: work-03
  note: 'Job: its deadline stops both pods.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: crawl-tx686
        namespace: work
        uid: c77691e1-861d-5192-a6f6-955115982acb
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: crawl
          batch.kubernetes.io/controller-uid: e13ec4d4-da3a-54ad-a9c3-7d59af878599
          job-name: crawl
          controller-uid: e13ec4d4-da3a-54ad-a9c3-7d59af878599
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: crawl, uid: e13ec4d4-da3a-54ad-a9c3-7d59af878599, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:30Z'
        deletionGracePeriodSeconds: 30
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
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: crawl-bbsww
        namespace: work
        uid: ba52de3a-5e6e-5534-b628-e1ca301dacea
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: crawl
          batch.kubernetes.io/controller-uid: e13ec4d4-da3a-54ad-a9c3-7d59af878599
          job-name: crawl
          controller-uid: e13ec4d4-da3a-54ad-a9c3-7d59af878599
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: crawl, uid: e13ec4d4-da3a-54ad-a9c3-7d59af878599, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:30Z'
        deletionGracePeriodSeconds: 30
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
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: crawl, namespace: work, uid: e13ec4d4-da3a-54ad-a9c3-7d59af878599, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: NonIndexed
        completions: 2
        parallelism: 2
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
        activeDeadlineSeconds: 600
      status:
        startTime: '2026-03-02T10:00:00Z'
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: DeadlineExceeded
            message: Job was active longer than specified deadline
            lastTransitionTime: '2026-03-02T10:10:00Z'
          - type: Failed
            status: 'True'
            reason: DeadlineExceeded
            message: Job was active longer than specified deadline
            lastTransitionTime: '2026-03-02T10:10:03Z'
  expect: {outcome: Failed, cause: DeadlineExceeded, origin: User, recoverable: false, culprit: ''}

- id: work-04
  note: 'Indexed Job: every index succeeded.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: tiles-0-mmbvs
        namespace: work
        uid: d05dd005-cebd-5997-b76d-89cac93a37e2
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: tiles
          batch.kubernetes.io/controller-uid: f400c1b8-d541-51e3-b91a-95db29ab91c7
          job-name: tiles
          controller-uid: f400c1b8-d541-51e3-b91a-95db29ab91c7
          batch.kubernetes.io/job-completion-index: '0'
        annotations: {batch.kubernetes.io/job-completion-index: '0'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: tiles, uid: f400c1b8-d541-51e3-b91a-95db29ab91c7, controller: true}]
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
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:08:20Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: tiles-1-jdxqg
        namespace: work
        uid: 72d2181a-9cb4-54fc-afc4-4c78aa86b166
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: tiles
          batch.kubernetes.io/controller-uid: f400c1b8-d541-51e3-b91a-95db29ab91c7
          job-name: tiles
          controller-uid: f400c1b8-d541-51e3-b91a-95db29ab91c7
          batch.kubernetes.io/job-completion-index: '1'
        annotations: {batch.kubernetes.io/job-completion-index: '1'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: tiles, uid: f400c1b8-d541-51e3-b91a-95db29ab91c7, controller: true}]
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
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:09:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: tiles-2-rh5kl
        namespace: work
        uid: e17beb84-ef34-5b8c-90b7-877628a962f0
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: tiles
          batch.kubernetes.io/controller-uid: f400c1b8-d541-51e3-b91a-95db29ab91c7
          job-name: tiles
          controller-uid: f400c1b8-d541-51e3-b91a-95db29ab91c7
          batch.kubernetes.io/job-completion-index: '2'
        annotations: {batch.kubernetes.io/job-completion-index: '2'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: tiles, uid: f400c1b8-d541-51e3-b91a-95db29ab91c7, controller: true}]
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
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: tiles, namespace: work, uid: f400c1b8-d541-51e3-b91a-95db29ab91c7, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: Indexed
        completions: 3
        parallelism: 3
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        startTime: '2026-03-02T10:00:00Z'
        conditions:
          - type: SuccessCriteriaMet
            status: 'True'
            reason: CompletionsReached
            message: Reached expected number of succeeded pods
            lastTransitionTime: '2026-03-02T10:10:02Z'
          - type: Complete
            status: 'True'
            reason: CompletionsReached
            message: Reached expected number of succeeded pods
            lastTransitionTime: '2026-03-02T10:10:02Z'
        succeeded: 3
        completedIndexes: 0-2
  expect: {outcome: Succeeded, culprit: ''}

- id: work-05
  note: 'Indexed Job: index 2 raises an error, and its peers lose their connection.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: allsum-0-fjw8p
          namespace: work
          uid: 9e216e96-5115-50f8-ba41-794b7a3deef3
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            batch.kubernetes.io/job-name: allsum
            batch.kubernetes.io/controller-uid: 03e615a7-ff03-56bf-a586-c08b97541fb1
            job-name: allsum
            controller-uid: 03e615a7-ff03-56bf-a586-c08b97541fb1
            batch.kubernetes.io/job-completion-index: '0'
          annotations: {batch.kubernetes.io/job-completion-index: '0'}
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: allsum, uid: 03e615a7-ff03-56bf-a586-c08b97541fb1, controller: true}]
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
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
      logs:
        - container: main
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                dist.all_reduce(grads)
            RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.4.2.17]:41873
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: allsum-1-q5vg8
          namespace: work
          uid: 1fb6cf78-01ca-50fa-9cf9-d260ad498811
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            batch.kubernetes.io/job-name: allsum
            batch.kubernetes.io/controller-uid: 03e615a7-ff03-56bf-a586-c08b97541fb1
            job-name: allsum
            controller-uid: 03e615a7-ff03-56bf-a586-c08b97541fb1
            batch.kubernetes.io/job-completion-index: '1'
          annotations: {batch.kubernetes.io/job-completion-index: '1'}
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: allsum, uid: 03e615a7-ff03-56bf-a586-c08b97541fb1, controller: true}]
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
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
      logs:
        - container: main
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                dist.all_reduce(grads)
            RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.4.2.17]:41873
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: allsum-2-tcrxj
          namespace: work
          uid: be64ad6e-373a-5f11-b33e-09d0ac14d035
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            batch.kubernetes.io/job-name: allsum
            batch.kubernetes.io/controller-uid: 03e615a7-ff03-56bf-a586-c08b97541fb1
            job-name: allsum
            controller-uid: 03e615a7-ff03-56bf-a586-c08b97541fb1
            batch.kubernetes.io/job-completion-index: '2'
          annotations: {batch.kubernetes.io/job-completion-index: '2'}
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: allsum, uid: 03e615a7-ff03-56bf-a586-c08b97541fb1, controller: true}]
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
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      logs:
        - container: main
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                loss = step(batch)
            KeyError: 'target'
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: allsum, namespace: work, uid: 03e615a7-ff03-56bf-a586-c08b97541fb1, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: Indexed
        completions: 3
        parallelism: 3
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        startTime: '2026-03-02T10:00:00Z'
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:01Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:06Z'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, culprit: allsum-2-tcrxj}

- id: work-06
  note: 'Indexed Job: all are OOM-killed within two seconds.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: bins-0-tcwkn
        namespace: work
        uid: bee6a6ba-f643-5d97-88db-d981b1da8da2
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: bins
          batch.kubernetes.io/controller-uid: da087c63-6714-5137-a7ba-3126cb57576b
          job-name: bins
          controller-uid: da087c63-6714-5137-a7ba-3126cb57576b
          batch.kubernetes.io/job-completion-index: '0'
        annotations: {batch.kubernetes.io/job-completion-index: '0'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: bins, uid: da087c63-6714-5137-a7ba-3126cb57576b, controller: true}]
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
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: bins-1-7fmm7
        namespace: work
        uid: b3819bb4-6bee-5f25-a68b-4fffc05dbe78
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: bins
          batch.kubernetes.io/controller-uid: da087c63-6714-5137-a7ba-3126cb57576b
          job-name: bins
          controller-uid: da087c63-6714-5137-a7ba-3126cb57576b
          batch.kubernetes.io/job-completion-index: '1'
        annotations: {batch.kubernetes.io/job-completion-index: '1'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: bins, uid: da087c63-6714-5137-a7ba-3126cb57576b, controller: true}]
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
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: bins-2-fjf4f
        namespace: work
        uid: 041405fa-c840-57d9-959c-df712397ebfe
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: bins
          batch.kubernetes.io/controller-uid: da087c63-6714-5137-a7ba-3126cb57576b
          job-name: bins
          controller-uid: da087c63-6714-5137-a7ba-3126cb57576b
          batch.kubernetes.io/job-completion-index: '2'
        annotations: {batch.kubernetes.io/job-completion-index: '2'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: bins, uid: da087c63-6714-5137-a7ba-3126cb57576b, controller: true}]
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
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: bins, namespace: work, uid: da087c63-6714-5137-a7ba-3126cb57576b, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: Indexed
        completions: 3
        parallelism: 3
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        startTime: '2026-03-02T10:00:00Z'
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:03Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:03Z'
  expect: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, culprit: ''}

- id: work-46
  note: 'Independent shards: one is OOM-killed, and another cannot start on a missing module. Neither explains the other.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: shards-0-wfsnv
        namespace: work
        uid: 9e5736f1-cedb-5875-9d8d-eda06782aab8
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: shards
          batch.kubernetes.io/controller-uid: 8659fa18-f2b5-5413-9649-a7b543fd6786
          job-name: shards
          controller-uid: 8659fa18-f2b5-5413-9649-a7b543fd6786
          batch.kubernetes.io/job-completion-index: '0'
        annotations: {batch.kubernetes.io/job-completion-index: '0', batch.kubernetes.io/job-index-failure-count: '0'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: shards, uid: 8659fa18-f2b5-5413-9649-a7b543fd6786, controller: true}]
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
        name: shards-1-g57hg
        namespace: work
        uid: e176dffb-009f-5c86-be55-b12219cae082
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: shards
          batch.kubernetes.io/controller-uid: 8659fa18-f2b5-5413-9649-a7b543fd6786
          job-name: shards
          controller-uid: 8659fa18-f2b5-5413-9649-a7b543fd6786
          batch.kubernetes.io/job-completion-index: '1'
        annotations: {batch.kubernetes.io/job-completion-index: '1', batch.kubernetes.io/job-index-failure-count: '0'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: shards, uid: 8659fa18-f2b5-5413-9649-a7b543fd6786, controller: true}]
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
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:06:40Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: shards-2-2sdl5
        namespace: work
        uid: 5edcaaff-70c8-5393-8fc9-e16ea8011950
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: shards
          batch.kubernetes.io/controller-uid: 8659fa18-f2b5-5413-9649-a7b543fd6786
          job-name: shards
          controller-uid: 8659fa18-f2b5-5413-9649-a7b543fd6786
          batch.kubernetes.io/job-completion-index: '2'
        annotations: {batch.kubernetes.io/job-completion-index: '2', batch.kubernetes.io/job-index-failure-count: '0'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: shards, uid: 8659fa18-f2b5-5413-9649-a7b543fd6786, controller: true}]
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
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:09:40Z'}}
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: shards-3-9kw6s
          namespace: work
          uid: 14b39784-6f01-576e-8603-c4a97bf1e4bb
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            batch.kubernetes.io/job-name: shards
            batch.kubernetes.io/controller-uid: 8659fa18-f2b5-5413-9649-a7b543fd6786
            job-name: shards
            controller-uid: 8659fa18-f2b5-5413-9649-a7b543fd6786
            batch.kubernetes.io/job-completion-index: '3'
          annotations: {batch.kubernetes.io/job-completion-index: '3', batch.kubernetes.io/job-index-failure-count: '0'}
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: shards, uid: 8659fa18-f2b5-5413-9649-a7b543fd6786, controller: true}]
        spec:
          restartPolicy: Never
          nodeName: node-d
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
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:00:15Z'}}
      logs:
        - container: main
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                import einops
            ModuleNotFoundError: No module named 'einops'
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: shards, namespace: work, uid: 8659fa18-f2b5-5413-9649-a7b543fd6786, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: Indexed
        completions: 4
        parallelism: 4
        backoffLimit: 2147483647
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
        backoffLimitPerIndex: 0
      status:
        startTime: '2026-03-02T10:00:00Z'
        conditions:
          - {type: FailureTarget, status: 'True', reason: FailedIndexes, message: Job has failed indexes, lastTransitionTime: '2026-03-02T10:10:02Z'}
          - {type: Failed, status: 'True', reason: FailedIndexes, message: Job has failed indexes, lastTransitionTime: '2026-03-02T10:10:02Z'}
        succeeded: 2
        failedIndexes: 1,3
        completedIndexes: 0,2
        failed: 2
  expect: {outcome: Failed, culprit: ''}

- id: work-48
  note: 'A missing member: index 1 is gone, so the lead of index 0 proves nothing.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: gather-0-mtbnq
        namespace: work
        uid: e0674fc4-cd73-53e4-8a2e-5ffe5dae41a3
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: gather
          batch.kubernetes.io/controller-uid: 408b4aef-e2b3-5d0a-a891-5c7924d422b4
          job-name: gather
          controller-uid: 408b4aef-e2b3-5d0a-a891-5c7924d422b4
          batch.kubernetes.io/job-completion-index: '0'
        annotations: {batch.kubernetes.io/job-completion-index: '0'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: gather, uid: 408b4aef-e2b3-5d0a-a891-5c7924d422b4, controller: true}]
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
        name: gather-2-zjtkh
        namespace: work
        uid: bfe53de9-8bab-5c28-98b9-a8f54fb04f3e
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-name: gather
          batch.kubernetes.io/controller-uid: 408b4aef-e2b3-5d0a-a891-5c7924d422b4
          job-name: gather
          controller-uid: 408b4aef-e2b3-5d0a-a891-5c7924d422b4
          batch.kubernetes.io/job-completion-index: '2'
        annotations: {batch.kubernetes.io/job-completion-index: '2'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: gather, uid: 408b4aef-e2b3-5d0a-a891-5c7924d422b4, controller: true}]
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
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:35Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: gather, namespace: work, uid: 408b4aef-e2b3-5d0a-a891-5c7924d422b4, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: Indexed
        completions: 3
        parallelism: 3
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        startTime: '2026-03-02T10:00:00Z'
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:40Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:40Z'
  expect: {outcome: Failed, culprit: '', recoverable: true}

- id: job-deadline-after-the-work
  source: made up
  note: Buildkite ends a passed build by its Job's deadline.
  now: '2026-03-02T10:11:40Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: buildkite-success
          labels: {buildkite.com/job-uuid: j1}
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
          deletionTimestamp: '2026-03-02T10:11:00Z'
        spec: {restartPolicy: Never, containers: [{name: container-0}, {name: agent}, {name: checkout}]}
        status:
          phase: Succeeded
          containerStatuses:
            - {name: container-0, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
            - {name: agent, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}
            - {name: checkout, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:01:00Z'}}}
      job:
        spec: {activeDeadlineSeconds: 1}
        status:
          startTime: '2026-03-02T10:00:00Z'
          conditions: [{type: Failed, status: 'True', reason: DeadlineExceeded, lastTransitionTime: '2026-03-02T10:11:00Z'}]
  expect: {outcome: Succeeded, culprit: ''}
