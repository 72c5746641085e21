# A pod whose evidence has gone, with the verdict that the controller gave while it was there. Model-labelled.

- id: recorded-log
  source: made up
  now: &now '2026-03-02T10:05:00Z'
  pod: &failed
    metadata: {name: etl, namespace: work}
    spec: &spec {nodeName: n1, restartPolicy: Never, containers: [{name: main, image: 'r.io/etl:1'}]}
    status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 1, reason: Error}}}]}
  record: &fault
    {outcome: Failed, cause: GpuFault, origin: System, recoverable: true, message: a GPU failed, advice: [drain n1], recorded: '2026-03-02T03:00:00Z'}
  expect: {outcome: Failed, cause: GpuFault, origin: System, rule: recorded, exitCode: 1, recorded: '2026-03-02T03:00:00Z'}

- id: recorded-eviction-of-an-exit-0
  source: made up
  now: *now
  pod:
    metadata: {name: etl, namespace: work}
    spec: *spec
    status: {phase: Succeeded, containerStatuses: [{name: main, state: {terminated: {exitCode: 0}}}]}
  record: {outcome: Failed, cause: Preempted, origin: System, recoverable: true, message: Preempted, recorded: '2026-03-02T03:00:00Z'}
  expect: {outcome: Failed, cause: Preempted, rule: recorded}

- id: recorded-success-of-a-failure
  source: made up
  note: A namespace can edit the record.
  now: *now
  pod: *failed
  record: {outcome: Succeeded, recorded: '2026-03-02T03:00:00Z'}
  expect: {outcome: Failed, cause: NonZeroExit}

- id: recorded-against-the-status
  source: made up
  now: *now
  pod:
    metadata: {name: etl, namespace: work}
    spec: *spec
    status: {phase: Failed, containerStatuses: [{name: main, state: {terminated: {exitCode: 137, reason: OOMKilled}}}]}
  record: *fault
  expect: {cause: OOMKilled, rule: oom_kill}
