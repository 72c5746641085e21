# For each system a success, a culprit and a failure with none, and Jobs with no pod. Made up. Model-labelled.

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

- id: work-13
  note: 'PyTorchJob: the master is done while one worker still runs.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: vision-master-0
        namespace: work
        uid: 3fb2ec5f-6190-5ec6-aa2c-caf0eb5b63d5
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: vision
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: master
          training.kubeflow.org/replica-index: '0'
          training.kubeflow.org/job-role: master
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: vision, uid: eb7023e5-ad6d-5e54-9208-96759775c04d, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: vision-worker-0
        namespace: work
        uid: 264e56f4-4747-5f0a-9746-7def7b9bb303
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: vision
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: vision, uid: eb7023e5-ad6d-5e54-9208-96759775c04d, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: vision-worker-1
        namespace: work
        uid: a80570fd-272c-557a-9973-188c2eb64639
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: vision
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: vision, uid: eb7023e5-ad6d-5e54-9208-96759775c04d, controller: true}]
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
      metadata: {name: vision, namespace: work, uid: eb7023e5-ad6d-5e54-9208-96759775c04d, creationTimestamp: '2026-03-02T10:00:00Z'}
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
          - type: Succeeded
            status: 'True'
            reason: PyTorchJobSucceeded
            message: PyTorchJob work/vision succeeded.
            lastTransitionTime: '2026-03-02T10:10:02Z'
  expect: {outcome: Succeeded, culprit: ''}

- id: work-14
  note: 'PyTorchJob: a worker is OOM-killed, and the rest lose their peer.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: speech-master-0
          namespace: work
          uid: ae57c1e5-6756-5b59-a34d-a5eb72ac0d09
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: speech
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: master
            training.kubeflow.org/replica-index: '0'
            training.kubeflow.org/job-role: master
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: speech, uid: 7fb6a86b-b48d-564b-a8a9-059db12977a4, controller: true}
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
          name: speech-worker-0
          namespace: work
          uid: 5732f040-de93-5d4e-afb0-257d4529af91
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: speech
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '0'
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: speech, uid: 7fb6a86b-b48d-564b-a8a9-059db12977a4, controller: true}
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
    - apiVersion: v1
      kind: Pod
      metadata:
        name: speech-worker-1
        namespace: work
        uid: 21f3584a-ba0d-5c5b-bfcc-88fc29f3cb97
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: speech
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: speech, uid: 7fb6a86b-b48d-564b-a8a9-059db12977a4, controller: true}]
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
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      metadata: {name: speech, namespace: work, uid: 7fb6a86b-b48d-564b-a8a9-059db12977a4, creationTimestamp: '2026-03-02T10:00:00Z'}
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
            message: PyTorchJob work/speech has failed because 1 Worker replica(s) failed.
            lastTransitionTime: '2026-03-02T10:10:02Z'
  expect: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, culprit: speech-worker-1}

- id: work-15
  note: 'PyTorchJob: all exit 1 within six seconds, with no logs.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rank-master-0
        namespace: work
        uid: 087c35ed-ee42-5c30-b383-da6ef619f4f1
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: rank
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: master
          training.kubeflow.org/replica-index: '0'
          training.kubeflow.org/job-role: master
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: rank, uid: ae856d73-ea86-5339-8367-c201eadf91a8, controller: true}]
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
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:06Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rank-worker-0
        namespace: work
        uid: aa980e10-1fc6-5c69-971f-282d728d54b3
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: rank
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: rank, uid: ae856d73-ea86-5339-8367-c201eadf91a8, controller: true}]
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
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rank-worker-1
        namespace: work
        uid: 2398eafd-7f76-50c8-8997-57ecb5599729
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: rank
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: rank, uid: ae856d73-ea86-5339-8367-c201eadf91a8, controller: true}]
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
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:03Z'}}
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      metadata: {name: rank, namespace: work, uid: ae856d73-ea86-5339-8367-c201eadf91a8, creationTimestamp: '2026-03-02T10:00:00Z'}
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
            message: PyTorchJob work/rank has failed because 1 Worker replica(s) failed.
            lastTransitionTime: '2026-03-02T10:10:02Z'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, culprit: ''}

- id: work-16
  note: 'TFJob: the chief is done, and the parameter server never ends.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: clicks-chief-0
        namespace: work
        uid: 80ff7e34-89c6-581b-96ff-92f8427657a8
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: clicks
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: chief
          training.kubeflow.org/replica-index: '0'
          training.kubeflow.org/job-role: master
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: clicks, uid: d503bc13-7ddd-5e09-9932-c16de7dbde04, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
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
        name: clicks-worker-0
        namespace: work
        uid: 8ef44374-0abb-5485-ada6-5c7b0b2a1060
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: clicks
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: clicks, uid: d503bc13-7ddd-5e09-9932-c16de7dbde04, controller: true}]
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
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:09:55Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: clicks-ps-0
        namespace: work
        uid: 5a000c54-aa06-53f9-985d-cd5e566ecf04
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: clicks
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: ps
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: clicks, uid: d503bc13-7ddd-5e09-9932-c16de7dbde04, controller: true}]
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
  expect: {outcome: Succeeded, culprit: ''}

- id: work-17
  note: 'TFJob: the parameter server is evicted, and the others then exit 1.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: embed-chief-0
        namespace: work
        uid: 8b55c18d-25d4-5724-a058-c4120be2026a
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: embed
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: chief
          training.kubeflow.org/replica-index: '0'
          training.kubeflow.org/job-role: master
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: embed, uid: aeae9512-db33-5b18-8932-26b2988be7eb, controller: true}]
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
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:20Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: embed-worker-0
        namespace: work
        uid: bd646478-af86-51cb-a1a7-60743a942e7c
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: embed
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: embed, uid: aeae9512-db33-5b18-8932-26b2988be7eb, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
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
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:15Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: embed-ps-0
        namespace: work
        uid: 81736b61-708c-5273-9df6-e4bddc0f3e60
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: embed
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: ps
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: embed, uid: aeae9512-db33-5b18-8932-26b2988be7eb, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-f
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
    - apiVersion: kubeflow.org/v1
      kind: TFJob
      metadata: {name: embed, namespace: work, uid: aeae9512-db33-5b18-8932-26b2988be7eb, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        tfReplicaSpecs:
          Chief:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0'}]}}
          Worker:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0'}]}}
          PS:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - {type: Created, status: 'True', reason: TFJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Failed
            status: 'True'
            reason: TFJobFailed
            message: TFJob work/embed has failed because 1 PS replica(s) failed.
            lastTransitionTime: '2026-03-02T10:10:02Z'
  expect: {outcome: Failed, cause: Evicted, origin: System, recoverable: true, culprit: embed-ps-0}

- id: work-18
  note: 'TFJob: both workers are OOM-killed.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: wide-worker-0
        namespace: work
        uid: fb36c4bc-fce4-5bfa-829d-d649f5d3d0dd
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: wide
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
          training.kubeflow.org/job-role: master
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: wide, uid: bd18f909-0890-5600-8af1-9fcd4f9eff04, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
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
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: wide-worker-1
        namespace: work
        uid: 1b926105-b23b-515a-b298-ead2e34264ca
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: wide
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: wide, uid: bd18f909-0890-5600-8af1-9fcd4f9eff04, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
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
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: wide-ps-0
        namespace: work
        uid: 1e0151fa-134d-5b0f-a6cb-b5594b82679c
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: wide
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: ps
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: wide, uid: bd18f909-0890-5600-8af1-9fcd4f9eff04, controller: true}]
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
      metadata: {name: wide, namespace: work, uid: bd18f909-0890-5600-8af1-9fcd4f9eff04, creationTimestamp: '2026-03-02T10:00:00Z'}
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
      status:
        conditions:
          - {type: Created, status: 'True', reason: TFJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Failed
            status: 'True'
            reason: TFJobFailed
            message: TFJob work/wide has failed because 1 Worker replica(s) failed.
            lastTransitionTime: '2026-03-02T10:10:02Z'
  expect: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, culprit: ''}

