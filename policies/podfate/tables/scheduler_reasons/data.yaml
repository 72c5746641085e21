# Why the scheduler turns a node down, in the order in which it asks. The format is in tables/forms.
# It gives a node's first reason alone, so the nodes with the last reason came nearest.
- {reason: no_nodes, says: [no nodes available to schedule pods]}
- reason: cordon
  surveyed: true
  says: [node(s) were unschedulable, nodeunschedulable]
- reason: taint
  surveyed: true
  says: [untolerated taint, had taint, podtoleratesnodetaints, node(s) were not ready, node(s) had disk pressure]
- reason: selector
  surveyed: true
  says: [pod's node affinity, didn't match node selector, matchnodeselector, "plugin(s) [nodeaffinity]"]
- {reason: ports, says: [didn't have free ports, podfitshostports]}
- {reason: pods, says: [too many pods, insufficient pods, pod number exceeded]}
- {reason: resources, says: ["insufficient "]}
- {reason: claim_in_use, says: [readwriteoncepod, had no available disk]}
- {reason: volume_count, says: [max volume count, maxvolumecount]}
- reason: volume_zone
  surveyed: true
  says: [volume node affinity conflict, persistentvolume's node affinity, no available volume zone, novolumezoneconflict]
- reason: claim
  says: [persistentvolumeclaim, persistent volumes to bind, enough free storage, non-existent pv]
- {reason: spread_label, says: [[topology spread constraints, missing required label]]}
- {reason: spread, says: [topology spread constraints], unless: [missing required label]}
# Before 1.22, this came beside each of the next three.
- {reason: any_affinity, says: [pod affinity/anti-affinity, matchinterpodaffinity]}
- {reason: affinity, says: [didn't match pod affinity rules]}
- {reason: shunned, says: [existing pods anti-affinity rules]}
- {reason: anti_affinity, says: [didn't match pod anti-affinity rules]}
- {reason: devices, says: [cannot allocate all claims, resourceclaim, device class]}
