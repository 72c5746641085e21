# Results that a platform prints in a log. Model-labelled.

- id: result-dagster
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
