# Messages of CreateContainerConfigError.
RuntimeFault:
  - 'failed to sync configmap cache: timed out waiting for the condition'
  - 'secrets "s" is forbidden: no relationship found between node ''n1'' and this object'
  - 'services have not yet been read at least once, cannot construct envvars'
  - 'object "ml"/"s" not registered'
  - 'Get "https://10.0.0.1/api/v1/namespaces/ml/secrets/s": dial tcp 10.0.0.1:443: i/o timeout'
  - 'Get "https://10.0.0.1/api/v1/namespaces/ml/secrets/s": context deadline exceeded'
  - 'Get "https://10.0.0.1/api/v1/namespaces/ml/secrets/s": dial tcp 10.0.0.1:443: connect: connection refused'
  - 'failed to prepare subPath for volumeMount "v" of container "app"'
  - 'failed to create subPath directory for volumeMount "v" of container "app"'
  - 'failed to list services when setting up env vars'
  - >-
    failed to resolve recursive read-only mode: volume "v" requested recursive read-only mode, but it is not supported
    by the runtime
BadConfig:
  - 'couldn''t find key token in Secret ml/s'
  - 'missing value for POD_NAME'
  - 'secret "s" not found'
  - 'configmap "c" not found'
  - 'container has runAsNonRoot and image will run as root'
  - 'container''s runAsUser breaks non-root policy'
  - 'error SubPath `/data` must not be an absolute path'
  - 'unable to provision SubPath `../data`: must not contain ''..'''
  - 'environment variable key "URL" not found in file "/var/lib/kubelet/pods/1f/volumes/kubernetes.io~empty-dir/v/env"'
  - >-
    container's runAsUser (ContainerAdministrator) which will be regarded as root identity and will break non-root
    policy
  - 'illegal base64 data at input byte 4'
  - 'unable to parse auth field, must be formatted as base64(username:password)'
  - 'json: cannot unmarshal array into Go struct field DockerConfigJSON.auths of type credentialprovider.DockerConfig'
none:
  - 'an error of a newer kubelet'
  - 'couldn''t parse env file'
  - 'cannot find the volume "v" referenced by FileKeyRef'
  - 'json: cannot unmarshal string into Go value of type v1.Status'
