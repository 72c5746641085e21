# What Argo, Tekton and Flyte really write.
# Made up and model-labelled from the file in `source`. None was run upstream.

- id: argo-deadline-trapped-exit-0
  note: 'At a retry''s maxDuration (no activeDeadlineSeconds), wait writes this message, signals main and exits 0. main traps SIGTERM and exits 0: interrupted work in a Succeeded pod.'
  source: argo-workflows v4.0.5 workflow/executor/executor.go monitorDeadline
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: wait, image: 'reg.example/app:1', env: [{name: ARGO_DEADLINE, value: '2026-12-01T10:05:00Z'}]}
        - {name: main, image: 'reg.example/app:1', env: [{name: ARGO_DEADLINE, value: '2026-12-01T10:05:00Z'}]}
      initContainers: [{name: init, image: 'reg.example/app:1'}]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:05:02Z'}}}
        - name: wait
          state:
            terminated:
              exitCode: 0
              reason: Completed
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:05:03Z'
              message: Step exceeded its deadline
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Failed, cause: DeadlineExceeded}

- id: argo-deadline-during-upload
  note: 'Near miss: main ended before the deadline, but the monitor outlives Wait and writes its message while outputs are uploaded, unless the controller''s SIGTERM has stopped it. Nothing was interrupted.'
  source: argo-workflows v4.0.5 workflow/executor/executor.go Wait, monitorDeadline
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: wait, image: 'reg.example/app:1', env: [{name: ARGO_DEADLINE, value: '2026-12-01T10:05:00Z'}]}
        - {name: main, image: 'reg.example/app:1', env: [{name: ARGO_DEADLINE, value: '2026-12-01T10:05:00Z'}]}
      initContainers: [{name: init, image: 'reg.example/app:1'}]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:04:40Z'}}}
        - name: wait
          state:
            terminated:
              exitCode: 0
              reason: Completed
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:05:30Z'
              message: Step exceeded its deadline
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Succeeded}

