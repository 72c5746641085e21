# What a pod's Job adds: its retries, deadline, suspension and end. Model-labelled.

- id: report-0146
  note: the Job's deadline passed and its controller deleted the pod; pod filled in
  source: https://github.com/cdapio/cdap-operator/pull/36
  now: '2026-03-02T10:12:20Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: upgrade-1
      namespace: work
      uid: uid-upgrade-1
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: upgrade, uid: uid-upgrade, controller: true}]
      deletionTimestamp: '2026-03-02T10:12:15Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example/app:1'}], nodeName: node-1}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - name: main
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:10:00Z', finishedAt: '2026-03-02T10:11:46Z'}}
  job:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: upgrade, namespace: work, uid: uid-upgrade, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example/app:1'}]}}, activeDeadlineSeconds: 700}
    status:
      failed: 5
      startTime: '2026-03-02T10:00:00Z'
      conditions:
        - type: Failed
          status: 'True'
          reason: DeadlineExceeded
          message: Job was active longer than specified deadline
          lastTransitionTime: '2026-03-02T10:11:45Z'
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: upgrade-1.11, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: upgrade-1, namespace: work, uid: uid-upgrade-1, fieldPath: 'spec.containers{main}'}
      reason: Killing
      message: Stopping container main
      type: Normal
      source: {component: kubelet}
      firstTimestamp: '2026-03-02T10:11:45Z'
      lastTimestamp: '2026-03-02T10:11:45Z'
      count: 1
    - apiVersion: v1
      kind: Event
      metadata: {name: upgrade.12, namespace: work}
      involvedObject: {apiVersion: batch/v1, kind: Job, name: upgrade, namespace: work, uid: uid-upgrade}
      reason: DeadlineExceeded
      message: Job was active longer than specified deadline
      type: Warning
      source: {component: job-controller}
      firstTimestamp: '2026-03-02T10:11:45Z'
      lastTimestamp: '2026-03-02T10:11:45Z'
      count: 1
  expect: {outcome: Failed, origin: User, recoverable: false, cause: DeadlineExceeded}

- id: report-0146-without-the-job
  source: made up
  note: 'Near miss: only the Job knows.'
  now: '2026-03-02T10:12:20Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: upgrade-1
      namespace: work
      uid: uid-upgrade-1
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: upgrade, uid: uid-upgrade, controller: true}]
      deletionTimestamp: '2026-03-02T10:12:15Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example/app:1'}], nodeName: node-1}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - name: main
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:10:00Z', finishedAt: '2026-03-02T10:11:46Z'}}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: upgrade-1.11, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: upgrade-1, namespace: work, uid: uid-upgrade-1, fieldPath: 'spec.containers{main}'}
      reason: Killing
      message: Stopping container main
      type: Normal
      source: {component: kubelet}
      firstTimestamp: '2026-03-02T10:11:45Z'
      lastTimestamp: '2026-03-02T10:11:45Z'
      count: 1
    - apiVersion: v1
      kind: Event
      metadata: {name: upgrade.12, namespace: work}
      involvedObject: {apiVersion: batch/v1, kind: Job, name: upgrade, namespace: work, uid: uid-upgrade}
      reason: DeadlineExceeded
      message: Job was active longer than specified deadline
      type: Warning
      source: {component: job-controller}
      firstTimestamp: '2026-03-02T10:11:45Z'
      lastTimestamp: '2026-03-02T10:11:45Z'
      count: 1
  expect: {cause: Killed, recoverable: true}

