title: Volcano
known_by:
  labels: {volcano.sh/job-name: "*"}
owner:
  kinds: [Job]
  state: status.state.phase
  succeeded: [Completing, Completed]
  failed: [Failed, Aborting, Aborted, Terminating, Terminated]
  message: status.state.message
group:
  names: [{kind: VolcanoJob, marks: [volcano.sh/job-name]}]
  instance: $owner
  attempt: volcano.sh/job-version
  part: [volcano.sh/task-spec]
  rank: volcano.sh/task-index
  collateral: volcano.sh/controller-out-of-sync