- id: argo-deadline-hides-missing-output
  note: wait's first error replaces its deadline message; the output is missing because main was stopped at ARGO_DEADLINE.
  source: argo-workflows v4.0.5 workflow/executor/executor.go HandleError
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: wait, image: 'reg.example/app:1', env: [{name: ARGO_DEADLINE, value: '2026-12-01T10:05:00Z'}]}
        - {name: main, image: 'reg.example/app:1', env: [{name: ARGO_DEADLINE, value: '2026-12-01T10:05:00Z'}]}
      initContainers: [{name: init, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:05:01Z'}}}
        - name: wait
          state:
            terminated:
              exitCode: 64
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:05:03Z'
              message: 'open /var/run/argo/outputs/parameters/tmp/n: no such file or directory'
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Failed, cause: DeadlineExceeded, recoverable: false}

- id: argo-deadline-zero
  note: 'Near miss: with no deadline the variable holds Go''s zero time. This is what argo stop or terminate leaves, and nothing names the sender.'
  source: argo-workflows v4.0.5 workflow/controller/workflowpod.go getDeadline, exec_control.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: wait, image: 'reg.example/app:1', env: [{name: ARGO_DEADLINE, value: '0001-01-01T00:00:00Z'}]}
        - {name: main, image: 'reg.example/app:1', env: [{name: ARGO_DEADLINE, value: '0001-01-01T00:00:00Z'}]}
      initContainers: [{name: init, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:00Z'}}}
        - {name: wait, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:02Z'}}}
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Failed, cause: Killed, recoverable: true}

- id: argo-deadline-ahead-with-offset
  note: 'Near miss: the deadline is in the controller''s zone, eight hours ahead, though as text it sorts before the exit.'
  source: argo-workflows v4.0.5 workflow/controller/workflowpod.go getDeadline
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: wait, image: 'reg.example/app:1', env: [{name: ARGO_DEADLINE, value: '2026-12-01T10:05:00-08:00'}]}
        - {name: main, image: 'reg.example/app:1', env: [{name: ARGO_DEADLINE, value: '2026-12-01T10:05:00-08:00'}]}
      initContainers: [{name: init, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:06:40Z'}}}
        - {name: wait, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:06:42Z'}}}
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Failed, cause: Killed, recoverable: true}

- id: argo-wait-one-second-early
  note: 'Near miss: the runtime may stamp main''s exit a little after that of a quick wait.'
  source: argo-workflows v4.0.5 workflow/executor/executor.go Wait
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: wait, image: 'reg.example/app:1', env: [{name: ARGO_DEADLINE, value: '0001-01-01T00:00:00Z'}]}
        - {name: main, image: 'reg.example/app:1', env: [{name: ARGO_DEADLINE, value: '0001-01-01T00:00:00Z'}]}
      initContainers: [{name: init, image: 'reg.example/app:1'}]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:01Z'}}}
        - {name: wait, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:00Z'}}}
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Succeeded}

- id: argo-output-parameter-missing
  note: main exited 0 without writing a declared output parameter.
  source: argo-workflows v4.0.5 workflow/executor/executor.go SaveParameters
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: wait, image: 'reg.example/app:1'}, {name: main, image: 'reg.example/app:1'}]
      initContainers: [{name: init, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:00Z'}}}
        - name: wait
          state:
            terminated:
              exitCode: 64
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:02Z'
              message: 'open /var/run/argo/outputs/parameters/tmp/n.txt: no such file or directory'
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Failed, origin: User}

- id: argo-output-on-volume-missing
  note: Two declared artifacts on a volume are missing. Errors are joined, each followed by '; '.
  source: argo-workflows v4.0.5 workflow/executor/executor.go SaveArtifacts, util/archive/archive.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: wait, image: 'reg.example/app:1'}, {name: main, image: 'reg.example/app:1'}]
      initContainers: [{name: init, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:00Z'}}}
        - name: wait
          state:
            terminated:
              exitCode: 64
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:02Z'
              message: 'stat /mainctrfs/work/a: no such file or directory; /work/b no such file or directory; '
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Failed, origin: User}

- id: argo-upload-refused
  note: 'Near miss: the store is down.'
  source: argo-workflows v4.0.5 workflow/artifacts/s3/s3.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: wait, image: 'reg.example/app:1'}, {name: main, image: 'reg.example/app:1'}]
      initContainers: [{name: init, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:00Z'}}}
        - name: wait
          state:
            terminated:
              exitCode: 64
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:02Z'
              message: 'failed to put file: Put "https://s3.example/b/k.tgz": dial tcp 10.0.0.9:443: connect: connection refused; '
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Failed, cause: HelperFailed, origin: System, recoverable: true}

- id: argo-input-key-missing
  note: The input artifact's key is not in the store. An earlier step or the spec is at fault; permanence is not certain.
  source: argo-workflows v4.0.5 workflow/executor/executor.go loadArtifacts, workflow/artifacts/s3/s3.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: wait, image: 'reg.example/app:1'}, {name: main, image: 'reg.example/app:1'}]
      initContainers: [{name: init, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses: [{name: main, state: {waiting: {reason: PodInitializing}}}, {name: wait, state: {waiting: {reason: PodInitializing}}}]
      initContainerStatuses:
        - name: init
          state:
            terminated:
              exitCode: 64
              reason: Error
              startedAt: '2026-12-01T10:00:03Z'
              finishedAt: '2026-12-01T10:00:05Z'
              message: 'artifact data failed to load: The specified key does not exist.'
  events: []
  expect: {outcome: Failed, origin: User, container: init}

- id: argo-input-store-down
  note: 'Near miss: same prefix, passing fault.'
  source: argo-workflows v4.0.5 workflow/artifacts/s3/s3.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: wait, image: 'reg.example/app:1'}, {name: main, image: 'reg.example/app:1'}]
      initContainers: [{name: init, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses: [{name: main, state: {waiting: {reason: PodInitializing}}}, {name: wait, state: {waiting: {reason: PodInitializing}}}]
      initContainerStatuses:
        - name: init
          state:
            terminated:
              exitCode: 64
              reason: Error
              startedAt: '2026-12-01T10:00:03Z'
              finishedAt: '2026-12-01T10:00:05Z'
              message: 'artifact data failed to load: failed to get file: Get "https://s3.example/b/?location=": dial tcp 10.0.0.9:443: i/o timeout'
  events: []
  expect: {outcome: Failed, cause: HelperFailed, origin: System, recoverable: true}

- id: argo-initless-supervisor-presumed-dead
  note: The supervisor started over 30 s late. main gave up with 65 before the user's command ran; the supervisor then found its exit code and exited 0.
  source: argo-workflows after v4.1 cmd/argoexec/commands/emissary.go, supervisor.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: supervisor, image: 'reg.example/app:1'}
        - {name: main, image: 'reg.example/app:1', env: [{name: ARGO_WAIT_FOR_READY, value: 'true'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - name: main
          state:
            terminated:
              exitCode: 65
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:00:42Z'
              message: 'supervisor presumed dead: status marker never appeared within 30s'
        - name: supervisor
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:01:10Z', finishedAt: '2026-12-01T10:01:15Z'}}
  events: []
  expect: {outcome: Failed, cause: HelperFailed, origin: System, recoverable: true}

- id: argo-initless-own-exit-65
  note: 'Near miss: 65 (EX_DATAERR) is the program''s own. It ran for minutes, and the supervisor then missed an output.'
  source: argo-workflows after v4.1 cmd/argoexec/commands/emissary.go, supervisor.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: supervisor, image: 'reg.example/app:1'}
        - {name: main, image: 'reg.example/app:1', env: [{name: ARGO_WAIT_FOR_READY, value: 'true'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 65, reason: Error, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:05:00Z'}}}
        - name: supervisor
          state:
            terminated:
              exitCode: 64
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:05:02Z'
              message: 'open /var/run/argo/outputs/parameters/tmp/n: no such file or directory'
  events: []
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, container: main}

- id: argo-initless-input-key-missing
  note: The supervisor's set-up failed on a missing input, and main's 65 echoes it. Newer builds put a stage's name in front.
  source: argo-workflows after v4.1 cmd/argoexec/commands/emissary.go, supervisor.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: supervisor, image: 'reg.example/app:1'}
        - {name: main, image: 'reg.example/app:1', env: [{name: ARGO_WAIT_FOR_READY, value: 'true'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - name: main
          state:
            terminated:
              exitCode: 65
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:00:12Z'
              message: 'supervisor reported pre-main failure: artifact data failed to load: The specified key does not exist.'
        - name: supervisor
          state:
            terminated:
              exitCode: 64
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:00:14Z'
              message: 'artifact data failed to load: The specified key does not exist.'
  events: []
  expect: {outcome: Failed, origin: User, container: supervisor}

- id: argo-set-dependent-listed-first
  note: 'main never ran: its 64 only echoes its dependency''s crash.'
  source: argo-workflows v4.0.5 cmd/argoexec/commands/emissary.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: wait, image: 'reg.example/app:1'}, {name: main, image: 'reg.example/app:1'}, {name: prep, image: 'reg.example/app:1'}]
      initContainers:
        - name: init
          image: reg.example/app:1
          env:
            - name: ARGO_TEMPLATE
              value: '{"name": "s", "containerSet": {"containers": [{"name": "main", "dependencies": ["prep"]}, {"name": "prep"}]}}'
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - name: main
          state:
            terminated:
              exitCode: 64
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:00Z'
              message: 'dependency "prep" exited with non-zero code: 139'
        - {name: prep, state: {terminated: {exitCode: 139, reason: Error, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:00Z'}}}
        - {name: wait, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:03Z'}}}
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Failed, cause: Crashed, container: prep}

- id: argo-set-sibling-signalled-exit-1
  note: The sibling that Argo signalled handles SIGTERM by exiting 1, later than the real failure.
  source: argo-workflows v4.0.5 workflow/controller/operator.go podHasContainerNeedingTermination
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: wait, image: 'reg.example/app:1'}, {name: a, image: 'reg.example/app:1'}, {name: main, image: 'reg.example/app:1'}]
      initContainers:
        - name: init
          image: reg.example/app:1
          env: [{name: ARGO_TEMPLATE, value: '{"name": "s", "containerSet": {"containers": [{"name": "a"}, {"name": "main"}]}}'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - {name: a, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:11Z'}}}
        - {name: main, state: {terminated: {exitCode: 139, reason: Error, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:00Z'}}}
        - {name: wait, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:12Z'}}}
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Failed, cause: Crashed, container: main}

- id: argo-emissary-disk-full
  note: 'The emissary, not the program, failed: it could not stage an output on Argo''s volume.'
  source: argo-workflows v4.0.5 cmd/argoexec/commands/emissary.go saveArtifact
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: wait, image: 'reg.example/app:1'}, {name: main, image: 'reg.example/app:1'}]
      initContainers: [{name: init, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - name: main
          state:
            terminated:
              exitCode: 64
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:00Z'
              message: 'failed to create destination /var/run/argo/outputs/artifacts/tmp/o.tgz: open /var/run/argo/outputs/artifacts/tmp/o.tgz: no space left on device'
        - {name: wait, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:02Z'}}}
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Failed, cause: HelperFailed, origin: System, recoverable: true}

- id: argo-resource-api-down
  note: A resource template's main is argoexec itself, and the API server was unreachable. No user code ran.
  source: argo-workflows v4.0.5 cmd/argoexec/commands/resource.go, workflow/executor/resource.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1'}]
      initContainers:
        - {name: init, image: 'reg.example/app:1', env: [{name: ARGO_TEMPLATE, value: '{"name": "r", "resource": {"action": "create"}}'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - name: main
          state:
            terminated:
              exitCode: 64
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:00Z'
              message: 'no more retries Unable to connect to the server: dial tcp 10.96.0.1:443: i/o timeout'
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Failed, origin: System, recoverable: true}

- id: argo-resource-failure-condition
  note: 'Near miss: the user''s resource met its failureCondition.'
  source: argo-workflows v4.0.5 workflow/executor/resource.go matchConditions
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1'}]
      initContainers:
        - {name: init, image: 'reg.example/app:1', env: [{name: ARGO_TEMPLATE, value: '{"name": "r", "resource": {"action": "create"}}'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - name: main
          state:
            terminated:
              exitCode: 64
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:00Z'
              message: failure condition '{status.failed gt [3]}' evaluated true
      initContainerStatuses:
        - {name: init, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}}
  events: []
  expect: {outcome: Failed, origin: User, recoverable: true}

- id: tekton-results-sidecar-failed
  note: The container that carries the results died, so they are lost. Tekton fails the run too.
  source: tektoncd/pipeline v1.16.0 cmd/sidecarlogresults/main.go, pkg/pod/status.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {tekton.dev/taskRun: t}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: step-a, image: 'reg.example/app:1'}, {name: sidecar-tekton-log-results, image: 'reg.example/app:1'}]
      initContainers: [{name: prepare, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - name: sidecar-tekton-log-results
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:01Z'}}
        - name: step-a
          state:
            terminated:
              exitCode: 0
              reason: Completed
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:00Z'
              message: '[{"key":"StartedAt","value":"2026-12-01T10:00:11.000Z","type":3}]'
      initContainerStatuses:
        - name: prepare
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}
  events: []
  expect: {outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, orchestrator: {phase: 'False', code: SidecarFailed}}

- id: tekton-results-sidecar-native-running
  note: As a native sidecar it prints the results and then waits for the kubelet's SIGTERM. Tekton waits until every init container has ended.
  source: tektoncd/pipeline v1.16.0 cmd/sidecarlogresults/main.go, pkg/pod/status.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {tekton.dev/taskRun: t}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: step-a, image: 'reg.example/app:1'}]
      initContainers:
        - {name: prepare, image: 'reg.example/app:1'}
        - {name: sidecar-tekton-log-results, image: 'reg.example/app:1', restartPolicy: Always}
    status:
      phase: Running
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - name: step-a
          state:
            terminated:
              exitCode: 0
              reason: Completed
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:00Z'
              message: '[{"key":"StartedAt","value":"2026-12-01T10:00:11.000Z","type":3}]'
      initContainerStatuses:
        - name: prepare
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}
        - {name: sidecar-tekton-log-results, state: {running: {startedAt: '2026-12-01T10:00:10Z'}}}
  events: []
  expect: {orchestrator: {phase: Unknown}}

- id: tekton-results-sidecar-native-stopped
  note: 'Near miss: it exits 0 on the kubelet''s SIGTERM.'
  source: tektoncd/pipeline v1.16.0 cmd/sidecarlogresults/main.go, pkg/pod/status.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {tekton.dev/taskRun: t}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: step-a, image: 'reg.example/app:1'}]
      initContainers:
        - {name: prepare, image: 'reg.example/app:1'}
        - {name: sidecar-tekton-log-results, image: 'reg.example/app:1', restartPolicy: Always}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - name: step-a
          state:
            terminated:
              exitCode: 0
              reason: Completed
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:00Z'
              message: '[{"key":"StartedAt","value":"2026-12-01T10:00:11.000Z","type":3}]'
      initContainerStatuses:
        - name: prepare
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}
        - name: sidecar-tekton-log-results
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:02Z'}}
  events: []
  expect: {outcome: Succeeded, orchestrator: {phase: 'True'}}

- id: tekton-cancelled-then-skipped
  note: A cancelled step exits 9, and the next is skipped with 1.
  source: tektoncd/pipeline v1.16.0 pkg/entrypoint/entrypointer.go, cmd/entrypoint/main.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {tekton.dev/taskRun: t}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: step-a, image: 'reg.example/app:1'}, {name: step-b, image: 'reg.example/app:1'}]
      initContainers: [{name: prepare, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - name: step-a
          state:
            terminated:
              exitCode: 9
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:00Z'
              message: '[{"key":"StartedAt","value":"2026-12-01T10:00:11.000Z","type":3},{"key":"Reason","value":"Cancelled","type":3}]'
        - name: step-b
          state:
            terminated:
              exitCode: 1
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:01Z'
              message: '[{"key":"StartedAt","value":"2026-12-01T10:00:11.000Z","type":3},{"key":"Reason","value":"Skipped","type":3}]'
      initContainerStatuses:
        - name: prepare
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}
  events: []
  expect: {outcome: Failed, cause: Killed, container: step-a}

- id: tekton-own-exit-9
  note: 'Near miss: 9 without Tekton''s entry, beside a user''s result of that name.'
  source: tektoncd/pipeline v1.16.0 pkg/entrypoint/entrypointer.go, cmd/entrypoint/main.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {tekton.dev/taskRun: t}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: step-a, image: 'reg.example/app:1'}]
      initContainers: [{name: prepare, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - name: step-a
          state:
            terminated:
              exitCode: 9
              reason: Error
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:00Z'
              message: '[{"key":"StartedAt","value":"2026-12-01T10:00:11.000Z","type":3},{"key":"Reason","value":"Cancelled","type":1}]'
      initContainerStatuses:
        - name: prepare
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}
  events: []
  expect: {outcome: Failed, cause: NonZeroExit, origin: User}

- id: tekton-continued-then-message-too-long
  note: 'A step under onError: continue whose results overflow the termination message dies in log.Fatalf with 1, and writes nothing. It had released the next step, which succeeded.'
  source: tektoncd/pipeline v1.16.0 pkg/entrypoint/entrypointer.go, cmd/entrypoint/main.go, pkg/termination/write.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {tekton.dev/taskRun: t}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: step-a, image: 'reg.example/app:1'}, {name: step-b, image: 'reg.example/app:1'}]
      initContainers: [{name: prepare, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - {name: step-a, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:00Z'}}}
        - name: step-b
          state:
            terminated:
              exitCode: 0
              reason: Completed
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:10Z'
              message: '[{"key":"StartedAt","value":"2026-12-01T10:00:11.000Z","type":3}]'
      initContainerStatuses:
        - name: prepare
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}
  events: []
  expect: {outcome: Failed, container: step-a}

- id: tekton-continued-after-signal
  note: 'Near miss: under onError: continue a program that died of a signal is recorded as -1, and the container exits 0.'
  source: tektoncd/pipeline v1.16.0 pkg/entrypoint/entrypointer.go, cmd/entrypoint/main.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {tekton.dev/taskRun: t}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: step-a, image: 'reg.example/app:1'}, {name: step-b, image: 'reg.example/app:1'}]
      initContainers: [{name: prepare, image: 'reg.example/app:1'}]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - name: step-a
          state:
            terminated:
              exitCode: 0
              reason: Completed
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:00Z'
              message: '[{"key":"StartedAt","value":"2026-12-01T10:00:11.000Z","type":3},{"key":"ExitCode","value":"-1","type":3}]'
        - name: step-b
          state:
            terminated:
              exitCode: 0
              reason: Completed
              startedAt: '2026-12-01T10:00:10Z'
              finishedAt: '2026-12-01T10:01:10Z'
              message: '[{"key":"StartedAt","value":"2026-12-01T10:00:11.000Z","type":3}]'
      initContainerStatuses:
        - name: prepare
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}
  events: []
  expect: {outcome: Succeeded}

- id: flyte-v1-copilot-sidecar-failed
  note: Older v1 runs the uploader as a regular container named flyte-copilot-sidecar. The task exited 0, but its outputs were not stored.
  source: flyteplugins v1 go/tasks/pluginmachinery/flytek8s/copilot.go
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {execution-id: e, node-id: n0}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: p, image: 'reg.example/app:1'}, {name: flyte-copilot-sidecar, image: 'reg.example/app:1'}]
      initContainers: [{name: flyte-copilot-downloader, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - name: flyte-copilot-sidecar
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:05Z'}}
        - {name: p, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:00Z'}}}
      initContainerStatuses:
        - name: flyte-copilot-downloader
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:03Z', finishedAt: '2026-12-01T10:00:05Z'}}
  events: []
  expect: {outcome: Failed, cause: HelperFailed, origin: System, recoverable: true}

- id: flyte-copilot-renamed-uploader-failed
  note: The prefix is the setting co-pilot.name. Under another, the native uploader passes for a bystander, though its command gives it away. The outputs were not stored.
  source: flyte v2 flyteplugins/go/tasks/pluginmachinery/flytek8s/copilot.go FlyteCoPilotContainer
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u, creationTimestamp: '2026-12-01T10:00:00Z', labels: {flyte.org/run: r}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: p, image: 'reg.example/app:1'}]
      initContainers: [{name: copilot-uploader, image: 'reg.example/app:1', restartPolicy: Always, command: [/bin/flyte-copilot], args: [sidecar]}]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:01Z'
      containerStatuses:
        - {name: p, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:00Z'}}}
      initContainerStatuses:
        - name: copilot-uploader
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:10Z', finishedAt: '2026-12-01T10:01:05Z'}}
  events: []
  expect: {outcome: Failed, cause: HelperFailed, origin: System, recoverable: true}

- id: source-0104
  note: 'Before flytekit 1.12 the map task''s resolver is named plainly MapTaskResolver, and the index is appended to the folder all the same. podfate looks one level too high, finds no file, and would call a failed task a success.'
  source: 'flytekit v1.11.0 flytekit/bin/entrypoint.py _execute_map_task, flytekit/core/map_task.py'
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: 'n', uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z', labels: {execution-id: e1, node-id: n0}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: e1-n0-0-3
          image: 'reg.example/app:1'
          args: [pyflyte-map-execute, --inputs, 's3://data/e1/n0/data/inputs.pb', --output-prefix, 's3://data/e1/n0/data/0', --resolver, MapTaskResolver, --, vars, '', resolver, flytekit.core.python_auto_container.default_task_resolver]
          env: [{name: BATCH_JOB_ARRAY_INDEX_VAR_NAME, value: FLYTE_K8S_ARRAY_INDEX}, {name: FLYTE_K8S_ARRAY_INDEX, value: '3'}]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: e1-n0-0-3
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  expect: {needs: [{evidence: errorFiles, location: 's3://data/e1/n0/data/0/3'}]}

- id: flyte-map-task-resolver
  note: 'Before map tasks had a resolver, they named the task''s own.'
  source: flytekit flytekit/bin/entrypoint.py
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z', labels: {execution-id: e1, node-id: n0}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: main
          args: [pyflyte-map-execute, --output-prefix, 's3://data/e1/n0/data/0', --resolver, flytekit.core.python_auto_container.default_task_resolver]
          env: [{name: BATCH_JOB_ARRAY_INDEX_VAR_NAME, value: FLYTE_K8S_ARRAY_INDEX}, {name: FLYTE_K8S_ARRAY_INDEX, value: '3'}]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses: [{name: main, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}]
  expect: {needs: [{evidence: errorFiles, location: 's3://data/e1/n0/data/0/3'}]}

- id: flyte-map-before-resolvers
  note: The oldest API adds the index to any task in an array.
  source: flytekit flytekit/bin/entrypoint.py
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z', labels: {execution-id: e1, node-id: n0}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: main
          args: [pyflyte-execute, --output-prefix, 's3://data/e1/n0/data/0', --task-module, m, --task-name, t]
          env: [{name: BATCH_JOB_ARRAY_INDEX_VAR_NAME, value: FLYTE_K8S_ARRAY_INDEX}, {name: FLYTE_K8S_ARRAY_INDEX, value: '3'}]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses: [{name: main, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}]
  expect: {needs: [{evidence: errorFiles, location: 's3://data/e1/n0/data/0/3'}]}

- id: flyte-map-oldest-api-alone
  note: 'Near miss: the same task outside an array.'
  source: flytekit flytekit/bin/entrypoint.py
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z', labels: {execution-id: e1, node-id: n0}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, args: [pyflyte-execute, --output-prefix, 's3://data/e1/n0/data/0', --task-module, m, --task-name, t], env: []}]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses: [{name: main, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}]
  expect: {needs: [{evidence: errorFiles, location: 's3://data/e1/n0/data/0'}]}

- id: flyte-map-fast-with-offset
  note: 'Fast registration wraps the command, and the offset is added.'
  source: flytekit flytekit/bin/entrypoint.py
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z', labels: {execution-id: e1, node-id: n0}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: main
          args: [pyflyte-fast-execute, --, pyflyte-map-execute, --output-prefix, 's3://data/e1/n0/data/0', --resolver, MapTaskResolver]
          env:
            - {name: BATCH_JOB_ARRAY_INDEX_VAR_NAME, value: FLYTE_K8S_ARRAY_INDEX}
            - {name: FLYTE_K8S_ARRAY_INDEX, value: '3'}
            - {name: BATCH_JOB_ARRAY_INDEX_OFFSET, value: '10'}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses: [{name: main, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}]
  expect: {needs: [{evidence: errorFiles, location: 's3://data/e1/n0/data/0/13'}]}

- id: flyte-map-variable-twice
  note: 'An empty offset is none, and the last variable of a name counts.'
  source: flytekit flytekit/bin/entrypoint.py
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z', labels: {execution-id: e1, node-id: n0}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: main
          args: [pyflyte-map-execute, --output-prefix, 's3://data/e1/n0/data/0', --resolver, MapTaskResolver]
          env:
            - {name: FLYTE_K8S_ARRAY_INDEX, value: '1'}
            - {name: BATCH_JOB_ARRAY_INDEX_OFFSET, value: ''}
            - {name: BATCH_JOB_ARRAY_INDEX_VAR_NAME, value: FLYTE_K8S_ARRAY_INDEX}
            - {name: FLYTE_K8S_ARRAY_INDEX, value: '3'}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses: [{name: main, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}]
  expect: {needs: [{evidence: errorFiles, location: 's3://data/e1/n0/data/0/3'}]}

- id: flyte-map-no-index
  note: 'Without the variables, the index is 0.'
  source: flytekit flytekit/bin/entrypoint.py
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z', labels: {execution-id: e1, node-id: n0}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, args: [pyflyte-map-execute, --output-prefix, 's3://data/e1/n0/data/0', --resolver, MapTaskResolver], env: []}]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses: [{name: main, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}]
  expect: {needs: [{evidence: errorFiles, location: 's3://data/e1/n0/data/0/0'}]}

- id: flyte-map-hidden-index
  note: 'The pod does not show the index, and no other folder will do.'
  source: flytekit flytekit/bin/entrypoint.py
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z', labels: {execution-id: e1, node-id: n0}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: main
          args: [pyflyte-map-execute, --output-prefix, 's3://data/e1/n0/data/0', --resolver, MapTaskResolver]
          env:
            - {name: BATCH_JOB_ARRAY_INDEX_VAR_NAME, value: FLYTE_K8S_ARRAY_INDEX}
            - {name: FLYTE_K8S_ARRAY_INDEX, valueFrom: {configMapKeyRef: {name: c, key: i}}}
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses: [{name: main, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}]
  expect: {needs: [{evidence: errorFiles}]}

- id: flyte-map-experimental
  note: 'Near miss: an early array node''s prefix is its own.'
  source: flytekit flytekit/bin/entrypoint.py
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z', labels: {execution-id: e1, node-id: n0}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: main
          args: [pyflyte-map-execute, --output-prefix, 's3://data/e1/n0/data/0', --experimental, --resolver, ArrayNodeMapTaskResolver]
          env: [{name: BATCH_JOB_ARRAY_INDEX_VAR_NAME, value: FLYTE_K8S_ARRAY_INDEX}, {name: FLYTE_K8S_ARRAY_INDEX, value: '3'}]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses: [{name: main, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}]
  expect: {needs: [{evidence: errorFiles, location: 's3://data/e1/n0/data/0'}]}

- id: flyte-map-array-node
  note: 'Near miss: so is a later one''s.'
  source: flytekit flytekit/bin/entrypoint.py
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z', labels: {execution-id: e1, node-id: n0}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: main
          args: [pyflyte-map-execute, --output-prefix, 's3://data/e1/n0/data/0', --resolver, flytekit.core.array_node_map_task.ArrayNodeMapTaskResolver]
          env: [{name: BATCH_JOB_ARRAY_INDEX_VAR_NAME, value: FLYTE_K8S_ARRAY_INDEX}, {name: FLYTE_K8S_ARRAY_INDEX, value: '3'}]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses: [{name: main, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}]
  expect: {needs: [{evidence: errorFiles, location: 's3://data/e1/n0/data/0'}]}

- id: flyte-map-plain-task
  note: 'Near miss: a plain task takes no notice of the variables.'
  source: flytekit flytekit/bin/entrypoint.py
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: 'n', uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z', labels: {execution-id: e1, node-id: n0}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: main
          args: [pyflyte-execute, --output-prefix, 's3://data/e1/n0/data/0', --resolver, flytekit.core.python_auto_container.default_task_resolver, --, task-module, m]
          env: [{name: BATCH_JOB_ARRAY_INDEX_VAR_NAME, value: FLYTE_K8S_ARRAY_INDEX}, {name: FLYTE_K8S_ARRAY_INDEX, value: '3'}]
    status:
      phase: Succeeded
      startTime: '2026-12-01T10:00:00Z'
      containerStatuses: [{name: main, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-12-01T10:10:00Z'}}}]
  expect: {needs: [{evidence: errorFiles, location: 's3://data/e1/n0/data/0'}]}
