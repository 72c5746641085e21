# Each platform's success, failure, failing helper and worst traps.
# Made up from its source, and model-labelled.

- id: layout-01
  note: 'Airflow executor: the worker exits 0 after a failed task too. Succeeded needs a caveat.'
  source: https://github.com/apache/airflow/pull/14958
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: nightly-load-a1b2c3d4
      namespace: work
      uid: e7898645-7c51-564f-98fd-70b80b84523c
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels:
        dag_id: nightly
        task_id: load
        run_id: manual__1
        try_number: '1'
        airflow_version: 2.10.5
        kubernetes_executor: 'True'
        airflow-worker: '42'
      annotations: {dag_id: nightly, task_id: load, try_number: '1'}
    spec: {restartPolicy: Never, containers: [{name: base, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Succeeded
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: base
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Succeeded, inconclusive: true}

- id: layout-03
  note: 'Airflow pod operator: base failed while the XCom sidecar runs.'
  source: https://github.com/apache/airflow/blob/167d5fd09cf95a604e593dac1f17d6c6aee2d670/providers/cncf/kubernetes/src/airflow/providers/cncf/kubernetes/utils/xcom_sidecar.py
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: load-e5f6a7b8
      namespace: work
      uid: 86eaeca8-18d7-5dc1-81d6-f91714b96fc5
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {dag_id: nightly, task_id: load, run_id: manual__1, try_number: '1', airflow_version: 2.10.5, kubernetes_pod_operator: 'True'}
    spec:
      restartPolicy: Never
      containers: [{name: base, image: 'registry.example.com/team/app:1.0'}, {name: airflow-xcom-sidecar, image: 'registry.example.com/team/app:1.0'}]
      nodeName: node-a
    status:
      phase: Running
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: base
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - {name: airflow-xcom-sidecar, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: base, inconclusive: ''}

- id: layout-05
  note: Spark executor exit 52 is a JVM OutOfMemoryError. The remedy is spark.executor.memory, not only the limit.
  source: https://github.com/apache/spark/blob/0c9d689a2a76f372a4cf06e59c6cfddc316b8492/core/src/main/scala/org/apache/spark/executor/ExecutorExitCode.scala
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: etl-exec-1
      namespace: work
      uid: 263afd5c-823e-5a10-b114-9bf3792575b2
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: executor, spark-exec-id: '1'}
      ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: 470dd44e-90c3-5ae3-a035-6209c577883b, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: spark-kubernetes-executor
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 52, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true, exitCode: 52}

- id: layout-06
  note: 'Spark executor exit 56: heartbeats did not reach the driver, which may be the network''s or the driver''s fault.'
  source: https://github.com/apache/spark/blob/0c9d689a2a76f372a4cf06e59c6cfddc316b8492/core/src/main/scala/org/apache/spark/executor/ExecutorExitCode.scala
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: etl-exec-1
      namespace: work
      uid: 263afd5c-823e-5a10-b114-9bf3792575b2
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: executor, spark-exec-id: '1'}
      ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: 470dd44e-90c3-5ae3-a035-6209c577883b, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: spark-kubernetes-executor
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 56, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Failed, origin: Unknown, recoverable: true, exitCode: 56}

- id: layout-07
  note: Spark driver is done, and a log sidecar keeps running.
  source: https://github.com/kubeflow/spark-operator/blob/38082f3318e9/pkg/common/spark.go
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: etl-driver
      namespace: work
      uid: 470dd44e-90c3-5ae3-a035-6209c577883b
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: driver}
    spec:
      restartPolicy: Never
      containers:
        - {name: spark-kubernetes-driver, image: 'registry.example.com/team/app:1.0'}
        - {name: fluent-bit, image: 'registry.example.com/team/app:1.0'}
      nodeName: node-a
    status:
      phase: Running
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: spark-kubernetes-driver
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - {name: fluent-bit, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Succeeded, inconclusive: ''}

- id: layout-09
  note: 'Ray submitter Job: it only follows logs, and exits 0 after a failed job too.'
  source: https://github.com/ray-project/kuberay/pull/3216
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: tune-xqhk7
      namespace: work
      uid: 8c17ee78-3e0a-5895-8e07-c50b29d489f6
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels:
        ray.io/originated-from-cr-name: tune
        ray.io/originated-from-crd: RayJob
        batch.kubernetes.io/job-name: tune
        batch.kubernetes.io/controller-uid: 2ea17bb1-9749-5b5c-a54c-7ed71f15675d
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: tune, uid: 2ea17bb1-9749-5b5c-a54c-7ed71f15675d, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: ray-job-submitter, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Succeeded
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: ray-job-submitter
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Succeeded, inconclusive: true}

- id: layout-10
  note: 'Ray head: the Ray container is OOM-killed and the autoscaler lives on. KubeRay deletes such a pod.'
  source: https://github.com/ray-project/kuberay/blob/feeaf72facab/ray-operator/controllers/ray/raycluster_controller.go
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: tune-8xv55-head-k2m9x
      namespace: work
      uid: 5af884f4-4c1f-5a8e-81be-d1fe8d51fd75
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {ray.io/cluster: tune-8xv55, ray.io/node-type: head, ray.io/group: headgroup, ray.io/is-ray-node: 'yes'}
      ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: tune-8xv55, uid: 4f471bd2-e33e-5758-ac02-5a056d6072b5, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: ray-head, image: 'registry.example.com/team/app:1.0'}, {name: autoscaler, image: 'registry.example.com/team/app:1.0'}]
      nodeName: node-a
    status:
      phase: Running
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: ray-head
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - {name: autoscaler, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, container: ray-head}

- id: layout-11
  note: 'Ray SidecarMode (no SidecarSubmitterRestart): the submitter exits 0 and the head runs on.'
  source: https://github.com/ray-project/kuberay/blob/feeaf72facab/ray-operator/controllers/ray/rayjob_controller.go
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: tune-8xv55-head-k2m9x
      namespace: work
      uid: 5af884f4-4c1f-5a8e-81be-d1fe8d51fd75
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {ray.io/cluster: tune-8xv55, ray.io/node-type: head, ray.io/group: headgroup, ray.io/is-ray-node: 'yes'}
      ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: tune-8xv55, uid: 4f471bd2-e33e-5758-ac02-5a056d6072b5, controller: true}]
    spec:
      restartPolicy: Never
      containers:
        - {name: ray-head, image: 'registry.example.com/team/app:1.0'}
        - {name: ray-job-submitter, image: 'registry.example.com/team/app:1.0'}
      nodeName: node-a
    status:
      phase: Running
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: ray-head, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
        - name: ray-job-submitter
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Succeeded}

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

- id: layout-17
  note: 'PyTorchJob worker: the operator''s init-pytorch gave up waiting for the master''s DNS name.'
  source: https://github.com/kubeflow/trainer/blob/v1.9.4/pkg/controller.v1/pytorch/initcontainer.go
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: train-worker-0
      namespace: work
      uid: d3a0689c-e8e9-582d-8f6b-ae0bc773d696
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels:
        training.kubeflow.org/job-name: train
        training.kubeflow.org/operator-name: pytorchjob-controller
        training.kubeflow.org/replica-type: worker
        training.kubeflow.org/replica-index: '0'
      ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: train, uid: d1e3191c-cab4-5cf6-8486-50da420df60d, controller: true}]
    spec:
      restartPolicy: Never
      containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]
      initContainers: [{name: init-pytorch, image: 'registry.example.com/team/app:1.0'}]
      nodeName: node-b
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses: [{name: pytorch, ready: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}]
      initContainerStatuses:
        - name: init-pytorch
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:03Z', finishedAt: '2026-03-02T10:03:30Z'}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, container: init-pytorch}

- id: layout-19
  note: 'MPI worker: deleted by cleanPodPolicy, after success and failure alike. It must not be retried alone.'
  source: https://github.com/kubeflow/mpi-operator/issues/134
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: solve-worker-0
      namespace: work
      uid: 2e05b971-2e11-5c90-8575-962ea3777beb
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels:
        training.kubeflow.org/job-name: solve
        training.kubeflow.org/operator-name: mpi-operator
        training.kubeflow.org/job-role: worker
        training.kubeflow.org/replica-index: '0'
      ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: solve, uid: 11bda681-c7bd-5df4-9cef-d1f199d6769d, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:32Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: worker, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: worker
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:32Z'}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true, inconclusive: true}