- id: report-0147
  note: Kueue preempts by suspending the Job; the pod just gets SIGTERM; Job events filled in
  source: https://github.com/kubernetes-sigs/jobset/issues/1117
  now: '2026-03-02T10:10:10Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: train-0
      namespace: work
      uid: uid-train-0
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: train, uid: uid-train, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example/app:1'}], nodeName: node-1}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - name: main
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
  job:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: train, namespace: work, uid: uid-train, labels: {kueue.x-k8s.io/queue-name: q}}
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example/app:1'}]}}, suspend: true}
    status:
      conditions: [{type: Suspended, status: 'True', reason: JobSuspended, message: Job suspended, lastTransitionTime: '2026-03-02T10:10:00Z'}]
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: train-0.13, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: train-0, namespace: work, uid: uid-train-0, fieldPath: 'spec.containers{main}'}
      reason: Killing
      message: Stopping container main
      type: Normal
      source: {component: kubelet}
      firstTimestamp: '2026-03-02T10:10:00Z'
      lastTimestamp: '2026-03-02T10:10:00Z'
      count: 1
    - apiVersion: v1
      kind: Event
      metadata: {name: train.14, namespace: work}
      involvedObject: {apiVersion: batch/v1, kind: Job, name: train, namespace: work, uid: uid-train}
      reason: Stopped
      message: 'Preempted to accommodate a workload (UID: uid-w2) due to prioritization in the ClusterQueue'
      type: Normal
      source: {component: kueue-job-controller}
      firstTimestamp: '2026-03-02T10:10:00Z'
      lastTimestamp: '2026-03-02T10:10:00Z'
      count: 1
    - apiVersion: v1
      kind: Event
      metadata: {name: train.15, namespace: work}
      involvedObject: {apiVersion: batch/v1, kind: Job, name: train, namespace: work, uid: uid-train}
      reason: Suspended
      message: Job suspended
      type: Normal
      source: {component: job-controller}
      firstTimestamp: '2026-03-02T10:10:00Z'
      lastTimestamp: '2026-03-02T10:10:00Z'
      count: 1
  expect: {outcome: Failed, origin: System, recoverable: true, cause: Preempted, intended: true}

- id: report-0147-queue-stopped
  source: made up
  note: 'Near miss: Kueue stopped the Job for another reason.'
  now: '2026-03-02T10:10:10Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: train-0
      namespace: work
      uid: uid-train-0
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: train, uid: uid-train, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example/app:1'}], nodeName: node-1}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - name: main
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
  job:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: train, namespace: work, uid: uid-train, labels: {kueue.x-k8s.io/queue-name: q}}
    spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example/app:1'}]}}, suspend: true}
    status:
      conditions: [{type: Suspended, status: 'True', reason: JobSuspended, message: Job suspended, lastTransitionTime: '2026-03-02T10:10:00Z'}]
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: train-0.13, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: train-0, namespace: work, uid: uid-train-0, fieldPath: 'spec.containers{main}'}
      reason: Killing
      message: Stopping container main
      type: Normal
      source: {component: kubelet}
      firstTimestamp: '2026-03-02T10:10:00Z'
      lastTimestamp: '2026-03-02T10:10:00Z'
      count: 1
    - apiVersion: v1
      kind: Event
      metadata: {name: train.14, namespace: work}
      involvedObject: {apiVersion: batch/v1, kind: Job, name: train, namespace: work, uid: uid-train}
      reason: Stopped
      message: The ClusterQueue is stopped
      type: Normal
      source: {component: kueue-job-controller}
      firstTimestamp: '2026-03-02T10:10:00Z'
      lastTimestamp: '2026-03-02T10:10:00Z'
      count: 1
    - apiVersion: v1
      kind: Event
      metadata: {name: train.15, namespace: work}
      involvedObject: {apiVersion: batch/v1, kind: Job, name: train, namespace: work, uid: uid-train}
      reason: Suspended
      message: Job suspended
      type: Normal
      source: {component: job-controller}
      firstTimestamp: '2026-03-02T10:10:00Z'
      lastTimestamp: '2026-03-02T10:10:00Z'
      count: 1
  expect: {cause: Evicted, origin: System}

