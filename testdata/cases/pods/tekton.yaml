# Pods of Tekton. Model-labelled.

- id: edge-04
  source: made up
  note: The only step exits 0 and a regular container that is no step exits 1.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-ba765a
      namespace: work
      uid: ba765ae9-7933-52f2-a885-4b2018acfb38
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {tekton.dev/taskRun: run}
      ownerReferences: [{apiVersion: tekton.dev/v1, kind: TaskRun, name: run, uid: 1a72e78c-6469-5f90-8904-8dc434e3037b, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: step-build, image: 'registry.example.com/team/app:1.0'}, {name: otel-agent, image: 'registry.example.com/team/app:1.0'}]
      initContainers: [{name: prepare, image: 'registry.example.com/team/app:1.0'}]
      nodeName: node-a
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: prepare
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:00:05Z'}}
      containerStatuses:
        - name: step-build
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: otel-agent
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:03Z'}}
  expect: {outcome: Succeeded, cause: '', orchestrator: {name: tekton}}

- id: edge-64
  source: made up
  note: The first step has exited 1 while the second still shows as running.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-01e786
      namespace: work
      uid: 01e78605-19d6-52f5-9d48-cda8ac3f5b24
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {tekton.dev/taskRun: run}
      ownerReferences: [{apiVersion: tekton.dev/v1, kind: TaskRun, name: run, uid: 7c7a6ec9-15a8-5e37-bd12-c7cd0da74124, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: step-build, image: 'registry.example.com/team/app:1.0'}, {name: step-push, image: 'registry.example.com/team/app:1.0'}]
      initContainers: [{name: prepare, image: 'registry.example.com/team/app:1.0'}]
      nodeName: node-a
    status:
      phase: Running
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: prepare
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:00:05Z'}}
      containerStatuses:
        - name: step-build
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: step-push
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: step-build, exitCode: 1, orchestrator: {name: tekton}}

