# What the owners above a pod show. Model-labelled.

- id: owner-ray-done
  source: made up
  note: the cluster was removed after its job succeeded
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata:
      name: w-0
      namespace: ml
      uid: u-0
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {ray.io/node-type: worker, ray.io/cluster: w-1}
      deletionTimestamp: '2026-03-02T10:05:20Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  owners: [{apiVersion: ray.io/v1, kind: RayJob, metadata: {name: w, namespace: ml, uid: u-w}, status: {jobStatus: SUCCEEDED, rayClusterName: w-1}}]
  expect: {outcome: Succeeded, rule: owner_result}

- id: owner-ray-retried
  source: made up
  note: 'near miss: the success is a later cluster''s'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata:
      name: w-0
      namespace: ml
      uid: u-0
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {ray.io/node-type: worker, ray.io/cluster: w-1}
      deletionTimestamp: '2026-03-02T10:05:20Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  owners: [{apiVersion: ray.io/v1, kind: RayJob, metadata: {name: w, namespace: ml, uid: u-w}, status: {jobStatus: SUCCEEDED, rayClusterName: w-2}}]
  expect: {outcome: Failed, inconclusive: true}

- id: owner-ray-deadline
  source: made up
  note: the RayJob ran out of time
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata:
      name: w-0
      namespace: ml
      uid: u-0
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {ray.io/node-type: worker, ray.io/cluster: w-1}
      deletionTimestamp: '2026-03-02T10:05:20Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  owners:
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: w, namespace: ml, uid: u-w}
      status: {jobStatus: RUNNING, reason: DeadlineExceeded, endTime: '2026-03-02T10:04:50Z'}
  expect: {cause: DeadlineExceeded, rule: owner_deadline}

- id: owner-ray-suspended
  source: made up
  note: a RayJob has no conditions
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata:
      name: w-0
      namespace: ml
      uid: u-0
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {ray.io/node-type: worker, ray.io/cluster: w-1}
      deletionTimestamp: '2026-03-02T10:05:20Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  owners:
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: w, namespace: ml, uid: u-w}
      spec: {suspend: true}
      status: {jobDeploymentStatus: Suspended}
  expect: {cause: Preempted, rule: owner_suspended, intended: true}

- id: owner-mpi-failed
  source: made up
  note: the worker was removed after the launcher failed
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata:
      name: w-0
      namespace: ml
      uid: u-0
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {training.kubeflow.org/operator-name: mpi-operator, training.kubeflow.org/job-role: worker}
      ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: w, uid: u-w, controller: true}]
      deletionTimestamp: '2026-03-02T10:05:20Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  owners:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      metadata: {name: w, namespace: ml, uid: u-w}
      status:
        conditions:
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:04:51Z'
  expect: {outcome: Failed, cause: RunFailed, inconclusive: false}

- id: owner-namesake
  source: made up
  note: 'near miss: a later MPIJob of the same name succeeded'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata:
      name: w-0
      namespace: ml
      uid: u-0
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {training.kubeflow.org/operator-name: mpi-operator, training.kubeflow.org/job-role: worker}
      ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: w, uid: u-w, controller: true}]
      deletionTimestamp: '2026-03-02T10:05:20Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  owners:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      metadata: {name: w, namespace: ml, uid: u-later}
      status: {conditions: [{type: Succeeded, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:04:51Z'}]}
  expect: {outcome: Failed, inconclusive: true}

- id: owner-deadline
  source: made up
  note: only the message names the deadline
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata:
      name: w-0
      namespace: ml
      uid: u-0
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: w, uid: u-w, controller: true}]
      deletionTimestamp: '2026-03-02T10:05:20Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: pytorch, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: pytorch, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  owners:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      metadata: {name: w, namespace: ml, uid: u-w}
      status:
        conditions:
          - type: Failed
            status: 'True'
            reason: PyTorchJobFailed
            message: Job w has failed because it was active longer than specified deadline
            lastTransitionTime: '2026-03-02T10:04:51Z'
  expect: {cause: DeadlineExceeded, recoverable: false}

- id: owner-deadline-later
  source: made up
  note: 'near miss: the pod had been deleted long before'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata:
      name: w-0
      namespace: ml
      uid: u-0
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: w, uid: u-w, controller: true}]
      deletionTimestamp: '2026-03-02T10:05:20Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: pytorch, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: pytorch, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  owners:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      metadata: {name: w, namespace: ml, uid: u-w}
      status:
        conditions:
          - type: Failed
            status: 'True'
            reason: PyTorchJobFailed
            message: Job w has failed because it was active longer than specified deadline
            lastTransitionTime: '2026-03-02T10:20:00Z'
  expect: {cause: Killed}