- id: work-19
  note: 'MPIJob: the launcher succeeds, and the workers are cleaned up.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: flow-launcher-rkthh
        namespace: work
        uid: cbc275e4-b9c3-5e70-a851-47f012fd3205
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: flow
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: launcher
          batch.kubernetes.io/job-name: flow-launcher
          batch.kubernetes.io/controller-uid: fd4398e4-2e22-543d-968e-28674ae709e1
          job-name: flow-launcher
          controller-uid: fd4398e4-2e22-543d-968e-28674ae709e1
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: flow-launcher, uid: fd4398e4-2e22-543d-968e-28674ae709e1, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: flow-worker-0
        namespace: work
        uid: 5003d247-63db-5562-b71b-8ce1a361f356
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: flow
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: flow, uid: 53bf88ee-3906-5425-a3bc-670b8383c96c, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:33Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-b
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
            state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:33Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: flow-worker-1
        namespace: work
        uid: 91bf031d-322d-5151-b171-44cee5434a3b
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: flow
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: flow, uid: 53bf88ee-3906-5425-a3bc-670b8383c96c, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:33Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-c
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
            state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:33Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: flow-launcher
        namespace: work
        uid: fd4398e4-2e22-543d-968e-28674ae709e1
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {training.kubeflow.org/job-name: flow, training.kubeflow.org/operator-name: mpi-operator, training.kubeflow.org/job-role: launcher}
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: flow, uid: 53bf88ee-3906-5425-a3bc-670b8383c96c, controller: true}]
      spec:
        completionMode: NonIndexed
        completions: 1
        parallelism: 1
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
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
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      metadata: {name: flow, namespace: work, uid: 53bf88ee-3906-5425-a3bc-670b8383c96c, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        mpiReplicaSpecs:
          Launcher:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
          Worker:
            replicas: 2
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - {type: Created, status: 'True', reason: MPIJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Succeeded
            status: 'True'
            reason: MPIJobSucceeded
            message: MPIJob work/flow succeeded.
            lastTransitionTime: '2026-03-02T10:10:03Z'
  expect: {outcome: Succeeded, culprit: ''}

- id: work-20
  note: 'MPIJob: a worker is evicted, and mpirun fails the launcher.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: lattice-launcher-xcqx5
          namespace: work
          uid: f141d4f9-21a1-5a5c-bbfc-77995d51a823
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: lattice
            training.kubeflow.org/operator-name: mpi-operator
            training.kubeflow.org/job-role: launcher
            batch.kubernetes.io/job-name: lattice-launcher
            batch.kubernetes.io/controller-uid: fa8dc468-c294-5e25-abc4-b527868cd995
            job-name: lattice-launcher
            controller-uid: fa8dc468-c294-5e25-abc4-b527868cd995
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: lattice-launcher, uid: fa8dc468-c294-5e25-abc4-b527868cd995, controller: true}]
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
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:05Z'}}
      logs:
        - container: mpi
          text: |
            ORTE has lost communication with a remote daemon.

              HNP daemon   : [[4410,0],0] on node lattice-launcher
              Remote daemon: [[4410,0],2] on node lattice-worker-1
    - apiVersion: v1
      kind: Pod
      metadata:
        name: lattice-worker-0
        namespace: work
        uid: c395b40a-0b88-5e86-9412-0a90c3165e8f
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: lattice
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences:
          - {apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: lattice, uid: e041aa6a-e409-5c23-8ec8-b4d7a9e7ac6f, controller: true}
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
        name: lattice-worker-1
        namespace: work
        uid: 75355cfd-6c57-5ed8-b0ed-19ee274a7b92
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: lattice
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences:
          - {apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: lattice, uid: e041aa6a-e409-5c23-8ec8-b4d7a9e7ac6f, controller: true}
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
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
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
        reason: Evicted
        message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 10Gi, available: 7Gi. '
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: lattice-launcher
        namespace: work
        uid: fa8dc468-c294-5e25-abc4-b527868cd995
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {training.kubeflow.org/job-name: lattice, training.kubeflow.org/operator-name: mpi-operator, training.kubeflow.org/job-role: launcher}
        ownerReferences:
          - {apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: lattice, uid: e041aa6a-e409-5c23-8ec8-b4d7a9e7ac6f, controller: true}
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
            lastTransitionTime: '2026-03-02T10:10:08Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:08Z'
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      metadata: {name: lattice, namespace: work, uid: e041aa6a-e409-5c23-8ec8-b4d7a9e7ac6f, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        mpiReplicaSpecs:
          Launcher:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
          Worker:
            replicas: 2
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - {type: Created, status: 'True', reason: MPIJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Failed, status: 'True', reason: MPIJobEvicted, message: 1/2 workers are evicted, lastTransitionTime: '2026-03-02T10:10:02Z'}
  expect: {outcome: Failed, cause: Evicted, origin: System, recoverable: true, culprit: lattice-worker-1}

- id: work-21
  note: 'MPIJob: both workers are preempted together.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: climate-launcher-vbm2d
        namespace: work
        uid: 0cdce9f1-322d-55c5-b98a-2eb6a507bdba
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: climate
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: launcher
          batch.kubernetes.io/job-name: climate-launcher
          batch.kubernetes.io/controller-uid: 9254241f-5a5d-5b6f-be5c-c183f66003b2
          job-name: climate-launcher
          controller-uid: 9254241f-5a5d-5b6f-be5c-c183f66003b2
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: climate-launcher, uid: 9254241f-5a5d-5b6f-be5c-c183f66003b2, controller: true}]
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
            state: {terminated: {exitCode: 255, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: climate-worker-0
        namespace: work
        uid: fedbf65e-be7c-5f8d-a75e-d484012865a0
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: climate
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences:
          - {apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: climate, uid: 536934c3-e46c-5aac-8a90-4fd0eb283a7b, controller: true}
        deletionTimestamp: '2026-03-02T10:10:29Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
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
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: climate-worker-1
        namespace: work
        uid: dc2b609e-d73a-5424-a3b0-186e1941c2ac
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: climate
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences:
          - {apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: climate, uid: 536934c3-e46c-5aac-8a90-4fd0eb283a7b, controller: true}
        deletionTimestamp: '2026-03-02T10:10:29Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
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
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: climate-launcher
        namespace: work
        uid: 9254241f-5a5d-5b6f-be5c-c183f66003b2
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {training.kubeflow.org/job-name: climate, training.kubeflow.org/operator-name: mpi-operator, training.kubeflow.org/job-role: launcher}
        ownerReferences:
          - {apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: climate, uid: 536934c3-e46c-5aac-8a90-4fd0eb283a7b, controller: true}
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
      metadata: {name: climate, namespace: work, uid: 536934c3-e46c-5aac-8a90-4fd0eb283a7b, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        mpiReplicaSpecs:
          Launcher:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
          Worker:
            replicas: 2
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
  expect: {outcome: Failed, cause: Preempted, origin: System, recoverable: true, culprit: ''}

- id: work-22
  note: 'Ray: the RayJob succeeded, and its cluster is deleted.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: score-c7m2x-head-nbxl6
        namespace: work
        uid: b4a0605a-120d-58a2-bd7e-5b9e4fd03242
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: score-c7m2x, ray.io/node-type: head, ray.io/group: headgroup, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: score-c7m2x, uid: 826deda8-897c-57b2-a855-c4296d7152eb, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:40Z'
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
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:12Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: score-c7m2x-pool-worker-tn2s8
        namespace: work
        uid: ce8ff665-8e10-56a6-83e9-78040a1b7469
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: score-c7m2x, ray.io/node-type: worker, ray.io/group: pool, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: score-c7m2x, uid: 826deda8-897c-57b2-a855-c4296d7152eb, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:40Z'
        deletionGracePeriodSeconds: 30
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
            state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:40Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: score-qkstn
        namespace: work
        uid: f61b2e93-7c52-599a-adbb-ec2e67502146
        creationTimestamp: '2026-03-02T10:00:40Z'
        labels:
          ray.io/originated-from-cr-name: score
          ray.io/originated-from-crd: RayJob
          batch.kubernetes.io/job-name: score
          batch.kubernetes.io/controller-uid: c3dda505-8c9d-5c34-b399-fbf9233c0cb0
          job-name: score
          controller-uid: c3dda505-8c9d-5c34-b399-fbf9233c0cb0
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: score, uid: c3dda505-8c9d-5c34-b399-fbf9233c0cb0, controller: true}]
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
        name: score-c7m2x
        namespace: work
        uid: 826deda8-897c-57b2-a855-c4296d7152eb
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/originated-from-cr-name: score, ray.io/originated-from-crd: RayJob}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: score, uid: cb34ab4c-3155-51b5-b400-ee89aeb97c44, controller: true}]
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: score, namespace: work, uid: cb34ab4c-3155-51b5-b400-ee89aeb97c44, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec: {entrypoint: python run.py, submissionMode: K8sJobMode}
      status:
        jobId: score-q4w7z
        rayClusterName: score-c7m2x
        jobStatus: SUCCEEDED
        jobDeploymentStatus: Complete
        message: Job finished successfully.
        startTime: '2026-03-02T10:00:00Z'
        endTime: '2026-03-02T10:10:00Z'
  expect: {outcome: Succeeded, culprit: ''}

