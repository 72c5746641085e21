# Rebuilt from the public report in `source`, with names replaced, and each with a near miss. Model-labelled.

- id: report-0104
  note: runner exited 0; its docker (dind) sidecar still runs 19 hours on
  source: https://github.com/actions/actions-runner-controller/issues/1291
  now: '2026-03-03T05:00:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: runner-b
      namespace: work
      uid: uid-runner-b
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {actions-runner-controller/inject-registration-token: 'true', runnerset-name: ci}
    spec:
      restartPolicy: OnFailure
      containers: [{name: runner, image: 'registry.example/app:1'}, {name: docker, image: 'docker:dind'}]
      nodeName: node-1
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - name: runner
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - {name: docker, image: 'docker:dind', ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
  expect: {outcome: Succeeded}

- id: report-0104-no-runner
  note: 'Near miss: without the controller''s labels, docker is work like any other.'
  now: '2026-03-03T05:00:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: runner-b, namespace: work, uid: uid-runner-b, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: OnFailure
      containers: [{name: runner, image: 'registry.example/app:1'}, {name: docker, image: 'docker:dind'}]
      nodeName: node-1
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - name: runner
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - {name: docker, image: 'docker:dind', ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
  expect: {outcome: Running}

- id: report-0110
  note: Prow job asks for more than the largest Fargate size; fixed by asking for less
  source: https://github.com/aws/eks-distro-prow-jobs/pull/11
  now: '2026-03-02T11:00:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: prow-1, namespace: work, uid: uid-prow-1, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      containers: [{name: test, image: 'registry.example/app:1', resources: {requests: {cpu: '8', memory: 32Gi}}}]
      schedulerName: fargate-scheduler
    status:
      phase: Pending
      conditions:
        - type: PodScheduled
          status: 'False'
          reason: POD_CPU_MEM_EXCEEDS_MAX_FARGATE_SIZE
          message: Your pod's cpu/memory requirements exceed the max Fargate configuration
          lastTransitionTime: '2026-03-02T10:00:01Z'
  expect: {outcome: Pending, origin: User, recoverable: false, cause: Unschedulable}

- id: report-0110-cluster-full
  note: 'Near miss: an ordinary scheduler has no room just now.'
  now: '2026-03-02T11:00:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: prow-1, namespace: work, uid: uid-prow-1, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      containers: [{name: test, image: 'registry.example/app:1', resources: {requests: {cpu: '8', memory: 32Gi}}}]
      schedulerName: fargate-scheduler
    status:
      phase: Pending
      conditions:
        - type: PodScheduled
          status: 'False'
          reason: Unschedulable
          message: '0/3 nodes are available: 3 Insufficient memory.'
          lastTransitionTime: '2026-03-02T10:00:01Z'
  expect: {origin: Unknown, recoverable: true}

- id: report-0113
  note: Buildkite checkout failed; one of three containers still runs seven days on
  source: https://github.com/buildkite/agent-stack-k8s/issues/479
  now: '2026-03-09T10:00:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: buildkite-3
      namespace: work
      uid: uid-buildkite-3
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {buildkite.com/job-uuid: j1}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: buildkite, uid: uid-buildkite, controller: true}]
    spec:
      restartPolicy: Never
      containers:
        - {name: agent, image: 'registry.example/app:1'}
        - {name: checkout, image: 'registry.example/app:1'}
        - {name: container-0, image: 'registry.example/app:1'}
      nodeName: node-1
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - name: agent
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:01:10Z'}}
        - name: checkout
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:01:00Z'}}
        - {name: container-0, image: 'registry.example/app:1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
  expect: {outcome: Failed}

- id: report-0113-agent-still-runs
  note: 'Near miss: the agent has not ended.'
  now: '2026-03-09T10:00:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: buildkite-3
      namespace: work
      uid: uid-buildkite-3
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {buildkite.com/job-uuid: j1}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: buildkite, uid: uid-buildkite, controller: true}]
    spec:
      restartPolicy: Never
      containers:
        - {name: agent, image: 'registry.example/app:1'}
        - {name: checkout, image: 'registry.example/app:1'}
        - {name: container-0, image: 'registry.example/app:1'}
      nodeName: node-1
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - {name: agent, image: 'registry.example/app:1', ready: false, restartCount: 0, state: {running: {}}}
        - name: checkout
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:01:00Z'}}
        - {name: container-0, image: 'registry.example/app:1', ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
  expect: {outcome: Running, cause: HelperFailed}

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

- id: report-0141
  note: the workload's service account lacks an IAM binding for its bucket; clock moved past the grace
  source: https://github.com/GoogleCloudPlatform/ai-on-gke/issues/488
  now: '2026-03-02T10:11:40Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: ray-w, namespace: work, uid: uid-ray-w, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Always, containers: [{name: ray-worker, image: 'registry.example/app:1'}], nodeName: node-1}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - {name: ray-worker, image: 'registry.example/app:1', ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: ray-w.5, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: ray-w, namespace: work, uid: uid-ray-w}
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "gcs-fuse-csi-ephemeral" : rpc error: code = PermissionDenied desc = the sidecar container failed with error: mountWithArgs: mountWithStorageHandle: fs.NewServer: create file system: SetUpBucket: Error in iterating through objects: Get "https://storage.example/storage/v1/b/bucket/o?alt=json": compute: Received 403 `Unable to generate access token; IAM returned 403 Forbidden: Permission ''iam.serviceAccounts.getAccessToken'' denied on resource (or it may not exist).'
      type: Warning
      source: {component: kubelet}
      firstTimestamp: '2026-03-02T10:00:05Z'
      lastTimestamp: '2026-03-02T10:10:50Z'
      count: 13
  expect: {outcome: Failed, origin: User, recoverable: false, cause: BadConfig}

- id: report-0141-driver-down
  note: 'Near miss: the node''s driver does not answer.'
  now: '2026-03-02T10:11:40Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: ray-w, namespace: work, uid: uid-ray-w, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Always, containers: [{name: ray-worker, image: 'registry.example/app:1'}], nodeName: node-1}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - {name: ray-worker, image: 'registry.example/app:1', ready: false, restartCount: 0, state: {waiting: {reason: ContainerCreating}}}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: ray-w.5, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: ray-w, namespace: work, uid: uid-ray-w}
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "gcs-fuse-csi-ephemeral" : rpc error: code = Unavailable desc = connection refused'
      type: Warning
      source: {component: kubelet}
      firstTimestamp: '2026-03-02T10:00:05Z'
      lastTimestamp: '2026-03-02T10:10:50Z'
      count: 13
  expect: {cause: RuntimeFault, recoverable: true}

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
  expect: {outcome: Failed, origin: System, recoverable: true, cause: Preempted}

- id: report-0147-queue-stopped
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

- id: report-0139
  note: the ConfigMap that spark-submit makes is missing at random; a new driver pod works; clock moved past the grace
  source: https://github.com/kubeflow/spark-operator/issues/714
  now: '2026-03-02T10:11:40Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: driver
      namespace: work
      uid: uid-driver
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {spark-role: driver, sparkoperator.k8s.io/launched-by-spark-operator: 'true'}
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: 'registry.example/app:1'}], nodeName: node-1}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - name: spark-kubernetes-driver
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {waiting: {reason: ContainerCreating}}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: driver.3, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: driver, namespace: work, uid: uid-driver}
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "spark-conf-volume" : configmap "app-1-driver-conf-map" not found'
      type: Warning
      source: {component: kubelet}
      firstTimestamp: '2026-03-02T10:00:02Z'
      lastTimestamp: '2026-03-02T10:10:20Z'
      count: 13
  expect: {outcome: Failed, origin: System, recoverable: true}

- id: report-0139-near-miss
  note: the ConfigMap that is missing is the user's own
  now: '2026-03-02T10:11:40Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: driver
      namespace: work
      uid: uid-driver
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {spark-role: driver, sparkoperator.k8s.io/launched-by-spark-operator: 'true'}
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: 'registry.example/app:1'}], nodeName: node-1}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - name: spark-kubernetes-driver
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {waiting: {reason: ContainerCreating}}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: driver.3, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: driver, namespace: work, uid: uid-driver}
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "settings" : configmap "settings" not found'
      type: Warning
      source: {component: kubelet}
      firstTimestamp: '2026-03-02T10:00:02Z'
      lastTimestamp: '2026-03-02T10:10:20Z'
      count: 13
  expect: {cause: BadConfig, origin: User}

- id: report-0155
  note: a failed Dagster run exits 0 by default; log wording filled in
  source: https://github.com/dagster-io/dagster/issues/6276
  now: '2026-03-02T10:11:40Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: dagster-run-1
      namespace: work
      uid: uid-dagster-run-1
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {app.kubernetes.io/part-of: dagster, app.kubernetes.io/component: run_worker, dagster/run-id: r1}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: dagster-run, uid: uid-dagster-run, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: dagster, image: 'registry.example/app:1', args: [dagster, api, execute_run]}], nodeName: node-1}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - name: dagster
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:01:40Z'}}
  logs: [{container: dagster, text: 'dagster - ERROR - etl - r1 - 1 - RUN_FAILURE - Execution of run for "etl" failed. Steps failed: [''load''].'}]
  expect: {outcome: Failed, origin: User}

- id: report-0155-near-miss
  note: the log ends before any result
  now: '2026-03-02T10:11:40Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: dagster-run-1
      namespace: work
      uid: uid-dagster-run-1
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {app.kubernetes.io/part-of: dagster, app.kubernetes.io/component: run_worker, dagster/run-id: r1}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: dagster-run, uid: uid-dagster-run, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: dagster, image: 'registry.example/app:1', args: [dagster, api, execute_run]}], nodeName: node-1}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}]
      containerStatuses:
        - name: dagster
          image: registry.example/app:1
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:01:40Z'}}
  logs: [{container: dagster, text: dagster - DEBUG - etl - r1 - 1 - RUN_START - Started execution of run for "etl".}]
  expect: {outcome: Succeeded, inconclusive: true}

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
