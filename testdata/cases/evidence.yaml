# Logs, result lines and owners, and the needs and signatures of verdicts. Made up, with near misses. Model-labelled.

- id: log-MissingDependency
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
  expect: {signature: 'dial tcp #: connect: connection refused (request #)'}

- id: log-of-a-step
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

- id: result-dagster
  note: the run says that it succeeded
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z', labels: {dagster/run-id: r1}}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs: [{container: main, text: "dagster - DEBUG - etl - r1 - 1 - RUN_SUCCESS - Finished execution of run for \"etl\".\n"}]
  expect: {outcome: Succeeded, inconclusive: false, rule: result_line}

- id: result-dagster-step-in-a-run
  note: 'near miss: a step''s success is not the run''s'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z', labels: {dagster/run-id: r1}}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs: [{container: main, text: "dagster - DEBUG - etl - r1 - 1 - load - STEP_SUCCESS - Finished execution of step \"load\" in 13ms.\n"}]
  expect: {outcome: Succeeded, inconclusive: true}

- id: result-dagster-step
  note: in a pod of its own it is
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z', labels: {dagster/run-id: r1, dagster/op: load}}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs: [{container: main, text: "dagster - DEBUG - etl - r1 - 1 - load - STEP_SUCCESS - Finished execution of step \"load\" in 13ms.\n"}]
  expect: {outcome: Succeeded, inconclusive: false, rule: result_line}

- id: result-dagster-cancelled
  note: the run was cancelled
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z', labels: {dagster/run-id: r1}}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs: [{container: main, text: "dagster - ERROR - etl - r1 - 1 - RUN_CANCELED - Execution of run for \"etl\" canceled.\n"}]
  expect: {outcome: Failed, cause: Killed, rule: result_line}

- id: result-after-exit-1
  note: a result line never rescues a failure
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z', labels: {dagster/run-id: r1}}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs: [{container: main, text: "dagster - DEBUG - etl - r1 - 1 - RUN_SUCCESS - Finished execution of run for \"etl\".\n"}]
  expect: {outcome: Failed, cause: NonZeroExit}

- id: result-without-its-platform
  note: on a plain pod the line means nothing
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs: [{container: main, text: "dagster - ERROR - etl - r1 - 1 - RUN_FAILURE - Execution of run for \"etl\" failed.\n"}]
  expect: {outcome: Succeeded, rule: work_done}

- id: result-prefect
  note: the flow failed
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata:
      name: w-0
      namespace: ml
      uid: u-0
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {prefect.io/flow-run-id: f1, prefect.io/flow-run-name: amber-owl}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs: [{container: main, text: "10:04:59.1 | ERROR   | Flow run 'amber-owl' - Finished in state Failed('Flow run encountered an exception.')\n"}]
  expect: {outcome: Failed, cause: RunFailed, origin: User, inconclusive: false, rule: result_line}

- id: result-prefect-subflow
  note: 'near miss: only a subflow has finished'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata:
      name: w-0
      namespace: ml
      uid: u-0
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {prefect.io/flow-run-id: f1, prefect.io/flow-run-name: amber-owl}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs: [{container: main, text: "10:04:59.1 | INFO    | Flow run 'teal-fox' - Finished in state Completed()\n"}]
  expect: {outcome: Succeeded, inconclusive: true}

- id: result-airflow-3
  note: the supervisor reports exit code 0 and a failure
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z', labels: {kubernetes_executor: 'True'}}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: base, image: 'registry.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: base, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs: [{container: base, text: "2026-03-02T10:04:59.4Z [info     ] Task finished  [supervisor] duration=1.8 exit_code=0 final_state=failed\n"}]
  expect: {outcome: Failed, cause: RunFailed, origin: User, inconclusive: false, rule: result_line}

- id: result-airflow-2
  note: the last of several counts
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z', labels: {kubernetes_executor: 'True'}}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: base, image: 'registry.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: base, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs:
    - container: base
      text: |
        {taskinstance.py:1206} INFO - Marking task as UP_FOR_RETRY. dag_id=d
        {taskinstance.py:1206} INFO - Marking task as SUCCESS. dag_id=d
  expect: {outcome: Succeeded, inconclusive: false, rule: result_line}

- id: result-actions
  note: the runner names the result
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z', labels: {actions-ephemeral-runner: 'True'}}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: runner, image: 'registry.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: runner, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs:
    - container: runner
      text: |
        2026-03-02 10:04:59Z: Job build completed with result: Failed
        Runner listener exit with 0 return code, stop the service, no retry needed.
  expect: {outcome: Failed, cause: RunFailed, origin: User, inconclusive: false, rule: result_line}

