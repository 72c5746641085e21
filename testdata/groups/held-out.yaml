# Made up, rich in traps, and kept aside until the rules were written. Model-labelled.

- id: held-01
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

- id: held-02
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

- id: held-03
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

- id: held-04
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

- id: held-05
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

- id: held-06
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

- id: held-07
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

- id: held-08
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

- id: held-09
  note: 'JobSet: "first failed job" names a victim. The Job on the dead node has not failed yet.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: moe-workers-0-0-646zq
          namespace: work
          uid: b00ba5c8-2624-563d-913e-67c21d64c808
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            jobset.sigs.k8s.io/jobset-name: moe
            jobset.sigs.k8s.io/jobset-uid: e4a91119-0990-5b2a-87c2-baf79e57859f
            jobset.sigs.k8s.io/replicatedjob-name: workers
            jobset.sigs.k8s.io/replicatedjob-replicas: '3'
            jobset.sigs.k8s.io/job-index: '0'
            jobset.sigs.k8s.io/restart-attempt: '0'
            batch.kubernetes.io/job-name: moe-workers-0
            batch.kubernetes.io/controller-uid: be73a48c-0912-5566-8675-8c8801ffcc61
            job-name: moe-workers-0
            controller-uid: be73a48c-0912-5566-8675-8c8801ffcc61
            batch.kubernetes.io/job-completion-index: '0'
          annotations:
            jobset.sigs.k8s.io/jobset-name: moe
            jobset.sigs.k8s.io/jobset-uid: e4a91119-0990-5b2a-87c2-baf79e57859f
            jobset.sigs.k8s.io/replicatedjob-name: workers
            jobset.sigs.k8s.io/replicatedjob-replicas: '3'
            jobset.sigs.k8s.io/job-index: '0'
            jobset.sigs.k8s.io/restart-attempt: '0'
            batch.kubernetes.io/job-completion-index: '0'
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: moe-workers-0, uid: be73a48c-0912-5566-8675-8c8801ffcc61, controller: true}]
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
                loss = step(batch)
            torch.distributed.DistBackendError: NCCL error in: ProcessGroupNCCL.cpp:1970, remote process exited or there was a network error, NCCL version 2.21.5
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: moe-workers-1-0-vw96r
          namespace: work
          uid: d53cd54f-0d21-5495-a876-6f2bd88ed783
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            jobset.sigs.k8s.io/jobset-name: moe
            jobset.sigs.k8s.io/jobset-uid: e4a91119-0990-5b2a-87c2-baf79e57859f
            jobset.sigs.k8s.io/replicatedjob-name: workers
            jobset.sigs.k8s.io/replicatedjob-replicas: '3'
            jobset.sigs.k8s.io/job-index: '1'
            jobset.sigs.k8s.io/restart-attempt: '0'
            batch.kubernetes.io/job-name: moe-workers-1
            batch.kubernetes.io/controller-uid: c9f55acc-3ef5-5244-9c13-2bfa8a3dac39
            job-name: moe-workers-1
            controller-uid: c9f55acc-3ef5-5244-9c13-2bfa8a3dac39
            batch.kubernetes.io/job-completion-index: '0'
          annotations:
            jobset.sigs.k8s.io/jobset-name: moe
            jobset.sigs.k8s.io/jobset-uid: e4a91119-0990-5b2a-87c2-baf79e57859f
            jobset.sigs.k8s.io/replicatedjob-name: workers
            jobset.sigs.k8s.io/replicatedjob-replicas: '3'
            jobset.sigs.k8s.io/job-index: '1'
            jobset.sigs.k8s.io/restart-attempt: '0'
            batch.kubernetes.io/job-completion-index: '0'
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: moe-workers-1, uid: c9f55acc-3ef5-5244-9c13-2bfa8a3dac39, controller: true}]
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
                loss = step(batch)
            torch.distributed.DistBackendError: NCCL error in: ProcessGroupNCCL.cpp:1970, remote process exited or there was a network error, NCCL version 2.21.5
    - apiVersion: v1
      kind: Pod
      metadata:
        name: moe-workers-2-0-cwdqb
        namespace: work
        uid: 161333fe-6dba-5152-948d-1e8f90b0860a
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: moe
          jobset.sigs.k8s.io/jobset-uid: e4a91119-0990-5b2a-87c2-baf79e57859f
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/job-index: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-name: moe-workers-2
          batch.kubernetes.io/controller-uid: 3e3cc31b-6027-5683-96d9-0ba95ed6ccfc
          job-name: moe-workers-2
          controller-uid: 3e3cc31b-6027-5683-96d9-0ba95ed6ccfc
          batch.kubernetes.io/job-completion-index: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: moe
          jobset.sigs.k8s.io/jobset-uid: e4a91119-0990-5b2a-87c2-baf79e57859f
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/job-index: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '0'
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: moe-workers-2, uid: 3e3cc31b-6027-5683-96d9-0ba95ed6ccfc, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-03-02T10:10:48Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: moe-workers-0
        namespace: work
        uid: be73a48c-0912-5566-8675-8c8801ffcc61
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: moe
          jobset.sigs.k8s.io/jobset-uid: e4a91119-0990-5b2a-87c2-baf79e57859f
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: moe
          jobset.sigs.k8s.io/jobset-uid: e4a91119-0990-5b2a-87c2-baf79e57859f
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        ownerReferences:
          - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: moe, uid: e4a91119-0990-5b2a-87c2-baf79e57859f, controller: true}
      spec:
        completionMode: Indexed
        completions: 1
        parallelism: 1
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        startTime: '2026-03-02T10:00:00Z'
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:04Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:04Z'
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: moe-workers-1
        namespace: work
        uid: c9f55acc-3ef5-5244-9c13-2bfa8a3dac39
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: moe
          jobset.sigs.k8s.io/jobset-uid: e4a91119-0990-5b2a-87c2-baf79e57859f
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/job-index: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: moe
          jobset.sigs.k8s.io/jobset-uid: e4a91119-0990-5b2a-87c2-baf79e57859f
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/job-index: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
        ownerReferences:
          - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: moe, uid: e4a91119-0990-5b2a-87c2-baf79e57859f, controller: true}
      spec:
        completionMode: Indexed
        completions: 1
        parallelism: 1
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        startTime: '2026-03-02T10:00:00Z'
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:05Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:05Z'
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: moe-workers-2
        namespace: work
        uid: 3e3cc31b-6027-5683-96d9-0ba95ed6ccfc
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: moe
          jobset.sigs.k8s.io/jobset-uid: e4a91119-0990-5b2a-87c2-baf79e57859f
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/job-index: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: moe
          jobset.sigs.k8s.io/jobset-uid: e4a91119-0990-5b2a-87c2-baf79e57859f
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '3'
          jobset.sigs.k8s.io/job-index: '2'
          jobset.sigs.k8s.io/restart-attempt: '0'
        ownerReferences:
          - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: moe, uid: e4a91119-0990-5b2a-87c2-baf79e57859f, controller: true}
      spec:
        completionMode: Indexed
        completions: 1
        parallelism: 1
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status: {startTime: '2026-03-02T10:00:00Z'}
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      metadata: {name: moe, namespace: work, uid: e4a91119-0990-5b2a-87c2-baf79e57859f, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        replicatedJobs:
          - name: workers
            replicas: 3
            template:
              spec:
                completions: 1
                parallelism: 1
                backoffLimit: 0
                template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        terminalState: Failed
        conditions:
          - type: Failed
            status: 'True'
            reason: FailedJobs
            message: 'jobset failed due to one or more job failures (first failed job: moe-workers-0)'
            lastTransitionTime: '2026-03-02T10:10:05Z'
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-c
        uid: 8f53744f-089d-57c4-a4c1-3c587b9e8910
        creationTimestamp: '2026-03-01T10:00:00Z'
        labels: {kubernetes.io/hostname: node-c}
      spec:
        taints:
          - {key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-03-02T10:10:48Z'}
          - {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-03-02T10:10:48Z'}
      status:
        conditions:
          - type: Ready
            status: Unknown
            reason: NodeStatusUnknown
            message: Kubelet stopped posting node status.
            lastTransitionTime: '2026-03-02T10:10:48Z'
  expect: {outcome: Failed, cause: NodeLost, origin: System, recoverable: true, culprit: moe-workers-2-0-cwdqb}

- id: held-10
  note: 'JobSet: attempt 9 was preempted, and attempt 10 has a bug. Attempts are numbers.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: long-workers-0-0-brcvh
          namespace: work
          uid: b19621c4-5345-5cda-bdd5-84b003db97b9
          creationTimestamp: '2026-03-02T10:07:00Z'
          labels:
            jobset.sigs.k8s.io/jobset-name: long
            jobset.sigs.k8s.io/jobset-uid: 125cd030-ba27-507c-b114-8ca90561d39a
            jobset.sigs.k8s.io/replicatedjob-name: workers
            jobset.sigs.k8s.io/replicatedjob-replicas: '1'
            jobset.sigs.k8s.io/job-index: '0'
            jobset.sigs.k8s.io/restart-attempt: '10'
            batch.kubernetes.io/job-name: long-workers-0
            batch.kubernetes.io/controller-uid: 15ae9c9c-34a6-5e1c-83d6-40d20a0c28e0
            job-name: long-workers-0
            controller-uid: 15ae9c9c-34a6-5e1c-83d6-40d20a0c28e0
            batch.kubernetes.io/job-completion-index: '0'
          annotations:
            jobset.sigs.k8s.io/jobset-name: long
            jobset.sigs.k8s.io/jobset-uid: 125cd030-ba27-507c-b114-8ca90561d39a
            jobset.sigs.k8s.io/replicatedjob-name: workers
            jobset.sigs.k8s.io/replicatedjob-replicas: '1'
            jobset.sigs.k8s.io/job-index: '0'
            jobset.sigs.k8s.io/restart-attempt: '10'
            batch.kubernetes.io/job-completion-index: '0'
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: long-workers-0, uid: 15ae9c9c-34a6-5e1c-83d6-40d20a0c28e0, controller: true}]
        spec:
          restartPolicy: Never
          nodeName: node-a
          containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:07:00Z'}]
          startTime: '2026-03-02T10:07:01Z'
          containerStatuses:
            - name: main
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:07:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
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
          name: long-workers-0-1-l6hm5
          namespace: work
          uid: 21a822e2-d026-5012-afb9-156311d05d5a
          creationTimestamp: '2026-03-02T10:07:00Z'
          labels:
            jobset.sigs.k8s.io/jobset-name: long
            jobset.sigs.k8s.io/jobset-uid: 125cd030-ba27-507c-b114-8ca90561d39a
            jobset.sigs.k8s.io/replicatedjob-name: workers
            jobset.sigs.k8s.io/replicatedjob-replicas: '1'
            jobset.sigs.k8s.io/job-index: '0'
            jobset.sigs.k8s.io/restart-attempt: '10'
            batch.kubernetes.io/job-name: long-workers-0
            batch.kubernetes.io/controller-uid: 15ae9c9c-34a6-5e1c-83d6-40d20a0c28e0
            job-name: long-workers-0
            controller-uid: 15ae9c9c-34a6-5e1c-83d6-40d20a0c28e0
            batch.kubernetes.io/job-completion-index: '1'
          annotations:
            jobset.sigs.k8s.io/jobset-name: long
            jobset.sigs.k8s.io/jobset-uid: 125cd030-ba27-507c-b114-8ca90561d39a
            jobset.sigs.k8s.io/replicatedjob-name: workers
            jobset.sigs.k8s.io/replicatedjob-replicas: '1'
            jobset.sigs.k8s.io/job-index: '0'
            jobset.sigs.k8s.io/restart-attempt: '10'
            batch.kubernetes.io/job-completion-index: '1'
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: long-workers-0, uid: 15ae9c9c-34a6-5e1c-83d6-40d20a0c28e0, controller: true}]
        spec:
          restartPolicy: Never
          nodeName: node-b
          containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:07:00Z'}]
          startTime: '2026-03-02T10:07:01Z'
          containerStatuses:
            - name: main
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:07:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      logs:
        - container: main
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                loss = step(batch)
            KeyError: 'target'
    - apiVersion: v1
      kind: Pod
      metadata:
        name: long-workers-0-0-4cszj
        namespace: work
        uid: 7eb3d8c4-d4aa-59f4-830c-3b935276702b
        creationTimestamp: '2026-03-02T10:05:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: long
          jobset.sigs.k8s.io/jobset-uid: 125cd030-ba27-507c-b114-8ca90561d39a
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '9'
          batch.kubernetes.io/job-name: long-workers-0
          batch.kubernetes.io/controller-uid: 0358423f-0f7e-5de5-9964-2377de26043d
          job-name: long-workers-0
          controller-uid: 0358423f-0f7e-5de5-9964-2377de26043d
          batch.kubernetes.io/job-completion-index: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: long
          jobset.sigs.k8s.io/jobset-uid: 125cd030-ba27-507c-b114-8ca90561d39a
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '9'
          batch.kubernetes.io/job-completion-index: '0'
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: long-workers-0, uid: 0358423f-0f7e-5de5-9964-2377de26043d, controller: true}]
        deletionTimestamp: '2026-03-02T10:07:10Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:05:00Z'}
          - type: DisruptionTarget
            status: 'True'
            reason: PreemptionByScheduler
            message: 'default-scheduler: preempting to accommodate a higher priority pod'
            lastTransitionTime: '2026-03-02T10:06:40Z'
        startTime: '2026-03-02T10:05:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:05:10Z', finishedAt: '2026-03-02T10:06:42Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: long-workers-0-1-mjhl4
        namespace: work
        uid: 768c5d89-7c6a-5452-9534-da40f5e35362
        creationTimestamp: '2026-03-02T10:05:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: long
          jobset.sigs.k8s.io/jobset-uid: 125cd030-ba27-507c-b114-8ca90561d39a
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '9'
          batch.kubernetes.io/job-name: long-workers-0
          batch.kubernetes.io/controller-uid: 0358423f-0f7e-5de5-9964-2377de26043d
          job-name: long-workers-0
          controller-uid: 0358423f-0f7e-5de5-9964-2377de26043d
          batch.kubernetes.io/job-completion-index: '1'
        annotations:
          jobset.sigs.k8s.io/jobset-name: long
          jobset.sigs.k8s.io/jobset-uid: 125cd030-ba27-507c-b114-8ca90561d39a
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '9'
          batch.kubernetes.io/job-completion-index: '1'
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: long-workers-0, uid: 0358423f-0f7e-5de5-9964-2377de26043d, controller: true}]
        deletionTimestamp: '2026-03-02T10:07:15Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:05:00Z'}]
        startTime: '2026-03-02T10:05:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:05:10Z', finishedAt: '2026-03-02T10:06:46Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: long-workers-0
        namespace: work
        uid: 15ae9c9c-34a6-5e1c-83d6-40d20a0c28e0
        creationTimestamp: '2026-03-02T10:07:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: long
          jobset.sigs.k8s.io/jobset-uid: 125cd030-ba27-507c-b114-8ca90561d39a
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '10'
        annotations:
          jobset.sigs.k8s.io/jobset-name: long
          jobset.sigs.k8s.io/jobset-uid: 125cd030-ba27-507c-b114-8ca90561d39a
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '10'
        ownerReferences:
          - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: long, uid: 125cd030-ba27-507c-b114-8ca90561d39a, controller: true}
      spec:
        completionMode: Indexed
        completions: 2
        parallelism: 2
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        startTime: '2026-03-02T10:07:00Z'
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:05Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:05Z'
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      metadata: {name: long, namespace: work, uid: 125cd030-ba27-507c-b114-8ca90561d39a, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        replicatedJobs:
          - name: workers
            replicas: 1
            template:
              spec:
                completions: 2
                parallelism: 2
                backoffLimit: 0
                template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
        failurePolicy: {maxRestarts: 10}
      status:
        restarts: 10
        terminalState: Failed
        conditions:
          - type: Failed
            status: 'True'
            reason: ReachedMaxRestarts
            message: 'jobset failed due to reaching max number of restarts (first failed job: long-workers-0)'
            lastTransitionTime: '2026-03-02T10:10:06Z'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, culprit: long-workers-0-1-l6hm5}

