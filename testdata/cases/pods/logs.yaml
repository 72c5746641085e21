# How a log bears on a verdict. Model-labelled.

- id: log-MissingDependency
  source: made up
  note: the log sharpens the exit
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs:
    - container: main
      text: |
        Traceback (most recent call last):
          File "/app/job.py", line 3, in <module>
            main()
        ModuleNotFoundError: No module named 'polars'
  expect: {outcome: Failed, cause: MissingDependency, rule: log_error}

- id: log-not-MissingDependency
  source: made up
  note: 'near miss: a fetch failed first'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs:
    - container: main
      text: |
        curl: (22) The requested URL returned error: 503
        Traceback (most recent call last):
          File "/app/job.py", line 3, in <module>
            main()
        ModuleNotFoundError: No module named 'polars'
  expect: {cause: NonZeroExit, recoverable: true, rule: non_zero_exit}

- id: log-InvalidCode
  source: made up
  note: the log sharpens the exit
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs: [{container: main, text: "  File \"/app/job.py\", line 2\n    def f(\n         ^\nSyntaxError: '(' was never closed\n"}]
  expect: {outcome: Failed, cause: InvalidCode, rule: log_error}

- id: log-not-InvalidCode
  source: made up
  note: 'near miss: the text was data'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs: [{container: main, text: "  File \"<string>\", line 1\n    1 +\n       ^\nSyntaxError: invalid syntax\n"}]
  expect: {cause: NonZeroExit, recoverable: true, rule: non_zero_exit}

- id: log-BadUsage
  source: made up
  note: the log sharpens the exit
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs: [{container: main, text: "Error: unknown flag: --shards\n"}]
  expect: {outcome: Failed, cause: BadUsage, rule: log_error}

- id: log-not-BadUsage
  source: made up
  note: 'near miss: only a value is wrong'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs: [{container: main, text: "Error: invalid argument \"x\" for \"--shards\" flag\n"}]
  expect: {cause: NonZeroExit, recoverable: true, rule: non_zero_exit}

- id: log-OutOfMemory
  source: made up
  note: the log sharpens the exit
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs: [{container: main, text: "Exception in thread \"main\" java.lang.OutOfMemoryError: Java heap space\n"}]
  expect: {outcome: Failed, cause: OutOfMemory, rule: log_error}

- id: log-not-OutOfMemory
  source: made up
  note: 'near miss: it is a limit on threads'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs: [{container: main, text: "Exception in thread \"main\" java.lang.OutOfMemoryError: unable to create native thread\n"}]
  expect: {cause: NonZeroExit, recoverable: true, rule: non_zero_exit}

- id: log-GpuOutOfMemory
  source: made up
  note: the log sharpens the exit
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs:
    - container: main
      text: |
        Traceback (most recent call last):
          File "/app/job.py", line 3, in <module>
            main()
        torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB
  expect: {outcome: Failed, cause: GpuOutOfMemory, rule: log_error}

- id: log-not-GpuOutOfMemory
  source: made up
  note: 'near miss: it was only a warning'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs:
    - container: main
      text: |
        WARNING CUDA out of memory, halving the batch
        Traceback (most recent call last):
          File "/app/job.py", line 3, in <module>
            main()
        ValueError: loss is nan
  expect: {cause: NonZeroExit, recoverable: true, rule: non_zero_exit}

- id: log-GpuFault
  source: made up
  note: the log sharpens the exit
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs:
    - container: main
      text: |
        Traceback (most recent call last):
          File "/app/job.py", line 3, in <module>
            main()
        RuntimeError: CUDA error: uncorrectable NVLink error detected during the execution
  expect: {outcome: Failed, cause: GpuFault, rule: log_error}

- id: log-not-GpuFault
  source: made up
  note: 'near miss: that is the program''s bug'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs:
    - container: main
      text: |
        Traceback (most recent call last):
          File "/app/job.py", line 3, in <module>
            main()
        RuntimeError: CUDA error: an illegal memory access was encountered
  expect: {cause: NonZeroExit, recoverable: true, rule: non_zero_exit}

- id: log-GpuUnavailable
  source: made up
  note: the log sharpens the exit
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs:
    - container: main
      text: |
        Traceback (most recent call last):
          File "/app/job.py", line 3, in <module>
            main()
        RuntimeError: No CUDA GPUs are available
  expect: {outcome: Failed, cause: GpuUnavailable, rule: log_error}

- id: log-not-GpuUnavailable
  source: made up
  note: 'near miss: the build is at fault, not the device'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs:
    - container: main
      text: |
        Traceback (most recent call last):
          File "/app/job.py", line 3, in <module>
            main()
        AssertionError: Torch not compiled with CUDA enabled
  expect: {cause: NonZeroExit, recoverable: true, rule: non_zero_exit}

