# Pods of the platform kubeflow-training: successes, failures, helpers and traps. Model-labelled.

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

- id: kubeflow-training-success
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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

- id: kubeflow-training-mpi-helper-fails
  source: made up from the platform's source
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