- id: held-11
  note: 'JobSet: Kueue suspends it, and every member saves its state and exits 0.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ckpt-workers-0-0-wt2jm
        namespace: work
        uid: c99bf878-595d-557c-8a7b-375f5edc065b
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: ckpt
          jobset.sigs.k8s.io/jobset-uid: 8521a6ce-a45c-569a-a58b-428b3184b98d
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-name: ckpt-workers-0
          batch.kubernetes.io/controller-uid: a5722df2-8872-5cce-964a-6f6bd6a06f9d
          job-name: ckpt-workers-0
          controller-uid: a5722df2-8872-5cce-964a-6f6bd6a06f9d
          batch.kubernetes.io/job-completion-index: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: ckpt
          jobset.sigs.k8s.io/jobset-uid: 8521a6ce-a45c-569a-a58b-428b3184b98d
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '0'
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ckpt-workers-0, uid: a5722df2-8872-5cce-964a-6f6bd6a06f9d, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:31Z'
        deletionGracePeriodSeconds: 30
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
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ckpt-workers-0-1-8smmh
        namespace: work
        uid: d14f306a-a317-53bc-9f6a-60a0550a1637
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: ckpt
          jobset.sigs.k8s.io/jobset-uid: 8521a6ce-a45c-569a-a58b-428b3184b98d
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-name: ckpt-workers-0
          batch.kubernetes.io/controller-uid: a5722df2-8872-5cce-964a-6f6bd6a06f9d
          job-name: ckpt-workers-0
          controller-uid: a5722df2-8872-5cce-964a-6f6bd6a06f9d
          batch.kubernetes.io/job-completion-index: '1'
        annotations:
          jobset.sigs.k8s.io/jobset-name: ckpt
          jobset.sigs.k8s.io/jobset-uid: 8521a6ce-a45c-569a-a58b-428b3184b98d
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '1'
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ckpt-workers-0, uid: a5722df2-8872-5cce-964a-6f6bd6a06f9d, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:31Z'
        deletionGracePeriodSeconds: 30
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
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:11Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: ckpt-workers-0
        namespace: work
        uid: a5722df2-8872-5cce-964a-6f6bd6a06f9d
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: ckpt
          jobset.sigs.k8s.io/jobset-uid: 8521a6ce-a45c-569a-a58b-428b3184b98d
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: ckpt
          jobset.sigs.k8s.io/jobset-uid: 8521a6ce-a45c-569a-a58b-428b3184b98d
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        ownerReferences:
          - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: ckpt, uid: 8521a6ce-a45c-569a-a58b-428b3184b98d, controller: true}
      spec:
        completionMode: Indexed
        completions: 2
        parallelism: 2
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
        suspend: true
      status:
        conditions: [{type: Suspended, status: 'True', reason: JobSuspended, message: Job suspended, lastTransitionTime: '2026-03-02T10:10:01Z'}]
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      metadata:
        name: ckpt
        namespace: work
        uid: 8521a6ce-a45c-569a-a58b-428b3184b98d
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {kueue.x-k8s.io/queue-name: batch}
      spec:
        replicatedJobs:
          - name: workers
            replicas: 1
            template:
              spec:
                completions: 2
                parallelism: 2
                backoffLimit: 0
                template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
        suspend: true
      status:
        conditions:
          - {type: Suspended, status: 'True', reason: SuspendedJobs, message: jobset is suspended, lastTransitionTime: '2026-03-02T10:10:00Z'}
    - apiVersion: v1
      kind: Event
      metadata: {name: ckpt.7c883c64, namespace: work}
      involvedObject: {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: ckpt, uid: 8521a6ce-a45c-569a-a58b-428b3184b98d, namespace: work}
      reason: Stopped
      message: 'Preempted to accommodate a workload (UID: 336131c2-46ca-5445-bfbe-e713fd7f84fb, JobUID: ccd0a331-8a09-5a50-bfbc-6cf9254ad18a) due to prioritization in the ClusterQueue'
      type: Normal
      source: {component: kueue-job-controller}
      firstTimestamp: '2026-03-02T10:10:00Z'
      lastTimestamp: '2026-03-02T10:10:00Z'
      count: 1
  expect: {outcome: Failed, cause: Preempted, origin: System, recoverable: true, culprit: ''}

- id: held-12
  note: 'Trainer v2, MPI runtime: the launcher is done and the nodes idle. The JobSet''s status lags.'
  source: made up
  now: '2026-03-02T10:10:05Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: zero-node-0-0-nvnbz
        namespace: work
        uid: 9463b0e6-58fc-5e2b-895f-565f6aa9c3fe
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: zero
          jobset.sigs.k8s.io/jobset-uid: 7215bada-d2ce-5e39-9c46-46d8099f39d9
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-name: zero-node-0
          batch.kubernetes.io/controller-uid: ebe2bc96-5e34-5baf-ac35-c38a37d7dc1a
          job-name: zero-node-0
          controller-uid: ebe2bc96-5e34-5baf-ac35-c38a37d7dc1a
          batch.kubernetes.io/job-completion-index: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: zero
          jobset.sigs.k8s.io/jobset-uid: 7215bada-d2ce-5e39-9c46-46d8099f39d9
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '0'
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: zero-node-0, uid: ebe2bc96-5e34-5baf-ac35-c38a37d7dc1a, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: node, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: node
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: zero-node-0-1-qc7s6
        namespace: work
        uid: 1aa6e502-2f87-5a3d-82ad-9ed571633ea0
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: zero
          jobset.sigs.k8s.io/jobset-uid: 7215bada-d2ce-5e39-9c46-46d8099f39d9
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-name: zero-node-0
          batch.kubernetes.io/controller-uid: ebe2bc96-5e34-5baf-ac35-c38a37d7dc1a
          job-name: zero-node-0
          controller-uid: ebe2bc96-5e34-5baf-ac35-c38a37d7dc1a
          batch.kubernetes.io/job-completion-index: '1'
        annotations:
          jobset.sigs.k8s.io/jobset-name: zero
          jobset.sigs.k8s.io/jobset-uid: 7215bada-d2ce-5e39-9c46-46d8099f39d9
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '1'
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: zero-node-0, uid: ebe2bc96-5e34-5baf-ac35-c38a37d7dc1a, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: node, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: node
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: zero-launcher-0-0-x6k2k
        namespace: work
        uid: 99fb78fa-83da-56d7-92b3-adbeb257dc20
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: zero
          jobset.sigs.k8s.io/jobset-uid: 7215bada-d2ce-5e39-9c46-46d8099f39d9
          jobset.sigs.k8s.io/replicatedjob-name: launcher
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-name: zero-launcher-0
          batch.kubernetes.io/controller-uid: cedd8575-ce31-520f-8fd9-1dc80198c21b
          job-name: zero-launcher-0
          controller-uid: cedd8575-ce31-520f-8fd9-1dc80198c21b
          batch.kubernetes.io/job-completion-index: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: zero
          jobset.sigs.k8s.io/jobset-uid: 7215bada-d2ce-5e39-9c46-46d8099f39d9
          jobset.sigs.k8s.io/replicatedjob-name: launcher
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '0'
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: zero-launcher-0, uid: cedd8575-ce31-520f-8fd9-1dc80198c21b, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-d
        containers: [{name: node, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: node
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: zero-launcher-0
        namespace: work
        uid: cedd8575-ce31-520f-8fd9-1dc80198c21b
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: zero
          jobset.sigs.k8s.io/jobset-uid: 7215bada-d2ce-5e39-9c46-46d8099f39d9
          jobset.sigs.k8s.io/replicatedjob-name: launcher
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: zero
          jobset.sigs.k8s.io/jobset-uid: 7215bada-d2ce-5e39-9c46-46d8099f39d9
          jobset.sigs.k8s.io/replicatedjob-name: launcher
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        ownerReferences:
          - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: zero, uid: 7215bada-d2ce-5e39-9c46-46d8099f39d9, controller: true}
      spec:
        completionMode: Indexed
        completions: 1
        parallelism: 1
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: node, image: 'registry.example.com/team/app:1.0'}]}}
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
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: zero-node-0
        namespace: work
        uid: ebe2bc96-5e34-5baf-ac35-c38a37d7dc1a
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: zero
          jobset.sigs.k8s.io/jobset-uid: 7215bada-d2ce-5e39-9c46-46d8099f39d9
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: zero
          jobset.sigs.k8s.io/jobset-uid: 7215bada-d2ce-5e39-9c46-46d8099f39d9
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        ownerReferences:
          - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: zero, uid: 7215bada-d2ce-5e39-9c46-46d8099f39d9, controller: true}
      spec:
        completionMode: Indexed
        completions: 2
        parallelism: 2
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: node, image: 'registry.example.com/team/app:1.0'}]}}
      status: {startTime: '2026-03-02T10:00:00Z'}
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      metadata:
        name: zero
        namespace: work
        uid: 7215bada-d2ce-5e39-9c46-46d8099f39d9
        creationTimestamp: '2026-03-02T10:00:00Z'
        ownerReferences:
          - {apiVersion: trainer.kubeflow.org/v1alpha1, kind: TrainJob, name: zero, uid: 8c295830-3e81-58e6-8bbd-8d319ecd7288, controller: true}
      spec:
        replicatedJobs:
          - name: launcher
            replicas: 1
            template:
              spec:
                completions: 1
                parallelism: 1
                backoffLimit: 0
                template: {spec: {restartPolicy: Never, containers: [{name: node, image: 'registry.example.com/team/app:1.0'}]}}
          - name: node
            replicas: 1
            template:
              spec:
                completions: 2
                parallelism: 2
                backoffLimit: 0
                template: {spec: {restartPolicy: Never, containers: [{name: node, image: 'registry.example.com/team/app:1.0'}]}}
        successPolicy: {operator: All, targetReplicatedJobs: [launcher]}
  expect: {outcome: Succeeded, culprit: ''}