- id: owner-cron-suspended
  source: made up
  note: 'near miss: suspending a CronJob removes no pod'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata:
      name: w-0
      namespace: ml
      uid: u-0
      creationTimestamp: '2026-03-02T10:00:00Z'
      deletionTimestamp: '2026-03-02T10:05:20Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  owners: [{apiVersion: batch/v1, kind: CronJob, metadata: {name: w, namespace: ml, uid: u-w}, spec: {suspend: true}, status: {}}]
  expect: {cause: Killed}

- id: owner-argo-stop
  source: made up
  note: the step took the signal well, and its work is undone
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata:
      name: w-0
      namespace: ml
      uid: u-0
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: w}
      annotations: {workflows.argoproj.io/node-id: w-1}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  owners:
    - apiVersion: argoproj.io/v1alpha1
      kind: Workflow
      metadata: {name: w, namespace: ml, uid: u-w}
      spec: {shutdown: Stop}
      status:
        nodes:
          w-1: {name: w.step, phase: Failed, message: 'workflow shutdown with strategy:  Stop', finishedAt: '2026-03-02T10:04:58Z'}
          w-2: {name: w.other, message: Step exceeded its deadline}
  expect: {outcome: Failed, cause: Killed, retry: {action: Stop, reason: the Workflow was shut down}}

- id: owner-argo-other-step
  source: made up
  note: 'near miss: another step ran out of time'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata:
      name: w-0
      namespace: ml
      uid: u-0
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: w}
      annotations: {workflows.argoproj.io/node-id: w-1}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  owners:
    - apiVersion: argoproj.io/v1alpha1
      kind: Workflow
      metadata: {name: w, namespace: ml, uid: u-w}
      status:
        nodes:
          w-1: {name: w.step, phase: Failed, message: Error (exit code 1), finishedAt: '2026-03-02T10:04:58Z'}
          w-2: {name: w.other, message: Step exceeded its deadline}
  expect: {cause: NonZeroExit}

- id: owner-argo-offloaded
  source: made up
  note: with its nodes offloaded, the spec dates the deadline
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata:
      name: w-0
      namespace: ml
      uid: u-0
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: w}
      annotations: {workflows.argoproj.io/node-id: w-1}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  owners:
    - apiVersion: argoproj.io/v1alpha1
      kind: Workflow
      metadata: {name: w, namespace: ml, uid: u-w}
      spec: {activeDeadlineSeconds: 290}
      status: {startedAt: '2026-03-02T10:00:00Z'}
  expect: {cause: DeadlineExceeded}

- id: owner-argo-terminated
  source: made up
  note: with its nodes offloaded, the spec tells of the shutdown
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata:
      name: w-0
      namespace: ml
      uid: u-0
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {workflows.argoproj.io/workflow: w}
      annotations: {workflows.argoproj.io/node-id: w-1}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  owners: [{apiVersion: argoproj.io/v1alpha1, kind: Workflow, metadata: {name: w, namespace: ml, uid: u-w}, spec: {shutdown: Terminate}, status: {}}]
  expect: {cause: Killed, rule: workflow_stopped}

- id: owner-pipeline-timeout
  source: made up
  note: a PipelineRun that times out cancels its TaskRuns
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata:
      name: w-0
      namespace: ml
      uid: u-0
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {tekton.dev/taskRun: w}
      deletionTimestamp: '2026-03-02T10:05:20Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: step-a, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: step-a, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  owners:
    - apiVersion: tekton.dev/v1
      kind: TaskRun
      metadata: {name: w, namespace: ml, uid: u-w}
      status:
        podName: w-0
        conditions:
          - type: Succeeded
            status: 'False'
            reason: TaskRunCancelled
            message: TaskRun "w" was cancelled. TaskRun cancelled as the PipelineRun it belongs to has timed out.
            lastTransitionTime: '2026-03-02T10:04:51Z'
  expect: {cause: DeadlineExceeded}

- id: owner-tekton-retry
  source: made up
  note: 'near miss: it was a later attempt that timed out'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata:
      name: w-0
      namespace: ml
      uid: u-0
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {tekton.dev/taskRun: w}
      deletionTimestamp: '2026-03-02T10:05:20Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: step-a, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: step-a, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  owners:
    - apiVersion: tekton.dev/v1
      kind: TaskRun
      metadata: {name: w, namespace: ml, uid: u-w}
      status:
        podName: w-0-retry1
        conditions:
          - {type: Succeeded, status: 'False', reason: TaskRunTimeout, message: failed to finish, lastTransitionTime: '2026-03-02T10:04:51Z'}
  expect: {cause: Killed, rule: deletion}
