# Rebuilt from the public report in `source`, with names replaced. Model-labelled.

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

- id: field-0015
  note: The task container failed but the XCom sidecar kept the pod Running, so the task never finished.
  source: https://github.com/apache/airflow/issues/37298
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-352817
      namespace: work
      uid: 3528172e-47fd-499d-82fc-8071df11096c
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {dag_id: demo, task_id: work, kubernetes_pod_operator: 'True'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: airflow-xcom-sidecar, image: 'registry.example.com/team/app:1.0'}, {name: base, image: 'registry.example.com/team/app:1.0'}]
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: airflow-xcom-sidecar
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {running: {startedAt: '2026-03-02T10:00:20Z'}}
        - name: base
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:10:00Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [base]'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [base]'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:10:00Z'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, orchestrator: {name: kubernetes}}

- id: field-0018
  note: A volume named a Secret that was never created, which only an event reveals.
  source: https://github.com/cloudfoundry/eirini-release/issues/111
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-3a91ef
      namespace: work
      uid: 3a91ef9e-cd8a-4533-86c5-a9365e35f986
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: run-9ecd8, uid: 86969c48-bf39-4e19-89a5-80dd451b9a6a, controller: true}]
    spec:
      restartPolicy: Always
      nodeName: node-a
      volumes: [{name: creds, secret: {secretName: creds-v2}}]
      containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {waiting: {reason: ContainerCreating}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: task-3a91ef.1, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: task-3a91ef, namespace: work, uid: 3a91ef9e-cd8a-4533-86c5-a9365e35f986}
      type: Warning
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "creds" : secrets "creds-v2" not found'
      source: {component: kubelet}
      count: 14
      firstTimestamp: '2026-03-02T10:00:05Z'
      lastTimestamp: '2026-03-02T10:57:01Z'
  now: '2026-03-02T11:00:01Z'
  expect: {outcome: Failed, cause: BadConfig, origin: User, recoverable: false, orchestrator: {name: kubernetes}}

- id: field-0020
  note: A preempted node came back under the same name and rejected its old pod, which Flyte called a user error.
  source: https://github.com/flyteorg/flyte/issues/3958
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-46c528
      namespace: work
      uid: 46c52844-af27-4114-a6be-51a04f1d3705
      creationTimestamp: '2026-03-02T10:00:00Z'
      annotations: {primary_container_name: primary}
      labels: {execution-id: run-44af2, node-id: n0, task-name: demo-task, workflow-name: demo-wf, project: demo, domain: development}
      ownerReferences:
        - {apiVersion: flyte.lyft.com/v1alpha1, kind: flyteworkflow, name: run-44af2, uid: 8742e4d8-18ea-42ae-9ad7-c33d347889fd, controller: true}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers:
        - name: primary
          image: registry.example.com/team/app:1.0
          env: [{name: FLYTE_INTERNAL_EXECUTION_ID, value: run-44af2}, {name: FLYTE_ATTEMPT_NUMBER, value: '0'}]
    status: {phase: Failed, reason: NodeAffinity, message: Pod Predicate NodeAffinity failed, startTime: '2026-03-02T10:00:01Z'}
  now: '2026-03-02T11:00:01Z'
  expect: {outcome: Failed, cause: AdmissionRejected, origin: System, recoverable: true, orchestrator: {name: flyte}}