- id: layout-21
  note: LeaderWorkerSet worker in a crash loop.
  source: https://github.com/kubernetes-sigs/lws/blob/060ab4da17ee/pkg/controllers/pod_controller.go
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: serve-0-1
      namespace: work
      uid: 9c05e08a-9e1b-5aab-af14-f47d927675f5
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels:
        leaderworkerset.sigs.k8s.io/name: serve
        leaderworkerset.sigs.k8s.io/group-index: '0'
        leaderworkerset.sigs.k8s.io/worker-index: '1'
        leaderworkerset.sigs.k8s.io/group-key: 9c1f3a7e5b
        leaderworkerset.sigs.k8s.io/template-revision-hash: 6d8b7c9f4
      annotations: {leaderworkerset.sigs.k8s.io/size: '3'}
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: serve-0, uid: 80a26f24-28b0-5637-920d-0d7ea2757dd6, controller: true}]
    spec: {restartPolicy: Always, containers: [{name: server, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
    status:
      phase: Running
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: server
          ready: false
          restartCount: 5
          state: {waiting: {reason: CrashLoopBackOff, message: back-off 2m40s restarting failed container}}
          lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:10:40Z', finishedAt: '2026-03-02T10:10:50Z'}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Running, cause: CrashLoop}

- id: layout-22
  note: Volcano's scheduler evicts a pod. Its owner is a Job, but not a batch/v1 one.
  source: https://github.com/volcano-sh/volcano/issues/5885
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: fit-worker-0
      namespace: work
      uid: 92e6c420-547d-5b4c-886b-3a285f176897
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {volcano.sh/job-name: fit, volcano.sh/task-spec: worker, volcano.sh/task-index: '0', volcano.sh/job-namespace: work}
      annotations:
        scheduling.k8s.io/group-name: fit-9dbda9e1-b479-5e6d-911e-a6ae0dae4008
        volcano.sh/job-version: '0'
        volcano.sh/job-retry-count: '0'
      ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: fit, uid: 9dbda9e1-b479-5e6d-911e-a6ae0dae4008, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
    status:
      phase: Failed
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
        - type: DisruptionTarget
          status: 'True'
          reason: PreemptionByScheduler
          message: 'volcano: preempting to accommodate a higher priority pod'
          lastTransitionTime: '2026-03-02T10:10:00Z'
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Failed, cause: Preempted, origin: System, recoverable: true}

- id: layout-23
  note: 'Dagster run worker: exit 0 after a failed run too, unless fail_pod_on_run_failure is set.'
  source: https://github.com/dagster-io/dagster/issues/6276
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: dagster-run-1f2e3d4c-z5t8n
      namespace: work
      uid: 5fd3ce76-a9aa-5889-894b-f5de6b82102c
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels:
        dagster/run-id: 1f2e3d4c
        dagster/job: nightly
        app.kubernetes.io/component: run_worker
        batch.kubernetes.io/job-name: dagster-run-1f2e3d4c
        batch.kubernetes.io/controller-uid: 6009f1aa-f632-5a7d-82de-36ae7bd9ab91
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: dagster-run-1f2e3d4c, uid: 6009f1aa-f632-5a7d-82de-36ae7bd9ab91, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: dagster, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Succeeded
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: dagster
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Succeeded, inconclusive: true}

- id: layout-25
  note: 'GitLab: the runner deletes the live pod after a passed job and a failed one alike.'
  source: https://github.com/gitlabhq/gitlab-runner/blob/d79f3e7b89ab/executors/kubernetes/kubernetes.go
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: runner-ab12cd34-project-7-concurrent-0-q8w2e4r6
      namespace: work
      uid: ddcb118a-aef1-54af-a190-5bc2ea018511
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels:
        pod: runner-ab12cd34-project-7-concurrent-0
        job.runner.gitlab.com/pod: runner-ab12cd34-project-7-concurrent-0
        project.runner.gitlab.com/id: '7'
      annotations: {job.runner.gitlab.com/id: '1234'}
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec:
      restartPolicy: Never
      containers:
        - {name: build, image: 'registry.example.com/team/app:1.0'}
        - {name: helper, image: 'registry.example.com/team/app:1.0'}
        - {name: svc-0, image: 'registry.example.com/team/app:1.0'}
      initContainers: [{name: init-permissions, image: 'registry.example.com/team/app:1.0'}]
      nodeName: node-a
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: build
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:30Z'}}
        - name: helper
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:30Z'}}
        - name: svc-0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
      initContainerStatuses:
        - name: init-permissions
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:03Z', finishedAt: '2026-03-02T10:00:05Z'}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true, inconclusive: true}

- id: layout-26
  note: 'GitLab: build is OOM-killed, while helper and a service run on.'
  source: https://github.com/gitlabhq/gitlab-runner/blob/d79f3e7b89ab/executors/kubernetes/kubernetes.go
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: runner-ab12cd34-project-7-concurrent-0-q8w2e4r6
      namespace: work
      uid: ddcb118a-aef1-54af-a190-5bc2ea018511
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels:
        pod: runner-ab12cd34-project-7-concurrent-0
        job.runner.gitlab.com/pod: runner-ab12cd34-project-7-concurrent-0
        project.runner.gitlab.com/id: '7'
      annotations: {job.runner.gitlab.com/id: '1234'}
    spec:
      restartPolicy: Never
      containers:
        - {name: build, image: 'registry.example.com/team/app:1.0'}
        - {name: helper, image: 'registry.example.com/team/app:1.0'}
        - {name: svc-0, image: 'registry.example.com/team/app:1.0'}
      initContainers: [{name: init-permissions, image: 'registry.example.com/team/app:1.0'}]
      nodeName: node-a
    status:
      phase: Running
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: build
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - {name: helper, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
        - {name: svc-0, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
      initContainerStatuses:
        - name: init-permissions
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:03Z', finishedAt: '2026-03-02T10:00:05Z'}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, container: build, inconclusive: ''}

- id: layout-30
  note: 'Actions runner: runner exits 0 and a regular dind container exits 2. The controller reads only runner.'
  source: https://github.com/actions/actions-runner-controller/blob/2ee6b3b8e8d2/controllers/actions.github.com/ephemeralrunner_controller.go
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: linux-9zq4k-runner-t6y8u
      namespace: work
      uid: 046cc13b-fb00-5faa-bbd3-c215af946201
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {actions-ephemeral-runner: 'True', actions.github.com/scale-set-name: linux}
      ownerReferences:
        - apiVersion: actions.github.com/v1alpha1
          kind: EphemeralRunner
          name: linux-9zq4k-runner-t6y8u
          uid: d2523a34-9b29-5c31-b06f-4dbe4a843fe2
          controller: true
    spec:
      restartPolicy: Never
      containers: [{name: runner, image: 'registry.example.com/team/app:1.0'}, {name: dind, image: 'registry.example.com/team/app:1.0'}]
      initContainers: [{name: init-dind-externals, image: 'registry.example.com/team/app:1.0'}]
      nodeName: node-a
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: runner
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: dind
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
      initContainerStatuses:
        - name: init-dind-externals
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:03Z', finishedAt: '2026-03-02T10:00:05Z'}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Succeeded}

- id: layout-31
  note: 'Buildkite: the command failed, and the agent exits 0.'
  source: https://github.com/buildkite/agent-stack-k8s/blob/a5d56d1dacaf/internal/controller/scheduler/scheduler.go
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: buildkite-0195a1b2-n7b5v
      namespace: work
      uid: 88b4a011-a086-5f4a-b64e-0fe1447d273d
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels:
        buildkite.com/job-uuid: e6ba1a63-9a60-54f0-aada-5f6ea7c51599
        batch.kubernetes.io/job-name: buildkite-0195a1b2
        batch.kubernetes.io/controller-uid: 4bf6ca57-ed1d-5efd-9a54-e0a5b6f13d91
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: buildkite-0195a1b2, uid: 4bf6ca57-ed1d-5efd-9a54-e0a5b6f13d91, controller: true}]
    spec:
      restartPolicy: Never
      containers:
        - {name: container-0, image: 'registry.example.com/team/app:1.0'}
        - {name: agent, image: 'registry.example.com/team/app:1.0'}
        - {name: checkout, image: 'registry.example.com/team/app:1.0'}
      initContainers:
        - {name: copy-agent, image: 'registry.example.com/team/app:1.0'}
        - {name: imagecheck-0, image: 'registry.example.com/team/app:1.0'}
      nodeName: node-a
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: container-0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: agent
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
        - name: checkout
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:00:20Z'}}
      initContainerStatuses:
        - name: copy-agent
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:03Z', finishedAt: '2026-03-02T10:00:05Z'}}
        - name: imagecheck-0
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:06Z', finishedAt: '2026-03-02T10:00:08Z'}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: container-0}

- id: layout-33
  note: 'Prow: the test failed, and sidecar exits 0.'
  source: https://github.com/kubernetes-sigs/prow/blob/a61940897382/pkg/pod-utils/decorate/podspec.go
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: 2274b070-97ac-5a67-a6f4-4d856015a8f8
      namespace: work
      uid: e61b40a7-d53d-596d-a6c0-31f8b2b11a5b
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {created-by-prow: 'true', prow.k8s.io/id: 2274b070-97ac-5a67-a6f4-4d856015a8f8, prow.k8s.io/type: presubmit}
    spec:
      restartPolicy: Never
      containers: [{name: test, image: 'registry.example.com/team/app:1.0'}, {name: sidecar, image: 'registry.example.com/team/app:1.0'}]
      initContainers:
        - {name: clonerefs, image: 'registry.example.com/team/app:1.0'}
        - {name: initupload, image: 'registry.example.com/team/app:1.0'}
        - {name: place-entrypoint, image: 'registry.example.com/team/app:1.0'}
      nodeName: node-a
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: test
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: sidecar
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:05Z'}}
      initContainerStatuses:
        - name: clonerefs
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:03Z', finishedAt: '2026-03-02T10:00:05Z'}}
        - name: initupload
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:06Z', finishedAt: '2026-03-02T10:00:07Z'}}
        - name: place-entrypoint
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:08Z', finishedAt: '2026-03-02T10:00:09Z'}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: test, inconclusive: ''}

- id: layout-34
  note: 'Prow: a time-out is exit 127, told apart only by the entrypoint''s log line in the termination message.'
  source: https://github.com/kubernetes-sigs/prow/blob/a61940897382/pkg/entrypoint/run.go
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: 2274b070-97ac-5a67-a6f4-4d856015a8f8
      namespace: work
      uid: e61b40a7-d53d-596d-a6c0-31f8b2b11a5b
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {created-by-prow: 'true', prow.k8s.io/id: 2274b070-97ac-5a67-a6f4-4d856015a8f8, prow.k8s.io/type: presubmit}
    spec:
      restartPolicy: Never
      containers: [{name: test, image: 'registry.example.com/team/app:1.0'}, {name: sidecar, image: 'registry.example.com/team/app:1.0'}]
      initContainers:
        - {name: clonerefs, image: 'registry.example.com/team/app:1.0'}
        - {name: initupload, image: 'registry.example.com/team/app:1.0'}
        - {name: place-entrypoint, image: 'registry.example.com/team/app:1.0'}
      nodeName: node-a
    status:
      phase: Failed
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: test
          ready: false
          restartCount: 0
          state:
            terminated:
              exitCode: 127
              reason: Error
              startedAt: '2026-03-02T10:00:10Z'
              finishedAt: '2026-03-02T12:00:11Z'
              message: |
                {"component":"entrypoint","level":"error","msg":"Process did not finish before 2h0m0s timeout"}
                {"component":"entrypoint","error":"process timed out","level":"error","msg":"Error executing test process"}
        - name: sidecar
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T12:00:15Z'}}
      initContainerStatuses:
        - name: clonerefs
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:03Z', finishedAt: '2026-03-02T10:00:05Z'}}
        - name: initupload
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:06Z', finishedAt: '2026-03-02T10:00:07Z'}}
        - name: place-entrypoint
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:08Z', finishedAt: '2026-03-02T10:00:09Z'}}
  now: '2026-03-02T12:01:40Z'
  expect: {outcome: Failed, cause: DeadlineExceeded, origin: User, container: test}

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

- id: airflow-executor-success
  note: The worker exits 0 after a failed task too, whose state is only in the database.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: airflow-executor-success, labels: {kubernetes_executor: 'True', airflow-worker: '42', dag_id: nightly, task_id: load}}
    spec: {restartPolicy: Never, containers: [{name: base}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: base, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: airflow, outcome: Succeeded, inconclusive: true}

- id: airflow-executor-failure
  note: The executor reports a Failed pod as a failed task.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: airflow-executor-failure, labels: {kubernetes_executor: 'True', airflow-worker: '42', dag_id: nightly, task_id: load}}
    spec: {restartPolicy: Never, containers: [{name: base}]}
    status: {phase: Failed, containerStatuses: [{name: base, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: airflow, outcome: Failed, cause: NonZeroExit, recoverable: true, container: base}

- id: airflow-executor-oom
  note: The task runs inside base and dies with it.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: airflow-executor-oom, labels: {kubernetes_executor: 'True', airflow-worker: '42', dag_id: nightly, task_id: load}}
    spec: {restartPolicy: Never, containers: [{name: base}]}
    status:
      phase: Failed
      containerStatuses: [{name: base, state: {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: airflow, outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, container: base, inconclusive: ''}

- id: airflow-executor-bystander-fails
  note: Only the first container runs the task, and a template's sidecar has no part in it.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: airflow-executor-bystander-fails, labels: {kubernetes_executor: 'True', airflow-worker: '42', dag_id: nightly, task_id: load}}
    spec: {restartPolicy: Never, containers: [{name: base}, {name: log-shipper}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: base, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: log-shipper, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: airflow, outcome: Succeeded, inconclusive: true}

- id: airflow-executor-sidecar-hangs
  note: The watcher goes by phase, so a sidecar hides that the worker has ended.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: airflow-executor-sidecar-hangs, labels: {kubernetes_executor: 'True', airflow-worker: '42', dag_id: nightly, task_id: load}}
    spec: {restartPolicy: Never, containers: [{name: base}, {name: git-sync}]}
    status:
      phase: Running
      containerStatuses:
        - {name: base, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: git-sync, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: airflow, outcome: Succeeded, inconclusive: true}

- id: airflow-operator-success
  note: Airflow reads the XCom and sends SIGINT, on which the sidecar exits 0.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: airflow-operator-success, labels: {kubernetes_pod_operator: 'True', dag_id: nightly, task_id: load}}
    spec: {restartPolicy: Never, containers: [{name: base}, {name: airflow-xcom-sidecar}]}
    status:
      phase: Succeeded
      containerStatuses:
        - {name: base, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: airflow-xcom-sidecar, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: airflow, outcome: Succeeded, inconclusive: ''}

- id: airflow-operator-failure
  note: Airflow stops the XCom sidecar after a failure too, and fails the task by the phase.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: airflow-operator-failure, labels: {kubernetes_pod_operator: 'True', dag_id: nightly, task_id: load}}
    spec: {restartPolicy: Never, containers: [{name: base}, {name: airflow-xcom-sidecar}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: base, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: airflow-xcom-sidecar, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: airflow, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: base, inconclusive: ''}

- id: airflow-operator-xcom-dies
  note: The XCom sidecar died before base ended, so Airflow cannot read the result.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: airflow-operator-xcom-dies, labels: {kubernetes_pod_operator: 'True', dag_id: nightly, task_id: load}}
    spec: {restartPolicy: Never, containers: [{name: base}, {name: airflow-xcom-sidecar}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: base, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: airflow-xcom-sidecar, state: {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: '2026-03-02T10:05:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: airflow, outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, container: airflow-xcom-sidecar}

- id: airflow-operator-sidecar-counts
  note: Without Istio the phase decides, so a user's second container fails the task.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: airflow-operator-sidecar-counts, labels: {kubernetes_pod_operator: 'True', dag_id: nightly, task_id: load}}
    spec: {restartPolicy: Never, containers: [{name: base}, {name: exporter}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: base, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: exporter, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: airflow, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: exporter, inconclusive: ''}

- id: airflow-operator-istio
  note: Beside istio-proxy the operator reads base alone.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: airflow-operator-istio, labels: {kubernetes_pod_operator: 'True', dag_id: nightly, task_id: load}}
    spec: {restartPolicy: Never, containers: [{name: base}, {name: istio-proxy}]}
    status:
      phase: Running
      containerStatuses:
        - {name: base, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: istio-proxy, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: airflow, outcome: Succeeded, inconclusive: ''}

- id: airflow-operator-renamed-base
  note: base_container_name renames the work, here beside an XCom sidecar that exits 0.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: airflow-operator-renamed-base, labels: {kubernetes_pod_operator: 'True', dag_id: nightly, task_id: load}}
    spec: {restartPolicy: Never, containers: [{name: load}, {name: airflow-xcom-sidecar}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: load, state: {terminated: {exitCode: 2, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: airflow-xcom-sidecar, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: airflow, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: load, inconclusive: ''}

- id: spark-success
  note: The driver's exit is the application's result.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: spark-success, labels: {spark-role: driver, spark-app-selector: spark-1}}
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Succeeded, inconclusive: ''}

- id: spark-failure
  note: The driver exits 1 when the application throws.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: spark-failure, labels: {spark-role: driver, spark-app-selector: spark-1}}
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver}]}
    status:
      phase: Failed
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect:
    platform: spark
    outcome: Failed
    cause: NonZeroExit
    origin: User
    recoverable: true
    container: spark-kubernetes-driver
    inconclusive: ''