- id: kueue-job-preempted
  note: A Job's pods get nothing from Kueue. The reason is only in the Stopped Event on the Job.
  source: kueue v0.17.0 pkg/controller/jobframework/reconciler.go stopJob; jobs/job/job_controller.go Stop
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: j, uid: j1, controller: true}]
      deletionTimestamp: '2026-12-01T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:02Z'}}}
  events:
    - involvedObject: {apiVersion: batch/v1, kind: Job, namespace: 'n', name: j, uid: j1}
      reason: Stopped
      message: 'Preempted to accommodate a workload (UID: w9, JobUID: j9) due to prioritization in the ClusterQueue; preemptor path: /cq; preemptee path: /cq'
      firstTimestamp: '2026-12-01T10:10:00Z'
      lastTimestamp: '2026-12-01T10:10:00Z'
      count: 1
  job:
    metadata: {name: j, namespace: 'n', uid: j1, labels: {kueue.x-k8s.io/queue-name: q}}
    spec: {suspend: true, template: {}}
    status:
      conditions: [{type: Suspended, status: 'True', reason: JobSuspended, message: Job suspended, lastTransitionTime: '2026-12-01T10:10:00Z'}]
  expect: {outcome: Failed, cause: Preempted, origin: System}

- id: kueue-job-max-execution-time
  note: 'Near miss: the same suspension, but Kueue will not resume this Job.'
  source: kueue v0.17.0 pkg/controller/jobframework/reconciler.go stopJob; jobs/job/job_controller.go Stop
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: j, uid: j1, controller: true}]
      deletionTimestamp: '2026-12-01T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:02Z'}}}
  events:
    - involvedObject: {apiVersion: batch/v1, kind: Job, namespace: 'n', name: j, uid: j1}
      reason: Stopped
      message: The workload is deactivated due to exceeding the maximum execution time
      firstTimestamp: '2026-12-01T10:10:00Z'
      lastTimestamp: '2026-12-01T10:10:00Z'
      count: 1
  job:
    metadata: {name: j, namespace: 'n', uid: j1, labels: {kueue.x-k8s.io/queue-name: q}}
    spec: {suspend: true, template: {}}
    status:
      conditions: [{type: Suspended, status: 'True', reason: JobSuspended, message: Job suspended, lastTransitionTime: '2026-12-01T10:10:00Z'}]
  expect: {outcome: Failed, cause: DeadlineExceeded, recoverable: false}

- id: job-terminating-pod-counts-as-failed
  note: Under the default podReplacementPolicy, a pod that is being deleted is counted as failed at once.
  source: kubernetes v1.34.3 pkg/controller/job/job_controller.go isPodFailed
  now: '2026-12-01T10:10:10Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: j, uid: j1, controller: true}]
      deletionTimestamp: '2026-12-01T10:10:30Z'
      deletionGracePeriodSeconds: 30
      finalizers: [batch.kubernetes.io/job-tracking]
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Running
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {running: {startedAt: '2026-12-01T10:00:05Z'}}}]
  job:
    metadata: {name: j, namespace: 'n', uid: j1}
    spec: {backoffLimit: 6, podReplacementPolicy: TerminatingOrFailed, template: {}}
    status: {conditions: []}
  expect: {orchestrator: {outcome: Failed, phase: Count}}

- id: job-terminating-pod-is-awaited
  source: made up from upstream source
  note: 'Near miss: under podReplacementPolicy Failed the controller waits for the phase.'
  now: '2026-12-01T10:10:10Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: j, uid: j1, controller: true}]
      deletionTimestamp: '2026-12-01T10:10:30Z'
      deletionGracePeriodSeconds: 30
      finalizers: [batch.kubernetes.io/job-tracking]
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Running
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {running: {startedAt: '2026-12-01T10:00:05Z'}}}]
  job: {metadata: {name: j, namespace: 'n', uid: j1}, spec: {backoffLimit: 6, podReplacementPolicy: Failed, template: {}}, status: {conditions: []}}
  expect: {orchestrator: {outcome: Running, phase: ''}}