- id: work-23
  note: 'Ray: the head is OOM-killed, and the submitter exits 0.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: search-c7m2x-head-v6j88
        namespace: work
        uid: f1ce19f3-0001-5b3c-8fd1-2929a2fbb926
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: search-c7m2x, ray.io/node-type: head, ray.io/group: headgroup, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: search-c7m2x, uid: 9a144ee1-7ef8-54b4-a826-f098d1620c12, controller: true}]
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
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: search-c7m2x-pool-worker-jsfrw
        namespace: work
        uid: c9c9028b-2308-5933-b2c2-d57fa0690ffc
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: search-c7m2x, ray.io/node-type: worker, ray.io/group: pool, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: search-c7m2x, uid: 9a144ee1-7ef8-54b4-a826-f098d1620c12, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: ray-worker, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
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
        name: search-jht9j
        namespace: work
        uid: a11587f2-1d10-5d3d-9d95-ec588c1923cd
        creationTimestamp: '2026-03-02T10:00:40Z'
        labels:
          ray.io/originated-from-cr-name: search
          ray.io/originated-from-crd: RayJob
          batch.kubernetes.io/job-name: search
          batch.kubernetes.io/controller-uid: 35a36ac6-d0bd-5e36-8185-06bf43756158
          job-name: search
          controller-uid: 35a36ac6-d0bd-5e36-8185-06bf43756158
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: search, uid: 35a36ac6-d0bd-5e36-8185-06bf43756158, controller: true}]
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
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:50Z', finishedAt: '2026-03-02T10:10:04Z'}}
    - apiVersion: ray.io/v1
      kind: RayCluster
      metadata:
        name: search-c7m2x
        namespace: work
        uid: 9a144ee1-7ef8-54b4-a826-f098d1620c12
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/originated-from-cr-name: search, ray.io/originated-from-crd: RayJob}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: search, uid: 8cf2d5c1-7631-5bf3-bfdc-abb44d48a866, controller: true}]
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: search, namespace: work, uid: 8cf2d5c1-7631-5bf3-bfdc-abb44d48a866, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec: {entrypoint: python run.py, submissionMode: K8sJobMode}
      status:
        jobId: search-q4w7z
        rayClusterName: search-c7m2x
        jobStatus: FAILED
        jobDeploymentStatus: Failed
        reason: AppFailed
        message: 'Job supervisor actor died: its node was lost.'
        startTime: '2026-03-02T10:00:00Z'
        endTime: '2026-03-02T10:10:20Z'
  expect: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, culprit: search-c7m2x-head-v6j88}

- id: work-24
  note: 'Ray: the RayJob passes its deadline, and all pods are deleted.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rollout-c7m2x-head-rkkgs
        namespace: work
        uid: c8fa8ce1-af5b-516c-a057-48eeed323356
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: rollout-c7m2x, ray.io/node-type: head, ray.io/group: headgroup, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: rollout-c7m2x, uid: 5c5c9b8c-c9df-54a9-860c-72beead2e86f, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:31Z'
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
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:03Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rollout-c7m2x-pool-worker-hq8rd
        namespace: work
        uid: f758d4be-d312-5f9e-8091-6b4fc88fbdbd
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: rollout-c7m2x, ray.io/node-type: worker, ray.io/group: pool, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: rollout-c7m2x, uid: 5c5c9b8c-c9df-54a9-860c-72beead2e86f, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:31Z'
        deletionGracePeriodSeconds: 30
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
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rollout-w429b
        namespace: work
        uid: 8c8dcfed-46bf-500c-9ea6-5f2c94ca1b59
        creationTimestamp: '2026-03-02T10:00:40Z'
        labels:
          ray.io/originated-from-cr-name: rollout
          ray.io/originated-from-crd: RayJob
          batch.kubernetes.io/job-name: rollout
          batch.kubernetes.io/controller-uid: 3ac8a120-98f7-5094-a36e-025ac61fff58
          job-name: rollout
          controller-uid: 3ac8a120-98f7-5094-a36e-025ac61fff58
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: rollout, uid: 3ac8a120-98f7-5094-a36e-025ac61fff58, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:31Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-h
        containers: [{name: ray-job-submitter, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:40Z'}]
        startTime: '2026-03-02T10:00:41Z'
        containerStatuses:
          - name: ray-job-submitter
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:50Z', finishedAt: '2026-03-02T10:10:02Z'}}
    - apiVersion: ray.io/v1
      kind: RayCluster
      metadata:
        name: rollout-c7m2x
        namespace: work
        uid: 5c5c9b8c-c9df-54a9-860c-72beead2e86f
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/originated-from-cr-name: rollout, ray.io/originated-from-crd: RayJob}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: rollout, uid: d14a4fcb-719f-5020-bf3c-9f9aac1173fc, controller: true}]
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: rollout, namespace: work, uid: d14a4fcb-719f-5020-bf3c-9f9aac1173fc, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec: {entrypoint: python run.py, submissionMode: K8sJobMode, activeDeadlineSeconds: 600}
      status:
        jobId: rollout-q4w7z
        rayClusterName: rollout-c7m2x
        jobStatus: FAILED
        jobDeploymentStatus: Failed
        reason: DeadlineExceeded
        message: 'The RayJob has passed the activeDeadlineSeconds. ActiveDeadlineSeconds: 600'
        startTime: '2026-03-02T10:00:00Z'
        endTime: '2026-03-02T10:10:00Z'
  expect: {outcome: Failed, cause: DeadlineExceeded, origin: User, recoverable: false, culprit: ''}