- id: log-DiskFull
  source: made up
  note: the log sharpens the exit
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs:
    - container: main
      text: |
        Traceback (most recent call last):
          File "/app/job.py", line 3, in <module>
            main()
        OSError: [Errno 122] Disk quota exceeded
  expect: {outcome: Failed, cause: DiskFull, rule: log_error}

- id: log-not-DiskFull
  source: made up
  note: 'near miss: it is a limit on watches'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs:
    - container: main
      text: |
        Traceback (most recent call last):
          File "/app/job.py", line 3, in <module>
            main()
        OSError: [Errno 28] inotify watch limit reached
  expect: {cause: NonZeroExit, recoverable: true, rule: non_zero_exit}

- id: log-DependencyUnavailable
  source: made up
  note: the log sharpens the exit
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs: [{container: main, text: "curl: (22) The requested URL returned error: 502\n"}]
  expect: {outcome: Failed, cause: DependencyUnavailable, rule: log_error}

- id: log-not-DependencyUnavailable
  source: made up
  note: 'near miss: a 404 is an answer'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs: [{container: main, text: "curl: (22) The requested URL returned error: 404\n"}]
  expect: {cause: NonZeroExit, recoverable: true, rule: non_zero_exit}

- id: log-AccessDenied
  source: made up
  note: the log sharpens the exit
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs: [{container: main, text: "mkdir: cannot create directory '/out': Permission denied\n"}]
  expect: {outcome: Failed, cause: AccessDenied, rule: log_error}

- id: log-not-AccessDenied
  source: made up
  note: 'near miss: the words are only quoted'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs:
    - container: main
      text: |
        Traceback (most recent call last):
          File "/app/job.py", line 3, in <module>
            main()
        KeyError: 'permission denied'
  expect: {cause: NonZeroExit, recoverable: true, rule: non_zero_exit}

- id: log-PeerLost
  source: made up
  note: the log sharpens the exit
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs:
    - container: main
      text: |
        Traceback (most recent call last):
          File "/app/job.py", line 3, in <module>
            main()
        RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.0.0.3]:4000
  expect: {outcome: Failed, cause: PeerLost, rule: log_error}

- id: log-not-PeerLost
  source: made up
  note: 'near miss: NCCL was used wrongly'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs:
    - container: main
      text: |
        Traceback (most recent call last):
          File "/app/job.py", line 3, in <module>
            main()
        RuntimeError: NCCL error in: NCCLUtils.hpp:275, invalid usage
  expect: {cause: NonZeroExit, recoverable: true, rule: non_zero_exit}

- id: log-fields
  history: {}
  source: made up
  note: the message ends in the line
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs:
    - container: main
      text: |
        Traceback (most recent call last):
          File "/app/job.py", line 3, in <module>
            main()
        ModuleNotFoundError: No module named 'polars'
  expect:
    message: 'main: Error (exit code 1): ModuleNotFoundError: No module named ''polars'''
    logLine: 'ModuleNotFoundError: No module named ''polars'''
    signature: 'ModuleNotFoundError: No module named ''polars'''
    at: '2026-03-02T10:05:00Z'
    retry: {action: Stop}
    needs: ''

- id: log-own-message
  source: made up
  note: the container's own message stays
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          state:
            terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z', message: see the run book}
  logs:
    - container: main
      text: |
        Traceback (most recent call last):
          File "/app/job.py", line 3, in <module>
            main()
        ModuleNotFoundError: No module named 'polars'
  expect:
    cause: MissingDependency
    message: 'main: Error (exit code 1): see the run book'
    logLine: 'ModuleNotFoundError: No module named ''polars'''

- id: log-in-message
  history: {}
  source: made up
  note: the kubelet copied the log into the message
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-1
      containers: [{name: main, image: 'registry.example/app:1', terminationMessagePolicy: FallbackToLogsOnError}]
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          state:
            terminated:
              exitCode: 1
              reason: Error
              startedAt: '2026-03-02T10:00:10Z'
              finishedAt: '2026-03-02T10:05:00Z'
              message: |
                Traceback (most recent call last):
                  File "/app/job.py", line 3, in <module>
                    main()
                ModuleNotFoundError: No module named 'polars'
  expect: {cause: MissingDependency, message: 'main: Error (exit code 1): ModuleNotFoundError: No module named ''polars''', needs: ''}

