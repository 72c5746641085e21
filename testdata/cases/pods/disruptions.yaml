# Evictions, preemptions, shutdowns and limits. Model-labelled.

- id: edge-23
  source: made up
  note: The container exits 0 one second before a drain marks the pod.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-4ddc7b
      namespace: work
      uid: 4ddc7bfb-b529-5a28-9ce9-1682cc6ec5c3
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: 3ee474b9-ed37-540c-b9f3-45e96d7481dc, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:00Z'
      conditions:
        - type: DisruptionTarget
          status: 'True'
          reason: EvictionByEvictionAPI
          message: 'Eviction API: evicting'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:09:59Z'}}
  expect: {outcome: Succeeded, cause: '', orchestrator: {name: job}}

- id: edge-24
  source: made up
  note: The container exits 0 in the second in which a drain marks the pod.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-2895d5
      namespace: work
      uid: 2895d582-db93-56c3-a615-333a90923cf1
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: ecfd7c87-9f02-5b0e-a1e8-ef8596cd7d94, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:00Z'
      conditions:
        - type: DisruptionTarget
          status: 'True'
          reason: EvictionByEvictionAPI
          message: 'Eviction API: evicting'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect:
    outcome: Failed
    cause: Evicted
    origin: System
    recoverable: true
    retry: {action: Retry, budget: System, remaining: 4, after: 10s, avoidNode: node-a}
    orchestrator: {name: job}

- id: edge-25
  source: made up
  note: The container exits 1 one second before the pod is preempted.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-abd16d, namespace: work, uid: abd16de3-db8c-53f2-a190-9747f51065ed, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions:
        - type: DisruptionTarget
          status: 'True'
          reason: PreemptionByScheduler
          message: 'default-scheduler: preempting to accommodate a higher priority pod'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:09:59Z'}}
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: app, exitCode: 1, orchestrator: {name: kubernetes}}

- id: edge-26
  source: made up
  note: The container is OOM-killed five seconds after the pod is preempted.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-e0438e, namespace: work, uid: e0438ef4-475b-59e6-9629-b48aa53ee77d, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions:
        - type: DisruptionTarget
          status: 'True'
          reason: PreemptionByScheduler
          message: 'default-scheduler: preempting to accommodate a higher priority pod'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:05Z'}}
  expect:
    outcome: Failed
    cause: Preempted
    origin: System
    recoverable: true
    retry: {action: Retry, budget: System, remaining: 4, after: 10s, avoidNode: ''}
    orchestrator: {name: kubernetes}

- id: edge-27
  source: made up
  note: The container exits 1 after a disruption condition turned False.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-c0e24d
      namespace: work
      uid: c0e24d35-731d-5ee8-be54-051ab3d59457
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: f927e4dc-7b02-5a04-b8f9-06a983414ca4, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions:
        - type: DisruptionTarget
          status: 'False'
          reason: EvictionByEvictionAPI
          message: 'Eviction API: evicting'
          lastTransitionTime: '2026-03-02T10:05:00Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: app, exitCode: 1, orchestrator: {name: job}}

- id: edge-28
  source: made up
  note: A pod that was marked for a drain an hour ago is still running and is not being deleted.
  now: '2026-03-02T11:10:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-63dac7, namespace: work, uid: 63dac7a3-9f1b-562d-8146-83119afe5f39, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:00Z'
      conditions:
        - type: DisruptionTarget
          status: 'True'
          reason: EvictionByEvictionAPI
          message: 'Eviction API: evicting'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
  expect: {outcome: Running, cause: Evicted, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

- id: edge-29
  source: made up
  note: The status says that the node shut down, while a condition speaks of preemption.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-d39a7a, namespace: work, uid: d39a7a19-6565-5314-a473-0539e1ca374a, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Failed
      reason: Terminated
      message: Pod was terminated in response to imminent node shutdown.
      startTime: '2026-03-02T10:00:00Z'
      conditions:
        - type: DisruptionTarget
          status: 'True'
          reason: PreemptionByScheduler
          message: 'default-scheduler: preempting to accommodate a higher priority pod'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:05Z'}}
  expect: {outcome: Failed, cause: NodeShutdown, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

- id: edge-34
  source: made up
  note: The application exits 0 one second before the pod's deadline, which kills a lingering istio-proxy.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-c917a2
      namespace: work
      uid: c917a24c-187f-5cea-b76b-3104019ff127
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: 162c99b3-8367-5d67-971e-d52cc99d0ef1, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: app, image: 'registry.example.com/team/app:1.0'}, {name: istio-proxy, image: 'registry.example.com/team/app:1.0'}]
      activeDeadlineSeconds: 600
      nodeName: node-a
    status:
      phase: Failed
      reason: DeadlineExceeded
      message: Pod was active on the node longer than the specified deadline
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:09:59Z'}}
        - name: istio-proxy
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:30Z'}}
  expect: {outcome: Succeeded, cause: '', orchestrator: {name: job}}

