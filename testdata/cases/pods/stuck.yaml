# How long a pod must be unable to start. Model-labelled.

- id: grace-after-slow-pull
  source: made up
  note: The pull took twenty minutes, and the Secret has been missed for only one.
  pod:
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:00Z'
      containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerConfigError, message: secret "db" not found}}}]
  events:
    - {reason: Pulled, involvedObject: {fieldPath: 'spec.containers{main}'}, firstTimestamp: '2026-03-02T10:20:00Z'}
    - {reason: Pulled, involvedObject: {fieldPath: 'spec.containers{main}'}, firstTimestamp: '2026-03-02T10:20:55Z'}
  now: '2026-03-02T10:21:00Z'
  expect: {outcome: Pending, cause: BadConfig, recheckAfter: 4m0s}

- id: grace-after-slow-pull-spent
  source: made up
  note: The kubelet pulls again at each try, and only its first pull counts.
  pod:
    spec: {restartPolicy: Never, containers: [{name: main}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:00Z'
      containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerConfigError, message: secret "db" not found}}}]
  events:
    - {reason: Pulled, involvedObject: {fieldPath: 'spec.containers{main}'}, firstTimestamp: '2026-03-02T10:20:00Z'}
    - {reason: Pulled, involvedObject: {fieldPath: 'spec.containers{main}'}, firstTimestamp: '2026-03-02T10:20:55Z'}
  now: '2026-03-02T10:25:00Z'
  expect: {outcome: Failed, cause: BadConfig, recoverable: false}

- id: grace-after-native-sidecar
  source: made up
  note: The sidecar that makes the Secret has only just started.
  pod:
    spec: {restartPolicy: Never, initContainers: [{name: sync, restartPolicy: Always}], containers: [{name: main}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:00Z'
      initContainerStatuses: [{name: sync, state: {running: {startedAt: '2026-03-02T10:20:00Z'}}}]
      containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerConfigError, message: secret "db" not found}}}]
  now: '2026-03-02T10:21:00Z'
  expect: {outcome: Pending, cause: BadConfig, recheckAfter: 4m0s}

- id: grace-after-native-sidecar-spent
  source: made up
  note: The sidecar has had its time.
  pod:
    spec: {restartPolicy: Never, initContainers: [{name: sync, restartPolicy: Always}], containers: [{name: main}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:00Z'
      initContainerStatuses: [{name: sync, state: {running: {startedAt: '2026-03-02T10:20:00Z'}}}]
      containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerConfigError, message: secret "db" not found}}}]
  now: '2026-03-02T10:25:00Z'
  expect: {outcome: Failed, cause: BadConfig, recoverable: false}

- id: stuck-lone-status
  history: {}
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
  source: made up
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
