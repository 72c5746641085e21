title: Prefect
known_by:
  labels: {prefect.io/flow-run-id: "*"}
work: [prefect-job]
bystanders: ["*"]
inconclusive:
  exit_zero: Prefect exits 0 after a failed or rescheduled flow too; the flow run's state in Prefect tells the result
# A subflow's lines read alike, so each must name the pod's own run.
results:
  - {outcome: Succeeded, names: prefect.io/flow-run-name, says: [["flow run '", "' - finished in state completed"]]}
  - outcome: Failed
    names: prefect.io/flow-run-name
    says: [["flow run '", "' - finished in state failed"], ["flow run '", "' - finished in state crashed"]]
