# What Kubernetes, the runtimes and the orchestrators really write, each with a near miss.
# Made up and model-labelled from the file in `source`. None was run upstream.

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

- id: argo-initless-executor-missing
  note: In the init-less layout the executor is /argo-bin/bin/argoexec, from an image volume.
  source: argo-workflows f016ad89eb26 workflow/controller/workflowpod_layout.go argoexecBinaryPath, workflowpod.go buildArgoBinVolume
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: supervisor, image: 'reg.example/app:1'}
        - name: main
          image: reg.example/app:1
          command: [/argo-bin/bin/argoexec, emissary, --, 'true']
          volumeMounts: [{name: argoexec-bin, mountPath: /argo-bin}]
      volumes: [{name: argoexec-bin, image: {reference: 'reg.example/argoexec:v4'}}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: supervisor
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:00:20Z'}}
        - name: main
          state:
            terminated:
              exitCode: 128
              reason: StartError
              startedAt: '2026-12-01T10:00:05Z'
              finishedAt: '2026-12-01T10:00:06Z'
              message: 'failed to create containerd task: OCI runtime create failed: exec: "/argo-bin/bin/argoexec": stat /argo-bin/bin/argoexec: no such file or directory'
  expect: {cause: HelperFailed, origin: System, recoverable: true}

- id: argo-initless-own-command-missing
  note: 'Near miss: the missing file is the user''s.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: supervisor, image: 'reg.example/app:1'}
        - name: main
          image: reg.example/app:1
          command: [/argo-bin/bin/argoexec, emissary, --, 'true']
          volumeMounts: [{name: argoexec-bin, mountPath: /argo-bin}]
      volumes: [{name: argoexec-bin, image: {reference: 'reg.example/argoexec:v4'}}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: supervisor
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:00:20Z'}}
        - name: main
          state:
            terminated:
              exitCode: 128
              reason: StartError
              startedAt: '2026-12-01T10:00:05Z'
              finishedAt: '2026-12-01T10:00:06Z'
              message: 'failed to create containerd task: OCI runtime create failed: exec: "/app/run": stat /app/run: no such file or directory'
  expect: {cause: BadCommand, recoverable: false}

- id: argo-initless-executor-image-volume
  note: The kubelet reports a failed image volume on each container that mounts it. Only Argo's image is missing.
  source: argo-workflows f016ad89eb26 workflow/controller/workflowpod_layout.go argoexecBinaryPath, workflowpod.go buildArgoBinVolume
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: supervisor, image: 'reg.example/argoexec:v4'}
        - name: main
          image: reg.example/app:1
          command: [/argo-bin/bin/argoexec, emissary, --, 'true']
          volumeMounts: [{name: argoexec-bin, mountPath: /argo-bin}]
      volumes: [{name: argoexec-bin, image: {reference: 'reg.example/argoexec:v4'}}]
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: supervisor
          state:
            waiting:
              reason: ImagePullBackOff
              message: 'Back-off pulling image "reg.example/argoexec:v4": ErrImagePull: failed to resolve reference "reg.example/argoexec:v4": reg.example/argoexec:v4: not found'
        - name: main
          state:
            waiting:
              reason: ImagePullBackOff
              message: 'Back-off pulling image "reg.example/argoexec:v4": ErrImagePull: failed to resolve reference "reg.example/argoexec:v4": reg.example/argoexec:v4: not found'
  expect: {cause: HelperFailed, origin: System, recoverable: true}

- id: argo-initless-own-image-missing
  note: 'Near miss: the missing image is the user''s.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: supervisor, image: 'reg.example/argoexec:v4'}
        - name: main
          image: reg.example/app:1
          command: [/argo-bin/bin/argoexec, emissary, --, 'true']
          volumeMounts: [{name: argoexec-bin, mountPath: /argo-bin}]
      volumes: [{name: argoexec-bin, image: {reference: 'reg.example/argoexec:v4'}}]
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: supervisor, state: {running: {}}}
        - name: main
          state:
            waiting:
              reason: ImagePullBackOff
              message: 'Back-off pulling image "reg.example/app:1": ErrImagePull: failed to resolve reference "reg.example/app:1": reg.example/app:1: not found'
  expect: {cause: ImageUnavailable, container: main}

