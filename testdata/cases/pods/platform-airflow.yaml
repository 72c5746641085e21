# Pods of the platform airflow: successes, failures, helpers and traps. Model-labelled.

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

- id: airflow-executor-success
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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

- id: airflow-operator-xcom-stopped
  source: made up from the platform's source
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
