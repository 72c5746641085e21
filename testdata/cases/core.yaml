# The two founding rules: artifact plugins' exit codes, and error documents against plain text.
# podfate's answer is model-labelled, and the orchestrator's comes from its own functions or its source.

- id: core-01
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

- id: core-09
  note: A raw container wrote an ErrorDocument with origin USER and no kind, so the failure is permanent and the user's.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: alft7st2q8jftb9qrz77-a0-0
      namespace: flyte
      labels:
        flyte.org/project: flytesnacks
        flyte.org/domain: production
        flyte.org/run: alft7st2q8jftb9qrz77
        flyte.org/action: a0
        project: flytesnacks
        domain: production
      annotations: {cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'}
      ownerReferences:
        - {apiVersion: flyte.org/v1, kind: TaskAction, name: alft7st2q8jftb9qrz77-a0, uid: f06d3fef-7019-46a0-8381-e88f38c0c8fd, controller: true}
    spec:
      restartPolicy: Never
      containers:
        - name: alft7st2q8jftb9qrz77-a0-0
          image: ghcr.io/acme/bench:v7
          command: [/bin/run-benchmark, /var/flyte/inputs, /var/flyte/outputs]
          env: [{name: FLYTE_INTERNAL_EXECUTION_ID, value: alft7st2q8jftb9qrz77}]
          volumeMounts: [{name: flyte-inputs, mountPath: /var/flyte/inputs}, {name: flyte-outputs, mountPath: /var/flyte/outputs}]
          terminationMessagePolicy: FallbackToLogsOnError
      initContainers:
        - name: flyte-copilot-uploader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          restartPolicy: Always
          command: [/bin/flyte-copilot]
          args: [sidecar, --timeout, 1h0m0s, --to-output-prefix, 's3://flyte-data/alft7st2q8jftb9qrz77/a0/1', --from-local-dir, /var/flyte/outputs]
          volumeMounts: [{name: flyte-outputs, mountPath: /var/flyte/outputs}]
          terminationMessagePolicy: FallbackToLogsOnError
        - name: flyte-copilot-downloader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          command: [/bin/flyte-copilot]
          args: [download, --from-remote, 's3://flyte-data/alft7st2q8jftb9qrz77/a0/inputs.pb', --to-local-dir, /var/flyte/inputs]
          volumeMounts: [{name: flyte-inputs, mountPath: /var/flyte/inputs}]
          terminationMessagePolicy: FallbackToLogsOnError
      terminationGracePeriodSeconds: 3600
      volumes: [{name: flyte-inputs, emptyDir: {}}, {name: flyte-outputs, emptyDir: {}}]
    status:
      phase: Succeeded
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-02-22T04:20:35Z'}
        - {type: Ready, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-02-22T04:21:50Z'}
        - {type: ContainersReady, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-02-22T04:21:50Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-02-22T04:20:20Z'}
      initContainerStatuses:
        - name: flyte-copilot-uploader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-02-22T04:21:50Z'}}
        - name: flyte-copilot-downloader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-02-22T04:21:50Z'}}
      containerStatuses:
        - name: alft7st2q8jftb9qrz77-a0-0
          image: ghcr.io/acme/bench:v7
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-02-22T04:21:50Z'}}
  errorFiles: [{name: _ERROR, content: CjIKD0JlbmNobWFya0ZhaWxlZBIddGhlIG1vZGVsIHJlamVjdGVkIHRoZSBwcm9tcHQgAQ==}]
  now: '2026-02-22T04:21:55Z'
  expect:
    outcome: Failed
    cause: Declared
    origin: User
    recoverable: false
    code: BenchmarkFailed
    message: the model rejected the prompt
    orchestrator:
      name: flyte
      outcome: Failed
      phase: PermanentFailure
      origin: User
      recoverable: false
      code: BenchmarkFailed
      message: the model rejected the prompt
  source: https://github.com/flyteorg/flyte/pull/7960

- id: core-10
  note: The same document from another encoder, with fields out of order and one unknown field, is still a document.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: bpk4k7smbr9w2fh26mf6-bmmxtvqxctk6-2
      namespace: flyte
      labels:
        flyte.org/project: vision
        flyte.org/domain: production
        flyte.org/run: bpk4k7smbr9w2fh26mf6
        flyte.org/action: bmmxtvqxctk6
        project: vision
        domain: production
        flyte.org/managed: 'true'
        run: bpk4k7smbr9w2fh26mf6
        action: bmmxtvqxctk6
        attempt: '3'
        task-name: resize
      annotations: {cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'}
      ownerReferences:
        - apiVersion: flyte.org/v1
          kind: TaskAction
          name: bpk4k7smbr9w2fh26mf6-bmmxtvqxctk6
          uid: acab1a6b-c69d-4bd8-b3fa-7aa7e1fab9d7
          controller: true
    spec:
      restartPolicy: Never
      containers:
        - name: bpk4k7smbr9w2fh26mf6-bmmxtvqxctk6-2
          image: ghcr.io/acme/bench:v7
          command: [/bin/run-benchmark, /var/flyte/inputs, /var/flyte/outputs]
          env: [{name: FLYTE_INTERNAL_EXECUTION_ID, value: bpk4k7smbr9w2fh26mf6}]
          volumeMounts: [{name: flyte-inputs, mountPath: /var/flyte/inputs}, {name: flyte-outputs, mountPath: /var/flyte/outputs}]
          terminationMessagePolicy: FallbackToLogsOnError
      initContainers:
        - name: flyte-copilot-uploader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          restartPolicy: Always
          command: [/bin/flyte-copilot]
          args:
            - sidecar
            - --timeout
            - 1h0m0s
            - --to-output-prefix
            - s3://flyte-data/bpk4k7smbr9w2fh26mf6/bmmxtvqxctk6/1
            - --from-local-dir
            - /var/flyte/outputs
          volumeMounts: [{name: flyte-outputs, mountPath: /var/flyte/outputs}]
          terminationMessagePolicy: FallbackToLogsOnError
        - name: flyte-copilot-downloader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          command: [/bin/flyte-copilot]
          args: [download, --from-remote, 's3://flyte-data/bpk4k7smbr9w2fh26mf6/bmmxtvqxctk6/inputs.pb', --to-local-dir, /var/flyte/inputs]
          volumeMounts: [{name: flyte-inputs, mountPath: /var/flyte/inputs}]
          terminationMessagePolicy: FallbackToLogsOnError
      terminationGracePeriodSeconds: 3600
      volumes: [{name: flyte-inputs, emptyDir: {}}, {name: flyte-outputs, emptyDir: {}}]
    status:
      phase: Succeeded
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-07-12T13:16:58Z'}
        - {type: Ready, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-07-12T13:18:13Z'}
        - {type: ContainersReady, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-07-12T13:18:13Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-07-12T13:16:43Z'}
      initContainerStatuses:
        - name: flyte-copilot-uploader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-07-12T13:18:13Z'}}
        - name: flyte-copilot-downloader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-07-12T13:18:13Z'}}
      containerStatuses:
        - name: bpk4k7smbr9w2fh26mf6-bmmxtvqxctk6-2
          image: ghcr.io/acme/bench:v7
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-07-12T13:18:13Z'}}
  errorFiles: [{name: _ERROR, content: CjUgARIddGhlIG1vZGVsIHJlamVjdGVkIHRoZSBwcm9tcHSYBgcKD0JlbmNobWFya0ZhaWxlZA==}]
  now: '2026-07-12T13:18:18Z'
  expect:
    outcome: Failed
    cause: Declared
    origin: User
    recoverable: false
    code: BenchmarkFailed
    message: the model rejected the prompt
    orchestrator:
      name: flyte
      outcome: Failed
      phase: PermanentFailure
      origin: User
      recoverable: false
      code: BenchmarkFailed
      message: the model rejected the prompt
  source: https://github.com/flyteorg/flyte/pull/7960

- id: core-11
  note: A plain-text error file stays a recoverable OutputUploadFailed with no origin.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: fds4vf7hv9qpt6btcm5z-bb7jwwkqvpxp-0
      namespace: flyte
      labels:
        flyte.org/project: churn
        flyte.org/domain: production
        flyte.org/run: fds4vf7hv9qpt6btcm5z
        flyte.org/action: bb7jwwkqvpxp
        project: churn
        domain: production
      annotations: {cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'}
      ownerReferences:
        - apiVersion: flyte.org/v1
          kind: TaskAction
          name: fds4vf7hv9qpt6btcm5z-bb7jwwkqvpxp
          uid: 62397bc7-0176-4741-bab9-f87ff5059285
          controller: true
    spec:
      restartPolicy: Never
      containers:
        - name: fds4vf7hv9qpt6btcm5z-bb7jwwkqvpxp-0
          image: ghcr.io/acme/train:1.4
          command: [/bin/run-benchmark, /var/flyte/inputs, /var/flyte/outputs]
          env: [{name: FLYTE_INTERNAL_EXECUTION_ID, value: fds4vf7hv9qpt6btcm5z}]
          volumeMounts: [{name: flyte-inputs, mountPath: /var/flyte/inputs}, {name: flyte-outputs, mountPath: /var/flyte/outputs}]
          terminationMessagePolicy: FallbackToLogsOnError
      initContainers:
        - name: flyte-copilot-uploader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          restartPolicy: Always
          command: [/bin/flyte-copilot]
          args:
            - sidecar
            - --timeout
            - 1h0m0s
            - --to-output-prefix
            - s3://flyte-data/fds4vf7hv9qpt6btcm5z/bb7jwwkqvpxp/1
            - --from-local-dir
            - /var/flyte/outputs
          volumeMounts: [{name: flyte-outputs, mountPath: /var/flyte/outputs}]
          terminationMessagePolicy: FallbackToLogsOnError
        - name: flyte-copilot-downloader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          command: [/bin/flyte-copilot]
          args: [download, --from-remote, 's3://flyte-data/fds4vf7hv9qpt6btcm5z/bb7jwwkqvpxp/inputs.pb', --to-local-dir, /var/flyte/inputs]
          volumeMounts: [{name: flyte-inputs, mountPath: /var/flyte/inputs}]
          terminationMessagePolicy: FallbackToLogsOnError
      terminationGracePeriodSeconds: 3600
      volumes: [{name: flyte-inputs, emptyDir: {}}, {name: flyte-outputs, emptyDir: {}}]
    status:
      phase: Succeeded
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-10-14T16:38:40Z'}
        - {type: Ready, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-10-14T16:39:55Z'}
        - {type: ContainersReady, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-10-14T16:39:55Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-14T16:38:25Z'}
      initContainerStatuses:
        - name: flyte-copilot-uploader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-10-14T16:39:55Z'}}
        - name: flyte-copilot-downloader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-10-14T16:39:55Z'}}
      containerStatuses:
        - name: fds4vf7hv9qpt6btcm5z-bb7jwwkqvpxp-0
          image: ghcr.io/acme/train:1.4
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-10-14T16:39:55Z'}}
  errorFiles: [{name: _ERROR, content: ZmFpbGVk}]
  now: '2026-10-14T16:40:00Z'
  expect:
    outcome: Failed
    cause: ErrorText
    origin: Unknown
    recoverable: true
    code: OutputUploadFailed
    message: 'User Error: failed'
    orchestrator:
      name: flyte
      outcome: Failed
      phase: RetryableFailure
      origin: Unknown
      recoverable: true
      code: OutputUploadFailed
      message: 'User Error: failed'
  source: https://github.com/flyteorg/flyte/pull/7960

- id: core-12
  note: The stored error.pb that the uploader forwards gives the same permanent user error.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: bv7wjrctpxwjvrt9prpb-a8k2hwxhd8w8-1
      namespace: flyte
      labels:
        flyte.org/project: churn
        flyte.org/domain: production
        flyte.org/run: bv7wjrctpxwjvrt9prpb
        flyte.org/action: a8k2hwxhd8w8
        project: churn
        domain: production
        flyte.org/managed: 'true'
        run: bv7wjrctpxwjvrt9prpb
        action: a8k2hwxhd8w8
        attempt: '2'
        task-name: score
      annotations: {cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'}
      ownerReferences:
        - apiVersion: flyte.org/v1
          kind: TaskAction
          name: bv7wjrctpxwjvrt9prpb-a8k2hwxhd8w8
          uid: 03ba33db-73f7-4a8e-8445-d656de3a5db5
          controller: true
    spec:
      restartPolicy: Never
      containers:
        - name: bv7wjrctpxwjvrt9prpb-a8k2hwxhd8w8-1
          image: ghcr.io/acme/bench:v7
          command: [/bin/run-benchmark, /var/flyte/inputs, /var/flyte/outputs]
          env: [{name: FLYTE_INTERNAL_EXECUTION_ID, value: bv7wjrctpxwjvrt9prpb}]
          volumeMounts: [{name: flyte-inputs, mountPath: /var/flyte/inputs}, {name: flyte-outputs, mountPath: /var/flyte/outputs}]
          terminationMessagePolicy: FallbackToLogsOnError
      initContainers:
        - name: flyte-copilot-uploader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          restartPolicy: Always
          command: [/bin/flyte-copilot]
          args:
            - sidecar
            - --timeout
            - 1h0m0s
            - --to-output-prefix
            - s3://flyte-data/bv7wjrctpxwjvrt9prpb/a8k2hwxhd8w8/1
            - --from-local-dir
            - /var/flyte/outputs
          volumeMounts: [{name: flyte-outputs, mountPath: /var/flyte/outputs}]
          terminationMessagePolicy: FallbackToLogsOnError
        - name: flyte-copilot-downloader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          command: [/bin/flyte-copilot]
          args: [download, --from-remote, 's3://flyte-data/bv7wjrctpxwjvrt9prpb/a8k2hwxhd8w8/inputs.pb', --to-local-dir, /var/flyte/inputs]
          volumeMounts: [{name: flyte-inputs, mountPath: /var/flyte/inputs}]
          terminationMessagePolicy: FallbackToLogsOnError
      terminationGracePeriodSeconds: 3600
      volumes: [{name: flyte-inputs, emptyDir: {}}, {name: flyte-outputs, emptyDir: {}}]
    status:
      phase: Succeeded
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-10-15T13:58:11Z'}
        - {type: Ready, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-10-15T13:59:26Z'}
        - {type: ContainersReady, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-10-15T13:59:26Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-15T13:57:56Z'}
      initContainerStatuses:
        - name: flyte-copilot-uploader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-10-15T13:59:26Z'}}
        - name: flyte-copilot-downloader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-10-15T13:59:26Z'}}
      containerStatuses:
        - name: bv7wjrctpxwjvrt9prpb-a8k2hwxhd8w8-1
          image: ghcr.io/acme/bench:v7
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-10-15T13:59:26Z'}}
  errorFiles: [{name: error.pb, content: CjIKD0JlbmNobWFya0ZhaWxlZBIddGhlIG1vZGVsIHJlamVjdGVkIHRoZSBwcm9tcHQgAQ==}]
  now: '2026-10-15T13:59:31Z'
  expect:
    outcome: Failed
    cause: Declared
    origin: User
    recoverable: false
    code: BenchmarkFailed
    message: the model rejected the prompt
    orchestrator:
      name: flyte
      outcome: Failed
      phase: PermanentFailure
      origin: User
      recoverable: false
      code: BenchmarkFailed
      message: the model rejected the prompt
  source: https://github.com/flyteorg/flyte/pull/7960

- id: core-13
  note: 'A raw container exits 1: Flyte charges the system budget, though the failure is the user''s.'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: blf8zhpmdhhlvh4l25ms-a0-1
      namespace: flyte
      labels:
        flyte.org/project: churn
        flyte.org/domain: staging
        flyte.org/run: blf8zhpmdhhlvh4l25ms
        flyte.org/action: a0
        project: churn
        domain: staging
      annotations: {cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'}
    spec:
      restartPolicy: Never
      containers:
        - name: blf8zhpmdhhlvh4l25ms-a0-1
          image: ghcr.io/acme/train:1.4
          command: [/bin/run-benchmark, /var/flyte/inputs, /var/flyte/outputs]
          env: [{name: FLYTE_INTERNAL_EXECUTION_ID, value: blf8zhpmdhhlvh4l25ms}]
          volumeMounts: [{name: flyte-inputs, mountPath: /var/flyte/inputs}, {name: flyte-outputs, mountPath: /var/flyte/outputs}]
          terminationMessagePolicy: FallbackToLogsOnError
      initContainers:
        - name: flyte-copilot-uploader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          restartPolicy: Always
          command: [/bin/flyte-copilot]
          args: [sidecar, --timeout, 1h0m0s, --to-output-prefix, 's3://flyte-data/blf8zhpmdhhlvh4l25ms/a0/1', --from-local-dir, /var/flyte/outputs]
          volumeMounts: [{name: flyte-outputs, mountPath: /var/flyte/outputs}]
          terminationMessagePolicy: FallbackToLogsOnError
        - name: flyte-copilot-downloader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          command: [/bin/flyte-copilot]
          args: [download, --from-remote, 's3://flyte-data/blf8zhpmdhhlvh4l25ms/a0/inputs.pb', --to-local-dir, /var/flyte/inputs]
          volumeMounts: [{name: flyte-inputs, mountPath: /var/flyte/inputs}]
          terminationMessagePolicy: FallbackToLogsOnError
      terminationGracePeriodSeconds: 3600
      volumes: [{name: flyte-inputs, emptyDir: {}}, {name: flyte-outputs, emptyDir: {}}]
    status:
      phase: Failed
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-04-20T04:55:14Z'}
        - {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-04-20T04:56:29Z'}
        - {type: ContainersReady, status: 'False', reason: PodFailed, lastTransitionTime: '2026-04-20T04:56:29Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-04-20T04:54:59Z'}
      initContainerStatuses:
        - name: flyte-copilot-uploader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-04-20T04:56:29Z'}}
        - name: flyte-copilot-downloader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-04-20T04:56:29Z'}}
      containerStatuses:
        - name: blf8zhpmdhhlvh4l25ms-a0-1
          image: ghcr.io/acme/train:1.4
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-04-20T04:56:29Z', message: "the model rejected the prompt\n"}}
  now: '2026-04-20T04:56:34Z'
  expect:
    outcome: Failed
    cause: NonZeroExit
    origin: User
    recoverable: true
    exitCode: 1
    orchestrator:
      name: flyte
      outcome: Failed
      phase: RetryableFailure
      origin: System
      recoverable: true
      code: Interrupted
      message: "Pod failed. No message received from kubernetes.\r\n[flyte-copilot-uploader] terminated with ExitCode 0.\r\n[flyte-copilot-downloader] terminated with ExitCode 0.\r\n[blf8zhpmdhhlvh4l25ms-a0-1] terminated with exit code (1). Reason [Error]. Message: \nthe model rejected the prompt\n."
  source: https://github.com/flyteorg/flyte/pull/7960

- id: core-14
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