- id: work-25
  note: 'Spark: the driver succeeds after one executor was lost.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: joins-driver
        namespace: work
        uid: e973ceb2-6e47-5f50-af66-db062e4187d6
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {spark-app-selector: spark-2794d250f2055498b224c8b9f485619f, spark-app-name: joins, spark-role: driver}
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: spark-kubernetes-driver, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: spark-kubernetes-driver
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: joins-3fa91c8e02d7b465-exec-1
        namespace: work
        uid: 56f6a393-6734-569c-a32b-ee93e5fd3993
        creationTimestamp: '2026-03-02T10:00:20Z'
        labels: {spark-app-selector: spark-2794d250f2055498b224c8b9f485619f, spark-app-name: joins, spark-role: executor, spark-exec-id: '1'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: joins-driver, uid: e973ceb2-6e47-5f50-af66-db062e4187d6, controller: true}]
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
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:30Z', finishedAt: '2026-03-02T10:03:20Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: joins-3fa91c8e02d7b465-exec-2
        namespace: work
        uid: 5d76651a-8fac-5b96-bc3e-aea478e82032
        creationTimestamp: '2026-03-02T10:00:20Z'
        labels: {spark-app-selector: spark-2794d250f2055498b224c8b9f485619f, spark-app-name: joins, spark-role: executor, spark-exec-id: '2'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: joins-driver, uid: e973ceb2-6e47-5f50-af66-db062e4187d6, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:20Z'}]
        startTime: '2026-03-02T10:00:21Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:30Z', finishedAt: '2026-03-02T10:09:58Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: joins-3fa91c8e02d7b465-exec-3
        namespace: work
        uid: c0be1c4f-0a54-5742-b091-88a93d2d2e4b
        creationTimestamp: '2026-03-02T10:03:25Z'
        labels: {spark-app-selector: spark-2794d250f2055498b224c8b9f485619f, spark-app-name: joins, spark-role: executor, spark-exec-id: '3'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: joins-driver, uid: e973ceb2-6e47-5f50-af66-db062e4187d6, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:27Z'
        deletionGracePeriodSeconds: 30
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
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:03:35Z', finishedAt: '2026-03-02T10:09:58Z'}}
  expect: {outcome: Succeeded, culprit: ''}

- id: work-26
  note: 'Spark: the driver is OOM-killed, and its executors exit 1.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: collect-3fa91c8e02d7b465-exec-1
          namespace: work
          uid: ace4d077-2574-5646-886e-060a237d6d79
          creationTimestamp: '2026-03-02T10:00:20Z'
          labels: {spark-app-selector: spark-00f5d81e2c3f589494e7250e760cbd27, spark-app-name: collect, spark-role: executor, spark-exec-id: '1'}
          ownerReferences: [{apiVersion: v1, kind: Pod, name: collect-driver, uid: eb20323a-4ce9-53fc-974f-e685f725e665, controller: true}]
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
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:30Z', finishedAt: '2026-03-02T10:10:01Z'}}
      logs:
        - container: spark-kubernetes-executor
          text: "26/03/02 10:10:01 ERROR CoarseGrainedExecutorBackend: Executor self-exiting due to : Driver app-driver-svc.work.svc:7078 disassociated! Shutting down.\n"
    - apiVersion: v1
      kind: Pod
      metadata:
        name: collect-driver
        namespace: work
        uid: eb20323a-4ce9-53fc-974f-e685f725e665
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {spark-app-selector: spark-00f5d81e2c3f589494e7250e760cbd27, spark-app-name: collect, spark-role: driver}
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
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: collect-3fa91c8e02d7b465-exec-2
          namespace: work
          uid: 0b8c6aa9-a083-52c8-ab8c-2776ff91fd0a
          creationTimestamp: '2026-03-02T10:00:20Z'
          labels: {spark-app-selector: spark-00f5d81e2c3f589494e7250e760cbd27, spark-app-name: collect, spark-role: executor, spark-exec-id: '2'}
          ownerReferences: [{apiVersion: v1, kind: Pod, name: collect-driver, uid: eb20323a-4ce9-53fc-974f-e685f725e665, controller: true}]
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
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:30Z', finishedAt: '2026-03-02T10:10:01Z'}}
      logs:
        - container: spark-kubernetes-executor
          text: "26/03/02 10:10:01 ERROR CoarseGrainedExecutorBackend: Executor self-exiting due to : Driver app-driver-svc.work.svc:7078 disassociated! Shutting down.\n"
  expect: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, culprit: collect-driver}

- id: work-27
  note: 'Spark: the driver exits 11 after three executors ran out of heap.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: shuffle-driver
        namespace: work
        uid: 4a44bf48-13b6-55b9-9e9f-18344821c4fa
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {spark-app-selector: spark-895c23274ea9584093318fcf87526b38, spark-app-name: shuffle, spark-role: driver}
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
            state: {terminated: {exitCode: 11, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: shuffle-3fa91c8e02d7b465-exec-1
        namespace: work
        uid: e27a2374-2baf-577f-ba33-e3147ed256b0
        creationTimestamp: '2026-03-02T10:00:20Z'
        labels: {spark-app-selector: spark-895c23274ea9584093318fcf87526b38, spark-app-name: shuffle, spark-role: executor, spark-exec-id: '1'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: shuffle-driver, uid: 4a44bf48-13b6-55b9-9e9f-18344821c4fa, controller: true}]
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
            state: {terminated: {exitCode: 52, reason: Error, startedAt: '2026-03-02T10:00:30Z', finishedAt: '2026-03-02T10:09:30Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: shuffle-3fa91c8e02d7b465-exec-2
        namespace: work
        uid: 914ce55a-aebc-5c01-aa49-930a96053908
        creationTimestamp: '2026-03-02T10:00:20Z'
        labels: {spark-app-selector: spark-895c23274ea9584093318fcf87526b38, spark-app-name: shuffle, spark-role: executor, spark-exec-id: '2'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: shuffle-driver, uid: 4a44bf48-13b6-55b9-9e9f-18344821c4fa, controller: true}]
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
            state: {terminated: {exitCode: 52, reason: Error, startedAt: '2026-03-02T10:00:30Z', finishedAt: '2026-03-02T10:09:40Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: shuffle-3fa91c8e02d7b465-exec-3
        namespace: work
        uid: 2a6bd0c4-ba15-5c83-9ef4-76376066b973
        creationTimestamp: '2026-03-02T10:00:20Z'
        labels: {spark-app-selector: spark-895c23274ea9584093318fcf87526b38, spark-app-name: shuffle, spark-role: executor, spark-exec-id: '3'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: shuffle-driver, uid: 4a44bf48-13b6-55b9-9e9f-18344821c4fa, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-d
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
            state: {terminated: {exitCode: 52, reason: Error, startedAt: '2026-03-02T10:00:30Z', finishedAt: '2026-03-02T10:09:50Z'}}
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true, culprit: ''}

- id: work-28
  note: 'Volcano: the master completes the job, and the workers are killed.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: fold-master-0
        namespace: work
        uid: f0671ea5-a327-533c-93e4-8f31a2f37c73
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: fold, volcano.sh/task-spec: master, volcano.sh/task-index: '0', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: fold
          volcano.sh/task-spec: master
          volcano.sh/task-index: '0'
          scheduling.k8s.io/group-name: fold-73e4d0ad-5fa9-5270-9160-66f952abee26
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
        ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: fold, uid: 73e4d0ad-5fa9-5270-9160-66f952abee26, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        schedulerName: volcano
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
        name: fold-worker-0
        namespace: work
        uid: 68bf2585-89c6-530a-b7c2-bbd565001cae
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: fold, volcano.sh/task-spec: worker, volcano.sh/task-index: '0', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: fold
          volcano.sh/task-spec: worker
          volcano.sh/task-index: '0'
          scheduling.k8s.io/group-name: fold-73e4d0ad-5fa9-5270-9160-66f952abee26
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
          volcano.sh/controller-out-of-sync: 'true'
        ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: fold, uid: 73e4d0ad-5fa9-5270-9160-66f952abee26, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:31Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-b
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
            state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:31Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: fold-worker-1
        namespace: work
        uid: b2235039-2a16-5f52-bb53-062b60cda34c
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: fold, volcano.sh/task-spec: worker, volcano.sh/task-index: '1', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: fold
          volcano.sh/task-spec: worker
          volcano.sh/task-index: '1'
          scheduling.k8s.io/group-name: fold-73e4d0ad-5fa9-5270-9160-66f952abee26
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
          volcano.sh/controller-out-of-sync: 'true'
        ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: fold, uid: 73e4d0ad-5fa9-5270-9160-66f952abee26, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:31Z'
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
            state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:31Z'}}
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      metadata: {name: fold, namespace: work, uid: 73e4d0ad-5fa9-5270-9160-66f952abee26, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        schedulerName: volcano
        minAvailable: 3
        policies: [{event: PodFailed, action: AbortJob}, {event: PodEvicted, action: AbortJob}]
        tasks:
          - name: master
            replicas: 1
            template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
            policies: [{event: TaskCompleted, action: CompleteJob}]
          - name: worker
            replicas: 2
            template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status: {state: {phase: Completed, lastTransitionTime: '2026-03-02T10:10:02Z'}, version: 1}
  expect: {outcome: Succeeded, culprit: ''}

- id: work-29
  note: 'Volcano: a worker crashes, and the policy kills the rest.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: dock-master-0
        namespace: work
        uid: 91d4dca9-7588-5c82-9ce6-afc7e33dab96
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: dock, volcano.sh/task-spec: master, volcano.sh/task-index: '0', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: dock
          volcano.sh/task-spec: master
          volcano.sh/task-index: '0'
          scheduling.k8s.io/group-name: dock-3e2cd572-036b-5a17-acfc-8bf23b2f1182
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
          volcano.sh/controller-out-of-sync: 'true'
        ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: dock, uid: 3e2cd572-036b-5a17-acfc-8bf23b2f1182, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:31Z'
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
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: dock-worker-0
        namespace: work
        uid: 0cb33cff-38a2-5547-857a-49e0adf5f47b
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: dock, volcano.sh/task-spec: worker, volcano.sh/task-index: '0', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: dock
          volcano.sh/task-spec: worker
          volcano.sh/task-index: '0'
          scheduling.k8s.io/group-name: dock-3e2cd572-036b-5a17-acfc-8bf23b2f1182
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
          volcano.sh/controller-out-of-sync: 'true'
        ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: dock, uid: 3e2cd572-036b-5a17-acfc-8bf23b2f1182, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:31Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-b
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
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: dock-worker-1
        namespace: work
        uid: 3b9e7c75-f24f-5424-a1f2-d6ec3ac5a7cb
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: dock, volcano.sh/task-spec: worker, volcano.sh/task-index: '1', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: dock
          volcano.sh/task-spec: worker
          volcano.sh/task-index: '1'
          scheduling.k8s.io/group-name: dock-3e2cd572-036b-5a17-acfc-8bf23b2f1182
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
        ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: dock, uid: 3e2cd572-036b-5a17-acfc-8bf23b2f1182, controller: true}]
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
            state: {terminated: {exitCode: 139, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      metadata: {name: dock, namespace: work, uid: 3e2cd572-036b-5a17-acfc-8bf23b2f1182, creationTimestamp: '2026-03-02T10:00:00Z'}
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
  expect: {outcome: Failed, cause: Crashed, origin: User, recoverable: true, culprit: dock-worker-1}

- id: work-30
  note: 'Volcano: the job is aborted, and only pods that it killed remain.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: align-master-0
        namespace: work
        uid: 62ae337c-f8da-5694-adaf-5369ed8c7ab0
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: align, volcano.sh/task-spec: master, volcano.sh/task-index: '0', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: align
          volcano.sh/task-spec: master
          volcano.sh/task-index: '0'
          scheduling.k8s.io/group-name: align-2a2d2119-f5a1-51b1-9780-8fc69deb3df3
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
          volcano.sh/controller-out-of-sync: 'true'
        ownerReferences:
          - {apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: align, uid: 2a2d2119-f5a1-51b1-9780-8fc69deb3df3, controller: true}
        deletionTimestamp: '2026-03-02T10:10:31Z'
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
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: align-worker-0
        namespace: work
        uid: 776a1980-4327-54bd-b555-20d2c8623b72
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: align, volcano.sh/task-spec: worker, volcano.sh/task-index: '0', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: align
          volcano.sh/task-spec: worker
          volcano.sh/task-index: '0'
          scheduling.k8s.io/group-name: align-2a2d2119-f5a1-51b1-9780-8fc69deb3df3
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
          volcano.sh/controller-out-of-sync: 'true'
        ownerReferences:
          - {apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: align, uid: 2a2d2119-f5a1-51b1-9780-8fc69deb3df3, controller: true}
        deletionTimestamp: '2026-03-02T10:10:31Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-b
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
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:15Z'}}
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      metadata: {name: align, namespace: work, uid: 2a2d2119-f5a1-51b1-9780-8fc69deb3df3, creationTimestamp: '2026-03-02T10:00:00Z'}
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
  expect: {outcome: Failed, culprit: '', recoverable: true}

- id: work-31
  note: 'LeaderWorkerSet: all members serve.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: chat-0
        namespace: work
        uid: 2ebc7a9e-46c5-5363-bc71-4f2a04de667a
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          leaderworkerset.sigs.k8s.io/name: chat
          leaderworkerset.sigs.k8s.io/group-index: '0'
          leaderworkerset.sigs.k8s.io/worker-index: '0'
          leaderworkerset.sigs.k8s.io/group-key: e46c9eca
          leaderworkerset.sigs.k8s.io/template-revision-hash: 7c5d9b6f8
        annotations: {leaderworkerset.sigs.k8s.io/size: '3'}
        ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: chat, uid: a32cb73c-de12-5cdb-adb2-a47637dc2ed9, controller: true}]
      spec:
        restartPolicy: Always
        nodeName: node-a
        containers: [{name: server, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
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
        name: chat-0-1
        namespace: work
        uid: 1470d00a-0e1c-52e2-a895-ce5c18dbe4c4
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          leaderworkerset.sigs.k8s.io/name: chat
          leaderworkerset.sigs.k8s.io/group-index: '0'
          leaderworkerset.sigs.k8s.io/worker-index: '1'
          leaderworkerset.sigs.k8s.io/group-key: e46c9eca
          leaderworkerset.sigs.k8s.io/template-revision-hash: 7c5d9b6f8
        annotations: {leaderworkerset.sigs.k8s.io/size: '3', leaderworkerset.sigs.k8s.io/leader-name: chat-0}
        ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: chat-0, uid: ec16a1f6-7955-59cc-9b42-a4bf28c25d1e, controller: true}]
      spec:
        restartPolicy: Always
        nodeName: node-b
        containers: [{name: server, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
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
        name: chat-0-2
        namespace: work
        uid: d80247e4-b428-59f8-8322-266b5e07a644
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          leaderworkerset.sigs.k8s.io/name: chat
          leaderworkerset.sigs.k8s.io/group-index: '0'
          leaderworkerset.sigs.k8s.io/worker-index: '2'
          leaderworkerset.sigs.k8s.io/group-key: e46c9eca
          leaderworkerset.sigs.k8s.io/template-revision-hash: 7c5d9b6f8
        annotations: {leaderworkerset.sigs.k8s.io/size: '3', leaderworkerset.sigs.k8s.io/leader-name: chat-0}
        ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: chat-0, uid: ec16a1f6-7955-59cc-9b42-a4bf28c25d1e, controller: true}]
      spec:
        restartPolicy: Always
        nodeName: node-c
        containers: [{name: server, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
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
  expect: {outcome: Running, culprit: ''}

- id: work-32
  note: 'LeaderWorkerSet: one worker loops on OOM kills.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rerank-0
        namespace: work
        uid: d786fa63-677f-5cbb-8f67-85eb4dc2e4b5
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          leaderworkerset.sigs.k8s.io/name: rerank
          leaderworkerset.sigs.k8s.io/group-index: '0'
          leaderworkerset.sigs.k8s.io/worker-index: '0'
          leaderworkerset.sigs.k8s.io/group-key: 9ae102ee
          leaderworkerset.sigs.k8s.io/template-revision-hash: 7c5d9b6f8
        annotations: {leaderworkerset.sigs.k8s.io/size: '3'}
        ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: rerank, uid: 661d18c4-39c8-5c7c-bfb7-859d666365b5, controller: true}]
      spec:
        restartPolicy: Always
        nodeName: node-a
        containers: [{name: server, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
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
        name: rerank-0-1
        namespace: work
        uid: e0569aaa-5059-5ad4-ae17-228bb6634f89
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          leaderworkerset.sigs.k8s.io/name: rerank
          leaderworkerset.sigs.k8s.io/group-index: '0'
          leaderworkerset.sigs.k8s.io/worker-index: '1'
          leaderworkerset.sigs.k8s.io/group-key: 9ae102ee
          leaderworkerset.sigs.k8s.io/template-revision-hash: 7c5d9b6f8
        annotations: {leaderworkerset.sigs.k8s.io/size: '3', leaderworkerset.sigs.k8s.io/leader-name: rerank-0}
        ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: rerank-0, uid: 015d1c20-5f38-53ff-906b-fc9cf7ebd3eb, controller: true}]
      spec:
        restartPolicy: Always
        nodeName: node-b
        containers: [{name: server, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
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
        name: rerank-0-2
        namespace: work
        uid: 88f0a230-2f80-56b0-84df-d12d3f82e454
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          leaderworkerset.sigs.k8s.io/name: rerank
          leaderworkerset.sigs.k8s.io/group-index: '0'
          leaderworkerset.sigs.k8s.io/worker-index: '2'
          leaderworkerset.sigs.k8s.io/group-key: 9ae102ee
          leaderworkerset.sigs.k8s.io/template-revision-hash: 7c5d9b6f8
        annotations: {leaderworkerset.sigs.k8s.io/size: '3', leaderworkerset.sigs.k8s.io/leader-name: rerank-0}
        ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: rerank-0, uid: 015d1c20-5f38-53ff-906b-fc9cf7ebd3eb, controller: true}]
      spec:
        restartPolicy: Always
        nodeName: node-c
        containers: [{name: server, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: server
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 5
            state:
              waiting:
                reason: CrashLoopBackOff
                message: back-off 2m40s restarting failed container=server pod=rerank-0-2_work(88f0a230-2f80-56b0-84df-d12d3f82e454)
            lastState: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:13:30Z', finishedAt: '2026-03-02T10:14:10Z'}}
  expect: {cause: OOMKilled, origin: User, recoverable: true, culprit: rerank-0-2}

- id: work-33
  note: 'LeaderWorkerSet: every member loops on a peer error.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: draft-0
          namespace: work
          uid: 0f520209-a4b1-5532-93f3-bfcbe41de81e
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            leaderworkerset.sigs.k8s.io/name: draft
            leaderworkerset.sigs.k8s.io/group-index: '0'
            leaderworkerset.sigs.k8s.io/worker-index: '0'
            leaderworkerset.sigs.k8s.io/group-key: fe25bf59
            leaderworkerset.sigs.k8s.io/template-revision-hash: 7c5d9b6f8
          annotations: {leaderworkerset.sigs.k8s.io/size: '3'}
          ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: draft, uid: dfdb8253-2fba-5d5b-9a8c-187c160bf49c, controller: true}]
        spec:
          restartPolicy: Always
          nodeName: node-a
          containers: [{name: server, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Running
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: server
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 5
              state:
                waiting:
                  reason: CrashLoopBackOff
                  message: back-off 2m40s restarting failed container=server pod=draft-0_work(0f520209-a4b1-5532-93f3-bfcbe41de81e)
              lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:13:30Z', finishedAt: '2026-03-02T10:14:10Z'}}
      logs:
        - container: server
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                dist.all_reduce(grads)
            RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.4.2.17]:41873
          previous: true
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: draft-0-1
          namespace: work
          uid: f79ed363-54a1-5f39-8782-f48e31bf3bf7
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            leaderworkerset.sigs.k8s.io/name: draft
            leaderworkerset.sigs.k8s.io/group-index: '0'
            leaderworkerset.sigs.k8s.io/worker-index: '1'
            leaderworkerset.sigs.k8s.io/group-key: fe25bf59
            leaderworkerset.sigs.k8s.io/template-revision-hash: 7c5d9b6f8
          annotations: {leaderworkerset.sigs.k8s.io/size: '3', leaderworkerset.sigs.k8s.io/leader-name: draft-0}
          ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: draft-0, uid: 1830557d-0169-5b9c-99c9-c3bfc7ff4059, controller: true}]
        spec:
          restartPolicy: Always
          nodeName: node-b
          containers: [{name: server, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Running
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: server
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 5
              state:
                waiting:
                  reason: CrashLoopBackOff
                  message: back-off 2m40s restarting failed container=server pod=draft-0-1_work(f79ed363-54a1-5f39-8782-f48e31bf3bf7)
              lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:13:31Z', finishedAt: '2026-03-02T10:14:11Z'}}
      logs:
        - container: server
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                dist.all_reduce(grads)
            RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.4.2.17]:41873
          previous: true
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: draft-0-2
          namespace: work
          uid: 37b3f8c1-84ba-5415-9a11-0db9066420ee
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            leaderworkerset.sigs.k8s.io/name: draft
            leaderworkerset.sigs.k8s.io/group-index: '0'
            leaderworkerset.sigs.k8s.io/worker-index: '2'
            leaderworkerset.sigs.k8s.io/group-key: fe25bf59
            leaderworkerset.sigs.k8s.io/template-revision-hash: 7c5d9b6f8
          annotations: {leaderworkerset.sigs.k8s.io/size: '3', leaderworkerset.sigs.k8s.io/leader-name: draft-0}
          ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: draft-0, uid: 1830557d-0169-5b9c-99c9-c3bfc7ff4059, controller: true}]
        spec:
          restartPolicy: Always
          nodeName: node-c
          containers: [{name: server, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Running
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: server
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 5
              state:
                waiting:
                  reason: CrashLoopBackOff
                  message: back-off 2m40s restarting failed container=server pod=draft-0-2_work(37b3f8c1-84ba-5415-9a11-0db9066420ee)
              lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:13:32Z', finishedAt: '2026-03-02T10:14:12Z'}}
      logs:
        - container: server
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                dist.all_reduce(grads)
            RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.4.2.17]:41873
          previous: true
  expect: {culprit: '', recoverable: true}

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

- id: work-37
  note: 'Flyte: both workers exit 0, and somebody looked and found no error file.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: f7k2m9x4qb-n0-0-worker-0
          namespace: work
          uid: 413fc057-8c7e-5f16-8cba-09ce37d77e06
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: f7k2m9x4qb-n0-0
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '0'
            execution-id: f7k2m9x4qb
            node-id: n0
            project: demo
            domain: development
            task-name: train
            workflow-name: fit
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: f7k2m9x4qb-n0-0, uid: 5b04b123-7fc1-53ec-931f-d4d47df1da1b, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-b
          containers:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              args: [pyflyte-execute, --output-prefix, 's3://flyte-data/f7k2m9x4qb/n0/data/0']
              resources: {limits: {memory: 8Gi}}
              env:
                - {name: FLYTE_INTERNAL_EXECUTION_ID, value: f7k2m9x4qb}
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
              state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      errorFiles: []
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: f7k2m9x4qb-n0-0-worker-1
          namespace: work
          uid: 191abed9-d6ca-5118-a36c-4520223ee1fd
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: f7k2m9x4qb-n0-0
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '1'
            execution-id: f7k2m9x4qb
            node-id: n0
            project: demo
            domain: development
            task-name: train
            workflow-name: fit
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: f7k2m9x4qb-n0-0, uid: 5b04b123-7fc1-53ec-931f-d4d47df1da1b, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-c
          containers:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              args: [pyflyte-execute, --output-prefix, 's3://flyte-data/f7k2m9x4qb/n0/data/0']
              resources: {limits: {memory: 8Gi}}
              env:
                - {name: FLYTE_INTERNAL_EXECUTION_ID, value: f7k2m9x4qb}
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
              state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      errorFiles: []
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      metadata:
        name: f7k2m9x4qb-n0-0
        namespace: work
        uid: 5b04b123-7fc1-53ec-931f-d4d47df1da1b
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {execution-id: f7k2m9x4qb, node-id: n0, project: demo, domain: development, task-name: train, workflow-name: fit}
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
            message: PyTorchJob work/f7k2m9x4qb-n0-0 succeeded.
            lastTransitionTime: '2026-03-02T10:10:02Z'
  expect: {outcome: Succeeded, culprit: ''}

- id: work-38
  note: 'Flyte: a worker is OOM-killed. Its peer stores a permanent error and exits 0.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: g3n8v5z2wd-n0-0-worker-0
          namespace: work
          uid: 4e70a446-1911-50cf-ab77-8bb9de4ee792
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: g3n8v5z2wd-n0-0
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '0'
            execution-id: g3n8v5z2wd
            node-id: n0
            project: demo
            domain: development
            task-name: train
            workflow-name: fit
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: g3n8v5z2wd-n0-0, uid: adca8658-9fca-55f4-b127-1b7787fe3750, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-b
          containers:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              args: [pyflyte-execute, --output-prefix, 's3://flyte-data/g3n8v5z2wd/n0/data/0']
              resources: {limits: {memory: 8Gi}}
              env:
                - {name: FLYTE_INTERNAL_EXECUTION_ID, value: g3n8v5z2wd}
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
              state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:06Z'}}
      errorFiles:
        - name: error-c148365692495e7f963c70ea7da60754.pb
          content: CpkBChFVU0VSOlJ1bnRpbWVFcnJvchJgWy4uL3RoaXJkX3BhcnR5L2dsb28vZ2xvby90cmFuc3BvcnQvdGNwL3BhaXIuY2M6NTM0XSBDb25uZWN0aW9uIGNsb3NlZCBieSBwZWVyIFsxMC40LjIuMTddOjQxODczIAEqBgj8w5XNBjIYZzNuOHY1ejJ3ZC1uMC0wLXdvcmtlci0w
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: g3n8v5z2wd-n0-0-worker-1
          namespace: work
          uid: a29541b6-d10f-5aca-baa0-4e66da08527a
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: g3n8v5z2wd-n0-0
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '1'
            execution-id: g3n8v5z2wd
            node-id: n0
            project: demo
            domain: development
            task-name: train
            workflow-name: fit
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: g3n8v5z2wd-n0-0, uid: adca8658-9fca-55f4-b127-1b7787fe3750, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-c
          containers:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              args: [pyflyte-execute, --output-prefix, 's3://flyte-data/g3n8v5z2wd/n0/data/0']
              resources: {limits: {memory: 8Gi}}
              env:
                - {name: FLYTE_INTERNAL_EXECUTION_ID, value: g3n8v5z2wd}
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
              state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      errorFiles: []
  expect: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, culprit: g3n8v5z2wd-n0-0-worker-1}

- id: work-39
  note: 'Flyte: both workers store the same recoverable error in one second and exit 0.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: h6p4t8c2rj-n0-0-worker-0
          namespace: work
          uid: 2bb3a71b-1f9e-5f05-a04c-7e4e90577f97
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: h6p4t8c2rj-n0-0
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '0'
            execution-id: h6p4t8c2rj
            node-id: n0
            project: demo
            domain: development
            task-name: train
            workflow-name: fit
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: h6p4t8c2rj-n0-0, uid: 0624b914-50e6-51cd-92af-75d19fe6e352, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-b
          containers:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              args: [pyflyte-execute, --output-prefix, 's3://flyte-data/h6p4t8c2rj/n0/data/0']
              resources: {limits: {memory: 8Gi}}
              env:
                - {name: FLYTE_INTERNAL_EXECUTION_ID, value: h6p4t8c2rj}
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
              state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      errorFiles:
        - name: error-21a49295e4d65ae4935a93895adfe964.pb
          content: ClgKEFVTRVI6UmVjb3ZlcmFibGUSHnRoZSBmZWF0dXJlIHRhYmxlIGlzIG5vdCByZWFkeRgBIAEqBgj2w5XNBjIYaDZwNHQ4YzJyai1uMC0wLXdvcmtlci0w
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: h6p4t8c2rj-n0-0-worker-1
          namespace: work
          uid: 0a1bfce2-c484-5b4a-9895-8a7e656b649b
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: h6p4t8c2rj-n0-0
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '1'
            execution-id: h6p4t8c2rj
            node-id: n0
            project: demo
            domain: development
            task-name: train
            workflow-name: fit
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: h6p4t8c2rj-n0-0, uid: 0624b914-50e6-51cd-92af-75d19fe6e352, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-c
          containers:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              args: [pyflyte-execute, --output-prefix, 's3://flyte-data/h6p4t8c2rj/n0/data/0']
              resources: {limits: {memory: 8Gi}}
              env:
                - {name: FLYTE_INTERNAL_EXECUTION_ID, value: h6p4t8c2rj}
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
              state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      errorFiles:
        - name: error-a2b557c56d315afaafc6c33657741b2a.pb
          content: ClgKEFVTRVI6UmVjb3ZlcmFibGUSHnRoZSBmZWF0dXJlIHRhYmxlIGlzIG5vdCByZWFkeRgBIAEqBgj2w5XNBjIYaDZwNHQ4YzJyai1uMC0wLXdvcmtlci0x
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      metadata:
        name: h6p4t8c2rj-n0-0
        namespace: work
        uid: 0624b914-50e6-51cd-92af-75d19fe6e352
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {execution-id: h6p4t8c2rj, node-id: n0, project: demo, domain: development, task-name: train, workflow-name: fit}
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
            message: PyTorchJob work/h6p4t8c2rj-n0-0 succeeded.
            lastTransitionTime: '2026-03-02T10:10:02Z'
  expect: {outcome: Failed, cause: Declared, origin: User, recoverable: true, culprit: ''}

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
- id: ray-unlabelled-submitter-decides
  note: 'Ray: before KubeRay 1.7 the submitter has no label of Ray''s. It joins its cluster all the same, and its result is the group''s.'
  source: kuberay v1.6.2 ray-operator/controllers/ray/rayjob_controller.go createNewK8sJob
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata: {name: fit-head, namespace: work, labels: {ray.io/node-type: head, ray.io/cluster: fit-x7k2p}}
      spec: {containers: [{name: ray-head}]}
      status: {phase: Running, containerStatuses: [{name: ray-head, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]}
    - pod:
        apiVersion: v1
        kind: Pod
        metadata: {name: fit-q4zzb, namespace: work, labels: {batch.kubernetes.io/job-name: fit}}
        spec: {restartPolicy: Never, containers: [{name: ray-job-submitter}]}
        status:
          phase: Succeeded
          containerStatuses: [{name: ray-job-submitter, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}]
      logs: [{container: ray-job-submitter, text: "Job 'fit-1' succeeded\n"}]
  expect: {outcome: Succeeded}

- id: silent-head
  note: 'Ray: the node of the head is silent, and its only worker has died since.'
  source: made up
  now: '2026-03-02T10:20:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata: {name: lead, namespace: work, creationTimestamp: '2026-03-02T10:00:00Z', labels: {ray.io/cluster: app, ray.io/node-type: head, ray.io/is-ray-node: 'yes'}}
      spec: {restartPolicy: Never, nodeName: node-a, containers: [{name: ray-head}]}
      status: {phase: Running, containerStatuses: [{name: ray-head, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]}
    - apiVersion: v1
      kind: Pod
      metadata: {name: peer-0, namespace: work, creationTimestamp: '2026-03-02T10:00:00Z', labels: {ray.io/cluster: app, ray.io/node-type: worker, ray.io/is-ray-node: 'yes'}}
      spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: ray-worker}]}
      status: {phase: Failed, containerStatuses: [{name: ray-worker, state: {terminated: {exitCode: 1, finishedAt: '2026-03-02T10:12:00Z'}}}]}
    - apiVersion: v1
      kind: Node
      metadata: {name: node-a}
      status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: '2026-03-02T10:10:50Z'}]}
  expect: {outcome: Failed, cause: NodeLost, recoverable: true, culprit: lead}