- id: log-not-in-message
  history: {}
  source: made up
  note: 'near miss: under the default policy a message is no log'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          state:
            terminated:
              exitCode: 1
              reason: Error
              startedAt: '2026-03-02T10:00:10Z'
              finishedAt: '2026-03-02T10:05:00Z'
              message: |
                Traceback (most recent call last):
                  File "/app/job.py", line 3, in <module>
                    main()
                ModuleNotFoundError: No module named 'polars'
  expect: {cause: NonZeroExit, logLine: '', needs: [{evidence: logs, container: main}]}

- id: log-of-an-earlier-run
  source: made up
  note: the run before a restart does not explain this one
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs:
    - container: main
      text: |
        Traceback (most recent call last):
          File "/app/job.py", line 3, in <module>
            main()
        ModuleNotFoundError: No module named 'polars'
      previous: true
  expect: {cause: NonZeroExit, logLine: ''}

- id: log-of-a-crash-loop
  source: made up
  note: a crash loop keeps its cause, and gains the line
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: OnFailure, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          state: {waiting: {reason: CrashLoopBackOff}}
          lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}
          restartCount: 4
  logs:
    - container: main
      text: |
        Traceback (most recent call last):
          File "/app/job.py", line 3, in <module>
            main()
        ModuleNotFoundError: No module named 'polars'
      previous: true
  expect: {outcome: Running, cause: CrashLoop, logLine: 'ModuleNotFoundError: No module named ''polars'''}

- id: log-against-an-oom-kill
  history: {}
  source: made up
  note: a log refines only a plain exit
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs:
    - container: main
      text: |
        Traceback (most recent call last):
          File "/app/job.py", line 3, in <module>
            main()
        ModuleNotFoundError: No module named 'polars'
  expect: {cause: OOMKilled, logLine: '', needs: ''}

- id: log-signature
  source: made up
  note: numbers and ids are left out of a signature
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs: [{container: main, text: "2026/03/02 10:04:59 dial tcp 10.0.3.7:5432: connect: connection refused (request 7f3a9c21d4e5)\n"}]
  expect: {signature: 'service 10.0.3.7:5432'}

- id: log-of-a-step
  source: made up
  note: Tekton refuses a large result
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z', labels: {tekton.dev/taskRun: w}}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: step-a, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: step-a, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs:
    - container: step-a
      text: "2026/03/02 10:04:59 Error while writing message: Termination message is above max allowed size 4096, caused by large task result.\n"
  expect: {cause: ResultTooLarge, recoverable: false}

- id: log-not-of-a-step
  source: made up
  note: 'near miss: the same words outside Tekton'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs:
    - container: main
      text: "2026/03/02 10:04:59 Error while writing message: Termination message is above max allowed size 4096, caused by large task result.\n"
  expect: {cause: NonZeroExit}

- id: log-under-argo
  source: made up
  note: the executor's lines follow the error
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs:
    - container: main
      text: |
        Traceback (most recent call last):
          File "/app/job.py", line 3, in <module>
            main()
        ModuleNotFoundError: No module named 'polars'
        time="2026-03-02T10:04:59Z" level=info msg="sub-process exited" argo=true error="<nil>"
        time="2026-03-02T10:04:59Z" level=error msg="cannot save artifact /out" argo=true error="stat /out: no such file or directory"
        Error: exit status 1
  expect: {cause: MissingDependency, logLine: 'ModuleNotFoundError: No module named ''polars'''}

- id: log-under-kfp
  source: made up
  note: the launcher only passes the component's failure on
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-1
      containers: [{name: main, image: 'registry.example/app:1', command: [/var/run/argo/argoexec, emissary, --, /kfp-launcher/launch]}]
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs:
    - container: main
      text: |
        Traceback (most recent call last):
          File "/app/job.py", line 3, in <module>
            main()
        ModuleNotFoundError: No module named 'polars'
        I0302 10:04:59.1      19 launcher_v2.go:150] publish success.
        F0302 10:04:59.2      19 main.go:54] failed to execute component: exit status 1
        time="2026-03-02T10:04:59Z" level=info msg="sub-process exited" argo=true error="<nil>"
        time="2026-03-02T10:04:59Z" level=error msg="cannot save artifact /out" argo=true error="stat /out: no such file or directory"
        Error: exit status 1
  expect: {platform: kubeflow-pipelines, cause: MissingDependency}

- id: log-kfp-output
  source: made up
  note: the component wrote no output
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z', labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: node-1
      containers: [{name: main, image: 'registry.example/app:1', command: [/var/run/argo/argoexec, emissary, --, /kfp-launcher/launch]}]
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs:
    - container: main
      text: "F0302 10:04:59.2      19 main.go:54] failed to execute component: failed to read output parameter name=\"n\" type=\"NUMBER_INTEGER\" path=\"/tmp/kfp/outputs/n\": no such file or directory\n"
  expect: {cause: MissingOutput}
