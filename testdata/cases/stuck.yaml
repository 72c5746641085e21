# How long a pod must be unable to start, and what its deletion leaves. Made up. Model-labelled.

- id: stuck-lone-status
  note: Nothing shows how long the trouble has lasted.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {waiting: {reason: ErrImagePull, message: 'Failed to pull image "reg.example/app:1": manifest unknown'}}}]
  expect: {outcome: Failed, restsOn: sighting, neverStarts: '', needs: [{evidence: events}]}

- id: stuck-malformed
  note: No history is needed.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {waiting: {reason: InvalidImageName}}}]
  expect: {outcome: Failed, restsOn: spec, neverStarts: true}

- id: stuck-all-along
  note: The same answer for twenty minutes.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {waiting: {reason: ErrImagePull, message: 'Failed to pull image "reg.example/app:1": manifest unknown'}}}]
  events:
    - {involvedObject: {kind: Pod, name: p, uid: u, fieldPath: 'spec.containers{main}'}, reason: Pulling, firstTimestamp: '2026-12-01T10:00:05Z', lastTimestamp: '2026-12-01T10:19:39Z',
      message: ''}
    - {involvedObject: {kind: Pod, name: p, uid: u, fieldPath: 'spec.containers{main}'}, reason: Failed, firstTimestamp: '2026-12-01T10:00:06Z', lastTimestamp: '2026-12-01T10:19:40Z',
      message: 'Failed to pull image "reg.example/app:1": manifest unknown'}
  expect: {outcome: Failed, cause: ImageUnavailable, restsOn: status, neverStarts: true}

- id: stuck-reports-dropped
  note: Of many reports the kubelet sends few, and those say only that it backs off.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff}}}]
  events:
    - {involvedObject: {kind: Pod, name: p, uid: u, fieldPath: 'spec.containers{main}'}, reason: Pulling, firstTimestamp: '2026-12-01T10:00:05Z', lastTimestamp: '2026-12-01T10:01:40Z',
      message: ''}
    - {involvedObject: {kind: Pod, name: p, uid: u, fieldPath: 'spec.containers{main}'}, reason: Failed, firstTimestamp: '2026-12-01T10:00:06Z', lastTimestamp: '2026-12-01T10:01:41Z',
      message: 'Failed to pull image "reg.example/app:1": manifest unknown'}
    - {involvedObject: {kind: Pod, name: p, uid: u, fieldPath: 'spec.containers{main}'}, reason: BackOff, firstTimestamp: '2026-12-01T10:00:10Z', lastTimestamp: '2026-12-01T10:16:40Z',
      message: 'Back-off pulling image "reg.example/app:1"'}
  expect: {outcome: Failed, cause: ImageUnavailable, restsOn: status, neverStarts: true}

- id: stuck-pull-under-way
  note: The tag arrived late.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff}}}]
  events:
    - {involvedObject: {kind: Pod, name: p, uid: u, fieldPath: 'spec.containers{main}'}, reason: Failed, firstTimestamp: '2026-12-01T10:00:06Z', lastTimestamp: '2026-12-01T10:16:40Z',
      message: 'Failed to pull image "reg.example/app:1": manifest unknown'}
    - {involvedObject: {kind: Pod, name: p, uid: u, fieldPath: 'spec.containers{main}'}, reason: Pulling, firstTimestamp: '2026-12-01T10:00:05Z', lastTimestamp: '2026-12-01T10:18:30Z',
      message: ''}
  expect: {outcome: Pending, cause: ImageUnavailable}