- id: silent-driver-not-given-up
  note: 'Near miss: the node may still come back before the driver is evicted.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata: {name: lead, namespace: work, creationTimestamp: '2026-03-02T10:00:00Z', labels: {spark-app-selector: app, spark-role: driver}}
      spec: {restartPolicy: Never, nodeName: node-a, containers: [{name: spark-kubernetes-driver}]}
      status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]}
    - apiVersion: v1
      kind: Pod
      metadata: {name: peer-0, namespace: work, creationTimestamp: '2026-03-02T10:00:00Z', labels: {spark-app-selector: app, spark-role: executor}}
      spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: spark-kubernetes-executor}]}
      status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 56, finishedAt: '2026-03-02T10:12:00Z'}}}]}
    - apiVersion: v1
      kind: Node
      metadata: {name: node-a}
      status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: '2026-03-02T10:10:50Z'}]}
  expect: {outcome: Running, cause: NodeLost, recheckAfter: 50s}

- id: silent-driver-tolerates-an-hour
  note: 'Near miss: the driver asks for an hour.'
  source: made up
  now: '2026-03-02T10:20:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata: {name: lead, namespace: work, creationTimestamp: '2026-03-02T10:00:00Z', labels: {spark-app-selector: app, spark-role: driver}}
      spec: {restartPolicy: Never, nodeName: node-a, containers: [{name: spark-kubernetes-driver}], tolerations: [{key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 3600}]}
      status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]}
    - apiVersion: v1
      kind: Pod
      metadata: {name: peer-0, namespace: work, creationTimestamp: '2026-03-02T10:00:00Z', labels: {spark-app-selector: app, spark-role: executor}}
      spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: spark-kubernetes-executor}]}
      status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 56, finishedAt: '2026-03-02T10:12:00Z'}}}]}
    - apiVersion: v1
      kind: Node
      metadata: {name: node-a}
      status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: '2026-03-02T10:10:50Z'}]}
  expect: {outcome: Running, cause: NodeLost, recheckAfter: 50m50s}