- id: argo-containerset-sibling-stopped
  note: When one member of a containerSet fails, Argo signals the others.
  source: argo-workflows f016ad89eb26 workflow/controller/operator.go podHasContainerNeedingTermination
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: wait
          image: reg.example/app:1
          env: [{name: ARGO_TEMPLATE, value: '{"containerSet": {"containers": [{"name": "a"}, {"name": "main"}]}}'}]
        - {name: a, image: 'reg.example/app:1'}
        - {name: main, image: 'reg.example/app:1'}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: wait, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:05:06Z'}}}
        - {name: a, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:05:04Z'}}}
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:05:00Z'}}}
  expect: {cause: NonZeroExit, origin: User, container: main}

- id: argo-containerset-killed-first
  note: 'Near miss: the killed member ended first.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: wait
          image: reg.example/app:1
          env: [{name: ARGO_TEMPLATE, value: '{"containerSet": {"containers": [{"name": "a"}, {"name": "main"}]}}'}]
        - {name: a, image: 'reg.example/app:1'}
        - {name: main, image: 'reg.example/app:1'}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: wait, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:05:06Z'}}}
        - {name: a, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:04:50Z'}}}
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:05:00Z'}}}
  expect: {cause: Killed, container: a}

- id: malformed-pull-secret
  note: For a pull secret that does not decode, the raw error becomes the waiting reason.
  source: kubernetes v1.37.2 pkg/kubelet/images/image_manager.go EnsureImageExists, pkg/kubelet/kubelet_pods.go convertToAPIContainerStatuses
  now: '2026-12-01T16:00:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {waiting: {reason: illegal base64 data at input byte 4, message: illegal base64 data at input byte 4}}}]
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Failed
      message: 'Error: illegal base64 data at input byte 4'
      firstTimestamp: '2026-12-01T15:59:00Z'
      lastTimestamp: '2026-12-01T15:59:00Z'
  expect: {outcome: Failed}

- id: container-creating-is-no-raw-error
  note: 'Near miss: an ordinary waiting reason.'
  now: '2026-12-01T16:00:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {waiting: {reason: ContainerCreating}}}]
  expect: {outcome: Pending, cause: ''}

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

- id: pod-level-memory-limit
  note: The limit in force is the pod's.
  source: kubernetes v1.37.2 pkg/features/kube_features.go PodLevelResources
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}], resources: {limits: {memory: 1Gi}}}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:05:00Z'}}}
  expect: {retry: {memory: 1536Mi}}

- id: container-limit-within-the-pods
  note: 'Near miss: the container has a limit of its own.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1', resources: {limits: {memory: 512Mi}}}]
      resources: {limits: {memory: 1Gi}}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:05:00Z'}}}
  expect: {retry: {memory: 768Mi}}

- id: env-file-key-missing
  note: A key that a fileKeyRef lacks is the same mistake as one that a Secret lacks.
  source: kubernetes v1.37.2 pkg/kubelet/kubelet_pods.go makeEnvironmentVariables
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
              reason: CreateContainerConfigError
              message: environment variable key "TOKEN" not found in file "/var/lib/kubelet/pods/u2/volumes/kubernetes.io~empty-dir/cfg/a.env"
  expect: {cause: BadConfig}

- id: env-file-unreadable
  note: 'Near miss: the node could not read the file.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerConfigError, message: couldn't parse env file}}}]
  expect: {recoverable: true}

- id: image-volume-subpath-missing
  note: A subPath that the image volume lacks is missing on every node.
  source: cri-o f954a17e50 server/container_create_linux.go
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
              reason: CreateContainerError
              message: 'ImageVolumeMountFailed: sub path "weights" does not exist in image volume "reg.example/model:1"'
  expect: {cause: BadConfig}

- id: image-volume-not-mounted
  note: 'Near miss: the node could not mount the volume.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {waiting: {reason: CreateContainerError, message: 'ImageVolumeMountFailed: mount image volume: input/output error'}}}
  expect: {cause: RuntimeFault}

- id: containerd-image-gone-after-pull
  note: containerd says this only after the transfer succeeded, when its own store has lost the image.
  source: containerd v2.4.2 internal/cri/server/images/image_pull.go, core/metadata/images.go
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
              reason: ErrImagePull
              message: 'rpc error: code = NotFound desc = failed to get image "reg.example/app:1" from containerd image store: image "reg.example/app:1": not found'
  expect: {recoverable: true, origin: System}

- id: containerd-image-not-in-registry
  note: 'Near miss: the registry has no such image.'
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
              reason: ErrImagePull
              message: 'rpc error: code = NotFound desc = failed to pull and unpack image "reg.example/app:1": failed to resolve reference "reg.example/app:1": reg.example/app:1: not found'
  expect: {cause: ImageUnavailable}

- id: crio-exit-code-unknown
  note: CRI-O reports -1 for a stopped container whose exit code it does not have.
  source: cri-o f954a17e50 server/container_status.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: -1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:05:00Z'}}}
  expect: {cause: NodeLost, origin: System}

- id: containerd-exit-minus-1
  note: 'Near miss: under containerd, -1 is a real code.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state:
            terminated:
              exitCode: -1
              reason: Error
              startedAt: '2026-12-01T10:00:05Z'
              finishedAt: '2026-12-01T10:05:00Z'
              containerID: containerd://4f1c
  expect: {cause: NonZeroExit}

- id: windows-exit-minus-1
  note: 'Near miss: on Windows, -1 is a real code.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}], os: {name: windows}}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: -1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:05:00Z'}}}
  expect: {cause: NonZeroExit}

- id: crio-seccomp-kill-exit-0
  note: CRI-O gives this reason whatever the exit code.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 0, reason: seccomp killed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:05:00Z'}}
  expect: {outcome: Failed, cause: Crashed}

