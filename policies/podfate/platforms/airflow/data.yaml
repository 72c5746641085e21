title: Apache Airflow
known_by:
  labels: {kubernetes_executor: "True", airflow-worker: "*", kubernetes_pod_operator: "True"}
work: [base, $first]
task: {kind: AirflowTask, marks: [dag_id, task_id, run_id], optional: [map_index]}
series: {kind: AirflowTask, marks: [dag_id, task_id], own_arguments: true}
variants:
  - title: the executor's worker
    when: {labels: {kubernetes_executor: "True"}}
    <<: &worker
      bystanders: ["*"]
      inconclusive:
        exit_zero: an Airflow worker exits 0 after a failed task too; the task's state in Airflow tells the result
      results:
        - {outcome: Succeeded, matches: ['marking task as success\.|task finished.*final_state\W+success']}
        - outcome: Failed
          matches: ['marking task as (failed|up_for_retry)\.|task finished.*final_state\W+(failed|up_for_retry)']
      advice: an Airflow worker can fail after its task has succeeded, so look at the task's state before a retry
  - title: an older executor's worker
    when: {labels: {airflow-worker: "*"}}
    <<: *worker
  - title: the pod operator under Istio, which goes by the base container alone
    when: {containers: [istio-proxy]}
    helpers: [airflow-xcom-sidecar]
    idle: [airflow-xcom-sidecar]
    bystanders: ["*"]
  - title: the pod operator, for which a user's sidecar counts
    helpers: [airflow-xcom-sidecar]
    idle: [airflow-xcom-sidecar]
