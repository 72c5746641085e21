# Pods of the platform spark: successes, failures, helpers and traps. Model-labelled.

- id: field-0095
  note: The node vanished before the driver started, leaving a Failed pod without container statuses that the operator kept waiting on.
  source: https://github.com/apache/spark-kubernetes-operator/issues/863
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-fa883f
      namespace: work
      uid: fa883f3f-197d-4951-adf9-434846b8a34f
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {spark-role: driver}
      deletionTimestamp: '2026-03-02T10:09:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-a, containers: [{name: spark-kubernetes-driver, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions:
        - type: DisruptionTarget
          status: 'True'
          reason: DeletionByPodGC
          message: 'PodGC: node no longer exists'
          lastTransitionTime: '2026-03-02T10:09:30Z'
  now: '2026-03-02T11:09:30Z'
  expect: {outcome: Failed, cause: NodeLost, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

- id: layout-05
  note: Spark executor exit 52 is a JVM OutOfMemoryError. The remedy is spark.executor.memory, not only the limit.
  source: https://github.com/apache/spark/blob/0c9d689a2a76f372a4cf06e59c6cfddc316b8492/core/src/main/scala/org/apache/spark/executor/ExecutorExitCode.scala
  pod:
    apiVersion: v1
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
          state: {terminated: {exitCode: 52, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true, exitCode: 52}

- id: layout-06
  note: 'Spark executor exit 56: heartbeats did not reach the driver, which may be the network''s or the driver''s fault.'
  source: https://github.com/apache/spark/blob/0c9d689a2a76f372a4cf06e59c6cfddc316b8492/core/src/main/scala/org/apache/spark/executor/ExecutorExitCode.scala
  pod:
    apiVersion: v1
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
          state: {terminated: {exitCode: 56, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Failed, origin: Unknown, recoverable: true, exitCode: 56}

- id: layout-07
  note: Spark driver is done, and a log sidecar keeps running.
  source: https://github.com/kubeflow/spark-operator/blob/38082f3318e9/pkg/common/spark.go
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: etl-driver
      namespace: work
      uid: 470dd44e-90c3-5ae3-a035-6209c577883b
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: driver}
    spec:
      restartPolicy: Never
      containers:
        - {name: spark-kubernetes-driver, image: 'registry.example.com/team/app:1.0'}
        - {name: fluent-bit, image: 'registry.example.com/team/app:1.0'}
      nodeName: node-a
    status:
      phase: Running
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: spark-kubernetes-driver
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - {name: fluent-bit, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Succeeded, inconclusive: ''}

- id: spark-success
  source: made up from the platform's source
  note: The driver's exit is the application's result.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: spark-success, labels: {spark-role: driver, spark-app-selector: spark-1}}
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Succeeded, inconclusive: ''}

- id: spark-failure
  source: made up from the platform's source
  note: The driver exits 1 when the application throws.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: spark-failure, labels: {spark-role: driver, spark-app-selector: spark-1}}
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver}]}
    status:
      phase: Failed
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect:
    platform: spark
    outcome: Failed
    cause: NonZeroExit
    origin: User
    recoverable: true
    container: spark-kubernetes-driver
    inconclusive: ''

- id: spark-bystander-fails
  source: made up from the platform's source
  note: Only the driver's container runs the application.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: spark-bystander-fails, labels: {spark-role: driver, spark-app-selector: spark-1}}
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver}, {name: log-shipper}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: log-shipper, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Succeeded, inconclusive: ''}