- id: field-0002
  note: The pod was taken away before it started and the placeholder 137 on the prepare container was reported as an init container failure.
  source: https://github.com/tektoncd/pipeline/issues/9467
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-083a7c
      namespace: work
      uid: 083a7c2a-caed-4385-b086-9eecaca495a6
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {app.kubernetes.io/managed-by: tekton-pipelines, tekton.dev/taskRun: run-2acae}
      ownerReferences: [{apiVersion: tekton.dev/v1, kind: TaskRun, name: run-2acae, uid: d6a9d61e-9338-41a6-afdf-22a18d52902a, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-a
      initContainers: [{name: prepare, image: 'registry.example.com/team/app:1.0'}]
      containers: [{name: step-build, image: 'registry.example.com/team/app:1.0'}]
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      initContainerStatuses:
        - name: prepare
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state:
            terminated:
              exitCode: 137
              reason: ContainerStatusUnknown
              message: The container could not be located when the pod was terminated
              startedAt: null
              finishedAt: null
      containerStatuses:
        - name: step-build
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state:
            terminated:
              exitCode: 137
              reason: ContainerStatusUnknown
              message: The container could not be located when the pod was terminated
              startedAt: null
              finishedAt: null
      conditions:
        - type: Initialized
          status: 'False'
          reason: ContainersNotInitialized
          message: 'containers with incomplete status: [prepare]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: ContainersReady, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:01Z'
  expect: {outcome: Failed, cause: NodeLost, origin: System, recoverable: true, orchestrator: {name: tekton}}

- id: field-0005
  note: A burst of pods hit the pull rate limit of the node and Tekton killed the TaskRun as though the image were bad.
  source: https://github.com/tektoncd/pipeline/issues/10588
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-0ed92c
      namespace: work
      uid: 0ed92ccf-ace5-4885-9e9f-1277b61f94ce
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {app.kubernetes.io/managed-by: tekton-pipelines, tekton.dev/taskRun: run-cface}
      ownerReferences: [{apiVersion: tekton.dev/v1, kind: TaskRun, name: run-cface, uid: 901d5a19-d10c-4a8a-9bd7-13054bd860a4, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-a
      initContainers: [{name: prepare, image: 'registry.example.com/team/app:1.0'}]
      containers: [{name: step-build, image: 'registry.example.com/team/app:1.0'}]
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      initContainerStatuses:
        - name: prepare
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:00:08Z'}}
      containerStatuses:
        - name: step-build
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {waiting: {reason: ErrImagePull, message: pull QPS exceeded}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:09Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [step-build]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [step-build]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:09Z'
  expect: {cause: RegistryUnavailable, origin: System, recoverable: true, orchestrator: {name: tekton}}

- id: field-0077
  note: The script-placing helper hit a permission error, and the step that never ran shows a misleading ContainerStatusUnknown 137.
  source: https://github.com/tektoncd/pipeline/issues/4784
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-cc437a
      namespace: work
      uid: cc437aa1-a2f1-430f-a6da-9362fcaf100e
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {app.kubernetes.io/managed-by: tekton-pipelines, tekton.dev/taskRun: run-a1a2f}
      ownerReferences: [{apiVersion: tekton.dev/v1, kind: TaskRun, name: run-a1a2f, uid: 3c41e525-b8f7-49ad-a88e-df5d7d8e4866, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-a
      initContainers: [{name: prepare, image: 'registry.example.com/team/app:1.0'}, {name: place-scripts, image: 'registry.example.com/team/app:1.0'}]
      containers: [{name: step-echo, image: 'registry.example.com/team/app:1.0'}]
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      initContainerStatuses:
        - name: prepare
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:00:08Z'}}
        - name: place-scripts
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 126, reason: Error, startedAt: '2026-03-02T10:00:09Z', finishedAt: '2026-03-02T10:00:09Z'}}
      containerStatuses:
        - name: step-echo
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state:
            terminated:
              exitCode: 137
              reason: ContainerStatusUnknown
              message: The container could not be located when the pod was terminated
              startedAt: null
              finishedAt: null
      conditions:
        - type: Initialized
          status: 'False'
          reason: ContainersNotInitialized
          message: 'containers with incomplete status: [place-scripts]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: ContainersReady, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:09Z'
  expect: {outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, orchestrator: {name: tekton}}

- id: field-0092
  note: CRI-O missed the exit status of a very short prepare container and recorded 255, failing a TaskRun in which nothing had gone wrong.
  source: https://github.com/tektoncd/pipeline/issues/9654
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-f557cf
      namespace: work
      uid: f557cf7a-6d5e-48f3-a159-2a52681ac62a
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {app.kubernetes.io/managed-by: tekton-pipelines, tekton.dev/taskRun: run-7a6d5}
      ownerReferences: [{apiVersion: tekton.dev/v1, kind: TaskRun, name: run-7a6d5, uid: b6bac48b-0795-466e-9b76-489328e70cea, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-a
      initContainers: [{name: prepare, image: 'registry.example.com/team/app:1.0'}, {name: place-scripts, image: 'registry.example.com/team/app:1.0'}]
      containers: [{name: step-build, image: 'registry.example.com/team/app:1.0'}]
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      initContainerStatuses:
        - name: prepare
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 255, reason: Error, startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:00:05Z'}}
        - name: place-scripts
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {waiting: {reason: PodInitializing}}
      containerStatuses:
        - name: step-build
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {waiting: {reason: PodInitializing}}
      conditions:
        - type: Initialized
          status: 'False'
          reason: ContainersNotInitialized
          message: 'containers with incomplete status: [prepare place-scripts]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: ContainersReady, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:05Z'
  expect: {outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, orchestrator: {name: tekton}}

- id: report-0165
  note: a result is over Tekton's 4096 bytes, every time
  source: https://github.com/tektoncd/pipeline/issues/4282
  now: '2026-03-02T10:11:40Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: tr-3
      namespace: work
      uid: uid-tr-3
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {tekton.dev/taskRun: tr, app.kubernetes.io/managed-by: tekton-pipelines}
      ownerReferences: [{apiVersion: tekton.dev/v1, kind: TaskRun, name: tr, uid: uid-tr, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: step-publish, image: 'registry.example/app:1'}]
      initContainers: [{name: prepare, image: 'registry.example/app:1'}]
      nodeName: node-1
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - name: step-publish
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:01:40Z'}}
      initContainerStatuses:
        - name: prepare
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:03Z', finishedAt: '2026-03-02T10:00:05Z'}}
  logs:
    - container: step-publish
      text: '{"level":"fatal","caller":"entrypoint/entrypointer.go:203","msg":"Error while handling results: Termination message is above max allowed size 4096, caused by large task result."}'
  expect: {outcome: Failed, origin: User, recoverable: false}

- id: report-0165-near-miss
  source: made up
  note: the step failed by itself
  now: '2026-03-02T10:11:40Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: tr-3
      namespace: work
      uid: uid-tr-3
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {tekton.dev/taskRun: tr, app.kubernetes.io/managed-by: tekton-pipelines}
      ownerReferences: [{apiVersion: tekton.dev/v1, kind: TaskRun, name: tr, uid: uid-tr, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: step-publish, image: 'registry.example/app:1'}]
      initContainers: [{name: prepare, image: 'registry.example/app:1'}]
      nodeName: node-1
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - name: step-publish
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:01:40Z'}}
      initContainerStatuses:
        - name: prepare
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:03Z', finishedAt: '2026-03-02T10:00:05Z'}}
  logs: [{container: step-publish, text: '{"level":"fatal","msg":"nothing to publish"}'}]
  expect: {cause: NonZeroExit, recoverable: true}

- id: tekton-results-sidecar-failed
  note: The container that carries the results died, so they are lost. Tekton fails the run too.
  source: tektoncd/pipeline v1.16.0 cmd/sidecarlogresults/main.go, pkg/pod/status.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {tekton.dev/taskRun: t}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: step-a, image: 'reg.example/app:1'}, {name: sidecar-tekton-log-results, image: 'reg.example/app:1'}]
      initContainers: [{name: prepare, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - name: sidecar-tekton-log-results
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:01Z'}}
        - name: step-a
          state:
            terminated:
              exitCode: 0
              reason: Completed
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:00Z'
              message: '[{"key":"StartedAt","value":"2026-12-01T10:00:11.000Z","type":3}]'
      initContainerStatuses:
        - name: prepare
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}
  events: []
  expect: {outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, orchestrator: {phase: 'False', code: SidecarFailed}}

- id: tekton-results-sidecar-native-running
  note: As a native sidecar it prints the results and then waits for the kubelet's SIGTERM. Tekton waits until every init container has ended.
  source: tektoncd/pipeline v1.16.0 cmd/sidecarlogresults/main.go, pkg/pod/status.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {tekton.dev/taskRun: t}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: step-a, image: 'reg.example/app:1'}]
      initContainers:
        - {name: prepare, image: 'reg.example/app:1'}
        - {name: sidecar-tekton-log-results, image: 'reg.example/app:1', restartPolicy: Always}
    status:
      phase: Running
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - name: step-a
          state:
            terminated:
              exitCode: 0
              reason: Completed
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:00Z'
              message: '[{"key":"StartedAt","value":"2026-12-01T10:00:11.000Z","type":3}]'
      initContainerStatuses:
        - name: prepare
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}
        - {name: sidecar-tekton-log-results, state: {running: {startedAt: '2026-12-01T10:00:10Z'}}}
  events: []
  expect: {orchestrator: {phase: Unknown}}

- id: tekton-results-sidecar-native-stopped
  note: 'Near miss: it exits 0 on the kubelet''s SIGTERM.'
  source: tektoncd/pipeline v1.16.0 cmd/sidecarlogresults/main.go, pkg/pod/status.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {tekton.dev/taskRun: t}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: step-a, image: 'reg.example/app:1'}]
      initContainers:
        - {name: prepare, image: 'reg.example/app:1'}
        - {name: sidecar-tekton-log-results, image: 'reg.example/app:1', restartPolicy: Always}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - name: step-a
          state:
            terminated:
              exitCode: 0
              reason: Completed
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:00Z'
              message: '[{"key":"StartedAt","value":"2026-12-01T10:00:11.000Z","type":3}]'
      initContainerStatuses:
        - name: prepare
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}
        - name: sidecar-tekton-log-results
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:02Z'}}
  events: []
  expect: {outcome: Succeeded, orchestrator: {phase: 'True'}}

