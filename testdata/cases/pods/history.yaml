# A pod with what other pods show. policy_test/history_test.rego has each rule's traps. Model-labelled.

- id: history-bad-node
  source: made up
  now: &now '2026-03-02T10:05:00Z'
  pod: &failed
    metadata: {name: etl, namespace: work}
    spec: {nodeName: n1, restartPolicy: Never, containers: [{name: main, image: 'r.io/etl:1'}]}
    status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 1, reason: Error}}}]}
  history:
    nodes: 10
    node:
      runs: 3
      failed: 3
      asBad: 0
      elsewhere: {runs: 100, failed: 1}
      failures:
        - {series: 0, own: true, proven: true, elsewhere: {runs: 4, failed: 0}}
        - {series: 1, proven: true, elsewhere: {runs: 4, failed: 0}}
        - {series: 2, proven: true, elsewhere: {runs: 4, failed: 0}}
  expect: {origin: System, rule: bad_node, blamedNode: n1, retry: {avoidNode: n1}}

- id: history-of-nothing
  source: made up
  now: *now
  pod: *failed
  history: {}
  expect: {origin: User, rule: non_zero_exit, needs: [{evidence: logs, container: main}]}

- id: history-not-given
  source: made up
  now: *now
  pod: *failed
  expect: {needs: [{evidence: logs, container: main}, {evidence: history}]}

- id: history-image-runs-elsewhere
  source: made up
  now: *now
  pod:
    metadata: {name: etl, namespace: work}
    spec: {nodeName: n1, containers: [{name: main, image: 'r.io/etl:1'}]}
    status: {phase: Pending, containerStatuses: [{name: main, state: {waiting: {reason: ErrImagePull, message: 403 Forbidden}}}]}
  history: {sameImages: [{pod: etl-2, node: n2, outcome: Running, working: true}]}
  expect: {cause: ImageUnavailable, origin: System, recoverable: true, rule: works_elsewhere}

- id: history-of-a-long-loop
  source: made up
  now: *now
  pod:
    metadata: {name: api, namespace: work}
    spec: {containers: [{name: main, image: 'r.io/api:1'}]}
    status:
      phase: Running
      containerStatuses:
        - name: main
          restartCount: 2000
          state: {waiting: {reason: CrashLoopBackOff}}
          lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:01:00Z', finishedAt: '2026-03-02T10:01:02Z'}}
  logs: [{container: main, previous: true, text: "KeyError: 'PORT'"}]
  expect: {outcome: Running, cause: CrashLoop, recoverable: false, rule: repeating}

- id: history-always-evicted
  source: made up
  now: *now
  pod:
    metadata:
      name: load-3
      namespace: etl
      creationTimestamp: '2026-03-02T10:04:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: load, uid: uid-load, controller: true}]
    spec: {restartPolicy: Never, nodeName: n1, containers: [{name: main, image: 'etl:1', resources: {requests: {memory: 512Mi}}}]}
    status:
      phase: Failed
      reason: Evicted
      message: 'The node was low on resource: memory. Container main was using 15Gi, request is 512Mi, has larger consumption of memory.'
  job:
    metadata: {name: load, namespace: etl, uid: uid-load, annotations: {podfate.io/shaped: '{"rules":["podfate.io/Permanent","DisruptionTarget"]}'}}
    spec: {backoffLimit: 2}
  history:
    task:
      - {pod: load-1, node: n2, outcome: Failed, cause: Evicted, error: c7158f69e858, spec: &images {images: 18a3ce0893d4}, at: '2026-03-02T10:01:00Z'}
      - {pod: load-2, node: n3, outcome: Failed, cause: Evicted, error: c7158f69e858, spec: *images, at: '2026-03-02T10:03:00Z'}
  expect: {cause: Evicted, origin: User, recoverable: false, rule: always_evicted}