- id: edge-35
  source: made up
  note: The application exits 0 in the second of the pod's deadline, which also kills istio-proxy.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-34a284
      namespace: work
      uid: 34a284ae-06b9-53c1-a206-227a1acdfc2b
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: 25e25b1d-e934-5890-830e-b821277c1940, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: app, image: 'registry.example.com/team/app:1.0'}, {name: istio-proxy, image: 'registry.example.com/team/app:1.0'}]
      activeDeadlineSeconds: 600
      nodeName: node-a
    status:
      phase: Failed
      reason: DeadlineExceeded
      message: Pod was active on the node longer than the specified deadline
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: istio-proxy
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:30Z'}}
  expect: {outcome: Failed, cause: DeadlineExceeded, origin: User, recoverable: false, retry: {action: Stop}, orchestrator: {name: job}}

- id: edge-37
  source: made up
  note: A Preempted event comes two seconds before the container exits 0.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-2481fe, namespace: work, uid: 2481fe8a-8bae-570b-98cb-1919f9aac417, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: task-2481fe.0, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: task-2481fe, namespace: work, uid: 2481fe8a-8bae-570b-98cb-1919f9aac417}
      type: Normal
      reason: Preempted
      message: Preempted by pod 5d1c0a52 on node node-a
      firstTimestamp: '2026-03-02T10:09:58Z'
      lastTimestamp: '2026-03-02T10:09:58Z'
      count: 1
  expect: {outcome: Failed, cause: Preempted, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

- id: edge-69
  source: made up
  note: The pod is evicted with the system budget exactly spent and the user budget untouched.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-252d5b, namespace: work, uid: 252d5bb9-dba4-57e1-ac98-dc33100bf9a5, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Failed
      reason: Evicted
      message: 'The node was low on resource: memory. Threshold quantity: 100Mi, available: 52Mi.'
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  budget: {user: {limit: 2, spent: 0}, system: {limit: 3, spent: 3}}
  expect: {outcome: Failed, cause: Evicted, origin: System, recoverable: true, retry: {action: Stop}, orchestrator: {name: kubernetes}}

- id: edge-70
  source: made up
  note: The kubelet refuses the pod after six of ten system retries.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-a08046
      namespace: work
      uid: a080462c-a5a9-5c0c-8ffd-75f7f6ebfa10
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: 7a36f193-b9d5-5318-8b70-407199479223, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Failed
      reason: OutOfcpu
      message: 'Pod was rejected: Node didn''t have enough resource: cpu, requested: 4000, used: 7000, capacity: 8000'
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
  budget: {system: {limit: 10, spent: 6}}
  expect:
    outcome: Failed
    cause: AdmissionRejected
    origin: System
    recoverable: true
    retry: {action: Retry, budget: System, remaining: 3, after: 10m0s, avoidNode: node-a}
    orchestrator: {name: job}

- id: field-0004
  note: The kubelet refused the pod for lack of node memory, a reason easily taken for an OOM kill, and the orchestrator mishandled it.
  source: https://github.com/gitpod-io/gitpod/pull/8463
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-0dec42, namespace: work, uid: 0dec4231-97ba-412a-8afe-5734a760c612, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-a, containers: [{name: workspace, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Failed
      reason: OutOfmemory
      message: 'Pod Node didn''t have enough resource: memory, requested: 2147483648, used: 33000000000, capacity: 34000000000'
      startTime: '2026-03-02T10:00:01Z'
  now: '2026-03-02T11:00:01Z'
  expect: {outcome: Failed, cause: AdmissionRejected, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

- id: field-0013
  note: The node disk was too small, yet the message names a container and its request as if the pod had broken a limit.
  source: https://github.com/concourse/hush-house/issues/8
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-2c268a, namespace: work, uid: 2c268a7a-c32d-492b-847f-212c3feeec80, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-a, containers: [{name: worker, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Failed
      reason: Evicted
      message: 'The node was low on resource: ephemeral-storage. Container worker was using 81920Ki, which exceeds its request of 0. '
      startTime: '2026-03-02T10:00:01Z'
  now: '2026-03-02T11:00:01Z'
  expect: {outcome: Failed, cause: Evicted, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

- id: field-0022
  note: Node memory pressure evicted the pod, but the listing showed only ContainerStatusUnknown and the operator left it dead.
  source: https://github.com/amygdala-labs/cosmos-operator/issues/185
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-48e54c, namespace: work, uid: 48e54c4c-fa3c-45f2-ad69-57eaabb8ef27, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: app, image: 'registry.example.com/team/app:1.0', resources: {requests: {memory: 8Gi}}}]
    status:
      phase: Failed
      reason: Evicted
      message: 'The node was low on resource: memory. Container app was using 20971520Ki, which exceeds its request of 8Gi. '
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 1
          state:
            terminated:
              exitCode: 137
              reason: ContainerStatusUnknown
              message: The container could not be located when the pod was terminated
              startedAt: null
              finishedAt: null
          lastState:
            terminated:
              exitCode: 137
              reason: ContainerStatusUnknown
              message: The container could not be located when the pod was deleted.  The container used to be Running
              startedAt: null
              finishedAt: null
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: ContainersReady, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:01Z'
  expect: {outcome: Failed, cause: Evicted, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

- id: field-0023
  note: A graceful node shutdown failed the whole task on its first attempt because nothing read the disruption condition.
  source: https://github.com/TangleML/tangle/pull/358
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-4efb94
      namespace: work
      uid: 4efb94df-4677-4fe9-b1c4-6b0b5c11bd00
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run-df467, job-name: run-df467}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run-df467, uid: 4f60c32f-93d1-4206-99f2-aee321d150a5, controller: true}]
    spec: {restartPolicy: Never, nodeName: node-a, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Failed
      reason: Terminated
      message: Pod was terminated in response to imminent node shutdown.
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:10:00Z'}}
      conditions:
        - type: DisruptionTarget
          status: 'True'
          reason: TerminationByKubelet
          message: Pod was terminated in response to imminent node shutdown.
          lastTransitionTime: '2026-03-02T10:09:30Z'
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:10:00Z'}
        - {type: ContainersReady, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:10:00Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:10:00Z'
  expect: {outcome: Failed, cause: NodeShutdown, origin: System, recoverable: true, orchestrator: {name: job}}

- id: field-0048
  note: The pod passed its total storage limit on a healthy node and kubectl showed ContainerStatusUnknown.
  source: https://github.com/kubernetes/kubernetes/issues/122160
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-83c52a, namespace: work, uid: 83c52a01-63a2-4e25-9bad-31fa4f48f786, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: app, image: 'registry.example.com/team/app:1.0', resources: {limits: {ephemeral-storage: 2Gi}}}]
    status:
      phase: Failed
      reason: Evicted
      message: 'Pod ephemeral local storage usage exceeds the total limit of containers 2Gi. '
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 1
          state:
            terminated:
              exitCode: 137
              reason: ContainerStatusUnknown
              message: The container could not be located when the pod was terminated
              startedAt: null
              finishedAt: null
          lastState:
            terminated:
              exitCode: 137
              reason: ContainerStatusUnknown
              message: The container could not be located when the pod was deleted.  The container used to be Running
              startedAt: null
              finishedAt: null
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: ContainersReady, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:01Z'
  expect: {outcome: Failed, cause: StorageLimitExceeded, origin: User, recoverable: true, orchestrator: {name: kubernetes}}

- id: field-0055
  note: Kueue marks a preempted pod with its own condition and deletes it before any terminal status, which the orchestrator booked as a worker or task failure.
  source: https://github.com/marin-community/marin/issues/7806
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-93b423
      namespace: work
      uid: 93b423fe-99b4-4a90-9889-58fe91b4c1fe
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {kueue.x-k8s.io/managed: 'true', kueue.x-k8s.io/queue-name: batch}
      deletionTimestamp: '2026-03-02T10:10:00Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-a, containers: [{name: task, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: task
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {running: {startedAt: '2026-03-02T10:00:20Z'}}
      conditions:
        - type: TerminationTarget
          status: 'True'
          reason: WorkloadEvictedDueToPreempted
          message: Preempted to accommodate a higher priority Workload
          lastTransitionTime: '2026-03-02T10:09:30Z'
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:20Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-03-02T10:00:20Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:10:00Z'
  expect: {cause: Preempted, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

- id: field-0081
  note: The deadline failed the pod while its container status still said running.
  source: https://github.com/kubernetes/kubernetes/issues/98718
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-d57fd7, namespace: work, uid: d57fd70b-c49f-471d-b483-066b3a0449e6, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-a, activeDeadlineSeconds: 200, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Failed
      reason: DeadlineExceeded
      message: Pod was active on the node longer than the specified deadline
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {running: {startedAt: '2026-03-02T10:00:20Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:20Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-03-02T10:00:20Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:20Z'
  expect: {outcome: Failed, cause: DeadlineExceeded, origin: User, recoverable: false, orchestrator: {name: kubernetes}}

- id: field-0082
  note: One container passed its own small storage limit and the pod surfaced as ContainerStatusUnknown.
  source: https://github.com/cloud-ark/kubeplus/issues/1389
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-e50669
      namespace: work
      uid: e50669cb-04ba-4012-90ce-074097ccef36
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: run-cb04b, uid: a119d8db-0db0-4876-b846-7530b910f553, controller: true}]
    spec:
      restartPolicy: Always
      nodeName: node-a
      containers: [{name: ui, image: 'registry.example.com/team/app:1.0', resources: {limits: {ephemeral-storage: 20Mi}}}]
    status:
      phase: Failed
      reason: Evicted
      message: 'Container ui exceeded its local ephemeral storage limit "20Mi". '
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: ui
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 1
          state:
            terminated:
              exitCode: 137
              reason: ContainerStatusUnknown
              message: The container could not be located when the pod was terminated
              startedAt: null
              finishedAt: null
          lastState:
            terminated:
              exitCode: 137
              reason: ContainerStatusUnknown
              message: The container could not be located when the pod was deleted.  The container used to be Running
              startedAt: null
              finishedAt: null
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: ContainersReady, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:01Z'
  expect: {outcome: Failed, cause: StorageLimitExceeded, origin: User, recoverable: true, orchestrator: {name: kubernetes}}

- id: field-0093
  note: The flow pod was evicted through the API and Prefect went on showing the run as Running.
  source: https://github.com/PrefectHQ/prefect/issues/15945
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-f991ef
      namespace: work
      uid: f991efb2-2d05-4082-9e50-d95cb8f3901b
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run-b22d0, job-name: run-b22d0}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run-b22d0, uid: 296195ee-ba72-4166-8ffe-4a5fb30c3f21, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:00Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-a, containers: [{name: prefect-job, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: prefect-job
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:09:35Z'}}
      conditions:
        - type: DisruptionTarget
          status: 'True'
          reason: EvictionByEvictionAPI
          message: 'Eviction API: evicting'
          lastTransitionTime: '2026-03-02T10:09:30Z'
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:09:35Z'}
        - {type: ContainersReady, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:09:35Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:10:00Z'
  expect: {outcome: Failed, cause: Evicted, origin: System, recoverable: true, orchestrator: {name: job}}

- id: field-0100
  note: After a node shutdown the kubelet set the reason but left the phase Running, and kubectl printed Completed.
  source: https://github.com/kubernetes/kubernetes/issues/104531
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-ffcf56
      namespace: work
      uid: ffcf565e-a7b2-44df-883a-892062942348
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: run-5ea7b, uid: 4b3997ac-85c9-441b-a5cd-6667e1959693, controller: true}]
    spec: {restartPolicy: Always, nodeName: node-a, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Running
      reason: Terminated
      message: Pod was terminated in response to imminent node shutdown.
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:10:00Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:10:00Z'
  expect: {cause: NodeShutdown, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

- id: layout-36
  note: It dates its DisruptionTarget when the pod turns terminal, here one second after the exit that it caused.
  source: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/kubelet/status/status_manager.go
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: batch-1, namespace: work, uid: b5bc9a1d-75ac-594b-b055-012c4cbc086e, creationTimestamp: '2026-03-02T10:00:00Z', labels: {}}
    spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Failed
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
        - type: DisruptionTarget
          status: 'True'
          reason: TerminationByKubelet
          message: 'The node was low on resource: memory.'
          lastTransitionTime: '2026-03-02T10:10:01Z'
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      reason: Evicted
      message: 'The node was low on resource: memory.'
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Failed, cause: Evicted, origin: System, recoverable: true}

- id: kubelet-eviction-exit-0-phase-succeeded
  note: After the kill the phase is computed afresh. All exits 0 make it Succeeded, and since the phase changed, reason and message are dropped. Only the late condition is left.
  source: kubernetes v1.35.4 pkg/kubelet/kubelet_pods.go generateAPIPodStatus, getPhase
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - type: DisruptionTarget
          status: 'True'
          reason: TerminationByKubelet
          message: 'The node was low on resource: memory. Threshold quantity: 100Mi, available: 52Mi. '
          lastTransitionTime: '2026-12-01T10:10:02Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}}
  expect: {outcome: Failed, cause: Evicted}

- id: kubelet-preemption-exit-0-slow-native-sidecar
  note: The same, for a critical pod. The native sidecar is stopped after main, so the stamp is most of a grace period later than main's exit.
  source: kubernetes v1.35.4 pkg/kubelet/preemption/preemption.go; pkg/kubelet/kubelet_pods.go generateAPIPodStatus, getPhase
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1'}]
      terminationGracePeriodSeconds: 30
      initContainers: [{name: proxy, image: 'reg.example/init:1', restartPolicy: Always}]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - type: DisruptionTarget
          status: 'True'
          reason: TerminationByKubelet
          message: Pod was preempted by Kubelet to accommodate a critical pod.
          lastTransitionTime: '2026-12-01T10:10:31Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:01Z'}}}
      initContainerStatuses:
        - {name: proxy, state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-12-01T10:00:02Z', finishedAt: '2026-12-01T10:10:30Z'}}}
  expect: {outcome: Failed, cause: Preempted}

- id: storage-eviction-exit-0-only-the-event
  note: An eviction for storage sets no condition, and with exit 0 loses its reason. The status is that of a plain success.
  source: kubernetes v1.35.4 pkg/kubelet/eviction/eviction_manager.go emptyDirLimitEviction; pkg/kubelet/kubelet_pods.go generateAPIPodStatus, getPhase
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:01Z'}}}
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2}
      reason: Evicted
      message: 'Usage of EmptyDir volume "scratch" exceeds the limit "1Gi". '
      firstTimestamp: '2026-12-01T10:10:00Z'
      lastTimestamp: '2026-12-01T10:10:00Z'
      count: 1
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Killing
      message: Stopping container main
      firstTimestamp: '2026-12-01T10:10:00Z'
      lastTimestamp: '2026-12-01T10:10:00Z'
      count: 1
  expect: {outcome: Failed, cause: StorageLimitExceeded}

- id: kubelet-shutdown-work-long-done
  note: 'Near miss: main ended eight minutes before, far outside the grace period, and only the proxy was told to stop.'
  source: kubernetes v1.35.4 pkg/kubelet/status/status_manager.go mergePodStatus
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1'}, {name: istio-proxy, image: 'reg.example/istio-proxy:1'}]
      terminationGracePeriodSeconds: 30
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - type: DisruptionTarget
          status: 'True'
          reason: TerminationByKubelet
          message: Pod was terminated in response to imminent node shutdown.
          lastTransitionTime: '2026-12-01T10:10:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:02:00Z'}}}
        - name: istio-proxy
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
      reason: Terminated
      message: Pod was terminated in response to imminent node shutdown.
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{istio-proxy}'}
      reason: Killing
      message: Stopping container istio-proxy
      firstTimestamp: '2026-12-01T10:09:59Z'
      lastTimestamp: '2026-12-01T10:09:59Z'
      count: 1
  expect: {outcome: Succeeded}

