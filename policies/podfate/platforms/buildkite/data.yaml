title: Buildkite's agent stack
known_by:
  labels: {buildkite.com/job-uuid: "*"}
# Names do not tell a command's container from one that a patch added. In a pod that was trimmed of
# both these marks, each counts.
work: ["$env:BUILDKITE_CONTAINER_ID", "$word:/workspace/buildkite-agent"]
helpers: [agent, checkout, copy-agent]
ends_pod: [agent]
bystanders: [sidecar-*, "*"]
exits:
  # It is no helper, since an image that it cannot pull is the user's.
  - {containers: [imagecheck-*], cause: HelperFailed, meaning: the check of an image failed}
