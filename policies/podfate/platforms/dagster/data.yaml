title: Dagster
known_by:
  labels: {dagster/run-id: "*"}
work: [dagster, $first]
bystanders: ["*"]
inconclusive:
  exit_zero: Dagster exits 0 after a failed run or step too; the run's state in Dagster tells the result
variants:
  - title: a step
    when: {labels: {dagster/op: "*"}}
    results:
      - {outcome: Succeeded, says: [" - step_success - "]}
      - {outcome: Failed, says: [" - step_failure - ", " - step_up_for_retry - "]}
  - title: a run
    results:
      - {outcome: Succeeded, says: [" - run_success - "]}
      - {outcome: Failed, says: [" - run_failure - "]}
      - {outcome: Failed, cause: Killed, says: [" - run_canceled - "]}