- id: kubelet-shutdown-work-long-failed
  note: 'Near miss: main ended eight minutes before, far outside the grace period, and only the proxy was told to stop.'
  source: kubernetes v1.35.4 pkg/kubelet/status/status_manager.go mergePodStatus
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1'}, {name: istio-proxy, image: 'reg.example/istio-proxy:1'}]
      terminationGracePeriodSeconds: 30
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - type: DisruptionTarget
          status: 'True'
          reason: TerminationByKubelet
          message: Pod was terminated in response to imminent node shutdown.
          lastTransitionTime: '2026-12-01T10:10:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:02:00Z'}}}
        - name: istio-proxy
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
      reason: Terminated
      message: Pod was terminated in response to imminent node shutdown.
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{istio-proxy}'}
      reason: Killing
      message: Stopping container istio-proxy
      firstTimestamp: '2026-12-01T10:09:59Z'
      lastTimestamp: '2026-12-01T10:09:59Z'
      count: 1
  expect: {outcome: Failed, cause: NonZeroExit}

- id: container-rule-restarts-on-0-then-drained
  note: A rule restarts main on every code but 42, so its exit 0 was only waiting for a restart. On deletion the back-off is dropped and the phase is Succeeded.
  source: kubernetes v1.35.4 pkg/api/v1/pod/util.go ContainerShouldRestart; pkg/kubelet/kubelet_pods.go generateAPIPodStatus, getPhase
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      deletionTimestamp: '2026-12-01T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: main
          image: reg.example/app:1
          restartPolicy: Never
          restartPolicyRules: [{action: Restart, exitCodes: {operator: NotIn, values: [42]}}]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - type: DisruptionTarget
          status: 'True'
          reason: EvictionByEvictionAPI
          message: 'Eviction API: evicting'
          lastTransitionTime: '2026-12-01T10:10:00Z'
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:08:00Z', finishedAt: '2026-12-01T10:09:00Z'}}
          restartCount: 4
  expect: {outcome: Failed, cause: Evicted}

