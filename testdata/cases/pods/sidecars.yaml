# Which containers count. Model-labelled.

- id: edge-06
  source: made up
  note: The application exits 0 and a container named envoy exits 1.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-7939bc
      namespace: work
      uid: 7939bc2f-fa93-57ac-bd4f-797eb9dd5f18
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: 5b8aa241-2d8a-5fa0-8671-c69c85451da9, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: app, image: 'registry.example.com/team/app:1.0'}, {name: envoy, image: 'registry.example.com/team/app:1.0'}]
      nodeName: node-a
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: envoy
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: envoy, exitCode: 1, orchestrator: {name: job}}

- id: edge-07
  source: made up
  note: The only container is named istio-proxy and exits 1.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-d125fe, namespace: work, uid: d125fea4-aa83-5002-88c0-d186acc3fe9c, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, containers: [{name: istio-proxy, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: istio-proxy
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect:
    outcome: Failed
    cause: NonZeroExit
    origin: User
    recoverable: true
    container: istio-proxy
    exitCode: 1
    orchestrator: {name: kubernetes}

- id: edge-08
  source: made up
  note: The application runs while istio-proxy and an ephemeral debugger have exited non-zero.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-09db38
      namespace: work
      uid: 09db3843-bb50-5f53-a399-1363346b1cf3
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run, uid: c85ed72b-3642-51ef-b507-5300cbd53d42, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: app, image: 'registry.example.com/team/app:1.0'}, {name: istio-proxy, image: 'registry.example.com/team/app:1.0'}]
      ephemeralContainers: [{name: debugger, image: 'registry.example.com/team/app:1.0'}]
      nodeName: node-a
    status:
      phase: Running
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
        - name: istio-proxy
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
      ephemeralContainerStatuses:
        - name: debugger
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 130, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect: {outcome: Running, cause: '', orchestrator: {name: job}}

- id: field-0066
  note: The kubelet killed a native sidecar after the Job succeeded and the viewer showed Init:Error.
  source: https://github.com/derailed/k9s/pull/4005
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-ac3062
      namespace: work
      uid: ac3062ad-8de0-4012-a9ea-fdc27bc02340
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run-ad8de, job-name: run-ad8de}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run-ad8de, uid: 014c8a00-2a3e-4f02-a7d4-907e44ea71ce, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-a
      initContainers: [{name: log-shipper, image: 'registry.example.com/team/app:1.0', restartPolicy: Always}]
      containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      initContainerStatuses:
        - name: log-shipper
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:10:31Z'}}
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:10:00Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:09Z'}
        - {type: Ready, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-03-02T10:10:00Z'}
        - {type: ContainersReady, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-03-02T10:10:00Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:10:31Z'
  expect: {outcome: Succeeded, orchestrator: {name: job}}

- id: field-0068
  note: The one-off command completed but the injected agent left the pod NotReady for good.
  source: https://github.com/hashicorp/vault-helm/issues/527
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-b4000b, namespace: work, uid: b4000b30-6cb3-4a87-8bc1-58bdf89f6df7, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      initContainers: [{name: vault-agent-init, image: 'registry.example.com/team/app:1.0'}]
      containers: [{name: configure, image: 'registry.example.com/team/app:1.0'}, {name: vault-agent, image: 'registry.example.com/team/app:1.0'}]
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      initContainerStatuses:
        - name: vault-agent-init
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:00:08Z'}}
      containerStatuses:
        - name: configure
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: vault-agent
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {running: {startedAt: '2026-03-02T10:00:20Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:09Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [configure]'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [configure]'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:10:00Z'
  expect: {outcome: Succeeded, orchestrator: {name: kubernetes}}

- id: report-0126
  note: Job done; the injected Datadog agent never ends; container name filled in
  source: https://github.com/DataDog/datadog-agent/pull/31543
  now: '2026-03-02T12:00:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: pi-1
      namespace: work
      uid: uid-pi-1
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {agent.datadoghq.com/sidecar: fargate}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: pi, uid: uid-pi, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: pi, image: 'registry.example/app:1'}, {name: datadog-agent-injected, image: 'gcr.io/datadoghq/agent:7'}]
      nodeName: node-1
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - name: pi
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:01:40Z'}}
        - name: datadog-agent-injected
          image: gcr.io/datadoghq/agent:7
          ready: true
          restartCount: 0
          state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
  expect: {outcome: Succeeded}

- id: report-0126-own-agent
  source: made up
  note: 'Near miss: the second container is the user''s.'
  now: '2026-03-02T12:00:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: pi-1
      namespace: work
      uid: uid-pi-1
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {agent.datadoghq.com/sidecar: fargate}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: pi, uid: uid-pi, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: pi, image: 'registry.example/app:1'}, {name: agent, image: 'gcr.io/datadoghq/agent:7'}]
      nodeName: node-1
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - name: pi
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:01:40Z'}}
        - {name: agent, image: 'gcr.io/datadoghq/agent:7', ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
  expect: {outcome: Running}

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

- id: trim-native
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state: {terminated: {exitCode: 1, reason: Error, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:01:40Z'}}
      initContainerStatuses:
        - name: istio-proxy
          state: {terminated: {exitCode: 137, reason: Error, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:02:10Z'}}
  now: '2026-03-02T11:01:40Z'
  expect: {cause: NonZeroExit, container: app}

- id: trim-native-argo
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 0, reason: Completed, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:01:40Z'}}
        - name: wait
          state: {terminated: {exitCode: 0, reason: Completed, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:01:41Z'}}
        - name: artifact-plugin-s3
          state: {terminated: {exitCode: 2, reason: Error, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:01:42Z'}}
      initContainerStatuses:
        - name: istio-proxy
          state: {terminated: {exitCode: 143, reason: Error, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:02:10Z'}}
  now: '2026-03-02T11:01:40Z'
  expect: {outcome: Succeeded}
