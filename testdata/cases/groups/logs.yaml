# What a group's verdict quotes of its members' logs. Model-labelled.

- id: group-quotes-its-culprit
  source: made up
  note: the excerpt is the culprit's, and not its victim's
  now: '2026-03-02T10:30:00Z'
  items:
    - pod:
        metadata: {name: w-0, namespace: ml, labels: {scheduling.x-k8s.io/pod-group: w}}
        spec: {restartPolicy: Never, containers: [{name: main}]}
        status:
          phase: Failed
          containerStatuses: [{name: main, state: {terminated: {exitCode: 1, finishedAt: '2026-03-02T10:05:02Z'}}}]
      logs: [{container: main, text: "RuntimeError: Connection closed by peer [10.0.0.7]:2222\n"}]
    - pod:
        metadata: {name: w-1, namespace: ml, labels: {scheduling.x-k8s.io/pod-group: w}}
        spec: {restartPolicy: Never, containers: [{name: main}]}
        status:
          phase: Failed
          containerStatuses: [{name: main, state: {terminated: {exitCode: 1, finishedAt: '2026-03-02T10:05:00Z'}}}]
      logs: [{container: main, text: "ERROR shard 4 is empty\nERROR cannot go on\n"}]
  expect: {culprit: w-1, logLine: ERROR shard 4 is empty, logExcerpt: [ERROR shard 4 is empty, ERROR cannot go on]}