- id: deadline-passes-while-preempted
  note: The deadline handler writes its reason on any status made after the deadline, also that of a pod that was already stopping. The preemption came first, and ended the work before the deadline.
  source: kubernetes v1.35.4 pkg/kubelet/kubelet_pods.go generateAPIPodStatus, getPhase; active_deadline.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      deletionTimestamp: '2026-12-01T10:10:20Z'
      deletionGracePeriodSeconds: 30
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1'}, {name: istio-proxy, image: 'reg.example/istio-proxy:1'}]
      activeDeadlineSeconds: 600
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - type: DisruptionTarget
          status: 'True'
          reason: PreemptionByScheduler
          message: 'default-scheduler: preempting to accommodate a higher priority pod'
          lastTransitionTime: '2026-12-01T10:09:50Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:09:51Z'}}}
        - name: istio-proxy
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:20Z'}}
      reason: DeadlineExceeded
      message: Pod was active on the node longer than the specified deadline
  expect: {outcome: Failed, cause: Preempted, recoverable: true}

- id: preempted-while-stopping-for-deadline
  note: 'Near miss: the deadline came first.'
  source: kubernetes v1.35.4 pkg/kubelet/kubelet_pods.go generateAPIPodStatus, getPhase
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      deletionTimestamp: '2026-12-01T10:10:40Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}], activeDeadlineSeconds: 600}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - type: DisruptionTarget
          status: 'True'
          reason: PreemptionByScheduler
          message: 'default-scheduler: preempting to accommodate a higher priority pod'
          lastTransitionTime: '2026-12-01T10:10:10Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:30Z'}}}
      reason: DeadlineExceeded
      message: Pod was active on the node longer than the specified deadline
  expect: {outcome: Failed, cause: DeadlineExceeded, recoverable: false}

