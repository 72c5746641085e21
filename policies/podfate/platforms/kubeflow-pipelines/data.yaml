title: Kubeflow Pipelines v2
known_by:
  labels: {pipelines.kubeflow.org/v2_component: "true"}
helpers: [kfp-launcher]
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