- id: stuck-just-pulled
  note: The status has yet to show it.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff}}}]
  events:
    - {involvedObject: {kind: Pod, name: p, uid: u, fieldPath: 'spec.containers{main}'}, reason: Failed, firstTimestamp: '2026-12-01T10:00:06Z', lastTimestamp: '2026-12-01T10:16:40Z',
      message: 'Failed to pull image "reg.example/app:1": manifest unknown'}
    - {involvedObject: {kind: Pod, name: p, uid: u, fieldPath: 'spec.containers{main}'}, reason: Pulling, firstTimestamp: '2026-12-01T10:00:05Z', lastTimestamp: '2026-12-01T10:18:30Z',
      message: ''}
    - {involvedObject: {kind: Pod, name: p, uid: u, fieldPath: 'spec.containers{main}'}, reason: Pulled, firstTimestamp: '2026-12-01T10:19:58Z', lastTimestamp: '2026-12-01T10:19:58Z',
      message: ''}
  expect: {outcome: Pending}

- id: stuck-not-seen-lately
  note: The kubelet has been silent for longer than it ever backs off.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {waiting: {reason: ErrImagePull, message: 'Failed to pull image "reg.example/app:1": manifest unknown'}}}]
  events:
    - {involvedObject: {kind: Pod, name: p, uid: u, fieldPath: 'spec.containers{main}'}, reason: Failed, firstTimestamp: '2026-12-01T10:00:06Z', lastTimestamp: '2026-12-01T10:10:00Z',
      message: 'Failed to pull image "reg.example/app:1": manifest unknown'}
  expect: {outcome: Pending}

- id: stuck-first-404-after-503
  note: The registry was down until ten seconds ago.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {waiting: {reason: ErrImagePull, message: 'Failed to pull image "reg.example/app:1": manifest unknown'}}}]
  events:
    - {involvedObject: {kind: Pod, name: p, uid: u, fieldPath: 'spec.containers{main}'}, reason: Failed, firstTimestamp: '2026-12-01T10:00:06Z', lastTimestamp: '2026-12-01T10:18:20Z',
      message: 'Failed to pull image "reg.example/app:1": 503 Service Unavailable'}
    - {involvedObject: {kind: Pod, name: p, uid: u, fieldPath: 'spec.containers{main}'}, reason: Failed, firstTimestamp: '2026-12-01T10:19:50Z', lastTimestamp: '2026-12-01T10:19:50Z',
      message: 'Failed to pull image "reg.example/app:1": manifest unknown'}
  expect: {outcome: Pending, cause: ImageUnavailable, recheckAfter: 4m50s}

- id: stuck-404-again-after-503
  note: A spell of other trouble starts the time anew.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {waiting: {reason: ErrImagePull, message: 'Failed to pull image "reg.example/app:1": manifest unknown'}}}]
  events:
    - {involvedObject: {kind: Pod, name: p, uid: u, fieldPath: 'spec.containers{main}'}, reason: Failed, firstTimestamp: '2026-12-01T10:13:20Z', lastTimestamp: '2026-12-01T10:18:20Z',
      message: 'Failed to pull image "reg.example/app:1": 503 Service Unavailable'}
    - {involvedObject: {kind: Pod, name: p, uid: u, fieldPath: 'spec.containers{main}'}, reason: Failed, firstTimestamp: '2026-12-01T10:00:06Z', lastTimestamp: '2026-12-01T10:19:50Z',
      message: 'Failed to pull image "reg.example/app:1": manifest unknown'}
  expect: {outcome: Pending, recheckAfter: 3m20s}

- id: stuck-first-404-after-a-volume
  note: The event on the pull has yet to come.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {waiting: {reason: ErrImagePull, message: 'Failed to pull image "reg.example/app:1": manifest unknown'}}}]
  events:
    - {involvedObject: {kind: Pod, name: p, uid: u}, reason: FailedAttachVolume, firstTimestamp: '2026-12-01T10:00:10Z', lastTimestamp: '2026-12-01T10:19:00Z',
      message: 'timed out'}
  expect: {outcome: Pending}

