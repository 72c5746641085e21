# Owners whose state is in more than one field. Model-labelled.

- id: rayjob-invalid
  note: A RayJob whose spec was refused has no pod and no jobStatus.
  source: made up
  expect: {outcome: Failed, cause: RunFailed}
  items:
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: fit, namespace: work}
      status: {jobDeploymentStatus: ValidationFailed, message: one of RayClusterSpec or ClusterSelector must be set}

- id: rayjob-retrying
  note: Its jobStatus is that of the attempt that has failed.
  source: made up
  expect: {outcome: Running}
  items:
    - {apiVersion: ray.io/v1, kind: RayJob, metadata: {name: fit}, status: {jobStatus: FAILED, jobDeploymentStatus: Retrying}}

- id: taskrun-whose-failure-is-ignored
  note: Its PipelineRun goes on.
  source: made up
  expect: {outcome: Failed, group: {kind: TaskRun}}
  items:
    - apiVersion: tekton.dev/v1
      kind: TaskRun
      metadata: {name: p-lint, labels: {tekton.dev/pipelineRun: p, tekton.dev/pipelineTask: lint}}
      status: {conditions: [{type: Succeeded, status: 'False', reason: FailureIgnored, message: it exited with code 1}]}