- id: held-13
  note: 'Trainer v2: the initializer succeeded, and the nodes are only being created.'
  source: made up
  now: '2026-03-02T10:10:10Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: warm-dataset-initializer-0-0-srjnl
        namespace: work
        uid: 9dec0722-74cf-572f-a21c-59ad8f06df1d
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: warm
          jobset.sigs.k8s.io/jobset-uid: d90da38e-f49d-52c8-b1d8-54ae698ecf90
          jobset.sigs.k8s.io/replicatedjob-name: dataset-initializer
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-name: warm-dataset-initializer-0
          batch.kubernetes.io/controller-uid: cbb45711-094d-5d86-8e14-03a99ae4c139
          job-name: warm-dataset-initializer-0
          controller-uid: cbb45711-094d-5d86-8e14-03a99ae4c139
          batch.kubernetes.io/job-completion-index: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: warm
          jobset.sigs.k8s.io/jobset-uid: d90da38e-f49d-52c8-b1d8-54ae698ecf90
          jobset.sigs.k8s.io/replicatedjob-name: dataset-initializer
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '0'
        ownerReferences:
          - {apiVersion: batch/v1, kind: Job, name: warm-dataset-initializer-0, uid: cbb45711-094d-5d86-8e14-03a99ae4c139, controller: true}
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: dataset-initializer, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: dataset-initializer
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: warm-node-0-0-hst5h
        namespace: work
        uid: ba9d3db9-4aef-59c3-bc6e-f43a7e979708
        creationTimestamp: '2026-03-02T10:10:03Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: warm
          jobset.sigs.k8s.io/jobset-uid: d90da38e-f49d-52c8-b1d8-54ae698ecf90
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-name: warm-node-0
          batch.kubernetes.io/controller-uid: 61c2a40c-5043-579f-8c03-d2164e863582
          job-name: warm-node-0
          controller-uid: 61c2a40c-5043-579f-8c03-d2164e863582
          batch.kubernetes.io/job-completion-index: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: warm
          jobset.sigs.k8s.io/jobset-uid: d90da38e-f49d-52c8-b1d8-54ae698ecf90
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '0'
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: warm-node-0, uid: 61c2a40c-5043-579f-8c03-d2164e863582, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: node, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Pending
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:10:03Z'}]
        startTime: '2026-03-02T10:10:04Z'
        containerStatuses:
          - name: node
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {waiting: {reason: ContainerCreating, message: ''}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: warm-node-0-1-nrp2p
        namespace: work
        uid: 9081b0bd-e831-5c32-b45b-729e115ed4c4
        creationTimestamp: '2026-03-02T10:10:03Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: warm
          jobset.sigs.k8s.io/jobset-uid: d90da38e-f49d-52c8-b1d8-54ae698ecf90
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-name: warm-node-0
          batch.kubernetes.io/controller-uid: 61c2a40c-5043-579f-8c03-d2164e863582
          job-name: warm-node-0
          controller-uid: 61c2a40c-5043-579f-8c03-d2164e863582
          batch.kubernetes.io/job-completion-index: '1'
        annotations:
          jobset.sigs.k8s.io/jobset-name: warm
          jobset.sigs.k8s.io/jobset-uid: d90da38e-f49d-52c8-b1d8-54ae698ecf90
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '1'
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: warm-node-0, uid: 61c2a40c-5043-579f-8c03-d2164e863582, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: node, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Pending
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:10:03Z'}]
        startTime: '2026-03-02T10:10:04Z'
        containerStatuses:
          - name: node
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {waiting: {reason: ContainerCreating, message: ''}}
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: warm-dataset-initializer-0
        namespace: work
        uid: cbb45711-094d-5d86-8e14-03a99ae4c139
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: warm
          jobset.sigs.k8s.io/jobset-uid: d90da38e-f49d-52c8-b1d8-54ae698ecf90
          jobset.sigs.k8s.io/replicatedjob-name: dataset-initializer
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: warm
          jobset.sigs.k8s.io/jobset-uid: d90da38e-f49d-52c8-b1d8-54ae698ecf90
          jobset.sigs.k8s.io/replicatedjob-name: dataset-initializer
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        ownerReferences:
          - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: warm, uid: d90da38e-f49d-52c8-b1d8-54ae698ecf90, controller: true}
      spec:
        completionMode: Indexed
        completions: 1
        parallelism: 1
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: dataset-initializer, image: 'registry.example.com/team/app:1.0'}]}}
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
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: warm-node-0
        namespace: work
        uid: 61c2a40c-5043-579f-8c03-d2164e863582
        creationTimestamp: '2026-03-02T10:10:03Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: warm
          jobset.sigs.k8s.io/jobset-uid: d90da38e-f49d-52c8-b1d8-54ae698ecf90
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: warm
          jobset.sigs.k8s.io/jobset-uid: d90da38e-f49d-52c8-b1d8-54ae698ecf90
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        ownerReferences:
          - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: warm, uid: d90da38e-f49d-52c8-b1d8-54ae698ecf90, controller: true}
      spec:
        completionMode: Indexed
        completions: 2
        parallelism: 2
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: node, image: 'registry.example.com/team/app:1.0'}]}}
      status: {startTime: '2026-03-02T10:10:03Z'}
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      metadata:
        name: warm
        namespace: work
        uid: d90da38e-f49d-52c8-b1d8-54ae698ecf90
        creationTimestamp: '2026-03-02T10:00:00Z'
        ownerReferences:
          - {apiVersion: trainer.kubeflow.org/v1alpha1, kind: TrainJob, name: warm, uid: 6ebccf29-d563-5174-ae86-f77d4e8a9a1d, controller: true}
      spec:
        replicatedJobs:
          - name: dataset-initializer
            replicas: 1
            template:
              spec:
                completions: 1
                parallelism: 1
                backoffLimit: 0
                template: {spec: {restartPolicy: Never, containers: [{name: dataset-initializer, image: 'registry.example.com/team/app:1.0'}]}}
          - name: node
            replicas: 1
            template:
              spec:
                completions: 2
                parallelism: 2
                backoffLimit: 0
                template: {spec: {restartPolicy: Never, containers: [{name: node, image: 'registry.example.com/team/app:1.0'}]}}
            dependsOn: [{name: dataset-initializer, status: Complete}]
  expect: {outcome: Pending, culprit: ''}

- id: held-14
  note: 'Trainer v2: no logs. The last to exit lost a GPU, and the first is on a node with an old fault.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: distil-node-0-0-ztrbs
        namespace: work
        uid: 49ac4bcc-a58f-5cb3-88ca-8dfa9d50fdb3
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: distil
          jobset.sigs.k8s.io/jobset-uid: b75e34a0-4096-5950-8612-23cf7374bf8e
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-name: distil-node-0
          batch.kubernetes.io/controller-uid: 4482321c-83b7-5a83-8d4e-ec00a5c70240
          job-name: distil-node-0
          controller-uid: 4482321c-83b7-5a83-8d4e-ec00a5c70240
          batch.kubernetes.io/job-completion-index: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: distil
          jobset.sigs.k8s.io/jobset-uid: b75e34a0-4096-5950-8612-23cf7374bf8e
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '0'
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: distil-node-0, uid: 4482321c-83b7-5a83-8d4e-ec00a5c70240, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: node, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi, nvidia.com/gpu: '8'}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: node
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: distil-node-0-1-prv9c
        namespace: work
        uid: 3139100c-c666-58de-ad5e-cc040dad7374
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: distil
          jobset.sigs.k8s.io/jobset-uid: b75e34a0-4096-5950-8612-23cf7374bf8e
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-name: distil-node-0
          batch.kubernetes.io/controller-uid: 4482321c-83b7-5a83-8d4e-ec00a5c70240
          job-name: distil-node-0
          controller-uid: 4482321c-83b7-5a83-8d4e-ec00a5c70240
          batch.kubernetes.io/job-completion-index: '1'
        annotations:
          jobset.sigs.k8s.io/jobset-name: distil
          jobset.sigs.k8s.io/jobset-uid: b75e34a0-4096-5950-8612-23cf7374bf8e
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '1'
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: distil-node-0, uid: 4482321c-83b7-5a83-8d4e-ec00a5c70240, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: node, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi, nvidia.com/gpu: '8'}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: node
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:03Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: distil-node-0-2-6vgv6
        namespace: work
        uid: 8a36cfe1-fdb5-5304-8fbd-0b43631c30a9
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: distil
          jobset.sigs.k8s.io/jobset-uid: b75e34a0-4096-5950-8612-23cf7374bf8e
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-name: distil-node-0
          batch.kubernetes.io/controller-uid: 4482321c-83b7-5a83-8d4e-ec00a5c70240
          job-name: distil-node-0
          controller-uid: 4482321c-83b7-5a83-8d4e-ec00a5c70240
          batch.kubernetes.io/job-completion-index: '2'
        annotations:
          jobset.sigs.k8s.io/jobset-name: distil
          jobset.sigs.k8s.io/jobset-uid: b75e34a0-4096-5950-8612-23cf7374bf8e
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '2'
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: distil-node-0, uid: 4482321c-83b7-5a83-8d4e-ec00a5c70240, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: node, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi, nvidia.com/gpu: '8'}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: node
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: distil-node-0
        namespace: work
        uid: 4482321c-83b7-5a83-8d4e-ec00a5c70240
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: distil
          jobset.sigs.k8s.io/jobset-uid: b75e34a0-4096-5950-8612-23cf7374bf8e
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: distil
          jobset.sigs.k8s.io/jobset-uid: b75e34a0-4096-5950-8612-23cf7374bf8e
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        ownerReferences:
          - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: distil, uid: b75e34a0-4096-5950-8612-23cf7374bf8e, controller: true}
      spec:
        completionMode: Indexed
        completions: 3
        parallelism: 3
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: node, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        startTime: '2026-03-02T10:00:00Z'
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:06Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:06Z'
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-a
        uid: bebf9016-86ed-5697-9ef0-11538c54955a
        creationTimestamp: '2026-03-01T10:00:00Z'
        labels: {kubernetes.io/hostname: node-a}
      status:
        conditions:
          - type: GpuMemWatch
            status: 'True'
            reason: GpuMemWatchIsNotHealthy
            message: GPU 3 has retired pages
            lastTransitionTime: '2026-03-01T22:53:20Z'
          - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-b
        uid: f731e59e-f72a-5007-bded-176d791cd14c
        creationTimestamp: '2026-03-01T10:00:00Z'
        labels: {kubernetes.io/hostname: node-b}
      status:
        conditions:
          - type: AcceleratedHardwareReady
            status: 'False'
            reason: NvidiaXID79Error
            message: detected XID-79 on the instance
            lastTransitionTime: '2026-03-02T10:09:58Z'
          - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:30Z'}
  expect: {outcome: Failed, cause: GpuFault, origin: System, recoverable: true, culprit: distil-node-0-1-prv9c}

