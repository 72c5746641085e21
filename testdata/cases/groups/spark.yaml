# Groups of the kind SparkApplication. Model-labelled.

- id: trap-28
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

- id: trap-29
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

- id: trap-30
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

- id: group-14
  note: 'Spark: the driver is done. Three executors failed on the way, and were replaced.'
  source: https://github.com/apache-spark-on-k8s/spark/pull/624
  now: '2026-03-02T10:11:40Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-driver
        namespace: work
        uid: 470dd44e-90c3-5ae3-a035-6209c577883b
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: driver}
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: spark-kubernetes-driver
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:03:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-exec-1
        namespace: work
        uid: 263afd5c-823e-5a10-b114-9bf3792575b2
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: executor, spark-exec-id: '1'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: 470dd44e-90c3-5ae3-a035-6209c577883b, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:02:58Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-exec-2
        namespace: work
        uid: c8c3edbd-5cb6-5496-b186-853da2fd199a
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: executor, spark-exec-id: '2'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: 470dd44e-90c3-5ae3-a035-6209c577883b, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0'}], nodeName: node-c}
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:02:58Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-exec-3
        namespace: work
        uid: c1c21d89-7d74-5ddd-8d8c-27e45361a249
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: executor, spark-exec-id: '3'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: 470dd44e-90c3-5ae3-a035-6209c577883b, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0'}], nodeName: node-d}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:02:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-exec-4
        namespace: work
        uid: c0b401f9-cc66-51b0-9215-24e6f6f37fac
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: executor, spark-exec-id: '4'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: 470dd44e-90c3-5ae3-a035-6209c577883b, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0'}], nodeName: node-e}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:02:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-exec-5
        namespace: work
        uid: 0fcb441b-2264-56d9-8b70-7671886a09a8
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: executor, spark-exec-id: '5'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: 470dd44e-90c3-5ae3-a035-6209c577883b, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0'}], nodeName: node-f}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:02:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-exec-6
        namespace: work
        uid: 8f5c1cea-3e6b-55ff-9b52-4209c1d2d361
        creationTimestamp: '2026-03-02T10:02:10Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: executor, spark-exec-id: '6'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: 470dd44e-90c3-5ae3-a035-6209c577883b, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0'}], nodeName: node-g}
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:02:10Z'}]
        startTime: '2026-03-02T10:02:11Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:02:15Z', finishedAt: '2026-03-02T10:02:58Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-exec-7
        namespace: work
        uid: d10d3c7c-c89a-5a4f-b192-a5e421ad1af0
        creationTimestamp: '2026-03-02T10:02:10Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: executor, spark-exec-id: '7'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: 470dd44e-90c3-5ae3-a035-6209c577883b, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0'}], nodeName: node-h}
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:02:10Z'}]
        startTime: '2026-03-02T10:02:11Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:02:15Z', finishedAt: '2026-03-02T10:02:58Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-exec-8
        namespace: work
        uid: acf8939b-e7bd-5633-af6b-caaf8484b09e
        creationTimestamp: '2026-03-02T10:02:10Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: executor, spark-exec-id: '8'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: 470dd44e-90c3-5ae3-a035-6209c577883b, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0'}], nodeName: node-i}
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:02:10Z'}]
        startTime: '2026-03-02T10:02:11Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:02:15Z', finishedAt: '2026-03-02T10:02:58Z'}}
  expect: {outcome: Succeeded, culprit: ''}

- id: group-35
  note: 'Spark: the driver exits 11 (too many executor failures) after three executors were OOM-killed.'
  source: made up
  now: '2026-03-02T10:11:40Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-driver
        namespace: work
        uid: 470dd44e-90c3-5ae3-a035-6209c577883b
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: driver}
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: spark-kubernetes-driver
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 11, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-exec-1
        namespace: work
        uid: 263afd5c-823e-5a10-b114-9bf3792575b2
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: executor, spark-exec-id: '1'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: 470dd44e-90c3-5ae3-a035-6209c577883b, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:06:40Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-exec-2
        namespace: work
        uid: c8c3edbd-5cb6-5496-b186-853da2fd199a
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: executor, spark-exec-id: '2'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: 470dd44e-90c3-5ae3-a035-6209c577883b, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0'}], nodeName: node-c}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:08:20Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-exec-3
        namespace: work
        uid: c1c21d89-7d74-5ddd-8d8c-27e45361a249
        creationTimestamp: '2026-03-02T10:06:45Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: executor, spark-exec-id: '3'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: 470dd44e-90c3-5ae3-a035-6209c577883b, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0'}], nodeName: node-d}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:06:45Z'}]
        startTime: '2026-03-02T10:06:46Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:06:55Z', finishedAt: '2026-03-02T10:09:58Z'}}
  expect: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, culprit: ''}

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
