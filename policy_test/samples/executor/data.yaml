# Termination messages of Argo's executor.
HelperFailed:
  - 'open /var/run/argo/outputs/artifacts/a.tgz: no such file or directory; failed to put file: connection refused; '
  - 'write /var/run/argo/outputs/artifacts/a.tgz: no space left on device'
  - 'supervisor presumed dead: no status update within 30s'
  - 'failed to read template: open /var/run/argo/template: no such file or directory'
  - 'failed to create ctr directory: mkdir /var/run/argo/ctr/main: permission denied'
  - 'failed to acquire container lock: resource temporarily unavailable'
  - 'failed to write ready marker: read-only file system'
  - 'failed to create directory /var/run/argo/outputs/parameters/tmp: permission denied'
  - 'no more retries Unable to connect to the server: net/http: TLS handshake timeout'
MissingOutput:
  - 'open /var/run/argo/outputs/parameters/tmp/n: no such file or directory'
  - 'stat /mainctrfs/work/a: no such file or directory; '
  - '/work/b no such file or directory; '
  - '/work/pipe is not a regular file or directory'
AccessDenied:
  - 'failed to save outputs: verify serviceaccount ml:default has necessary RBAC privileges'
  - 'pods "w-0" is forbidden: User "system:serviceaccount:ml:default" cannot patch resource "pods" in API group ""'
MissingInput:
  - "required artifact 'data' not supplied"
  - 'supervisor reported pre-main failure: artifact data failed to load: The specified key does not exist.'
  - 'artifact code failed to load: repository not found'
none:
  - 'artifact data failed to load: failed to get file: dial tcp 192.0.2.9:443: i/o timeout'
  - 'open /var/run/argo/ctr/main/combined: no such file or directory'
  - "failure condition '{status.failed gt [3]}' evaluated true"
  - 'no more retries The Job "x" is invalid: spec.template: Required value'
