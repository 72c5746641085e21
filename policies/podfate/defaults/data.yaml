# The default settings. Overrides at data.podfate_settings are merged over them.
error_text:
  recoverable: true
  origin: Unknown
sidecars:
  ignore: []
grace:
  start: 5m
  scheduler: 2m
disruption:
  trust_exit_zero: false
groups:
  labels: []
  lead: 10s
  wait: 2m
logs:
  trust_permanent: true
retry:
  user: 2
  system: 5
  backoff:
    base: 10s
    factor: 2
    cap: 10m
  memory_factor: 1.5
