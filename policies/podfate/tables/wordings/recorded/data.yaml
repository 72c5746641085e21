# What an owner's words for a step that failed show, once its pod is gone. The format is in tables/forms.
- {from: 'Argo, Tekton and Flyte, after the kubelet', cause: OOMKilled, says: [oomkilled]}
- {from: the same, cause: Evicted, says: [the node was low on resource, "evicted: "]}
- {from: the same, cause: NodeShutdown, says: [imminent node shutdown]}
- from: the same, on their own time limits
  cause: DeadlineExceeded
  says: [exceeded its deadline, longer than the specified deadline, runtimeout, failed to finish within]
- from: the same, on a step that was stopped
  cause: Killed
  says: [pod deleted, workflow shutdown with strategy, cancelled]
  matches: ['(exit|exited with) code \(?(137|143)\b']
- {from: the same, cause: NonZeroExit, matches: ['(exit|exited with) code \(?[1-9]']}
