# The containers that a webhook or an operator adds, and that do not know when the work is done.
# Each name belongs to one product. One that a user might pick counts only with that product's image.
names:
  - airflow-xcom-sidecar
  - akeyless-sidecar
  - alloydb-auth-proxy
  - azwi-proxy
  - cloud-sql-proxy
  - cloudsql-proxy
  - consul-connect-envoy-sidecar
  - consul-sidecar
  - crowdstrike-falcon-container
  - cyberark-secrets-provider-for-k8s
  - daprd
  - datadog-agent-injected
  - infisical-agent
  - istio-proxy
  - jaeger-agent
  - kuma-sidecar
  - linkerd-proxy
  - newrelic-infrastructure-kubelet
  - newrelic-infrastructure-sidecar
  - nginx-mesh-sidecar
  - openbao-agent
  - otc-container
  - vault-agent
  - xray-daemon
prefixes:
  - consul-dataplane
  - fluid-fuse
  - gke-gcsfuse-
  - jfs-mount
  - tailing-sidecar
images_by_prefix:
  aws-otel-collector: aws-otel-collector
  csql-: cloud-sql-proxy
  datadog-agent: datadog
  envoy: aws-appmesh-envoy
  queue-proxy: knative
  traffic-agent: tel2
