# Groups of the kind JobSet or TrainJob. Model-labelled.

- id: trap-09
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

- id: trap-10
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

- id: trap-11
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

- id: trap-12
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

- id: trap-13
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

- id: trap-14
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

- id: group-19
  note: 'JobSet: Kueue preempts it by suspending. The pods carry no condition, and only an Event on the JobSet says why.'
  source: https://github.com/kubernetes-sigs/jobset/issues/1117
  now: '2026-03-02T10:10:03Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: train-node-0-0-x7k2p
        namespace: work
        uid: a780bceb-c021-512e-ab97-cc1a35534567
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: train
          jobset.sigs.k8s.io/jobset-uid: e0fb9762-52c1-57fd-97d9-fb7cbe44ce48
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '0'
          batch.kubernetes.io/job-name: train-node-0
          batch.kubernetes.io/controller-uid: faa51ab4-5e6b-5ef0-8293-63a1bcff2886
        annotations: {batch.kubernetes.io/job-completion-index: '0'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: train-node-0, uid: faa51ab4-5e6b-5ef0-8293-63a1bcff2886, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:31Z'
        deletionGracePeriodSeconds: 30
      spec: {restartPolicy: Never, containers: [{name: node, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: node
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: train-node-0-1-x7k2p
        namespace: work
        uid: 837514df-ce13-5052-9e39-9567735b1a06
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: train
          jobset.sigs.k8s.io/jobset-uid: e0fb9762-52c1-57fd-97d9-fb7cbe44ce48
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '1'
          batch.kubernetes.io/job-name: train-node-0
          batch.kubernetes.io/controller-uid: faa51ab4-5e6b-5ef0-8293-63a1bcff2886
        annotations: {batch.kubernetes.io/job-completion-index: '1'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: train-node-0, uid: faa51ab4-5e6b-5ef0-8293-63a1bcff2886, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:31Z'
        deletionGracePeriodSeconds: 30
      spec: {restartPolicy: Never, containers: [{name: node, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: node
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: train-node-0
        namespace: work
        uid: faa51ab4-5e6b-5ef0-8293-63a1bcff2886
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: train
          jobset.sigs.k8s.io/jobset-uid: e0fb9762-52c1-57fd-97d9-fb7cbe44ce48
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        ownerReferences:
          - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: train, uid: e0fb9762-52c1-57fd-97d9-fb7cbe44ce48, controller: true}
      spec:
        completionMode: Indexed
        completions: 2
        parallelism: 2
        backoffLimit: 0
        suspend: true
        template: {spec: {restartPolicy: Never, containers: [{name: node, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions: [{type: Suspended, status: 'True', reason: JobSuspended, message: Job suspended, lastTransitionTime: '2026-03-02T10:10:01Z'}]
    - apiVersion: v1
      kind: Event
      metadata: {name: train.5690b11d, namespace: work}
      involvedObject: {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: train, namespace: work, uid: e0fb9762-52c1-57fd-97d9-fb7cbe44ce48}
      reason: Stopped
      message: 'Preempted to accommodate a workload (UID: bd362070-49b7-5caa-87d9-b9ca92fbccd8, JobUID: e165b29a-19dc-5881-bea3-449948b31a8c) due to prioritization in the ClusterQueue'
      type: Normal
      source: {component: kueue-job-controller}
      firstTimestamp: '2026-03-02T10:10:00Z'
      lastTimestamp: '2026-03-02T10:10:00Z'
      count: 1
  expect: {outcome: Failed, cause: Preempted, origin: System, recoverable: true, culprit: ''}

- id: group-29
  note: 'JobSet: a node dies. The peers exit at once, the node turns Unknown 47 s later, and its pod still says running.'
  source: made up
  now: '2026-03-02T10:11:40Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: train-node-0-0-x7k2p
        namespace: work
        uid: a780bceb-c021-512e-ab97-cc1a35534567
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: train
          jobset.sigs.k8s.io/jobset-uid: e0fb9762-52c1-57fd-97d9-fb7cbe44ce48
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '0'
          batch.kubernetes.io/job-name: train-node-0
          batch.kubernetes.io/controller-uid: faa51ab4-5e6b-5ef0-8293-63a1bcff2886
        annotations: {batch.kubernetes.io/job-completion-index: '0'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: train-node-0, uid: faa51ab4-5e6b-5ef0-8293-63a1bcff2886, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: node, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: node
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:03Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: train-node-0-1-x7k2p
        namespace: work
        uid: 837514df-ce13-5052-9e39-9567735b1a06
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: train
          jobset.sigs.k8s.io/jobset-uid: e0fb9762-52c1-57fd-97d9-fb7cbe44ce48
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '1'
          batch.kubernetes.io/job-name: train-node-0
          batch.kubernetes.io/controller-uid: faa51ab4-5e6b-5ef0-8293-63a1bcff2886
        annotations: {batch.kubernetes.io/job-completion-index: '1'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: train-node-0, uid: faa51ab4-5e6b-5ef0-8293-63a1bcff2886, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:35Z'
        deletionGracePeriodSeconds: 30
      spec: {restartPolicy: Never, containers: [{name: node, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
      status:
        phase: Running
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses: [{name: node, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]
    - apiVersion: v1
      kind: Pod
      metadata:
        name: train-node-0-2-x7k2p
        namespace: work
        uid: 3190b6b7-76b0-5cba-bd6c-db9bd1a09def
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: train
          jobset.sigs.k8s.io/jobset-uid: e0fb9762-52c1-57fd-97d9-fb7cbe44ce48
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '2'
          batch.kubernetes.io/job-name: train-node-0
          batch.kubernetes.io/controller-uid: faa51ab4-5e6b-5ef0-8293-63a1bcff2886
        annotations: {batch.kubernetes.io/job-completion-index: '2'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: train-node-0, uid: faa51ab4-5e6b-5ef0-8293-63a1bcff2886, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: node, image: 'registry.example.com/team/app:1.0'}], nodeName: node-c}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: node
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:04Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: train-node-0
        namespace: work
        uid: faa51ab4-5e6b-5ef0-8293-63a1bcff2886
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: train
          jobset.sigs.k8s.io/jobset-uid: e0fb9762-52c1-57fd-97d9-fb7cbe44ce48
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        ownerReferences:
          - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: train, uid: e0fb9762-52c1-57fd-97d9-fb7cbe44ce48, controller: true}
      spec:
        completionMode: Indexed
        completions: 3
        parallelism: 3
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: node, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:05Z'
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-b
        uid: 083937bd-eb42-50aa-9fe7-bb45b79a0781
        creationTimestamp: '2026-03-01T09:59:00Z'
        labels: {kubernetes.io/hostname: node-b}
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
  expect: {outcome: Failed, cause: NodeLost, origin: System, recoverable: true, culprit: train-node-0-1-x7k2p}

- id: work-07
  note: 'JobSet: both Jobs complete.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: sweep-workers-0-0-24fnt
        namespace: work
        uid: 5056dbf6-c1a1-5566-b417-93a40d818d34
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: sweep
          jobset.sigs.k8s.io/jobset-uid: f1abcefb-08c4-5b12-8b8b-ee1313f31a16
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-name: sweep-workers-0
          batch.kubernetes.io/controller-uid: 69901b67-b1ef-5353-8949-b0b1ad1d9c45
          job-name: sweep-workers-0
          controller-uid: 69901b67-b1ef-5353-8949-b0b1ad1d9c45
          batch.kubernetes.io/job-completion-index: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: sweep
          jobset.sigs.k8s.io/jobset-uid: f1abcefb-08c4-5b12-8b8b-ee1313f31a16
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '0'
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: sweep-workers-0, uid: 69901b67-b1ef-5353-8949-b0b1ad1d9c45, controller: true}]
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
        name: sweep-workers-1-0-sn4md
        namespace: work
        uid: 78e44f42-fee1-53a8-ba76-a328ccd49a07
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: sweep
          jobset.sigs.k8s.io/jobset-uid: f1abcefb-08c4-5b12-8b8b-ee1313f31a16
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/job-index: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-name: sweep-workers-1
          batch.kubernetes.io/controller-uid: eb97e6ce-15ee-5f1f-a595-fe10b6ab6c50
          job-name: sweep-workers-1
          controller-uid: eb97e6ce-15ee-5f1f-a595-fe10b6ab6c50
          batch.kubernetes.io/job-completion-index: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: sweep
          jobset.sigs.k8s.io/jobset-uid: f1abcefb-08c4-5b12-8b8b-ee1313f31a16
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/job-index: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '0'
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: sweep-workers-1, uid: eb97e6ce-15ee-5f1f-a595-fe10b6ab6c50, controller: true}]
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
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: sweep-workers-0
        namespace: work
        uid: 69901b67-b1ef-5353-8949-b0b1ad1d9c45
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: sweep
          jobset.sigs.k8s.io/jobset-uid: f1abcefb-08c4-5b12-8b8b-ee1313f31a16
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: sweep
          jobset.sigs.k8s.io/jobset-uid: f1abcefb-08c4-5b12-8b8b-ee1313f31a16
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        ownerReferences:
          - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: sweep, uid: f1abcefb-08c4-5b12-8b8b-ee1313f31a16, controller: true}
      spec:
        completionMode: Indexed
        completions: 1
        parallelism: 1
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
        succeeded: 1
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: sweep-workers-1
        namespace: work
        uid: eb97e6ce-15ee-5f1f-a595-fe10b6ab6c50
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: sweep
          jobset.sigs.k8s.io/jobset-uid: f1abcefb-08c4-5b12-8b8b-ee1313f31a16
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/job-index: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: sweep
          jobset.sigs.k8s.io/jobset-uid: f1abcefb-08c4-5b12-8b8b-ee1313f31a16
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/job-index: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
        ownerReferences:
          - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: sweep, uid: f1abcefb-08c4-5b12-8b8b-ee1313f31a16, controller: true}
      spec:
        completionMode: Indexed
        completions: 1
        parallelism: 1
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
        succeeded: 1
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      metadata: {name: sweep, namespace: work, uid: f1abcefb-08c4-5b12-8b8b-ee1313f31a16, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        replicatedJobs:
          - name: workers
            replicas: 2
            template:
              spec:
                completions: 1
                parallelism: 1
                backoffLimit: 0
                template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        terminalState: Completed
        conditions:
          - type: Completed
            status: 'True'
            reason: AllJobsCompleted
            message: jobset completed successfully
            lastTransitionTime: '2026-03-02T10:10:04Z'
  expect: {outcome: Succeeded, culprit: ''}

- id: work-08
  note: 'JobSet: one member is preempted and the others fail on NCCL.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: pretrain-workers-0-0-c5spg
          namespace: work
          uid: 10c2bbed-fca2-5658-94fa-b2aed3bdc40a
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            jobset.sigs.k8s.io/jobset-name: pretrain
            jobset.sigs.k8s.io/jobset-uid: d87963c6-7089-539e-b7b9-956252d501c8
            jobset.sigs.k8s.io/replicatedjob-name: workers
            jobset.sigs.k8s.io/replicatedjob-replicas: '1'
            jobset.sigs.k8s.io/job-index: '0'
            jobset.sigs.k8s.io/restart-attempt: '0'
            batch.kubernetes.io/job-name: pretrain-workers-0
            batch.kubernetes.io/controller-uid: 1d910c19-729a-519c-8aee-623dd89972ce
            job-name: pretrain-workers-0
            controller-uid: 1d910c19-729a-519c-8aee-623dd89972ce
            batch.kubernetes.io/job-completion-index: '0'
          annotations:
            jobset.sigs.k8s.io/jobset-name: pretrain
            jobset.sigs.k8s.io/jobset-uid: d87963c6-7089-539e-b7b9-956252d501c8
            jobset.sigs.k8s.io/replicatedjob-name: workers
            jobset.sigs.k8s.io/replicatedjob-replicas: '1'
            jobset.sigs.k8s.io/job-index: '0'
            jobset.sigs.k8s.io/restart-attempt: '0'
            batch.kubernetes.io/job-completion-index: '0'
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: pretrain-workers-0, uid: 1d910c19-729a-519c-8aee-623dd89972ce, controller: true}]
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
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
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
        name: pretrain-workers-0-1-msg6r
        namespace: work
        uid: e067d39d-2d56-5083-b512-5075fddc3e1b
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: pretrain
          jobset.sigs.k8s.io/jobset-uid: d87963c6-7089-539e-b7b9-956252d501c8
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-name: pretrain-workers-0
          batch.kubernetes.io/controller-uid: 1d910c19-729a-519c-8aee-623dd89972ce
          job-name: pretrain-workers-0
          controller-uid: 1d910c19-729a-519c-8aee-623dd89972ce
          batch.kubernetes.io/job-completion-index: '1'
        annotations:
          jobset.sigs.k8s.io/jobset-name: pretrain
          jobset.sigs.k8s.io/jobset-uid: d87963c6-7089-539e-b7b9-956252d501c8
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '1'
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: pretrain-workers-0, uid: 1d910c19-729a-519c-8aee-623dd89972ce, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:28Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: DisruptionTarget
            status: 'True'
            reason: PreemptionByScheduler
            message: 'default-scheduler: preempting to accommodate a higher priority pod'
            lastTransitionTime: '2026-03-02T10:09:58Z'
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: pretrain-workers-0-2-469zq
          namespace: work
          uid: 125b1216-43ae-5452-864b-79b5425e47b4
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            jobset.sigs.k8s.io/jobset-name: pretrain
            jobset.sigs.k8s.io/jobset-uid: d87963c6-7089-539e-b7b9-956252d501c8
            jobset.sigs.k8s.io/replicatedjob-name: workers
            jobset.sigs.k8s.io/replicatedjob-replicas: '1'
            jobset.sigs.k8s.io/job-index: '0'
            jobset.sigs.k8s.io/restart-attempt: '0'
            batch.kubernetes.io/job-name: pretrain-workers-0
            batch.kubernetes.io/controller-uid: 1d910c19-729a-519c-8aee-623dd89972ce
            job-name: pretrain-workers-0
            controller-uid: 1d910c19-729a-519c-8aee-623dd89972ce
            batch.kubernetes.io/job-completion-index: '2'
          annotations:
            jobset.sigs.k8s.io/jobset-name: pretrain
            jobset.sigs.k8s.io/jobset-uid: d87963c6-7089-539e-b7b9-956252d501c8
            jobset.sigs.k8s.io/replicatedjob-name: workers
            jobset.sigs.k8s.io/replicatedjob-replicas: '1'
            jobset.sigs.k8s.io/job-index: '0'
            jobset.sigs.k8s.io/restart-attempt: '0'
            batch.kubernetes.io/job-completion-index: '2'
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: pretrain-workers-0, uid: 1d910c19-729a-519c-8aee-623dd89972ce, controller: true}]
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
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:03Z'}}
      logs:
        - container: main
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                loss = step(batch)
            torch.distributed.DistBackendError: NCCL error in: ProcessGroupNCCL.cpp:1970, remote process exited or there was a network error, NCCL version 2.21.5
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: pretrain-workers-0
        namespace: work
        uid: 1d910c19-729a-519c-8aee-623dd89972ce
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: pretrain
          jobset.sigs.k8s.io/jobset-uid: d87963c6-7089-539e-b7b9-956252d501c8
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: pretrain
          jobset.sigs.k8s.io/jobset-uid: d87963c6-7089-539e-b7b9-956252d501c8
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        ownerReferences:
          - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: pretrain, uid: d87963c6-7089-539e-b7b9-956252d501c8, controller: true}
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
            lastTransitionTime: '2026-03-02T10:10:05Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:05Z'
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      metadata: {name: pretrain, namespace: work, uid: d87963c6-7089-539e-b7b9-956252d501c8, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        replicatedJobs:
          - name: workers
            replicas: 1
            template:
              spec:
                completions: 3
                parallelism: 3
                backoffLimit: 0
                template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        terminalState: Failed
        conditions:
          - type: Failed
            status: 'True'
            reason: FailedJobs
            message: 'jobset failed due to one or more job failures (first failed job: pretrain-workers-0)'
            lastTransitionTime: '2026-03-02T10:10:06Z'
  expect: {outcome: Failed, cause: Preempted, origin: System, recoverable: true, culprit: pretrain-workers-0-1-msg6r}

- id: work-09
  note: 'JobSet: both Jobs fail together, so "first failed job" is only list order.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: mesh-workers-0-0-vmn4c
        namespace: work
        uid: 35561696-f676-5660-abae-d4a94f6046bc
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: mesh
          jobset.sigs.k8s.io/jobset-uid: 7e2a5e11-f25a-58fd-919e-f9690ef8dbcc
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-name: mesh-workers-0
          batch.kubernetes.io/controller-uid: 39062422-0704-5669-b1d9-423d04e3f621
          job-name: mesh-workers-0
          controller-uid: 39062422-0704-5669-b1d9-423d04e3f621
          batch.kubernetes.io/job-completion-index: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: mesh
          jobset.sigs.k8s.io/jobset-uid: 7e2a5e11-f25a-58fd-919e-f9690ef8dbcc
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '0'
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: mesh-workers-0, uid: 39062422-0704-5669-b1d9-423d04e3f621, controller: true}]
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
        name: mesh-workers-1-0-8rxrj
        namespace: work
        uid: 0f0155a6-c6fa-51fc-ab41-e7145d1fccd7
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: mesh
          jobset.sigs.k8s.io/jobset-uid: 7e2a5e11-f25a-58fd-919e-f9690ef8dbcc
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/job-index: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-name: mesh-workers-1
          batch.kubernetes.io/controller-uid: 1b5e3d6c-6fba-5a20-a577-b39c8900f6ff
          job-name: mesh-workers-1
          controller-uid: 1b5e3d6c-6fba-5a20-a577-b39c8900f6ff
          batch.kubernetes.io/job-completion-index: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: mesh
          jobset.sigs.k8s.io/jobset-uid: 7e2a5e11-f25a-58fd-919e-f9690ef8dbcc
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/job-index: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '0'
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: mesh-workers-1, uid: 1b5e3d6c-6fba-5a20-a577-b39c8900f6ff, controller: true}]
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
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: mesh-workers-0
        namespace: work
        uid: 39062422-0704-5669-b1d9-423d04e3f621
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: mesh
          jobset.sigs.k8s.io/jobset-uid: 7e2a5e11-f25a-58fd-919e-f9690ef8dbcc
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: mesh
          jobset.sigs.k8s.io/jobset-uid: 7e2a5e11-f25a-58fd-919e-f9690ef8dbcc
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        ownerReferences:
          - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: mesh, uid: 7e2a5e11-f25a-58fd-919e-f9690ef8dbcc, controller: true}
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
        name: mesh-workers-1
        namespace: work
        uid: 1b5e3d6c-6fba-5a20-a577-b39c8900f6ff
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: mesh
          jobset.sigs.k8s.io/jobset-uid: 7e2a5e11-f25a-58fd-919e-f9690ef8dbcc
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/job-index: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: mesh
          jobset.sigs.k8s.io/jobset-uid: 7e2a5e11-f25a-58fd-919e-f9690ef8dbcc
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '2'
          jobset.sigs.k8s.io/job-index: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
        ownerReferences:
          - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: mesh, uid: 7e2a5e11-f25a-58fd-919e-f9690ef8dbcc, controller: true}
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
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      metadata: {name: mesh, namespace: work, uid: 7e2a5e11-f25a-58fd-919e-f9690ef8dbcc, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        replicatedJobs:
          - name: workers
            replicas: 2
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
            message: 'jobset failed due to one or more job failures (first failed job: mesh-workers-0)'
            lastTransitionTime: '2026-03-02T10:10:06Z'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, culprit: ''}

