# promtool test rules deploy/alerts_test.yaml
rule_files: [podfate/files/alerts.yaml]
tests:
  - name: a wave of system faults fires, and a steady trickle or the users' own failures do not
    interval: 1m
    input_series:
      - {series: 'podfate_failures_total{origin="System"}', values: 0+1x420 430+10x20}
      - {series: 'podfate_failures_total{origin="User"}', values: 0x380 0+100x60}
    alert_rule_test:
      - {alertname: PodfateSystemFaultsRising, eval_time: 410m}
      - alertname: PodfateSystemFaultsRising
        eval_time: 435m
        exp_alerts: &rising
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: The cluster is failing more pods than usual
              description: "`evaluate get -A --since 1h --origin System --summary` lists the incidents."
  - name: with no history, it takes ten
    interval: 1m
    input_series:
      - {series: 'podfate_failures_total{origin="System"}', values: 0 3x7 30x7}
    alert_rule_test:
      - {alertname: PodfateSystemFaultsRising, eval_time: 8m}
      - {alertname: PodfateSystemFaultsRising, eval_time: 15m, exp_alerts: *rising}
  - name: one node, a stale policy, an outage and the cap
    interval: 1m
    input_series:
      - {series: 'podfate_node_recent_failures{node="gpu-7"}', values: 0 6x20}
      - {series: 'podfate_node_recent_failures{node="gpu-8"}', values: 4x20}
      - {series: 'podfate_policy_stale{job="controller"}', values: 0 1x20}
      - {series: 'podfate_outages{job="controller"}', values: 0x10 1x10}
      - {series: 'podfate_actions_total{job="controller", result="capped"}', values: 0x10 3x10}
      - {series: 'podfate_actions_total{job="controller", result="done"}', values: 0+5x20}
    alert_rule_test:
      - {alertname: PodfatePolicyStale, eval_time: 5m}
      - {alertname: PodfateActionCapReached, eval_time: 5m}
      - {alertname: PodfateOutageSuspected, eval_time: 5m}
      - alertname: PodfateOutageSuspected
        eval_time: 12m
        exp_alerts:
          - exp_labels: {severity: warning, job: controller}
            exp_annotations:
              summary: Many unrelated Jobs are failing through one registry or with one message
              description: None of them is being stopped. `kubectl get events -A --field-selector reason=OutageSuspected` says which.
      - alertname: PodfateNodeFailingPods
        eval_time: 5m
        exp_alerts:
          - exp_labels: {severity: warning, node: gpu-7}
            exp_annotations:
              summary: 6 pods have failed on node gpu-7 in 15 minutes
              description: "`evaluate get -A --since 1h --node gpu-7 --summary` says why."
      - alertname: PodfatePolicyStale
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: warning, job: controller}
            exp_annotations:
              summary: controller cannot load its policy, and goes on with an older one
              description: Its log has the error.
      - alertname: PodfateActionCapReached
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: warning, job: controller}
            exp_annotations:
              summary: controller wants to stop more Jobs than its cap allows
              description: Either many Jobs are doomed at once, or the policy is wrong. If in doubt, set controller.act to dry-run.
