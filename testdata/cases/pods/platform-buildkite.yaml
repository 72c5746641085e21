# Pods of the platform buildkite: successes, failures, helpers and traps. Model-labelled.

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

- id: buildkite-success
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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

- id: buildkite-deadline-after-a-pass
  source: made up from the platform's source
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
  source: made up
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

- id: source-0106
  note: 'A container added by podSpecPatch has any name and is no part of the job. The controller ends it through the Job''s deadline once the agent is done. podfate fails the build that passed, for good.'
  source: agent-stack-k8s a5d56d1 internal/controller/scheduler/completions.go
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: p
      namespace: 'n'
      uid: u-p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {buildkite.com/job-uuid: '0190', batch.kubernetes.io/job-name: bk}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: bk, uid: u-job-bk, controller: true}]
      deletionTimestamp: '2026-12-01T10:10:34Z'
      deletionGracePeriodSeconds: 30
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: container-0
          image: 'reg.example/app:1'
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
        - {name: agent, image: 'reg.example/app:1'}
        - {name: checkout, image: 'reg.example/app:1', command: [/workspace/tini-static], args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]}
        - {name: postgres, image: 'reg.example/app:1'}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - {name: agent, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:02Z'}}}
        - name: checkout
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:01:00Z'}}
        - name: container-0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
        - {name: postgres, state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:35Z'}}}
  job:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: bk, namespace: 'n', uid: u-job-bk, creationTimestamp: '2026-12-01T09:59:50Z'}
    spec: {backoffLimit: 0, activeDeadlineSeconds: 60, template: {spec: {containers: []}}}
    status:
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: FailureTarget, status: 'True', reason: DeadlineExceeded, lastTransitionTime: '2026-12-01T10:10:04Z'}]
  expect: {outcome: Succeeded}

- id: buildkite-patched-failed-build
  note: 'Near miss: the command failed before the deadline cleared up.'
  source: agent-stack-k8s 014abd8 internal/controller/scheduler/scheduler.go Build
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u-p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {buildkite.com/job-uuid: '0190', batch.kubernetes.io/job-name: bk}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: bk, uid: u-job-bk, controller: true}]
      deletionTimestamp: '2026-12-01T10:10:34Z'
      deletionGracePeriodSeconds: 30
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: postgres}
        - name: container-0
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '1'}]
        - {name: agent}
        - name: checkout
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '0'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses:
        - {name: postgres, state: {terminated: {exitCode: 137, reason: Error, finishedAt: '2026-12-01T10:10:35Z'}}}
        - {name: container-0, state: {terminated: {exitCode: 2, reason: Error, finishedAt: '2026-12-01T10:10:00Z'}}}
        - {name: agent, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:02Z'}}}
        - {name: checkout, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:01:00Z'}}}
  job:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: bk, namespace: 'n', uid: u-job-bk, creationTimestamp: '2026-12-01T09:59:50Z'}
    spec: {backoffLimit: 0, activeDeadlineSeconds: 60, template: {spec: {containers: []}}}
    status:
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: FailureTarget, status: 'True', reason: DeadlineExceeded, lastTransitionTime: '2026-12-01T10:10:04Z'}]
  expect: {outcome: Failed, cause: NonZeroExit, container: container-0}