- id: tekton-step-cancelled
  note: With keep-pod-on-cancel, a cancelled step writes Reason=Cancelled and exits 9.
  source: tektoncd/pipeline 3ee1745ae5b2 cmd/entrypoint/main.go, pkg/entrypoint/entrypointer.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z', labels: {tekton.dev/taskRun: t}}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: step-a, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: step-a
          state:
            terminated:
              exitCode: 9
              reason: Error
              startedAt: '2026-12-01T10:00:05Z'
              finishedAt: '2026-12-01T10:05:00Z'
              message: '[{"key":"StartedAt","value":"2026-12-01T10:00:06.000Z","type":3},{"key":"Reason","value":"Cancelled","type":3}]'
  expect: {cause: Killed}

- id: tekton-step-exits-9
  note: 'Near miss: the 9 is the program''s.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z', labels: {tekton.dev/taskRun: t}}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: step-a, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: step-a, state: {terminated: {exitCode: 9, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:05:00Z'}}}
  expect: {cause: NonZeroExit}

- id: tekton-results-sidecar-still-running
  note: 'With results-from: sidecar-logs, Tekton waits for the container that carries the results.'
  source: tektoncd/pipeline 3ee1745ae5b2 pkg/pod/status.go areContainersCompleted
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z', labels: {tekton.dev/taskRun: t}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: step-a, image: 'reg.example/app:1'}, {name: sidecar-tekton-log-results, image: 'reg.example/app:1'}]
    status:
      phase: Running
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: step-a, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:05:00Z'}}}
        - {name: sidecar-tekton-log-results, state: {running: {startedAt: '2026-12-01T10:00:05Z'}}}
  expect: {outcome: Running, orchestrator: {phase: Unknown}}

- id: tekton-other-sidecar-still-running
  note: 'Near miss: any other sidecar is a bystander.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z', labels: {tekton.dev/taskRun: t}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: step-a, image: 'reg.example/app:1'}, {name: sidecar-db, image: 'reg.example/app:1'}]
    status:
      phase: Running
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: step-a, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:05:00Z'}}}
        - {name: sidecar-db, state: {running: {startedAt: '2026-12-01T10:00:05Z'}}}
  expect: {outcome: Succeeded, orchestrator: {phase: 'True'}}

- id: aggregated-pull-event
  note: After ten different messages under one reason, client-go puts a prefix before the rest.
  source: client-go v0.35.4 tools/record/events_cache.go EventAggregatorByReasonMessageFunc
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "reg.example/app:1"'}}}]
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Failed
      message: 'Failed to pull image "reg.example/app:1": manifest unknown'
      firstTimestamp: '2026-12-01T10:03:00Z'
      lastTimestamp: '2026-12-01T10:03:00Z'
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Failed
      message: '(combined from similar events): Error: ImagePullBackOff'
      firstTimestamp: '2026-12-01T10:09:00Z'
      lastTimestamp: '2026-12-01T10:09:00Z'
  expect: {cause: ImageUnavailable}

- id: aggregated-pull-event-with-news
  note: 'Near miss: the merged event has a later error.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "reg.example/app:1"'}}}]
  events:
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Failed
      message: 'Failed to pull image "reg.example/app:1": manifest unknown'
      firstTimestamp: '2026-12-01T10:03:00Z'
      lastTimestamp: '2026-12-01T10:03:00Z'
    - involvedObject: {apiVersion: v1, kind: Pod, namespace: 'n', name: p, uid: u2, fieldPath: 'spec.containers{main}'}
      reason: Failed
      message: '(combined from similar events): Failed to pull image "reg.example/app:1": 503 Service Unavailable'
      firstTimestamp: '2026-12-01T10:09:00Z'
      lastTimestamp: '2026-12-01T10:09:00Z'
  expect: {cause: RegistryUnavailable}

- id: unknown-status-reason
  note: Phase Failed is evidence, and a reason that no rule knows does not explain it away.
  pod:
    kind: Pod
    metadata: {name: p}
    spec: {restartPolicy: Never, containers: [{name: app}]}
    status:
      phase: Failed
      reason: ProviderFailed
      message: the VM was reclaimed
      containerStatuses: [{name: app, state: {terminated: {exitCode: 0}}}]
  expect: {outcome: Failed, cause: Unknown, message: 'ProviderFailed: the VM was reclaimed'}

- id: failed-phase-from-an-ignored-exit
  note: 'Near miss: an ignored exit explains the phase.'
  pod:
    kind: Pod
    metadata: {name: p}
    spec: {restartPolicy: Never, containers: [{name: app}, {name: istio-proxy}]}
    status:
      phase: Failed
      containerStatuses: [{name: app, state: {terminated: {exitCode: 0}}}, {name: istio-proxy, state: {terminated: {exitCode: 1}}}]
  expect: {outcome: Succeeded}

- id: unknown-status-reason-beside-an-ignored-exit
  note: The reason is still unexplained.
  pod:
    kind: Pod
    metadata: {name: p}
    spec: {restartPolicy: Never, containers: [{name: app}, {name: istio-proxy}]}
    status:
      phase: Failed
      reason: ProviderFailed
      message: the VM was reclaimed
      containerStatuses: [{name: app, state: {terminated: {exitCode: 0}}}, {name: istio-proxy, state: {terminated: {exitCode: 1}}}]
  expect: {outcome: Failed, cause: Unknown, message: 'ProviderFailed: the VM was reclaimed'}

