# What the kubelet, client-go and Kueue really write.
# Made up and model-labelled from the file in `source`. None was run upstream.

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

- id: shutdown-exit-0-phase-held-back
  note: The exits can be published a moment before the phase, reason and condition. A node shutdown has no pod Event of its own, so Killing is the only trace.
  source: kubernetes v1.35.4 pkg/kubelet/status/status_manager.go mergePodStatus
  now: '2026-12-01T10:10:02Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Running
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:01Z'}}}
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Killing
      message: Stopping container main
      firstTimestamp: '2026-12-01T10:10:00Z'
      lastTimestamp: '2026-12-01T10:10:00Z'
      count: 1
  expect: {outcome: Running, cause: Killed}

- id: sandbox-died-exit-0
  note: The sandbox died under restartPolicy Never. The kubelet stops the containers and makes no new sandbox, so there is no SandboxChanged, deletion or condition.
  source: kubernetes v1.35.4 pkg/kubelet/kuberuntime/kuberuntime_manager.go computePodActions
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
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Killing
      message: Stopping container main
      firstTimestamp: '2026-12-01T10:10:00Z'
      lastTimestamp: '2026-12-01T10:10:00Z'
      count: 1
  expect: {outcome: Failed, recoverable: true}

- id: only-native-sidecar-stopped
  note: 'Near miss: every pod with a native sidecar gets this Event when it ends well.'
  source: kubernetes v1.35.4 pkg/kubelet/kuberuntime/kuberuntime_container.go killContainer
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1'}]
      initContainers: [{name: proxy, image: 'reg.example/init:1', restartPolicy: Always}]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}}
      initContainerStatuses:
        - {name: proxy, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:02Z', finishedAt: '2026-12-01T10:10:01Z'}}}
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.initContainers{proxy}'}
      reason: Killing
      message: Stopping container proxy
      firstTimestamp: '2026-12-01T10:10:00Z'
      lastTimestamp: '2026-12-01T10:10:00Z'
      count: 1
  expect: {outcome: Succeeded}

- id: image-changed-exit-0
  note: The image was edited, so the kubelet stopped main. The new image failed to pull, and under Never the old run's exit 0 becomes the phase.
  source: kubernetes v1.35.4 pkg/kubelet/kuberuntime/kuberuntime_manager.go computePodActions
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
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Killing
      message: Container main definition changed, will be restarted
      firstTimestamp: '2026-12-01T10:10:00Z'
      lastTimestamp: '2026-12-01T10:10:00Z'
      count: 1
  expect: {outcome: Failed}

- id: resize-restart-exit-0
  note: A resize with resizePolicy RestartContainer stopped main and the new container could not be created. Under OnFailure the exit 0 ends the pod.
  source: kubernetes v1.35.4 pkg/kubelet/kuberuntime/kuberuntime_manager.go computePodActions
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: OnFailure
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1', resizePolicy: [{resourceName: memory, restartPolicy: RestartContainer}]}]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:01Z'}}}
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Killing
      message: Container main resize requires restart
      firstTimestamp: '2026-12-01T10:10:00Z'
      lastTimestamp: '2026-12-01T10:10:00Z'
      count: 1
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Failed
      message: 'Error: context deadline exceeded'
      firstTimestamp: '2026-12-01T10:12:01Z'
      lastTimestamp: '2026-12-01T10:12:01Z'
      count: 1
  expect: {outcome: Failed}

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

- id: container-never-in-always-pod-then-deleted
  note: 'Near miss: the container''s own Never overrides the pod''s Always, so the work was done before the clean-up.'
  source: kubernetes v1.35.4 pkg/api/v1/pod/util.go ContainerShouldRestart; pkg/kubelet/kubelet_pods.go generateAPIPodStatus, getPhase
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      deletionTimestamp: '2026-12-01T10:10:00Z'
      deletionGracePeriodSeconds: 0
    spec: {restartPolicy: Always, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1', restartPolicy: Never}]}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:05:00Z'}}}
  expect: {outcome: Succeeded}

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