- id: stuck-image-was-changed
  note: The long history is that of another image.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {waiting: {reason: ErrImagePull, message: 'Failed to pull image "reg.example/app:1": manifest unknown'}}}]
  events:
    - {involvedObject: {kind: Pod, name: p, uid: u, fieldPath: 'spec.containers{main}'}, reason: Failed, firstTimestamp: '2026-12-01T10:00:06Z', lastTimestamp: '2026-12-01T10:19:20Z',
      message: 'Failed to pull image "reg.example/app:0": manifest unknown'}
    - {involvedObject: {kind: Pod, name: p, uid: u, fieldPath: 'spec.containers{main}'}, reason: Failed, firstTimestamp: '2026-12-01T10:19:50Z', lastTimestamp: '2026-12-01T10:19:50Z',
      message: 'Failed to pull image "reg.example/app:1": manifest unknown'}
  expect: {outcome: Pending}

- id: stuck-mount-failed-just-now
  note: The Secret was missing at the last try, a moment ago.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {waiting: {reason: ContainerCreating}}}]
  events:
    - {involvedObject: {kind: Pod, name: p, uid: u}, reason: FailedMount, firstTimestamp: '2026-12-01T10:00:06Z', lastTimestamp: '2026-12-01T10:19:55Z',
      count: 14, message: 'MountVolume.SetUp failed for volume "key" : secret "key" not found'}
  expect: {outcome: Failed, cause: BadConfig, restsOn: status, neverStarts: true}

- id: stuck-mount-not-tried-again
  note: The Secret may have been made since.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {waiting: {reason: ContainerCreating}}}]
  events:
    - {involvedObject: {kind: Pod, name: p, uid: u}, reason: FailedMount, firstTimestamp: '2026-12-01T10:00:06Z', lastTimestamp: '2026-12-01T10:18:20Z',
      count: 14, message: 'MountVolume.SetUp failed for volume "key" : secret "key" not found'}
  expect: {outcome: Failed, cause: BadConfig, restsOn: sighting, neverStarts: ''}

- id: stuck-mount-short-of-the-grace
  note: The last try was well inside the grace period.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {waiting: {reason: ContainerCreating}}}]
  events:
    - {involvedObject: {kind: Pod, name: p, uid: u}, reason: FailedMount, firstTimestamp: '2026-12-01T10:14:50Z', lastTimestamp: '2026-12-01T10:18:00Z',
      count: 9, message: 'MountVolume.SetUp failed for volume "key" : secret "key" not found'}
  expect: {outcome: Pending, cause: BadConfig}

- id: stuck-another-secret
  note: The first Secret was made, and now a second is missing.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerConfigError, message: 'secret "b" not found'}}}]
  events:
    - {involvedObject: {kind: Pod, name: p, uid: u, fieldPath: 'spec.containers{main}'}, reason: Failed, firstTimestamp: '2026-12-01T10:00:06Z', lastTimestamp: '2026-12-01T10:19:20Z',
      message: 'Error: secret "a" not found'}
    - {involvedObject: {kind: Pod, name: p, uid: u, fieldPath: 'spec.containers{main}'}, reason: Failed, firstTimestamp: '2026-12-01T10:19:35Z', lastTimestamp: '2026-12-01T10:19:55Z',
      message: 'Error: secret "b" not found'}
  expect: {outcome: Pending}

- id: stuck-config-tried-again
  note: The report of the failure was dropped, and that of the try was not.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerConfigError, message: 'secret "a" not found'}}}]
  events:
    - {involvedObject: {kind: Pod, name: p, uid: u, fieldPath: 'spec.containers{main}'}, reason: Failed, firstTimestamp: '2026-12-01T10:00:06Z', lastTimestamp: '2026-12-01T10:03:20Z',
      count: 12, message: 'Error: secret "a" not found'}
    - {involvedObject: {kind: Pod, name: p, uid: u, fieldPath: 'spec.containers{main}'}, reason: Pulled, firstTimestamp: '2026-12-01T10:00:05Z', lastTimestamp: '2026-12-01T10:19:40Z',
      count: 60, message: ''}
  expect: {outcome: Failed, cause: BadConfig, restsOn: status, neverStarts: true}

