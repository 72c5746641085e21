# Containers' restart rules. Model-labelled.

- id: source-0117
  note: 'RestartAllContainers removes the containers, so the kubelet never says CrashLoopBackOff.'
  source: 'kubernetes v1.37.2 pkg/kubelet/kubelet_pods.go convertToAPIContainerStatuses, pkg/kubelet/container/helpers.go ShouldAllContainersRestart'
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: main
          image: 'reg.example/app:1'
          restartPolicy: Never
          restartPolicyRules: [{action: RestartAllContainers, exitCodes: {operator: NotIn, values: [0]}}]
    status:
      phase: Running
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - {type: AllContainersRestarting, status: 'True', lastTransitionTime: '2026-12-01T10:19:58Z'}
      containerStatuses:
        - name: main
          state: {waiting: {reason: RestartingAllContainers}}
          lastState: {terminated: {exitCode: 137, reason: RestartingAllContainers}}
          restartCount: 140
  expect: {cause: CrashLoop}

- id: restart-all-once
  note: One restart is what the rule is for.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: main
          image: 'reg.example/app:1'
          restartPolicy: Never
          restartPolicyRules: [{action: RestartAllContainers, exitCodes: {operator: NotIn, values: [0]}}]
    status:
      phase: Running
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - {type: AllContainersRestarting, status: 'True', lastTransitionTime: '2026-12-01T10:19:58Z'}
      containerStatuses:
        - name: main
          state: {waiting: {reason: RestartingAllContainers}}
          lastState: {terminated: {exitCode: 137, reason: RestartingAllContainers}}
          restartCount: 1
  expect: {outcome: Running, cause: ''}

- id: restart-all-rarely
  note: Five restarts in a day are no loop.
  source: made up
  now: '2026-12-02T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: main
          image: 'reg.example/app:1'
          restartPolicy: Never
          restartPolicyRules: [{action: RestartAllContainers, exitCodes: {operator: NotIn, values: [0]}}]
    status:
      phase: Running
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - {type: AllContainersRestarting, status: 'True', lastTransitionTime: '2026-12-01T10:19:58Z'}
      containerStatuses:
        - name: main
          state: {waiting: {reason: RestartingAllContainers}}
          lastState: {terminated: {exitCode: 137, reason: RestartingAllContainers}}
          restartCount: 5
  expect: {outcome: Running, cause: ''}

- id: restart-all-between
  note: The loop is caught while it runs.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: main
          image: 'reg.example/app:1'
          restartPolicy: Never
          restartPolicyRules: [{action: RestartAllContainers, exitCodes: {operator: NotIn, values: [0]}}]
    status:
      phase: Running
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {running: {startedAt: '2026-12-01T10:19:56Z'}}
          lastState: {terminated: {exitCode: 137, reason: RestartingAllContainers}}
          restartCount: 140
  expect: {outcome: Running, cause: CrashLoop}

- id: restart-all-settled
  note: It has run for ten minutes since.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: main
          image: 'reg.example/app:1'
          restartPolicy: Never
          restartPolicyRules: [{action: RestartAllContainers, exitCodes: {operator: NotIn, values: [0]}}]
    status:
      phase: Running
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {running: {startedAt: '2026-12-01T10:10:00Z'}}
          lastState: {terminated: {exitCode: 137, reason: RestartingAllContainers}}
          restartCount: 140
  expect: {outcome: Running, cause: ''}

- id: restart-all-rules-cut
  note: The status shows it without the rules.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: main, image: 'reg.example/app:1', restartPolicy: Never}]}
    status:
      phase: Running
      startTime: '2026-12-01T10:00:00Z'
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - {type: AllContainersRestarting, status: 'True', lastTransitionTime: '2026-12-01T10:19:58Z'}
      containerStatuses:
        - name: main
          state: {waiting: {reason: RestartingAllContainers}}
          lastState: {terminated: {exitCode: 137, reason: RestartingAllContainers}}
          restartCount: 140
  expect: {cause: CrashLoop, container: main}

- id: restart-all-then-done
  note: The last run succeeded.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - name: main
          image: 'reg.example/app:1'
          restartPolicy: Never
          restartPolicyRules: [{action: RestartAllContainers, exitCodes: {operator: NotIn, values: [0]}}]
    status:
      phase: Running
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 0, reason: Completed}}
          lastState: {terminated: {exitCode: 137, reason: RestartingAllContainers}}
          restartCount: 140
  expect: {outcome: Succeeded}

- id: source-0119
  note: 'Only the first rule that matches counts. Exit 42 restarts just the watcher, so main is over.'
  source: kubernetes v1.37.2 pkg/api/v1/pod/util.go FindMatchingContainerRestartRule
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1'}]
      initContainers:
        - name: watcher
          image: 'reg.example/app:1'
          restartPolicy: Always
          restartPolicyRules:
            - {action: Restart, exitCodes: {operator: In, values: [42]}}
            - {action: RestartAllContainers, exitCodes: {operator: NotIn, values: [0]}}
    status:
      phase: Running
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
      initContainerStatuses:
        - name: watcher
          state: {terminated: {exitCode: 42, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:19:59Z'}}
  expect: {outcome: Failed, container: main}

- id: restart-second-rule
  note: 'Exit 7 matches the second rule, which restarts main too.'
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: main, image: 'reg.example/app:1'}]
      initContainers:
        - name: watcher
          image: 'reg.example/app:1'
          restartPolicy: Always
          restartPolicyRules:
            - {action: Restart, exitCodes: {operator: In, values: [42]}}
            - {action: RestartAllContainers, exitCodes: {operator: NotIn, values: [0]}}
    status:
      phase: Running
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
      initContainerStatuses:
        - name: watcher
          state: {terminated: {exitCode: 7, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:19:59Z'}}
  expect: {outcome: Running}
