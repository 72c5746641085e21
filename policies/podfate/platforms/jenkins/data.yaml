title: Jenkins
known_by:
  labels: {jenkins: slave, jenkins/label: "*", jenkins/label-digest: "*", kubernetes.jenkins.io/controller: "*"}
# With agentContainer, the agent's container has any name.
helpers: ["$env:JENKINS_SECRET", set-up-jenkins-agent]
ends_pod: ["*"]
inconclusive:
  exit_zero: the steps ran inside idle containers, whose exit codes are not theirs; the build in Jenkins tells the result
  deletion: Jenkins deletes its agent after any result; the build in Jenkins tells which
variants:
  # Old plugins give the secret to every container.
  - title: an agent in the container jnlp
    when: {containers: [jnlp]}
    helpers: [jnlp, set-up-jenkins-agent]
