# Pods of the platform prow: successes, failures, helpers and traps. Model-labelled.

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

- id: prow-success
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
  source: made up from the platform's source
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
