# Pods of Flyte, and error files. Model-labelled.

- id: core-09
  note: A raw container wrote an ErrorDocument with origin USER and no kind, so the failure is permanent and the user's.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: alft7st2q8jftb9qrz77-a0-0
      namespace: flyte
      labels:
        flyte.org/project: flytesnacks
        flyte.org/domain: production
        flyte.org/run: alft7st2q8jftb9qrz77
        flyte.org/action: a0
        project: flytesnacks
        domain: production
      annotations: {cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'}
      ownerReferences:
        - {apiVersion: flyte.org/v1, kind: TaskAction, name: alft7st2q8jftb9qrz77-a0, uid: f06d3fef-7019-46a0-8381-e88f38c0c8fd, controller: true}
    spec:
      restartPolicy: Never
      containers:
        - name: alft7st2q8jftb9qrz77-a0-0
          image: ghcr.io/acme/bench:v7
          command: [/bin/run-benchmark, /var/flyte/inputs, /var/flyte/outputs]
          env: [{name: FLYTE_INTERNAL_EXECUTION_ID, value: alft7st2q8jftb9qrz77}]
          volumeMounts: [{name: flyte-inputs, mountPath: /var/flyte/inputs}, {name: flyte-outputs, mountPath: /var/flyte/outputs}]
          terminationMessagePolicy: FallbackToLogsOnError
      initContainers:
        - name: flyte-copilot-uploader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          restartPolicy: Always
          command: [/bin/flyte-copilot]
          args: [sidecar, --timeout, 1h0m0s, --to-output-prefix, 's3://flyte-data/alft7st2q8jftb9qrz77/a0/1', --from-local-dir, /var/flyte/outputs]
          volumeMounts: [{name: flyte-outputs, mountPath: /var/flyte/outputs}]
          terminationMessagePolicy: FallbackToLogsOnError
        - name: flyte-copilot-downloader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          command: [/bin/flyte-copilot]
          args: [download, --from-remote, 's3://flyte-data/alft7st2q8jftb9qrz77/a0/inputs.pb', --to-local-dir, /var/flyte/inputs]
          volumeMounts: [{name: flyte-inputs, mountPath: /var/flyte/inputs}]
          terminationMessagePolicy: FallbackToLogsOnError
      terminationGracePeriodSeconds: 3600
      volumes: [{name: flyte-inputs, emptyDir: {}}, {name: flyte-outputs, emptyDir: {}}]
    status:
      phase: Succeeded
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-02-22T04:20:35Z'}
        - {type: Ready, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-02-22T04:21:50Z'}
        - {type: ContainersReady, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-02-22T04:21:50Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-02-22T04:20:20Z'}
      initContainerStatuses:
        - name: flyte-copilot-uploader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-02-22T04:21:50Z'}}
        - name: flyte-copilot-downloader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-02-22T04:21:50Z'}}
      containerStatuses:
        - name: alft7st2q8jftb9qrz77-a0-0
          image: ghcr.io/acme/bench:v7
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-02-22T04:21:50Z'}}
  errorFiles: [{name: _ERROR, content: CjIKD0JlbmNobWFya0ZhaWxlZBIddGhlIG1vZGVsIHJlamVjdGVkIHRoZSBwcm9tcHQgAQ==}]
  now: '2026-02-22T04:21:55Z'
  expect:
    outcome: Failed
    cause: Declared
    origin: User
    recoverable: false
    code: BenchmarkFailed
    message: the model rejected the prompt
    orchestrator:
      name: flyte
      outcome: Failed
      phase: PermanentFailure
      origin: User
      recoverable: false
      code: BenchmarkFailed
      message: the model rejected the prompt
  source: https://github.com/flyteorg/flyte/pull/7960

- id: core-10
  note: The same document from another encoder, with fields out of order and one unknown field, is still a document.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: bpk4k7smbr9w2fh26mf6-bmmxtvqxctk6-2
      namespace: flyte
      labels:
        flyte.org/project: vision
        flyte.org/domain: production
        flyte.org/run: bpk4k7smbr9w2fh26mf6
        flyte.org/action: bmmxtvqxctk6
        project: vision
        domain: production
        flyte.org/managed: 'true'
        run: bpk4k7smbr9w2fh26mf6
        action: bmmxtvqxctk6
        attempt: '3'
        task-name: resize
      annotations: {cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'}
      ownerReferences:
        - apiVersion: flyte.org/v1
          kind: TaskAction
          name: bpk4k7smbr9w2fh26mf6-bmmxtvqxctk6
          uid: acab1a6b-c69d-4bd8-b3fa-7aa7e1fab9d7
          controller: true
    spec:
      restartPolicy: Never
      containers:
        - name: bpk4k7smbr9w2fh26mf6-bmmxtvqxctk6-2
          image: ghcr.io/acme/bench:v7
          command: [/bin/run-benchmark, /var/flyte/inputs, /var/flyte/outputs]
          env: [{name: FLYTE_INTERNAL_EXECUTION_ID, value: bpk4k7smbr9w2fh26mf6}]
          volumeMounts: [{name: flyte-inputs, mountPath: /var/flyte/inputs}, {name: flyte-outputs, mountPath: /var/flyte/outputs}]
          terminationMessagePolicy: FallbackToLogsOnError
      initContainers:
        - name: flyte-copilot-uploader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          restartPolicy: Always
          command: [/bin/flyte-copilot]
          args:
            - sidecar
            - --timeout
            - 1h0m0s
            - --to-output-prefix
            - s3://flyte-data/bpk4k7smbr9w2fh26mf6/bmmxtvqxctk6/1
            - --from-local-dir
            - /var/flyte/outputs
          volumeMounts: [{name: flyte-outputs, mountPath: /var/flyte/outputs}]
          terminationMessagePolicy: FallbackToLogsOnError
        - name: flyte-copilot-downloader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          command: [/bin/flyte-copilot]
          args: [download, --from-remote, 's3://flyte-data/bpk4k7smbr9w2fh26mf6/bmmxtvqxctk6/inputs.pb', --to-local-dir, /var/flyte/inputs]
          volumeMounts: [{name: flyte-inputs, mountPath: /var/flyte/inputs}]
          terminationMessagePolicy: FallbackToLogsOnError
      terminationGracePeriodSeconds: 3600
      volumes: [{name: flyte-inputs, emptyDir: {}}, {name: flyte-outputs, emptyDir: {}}]
    status:
      phase: Succeeded
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-07-12T13:16:58Z'}
        - {type: Ready, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-07-12T13:18:13Z'}
        - {type: ContainersReady, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-07-12T13:18:13Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-07-12T13:16:43Z'}
      initContainerStatuses:
        - name: flyte-copilot-uploader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-07-12T13:18:13Z'}}
        - name: flyte-copilot-downloader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-07-12T13:18:13Z'}}
      containerStatuses:
        - name: bpk4k7smbr9w2fh26mf6-bmmxtvqxctk6-2
          image: ghcr.io/acme/bench:v7
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-07-12T13:18:13Z'}}
  errorFiles: [{name: _ERROR, content: CjUgARIddGhlIG1vZGVsIHJlamVjdGVkIHRoZSBwcm9tcHSYBgcKD0JlbmNobWFya0ZhaWxlZA==}]
  now: '2026-07-12T13:18:18Z'
  expect:
    outcome: Failed
    cause: Declared
    origin: User
    recoverable: false
    code: BenchmarkFailed
    message: the model rejected the prompt
    orchestrator:
      name: flyte
      outcome: Failed
      phase: PermanentFailure
      origin: User
      recoverable: false
      code: BenchmarkFailed
      message: the model rejected the prompt
  source: https://github.com/flyteorg/flyte/pull/7960

- id: core-11
  note: A plain-text error file stays a recoverable OutputUploadFailed with no origin.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: fds4vf7hv9qpt6btcm5z-bb7jwwkqvpxp-0
      namespace: flyte
      labels:
        flyte.org/project: churn
        flyte.org/domain: production
        flyte.org/run: fds4vf7hv9qpt6btcm5z
        flyte.org/action: bb7jwwkqvpxp
        project: churn
        domain: production
      annotations: {cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'}
      ownerReferences:
        - apiVersion: flyte.org/v1
          kind: TaskAction
          name: fds4vf7hv9qpt6btcm5z-bb7jwwkqvpxp
          uid: 62397bc7-0176-4741-bab9-f87ff5059285
          controller: true
    spec:
      restartPolicy: Never
      containers:
        - name: fds4vf7hv9qpt6btcm5z-bb7jwwkqvpxp-0
          image: ghcr.io/acme/train:1.4
          command: [/bin/run-benchmark, /var/flyte/inputs, /var/flyte/outputs]
          env: [{name: FLYTE_INTERNAL_EXECUTION_ID, value: fds4vf7hv9qpt6btcm5z}]
          volumeMounts: [{name: flyte-inputs, mountPath: /var/flyte/inputs}, {name: flyte-outputs, mountPath: /var/flyte/outputs}]
          terminationMessagePolicy: FallbackToLogsOnError
      initContainers:
        - name: flyte-copilot-uploader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          restartPolicy: Always
          command: [/bin/flyte-copilot]
          args:
            - sidecar
            - --timeout
            - 1h0m0s
            - --to-output-prefix
            - s3://flyte-data/fds4vf7hv9qpt6btcm5z/bb7jwwkqvpxp/1
            - --from-local-dir
            - /var/flyte/outputs
          volumeMounts: [{name: flyte-outputs, mountPath: /var/flyte/outputs}]
          terminationMessagePolicy: FallbackToLogsOnError
        - name: flyte-copilot-downloader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          command: [/bin/flyte-copilot]
          args: [download, --from-remote, 's3://flyte-data/fds4vf7hv9qpt6btcm5z/bb7jwwkqvpxp/inputs.pb', --to-local-dir, /var/flyte/inputs]
          volumeMounts: [{name: flyte-inputs, mountPath: /var/flyte/inputs}]
          terminationMessagePolicy: FallbackToLogsOnError
      terminationGracePeriodSeconds: 3600
      volumes: [{name: flyte-inputs, emptyDir: {}}, {name: flyte-outputs, emptyDir: {}}]
    status:
      phase: Succeeded
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-10-14T16:38:40Z'}
        - {type: Ready, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-10-14T16:39:55Z'}
        - {type: ContainersReady, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-10-14T16:39:55Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-14T16:38:25Z'}
      initContainerStatuses:
        - name: flyte-copilot-uploader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-10-14T16:39:55Z'}}
        - name: flyte-copilot-downloader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-10-14T16:39:55Z'}}
      containerStatuses:
        - name: fds4vf7hv9qpt6btcm5z-bb7jwwkqvpxp-0
          image: ghcr.io/acme/train:1.4
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-10-14T16:39:55Z'}}
  errorFiles: [{name: _ERROR, content: ZmFpbGVk}]
  now: '2026-10-14T16:40:00Z'
  expect:
    outcome: Failed
    cause: ErrorText
    origin: Unknown
    recoverable: true
    code: OutputUploadFailed
    message: 'User Error: failed'
    orchestrator:
      name: flyte
      outcome: Failed
      phase: RetryableFailure
      origin: Unknown
      recoverable: true
      code: OutputUploadFailed
      message: 'User Error: failed'
  source: https://github.com/flyteorg/flyte/pull/7960

- id: core-12
  note: The stored error.pb that the uploader forwards gives the same permanent user error.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: bv7wjrctpxwjvrt9prpb-a8k2hwxhd8w8-1
      namespace: flyte
      labels:
        flyte.org/project: churn
        flyte.org/domain: production
        flyte.org/run: bv7wjrctpxwjvrt9prpb
        flyte.org/action: a8k2hwxhd8w8
        project: churn
        domain: production
        flyte.org/managed: 'true'
        run: bv7wjrctpxwjvrt9prpb
        action: a8k2hwxhd8w8
        attempt: '2'
        task-name: score
      annotations: {cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'}
      ownerReferences:
        - apiVersion: flyte.org/v1
          kind: TaskAction
          name: bv7wjrctpxwjvrt9prpb-a8k2hwxhd8w8
          uid: 03ba33db-73f7-4a8e-8445-d656de3a5db5
          controller: true
    spec:
      restartPolicy: Never
      containers:
        - name: bv7wjrctpxwjvrt9prpb-a8k2hwxhd8w8-1
          image: ghcr.io/acme/bench:v7
          command: [/bin/run-benchmark, /var/flyte/inputs, /var/flyte/outputs]
          env: [{name: FLYTE_INTERNAL_EXECUTION_ID, value: bv7wjrctpxwjvrt9prpb}]
          volumeMounts: [{name: flyte-inputs, mountPath: /var/flyte/inputs}, {name: flyte-outputs, mountPath: /var/flyte/outputs}]
          terminationMessagePolicy: FallbackToLogsOnError
      initContainers:
        - name: flyte-copilot-uploader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          restartPolicy: Always
          command: [/bin/flyte-copilot]
          args:
            - sidecar
            - --timeout
            - 1h0m0s
            - --to-output-prefix
            - s3://flyte-data/bv7wjrctpxwjvrt9prpb/a8k2hwxhd8w8/1
            - --from-local-dir
            - /var/flyte/outputs
          volumeMounts: [{name: flyte-outputs, mountPath: /var/flyte/outputs}]
          terminationMessagePolicy: FallbackToLogsOnError
        - name: flyte-copilot-downloader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          command: [/bin/flyte-copilot]
          args: [download, --from-remote, 's3://flyte-data/bv7wjrctpxwjvrt9prpb/a8k2hwxhd8w8/inputs.pb', --to-local-dir, /var/flyte/inputs]
          volumeMounts: [{name: flyte-inputs, mountPath: /var/flyte/inputs}]
          terminationMessagePolicy: FallbackToLogsOnError
      terminationGracePeriodSeconds: 3600
      volumes: [{name: flyte-inputs, emptyDir: {}}, {name: flyte-outputs, emptyDir: {}}]
    status:
      phase: Succeeded
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-10-15T13:58:11Z'}
        - {type: Ready, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-10-15T13:59:26Z'}
        - {type: ContainersReady, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-10-15T13:59:26Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-10-15T13:57:56Z'}
      initContainerStatuses:
        - name: flyte-copilot-uploader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-10-15T13:59:26Z'}}
        - name: flyte-copilot-downloader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-10-15T13:59:26Z'}}
      containerStatuses:
        - name: bv7wjrctpxwjvrt9prpb-a8k2hwxhd8w8-1
          image: ghcr.io/acme/bench:v7
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-10-15T13:59:26Z'}}
  errorFiles: [{name: error.pb, content: CjIKD0JlbmNobWFya0ZhaWxlZBIddGhlIG1vZGVsIHJlamVjdGVkIHRoZSBwcm9tcHQgAQ==}]
  now: '2026-10-15T13:59:31Z'
  expect:
    outcome: Failed
    cause: Declared
    origin: User
    recoverable: false
    code: BenchmarkFailed
    message: the model rejected the prompt
    orchestrator:
      name: flyte
      outcome: Failed
      phase: PermanentFailure
      origin: User
      recoverable: false
      code: BenchmarkFailed
      message: the model rejected the prompt
  source: https://github.com/flyteorg/flyte/pull/7960

- id: core-13
  note: 'A raw container exits 1: Flyte charges the system budget, though the failure is the user''s.'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: blf8zhpmdhhlvh4l25ms-a0-1
      namespace: flyte
      labels:
        flyte.org/project: churn
        flyte.org/domain: staging
        flyte.org/run: blf8zhpmdhhlvh4l25ms
        flyte.org/action: a0
        project: churn
        domain: staging
      annotations: {cluster-autoscaler.kubernetes.io/safe-to-evict: 'false'}
    spec:
      restartPolicy: Never
      containers:
        - name: blf8zhpmdhhlvh4l25ms-a0-1
          image: ghcr.io/acme/train:1.4
          command: [/bin/run-benchmark, /var/flyte/inputs, /var/flyte/outputs]
          env: [{name: FLYTE_INTERNAL_EXECUTION_ID, value: blf8zhpmdhhlvh4l25ms}]
          volumeMounts: [{name: flyte-inputs, mountPath: /var/flyte/inputs}, {name: flyte-outputs, mountPath: /var/flyte/outputs}]
          terminationMessagePolicy: FallbackToLogsOnError
      initContainers:
        - name: flyte-copilot-uploader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          restartPolicy: Always
          command: [/bin/flyte-copilot]
          args: [sidecar, --timeout, 1h0m0s, --to-output-prefix, 's3://flyte-data/blf8zhpmdhhlvh4l25ms/a0/1', --from-local-dir, /var/flyte/outputs]
          volumeMounts: [{name: flyte-outputs, mountPath: /var/flyte/outputs}]
          terminationMessagePolicy: FallbackToLogsOnError
        - name: flyte-copilot-downloader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          command: [/bin/flyte-copilot]
          args: [download, --from-remote, 's3://flyte-data/blf8zhpmdhhlvh4l25ms/a0/inputs.pb', --to-local-dir, /var/flyte/inputs]
          volumeMounts: [{name: flyte-inputs, mountPath: /var/flyte/inputs}]
          terminationMessagePolicy: FallbackToLogsOnError
      terminationGracePeriodSeconds: 3600
      volumes: [{name: flyte-inputs, emptyDir: {}}, {name: flyte-outputs, emptyDir: {}}]
    status:
      phase: Failed
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-04-20T04:55:14Z'}
        - {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2026-04-20T04:56:29Z'}
        - {type: ContainersReady, status: 'False', reason: PodFailed, lastTransitionTime: '2026-04-20T04:56:29Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-04-20T04:54:59Z'}
      initContainerStatuses:
        - name: flyte-copilot-uploader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-04-20T04:56:29Z'}}
        - name: flyte-copilot-downloader
          image: cr.flyte.org/flyteorg/flyte-binary-v2:latest
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-04-20T04:56:29Z'}}
      containerStatuses:
        - name: blf8zhpmdhhlvh4l25ms-a0-1
          image: ghcr.io/acme/train:1.4
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-04-20T04:56:29Z', message: "the model rejected the prompt\n"}}
  now: '2026-04-20T04:56:34Z'
  expect:
    outcome: Failed
    cause: NonZeroExit
    origin: User
    recoverable: true
    exitCode: 1
    orchestrator:
      name: flyte
      outcome: Failed
      phase: RetryableFailure
      origin: System
      recoverable: true
      code: Interrupted
      message: "Pod failed. No message received from kubernetes.\r\n[flyte-copilot-uploader] terminated with ExitCode 0.\r\n[flyte-copilot-downloader] terminated with ExitCode 0.\r\n[blf8zhpmdhhlvh4l25ms-a0-1] terminated with exit code (1). Reason [Error]. Message: \nthe model rejected the prompt\n."
  source: https://github.com/flyteorg/flyte/pull/7960

- id: edge-05
  source: made up
  note: The annotated primary exits 0 while the container beside it runs on.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-74920b
      namespace: work
      uid: 74920bdb-fda0-5ad6-8f79-9e627cd53113
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {flyte.org/run: run, flyte.org/action: a0}
      annotations: {primary_container_name: primary}
    spec:
      restartPolicy: Never
      containers: [{name: primary, image: 'registry.example.com/team/app:1.0'}, {name: dask, image: 'registry.example.com/team/app:1.0'}]
      nodeName: node-a
    status:
      phase: Running
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: primary
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: dask
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
  errorFiles: []
  expect: {outcome: Succeeded, cause: '', orchestrator: {name: flyte}}

- id: edge-15
  source: made up
  note: An evicted pod left a document with neither kind nor origin.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-83a8b4
      namespace: work
      uid: 83a8b415-598e-52b1-8ff1-49697ffe7d72
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {flyte.org/run: run, flyte.org/action: a0}
    spec: {restartPolicy: Never, containers: [{name: task, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Failed
      reason: Evicted
      message: 'The node was low on resource: memory. Threshold quantity: 100Mi, available: 52Mi.'
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: task
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  errorFiles: [{name: error.pb, content: ChoKCEJhZElucHV0Eg5ubyBzdWNoIGNvbHVtbg==}]
  expect: {outcome: Failed, cause: Declared, origin: Unknown, recoverable: false, code: BadInput, retry: {action: Stop}, orchestrator: {name: flyte}}

- id: edge-16
  source: made up
  note: An evicted pod left a plain-text error file.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-4029cd
      namespace: work
      uid: 4029cdf7-8fc7-5170-adbb-cec053d48d0b
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {flyte.org/run: run, flyte.org/action: a0}
    spec: {restartPolicy: Never, containers: [{name: task, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Failed
      reason: Evicted
      message: 'The node was low on resource: memory. Threshold quantity: 100Mi, available: 52Mi.'
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: task
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  errorFiles: [{name: _ERROR, content: Z290IFNJR1RFUk0=}]
  expect:
    outcome: Failed
    cause: ErrorText
    origin: Unknown
    recoverable: true
    code: OutputUploadFailed
    message: 'User Error: got SIGTERM'
    retry: {action: Retry, budget: User, remaining: 1, after: 10s, avoidNode: ''}
    orchestrator: {name: flyte}

- id: edge-17
  source: made up
  note: Two workers stored documents, and the one whose name sorts last is the earlier.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-841375
      namespace: work
      uid: 8413756f-e494-5bf1-af52-5f2cda78168b
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {flyte.org/run: run, flyte.org/action: a0}
    spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: pytorch
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  errorFiles:
    - {name: error-a.pb, content: Ch8KCFBlZXJHb25lEglwZWVyIGxlZnQgASoGCO7Dlc0G}
    - {name: error-b.pb, content: Ci8KC05jY2xUaW1lb3V0EhRjb2xsZWN0aXZlIHRpbWVkIG91dBgBIAIqBgjkw5XNBg==}
  expect: {outcome: Failed, cause: Declared, origin: System, recoverable: true, code: NcclTimeout, orchestrator: {name: flyte}}

- id: edge-20
  source: made up
  note: The task exits 0 and its stored error file is plain text.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-94dca4
      namespace: work
      uid: 94dca4d2-a26c-56d5-b8a0-174c95648d0c
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {flyte.org/run: run, flyte.org/action: a0}
    spec: {restartPolicy: Never, containers: [{name: task, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: task
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  errorFiles: [{name: error.pb, content: b29wcywgbm90IHByb3RvYnVmCg==}]
  expect: {outcome: Failed, cause: BadErrorFile, origin: System, recoverable: true, code: ErrorFileBadFormat, orchestrator: {name: flyte}}

- id: edge-22
  source: made up
  note: The task wrote a document and exited 0, and the uploader is still running.
  now: '2026-03-02T10:10:02Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-3ae82b
      namespace: work
      uid: 3ae82b6d-f822-5e03-84e4-41ab5261759a
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {flyte.org/run: run, flyte.org/action: a0}
    spec:
      restartPolicy: Never
      containers: [{name: task, image: 'registry.example.com/team/app:1.0'}]
      initContainers:
        - {name: flyte-copilot-uploader, image: 'registry.example.com/team/app:1.0', restartPolicy: Always}
        - {name: flyte-copilot-downloader, image: 'registry.example.com/team/app:1.0'}
      nodeName: node-a
    status:
      phase: Running
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: flyte-copilot-uploader
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
        - name: flyte-copilot-downloader
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:00:05Z'}}
      containerStatuses:
        - name: task
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  errorFiles: [{name: _ERROR, content: ChwKCEJhZElucHV0Eg5ubyBzdWNoIGNvbHVtbiAB}]
  expect: {outcome: Running, cause: Declared, origin: User, recoverable: false, code: BadInput, orchestrator: {name: flyte}}

- id: edge-54
  source: made up
  note: The task exits 1 and the uploader, a native sidecar, exits 2.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-7f8922
      namespace: work
      uid: 7f8922ca-ab4e-57bc-ab2f-54ff6c8d0afc
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {flyte.org/run: run, flyte.org/action: a0}
    spec:
      restartPolicy: Never
      containers: [{name: task, image: 'registry.example.com/team/app:1.0'}]
      initContainers:
        - {name: flyte-copilot-uploader, image: 'registry.example.com/team/app:1.0', restartPolicy: Always}
        - {name: flyte-copilot-downloader, image: 'registry.example.com/team/app:1.0'}
      nodeName: node-a
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: flyte-copilot-uploader
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:05Z'}}
        - name: flyte-copilot-downloader
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:00:05Z'}}
      containerStatuses:
        - name: task
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  errorFiles: []
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, container: task, exitCode: 1, orchestrator: {name: flyte}}

- id: edge-55
  source: made up
  note: The task exits 0 and the uploader, a native sidecar, exits 1.
  now: '2026-03-02T10:11:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-941690
      namespace: work
      uid: 94169041-c5c5-5a42-94da-e74ce2625c7e
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {flyte.org/run: run, flyte.org/action: a0}
    spec:
      restartPolicy: Never
      containers: [{name: task, image: 'registry.example.com/team/app:1.0'}]
      initContainers:
        - {name: flyte-copilot-uploader, image: 'registry.example.com/team/app:1.0', restartPolicy: Always}
        - {name: flyte-copilot-downloader, image: 'registry.example.com/team/app:1.0'}
      nodeName: node-a
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      initContainerStatuses:
        - name: flyte-copilot-uploader
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:05Z'}}
        - name: flyte-copilot-downloader
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:00:05Z'}}
      containerStatuses:
        - name: task
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:02Z', finishedAt: '2026-03-02T10:10:00Z'}}
  errorFiles: []
  expect:
    outcome: Failed
    cause: HelperFailed
    origin: System
    recoverable: true
    container: flyte-copilot-uploader
    exitCode: 1
    orchestrator: {name: flyte}

- id: field-0020
  note: A preempted node came back under the same name and rejected its old pod, which Flyte called a user error.
  source: https://github.com/flyteorg/flyte/issues/3958
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-46c528
      namespace: work
      uid: 46c52844-af27-4114-a6be-51a04f1d3705
      creationTimestamp: '2026-03-02T10:00:00Z'
      annotations: {primary_container_name: primary}
      labels: {execution-id: run-44af2, node-id: n0, task-name: demo-task, workflow-name: demo-wf, project: demo, domain: development}
      ownerReferences:
        - {apiVersion: flyte.lyft.com/v1alpha1, kind: flyteworkflow, name: run-44af2, uid: 8742e4d8-18ea-42ae-9ad7-c33d347889fd, controller: true}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers:
        - name: primary
          image: registry.example.com/team/app:1.0
          env: [{name: FLYTE_INTERNAL_EXECUTION_ID, value: run-44af2}, {name: FLYTE_ATTEMPT_NUMBER, value: '0'}]
    status: {phase: Failed, reason: NodeAffinity, message: Pod Predicate NodeAffinity failed, startTime: '2026-03-02T10:00:01Z'}
  now: '2026-03-02T11:00:01Z'
  expect: {outcome: Failed, cause: AdmissionRejected, origin: System, recoverable: true, orchestrator: {name: flyte}}

- id: field-0026
  note: A raw container wrote plain text to its error file, which can say neither whose fault it was nor whether to retry.
  source: https://github.com/flyteorg/flyte/pull/7960
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-5b9d79
      namespace: work
      uid: 5b9d796d-fa02-44b4-a674-e71eeb93c6ad
      creationTimestamp: '2026-03-02T10:00:00Z'
      annotations: {primary_container_name: primary}
      labels: {execution-id: run-6dfa0, node-id: n0, task-name: demo-task, workflow-name: demo-wf, project: demo, domain: development}
      ownerReferences:
        - {apiVersion: flyte.lyft.com/v1alpha1, kind: flyteworkflow, name: run-6dfa0, uid: 904180ae-f792-4e15-9db7-bdba881062b8, controller: true}
    spec:
      restartPolicy: Never
      nodeName: node-a
      initContainers: [{name: flyte-copilot-downloader, image: 'registry.example.com/team/app:1.0'}]
      containers:
        - name: primary
          image: registry.example.com/team/app:1.0
          env: [{name: FLYTE_INTERNAL_EXECUTION_ID, value: run-6dfa0}, {name: FLYTE_ATTEMPT_NUMBER, value: '0'}]
        - {name: flyte-copilot-uploader, image: 'registry.example.com/team/app:1.0'}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      initContainerStatuses:
        - name: flyte-copilot-downloader
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:00:08Z'}}
      containerStatuses:
        - name: primary
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: flyte-copilot-uploader
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:10:04Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:09Z'}
        - {type: Ready, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-03-02T10:10:04Z'}
        - {type: ContainersReady, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-03-02T10:10:04Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  errorFiles: [{name: _ERROR, content: Y2hlY2tzdW0gbWlzbWF0Y2ggaW4gc2hhcmQgMwo=}]
  now: '2026-03-02T11:10:04Z'
  expect: {outcome: Failed, cause: ErrorText, origin: Unknown, recoverable: true, orchestrator: {name: flyte}}

- id: field-0033
  note: The node ended before the kubelet could say why, and Flyte blamed the reasonless failure on the user.
  source: https://github.com/flyteorg/flyte/pull/6259
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-626cd9
      namespace: work
      uid: 626cd90b-8fd8-4118-89bd-d3c5c2acc8d3
      creationTimestamp: '2026-03-02T10:00:00Z'
      annotations: {primary_container_name: primary}
      labels: {execution-id: run-0b8fd, node-id: n0, task-name: demo-task, workflow-name: demo-wf, project: demo, domain: development}
      ownerReferences:
        - {apiVersion: flyte.lyft.com/v1alpha1, kind: flyteworkflow, name: run-0b8fd, uid: b1224e23-8898-4e82-a7aa-8d6b7f42451d, controller: true}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers:
        - name: primary
          image: registry.example.com/team/app:1.0
          env: [{name: FLYTE_INTERNAL_EXECUTION_ID, value: run-0b8fd}, {name: FLYTE_ATTEMPT_NUMBER, value: '0'}]
    status: {phase: Failed, startTime: '2026-03-02T10:00:01Z'}
  now: '2026-03-02T11:00:01Z'
  expect: {outcome: Failed, cause: Unknown, origin: Unknown, recoverable: true, orchestrator: {name: flyte}}

- id: field-0057
  note: An OOM-killed task exited 0, so Flyte took it for a success and failed later with an unrelated error.
  source: https://github.com/flyteorg/flyteplugins/pull/48
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-942486
      namespace: work
      uid: 94248647-acc3-47c3-8b54-8d8844346621
      creationTimestamp: '2026-03-02T10:00:00Z'
      annotations: {primary_container_name: primary}
      labels: {execution-id: run-47acc, node-id: n0, task-name: demo-task, workflow-name: demo-wf, project: demo, domain: development}
      ownerReferences:
        - {apiVersion: flyte.lyft.com/v1alpha1, kind: flyteworkflow, name: run-47acc, uid: 5e8cfebe-8794-4dde-a927-52128f945f5a, controller: true}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers:
        - name: primary
          image: registry.example.com/team/app:1.0
          resources: {limits: {memory: 200Mi}}
          env: [{name: FLYTE_INTERNAL_EXECUTION_ID, value: run-47acc}, {name: FLYTE_ATTEMPT_NUMBER, value: '0'}]
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: primary
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: OOMKilled, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:00:40Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - {type: Ready, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-03-02T10:00:40Z'}
        - {type: ContainersReady, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-03-02T10:00:40Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:40Z'
  expect: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, orchestrator: {name: flyte}}

- id: field-0064
  note: A raw container declared a permanent user error and copilot rewrote it as a retryable upload failure.
  source: https://github.com/flyteorg/flyte/pull/7960
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-a5b16b
      namespace: work
      uid: a5b16b12-e076-4361-b9eb-7de4bd9f0fd8
      creationTimestamp: '2026-03-02T10:00:00Z'
      annotations: {primary_container_name: primary}
      labels: {execution-id: run-12e07, node-id: n0, task-name: demo-task, workflow-name: demo-wf, project: demo, domain: development}
      ownerReferences:
        - {apiVersion: flyte.lyft.com/v1alpha1, kind: flyteworkflow, name: run-12e07, uid: 5ade14f4-8fc5-40c1-a2ee-dd3f1501bf06, controller: true}
    spec:
      restartPolicy: Never
      nodeName: node-a
      initContainers: [{name: flyte-copilot-downloader, image: 'registry.example.com/team/app:1.0'}]
      containers:
        - name: primary
          image: registry.example.com/team/app:1.0
          env: [{name: FLYTE_INTERNAL_EXECUTION_ID, value: run-12e07}, {name: FLYTE_ATTEMPT_NUMBER, value: '0'}]
        - {name: flyte-copilot-uploader, image: 'registry.example.com/team/app:1.0'}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      initContainerStatuses:
        - name: flyte-copilot-downloader
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: true
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:00:08Z'}}
      containerStatuses:
        - name: primary
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:10:00Z'}}
        - name: flyte-copilot-uploader
          image: registry.example.com/team/app:1.0
          imageID: ''
          ready: false
          restartCount: 0
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:20Z', finishedAt: '2026-03-02T10:10:04Z'}}
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:09Z'}
        - {type: Ready, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-03-02T10:10:04Z'}
        - {type: ContainersReady, status: 'False', reason: PodCompleted, lastTransitionTime: '2026-03-02T10:10:04Z'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  errorFiles: [{name: _ERROR, content: CjQKDUlucHV0UmVqZWN0ZWQSIXRoZSBpbnB1dCBkaWQgbm90IHBhc3MgdmFsaWRhdGlvbiAB}]
  now: '2026-03-02T11:10:04Z'
  expect: {outcome: Failed, cause: Declared, orchestrator: {name: flyte}}

- id: field-0088
  note: An upper-case image name can never be pulled, yet the task was shown as running.
  source: https://github.com/flyteorg/flyteplugins/pull/209
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: task-f2a4d5
      namespace: work
      uid: f2a4d5cc-08d7-4f3f-a30e-00b77233e1e5
      creationTimestamp: '2026-03-02T10:00:00Z'
      annotations: {primary_container_name: primary}
      labels: {execution-id: run-cc08d, node-id: n0, task-name: demo-task, workflow-name: demo-wf, project: demo, domain: development}
      ownerReferences:
        - {apiVersion: flyte.lyft.com/v1alpha1, kind: flyteworkflow, name: run-cc08d, uid: 30204162-8498-4283-896d-d25c1cc99be1, controller: true}
    spec:
      restartPolicy: Never
      nodeName: node-a
      containers:
        - name: primary
          image: TEAM/Demo/app:latest
          env: [{name: FLYTE_INTERNAL_EXECUTION_ID, value: run-cc08d}, {name: FLYTE_ATTEMPT_NUMBER, value: '0'}]
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: primary
          image: TEAM/Demo/app:latest
          imageID: ''
          ready: false
          restartCount: 0
          state:
            waiting:
              reason: InvalidImageName
              message: 'Failed to apply default image tag "TEAM/Demo/app:latest": couldn''t parse image reference "TEAM/Demo/app:latest": invalid reference format: repository name must be lowercase'
      conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-03-02T10:00:01Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [primary]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - type: ContainersReady
          status: 'False'
          reason: ContainersNotReady
          message: 'containers with unready status: [primary]'
          lastTransitionTime: '2026-03-02T10:00:01Z'
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
  now: '2026-03-02T11:00:01Z'
  expect: {outcome: Failed, cause: ImageUnavailable, origin: User, recoverable: false, orchestrator: {name: flyte}}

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

- id: helper-loop-no-last-state
  source: made up
  pod:
    metadata: {labels: {flyte.org/run: r}}
    status: {phase: Failed, containerStatuses: [{name: task}, {name: flyte-copilot-uploader, state: {waiting: {reason: CrashLoopBackOff}}}]}
  expect: {cause: HelperFailed}