- id: buildkite-patched-first-runs-on
  note: 'The patch''s container comes first and runs on, and the command''s has the user''s name.'
  source: agent-stack-k8s 014abd8 internal/controller/scheduler/scheduler.go Build
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u-p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {buildkite.com/job-uuid: '0190', batch.kubernetes.io/job-name: bk}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: bk, uid: u-job-bk, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: postgres}
        - name: tests
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '1'}]
        - {name: agent}
        - name: checkout
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '0'}]
    status:
      phase: Running
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses:
        - {name: postgres, state: {running: {startedAt: '2026-12-01T10:00:05Z'}}}
        - {name: tests, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}
        - {name: agent, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:02Z'}}}
        - {name: checkout, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:01:00Z'}}}
  expect: {outcome: Succeeded, inconclusive: ''}

- id: buildkite-patched-second-command-fails
  note: 'Near miss: each command counts, under any name.'
  source: agent-stack-k8s 014abd8 internal/controller/scheduler/scheduler.go Build
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u-p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {buildkite.com/job-uuid: '0190', batch.kubernetes.io/job-name: bk}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: bk, uid: u-job-bk, controller: true}]
      deletionTimestamp: '2026-12-01T10:10:34Z'
      deletionGracePeriodSeconds: 30
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: container-0
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '1'}]
        - name: tests
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '2'}]
        - {name: agent}
        - name: checkout
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '0'}]
        - {name: postgres}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses:
        - {name: container-0, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:05:00Z'}}}
        - {name: tests, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-12-01T10:10:00Z'}}}
        - {name: agent, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:02Z'}}}
        - {name: checkout, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:01:00Z'}}}
        - {name: postgres, state: {terminated: {exitCode: 137, reason: Error, finishedAt: '2026-12-01T10:10:35Z'}}}
  job:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: bk, namespace: 'n', uid: u-job-bk, creationTimestamp: '2026-12-01T09:59:50Z'}
    spec: {backoffLimit: 0, activeDeadlineSeconds: 60, template: {spec: {containers: []}}}
    status:
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: FailureTarget, status: 'True', reason: DeadlineExceeded, lastTransitionTime: '2026-12-01T10:10:04Z'}]
  expect: {outcome: Failed, cause: NonZeroExit, container: tests}

- id: buildkite-patched-named-like-a-command
  note: 'The patch''s container has a command''s name, and ran out of memory.'
  source: agent-stack-k8s 014abd8 internal/controller/scheduler/scheduler.go Build
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u-p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {buildkite.com/job-uuid: '0190', batch.kubernetes.io/job-name: bk}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: bk, uid: u-job-bk, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: container-0
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '1'}]
        - {name: agent}
        - name: checkout
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '0'}]
        - {name: container-1}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses:
        - {name: container-0, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}
        - {name: agent, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:02Z'}}}
        - {name: checkout, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:01:00Z'}}}
        - {name: container-1, state: {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: '2026-12-01T10:04:00Z'}}}
  expect: {outcome: Succeeded, inconclusive: ''}

- id: buildkite-patched-dies-early
  note: 'Near miss: the build goes on without the patch''s container.'
  source: agent-stack-k8s 014abd8 internal/controller/scheduler/scheduler.go Build
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u-p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {buildkite.com/job-uuid: '0190', batch.kubernetes.io/job-name: bk}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: bk, uid: u-job-bk, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: container-0
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '1'}]
        - {name: agent}
        - name: checkout
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '0'}]
        - {name: postgres}
    status:
      phase: Running
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses:
        - {name: container-0, state: {running: {startedAt: '2026-12-01T10:00:05Z'}}}
        - {name: agent, state: {running: {startedAt: '2026-12-01T10:00:05Z'}}}
        - {name: checkout, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:01:00Z'}}}
        - {name: postgres, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-12-01T10:04:00Z'}}}
  expect: {outcome: Running, cause: ''}

- id: buildkite-older-named-sidecar
  note: 'An older controller runs the agent without tini, and keeps the name of a sidecar.'
  source: agent-stack-k8s a36ac79 internal/controller/scheduler/scheduler.go Build
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u-p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {buildkite.com/job-uuid: '0190', batch.kubernetes.io/job-name: bk}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: bk, uid: u-job-bk, controller: true}]
      deletionTimestamp: '2026-12-01T10:10:34Z'
      deletionGracePeriodSeconds: 30
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: tests, command: [/workspace/buildkite-agent], args: [bootstrap]}, {name: redis}, {name: agent}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses:
        - {name: tests, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}
        - {name: redis, state: {terminated: {exitCode: 143, reason: Error, finishedAt: '2026-12-01T10:10:05Z'}}}
        - {name: agent, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:02Z'}}}
  job:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: bk, namespace: 'n', uid: u-job-bk, creationTimestamp: '2026-12-01T09:59:50Z'}
    spec: {backoffLimit: 0, activeDeadlineSeconds: 60, template: {spec: {containers: []}}}
    status:
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: FailureTarget, status: 'True', reason: DeadlineExceeded, lastTransitionTime: '2026-12-01T10:10:04Z'}]
  expect: {outcome: Succeeded, inconclusive: ''}

- id: buildkite-patched-checkout-fails
  note: 'Near miss: the command never got its turn.'
  source: agent-stack-k8s 014abd8 internal/controller/scheduler/scheduler.go Build
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u-p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {buildkite.com/job-uuid: '0190', batch.kubernetes.io/job-name: bk}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: bk, uid: u-job-bk, controller: true}]
      deletionTimestamp: '2026-12-01T10:10:34Z'
      deletionGracePeriodSeconds: 30
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: container-0
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '1'}]
        - {name: agent}
        - name: checkout
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '0'}]
        - {name: postgres}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses:
        - {name: container-0, state: {terminated: {exitCode: 137, reason: Error, finishedAt: '2026-12-01T10:10:35Z'}}}
        - {name: agent, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:02Z'}}}
        - {name: checkout, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-12-01T10:10:00Z'}}}
        - {name: postgres, state: {terminated: {exitCode: 137, reason: Error, finishedAt: '2026-12-01T10:10:35Z'}}}
  job:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: bk, namespace: 'n', uid: u-job-bk, creationTimestamp: '2026-12-01T09:59:50Z'}
    spec: {backoffLimit: 0, activeDeadlineSeconds: 60, template: {spec: {containers: []}}}
    status:
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: FailureTarget, status: 'True', reason: DeadlineExceeded, lastTransitionTime: '2026-12-01T10:10:04Z'}]
  expect: {outcome: Failed}

- id: buildkite-trimmed-commands-count
  note: 'Near miss: only the helper has kept its command, so nothing says which of the others is no part of the job.'
  source: agent-stack-k8s 014abd8 internal/controller/scheduler/scheduler.go Build
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata:
      name: p
      namespace: 'n'
      uid: u-p
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {buildkite.com/job-uuid: '0190', batch.kubernetes.io/job-name: bk}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: bk, uid: u-job-bk, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: container-0}
        - {name: tests}
        - {name: agent}
        - name: checkout
          command: [/workspace/tini-static]
          args: [--, /workspace/buildkite-agent, kubernetes-bootstrap]
          env: [{name: BUILDKITE_CONTAINER_ID, value: '0'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses:
        - {name: container-0, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}
        - {name: tests, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-12-01T10:10:00Z'}}}
        - {name: agent, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:02Z'}}}
        - {name: checkout, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:01:00Z'}}}
  expect: {outcome: Failed, cause: NonZeroExit, container: tests}
