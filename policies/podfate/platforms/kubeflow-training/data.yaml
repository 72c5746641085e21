title: Kubeflow's training operator v1
known_by:
  labels: {training.kubeflow.org/job-name: "*", training.kubeflow.org/operator-name: "*"}
  owners: [PyTorchJob, TFJob, XGBoostJob, PaddleJob, JAXJob]
work: [pytorch, tensorflow, mpi, xgboost, paddle, jax]
helpers: [init-pytorch, kubectl-delivery]
bystanders: ["*"]
owner:
  kinds: [PyTorchJob, TFJob, XGBoostJob, PaddleJob, JAXJob, MPIJob]
  succeeded: [Succeeded]
  failed: [Failed]
variants:
  - title: a parameter server
    when: {labels: {training.kubeflow.org/replica-type: ps}}
    inconclusive:
      deletion: a parameter server is deleted after any result; the chief's pod or the TFJob tells which
  - title: a worker of an MPIJob
    when: {labels: {training.kubeflow.org/operator-name: mpijob-controller, training.kubeflow.org/replica-type: worker}}
    inconclusive:
      exit_zero: an MPI worker only waits for the launcher, whose pod tells the result
      deletion: MPI workers are deleted after any result; the launcher's pod tells which