- id: preempted-in-scheduler-memory
  note: A victim waiting at Permit or PreBind is only requeued, yet gets the Event. It was scheduled afterwards and ran to its end.
  source: kubernetes v1.37.2 pkg/scheduler/framework/preemption PreemptPod
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:03:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:03:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:03:05Z', finishedAt: '2026-12-01T10:10:00Z'}}}
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2}
      reason: Preempted
      message: Preempted by pod 7f3c on node node-a (in kube-scheduler memory).
      eventTime: '2026-12-01T10:01:00.123456Z'
      action: Preempting
      reportingComponent: default-scheduler
  expect: {outcome: Succeeded}

- id: preempted-while-waiting-no-suffix
  note: Older schedulers word it like a real preemption. Only its time, before PodScheduled, shows that the pod outlived it.
  source: kubernetes v1.35.4 pkg/scheduler/framework/preemption/preemption.go PreemptPod
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:03:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:03:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:03:05Z', finishedAt: '2026-12-01T10:10:00Z'}}}
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2}
      reason: Preempted
      message: Preempted by pod 7f3c on node node-a
      eventTime: '2026-12-01T10:01:00.123456Z'
      action: Preempting
      reportingComponent: default-scheduler
  expect: {outcome: Failed, cause: NonZeroExit, origin: User}