- id: stuck-first-404-by-previous
  note: The verdict before this one saw another trouble.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {waiting: {reason: ErrImagePull, message: 'Failed to pull image "reg.example/app:1": manifest unknown'}}}]
  previous: {outcome: Failed, cause: RegistryUnavailable, container: main, rule: image_pull, seenSince: '2026-12-01T10:01:40Z'}
  expect: {outcome: Pending, seenSince: '2026-12-01T10:20:00Z', recheckAfter: 5m0s}

- id: stuck-first-404-after-no-trouble
  note: The verdict before this one saw none.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {waiting: {reason: ErrImagePull, message: 'Failed to pull image "reg.example/app:1": manifest unknown'}}}]
  previous: {outcome: Pending, rule: in_progress}
  expect: {outcome: Pending}

- id: stuck-watched-all-along
  note: Earlier verdicts have seen it for the whole grace period.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {waiting: {reason: ErrImagePull, message: 'Failed to pull image "reg.example/app:1": manifest unknown'}}}]
  previous: {outcome: Pending, cause: ImageUnavailable, container: main, rule: image_pull, seenSince: '2026-12-01T10:15:00Z'}
  expect: {outcome: Failed, cause: ImageUnavailable, restsOn: status, neverStarts: true}

- id: stuck-watched-too-briefly
  note: The verdict of a lone status stands, and proves nothing yet.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Pending
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {waiting: {reason: ErrImagePull, message: 'Failed to pull image "reg.example/app:1": manifest unknown'}}}]
  previous: {outcome: Failed, cause: ImageUnavailable, container: main, rule: image_pull, seenSince: '2026-12-01T10:19:00Z'}
  expect: {outcome: Failed, cause: ImageUnavailable, restsOn: sighting, neverStarts: ''}

- id: deleted-by-the-controller
  note: The mark keeps the cause.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u, deletionTimestamp: '2026-12-01T10:19:55Z', deletionGracePeriodSeconds: 0}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - {type: podfate.io/Permanent, status: 'True', reason: BadConfig, lastTransitionTime: '2026-12-01T10:19:50Z',
          message: 'Failed: BadConfig (origin User, permanent): FailedMount: secret "key" not found'}
      containerStatuses: [{name: main, state: {terminated: {exitCode: 137, reason: ContainerStatusUnknown}}}]
  expect: {outcome: Failed, cause: BadConfig, origin: User, recoverable: false, rule: marked_permanent, signature: secret ml/key}

- id: deleted-after-the-mark-was-withdrawn
  note: Near miss.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u, deletionTimestamp: '2026-12-01T10:19:55Z', deletionGracePeriodSeconds: 0}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
        - {type: podfate.io/Permanent, status: 'False', reason: BadConfig, lastTransitionTime: '2026-12-01T10:19:50Z',
          message: 'Failed: BadConfig (origin User, permanent): FailedMount: secret "key" not found'}
      containerStatuses: [{name: main, state: {terminated: {exitCode: 137, reason: ContainerStatusUnknown}}}]
  expect: {outcome: Failed, cause: Killed}

- id: deleted-while-stuck
  note: Whoever deleted it, its node is not to blame.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u, deletionTimestamp: '2026-12-01T10:19:55Z', deletionGracePeriodSeconds: 0}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Failed
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {terminated: {exitCode: 137, reason: ContainerStatusUnknown}}}]
  previous: {outcome: Failed, cause: ImageUnavailable, container: main, rule: image_pull}
  expect: {outcome: Failed, cause: Killed, origin: Unknown}

- id: event-from-another-namespace
  note: Any tenant can write one.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Succeeded
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {terminated: {exitCode: 0, finishedAt: '2026-12-01T10:19:55Z'}}}]
  events:
    - {metadata: {namespace: tenant}, involvedObject: {kind: Pod, namespace: ml, name: p, uid: u}, reason: Preempted, lastTimestamp: '2026-12-01T10:19:50Z'}
  expect: {outcome: Succeeded}

