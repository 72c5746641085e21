title: Dagster
known_by:
  labels: {dagster/run-id: "*"}
work: [dagster, $first]
bystanders: ["*"]
inconclusive:
  exit_zero: Dagster exits 0 after a failed run or step too; the run's state in Dagster tells the result