- id: result-gitlab
  note: the script reports its code
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z', labels: {job.runner.gitlab.com/pod: w}}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: build, image: 'registry.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: build, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs: [{container: build, text: "{\"command_exit_code\": 2, \"script\": \"/scripts-1-1/step_script\"}\n"}]
  expect: {outcome: Failed, cause: RunFailed, origin: User, inconclusive: false, rule: result_line}

- id: result-gitlab-after-script
  note: 'near miss: after_script does not fail a job'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z', labels: {job.runner.gitlab.com/pod: w}}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: build, image: 'registry.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: build, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs:
    - container: build
      text: |
        {"command_exit_code": 0, "script": "/scripts-1-1/step_script"}
        {"command_exit_code": 1, "script": "/scripts-1-1/after_script"}
  expect: {outcome: Succeeded, inconclusive: true}

- id: result-ray
  note: the submitter prints the result
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z', labels: {ray.io/originated-from-crd: RayJob}}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs: [{container: main, text: "2026-03-02 10:04:59,069\tSUCC cli.py:61 -- Job 'w-zt8wj' succeeded\n"}]
  expect: {outcome: Succeeded, inconclusive: false, rule: result_line}

- id: owner-ray-done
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
  expect: {cause: Preempted, rule: owner_suspended}

- id: owner-mpi-failed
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

- id: needs-success
  note: a plain success needs nothing
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  expect: {needs: ''}

- id: needs-exit
  note: a plain exit needs its log
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  expect: {needs: [{evidence: logs, container: main}]}

- id: needs-silent-exit
  note: with no log to be had, the Node may tell
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs: []
  expect: {needs: [{evidence: node}]}

- id: needs-gpu
  note: a GPU can fail under a program
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-1
      containers: [{name: main, image: 'registry.example/app:1', resources: {limits: {nvidia.com/gpu: '8'}}}]
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  expect: {needs: [{evidence: logs, container: main}, {evidence: node}]}

- id: needs-loop
  note: a crash loop needs its last run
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
  expect: {needs: [{evidence: logs, container: main, previous: true}]}

- id: needs-kill
  note: a log never explains a kill
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  expect: {needs: [{evidence: events}, {evidence: node}]}

- id: needs-kill-with-an-owner
  note: an owner may have done it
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
  events: []
  expect: {needs: [{evidence: node}, {evidence: owners}]}

- id: needs-all-given
  note: somebody has looked for everything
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
  events: []
  owners: []
  node: {metadata: {name: node-1}}
  expect: {needs: ''}

- id: needs-job
  note: its Job may have given up
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata:
      name: w-0
      namespace: ml
      uid: u-0
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: w, uid: u-w, controller: true}]
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  expect: {needs: [{evidence: logs, container: main}, {evidence: owners}]}

- id: needs-result
  note: either would settle it
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata:
      name: w-0
      namespace: ml
      uid: u-0
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {ray.io/originated-from-crd: RayJob}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: w, uid: u-w, controller: true}]
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  expect: {needs: [{evidence: logs, container: main}, {evidence: owners}]}

- id: needs-hang
  note: only the node controller marks a pod with ready containers so
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses: [{name: main, ready: true, state: {running: {}}}]
      conditions: [{type: Ready, status: 'False', reason: '', message: '', lastTransitionTime: '2026-03-02T10:04:51Z'}]
  expect: {needs: [{evidence: events}, {evidence: node}]}

- id: needs-flyte-v1
  note: the prefix is among the arguments
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z', labels: {execution-id: e, node-id: n0}}
    spec:
      restartPolicy: Never
      nodeName: node-1
      containers:
        - name: main
          image: registry.example/app:1
          args: [pyflyte-execute, --raw-output-data-prefix, 's3://raw/x', --output-prefix, 's3://meta/e/n0/0?key=x']
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  expect: {needs: [{evidence: errorFiles, location: 's3://meta/e/n0/0'}]}

- id: needs-flyte-v2
  note: in either spelling
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z', labels: {execution-id: e, node-id: n0}}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1', args: [a0, '-o=gs://meta/ab/e/1/']}]}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  expect: {needs: [{evidence: errorFiles, location: 'gs://meta/ab/e/1'}]}