- id: failed-phase-and-nothing-else
  note: Every container exited 0, and nothing says why the pod failed.
  pod:
    kind: Pod
    metadata: {name: p}
    spec: {restartPolicy: Never, containers: [{name: app}]}
    status: {phase: Failed, containerStatuses: [{name: app, state: {terminated: {exitCode: 0}}}]}
  expect: {outcome: Failed, cause: Unknown}

- id: unknown-status-reason-then-deleted
  note: A later clean-up explains nothing.
  pod:
    kind: Pod
    metadata: {name: p, deletionTimestamp: '2026-12-01T10:10:00Z'}
    spec: {restartPolicy: Never, containers: [{name: app}]}
    status:
      phase: Failed
      reason: ProviderFailed
      message: the VM was reclaimed
      containerStatuses: [{name: app, state: {terminated: {exitCode: 0, finishedAt: '2026-12-01T10:00:00Z'}}}]
  expect: {outcome: Failed, cause: Unknown, message: 'ProviderFailed: the VM was reclaimed'}

- id: start-error-without-reason
  note: The runtime's words are known without a reason.
  pod:
    status:
      phase: Failed
      containerStatuses:
        - name: app
          state:
            terminated: {exitCode: 128, message: 'OCI runtime create failed: exec: "nvidia-container-runtime": executable file not found in $PATH'}
  expect: {cause: RuntimeFault, origin: System, recoverable: true}

- id: start-error-without-reason-own-command
  note: 'Near miss: the missing file is the user''s.'
  pod:
    status:
      phase: Failed
      containerStatuses:
        - {name: app, state: {terminated: {exitCode: 128, message: 'OCI runtime create failed: exec: "pyhton": executable file not found in $PATH'}}}
  expect: {cause: BadCommand}

- id: job-gave-up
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
  note: 'Near miss: the Job has counted this pod, and is at its limit but not past it.'
  pod:
    metadata: {name: flaky-1, uid: p1, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: flaky, uid: j1}]}
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 1, finishedAt: '2026-12-01T10:05:00Z'}}}]}
  job: {metadata: {name: flaky, uid: j1}, spec: {backoffLimit: 2}, status: {failed: 2}}
  expect: {retry: {action: Retry}}

- id: job-will-give-up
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
  note: A Job that is being deleted makes no pods.
  pod:
    metadata: {name: flaky-1, uid: p1, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: flaky, uid: j1}]}
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 1, finishedAt: '2026-12-01T10:05:00Z'}}}]}
  job: {metadata: {name: flaky, uid: j1, deletionTimestamp: '2026-12-01T10:06:00Z'}, spec: {backoffLimit: 2}, status: {failed: 2}}
  expect: {retry: {action: Stop, reason: the Job is being deleted}}

- id: job-index-failed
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

- id: nameless-containers
  note: The orchestrators' own test pods have containers with no name.
  pod:
    spec: {containers: [{}, {}]}
    status: {phase: Failed, containerStatuses: [{state: {terminated: {exitCode: 0}}}, {state: {terminated: {exitCode: 3}}}]}
  expect: {cause: NonZeroExit, exitCode: 3}

- id: nameless-containers-succeed
  note: 'Near miss: both exit 0.'
  pod:
    spec: {containers: [{}, {}], restartPolicy: Never}
    status: {phase: Running, containerStatuses: [{state: {terminated: {exitCode: 0}}}, {state: {terminated: {exitCode: 0}}}]}
  expect: {outcome: Succeeded}

- id: back-off-after-a-known-failure
  note: The bare back-off only repeats what the verdict before it knew.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "reg.example/app:1"'}}}]
  expect: {cause: ImageUnavailable}
  previous: {outcome: Pending, cause: ImageUnavailable, message: 'main: ErrImagePull: manifest unknown', container: main, rule: image_pull}

- id: back-off-after-another-containers-failure
  note: 'Near miss: the earlier verdict was about another container.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "reg.example/app:1"'}}}]
  expect: {cause: Unknown}
  previous: {outcome: Pending, cause: ImageUnavailable, message: 'main: ErrImagePull: manifest unknown', container: other, rule: image_pull}

- id: back-off-after-another-pods-failure
  note: 'Near miss: the earlier verdict was about a namesake.'
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u2, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "reg.example/app:1"'}}}]
  expect: {cause: Unknown}
  previous:
    outcome: Pending
    cause: ImageUnavailable
    message: 'main: ErrImagePull: manifest unknown'
    container: main
    rule: image_pull
    pod: {uid: u1}