- id: silent-driver-tolerates-all
  note: 'Near miss: the driver is never evicted.'
  source: made up
  now: '2026-03-02T10:20:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata: {name: lead, namespace: work, creationTimestamp: '2026-03-02T10:00:00Z', labels: {spark-app-selector: app, spark-role: driver}}
      spec: {restartPolicy: Never, nodeName: node-a, containers: [{name: spark-kubernetes-driver}], tolerations: [{operator: Exists}]}
      status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]}
    - apiVersion: v1
      kind: Pod
      metadata: {name: peer-0, namespace: work, creationTimestamp: '2026-03-02T10:00:00Z', labels: {spark-app-selector: app, spark-role: executor}}
      spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: spark-kubernetes-executor}]}
      status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 56, finishedAt: '2026-03-02T10:12:00Z'}}}]}
    - apiVersion: v1
      kind: Node
      metadata: {name: node-a}
      status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: '2026-03-02T10:10:50Z'}]}
  expect: {outcome: Running, cause: NodeLost}

- id: silent-driver-with-a-live-executor
  note: 'Near miss: an executor still runs, so perhaps only the kubelet is down.'
  source: made up
  now: '2026-03-02T10:20:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata: {name: lead, namespace: work, creationTimestamp: '2026-03-02T10:00:00Z', labels: {spark-app-selector: app, spark-role: driver}}
      spec: {restartPolicy: Never, nodeName: node-a, containers: [{name: spark-kubernetes-driver}]}
      status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]}
    - apiVersion: v1
      kind: Pod
      metadata: {name: peer-0, namespace: work, creationTimestamp: '2026-03-02T10:00:00Z', labels: {spark-app-selector: app, spark-role: executor}}
      spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: spark-kubernetes-executor}]}
      status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 56, finishedAt: '2026-03-02T10:12:00Z'}}}]}
    - apiVersion: v1
      kind: Pod
      metadata: {name: peer-1, namespace: work, creationTimestamp: '2026-03-02T10:00:00Z', labels: {spark-app-selector: app, spark-role: executor}}
      spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: spark-kubernetes-executor}]}
      status: {phase: Running, containerStatuses: [{name: spark-kubernetes-executor, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]}
    - apiVersion: v1
      kind: Node
      metadata: {name: node-a}
      status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: '2026-03-02T10:10:50Z'}]}
  expect: {outcome: Running, cause: NodeLost}

