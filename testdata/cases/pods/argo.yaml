# Pods of Argo Workflows. Model-labelled.

- id: core-01
  source: made up; the orchestrator's answer is from its own functions or its source
  note: 'Legacy layout: main and wait exit 0 and the plugin sidecar shows a phantom exit 2, so the step succeeds.'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: artifact-passing-explicit-plugin-2qnhr-produce-3394916953
      namespace: argo
      labels: {workflows.argoproj.io/workflow: artifact-passing-explicit-plugin-2qnhr, workflows.argoproj.io/completed: 'false'}
      annotations:
        workflows.argoproj.io/node-name: artifact-passing-explicit-plugin-2qnhr.produce
        workflows.argoproj.io/node-id: artifact-passing-explicit-plugin-2qnhr-3394916953
        kubectl.kubernetes.io/default-container: main
      ownerReferences:
        - apiVersion: argoproj.io/v1alpha1
          kind: Workflow
          name: artifact-passing-explicit-plugin-2qnhr
          uid: b8b6d8fe-442e-4d43-b204-e52db2221a58
          controller: true
      uid: f1fd42a2-9755-44c1-ba90-2931cd447e35
      creationTimestamp: '2026-08-21T08:59:55Z'
    spec:
      restartPolicy: Never
      initContainers:
        - name: init
          image: quay.io/argoproj/argoexec:v4.1.2
          env:
            - {name: ARGO_CONTAINER_NAME, value: init}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-2qnhr-3394916953}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-2qnhr}
            - name: ARGO_TEMPLATE
              value: '{"name":"produce","container":{"name":"","image":"busybox:1.37","command":["sh","-c"],"args":["echo hello > /tmp/greeting.txt"]},"inputs":{},"metadata":{},"outputs":{"artifacts":[{"name":"greeting","path":"/tmp/greeting.txt","plugin":{"name":"test","key":"greeting.txt"}}]}}'
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [argoexec, init]
      containers:
        - name: wait
          image: quay.io/argoproj/argoexec:v4.1.2
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [argoexec, wait]
          env:
            - {name: ARGO_CONTAINER_NAME, value: wait}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-2qnhr-3394916953}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-2qnhr}
            - {name: ARGO_ARTIFACT_PLUGIN_NAMES, value: artifact-plugin-test}
        - name: main
          image: busybox:1.37
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [/var/run/argo/argoexec, emissary, --, sh, -c]
          args: [echo hello > /tmp/greeting.txt]
          env:
            - {name: ARGO_CONTAINER_NAME, value: main}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-2qnhr-3394916953}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-2qnhr}
        - name: artifact-plugin-test
          image: registry.example.com/artifact-plugin:1.0
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [/var/run/argo/argoexec, artifact-plugin-sidecar, --, /plugin]
          env:
            - {name: ARGO_CONTAINER_NAME, value: artifact-plugin-test}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-2qnhr-3394916953}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-2qnhr}
      nodeName: worker-1
      volumes: [{name: var-run-argo, emptyDir: {}}]
    status:
      phase: Failed
      initContainerStatuses:
        - name: init
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-08-21T08:59:57Z', finishedAt: '2026-08-21T08:59:58Z'}}
          image: quay.io/argoproj/argoexec:v4.1.2
          imageID: ''
          ready: true
          restartCount: 0
      containerStatuses:
        - name: artifact-plugin-test
          state: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-08-21T09:00:00Z', finishedAt: '2026-08-21T09:00:04Z'}}
          image: registry.example.com/artifact-plugin:1.0
          imageID: ''
          ready: false
          restartCount: 0
        - name: main
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-08-21T09:00:00Z', finishedAt: '2026-08-21T09:00:02Z'}}
          image: busybox:1.37
          imageID: ''
          ready: false
          restartCount: 0
        - name: wait
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-08-21T09:00:00Z', finishedAt: '2026-08-21T09:00:04Z'}}
          image: quay.io/argoproj/argoexec:v4.1.2
          imageID: ''
          ready: false
          restartCount: 0
      startTime: '2026-08-21T08:59:55Z'
      conditions:
        - {type: Initialized, status: 'True'}
        - {type: Ready, status: 'False', reason: PodFailed}
        - {type: ContainersReady, status: 'False', reason: PodFailed}
        - {type: PodScheduled, status: 'True'}
  expect: {outcome: Succeeded, cause: '', orchestrator: {name: argo, outcome: Succeeded, phase: Succeeded, message: ''}}

- id: core-02
  source: made up; the orchestrator's answer is from its own functions or its source
  note: 'Init-less layout: main and supervisor exit 0 and the plugin sidecar shows a phantom exit 2, so the step succeeds.'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: artifact-passing-explicit-plugin-8nhpb-produce-2474513802
      namespace: argo
      labels: {workflows.argoproj.io/workflow: artifact-passing-explicit-plugin-8nhpb, workflows.argoproj.io/completed: 'false'}
      annotations:
        workflows.argoproj.io/node-name: artifact-passing-explicit-plugin-8nhpb.produce
        workflows.argoproj.io/node-id: artifact-passing-explicit-plugin-8nhpb-2474513802
        kubectl.kubernetes.io/default-container: main
      ownerReferences:
        - apiVersion: argoproj.io/v1alpha1
          kind: Workflow
          name: artifact-passing-explicit-plugin-8nhpb
          uid: 380208a9-ad45-423d-bb1a-11df587fd280
          controller: true
      uid: 4a2f20aa-f3c6-4af7-b5a8-9294c2cd789a
      creationTimestamp: '2026-08-21T08:59:55Z'
    spec:
      restartPolicy: Never
      containers:
        - name: supervisor
          image: quay.io/argoproj/argoexec:v4.1.2
          env:
            - {name: ARGO_CONTAINER_NAME, value: supervisor}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-8nhpb-2474513802}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-8nhpb}
            - {name: ARGO_ARTIFACT_PLUGIN_NAMES, value: artifact-plugin-test}
            - {name: ARGO_INITLESS_POD, value: 'true'}
            - name: ARGO_TEMPLATE
              value: '{"name":"produce","container":{"name":"","image":"busybox:1.37","command":["sh","-c"],"args":["echo hello > /tmp/greeting.txt"]},"inputs":{},"metadata":{},"outputs":{"artifacts":[{"name":"greeting","path":"/tmp/greeting.txt","plugin":{"name":"test","key":"greeting.txt"}}]}}'
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [argoexec, supervisor]
        - name: main
          image: busybox:1.37
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}, {name: argoexec-bin, mountPath: /argo-bin, readOnly: true}]
          command: [/argo-bin/bin/argoexec, emissary, --, sh, -c]
          args: [echo hello > /tmp/greeting.txt]
          env:
            - {name: ARGO_CONTAINER_NAME, value: main}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-8nhpb-2474513802}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-8nhpb}
            - {name: ARGO_WAIT_FOR_READY, value: 'true'}
        - name: artifact-plugin-test
          image: registry.example.com/artifact-plugin:1.0
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}, {name: argoexec-bin, mountPath: /argo-bin, readOnly: true}]
          command: [/argo-bin/bin/argoexec, artifact-plugin-sidecar, --, /plugin]
          env:
            - {name: ARGO_CONTAINER_NAME, value: artifact-plugin-test}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-8nhpb-2474513802}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-8nhpb}
      nodeName: worker-1
      volumes: [{name: var-run-argo, emptyDir: {}}, {name: argoexec-bin, image: {reference: 'quay.io/argoproj/argoexec:v4.1.2'}}]
    status:
      phase: Failed
      containerStatuses:
        - name: artifact-plugin-test
          state: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-08-21T09:00:00Z', finishedAt: '2026-08-21T09:00:04Z'}}
          image: registry.example.com/artifact-plugin:1.0
          imageID: ''
          ready: false
          restartCount: 0
        - name: main
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-08-21T09:00:00Z', finishedAt: '2026-08-21T09:00:02Z'}}
          image: busybox:1.37
          imageID: ''
          ready: false
          restartCount: 0
        - name: supervisor
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-08-21T09:00:00Z', finishedAt: '2026-08-21T09:00:04Z'}}
          image: quay.io/argoproj/argoexec:v4.1.2
          imageID: ''
          ready: false
          restartCount: 0
      startTime: '2026-08-21T08:59:55Z'
      conditions:
        - {type: Initialized, status: 'True'}
        - {type: Ready, status: 'False', reason: PodFailed}
        - {type: ContainersReady, status: 'False', reason: PodFailed}
        - {type: PodScheduled, status: 'True'}
  expect: {outcome: Succeeded, cause: '', orchestrator: {name: argo, outcome: Succeeded, phase: Succeeded, message: ''}}