- id: job-terminating-pod-exits-0
  source: made up from upstream source
  note: It was counted as failed before it exited 0.
  now: '2026-12-01T10:10:10Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: j, uid: j1, controller: true}]
      deletionTimestamp: '2026-12-01T10:10:30Z'
      deletionGracePeriodSeconds: 30
      finalizers: [batch.kubernetes.io/job-tracking]
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {terminated: {exitCode: 0, finishedAt: '2026-12-01T10:10:05Z'}}}]
  job:
    metadata: {name: j, namespace: 'n', uid: j1}
    spec: {backoffLimit: 6, podReplacementPolicy: TerminatingOrFailed, template: {}}
    status: {conditions: []}
  expect: {orchestrator: {outcome: Failed, phase: Count}}

- id: job-pod-deleted-after-success
  source: made up from upstream source
  note: 'Near miss: the pod had succeeded before it was deleted.'
  now: '2026-12-01T10:10:10Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: j, uid: j1, controller: true}]
      deletionTimestamp: '2026-12-01T10:10:30Z'
      deletionGracePeriodSeconds: 30
      finalizers: [batch.kubernetes.io/job-tracking]
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {terminated: {exitCode: 0, finishedAt: '2026-12-01T10:05:00Z'}}}]
  job:
    metadata: {name: j, namespace: 'n', uid: j1}
    spec: {backoffLimit: 6, podReplacementPolicy: TerminatingOrFailed, template: {}}
    status: {conditions: []}
  expect: {outcome: Succeeded, orchestrator: {phase: Succeeded}}

- id: job-suspended-is-not-counted
  note: A suspended Job removes its finalizer and then deletes the pod, so nothing is counted.
  source: kubernetes v1.34.3 pkg/controller/job/job_controller.go manageJob, deleteJobPods
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: j, uid: j1, controller: true}]
      deletionTimestamp: '2026-12-01T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:02Z'}}}
  job:
    metadata: {name: j, namespace: 'n', uid: j1}
    spec: {backoffLimit: 6, podReplacementPolicy: TerminatingOrFailed, template: {}, suspend: true}
    status: {conditions: [{type: Suspended, status: 'True', reason: JobSuspended, lastTransitionTime: '2026-12-01T10:10:00Z'}]}
  expect: {orchestrator: {phase: Ignore}, cause: Preempted, retry: {action: Retry, budget: System}}

- id: job-suspended-after-the-failure
  source: made up from upstream source
  note: 'Near miss: the pod had failed five minutes before.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: j, uid: j1, controller: true}]
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {terminated: {exitCode: 1, finishedAt: '2026-12-01T10:05:00Z'}}}]
  job:
    metadata: {name: j, namespace: 'n', uid: j1}
    spec: {backoffLimit: 6, podReplacementPolicy: TerminatingOrFailed, template: {}, suspend: true}
    status: {conditions: [{type: Suspended, status: 'True', reason: JobSuspended, lastTransitionTime: '2026-12-01T10:10:00Z'}]}
  expect: {cause: NonZeroExit, orchestrator: {phase: Count}}

- id: job-suspended-after-a-deletion
  source: made up from upstream source
  note: 'Near miss: somebody else had deleted the pod before.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: j, uid: j1, controller: true}]
      deletionTimestamp: '2026-12-01T10:05:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {terminated: {exitCode: 143, finishedAt: '2026-12-01T10:05:02Z'}}}]
  job:
    metadata: {name: j, namespace: 'n', uid: j1}
    spec: {backoffLimit: 6, podReplacementPolicy: TerminatingOrFailed, template: {}, suspend: true}
    status: {conditions: [{type: Suspended, status: 'True', reason: JobSuspended, lastTransitionTime: '2026-12-01T10:10:00Z'}]}
  expect: {cause: Killed, orchestrator: {phase: Count}}