- id: real-drain-exit-0
  note: 'Near miss: the same with the deletion, in the pod''s last state.'
  source: kubernetes v1.35.4 pkg/registry/core/pod/storage/eviction.go addConditionAndDeletePod
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      deletionTimestamp: '2026-12-01T10:09:07Z'
      deletionGracePeriodSeconds: 0
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - type: DisruptionTarget
          status: 'True'
          reason: EvictionByEvictionAPI
          message: 'Eviction API: evicting'
          lastTransitionTime: '2026-12-01T10:09:00Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:09:05Z'}}}
  expect: {outcome: Failed, cause: Evicted}

- id: taint-event-merged-with-namesake-work-done
  note: With no UID in the key, a namesake's Event and this pod's are one object. firstTimestamp is the namesake's; main had finished before lastTimestamp.
  source: client-go v0.35.4 tools/record/events_cache.go getEventKey, eventObserve
  now: '2026-12-01T10:10:05Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      deletionTimestamp: '2026-12-01T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1'}, {name: istio-proxy, image: 'reg.example/istio-proxy:1'}]
    status:
      phase: Running
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - type: DisruptionTarget
          status: 'True'
          reason: DeletionByTaintManager
          message: 'Taint manager: deleting due to NoExecute taint'
          lastTransitionTime: '2026-12-01T10:10:00Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:05:00Z'}}}
        - {name: istio-proxy, state: {running: {startedAt: '2026-12-01T10:00:05Z'}}}
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p}
      reason: TaintManagerEviction
      message: Marking for deletion Pod n/p
      firstTimestamp: '2026-12-01T09:58:00Z'
      lastTimestamp: '2026-12-01T10:10:00Z'
      count: 2
  expect: {outcome: Succeeded}