- id: core-03
  source: made up; the orchestrator's answer is from its own functions or its source
  note: The plugin sidecar ends on SIGTERM (143) after main and wait exit 0, so the step succeeds.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: artifact-passing-explicit-plugin-flzz8-produce-2623639457
      namespace: argo
      labels: {workflows.argoproj.io/workflow: artifact-passing-explicit-plugin-flzz8, workflows.argoproj.io/completed: 'false'}
      annotations:
        workflows.argoproj.io/node-name: artifact-passing-explicit-plugin-flzz8.produce
        workflows.argoproj.io/node-id: artifact-passing-explicit-plugin-flzz8-2623639457
        kubectl.kubernetes.io/default-container: main
      ownerReferences:
        - apiVersion: argoproj.io/v1alpha1
          kind: Workflow
          name: artifact-passing-explicit-plugin-flzz8
          uid: 64b2d2bc-815a-47c5-b0df-b4a5d8a064df
          controller: true
      uid: 7af027bc-08d6-4f57-9a71-144896c8da19
      creationTimestamp: '2026-08-21T08:59:55Z'
    spec:
      restartPolicy: Never
      initContainers:
        - name: init
          image: quay.io/argoproj/argoexec:v4.1.2
          env:
            - {name: ARGO_CONTAINER_NAME, value: init}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-flzz8-2623639457}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-flzz8}
            - name: ARGO_TEMPLATE
              value: '{"name":"produce","container":{"name":"","image":"busybox:1.37","command":["sh","-c"],"args":["echo hello > /tmp/greeting.txt"]},"inputs":{},"metadata":{},"outputs":{"artifacts":[{"name":"greeting","path":"/tmp/greeting.txt","plugin":{"name":"test","key":"greeting.txt"}}]}}'
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [argoexec, init]
      containers:
        - name: wait
          image: quay.io/argoproj/argoexec:v4.1.2
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [argoexec, wait]
          env:
            - {name: ARGO_CONTAINER_NAME, value: wait}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-flzz8-2623639457}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-flzz8}
            - {name: ARGO_ARTIFACT_PLUGIN_NAMES, value: artifact-plugin-test}
        - name: main
          image: busybox:1.37
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [/var/run/argo/argoexec, emissary, --, sh, -c]
          args: [echo hello > /tmp/greeting.txt]
          env:
            - {name: ARGO_CONTAINER_NAME, value: main}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-flzz8-2623639457}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-flzz8}
        - name: artifact-plugin-test
          image: registry.example.com/artifact-plugin:1.0
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [/var/run/argo/argoexec, artifact-plugin-sidecar, --, /plugin]
          env:
            - {name: ARGO_CONTAINER_NAME, value: artifact-plugin-test}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-flzz8-2623639457}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-flzz8}
      nodeName: worker-1
      volumes: [{name: var-run-argo, emptyDir: {}}]
    status:
      phase: Failed
      initContainerStatuses:
        - name: init
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-08-21T08:59:57Z', finishedAt: '2026-08-21T08:59:58Z'}}
          image: quay.io/argoproj/argoexec:v4.1.2
          imageID: ''
          ready: true
          restartCount: 0
      containerStatuses:
        - name: artifact-plugin-test
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-08-21T09:00:00Z', finishedAt: '2026-08-21T09:00:04Z'}}
          image: registry.example.com/artifact-plugin:1.0
          imageID: ''
          ready: false
          restartCount: 0
        - name: main
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-08-21T09:00:00Z', finishedAt: '2026-08-21T09:00:02Z'}}
          image: busybox:1.37
          imageID: ''
          ready: false
          restartCount: 0
        - name: wait
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-08-21T09:00:00Z', finishedAt: '2026-08-21T09:00:04Z'}}
          image: quay.io/argoproj/argoexec:v4.1.2
          imageID: ''
          ready: false
          restartCount: 0
      startTime: '2026-08-21T08:59:55Z'
      conditions:
        - {type: Initialized, status: 'True'}
        - {type: Ready, status: 'False', reason: PodFailed}
        - {type: ContainersReady, status: 'False', reason: PodFailed}
        - {type: PodScheduled, status: 'True'}
  expect: {outcome: Succeeded, cause: '', orchestrator: {name: argo, outcome: Succeeded, phase: Succeeded, message: ''}}

- id: core-04
  source: made up; the orchestrator's answer is from its own functions or its source
  note: A failed main container still fails the step with its own message, whatever the plugin sidecar did.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: artifact-passing-explicit-plugin-m62zd-produce-1789017785
      namespace: argo
      labels: {workflows.argoproj.io/workflow: artifact-passing-explicit-plugin-m62zd, workflows.argoproj.io/completed: 'false'}
      annotations:
        workflows.argoproj.io/node-name: artifact-passing-explicit-plugin-m62zd.produce
        workflows.argoproj.io/node-id: artifact-passing-explicit-plugin-m62zd-1789017785
        kubectl.kubernetes.io/default-container: main
      ownerReferences:
        - apiVersion: argoproj.io/v1alpha1
          kind: Workflow
          name: artifact-passing-explicit-plugin-m62zd
          uid: 78255d68-0792-4986-bb96-8a437d5c8dfc
          controller: true
      uid: d92a4aa2-b410-493c-8efb-c8d60b21fbac
      creationTimestamp: '2026-08-21T08:59:55Z'
    spec:
      restartPolicy: Never
      initContainers:
        - name: init
          image: quay.io/argoproj/argoexec:v4.1.2
          env:
            - {name: ARGO_CONTAINER_NAME, value: init}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-m62zd-1789017785}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-m62zd}
            - name: ARGO_TEMPLATE
              value: '{"name":"produce","container":{"name":"","image":"busybox:1.37","command":["sh","-c"],"args":["echo hello > /tmp/greeting.txt"]},"inputs":{},"metadata":{},"outputs":{"artifacts":[{"name":"greeting","path":"/tmp/greeting.txt","plugin":{"name":"test","key":"greeting.txt"}}]}}'
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [argoexec, init]
      containers:
        - name: wait
          image: quay.io/argoproj/argoexec:v4.1.2
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [argoexec, wait]
          env:
            - {name: ARGO_CONTAINER_NAME, value: wait}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-m62zd-1789017785}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-m62zd}
            - {name: ARGO_ARTIFACT_PLUGIN_NAMES, value: artifact-plugin-test}
        - name: main
          image: busybox:1.37
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [/var/run/argo/argoexec, emissary, --, sh, -c]
          args: [echo hello > /tmp/greeting.txt]
          env:
            - {name: ARGO_CONTAINER_NAME, value: main}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-m62zd-1789017785}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-m62zd}
        - name: artifact-plugin-test
          image: registry.example.com/artifact-plugin:1.0
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [/var/run/argo/argoexec, artifact-plugin-sidecar, --, /plugin]
          env:
            - {name: ARGO_CONTAINER_NAME, value: artifact-plugin-test}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-m62zd-1789017785}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-m62zd}
      nodeName: worker-1
      volumes: [{name: var-run-argo, emptyDir: {}}]
    status:
      phase: Failed
      initContainerStatuses:
        - name: init
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-08-21T08:59:57Z', finishedAt: '2026-08-21T08:59:58Z'}}
          image: quay.io/argoproj/argoexec:v4.1.2
          imageID: ''
          ready: true
          restartCount: 0
      containerStatuses:
        - name: artifact-plugin-test
          state: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-08-21T09:00:00Z', finishedAt: '2026-08-21T09:00:04Z'}}
          image: registry.example.com/artifact-plugin:1.0
          imageID: ''
          ready: false
          restartCount: 0
        - name: main
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-08-21T09:00:00Z', finishedAt: '2026-08-21T09:00:02Z'}}
          image: busybox:1.37
          imageID: ''
          ready: false
          restartCount: 0
        - name: wait
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-08-21T09:00:00Z', finishedAt: '2026-08-21T09:00:04Z'}}
          image: quay.io/argoproj/argoexec:v4.1.2
          imageID: ''
          ready: false
          restartCount: 0
      startTime: '2026-08-21T08:59:55Z'
      conditions:
        - {type: Initialized, status: 'True'}
        - {type: Ready, status: 'False', reason: PodFailed}
        - {type: ContainersReady, status: 'False', reason: PodFailed}
        - {type: PodScheduled, status: 'True'}
  expect:
    outcome: Failed
    cause: NonZeroExit
    origin: User
    recoverable: true
    container: main
    exitCode: 1
    message: 'main: Error (exit code 1)'
    orchestrator: {name: argo, outcome: Failed, phase: Failed, message: 'main: Error (exit code 1)'}

- id: core-05
  source: made up; the orchestrator's answer is from its own functions or its source
  note: The plugin dies during a save and wait exits non-zero, so wait is reported as an Error.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: artifact-passing-explicit-plugin-s6jr8-produce-2931306050
      namespace: argo
      labels: {workflows.argoproj.io/workflow: artifact-passing-explicit-plugin-s6jr8, workflows.argoproj.io/completed: 'false'}
      annotations:
        workflows.argoproj.io/node-name: artifact-passing-explicit-plugin-s6jr8.produce
        workflows.argoproj.io/node-id: artifact-passing-explicit-plugin-s6jr8-2931306050
        kubectl.kubernetes.io/default-container: main
      ownerReferences:
        - apiVersion: argoproj.io/v1alpha1
          kind: Workflow
          name: artifact-passing-explicit-plugin-s6jr8
          uid: d20b5d59-db61-4487-889d-a11b62397bc7
          controller: true
      uid: bd91a1b7-f03e-4ca7-a2dc-aa37f463b337
      creationTimestamp: '2026-08-21T08:59:55Z'
    spec:
      restartPolicy: Never
      initContainers:
        - name: init
          image: quay.io/argoproj/argoexec:v4.1.2
          env:
            - {name: ARGO_CONTAINER_NAME, value: init}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-s6jr8-2931306050}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-s6jr8}
            - name: ARGO_TEMPLATE
              value: '{"name":"produce","container":{"name":"","image":"busybox:1.37","command":["sh","-c"],"args":["echo hello > /tmp/greeting.txt"]},"inputs":{},"metadata":{},"outputs":{"artifacts":[{"name":"greeting","path":"/tmp/greeting.txt","plugin":{"name":"test","key":"greeting.txt"}}]}}'
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [argoexec, init]
      containers:
        - name: wait
          image: quay.io/argoproj/argoexec:v4.1.2
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [argoexec, wait]
          env:
            - {name: ARGO_CONTAINER_NAME, value: wait}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-s6jr8-2931306050}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-s6jr8}
            - {name: ARGO_ARTIFACT_PLUGIN_NAMES, value: artifact-plugin-test}
        - name: main
          image: busybox:1.37
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [/var/run/argo/argoexec, emissary, --, sh, -c]
          args: [echo hello > /tmp/greeting.txt]
          env:
            - {name: ARGO_CONTAINER_NAME, value: main}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-s6jr8-2931306050}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-s6jr8}
        - name: artifact-plugin-test
          image: registry.example.com/artifact-plugin:1.0
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [/var/run/argo/argoexec, artifact-plugin-sidecar, --, /plugin]
          env:
            - {name: ARGO_CONTAINER_NAME, value: artifact-plugin-test}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-s6jr8-2931306050}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-s6jr8}
      nodeName: worker-1
      volumes: [{name: var-run-argo, emptyDir: {}}]
    status:
      phase: Failed
      initContainerStatuses:
        - name: init
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-08-21T08:59:57Z', finishedAt: '2026-08-21T08:59:58Z'}}
          image: quay.io/argoproj/argoexec:v4.1.2
          imageID: ''
          ready: true
          restartCount: 0
      containerStatuses:
        - name: artifact-plugin-test
          state: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-08-21T09:00:00Z', finishedAt: '2026-08-21T09:00:04Z'}}
          image: registry.example.com/artifact-plugin:1.0
          imageID: ''
          ready: false
          restartCount: 0
        - name: main
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-08-21T09:00:00Z', finishedAt: '2026-08-21T09:00:02Z'}}
          image: busybox:1.37
          imageID: ''
          ready: false
          restartCount: 0
        - name: wait
          state:
            terminated:
              exitCode: 64
              reason: Error
              message: 'failed to save artifact: rpc error: code = Unavailable desc = error reading from server: EOF'
              startedAt: '2026-08-21T09:00:00Z'
              finishedAt: '2026-08-21T09:00:04Z'
          image: quay.io/argoproj/argoexec:v4.1.2
          imageID: ''
          ready: false
          restartCount: 0
      startTime: '2026-08-21T08:59:55Z'
      conditions:
        - {type: Initialized, status: 'True'}
        - {type: Ready, status: 'False', reason: PodFailed}
        - {type: ContainersReady, status: 'False', reason: PodFailed}
        - {type: PodScheduled, status: 'True'}
  expect:
    outcome: Failed
    cause: HelperFailed
    origin: System
    recoverable: true
    container: wait
    exitCode: 64
    message: 'wait: Error (exit code 64): failed to save artifact: rpc error: code = Unavailable desc = error reading from server: EOF'
    orchestrator:
      name: argo
      outcome: Failed
      phase: Error
      message: 'wait: Error (exit code 64): failed to save artifact: rpc error: code = Unavailable desc = error reading from server: EOF'