- id: merged-killing-event
  note: In a pod of ten or more containers the tenth Killing message is prefixed, and the merged Event keeps the fieldPath of its first and the message of its last. Other containers and Events trimmed.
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
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1'}, {name: istio-proxy, image: 'reg.example/istio-proxy:1'}]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:02Z'}}}
        - name: istio-proxy
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:02Z'}}
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{istio-proxy}'}
      reason: Killing
      message: '(combined from similar events): Stopping container main'
      firstTimestamp: '2026-12-01T10:10:00Z'
      lastTimestamp: '2026-12-01T10:10:00Z'
      count: 2
  expect: {outcome: Failed, cause: Killed}

- id: merged-pull-event-wrong-container
  note: The aggregate key has no fieldPath and the patch does not update it, so main's Event now quotes a debug container's typo.
  source: client-go v0.35.4 tools/record/events_cache.go getEventKey, eventObserve
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1'}]
      ephemeralContainers: [{name: debug, image: 'reg.example/busybx:1'}]
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "reg.example/app:1"'}}}]
      ephemeralContainerStatuses:
        - {name: debug, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "reg.example/busybx:1"'}}}
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Failed
      message: 'Failed to pull image "reg.example/app:1": failed to pull and unpack image "reg.example/app:1": failed to copy: read tcp 10.0.0.4:41822->10.1.0.9:443: read: connection reset by peer'
      firstTimestamp: '2026-12-01T10:04:00Z'
      lastTimestamp: '2026-12-01T10:04:00Z'
      count: 1
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Failed
      message: '(combined from similar events): Failed to pull image "reg.example/busybx:1": rpc error: code = NotFound desc = failed to pull and unpack image "reg.example/busybx:1": failed to resolve reference "reg.example/busybx:1": reg.example/busybx:1: not found'
      firstTimestamp: '2026-12-01T10:08:00Z'
      lastTimestamp: '2026-12-01T10:19:00Z'
      count: 4
  expect: {recoverable: true}

- id: mirror-pod-event-has-the-static-uid
  note: The kubelet's Events name the static pod's UID, which the mirror pod has only in an annotation.
  source: kubernetes v1.35.4 pkg/kubelet/pod/mirror_client.go CreateMirrorPod
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      annotations: {kubernetes.io/config.hash: 9a1f, kubernetes.io/config.mirror: 9a1f, kubernetes.io/config.source: file}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:01Z'}}}
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: 9a1f, fieldPath: 'spec.containers{main}'}
      reason: Killing
      message: Container main failed liveness probe
      firstTimestamp: '2026-12-01T10:10:00Z'
      lastTimestamp: '2026-12-01T10:10:00Z'
      count: 1
  expect: {outcome: Failed, cause: ProbeFailed}

- id: podgc-out-of-service
  note: 'Near miss: the node never came back. PodGC sets Failed with no condition and leaves the container running.'
  source: kubernetes v1.35.4 pkg/controller/podgc/gc_controller.go gcTerminating
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u2
      creationTimestamp: '2026-12-01T10:00:00Z'
      deletionTimestamp: '2026-12-01T10:12:00Z'
      deletionGracePeriodSeconds: 0
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-12-01T10:05:00Z'}
      containerStatuses: [{name: main, state: {running: {startedAt: '2026-12-01T10:00:05Z'}}}]
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2}
      reason: NodeNotReady
      message: Node is not ready
      firstTimestamp: '2026-12-01T10:05:00Z'
      lastTimestamp: '2026-12-01T10:05:00Z'
      count: 1
  expect: {outcome: Failed, cause: NodeLost}

- id: remount-fails-after-sandbox
  note: The Secret was deleted after it was mounted. Its refresh fails harmlessly while a large image is pulled. The condition is True, though older than the Event.
  source: kubernetes v1.35.4 pkg/kubelet/status/generate.go GeneratePodReadyToStartContainersCondition
  now: '2026-12-01T10:08:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1'}]
      initContainers: [{name: setup, image: 'reg.example/init:1'}]
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - {type: PodReadyToStartContainers, status: 'True', lastTransitionTime: '2026-12-01T10:00:04Z'}
      containerStatuses: [{name: main, state: {waiting: {reason: PodInitializing}}}]
      initContainerStatuses:
        - {name: setup, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:01:00Z'}}}
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Pulling
      message: Pulling image "reg.example/app:1"
      firstTimestamp: '2026-12-01T10:01:01Z'
      lastTimestamp: '2026-12-01T10:01:01Z'
      count: 1
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2}
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "creds" : secret "creds" not found'
      firstTimestamp: '2026-12-01T10:01:01Z'
      lastTimestamp: '2026-12-01T10:07:15Z'
      count: 11
  expect: {outcome: Pending}

