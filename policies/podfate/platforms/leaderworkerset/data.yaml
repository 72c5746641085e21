title: LeaderWorkerSet
known_by:
  labels: {leaderworkerset.sigs.k8s.io/name: "*"}
inconclusive:
  deletion: a LeaderWorkerSet deletes a whole group to update or to restart it; the set's events tell which
group:
  names: [{kind: LeaderWorkerSet, marks: [leaderworkerset.sigs.k8s.io/name, leaderworkerset.sigs.k8s.io/group-index]}]
  rank: leaderworkerset.sigs.k8s.io/worker-index
  size: leaderworkerset.sigs.k8s.io/size
