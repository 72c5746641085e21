# Pods as they are read from kubectl describe: no restart policy, no reasons of conditions. Model-labelled.

- id: described-success
  source: made up
  note: Its Events show no deletion.
  described: true
  now: "2026-03-02T10:30:00Z"
  pod:
    metadata: {name: p, namespace: ml}
    spec: {containers: [{name: main}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: main, restartCount: 0, state: {terminated: {exitCode: 0, finishedAt: "2026-03-02T10:06:00Z"}}}]
  events: []
  expect: {outcome: Succeeded, inconclusive: false}

- id: described-success-without-events
  source: made up
  note: Only the Events would show a deletion.
  described: true
  now: "2026-03-02T10:30:00Z"
  pod:
    metadata: {name: p, namespace: ml}
    spec: {containers: [{name: main}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: main, restartCount: 0, state: {terminated: {exitCode: 0, finishedAt: "2026-03-02T10:06:00Z"}}}]
  expect: {outcome: Succeeded, inconclusive: true}

- id: described-killed-which
  source: made up
  note: The Event does not name its container.
  described: true
  now: "2026-03-02T10:30:00Z"
  pod:
    metadata: {name: p, namespace: ml}
    spec: {containers: [{name: main}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: main, restartCount: 0, state: {terminated: {exitCode: 0, finishedAt: "2026-03-02T10:06:00Z"}}}]
  events: [{reason: Killing, message: "FailedPostStartHook", lastTimestamp: "2026-03-02T10:05:00Z", involvedObject: {kind: Pod, name: p, namespace: ml}}]
  expect: {inconclusive: true}

- id: described-containers-cut
  source: made up
  note: The pod still runs, so a container is missing from the text.
  described: true
  now: "2026-03-02T10:30:00Z"
  pod:
    metadata: {name: p, namespace: ml, labels: {batch.kubernetes.io/job-name: j}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: j, controller: true}]}
    spec: {containers: [{name: main}]}
    status:
      phase: Running
      containerStatuses: [{name: main, restartCount: 0, state: {terminated: {exitCode: 0, finishedAt: "2026-03-02T10:06:00Z"}}}]
  events: []
  expect: {inconclusive: true}

- id: described-policy-open
  source: made up
  note: Under Always the container would run again.
  described: true
  now: "2026-03-02T10:30:00Z"
  pod:
    metadata: {name: p, namespace: ml}
    spec: {containers: [{name: main}, {name: other}]}
    status:
      phase: Running
      containerStatuses: [{name: main, restartCount: 0, state: {terminated: {exitCode: 1, finishedAt: "2026-03-02T10:06:00Z"}}}, {name: other, restartCount: 0, state: {running: {}}}]
  events: []
  expect: {inconclusive: true}

- id: described-server
  source: made up
  note: A ReplicaSet allows only Always.
  described: true
  now: "2026-03-02T10:30:00Z"
  pod:
    metadata: {name: p, namespace: ml, ownerReferences: [{apiVersion: "", kind: ReplicaSet, name: web, controller: true}]}
    spec: {containers: [{name: main}, {name: other}]}
    status:
      phase: Running
      containerStatuses: [{name: main, restartCount: 0, state: {terminated: {exitCode: 0, finishedAt: "2026-03-02T10:06:00Z"}}}, {name: other, restartCount: 0, state: {running: {}}}]
  events: []
  expect: {outcome: Running, inconclusive: false}

- id: described-config
  source: made up
  note: The reason alone makes a missing Secret likely, not certain.
  described: true
  now: "2026-03-02T10:30:00Z"
  pod:
    metadata: {name: p, namespace: ml}
    spec: {containers: [{name: main}]}
    status:
      phase: Pending
      startTime: "2026-03-02T10:00:00Z"
      containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerConfigError}}}]
  events: []
  expect: {cause: BadConfig, inconclusive: true}

- id: described-pull
  source: made up
  note: Near miss, as an Event has the message.
  described: true
  now: "2026-03-02T10:30:00Z"
  pod:
    metadata: {name: p, namespace: ml}
    spec: {containers: [{name: main}]}
    status:
      phase: Pending
      startTime: "2026-03-02T10:00:00Z"
      containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff}}}]
  events: [{reason: Failed, message: "Failed to pull image \"app:1\": manifest unknown", lastTimestamp: "2026-03-02T10:05:00Z", involvedObject: {kind: Pod, name: p, namespace: ml, fieldPath: "spec.containers{main}"}}]
  expect: {cause: ImageUnavailable, inconclusive: false}

- id: described-unscheduled
  source: made up
  note: It may be gated.
  described: true
  now: "2026-03-02T10:30:00Z"
  pod:
    metadata: {name: p, namespace: ml}
    spec: {containers: [{name: main}]}
    status:
      phase: Pending
      conditions: [{type: PodScheduled, status: "False"}]
  events: []
  expect: {cause: Unschedulable, inconclusive: true}