- id: core-06
  source: made up; the orchestrator's answer is from its own functions or its source
  note: A user sidecar that exits 1 still fails the step and is the one named, though the plugin sidecar sorts before it.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: artifact-passing-explicit-plugin-6thrr-produce-2412748802
      namespace: argo
      labels: {workflows.argoproj.io/workflow: artifact-passing-explicit-plugin-6thrr, workflows.argoproj.io/completed: 'false'}
      annotations:
        workflows.argoproj.io/node-name: artifact-passing-explicit-plugin-6thrr.produce
        workflows.argoproj.io/node-id: artifact-passing-explicit-plugin-6thrr-2412748802
        kubectl.kubernetes.io/default-container: main
      ownerReferences:
        - apiVersion: argoproj.io/v1alpha1
          kind: Workflow
          name: artifact-passing-explicit-plugin-6thrr
          uid: cdf84404-0729-4e42-9990-1c0475491bc3
          controller: true
      uid: 8cfe5cd1-2d5d-479b-a2a7-ae1f3ac7652c
      creationTimestamp: '2026-08-21T08:59:55Z'
    spec:
      restartPolicy: Never
      initContainers:
        - name: init
          image: quay.io/argoproj/argoexec:v4.1.2
          env:
            - {name: ARGO_CONTAINER_NAME, value: init}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-6thrr-2412748802}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-6thrr}
            - name: ARGO_TEMPLATE
              value: '{"name":"produce","container":{"name":"","image":"busybox:1.37","command":["sh","-c"],"args":["echo hello > /tmp/greeting.txt"]},"sidecars":[{"name":"redis","image":"redis:8","command":["redis-server"]}],"inputs":{},"metadata":{},"outputs":{"artifacts":[{"name":"greeting","path":"/tmp/greeting.txt","plugin":{"name":"test","key":"greeting.txt"}}]}}'
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [argoexec, init]
      containers:
        - name: wait
          image: quay.io/argoproj/argoexec:v4.1.2
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [argoexec, wait]
          env:
            - {name: ARGO_CONTAINER_NAME, value: wait}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-6thrr-2412748802}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-6thrr}
            - {name: ARGO_ARTIFACT_PLUGIN_NAMES, value: artifact-plugin-test}
        - name: main
          image: busybox:1.37
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [/var/run/argo/argoexec, emissary, --, sh, -c]
          args: [echo hello > /tmp/greeting.txt]
          env:
            - {name: ARGO_CONTAINER_NAME, value: main}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-6thrr-2412748802}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-6thrr}
        - name: redis
          image: redis:8
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [/var/run/argo/argoexec, emissary, --, redis-server]
          env:
            - {name: ARGO_CONTAINER_NAME, value: redis}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-6thrr-2412748802}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-6thrr}
        - name: artifact-plugin-test
          image: registry.example.com/artifact-plugin:1.0
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [/var/run/argo/argoexec, artifact-plugin-sidecar, --, /plugin]
          env:
            - {name: ARGO_CONTAINER_NAME, value: artifact-plugin-test}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-6thrr-2412748802}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-6thrr}
      nodeName: worker-1
      volumes: [{name: var-run-argo, emptyDir: {}}]
    status:
      phase: Failed
      initContainerStatuses:
        - name: init
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-08-21T08:59:57Z', finishedAt: '2026-08-21T08:59:58Z'}}
          image: quay.io/argoproj/argoexec:v4.1.2
          imageID: ''
          ready: true
          restartCount: 0
      containerStatuses:
        - name: artifact-plugin-test
          state: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-08-21T09:00:00Z', finishedAt: '2026-08-21T09:00:04Z'}}
          image: registry.example.com/artifact-plugin:1.0
          imageID: ''
          ready: false
          restartCount: 0
        - name: main
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-08-21T09:00:00Z', finishedAt: '2026-08-21T09:00:02Z'}}
          image: busybox:1.37
          imageID: ''
          ready: false
          restartCount: 0
        - name: redis
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-08-21T09:00:00Z', finishedAt: '2026-08-21T09:00:04Z'}}
          image: redis:8
          imageID: ''
          ready: false
          restartCount: 0
        - name: wait
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-08-21T09:00:00Z', finishedAt: '2026-08-21T09:00:04Z'}}
          image: quay.io/argoproj/argoexec:v4.1.2
          imageID: ''
          ready: false
          restartCount: 0
      startTime: '2026-08-21T08:59:55Z'
      conditions:
        - {type: Initialized, status: 'True'}
        - {type: Ready, status: 'False', reason: PodFailed}
        - {type: ContainersReady, status: 'False', reason: PodFailed}
        - {type: PodScheduled, status: 'True'}
  expect:
    outcome: Failed
    cause: NonZeroExit
    origin: User
    recoverable: true
    container: redis
    exitCode: 1
    message: 'redis: Error (exit code 1)'
    orchestrator: {name: argo, outcome: Failed, phase: Failed, message: 'redis: Error (exit code 1)'}

- id: core-07
  source: made up; the orchestrator's answer is from its own functions or its source
  note: The plugin dies during a save and the supervisor exits non-zero, so the supervisor is reported as an Error.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: artifact-passing-explicit-plugin-dbb2j-produce-398566280
      namespace: argo
      labels: {workflows.argoproj.io/workflow: artifact-passing-explicit-plugin-dbb2j, workflows.argoproj.io/completed: 'false'}
      annotations:
        workflows.argoproj.io/node-name: artifact-passing-explicit-plugin-dbb2j.produce
        workflows.argoproj.io/node-id: artifact-passing-explicit-plugin-dbb2j-398566280
        kubectl.kubernetes.io/default-container: main
      ownerReferences:
        - apiVersion: argoproj.io/v1alpha1
          kind: Workflow
          name: artifact-passing-explicit-plugin-dbb2j
          uid: f3b37f32-8702-46c4-8155-d7ef28dd37eb
          controller: true
      uid: a5f09e63-45dd-487d-a81a-a40a2b0b8c12
      creationTimestamp: '2026-08-21T08:59:55Z'
    spec:
      restartPolicy: Never
      containers:
        - name: supervisor
          image: quay.io/argoproj/argoexec:v4.1.2
          env:
            - {name: ARGO_CONTAINER_NAME, value: supervisor}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-dbb2j-398566280}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-dbb2j}
            - {name: ARGO_ARTIFACT_PLUGIN_NAMES, value: artifact-plugin-test}
            - {name: ARGO_INITLESS_POD, value: 'true'}
            - name: ARGO_TEMPLATE
              value: '{"name":"produce","container":{"name":"","image":"busybox:1.37","command":["sh","-c"],"args":["echo hello > /tmp/greeting.txt"]},"inputs":{},"metadata":{},"outputs":{"artifacts":[{"name":"greeting","path":"/tmp/greeting.txt","plugin":{"name":"test","key":"greeting.txt"}}]}}'
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [argoexec, supervisor]
        - name: main
          image: busybox:1.37
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}, {name: argoexec-bin, mountPath: /argo-bin, readOnly: true}]
          command: [/argo-bin/bin/argoexec, emissary, --, sh, -c]
          args: [echo hello > /tmp/greeting.txt]
          env:
            - {name: ARGO_CONTAINER_NAME, value: main}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-dbb2j-398566280}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-dbb2j}
            - {name: ARGO_WAIT_FOR_READY, value: 'true'}
        - name: artifact-plugin-test
          image: registry.example.com/artifact-plugin:1.0
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}, {name: argoexec-bin, mountPath: /argo-bin, readOnly: true}]
          command: [/argo-bin/bin/argoexec, artifact-plugin-sidecar, --, /plugin]
          env:
            - {name: ARGO_CONTAINER_NAME, value: artifact-plugin-test}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-dbb2j-398566280}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-dbb2j}
      nodeName: worker-1
      volumes: [{name: var-run-argo, emptyDir: {}}, {name: argoexec-bin, image: {reference: 'quay.io/argoproj/argoexec:v4.1.2'}}]
    status:
      phase: Failed
      containerStatuses:
        - name: artifact-plugin-test
          state: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-08-21T09:00:00Z', finishedAt: '2026-08-21T09:00:04Z'}}
          image: registry.example.com/artifact-plugin:1.0
          imageID: ''
          ready: false
          restartCount: 0
        - name: main
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-08-21T09:00:00Z', finishedAt: '2026-08-21T09:00:02Z'}}
          image: busybox:1.37
          imageID: ''
          ready: false
          restartCount: 0
        - name: supervisor
          state:
            terminated:
              exitCode: 64
              reason: Error
              message: 'failed to save artifact: rpc error: code = Unavailable desc = error reading from server: EOF'
              startedAt: '2026-08-21T09:00:00Z'
              finishedAt: '2026-08-21T09:00:04Z'
          image: quay.io/argoproj/argoexec:v4.1.2
          imageID: ''
          ready: false
          restartCount: 0
      startTime: '2026-08-21T08:59:55Z'
      conditions:
        - {type: Initialized, status: 'True'}
        - {type: Ready, status: 'False', reason: PodFailed}
        - {type: ContainersReady, status: 'False', reason: PodFailed}
        - {type: PodScheduled, status: 'True'}
  expect:
    outcome: Failed
    cause: HelperFailed
    origin: System
    recoverable: true
    container: supervisor
    exitCode: 64
    message: 'supervisor: Error (exit code 64): failed to save artifact: rpc error: code = Unavailable desc = error reading from server: EOF'
    orchestrator:
      name: argo
      outcome: Failed
      phase: Error
      message: 'supervisor: Error (exit code 64): failed to save artifact: rpc error: code = Unavailable desc = error reading from server: EOF'