- id: field-0021
  note: The NVIDIA hook broke after a runtime change on the node, and its no-such-file message has nothing to do with the command.
  source: https://github.com/NVIDIA/gpu-operator/issues/350
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-4888ec
      namespace: work
      uid: 4888ec59-9756-4524-80a7-e356d8af2b16
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: run-59975, uid: d99e1da1-9d9b-495f-bac2-30788ae316c4, controller: true}]
    spec: {restartPolicy: Always, nodeName: node-a, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 9
          state:
            waiting:
              reason: CrashLoopBackOff
              message: back-off 5m0s restarting failed container=app pod=task-4888ec_work(4888ec59-9756-4524-80a7-e356d8af2b16)
          lastState:
            terminated:
              exitCode: 128
              reason: StartError
              message: 'failed to create containerd task: failed to create shim: OCI runtime create failed: container_linux.go:380: starting container process caused: process_linux.go:545: container init caused: Running hook #0:: error running hook: exit status 1, stdout: , stderr: nvidia-container-cli: initialization error: change root failed: no such file or directory: unknown'
              startedAt: '1970-01-01T00:00:00Z'
              finishedAt: '2026-03-02T10:10:00Z'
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
  expect: {outcome: Running, cause: RuntimeFault, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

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

- id: field-0025
  note: The autoscaler deleted the pod outright without a disruption condition, so a Job cannot tell it from an application failure.
  source: https://github.com/kubernetes-sigs/karpenter/issues/3218
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-54e516
      namespace: work
      uid: 54e5169e-0e77-416c-85d2-143806b86375
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: run-9e0e7, job-name: run-9e0e7}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: run-9e0e7, uid: 83436d9d-0e7f-4e92-b633-b49e3b2b9a71, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:00Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-a, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:10:00Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:10:00Z'}
        - {type: ContainersReady, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:10:00Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:10:00Z'
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true, orchestrator: {name: job}}

- id: field-0026
  note: A raw container wrote plain text to its error file, which can say neither whose fault it was nor whether to retry.
  source: https://github.com/flyteorg/flyte/pull/7960
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-5b9d79
      namespace: work
      uid: 5b9d796d-fa02-44b4-a674-e71eeb93c6ad
      creationTimestamp: '2026-03-02T10:00:00Z'
      annotations: {primary_container_name: primary}
      labels: {execution-id: run-6dfa0, node-id: n0, task-name: demo-task, workflow-name: demo-wf, project: demo, domain: development}
      ownerReferences:
        - {apiVersion: flyte.lyft.com/v1alpha1, kind: flyteworkflow, name: run-6dfa0, uid: 904180ae-f792-4e15-9db7-bdba881062b8, controller: true}
    spec:
      restartPolicy: Never
      nodeName: node-a
      initContainers: [{name: flyte-copilot-downloader, image: 'registry.example.com/team/app:1.0'}]
      containers:
        - name: primary
          image: registry.example.com/team/app:1.0
          env: [{name: FLYTE_INTERNAL_EXECUTION_ID, value: run-6dfa0}, {name: FLYTE_ATTEMPT_NUMBER, value: '0'}]
        - {name: flyte-copilot-uploader, image: 'registry.example.com/team/app:1.0'}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      initContainerStatuses:
        - name: flyte-copilot-downloader
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:00:08Z'}}
      containerStatuses:
        - name: primary
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: flyte-copilot-uploader
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:10:04Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:09Z'}
        - {type: Ready, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-03-02T10:10:04Z'}
        - {type: ContainersReady, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-03-02T10:10:04Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  errorFiles: [{name: _ERROR, content: Y2hlY2tzdW0gbWlzbWF0Y2ggaW4gc2hhcmQgMwo=}]
  now: '2026-03-02T11:10:04Z'
  expect: {outcome: Failed, cause: ErrorText, origin: Unknown, recoverable: true, orchestrator: {name: flyte}}

- id: field-0027
  note: The runtime lost track of the container and the pod sat on a placeholder exit 255 with reason Unknown that looks like an application error.
  source: https://github.com/k3s-io/k3s/issues/6185
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-5ba7ab
      namespace: work
      uid: 5ba7ab62-fecb-4a5f-a12c-008e42dd58d1
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: run-62fec, uid: 7c0c8430-b6df-478f-a28a-0aed59bd618c, controller: true}]
    spec: {restartPolicy: Always, nodeName: node-a, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 8
          state: {terminated: {exitCode: 255, reason: Unknown, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:10:00Z'}}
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
  expect: {cause: NodeLost, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

- id: field-0031
  note: CRI-O could not reach any registry (a crictl report, placed on a pod here).
  source: https://github.com/cri-o/cri-o/issues/2723
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-5f1817, namespace: work, uid: 5f1817fb-2830-41e7-8665-68cd64357674, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-a, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state:
            waiting:
              reason: ErrImagePull
              message: 'rpc error: code = Unknown desc = pinging docker registry returned: Get http://registry.example.com/v2/: dial tcp 192.0.2.10:80: i/o timeout'
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:01Z'
  expect: {outcome: Failed, cause: RegistryUnavailable, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

- id: field-0033
  note: The node ended before the kubelet could say why, and Flyte blamed the reasonless failure on the user.
  source: https://github.com/flyteorg/flyte/pull/6259
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-626cd9
      namespace: work
      uid: 626cd90b-8fd8-4118-89bd-d3c5c2acc8d3
      creationTimestamp: '2026-03-02T10:00:00Z'
      annotations: {primary_container_name: primary}
      labels: {execution-id: run-0b8fd, node-id: n0, task-name: demo-task, workflow-name: demo-wf, project: demo, domain: development}
      ownerReferences:
        - {apiVersion: flyte.lyft.com/v1alpha1, kind: flyteworkflow, name: run-0b8fd, uid: b1224e23-8898-4e82-a7aa-8d6b7f42451d, controller: true}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers:
        - name: primary
          image: registry.example.com/team/app:1.0
          env: [{name: FLYTE_INTERNAL_EXECUTION_ID, value: run-0b8fd}, {name: FLYTE_ATTEMPT_NUMBER, value: '0'}]
    status: {phase: Failed, startTime: '2026-03-02T10:00:01Z'}
  now: '2026-03-02T11:00:01Z'
  expect: {outcome: Failed, cause: Unknown, origin: Unknown, recoverable: true, orchestrator: {name: flyte}}

- id: field-0035
  note: An installer pointed at an image tag the registry did not have and the pod stayed Pending.
  source: https://github.com/cvisionai/tator/issues/439
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-631b37
      namespace: work
      uid: 631b3747-e5d9-4288-b3e6-bfaa88876c0a
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: run-47e5d, uid: 88d3b14a-762c-4221-aaf9-49c3bdb2fe28, controller: true}]
    spec:
      restartPolicy: Always
      nodeName: node-a
      initContainers: [{name: wait-for-cache, image: 'registry.example.com/team/cache:1.0'}]
      containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      initContainerStatuses:
        - name: wait-for-cache
          image: registry.example.com/team/cache:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:00:08Z'}}
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state:
            waiting:
              reason: ErrImagePull
              message: 'rpc error: code = NotFound desc = failed to pull and unpack image "registry.example.com/team/app:1.0": failed to resolve reference "registry.example.com/team/app:1.0": registry.example.com/team/app:1.0: not found'
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:09Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:09Z'
  expect: {outcome: Failed, cause: ImageUnavailable, origin: User, recoverable: false, orchestrator: {name: kubernetes}}

- id: field-0041
  note: The workload had exited 0 and the storage sidecar did not leave by itself.
  source: https://github.com/GoogleCloudPlatform/gcs-fuse-csi-driver/issues/23
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-6e130e
      namespace: work
      uid: 6e130eba-1ac9-4aba-95fc-4eec36fb8e12
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {dag_id: demo, task_id: work, kubernetes_pod_operator: 'True'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: base, image: 'registry.example.com/team/app:1.0'}, {name: gke-gcsfuse-sidecar, image: 'registry.example.com/team/app:1.0'}]
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: base
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: gke-gcsfuse-sidecar
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {running: {startedAt: '2026-03-02T10:00:20Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [base]'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [base]'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:10:00Z'
  expect: {outcome: Succeeded, orchestrator: {name: kubernetes}}

- id: field-0044
  note: CRI-O could not see the tag in a private registry (a crictl report, placed on a pod here).
  source: https://github.com/cri-o/cri-o/issues/4388
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-777838, namespace: work, uid: 77783810-0ac5-493d-8583-0880fc8c44ee, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-a, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state:
            waiting:
              reason: ErrImagePull
              message: 'rpc error: code = Unknown desc = Error reading manifest 1.0 in registry.example.com/team/app: manifest unknown: manifest unknown'
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:01Z'
  expect: {outcome: Failed, cause: ImageUnavailable, origin: User, recoverable: false, orchestrator: {name: kubernetes}}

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

- id: field-0047
  note: A service container kept exiting 0, so the pod crash-loops with a last state that says Completed.
  source: https://github.com/kubernetes-sigs/sig-windows-tools/issues/72
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-809289
      namespace: work
      uid: 80928990-f788-409b-8bd2-f2baefcf0308
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: run-90f78, uid: abed88f8-0c8a-4e0a-8b9d-a3ba66534408, controller: true}]
    spec: {restartPolicy: Always, nodeName: node-a, containers: [{name: agent, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: agent
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 6
          state:
            waiting:
              reason: CrashLoopBackOff
              message: back-off 5m0s restarting failed container=agent pod=task-809289_work(80928990-f788-409b-8bd2-f2baefcf0308)
          lastState: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:09:35Z', finishedAt: '2026-03-02T10:10:00Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [agent]'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [agent]'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:10:00Z'
  expect: {outcome: Running, cause: CrashLoop, origin: User, recoverable: true, orchestrator: {name: kubernetes}}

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

- id: field-0049
  note: The kubelet timed out syncing a Secret that exists, and the deploy tool gave up as if the Secret were missing.
  source: https://github.com/Shopify/krane/pull/886
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-891cfe
      namespace: work
      uid: 891cfe42-3653-4c90-957d-0b788511083f
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: run-42365, uid: d31404d2-fca3-4fb0-9e8b-06712b37ac47, controller: true}]
    spec: {restartPolicy: Always, nodeName: node-a, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {waiting: {reason: CreateContainerConfigError, message: 'failed to sync secret cache: timed out waiting for the condition'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:01Z'
  expect: {outcome: Failed, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

- id: field-0050
  note: The program segfaulted at once without any log, and only the exit code 139 gave it away.
  source: https://github.com/kube-rs/kube/issues/331
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-89ab8b
      namespace: work
      uid: 89ab8b0b-8882-413c-9541-61e37093779a
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: run-0b888, uid: 6149850b-479a-4a58-8792-d99770405a0f, controller: true}]
    spec: {restartPolicy: Always, nodeName: node-a, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 2
          state: {terminated: {exitCode: 139, reason: Error, startedAt: '2026-03-02T10:00:34Z', finishedAt: '2026-03-02T10:00:34Z'}}
          lastState: {terminated: {exitCode: 139, reason: Error, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:00:20Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:00:34Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:00:34Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:34Z'
  expect: {cause: Crashed, origin: User, recoverable: true, orchestrator: {name: kubernetes}}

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

- id: field-0056
  note: The network plugin had no address to give and the pod status showed only ContainerCreating.
  source: https://github.com/aws/amazon-vpc-cni-k8s/issues/281
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-93c969
      namespace: work
      uid: 93c969c4-1ad5-4fa0-ab34-9362cdf3aa6b
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: run-c41ad, uid: ac8a1807-1ae0-4a91-9963-98c00071efce, controller: true}]
    spec: {restartPolicy: Always, nodeName: node-a, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {waiting: {reason: ContainerCreating}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: task-93c969.1, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: task-93c969, namespace: work, uid: 93c969c4-1ad5-4fa0-ab34-9362cdf3aa6b}
      type: Warning
      reason: FailedCreatePodSandBox
      message: 'Failed create pod sandbox: rpc error: code = Unknown desc = failed to set up sandbox container "9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c" network for pod "task-93c969": NetworkPlugin cni failed to set up pod "task-93c969_work" network: add cmd: failed to assign an IP address to container'
      source: {component: kubelet}
      count: 14
      firstTimestamp: '2026-03-02T10:00:05Z'
      lastTimestamp: '2026-03-02T10:57:01Z'
  now: '2026-03-02T11:00:01Z'
  expect: {outcome: Failed, cause: RuntimeFault, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

- id: field-0057
  note: An OOM-killed task exited 0, so Flyte took it for a success and failed later with an unrelated error.
  source: https://github.com/flyteorg/flyteplugins/pull/48
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-942486
      namespace: work
      uid: 94248647-acc3-47c3-8b54-8d8844346621
      creationTimestamp: '2026-03-02T10:00:00Z'
      annotations: {primary_container_name: primary}
      labels: {execution-id: run-47acc, node-id: n0, task-name: demo-task, workflow-name: demo-wf, project: demo, domain: development}
      ownerReferences:
        - {apiVersion: flyte.lyft.com/v1alpha1, kind: flyteworkflow, name: run-47acc, uid: 5e8cfebe-8794-4dde-a927-52128f945f5a, controller: true}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers:
        - name: primary
          image: registry.example.com/team/app:1.0
          resources: {limits: {memory: 200Mi}}
          env: [{name: FLYTE_INTERNAL_EXECUTION_ID, value: run-47acc}, {name: FLYTE_ATTEMPT_NUMBER, value: '0'}]
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: primary
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: OOMKilled, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:00:40Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: Ready, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-03-02T10:00:40Z'}
        - {type: ContainersReady, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-03-02T10:00:40Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:40Z'
  expect: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, orchestrator: {name: flyte}}

- id: field-0064
  note: A raw container declared a permanent user error and copilot rewrote it as a retryable upload failure.
  source: https://github.com/flyteorg/flyte/pull/7960
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-a5b16b
      namespace: work
      uid: a5b16b12-e076-4361-b9eb-7de4bd9f0fd8
      creationTimestamp: '2026-03-02T10:00:00Z'
      annotations: {primary_container_name: primary}
      labels: {execution-id: run-12e07, node-id: n0, task-name: demo-task, workflow-name: demo-wf, project: demo, domain: development}
      ownerReferences:
        - {apiVersion: flyte.lyft.com/v1alpha1, kind: flyteworkflow, name: run-12e07, uid: 5ade14f4-8fc5-40c1-a2ee-dd3f1501bf06, controller: true}
    spec:
      restartPolicy: Never
      nodeName: node-a
      initContainers: [{name: flyte-copilot-downloader, image: 'registry.example.com/team/app:1.0'}]
      containers:
        - name: primary
          image: registry.example.com/team/app:1.0
          env: [{name: FLYTE_INTERNAL_EXECUTION_ID, value: run-12e07}, {name: FLYTE_ATTEMPT_NUMBER, value: '0'}]
        - {name: flyte-copilot-uploader, image: 'registry.example.com/team/app:1.0'}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      initContainerStatuses:
        - name: flyte-copilot-downloader
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:00:08Z'}}
      containerStatuses:
        - name: primary
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: flyte-copilot-uploader
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:10:04Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:09Z'}
        - {type: Ready, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-03-02T10:10:04Z'}
        - {type: ContainersReady, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-03-02T10:10:04Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  errorFiles: [{name: _ERROR, content: CjQKDUlucHV0UmVqZWN0ZWQSIXRoZSBpbnB1dCBkaWQgbm90IHBhc3MgdmFsaWRhdGlvbiAB}]
  now: '2026-03-02T11:10:04Z'
  expect: {outcome: Failed, cause: Declared, orchestrator: {name: flyte}}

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

- id: field-0070
  note: The Volcano scheduler preempted the pod, it ended Failed, and the failure policy fired in place of the eviction policy.
  source: https://github.com/volcano-sh/volcano/issues/5885
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-b5ce0a
      namespace: work
      uid: b5ce0a5e-91e6-422b-8958-871361e45ac3
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {volcano.sh/job-name: train}
      ownerReferences:
        - {apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: run-5e91e, uid: 3786dd55-864f-4554-ac0d-704e3133e933, controller: true}
      deletionTimestamp: '2026-03-02T10:10:00Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-a, schedulerName: volcano, containers: [{name: worker, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: worker
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:10:00Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:10:00Z'}
        - {type: ContainersReady, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:10:00Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  events:
    - apiVersion: v1
      kind: Event
      metadata: {name: task-b5ce0a.1, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: task-b5ce0a, namespace: work, uid: b5ce0a5e-91e6-422b-8958-871361e45ac3}
      type: Warning
      reason: Evict
      message: Pod is evicted, because of preempt
      source: {component: volcano}
      count: 1
      firstTimestamp: '2026-03-02T10:09:30Z'
      lastTimestamp: '2026-03-02T10:09:30Z'
  now: '2026-03-02T11:10:00Z'
  expect: {outcome: Failed, cause: Preempted, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

- id: field-0071
  note: The container was really OOM-killed right after starting, but the runtime missed the event and the status shows only Error 137.
  source: https://github.com/containerd/containerd/issues/8180
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-b7feed, namespace: work, uid: b7feed50-2059-48e7-96ac-6e68e61d59fa, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: app, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 15M}}}]
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:00:20Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:00:20Z'}
        - {type: ContainersReady, status: 'False', reason: PodFailed, lastTransitionTime: '2026-03-02T10:00:20Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:20Z'
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true, orchestrator: {name: kubernetes}}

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

- id: field-0079
  note: The memory kill is visible only in the last state and the task log said no more than that the pod failed.
  source: https://github.com/apache/airflow/issues/21284
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-d36e30
      namespace: work
      uid: d36e30d1-fed7-4d4b-8674-f93ad5296a63
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {dag_id: demo, task_id: work}
    spec:
      restartPolicy: Always
      nodeName: node-a
      containers: [{name: base, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 512Mi}}}]
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: base
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 40
          state:
            waiting:
              reason: CrashLoopBackOff
              message: back-off 5m0s restarting failed container=base pod=task-d36e30_work(d36e30d1-fed7-4d4b-8674-f93ad5296a63)
          lastState: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:09:36Z', finishedAt: '2026-03-02T10:10:00Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [base]'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [base]'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:10:00Z'
  expect: {outcome: Running, cause: OOMKilled, origin: User, recoverable: true, orchestrator: {name: kubernetes}}

- id: field-0080
  note: No node advertised a GPU, so the pod waited.
  source: https://github.com/NVIDIA/k8s-device-plugin/issues/33
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-d496c9, namespace: work, uid: d496c95b-2344-4e67-b0bf-62c1eb6c31ce, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, containers: [{name: app, image: 'registry.example.com/team/app:1.0', resources: {limits: {nvidia.com/gpu: '1'}}}]}
    status:
      phase: Pending
      conditions:
        - type: PodScheduled
          status: 'False'
          reason: Unschedulable
          message: '0/1 nodes are available: 1 Insufficient nvidia.com/gpu.'
          lastTransitionTime: '2026-03-02T10:00:00Z'
  now: '2026-03-02T11:00:00Z'
  expect: {outcome: Pending, cause: Unschedulable, origin: Unknown, recoverable: true, orchestrator: {name: kubernetes}}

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

- id: field-0083
  note: A Windows host-process container could not resolve its executable and merely crash-looped.
  source: https://github.com/MicrosoftDocs/azure-docs/issues/101174
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-e73d05
      namespace: work
      uid: e73d0599-9469-4f40-a625-cafb43925780
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: run-99946, uid: e2de3c47-ec65-485e-a3c0-40fe889e75e3, controller: true}]
    spec:
      restartPolicy: Always
      nodeName: node-a
      os: {name: windows}
      containers: [{name: shell, image: 'registry.example.com/team/app:1.0', command: [pwsh.exe, -command, Get-Date]}]
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: shell
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 9
          state:
            waiting:
              reason: CrashLoopBackOff
              message: back-off 5m0s restarting failed container=shell pod=task-e73d05_work(e73d0599-9469-4f40-a625-cafb43925780)
          lastState:
            terminated:
              exitCode: 128
              reason: StartError
              message: 'failed to start containerd task "9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c9f2c": failed to get application name from commandline "pwsh.exe -command Get-Date"'
              startedAt: '1970-01-01T00:00:00Z'
              finishedAt: '2026-03-02T10:10:00Z'
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [shell]'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [shell]'
          lastTransitionTime: '2026-03-02T10:10:00Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:10:00Z'
  expect: {outcome: Running, cause: BadCommand, origin: User, recoverable: false, orchestrator: {name: kubernetes}}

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

- id: field-0087
  note: The container is marked OOMKilled with exit code 0 and Kubernetes called the pod Succeeded.
  source: https://github.com/kubernetes/kubernetes/issues/131530
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-eea921
      namespace: work
      uid: eea9219c-d61f-4b4e-933f-35917b5cb076
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: run-9cd61, uid: c81fd1a9-a84f-4082-b69d-a0dd276ce181, controller: true}]
    spec:
      restartPolicy: Always
      nodeName: node-a
      initContainers: [{name: setup, image: 'registry.example.com/team/app:1.0'}]
      containers: [{name: app, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 1Gi}}}]
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      initContainerStatuses:
        - name: setup
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:00:08Z'}}
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: OOMKilled, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:10:00Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:09Z'}
        - {type: Ready, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-03-02T10:10:00Z'}
        - {type: ContainersReady, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-03-02T10:10:00Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:10:00Z'
  expect: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, orchestrator: {name: kubernetes}}

- id: field-0088
  note: An upper-case image name can never be pulled, yet the task was shown as running.
  source: https://github.com/flyteorg/flyteplugins/pull/209
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-f2a4d5
      namespace: work
      uid: f2a4d5cc-08d7-4f3f-a30e-00b77233e1e5
      creationTimestamp: '2026-03-02T10:00:00Z'
      annotations: {primary_container_name: primary}
      labels: {execution-id: run-cc08d, node-id: n0, task-name: demo-task, workflow-name: demo-wf, project: demo, domain: development}
      ownerReferences:
        - {apiVersion: flyte.lyft.com/v1alpha1, kind: flyteworkflow, name: run-cc08d, uid: 30204162-8498-4283-896d-d25c1cc99be1, controller: true}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers:
        - name: primary
          image: TEAM/Demo/app:latest
          env: [{name: FLYTE_INTERNAL_EXECUTION_ID, value: run-cc08d}, {name: FLYTE_ATTEMPT_NUMBER, value: '0'}]
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: primary
          image: TEAM/Demo/app:latest
          imageID: ''
          ready: false
          restartCount: 0
          state:
            waiting:
              reason: InvalidImageName
              message: 'Failed to apply default image tag "TEAM/Demo/app:latest": couldn''t parse image reference "TEAM/Demo/app:latest": invalid reference format: repository name must be lowercase'
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [primary]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [primary]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:01Z'
  expect: {outcome: Failed, cause: ImageUnavailable, origin: User, recoverable: false, orchestrator: {name: flyte}}

- id: field-0091
  note: The connection to the registry timed out, under an RPC code that shares its name with a pod deadline.
  source: https://github.com/jitsi-contrib/jitsi-helm/issues/275
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-f46499, namespace: work, uid: f464996f-0971-4da9-ac73-21350fd1e32d, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-a, containers: [{name: app, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: app
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state:
            waiting:
              reason: ErrImagePull
              message: 'rpc error: code = DeadlineExceeded desc = failed to pull and unpack image "registry.example.com/team/app:1.0": failed to resolve image: failed to do request: Head "https://registry.example.com/v2/team/app/manifests/1.0": dial tcp 192.0.2.10:443: i/o timeout'
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [app]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:01Z'
  expect: {outcome: Failed, cause: RegistryUnavailable, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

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

- id: field-0095
  note: The node vanished before the driver started, leaving a Failed pod without container statuses that the operator kept waiting on.
  source: https://github.com/apache/spark-kubernetes-operator/issues/863
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-fa883f
      namespace: work
      uid: fa883f3f-197d-4951-adf9-434846b8a34f
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {spark-role: driver}
      deletionTimestamp: '2026-03-02T10:09:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-a, containers: [{name: spark-kubernetes-driver, image: 'registry.example.com/team/app:1.0'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions:
        - type: DisruptionTarget
          status: 'True'
          reason: DeletionByPodGC
          message: 'PodGC: node no longer exists'
          lastTransitionTime: '2026-03-02T10:09:30Z'
  now: '2026-03-02T11:09:30Z'
  expect: {outcome: Failed, cause: NodeLost, origin: System, recoverable: true, orchestrator: {name: kubernetes}}

- id: field-0099
  note: The pod demanded a non-root user from an image that runs as root and waited without end.
  source: https://github.com/intel/CPU-Manager-for-Kubernetes/issues/299
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: task-ff07db, namespace: work, uid: ff07db47-4d11-499a-badf-534260e0511a, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers: [{name: setup, image: 'registry.example.com/team/app:1.0', securityContext: {runAsNonRoot: true}}]
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: setup
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state:
            waiting:
              reason: CreateContainerConfigError
              message: 'container has runAsNonRoot and image will run as root (pod: "task-ff07db_work(ff07db47-4d11-499a-badf-534260e0511a)", container: setup)'
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [setup]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [setup]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:01Z'
  expect: {outcome: Failed, cause: BadConfig, origin: User, recoverable: false, orchestrator: {name: kubernetes}}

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