- id: work-10
  note: 'Trainer v2: the initializer and both nodes succeed.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: sft-dataset-initializer-0-0-54k7m
        namespace: work
        uid: e1394e7a-8e85-5e9d-a9b2-9a39e0609b16
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: sft
          jobset.sigs.k8s.io/jobset-uid: 04572393-d89e-5b0d-94b2-194d9120ba7a
          jobset.sigs.k8s.io/replicatedjob-name: dataset-initializer
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-name: sft-dataset-initializer-0
          batch.kubernetes.io/controller-uid: a2f22c81-68cd-5e5f-a816-a099d25b6f77
          job-name: sft-dataset-initializer-0
          controller-uid: a2f22c81-68cd-5e5f-a816-a099d25b6f77
          batch.kubernetes.io/job-completion-index: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: sft
          jobset.sigs.k8s.io/jobset-uid: 04572393-d89e-5b0d-94b2-194d9120ba7a
          jobset.sigs.k8s.io/replicatedjob-name: dataset-initializer
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '0'
        ownerReferences:
          - {apiVersion: batch/v1, kind: Job, name: sft-dataset-initializer-0, uid: a2f22c81-68cd-5e5f-a816-a099d25b6f77, controller: true}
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
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:01:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: sft-node-0-0-8qdnb
        namespace: work
        uid: 73125754-1889-5a09-8342-3f849d587cc1
        creationTimestamp: '2026-03-02T10:01:03Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: sft
          jobset.sigs.k8s.io/jobset-uid: 04572393-d89e-5b0d-94b2-194d9120ba7a
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-name: sft-node-0
          batch.kubernetes.io/controller-uid: f88dd1a6-4c36-542d-a496-56676d268ce3
          job-name: sft-node-0
          controller-uid: f88dd1a6-4c36-542d-a496-56676d268ce3
          batch.kubernetes.io/job-completion-index: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: sft
          jobset.sigs.k8s.io/jobset-uid: 04572393-d89e-5b0d-94b2-194d9120ba7a
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '0'
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: sft-node-0, uid: f88dd1a6-4c36-542d-a496-56676d268ce3, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: node, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:01:03Z'}]
        startTime: '2026-03-02T10:01:04Z'
        containerStatuses:
          - name: node
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:01:13Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: sft-node-0-1-j5rbq
        namespace: work
        uid: da8be4ed-21b7-532e-9bc5-219053a95e1b
        creationTimestamp: '2026-03-02T10:01:03Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: sft
          jobset.sigs.k8s.io/jobset-uid: 04572393-d89e-5b0d-94b2-194d9120ba7a
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-name: sft-node-0
          batch.kubernetes.io/controller-uid: f88dd1a6-4c36-542d-a496-56676d268ce3
          job-name: sft-node-0
          controller-uid: f88dd1a6-4c36-542d-a496-56676d268ce3
          batch.kubernetes.io/job-completion-index: '1'
        annotations:
          jobset.sigs.k8s.io/jobset-name: sft
          jobset.sigs.k8s.io/jobset-uid: 04572393-d89e-5b0d-94b2-194d9120ba7a
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '1'
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: sft-node-0, uid: f88dd1a6-4c36-542d-a496-56676d268ce3, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: node, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:01:03Z'}]
        startTime: '2026-03-02T10:01:04Z'
        containerStatuses:
          - name: node
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:01:13Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: sft-dataset-initializer-0
        namespace: work
        uid: a2f22c81-68cd-5e5f-a816-a099d25b6f77
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: sft
          jobset.sigs.k8s.io/jobset-uid: 04572393-d89e-5b0d-94b2-194d9120ba7a
          jobset.sigs.k8s.io/replicatedjob-name: dataset-initializer
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: sft
          jobset.sigs.k8s.io/jobset-uid: 04572393-d89e-5b0d-94b2-194d9120ba7a
          jobset.sigs.k8s.io/replicatedjob-name: dataset-initializer
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        ownerReferences:
          - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: sft, uid: 04572393-d89e-5b0d-94b2-194d9120ba7a, controller: true}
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
            lastTransitionTime: '2026-03-02T10:01:02Z'
          - type: Complete
            status: 'True'
            reason: CompletionsReached
            message: Reached expected number of succeeded pods
            lastTransitionTime: '2026-03-02T10:01:02Z'
        succeeded: 1
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: sft-node-0
        namespace: work
        uid: f88dd1a6-4c36-542d-a496-56676d268ce3
        creationTimestamp: '2026-03-02T10:01:03Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: sft
          jobset.sigs.k8s.io/jobset-uid: 04572393-d89e-5b0d-94b2-194d9120ba7a
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: sft
          jobset.sigs.k8s.io/jobset-uid: 04572393-d89e-5b0d-94b2-194d9120ba7a
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        ownerReferences:
          - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: sft, uid: 04572393-d89e-5b0d-94b2-194d9120ba7a, controller: true}
      spec:
        completionMode: Indexed
        completions: 2
        parallelism: 2
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: node, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        startTime: '2026-03-02T10:01:03Z'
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
        succeeded: 2
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      metadata:
        name: sft
        namespace: work
        uid: 04572393-d89e-5b0d-94b2-194d9120ba7a
        creationTimestamp: '2026-03-02T10:00:00Z'
        ownerReferences:
          - {apiVersion: trainer.kubeflow.org/v1alpha1, kind: TrainJob, name: sft, uid: 09f151ff-4fa8-5ddb-9399-fc21993a65ed, controller: true}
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
      status:
        terminalState: Completed
        conditions:
          - type: Completed
            status: 'True'
            reason: AllJobsCompleted
            message: jobset completed successfully
            lastTransitionTime: '2026-03-02T10:10:04Z'
    - apiVersion: trainer.kubeflow.org/v1alpha1
      kind: TrainJob
      metadata: {name: sft, namespace: work, uid: 09f151ff-4fa8-5ddb-9399-fc21993a65ed, creationTimestamp: '2026-03-02T10:00:00Z'}
      status: {conditions: [{type: Complete, status: 'True', reason: AllJobsCompleted, lastTransitionTime: '2026-03-02T10:10:05Z'}]}
  expect: {outcome: Succeeded, culprit: ''}

