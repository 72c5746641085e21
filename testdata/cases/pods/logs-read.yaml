# Where a log is read: behind a kill, in a helper, in a loop and after an exit 0. Model-labelled.

- id: kill-log-is-context
  source: made up
  note: 'the log shows what it was doing'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0}
    spec: {restartPolicy: Never, containers: [{name: main, image: app}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:29:00Z', finishedAt: '2026-03-02T10:29:40Z'}}}
  logs:
    - {container: main, text: "INFO read shard 1\nINFO read shard 2\n"}
  expect: {cause: Killed, logLine: '', logExcerpt: [INFO read shard 1, INFO read shard 2]}

- id: kill-log-shows-cause
  source: made up
  note: 'the runtime says what it died of'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0}
    spec: {restartPolicy: Never, containers: [{name: main, image: app}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:29:00Z', finishedAt: '2026-03-02T10:29:40Z'}}}
  logs:
    - {container: main, text: "INFO read shard 1\nTerminating due to java.lang.OutOfMemoryError: Java heap space\n"}
  expect: {cause: OutOfMemory, rule: log_error, recoverable: true}

- id: kill-log-shows-no-cause
  source: made up
  note: 'near miss: an error that kills nothing'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0}
    spec: {restartPolicy: Never, containers: [{name: main, image: app}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:29:00Z', finishedAt: '2026-03-02T10:29:40Z'}}}
  logs:
    - {container: main, text: "ERROR push failed: connection refused\n"}
  expect: {cause: Killed, origin: Unknown, logLine: 'ERROR push failed: connection refused'}

- id: kill-log-went-on
  source: made up
  note: 'near miss: the work went on after the error'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0}
    spec: {restartPolicy: Never, containers: [{name: main, image: app}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:29:00Z', finishedAt: '2026-03-02T10:29:40Z'}}}
  logs:
    - {container: main, text: "MemoryError: batch of 512\nINFO read shard 2\n"}
  expect: {cause: Killed, logLine: '', logExcerpt: ['MemoryError: batch of 512', INFO read shard 2]}

- id: kill-by-deletion-reads-no-log
  source: made up
  note: 'a deletion explains the kill'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, deletionTimestamp: '2026-03-02T10:29:50Z', deletionGracePeriodSeconds: 30}
    spec: {restartPolicy: Never, containers: [{name: main, image: app}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:29:00Z', finishedAt: '2026-03-02T10:29:40Z'}}}
  logs:
    - {container: main, text: "ERROR push failed: connection refused\n"}
  expect: {cause: Killed, logLine: ''}

- id: probe-kill-log
  source: made up
  note: 'the log shows why the probe failed'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0}
    spec: {restartPolicy: Never, containers: [{name: main, image: app}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:29:00Z', finishedAt: '2026-03-02T10:29:40Z'}}}
  events:
    - {involvedObject: {kind: Pod, name: w-0, namespace: ml, uid: u-0}, reason: Killing, message: 'Container main failed liveness probe, will be restarted', lastTimestamp: '2026-03-02T10:29:10Z'}
  logs:
    - {container: main, text: "INFO serving\nERROR pool is exhausted\n"}
  expect: {cause: ProbeFailed, logLine: 'ERROR pool is exhausted'}

- id: helper-lacks-a-right
  source: made up
  note: 'the helper uses the user''s service account'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, labels: {workflows.argoproj.io/workflow: w}}
    spec: {restartPolicy: Never, containers: [{name: wait, image: argoexec}, {name: main, image: app}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: wait, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:29:00Z', finishedAt: '2026-03-02T10:29:40Z'}}}
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:29:00Z', finishedAt: '2026-03-02T10:29:40Z'}}}
  logs:
    - {container: wait, text: "Error: pods \"w-0\" is forbidden: User \"system:serviceaccount:ml:default\" cannot patch resource \"pods\" in API group \"\" in the namespace \"ml\"\n"}
  expect: {cause: AccessDenied, origin: User, container: wait, rule: log_error}

- id: helper-says-it-lacks-a-right
  source: made up
  note: 'the same in its termination message'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, labels: {workflows.argoproj.io/workflow: w}}
    spec: {restartPolicy: Never, containers: [{name: wait, image: argoexec}, {name: main, image: app}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: wait, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:29:00Z', finishedAt: '2026-03-02T10:29:40Z', message: 'pods "w-0" is forbidden: User "system:serviceaccount:ml:default" cannot patch resource "pods" in API group "" in the namespace "ml"'}}}
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:29:00Z', finishedAt: '2026-03-02T10:29:40Z'}}}
  expect: {cause: AccessDenied, origin: User, container: wait, rule: executor_error}

- id: helper-refused-by-its-store
  source: made up
  note: 'near miss: the store is the platform''s'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, labels: {workflows.argoproj.io/workflow: w}}
    spec: {restartPolicy: Never, containers: [{name: wait, image: argoexec}, {name: main, image: app}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: wait, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:29:00Z', finishedAt: '2026-03-02T10:29:40Z'}}}
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:29:00Z', finishedAt: '2026-03-02T10:29:40Z'}}}
  logs:
    - {container: wait, text: "Error: upload: 403 Forbidden\n"}
  expect: {cause: HelperFailed, origin: System, logLine: 'Error: upload: 403 Forbidden'}

- id: loop-error-in-other-run
  source: made up
  note: 'the last run printed nothing of use'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0}
    spec: {restartPolicy: Always, containers: [{name: main, image: app}]}
    status:
      phase: Running
      containerStatuses:
        - {name: main, restartCount: 5, state: {running: {startedAt: '2026-03-02T10:29:50Z'}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:29:00Z', finishedAt: '2026-03-02T10:29:40Z'}}}
  logs:
    - {container: main, previous: true, text: "INFO starting\n"}
    - {container: main, text: "INFO starting\nKeyError: 'region'\n"}
  expect: {cause: CrashLoop, logLine: 'KeyError: ''region'''}

- id: loop-error-in-both-runs
  source: made up
  note: 'the run that ended comes first'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0}
    spec: {restartPolicy: Always, containers: [{name: main, image: app}]}
    status:
      phase: Running
      containerStatuses:
        - {name: main, restartCount: 5, state: {running: {startedAt: '2026-03-02T10:29:50Z'}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:29:00Z', finishedAt: '2026-03-02T10:29:40Z'}}}
  logs:
    - {container: main, previous: true, text: "KeyError: 'zone'\n"}
    - {container: main, text: "KeyError: 'region'\n"}
  expect: {cause: CrashLoop, logLine: 'KeyError: ''zone'''}

- id: loop-asks-for-other-run
  history: {}
  source: made up
  note: 'the last run shows no reason'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0}
    spec: {restartPolicy: Always, containers: [{name: main, image: app}]}
    status:
      phase: Running
      containerStatuses:
        - {name: main, restartCount: 5, state: {running: {startedAt: '2026-03-02T10:29:50Z'}}, lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:29:00Z', finishedAt: '2026-03-02T10:29:40Z'}}}
  logs:
    - {container: main, previous: true, text: "INFO starting\n"}
  expect: {cause: CrashLoop, needs: [{evidence: logs, container: main}]}

- id: kubelet-complaint-symlinks
  source: made up
  note: 'the kubelet''s error is no log'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0}
    spec: {restartPolicy: Never, containers: [{name: main, image: app}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:29:00Z', finishedAt: '2026-03-02T10:29:40Z'}}}
  logs:
    - {container: main, text: "failed to try resolving symlinks in path \"/var/log/pods/ml_w-0_u-0/main/0.log\": lstat /var/log/pods/ml_w-0_u-0/main/0.log: no such file or directory"}
  expect: {cause: NonZeroExit, logLine: ''}

- id: kubelet-complaint-open
  source: made up
  note: 'the kubelet''s error is no log'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0}
    spec: {restartPolicy: Never, containers: [{name: main, image: app}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:29:00Z', finishedAt: '2026-03-02T10:29:40Z'}}}
  logs:
    - {container: main, text: "failed to open log file \"/var/log/pods/ml_w-0_u-0/main/0.log\": open /var/log/pods/ml_w-0_u-0/main/0.log: no such file or directory"}
  expect: {cause: NonZeroExit, logLine: ''}

- id: own-log-file-error
  source: made up
  note: 'near miss: the program''s own log file'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0}
    spec: {restartPolicy: Never, containers: [{name: main, image: app}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:29:00Z', finishedAt: '2026-03-02T10:29:40Z'}}}
  logs:
    - {container: main, text: "failed to open log file \"/data/app.log\": permission denied"}
  expect: {cause: AccessDenied}

- id: exit-0-after-fatal
  source: made up
  note: 'a script swallowed the exit code'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0}
    spec: {restartPolicy: Never, containers: [{name: main, image: app}]}
    status:
      phase: Succeeded
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:29:00Z', finishedAt: '2026-03-02T10:29:40Z'}}}
  logs:
    - {container: main, text: "Fatal: the repository is locked\nno snapshot was taken\ndone in 3s\n"}
  expect: {outcome: Succeeded, inconclusive: true, logLine: 'Fatal: the repository is locked'}

- id: exit-0-after-fatal-level
  source: made up
  note: 'the same in a log record'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0}
    spec: {restartPolicy: Never, containers: [{name: main, image: app}]}
    status:
      phase: Succeeded
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:29:00Z', finishedAt: '2026-03-02T10:29:40Z'}}}
  logs:
    - {container: main, text: "{\"level\":\"fatal\",\"msg\":\"no such bucket\"}\n{\"level\":\"info\",\"msg\":\"run over\"}\n"}
  expect: {outcome: Succeeded, inconclusive: true}

- id: exit-0-after-handled-error
  source: made up
  note: 'near miss: the work went on'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0}
    spec: {restartPolicy: Never, containers: [{name: main, image: app}]}
    status:
      phase: Succeeded
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:29:00Z', finishedAt: '2026-03-02T10:29:40Z'}}}
  logs:
    - {container: main, text: "ERROR push failed\nINFO wrote 1200 rows\n"}
  expect: {outcome: Succeeded, inconclusive: false, logLine: ''}

- id: thorough-success-needs-its-log
  source: made up
  note: 'somebody asked about this very pod'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0}
    spec: {restartPolicy: Never, containers: [{name: main, image: app}]}
    status:
      phase: Succeeded
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:29:00Z', finishedAt: '2026-03-02T10:29:40Z'}}}
  thorough: true
  expect: {outcome: Succeeded, needs: [{evidence: logs, container: main}]}

- id: shell-syntax-in-the-spec
  source: made up
  note: 'the script is in the pod'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0}
    spec: {restartPolicy: Never, containers: [{name: main, image: app, command: [sh, -c, 'if true; then echo a']}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-03-02T10:29:00Z', finishedAt: '2026-03-02T10:29:40Z'}}}
  logs:
    - {container: main, text: "sh: 1: Syntax error: end of file unexpected (expecting \"fi\")\n"}
  expect: {cause: InvalidCode, recoverable: false}

- id: shell-syntax-from-a-pipe
  source: made up
  note: 'near miss: the script was fetched'
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0}
    spec: {restartPolicy: Never, containers: [{name: main, image: app, command: [sh, -c, 'curl -s https://get.example | sh']}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 2, reason: Error, startedAt: '2026-03-02T10:29:00Z', finishedAt: '2026-03-02T10:29:40Z'}}}
  logs:
    - {container: main, text: "sh: 1: Syntax error: end of file unexpected (expecting \"fi\")\n"}
  expect: {cause: NonZeroExit, recoverable: true}
