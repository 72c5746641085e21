AdmissionRejected:
- 'Error creating: admission webhook "verify.example.com" denied the request: cannot check the image: dial tcp: i/o timeout'
- 'Error creating: Internal error occurred: failed calling webhook "inject.example.com": context deadline exceeded'
- 'Error creating: pods "job-x7k2p" is forbidden: status unknown for quota: team, resources: cpu'
- 'Error creating: etcdserver: request timed out'
Unschedulable:
- 'Error creating: pods "job-x7k2p" is forbidden: exceeded quota: team, requested: pods=1, used: pods=10, limited: pods=10'
BadConfig:
- 'Error creating: pods "job-x7k2p" is forbidden: failed quota: team: must specify limits.cpu for: main'
- 'Error creating: pods "job-x7k2p" is forbidden: maximum cpu usage per Container is 2, but limit is 4'
- 'Error creating: pods "job-x7k2p" is forbidden: memory max limit to request ratio per Container is 2, but provided ratio is 4.000000'
- 'Error creating: pods "job-x7k2p" is forbidden: violates PodSecurity "restricted:latest": privileged'
- 'Error creating: pods "job-x7k2p" is forbidden: ValidatingAdmissionPolicy ''p'' with binding ''b'' denied request: no'
- 'Error creating: pods "job-x7k2p" is forbidden: unable to validate against any security context constraint: []'
- 'Error creating: pods "job-x7k2p" is forbidden: error looking up service account ml/sa: serviceaccount "sa" not found'
- 'Error creating: pods "job-x7k2p" is forbidden: no PriorityClass with name high was found'
- 'Error creating: pods "job-x7k2p" is forbidden: pod rejected: RuntimeClass "gvisor" not found'
- 'Error creating: admission webhook "policy.example.com" denied the request: no'
- 'Error creating: Pod "job-x7k2p" is invalid: spec.containers[0].image: Required value'
none:
- 'Error creating: pods "job-x7k2p" is forbidden: unable to create new content in namespace ml because it is being terminated'