- id: spark-bystander-fails
  note: Only the driver's container runs the application.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: spark-bystander-fails, labels: {spark-role: driver, spark-app-selector: spark-1}}
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver}, {name: log-shipper}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: spark-kubernetes-driver, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: log-shipper, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Succeeded, inconclusive: ''}

- id: spark-sidecar-hides-failure
  note: A sidecar keeps the pod Running after the driver has failed.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: spark-sidecar-hides-failure, labels: {spark-role: driver, spark-app-selector: spark-1}}
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver}, {name: log-shipper}]}
    status:
      phase: Running
      containerStatuses:
        - {name: spark-kubernetes-driver, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: log-shipper, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect:
    platform: spark
    outcome: Failed
    cause: NonZeroExit
    origin: User
    recoverable: true
    container: spark-kubernetes-driver
    inconclusive: ''

- id: spark-renamed-driver
  note: A pod template may rename the driver's container.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: spark-renamed-driver, labels: {spark-role: driver, spark-app-selector: spark-1}}
    spec: {restartPolicy: Never, containers: [{name: etl}, {name: log-shipper}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: etl, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: log-shipper, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: etl, inconclusive: ''}

- id: spark-renamed-driver-last
  note: Spark puts its container after those of the pod template, and only its argument tells it from them.
  pod:
    metadata: {name: spark-renamed-driver-last, labels: {spark-role: driver, spark-app-selector: spark-1}}
    spec: {restartPolicy: Never, containers: [{name: log-shipper}, {name: etl, args: [driver, --properties-file, spark.properties]}]}
    status:
      phase: Running
      containerStatuses:
        - {name: log-shipper, state: {running: {}}}
        - {name: etl, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Succeeded, inconclusive: ''}

- id: spark-renamed-driver-trimmed
  note: Without the argument, either container may be the driver, so both count.
  pod:
    metadata: {name: spark-renamed-driver-trimmed, labels: {spark-role: driver, spark-app-selector: spark-1}}
    spec: {restartPolicy: Never, containers: [{name: log-shipper}, {name: etl}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: log-shipper, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}
        - {name: etl, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Failed, cause: NonZeroExit, container: etl}

- id: spark-driver-11
  note: The driver exits 11 after too many executor failures, whatever caused them.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: spark-driver-11, labels: {spark-role: driver, spark-app-selector: spark-1}}
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver}]}
    status:
      phase: Failed
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 11, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Failed, origin: Unknown, recoverable: true, container: spark-kubernetes-driver}

