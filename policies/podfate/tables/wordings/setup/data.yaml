# Why a pod's volumes or sandbox cannot be set up, from its events. The format is in tables/forms.
#
# Most such failures are the system's (CSI drivers, network plugins, attachment), and a message that
# fits no row is a RuntimeFault. A gRPC code alone proves nothing: PermissionDenied and NotFound also
# come of a driver's own credentials and caches.
- from: runc, on a pod whose memory limit is too low for its sandbox
  cause: OOMKilled
  says:
    - was oom-killed
    - memory limit could be too low
- from: the Cloud Storage FUSE driver, which mounts as the pod's own service account
  cause: BadConfig
  says:
    - "storage: bucket doesn't exist"
    - ["googleapi: error 403", does not have storage.]
    - [the sidecar container failed, "iam returned 403 forbidden: permission"]
    - [the sidecar container failed, flag provided but not defined]
- from: Mountpoint for S3, and the Secrets Store driver and its AWS provider
  cause: BadConfig
  says:
    - [initial listobjectsv2 failed, the bucket does not exist]
    - [failed to get secretproviderclass, '" not found']
    - an iam role must be associated with service account
- from: objects that the cluster supplies, and the secrets of storage and network plugins
  cause: RuntimeFault
  says:
    - '"kube-root-ca.crt"'
    - '"istio-ca-root-cert"'
    - '"openshift-service-ca.crt"'
    - kubernetes.io/csi
    - "rpc error: "
- from: the kubelet, on a Secret, ConfigMap, key, pod certificate or host name
  cause: BadConfig
  says:
    - references non-existent secret key
    - references non-existent config key
    - podcertificaterequest was permanently denied
    - [failed to construct fqdn, is too long]
  matches:
    - '(secret|configmap)s? "[^"]*" not found'
- from: the kubelet, on a host path, unless it is a socket or device that the node has yet to make
  cause: BadConfig
  matches:
    - 'hostpath type check failed: .* is not a (directory|file)'
    - 'hostpath type check failed, .* is not a (directory|file), .*(does not exist|no such file)'