- id: source-0101
  note: 'Up to KubeRay 1.6 only the submitter''s Job has Ray''s labels, and its pod has none. The submitter exits 0 after a failed job too, so this pod cannot show a success.'
  source: 'kuberay v1.6.2 ray-operator/controllers/ray/rayjob_controller.go getSubmitterTemplate, createNewK8sJob; the pod''s labels came with 1df0651f9, in v1.7.0'
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: fit-x7k2p
      namespace: 'n'
      uid: u-fit-x7k2p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: fit, job-name: fit, batch.kubernetes.io/controller-uid: u-job-fit}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: fit, uid: u-job-fit, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: ray-job-submitter
          image: 'reg.example/app:1'
          command: [/bin/bash, -c]
          args: [ray job submit --no-wait --submission-id fit-1 -- python fit.py ; ray job logs --follow fit-1]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: ray-job-submitter
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  expect: {platform: ray, inconclusive: true}

- id: source-0102
  note: 'The same unlabelled submitter, with its Job and a RayJob that has failed. podfate calls the work a success.'
  source: 'kuberay v1.6.2 ray-operator/controllers/ray/rayjob_controller.go getSubmitterTemplate, createNewK8sJob; the pod''s labels came with 1df0651f9, in v1.7.0'
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: fit-x7k2p
      namespace: 'n'
      uid: u-fit-x7k2p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: fit, job-name: fit, batch.kubernetes.io/controller-uid: u-job-fit}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: fit, uid: u-job-fit, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: ray-job-submitter
          image: 'reg.example/app:1'
          command: [/bin/bash, -c]
          args: [ray job submit --no-wait --submission-id fit-1 -- python fit.py ; ray job logs --follow fit-1]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: ray-job-submitter
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  job:
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: fit
      namespace: 'n'
      uid: u-job-fit
      creationTimestamp: '2026-12-01T09:59:50Z'
      ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: fit, uid: u-rayjob-fit, controller: true}]
      labels: {ray.io/originated-from-cr-name: fit, ray.io/originated-from-crd: RayJob}
    spec: {backoffLimit: 2, template: {spec: {containers: []}}}
    status: {succeeded: 1, conditions: [{type: Complete, status: 'True', lastTransitionTime: '2026-12-01T10:10:03Z'}]}
  owners:
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: fit, namespace: 'n', uid: u-rayjob-fit, creationTimestamp: '2026-12-01T09:59:50Z'}
      status: {jobStatus: FAILED, jobDeploymentStatus: Failed, reason: AppFailed, message: the entrypoint ended with code 1}
  expect: {outcome: Failed, cause: RunFailed}

- id: ray-own-submitter
  note: 'A user''s template names the container, which KubeRay still gives its variables.'
  source: kuberay v1.6.2 ray-operator/controllers/ray/rayjob_controller.go configureSubmitterContainer
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: fit-x7k2p
      namespace: 'n'
      uid: u-fit-x7k2p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: fit, job-name: fit, batch.kubernetes.io/controller-uid: u-job-fit}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: fit, uid: u-job-fit, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: submit
          env:
            - {name: PYTHONUNBUFFERED, value: '1'}
            - {name: RAY_DASHBOARD_ADDRESS, value: 'fit-head-svc:8265'}
            - {name: RAY_JOB_SUBMISSION_ID, value: fit-1}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses: [{name: submit, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}]
  expect: {platform: ray, outcome: Succeeded, inconclusive: true, needs: [{evidence: logs, container: submit}, {evidence: owners}]}

- id: ray-own-submitter-result-line
  note: 'The log settles it, though a webhook put a container first.'
  source: kuberay v1.6.2 ray-operator/controllers/ray/rayjob_controller.go configureSubmitterContainer
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: fit-x7k2p
      namespace: 'n'
      uid: u-fit-x7k2p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: fit, job-name: fit, batch.kubernetes.io/controller-uid: u-job-fit}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: fit, uid: u-job-fit, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: shipper}
        - name: submit
          env:
            - {name: PYTHONUNBUFFERED, value: '1'}
            - {name: RAY_DASHBOARD_ADDRESS, value: 'fit-head-svc:8265'}
            - {name: RAY_JOB_SUBMISSION_ID, value: fit-1}
    status:
      phase: Running
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses:
        - {name: shipper, state: {running: {startedAt: '2026-12-01T10:00:05Z'}}}
        - {name: submit, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}
  logs: [{container: submit, text: 'Job ''fit-1'' failed

        '}]
  expect: {platform: ray, outcome: Failed, cause: RunFailed, rule: result_line}

- id: ray-own-submitter-by-its-job
  note: 'KubeRay 1.0 sets no variable of Ray''s, so only the Job''s owner tells.'
  source: kuberay v1.0.0 ray-operator/controllers/ray/rayjob_controller.go getSubmitterTemplate
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: fit-x7k2p
      namespace: 'n'
      uid: u-fit-x7k2p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: fit, job-name: fit, batch.kubernetes.io/controller-uid: u-job-fit}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: fit, uid: u-job-fit, controller: true}]
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: submit}]}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses: [{name: submit, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}]
  job:
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: fit
      namespace: 'n'
      uid: u-job-fit
      creationTimestamp: '2026-12-01T09:59:50Z'
      ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: fit, uid: u-rayjob-fit, controller: true}]
      labels: {ray.io/originated-from-cr-name: fit, ray.io/originated-from-crd: RayJob}
    spec: {backoffLimit: 2, template: {spec: {containers: []}}}
    status: {succeeded: 1, conditions: [{type: Complete, status: 'True', lastTransitionTime: '2026-12-01T10:10:03Z'}]}
  owners:
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: fit, namespace: 'n', uid: u-rayjob-fit, creationTimestamp: '2026-12-01T09:59:50Z'}
      status: {jobStatus: FAILED, jobDeploymentStatus: Failed, reason: AppFailed, message: the entrypoint ended with code 1}
  expect: {platform: ray, outcome: Failed, cause: RunFailed}

