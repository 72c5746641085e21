title: Kubeflow Pipelines v2
known_by:
  labels: {pipelines.kubeflow.org/v2_component: "true"}
  commands: [/kfp-launcher/launch]
helpers: [kfp-launcher]
logs:
  errors:
    - cause: MissingOutput
      says: ["failed to execute component: failed to read output parameter"]
    - cause: HelperFailed
      advice: the launcher around the component failed, not the component; check the pipeline's metadata and object stores
      says:
        - failed to create component launcher
        - ["failed to execute component: ", ml metadata]
        - ["failed to execute component: ", mlmd]
        - "failed to execute component: failed to download input artifact"
        - "failed to execute component: failed to upload output artifact"
        - "failed to execute component: failed to create task"
  epilogue:
    says: ["failed to execute component: exit status", "] publish success.", "failed to execute successfully: exit status"]
variants:
  - title: a component
    when: {containers: [kfp-launcher]}
    advice: &launcher the launcher around the component exits 1 for its own errors too, such as a failed upload
  - title: a component, known by its launcher's command
    when: {command: [/kfp-launcher/launch]}
    advice: *launcher
  - title: a driver
    when: {containers: [init, supervisor]}
    exits:
      - origin: Unknown
        meaning: the platform's driver failed, as it does for a bad input and for an outage alike