- id: tekton-cancelled-then-skipped
  note: A cancelled step exits 9, and the next is skipped with 1.
  source: tektoncd/pipeline v1.16.0 pkg/entrypoint/entrypointer.go, cmd/entrypoint/main.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {tekton.dev/taskRun: t}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: step-a, image: 'reg.example/app:1'}, {name: step-b, image: 'reg.example/app:1'}]
      initContainers: [{name: prepare, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - name: step-a
          state:
            terminated:
              exitCode: 9
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:00Z'
              message: '[{"key":"StartedAt","value":"2026-12-01T10:00:11.000Z","type":3},{"key":"Reason","value":"Cancelled","type":3}]'
        - name: step-b
          state:
            terminated:
              exitCode: 1
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:01Z'
              message: '[{"key":"StartedAt","value":"2026-12-01T10:00:11.000Z","type":3},{"key":"Reason","value":"Skipped","type":3}]'
      initContainerStatuses:
        - name: prepare
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}
  events: []
  expect: {outcome: Failed, cause: Killed, container: step-a}

- id: tekton-own-exit-9
  note: 'Near miss: 9 without Tekton''s entry, beside a user''s result of that name.'
  source: tektoncd/pipeline v1.16.0 pkg/entrypoint/entrypointer.go, cmd/entrypoint/main.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {tekton.dev/taskRun: t}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: step-a, image: 'reg.example/app:1'}]
      initContainers: [{name: prepare, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - name: step-a
          state:
            terminated:
              exitCode: 9
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:00Z'
              message: '[{"key":"StartedAt","value":"2026-12-01T10:00:11.000Z","type":3},{"key":"Reason","value":"Cancelled","type":1}]'
      initContainerStatuses:
        - name: prepare
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}
  events: []
  expect: {outcome: Failed, cause: NonZeroExit, origin: User}

- id: tekton-continued-then-message-too-long
  note: 'A step under onError: continue whose results overflow the termination message dies in log.Fatalf with 1, and writes nothing. It had released the next step, which succeeded.'
  source: tektoncd/pipeline v1.16.0 pkg/entrypoint/entrypointer.go, cmd/entrypoint/main.go, pkg/termination/write.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {tekton.dev/taskRun: t}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: step-a, image: 'reg.example/app:1'}, {name: step-b, image: 'reg.example/app:1'}]
      initContainers: [{name: prepare, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - {name: step-a, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:00Z'}}}
        - name: step-b
          state:
            terminated:
              exitCode: 0
              reason: Completed
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:10Z'
              message: '[{"key":"StartedAt","value":"2026-12-01T10:00:11.000Z","type":3}]'
      initContainerStatuses:
        - name: prepare
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}
  events: []
  expect: {outcome: Failed, container: step-a}

- id: tekton-continued-after-signal
  note: 'Near miss: under onError: continue a program that died of a signal is recorded as -1, and the container exits 0.'
  source: tektoncd/pipeline v1.16.0 pkg/entrypoint/entrypointer.go, cmd/entrypoint/main.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {tekton.dev/taskRun: t}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: step-a, image: 'reg.example/app:1'}, {name: step-b, image: 'reg.example/app:1'}]
      initContainers: [{name: prepare, image: 'reg.example/app:1'}]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - name: step-a
          state:
            terminated:
              exitCode: 0
              reason: Completed
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:00Z'
              message: '[{"key":"StartedAt","value":"2026-12-01T10:00:11.000Z","type":3},{"key":"ExitCode","value":"-1","type":3}]'
        - name: step-b
          state:
            terminated:
              exitCode: 0
              reason: Completed
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:10Z'
              message: '[{"key":"StartedAt","value":"2026-12-01T10:00:11.000Z","type":3}]'
      initContainerStatuses:
        - name: prepare
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}
  events: []
  expect: {outcome: Succeeded}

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
  source: made up from upstream source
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
  source: made up from upstream source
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

