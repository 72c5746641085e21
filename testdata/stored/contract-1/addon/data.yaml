podfate_settings:
  error_text: {recoverable: false, origin: User}
  sidecars: {ignore: [metrics-*]}
  grace: {start: 1m}
  disruption: {trust_exit_zero: true}
  retry: {user: 1, system: 9, backoff: {base: 1s, factor: 3, cap: 1m}, memory_factor: 2}
