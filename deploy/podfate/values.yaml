image:
  # Where you pushed the image of deploy/Dockerfile.
  repository: podfate
  # The default is the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

# The built-in policy, with all of these added. A change to the files or the ConfigMap is reloaded with no restart.
policy:
  # Rego files and a data.yaml, by name. A setting goes in that or below, and not in both.
  files: {}
  # As under podfate_settings, such as {grace: {start: 10m}}.
  settings: {}
  # A ConfigMap of your own, with .rego files or a data.yaml.
  configMap: ""
  # A bundle at oci://HOST/NAME:TAG or https://.
  url: ""
  # A Secret of type kubernetes.io/dockerconfigjson, for oci://.
  registrySecret: ""
  plainHTTP: false
  # A Secret with the key "token", for https://.
  tokenSecret: ""
  # A Secret with the key "key". Every source must then be signed, so use it with url alone.
  verificationKeySecret: ""
  scope: ""
  reloadInterval: 30s

controller:
  enabled: true
  # One leads, and the others stand by.
  replicas: 2
  # off, dry-run or on.
  act: "off"
  # The most pods that are acted on in any minute.
  maxActions: 10
  # The kinds of action that it never takes: stop, rules, memory, node or refuse.
  skip: []
  # Shapes the next attempt in the namespaces labelled podfate.io/act=on. It is installed only if act is not off.
  webhook:
    enabled: true
    # Without it, the chart makes a certificate of its own that lasts ten years.
    certManager: false
    # No container's limit is raised past this, or more often than that.
    maxMemory: 64Gi
    maxMemorySteps: 3
  # Writes each run's verdict on its owner, and in its series' History.
  record: true
  # Such as http://alertmanager-operated.monitoring:9093. Separate replicas by commas.
  alertmanagerURL: ""
  # With any, it gets a Role in each. Only the webhook then reads Nodes.
  namespaces: []
  selector: ""
  fetch:
    logs: true
    # With the claims, volumes, classes and quotas of pods that wait.
    nodes: true
    owners: true
  # The owners that it may read, by API group. A kind that is not installed does no harm.
  ownerResources:
    apps: [deployments, replicasets, statefulsets, daemonsets]
    batch: [cronjobs]
    argoproj.io: [workflows, cronworkflows]
    tekton.dev: [taskruns, pipelineruns]
    flyte.lyft.com: [flyteworkflows]
    flyte.org: [taskactions]
    actions.github.com: [ephemeralrunners, ephemeralrunnersets, autoscalingrunnersets]
    jobset.x-k8s.io: [jobsets]
    leaderworkerset.x-k8s.io: [leaderworkersets]
    kubeflow.org: [pytorchjobs, tfjobs, mpijobs, xgboostjobs, paddlejobs, jaxjobs, scheduledworkflows]
    trainer.kubeflow.org: [trainjobs]
    ray.io: [rayjobs, rayclusters, rayservices, raycronjobs]
    sparkoperator.k8s.io: [sparkapplications, scheduledsparkapplications]
    batch.volcano.sh: [jobs, cronjobs]
  # Those of them that get their run's verdict as an annotation, beside Jobs.
  runResources:
    argoproj.io: [workflows]
    tekton.dev: [taskruns, pipelineruns]
    flyte.lyft.com: [flyteworkflows]
    jobset.x-k8s.io: [jobsets]
    kubeflow.org: [pytorchjobs, tfjobs, mpijobs, xgboostjobs, paddlejobs, jaxjobs]
    trainer.kubeflow.org: [trainjobs]
    ray.io: [rayjobs]
    sparkoperator.k8s.io: [sparkapplications]
    batch.volcano.sh: [jobs]
  # Lets the text of logs and error files into annotations, Events, Histories and alerts, which more people can read than the log.
  quoteLogs: false
  errorStore:
    # Such as [s3://flyte-data/]. With none, no error file is read.
    prefixes: []
    endpoint: ""
    # A Secret with AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY. Or give the account a role, by its annotations.
    secret: ""
  serviceAccountAnnotations: {}
  # Writes each verdict with its evidence, logs included, to stdout. Credentials are masked.
  decisionLog: false
  resources:
    requests: {cpu: 100m, memory: 256Mi}
    limits: {memory: 1Gi}

service:
  enabled: false
  replicas: 2
  # A Secret with the key "token", which callers must send. It is required.
  tokenSecret: ""
  decisionLog: false
  autoscaling:
    enabled: false
    maxReplicas: 10
    targetCPUPercent: 70
  resources:
    requests: {cpu: 250m, memory: 128Mi}
    limits: {memory: 1Gi}

# These apply to the pods of both.
disruptionBudget: true
podLabels: {}
podAnnotations: {}
priorityClassName: ""
nodeSelector: {}
tolerations: []
affinity: {}

monitoring:
  # These two need the Prometheus operator.
  serviceMonitor: false
  alerts: false
  # A ConfigMap for Grafana's sidecar.
  dashboard: false
  # What your Prometheus selects them by.
  labels: {}