- id: ray-own-submitter-succeeded
  note: The RayJob settles a success too.
  source: kuberay v1.6.2 ray-operator/controllers/ray/rayjob_controller.go configureSubmitterContainer
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: fit-x7k2p
      namespace: 'n'
      uid: u-fit-x7k2p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: fit, job-name: fit, batch.kubernetes.io/controller-uid: u-job-fit}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: fit, uid: u-job-fit, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: submit
          env:
            - {name: PYTHONUNBUFFERED, value: '1'}
            - {name: RAY_DASHBOARD_ADDRESS, value: 'fit-head-svc:8265'}
            - {name: RAY_JOB_SUBMISSION_ID, value: fit-1}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses: [{name: submit, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}]
  job:
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: fit
      namespace: 'n'
      uid: u-job-fit
      creationTimestamp: '2026-12-01T09:59:50Z'
      ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: fit, uid: u-rayjob-fit, controller: true}]
      labels: {ray.io/originated-from-cr-name: fit, ray.io/originated-from-crd: RayJob}
    spec: {backoffLimit: 2, template: {spec: {containers: []}}}
    status: {succeeded: 1, conditions: [{type: Complete, status: 'True', lastTransitionTime: '2026-12-01T10:10:03Z'}]}
  owners:
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: fit, namespace: 'n', uid: u-rayjob-fit, creationTimestamp: '2026-12-01T09:59:50Z'}
      status: {jobStatus: SUCCEEDED, jobDeploymentStatus: Complete}
  expect: {platform: ray, outcome: Succeeded, inconclusive: ''}

- id: ray-namesake-job
  note: 'Near miss: the RayJob''s Job has the name of this pod''s, and is another.'
  source: kuberay v1.0.0 ray-operator/controllers/ray/rayjob_controller.go getSubmitterTemplate
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: fit-x7k2p
      namespace: 'n'
      uid: u-fit-x7k2p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: fit, job-name: fit, batch.kubernetes.io/controller-uid: u-job-fit}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: fit, uid: u-job-fit, controller: true}]
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: submit}]}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses: [{name: submit, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}]
  job:
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: fit
      namespace: 'n'
      uid: u-later
      creationTimestamp: '2026-12-01T09:59:50Z'
      ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: fit, uid: u-rayjob-fit, controller: true}]
      labels: {ray.io/originated-from-cr-name: fit, ray.io/originated-from-crd: RayJob}
    spec: {backoffLimit: 2, template: {spec: {containers: []}}}
    status: {succeeded: 1, conditions: [{type: Complete, status: 'True', lastTransitionTime: '2026-12-01T10:10:03Z'}]}
  expect: {platform: '', outcome: Succeeded, inconclusive: ''}

- id: ray-client-is-no-submitter
  note: 'Near miss: a user''s own Job that talks to a Ray cluster.'
  source: kuberay v1.6.2 ray-operator/controllers/ray/rayjob_controller.go configureSubmitterContainer
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: fit-x7k2p
      namespace: 'n'
      uid: u-fit-x7k2p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: fit, job-name: fit, batch.kubernetes.io/controller-uid: u-job-fit}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: fit, uid: u-job-fit, controller: true}]
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: submit, env: [{name: RAY_DASHBOARD_ADDRESS, value: 'ray:8265'}]}]}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses: [{name: submit, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}]
  expect: {platform: '', outcome: Succeeded, inconclusive: ''}

- id: ray-variable-on-another-platform
  note: 'Near miss: a label says more than a variable does.'
  source: kuberay v1.6.2 ray-operator/controllers/ray/rayjob_controller.go configureSubmitterContainer
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: fit-x7k2p
      namespace: 'n'
      uid: u-fit-x7k2p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: fit, job-name: fit, batch.kubernetes.io/controller-uid: u-job-fit, volcano.sh/job-name: fit}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: fit, uid: u-job-fit, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: submit
          env:
            - {name: PYTHONUNBUFFERED, value: '1'}
            - {name: RAY_DASHBOARD_ADDRESS, value: 'fit-head-svc:8265'}
            - {name: RAY_JOB_SUBMISSION_ID, value: fit-1}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses: [{name: submit, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}]
  expect: {platform: volcano, inconclusive: ''}