- id: core-08
  source: made up; the orchestrator's answer is from its own functions or its source
  note: The plugin exit is ignored, but wait never reported an exit, so the closing main/wait check fails the step.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: artifact-passing-explicit-plugin-bnphd-produce-189413096
      namespace: argo
      labels: {workflows.argoproj.io/workflow: artifact-passing-explicit-plugin-bnphd, workflows.argoproj.io/completed: 'false'}
      annotations:
        workflows.argoproj.io/node-name: artifact-passing-explicit-plugin-bnphd.produce
        workflows.argoproj.io/node-id: artifact-passing-explicit-plugin-bnphd-189413096
        kubectl.kubernetes.io/default-container: main
      ownerReferences:
        - apiVersion: argoproj.io/v1alpha1
          kind: Workflow
          name: artifact-passing-explicit-plugin-bnphd
          uid: 090b20bb-257e-4454-a5b6-75cd0492c4f5
          controller: true
      uid: 721754ef-2904-4cec-b5bb-9188b80599e9
      creationTimestamp: '2026-08-21T08:59:55Z'
    spec:
      restartPolicy: Never
      initContainers:
        - name: init
          image: quay.io/argoproj/argoexec:v4.1.2
          env:
            - {name: ARGO_CONTAINER_NAME, value: init}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-bnphd-189413096}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-bnphd}
            - name: ARGO_TEMPLATE
              value: '{"name":"produce","container":{"name":"","image":"busybox:1.37","command":["sh","-c"],"args":["echo hello > /tmp/greeting.txt"]},"inputs":{},"metadata":{},"outputs":{"artifacts":[{"name":"greeting","path":"/tmp/greeting.txt","plugin":{"name":"test","key":"greeting.txt"}}]}}'
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [argoexec, init]
      containers:
        - name: wait
          image: quay.io/argoproj/argoexec:v4.1.2
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [argoexec, wait]
          env:
            - {name: ARGO_CONTAINER_NAME, value: wait}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-bnphd-189413096}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-bnphd}
            - {name: ARGO_ARTIFACT_PLUGIN_NAMES, value: artifact-plugin-test}
        - name: main
          image: busybox:1.37
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [/var/run/argo/argoexec, emissary, --, sh, -c]
          args: [echo hello > /tmp/greeting.txt]
          env:
            - {name: ARGO_CONTAINER_NAME, value: main}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-bnphd-189413096}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-bnphd}
        - name: artifact-plugin-test
          image: registry.example.com/artifact-plugin:1.0
          volumeMounts: [{name: var-run-argo, mountPath: /var/run/argo}]
          command: [/var/run/argo/argoexec, artifact-plugin-sidecar, --, /plugin]
          env:
            - {name: ARGO_CONTAINER_NAME, value: artifact-plugin-test}
            - {name: ARGO_NODE_ID, value: artifact-passing-explicit-plugin-bnphd-189413096}
            - {name: ARGO_WORKFLOW_NAME, value: artifact-passing-explicit-plugin-bnphd}
      nodeName: worker-1
      volumes: [{name: var-run-argo, emptyDir: {}}]
    status:
      phase: Failed
      initContainerStatuses:
        - name: init
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-08-21T08:59:57Z', finishedAt: '2026-08-21T08:59:58Z'}}
          image: quay.io/argoproj/argoexec:v4.1.2
          imageID: ''
          ready: true
          restartCount: 0
      containerStatuses:
        - name: artifact-plugin-test
          state: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-08-21T09:00:00Z', finishedAt: '2026-08-21T09:00:04Z'}}
          image: registry.example.com/artifact-plugin:1.0
          imageID: ''
          ready: false
          restartCount: 0
        - name: main
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-08-21T09:00:00Z', finishedAt: '2026-08-21T09:00:02Z'}}
          image: busybox:1.37
          imageID: ''
          ready: false
          restartCount: 0
        - name: wait
          state: {running: {startedAt: '2026-08-21T09:00:00Z'}}
          image: quay.io/argoproj/argoexec:v4.1.2
          imageID: ''
          ready: false
          restartCount: 0
      startTime: '2026-08-21T08:59:55Z'
      conditions:
        - {type: Initialized, status: 'True'}
        - {type: Ready, status: 'False', reason: PodFailed}
        - {type: ContainersReady, status: 'False', reason: PodFailed}
        - {type: PodScheduled, status: 'True'}
  expect:
    outcome: Failed
    cause: HelperFailed
    origin: System
    recoverable: true
    container: wait
    orchestrator: {name: argo, outcome: Failed, phase: Failed, message: 'pod failed: wait container did not complete successfully'}

- id: core-14
  source: made up; the orchestrator's answer is from its own functions or its source
  note: The phantom plugin exit in a pod trimmed by hand to its status.
  pod:
    status:
      phase: Failed
      containerStatuses:
        - {name: artifact-plugin-test, state: {terminated: {exitCode: 2, reason: Error}}}
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed}}}
        - {name: wait, state: {terminated: {exitCode: 0, reason: Completed}}}
  expect: {outcome: Succeeded, cause: '', orchestrator: {name: argo, outcome: Succeeded, phase: Succeeded, message: ''}}

- id: core-15
  source: made up; the orchestrator's answer is from its own functions or its source
  note: A failed main container in a pod trimmed by hand to its status.
  pod:
    status:
      phase: Failed
      containerStatuses:
        - {name: artifact-plugin-test, state: {terminated: {exitCode: 2, reason: Error}}}
        - {name: main, state: {terminated: {exitCode: 1, reason: Error}}}
        - {name: wait, state: {terminated: {exitCode: 0, reason: Completed}}}
  expect:
    outcome: Failed
    cause: NonZeroExit
    origin: User
    recoverable: true
    container: main
    exitCode: 1
    message: 'main: Error (exit code 1)'
    orchestrator: {name: argo, outcome: Failed, phase: Failed, message: 'main: Error (exit code 1)'}

- id: core-16
  source: made up; the orchestrator's answer is from its own functions or its source
  note: Main exits 0 and the plugin exits 2, but there is no wait container to vouch for the plugin.
  pod:
    status:
      phase: Failed
      containerStatuses:
        - {name: artifact-plugin-test, state: {terminated: {exitCode: 2, reason: Error}}}
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed}}}
  expect:
    outcome: Failed
    recoverable: true
    orchestrator: {name: argo, outcome: Failed, phase: Failed, message: 'pod failed: wait container did not complete successfully'}

- id: edge-01
  source: made up
  note: Outside Argo, a container named artifact-plugin-s3 exits 2 beside one that exits 0.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-276ec9, namespace: work, uid: 276ec92a-884b-5251-af04-080c9c22b304, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      containers: [{name: app, image: 'registry.example.com/team/app:1.0'}, {name: artifact-plugin-s3, image: 'registry.example.com/team/app:1.0'}]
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
        - name: artifact-plugin-s3
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect:
    outcome: Failed
    cause: NonZeroExit
    origin: User
    recoverable: true
    container: artifact-plugin-s3
    exitCode: 2
    message: 'artifact-plugin-s3: Error (exit code 2)'
    orchestrator: {name: kubernetes}

- id: edge-02
  source: made up
  note: Main and wait exit 0, the artifact plugin exits 2 and a user sidecar exits 143.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-a75943
      namespace: work
      uid: a7594358-2ccf-51b7-b2b4-c6df7eb6803b
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: run}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run, uid: c03ebbd4-05eb-56af-aaed-61e04a6d8913, controller: true}]
    spec:
      restartPolicy: Never
      containers:
        - {name: wait, image: 'registry.example.com/team/app:1.0'}
        - {name: main, image: 'registry.example.com/team/app:1.0'}
        - {name: redis, image: 'registry.example.com/team/app:1.0'}
        - {name: artifact-plugin-s3, image: 'registry.example.com/team/app:1.0'}
      initContainers:
        - {name: init, image: 'registry.example.com/team/app:1.0', env: [{name: ARGO_TEMPLATE, value: '{"name":"step","container":{"name":"main"}}'}]}
      nodeName: node-a
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: init
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:00:05Z'}}
      containerStatuses:
        - name: wait
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:05Z'}}
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: redis
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:03Z'}}
        - name: artifact-plugin-s3
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:05Z'}}
  expect: {outcome: Succeeded, cause: '', orchestrator: {name: argo}}

- id: edge-03
  source: made up
  note: Main and wait exit 0 and a user sidecar exits 130.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-3ab225
      namespace: work
      uid: 3ab225dd-3309-523e-98ab-ed51b9a8cbf3
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: run}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run, uid: c7bb756f-f0f9-51d7-b59d-ffb684675b9d, controller: true}]
    spec:
      restartPolicy: Never
      containers:
        - {name: wait, image: 'registry.example.com/team/app:1.0'}
        - {name: main, image: 'registry.example.com/team/app:1.0'}
        - {name: redis, image: 'registry.example.com/team/app:1.0'}
      initContainers:
        - {name: init, image: 'registry.example.com/team/app:1.0', env: [{name: ARGO_TEMPLATE, value: '{"name":"step","container":{"name":"main"}}'}]}
      nodeName: node-a
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: init
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:00:05Z'}}
      containerStatuses:
        - name: wait
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:05Z'}}
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: redis
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 130, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:03Z'}}
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: redis, exitCode: 130, orchestrator: {name: argo}}

- id: edge-10
  source: made up
  note: Main exits 1 with a permanent System document as its termination message.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-894fa2
      namespace: work
      uid: 894fa2db-ad4d-5ec7-ba6d-e15e7c2fe0a3
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: run}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run, uid: 9ad70016-4cc7-5371-b6ed-4925af2843e3, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: wait, image: 'registry.example.com/team/app:1.0'}, {name: main, image: 'registry.example.com/team/app:1.0'}]
      initContainers:
        - {name: init, image: 'registry.example.com/team/app:1.0', env: [{name: ARGO_TEMPLATE, value: '{"name":"step","container":{"name":"main"}}'}]}
      nodeName: node-a
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: init
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:00:05Z'}}
      containerStatuses:
        - name: wait
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:05Z'}}
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state:
            terminated:
              exitCode: 1
              reason: Error
              startedAt: '2026-03-02T10:00:02Z'
              finishedAt: '2026-03-02T10:10:00Z'
              message: '{"error": {"code": "QuotaGone", "message": "the quota was withdrawn", "kind": "NON_RECOVERABLE", "origin": "SYSTEM"}}'
  expect:
    outcome: Failed
    cause: Declared
    origin: System
    recoverable: false
    code: QuotaGone
    message: the quota was withdrawn
    retry: {action: Stop}
    orchestrator: {name: argo}