- id: described-only-events
  source: made up
  note: Nothing shows how its containers are.
  described: true
  now: "2026-03-02T10:30:00Z"
  pod:
    metadata: {name: p, namespace: ml}
    spec: {}
    status:
      phase: Pending
  events: []
  expect: {inconclusive: true}

- id: described-deadline-after-work
  source: made up
  note: The deadline may have come after the exit.
  described: true
  now: "2026-03-02T10:30:00Z"
  pod:
    metadata: {name: p, namespace: ml}
    spec: {containers: [{name: main}]}
    status:
      phase: Failed
      reason: DeadlineExceeded
      containerStatuses: [{name: main, restartCount: 0, state: {terminated: {exitCode: 0, finishedAt: "2026-03-02T10:06:00Z"}}}]
  events: []
  expect: {inconclusive: true}

- id: described-event-names-disruption
  source: made up
  note: The condition has lost its reason.
  described: true
  now: "2026-03-02T10:30:00Z"
  pod:
    metadata: {name: p, namespace: ml}
    spec: {containers: [{name: main}]}
    status:
      phase: Failed
      conditions: [{type: DisruptionTarget, status: "True"}]
      containerStatuses: [{name: main, restartCount: 0, state: {terminated: {exitCode: 137, finishedAt: "2026-03-02T10:06:00Z"}}}]
  events: [{reason: Preempted, message: "Preempted by pod 5d1c", lastTimestamp: "2026-03-02T10:05:00Z", involvedObject: {kind: Pod, name: p, namespace: ml}}]
  expect: {cause: Preempted, inconclusive: false}

- id: described-ready-again
  source: made up
  note: The node came back.
  described: true
  now: "2026-03-02T10:30:00Z"
  pod:
    metadata: {name: p, namespace: ml}
    spec: {containers: [{name: main}]}
    status:
      phase: Running
      conditions: [{type: Ready, status: "True"}]
      containerStatuses: [{name: main, restartCount: 0, state: {running: {}}}]
  events: [{reason: NodeNotReady, message: "Node is not ready", lastTimestamp: "2026-03-02T10:05:00Z", involvedObject: {kind: Pod, name: p, namespace: ml}}]
  expect: {outcome: Running, cause: ""}

- id: described-sidecar-startup
  source: made up
  note: An init container that has a probe is a sidecar.
  described: true
  now: "2026-03-02T10:30:00Z"
  pod:
    metadata: {name: p, namespace: ml}
    spec: {initContainers: [{name: proxy, startupProbe: {}}], containers: [{name: main}]}
    status:
      phase: Running
      initContainerStatuses: [{name: proxy, restartCount: 0, state: {terminated: {exitCode: 1, finishedAt: "2026-03-02T10:06:00Z"}}}]
      containerStatuses: [{name: main, restartCount: 0, state: {running: {}}}]
  events: []
  expect: {outcome: Running}

- id: described-sidecar-readiness
  source: made up
  note: An init container that has a probe is a sidecar.
  described: true
  now: "2026-03-02T10:30:00Z"
  pod:
    metadata: {name: p, namespace: ml}
    spec: {initContainers: [{name: proxy, readinessProbe: {}}], containers: [{name: main}]}
    status:
      phase: Running
      initContainerStatuses: [{name: proxy, restartCount: 0, state: {terminated: {exitCode: 1, finishedAt: "2026-03-02T10:06:00Z"}}}]
      containerStatuses: [{name: main, restartCount: 0, state: {running: {}}}]
  events: []
  expect: {outcome: Running}

- id: described-sidecar-liveness
  source: made up
  note: An init container that has a probe is a sidecar.
  described: true
  now: "2026-03-02T10:30:00Z"
  pod:
    metadata: {name: p, namespace: ml}
    spec: {initContainers: [{name: proxy, livenessProbe: {}}], containers: [{name: main}]}
    status:
      phase: Running
      initContainerStatuses: [{name: proxy, restartCount: 0, state: {terminated: {exitCode: 1, finishedAt: "2026-03-02T10:06:00Z"}}}]
      containerStatuses: [{name: main, restartCount: 0, state: {running: {}}}]
  events: []
  expect: {outcome: Running}

- id: described-sidecar-passed
  source: made up
  note: An init container that the pod has got past is a sidecar.
  described: true
  now: "2026-03-02T10:30:00Z"
  pod:
    metadata: {name: p, namespace: ml}
    spec: {initContainers: [{name: proxy}], containers: [{name: main}]}
    status:
      phase: Running
      initContainerStatuses: [{name: proxy, restartCount: 0, state: {terminated: {exitCode: 1, finishedAt: "2026-03-02T10:06:00Z"}}}]
      containerStatuses: [{name: main, restartCount: 0, state: {running: {}}}]
  events: []
  expect: {outcome: Running}
