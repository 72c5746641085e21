# Pods that run badly. Model-labelled.

- id: unready-for-long
  source: made up
  note: The readiness probe asks a port that the container does not declare.
  now: '2026-03-02T10:05:00Z'
  pod:
    metadata: {name: api, namespace: shop}
    spec:
      containers: [{name: api, image: 'r.io/api:1', ports: [{containerPort: 8080}], readinessProbe: {tcpSocket: {port: 8081}}}]
    status:
      phase: Running
      containerStatuses: [{name: api, ready: false, state: {running: {startedAt: '2026-03-02T10:00:00Z'}}}]
  events: []
  expect:
    outcome: Running
    cause: ProbeFailed
    recoverable: true
    advice: ['the readiness probe of `api` asks port 8081, but the container declares 8080; point the probe there']

- id: unready-within-its-delay
  source: made up
  note: The probe has not been tried yet.
  now: '2026-03-02T10:05:00Z'
  pod:
    metadata: {name: api, namespace: shop}
    spec:
      containers: [{name: api, image: 'r.io/api:1', readinessProbe: {tcpSocket: {port: 8081}, initialDelaySeconds: 600}}]
    status:
      phase: Running
      containerStatuses: [{name: api, ready: false, state: {running: {startedAt: '2026-03-02T10:00:00Z'}}}]
  expect: {outcome: Running, cause: '', recheckAfter: 6m0s}
