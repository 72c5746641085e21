# Pods of the platform kubeflow-pipelines: successes, failures, helpers and traps. Model-labelled.

- id: layout-14
  note: 'Kubeflow Pipelines: the component failed, and the launcher that wraps it exits 1.'
  source: https://github.com/kubeflow/pipelines/blob/7b70c7b95f68/backend/src/v2/compiler/argocompiler/container.go
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: fit-7hq2d-system-container-impl-1844674407
      namespace: work
      uid: d8a24723-3795-5bda-8956-10dc1884e00e
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: fit-7hq2d, pipelines.kubeflow.org/v2_component: 'true'}
      ownerReferences:
        - {apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: fit-7hq2d, uid: c86e9a80-f776-581b-955d-699c99cd982a, controller: true}
    spec:
      restartPolicy: Never
      containers: [{name: wait, image: 'registry.example.com/team/app:1.0'}, {name: main, image: 'registry.example.com/team/app:1.0'}]
      initContainers: [{name: init, image: 'registry.example.com/team/app:1.0'}, {name: kfp-launcher, image: 'registry.example.com/team/app:1.0'}]
      nodeName: node-a
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: wait
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
        - name: main
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      initContainerStatuses:
        - name: init
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:03Z', finishedAt: '2026-03-02T10:00:05Z'}}
        - name: kfp-launcher
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:06Z', finishedAt: '2026-03-02T10:00:08Z'}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: main}

- id: layout-16
  note: 'Kubeflow Pipelines driver pod: main is KFP''s own code, which fails for a bad input and for an outage alike.'
  source: https://github.com/kubeflow/pipelines/blob/7b70c7b95f68/backend/src/v2/compiler/argocompiler/container.go
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: fit-7hq2d-system-container-driver-1844674407
      namespace: work
      uid: 0b9a94cd-c088-5bd0-9be7-56d8ba5f6909
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: fit-7hq2d, pipelines.kubeflow.org/v2_component: 'true'}
      ownerReferences:
        - {apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: fit-7hq2d, uid: c86e9a80-f776-581b-955d-699c99cd982a, controller: true}
    spec:
      restartPolicy: Never
      containers: [{name: wait, image: 'registry.example.com/team/app:1.0'}, {name: main, image: 'registry.example.com/team/app:1.0'}]
      initContainers: [{name: init, image: 'registry.example.com/team/app:1.0'}]
      nodeName: node-a
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: wait
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:00:22Z'}}
        - name: main
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:00:20Z'}}
      initContainerStatuses:
        - name: init
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:03Z', finishedAt: '2026-03-02T10:00:05Z'}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Failed, origin: Unknown, recoverable: true, container: main}

