# Why the kubelet cannot assemble a container's configuration. The format is in tables/forms.
#
# "couldn't parse env file" has no row: the kubelet says it of a failed read too.
- from: the kubelet's caches, its way to the API server, and the node's disk
  cause: RuntimeFault
  says:
    - [failed to sync, cache]
    - no relationship found between node
    - services have not yet been read
    - failed to list services
    - '" not registered'
    - timed out
    - i/o timeout
    - deadline exceeded
    - connection refused
    - failed to prepare subpath
    - failed to create subpath
- from: the kubelet, on a runtime that lacks what another node's may have
  cause: RuntimeFault
  says:
    - is not supported by the runtime
- from: the kubelet, on a Secret, ConfigMap, env file or key
  cause: BadConfig
  says:
    - couldn't find key
    - missing value for
    - [environment variable key, not found in file]
  matches:
    - '(secret|configmap)s? "[^"]*" not found'
- from: the kubelet, on a security context or a path
  cause: BadConfig
  says:
    - container has runasnonroot
    - non-root policy
    - must not be an absolute path
    - must not contain '..'
- from: the kubelet, on a malformed pull secret, whose bare error becomes the waiting reason
  cause: BadConfig
  says:
    - illegal base64 data at input byte
    - unable to parse auth field
    - [cannot unmarshal, dockerconfig]
