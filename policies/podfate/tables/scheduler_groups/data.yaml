# Groups that a scheduler makes of plain pods, in the form of a platform's `group`.
- names: [{kind: PodGroup, marks: [kueue.x-k8s.io/pod-group-name]}]
  size: kueue.x-k8s.io/pod-group-total-count
- names:
    - {kind: PodGroup, marks: [scheduling.x-k8s.io/pod-group]}
    - {kind: PodGroup, marks: [scheduling.k8s.io/group-name]}
    - {kind: PodGroup, marks: [$podGroup]}
