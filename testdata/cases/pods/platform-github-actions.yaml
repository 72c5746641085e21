# Pods of the platform github-actions: successes, failures, helpers and traps. Model-labelled.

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

- id: github-actions-success
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up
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