- id: edge-42
  source: made up
  note: A user sidecar is OOM-killed, yet main and wait exit 0.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-f57e59
      namespace: work
      uid: f57e596f-cdc5-52d9-8fdd-110c7feeaefd
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: run}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run, uid: 2fe80ffd-44ad-5644-88a1-a18565936dcf, controller: true}]
    spec:
      restartPolicy: Never
      containers:
        - {name: wait, image: 'registry.example.com/team/app:1.0'}
        - {name: main, image: 'registry.example.com/team/app:1.0'}
        - {name: redis, image: 'registry.example.com/team/app:1.0'}
      initContainers:
        - {name: init, image: 'registry.example.com/team/app:1.0', env: [{name: ARGO_TEMPLATE, value: '{"name":"step","container":{"name":"main"}}'}]}
      nodeName: node-a
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: init
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:00:05Z'}}
      containerStatuses:
        - name: wait
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:05Z'}}
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: redis
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:05:00Z'}}
  expect: {outcome: Succeeded, cause: '', orchestrator: {name: argo}}

- id: edge-43
  source: made up
  note: A user sidecar is OOM-killed and main then exits 1.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-05242a
      namespace: work
      uid: 05242a60-31d8-5285-8c8c-8fd8c77b02f0
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: run}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run, uid: 225eda6a-9600-5298-bc29-9a44deb6b9d4, controller: true}]
    spec:
      restartPolicy: Never
      containers:
        - {name: wait, image: 'registry.example.com/team/app:1.0'}
        - {name: main, image: 'registry.example.com/team/app:1.0'}
        - {name: redis, image: 'registry.example.com/team/app:1.0'}
      initContainers:
        - {name: init, image: 'registry.example.com/team/app:1.0', env: [{name: ARGO_TEMPLATE, value: '{"name":"step","container":{"name":"main"}}'}]}
      nodeName: node-a
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: init
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:00:05Z'}}
      containerStatuses:
        - name: wait
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:05Z'}}
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: redis
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:09:50Z'}}
  expect: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, container: redis, exitCode: 137, orchestrator: {name: argo}}

- id: edge-44
  source: made up
  note: Main exits 0 and wait is OOM-killed with exit code 0.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-23263c
      namespace: work
      uid: 23263c1d-cd19-5f21-857b-d169c6647dc2
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: run}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run, uid: e292a443-f113-5157-8ba4-c33b0a4dee97, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: wait, image: 'registry.example.com/team/app:1.0'}, {name: main, image: 'registry.example.com/team/app:1.0'}]
      initContainers:
        - {name: init, image: 'registry.example.com/team/app:1.0', env: [{name: ARGO_TEMPLATE, value: '{"name":"step","container":{"name":"main"}}'}]}
      nodeName: node-a
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: init
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:00:05Z'}}
      containerStatuses:
        - name: wait
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: OOMKilled, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:05Z'}}
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect: {outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, container: wait, exitCode: 0, orchestrator: {name: argo}}

- id: edge-53
  source: made up
  note: The image of Argo's init container has been missing for eleven minutes.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-e7aea3
      namespace: work
      uid: e7aea373-9e68-5d91-bf27-fead31ea785c
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: run}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run, uid: 66210329-a85c-5f99-89c6-cdd12f883076, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: wait, image: 'registry.example.com/team/app:1.0'}, {name: main, image: 'registry.example.com/team/app:1.0'}]
      initContainers:
        - {name: init, image: 'registry.example.com/team/app:1.0', env: [{name: ARGO_TEMPLATE, value: '{"name":"step","container":{"name":"main"}}'}]}
      nodeName: node-a
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: init
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state:
            waiting:
              reason: ErrImagePull
              message: 'rpc error: code = NotFound desc = failed to pull and unpack image "registry.example.com/team/app:1.0": registry.example.com/team/app:1.0: not found'
      containerStatuses:
        - name: wait
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {waiting: {reason: PodInitializing}}
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {waiting: {reason: PodInitializing}}
  expect: {outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, container: init, orchestrator: {name: argo}}

- id: edge-56
  source: made up
  note: Main exits 65 beside a supervisor that exits 1.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-305e1c
      namespace: work
      uid: 305e1cbb-277a-5d5e-a098-638dc9c13f2c
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: run}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run, uid: c1e8d9e7-2f76-50ab-8e87-2042366bb48f, controller: true}]
    spec:
      restartPolicy: Never
      containers:
        - name: supervisor
          image: registry.example.com/team/app:1.0
          env: [{name: ARGO_TEMPLATE, value: '{"name":"step","container":{"name":"main"}}'}]
        - {name: main, image: 'registry.example.com/team/app:1.0'}
      nodeName: node-a
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: supervisor
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 65, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:01Z'}}
  expect: {outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, container: supervisor, exitCode: 1, orchestrator: {name: argo}}

- id: edge-61
  source: made up
  note: The pod is Failed, main exited 0 and the supervisor never ended.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-fca128
      namespace: work
      uid: fca1288b-204c-51bf-b32e-5e6432b38703
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: run}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run, uid: 84050ad5-1657-5e50-96a0-1ceea81988b6, controller: true}]
    spec:
      restartPolicy: Never
      containers:
        - name: supervisor
          image: registry.example.com/team/app:1.0
          env: [{name: ARGO_TEMPLATE, value: '{"name":"step","container":{"name":"main"}}'}]
        - {name: main, image: 'registry.example.com/team/app:1.0'}
      nodeName: node-a
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: supervisor
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect: {outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, container: supervisor, orchestrator: {name: argo}}

- id: edge-62
  source: made up
  note: Main has exited 1 and wait is still running.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-6a8ac8
      namespace: work
      uid: 6a8ac8e9-bcab-55cc-9df7-8b93a7d42120
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: run}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run, uid: 9344952c-b49d-5394-915e-c1a91afb0ae6, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: wait, image: 'registry.example.com/team/app:1.0'}, {name: main, image: 'registry.example.com/team/app:1.0'}]
      initContainers:
        - {name: init, image: 'registry.example.com/team/app:1.0', env: [{name: ARGO_TEMPLATE, value: '{"name":"step","container":{"name":"main"}}'}]}
      nodeName: node-a
    status:
      phase: Running
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: init
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:00:05Z'}}
      containerStatuses:
        - name: wait
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect: {outcome: Running, cause: NonZeroExit, origin: User, recoverable: true, container: main, exitCode: 1, orchestrator: {name: argo}}

