# Ends that only a platform's helper or owner explains. Model-labelled.

- id: source-0112
  note: A RayJob whose job was never submitted ends with jobDeploymentStatus Failed and no jobStatus.
  source: kuberay feeaf72fa ray-operator/controllers/ray/rayjob_controller.go checkSubmitterAndUpdateStatusIfNeeded
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: fit-b7k2p-head
      namespace: work
      uid: u-fit-b7k2p-head
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {ray.io/node-type: head, ray.io/cluster: fit-b7k2p}
      ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: fit-b7k2p, uid: u-raycluster-fit-b7k2p, controller: true}]
      deletionTimestamp: '2026-12-01T10:10:25Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: ray-head, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: ray-head
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  owners:
    - apiVersion: ray.io/v1
      kind: RayCluster
      metadata:
        name: fit-b7k2p
        namespace: work
        uid: u-raycluster-fit-b7k2p
        creationTimestamp: '2026-12-01T09:59:50Z'
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: fit, uid: u-rayjob-fit, controller: true}]
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: fit, namespace: work, uid: u-rayjob-fit, creationTimestamp: '2026-12-01T09:59:50Z'}
      status:
        rayClusterName: fit-b7k2p
        jobDeploymentStatus: Failed
        endTime: '2026-12-01T10:09:50Z'
        reason: SubmissionFailed
        message: the submitter used up its retries
  expect: {outcome: Failed, cause: RunFailed}

- id: ray-complete-alone
  note: Complete is said of a stopped job too.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: fit-b7k2p-head
      namespace: work
      uid: u-fit-b7k2p-head
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {ray.io/node-type: head, ray.io/cluster: fit-b7k2p}
      ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: fit-b7k2p, uid: u-raycluster-fit-b7k2p, controller: true}]
      deletionTimestamp: '2026-12-01T10:10:25Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: ray-head, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: ray-head
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  owners:
    - apiVersion: ray.io/v1
      kind: RayCluster
      metadata:
        name: fit-b7k2p
        namespace: work
        uid: u-raycluster-fit-b7k2p
        creationTimestamp: '2026-12-01T09:59:50Z'
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: fit, uid: u-rayjob-fit, controller: true}]
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: fit, namespace: work, uid: u-rayjob-fit, creationTimestamp: '2026-12-01T09:59:50Z'}
      status: {rayClusterName: fit-b7k2p, jobDeploymentStatus: Complete, endTime: '2026-12-01T10:09:50Z'}
  expect: {inconclusive: true}

- id: ray-succeeded-first
  note: The job's own status goes first.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: fit-b7k2p-head
      namespace: work
      uid: u-fit-b7k2p-head
      creationTimestamp: '2026-12-01T10:00:00Z'
      labels: {ray.io/node-type: head, ray.io/cluster: fit-b7k2p}
      ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: fit-b7k2p, uid: u-raycluster-fit-b7k2p, controller: true}]
      deletionTimestamp: '2026-12-01T10:10:25Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: ray-head, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: ray-head
          state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  owners:
    - apiVersion: ray.io/v1
      kind: RayCluster
      metadata:
        name: fit-b7k2p
        namespace: work
        uid: u-raycluster-fit-b7k2p
        creationTimestamp: '2026-12-01T09:59:50Z'
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: fit, uid: u-rayjob-fit, controller: true}]
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: fit, namespace: work, uid: u-rayjob-fit, creationTimestamp: '2026-12-01T09:59:50Z'}
      status: {rayClusterName: fit-b7k2p, jobDeploymentStatus: Failed, endTime: '2026-12-01T10:09:50Z', jobStatus: SUCCEEDED}
  expect: {outcome: Succeeded}

- id: source-0129
  note: 'A test that dies of a signal has the status -1, so the entrypoint exits 255 and names the signal.'
  source: prow a61940897 pkg/entrypoint/run.go ExecuteProcess
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z', labels: {created-by-prow: 'true'}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: test, image: 'reg.example/app:1', terminationMessagePolicy: FallbackToLogsOnError}
        - {name: sidecar, image: 'reg.example/app:1'}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: sidecar
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:05Z'}}
        - name: test
          state:
            terminated:
              exitCode: 255
              reason: Error
              startedAt: '2026-12-01T10:00:05Z'
              finishedAt: '2026-12-01T10:10:00Z'
              message: "{\"component\":\"entrypoint\",\"error\":\"wrapped process failed: signal: killed\",\"level\":\"error\",\"msg\":\"Error executing test process\",\"severity\":\"error\"}\n"
  expect: {cause: Killed}

- id: prow-segfault
  note: This signal is a crash.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z', labels: {created-by-prow: 'true'}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: test, image: 'reg.example/app:1', terminationMessagePolicy: FallbackToLogsOnError}
        - {name: sidecar, image: 'reg.example/app:1'}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: sidecar
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:05Z'}}
        - name: test
          state:
            terminated:
              exitCode: 255
              reason: Error
              startedAt: '2026-12-01T10:00:05Z'
              finishedAt: '2026-12-01T10:10:00Z'
              message: "{\"component\":\"entrypoint\",\"error\":\"wrapped process failed: signal: segmentation fault (core dumped)\",\"level\":\"error\",\"msg\":\"Error executing test process\"}\n"
  expect: {cause: Crashed}