- id: work-11
  note: 'Trainer v2: one node has an uncorrectable ECC error.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: lora-node-0-0-czgzr
          namespace: work
          uid: ba2c80d1-5672-53ec-8a56-f415c7c4afe0
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            jobset.sigs.k8s.io/jobset-name: lora
            jobset.sigs.k8s.io/jobset-uid: 47ce8f61-31b6-53d6-8f6c-aea205715bb5
            jobset.sigs.k8s.io/replicatedjob-name: node
            jobset.sigs.k8s.io/replicatedjob-replicas: '1'
            jobset.sigs.k8s.io/job-index: '0'
            jobset.sigs.k8s.io/restart-attempt: '0'
            batch.kubernetes.io/job-name: lora-node-0
            batch.kubernetes.io/controller-uid: 7230e2e4-a322-51d1-8710-d74050188ab2
            job-name: lora-node-0
            controller-uid: 7230e2e4-a322-51d1-8710-d74050188ab2
            batch.kubernetes.io/job-completion-index: '0'
          annotations:
            jobset.sigs.k8s.io/jobset-name: lora
            jobset.sigs.k8s.io/jobset-uid: 47ce8f61-31b6-53d6-8f6c-aea205715bb5
            jobset.sigs.k8s.io/replicatedjob-name: node
            jobset.sigs.k8s.io/replicatedjob-replicas: '1'
            jobset.sigs.k8s.io/job-index: '0'
            jobset.sigs.k8s.io/restart-attempt: '0'
            batch.kubernetes.io/job-completion-index: '0'
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: lora-node-0, uid: 7230e2e4-a322-51d1-8710-d74050188ab2, controller: true}]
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
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
      logs:
        - container: node
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                loss = step(batch)
            torch.distributed.DistBackendError: NCCL error in: ProcessGroupNCCL.cpp:1970, remote process exited or there was a network error, NCCL version 2.21.5
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: lora-node-0-1-gbl75
          namespace: work
          uid: 7061bd41-90eb-5448-adf3-f969e61711f9
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            jobset.sigs.k8s.io/jobset-name: lora
            jobset.sigs.k8s.io/jobset-uid: 47ce8f61-31b6-53d6-8f6c-aea205715bb5
            jobset.sigs.k8s.io/replicatedjob-name: node
            jobset.sigs.k8s.io/replicatedjob-replicas: '1'
            jobset.sigs.k8s.io/job-index: '0'
            jobset.sigs.k8s.io/restart-attempt: '0'
            batch.kubernetes.io/job-name: lora-node-0
            batch.kubernetes.io/controller-uid: 7230e2e4-a322-51d1-8710-d74050188ab2
            job-name: lora-node-0
            controller-uid: 7230e2e4-a322-51d1-8710-d74050188ab2
            batch.kubernetes.io/job-completion-index: '1'
          annotations:
            jobset.sigs.k8s.io/jobset-name: lora
            jobset.sigs.k8s.io/jobset-uid: 47ce8f61-31b6-53d6-8f6c-aea205715bb5
            jobset.sigs.k8s.io/replicatedjob-name: node
            jobset.sigs.k8s.io/replicatedjob-replicas: '1'
            jobset.sigs.k8s.io/job-index: '0'
            jobset.sigs.k8s.io/restart-attempt: '0'
            batch.kubernetes.io/job-completion-index: '1'
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: lora-node-0, uid: 7230e2e4-a322-51d1-8710-d74050188ab2, controller: true}]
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
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
      logs:
        - container: node
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                loss = step(batch)
            torch.distributed.DistBackendError: NCCL error in: ProcessGroupNCCL.cpp:1970, remote process exited or there was a network error, NCCL version 2.21.5
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: lora-node-0-2-b88d7
          namespace: work
          uid: 088e1c2b-ae8a-5500-b25a-e670e155ccd0
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            jobset.sigs.k8s.io/jobset-name: lora
            jobset.sigs.k8s.io/jobset-uid: 47ce8f61-31b6-53d6-8f6c-aea205715bb5
            jobset.sigs.k8s.io/replicatedjob-name: node
            jobset.sigs.k8s.io/replicatedjob-replicas: '1'
            jobset.sigs.k8s.io/job-index: '0'
            jobset.sigs.k8s.io/restart-attempt: '0'
            batch.kubernetes.io/job-name: lora-node-0
            batch.kubernetes.io/controller-uid: 7230e2e4-a322-51d1-8710-d74050188ab2
            job-name: lora-node-0
            controller-uid: 7230e2e4-a322-51d1-8710-d74050188ab2
            batch.kubernetes.io/job-completion-index: '2'
          annotations:
            jobset.sigs.k8s.io/jobset-name: lora
            jobset.sigs.k8s.io/jobset-uid: 47ce8f61-31b6-53d6-8f6c-aea205715bb5
            jobset.sigs.k8s.io/replicatedjob-name: node
            jobset.sigs.k8s.io/replicatedjob-replicas: '1'
            jobset.sigs.k8s.io/job-index: '0'
            jobset.sigs.k8s.io/restart-attempt: '0'
            batch.kubernetes.io/job-completion-index: '2'
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: lora-node-0, uid: 7230e2e4-a322-51d1-8710-d74050188ab2, controller: true}]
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
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      logs:
        - container: node
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                loss = step(batch)
            RuntimeError: CUDA error: uncorrectable ECC error encountered
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: lora-node-0
        namespace: work
        uid: 7230e2e4-a322-51d1-8710-d74050188ab2
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: lora
          jobset.sigs.k8s.io/jobset-uid: 47ce8f61-31b6-53d6-8f6c-aea205715bb5
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: lora
          jobset.sigs.k8s.io/jobset-uid: 47ce8f61-31b6-53d6-8f6c-aea205715bb5
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        ownerReferences:
          - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: lora, uid: 47ce8f61-31b6-53d6-8f6c-aea205715bb5, controller: true}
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
            lastTransitionTime: '2026-03-02T10:10:05Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:05Z'
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      metadata:
        name: lora
        namespace: work
        uid: 47ce8f61-31b6-53d6-8f6c-aea205715bb5
        creationTimestamp: '2026-03-02T10:00:00Z'
        ownerReferences:
          - {apiVersion: trainer.kubeflow.org/v1alpha1, kind: TrainJob, name: lora, uid: 33cd12d9-28d3-5fbe-8a0c-4a33ed5b45f7, controller: true}
      spec:
        replicatedJobs:
          - name: node
            replicas: 1
            template:
              spec:
                completions: 3
                parallelism: 3
                backoffLimit: 0
                template: {spec: {restartPolicy: Never, containers: [{name: node, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        terminalState: Failed
        conditions:
          - type: Failed
            status: 'True'
            reason: FailedJobs
            message: 'jobset failed due to one or more job failures (first failed job: lora-node-0)'
            lastTransitionTime: '2026-03-02T10:10:06Z'
  expect: {outcome: Failed, cause: GpuFault, origin: System, recoverable: true, culprit: lora-node-0-2-b88d7}

- id: work-12
  note: 'Trainer v2: both nodes time out in a collective.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: dpo-node-0-0-grzl2
          namespace: work
          uid: 7354716f-2d11-5621-a5ab-48f6e8f4b661
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            jobset.sigs.k8s.io/jobset-name: dpo
            jobset.sigs.k8s.io/jobset-uid: bb356c96-8daa-5ea4-8e43-321fef15366f
            jobset.sigs.k8s.io/replicatedjob-name: node
            jobset.sigs.k8s.io/replicatedjob-replicas: '1'
            jobset.sigs.k8s.io/job-index: '0'
            jobset.sigs.k8s.io/restart-attempt: '0'
            batch.kubernetes.io/job-name: dpo-node-0
            batch.kubernetes.io/controller-uid: b32ed00f-a711-52ad-b5a7-75b0f9c8ba42
            job-name: dpo-node-0
            controller-uid: b32ed00f-a711-52ad-b5a7-75b0f9c8ba42
            batch.kubernetes.io/job-completion-index: '0'
          annotations:
            jobset.sigs.k8s.io/jobset-name: dpo
            jobset.sigs.k8s.io/jobset-uid: bb356c96-8daa-5ea4-8e43-321fef15366f
            jobset.sigs.k8s.io/replicatedjob-name: node
            jobset.sigs.k8s.io/replicatedjob-replicas: '1'
            jobset.sigs.k8s.io/job-index: '0'
            jobset.sigs.k8s.io/restart-attempt: '0'
            batch.kubernetes.io/job-completion-index: '0'
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: dpo-node-0, uid: b32ed00f-a711-52ad-b5a7-75b0f9c8ba42, controller: true}]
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
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:11:40Z'}}
      logs:
        - container: node
          text: "[rank1]:[E ProcessGroupNCCL.cpp:616] [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=912, OpType=ALLREDUCE, Timeout(ms)=600000) ran for 600041 milliseconds before timing out.\n"
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: dpo-node-0-1-bvnsr
          namespace: work
          uid: 1b66be28-c6c0-5b3a-ab3a-f4b6a5bea66f
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            jobset.sigs.k8s.io/jobset-name: dpo
            jobset.sigs.k8s.io/jobset-uid: bb356c96-8daa-5ea4-8e43-321fef15366f
            jobset.sigs.k8s.io/replicatedjob-name: node
            jobset.sigs.k8s.io/replicatedjob-replicas: '1'
            jobset.sigs.k8s.io/job-index: '0'
            jobset.sigs.k8s.io/restart-attempt: '0'
            batch.kubernetes.io/job-name: dpo-node-0
            batch.kubernetes.io/controller-uid: b32ed00f-a711-52ad-b5a7-75b0f9c8ba42
            job-name: dpo-node-0
            controller-uid: b32ed00f-a711-52ad-b5a7-75b0f9c8ba42
            batch.kubernetes.io/job-completion-index: '1'
          annotations:
            jobset.sigs.k8s.io/jobset-name: dpo
            jobset.sigs.k8s.io/jobset-uid: bb356c96-8daa-5ea4-8e43-321fef15366f
            jobset.sigs.k8s.io/replicatedjob-name: node
            jobset.sigs.k8s.io/replicatedjob-replicas: '1'
            jobset.sigs.k8s.io/job-index: '0'
            jobset.sigs.k8s.io/restart-attempt: '0'
            batch.kubernetes.io/job-completion-index: '1'
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: dpo-node-0, uid: b32ed00f-a711-52ad-b5a7-75b0f9c8ba42, controller: true}]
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
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:11:41Z'}}
      logs:
        - container: node
          text: "[rank1]:[E ProcessGroupNCCL.cpp:616] [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=912, OpType=ALLREDUCE, Timeout(ms)=600000) ran for 600041 milliseconds before timing out.\n"
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: dpo-node-0
        namespace: work
        uid: b32ed00f-a711-52ad-b5a7-75b0f9c8ba42
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: dpo
          jobset.sigs.k8s.io/jobset-uid: bb356c96-8daa-5ea4-8e43-321fef15366f
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: dpo
          jobset.sigs.k8s.io/jobset-uid: bb356c96-8daa-5ea4-8e43-321fef15366f
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        ownerReferences:
          - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: dpo, uid: bb356c96-8daa-5ea4-8e43-321fef15366f, controller: true}
      spec:
        completionMode: Indexed
        completions: 2
        parallelism: 2
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: node, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        startTime: '2026-03-02T10:00:00Z'
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:11:45Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:11:45Z'
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      metadata:
        name: dpo
        namespace: work
        uid: bb356c96-8daa-5ea4-8e43-321fef15366f
        creationTimestamp: '2026-03-02T10:00:00Z'
        ownerReferences:
          - {apiVersion: trainer.kubeflow.org/v1alpha1, kind: TrainJob, name: dpo, uid: fb7561fb-b195-53fc-acb8-51a528843c93, controller: true}
      spec:
        replicatedJobs:
          - name: node
            replicas: 1
            template:
              spec:
                completions: 2
                parallelism: 2
                backoffLimit: 0
                template: {spec: {restartPolicy: Never, containers: [{name: node, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        terminalState: Failed
        conditions:
          - type: Failed
            status: 'True'
            reason: FailedJobs
            message: 'jobset failed due to one or more job failures (first failed job: dpo-node-0)'
            lastTransitionTime: '2026-03-02T10:11:46Z'
  expect: {outcome: Failed, culprit: '', origin: Unknown, recoverable: true}

- id: work-47
  note: 'JobSet: the failed pods of attempt 0 lie beside a healthy attempt 1.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: resume-workers-0-0-km789
        namespace: work
        uid: 53942ebf-3155-5f91-8ddf-b2347e29694a
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: resume
          jobset.sigs.k8s.io/jobset-uid: b8bd731d-e288-59b1-956b-e89e2d8c5570
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-name: resume-workers-0
          batch.kubernetes.io/controller-uid: 735c538c-14b2-5005-835b-ea2cecc37ec8
          job-name: resume-workers-0
          controller-uid: 735c538c-14b2-5005-835b-ea2cecc37ec8
          batch.kubernetes.io/job-completion-index: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: resume
          jobset.sigs.k8s.io/jobset-uid: b8bd731d-e288-59b1-956b-e89e2d8c5570
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '0'
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: resume-workers-0, uid: 735c538c-14b2-5005-835b-ea2cecc37ec8, controller: true}]
        deletionTimestamp: '2026-03-02T10:05:35Z'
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
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: resume-workers-0-1-hnkrm
        namespace: work
        uid: c0a5a734-7fa1-5616-b2b1-f6f1065591be
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: resume
          jobset.sigs.k8s.io/jobset-uid: b8bd731d-e288-59b1-956b-e89e2d8c5570
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-name: resume-workers-0
          batch.kubernetes.io/controller-uid: 735c538c-14b2-5005-835b-ea2cecc37ec8
          job-name: resume-workers-0
          controller-uid: 735c538c-14b2-5005-835b-ea2cecc37ec8
          batch.kubernetes.io/job-completion-index: '1'
        annotations:
          jobset.sigs.k8s.io/jobset-name: resume
          jobset.sigs.k8s.io/jobset-uid: b8bd731d-e288-59b1-956b-e89e2d8c5570
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '1'
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: resume-workers-0, uid: 735c538c-14b2-5005-835b-ea2cecc37ec8, controller: true}]
        deletionTimestamp: '2026-03-02T10:05:35Z'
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
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:02Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: resume-workers-0-0-hh485
        namespace: work
        uid: a0ee6c01-112a-5948-954a-cb435a05cfe6
        creationTimestamp: '2026-03-02T10:05:20Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: resume
          jobset.sigs.k8s.io/jobset-uid: b8bd731d-e288-59b1-956b-e89e2d8c5570
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '1'
          batch.kubernetes.io/job-name: resume-workers-0
          batch.kubernetes.io/controller-uid: 449e4503-7071-59e8-815a-2bc550c03a28
          job-name: resume-workers-0
          controller-uid: 449e4503-7071-59e8-815a-2bc550c03a28
          batch.kubernetes.io/job-completion-index: '0'
        annotations:
          jobset.sigs.k8s.io/jobset-name: resume
          jobset.sigs.k8s.io/jobset-uid: b8bd731d-e288-59b1-956b-e89e2d8c5570
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '1'
          batch.kubernetes.io/job-completion-index: '0'
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: resume-workers-0, uid: 449e4503-7071-59e8-815a-2bc550c03a28, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:05:20Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:05:31Z'}
        startTime: '2026-03-02T10:05:21Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:05:30Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: resume-workers-0-1-prbzj
        namespace: work
        uid: baab22b2-cc6d-51bd-8409-60570ff01c05
        creationTimestamp: '2026-03-02T10:05:20Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: resume
          jobset.sigs.k8s.io/jobset-uid: b8bd731d-e288-59b1-956b-e89e2d8c5570
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '1'
          batch.kubernetes.io/job-name: resume-workers-0
          batch.kubernetes.io/controller-uid: 449e4503-7071-59e8-815a-2bc550c03a28
          job-name: resume-workers-0
          controller-uid: 449e4503-7071-59e8-815a-2bc550c03a28
          batch.kubernetes.io/job-completion-index: '1'
        annotations:
          jobset.sigs.k8s.io/jobset-name: resume
          jobset.sigs.k8s.io/jobset-uid: b8bd731d-e288-59b1-956b-e89e2d8c5570
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '1'
          batch.kubernetes.io/job-completion-index: '1'
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: resume-workers-0, uid: 449e4503-7071-59e8-815a-2bc550c03a28, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:05:20Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:05:31Z'}
        startTime: '2026-03-02T10:05:21Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:05:30Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: resume-workers-0
        namespace: work
        uid: 449e4503-7071-59e8-815a-2bc550c03a28
        creationTimestamp: '2026-03-02T10:05:20Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: resume
          jobset.sigs.k8s.io/jobset-uid: b8bd731d-e288-59b1-956b-e89e2d8c5570
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '1'
        annotations:
          jobset.sigs.k8s.io/jobset-name: resume
          jobset.sigs.k8s.io/jobset-uid: b8bd731d-e288-59b1-956b-e89e2d8c5570
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '1'
        ownerReferences:
          - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: resume, uid: b8bd731d-e288-59b1-956b-e89e2d8c5570, controller: true}
      spec:
        completionMode: Indexed
        completions: 2
        parallelism: 2
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status: {startTime: '2026-03-02T10:05:20Z'}
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      metadata: {name: resume, namespace: work, uid: b8bd731d-e288-59b1-956b-e89e2d8c5570, creationTimestamp: '2026-03-02T10:00:00Z'}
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
        failurePolicy: {maxRestarts: 3}
      status: {restarts: 1}
  expect: {outcome: Running, culprit: ''}