- id: job-resumed-since
  source: made up from upstream source
  note: The Job is running again, and keeps only the time of that.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: j, uid: j1, controller: true}]
      deletionTimestamp: '2026-12-01T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:02Z'}}}
  job:
    metadata: {name: j, namespace: 'n', uid: j1}
    spec: {backoffLimit: 6, podReplacementPolicy: TerminatingOrFailed, template: {}, suspend: false}
    status: {conditions: [{type: Suspended, status: 'False', reason: JobResumed, lastTransitionTime: '2026-12-01T10:10:20Z'}]}
  expect: {cause: Preempted, orchestrator: {phase: Ignore}}

- id: job-success-policy-leftover
  note: Once successPolicy is met, the controller deletes the remaining pods.
  source: kubernetes v1.34.3 pkg/controller/job/job_controller.go syncJob, deleteActivePods
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: j, uid: j1, controller: true}]
      deletionTimestamp: '2026-12-01T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:02Z'}}}
  job:
    metadata: {name: j, namespace: 'n', uid: j1}
    spec:
      backoffLimit: 6
      podReplacementPolicy: TerminatingOrFailed
      template: {}
      completionMode: Indexed
      completions: 2
      parallelism: 2
      successPolicy: {rules: [{succeededIndexes: '0'}]}
    status: {conditions: [{type: SuccessCriteriaMet, status: 'True', reason: SuccessPolicy, lastTransitionTime: '2026-12-01T10:10:00Z'}]}
  expect: {retry: {action: Stop}, rule: job_finished, orchestrator: {phase: Ignore}}

- id: job-success-policy-not-met
  source: made up from upstream source
  note: 'Near miss: the Job goes on.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: j, uid: j1, controller: true}]
      deletionTimestamp: '2026-12-01T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:02Z'}}}
  job:
    metadata: {name: j, namespace: 'n', uid: j1}
    spec:
      backoffLimit: 6
      podReplacementPolicy: TerminatingOrFailed
      template: {}
      completionMode: Indexed
      completions: 2
      parallelism: 2
      successPolicy: {rules: [{succeededIndexes: '0'}]}
    status: {conditions: []}
  expect: {rule: deletion, retry: {action: Retry}}

- id: job-deadline
  note: The Job's deadline deletes its pods and ends the Job.
  source: kubernetes v1.34.3 pkg/controller/job/job_controller.go syncJob, pastActiveDeadline
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: j, uid: j1, controller: true}]
      deletionTimestamp: '2026-12-01T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:02Z'}}}
  job:
    metadata: {name: j, namespace: 'n', uid: j1}
    spec: {backoffLimit: 6, podReplacementPolicy: TerminatingOrFailed, template: {}, activeDeadlineSeconds: 600}
    status: {conditions: [{type: FailureTarget, status: 'True', reason: DeadlineExceeded, lastTransitionTime: '2026-12-01T10:10:00Z'}]}
  expect: {cause: DeadlineExceeded, retry: {action: Stop}}

- id: job-deadline-after-the-failure
  source: made up from upstream source
  note: 'Near miss: the pod had failed by itself, but the Job will not retry.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: j, uid: j1, controller: true}]
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {terminated: {exitCode: 1, finishedAt: '2026-12-01T10:05:00Z'}}}]
  job:
    metadata: {name: j, namespace: 'n', uid: j1}
    spec: {backoffLimit: 6, podReplacementPolicy: TerminatingOrFailed, template: {}, activeDeadlineSeconds: 600}
    status: {conditions: [{type: FailureTarget, status: 'True', reason: DeadlineExceeded, lastTransitionTime: '2026-12-01T10:10:00Z'}]}
  expect: {cause: NonZeroExit, recoverable: true, retry: {action: Stop, reason: 'the Job gave up: DeadlineExceeded'}}

