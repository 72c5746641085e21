# Pods of the platform leaderworkerset: successes, failures, helpers and traps. Model-labelled.

- id: layout-21
  note: LeaderWorkerSet worker in a crash loop.
  source: https://github.com/kubernetes-sigs/lws/blob/060ab4da17ee/pkg/controllers/pod_controller.go
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: serve-0-1
      namespace: work
      uid: 9c05e08a-9e1b-5aab-af14-f47d927675f5
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels:
        leaderworkerset.sigs.k8s.io/name: serve
        leaderworkerset.sigs.k8s.io/group-index: '0'
        leaderworkerset.sigs.k8s.io/worker-index: '1'
        leaderworkerset.sigs.k8s.io/group-key: 9c1f3a7e5b
        leaderworkerset.sigs.k8s.io/template-revision-hash: 6d8b7c9f4
      annotations: {leaderworkerset.sigs.k8s.io/size: '3'}
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: serve-0, uid: 80a26f24-28b0-5637-920d-0d7ea2757dd6, controller: true}]
    spec: {restartPolicy: Always, containers: [{name: server, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
    status:
      phase: Running
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: server
          ready: false
          restartCount: 5
          state: {waiting: {reason: CrashLoopBackOff, message: back-off 2m40s restarting failed container}}
          lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:10:40Z', finishedAt: '2026-03-02T10:10:50Z'}}
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Running, cause: CrashLoop}

- id: leaderworkerset-success
  source: made up from the platform's source
  note: A healthy server never ends.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: leaderworkerset-success
      labels: {leaderworkerset.sigs.k8s.io/name: work}
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: work, controller: true}]
    spec: {restartPolicy: Always, containers: [{name: server}]}
    status: {phase: Running, containerStatuses: [{name: server, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: leaderworkerset, outcome: Running, cause: ''}

- id: leaderworkerset-failure
  source: made up from the platform's source
  note: The kubelet restarts a server that fails.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: leaderworkerset-failure
      labels: {leaderworkerset.sigs.k8s.io/name: work}
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: work, controller: true}]
    spec: {restartPolicy: Always, containers: [{name: server}]}
    status:
      phase: Running
      containerStatuses:
        - name: server
          state: {waiting: {reason: CrashLoopBackOff}}
          lastState: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:11:00Z'}}
          restartCount: 5
  now: '2026-03-02T10:11:40Z'
  expect: {platform: leaderworkerset, outcome: Running, cause: CrashLoop, container: server}

- id: leaderworkerset-bystander-fails
  source: made up from the platform's source
  note: The kubelet restarts an injected proxy while the server runs on.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: leaderworkerset-bystander-fails
      labels: {leaderworkerset.sigs.k8s.io/name: work}
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: work, controller: true}]
    spec: {restartPolicy: Always, containers: [{name: server}, {name: istio-proxy}]}
    status:
      phase: Running
      containerStatuses:
        - {name: server, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
        - name: istio-proxy
          state: {waiting: {reason: CrashLoopBackOff}}
          lastState: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:11:00Z'}}
          restartCount: 5
  now: '2026-03-02T10:11:40Z'
  expect: {platform: leaderworkerset, outcome: Running}

- id: leaderworkerset-exit-zero-restarts
  source: made up from the platform's source
  note: A server that exits 0 is restarted, and has finished nothing.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: leaderworkerset-exit-zero-restarts
      labels: {leaderworkerset.sigs.k8s.io/name: work}
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: work, controller: true}]
    spec: {restartPolicy: Always, containers: [{name: server}]}
    status:
      phase: Running
      containerStatuses: [{name: server, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:11:39Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: leaderworkerset, outcome: Running}

- id: leaderworkerset-group-deleted
  source: made up from the platform's source
  note: The whole group is deleted for a rollout, and when one member restarts.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: leaderworkerset-group-deleted
      labels: {leaderworkerset.sigs.k8s.io/name: work}
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: work, controller: true}]
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Always, containers: [{name: server}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: server, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:02Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: leaderworkerset, outcome: Failed, cause: Killed, origin: Unknown, recoverable: true, inconclusive: true}
