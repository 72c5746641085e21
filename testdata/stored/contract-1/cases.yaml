- id: ignore
  pod:
    status:
      phase: Failed
      containerStatuses:
        - {name: app, state: {terminated: {exitCode: 0}}}
        - {name: logs, state: {terminated: {exitCode: 1, reason: Shipper}}}
        - {name: metrics-agent, state: {terminated: {exitCode: 2}}}
  expect: {outcome: Succeeded, ignored: [{rule: custom.frozen}, {container: metrics-agent}]}
- id: diagnosis
  pod: {status: {phase: Failed, containerStatuses: [{name: app, state: {terminated: {exitCode: 137, reason: OOMKilled}}}]}}
  expect: {outcome: Failed, cause: OOMKilled, recoverable: false, container: app, rule: custom.frozen}
- id: input
  pod: {metadata: {name: p}, status: {phase: Failed}}
  job: {metadata: {name: j}}
  events: [{reason: Pulled}]
  errorFiles: [{name: _ERROR, content: ZmFpbGVk}]
  now: 2026-01-01T00:00:00Z
  budget: {system: {spent: 2}}
  expect: {message: "p j Pulled 2026-01-01T00:00:00Z _ERROR failed 6", retry: {budget: System, remaining: 6, after: 9s}}
- id: outcome
  pod: {status: {phase: Failed, containerStatuses: [{name: app, state: {terminated: {exitCode: 3}}}]}}
  expect: {outcome: Succeeded, cause: ""}