- id: held-15
  note: 'PyTorchJob: the victims exit 45 seconds before the culprit, which was slow to shut down.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: segment-master-0
          namespace: work
          uid: 5b23ba89-944e-5f2f-8c2c-3b5cf55ed494
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: segment
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: master
            training.kubeflow.org/replica-index: '0'
            training.kubeflow.org/job-role: master
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: segment, uid: 12606606-33ee-57c6-8cbb-5454d60cbd7e, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-a
          containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      logs:
        - container: pytorch
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                dist.all_reduce(grads)
            RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.4.2.17]:41873
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: segment-worker-0
          namespace: work
          uid: 98d44815-0d9a-5a55-b7df-7558351c0770
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: segment
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '0'
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: segment, uid: 12606606-33ee-57c6-8cbb-5454d60cbd7e, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-b
          containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
      logs:
        - container: pytorch
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                dist.all_reduce(grads)
            RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.4.2.17]:41873
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: segment-worker-1
          namespace: work
          uid: d32010d3-7809-5cf8-bd36-fb1d480b65a4
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: segment
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '1'
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: segment, uid: 12606606-33ee-57c6-8cbb-5454d60cbd7e, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-c
          containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:45Z'}}
      logs:
        - container: pytorch
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                loss = step(batch)
            KeyError: 'target'
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      metadata: {name: segment, namespace: work, uid: 12606606-33ee-57c6-8cbb-5454d60cbd7e, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        pytorchReplicaSpecs:
          Master:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
          Worker:
            replicas: 2
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - {type: Created, status: 'True', reason: PyTorchJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Failed
            status: 'True'
            reason: PyTorchJobFailed
            message: PyTorchJob work/segment has failed because 1 Master replica(s) failed.
            lastTransitionTime: '2026-03-02T10:10:02Z'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, culprit: segment-worker-1}

- id: held-16
  note: 'PyTorchJob: the master has no image, and the workers'' init-pytorch gives up.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: detect-worker-0
        namespace: work
        uid: 5943db93-e242-5c12-9fa7-cff7ec98628e
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: detect
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: detect, uid: 3e952be5-04e8-59d0-979e-16eb6e0b7ae9, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        initContainers: [{name: init-pytorch, image: 'registry.example.com/team/app:1.0'}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - {name: pytorch, image: 'registry.example.com/team/app:1.0', ready: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}
        initContainerStatuses:
          - name: init-pytorch
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: detect-worker-1
        namespace: work
        uid: 8d3c35e4-a282-5054-aa46-feb080fbf422
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: detect
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: detect, uid: 3e952be5-04e8-59d0-979e-16eb6e0b7ae9, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        initContainers: [{name: init-pytorch, image: 'registry.example.com/team/app:1.0'}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - {name: pytorch, image: 'registry.example.com/team/app:1.0', ready: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}
        initContainerStatuses:
          - name: init-pytorch
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:10:01Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: detect-master-0
        namespace: work
        uid: 01a439fd-bc4b-51d2-bddb-eec3a6bf048a
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: detect
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: master
          training.kubeflow.org/replica-index: '0'
          training.kubeflow.org/job-role: master
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: detect, uid: 3e952be5-04e8-59d0-979e-16eb6e0b7ae9, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Pending
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state:
              waiting:
                reason: ImagePullBackOff
                message: 'Back-off pulling image "registry.example.com/team/app:1.0": ErrImagePull: rpc error: code = NotFound desc = failed to pull and unpack image "registry.example.com/team/app:1.0": failed to resolve reference "registry.example.com/team/app:1.0": registry.example.com/team/app:1.0: not found'
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      metadata: {name: detect, namespace: work, uid: 3e952be5-04e8-59d0-979e-16eb6e0b7ae9, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        pytorchReplicaSpecs:
          Master:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
          Worker:
            replicas: 2
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - {type: Created, status: 'True', reason: PyTorchJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Failed
            status: 'True'
            reason: PyTorchJobFailed
            message: PyTorchJob work/detect has failed because 1 Worker replica(s) failed.
            lastTransitionTime: '2026-03-02T10:10:02Z'
  expect: {outcome: Failed, cause: ImageUnavailable, origin: User, recoverable: false, culprit: detect-master-0}

- id: held-17
  note: 'PyTorchJob: a Preempted Event belongs to the worker''s earlier namesake.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: caption-master-0
        namespace: work
        uid: 7a2412c4-51c7-5361-a3a8-27c08ac448c2
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: caption
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: master
          training.kubeflow.org/replica-index: '0'
          training.kubeflow.org/job-role: master
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: caption, uid: 8419e1e3-574b-5e72-9f6d-d09651bfd1ae, controller: true}]
      spec:
        restartPolicy: OnFailure
        nodeName: node-a
        containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: caption-worker-0
        namespace: work
        uid: eae040f2-2614-5227-bc1a-da1ec5d43fe3
        creationTimestamp: '2026-03-02T10:05:20Z'
        labels:
          training.kubeflow.org/job-name: caption
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: caption, uid: 8419e1e3-574b-5e72-9f6d-d09651bfd1ae, controller: true}]
      spec:
        restartPolicy: OnFailure
        nodeName: node-d
        containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:05:20Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:05:31Z'}
        startTime: '2026-03-02T10:05:21Z'
        containerStatuses:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:05:30Z'}}
    - apiVersion: v1
      kind: Event
      metadata: {name: caption-worker-0.701272ad, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: caption-worker-0, uid: 46340d80-092d-5159-8773-a42b2dd563b1, namespace: work}
      reason: Preempted
      message: Preempted by pod fc2f26c9-4c0d-5ff7-99d0-6ad6236391bb on node node-b
      type: Normal
      source: {component: default-scheduler}
      firstTimestamp: '2026-03-02T10:05:00Z'
      lastTimestamp: '2026-03-02T10:05:00Z'
      count: 1
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      metadata: {name: caption, namespace: work, uid: 8419e1e3-574b-5e72-9f6d-d09651bfd1ae, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        pytorchReplicaSpecs:
          Master:
            replicas: 1
            restartPolicy: OnFailure
            template: {spec: {restartPolicy: OnFailure, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
          Worker:
            replicas: 1
            restartPolicy: OnFailure
            template: {spec: {restartPolicy: OnFailure, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
      status: {conditions: [{type: Created, status: 'True', reason: PyTorchJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}]}
  expect: {outcome: Running, culprit: ''}

- id: held-18
  note: 'PyTorchJob: a worker lacks a module. A peer''s node dies ten minutes later.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ocr-master-0
        namespace: work
        uid: 61cbd643-9b42-5a1e-aefa-43898ade2217
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: ocr
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: master
          training.kubeflow.org/replica-index: '0'
          training.kubeflow.org/job-role: master
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: ocr, uid: 36fe15e1-815e-56a7-a9cc-1138688b8d8b, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-03-02T10:10:50Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: ocr-worker-0
          namespace: work
          uid: cf19fb4e-f9ab-5256-aec6-1cecf0485741
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: ocr
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '0'
          ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: ocr, uid: 36fe15e1-815e-56a7-a9cc-1138688b8d8b, controller: true}]
        spec:
          restartPolicy: Never
          nodeName: node-b
          containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:00:14Z'}}
      logs:
        - container: pytorch
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                import einops
            ModuleNotFoundError: No module named 'einops'
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ocr-worker-1
        namespace: work
        uid: c6e92e40-da5f-5a4b-a94d-4b3cfc3a3479
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: ocr
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: ocr, uid: 36fe15e1-815e-56a7-a9cc-1138688b8d8b, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      metadata: {name: ocr, namespace: work, uid: 36fe15e1-815e-56a7-a9cc-1138688b8d8b, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        pytorchReplicaSpecs:
          Master:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
          Worker:
            replicas: 2
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - {type: Created, status: 'True', reason: PyTorchJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Failed
            status: 'True'
            reason: PyTorchJobFailed
            message: PyTorchJob work/ocr has failed because 1 Worker replica(s) failed.
            lastTransitionTime: '2026-03-02T10:00:16Z'
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-a
        uid: bebf9016-86ed-5697-9ef0-11538c54955a
        creationTimestamp: '2026-03-01T10:00:00Z'
        labels: {kubernetes.io/hostname: node-a}
      spec:
        taints:
          - {key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-03-02T10:10:50Z'}
          - {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-03-02T10:10:50Z'}
      status:
        conditions:
          - type: Ready
            status: Unknown
            reason: NodeStatusUnknown
            message: Kubelet stopped posting node status.
            lastTransitionTime: '2026-03-02T10:10:50Z'
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false, culprit: ocr-worker-0}

- id: held-19
  note: 'TFJob with no chief: worker 0 is done, while worker 1 and the server run.'
  source: made up
  now: '2026-03-02T10:10:03Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: recsys-ps-0
        namespace: work
        uid: d23f80e4-c211-57e9-b59e-d690c093e482
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: recsys
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: ps
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: recsys, uid: a40baffd-645b-597b-aa86-a922c5e2ecf9, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-f
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: recsys-worker-1
        namespace: work
        uid: b5862911-a442-5e7c-8249-eec4d394699e
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: recsys
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: recsys, uid: a40baffd-645b-597b-aa86-a922c5e2ecf9, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: recsys-worker-0
        namespace: work
        uid: e9864f55-775b-52cd-a120-e1afaa0448d5
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: recsys
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
          training.kubeflow.org/job-role: master
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: recsys, uid: a40baffd-645b-597b-aa86-a922c5e2ecf9, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: kubeflow.org/v1
      kind: TFJob
      metadata: {name: recsys, namespace: work, uid: a40baffd-645b-597b-aa86-a922c5e2ecf9, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        tfReplicaSpecs:
          Worker:
            replicas: 2
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0'}]}}
          PS:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0'}]}}
      status: {conditions: [{type: Created, status: 'True', reason: TFJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}]}
  expect: {outcome: Succeeded, culprit: ''}

- id: held-20
  note: 'TFJob under AllWorkers: worker 0 is done, and worker 1 is not.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: forecast-worker-0
        namespace: work
        uid: 98a3ccf6-f466-5b65-be5b-76cad5b9b53d
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: forecast
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
          training.kubeflow.org/job-role: master
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: forecast, uid: 05d28438-6db0-5fff-8534-b0c3d1bd2cc1, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: forecast-worker-1
        namespace: work
        uid: d19b3eaf-0841-591c-9cb3-7c6bf2ac01e7
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: forecast
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: forecast, uid: 05d28438-6db0-5fff-8534-b0c3d1bd2cc1, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: forecast-ps-0
        namespace: work
        uid: 04f6697d-759f-5cd9-bed1-78cc33fd7856
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: forecast
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: ps
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: forecast, uid: 05d28438-6db0-5fff-8534-b0c3d1bd2cc1, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-f
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: kubeflow.org/v1
      kind: TFJob
      metadata: {name: forecast, namespace: work, uid: 05d28438-6db0-5fff-8534-b0c3d1bd2cc1, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        tfReplicaSpecs:
          Worker:
            replicas: 2
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0'}]}}
          PS:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0'}]}}
        successPolicy: AllWorkers
      status: {conditions: [{type: Created, status: 'True', reason: TFJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}]}
  expect: {outcome: Running, culprit: ''}

- id: held-21
  note: 'TFJob: one worker is evicted and another preempted in the same seconds.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: tagger-chief-0
        namespace: work
        uid: 75a74df8-7e44-5098-8cb7-d15b92a2389f
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: tagger
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: chief
          training.kubeflow.org/replica-index: '0'
          training.kubeflow.org/job-role: master
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: tagger, uid: 56457461-263c-54f4-b526-a1710bcba652, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: tagger-worker-0
        namespace: work
        uid: eb3c369f-af9e-57dd-9091-7d09c70bdf32
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: tagger
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: tagger, uid: 56457461-263c-54f4-b526-a1710bcba652, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: DisruptionTarget
            status: 'True'
            reason: TerminationByKubelet
            message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 10Gi, available: 7Gi. '
            lastTransitionTime: '2026-03-02T10:10:01Z'
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
        reason: Evicted
        message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 10Gi, available: 7Gi. '
    - apiVersion: v1
      kind: Pod
      metadata:
        name: tagger-worker-1
        namespace: work
        uid: 0a5f70a7-d790-52e2-b3c1-1ac20299c077
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: tagger
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: tagger, uid: 56457461-263c-54f4-b526-a1710bcba652, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:29Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: DisruptionTarget
            status: 'True'
            reason: PreemptionByScheduler
            message: 'default-scheduler: preempting to accommodate a higher priority pod'
            lastTransitionTime: '2026-03-02T10:09:59Z'
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
    - apiVersion: kubeflow.org/v1
      kind: TFJob
      metadata: {name: tagger, namespace: work, uid: 56457461-263c-54f4-b526-a1710bcba652, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        tfReplicaSpecs:
          Chief:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0'}]}}
          Worker:
            replicas: 2
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - {type: Created, status: 'True', reason: TFJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Failed
            status: 'True'
            reason: TFJobFailed
            message: TFJob work/tagger has failed because 1 Worker replica(s) failed.
            lastTransitionTime: '2026-03-02T10:10:02Z'
  expect: {outcome: Failed, culprit: '', recoverable: true}

- id: held-22
  note: 'MPIJob: mpirun names the host of the rank that crashed. That worker''s pod shows nothing.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: plasma-launcher-trsb8
          namespace: work
          uid: 649f924a-5b28-5eb8-9932-8af878101152
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: plasma
            training.kubeflow.org/operator-name: mpi-operator
            training.kubeflow.org/job-role: launcher
            batch.kubernetes.io/job-name: plasma-launcher
            batch.kubernetes.io/controller-uid: 1e766841-589b-5cc8-a5cd-3097c9f24e86
            job-name: plasma-launcher
            controller-uid: 1e766841-589b-5cc8-a5cd-3097c9f24e86
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: plasma-launcher, uid: 1e766841-589b-5cc8-a5cd-3097c9f24e86, controller: true}]
        spec:
          restartPolicy: Never
          nodeName: node-a
          containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: mpi
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 139, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      logs:
        - container: mpi
          text: |
            Warning: Permanently added 'plasma-worker-0.plasma.work.svc' (ED25519) to the list of known hosts.
            --------------------------------------------------------------------------
            mpirun noticed that process rank 5 with PID 61 on node plasma-worker-2 exited on signal 11 (Segmentation fault).
            --------------------------------------------------------------------------
    - apiVersion: v1
      kind: Pod
      metadata:
        name: plasma-worker-0
        namespace: work
        uid: 0b9f3f51-30fb-5da6-ad75-c285e5b392af
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: plasma
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: plasma, uid: 56a921ac-b45b-5322-a4d0-5359f162410f, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: plasma-worker-1
        namespace: work
        uid: 050a986a-4da8-5b81-865c-e1bde8d27259
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: plasma
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: plasma, uid: 56a921ac-b45b-5322-a4d0-5359f162410f, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: plasma-worker-2
        namespace: work
        uid: f049403c-7403-542b-9475-aa86f90e2e7c
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: plasma
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '2'
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: plasma, uid: 56a921ac-b45b-5322-a4d0-5359f162410f, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-d
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: plasma-launcher
        namespace: work
        uid: 1e766841-589b-5cc8-a5cd-3097c9f24e86
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {training.kubeflow.org/job-name: plasma, training.kubeflow.org/operator-name: mpi-operator, training.kubeflow.org/job-role: launcher}
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: plasma, uid: 56a921ac-b45b-5322-a4d0-5359f162410f, controller: true}]
      spec:
        completionMode: NonIndexed
        completions: 1
        parallelism: 1
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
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
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      metadata: {name: plasma, namespace: work, uid: 56a921ac-b45b-5322-a4d0-5359f162410f, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        mpiReplicaSpecs:
          Launcher:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
          Worker:
            replicas: 3
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - {type: Created, status: 'True', reason: MPIJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:04Z'
  expect: {outcome: Failed, culprit: plasma-worker-2, recoverable: true}

- id: held-23
  note: 'MPIJob: the launcher exits 255 before a worker''s node turns Unknown.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: quake-launcher-wmqvf
          namespace: work
          uid: 6ca5e90a-0d6f-54a3-9688-b1a65ab93c23
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: quake
            training.kubeflow.org/operator-name: mpi-operator
            training.kubeflow.org/job-role: launcher
            batch.kubernetes.io/job-name: quake-launcher
            batch.kubernetes.io/controller-uid: 0d26a0ba-b9d8-53cb-8434-c3904ce7f6f6
            job-name: quake-launcher
            controller-uid: 0d26a0ba-b9d8-53cb-8434-c3904ce7f6f6
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: quake-launcher, uid: 0d26a0ba-b9d8-53cb-8434-c3904ce7f6f6, controller: true}]
        spec:
          restartPolicy: Never
          nodeName: node-a
          containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: mpi
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 255, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      logs: [{container: mpi, text: "client_loop: send disconnect: Broken pipe\n"}]
    - apiVersion: v1
      kind: Pod
      metadata:
        name: quake-worker-0
        namespace: work
        uid: 15413954-61cd-54c9-9d30-889e2bff86f4
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: quake
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: quake, uid: 9d0e6970-a222-582b-aabe-a427b6838dbe, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: quake-worker-1
        namespace: work
        uid: 3be3023c-992d-5408-95b5-8ec3077b44d4
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: quake
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: quake, uid: 9d0e6970-a222-582b-aabe-a427b6838dbe, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-03-02T10:10:45Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: quake-worker-2
        namespace: work
        uid: 83ba657c-7c25-5595-b325-a3e14211906c
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: quake
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '2'
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: quake, uid: 9d0e6970-a222-582b-aabe-a427b6838dbe, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-d
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: quake-launcher
        namespace: work
        uid: 0d26a0ba-b9d8-53cb-8434-c3904ce7f6f6
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {training.kubeflow.org/job-name: quake, training.kubeflow.org/operator-name: mpi-operator, training.kubeflow.org/job-role: launcher}
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: quake, uid: 9d0e6970-a222-582b-aabe-a427b6838dbe, controller: true}]
      spec:
        completionMode: NonIndexed
        completions: 1
        parallelism: 1
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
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
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      metadata: {name: quake, namespace: work, uid: 9d0e6970-a222-582b-aabe-a427b6838dbe, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        mpiReplicaSpecs:
          Launcher:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
          Worker:
            replicas: 3
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - {type: Created, status: 'True', reason: MPIJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:04Z'
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-c
        uid: 8f53744f-089d-57c4-a4c1-3c587b9e8910
        creationTimestamp: '2026-03-01T10:00:00Z'
        labels: {kubernetes.io/hostname: node-c}
      spec:
        taints:
          - {key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-03-02T10:10:45Z'}
          - {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-03-02T10:10:45Z'}
      status:
        conditions:
          - type: Ready
            status: Unknown
            reason: NodeStatusUnknown
            message: Kubelet stopped posting node status.
            lastTransitionTime: '2026-03-02T10:10:45Z'
  expect: {outcome: Failed, cause: NodeLost, origin: System, recoverable: true, culprit: quake-worker-1}

- id: held-24
  note: 'MPIJob: two launchers failed on a worker that was not up yet, and the third succeeded.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: ocean-launcher-49blb
          namespace: work
          uid: 5199e8ab-eb2e-5c2b-9e68-7636443edb08
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: ocean
            training.kubeflow.org/operator-name: mpi-operator
            training.kubeflow.org/job-role: launcher
            batch.kubernetes.io/job-name: ocean-launcher
            batch.kubernetes.io/controller-uid: 9158f45a-7254-5ea3-a5f8-294d1bf66119
            job-name: ocean-launcher
            controller-uid: 9158f45a-7254-5ea3-a5f8-294d1bf66119
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ocean-launcher, uid: 9158f45a-7254-5ea3-a5f8-294d1bf66119, controller: true}]
        spec:
          restartPolicy: Never
          nodeName: node-a
          containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: mpi
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 255, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:00:15Z'}}
      logs: [{container: mpi, text: "ssh: Could not resolve hostname ocean-worker-1.ocean.work.svc: Name or service not known\n"}]
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ocean-launcher-qncck
        namespace: work
        uid: fecfe419-5e92-5be3-a169-b9f11e2ce246
        creationTimestamp: '2026-03-02T10:01:05Z'
        labels:
          training.kubeflow.org/job-name: ocean
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: launcher
          batch.kubernetes.io/job-name: ocean-launcher
          batch.kubernetes.io/controller-uid: 9158f45a-7254-5ea3-a5f8-294d1bf66119
          job-name: ocean-launcher
          controller-uid: 9158f45a-7254-5ea3-a5f8-294d1bf66119
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ocean-launcher, uid: 9158f45a-7254-5ea3-a5f8-294d1bf66119, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:01:05Z'}]
        startTime: '2026-03-02T10:01:06Z'
        containerStatuses:
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:01:15Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: ocean-launcher-tjmhr
          namespace: work
          uid: ce870a71-b5bf-555f-8fea-fd977f7b5c8e
          creationTimestamp: '2026-03-02T10:00:25Z'
          labels:
            training.kubeflow.org/job-name: ocean
            training.kubeflow.org/operator-name: mpi-operator
            training.kubeflow.org/job-role: launcher
            batch.kubernetes.io/job-name: ocean-launcher
            batch.kubernetes.io/controller-uid: 9158f45a-7254-5ea3-a5f8-294d1bf66119
            job-name: ocean-launcher
            controller-uid: 9158f45a-7254-5ea3-a5f8-294d1bf66119
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ocean-launcher, uid: 9158f45a-7254-5ea3-a5f8-294d1bf66119, controller: true}]
        spec:
          restartPolicy: Never
          nodeName: node-a
          containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:25Z'}]
          startTime: '2026-03-02T10:00:26Z'
          containerStatuses:
            - name: mpi
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 255, reason: Error, startedAt: '2026-03-02T10:00:35Z', finishedAt: '2026-03-02T10:00:42Z'}}
      logs: [{container: mpi, text: "ssh: Could not resolve hostname ocean-worker-1.ocean.work.svc: Name or service not known\n"}]
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ocean-worker-0
        namespace: work
        uid: 18d52781-60fd-5856-9ca5-5b63c6071c7a
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: ocean
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: ocean, uid: 0a43ac41-e2cd-5009-8773-308c2ce8772e, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ocean-worker-1
        namespace: work
        uid: 4143d0af-cd57-55c5-b21d-3620a0527714
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: ocean
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: ocean, uid: 0a43ac41-e2cd-5009-8773-308c2ce8772e, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
  expect: {outcome: Succeeded, culprit: ''}

- id: held-25
  note: 'Ray: the head of the first cluster was OOM-killed, and the retry runs on a new one.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: tuner-c7m2x-head-gfdd4
        namespace: work
        uid: 0544be0e-55d2-5d83-887b-449b66430353
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: tuner-c7m2x, ray.io/node-type: head, ray.io/group: headgroup, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: tuner-c7m2x, uid: afef9281-13d5-53e8-af07-f34befeaf238, controller: true}]
        deletionTimestamp: '2026-03-02T10:05:50Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: ray-head, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: ray-head
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: tuner-n5v8b-head-wkrx9
        namespace: work
        uid: d6bb08b2-4266-58c7-8f52-ede8709faf79
        creationTimestamp: '2026-03-02T10:05:30Z'
        labels: {ray.io/cluster: tuner-n5v8b, ray.io/node-type: head, ray.io/group: headgroup, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: tuner-n5v8b, uid: b69668d2-94cf-51c7-8fbc-cac0035cf5c8, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: ray-head, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:05:30Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:05:41Z'}
        startTime: '2026-03-02T10:05:31Z'
        containerStatuses:
          - name: ray-head
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:05:40Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: tuner-n5v8b-pool-worker-hd2sz
        namespace: work
        uid: df7ae157-f6a9-584b-a387-c9e961e43aef
        creationTimestamp: '2026-03-02T10:05:30Z'
        labels: {ray.io/cluster: tuner-n5v8b, ray.io/node-type: worker, ray.io/group: pool, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: tuner-n5v8b, uid: b69668d2-94cf-51c7-8fbc-cac0035cf5c8, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: ray-worker, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:05:30Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:05:41Z'}
        startTime: '2026-03-02T10:05:31Z'
        containerStatuses:
          - name: ray-worker
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:05:40Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: tuner-cqgmg
        namespace: work
        uid: 0f5fa02a-8c15-5ad7-9b51-1d2adda5f19f
        creationTimestamp: '2026-03-02T10:06:10Z'
        labels:
          ray.io/originated-from-cr-name: tuner
          ray.io/originated-from-crd: RayJob
          batch.kubernetes.io/job-name: tuner
          batch.kubernetes.io/controller-uid: fa43617f-fa8c-51d5-bc1a-c7f7fd2a5e03
          job-name: tuner
          controller-uid: fa43617f-fa8c-51d5-bc1a-c7f7fd2a5e03
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: tuner, uid: fa43617f-fa8c-51d5-bc1a-c7f7fd2a5e03, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-h
        containers: [{name: ray-job-submitter, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:06:10Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:06:21Z'}
        startTime: '2026-03-02T10:06:11Z'
        containerStatuses:
          - name: ray-job-submitter
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:06:20Z'}}
    - apiVersion: ray.io/v1
      kind: RayCluster
      metadata:
        name: tuner-c7m2x
        namespace: work
        uid: afef9281-13d5-53e8-af07-f34befeaf238
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/originated-from-cr-name: tuner, ray.io/originated-from-crd: RayJob}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: tuner, uid: dd64ce6c-8207-502a-8b08-77b762636af3, controller: true}]
    - apiVersion: ray.io/v1
      kind: RayCluster
      metadata:
        name: tuner-n5v8b
        namespace: work
        uid: b69668d2-94cf-51c7-8fbc-cac0035cf5c8
        creationTimestamp: '2026-03-02T10:05:30Z'
        labels: {ray.io/originated-from-cr-name: tuner, ray.io/originated-from-crd: RayJob}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: tuner, uid: dd64ce6c-8207-502a-8b08-77b762636af3, controller: true}]
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: tuner, namespace: work, uid: dd64ce6c-8207-502a-8b08-77b762636af3, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec: {entrypoint: python run.py, submissionMode: K8sJobMode, backoffLimit: 1}
      status:
        jobId: tuner-q4w7z
        rayClusterName: tuner-n5v8b
        jobStatus: RUNNING
        jobDeploymentStatus: Running
        startTime: '2026-03-02T10:00:00Z'
        failed: 1
  expect: {outcome: Running, culprit: ''}

