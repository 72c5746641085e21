# Pods of the platform ray: successes, failures, helpers and traps. Model-labelled.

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

- id: ray-success
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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

- id: source-0101
  note: 'Up to KubeRay 1.6 only the submitter''s Job has Ray''s labels, and its pod has none. The submitter exits 0 after a failed job too, so this pod cannot show a success.'
  source: 'kuberay v1.6.2 ray-operator/controllers/ray/rayjob_controller.go getSubmitterTemplate, createNewK8sJob; the pod''s labels came with 1df0651f9, in v1.7.0'
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: fit-x7k2p
      namespace: 'n'
      uid: u-fit-x7k2p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: fit, job-name: fit, batch.kubernetes.io/controller-uid: u-job-fit}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: fit, uid: u-job-fit, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: ray-job-submitter
          image: 'reg.example/app:1'
          command: [/bin/bash, -c]
          args: [ray job submit --no-wait --submission-id fit-1 -- python fit.py ; ray job logs --follow fit-1]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: ray-job-submitter
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  expect: {platform: ray, inconclusive: true}

- id: source-0102
  note: 'The same unlabelled submitter, with its Job and a RayJob that has failed. podfate calls the work a success.'
  source: 'kuberay v1.6.2 ray-operator/controllers/ray/rayjob_controller.go getSubmitterTemplate, createNewK8sJob; the pod''s labels came with 1df0651f9, in v1.7.0'
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: fit-x7k2p
      namespace: 'n'
      uid: u-fit-x7k2p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: fit, job-name: fit, batch.kubernetes.io/controller-uid: u-job-fit}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: fit, uid: u-job-fit, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: ray-job-submitter
          image: 'reg.example/app:1'
          command: [/bin/bash, -c]
          args: [ray job submit --no-wait --submission-id fit-1 -- python fit.py ; ray job logs --follow fit-1]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: ray-job-submitter
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  job:
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: fit
      namespace: 'n'
      uid: u-job-fit
      creationTimestamp: '2026-12-01T09:59:50Z'
      ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: fit, uid: u-rayjob-fit, controller: true}]
      labels: {ray.io/originated-from-cr-name: fit, ray.io/originated-from-crd: RayJob}
    spec: {backoffLimit: 2, template: {spec: {containers: []}}}
    status: {succeeded: 1, conditions: [{type: Complete, status: 'True', lastTransitionTime: '2026-12-01T10:10:03Z'}]}
  owners:
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: fit, namespace: 'n', uid: u-rayjob-fit, creationTimestamp: '2026-12-01T09:59:50Z'}
      status: {jobStatus: FAILED, jobDeploymentStatus: Failed, reason: AppFailed, message: the entrypoint ended with code 1}
  expect: {outcome: Failed, cause: RunFailed}

- id: ray-own-submitter
  note: 'A user''s template names the container, which KubeRay still gives its variables.'
  source: kuberay v1.6.2 ray-operator/controllers/ray/rayjob_controller.go configureSubmitterContainer
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: fit-x7k2p
      namespace: 'n'
      uid: u-fit-x7k2p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: fit, job-name: fit, batch.kubernetes.io/controller-uid: u-job-fit}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: fit, uid: u-job-fit, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: submit
          env:
            - {name: PYTHONUNBUFFERED, value: '1'}
            - {name: RAY_DASHBOARD_ADDRESS, value: 'fit-head-svc:8265'}
            - {name: RAY_JOB_SUBMISSION_ID, value: fit-1}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses: [{name: submit, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}]
  expect: {platform: ray, outcome: Succeeded, inconclusive: true, needs: [{evidence: logs, container: submit}, {evidence: owners}]}

- id: ray-own-submitter-result-line
  note: 'The log settles it, though a webhook put a container first.'
  source: kuberay v1.6.2 ray-operator/controllers/ray/rayjob_controller.go configureSubmitterContainer
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: fit-x7k2p
      namespace: 'n'
      uid: u-fit-x7k2p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: fit, job-name: fit, batch.kubernetes.io/controller-uid: u-job-fit}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: fit, uid: u-job-fit, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: shipper}
        - name: submit
          env:
            - {name: PYTHONUNBUFFERED, value: '1'}
            - {name: RAY_DASHBOARD_ADDRESS, value: 'fit-head-svc:8265'}
            - {name: RAY_JOB_SUBMISSION_ID, value: fit-1}
    status:
      phase: Running
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses:
        - {name: shipper, state: {running: {startedAt: '2026-12-01T10:00:05Z'}}}
        - {name: submit, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}
  logs: [{container: submit, text: 'Job ''fit-1'' failed

        '}]
  expect: {platform: ray, outcome: Failed, cause: RunFailed, rule: result_line}

- id: ray-own-submitter-by-its-job
  note: 'KubeRay 1.0 sets no variable of Ray''s, so only the Job''s owner tells.'
  source: kuberay v1.0.0 ray-operator/controllers/ray/rayjob_controller.go getSubmitterTemplate
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: fit-x7k2p
      namespace: 'n'
      uid: u-fit-x7k2p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: fit, job-name: fit, batch.kubernetes.io/controller-uid: u-job-fit}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: fit, uid: u-job-fit, controller: true}]
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: submit}]}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses: [{name: submit, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}]
  job:
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: fit
      namespace: 'n'
      uid: u-job-fit
      creationTimestamp: '2026-12-01T09:59:50Z'
      ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: fit, uid: u-rayjob-fit, controller: true}]
      labels: {ray.io/originated-from-cr-name: fit, ray.io/originated-from-crd: RayJob}
    spec: {backoffLimit: 2, template: {spec: {containers: []}}}
    status: {succeeded: 1, conditions: [{type: Complete, status: 'True', lastTransitionTime: '2026-12-01T10:10:03Z'}]}
  owners:
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: fit, namespace: 'n', uid: u-rayjob-fit, creationTimestamp: '2026-12-01T09:59:50Z'}
      status: {jobStatus: FAILED, jobDeploymentStatus: Failed, reason: AppFailed, message: the entrypoint ended with code 1}
  expect: {platform: ray, outcome: Failed, cause: RunFailed}