- id: needs-flyte-map
  note: the legacy map task adds its index
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z', labels: {execution-id: e, node-id: n0}}
    spec:
      restartPolicy: Never
      nodeName: node-1
      containers:
        - name: main
          image: registry.example/app:1
          args: [pyflyte-map-execute, '--output-prefix=s3://meta/m', --resolver, flytekit.core.legacy_map_task.MapTaskResolver]
          env: [{name: BATCH_JOB_ARRAY_INDEX_VAR_NAME, value: I}, {name: I, value: '4'}, {name: BATCH_JOB_ARRAY_INDEX_OFFSET, value: '10'}]
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  expect: {needs: [{evidence: errorFiles, location: 's3://meta/m/14'}]}

- id: needs-flyte-trimmed
  note: without its arguments, the place is not known
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z', labels: {execution-id: e, node-id: n0}}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  expect: {needs: [{evidence: errorFiles}]}

- id: signature-image
  note: a bad image is known by its name
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses: [{name: main, state: {waiting: {reason: ErrImagePull, message: manifest unknown}}}]
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:01Z'}]
  expect: {signature: 'image registry.example/app:1', at: '2026-03-02T10:00:01Z'}

- id: signature-image-unexplained
  note: and so meets a pod that has lost the reason
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example/app:1"'}}}]
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:01Z'}]
  expect: {signature: 'image registry.example/app:1'}

- id: signature-registry
  note: an outage is known by its registry
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses: [{name: main, state: {waiting: {reason: ErrImagePull, message: 'unexpected status: 503 Service Unavailable'}}}]
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:01Z'}]
  expect: {signature: registry registry.example}

- id: signature-secret
  note: a missing Secret is known by its name
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerConfigError, message: secret "db" not found}}}]
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:01Z'}]
  expect: {signature: secret ml/db}

- id: signature-node
  note: a faulty node is known by its name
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
        RuntimeError: CUDA error: uncorrectable ECC error encountered
  expect: {signature: node node-1, retry: {avoidNode: node-1}}

- id: signature-exit
  note: with nothing else, the image and the code
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 3, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  expect: {signature: 'exit 3 of registry.example/app:1'}
- id: signature-shutdown
  note: the status and the condition meet
  pod:
    metadata: {name: w-0, namespace: ml}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: "registry.example/app:1"}]}
    status:
      phase: Failed
      conditions: [{type: DisruptionTarget, status: "True", reason: TerminationByKubelet, message: "Pod was terminated in response to imminent node shutdown."}]
  expect: {signature: "nodes going away"}
- id: signature-node-gone
  note: a spot machine may be gone before its kubelet can say so
  pod:
    metadata: {name: w-0, namespace: ml}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: "registry.example/app:1"}]}
    status:
      phase: Failed
      conditions: [{type: DisruptionTarget, status: "True", reason: DeletionByPodGC, message: "PodGC: node no longer exists"}]
  expect: {signature: "nodes going away"}
- id: signature-pressure
  note: the amounts and the container differ from pod to pod
  pod:
    metadata: {name: w-0, namespace: ml}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: "registry.example/app:1"}]}
    status:
      phase: Failed
      conditions: [{type: DisruptionTarget, status: "True", reason: TerminationByKubelet, message: "The node was low on resource: memory. Container main was using 5Ki."}]
  expect: {signature: "nodes low on memory"}
- id: signature-preemption
  note: the condition and the Event meet
  pod:
    metadata: {name: w-0, namespace: ml}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: "registry.example/app:1"}]}
    status:
      phase: Failed
      conditions: [{type: DisruptionTarget, status: "True", reason: PreemptionByScheduler, message: "default-scheduler: preempting to accommodate a higher priority pod"}]
  expect: {signature: "work of higher priority"}
- id: signature-taint
  note: the condition and the Event meet
  pod:
    metadata: {name: w-0, namespace: ml}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: "registry.example/app:1"}]}
    status:
      phase: Failed
      conditions: [{type: DisruptionTarget, status: "True", reason: DeletionByTaintManager, message: "Taint manager: deleting due to NoExecute taint"}]
  expect: {signature: "a taint on the node"}
- id: signature-own-message
  note: without the container, the time or the amount
  pod:
    metadata: {name: w-0, namespace: ml}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: "registry.example/app:1"}]}
    status:
      phase: Failed
      containerStatuses: [{name: main, state: {terminated: {exitCode: 137, reason: Error, message: "gave up at 2026-03-02T10:00:00Z with 3.5 GiB left"}}}]
  expect: {signature: "gave up at # with # left"}
