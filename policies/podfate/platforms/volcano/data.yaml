title: Volcano
known_by:
  labels: {volcano.sh/job-name: "*"}