- id: deleted-success-with-unreadable-events
  note: Only they could show that it was stopped.
  now: '2026-12-01T10:20:00Z'
  pod:
    metadata: {name: p, namespace: ml, uid: u, deletionTimestamp: '2026-12-01T10:19:55Z', deletionGracePeriodSeconds: 0}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'reg.example/app:1'}]}
    status:
      phase: Succeeded
      conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses: [{name: main, state: {terminated: {exitCode: 0, finishedAt: '2026-12-01T10:19:54Z'}}}]
  unavailable: [events]
  expect: {outcome: Succeeded, inconclusive: true}

- id: ended-before-its-job-failed-and-deleted-it
  note: All in one second, so only the watch knows that the OOM kill came first.
  now: '2026-12-01T10:20:00Z'
  deleted: true
  endedFirst: true
  pod:
    metadata:
      name: p
      namespace: ml
      uid: u
      deletionTimestamp: '2026-12-01T10:19:55Z'
      deletionGracePeriodSeconds: 0
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: j, uid: j, controller: true}]
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status:
      phase: Failed
      containerStatuses: [{name: main, state: {terminated: {exitCode: 137, reason: OOMKilled, finishedAt: '2026-12-01T10:19:55Z'}}}]
  job:
    metadata: {name: j, namespace: ml, uid: j}
    status: {conditions: [{type: FailureTarget, status: 'True', reason: BackoffLimitExceeded, lastTransitionTime: '2026-12-01T10:19:55Z'}]}
  expect: {outcome: Failed, cause: OOMKilled}

