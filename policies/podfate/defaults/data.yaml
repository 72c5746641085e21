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
history:
  window: 1h
  repeat:
    times: 3
    over: 10m
    restarts: 12
  node:
    runs: 3
    series: 2
    factor: 3
    chance: 0.001
    outage: 0.1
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
