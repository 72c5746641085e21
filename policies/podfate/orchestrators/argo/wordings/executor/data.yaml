# What Argo's executor leaves as a termination message. The format is in tables/forms.
#
# It joins the errors of several artifacts, so its own faults come first.
- from: the executor, on its store, its volume and its supervisor
  cause: HelperFailed
  says:
    - failed to put file
    - no space left on device
    - supervisor presumed dead
    - failed to read template
    - failed to create ctr directory
    - failed to acquire container lock
    - failed to write ready marker
  matches:
    - 'failed to create (destination|directory) /var/run/argo/'
- from: a resource template, whose kubectl cannot reach the API server
  cause: HelperFailed
  matches:
    - 'no more retries .*(unable to connect to the server|connection re(fused|set)|i/o timeout|etcdserver: )'
- from: the executor and the API server, on the workflow's service account
  cause: AccessDenied
  says:
    - has necessary rbac privileges
    - ['is forbidden: user', 'system:serviceaccount:', ' cannot ']
- from: the executor, on a declared output
  cause: MissingOutput
  says:
    - is not a regular file or directory
  matches:
    - '(open|stat) (/var/run/argo/outputs/(artifacts|parameters)|/mainctrfs)/.*: no such file or directory'
    - '(^|[;:] )/\S*[^\s:] no such file or directory'
- from: the executor, on a declared input, in the words of S3, GCS, HTTP and git
  cause: MissingInput
  matches:
    - 'required artifact \S+ not supplied'
    - 'artifact \S+ failed to load: (the specified key does not exist|no results for key|404 not found)'
    - 'artifact \S+ failed to load: .*\b(repository|reference) not found'