- id: field-0007
  note: The pod ran past its deadline and the workflow stayed Running.
  source: https://github.com/argoproj/argo-workflows/issues/9934
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-141268
      namespace: work
      uid: 141268b3-7874-4e42-bf04-f2c09f0636d0
      creationTimestamp: '2026-03-02T10:00:00Z'
      annotations:
        workflows.argoproj.io/node-name: run-b3787.step
        workflows.argoproj.io/node-id: run-b3787-1
        kubectl.kubernetes.io/default-container: main
      labels: {workflows.argoproj.io/workflow: run-b3787, workflows.argoproj.io/completed: 'false'}
      ownerReferences:
        - {apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run-b3787, uid: f7b34ecc-4836-467e-9c46-019432df389f, controller: true}
    spec:
      restartPolicy: Never
      nodeName: node-a
      activeDeadlineSeconds: 600
      initContainers:
        - name: init
          image: registry.example.com/argo/argoexec:v3
          command: [argoexec, init]
          env:
            - name: ARGO_TEMPLATE
              value: '{"name":"step","container":{"name":"","image":"registry.example.com/team/app:1.0","command":["/app/run"]}}'
      containers:
        - {name: main, image: 'registry.example.com/team/app:1.0'}
        - name: wait
          image: registry.example.com/argo/argoexec:v3
          command: [argoexec, wait]
          env:
            - name: ARGO_TEMPLATE
              value: '{"name":"step","container":{"name":"","image":"registry.example.com/team/app:1.0","command":["/app/run"]}}'
    status:
      phase: Failed
      reason: DeadlineExceeded
      message: Pod was active on the node longer than the specified deadline
      startTime: '2026-03-02T10:00:01Z'
      initContainerStatuses:
        - name: init
          image: registry.example.com/argo/argoexec:v3
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:00:08Z'}}
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:10:02Z'}}
        - name: wait
          image: registry.example.com/argo/argoexec:v3
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:10:04Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:09Z'}
        - {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:10:04Z'}
        - {type: ContainersReady, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:10:04Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:10:04Z'
  expect: {outcome: Failed, cause: DeadlineExceeded, origin: User, recoverable: false, orchestrator: {name: argo}}

- id: field-0045
  note: The main container exited 2 while the executor recorded the exit code as 0.
  source: https://github.com/argoproj/argo-workflows/issues/9415
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-78bd5b
      namespace: work
      uid: 78bd5b92-e1d9-4fc1-aef7-23b64d704443
      creationTimestamp: '2026-03-02T10:00:00Z'
      annotations:
        workflows.argoproj.io/node-name: run-92e1d.step
        workflows.argoproj.io/node-id: run-92e1d-1
        kubectl.kubernetes.io/default-container: main
      labels: {workflows.argoproj.io/workflow: run-92e1d, workflows.argoproj.io/completed: 'false'}
      ownerReferences:
        - {apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run-92e1d, uid: d0ba70d9-0f6c-42e6-8f20-1bbcb72b4d1c, controller: true}
    spec:
      restartPolicy: Never
      nodeName: node-a
      initContainers:
        - name: init
          image: registry.example.com/argo/argoexec:v3
          command: [argoexec, init]
          env:
            - name: ARGO_TEMPLATE
              value: '{"name":"step","container":{"name":"","image":"registry.example.com/team/app:1.0","command":["/app/run"]}}'
      containers:
        - {name: main, image: 'registry.example.com/team/app:1.0'}
        - name: wait
          image: registry.example.com/argo/argoexec:v3
          command: [argoexec, wait]
          env:
            - name: ARGO_TEMPLATE
              value: '{"name":"step","container":{"name":"","image":"registry.example.com/team/app:1.0","command":["/app/run"]}}'
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      initContainerStatuses:
        - name: init
          image: registry.example.com/argo/argoexec:v3
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:00:08Z'}}
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:00:21Z'}}
        - name: wait
          image: registry.example.com/argo/argoexec:v3
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:00:23Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:09Z'}
        - {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:00:23Z'}
        - {type: ContainersReady, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:00:23Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:23Z'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, orchestrator: {name: argo}}

- id: field-0046
  note: A real spot preemption was recorded as an ordinary step failure, so a retry policy meant for errors never fired.
  source: https://github.com/argoproj/argo-workflows/issues/9880
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-7a8f92
      namespace: work
      uid: 7a8f921e-a37f-4144-a21e-fd9546116171
      creationTimestamp: '2026-03-02T10:00:00Z'
      annotations:
        workflows.argoproj.io/node-name: run-1ea37.step
        workflows.argoproj.io/node-id: run-1ea37-1
        kubectl.kubernetes.io/default-container: main
      labels: {workflows.argoproj.io/workflow: run-1ea37, workflows.argoproj.io/completed: 'false'}
      ownerReferences:
        - {apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run-1ea37, uid: 9afa275e-7b77-44e1-9e9b-aee567c4f1f5, controller: true}
    spec:
      restartPolicy: Never
      nodeName: node-a
      initContainers:
        - name: init
          image: registry.example.com/argo/argoexec:v3
          command: [argoexec, init]
          env:
            - name: ARGO_TEMPLATE
              value: '{"name":"step","container":{"name":"","image":"registry.example.com/team/app:1.0","command":["/app/run"]}}'
      containers:
        - {name: main, image: 'registry.example.com/team/app:1.0'}
        - name: wait
          image: registry.example.com/argo/argoexec:v3
          command: [argoexec, wait]
          env:
            - name: ARGO_TEMPLATE
              value: '{"name":"step","container":{"name":"","image":"registry.example.com/team/app:1.0","command":["/app/run"]}}'
    status:
      phase: Failed
      reason: Terminated
      message: Pod was terminated in response to imminent node shutdown.
      startTime: '2026-03-02T10:00:01Z'
      initContainerStatuses:
        - name: init
          image: registry.example.com/argo/argoexec:v3
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:00:08Z'}}
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: wait
          image: registry.example.com/argo/argoexec:v3
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:10:03Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:09Z'}
        - {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:10:03Z'}
        - {type: ContainersReady, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:10:03Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:10:03Z'
  expect: {outcome: Failed, cause: NodeShutdown, origin: System, recoverable: true, orchestrator: {name: argo}}

- id: field-0076
  note: An init container was OOM-killed with exit 0, so the kubelet neither went on nor failed the workflow pod.
  source: https://github.com/kubernetes/kubernetes/issues/116676
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-cbf16e
      namespace: work
      uid: cbf16e1c-d3be-4d67-a15b-0d3cd9facb7c
      creationTimestamp: '2026-03-02T10:00:00Z'
      annotations:
        workflows.argoproj.io/node-name: run-1cd3b.step
        workflows.argoproj.io/node-id: run-1cd3b-1
        kubectl.kubernetes.io/default-container: main
      labels: {workflows.argoproj.io/workflow: run-1cd3b, workflows.argoproj.io/completed: 'false'}
      ownerReferences:
        - {apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run-1cd3b, uid: c465b5bc-8a38-42ca-94cb-9193def78e2e, controller: true}
    spec:
      restartPolicy: Never
      nodeName: node-a
      initContainers:
        - name: init
          image: registry.example.com/argo/argoexec:v3
          command: [argoexec, init]
          env:
            - name: ARGO_TEMPLATE
              value: '{"name":"step","container":{"name":"","image":"registry.example.com/team/app:1.0","command":["/app/run"]},"initContainers":[{"name":"fetch","image":"registry.example.com/team/app:1.0"}]}'
        - {name: fetch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 256Mi}}}
      containers:
        - {name: main, image: 'registry.example.com/team/app:1.0'}
        - name: wait
          image: registry.example.com/argo/argoexec:v3
          command: [argoexec, wait]
          env:
            - name: ARGO_TEMPLATE
              value: '{"name":"step","container":{"name":"","image":"registry.example.com/team/app:1.0","command":["/app/run"]},"initContainers":[{"name":"fetch","image":"registry.example.com/team/app:1.0"}]}'
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      initContainerStatuses:
        - name: init
          image: registry.example.com/argo/argoexec:v3
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:00:08Z'}}
        - name: fetch
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: OOMKilled, startedAt: '2026-03-02T10:00:09Z', finishedAt: '2026-03-02T10:01:00Z'}}
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {waiting: {reason: PodInitializing}}
        - name: wait
          image: registry.example.com/argo/argoexec:v3
          imageID: ''
          ready: false
          restartCount: 0
          state: {waiting: {reason: PodInitializing}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:09Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [main wait]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [main wait]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:01:00Z'
  expect: {cause: OOMKilled, origin: User, recoverable: true, orchestrator: {name: argo}}

- id: field-0078
  note: A node under disk pressure refused the pod, so the step failed without an exit code for a retry expression to read.
  source: https://github.com/argoproj/argo-workflows/issues/12572
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-d157ce
      namespace: work
      uid: d157ce00-78fb-412f-9f81-48d755037ff0
      creationTimestamp: '2026-03-02T10:00:00Z'
      annotations:
        workflows.argoproj.io/node-name: run-0078f.step
        workflows.argoproj.io/node-id: run-0078f-1
        kubectl.kubernetes.io/default-container: main
      labels: {workflows.argoproj.io/workflow: run-0078f, workflows.argoproj.io/completed: 'false'}
      ownerReferences:
        - {apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run-0078f, uid: fdd5d44b-dedc-4218-8966-0b0c25fc43c3, controller: true}
    spec:
      restartPolicy: Never
      nodeName: node-a
      initContainers:
        - name: init
          image: registry.example.com/argo/argoexec:v3
          command: [argoexec, init]
          env:
            - name: ARGO_TEMPLATE
              value: '{"name":"step","container":{"name":"","image":"registry.example.com/team/app:1.0","command":["/app/run"]}}'
      containers:
        - {name: main, image: 'registry.example.com/team/app:1.0'}
        - name: wait
          image: registry.example.com/argo/argoexec:v3
          command: [argoexec, wait]
          env:
            - name: ARGO_TEMPLATE
              value: '{"name":"step","container":{"name":"","image":"registry.example.com/team/app:1.0","command":["/app/run"]}}'
    status: {phase: Failed, reason: Evicted, message: 'Pod was rejected: The node had condition: [DiskPressure]. ', startTime: '2026-03-02T10:00:01Z'}
  now: '2026-03-02T11:00:01Z'
  expect: {outcome: Failed, cause: AdmissionRejected, origin: System, recoverable: true, orchestrator: {name: argo}}

- id: field-0086
  note: A user init container named a command that does not exist and the workflow sometimes stayed Running.
  source: https://github.com/argoproj/argo-workflows/issues/10717
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-ee8b25
      namespace: work
      uid: ee8b2562-b566-4361-ae60-7087fc6a0783
      creationTimestamp: '2026-03-02T10:00:00Z'
      annotations:
        workflows.argoproj.io/node-name: run-62b56.step
        workflows.argoproj.io/node-id: run-62b56-1
        kubectl.kubernetes.io/default-container: main
      labels: {workflows.argoproj.io/workflow: run-62b56, workflows.argoproj.io/completed: 'false'}
      ownerReferences:
        - {apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: run-62b56, uid: a26dcc3d-cad9-475d-a92a-5a5005148b08, controller: true}
    spec:
      restartPolicy: Never
      nodeName: node-a
      initContainers:
        - name: init
          image: registry.example.com/argo/argoexec:v3
          command: [argoexec, init]
          env:
            - name: ARGO_TEMPLATE
              value: '{"name":"step","container":{"name":"","image":"registry.example.com/team/app:1.0","command":["/app/run"]},"initContainers":[{"name":"greet","image":"registry.example.com/team/app:1.0"}]}'
        - {name: greet, image: 'registry.example.com/team/app:1.0', command: [nosuchtool]}
      containers:
        - {name: main, image: 'registry.example.com/team/app:1.0'}
        - name: wait
          image: registry.example.com/argo/argoexec:v3
          command: [argoexec, wait]
          env:
            - name: ARGO_TEMPLATE
              value: '{"name":"step","container":{"name":"","image":"registry.example.com/team/app:1.0","command":["/app/run"]},"initContainers":[{"name":"greet","image":"registry.example.com/team/app:1.0"}]}'
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      initContainerStatuses:
        - name: init
          image: registry.example.com/argo/argoexec:v3
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:00:08Z'}}
        - name: greet
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state:
            terminated:
              exitCode: 128
              reason: StartError
              message: 'failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: exec: "nosuchtool": executable file not found in $PATH: unknown'
              startedAt: '1970-01-01T00:00:00Z'
              finishedAt: '2026-03-02T10:00:20Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {waiting: {reason: PodInitializing}}
        - name: wait
          image: registry.example.com/argo/argoexec:v3
          imageID: ''
          ready: false
          restartCount: 0
          state: {waiting: {reason: PodInitializing}}
      conditions:
        - type: Initialized
          status: 'False'
          reason: ContainersNotInitialized
          message: 'containers with incomplete status: [greet]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: ContainersReady, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:20Z'
  expect: {outcome: Failed, cause: BadCommand, origin: User, recoverable: false, orchestrator: {name: argo}}

- id: report-0121
  note: main exit 0, but the declared output file is not there; resolution not seen
  source: https://github.com/argoproj/argo-workflows/issues/8501
  now: '2026-03-02T10:11:40Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: wf-3
      namespace: work
      uid: uid-wf-3
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: wf}
      annotations: {workflows.argoproj.io/node-name: wf.step, kubectl.kubernetes.io/default-container: main}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: wf, uid: uid-wf, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: wait, image: 'quay.io/argoproj/argoexec:v3.5.8'}, {name: main, image: 'registry.example/app:1'}]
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
          state:
            terminated:
              exitCode: 1
              reason: Error
              startedAt: '2026-03-02T10:00:09Z'
              finishedAt: '2026-03-02T10:00:11Z'
              message: 'open /var/run/argo/outputs/artifacts/tmp/out.txt.tgz: no such file or directory'
        - name: main
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:00:11Z'}}
      initContainerStatuses:
        - name: init
          image: quay.io/argoproj/argoexec:v3.5.8
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:03Z', finishedAt: '2026-03-02T10:00:05Z'}}
  expect: {outcome: Failed, origin: User}

- id: report-0121-store-down
  source: made up
  note: 'Near miss: the output is there, and the store is not.'
  now: '2026-03-02T10:11:40Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: wf-3
      namespace: work
      uid: uid-wf-3
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: wf}
      annotations: {workflows.argoproj.io/node-name: wf.step, kubectl.kubernetes.io/default-container: main}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: wf, uid: uid-wf, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: wait, image: 'quay.io/argoproj/argoexec:v3.5.8'}, {name: main, image: 'registry.example/app:1'}]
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
          state:
            terminated:
              exitCode: 1
              reason: Error
              startedAt: '2026-03-02T10:00:09Z'
              finishedAt: '2026-03-02T10:00:11Z'
              message: 'failed to put file: connection refused'
        - name: main
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:00:11Z'}}
      initContainerStatuses:
        - name: init
          image: quay.io/argoproj/argoexec:v3.5.8
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:03Z', finishedAt: '2026-03-02T10:00:05Z'}}
  expect: {cause: HelperFailed, origin: System}

