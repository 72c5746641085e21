# Limits that are the whole pod's. Model-labelled.

- id: source-0120
  note: 'A resize of the pod''s own limit was never granted, and status.resources has the one in force.'
  source: kubernetes v1.37.2 pkg/kubelet/kubelet_pods.go convertToAPIPodLevelResourcesStatus; on by default since 1.36
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1'}], resources: {limits: {memory: 8Gi}}}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
      resources: {limits: {memory: 1Gi}}
  expect: {retry: {memory: 1536Mi}}

- id: pod-limit-and-own
  note: The container's own limit goes first.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1', resources: {limits: {memory: 512Mi}}}]
      resources: {limits: {memory: 8Gi}}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
      resources: {limits: {memory: 1Gi}}
  expect: {retry: {memory: 768Mi}}