- id: tekton-file-live
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {tekton.dev/taskRun: t}}
    spec:
      restartPolicy: Never
      nodeName: 'n'
      containers: [{name: step-a, image: 'r.io/a:1'}, {name: step-b, image: 'r.io/a:1'}]
      initContainers: []
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: step-a
          state: {terminated: {exitCode: 0, reason: Completed, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:00:06Z'}}
        - {name: step-b, state: {running: {startedAt: '2026-03-02T10:00:05Z'}}}
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {outcome: Running}
  errorFiles: [{name: _ERROR, content: Ym9vbQ==}]

- id: create-crio-tekton
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {tekton.dev/taskRun: t}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: step-a, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: step-a
          state:
            waiting:
              reason: CreateContainerError
              message: 'container create failed: time="x" level=error msg="runc create failed: unable to start container process: exec: \"/tekton/bin/entrypoint\": permission denied"'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: HelperFailed}

- id: starterror-tekton
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {tekton.dev/taskRun: t}}
    spec:
      restartPolicy: Never
      nodeName: 'n'
      containers: [{name: step-a, image: 'r.io/a:1'}, {name: step-b, image: 'r.io/a:1'}]
      initContainers: []
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - {name: step-a, state: {running: {startedAt: '2026-03-02T10:00:05Z'}}}
        - name: step-b
          state:
            terminated:
              exitCode: 128
              reason: StartError
              message: 'failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error running hook #0: nvidia-container-cli: x'
              startedAt: '2026-03-02T10:00:05Z'
              finishedAt: '2026-03-02T10:00:06Z'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {outcome: Failed, cause: RuntimeFault}

- id: tekton-skipped-alone
  source: made up
  pod:
    metadata: {name: build, labels: {tekton.dev/taskRun: build}}
    spec: {restartPolicy: Never, containers: [{name: step-push}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: step-push, state: {terminated: {exitCode: 1, reason: Error, message: '[{"key": "Reason", "value": "Skipped", "type": 3}]'}}}
  expect: {outcome: Failed, cause: Unknown, rule: step_skipped}

- id: tekton-continued
  source: made up
  pod:
    metadata: {name: build, labels: {tekton.dev/taskRun: build}}
    spec: {restartPolicy: Never, containers: [{name: step-lint}]}
    status:
      phase: Succeeded
      containerStatuses:
        - {name: step-lint, state: {terminated: {exitCode: 0, reason: Completed, message: '[{"key": "ExitCode", "value": "3", "type": 3}]'}}}
  expect: {outcome: Succeeded, cause: ''}