- id: signature-results
  note: a list of results is no message
  pod:
    metadata: {name: w-0, namespace: ml}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: "registry.example/app:1"}]}
    status:
      phase: Failed
      containerStatuses: [{name: main, state: {terminated: {exitCode: 137, reason: Error, message: '[{"key": "StartedAt"}]'}}}]
  expect: {signature: "exit 137 of registry.example/app:1"}
- id: deleted-in-the-second-of-its-failure
  note: an earlier version of the pod shows that the OOM kill came first
  previous: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, container: main, rule: oom_kill}
  pod:
    metadata: {name: w-0, namespace: ml, deletionTimestamp: "2026-03-02T10:00:05Z", deletionGracePeriodSeconds: 0}
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status:
      phase: Failed
      containerStatuses: [{name: main, state: {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: "2026-03-02T10:00:05Z"}}}]
  expect: {cause: OOMKilled}

- id: grace-after-slow-pull
  note: The pull took twenty minutes, and the Secret has been missed for only one.
  pod:
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:00Z'
      containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerConfigError, message: secret "db" not found}}}]
  events:
    - {reason: Pulled, involvedObject: {fieldPath: 'spec.containers{main}'}, firstTimestamp: '2026-03-02T10:20:00Z'}
    - {reason: Pulled, involvedObject: {fieldPath: 'spec.containers{main}'}, firstTimestamp: '2026-03-02T10:20:55Z'}
  now: '2026-03-02T10:21:00Z'
  expect: {outcome: Pending, cause: BadConfig, recheckAfter: 4m0s}

- id: grace-after-slow-pull-spent
  note: The kubelet pulls again at each try, and only its first pull counts.
  pod:
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:00Z'
      containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerConfigError, message: secret "db" not found}}}]
  events:
    - {reason: Pulled, involvedObject: {fieldPath: 'spec.containers{main}'}, firstTimestamp: '2026-03-02T10:20:00Z'}
    - {reason: Pulled, involvedObject: {fieldPath: 'spec.containers{main}'}, firstTimestamp: '2026-03-02T10:20:55Z'}
  now: '2026-03-02T10:25:00Z'
  expect: {outcome: Failed, cause: BadConfig, recoverable: false}

- id: grace-after-native-sidecar
  note: The sidecar that makes the Secret has only just started.
  pod:
    spec: {restartPolicy: Never, initContainers: [{name: sync, restartPolicy: Always}], containers: [{name: main}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:00Z'
      initContainerStatuses: [{name: sync, state: {running: {startedAt: '2026-03-02T10:20:00Z'}}}]
      containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerConfigError, message: secret "db" not found}}}]
  now: '2026-03-02T10:21:00Z'
  expect: {outcome: Pending, cause: BadConfig, recheckAfter: 4m0s}

- id: grace-after-native-sidecar-spent
  note: The sidecar has had its time.
  pod:
    spec: {restartPolicy: Never, initContainers: [{name: sync, restartPolicy: Always}], containers: [{name: main}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:00Z'
      initContainerStatuses: [{name: sync, state: {running: {startedAt: '2026-03-02T10:20:00Z'}}}]
      containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerConfigError, message: secret "db" not found}}}]
  now: '2026-03-02T10:25:00Z'
  expect: {outcome: Failed, cause: BadConfig, recoverable: false}

- id: signature-of-an-empty-image
  note: A status that was trimmed has an empty image, which names nothing.
  pod: {status: {phase: Failed, containerStatuses: [{name: app, image: '', state: {terminated: {exitCode: 3}}}]}}
  expect: {signature: exit 3 of app}

- id: exit-zero-on-a-node-that-goes
  note: Nothing says that the pod was stopped, so it is a success, with a warning.
  pod:
    spec: {nodeName: node-a, containers: [{name: main}]}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:00Z'
      containerStatuses: [{name: main, state: {terminated: {exitCode: 0, finishedAt: '2026-03-02T10:10:00Z'}}}]
  events: [{reason: SpotInterrupted, involvedObject: {kind: Node, name: node-a}, firstTimestamp: '2026-03-02T10:09:50Z'}]
  now: '2026-03-02T10:11:00Z'
  expect:
    outcome: Succeeded
    advice: ['node node-a was going away when the work ended (SpotInterrupted), so check that the work is whole']