- id: prow-own-255
  note: The test chose the code itself.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z', labels: {created-by-prow: 'true'}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: test, image: 'reg.example/app:1', terminationMessagePolicy: FallbackToLogsOnError}
        - {name: sidecar, image: 'reg.example/app:1'}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: sidecar
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:05Z'}}
        - name: test
          state:
            terminated:
              exitCode: 255
              reason: Error
              startedAt: '2026-12-01T10:00:05Z'
              finishedAt: '2026-12-01T10:10:00Z'
              message: "{\"component\":\"entrypoint\",\"error\":\"wrapped process failed: exit status 255\",\"level\":\"error\",\"msg\":\"Error executing test process\"}\n"
  expect: {cause: NonZeroExit, origin: User}

- id: prow-propagated-timeout
  note: 'With propagate_error_code, a time-out has the test''s code.'
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z', labels: {created-by-prow: 'true'}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: test, image: 'reg.example/app:1', terminationMessagePolicy: FallbackToLogsOnError}
        - {name: sidecar, image: 'reg.example/app:1'}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: sidecar
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:05Z'}}
        - name: test
          state:
            terminated:
              exitCode: 2
              reason: Error
              startedAt: '2026-12-01T10:00:05Z'
              finishedAt: '2026-12-01T10:10:00Z'
              message: "{\"component\":\"entrypoint\",\"error\":\"process timed out\",\"level\":\"error\",\"msg\":\"Error executing test process\"}\n"
  expect: {cause: DeadlineExceeded}

- id: prow-propagated-abort
  note: So has an abort.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z', labels: {created-by-prow: 'true'}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: test, image: 'reg.example/app:1', terminationMessagePolicy: FallbackToLogsOnError}
        - {name: sidecar, image: 'reg.example/app:1'}
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: sidecar
          state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:05Z'}}
        - name: test
          state:
            terminated:
              exitCode: 2
              reason: Error
              startedAt: '2026-12-01T10:00:05Z'
              finishedAt: '2026-12-01T10:10:00Z'
              message: "{\"component\":\"entrypoint\",\"error\":\"process aborted\",\"level\":\"error\",\"msg\":\"Error executing test process\"}\n"
  expect: {cause: Killed}

- id: source-0131
  note: 'With agentContainer the agent runs in a container of any name, which has JENKINS_SECRET.'
  source: jenkinsci/kubernetes-plugin a82d78a0 PodTemplateBuilder.java build
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z', labels: {jenkins: slave}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: maven, image: 'reg.example/app:1'}
        - {name: agent, image: 'reg.example/app:1', env: [{name: JENKINS_SECRET, value: x}, {name: JENKINS_AGENT_NAME, value: p}]}
    status:
      phase: Running
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: agent
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
        - {name: maven, state: {running: {startedAt: '2026-12-01T10:00:05Z'}}}
  expect: {cause: HelperFailed}

- id: jenkins-secret-everywhere
  note: An old plugin gives every container the secret.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z', labels: {jenkins: slave}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers:
        - {name: maven, image: 'reg.example/app:1', env: [{name: JENKINS_SECRET, value: x}, {name: JENKINS_AGENT_NAME, value: p}]}
        - {name: jnlp, image: 'reg.example/app:1', env: [{name: JENKINS_SECRET, value: x}, {name: JENKINS_AGENT_NAME, value: p}]}
    status:
      phase: Running
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses:
        - name: jnlp
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
        - {name: maven, state: {running: {startedAt: '2026-12-01T10:00:05Z'}}}
  expect: {cause: HelperFailed, container: jnlp}

- id: source-0132
  note: The container hooks put their own init container fs-init into the job's pod.
  source: actions/runner-container-hooks cf62bcc packages/k8s/src/k8s/index.ts createJobPod
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z', labels: {runner-pod: r1}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: job, image: 'reg.example/app:1'}]
      initContainers: [{name: fs-init, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: job, state: {waiting: {reason: PodInitializing}}}]
      initContainerStatuses:
        - name: fs-init
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  expect: {cause: HelperFailed}

- id: github-own-init
  note: Another init container is the user's.
  source: made up
  now: '2026-12-01T10:20:00Z'
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: work, uid: u-p, creationTimestamp: '2026-12-01T10:00:00Z', labels: {runner-pod: r1}}
    spec:
      restartPolicy: Never
      nodeName: node-b
      containers: [{name: job, image: 'reg.example/app:1'}]
      initContainers: [{name: warm-cache, image: 'reg.example/app:1'}]
    status:
      phase: Failed
      startTime: '2026-12-01T10:00:00Z'
      conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}]
      containerStatuses: [{name: job, state: {waiting: {reason: PodInitializing}}}]
      initContainerStatuses:
        - name: warm-cache
          state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-12-01T10:00:05Z', finishedAt: '2026-12-01T10:10:00Z'}}
  expect: {cause: NonZeroExit, origin: User}