- id: secret-came-late-disk-still-attaching
  note: A failing mount is reported at least every 2m2s until the burst of 25 is spent. This one stopped after three, so the Secret exists. Only the attachment still fails.
  source: kubernetes v1.35.4 pkg/util/goroutinemap/exponentialbackoff; client-go tools/record/events_cache.go
  now: '2026-12-01T10:10:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {waiting: {reason: ContainerCreating}}}]
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2}
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "creds" : secret "creds" not found'
      firstTimestamp: '2026-12-01T10:00:01Z'
      lastTimestamp: '2026-12-01T10:00:03Z'
      count: 3
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2}
      reason: FailedAttachVolume
      message: 'AttachVolume.Attach failed for volume "pvc-1" : rpc error: code = DeadlineExceeded desc = context deadline exceeded'
      firstTimestamp: '2026-12-01T10:00:15Z'
      lastTimestamp: '2026-12-01T10:09:30Z'
      count: 10
  expect: {recoverable: true}

- id: secret-still-missing
  note: 'Near miss: the mount still fails.'
  source: kubernetes v1.35.4 pkg/util/goroutinemap/exponentialbackoff
  now: '2026-12-01T10:10:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - {type: PodReadyToStartContainers, status: 'False', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {waiting: {reason: ContainerCreating}}}]
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2}
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "creds" : secret "creds" not found'
      firstTimestamp: '2026-12-01T10:00:01Z'
      lastTimestamp: '2026-12-01T10:08:20Z'
      count: 12
  expect: {outcome: Failed, cause: BadConfig}

- id: pod-directories-cannot-be-made
  note: This set-up failure has the bare reason Failed and no fieldPath, so no stage matches and the pod waits for ever.
  source: kubernetes v1.35.4 pkg/kubelet/kubelet.go SyncPod; events/event.go FailedToMakePodDataDirectories
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {waiting: {reason: ContainerCreating}}}]
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2}
      reason: Failed
      message: 'error making pod data directories: mkdir /var/lib/kubelet/pods/u2: read-only file system'
      firstTimestamp: '2026-12-01T10:00:01Z'
      lastTimestamp: '2026-12-01T10:19:00Z'
      count: 80
  expect: {outcome: Failed, cause: RuntimeFault}

- id: fqdn-too-long
  note: With setHostnameAsFQDN the name is too long on every node.
  source: kubernetes v1.35.4 pkg/kubelet/util/util.go GetNodenameForKernel
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1'}]
      setHostnameAsFQDN: true
      hostname: hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
      subdomain: workers
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {waiting: {reason: ContainerCreating}}}]
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2}
      reason: FailedCreatePodSandBox
      message: 'Failed to create pod sandbox: failed to construct FQDN from pod hostname and cluster domain, FQDN hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh.workers.n.svc.cluster.local is too long (64 characters is the max, 68 characters requested)'
      firstTimestamp: '2026-12-01T10:00:01Z'
      lastTimestamp: '2026-12-01T10:19:00Z'
      count: 80
  expect: {outcome: Failed, cause: BadConfig}

- id: pull-intent-raw-reason
  note: KubeletEnsureSecretPulledImages (on in 1.35) returns a raw error, which becomes waiting.reason. The inner error's words are illustrative.
  source: kubernetes v1.35.4 pkg/kubelet/images/image_manager.go pullImage
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state:
            waiting:
              reason: 'failed to create temporary file: open /var/lib/kubelet/image_manager/pulling/sha256-9f.tmp: no space left on device'
              message: 'Failed to record image pull intent for container image "reg.example/app:1": failed to create temporary file: open /var/lib/kubelet/image_manager/pulling/sha256-9f.tmp: no space left on device'
  expect: {outcome: Failed, cause: RuntimeFault}

- id: oom-with-resize-never-granted
  note: The spec holds a limit that the node never granted. The one in force is in the container's status.
  source: kubernetes v1.35.4 pkg/kubelet/kubelet_pods.go convertContainerStatusResources
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1', resources: {requests: {memory: 512Gi}, limits: {memory: 512Gi}}}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
          resources: {requests: {memory: 1Gi}, limits: {memory: 1Gi}}
  expect: {cause: OOMKilled, retry: {memory: 1536Mi}}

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
