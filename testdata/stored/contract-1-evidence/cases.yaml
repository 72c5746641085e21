- id: input
  pod: {metadata: {name: everything, ownerReferences: [{kind: Run, name: r}]}, spec: {nodeName: n1, containers: [{name: app}]}, status: {phase: Failed}}
  node: {metadata: {name: n1}}
  owners: [{apiVersion: example.com/v1, kind: Run, metadata: {name: r}}]
  logs: [{container: app, text: last words}]
  expect: {cause: Everything, message: n1 Run app, logLine: last words, signature: everything, retry: {avoidNode: n1}}
- id: log-diagnosis
  pod: {status: {phase: Failed, containerStatuses: [{name: app, state: {terminated: {exitCode: 1}}}]}}
  logs: [{container: app, text: "ModuleNotFoundError: No module named 'x'"}]
  expect: {cause: MissingDependency, origin: System, recoverable: true, rule: custom.frozen}
- id: pattern
  pod: {status: {phase: Failed, containerStatuses: [{name: app, state: {terminated: {exitCode: 1}}}]}}
  logs: [{container: app, text: "All seats are taken\naudit: run failed"}]
  expect: {cause: NoSeat, origin: System, logLine: All seats are taken}
- id: platform-exit
  pod:
    metadata: {labels: {example.com/runner: a}}
    status: {phase: Failed, containerStatuses: [{name: task, state: {terminated: {exitCode: 75}}}]}
  expect: {platform: runner, cause: DependencyUnavailable, origin: System, group: {kind: Run, name: a}}
- id: platform-result
  pod:
    metadata: {labels: {example.com/runner: a}}
    status:
      phase: Failed
      containerStatuses:
        - {name: task, state: {terminated: {exitCode: 0}}}
        - {name: other, state: {terminated: {exitCode: 1}}}
  logs: [{container: task, text: "runner: passed"}]
  expect: {outcome: Succeeded, inconclusive: "", ignored: [{container: other}]}
- id: group
  items:
    - kind: Pod
      metadata: {name: a, labels: {example.com/run: r}}
      status: {phase: Failed, containerStatuses: [{name: app, state: {terminated: {exitCode: 137, reason: OOMKilled}}}]}
    - kind: Pod
      metadata: {name: b, labels: {example.com/run: r}}
      status: {phase: Failed, containerStatuses: [{name: app, state: {terminated: {exitCode: 1}}}]}
  expect: {outcome: Failed, culprit: a, cause: OOMKilled, recoverable: false, rule: custom.frozen}