- id: taint-event-merged-with-namesake-interrupted
  note: 'Near miss: the merged Event must not be dropped for its firstTimestamp. The pod was trimmed of its condition.'
  source: client-go v0.35.4 tools/record/events_cache.go getEventKey, eventObserve
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      deletionTimestamp: '2026-12-01T10:10:04Z'
      deletionGracePeriodSeconds: 0
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:02Z'}}}
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p}
      reason: TaintManagerEviction
      message: Marking for deletion Pod n/p
      firstTimestamp: '2026-12-01T09:58:00Z'
      lastTimestamp: '2026-12-01T10:10:00Z'
      count: 2
  expect: {outcome: Failed, cause: Evicted}

- id: kueue-pod-max-execution-time
  note: The user's own time limit, not an eviction.
  source: kueue v0.17.0 pkg/controller/jobs/pod/pod_controller.go Stop; jobframework/reconciler.go stopJob
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      deletionTimestamp: '2026-12-01T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - type: TerminationTarget
          status: 'True'
          reason: WorkloadEvictedDueToDeactivatedDueToMaximumExecutionTimeExceeded
          message: The workload is deactivated due to exceeding the maximum execution time
          lastTransitionTime: '2026-12-01T10:10:00Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:02Z'}}}
  expect: {outcome: Failed, cause: DeadlineExceeded, recoverable: false}

- id: kueue-pod-queue-stopped
  note: 'Near miss: an administrator stopped the queue.'
  source: kueue v0.17.0 pkg/controller/jobs/pod/pod_controller.go Stop; jobframework/reconciler.go stopJob
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      deletionTimestamp: '2026-12-01T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - type: TerminationTarget
          status: 'True'
          reason: WorkloadEvictedDueToClusterQueueStopped
          message: The ClusterQueue is stopped
          lastTransitionTime: '2026-12-01T10:10:00Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:02Z'}}}
  expect: {outcome: Failed, cause: Evicted, recoverable: true}

- id: kueue-tas-fails-pending-pod
  note: Kueue itself sets phase Failed, under a condition type of its own, when the assigned node is tainted.
  source: kueue v0.17.0 pkg/controller/tas/node_controller.go markPodsFailed
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      conditions:
        - type: PodScheduled
          status: 'False'
          reason: Unschedulable
          message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) didn''t match Pod''s node affinity/selector.'
          lastTransitionTime: '2026-12-01T10:00:00Z'
        - type: TerminatedByKueue
          status: 'True'
          reason: UnschedulableOnAssignedNode
          message: Pod terminated by Kueue NodeController due to node taint
          lastTransitionTime: '2026-12-01T10:10:00Z'
  expect: {outcome: Failed, origin: System, recoverable: true}

- id: kueue-failure-recovery
  note: Kueue fails a pod that is stuck terminating on an unreachable node. The condition has no time.
  source: kueue v0.17.0 pkg/controller/failurerecovery/pod_termination_controller.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      deletionTimestamp: '2026-12-01T10:11:30Z'
      deletionGracePeriodSeconds: 0
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - type: KueueFailureRecovery
          status: 'True'
          reason: KueueForcefullyDeleted
          message: Pod forcefully terminated after 1m30s grace period due to unreachable node `node-b` (triggered by `kueue.x-k8s.io/safe-to-forcefully-delete` annotation)
      containerStatuses: [{name: main, state: {running: {startedAt: '2026-12-01T10:00:05Z'}}}]
  expect: {outcome: Failed, cause: NodeLost, origin: System}