- id: source-0106
  note: 'A container added by podSpecPatch has any name and is no part of the job. The controller ends it through the Job''s deadline once the agent is done. podfate fails the build that passed, for good.'
  source: agent-stack-k8s a5d56d1 internal/controller/scheduler/completions.go
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: p
      namespace: 'n'
      uid: u-p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {buildkite.com/job-uuid: '0190', batch.kubernetes.io/job-name: bk}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: bk, uid: u-job-bk, controller: true}]
      deletionTimestamp: '2026-12-01T10:10:34Z'
      deletionGracePeriodSeconds: 30
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: container-0
          image: 'reg.example/app:1'
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
        - {name: agent, image: 'reg.example/app:1'}
        - {name: checkout, image: 'reg.example/app:1', command: [/workspace/tini-static], args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]}
        - {name: postgres, image: 'reg.example/app:1'}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: agent, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:02Z'}}}
        - name: checkout
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:01:00Z'}}
        - name: container-0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
        - {name: postgres, state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:35Z'}}}
  job:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: bk, namespace: 'n', uid: u-job-bk, creationTimestamp: '2026-12-01T09:59:50Z'}
    spec: {backoffLimit: 0, activeDeadlineSeconds: 60, template: {spec: {containers: []}}}
    status:
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: FailureTarget, status: 'True', reason: DeadlineExceeded, lastTransitionTime: '2026-12-01T10:10:04Z'}]
  expect: {outcome: Succeeded}

- id: buildkite-patched-failed-build
  note: 'Near miss: the command failed before the deadline cleared up.'
  source: agent-stack-k8s 014abd8 internal/controller/scheduler/scheduler.go Build
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u-p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {buildkite.com/job-uuid: '0190', batch.kubernetes.io/job-name: bk}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: bk, uid: u-job-bk, controller: true}]
      deletionTimestamp: '2026-12-01T10:10:34Z'
      deletionGracePeriodSeconds: 30
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: postgres}
        - name: container-0
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '1'}]
        - {name: agent}
        - name: checkout
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '0'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses:
        - {name: postgres, state: {terminated: {exitCode: 137, reason: Error, finishedAt: '2026-12-01T10:10:35Z'}}}
        - {name: container-0, state: {terminated: {exitCode: 2, reason: Error, finishedAt: '2026-12-01T10:10:00Z'}}}
        - {name: agent, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:02Z'}}}
        - {name: checkout, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:01:00Z'}}}
  job:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: bk, namespace: 'n', uid: u-job-bk, creationTimestamp: '2026-12-01T09:59:50Z'}
    spec: {backoffLimit: 0, activeDeadlineSeconds: 60, template: {spec: {containers: []}}}
    status:
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: FailureTarget, status: 'True', reason: DeadlineExceeded, lastTransitionTime: '2026-12-01T10:10:04Z'}]
  expect: {outcome: Failed, cause: NonZeroExit, container: container-0}