- id: spark-sidecar-hides-failure
  source: made up from the platform's source
  note: A sidecar keeps the pod Running after the driver has failed.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: spark-sidecar-hides-failure, labels: {spark-role: driver, spark-app-selector: spark-1}}
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver}, {name: log-shipper}]}
    status:
      phase: Running
      containerStatuses:
        - {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: log-shipper, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect:
    platform: spark
    outcome: Failed
    cause: NonZeroExit
    origin: User
    recoverable: true
    container: spark-kubernetes-driver
    inconclusive: ''

- id: spark-renamed-driver
  source: made up from the platform's source
  note: A pod template may rename the driver's container.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: spark-renamed-driver, labels: {spark-role: driver, spark-app-selector: spark-1}}
    spec: {restartPolicy: Never, containers: [{name: etl}, {name: log-shipper}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: etl, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: log-shipper, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: etl, inconclusive: ''}

- id: spark-renamed-driver-last
  source: made up from the platform's source
  note: Spark puts its container after those of the pod template, and only its argument tells it from them.
  pod:
    metadata: {name: spark-renamed-driver-last, labels: {spark-role: driver, spark-app-selector: spark-1}}
    spec: {restartPolicy: Never, containers: [{name: log-shipper}, {name: etl, args: [driver, --properties-file, spark.properties]}]}
    status:
      phase: Running
      containerStatuses:
        - {name: log-shipper, state: {running: {}}}
        - {name: etl, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Succeeded, inconclusive: ''}

- id: spark-renamed-driver-trimmed
  source: made up from the platform's source
  note: Without the argument, either container may be the driver, so both count.
  pod:
    metadata: {name: spark-renamed-driver-trimmed, labels: {spark-role: driver, spark-app-selector: spark-1}}
    spec: {restartPolicy: Never, containers: [{name: log-shipper}, {name: etl}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: log-shipper, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}
        - {name: etl, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Failed, cause: NonZeroExit, container: etl}

- id: spark-driver-11
  source: made up from the platform's source
  note: The driver exits 11 after too many executor failures, whatever caused them.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: spark-driver-11, labels: {spark-role: driver, spark-app-selector: spark-1}}
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver}]}
    status:
      phase: Failed
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 11, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Failed, origin: Unknown, recoverable: true, container: spark-kubernetes-driver}

- id: spark-driver-52
  source: made up from the platform's source
  note: The driver shares exit 52, an uncaught OutOfMemoryError, with the executors.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: spark-driver-52, labels: {spark-role: driver, spark-app-selector: spark-1}}
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver}]}
    status:
      phase: Failed
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 52, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true, container: spark-kubernetes-driver}

- id: spark-driver-101
  source: made up from the platform's source
  note: spark-submit exits 101 when it cannot load the main class.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: spark-driver-101, labels: {spark-role: driver, spark-app-selector: spark-1}}
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver}]}
    status:
      phase: Failed
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 101, reason: Error, finishedAt: '2026-03-02T10:00:15Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Failed, origin: User, container: spark-kubernetes-driver}

- id: spark-driver-124
  source: made up from the platform's source
  note: The time-out plugin ends the driver with 124 after the minutes that the user set.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: spark-driver-124, labels: {spark-role: driver, spark-app-selector: spark-1}}
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver}]}
    status:
      phase: Failed
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 124, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Failed, cause: DeadlineExceeded, origin: User, recoverable: false, container: spark-kubernetes-driver}

- id: spark-executor-exit-zero
  source: made up from the platform's source
  note: An executor exits 0 when the driver tells it to stop, after a failed application too.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: spark-executor-exit-zero
      labels: {spark-role: executor, spark-app-selector: spark-1, spark-exec-id: '1'}
      ownerReferences: [{apiVersion: v1, kind: Pod, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor}]}
    status:
      phase: Succeeded
      containerStatuses:
        - {name: spark-kubernetes-executor, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Succeeded, inconclusive: true}

- id: spark-executor-deleted
  source: made up from the platform's source
  note: The driver deletes executors when it scales down and when it ends, with any result.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: spark-executor-deleted
      labels: {spark-role: executor, spark-app-selector: spark-1, spark-exec-id: '1'}
      ownerReferences: [{apiVersion: v1, kind: Pod, name: work, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor}]}
    status:
      phase: Failed
      containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 143, reason: Error, finishedAt: '2026-03-02T10:10:02Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Failed, cause: Killed, origin: Unknown, recoverable: true, inconclusive: true}