- id: ray-own-submitter-succeeded
  note: The RayJob settles a success too.
  source: kuberay v1.6.2 ray-operator/controllers/ray/rayjob_controller.go configureSubmitterContainer
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: fit-x7k2p
      namespace: 'n'
      uid: u-fit-x7k2p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: fit, job-name: fit, batch.kubernetes.io/controller-uid: u-job-fit}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: fit, uid: u-job-fit, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: submit
          env:
            - {name: PYTHONUNBUFFERED, value: '1'}
            - {name: RAY_DASHBOARD_ADDRESS, value: 'fit-head-svc:8265'}
            - {name: RAY_JOB_SUBMISSION_ID, value: fit-1}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses: [{name: submit, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}]
  job:
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: fit
      namespace: 'n'
      uid: u-job-fit
      creationTimestamp: '2026-12-01T09:59:50Z'
      ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: fit, uid: u-rayjob-fit, controller: true}]
      labels: {ray.io/originated-from-cr-name: fit, ray.io/originated-from-crd: RayJob}
    spec: {backoffLimit: 2, template: {spec: {containers: []}}}
    status: {succeeded: 1, conditions: [{type: Complete, status: 'True', lastTransitionTime: '2026-12-01T10:10:03Z'}]}
  owners:
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: fit, namespace: 'n', uid: u-rayjob-fit, creationTimestamp: '2026-12-01T09:59:50Z'}
      status: {jobStatus: SUCCEEDED, jobDeploymentStatus: Complete}
  expect: {platform: ray, outcome: Succeeded, inconclusive: ''}

- id: ray-namesake-job
  note: 'Near miss: the RayJob''s Job has the name of this pod''s, and is another.'
  source: kuberay v1.0.0 ray-operator/controllers/ray/rayjob_controller.go getSubmitterTemplate
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: fit-x7k2p
      namespace: 'n'
      uid: u-fit-x7k2p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: fit, job-name: fit, batch.kubernetes.io/controller-uid: u-job-fit}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: fit, uid: u-job-fit, controller: true}]
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: submit}]}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses: [{name: submit, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}]
  job:
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: fit
      namespace: 'n'
      uid: u-later
      creationTimestamp: '2026-12-01T09:59:50Z'
      ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: fit, uid: u-rayjob-fit, controller: true}]
      labels: {ray.io/originated-from-cr-name: fit, ray.io/originated-from-crd: RayJob}
    spec: {backoffLimit: 2, template: {spec: {containers: []}}}
    status: {succeeded: 1, conditions: [{type: Complete, status: 'True', lastTransitionTime: '2026-12-01T10:10:03Z'}]}
  expect: {platform: '', outcome: Succeeded, inconclusive: ''}

- id: ray-client-is-no-submitter
  note: 'Near miss: a user''s own Job that talks to a Ray cluster.'
  source: kuberay v1.6.2 ray-operator/controllers/ray/rayjob_controller.go configureSubmitterContainer
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: fit-x7k2p
      namespace: 'n'
      uid: u-fit-x7k2p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: fit, job-name: fit, batch.kubernetes.io/controller-uid: u-job-fit}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: fit, uid: u-job-fit, controller: true}]
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: submit, env: [{name: RAY_DASHBOARD_ADDRESS, value: 'ray:8265'}]}]}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses: [{name: submit, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}]
  expect: {platform: '', outcome: Succeeded, inconclusive: ''}

- id: ray-variable-on-another-platform
  note: 'Near miss: a label says more than a variable does.'
  source: kuberay v1.6.2 ray-operator/controllers/ray/rayjob_controller.go configureSubmitterContainer
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: fit-x7k2p
      namespace: 'n'
      uid: u-fit-x7k2p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {batch.kubernetes.io/job-name: fit, job-name: fit, batch.kubernetes.io/controller-uid: u-job-fit, volcano.sh/job-name: fit}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: fit, uid: u-job-fit, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: submit
          env:
            - {name: PYTHONUNBUFFERED, value: '1'}
            - {name: RAY_DASHBOARD_ADDRESS, value: 'fit-head-svc:8265'}
            - {name: RAY_JOB_SUBMISSION_ID, value: fit-1}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses: [{name: submit, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}]
  expect: {platform: volcano, inconclusive: ''}