- id: spark-driver-52
  note: The driver shares exit 52, an uncaught OutOfMemoryError, with the executors.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: spark-driver-52, labels: {spark-role: driver, spark-app-selector: spark-1}}
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver}]}
    status:
      phase: Failed
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 52, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true, container: spark-kubernetes-driver}

- id: spark-driver-101
  note: spark-submit exits 101 when it cannot load the main class.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: spark-driver-101, labels: {spark-role: driver, spark-app-selector: spark-1}}
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver}]}
    status:
      phase: Failed
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 101, reason: Error, finishedAt: '2026-03-02T10:00:15Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Failed, origin: User, container: spark-kubernetes-driver}

- id: spark-driver-124
  note: The time-out plugin ends the driver with 124 after the minutes that the user set.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: spark-driver-124, labels: {spark-role: driver, spark-app-selector: spark-1}}
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver}]}
    status:
      phase: Failed
      containerStatuses: [{name: spark-kubernetes-driver, state: {terminated: {exitCode: 124, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Failed, cause: DeadlineExceeded, origin: User, recoverable: false, container: spark-kubernetes-driver}

- id: spark-executor-exit-zero
  note: An executor exits 0 when the driver tells it to stop, after a failed application too.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: spark-executor-exit-zero
      labels: {spark-role: executor, spark-app-selector: spark-1, spark-exec-id: '1'}
      ownerReferences: [{apiVersion: v1, kind: Pod, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor}]}
    status:
      phase: Succeeded
      containerStatuses:
        - {name: spark-kubernetes-executor, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Succeeded, inconclusive: true}

- id: spark-executor-deleted
  note: The driver deletes executors when it scales down and when it ends, with any result.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: spark-executor-deleted
      labels: {spark-role: executor, spark-app-selector: spark-1, spark-exec-id: '1'}
      ownerReferences: [{apiVersion: v1, kind: Pod, name: work, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor}]}
    status:
      phase: Failed
      containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 143, reason: Error, finishedAt: '2026-03-02T10:10:02Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Failed, cause: Killed, origin: Unknown, recoverable: true, inconclusive: true}

- id: spark-executor-52
  note: Exit 52 is an OutOfMemoryError in the JVM.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: spark-executor-52
      labels: {spark-role: executor, spark-app-selector: spark-1, spark-exec-id: '1'}
      ownerReferences: [{apiVersion: v1, kind: Pod, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor}]}
    status:
      phase: Failed
      containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 52, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Failed, cause: OutOfMemory, origin: User, recoverable: true, container: spark-kubernetes-executor}

- id: spark-executor-53
  note: Exit 53 means that no local directory could be made, for a bad setting or a bad disk.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: spark-executor-53
      labels: {spark-role: executor, spark-app-selector: spark-1, spark-exec-id: '1'}
      ownerReferences: [{apiVersion: v1, kind: Pod, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor}]}
    status:
      phase: Failed
      containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 53, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Failed, recoverable: true, container: spark-kubernetes-executor}

- id: spark-executor-56
  note: Exit 56 means that heartbeats did not reach the driver.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: spark-executor-56
      labels: {spark-role: executor, spark-app-selector: spark-1, spark-exec-id: '1'}
      ownerReferences: [{apiVersion: v1, kind: Pod, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor}]}
    status:
      phase: Failed
      containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 56, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Failed, origin: Unknown, recoverable: true, container: spark-kubernetes-executor}

- id: spark-executor-57
  note: The task reaper ends the JVM with 57 when a killed task will not stop.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: spark-executor-57
      labels: {spark-role: executor, spark-app-selector: spark-1, spark-exec-id: '1'}
      ownerReferences: [{apiVersion: v1, kind: Pod, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor}]}
    status:
      phase: Failed
      containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 57, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Failed, recoverable: true, container: spark-kubernetes-executor}

- id: spark-executor-58
  note: Exit 58 means that the block manager could not register with the driver again.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: spark-executor-58
      labels: {spark-role: executor, spark-app-selector: spark-1, spark-exec-id: '1'}
      ownerReferences: [{apiVersion: v1, kind: Pod, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor}]}
    status:
      phase: Failed
      containerStatuses: [{name: spark-kubernetes-executor, state: {terminated: {exitCode: 58, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: spark, outcome: Failed, origin: Unknown, recoverable: true, container: spark-kubernetes-executor}

- id: ray-success
  note: In SidecarMode the submitter's exit is the result, and the head runs on.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: ray-success
      labels: {ray.io/node-type: head, ray.io/cluster: work}
      ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: ray-head}, {name: ray-job-submitter}]}
    status:
      phase: Running
      containerStatuses:
        - {name: ray-head, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
        - {name: ray-job-submitter, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: ray, outcome: Succeeded}

- id: ray-failure
  note: In SidecarMode the submitter exits 1 after a failed job, and the head runs on.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: ray-failure
      labels: {ray.io/node-type: head, ray.io/cluster: work}
      ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: ray-head}, {name: ray-job-submitter}]}
    status:
      phase: Running
      containerStatuses:
        - {name: ray-head, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
        - {name: ray-job-submitter, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: ray, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: ray-job-submitter, inconclusive: ''}

- id: ray-head-dies-under-submitter
  note: KubeRay ends a pod whose Ray container is dead, though the submitter runs.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: ray-head-dies-under-submitter
      labels: {ray.io/node-type: head, ray.io/cluster: work}
      ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: ray-head}, {name: ray-job-submitter}]}
    status:
      phase: Running
      containerStatuses:
        - {name: ray-head, state: {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: ray-job-submitter, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: ray, outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, container: ray-head, inconclusive: ''}

- id: ray-autoscaler-fails
  note: Ray goes on working when the autoscaler beside it has died.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: ray-autoscaler-fails
      labels: {ray.io/node-type: head, ray.io/cluster: work}
      ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: ray-head}, {name: autoscaler}]}
    status:
      phase: Running
      containerStatuses:
        - {name: ray-head, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
        - {name: autoscaler, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: ray, outcome: Running}

- id: ray-helper-fails
  note: KubeRay gives wait-gcs-ready a fixed limit of 256Mi.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: ray-helper-fails
      labels: {ray.io/node-type: worker, ray.io/cluster: work}
      ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: work, controller: true}]
    spec: {restartPolicy: Never, initContainers: [{name: wait-gcs-ready}], containers: [{name: ray-worker}]}
    status:
      phase: Failed
      initContainerStatuses: [{name: wait-gcs-ready, state: {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: '2026-03-02T10:10:00Z'}}}]
      containerStatuses: [{name: ray-worker, state: {waiting: {reason: PodInitializing}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: ray, outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, container: wait-gcs-ready}

- id: ray-worker-deleted
  note: Workers are deleted on scale-down and after any result.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: ray-worker-deleted
      labels: {ray.io/node-type: worker, ray.io/cluster: work}
      ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: work, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: ray-worker}]}
    status:
      phase: Failed
      containerStatuses: [{name: ray-worker, state: {terminated: {exitCode: 137, reason: Error, finishedAt: '2026-03-02T10:10:30Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: ray, outcome: Failed, cause: Killed, origin: Unknown, recoverable: true, inconclusive: true}

- id: ray-submitter-exit-zero
  note: The submitter Job only follows the logs, and exits 0 after a failed job too.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: ray-submitter-exit-zero
      labels: {ray.io/originated-from-crd: RayJob}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: ray-job-submitter}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: ray-job-submitter, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: ray, outcome: Succeeded, inconclusive: true}

- id: kubeflow-pipelines-success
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

- id: kubeflow-training-success
  note: The master's exit 0 completes a PyTorchJob.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: kubeflow-training-success
      labels:
        training.kubeflow.org/job-name: work
        training.kubeflow.org/operator-name: pytorchjob-controller
        training.kubeflow.org/replica-type: master
      ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: work, controller: true}]
    spec: {restartPolicy: OnFailure, containers: [{name: pytorch}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: pytorch, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: kubeflow-training, outcome: Succeeded, inconclusive: ''}

- id: kubeflow-training-failure
  note: Under restartPolicy Never a failed replica fails the job.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: kubeflow-training-failure
      labels:
        training.kubeflow.org/job-name: work
        training.kubeflow.org/operator-name: pytorchjob-controller
        training.kubeflow.org/replica-type: master
      ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: pytorch}]}
    status:
      phase: Failed
      containerStatuses: [{name: pytorch, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: kubeflow-training, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: pytorch, inconclusive: ''}

- id: kubeflow-training-crash-loop
  note: PyTorchJob defaults to OnFailure, so a failure shows as a crash loop.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: kubeflow-training-crash-loop
      labels:
        training.kubeflow.org/job-name: work
        training.kubeflow.org/operator-name: pytorchjob-controller
        training.kubeflow.org/replica-type: master
      ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: work, controller: true}]
    spec: {restartPolicy: OnFailure, containers: [{name: pytorch}]}
    status:
      phase: Running
      containerStatuses:
        - name: pytorch
          state: {waiting: {reason: CrashLoopBackOff}}
          lastState: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:11:00Z'}}
          restartCount: 5
  now: '2026-03-02T10:11:40Z'
  expect: {platform: kubeflow-training, outcome: Running, cause: CrashLoop, container: pytorch}

