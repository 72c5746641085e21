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