- id: report-0123
  note: Argo stops main at the workflow deadline, exit 143; ARGO_DEADLINE filled in
  source: https://github.com/argoproj/argo-workflows/issues/13252
  now: '2026-03-02T10:11:40Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: wf-5
      namespace: work
      uid: uid-wf-5
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: wf}
      annotations: {workflows.argoproj.io/node-name: wf.step, kubectl.kubernetes.io/default-container: main}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: wf, uid: uid-wf, controller: true}]
    spec:
      restartPolicy: Never
      containers:
        - {name: wait, image: 'quay.io/argoproj/argoexec:v3.5.8'}
        - {name: main, image: 'registry.example/app:1', env: [{name: ARGO_DEADLINE, value: '2026-03-02T10:00:30Z'}]}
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
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:09Z', finishedAt: '2026-03-02T10:00:32Z'}}
        - name: main
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:00:31Z'}}
      initContainerStatuses:
        - name: init
          image: quay.io/argoproj/argoexec:v3.5.8
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:03Z', finishedAt: '2026-03-02T10:00:05Z'}}
  expect: {outcome: Failed, recoverable: false, cause: DeadlineExceeded}

- id: report-0123-before-the-deadline
  source: made up
  note: 'Near miss: the deadline is an hour off.'
  now: '2026-03-02T10:11:40Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: wf-5
      namespace: work
      uid: uid-wf-5
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: wf}
      annotations: {workflows.argoproj.io/node-name: wf.step, kubectl.kubernetes.io/default-container: main}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: wf, uid: uid-wf, controller: true}]
    spec:
      restartPolicy: Never
      containers:
        - {name: wait, image: 'quay.io/argoproj/argoexec:v3.5.8'}
        - {name: main, image: 'registry.example/app:1', env: [{name: ARGO_DEADLINE, value: '2026-03-02T11:00:30Z'}]}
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
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:09Z', finishedAt: '2026-03-02T10:00:32Z'}}
        - name: main
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:00:31Z'}}
      initContainerStatuses:
        - name: init
          image: quay.io/argoproj/argoexec:v3.5.8
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:03Z', finishedAt: '2026-03-02T10:00:05Z'}}
  expect: {cause: Killed, recoverable: true}