- id: spark-executor-52
  source: made up from the platform's source
  note: Exit 52 is an OutOfMemoryError in the JVM.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: spark-executor-52
      labels: {spark-role: executor, spark-app-selector: spark-1, spark-exec-id: '1'}
      ownerReferences: [{apiVersion: v1, kind: Pod, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor}]}
    status:
      phase: Failed
      containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 52, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true, container: spark-kubernetes-executor}

- id: spark-executor-53
  source: made up from the platform's source
  note: Exit 53 means that no local directory could be made, for a bad setting or a bad disk.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: spark-executor-53
      labels: {spark-role: executor, spark-app-selector: spark-1, spark-exec-id: '1'}
      ownerReferences: [{apiVersion: v1, kind: Pod, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor}]}
    status:
      phase: Failed
      containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 53, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Failed, recoverable: true, container: spark-kubernetes-executor}

- id: spark-executor-56
  source: made up from the platform's source
  note: Exit 56 means that heartbeats did not reach the driver.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: spark-executor-56
      labels: {spark-role: executor, spark-app-selector: spark-1, spark-exec-id: '1'}
      ownerReferences: [{apiVersion: v1, kind: Pod, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor}]}
    status:
      phase: Failed
      containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 56, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Failed, origin: Unknown, recoverable: true, container: spark-kubernetes-executor}

- id: spark-executor-57
  source: made up from the platform's source
  note: The task reaper ends the JVM with 57 when a killed task will not stop.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: spark-executor-57
      labels: {spark-role: executor, spark-app-selector: spark-1, spark-exec-id: '1'}
      ownerReferences: [{apiVersion: v1, kind: Pod, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor}]}
    status:
      phase: Failed
      containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 57, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Failed, recoverable: true, container: spark-kubernetes-executor}

- id: spark-executor-58
  source: made up from the platform's source
  note: Exit 58 means that the block manager could not register with the driver again.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: spark-executor-58
      labels: {spark-role: executor, spark-app-selector: spark-1, spark-exec-id: '1'}
      ownerReferences: [{apiVersion: v1, kind: Pod, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor}]}
    status:
      phase: Failed
      containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 58, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Failed, origin: Unknown, recoverable: true, container: spark-kubernetes-executor}

- id: report-0139
  note: the ConfigMap that spark-submit makes is missing at random; a new driver pod works; clock moved past the grace
  source: https://github.com/kubeflow/spark-operator/issues/714
  now: '2026-03-02T10:11:40Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: driver
      namespace: work
      uid: uid-driver
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {spark-role: driver, sparkoperator.k8s.io/launched-by-spark-operator: 'true'}
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: 'registry.example/app:1'}], nodeName: node-1}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - name: spark-kubernetes-driver
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {waiting: {reason: ContainerCreating}}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: driver.3, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: driver, namespace: work, uid: uid-driver}
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "spark-conf-volume" : configmap "app-1-driver-conf-map" not found'
      type: Warning
      source: {component: kubelet}
      firstTimestamp: '2026-03-02T10:00:02Z'
      lastTimestamp: '2026-03-02T10:10:20Z'
      count: 13
  expect: {outcome: Failed, origin: System, recoverable: true}

- id: report-0139-near-miss
  source: made up
  note: the ConfigMap that is missing is the user's own
  now: '2026-03-02T10:11:40Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: driver
      namespace: work
      uid: uid-driver
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {spark-role: driver, sparkoperator.k8s.io/launched-by-spark-operator: 'true'}
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: 'registry.example/app:1'}], nodeName: node-1}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - name: spark-kubernetes-driver
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {waiting: {reason: ContainerCreating}}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: driver.3, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: driver, namespace: work, uid: uid-driver}
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "settings" : configmap "settings" not found'
      type: Warning
      source: {component: kubelet}
      firstTimestamp: '2026-03-02T10:00:02Z'
      lastTimestamp: '2026-03-02T10:10:20Z'
      count: 13
  expect: {cause: BadConfig, origin: User}