- id: kubeflow-training-sidecar-hangs
  note: The operator goes by phase, so a sidecar hides that training has ended.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: kubeflow-training-sidecar-hangs
      labels:
        training.kubeflow.org/job-name: work
        training.kubeflow.org/operator-name: pytorchjob-controller
        training.kubeflow.org/replica-type: master
      ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: tensorboard}, {name: pytorch}]}
    status:
      phase: Running
      containerStatuses:
        - {name: tensorboard, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
        - {name: pytorch, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: kubeflow-training, outcome: Succeeded, inconclusive: ''}

- id: kubeflow-training-helper-fails
  note: init-pytorch exits 1 when the master's name never resolves.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: kubeflow-training-helper-fails
      labels:
        training.kubeflow.org/job-name: work
        training.kubeflow.org/operator-name: pytorchjob-controller
        training.kubeflow.org/replica-type: worker
      ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: work, controller: true}]
    spec: {restartPolicy: Never, initContainers: [{name: init-pytorch}], containers: [{name: pytorch}]}
    status:
      phase: Failed
      initContainerStatuses: [{name: init-pytorch, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
      containerStatuses: [{name: pytorch, state: {waiting: {reason: PodInitializing}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: kubeflow-training, outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, container: init-pytorch}

- id: kubeflow-training-parameter-server-deleted
  note: A parameter server never ends by itself, and is cleaned up after any result.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: kubeflow-training-parameter-server-deleted
      labels: {training.kubeflow.org/job-name: work, training.kubeflow.org/operator-name: tfjob-controller, training.kubeflow.org/replica-type: ps}
      ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: work, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: tensorflow}]}
    status:
      phase: Failed
      containerStatuses: [{name: tensorflow, state: {terminated: {exitCode: 137, reason: Error, finishedAt: '2026-03-02T10:10:30Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: kubeflow-training, outcome: Failed, cause: Killed, origin: Unknown, recoverable: true, inconclusive: true}

- id: mpi-success
  note: The launcher's mpirun exits 0 when every rank has.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: mpi-success
      labels: {training.kubeflow.org/job-name: work, training.kubeflow.org/operator-name: mpi-operator, training.kubeflow.org/job-role: launcher}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: OnFailure, containers: [{name: launcher}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: launcher, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: mpi, outcome: Succeeded, inconclusive: ''}

- id: mpi-failure
  note: mpirun exits non-zero when a rank fails.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: mpi-failure
      labels: {training.kubeflow.org/job-name: work, training.kubeflow.org/operator-name: mpi-operator, training.kubeflow.org/job-role: launcher}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: launcher}]}
    status:
      phase: Failed
      containerStatuses: [{name: launcher, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: mpi, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: launcher, inconclusive: ''}

- id: mpi-bystander-fails
  note: Only the launcher's first container runs mpirun.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: mpi-bystander-fails
      labels: {training.kubeflow.org/job-name: work, training.kubeflow.org/operator-name: mpi-operator, training.kubeflow.org/job-role: launcher}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: launcher}, {name: log-shipper}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: launcher, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: log-shipper, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: mpi, outcome: Succeeded, inconclusive: ''}

- id: mpi-worker-deleted
  note: A worker's sshd exits 0 on the deletion that follows any result.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: mpi-worker-deleted
      labels: {training.kubeflow.org/job-name: work, training.kubeflow.org/operator-name: mpi-operator, training.kubeflow.org/job-role: worker}
      ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: work, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: worker}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: worker, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: mpi, outcome: Failed, cause: Killed, inconclusive: true}

- id: mpi-worker-oom
  note: Ranks run under the worker's sshd and share its memory limit.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: mpi-worker-oom
      labels: {training.kubeflow.org/job-name: work, training.kubeflow.org/operator-name: mpi-operator, training.kubeflow.org/job-role: worker}
      ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: worker}]}
    status:
      phase: Failed
      containerStatuses: [{name: worker, state: {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: mpi, outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, container: worker, inconclusive: ''}

- id: kubeflow-training-mpi-helper-fails
  note: The v1 operator's kubectl-delivery prepares the launcher.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: kubeflow-training-mpi-helper-fails
      labels:
        training.kubeflow.org/job-name: work
        training.kubeflow.org/operator-name: mpijob-controller
        training.kubeflow.org/replica-type: launcher
      ownerReferences: [{apiVersion: kubeflow.org/v1, kind: MPIJob, name: work, controller: true}]
    spec: {restartPolicy: Never, initContainers: [{name: kubectl-delivery}], containers: [{name: mpi}]}
    status:
      phase: Failed
      initContainerStatuses: [{name: kubectl-delivery, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:00:08Z'}}}]
      containerStatuses: [{name: mpi, state: {waiting: {reason: PodInitializing}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: kubeflow-training, outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, container: kubectl-delivery}

- id: jobset-success
  note: A JobSet's pods are ordinary Job pods.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: jobset-success
      labels: {jobset.sigs.k8s.io/jobset-name: work, jobset.sigs.k8s.io/replicatedjob-name: workers}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: worker}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: worker, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jobset, outcome: Succeeded, inconclusive: ''}

- id: jobset-failure
  note: A failed pod counts against its Job.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: jobset-failure
      labels: {jobset.sigs.k8s.io/jobset-name: work, jobset.sigs.k8s.io/replicatedjob-name: workers}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: worker}]}
    status:
      phase: Failed
      containerStatuses: [{name: worker, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jobset, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: worker, inconclusive: ''}

- id: jobset-second-container-counts
  note: JobSet names no main container, so any of them fails the pod.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: jobset-second-container-counts
      labels: {jobset.sigs.k8s.io/jobset-name: work, jobset.sigs.k8s.io/replicatedjob-name: workers}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: loader}, {name: trainer}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: loader, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: trainer, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jobset, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: trainer, inconclusive: ''}

- id: jobset-bystander-fails
  note: A mesh's injected proxy has no part in the work.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: jobset-bystander-fails
      labels: {jobset.sigs.k8s.io/jobset-name: work, jobset.sigs.k8s.io/replicatedjob-name: workers}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: worker}, {name: istio-proxy}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: worker, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: istio-proxy, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jobset, outcome: Succeeded, inconclusive: ''}

- id: jobset-restart-deletes
  note: JobSet deletes every Job on a restart, and a worker may exit 0 with its work undone.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: jobset-restart-deletes
      labels: {jobset.sigs.k8s.io/jobset-name: work, jobset.sigs.k8s.io/replicatedjob-name: workers}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: worker}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: worker, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jobset, outcome: Failed, cause: Killed, recoverable: true}

- id: jobset-trainer-success
  note: Trainer v2 trains in the container node.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: jobset-trainer-success
      labels: {jobset.sigs.k8s.io/jobset-name: work, jobset.sigs.k8s.io/replicatedjob-name: node}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: node}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: node, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jobset, outcome: Succeeded, inconclusive: ''}

- id: jobset-trainer-failure
  note: torchrun in node exits 1 when a rank fails.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: jobset-trainer-failure
      labels: {jobset.sigs.k8s.io/jobset-name: work, jobset.sigs.k8s.io/replicatedjob-name: node}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: node}]}
    status: {phase: Failed, containerStatuses: [{name: node, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jobset, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: node, inconclusive: ''}

- id: jobset-trainer-initializer-fails
  note: Trainer's initializer fails for a wrong address and for an outage alike.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: jobset-trainer-initializer-fails
      labels: {jobset.sigs.k8s.io/jobset-name: work, jobset.sigs.k8s.io/replicatedjob-name: dataset-initializer}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: dataset-initializer}]}
    status:
      phase: Failed
      containerStatuses: [{name: dataset-initializer, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jobset, outcome: Failed, recoverable: true, container: dataset-initializer}

- id: leaderworkerset-success
  note: A healthy server never ends.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: leaderworkerset-success
      labels: {leaderworkerset.sigs.k8s.io/name: work}
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: work, controller: true}]
    spec: {restartPolicy: Always, containers: [{name: server}]}
    status: {phase: Running, containerStatuses: [{name: server, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: leaderworkerset, outcome: Running, cause: ''}

- id: leaderworkerset-failure
  note: The kubelet restarts a server that fails.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: leaderworkerset-failure
      labels: {leaderworkerset.sigs.k8s.io/name: work}
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: work, controller: true}]
    spec: {restartPolicy: Always, containers: [{name: server}]}
    status:
      phase: Running
      containerStatuses:
        - name: server
          state: {waiting: {reason: CrashLoopBackOff}}
          lastState: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:11:00Z'}}
          restartCount: 5
  now: '2026-03-02T10:11:40Z'
  expect: {platform: leaderworkerset, outcome: Running, cause: CrashLoop, container: server}