- id: silent-driver-after-its-executor-failed
  note: 'Near miss: the executor had failed before, which says nothing of the driver.'
  source: made up
  now: '2026-03-02T10:20:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata: {name: lead, namespace: work, creationTimestamp: '2026-03-02T10:00:00Z', labels: {spark-app-selector: app, spark-role: driver}}
      spec: {restartPolicy: Never, nodeName: node-a, containers: [{name: spark-kubernetes-driver}]}
      status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]}
    - apiVersion: v1
      kind: Pod
      metadata: {name: peer-0, namespace: work, creationTimestamp: '2026-03-02T10:00:00Z', labels: {spark-app-selector: app, spark-role: executor}}
      spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: spark-kubernetes-executor}]}
      status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 52, finishedAt: '2026-03-02T10:05:00Z'}}}]}
    - apiVersion: v1
      kind: Node
      metadata: {name: node-a}
      status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: '2026-03-02T10:10:50Z'}]}
  expect: {outcome: Running, cause: NodeLost}

- id: silent-driver-deletes-its-executor
  note: 'Near miss: a driver that is alive deletes its executors.'
  source: made up
  now: '2026-03-02T10:20:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata: {name: lead, namespace: work, creationTimestamp: '2026-03-02T10:00:00Z', labels: {spark-app-selector: app, spark-role: driver}}
      spec: {restartPolicy: Never, nodeName: node-a, containers: [{name: spark-kubernetes-driver}]}
      status: {phase: Running, containerStatuses: [{name: spark-kubernetes-driver, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]}
    - apiVersion: v1
      kind: Pod
      metadata: {name: peer-0, namespace: work, creationTimestamp: '2026-03-02T10:00:00Z', labels: {spark-app-selector: app, spark-role: executor}, deletionTimestamp: '2026-03-02T10:12:25Z', deletionGracePeriodSeconds: 30}
      spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: spark-kubernetes-executor}]}
      status: {phase: Failed, containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 143, finishedAt: '2026-03-02T10:12:00Z'}}}]}
    - apiVersion: v1
      kind: Node
      metadata: {name: node-a}
      status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: '2026-03-02T10:10:50Z'}]}
  expect: {outcome: Running, cause: NodeLost}
