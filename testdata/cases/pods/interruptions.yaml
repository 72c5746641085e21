# Kueue's stops and Karpenter's interruptions. Model-labelled.

- id: source-0123
  note: Deleting the Workload is how a user cancels a pod group.
  source: 'kueue ff69552e79 pkg/controller/jobs/pod/pod_controller.go Stop, pkg/controller/jobframework/reconciler.go'
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: p
      namespace: work
      uid: u-p
      creationTimestamp: '2026-12-01T10:00:00Z'
      deletionTimestamp: '2026-12-01T10:10:25Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - type: TerminationTarget
          status: 'True'
          reason: WorkloadDeleted
          message: its Workload was removed
          lastTransitionTime: '2026-12-01T10:09:55Z'
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  expect: {cause: Killed}

- id: kueue-deactivated
  note: Somebody deactivated the Workload.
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
      deletionTimestamp: '2026-12-01T10:10:25Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - type: TerminationTarget
          status: 'True'
          reason: WorkloadEvictedDueToDeactivated
          message: The workload is deactivated
          lastTransitionTime: '2026-12-01T10:09:55Z'
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  expect: {cause: Killed}

- id: kueue-deactivated-itself
  note: Kueue did so itself.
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
      deletionTimestamp: '2026-12-01T10:10:25Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - type: TerminationTarget
          status: 'True'
          reason: WorkloadEvictedDueToDeactivatedDueToRequeuingLimitExceeded
          message: The workload is deactivated due to exceeding the maximum number of re-queuing retries
          lastTransitionTime: '2026-12-01T10:09:55Z'
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  expect: {cause: Evicted}

- id: source-0125
  note: 'TerminatingOnInterruption follows every kind of interruption, beside the Event that tells the kind.'
  source: karpenter-provider-aws 1d927085d pkg/controllers/interruption/utils.go
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  events:
    - involvedObject: {apiVersion: v1, kind: Node, name: node-b}
      reason: InstanceTerminating
      message: the instance is being terminated
      firstTimestamp: '2026-12-01T10:09:30Z'
      lastTimestamp: '2026-12-01T10:09:30Z'
    - involvedObject: {apiVersion: v1, kind: Node, name: node-b}
      reason: TerminatingOnInterruption
      message: the node is removed after an interruption
      firstTimestamp: '2026-12-01T10:09:30Z'
      lastTimestamp: '2026-12-01T10:09:30Z'
  expect: {cause: NodeShutdown}

- id: karpenter-spot
  note: Here capacity was taken back.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  events:
    - involvedObject: {apiVersion: v1, kind: Node, name: node-b}
      reason: SpotInterrupted
      message: a warning was triggered
      firstTimestamp: '2026-12-01T10:09:30Z'
      lastTimestamp: '2026-12-01T10:09:30Z'
    - involvedObject: {apiVersion: v1, kind: Node, name: node-b}
      reason: TerminatingOnInterruption
      message: the node is removed after an interruption
      firstTimestamp: '2026-12-01T10:09:30Z'
      lastTimestamp: '2026-12-01T10:09:30Z'
  expect: {cause: Preempted}

- id: karpenter-unhealthy
  note: Here the machine was unhealthy.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  events:
    - involvedObject: {apiVersion: v1, kind: Node, name: node-b}
      reason: InstanceUnhealthy
      message: a warning was triggered
      firstTimestamp: '2026-12-01T10:09:30Z'
      lastTimestamp: '2026-12-01T10:09:30Z'
    - involvedObject: {apiVersion: v1, kind: Node, name: node-b}
      reason: TerminatingOnInterruption
      message: the node is removed after an interruption
      firstTimestamp: '2026-12-01T10:09:30Z'
      lastTimestamp: '2026-12-01T10:09:30Z'
  expect: {cause: NodeShutdown}