- id: leaderworkerset-bystander-fails
  note: The kubelet restarts an injected proxy while the server runs on.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: leaderworkerset-bystander-fails
      labels: {leaderworkerset.sigs.k8s.io/name: work}
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: work, controller: true}]
    spec: {restartPolicy: Always, containers: [{name: server}, {name: istio-proxy}]}
    status:
      phase: Running
      containerStatuses:
        - {name: server, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
        - name: istio-proxy
          state: {waiting: {reason: CrashLoopBackOff}}
          lastState: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:11:00Z'}}
          restartCount: 5
  now: '2026-03-02T10:11:40Z'
  expect: {platform: leaderworkerset, outcome: Running}

- id: leaderworkerset-exit-zero-restarts
  note: A server that exits 0 is restarted, and has finished nothing.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: leaderworkerset-exit-zero-restarts
      labels: {leaderworkerset.sigs.k8s.io/name: work}
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: work, controller: true}]
    spec: {restartPolicy: Always, containers: [{name: server}]}
    status:
      phase: Running
      containerStatuses: [{name: server, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:11:39Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: leaderworkerset, outcome: Running}

- id: leaderworkerset-group-deleted
  note: The whole group is deleted for a rollout, and when one member restarts.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: leaderworkerset-group-deleted
      labels: {leaderworkerset.sigs.k8s.io/name: work}
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: work, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Always, containers: [{name: server}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: server, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: leaderworkerset, outcome: Failed, cause: Killed, origin: Unknown, recoverable: true, inconclusive: true}

- id: volcano-success
  note: Volcano reads a task's result from the phase.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: volcano-success
      labels: {volcano.sh/job-name: work}
      ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: main, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: volcano, outcome: Succeeded, inconclusive: ''}

- id: volcano-failure
  note: A Failed pod raises Volcano's PodFailed event.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: volcano-failure
      labels: {volcano.sh/job-name: work}
      ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: volcano, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: main, inconclusive: ''}

- id: volcano-bystander-fails
  note: A mesh's injected proxy has no part in the work.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: volcano-bystander-fails
      labels: {volcano.sh/job-name: work}
      ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: main}, {name: istio-proxy}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: istio-proxy, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: volcano, outcome: Succeeded, inconclusive: ''}

- id: volcano-second-container-counts
  note: Volcano names no main container, so any of them fails the pod.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: volcano-second-container-counts
      labels: {volcano.sh/job-name: work}
      ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: loader}, {name: trainer}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: loader, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: trainer, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: volcano, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: trainer, inconclusive: ''}

- id: volcano-restart-deletes
  note: RestartJob deletes every pod, and a task may exit 0 with its work undone.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: volcano-restart-deletes
      labels: {volcano.sh/job-name: work}
      ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: work, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: main, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: volcano, outcome: Failed, cause: Killed, recoverable: true}

- id: dagster-success
  note: The run worker exits 0 after a failed run too, unless fail_pod_on_run_failure is set.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: dagster-success
      labels: {dagster/run-id: 1f2e}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: dagster}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: dagster, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: dagster, outcome: Succeeded, inconclusive: true}

- id: dagster-failure
  note: With fail_pod_on_run_failure a failed run exits 1.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: dagster-failure
      labels: {dagster/run-id: 1f2e}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: dagster}]}
    status:
      phase: Failed
      containerStatuses: [{name: dagster, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: dagster, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: dagster, inconclusive: ''}

- id: dagster-bystander-fails
  note: Only the first container runs the job.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: dagster-bystander-fails
      labels: {dagster/run-id: 1f2e}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: dagster}, {name: log-shipper}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: dagster, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: log-shipper, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: dagster, outcome: Succeeded, inconclusive: true}

- id: dagster-sidecar-hides-oom
  note: A sidecar keeps the pod Running after the run worker was killed.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: dagster-sidecar-hides-oom
      labels: {dagster/run-id: 1f2e}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: dagster}, {name: log-shipper}]}
    status:
      phase: Running
      containerStatuses:
        - {name: dagster, state: {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: log-shipper, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: dagster, outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, container: dagster, inconclusive: ''}

- id: dagster-step-exit-zero
  note: A step reports its failure in the event log, and its pod can still exit 0.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: dagster-step-exit-zero
      labels: {dagster/run-id: 1f2e, dagster/op: load}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: dagster}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: dagster, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: dagster, outcome: Succeeded, inconclusive: true}

- id: prefect-success
  note: prefect flow-run execute drops its child's exit code.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: prefect-success
      labels: {prefect.io/flow-run-id: 1f2e}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: prefect-job}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: prefect-job, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: prefect, outcome: Succeeded, inconclusive: true}

- id: prefect-failure
  note: The worker reports a non-zero exit as a crashed run.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: prefect-failure
      labels: {prefect.io/flow-run-id: 1f2e}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: prefect-job}]}
    status:
      phase: Failed
      containerStatuses: [{name: prefect-job, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: prefect, outcome: Failed, cause: NonZeroExit, recoverable: true, container: prefect-job, inconclusive: ''}

- id: prefect-bystander-fails
  note: A mesh's injected proxy has no part in the flow.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: prefect-bystander-fails
      labels: {prefect.io/flow-run-id: 1f2e}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: prefect-job}, {name: istio-proxy}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: prefect-job, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: istio-proxy, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: prefect, outcome: Succeeded, inconclusive: true}

- id: prefect-rescheduled
  note: On SIGTERM the runner reschedules the run and exits 0.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: prefect-rescheduled
      labels: {prefect.io/flow-run-id: 1f2e}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: prefect-job}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: prefect-job, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: prefect, outcome: Failed, cause: Killed, recoverable: true}