- id: held-26
  note: 'Ray: workers were OOM-killed and lost with their node, and the job succeeded.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: batcher-c7m2x-head-cj58h
        namespace: work
        uid: c1c29c91-2cc1-5750-8e8d-4d67f49d9f4f
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: batcher-c7m2x, ray.io/node-type: head, ray.io/group: headgroup, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: batcher-c7m2x, uid: 2c675c16-ab77-5bcb-80db-2b14d4b35542, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: ray-head, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: ray-head
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: batcher-c7m2x-pool-worker-lvvdv
        namespace: work
        uid: c359cb27-d1bd-5383-917c-c67f5862f2a7
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: batcher-c7m2x, ray.io/node-type: worker, ray.io/group: pool, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: batcher-c7m2x, uid: 2c675c16-ab77-5bcb-80db-2b14d4b35542, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: ray-worker, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: ray-worker
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:06:40Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: batcher-c7m2x-pool-worker-qmnff
        namespace: work
        uid: 3b7b20d1-61d5-50d6-97d8-f208826f830d
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: batcher-c7m2x, ray.io/node-type: worker, ray.io/group: pool, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: batcher-c7m2x, uid: 2c675c16-ab77-5bcb-80db-2b14d4b35542, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: ray-worker, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-03-02T10:09:10Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: ray-worker
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: batcher-thlz7
        namespace: work
        uid: 0d141c7c-1765-5bde-aa9d-c891f99cbd17
        creationTimestamp: '2026-03-02T10:00:40Z'
        labels:
          ray.io/originated-from-cr-name: batcher
          ray.io/originated-from-crd: RayJob
          batch.kubernetes.io/job-name: batcher
          batch.kubernetes.io/controller-uid: 4cc0264a-6016-5399-9cfe-fad4d5fe2d4b
          job-name: batcher
          controller-uid: 4cc0264a-6016-5399-9cfe-fad4d5fe2d4b
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: batcher, uid: 4cc0264a-6016-5399-9cfe-fad4d5fe2d4b, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-h
        containers: [{name: ray-job-submitter, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:40Z'}]
        startTime: '2026-03-02T10:00:41Z'
        containerStatuses:
          - name: ray-job-submitter
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:50Z', finishedAt: '2026-03-02T10:10:03Z'}}
    - apiVersion: ray.io/v1
      kind: RayCluster
      metadata:
        name: batcher-c7m2x
        namespace: work
        uid: 2c675c16-ab77-5bcb-80db-2b14d4b35542
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/originated-from-cr-name: batcher, ray.io/originated-from-crd: RayJob}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: batcher, uid: b59c672d-645d-5269-97e5-fb61730eb485, controller: true}]
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: batcher, namespace: work, uid: b59c672d-645d-5269-97e5-fb61730eb485, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec: {entrypoint: python run.py, submissionMode: K8sJobMode}
      status:
        jobId: batcher-q4w7z
        rayClusterName: batcher-c7m2x
        jobStatus: SUCCEEDED
        jobDeploymentStatus: Complete
        message: Job finished successfully.
        startTime: '2026-03-02T10:00:00Z'
        endTime: '2026-03-02T10:10:00Z'
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-c
        uid: 8f53744f-089d-57c4-a4c1-3c587b9e8910
        creationTimestamp: '2026-03-01T10:00:00Z'
        labels: {kubernetes.io/hostname: node-c}
      spec:
        taints:
          - {key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-03-02T10:09:10Z'}
          - {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-03-02T10:09:10Z'}
      status:
        conditions:
          - type: Ready
            status: Unknown
            reason: NodeStatusUnknown
            message: Kubelet stopped posting node status.
            lastTransitionTime: '2026-03-02T10:09:10Z'
  expect: {outcome: Succeeded, culprit: ''}

- id: held-27
  note: 'Ray: the entrypoint has a bug. A worker preempted long before was replaced, and the submitter exits 0.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: labels-c7m2x-head-5lmr2
        namespace: work
        uid: d2fb0399-3d73-57b3-9e6d-237124c06042
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: labels-c7m2x, ray.io/node-type: head, ray.io/group: headgroup, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: labels-c7m2x, uid: 2bb332c6-af8c-595f-8990-84eb5c47e3d1, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: ray-head, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: ray-head
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: labels-c7m2x-pool-worker-cgrnz
        namespace: work
        uid: 6d411cf9-05c9-51dc-a5c4-b4dddd3439b8
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: labels-c7m2x, ray.io/node-type: worker, ray.io/group: pool, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: labels-c7m2x, uid: 2bb332c6-af8c-595f-8990-84eb5c47e3d1, controller: true}]
        deletionTimestamp: '2026-03-02T10:02:30Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: ray-worker, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: DisruptionTarget
            status: 'True'
            reason: PreemptionByScheduler
            message: 'default-scheduler: preempting to accommodate a higher priority pod'
            lastTransitionTime: '2026-03-02T10:02:00Z'
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: ray-worker
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:02:02Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: labels-c7m2x-pool-worker-8xjqp
        namespace: work
        uid: 2ea1aa9c-7c17-5889-859f-9e9d200055ef
        creationTimestamp: '2026-03-02T10:02:10Z'
        labels: {ray.io/cluster: labels-c7m2x, ray.io/node-type: worker, ray.io/group: pool, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: labels-c7m2x, uid: 2bb332c6-af8c-595f-8990-84eb5c47e3d1, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: ray-worker, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:02:10Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:02:21Z'}
        startTime: '2026-03-02T10:02:11Z'
        containerStatuses:
          - name: ray-worker
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:02:20Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: labels-hddfm
        namespace: work
        uid: 7b98d63b-12ef-5917-8159-b01fdf49665a
        creationTimestamp: '2026-03-02T10:00:40Z'
        labels:
          ray.io/originated-from-cr-name: labels
          ray.io/originated-from-crd: RayJob
          batch.kubernetes.io/job-name: labels
          batch.kubernetes.io/controller-uid: 7e73f654-701a-5c0d-bea3-a7bcd0e98ddb
          job-name: labels
          controller-uid: 7e73f654-701a-5c0d-bea3-a7bcd0e98ddb
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: labels, uid: 7e73f654-701a-5c0d-bea3-a7bcd0e98ddb, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-h
        containers: [{name: ray-job-submitter, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:40Z'}]
        startTime: '2026-03-02T10:00:41Z'
        containerStatuses:
          - name: ray-job-submitter
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:50Z', finishedAt: '2026-03-02T10:10:03Z'}}
    - apiVersion: ray.io/v1
      kind: RayCluster
      metadata:
        name: labels-c7m2x
        namespace: work
        uid: 2bb332c6-af8c-595f-8990-84eb5c47e3d1
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/originated-from-cr-name: labels, ray.io/originated-from-crd: RayJob}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: labels, uid: 91c45162-b3f6-5c10-a244-568f3521aa29, controller: true}]
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: labels, namespace: work, uid: 91c45162-b3f6-5c10-a244-568f3521aa29, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec: {entrypoint: python run.py, submissionMode: K8sJobMode}
      status:
        jobId: labels-q4w7z
        rayClusterName: labels-c7m2x
        jobStatus: FAILED
        jobDeploymentStatus: Failed
        reason: AppFailed
        message: |
          Job entrypoint command failed with exit code 1, last available logs (truncated to 20,000 chars):
          Traceback (most recent call last):
            File "/app/run.py", line 88, in <module>
              loss = step(batch)
          KeyError: 'target'
        startTime: '2026-03-02T10:00:00Z'
        endTime: '2026-03-02T10:10:00Z'
  expect: {outcome: Failed, origin: User, recoverable: true}

