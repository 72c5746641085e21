# Pods of the platform gitlab: successes, failures, helpers and traps. Model-labelled.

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

- id: gitlab-success
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