- id: jobset-with-only-its-initializer
  note: The trainer's Job is not made yet.
  source: made up
  now: '2026-12-31T10:00:00Z'
  items:
  - pod:
      apiVersion: v1
      kind: Pod
      metadata:
        name: sft-dataset-initializer-0-0-x
        namespace: ml
        uid: u-sft-dataset-initializer-0-0-x
        creationTimestamp: '2026-12-31T09:50:00Z'
        labels: {batch.kubernetes.io/job-name: sft-dataset-initializer-0, jobset.sigs.k8s.io/jobset-name: sft, jobset.sigs.k8s.io/jobset-uid: u-js, jobset.sigs.k8s.io/replicatedjob-name: dataset-initializer,
          jobset.sigs.k8s.io/job-index: '0', jobset.sigs.k8s.io/restart-attempt: '0', jobset.sigs.k8s.io/replicatedjob-replicas: '1', jobset.sigs.k8s.io/global-replicas: '2',
          jobset.sigs.k8s.io/job-global-index: '0'}
        annotations: {batch.kubernetes.io/job-completion-index: '0', jobset.sigs.k8s.io/jobset-name: sft, jobset.sigs.k8s.io/jobset-uid: u-js, jobset.sigs.k8s.io/replicatedjob-name: dataset-initializer,
          jobset.sigs.k8s.io/job-index: '0', jobset.sigs.k8s.io/restart-attempt: '0', jobset.sigs.k8s.io/replicatedjob-replicas: '1', jobset.sigs.k8s.io/global-replicas: '2',
          jobset.sigs.k8s.io/job-global-index: '0'}
        ownerReferences:
        - {apiVersion: batch/v1, kind: Job, name: sft-dataset-initializer-0, uid: u-sft-dataset-initializer-0, controller: true}
      spec:
        nodeName: n1
        restartPolicy: Never
        containers:
        - name: main
          image: reg.acme.io/main:1
          command: [/app/main]
      status:
        phase: Succeeded
        startTime: '2026-12-31T09:50:00Z'
        containerStatuses:
        - name: main
          state:
            terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-31T09:50:10Z', finishedAt: '2026-12-31T09:54:55Z'}
          restartCount: 0
          image: reg.acme.io/main:1
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-31T09:50:00Z'}
    job:
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: sft-dataset-initializer-0
        namespace: ml
        uid: u-sft-dataset-initializer-0
        creationTimestamp: '2026-12-31T07:30:00Z'
        labels: {jobset.sigs.k8s.io/jobset-name: sft, jobset.sigs.k8s.io/jobset-uid: u-js, jobset.sigs.k8s.io/replicatedjob-name: dataset-initializer, jobset.sigs.k8s.io/job-index: '0',
          jobset.sigs.k8s.io/restart-attempt: '0', jobset.sigs.k8s.io/replicatedjob-replicas: '1', jobset.sigs.k8s.io/global-replicas: '2', jobset.sigs.k8s.io/job-global-index: '0'}
        ownerReferences:
        - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: sft, uid: u-js, controller: true}
      spec: {backoffLimit: 6, completions: 1, parallelism: 1, completionMode: Indexed}
      status:
        succeeded: 1
        conditions:
        - {type: Complete, status: 'True', lastTransitionTime: '2026-12-31T09:55:00Z'}
  expect: {outcome: Running, inconclusive: true}