- id: held-28
  note: 'Spark: the driver''s own error, after lost executors were replaced.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rollup-3fa91c8e02d7b465-exec-1
        namespace: work
        uid: 9684a535-c978-51e7-a753-d562bb612d81
        creationTimestamp: '2026-03-02T10:00:20Z'
        labels: {spark-app-selector: spark-7e3badf9e51a5e12957f5f9978cf4f6a, spark-app-name: rollup, spark-role: executor, spark-exec-id: '1'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: rollup-driver, uid: f1b8ec31-20dc-5fd0-90d9-ff172910241b, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:20Z'}
          - type: DisruptionTarget
            status: 'True'
            reason: TerminationByKubelet
            message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 10Gi, available: 7Gi. '
            lastTransitionTime: '2026-03-02T10:03:21Z'
        startTime: '2026-03-02T10:00:21Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:30Z', finishedAt: '2026-03-02T10:03:20Z'}}
        reason: Evicted
        message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 10Gi, available: 7Gi. '
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rollup-3fa91c8e02d7b465-exec-2
        namespace: work
        uid: 79611384-0bdb-5506-ba1b-3f140a3c81ad
        creationTimestamp: '2026-03-02T10:00:20Z'
        labels: {spark-app-selector: spark-7e3badf9e51a5e12957f5f9978cf4f6a, spark-app-name: rollup, spark-role: executor, spark-exec-id: '2'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: rollup-driver, uid: f1b8ec31-20dc-5fd0-90d9-ff172910241b, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:20Z'}]
        startTime: '2026-03-02T10:00:21Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:30Z', finishedAt: '2026-03-02T10:05:00Z'}}
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: rollup-3fa91c8e02d7b465-exec-3
          namespace: work
          uid: cb7e1eae-3567-53f5-8e69-9b9c3702a901
          creationTimestamp: '2026-03-02T10:03:25Z'
          labels: {spark-app-selector: spark-7e3badf9e51a5e12957f5f9978cf4f6a, spark-app-name: rollup, spark-role: executor, spark-exec-id: '3'}
          ownerReferences: [{apiVersion: v1, kind: Pod, name: rollup-driver, uid: f1b8ec31-20dc-5fd0-90d9-ff172910241b, controller: true}]
        spec:
          restartPolicy: Never
          nodeName: node-d
          containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:03:25Z'}]
          startTime: '2026-03-02T10:03:26Z'
          containerStatuses:
            - name: spark-kubernetes-executor
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:03:35Z', finishedAt: '2026-03-02T10:10:01Z'}}
      logs:
        - container: spark-kubernetes-executor
          text: "26/03/02 10:10:01 ERROR CoarseGrainedExecutorBackend: Executor self-exiting due to : Driver app-driver-svc.work.svc:7078 disassociated! Shutting down.\n"
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rollup-3fa91c8e02d7b465-exec-4
        namespace: work
        uid: 5ea98957-214b-579a-8607-37e0bd358bc7
        creationTimestamp: '2026-03-02T10:05:05Z'
        labels: {spark-app-selector: spark-7e3badf9e51a5e12957f5f9978cf4f6a, spark-app-name: rollup, spark-role: executor, spark-exec-id: '4'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: rollup-driver, uid: f1b8ec31-20dc-5fd0-90d9-ff172910241b, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:28Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-e
        containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:05:05Z'}]
        startTime: '2026-03-02T10:05:06Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:05:15Z', finishedAt: '2026-03-02T10:09:59Z'}}
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: rollup-driver
          namespace: work
          uid: f1b8ec31-20dc-5fd0-90d9-ff172910241b
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels: {spark-app-selector: spark-7e3badf9e51a5e12957f5f9978cf4f6a, spark-app-name: rollup, spark-role: driver}
        spec:
          restartPolicy: Never
          nodeName: node-a
          containers: [{name: spark-kubernetes-driver, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: spark-kubernetes-driver
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      logs:
        - container: spark-kubernetes-driver
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                df.select("region")
            pyspark.errors.exceptions.captured.AnalysisException: [UNRESOLVED_COLUMN.WITH_SUGGESTION] A column with name `region` cannot be resolved.
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, culprit: rollup-driver}

- id: held-29
  note: 'Spark: every executor has failed, and the driver runs on and has asked for another.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: stream-driver
        namespace: work
        uid: af664a09-c6d6-5457-bd9c-f2411bf93d24
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {spark-app-selector: spark-bf233e56b7835fbb92665a8d0643f0f4, spark-app-name: stream, spark-role: driver}
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: spark-kubernetes-driver, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: spark-kubernetes-driver
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: stream-3fa91c8e02d7b465-exec-1
        namespace: work
        uid: 4d55bac5-2e09-58b8-bc69-d942cd5ec3c6
        creationTimestamp: '2026-03-02T10:00:20Z'
        labels: {spark-app-selector: spark-bf233e56b7835fbb92665a8d0643f0f4, spark-app-name: stream, spark-role: executor, spark-exec-id: '1'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: stream-driver, uid: af664a09-c6d6-5457-bd9c-f2411bf93d24, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:20Z'}]
        startTime: '2026-03-02T10:00:21Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 52, reason: Error, startedAt: '2026-03-02T10:00:30Z', finishedAt: '2026-03-02T10:14:30Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: stream-3fa91c8e02d7b465-exec-2
        namespace: work
        uid: 3cd3083c-ab4a-5615-bcc8-69ab359811a0
        creationTimestamp: '2026-03-02T10:00:20Z'
        labels: {spark-app-selector: spark-bf233e56b7835fbb92665a8d0643f0f4, spark-app-name: stream, spark-role: executor, spark-exec-id: '2'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: stream-driver, uid: af664a09-c6d6-5457-bd9c-f2411bf93d24, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:20Z'}]
        startTime: '2026-03-02T10:00:21Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:30Z', finishedAt: '2026-03-02T10:14:40Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: stream-3fa91c8e02d7b465-exec-3
        namespace: work
        uid: a659ba21-675b-51ec-8f08-71885f856a4f
        creationTimestamp: '2026-03-02T10:05:00Z'
        labels: {spark-app-selector: spark-bf233e56b7835fbb92665a8d0643f0f4, spark-app-name: stream, spark-role: executor, spark-exec-id: '3'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: stream-driver, uid: af664a09-c6d6-5457-bd9c-f2411bf93d24, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-d
        containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:05:00Z'}]
        startTime: '2026-03-02T10:05:01Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:05:10Z', finishedAt: '2026-03-02T10:14:45Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: stream-3fa91c8e02d7b465-exec-4
        namespace: work
        uid: 13a2efcc-784b-53eb-9a0e-c94b488853c5
        creationTimestamp: '2026-03-02T10:14:50Z'
        labels: {spark-app-selector: spark-bf233e56b7835fbb92665a8d0643f0f4, spark-app-name: stream, spark-role: executor, spark-exec-id: '4'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: stream-driver, uid: af664a09-c6d6-5457-bd9c-f2411bf93d24, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-e
        containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Pending
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:14:50Z'}]
        startTime: '2026-03-02T10:14:51Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {waiting: {reason: ContainerCreating, message: ''}}
  expect: {outcome: Running, culprit: ''}

- id: held-30
  note: 'Spark: the driver''s node dies. The executors exit 56, and the driver still says running.'
  source: made up
  now: '2026-03-02T10:20:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: dedupe-3fa91c8e02d7b465-exec-1
        namespace: work
        uid: cbb6b849-8b38-56c4-8dcd-1eefa6d66c85
        creationTimestamp: '2026-03-02T10:00:20Z'
        labels: {spark-app-selector: spark-d71e95de42005418b318fba098e0fe1e, spark-app-name: dedupe, spark-role: executor, spark-exec-id: '1'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: dedupe-driver, uid: 678b3737-875e-5e19-917b-7ca569aaa31c, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:20Z'}]
        startTime: '2026-03-02T10:00:21Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 56, reason: Error, startedAt: '2026-03-02T10:00:30Z', finishedAt: '2026-03-02T10:11:40Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: dedupe-3fa91c8e02d7b465-exec-2
        namespace: work
        uid: 079863d0-4856-550b-a500-9abfa90f53b7
        creationTimestamp: '2026-03-02T10:00:20Z'
        labels: {spark-app-selector: spark-d71e95de42005418b318fba098e0fe1e, spark-app-name: dedupe, spark-role: executor, spark-exec-id: '2'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: dedupe-driver, uid: 678b3737-875e-5e19-917b-7ca569aaa31c, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:20Z'}]
        startTime: '2026-03-02T10:00:21Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 56, reason: Error, startedAt: '2026-03-02T10:00:30Z', finishedAt: '2026-03-02T10:12:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: dedupe-driver
        namespace: work
        uid: 678b3737-875e-5e19-917b-7ca569aaa31c
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {spark-app-selector: spark-d71e95de42005418b318fba098e0fe1e, spark-app-name: dedupe, spark-role: driver}
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: spark-kubernetes-driver, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-03-02T10:10:50Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: spark-kubernetes-driver
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-a
        uid: bebf9016-86ed-5697-9ef0-11538c54955a
        creationTimestamp: '2026-03-01T10:00:00Z'
        labels: {kubernetes.io/hostname: node-a}
      spec:
        taints:
          - {key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-03-02T10:10:50Z'}
          - {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-03-02T10:10:50Z'}
      status:
        conditions:
          - type: Ready
            status: Unknown
            reason: NodeStatusUnknown
            message: Kubelet stopped posting node status.
            lastTransitionTime: '2026-03-02T10:10:50Z'
  expect: {outcome: Failed, cause: NodeLost, origin: System, recoverable: true, culprit: dedupe-driver}

- id: held-31
  note: 'Volcano: the preempted worker exits last. Those killed by policy exit first.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: genome-master-0
        namespace: work
        uid: 9103331a-9c17-5733-8741-4f16f3f40f9e
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: genome, volcano.sh/task-spec: master, volcano.sh/task-index: '0', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: genome
          volcano.sh/task-spec: master
          volcano.sh/task-index: '0'
          scheduling.k8s.io/group-name: genome-e6f578ff-3b2f-58e2-a91c-a817493e3845
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
          volcano.sh/controller-out-of-sync: 'true'
        ownerReferences:
          - {apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: genome, uid: e6f578ff-3b2f-58e2-a91c-a817493e3845, controller: true}
        deletionTimestamp: '2026-03-02T10:10:29Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        schedulerName: volcano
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
        name: genome-worker-1
        namespace: work
        uid: 7cf2c341-0e50-5307-82a3-c9887f7e4296
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: genome, volcano.sh/task-spec: worker, volcano.sh/task-index: '1', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: genome
          volcano.sh/task-spec: worker
          volcano.sh/task-index: '1'
          scheduling.k8s.io/group-name: genome-e6f578ff-3b2f-58e2-a91c-a817493e3845
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
          volcano.sh/controller-out-of-sync: 'true'
        ownerReferences:
          - {apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: genome, uid: e6f578ff-3b2f-58e2-a91c-a817493e3845, controller: true}
        deletionTimestamp: '2026-03-02T10:10:29Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        schedulerName: volcano
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: genome-worker-0
        namespace: work
        uid: c5e0c55e-466b-5532-8788-d8cc055862d2
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: genome, volcano.sh/task-spec: worker, volcano.sh/task-index: '0', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: genome
          volcano.sh/task-spec: worker
          volcano.sh/task-index: '0'
          scheduling.k8s.io/group-name: genome-e6f578ff-3b2f-58e2-a91c-a817493e3845
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
        ownerReferences:
          - {apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: genome, uid: e6f578ff-3b2f-58e2-a91c-a817493e3845, controller: true}
        deletionTimestamp: '2026-03-02T10:10:28Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        schedulerName: volcano
      status:
        phase: Failed
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'False', reason: Evict, message: 'Pod is evicted, because of preempt', lastTransitionTime: '2026-03-02T10:09:58Z'}
          - type: DisruptionTarget
            status: 'True'
            reason: PreemptionByScheduler
            message: Pod is evicted, because of preempt
            lastTransitionTime: '2026-03-02T10:09:58Z'
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:12Z'}}
    - apiVersion: v1
      kind: Event
      metadata: {name: genome-worker-0.5dce6a30, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: genome-worker-0, uid: c5e0c55e-466b-5532-8788-d8cc055862d2, namespace: work}
      reason: Evict
      message: Pod is evicted, because of preempt
      type: Warning
      source: {component: volcano}
      firstTimestamp: '2026-03-02T10:09:58Z'
      lastTimestamp: '2026-03-02T10:09:58Z'
      count: 1
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      metadata: {name: genome, namespace: work, uid: e6f578ff-3b2f-58e2-a91c-a817493e3845, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        schedulerName: volcano
        minAvailable: 3
        policies: [{event: PodFailed, action: AbortJob}, {event: PodEvicted, action: AbortJob}]
        tasks:
          - name: master
            replicas: 1
            template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
          - name: worker
            replicas: 2
            template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status: {state: {phase: Aborted, lastTransitionTime: '2026-03-02T10:10:02Z'}, version: 1}
  expect: {outcome: Failed, cause: Preempted, origin: System, recoverable: true, culprit: genome-worker-0}

- id: held-32
  note: 'Volcano: an OOM-killed pod of version 0, saved from a watch, beside a running version 1.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: protein-worker-0
        namespace: work
        uid: 85047a06-6425-506a-b9ff-1e78c63b9cab
        creationTimestamp: '2026-03-02T10:05:30Z'
        labels: {volcano.sh/job-name: protein, volcano.sh/task-spec: worker, volcano.sh/task-index: '0', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: protein
          volcano.sh/task-spec: worker
          volcano.sh/task-index: '0'
          scheduling.k8s.io/group-name: protein-7bb5ac12-5ace-56d0-8775-3770e281d3ce
          volcano.sh/job-version: '1'
          volcano.sh/job-retry-count: '1'
        ownerReferences:
          - {apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: protein, uid: 7bb5ac12-5ace-56d0-8775-3770e281d3ce, controller: true}
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        schedulerName: volcano
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:05:30Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:05:41Z'}
        startTime: '2026-03-02T10:05:31Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:05:40Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: protein-worker-1
        namespace: work
        uid: f84afb8a-1e7f-520a-a347-16a3ebf45298
        creationTimestamp: '2026-03-02T10:05:30Z'
        labels: {volcano.sh/job-name: protein, volcano.sh/task-spec: worker, volcano.sh/task-index: '1', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: protein
          volcano.sh/task-spec: worker
          volcano.sh/task-index: '1'
          scheduling.k8s.io/group-name: protein-7bb5ac12-5ace-56d0-8775-3770e281d3ce
          volcano.sh/job-version: '1'
          volcano.sh/job-retry-count: '1'
        ownerReferences:
          - {apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: protein, uid: 7bb5ac12-5ace-56d0-8775-3770e281d3ce, controller: true}
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        schedulerName: volcano
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:05:30Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:05:41Z'}
        startTime: '2026-03-02T10:05:31Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:05:40Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: protein-worker-1
        namespace: work
        uid: 30030782-d453-5ee5-8ffb-1d73bcbc85fa
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: protein, volcano.sh/task-spec: worker, volcano.sh/task-index: '1', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: protein
          volcano.sh/task-spec: worker
          volcano.sh/task-index: '1'
          scheduling.k8s.io/group-name: protein-7bb5ac12-5ace-56d0-8775-3770e281d3ce
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
        ownerReferences:
          - {apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: protein, uid: 7bb5ac12-5ace-56d0-8775-3770e281d3ce, controller: true}
        deletionTimestamp: '2026-03-02T10:05:32Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        schedulerName: volcano
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      metadata: {name: protein, namespace: work, uid: 7bb5ac12-5ace-56d0-8775-3770e281d3ce, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        schedulerName: volcano
        minAvailable: 2
        policies: [{event: PodFailed, action: RestartJob}, {event: PodEvicted, action: RestartJob}]
        tasks:
          - name: worker
            replicas: 2
            template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status: {state: {phase: Running, lastTransitionTime: '2026-03-02T10:05:40Z'}, version: 1}
  expect: {outcome: Running, culprit: ''}

- id: held-33
  note: 'LeaderWorkerSet: the leader loops waiting for a worker that cannot be scheduled.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: bigllm-0
          namespace: work
          uid: 474f70e6-c253-5368-b2ac-8a47b9b730f0
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            leaderworkerset.sigs.k8s.io/name: bigllm
            leaderworkerset.sigs.k8s.io/group-index: '0'
            leaderworkerset.sigs.k8s.io/worker-index: '0'
            leaderworkerset.sigs.k8s.io/group-key: 66e14882
            leaderworkerset.sigs.k8s.io/template-revision-hash: 7c5d9b6f8
          annotations: {leaderworkerset.sigs.k8s.io/size: '3'}
          ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: bigllm, uid: 3ff6309d-4334-5642-a9cd-5016294d0ce2, controller: true}]
        spec:
          restartPolicy: Always
          nodeName: node-a
          containers: [{name: server, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi, nvidia.com/gpu: '8'}}}]
        status:
          phase: Running
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: server
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 4
              state:
                waiting:
                  reason: CrashLoopBackOff
                  message: back-off 2m40s restarting failed container=server pod=bigllm-0_work(474f70e6-c253-5368-b2ac-8a47b9b730f0)
              lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:13:30Z', finishedAt: '2026-03-02T10:14:10Z'}}
      logs:
        - container: server
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                loss = step(batch)
            torch.distributed.DistStoreError: Timed out after 31 seconds waiting for clients. 2/3 clients joined.
          previous: true
    - apiVersion: v1
      kind: Pod
      metadata:
        name: bigllm-0-1
        namespace: work
        uid: 0bed9354-be92-5300-9084-cd1394f8b716
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          leaderworkerset.sigs.k8s.io/name: bigllm
          leaderworkerset.sigs.k8s.io/group-index: '0'
          leaderworkerset.sigs.k8s.io/worker-index: '1'
          leaderworkerset.sigs.k8s.io/group-key: 66e14882
          leaderworkerset.sigs.k8s.io/template-revision-hash: 7c5d9b6f8
        annotations: {leaderworkerset.sigs.k8s.io/size: '3', leaderworkerset.sigs.k8s.io/leader-name: bigllm-0}
        ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: bigllm-0, uid: 494719f2-28e5-5d8e-87f7-a673a340c006, controller: true}]
      spec:
        restartPolicy: Always
        nodeName: node-b
        containers: [{name: server, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi, nvidia.com/gpu: '8'}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: server
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: bigllm-0-2
        namespace: work
        uid: 3c46e8c9-8afd-5990-a9cc-dc7de5bc4c69
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          leaderworkerset.sigs.k8s.io/name: bigllm
          leaderworkerset.sigs.k8s.io/group-index: '0'
          leaderworkerset.sigs.k8s.io/worker-index: '2'
          leaderworkerset.sigs.k8s.io/group-key: 66e14882
          leaderworkerset.sigs.k8s.io/template-revision-hash: 7c5d9b6f8
        annotations: {leaderworkerset.sigs.k8s.io/size: '3', leaderworkerset.sigs.k8s.io/leader-name: bigllm-0}
        ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: bigllm-0, uid: 494719f2-28e5-5d8e-87f7-a673a340c006, controller: true}]
      spec:
        restartPolicy: Always
        containers: [{name: server, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi, nvidia.com/gpu: '8'}}}]
      status:
        phase: Pending
        conditions:
          - type: PodScheduled
            status: 'False'
            reason: Unschedulable
            message: '0/6 nodes are available: 6 Insufficient nvidia.com/gpu. preemption: 0/6 nodes are available: 6 No preemption victims found for incoming pod.'
            lastTransitionTime: '2026-03-02T10:00:00Z'
  expect: {culprit: bigllm-0-2, recoverable: true, cause: Unschedulable}

- id: held-34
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

- id: held-35
  note: 'Flyte: both exit 0. The victim exits first, but the other stored its error half a minute earlier.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: k9d3w6b5tn-n0-0-worker-0
          namespace: work
          uid: 69b46ff0-dcb0-5a6a-8cd3-5d34b950186a
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: k9d3w6b5tn-n0-0
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '0'
            execution-id: k9d3w6b5tn
            node-id: n0
            project: demo
            domain: development
            task-name: train
            workflow-name: fit
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: k9d3w6b5tn-n0-0, uid: d841c1d5-825c-5a27-8c83-67fdcf881ead, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-b
          containers:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              args: [pyflyte-execute, --output-prefix, 's3://flyte-data/k9d3w6b5tn/n0/data/0']
              resources: {limits: {memory: 8Gi}}
              env:
                - {name: FLYTE_INTERNAL_EXECUTION_ID, value: k9d3w6b5tn}
                - {name: FLYTE_ATTEMPT_NUMBER, value: '0'}
                - {name: FLYTE_INTERNAL_DIST_ERROR_STRATEGY, value: Earliest}
        status:
          phase: Succeeded
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
      errorFiles:
        - name: error-9957aa5505a25d81a68c8c2569cccad9.pb
          content: CpkBChFVU0VSOlJ1bnRpbWVFcnJvchJgWy4uL3RoaXJkX3BhcnR5L2dsb28vZ2xvby90cmFuc3BvcnQvdGNwL3BhaXIuY2M6NTM0XSBDb25uZWN0aW9uIGNsb3NlZCBieSBwZWVyIFsxMC40LjIuMTddOjQxODczIAEqBgj4w5XNBjIYazlkM3c2YjV0bi1uMC0wLXdvcmtlci0w
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: k9d3w6b5tn-n0-0-worker-1
          namespace: work
          uid: 7944d143-206c-5c19-b242-688366d244fa
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: k9d3w6b5tn-n0-0
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '1'
            execution-id: k9d3w6b5tn
            node-id: n0
            project: demo
            domain: development
            task-name: train
            workflow-name: fit
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: k9d3w6b5tn-n0-0, uid: d841c1d5-825c-5a27-8c83-67fdcf881ead, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-c
          containers:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              args: [pyflyte-execute, --output-prefix, 's3://flyte-data/k9d3w6b5tn/n0/data/0']
              resources: {limits: {memory: 8Gi}}
              env:
                - {name: FLYTE_INTERNAL_EXECUTION_ID, value: k9d3w6b5tn}
                - {name: FLYTE_ATTEMPT_NUMBER, value: '0'}
                - {name: FLYTE_INTERNAL_DIST_ERROR_STRATEGY, value: Earliest}
        status:
          phase: Succeeded
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:10Z'}}
      errorFiles:
        - name: error-03d9e4fcd3865a9e910931c4478833c2.pb
          content: ClcKD1VTRVI6VmFsdWVFcnJvchIgdGhlIGxhYmVsIGNvbHVtbiBob2xkcyBubyB2YWx1ZXMgASoGCNrDlc0GMhhrOWQzdzZiNXRuLW4wLTAtd29ya2VyLTE=
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      metadata:
        name: k9d3w6b5tn-n0-0
        namespace: work
        uid: d841c1d5-825c-5a27-8c83-67fdcf881ead
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {execution-id: k9d3w6b5tn, node-id: n0, project: demo, domain: development, task-name: train, workflow-name: fit}
      spec:
        pytorchReplicaSpecs:
          Worker:
            replicas: 2
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
        elasticPolicy: {rdzvBackend: c10d, minReplicas: 2, maxReplicas: 2}
      status:
        conditions:
          - {type: Created, status: 'True', reason: PyTorchJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Succeeded
            status: 'True'
            reason: PyTorchJobSucceeded
            message: PyTorchJob work/k9d3w6b5tn-n0-0 succeeded.
            lastTransitionTime: '2026-03-02T10:10:12Z'
  expect: {outcome: Failed, cause: Declared, origin: User, recoverable: false, culprit: k9d3w6b5tn-n0-0-worker-1}

- id: held-36
  note: 'Flyte: attempt 0 was OOM-killed. In attempt 1 a worker is drained, and its peer declares a permanent error.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: m2z7q4h8vc-n0-0-worker-1
        namespace: work
        uid: 8f48ff77-2d3c-584f-ad32-18b79e46eceb
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: m2z7q4h8vc-n0-0
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '1'
          execution-id: m2z7q4h8vc
          node-id: n0
          project: demo
          domain: development
          task-name: train
          workflow-name: fit
        ownerReferences:
          - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: m2z7q4h8vc-n0-0, uid: f781385c-918c-525a-8a82-810244879b76, controller: true}
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            args: [pyflyte-execute, --output-prefix, 's3://flyte-data/m2z7q4h8vc/n0/data/0']
            resources: {limits: {memory: 8Gi}}
            env:
              - {name: FLYTE_INTERNAL_EXECUTION_ID, value: m2z7q4h8vc}
              - {name: FLYTE_ATTEMPT_NUMBER, value: '0'}
              - {name: FLYTE_INTERNAL_DIST_ERROR_STRATEGY, value: Earliest}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:03:20Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: m2z7q4h8vc-n0-0-worker-0
        namespace: work
        uid: 3b1684e7-911a-5416-badd-c257a8312ef3
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: m2z7q4h8vc-n0-0
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
          execution-id: m2z7q4h8vc
          node-id: n0
          project: demo
          domain: development
          task-name: train
          workflow-name: fit
        ownerReferences:
          - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: m2z7q4h8vc-n0-0, uid: f781385c-918c-525a-8a82-810244879b76, controller: true}
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            args: [pyflyte-execute, --output-prefix, 's3://flyte-data/m2z7q4h8vc/n0/data/0']
            resources: {limits: {memory: 8Gi}}
            env:
              - {name: FLYTE_INTERNAL_EXECUTION_ID, value: m2z7q4h8vc}
              - {name: FLYTE_ATTEMPT_NUMBER, value: '0'}
              - {name: FLYTE_INTERNAL_DIST_ERROR_STRATEGY, value: Earliest}
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:03:25Z'}}
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: m2z7q4h8vc-n0-1-worker-1
          namespace: work
          uid: 6268ce89-5025-517e-b6ea-b8edb9c550ab
          creationTimestamp: '2026-03-02T10:04:00Z'
          labels:
            training.kubeflow.org/job-name: m2z7q4h8vc-n0-1
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '1'
            execution-id: m2z7q4h8vc
            node-id: n0
            project: demo
            domain: development
            task-name: train
            workflow-name: fit
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: m2z7q4h8vc-n0-1, uid: da1ef6e0-5b71-5596-96eb-8e727a0b2cc8, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-c
          containers:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              args: [pyflyte-execute, --output-prefix, 's3://flyte-data/m2z7q4h8vc/n0/data/1']
              resources: {limits: {memory: 8Gi}}
              env:
                - {name: FLYTE_INTERNAL_EXECUTION_ID, value: m2z7q4h8vc}
                - {name: FLYTE_ATTEMPT_NUMBER, value: '1'}
                - {name: FLYTE_INTERNAL_DIST_ERROR_STRATEGY, value: Earliest}
        status:
          phase: Succeeded
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:04:00Z'}]
          startTime: '2026-03-02T10:04:01Z'
          containerStatuses:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:04:10Z', finishedAt: '2026-03-02T10:10:06Z'}}
      errorFiles:
        - name: error-bbe24dc0dcf954c08c320aeed5bf9e40.pb
          content: Ck4KEVVTRVI6UnVudGltZUVycm9yEhVyYW5rIDAgZGlkIG5vdCBhbnN3ZXIgASoGCPzDlc0GMhhtMno3cTRoOHZjLW4wLTEtd29ya2VyLTE=
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: m2z7q4h8vc-n0-1-worker-0
          namespace: work
          uid: d394be35-76e0-508b-a908-833d0c0bcabc
          creationTimestamp: '2026-03-02T10:04:00Z'
          labels:
            training.kubeflow.org/job-name: m2z7q4h8vc-n0-1
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '0'
            execution-id: m2z7q4h8vc
            node-id: n0
            project: demo
            domain: development
            task-name: train
            workflow-name: fit
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: m2z7q4h8vc-n0-1, uid: da1ef6e0-5b71-5596-96eb-8e727a0b2cc8, controller: true}
          deletionTimestamp: '2026-03-02T10:10:28Z'
          deletionGracePeriodSeconds: 30
        spec:
          restartPolicy: Never
          nodeName: node-b
          containers:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              args: [pyflyte-execute, --output-prefix, 's3://flyte-data/m2z7q4h8vc/n0/data/1']
              resources: {limits: {memory: 8Gi}}
              env:
                - {name: FLYTE_INTERNAL_EXECUTION_ID, value: m2z7q4h8vc}
                - {name: FLYTE_ATTEMPT_NUMBER, value: '1'}
                - {name: FLYTE_INTERNAL_DIST_ERROR_STRATEGY, value: Earliest}
        status:
          phase: Failed
          conditions:
            - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:04:00Z'}
            - type: DisruptionTarget
              status: 'True'
              reason: EvictionByEvictionAPI
              message: 'Eviction API: evicting'
              lastTransitionTime: '2026-03-02T10:09:58Z'
          startTime: '2026-03-02T10:04:01Z'
          containerStatuses:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:04:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      errorFiles: []
  expect: {outcome: Failed, cause: Evicted, origin: System, recoverable: true, culprit: m2z7q4h8vc-n0-1-worker-0}
