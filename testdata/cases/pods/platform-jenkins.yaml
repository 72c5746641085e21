# Pods of the platform jenkins: successes, failures, helpers and traps. Model-labelled.

- id: jenkins-success
  source: made up from the platform's source
  note: The plugin deletes the agent after any build.
  pod:
    apiVersion: v1
    kind: Pod
    metadata:
      name: jenkins-success
      labels: {jenkins: slave, jenkins/label: build}
      deletionTimestamp: '2026-03-02T10:10:30Z'
      deletionGracePeriodSeconds: 30
    spec: {restartPolicy: Never, containers: [{name: maven}, {name: jnlp}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: maven, state: {terminated: {exitCode: 137, reason: Error, finishedAt: '2026-03-02T10:10:30Z'}}}
        - {name: jnlp, state: {terminated: {exitCode: 143, reason: Error, finishedAt: '2026-03-02T10:10:02Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jenkins, outcome: Failed, cause: Killed, origin: Unknown, recoverable: true, inconclusive: true}

- id: jenkins-failure
  source: made up from the platform's source
  note: The end of any container ends the agent, though jnlp runs on.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: jenkins-failure, labels: {jenkins: slave, jenkins/label: build}}
    spec: {restartPolicy: Never, containers: [{name: maven}, {name: jnlp}]}
    status:
      phase: Running
      containerStatuses:
        - {name: maven, state: {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: '2026-03-02T10:10:00Z'}}}
        - {name: jnlp, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jenkins, outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, container: maven, inconclusive: ''}

- id: jenkins-helper-fails
  source: made up from the platform's source
  note: jnlp lost the controller, which ends the agent though the idle containers run on.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: jenkins-helper-fails, labels: {jenkins: slave, jenkins/label: build}}
    spec: {restartPolicy: Never, containers: [{name: maven}, {name: jnlp}]}
    status:
      phase: Running
      containerStatuses:
        - {name: maven, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}
        - {name: jnlp, state: {terminated: {exitCode: 255, reason: Error, finishedAt: '2026-03-02T10:10:00Z'}}}
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jenkins, outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, container: jnlp}

- id: jenkins-init-fails
  source: made up from the platform's source
  note: set-up-jenkins-agent only copies the agent into the pod.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: jenkins-init-fails, labels: {jenkins: slave, jenkins/label: build}}
    spec: {restartPolicy: Never, initContainers: [{name: set-up-jenkins-agent}], containers: [{name: maven}, {name: jnlp}]}
    status:
      phase: Failed
      initContainerStatuses: [{name: set-up-jenkins-agent, state: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-03-02T10:00:08Z'}}}]
      containerStatuses: [{name: maven, state: {waiting: {reason: PodInitializing}}}, {name: jnlp, state: {waiting: {reason: PodInitializing}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jenkins, outcome: Failed, cause: HelperFailed, origin: System, recoverable: true, container: set-up-jenkins-agent}

- id: jenkins-agent-exits-zero
  source: made up from the platform's source
  note: An agent of only jnlp exits 0 when it is dismissed, after any build.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: jenkins-agent-exits-zero, labels: {jenkins: slave, jenkins/label: build}}
    spec: {restartPolicy: Never, containers: [{name: jnlp}]}
    status:
      phase: Succeeded
      containerStatuses: [{name: jnlp, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jenkins, outcome: Succeeded, inconclusive: true}

- id: jenkins-lone-agent-oom
  source: made up from the platform's source
  note: With no other container the build's steps run in jnlp.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: jenkins-lone-agent-oom, labels: {jenkins: slave, jenkins/label: build}}
    spec: {restartPolicy: Never, containers: [{name: jnlp}]}
    status:
      phase: Failed
      containerStatuses: [{name: jnlp, state: {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: '2026-03-02T10:10:00Z'}}}]
  now: '2026-03-02T10:11:40Z'
  expect: {platform: jenkins, outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, container: jnlp, inconclusive: ''}
