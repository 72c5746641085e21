title: Prow
known_by:
  labels: {created-by-prow: "true", prow.k8s.io/id: "*"}
helpers: [sidecar, clonerefs, initupload, place-entrypoint]
exits:
  - codes: [127]
    says: [process timed out, process did not finish before]
    cause: DeadlineExceeded
    meaning: the test ran past its time-out
    advice: raise decoration_config.timeout, or shorten the test
  - codes: [127]
    says: [[could not start the process, not found], [could not start the process, no such file]]
    cause: BadCommand
    meaning: the entrypoint could not start the test
  - codes: [127]
    says: [could not create artifact directory, could not create process logfile, error writing exit code]
    cause: HelperFailed
    meaning: the entrypoint itself failed
  - {codes: [130], cause: Killed, meaning: the job was aborted}
  # With propagate_error_code, the code after a time-out or an abort is the test's own.
  - says: ['"error":"process timed out"']
    cause: DeadlineExceeded
    meaning: the test ran past its time-out
    advice: raise decoration_config.timeout, or shorten the test
  - {says: ['"error":"process aborted"'], cause: Killed, meaning: the job was aborted}
  # A test that dies of a signal has the status -1, and the entrypoint names the signal.
  - codes: [255]
    matches: ['wrapped process failed: signal: (segmentation|aborted|bus error|illegal|floating|bad system|trace)']
    cause: Crashed
    meaning: the test crashed
  - {codes: [255], says: ["wrapped process failed: signal: "], cause: Killed, meaning: the test was killed}
  - {containers: [initupload], says: [failed to upload], cause: HelperFailed, meaning: the bucket failed}
  - containers: [initupload]
    cause: HelperFailed
    origin: Unknown
    meaning: a failed clone shows here, and may be a merge conflict
