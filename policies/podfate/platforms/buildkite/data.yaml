title: Buildkite's agent stack
known_by:
  labels: {buildkite.com/job-uuid: "*"}
work: [container-*, $first]
helpers: [agent, checkout, copy-agent]
ends_pod: [agent]
bystanders: [sidecar-*]
exits:
  # It is no helper, since an image that it cannot pull is the user's.
  - {containers: [imagecheck-*], cause: HelperFailed, meaning: the check of an image failed}