- id: job-gave-up
  source: made up from upstream source
  note: The Job has failed, so it will not retry.
  pod:
    metadata: {name: flaky-1, uid: p1, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: flaky, uid: j1}]}
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 1, finishedAt: '2026-12-01T10:05:00Z'}}}]}
  job:
    metadata: {name: flaky, uid: j1}
    spec: {backoffLimit: 2}
    status: {failed: 3, conditions: [{type: Failed, status: 'True', reason: BackoffLimitExceeded, lastTransitionTime: '2026-12-01T10:05:02Z'}]}
  expect: {cause: NonZeroExit, recoverable: true, retry: {action: Stop, reason: 'the Job gave up: BackoffLimitExceeded'}}

- id: job-has-a-retry-left
  source: made up from upstream source
  note: 'Near miss: the Job has counted this pod, and is at its limit but not past it.'
  pod:
    metadata: {name: flaky-1, uid: p1, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: flaky, uid: j1}]}
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 1, finishedAt: '2026-12-01T10:05:00Z'}}}]}
  job: {metadata: {name: flaky, uid: j1}, spec: {backoffLimit: 2}, status: {failed: 2}}
  expect: {retry: {action: Retry}}

- id: job-will-give-up
  source: made up from upstream source
  note: The Job has yet to count this pod, which takes it past its limit.
  pod:
    metadata:
      name: flaky-1
      uid: p1
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: flaky, uid: j1}]
      finalizers: [batch.kubernetes.io/job-tracking]
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 1, finishedAt: '2026-12-01T10:05:00Z'}}}]}
  job: {metadata: {name: flaky, uid: j1}, spec: {backoffLimit: 2}, status: {failed: 2}}
  expect: {retry: {action: Stop, reason: 'the Job gives up, at its backoffLimit'}}

- id: job-fails-by-policy
  source: made up from upstream source
  note: A FailJob rule matches.
  pod:
    metadata: {name: flaky-1, uid: p1, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: flaky, uid: j1}]}
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 1, finishedAt: '2026-12-01T10:05:00Z'}}}]}
  job:
    metadata: {name: flaky, uid: j1}
    spec: {backoffLimit: 2, podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {operator: In, values: [1]}}]}}
    status: {failed: 2}
  expect: {retry: {action: Stop, reason: 'the Job gives up, by its podFailurePolicy'}}

- id: job-is-being-deleted
  source: made up from upstream source
  note: A Job that is being deleted makes no pods.
  pod:
    metadata: {name: flaky-1, uid: p1, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: flaky, uid: j1}]}
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 1, finishedAt: '2026-12-01T10:05:00Z'}}}]}
  job: {metadata: {name: flaky, uid: j1, deletionTimestamp: '2026-12-01T10:06:00Z'}, spec: {backoffLimit: 2}, status: {failed: 2}}
  expect: {retry: {action: Stop, reason: the Job is being deleted}}

- id: job-index-failed
  source: made up from upstream source
  note: The index is among the failed.
  pod:
    metadata:
      name: flaky-1
      uid: p1
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: flaky, uid: j1}]
      annotations: {batch.kubernetes.io/job-completion-index: '4', batch.kubernetes.io/job-index-failure-count: '0'}
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 1, finishedAt: '2026-12-01T10:05:00Z'}}}]}
  job: {metadata: {name: flaky, uid: j1}, spec: {backoffLimit: 2, backoffLimitPerIndex: 1}, status: {failed: 2, failedIndexes: '1,3-5'}}
  expect: {retry: {action: Stop, reason: the Job gave up on index 4}}

- id: job-index-at-its-limit
  source: made up from upstream source
  note: This failure ends the index.
  pod:
    metadata:
      name: flaky-1
      uid: p1
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: flaky, uid: j1}]
      annotations: {batch.kubernetes.io/job-completion-index: '4', batch.kubernetes.io/job-index-failure-count: '1'}
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 1, finishedAt: '2026-12-01T10:05:00Z'}}}]}
  job: {metadata: {name: flaky, uid: j1}, spec: {backoffLimit: 2, backoffLimitPerIndex: 1}, status: {failed: 2}}
  expect: {retry: {action: Stop, reason: the Job gave up on index 4}}

