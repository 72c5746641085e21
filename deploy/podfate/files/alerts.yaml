groups:
  - name: podfate
    rules:
      - alert: PodfateSystemFaultsRising
        # At least 10 in a quarter of an hour, and three times the rate of the six hours before.
        expr: |
          sum(increase(podfate_failures_total{origin="System"}[15m]))
            > clamp_min(3 * (sum(increase(podfate_failures_total{origin="System"}[6h] offset 15m)) or vector(0)) / 24, 9.5)
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: The cluster is failing more pods than usual
          description: "`evaluate get -A --since 1h --origin System --summary` lists the incidents."
      - alert: PodfateNodeFailingPods
        expr: max by (node) (podfate_node_recent_failures) >= 5
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} pods have failed on node {{ $labels.node }} in 15 minutes"
          description: "`evaluate get -A --since 1h --node {{ $labels.node }} --summary` says why."
      - alert: PodfatePolicyStale
        expr: max by (job) (podfate_policy_stale) == 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.job }} cannot load its policy, and goes on with an older one"
          description: Its log has the error.
      - alert: PodfateOutageSuspected
        expr: max by (job) (podfate_outages) > 0
        labels: {severity: warning}
        annotations:
          summary: Many unrelated Jobs are failing through one registry or with one message
          description: None of them is being stopped. `kubectl get events -A --field-selector reason=OutageSuspected` says which.
      - alert: PodfateActionCapReached
        expr: sum by (job) (increase(podfate_actions_total{result="capped"}[10m])) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.job }} wants to stop more Jobs than its cap allows"
          description: Either many Jobs are doomed at once, or the policy is wrong. If in doubt, set controller.act to dry-run.
