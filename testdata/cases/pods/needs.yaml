# The evidence that a verdict asks for. Model-labelled.

- id: needs-success
  source: made up
  note: a plain success needs nothing
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  expect: {needs: ''}

- id: needs-exit
  history: {}
  source: made up
  note: a plain exit needs its log
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  expect: {needs: [{evidence: logs, container: main}]}

- id: needs-silent-exit
  history: {}
  source: made up
  note: with no log to be had, the Node may tell
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs: []
  expect: {needs: [{evidence: node}]}

- id: needs-gpu
  history: {}
  source: made up
  note: a GPU can fail under a program
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-1
      containers: [{name: main, image: 'registry.example/app:1', resources: {limits: {nvidia.com/gpu: '8'}}}]
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  expect: {needs: [{evidence: logs, container: main}, {evidence: node}]}

- id: needs-loop
  history: {}
  source: made up
  note: a crash loop needs its last run
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: OnFailure, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - name: main
          state: {waiting: {reason: CrashLoopBackOff}}
          lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}
          restartCount: 4
  expect: {needs: [{evidence: logs, container: main, previous: true}]}

- id: needs-kill
  history: {}
  source: made up
  note: the log shows what it was doing
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  expect: {needs: [{evidence: logs, container: main}, {evidence: events}, {evidence: node}]}

- id: needs-kill-with-an-owner
  history: {}
  source: made up
  note: an owner may have done it
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata:
      name: w-0
      namespace: ml
      uid: u-0
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: w, uid: u-w, controller: true}]
      deletionTimestamp: '2026-03-02T10:05:20Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: pytorch, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: pytorch, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  events: []
  expect: {needs: [{evidence: node}, {evidence: owners}]}

- id: needs-all-given
  history: {}
  source: made up
  note: somebody has looked for everything
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata:
      name: w-0
      namespace: ml
      uid: u-0
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: w, uid: u-w, controller: true}]
      deletionTimestamp: '2026-03-02T10:05:20Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: pytorch, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: pytorch, state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  events: []
  owners: []
  node: {metadata: {name: node-1}}
  expect: {needs: ''}

- id: needs-job
  history: {}
  source: made up
  note: its Job may have given up
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata:
      name: w-0
      namespace: ml
      uid: u-0
      creationTimestamp: '2026-03-02T10:00:00Z'
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: w, uid: u-w, controller: true}]
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  expect: {needs: [{evidence: logs, container: main}, {evidence: owners}]}

- id: needs-result
  source: made up
  note: either would settle it
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata:
      name: w-0
      namespace: ml
      uid: u-0
      creationTimestamp: '2026-03-02T10:00:00Z'
      labels: {ray.io/originated-from-crd: RayJob}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: w, uid: u-w, controller: true}]
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  expect: {needs: [{evidence: logs, container: main}, {evidence: owners}]}

- id: needs-hang
  source: made up
  note: only the node controller marks a pod with ready containers so
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses: [{name: main, ready: true, state: {running: {}}}]
      conditions: [{type: Ready, status: 'False', reason: '', message: '', lastTransitionTime: '2026-03-02T10:04:51Z'}]
  expect: {needs: [{evidence: events}, {evidence: node}]}

- id: needs-flyte-v1
  source: made up
  note: the prefix is among the arguments
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z', labels: {execution-id: e, node-id: n0}}
    spec:
      restartPolicy: Never
      nodeName: node-1
      containers:
        - name: main
          image: registry.example/app:1
          args: [pyflyte-execute, --raw-output-data-prefix, 's3://raw/x', --output-prefix, 's3://meta/e/n0/0?key=x']
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  expect: {needs: [{evidence: errorFiles, location: 's3://meta/e/n0/0'}]}

- id: needs-flyte-v2
  source: made up
  note: in either spelling
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z', labels: {execution-id: e, node-id: n0}}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1', args: [a0, '-o=gs://meta/ab/e/1/']}]}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  expect: {needs: [{evidence: errorFiles, location: 'gs://meta/ab/e/1'}]}

- id: needs-flyte-map
  source: made up
  note: the legacy map task adds its index
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z', labels: {execution-id: e, node-id: n0}}
    spec:
      restartPolicy: Never
      nodeName: node-1
      containers:
        - name: main
          image: registry.example/app:1
          args: [pyflyte-map-execute, '--output-prefix=s3://meta/m', --resolver, flytekit.core.legacy_map_task.MapTaskResolver]
          env: [{name: BATCH_JOB_ARRAY_INDEX_VAR_NAME, value: I}, {name: I, value: '4'}, {name: BATCH_JOB_ARRAY_INDEX_OFFSET, value: '10'}]
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  expect: {needs: [{evidence: errorFiles, location: 's3://meta/m/14'}]}

- id: needs-flyte-trimmed
  source: made up
  note: without its arguments, the place is not known
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z', labels: {execution-id: e, node-id: n0}}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  expect: {needs: [{evidence: errorFiles}]}