- id: job-index-succeeded-since
  source: made up from upstream source
  note: A later pod did the work.
  pod:
    metadata:
      name: flaky-1
      uid: p1
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: flaky, uid: j1}]
      annotations: {batch.kubernetes.io/job-completion-index: '4', batch.kubernetes.io/job-index-failure-count: '0'}
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 1, finishedAt: '2026-12-01T10:05:00Z'}}}]}
  job: {metadata: {name: flaky, uid: j1}, spec: {backoffLimit: 2, backoffLimitPerIndex: 1}, status: {failed: 2, completedIndexes: '4'}}
  expect: {retry: {action: Stop, reason: index 4 of the Job has succeeded}}

- id: job-other-indexes-failed
  source: made up from upstream source
  note: 'Near miss: this index has a retry left.'
  pod:
    metadata:
      name: flaky-1
      uid: p1
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: flaky, uid: j1}]
      annotations: {batch.kubernetes.io/job-completion-index: '4', batch.kubernetes.io/job-index-failure-count: '0'}
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 1, finishedAt: '2026-12-01T10:05:00Z'}}}]}
  job:
    metadata: {name: flaky, uid: j1}
    spec: {backoffLimit: 2, backoffLimitPerIndex: 1}
    status: {failed: 2, failedIndexes: '1-3,14', completedIndexes: ''}
  expect: {retry: {action: Retry}}

- id: job-failed-over-other-pods
  source: made up from upstream source
  note: The Job removed this pod when it gave up on others.
  pod:
    metadata:
      name: flaky-1
      uid: p1
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: flaky, uid: j1}]
      deletionTimestamp: '2026-12-01T10:05:32Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 143, finishedAt: '2026-12-01T10:05:04Z'}}}]}
  job:
    metadata: {name: flaky, uid: j1}
    spec: {backoffLimit: 2}
    status: {failed: 3, conditions: [{type: Failed, status: 'True', reason: BackoffLimitExceeded, lastTransitionTime: '2026-12-01T10:05:02Z'}]}
  expect: {cause: Killed, rule: job_finished, orchestrator: {phase: Count}}

- id: job-gave-up-between-two-crashes
  source: made up
  note: The Job deletes a pod that keeps restarting, whose last run then ends by the signal.
  now: '2026-03-02T10:10:00Z'
  pod:
    kind: Pod
    metadata:
      name: w-a
      namespace: ml
      deletionTimestamp: '2026-03-02T10:05:30Z'
      deletionGracePeriodSeconds: 30
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: w, uid: u-w, controller: true}]
    spec: {restartPolicy: OnFailure, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      containerStatuses:
      - name: main
        restartCount: 3
        state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:04:59Z', finishedAt: '2026-03-02T10:05:01Z'}}
        lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:04:09Z', finishedAt: '2026-03-02T10:04:11Z'}}
  job:
    metadata: {name: w, namespace: ml, uid: u-w}
    spec: {backoffLimit: 3}
    status:
      conditions: [{type: FailureTarget, status: 'True', reason: BackoffLimitExceeded, lastTransitionTime: '2026-03-02T10:05:00Z'}]
  expect: {outcome: Failed, cause: CrashLoop, exitCode: 1, rule: job_gave_up, intended: false}

- id: job-restart-loop-without-a-reason
  source: made up
  note: A runtime may give a termination no reason.
  now: '2026-03-02T10:30:00Z'
  pod:
    kind: Pod
    metadata: {name: w-a, namespace: ml}
    spec: {restartPolicy: OnFailure, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Running
      containerStatuses:
      - name: main
        restartCount: 5
        state: {running: {startedAt: '2026-03-02T10:29:55Z'}}
        lastState: {terminated: {exitCode: 1, startedAt: '2026-03-02T10:29:00Z', finishedAt: '2026-03-02T10:29:05Z'}}
  expect: {outcome: Running, cause: CrashLoop}