- id: kubelet-shutdown-exit-0
  note: The kubelet stamps its own DisruptionTarget after every container has ended, so that time follows the exits that it caused.
  source: kubernetes v1.37.2 and v1.34.3 pkg/kubelet/status/status_manager.go mergePodStatus
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - type: DisruptionTarget
          status: 'True'
          reason: TerminationByKubelet
          message: Pod was terminated in response to imminent node shutdown.
          lastTransitionTime: '2026-12-01T10:10:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}}
      reason: Terminated
      message: Pod was terminated in response to imminent node shutdown.
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Killing
      message: Stopping container main
      firstTimestamp: '2026-12-01T10:09:58Z'
      lastTimestamp: '2026-12-01T10:09:58Z'
  expect: {outcome: Failed, cause: NodeShutdown}

- id: kubelet-shutdown-after-the-work
  source: made up from upstream source
  note: 'Near miss: the work had ended before the kubelet stopped the proxy.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}, {name: istio-proxy}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - type: DisruptionTarget
          status: 'True'
          reason: TerminationByKubelet
          message: Pod was terminated in response to imminent node shutdown.
          lastTransitionTime: '2026-12-01T10:10:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:09:50Z'}}}
        - {name: istio-proxy, state: {terminated: {exitCode: 0, finishedAt: '2026-12-01T10:10:00Z'}}}
      reason: Terminated
      message: Pod was terminated in response to imminent node shutdown.
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{istio-proxy}'}
      reason: Killing
      message: Stopping container istio-proxy
      firstTimestamp: '2026-12-01T10:09:58Z'
      lastTimestamp: '2026-12-01T10:09:58Z'
  expect: {outcome: Succeeded}

- id: kubelet-eviction-exit-137
  note: The kubelet's late condition does not make the kill a failure of its own.
  source: kubernetes v1.37.2 and v1.34.3 pkg/kubelet/status/status_manager.go mergePodStatus
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - type: DisruptionTarget
          status: 'True'
          reason: TerminationByKubelet
          message: 'The node was low on resource: memory. '
          lastTransitionTime: '2026-12-01T10:10:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}}
      reason: Evicted
      message: 'The node was low on resource: memory. '
  expect: {cause: Evicted, origin: System}

- id: drain-after-exit-137
  source: made up from upstream source
  note: 'Near miss: the eviction API''s condition does date its disruption.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - type: DisruptionTarget
          status: 'True'
          reason: EvictionByEvictionAPI
          message: 'Eviction API: evicting'
          lastTransitionTime: '2026-12-01T10:10:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}}
  expect: {cause: Killed}

- id: taint-event-of-namesake-succeeded
  note: The taint manager's event has no UID. This one is older than the pod, so it is about a namesake.
  source: kubernetes v1.37.2 and v1.34.3 pkg/controller/tainteviction/taint_eviction.go emitPodDeletionEvent
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:05:00Z'}}}
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p}
      reason: TaintManagerEviction
      message: Marking for deletion Pod n/p
      firstTimestamp: '2026-12-01T09:58:00Z'
      lastTimestamp: '2026-12-01T09:58:00Z'
  expect: {outcome: Succeeded}

- id: taint-event-in-the-pods-life
  source: made up from upstream source
  note: 'Near miss: the event falls within this pod''s run.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:05:00Z'}}}
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p}
      reason: TaintManagerEviction
      message: Marking for deletion Pod n/p
      firstTimestamp: '2026-12-01T10:04:58Z'
      lastTimestamp: '2026-12-01T10:04:58Z'
  expect: {outcome: Failed, cause: Evicted}

- id: event-from-another-namespace
  source: made up
  note: Any tenant can write one.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Succeeded
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {terminated: {exitCode: 0, finishedAt: '2026-12-01T10:19:55Z'}}}]
  events:
    - {metadata: {namespace: tenant}, involvedObject: {kind: Pod, namespace: ml, name: p, uid: u}, reason: Preempted, lastTimestamp: '2026-12-01T10:19:50Z'}
  expect: {outcome: Succeeded}

- id: succ-nostatus
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      conditions:
        - {type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}
        - {type: DisruptionTarget, status: 'True', reason: EvictionByEvictionAPI, message: '', lastTransitionTime: '2026-03-02T10:01:40Z'}
      containerStatuses: []
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {outcome: Failed}
