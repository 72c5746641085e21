# What an autoscaler's event on a waiting pod says, read as "[reason] message". The first row that fits decides.
- from: the cluster autoscaler and Karpenter, on a node that is on its way
  answer: adding
  says: ["[triggeredscaleup]", "[nominated] pod should schedule on"]
- from: the same, on a node that they would add, but for a limit or their cloud
  answer: hindered
  says:
    - "[failedscaleup]"
    - ["[nottriggerscaleup]", max node group size reached]
    - ["[nottriggerscaleup]", max limit reached]
    - ["[nottriggerscaleup]", max cluster, limit reached]
    - ["[nottriggerscaleup]", max total nodes]
    - ["[nottriggerscaleup]", in backoff after failed scale-up]
    - ["[nottriggerscaleup]", not ready for scale-up]
    - [failed to schedule pod, exceed, limits]
    - limits have been exhausted
    - [failed to schedule pod, required offering]
- from: the same, when no kind of node that they can add would do
  answer: refuses
  says: ["[nottriggerscaleup]", "[failedscheduling] failed to schedule pod"]
