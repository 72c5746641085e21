podfate_settings:
  groups: {labels: [example.com/run], lead: 1s, wait: 1s}
  logs: {trust_permanent: false}
podfate_logs:
  licences:
    errors:
      - {says: [all seats are taken], unless: ['for now'], cause: NoSeat, origin: System, recoverable: true, advice: wait for a seat}
    epilogue: {matches: ['^audit: ']}
podfate_platforms:
  runner:
    title: Our runner
    known_by: {labels: {example.com/runner: "*"}}
    work: [task]
    helpers: [upload]
    bystanders: ["*"]
    exits:
      - {codes: [75], containers: [task], cause: DependencyUnavailable, origin: System, meaning: no licence was free}
    inconclusive: {exit_zero: the runner always exits 0; read its log}
    results:
      - {says: ["runner: passed"], outcome: Succeeded}
    group:
      names: [{kind: Run, marks: [example.com/runner]}]