- id: kubeflow-pipelines-success
  source: made up from the platform's source
  note: The launcher exits 0 once the component has passed and its outputs are stored.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: work-system-container-impl-1
      labels: {pipelines.kubeflow.org/v2_component: 'true', workflows.argoproj.io/workflow: work}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: work, controller: true}]
    spec: {restartPolicy: Never, initContainers: [{name: init}, {name: kfp-launcher}], containers: [{name: wait}, {name: main}]}
    status:
      phase: Succeeded
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:00:08Z'}}}
        - {name: kfp-launcher, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:00:08Z'}}}
      containerStatuses:
        - {name: wait, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: kubeflow-pipelines, outcome: Succeeded, inconclusive: ''}

- id: kubeflow-pipelines-failure
  source: made up from the platform's source
  note: The launcher exits 1 whatever the component's own code was.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: work-system-container-impl-1
      labels: {pipelines.kubeflow.org/v2_component: 'true', workflows.argoproj.io/workflow: work}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: work, controller: true}]
    spec: {restartPolicy: Never, initContainers: [{name: init}, {name: kfp-launcher}], containers: [{name: wait}, {name: main}]}
    status:
      phase: Failed
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:00:08Z'}}}
        - {name: kfp-launcher, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:00:08Z'}}}
      containerStatuses:
        - {name: wait, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: kubeflow-pipelines, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: main, inconclusive: ''}

- id: kubeflow-pipelines-helper-fails
  source: made up from the platform's source
  note: kfp-launcher only copies the platform's binary into the pod.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: work-system-container-impl-1
      labels: {pipelines.kubeflow.org/v2_component: 'true', workflows.argoproj.io/workflow: work}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: work, controller: true}]
    spec: {restartPolicy: Never, initContainers: [{name: init}, {name: kfp-launcher}], containers: [{name: wait}, {name: main}]}
    status:
      phase: Failed
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:00:08Z'}}}
        - {name: kfp-launcher, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:00:08Z'}}}
      containerStatuses: [{name: wait, state: {waiting: {reason: PodInitializing}}}, {name: main, state: {waiting: {reason: PodInitializing}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: kubeflow-pipelines, outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, container: kfp-launcher}

- id: kubeflow-pipelines-driver-fails
  source: made up from the platform's source
  note: A driver pod runs the platform's code, which fails for a bad input and an outage alike.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: work-system-container-driver-1
      labels: {pipelines.kubeflow.org/v2_component: 'true', workflows.argoproj.io/workflow: work}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: work, controller: true}]
    spec: {restartPolicy: Never, initContainers: [{name: init}], containers: [{name: wait}, {name: main}]}
    status:
      phase: Failed
      initContainerStatuses: [{name: init, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:00:08Z'}}}]
      containerStatuses:
        - {name: wait, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: kubeflow-pipelines, outcome: Failed, origin: Unknown, recoverable: true, container: main}

- id: kubeflow-pipelines-dag-driver-fails
  source: made up from the platform's source
  note: A DAG's driver also runs only the platform's code.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: work-system-dag-driver-1
      labels: {pipelines.kubeflow.org/v2_component: 'true', workflows.argoproj.io/workflow: work}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: work, controller: true}]
    spec: {restartPolicy: Never, initContainers: [{name: init}], containers: [{name: wait}, {name: main}]}
    status:
      phase: Failed
      initContainerStatuses: [{name: init, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:00:08Z'}}}]
      containerStatuses:
        - {name: wait, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: kubeflow-pipelines, outcome: Failed, origin: Unknown, recoverable: true, container: main}

- id: report-0161
  note: the user's code finished; KFP's launcher, inside main, lost its metadata server
  source: https://github.com/kubeflow/pipelines/issues/12029
  now: '2026-03-02T10:11:40Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: wf-7
      namespace: work
      uid: uid-wf-7
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: wf}
      annotations: {workflows.argoproj.io/node-name: wf.step, kubectl.kubernetes.io/default-container: main}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: wf, uid: uid-wf, controller: true}]
    spec:
      restartPolicy: Never
      containers:
        - {name: wait, image: 'quay.io/argoproj/argoexec:v3.5.8'}
        - {name: main, image: 'registry.example/app:1', command: [/var/run/argo/argoexec, emissary, --, /kfp-launcher/launch]}
      initContainers: [{name: init, image: 'quay.io/argoproj/argoexec:v3.5.8'}]
      nodeName: node-1
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - name: wait
          image: quay.io/argoproj/argoexec:v3.5.8
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:09Z', finishedAt: '2026-03-02T10:01:42Z'}}
        - name: main
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:01:40Z'}}
      initContainerStatuses:
        - name: init
          image: quay.io/argoproj/argoexec:v3.5.8
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:03Z', finishedAt: '2026-03-02T10:00:05Z'}}
  logs:
    - container: main
      text: 'failed to execute component: unable to produce MLMD artifact for output "out": rpc error: code = Unavailable desc = error reading from server: read tcp 192.0.2.1:57648->192.0.2.2:8080: read: connection reset by peer'
  expect: {outcome: Failed, origin: System, recoverable: true, cause: HelperFailed}

- id: report-0161-near-miss
  source: made up
  note: the component itself failed
  now: '2026-03-02T10:11:40Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: wf-7
      namespace: work
      uid: uid-wf-7
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: wf}
      annotations: {workflows.argoproj.io/node-name: wf.step, kubectl.kubernetes.io/default-container: main}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: wf, uid: uid-wf, controller: true}]
    spec:
      restartPolicy: Never
      containers:
        - {name: wait, image: 'quay.io/argoproj/argoexec:v3.5.8'}
        - {name: main, image: 'registry.example/app:1', command: [/var/run/argo/argoexec, emissary, --, /kfp-launcher/launch]}
      initContainers: [{name: init, image: 'quay.io/argoproj/argoexec:v3.5.8'}]
      nodeName: node-1
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - name: wait
          image: quay.io/argoproj/argoexec:v3.5.8
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:09Z', finishedAt: '2026-03-02T10:01:42Z'}}
        - name: main
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:01:40Z'}}
      initContainerStatuses:
        - name: init
          image: quay.io/argoproj/argoexec:v3.5.8
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:03Z', finishedAt: '2026-03-02T10:00:05Z'}}
  logs: [{container: main, text: 'failed to execute component: exit status 1'}]
  expect: {cause: NonZeroExit, origin: User}