- id: buildkite-patched-first-runs-on
  note: 'The patch''s container comes first and runs on, and the command''s has the user''s name.'
  source: agent-stack-k8s 014abd8 internal/controller/scheduler/scheduler.go Build
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u-p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {buildkite.com/job-uuid: '0190', batch.kubernetes.io/job-name: bk}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: bk, uid: u-job-bk, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: postgres}
        - name: tests
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '1'}]
        - {name: agent}
        - name: checkout
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '0'}]
    status:
      phase: Running
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses:
        - {name: postgres, state: {running: {startedAt: '2026-12-01T10:00:05Z'}}}
        - {name: tests, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}
        - {name: agent, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:02Z'}}}
        - {name: checkout, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:01:00Z'}}}
  expect: {outcome: Succeeded, inconclusive: ''}

- id: buildkite-patched-second-command-fails
  note: 'Near miss: each command counts, under any name.'
  source: agent-stack-k8s 014abd8 internal/controller/scheduler/scheduler.go Build
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u-p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {buildkite.com/job-uuid: '0190', batch.kubernetes.io/job-name: bk}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: bk, uid: u-job-bk, controller: true}]
      deletionTimestamp: '2026-12-01T10:10:34Z'
      deletionGracePeriodSeconds: 30
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: container-0
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '1'}]
        - name: tests
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '2'}]
        - {name: agent}
        - name: checkout
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '0'}]
        - {name: postgres}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses:
        - {name: container-0, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:05:00Z'}}}
        - {name: tests, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-12-01T10:10:00Z'}}}
        - {name: agent, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:02Z'}}}
        - {name: checkout, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:01:00Z'}}}
        - {name: postgres, state: {terminated: {exitCode: 137, reason: Error, finishedAt: '2026-12-01T10:10:35Z'}}}
  job:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: bk, namespace: 'n', uid: u-job-bk, creationTimestamp: '2026-12-01T09:59:50Z'}
    spec: {backoffLimit: 0, activeDeadlineSeconds: 60, template: {spec: {containers: []}}}
    status:
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: FailureTarget, status: 'True', reason: DeadlineExceeded, lastTransitionTime: '2026-12-01T10:10:04Z'}]
  expect: {outcome: Failed, cause: NonZeroExit, container: tests}

- id: buildkite-patched-named-like-a-command
  note: 'The patch''s container has a command''s name, and ran out of memory.'
  source: agent-stack-k8s 014abd8 internal/controller/scheduler/scheduler.go Build
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u-p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {buildkite.com/job-uuid: '0190', batch.kubernetes.io/job-name: bk}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: bk, uid: u-job-bk, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: container-0
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '1'}]
        - {name: agent}
        - name: checkout
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '0'}]
        - {name: container-1}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses:
        - {name: container-0, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}
        - {name: agent, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:02Z'}}}
        - {name: checkout, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:01:00Z'}}}
        - {name: container-1, state: {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: '2026-12-01T10:04:00Z'}}}
  expect: {outcome: Succeeded, inconclusive: ''}

- id: buildkite-patched-dies-early
  note: 'Near miss: the build goes on without the patch''s container.'
  source: agent-stack-k8s 014abd8 internal/controller/scheduler/scheduler.go Build
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u-p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {buildkite.com/job-uuid: '0190', batch.kubernetes.io/job-name: bk}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: bk, uid: u-job-bk, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: container-0
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '1'}]
        - {name: agent}
        - name: checkout
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '0'}]
        - {name: postgres}
    status:
      phase: Running
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses:
        - {name: container-0, state: {running: {startedAt: '2026-12-01T10:00:05Z'}}}
        - {name: agent, state: {running: {startedAt: '2026-12-01T10:00:05Z'}}}
        - {name: checkout, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:01:00Z'}}}
        - {name: postgres, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-12-01T10:04:00Z'}}}
  expect: {outcome: Running, cause: ''}

- id: buildkite-older-named-sidecar
  note: 'An older controller runs the agent without tini, and keeps the name of a sidecar.'
  source: agent-stack-k8s a36ac79 internal/controller/scheduler/scheduler.go Build
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u-p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {buildkite.com/job-uuid: '0190', batch.kubernetes.io/job-name: bk}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: bk, uid: u-job-bk, controller: true}]
      deletionTimestamp: '2026-12-01T10:10:34Z'
      deletionGracePeriodSeconds: 30
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: tests, command: [/workspace/buildkite-agent], args: [bootstrap]}, {name: redis}, {name: agent}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses:
        - {name: tests, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}
        - {name: redis, state: {terminated: {exitCode: 143, reason: Error, finishedAt: '2026-12-01T10:10:05Z'}}}
        - {name: agent, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:02Z'}}}
  job:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: bk, namespace: 'n', uid: u-job-bk, creationTimestamp: '2026-12-01T09:59:50Z'}
    spec: {backoffLimit: 0, activeDeadlineSeconds: 60, template: {spec: {containers: []}}}
    status:
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: FailureTarget, status: 'True', reason: DeadlineExceeded, lastTransitionTime: '2026-12-01T10:10:04Z'}]
  expect: {outcome: Succeeded, inconclusive: ''}

- id: buildkite-patched-checkout-fails
  note: 'Near miss: the command never got its turn.'
  source: agent-stack-k8s 014abd8 internal/controller/scheduler/scheduler.go Build
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u-p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {buildkite.com/job-uuid: '0190', batch.kubernetes.io/job-name: bk}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: bk, uid: u-job-bk, controller: true}]
      deletionTimestamp: '2026-12-01T10:10:34Z'
      deletionGracePeriodSeconds: 30
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: container-0
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '1'}]
        - {name: agent}
        - name: checkout
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '0'}]
        - {name: postgres}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses:
        - {name: container-0, state: {terminated: {exitCode: 137, reason: Error, finishedAt: '2026-12-01T10:10:35Z'}}}
        - {name: agent, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:02Z'}}}
        - {name: checkout, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-12-01T10:10:00Z'}}}
        - {name: postgres, state: {terminated: {exitCode: 137, reason: Error, finishedAt: '2026-12-01T10:10:35Z'}}}
  job:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: bk, namespace: 'n', uid: u-job-bk, creationTimestamp: '2026-12-01T09:59:50Z'}
    spec: {backoffLimit: 0, activeDeadlineSeconds: 60, template: {spec: {containers: []}}}
    status:
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: FailureTarget, status: 'True', reason: DeadlineExceeded, lastTransitionTime: '2026-12-01T10:10:04Z'}]
  expect: {outcome: Failed}

- id: buildkite-trimmed-commands-count
  note: 'Near miss: only the helper has kept its command, so nothing says which of the others is no part of the job.'
  source: agent-stack-k8s 014abd8 internal/controller/scheduler/scheduler.go Build
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u-p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {buildkite.com/job-uuid: '0190', batch.kubernetes.io/job-name: bk}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: bk, uid: u-job-bk, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: container-0}
        - {name: tests}
        - {name: agent}
        - name: checkout
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '0'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses:
        - {name: container-0, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}
        - {name: tests, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-12-01T10:10:00Z'}}}
        - {name: agent, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:02Z'}}}
        - {name: checkout, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:01:00Z'}}}
  expect: {outcome: Failed, cause: NonZeroExit, container: tests}
