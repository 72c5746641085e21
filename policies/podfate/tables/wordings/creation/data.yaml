# Why the API server refused an owner's pod, from a FailedCreate event. The format is in tables/forms.
- from: the API server, on an admission that could not be completed
  cause: AdmissionRejected
  says: [failed calling webhook, internal error occurred, status unknown for quota, etcdserver]
- from: a webhook that denies because it could not reach what it asks
  cause: AdmissionRejected
  matches: ['denied the request.*(timeout|timed out|deadline exceeded|connection re(fused|set)|no such host|unavailable|too many requests)']
  unless: ['timeoutseconds']
- from: the quota controller, on a quota that is full
  cause: Unschedulable
  says: ["exceeded quota: "]
- from: the admission plugins, policies and webhooks
  cause: BadConfig
  says:
    - ["failed quota: ", must specify]
    - [" usage per ", " is "]
    - limit to request ratio per
    - violates podsecurity
    - [validatingadmissionpolicy, denied request]
    - [admission webhook, denied the request]
    - unable to validate against any security context constraint
    - [serviceaccount, '" not found']
    - no priorityclass with name
    - [runtimeclass, '" not found']
    - '" is invalid: '
