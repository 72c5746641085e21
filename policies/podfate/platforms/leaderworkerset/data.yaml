title: LeaderWorkerSet
known_by:
  labels: {leaderworkerset.sigs.k8s.io/name: "*"}
inconclusive:
  deletion: a LeaderWorkerSet deletes a whole group to update or to restart it; the set's events tell which
