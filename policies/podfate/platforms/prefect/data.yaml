title: Prefect
known_by:
  labels: {prefect.io/flow-run-id: "*"}
work: [prefect-job]
bystanders: ["*"]
inconclusive:
  exit_zero: Prefect exits 0 after a failed or rescheduled flow too; the flow run's state in Prefect tells the result
