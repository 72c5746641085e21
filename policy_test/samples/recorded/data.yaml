OOMKilled:
- 'main: OOMKilled (exit code 137)'
Evicted:
- 'The node was low on resource: memory.'
- 'Evicted: Pod ephemeral local storage usage exceeds the total limit'
NodeShutdown:
- Pod was terminated in response to imminent node shutdown.
DeadlineExceeded:
- Step exceeded its deadline
- Pod was active on the node longer than the specified deadline
- 'TaskRunTimeout: it ran too long'
- 'TaskRun "build" failed to finish within "1h0m0s"'
Killed:
- pod deleted
- 'workflow shutdown with strategy:  Terminate'
- 'TaskRun "build" was cancelled'
- 'main: Error (exit code 143)'
NonZeroExit:
- 'main: Error (exit code 1)'
- '"step-test" exited with code 2'
none:
- "child 'etl-333' failed"
