# Messages of events about volumes and the sandbox.
OOMKilled:
  - 'Failed to create pod sandbox: rpc error: code = Unknown desc = container init was OOM-killed'
  - 'Failed to create pod sandbox: rpc error: code = Unknown desc = OOM: the memory limit could be too low'
RuntimeFault:
  - 'MountVolume.SetUp failed for volume "v" : configmap "istio-ca-root-cert" not found'
  - 'MountVolume.SetUp failed for volume "v" : configmap "kube-root-ca.crt" not found'
  - 'MountVolume.SetUp failed for volume "v" : configmap "openshift-service-ca.crt" not found'
  - 'MountVolume.SetUp failed for volume "v" : kubernetes.io/csi: failed to get secret: secrets "s" not found'
  - 'MountVolume.SetUp failed for volume "v" : rpc error: code = Internal desc = secret "s" not found'
  - >-
    MountVolume.SetUp failed for volume "v" : rpc error: code = PermissionDenied desc = the sidecar container failed
    with error: google: could not find default credentials
  - >-
    MountVolume.SetUp failed for volume "v" : rpc error: code = PermissionDenied desc = failed to get GCS bucket "b":
    googleapi: Error 403: Quota exceeded
  - >-
    MountVolume.SetUp failed for volume "v" : rpc error: code = PermissionDenied desc = failed to get disk: IAM
    returned 403 Forbidden: Permission denied
  - 'MountVolume.SetUp failed for volume "v" : rpc error: code = NotFound desc = failed to get pod: pod "a" not found'
  - >-
    MountVolume.SetUp failed for volume "v" : rpc error: code = FailedPrecondition desc = failed to find the sidecar
    container in Pod spec
  - >-
    MountVolume.SetUp failed for volume "v" : rpc error: code = Internal desc = Could not mount "b": initial
    ListObjectsV2 failed for bucket b: Client error: Forbidden
  - >-
    MountVolume.SetUp failed for volume "v" : rpc error: code = Unknown desc = failed to get secretproviderclass ml/c,
    error: the cache is not started
BadConfig:
  - 'MountVolume.SetUp failed for volume "v" : references non-existent secret key: token'
  - 'MountVolume.SetUp failed for volume "v" : configmap references non-existent config key: app.yaml'
  - 'MountVolume.SetUp failed for volume "v" : hostPath type check failed: /data is not a directory'
  - 'MountVolume.SetUp failed for volume "v" : secret "s" not found'
  - >-
    MountVolume.SetUp failed for volume "v" : rpc error: code = NotFound desc = failed to get GCS bucket "b": storage:
    bucket doesn't exist
  - >-
    MountVolume.SetUp failed for volume "v" : rpc error: code = PermissionDenied desc = failed to get GCS bucket "b":
    googleapi: Error 403: Caller does not have storage.objects.list access
  - >-
    MountVolume.SetUp failed for volume "v" : rpc error: code = PermissionDenied desc = the sidecar container failed
    with error: IAM returned 403 Forbidden: Permission 'iam.serviceAccounts.getAccessToken' denied
  - >-
    MountVolume.SetUp failed for volume "v" : rpc error: code = InvalidArgument desc = the sidecar container failed
    with error: Incorrect Usage. flag provided but not defined: -fast
  - >-
    MountVolume.SetUp failed for volume "v" : rpc error: code = Internal desc = Could not mount "b": initial
    ListObjectsV2 failed for bucket b: Service error: The bucket does not exist
  - >-
    MountVolume.SetUp failed for volume "v" : rpc error: code = Unknown desc = failed to get secretproviderclass ml/c,
    error: SecretProviderClass.secrets-store.csi.x-k8s.io "c" not found
  - >-
    MountVolume.SetUp failed for volume "v" : rpc error: code = Unknown desc = An IAM role must be associated with
    service account train (namespace: ml)
  - >-
    MountVolume.SetUp failed for volume "v" : PodCertificateRequest was permanently denied:
    reason="UnsupportedKeyType" message=""
  - 'Failed to create pod sandbox: failed to construct FQDN from pod hostname and cluster domain, FQDN a.b is too long'
  - >-
    MountVolume.SetUp failed for volume "v" : hostPath type check failed, /data is not a directory, unable to
    determine its type: path "/data" does not exist
none:
  - 'driver name ebs.csi.aws.com not found in the list of registered CSI drivers'
  - 'MountVolume.SetUp failed for volume "v" : failed to sync secret cache: timed out waiting for the condition'
  - 'MountVolume.SetUp failed for volume "v" : hostPath type check failed: /run/agent.sock is not a socket file'
  - 'MountVolume.SetUp failed for volume "v" : hostPath type check failed: /dev/nvidia0 is not a character device'
  - >-
    MountVolume.SetUp failed for volume "v" : hostPath type check failed, /data is not a directory, unable to
    determine its type: stat /data: input/output error
  - 'MountVolume.SetUp failed for volume "v" : credential bundle is not issued yet'
  - >-
    MountVolume.SetUp failed for volume "v" : PodCertificateRequest was permanently failed: reason="Internal"
    message=""
  - >-
    MountVolume.SetUp failed for volume "v" : combination of signerName and labelSelector matched zero
    ClusterTrustBundles
  - 'Failed to create pod sandbox: can''t set `spec.hostUsers: false`, runtime does not support user namespaces'