- id: jobset-that-waits-for-more-than-its-launcher
  note: Its success policy names no Job, and so asks for all.
  source: made up
  now: '2026-12-31T10:30:00Z'
  items:
  - pod:
      apiVersion: v1
      kind: Pod
      metadata:
        name: s-launcher-0-0-x
        namespace: d
        uid: u-s-launcher-0-0-x
        creationTimestamp: '2026-12-31T10:00:01Z'
        labels: {jobset.sigs.k8s.io/jobset-name: s, jobset.sigs.k8s.io/replicatedjob-name: launcher, jobset.sigs.k8s.io/job-index: '0', jobset.sigs.k8s.io/global-replicas: '2',
          jobset.sigs.k8s.io/restart-attempt: '0'}
        ownerReferences:
        - {apiVersion: batch/v1, kind: Job, name: s-launcher-0, uid: u-s-launcher-0, controller: true}
        annotations: {batch.kubernetes.io/job-completion-index: '0'}
      spec:
        restartPolicy: Never
        containers:
        - name: c
          image: i
          env: []
      status:
        phase: Succeeded
        containerStatuses:
        - name: c
          state:
            terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-31T10:00:01Z', finishedAt: '2026-12-31T10:10:00Z'}
  - pod:
      apiVersion: v1
      kind: Pod
      metadata:
        name: s-worker-0-0-x
        namespace: d
        uid: u-s-worker-0-0-x
        creationTimestamp: '2026-12-31T10:00:01Z'
        labels: {jobset.sigs.k8s.io/jobset-name: s, jobset.sigs.k8s.io/replicatedjob-name: worker, jobset.sigs.k8s.io/job-index: '0', jobset.sigs.k8s.io/global-replicas: '2',
          jobset.sigs.k8s.io/restart-attempt: '0'}
        ownerReferences:
        - {apiVersion: batch/v1, kind: Job, name: s-worker-0, uid: u-s-worker-0, controller: true}
        annotations: {batch.kubernetes.io/job-completion-index: '0'}
      spec:
        restartPolicy: Never
        containers:
        - name: c
          image: i
          env: []
      status:
        phase: Running
        containerStatuses:
        - name: c
          state:
            running: {startedAt: '2026-12-31T10:00:01Z'}
  - apiVersion: jobset.x-k8s.io/v1alpha2
    kind: JobSet
    metadata: {name: s, namespace: d, uid: u-s, creationTimestamp: '2026-12-31T10:00:00Z'}
    spec:
      successPolicy: {operator: All}
      replicatedJobs:
      - {name: launcher, replicas: 1}
      - {name: worker, replicas: 1}
  - apiVersion: batch/v1
    kind: Job
    metadata:
      name: s-launcher-0
      namespace: d
      uid: u-s-launcher-0
      creationTimestamp: '2026-12-31T10:00:00Z'
      ownerReferences:
      - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: s, uid: u-s, controller: true}
    spec: {completions: 1}
  - apiVersion: batch/v1
    kind: Job
    metadata:
      name: s-worker-0
      namespace: d
      uid: u-s-worker-0
      creationTimestamp: '2026-12-31T10:00:00Z'
      ownerReferences:
      - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: s, uid: u-s, controller: true}
    spec: {completions: 1}
  expect: {outcome: Running}
