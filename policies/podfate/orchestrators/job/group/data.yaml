# A Job as a group of pods, in the form of a platform's `group`.
names:
  - {owners: [Job]}
  - {kind: Job, marks: [batch.kubernetes.io/job-name]}
  - {kind: Job, marks: [job-name]}
instance: $owner
rank: batch.kubernetes.io/job-completion-index
