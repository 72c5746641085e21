title: GitHub's Actions Runner Controller
known_by:
  labels:
    actions-ephemeral-runner: "*"
    actions-runner: "*"
    actions-runner-controller/inject-registration-token: "*"
    runner-deployment-name: "*"
    runner-pod: "*"
    runnerset-name: "*"
  owners: [EphemeralRunner]
work: [runner, job]
helpers: [init-dind-externals, fs-init]
bystanders: ["*"]
inconclusive:
  exit_zero: the runner exits 0 whatever its job did; the run on GitHub tells the result
  deletion: a runner's pods are deleted after any result; the run on GitHub tells which
exits:
  - containers: [runner]
    codes: [7]
    cause: HelperFailed
    meaning: GitHub no longer accepts this version of the runner
    advice: update the runner's image
results:
  - {outcome: Succeeded, says: [[": job ", " completed with result: succeeded"]]}
  - {outcome: Failed, says: [[": job ", " completed with result: failed"]]}
  - {outcome: Failed, cause: Killed, says: [[": job ", " completed with result: canceled"]]}
