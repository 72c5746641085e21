title: Ray, under KubeRay
known_by:
  labels: {ray.io/node-type: "*", ray.io/originated-from-crd: RayJob}
  owners: [RayCluster, RayJob]
  # Before KubeRay 1.7 the submitter's pod has none of the labels. A user's template may rename its
  # container, which gets the variable all the same since 1.1.
  containers: [ray-job-submitter]
  env: [RAY_JOB_SUBMISSION_ID]
work: [ray-job-submitter, "$env:RAY_JOB_SUBMISSION_ID", $first]
helpers: [wait-gcs-ready]
bystanders: ["*"]
results:
  - {outcome: Succeeded, matches: ['(^| -- )job ''[^'']+'' succeeded$']}
  - {outcome: Failed, matches: ['(^| -- )job ''[^'']+'' failed$']}
  - {outcome: Failed, cause: Killed, matches: ['(^| -- )job ''[^'']+'' was stopped$']}
owner:
  kinds: [RayJob]
  state: status.jobStatus
  # A job that was never submitted, or was given up, has no final jobStatus. Complete is also said of a stopped one.
  other_states: [status.jobDeploymentStatus]
  succeeded: [SUCCEEDED]
  failed: [FAILED, STOPPED, Failed, ValidationFailed]
  retrying: [Retrying]
  message: status.message
  attempt: {label: ray.io/cluster, field: status.rayClusterName}
group:
  # A RayJob names its cluster after itself, with five random characters.
  names:
    - {owners: [RayJob, RayService]}
    - {kind: RayJob, marks: [ray.io/originated-from-cr-name]}
    - {kind: RayJob, marks: [ray.io/cluster], without: '(-raycluster)?-[b-df-hj-np-tv-xz24-9]{5}$'}
    - {kind: RayCluster, marks: [ray.io/cluster]}
    - {kind: RayJob, marks: [batch.kubernetes.io/job-name]}
    - {kind: RayJob, marks: [job-name]}
  instance: ray.io/cluster
  servers: [{ray.io/node-type: head}]
  replaceable: [{ray.io/node-type: worker}, {ray.io/node-type: redis-cleanup}]
  waiting: [wait-gcs-ready]
variants:
  - title: a head whose submitter only follows the job's log
    when: {labels: {ray.io/node-type: head}, containers: [ray-job-submitter], command: [--no-wait]}
    idle: [$first]
    ends_pod: [$first]
    inconclusive: &submitter
      exit_zero: Ray's submitter exits 0 after a failed job too; the RayJob's status.jobStatus tells the result
  - title: a head with its submitter beside it, whose exit is the result
    when: {labels: {ray.io/node-type: head}, containers: [ray-job-submitter]}
    idle: [$first]
    ends_pod: [$first]
  - title: the clean-up of Redis
    when: {labels: {ray.io/node-type: redis-cleanup}}
  - title: a head or a worker
    when: {labels: {ray.io/node-type: "*"}}
    inconclusive:
      exit_zero: a Ray node does not show what became of its jobs; the RayJob's status.jobStatus tells the result
      deletion: KubeRay deletes its nodes after any result; the RayJob's status.jobStatus tells which
  - title: the submitter's Job
    group: {deciders: [{batch.kubernetes.io/job-name: "*"}, {job-name: "*"}]}
    inconclusive: *submitter
