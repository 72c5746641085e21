title: Apache Spark
known_by:
  labels: {spark-role: "*"}
bystanders: ["*"]
owner:
  kinds: [SparkApplication]
  state: status.applicationState.state
  succeeded: [COMPLETED]
  failed: [FAILED, SUBMISSION_FAILED]
  message: status.applicationState.errorMessage
  attempt: {label: spark-app-selector, field: status.sparkApplicationId}
# spark-submit and the driver make these after the pod, and a new pod gets new ones.
supplies: ["*-conf-map", "*podspec-configmap"]
logs:
  errors:
    - {cause: PeerLost, says: [disassociated! shutting down, executorlostfailure]}
group:
  names:
    - {kind: SparkApplication, marks: [sparkoperator.k8s.io/app-name]}
    - {kind: SparkApplication, marks: [spark-app-selector]}
  instance: spark-app-selector
  deciders: [{spark-role: driver}]
  replaceable: [{spark-role: executor}]
  lost_too_many: [11]
# A pod template may rename the container, and Spark puts it after those of the template.
variants:
  - title: an executor
    when: {labels: {spark-role: executor}}
    work: [spark-kubernetes-executor, executor, "$arg:executor"]
    inconclusive:
      exit_zero: an executor exits 0 whatever became of its application; the driver's pod tells the result
      deletion: Spark deletes its executors after any result; the driver's pod tells which
    exits:
      - {codes: [1], origin: Unknown, meaning: "an executor also exits 1 when its driver goes away"}
      - &uncaught {codes: [50, 51], meaning: an exception was not caught}
      - codes: [52]
        cause: OutOfMemory
        meaning: the JVM ran out of memory
        advice: raise spark.executor.memory; a higher container limit alone does not grow the heap
      - {codes: [53], origin: Unknown, meaning: it could not make a local directory}
      - {codes: [54, 55], origin: Unknown, meaning: the external block store failed}
      - {codes: [56], origin: Unknown, meaning: its heartbeats did not reach the driver}
      - {codes: [57], meaning: a task that was cancelled did not stop}
      - {codes: [58], origin: Unknown, meaning: its block manager could not register again}
  - title: the driver
    work: [spark-kubernetes-driver, "$arg:driver*"]
    exits:
      - codes: [11]
        origin: Unknown
        meaning: too many executors failed
        advice: the executors' pods tell why they failed
      - *uncaught
      - codes: [52]
        cause: OutOfMemory
        meaning: the JVM ran out of memory
        advice: raise spark.driver.memory; a higher container limit alone does not grow the heap
      - {codes: [101], cause: MissingDependency, meaning: the main class was not found}
      - {codes: [124], cause: DeadlineExceeded, meaning: the driver ran past its time-out}