- id: report-0171
  note: the node died; the pod has been Terminating for three hours and its events have expired
  source: https://github.com/argoproj/argo-workflows/issues/1832
  now: '2026-03-02T13:16:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: wf-8
      namespace: work
      uid: uid-wf-8
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: wf}
      annotations: {workflows.argoproj.io/node-name: wf.step, kubectl.kubernetes.io/default-container: main}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: wf, uid: uid-wf, controller: true}]
      deletionTimestamp: '2026-03-02T10:15:30Z'
      deletionGracePeriodSeconds: 30
    spec:
      restartPolicy: Never
      containers: [{name: wait, image: 'quay.io/argoproj/argoexec:v3.5.8'}, {name: main, image: 'registry.example/app:1'}]
      initContainers: [{name: init, image: 'quay.io/argoproj/argoexec:v3.5.8'}]
      nodeName: node-1
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-02T10:10:00Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
      containerStatuses:
        - {name: wait, image: 'quay.io/argoproj/argoexec:v3.5.8', ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:09Z'}}}
        - {name: main, image: 'registry.example/app:1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
      initContainerStatuses:
        - name: init
          image: quay.io/argoproj/argoexec:v3.5.8
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:03Z', finishedAt: '2026-03-02T10:00:05Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata: {name: node-1}
    spec: {taints: [{key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-03-02T10:10:00Z'}]}
    status:
      conditions:
        - type: Ready
          status: Unknown
          reason: NodeStatusUnknown
          message: Kubelet stopped posting node status.
          lastTransitionTime: '2026-03-02T10:10:00Z'
  expect: {outcome: Failed, origin: System, recoverable: true, cause: NodeLost}

- id: report-0171-near-miss
  source: made up
  note: the Node is a later machine of the same name
  now: '2026-03-02T13:16:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: wf-8
      namespace: work
      uid: uid-wf-8
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: wf}
      annotations: {workflows.argoproj.io/node-name: wf.step, kubectl.kubernetes.io/default-container: main}
      ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, name: wf, uid: uid-wf, controller: true}]
      deletionTimestamp: '2026-03-02T10:15:30Z'
      deletionGracePeriodSeconds: 30
    spec:
      restartPolicy: Never
      containers: [{name: wait, image: 'quay.io/argoproj/argoexec:v3.5.8'}, {name: main, image: 'registry.example/app:1'}]
      initContainers: [{name: init, image: 'quay.io/argoproj/argoexec:v3.5.8'}]
      nodeName: node-1
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-03-02T10:10:00Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
      containerStatuses:
        - {name: wait, image: 'quay.io/argoproj/argoexec:v3.5.8', ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:09Z'}}}
        - {name: main, image: 'registry.example/app:1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
      initContainerStatuses:
        - name: init
          image: quay.io/argoproj/argoexec:v3.5.8
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:03Z', finishedAt: '2026-03-02T10:00:05Z'}}
  node:
    apiVersion: v1
    kind: Node
    metadata: {name: node-1, creationTimestamp: '2026-03-02T10:08:00Z'}
    spec: {taints: [{key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-03-02T10:10:00Z'}]}
    status:
      conditions:
        - type: Ready
          status: Unknown
          reason: NodeStatusUnknown
          message: Kubelet stopped posting node status.
          lastTransitionTime: '2026-03-02T10:10:00Z'
  expect: {cause: Killed, origin: Unknown}

- id: argo-deadline-trapped-exit-0
  note: 'At a retry''s maxDuration (no activeDeadlineSeconds), wait writes this message, signals main and exits 0. main traps SIGTERM and exits 0: interrupted work in a Succeeded pod.'
  source: argo-workflows v4.0.5 workflow/executor/executor.go monitorDeadline
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: wait, image: 'reg.example/app:1', env: [{name: ARGO_DEADLINE, value: '2026-12-01T10:05:00Z'}]}
        - {name: main, image: 'reg.example/app:1', env: [{name: ARGO_DEADLINE, value: '2026-12-01T10:05:00Z'}]}
      initContainers: [{name: init, image: 'reg.example/app:1'}]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:05:02Z'}}}
        - name: wait
          state:
            terminated:
              exitCode: 0
              reason: Completed
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:05:03Z'
              message: Step exceeded its deadline
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Failed, cause: DeadlineExceeded}

- id: argo-deadline-during-upload
  note: 'Near miss: main ended before the deadline, but the monitor outlives Wait and writes its message while outputs are uploaded, unless the controller''s SIGTERM has stopped it. Nothing was interrupted.'
  source: argo-workflows v4.0.5 workflow/executor/executor.go Wait, monitorDeadline
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: wait, image: 'reg.example/app:1', env: [{name: ARGO_DEADLINE, value: '2026-12-01T10:05:00Z'}]}
        - {name: main, image: 'reg.example/app:1', env: [{name: ARGO_DEADLINE, value: '2026-12-01T10:05:00Z'}]}
      initContainers: [{name: init, image: 'reg.example/app:1'}]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:04:40Z'}}}
        - name: wait
          state:
            terminated:
              exitCode: 0
              reason: Completed
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:05:30Z'
              message: Step exceeded its deadline
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Succeeded}

- id: argo-deadline-hides-missing-output
  note: wait's first error replaces its deadline message; the output is missing because main was stopped at ARGO_DEADLINE.
  source: argo-workflows v4.0.5 workflow/executor/executor.go HandleError
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: wait, image: 'reg.example/app:1', env: [{name: ARGO_DEADLINE, value: '2026-12-01T10:05:00Z'}]}
        - {name: main, image: 'reg.example/app:1', env: [{name: ARGO_DEADLINE, value: '2026-12-01T10:05:00Z'}]}
      initContainers: [{name: init, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:05:01Z'}}}
        - name: wait
          state:
            terminated:
              exitCode: 64
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:05:03Z'
              message: 'open /var/run/argo/outputs/parameters/tmp/n: no such file or directory'
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Failed, cause: DeadlineExceeded, recoverable: false}

- id: argo-deadline-zero
  note: 'Near miss: with no deadline the variable holds Go''s zero time. This is what argo stop or terminate leaves, and nothing names the sender.'
  source: argo-workflows v4.0.5 workflow/controller/workflowpod.go getDeadline, exec_control.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: wait, image: 'reg.example/app:1', env: [{name: ARGO_DEADLINE, value: '0001-01-01T00:00:00Z'}]}
        - {name: main, image: 'reg.example/app:1', env: [{name: ARGO_DEADLINE, value: '0001-01-01T00:00:00Z'}]}
      initContainers: [{name: init, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:00Z'}}}
        - {name: wait, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:02Z'}}}
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Failed, cause: Killed, recoverable: true}

- id: argo-deadline-ahead-with-offset
  note: 'Near miss: the deadline is in the controller''s zone, eight hours ahead, though as text it sorts before the exit.'
  source: argo-workflows v4.0.5 workflow/controller/workflowpod.go getDeadline
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: wait, image: 'reg.example/app:1', env: [{name: ARGO_DEADLINE, value: '2026-12-01T10:05:00-08:00'}]}
        - {name: main, image: 'reg.example/app:1', env: [{name: ARGO_DEADLINE, value: '2026-12-01T10:05:00-08:00'}]}
      initContainers: [{name: init, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:06:40Z'}}}
        - {name: wait, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:06:42Z'}}}
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Failed, cause: Killed, recoverable: true}

- id: argo-wait-one-second-early
  note: 'Near miss: the runtime may stamp main''s exit a little after that of a quick wait.'
  source: argo-workflows v4.0.5 workflow/executor/executor.go Wait
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: wait, image: 'reg.example/app:1', env: [{name: ARGO_DEADLINE, value: '0001-01-01T00:00:00Z'}]}
        - {name: main, image: 'reg.example/app:1', env: [{name: ARGO_DEADLINE, value: '0001-01-01T00:00:00Z'}]}
      initContainers: [{name: init, image: 'reg.example/app:1'}]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:01Z'}}}
        - {name: wait, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:00Z'}}}
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Succeeded}

- id: argo-output-parameter-missing
  note: main exited 0 without writing a declared output parameter.
  source: argo-workflows v4.0.5 workflow/executor/executor.go SaveParameters
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: wait, image: 'reg.example/app:1'}, {name: main, image: 'reg.example/app:1'}]
      initContainers: [{name: init, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:00Z'}}}
        - name: wait
          state:
            terminated:
              exitCode: 64
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:02Z'
              message: 'open /var/run/argo/outputs/parameters/tmp/n.txt: no such file or directory'
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Failed, origin: User}

- id: argo-output-on-volume-missing
  note: Two declared artifacts on a volume are missing. Errors are joined, each followed by '; '.
  source: argo-workflows v4.0.5 workflow/executor/executor.go SaveArtifacts, util/archive/archive.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: wait, image: 'reg.example/app:1'}, {name: main, image: 'reg.example/app:1'}]
      initContainers: [{name: init, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:00Z'}}}
        - name: wait
          state:
            terminated:
              exitCode: 64
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:02Z'
              message: 'stat /mainctrfs/work/a: no such file or directory; /work/b no such file or directory; '
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Failed, origin: User}

- id: argo-upload-refused
  note: 'Near miss: the store is down.'
  source: argo-workflows v4.0.5 workflow/artifacts/s3/s3.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: wait, image: 'reg.example/app:1'}, {name: main, image: 'reg.example/app:1'}]
      initContainers: [{name: init, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:00Z'}}}
        - name: wait
          state:
            terminated:
              exitCode: 64
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:02Z'
              message: 'failed to put file: Put "https://s3.example/b/k.tgz": dial tcp 10.0.0.9:443: connect: connection refused; '
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Failed, cause: HelperFailed, origin: System, recoverable: true}

- id: argo-input-key-missing
  note: The input artifact's key is not in the store. An earlier step or the spec is at fault; permanence is not certain.
  source: argo-workflows v4.0.5 workflow/executor/executor.go loadArtifacts, workflow/artifacts/s3/s3.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: wait, image: 'reg.example/app:1'}, {name: main, image: 'reg.example/app:1'}]
      initContainers: [{name: init, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses: [{name: main, state: {waiting: {reason: PodInitializing}}}, {name: wait, state: {waiting: {reason: PodInitializing}}}]
      initContainerStatuses:
        - name: init
          state:
            terminated:
              exitCode: 64
              reason: Error
              startedAt: '2026-12-01T10:00:03Z'
              finishedAt: '2026-12-01T10:00:05Z'
              message: 'artifact data failed to load: The specified key does not exist.'
  events: []
  expect: {outcome: Failed, origin: User, container: init}

- id: argo-input-store-down
  note: 'Near miss: same prefix, passing fault.'
  source: argo-workflows v4.0.5 workflow/artifacts/s3/s3.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: wait, image: 'reg.example/app:1'}, {name: main, image: 'reg.example/app:1'}]
      initContainers: [{name: init, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses: [{name: main, state: {waiting: {reason: PodInitializing}}}, {name: wait, state: {waiting: {reason: PodInitializing}}}]
      initContainerStatuses:
        - name: init
          state:
            terminated:
              exitCode: 64
              reason: Error
              startedAt: '2026-12-01T10:00:03Z'
              finishedAt: '2026-12-01T10:00:05Z'
              message: 'artifact data failed to load: failed to get file: Get "https://s3.example/b/?location=": dial tcp 10.0.0.9:443: i/o timeout'
  events: []
  expect: {outcome: Failed, cause: HelperFailed, origin: System, recoverable: true}

- id: argo-initless-supervisor-presumed-dead
  note: The supervisor started over 30 s late. main gave up with 65 before the user's command ran; the supervisor then found its exit code and exited 0.
  source: argo-workflows after v4.1 cmd/argoexec/commands/emissary.go, supervisor.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: supervisor, image: 'reg.example/app:1'}
        - {name: main, image: 'reg.example/app:1', env: [{name: ARGO_WAIT_FOR_READY, value: 'true'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - name: main
          state:
            terminated:
              exitCode: 65
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:00:42Z'
              message: 'supervisor presumed dead: status marker never appeared within 30s'
        - name: supervisor
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:01:10Z', finishedAt: '2026-12-01T10:01:15Z'}}
  events: []
  expect: {outcome: Failed, cause: HelperFailed, origin: System, recoverable: true}

- id: argo-initless-own-exit-65
  note: 'Near miss: 65 (EX_DATAERR) is the program''s own. It ran for minutes, and the supervisor then missed an output.'
  source: argo-workflows after v4.1 cmd/argoexec/commands/emissary.go, supervisor.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: supervisor, image: 'reg.example/app:1'}
        - {name: main, image: 'reg.example/app:1', env: [{name: ARGO_WAIT_FOR_READY, value: 'true'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 65, reason: Error, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:05:00Z'}}}
        - name: supervisor
          state:
            terminated:
              exitCode: 64
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:05:02Z'
              message: 'open /var/run/argo/outputs/parameters/tmp/n: no such file or directory'
  events: []
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, container: main}

- id: argo-initless-input-key-missing
  note: The supervisor's set-up failed on a missing input, and main's 65 echoes it. Newer builds put a stage's name in front.
  source: argo-workflows after v4.1 cmd/argoexec/commands/emissary.go, supervisor.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: supervisor, image: 'reg.example/app:1'}
        - {name: main, image: 'reg.example/app:1', env: [{name: ARGO_WAIT_FOR_READY, value: 'true'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - name: main
          state:
            terminated:
              exitCode: 65
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:00:12Z'
              message: 'supervisor reported pre-main failure: artifact data failed to load: The specified key does not exist.'
        - name: supervisor
          state:
            terminated:
              exitCode: 64
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:00:14Z'
              message: 'artifact data failed to load: The specified key does not exist.'
  events: []
  expect: {outcome: Failed, origin: User, container: supervisor}

- id: argo-set-dependent-listed-first
  note: 'main never ran: its 64 only echoes its dependency''s crash.'
  source: argo-workflows v4.0.5 cmd/argoexec/commands/emissary.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: wait, image: 'reg.example/app:1'}, {name: main, image: 'reg.example/app:1'}, {name: prep, image: 'reg.example/app:1'}]
      initContainers:
        - name: init
          image: reg.example/app:1
          env:
            - name: ARGO_TEMPLATE
              value: '{"name": "s", "containerSet": {"containers": [{"name": "main", "dependencies": ["prep"]}, {"name": "prep"}]}}'
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - name: main
          state:
            terminated:
              exitCode: 64
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:00Z'
              message: 'dependency "prep" exited with non-zero code: 139'
        - {name: prep, state: {terminated: {exitCode: 139, reason: Error, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:00Z'}}}
        - {name: wait, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:03Z'}}}
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Failed, cause: Crashed, container: prep}

- id: argo-set-sibling-signalled-exit-1
  note: The sibling that Argo signalled handles SIGTERM by exiting 1, later than the real failure.
  source: argo-workflows v4.0.5 workflow/controller/operator.go podHasContainerNeedingTermination
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: wait, image: 'reg.example/app:1'}, {name: a, image: 'reg.example/app:1'}, {name: main, image: 'reg.example/app:1'}]
      initContainers:
        - name: init
          image: reg.example/app:1
          env: [{name: ARGO_TEMPLATE, value: '{"name": "s", "containerSet": {"containers": [{"name": "a"}, {"name": "main"}]}}'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - {name: a, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:11Z'}}}
        - {name: main, state: {terminated: {exitCode: 139, reason: Error, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:00Z'}}}
        - {name: wait, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:12Z'}}}
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Failed, cause: Crashed, container: main}

- id: argo-emissary-disk-full
  note: 'The emissary, not the program, failed: it could not stage an output on Argo''s volume.'
  source: argo-workflows v4.0.5 cmd/argoexec/commands/emissary.go saveArtifact
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: wait, image: 'reg.example/app:1'}, {name: main, image: 'reg.example/app:1'}]
      initContainers: [{name: init, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - name: main
          state:
            terminated:
              exitCode: 64
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:00Z'
              message: 'failed to create destination /var/run/argo/outputs/artifacts/tmp/o.tgz: open /var/run/argo/outputs/artifacts/tmp/o.tgz: no space left on device'
        - {name: wait, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:02Z'}}}
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Failed, cause: HelperFailed, origin: System, recoverable: true}

- id: argo-resource-api-down
  note: A resource template's main is argoexec itself, and the API server was unreachable. No user code ran.
  source: argo-workflows v4.0.5 cmd/argoexec/commands/resource.go, workflow/executor/resource.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1'}]
      initContainers:
        - {name: init, image: 'reg.example/app:1', env: [{name: ARGO_TEMPLATE, value: '{"name": "r", "resource": {"action": "create"}}'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - name: main
          state:
            terminated:
              exitCode: 64
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:00Z'
              message: 'no more retries Unable to connect to the server: dial tcp 10.96.0.1:443: i/o timeout'
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Failed, origin: System, recoverable: true}

- id: argo-resource-failure-condition
  note: 'Near miss: the user''s resource met its failureCondition.'
  source: argo-workflows v4.0.5 workflow/executor/resource.go matchConditions
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1'}]
      initContainers:
        - {name: init, image: 'reg.example/app:1', env: [{name: ARGO_TEMPLATE, value: '{"name": "r", "resource": {"action": "create"}}'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - name: main
          state:
            terminated:
              exitCode: 64
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:00Z'
              message: failure condition '{status.failed gt [3]}' evaluated true
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Failed, origin: User, recoverable: true}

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
  source: made up from upstream source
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
  source: made up from upstream source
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
  source: made up from upstream source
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

- id: saving-bystander
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: 'n'
      containers: [{name: wait, image: 'r.io/a:1'}, {name: main, image: 'r.io/a:1'}, {name: istio-proxy, image: 'r.io/a:1'}]
      initContainers: []
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - {name: wait, state: {running: {startedAt: '2026-03-02T10:00:05Z'}}}
        - name: main
          state: {terminated: {exitCode: 0, reason: Completed, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T11:01:39Z'}}
        - {name: istio-proxy, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "x": manifest unknown'}}}
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {outcome: Pending}

- id: create-crun-argo
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {workflows.argoproj.io/workflow: w}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: main, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: main
          state:
            waiting:
              reason: CreateContainerError
              message: 'container create failed: executable file `/var/run/argo/argoexec` not found in $PATH: No such file or directory'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: HelperFailed}

- id: starterror-wait-forever
  source: made up
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {workflows.argoproj.io/workflow: w}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: wait, image: 'r.io/a:1'}, {name: main, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - {name: wait, state: {running: {startedAt: '2026-03-02T10:00:05Z'}}}
        - name: main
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

- id: argo-6238
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {workflows.argoproj.io/workflow: w}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: wait, image: 'r.io/a:1'}, {name: main, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - {name: wait, state: {running: {startedAt: '2026-03-02T10:00:05Z'}}}
        - name: main
          state:
            terminated:
              exitCode: 1
              reason: Error
              message: 'standard_init_linux.go:211: exec user process caused "permission denied"'
              startedAt: '2026-03-02T10:00:05Z'
              finishedAt: '2026-03-02T10:00:06Z'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {outcome: Failed}
  source: https://github.com/argoproj/argo-workflows/issues/6238
