title: GitLab's runner
known_by:
  labels: {job.runner.gitlab.com/pod: "*", project.runner.gitlab.com/id: "*"}
work: [build]
helpers: [helper, init-permissions, init-build-uid-gid-collector]
idle: [helper]
ends_pod: [build, helper]
bystanders: ["*"]
inconclusive:
  exit_zero: the scripts ran inside this shell, whose exit code is not theirs; the job in GitLab tells the result
  deletion: GitLab's runner deletes its pod after any result; the job in GitLab tells which
# A job can still fail after its script, so exit code 0 settles nothing.
results:
  - {outcome: Failed, matches: ['^\{"command_exit_code": *[1-9]\d*, *"script": *"[^"]*(step|build)_script"']}