- id: prefect-child-oom
  note: The kernel kills the flow's process, and its parent exits 0.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: prefect-child-oom
      labels: {prefect.io/flow-run-id: 1f2e}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: prefect-job}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: prefect-job, state: {terminated: {exitCode: 0, reason: OOMKilled, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: prefect, outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, container: prefect-job, inconclusive: ''}

- id: gitlab-success
  note: The runner deletes the live pod after a passed job and a failed one alike.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: gitlab-success
      labels: {job.runner.gitlab.com/pod: runner-1, project.runner.gitlab.com/id: '7'}
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: build}, {name: helper}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: build, state: {terminated: {exitCode: 137, reason: Error, finishedAt: '2026-03-02T10:10:30Z'}}}
        - {name: helper, state: {terminated: {exitCode: 137, reason: Error, finishedAt: '2026-03-02T10:10:30Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: gitlab, outcome: Failed, cause: Killed, origin: Unknown, recoverable: true, inconclusive: true}

- id: gitlab-failure
  note: An OOM kill of build fails the job while helper runs on.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: gitlab-failure, labels: {job.runner.gitlab.com/pod: runner-1, project.runner.gitlab.com/id: '7'}}
    spec: {restartPolicy: Never, containers: [{name: build}, {name: helper}]}
    status:
      phase: Running
      containerStatuses:
        - {name: build, state: {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: helper, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: gitlab, outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, container: build, inconclusive: ''}

- id: gitlab-helper-fails
  note: init-permissions is the runner's own.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: gitlab-helper-fails, labels: {job.runner.gitlab.com/pod: runner-1, project.runner.gitlab.com/id: '7'}}
    spec: {restartPolicy: Never, initContainers: [{name: init-permissions}], containers: [{name: build}, {name: helper}]}
    status:
      phase: Failed
      initContainerStatuses: [{name: init-permissions, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:00:08Z'}}}]
      containerStatuses: [{name: build, state: {waiting: {reason: PodInitializing}}}, {name: helper, state: {waiting: {reason: PodInitializing}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: gitlab, outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, container: init-permissions}

- id: gitlab-service-fails
  note: A service's exit is not the script's result.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: gitlab-service-fails, labels: {job.runner.gitlab.com/pod: runner-1, project.runner.gitlab.com/id: '7'}}
    spec: {restartPolicy: Never, containers: [{name: build}, {name: helper}, {name: svc-0}]}
    status:
      phase: Running
      containerStatuses:
        - {name: build, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
        - {name: helper, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
        - {name: svc-0, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: gitlab, outcome: Running}

- id: gitlab-shell-exits-zero
  note: Scripts report their code in the log, so the shell's exit 0 says nothing of them.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: gitlab-shell-exits-zero, labels: {job.runner.gitlab.com/pod: runner-1, project.runner.gitlab.com/id: '7'}}
    spec: {restartPolicy: Never, containers: [{name: build}, {name: helper}]}
    status:
      phase: Succeeded
      containerStatuses:
        - {name: build, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: helper, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: gitlab, outcome: Succeeded, inconclusive: true}

- id: jenkins-success
  note: The plugin deletes the agent after any build.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: jenkins-success
      labels: {jenkins: slave, jenkins/label: build}
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: maven}, {name: jnlp}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: maven, state: {terminated: {exitCode: 137, reason: Error, finishedAt: '2026-03-02T10:10:30Z'}}}
        - {name: jnlp, state: {terminated: {exitCode: 143, reason: Error, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jenkins, outcome: Failed, cause: Killed, origin: Unknown, recoverable: true, inconclusive: true}

- id: jenkins-failure
  note: The end of any container ends the agent, though jnlp runs on.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: jenkins-failure, labels: {jenkins: slave, jenkins/label: build}}
    spec: {restartPolicy: Never, containers: [{name: maven}, {name: jnlp}]}
    status:
      phase: Running
      containerStatuses:
        - {name: maven, state: {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: jnlp, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jenkins, outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, container: maven, inconclusive: ''}

- id: jenkins-helper-fails
  note: jnlp lost the controller, which ends the agent though the idle containers run on.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: jenkins-helper-fails, labels: {jenkins: slave, jenkins/label: build}}
    spec: {restartPolicy: Never, containers: [{name: maven}, {name: jnlp}]}
    status:
      phase: Running
      containerStatuses:
        - {name: maven, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
        - {name: jnlp, state: {terminated: {exitCode: 255, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jenkins, outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, container: jnlp}

- id: jenkins-init-fails
  note: set-up-jenkins-agent only copies the agent into the pod.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: jenkins-init-fails, labels: {jenkins: slave, jenkins/label: build}}
    spec: {restartPolicy: Never, initContainers: [{name: set-up-jenkins-agent}], containers: [{name: maven}, {name: jnlp}]}
    status:
      phase: Failed
      initContainerStatuses: [{name: set-up-jenkins-agent, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:00:08Z'}}}]
      containerStatuses: [{name: maven, state: {waiting: {reason: PodInitializing}}}, {name: jnlp, state: {waiting: {reason: PodInitializing}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jenkins, outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, container: set-up-jenkins-agent}

- id: jenkins-agent-exits-zero
  note: An agent of only jnlp exits 0 when it is dismissed, after any build.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: jenkins-agent-exits-zero, labels: {jenkins: slave, jenkins/label: build}}
    spec: {restartPolicy: Never, containers: [{name: jnlp}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: jnlp, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jenkins, outcome: Succeeded, inconclusive: true}

- id: jenkins-lone-agent-oom
  note: With no other container the build's steps run in jnlp.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: jenkins-lone-agent-oom, labels: {jenkins: slave, jenkins/label: build}}
    spec: {restartPolicy: Never, containers: [{name: jnlp}]}
    status:
      phase: Failed
      containerStatuses: [{name: jnlp, state: {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jenkins, outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, container: jnlp, inconclusive: ''}

- id: github-actions-success
  note: runner exits 0 whatever the job did.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: github-actions-success
      labels: {actions-ephemeral-runner: 'True'}
      ownerReferences: [{apiVersion: actions.github.com/v1alpha1, kind: EphemeralRunner, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: runner}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: runner, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: github-actions, outcome: Succeeded, inconclusive: true}

- id: github-actions-failure
  note: The job's steps run in runner and die with it, while dind runs on.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: github-actions-failure
      labels: {actions-ephemeral-runner: 'True'}
      ownerReferences: [{apiVersion: actions.github.com/v1alpha1, kind: EphemeralRunner, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: runner}, {name: dind}]}
    status:
      phase: Running
      containerStatuses:
        - {name: runner, state: {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: dind, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: github-actions, outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, container: runner, inconclusive: ''}

- id: github-actions-helper-fails
  note: init-dind-externals only copies the runner's own files.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: github-actions-helper-fails
      labels: {actions-ephemeral-runner: 'True'}
      ownerReferences: [{apiVersion: actions.github.com/v1alpha1, kind: EphemeralRunner, name: work, controller: true}]
    spec: {restartPolicy: Never, initContainers: [{name: init-dind-externals}], containers: [{name: runner}, {name: dind}]}
    status:
      phase: Failed
      initContainerStatuses: [{name: init-dind-externals, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:00:08Z'}}}]
      containerStatuses: [{name: runner, state: {waiting: {reason: PodInitializing}}}, {name: dind, state: {waiting: {reason: PodInitializing}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: github-actions, outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, container: init-dind-externals}

- id: github-actions-dind-fails
  note: The controller reads only runner.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: github-actions-dind-fails
      labels: {actions-ephemeral-runner: 'True'}
      ownerReferences: [{apiVersion: actions.github.com/v1alpha1, kind: EphemeralRunner, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: runner}, {name: dind}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: runner, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: dind, state: {terminated: {exitCode: 2, reason: Error, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: github-actions, outcome: Succeeded, inconclusive: true}

- id: github-actions-outdated
  note: Exit 7 is an outdated runner, and no fault of the job.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: github-actions-outdated
      labels: {actions-ephemeral-runner: 'True'}
      ownerReferences: [{apiVersion: actions.github.com/v1alpha1, kind: EphemeralRunner, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: runner}]}
    status:
      phase: Failed
      containerStatuses: [{name: runner, state: {terminated: {exitCode: 7, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: github-actions, outcome: Failed, origin: System, container: runner}

- id: github-actions-workflow-pod-deleted
  note: The hook runs steps inside an idle job container, and deletes its pod after any result.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: linux-runner-1-workflow
      labels: {runner-pod: linux-runner-1}
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: job}]}
    status: {phase: Failed, containerStatuses: [{name: job, state: {terminated: {exitCode: 137, reason: Error, finishedAt: '2026-03-02T10:10:30Z'}}}]}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: github-actions, outcome: Failed, cause: Killed, origin: Unknown, recoverable: true, inconclusive: true}

- id: github-actions-legacy-docker-hangs
  note: In the older controller docker outlives a runner that exits 0 after any job.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: github-actions-legacy-docker-hangs
      labels: {actions-runner: '', runner-deployment-name: ci}
      ownerReferences: [{apiVersion: actions.summerwind.dev/v1alpha1, kind: Runner, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: runner}, {name: docker}]}
    status:
      phase: Running
      containerStatuses:
        - {name: runner, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: docker, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: github-actions, outcome: Succeeded, inconclusive: true}

- id: buildkite-success
  note: container-0 carries the command's code.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: buildkite-success
      labels: {buildkite.com/job-uuid: j1}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: container-0}, {name: agent}, {name: checkout}]}
    status:
      phase: Succeeded
      containerStatuses:
        - {name: container-0, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: agent, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}
        - {name: checkout, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:01:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: buildkite, outcome: Succeeded, inconclusive: ''}

- id: buildkite-failure
  note: agent exits 0 after a failed command too.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: buildkite-failure
      labels: {buildkite.com/job-uuid: j1}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: container-0}, {name: agent}, {name: checkout}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: container-0, state: {terminated: {exitCode: 2, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: agent, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}
        - {name: checkout, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:01:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: buildkite, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: container-0, inconclusive: ''}

- id: buildkite-helper-fails
  note: copy-agent only copies the agent into the workspace.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: buildkite-helper-fails
      labels: {buildkite.com/job-uuid: j1}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, initContainers: [{name: copy-agent}], containers: [{name: container-0}, {name: agent}, {name: checkout}]}
    status:
      phase: Failed
      initContainerStatuses: [{name: copy-agent, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:00:08Z'}}}]
      containerStatuses:
        - {name: container-0, state: {waiting: {reason: PodInitializing}}}
        - {name: agent, state: {waiting: {reason: PodInitializing}}}
        - {name: checkout, state: {waiting: {reason: PodInitializing}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: buildkite, outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, container: copy-agent}

- id: buildkite-checkout-fails
  note: After a failed checkout the agent ends, and the command's container waits for ever.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: buildkite-checkout-fails
      labels: {buildkite.com/job-uuid: j1}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: container-0}, {name: agent}, {name: checkout}]}
    status:
      phase: Running
      containerStatuses:
        - {name: container-0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
        - {name: agent, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}
        - {name: checkout, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: buildkite, outcome: Failed, recoverable: true, container: checkout}

- id: buildkite-named-command
  note: A command container keeps the user's name, and each one counts.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: buildkite-named-command
      labels: {buildkite.com/job-uuid: j1}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: lint}, {name: tests}, {name: agent}, {name: checkout}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: lint, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:05:00Z'}}}
        - {name: tests, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: agent, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}
        - {name: checkout, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:01:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: buildkite, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: tests, inconclusive: ''}

- id: buildkite-sidecar-hangs
  note: Older controllers add sidecar-N as a regular container, which outlives the build.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: buildkite-sidecar-hangs
      labels: {buildkite.com/job-uuid: j1}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: container-0}, {name: sidecar-0}, {name: agent}, {name: checkout}]}
    status:
      phase: Running
      containerStatuses:
        - {name: container-0, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: sidecar-0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
        - {name: agent, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}
        - {name: checkout, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:01:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: buildkite, outcome: Succeeded, inconclusive: ''}

- id: buildkite-imagecheck-bad-image
  note: An imagecheck container pulls the user's image before anything else runs.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: buildkite-imagecheck-bad-image
      labels: {buildkite.com/job-uuid: j1}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
    spec:
      restartPolicy: Never
      initContainers: [{name: copy-agent}, {name: imagecheck-0}]
      containers: [{name: container-0}, {name: agent}, {name: checkout}]
    status:
      phase: Pending
      initContainerStatuses:
        - {name: copy-agent, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:00:08Z'}}}
        - name: imagecheck-0
          state:
            waiting:
              reason: ErrImagePull
              message: 'rpc error: code = NotFound desc = failed to pull and unpack image "registry.example.com/app:typo": failed to resolve reference "registry.example.com/app:typo": registry.example.com/app:typo: not found'
      containerStatuses:
        - {name: container-0, state: {waiting: {reason: PodInitializing}}}
        - {name: agent, state: {waiting: {reason: PodInitializing}}}
        - {name: checkout, state: {waiting: {reason: PodInitializing}}}
  now: '2026-03-02T11:00:00Z'
  expect: {platform: buildkite, outcome: Failed, cause: ImageUnavailable, origin: User, recoverable: false, container: imagecheck-0}

- id: prow-success
  note: test carries the result.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: prow-success, labels: {created-by-prow: 'true', prow.k8s.io/id: p1}}
    spec: {restartPolicy: Never, containers: [{name: test}, {name: sidecar}]}
    status:
      phase: Succeeded
      containerStatuses:
        - {name: test, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: sidecar, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: prow, outcome: Succeeded, inconclusive: ''}

- id: prow-failure
  note: sidecar exits 0 after a failed test.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: prow-failure, labels: {created-by-prow: 'true', prow.k8s.io/id: p1}}
    spec: {restartPolicy: Never, containers: [{name: test}, {name: sidecar}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: test, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: sidecar, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: prow, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: test, inconclusive: ''}

- id: prow-helper-fails
  note: sidecar was killed while it uploaded the results.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: prow-helper-fails, labels: {created-by-prow: 'true', prow.k8s.io/id: p1}}
    spec: {restartPolicy: Never, containers: [{name: test}, {name: sidecar}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: test, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: sidecar, state: {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: prow, outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, container: sidecar}

- id: prow-timeout
  note: The entrypoint exits 127 after its time-out.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: prow-timeout, labels: {created-by-prow: 'true', prow.k8s.io/id: p1}}
    spec: {restartPolicy: Never, containers: [{name: test}, {name: sidecar}]}
    status:
      phase: Failed
      containerStatuses:
        - name: test
          state:
            terminated:
              exitCode: 127
              reason: Error
              finishedAt: '2026-03-02T10:10:00Z'
              message: |
                {"component":"entrypoint","level":"error","msg":"Process did not finish before 9m0s timeout"}
                {"component":"entrypoint","error":"process timed out","level":"error","msg":"Error executing test process"}
        - {name: sidecar, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: prow, outcome: Failed, cause: DeadlineExceeded, origin: User, recoverable: false, container: test}

- id: prow-start-fails
  note: The entrypoint also exits 127 when it cannot start the command.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: prow-start-fails, labels: {created-by-prow: 'true', prow.k8s.io/id: p1}}
    spec: {restartPolicy: Never, containers: [{name: test}, {name: sidecar}]}
    status:
      phase: Failed
      containerStatuses:
        - name: test
          state:
            terminated:
              exitCode: 127
              reason: Error
              finishedAt: '2026-03-02T10:10:00Z'
              message: "{\"component\":\"entrypoint\",\"error\":\"could not start the process: exec: \\\"runner.sh\\\": executable file not found in $PATH\",\"level\":\"error\",\"msg\":\"Error executing test process\"}\n"
        - {name: sidecar, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: prow, outcome: Failed, cause: BadCommand, origin: User, recoverable: false, container: test}

- id: prow-own-127
  note: The entrypoint passes on a script's own 127 as well.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: prow-own-127, labels: {created-by-prow: 'true', prow.k8s.io/id: p1}}
    spec: {restartPolicy: Never, containers: [{name: test}, {name: sidecar}]}
    status:
      phase: Failed
      containerStatuses:
        - name: test
          state:
            terminated:
              exitCode: 127
              reason: Error
              finishedAt: '2026-03-02T10:10:00Z'
              message: "{\"component\":\"entrypoint\",\"error\":\"wrapped process failed: exit status 127\",\"level\":\"error\",\"msg\":\"Error executing test process\"}\n"
        - {name: sidecar, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: prow, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: test, inconclusive: ''}

- id: prow-aborted
  note: The entrypoint exits 130 when it is signalled.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: prow-aborted, labels: {created-by-prow: 'true', prow.k8s.io/id: p1}}
    spec: {restartPolicy: Never, containers: [{name: test}, {name: sidecar}]}
    status:
      phase: Failed
      containerStatuses:
        - name: test
          state:
            terminated:
              exitCode: 130
              reason: Error
              finishedAt: '2026-03-02T10:10:00Z'
              message: |
                {"component":"entrypoint","level":"error","msg":"Entrypoint received interrupt: terminated"}
                {"component":"entrypoint","error":"process aborted","level":"error","msg":"Error executing test process"}
        - {name: sidecar, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: prow, outcome: Failed, cause: Killed, origin: Unknown, recoverable: true, container: test}

- id: prow-clone-fails
  note: clonerefs exits 0 and initupload reports the failed clone, for a merge conflict and an outage alike.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: prow-clone-fails, labels: {created-by-prow: 'true', prow.k8s.io/id: p1}}
    spec: {restartPolicy: Never, initContainers: [{name: clonerefs}, {name: initupload}], containers: [{name: test}, {name: sidecar}]}
    status:
      phase: Failed
      initContainerStatuses:
        - {name: clonerefs, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:00:08Z'}}}
        - name: initupload
          state:
            terminated:
              exitCode: 1
              reason: Error
              finishedAt: '2026-03-02T10:00:08Z'
              message: "{\"component\":\"initupload\",\"error\":\"cloning the appropriate refs failed\",\"level\":\"fatal\",\"msg\":\"Failed to initialize job\"}\n"
      containerStatuses: [{name: test, state: {waiting: {reason: PodInitializing}}}, {name: sidecar, state: {waiting: {reason: PodInitializing}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: prow, outcome: Failed, origin: Unknown, recoverable: true, container: initupload}

- id: prow-upload-fails
  note: initupload also fails when the bucket does.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: prow-upload-fails, labels: {created-by-prow: 'true', prow.k8s.io/id: p1}}
    spec: {restartPolicy: Never, initContainers: [{name: clonerefs}, {name: initupload}], containers: [{name: test}, {name: sidecar}]}
    status:
      phase: Failed
      initContainerStatuses:
        - {name: clonerefs, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:00:08Z'}}}
        - name: initupload
          state:
            terminated:
              exitCode: 1
              reason: Error
              finishedAt: '2026-03-02T10:00:08Z'
              message: "{\"component\":\"initupload\",\"error\":\"failed to upload to blob storage: 503\",\"level\":\"fatal\",\"msg\":\"Failed to initialize job\"}\n"
      containerStatuses: [{name: test, state: {waiting: {reason: PodInitializing}}}, {name: sidecar, state: {waiting: {reason: PodInitializing}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: prow, outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, container: initupload}

- id: prow-several-tests
  note: In a job of several containers all but sidecar are tests.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: prow-several-tests, labels: {created-by-prow: 'true', prow.k8s.io/id: p1}}
    spec: {restartPolicy: Never, containers: [{name: unit}, {name: e2e}, {name: sidecar}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: unit, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: e2e, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: sidecar, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: prow, outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: e2e, inconclusive: ''}

- id: airflow-operator-xcom-stopped
  note: The XCom sidecar was stopped after the work had ended.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: airflow-operator-xcom-dies, labels: {kubernetes_pod_operator: 'True', dag_id: nightly, task_id: load}}
    spec: {restartPolicy: Never, containers: [{name: base}, {name: airflow-xcom-sidecar}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: base, state: {terminated: {exitCode: 0, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: airflow-xcom-sidecar, state: {terminated: {exitCode: 137, reason: Error, finishedAt: '2026-03-02T10:11:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Succeeded, orchestrator: {outcome: Failed}}

- id: buildkite-deadline-after-a-pass
  note: The controller moves the Job's deadline to clear up after a build that passed.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: buildkite-success
      labels: {buildkite.com/job-uuid: j1}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: work, controller: true}]
      deletionTimestamp: '2026-03-02T10:11:00Z'
    spec: {restartPolicy: Never, containers: [{name: container-0}, {name: agent}, {name: checkout}]}
    status:
      phase: Succeeded
      containerStatuses:
        - {name: container-0, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: agent, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}
        - {name: checkout, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:01:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Succeeded}
  job:
    spec: {activeDeadlineSeconds: 1}
    status:
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: Failed, status: 'True', reason: DeadlineExceeded, lastTransitionTime: '2026-03-02T10:11:00Z'}]