- id: one-of-two-containers-is-pulling
  note: The other one backs off meanwhile.
  pod:
    kind: Pod
    metadata: {name: p, namespace: ml, uid: u, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      nodeName: k
      restartPolicy: Never
      containers:
      - {name: main, image: 'reg.example/app:1'}
      - {name: side, image: 'reg.example/app:1'}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses:
      - name: main
        state:
          waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "reg.example/app:1"'}
      - name: side
        state:
          waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "reg.example/app:1"'}
  events:
  - kind: Event
    metadata: {name: ePulling1main, namespace: ml}
    involvedObject: {kind: Pod, name: p, namespace: ml, uid: u, fieldPath: 'spec.containers{main}'}
    reason: Pulling
    message: Pulling image "reg.example/app:1"
    firstTimestamp: '2026-12-01T10:00:01Z'
    lastTimestamp: '2026-12-01T10:03:10Z'
    count: 5
    type: Warning
    source: {component: kubelet}
  - kind: Event
    metadata: {name: eFailed2main, namespace: ml}
    involvedObject: {kind: Pod, name: p, namespace: ml, uid: u, fieldPath: 'spec.containers{main}'}
    reason: Failed
    message: 'Failed to pull image "reg.example/app:1": rpc error: code = NotFound desc = failed to pull and unpack image "reg.example/app:1":
      failed to resolve reference "reg.example/app:1": reg.example/app:1: not found'
    firstTimestamp: '2026-12-01T10:00:02Z'
    lastTimestamp: '2026-12-01T10:03:11Z'
    count: 5
    type: Warning
    source: {component: kubelet}
  - kind: Event
    metadata: {name: eBackOff3main, namespace: ml}
    involvedObject: {kind: Pod, name: p, namespace: ml, uid: u, fieldPath: 'spec.containers{main}'}
    reason: BackOff
    message: Back-off pulling image "reg.example/app:1"
    firstTimestamp: '2026-12-01T10:00:03Z'
    lastTimestamp: '2026-12-01T10:05:10Z'
    count: 20
    type: Warning
    source: {component: kubelet}
  - kind: Event
    metadata: {name: eFailed3main, namespace: ml}
    involvedObject: {kind: Pod, name: p, namespace: ml, uid: u, fieldPath: 'spec.containers{main}'}
    reason: Failed
    message: 'Error: ImagePullBackOff'
    firstTimestamp: '2026-12-01T10:00:03Z'
    lastTimestamp: '2026-12-01T10:05:10Z'
    count: 20
    type: Warning
    source: {component: kubelet}
  - kind: Event
    metadata: {name: ePulling360main, namespace: ml}
    involvedObject: {kind: Pod, name: p, namespace: ml, uid: u, fieldPath: 'spec.containers{main}'}
    reason: Pulling
    message: Pulling image "reg.example/app:1"
    firstTimestamp: '2026-12-01T10:06:00Z'
    lastTimestamp: '2026-12-01T10:06:00Z'
    count: 1
    type: Warning
    source: {component: kubelet}
  - kind: Event
    metadata: {name: eFailed2side, namespace: ml}
    involvedObject: {kind: Pod, name: p, namespace: ml, uid: u, fieldPath: 'spec.containers{side}'}
    reason: Failed
    message: 'Failed to pull image "reg.example/app:1": rpc error: code = NotFound desc = failed to pull and unpack image "reg.example/app:1":
      failed to resolve reference "reg.example/app:1": reg.example/app:1: not found'
    firstTimestamp: '2026-12-01T10:00:02Z'
    lastTimestamp: '2026-12-01T10:03:11Z'
    count: 5
    type: Warning
    source: {component: kubelet}
  - kind: Event
    metadata: {name: eBackOff3side, namespace: ml}
    involvedObject: {kind: Pod, name: p, namespace: ml, uid: u, fieldPath: 'spec.containers{side}'}
    reason: BackOff
    message: Back-off pulling image "reg.example/app:1"
    firstTimestamp: '2026-12-01T10:00:03Z'
    lastTimestamp: '2026-12-01T10:06:01Z'
    count: 20
    type: Warning
    source: {component: kubelet}
  now: '2026-12-01T10:06:40Z'
  expect: {outcome: Pending}

- id: pull-begins-in-the-second-of-a-back-off
  note: A pull that had failed would say so.
  pod:
    kind: Pod
    metadata: {name: p, namespace: ml, uid: u, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      nodeName: k
      restartPolicy: Never
      containers:
      - {name: main, image: 'reg.example/app:1'}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses:
      - name: main
        state:
          waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "reg.example/app:1"'}
  events:
  - kind: Event
    metadata: {name: ePulling1main, namespace: ml}
    involvedObject: {kind: Pod, name: p, namespace: ml, uid: u, fieldPath: 'spec.containers{main}'}
    reason: Pulling
    message: Pulling image "reg.example/app:1"
    firstTimestamp: '2026-12-01T10:00:01Z'
    lastTimestamp: '2026-12-01T10:03:10Z'
    count: 5
    type: Warning
    source: {component: kubelet}
  - kind: Event
    metadata: {name: eFailed2main, namespace: ml}
    involvedObject: {kind: Pod, name: p, namespace: ml, uid: u, fieldPath: 'spec.containers{main}'}
    reason: Failed
    message: 'Failed to pull image "reg.example/app:1": rpc error: code = NotFound desc = failed to pull and unpack image "reg.example/app:1":
      failed to resolve reference "reg.example/app:1": reg.example/app:1: not found'
    firstTimestamp: '2026-12-01T10:00:02Z'
    lastTimestamp: '2026-12-01T10:03:11Z'
    count: 5
    type: Warning
    source: {component: kubelet}
  - kind: Event
    metadata: {name: eBackOff3main, namespace: ml}
    involvedObject: {kind: Pod, name: p, namespace: ml, uid: u, fieldPath: 'spec.containers{main}'}
    reason: BackOff
    message: Back-off pulling image "reg.example/app:1"
    firstTimestamp: '2026-12-01T10:00:03Z'
    lastTimestamp: '2026-12-01T10:05:10Z'
    count: 20
    type: Warning
    source: {component: kubelet}
  - kind: Event
    metadata: {name: eFailed3main, namespace: ml}
    involvedObject: {kind: Pod, name: p, namespace: ml, uid: u, fieldPath: 'spec.containers{main}'}
    reason: Failed
    message: 'Error: ImagePullBackOff'
    firstTimestamp: '2026-12-01T10:00:03Z'
    lastTimestamp: '2026-12-01T10:05:10Z'
    count: 20
    type: Warning
    source: {component: kubelet}
  - kind: Event
    metadata: {name: ePulling310main, namespace: ml}
    involvedObject: {kind: Pod, name: p, namespace: ml, uid: u, fieldPath: 'spec.containers{main}'}
    reason: Pulling
    message: Pulling image "reg.example/app:1"
    firstTimestamp: '2026-12-01T10:05:10Z'
    lastTimestamp: '2026-12-01T10:05:10Z'
    count: 1
    type: Warning
    source: {component: kubelet}
  now: '2026-12-01T10:06:40Z'
  expect: {outcome: Pending}

- id: malformed-name-was-corrected
  note: The status is behind the spec.
  pod:
    kind: Pod
    metadata: {name: p, namespace: ml, uid: u, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      nodeName: k
      restartPolicy: Never
      containers:
      - {name: main, image: 'reg.example/app:2'}
    status:
      phase: Pending
      startTime: '2026-12-01T10:00:00Z'
      conditions:
      - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-01T10:00:00Z'}
      containerStatuses:
      - name: main
        state:
          waiting: {reason: InvalidImageName, message: 'Failed to apply default image tag "App": invalid reference format'}
  events: []
  now: '2026-12-01T10:00:20Z'
  expect: {restsOn: sighting, neverStarts: ''}

- id: exit-0-under-a-spot-taint
  note: The node was about to go.
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: ml, uid: u, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      nodeName: k
      restartPolicy: Never
      containers:
      - {name: main, image: a}
    status:
      phase: Succeeded
      containerStatuses:
      - name: main
        state:
          terminated: {exitCode: 0, startedAt: '2026-12-01T10:00:01Z', finishedAt: '2026-12-01T10:01:00Z'}
  events: []
  node:
    kind: Node
    metadata: {name: k}
    spec:
      taints:
      - {key: cloud.google.com/impending-node-termination, effect: NoSchedule, timeAdded: '2026-12-01T10:00:55Z'}
  now: '2026-12-01T10:30:00Z'
  expect: {outcome: Succeeded, inconclusive: true}

- id: exit-0-under-an-undated-spot-taint
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: ml, uid: u, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      nodeName: k
      restartPolicy: Never
      containers:
      - {name: main, image: a}
    status:
      phase: Succeeded
      containerStatuses:
      - name: main
        state:
          terminated: {exitCode: 0, startedAt: '2026-12-01T10:00:01Z', finishedAt: '2026-12-01T10:01:00Z'}
  events: []
  node:
    kind: Node
    metadata: {name: k}
    spec:
      taints:
      - {key: cloud.google.com/impending-node-termination, effect: NoSchedule}
  now: '2026-12-01T10:01:30Z'
  expect: {outcome: Succeeded, inconclusive: true}

- id: exit-0-long-before-an-undated-spot-taint
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: ml, uid: u, creationTimestamp: '2026-12-01T10:00:00Z'}
    spec:
      nodeName: k
      restartPolicy: Never
      containers:
      - {name: main, image: a}
    status:
      phase: Succeeded
      containerStatuses:
      - name: main
        state:
          terminated: {exitCode: 0, startedAt: '2026-12-01T10:00:01Z', finishedAt: '2026-12-01T10:01:00Z'}
  events: []
  node:
    kind: Node
    metadata: {name: k}
    spec:
      taints:
      - {key: cloud.google.com/impending-node-termination, effect: NoSchedule}
  now: '2026-12-01T10:30:00Z'
  expect: {outcome: Succeeded, inconclusive: ''}
