# Which failures share a signature. Model-labelled.

- id: signature-image
  source: made up
  note: a bad image is known by its name
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses: [{name: main, state: {waiting: {reason: ErrImagePull, message: manifest unknown}}}]
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:01Z'}]
  expect: {signature: 'image registry.example/app:1', at: '2026-03-02T10:00:01Z'}

- id: signature-image-unexplained
  source: made up
  note: and so meets a pod that has lost the reason
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example/app:1"'}}}]
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:01Z'}]
  expect: {signature: 'image registry.example/app:1'}

- id: signature-registry
  source: made up
  note: an outage is known by its registry
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses: [{name: main, state: {waiting: {reason: ErrImagePull, message: 'unexpected status: 503 Service Unavailable'}}}]
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:01Z'}]
  expect: {signature: registry registry.example}

- id: signature-secret
  source: made up
  note: a missing Secret is known by its name
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerConfigError, message: secret "db" not found}}}]
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:01Z'}]
  expect: {signature: secret ml/db}

- id: signature-node
  source: made up
  note: a faulty node is known by its name
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  logs:
    - container: main
      text: |
        Traceback (most recent call last):
          File "/app/job.py", line 3, in <module>
            main()
        RuntimeError: CUDA error: uncorrectable ECC error encountered
  expect: {signature: node node-1, retry: {avoidNode: node-1}}

- id: signature-exit
  source: made up
  note: with nothing else, the image and the code
  now: '2026-03-02T10:30:00Z'
  pod:
    metadata: {name: w-0, namespace: ml, uid: u-0, creationTimestamp: '2026-03-02T10:00:00Z'}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: 'registry.example/app:1'}]}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      containerStatuses:
        - {name: main, state: {terminated: {exitCode: 3, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}}
  expect: {signature: 'exit 3 of registry.example/app:1'}

- id: signature-shutdown
  source: made up
  note: the status and the condition meet
  pod:
    metadata: {name: w-0, namespace: ml}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: "registry.example/app:1"}]}
    status:
      phase: Failed
      conditions: [{type: DisruptionTarget, status: "True", reason: TerminationByKubelet, message: "Pod was terminated in response to imminent node shutdown."}]
  expect: {signature: "nodes going away"}

- id: signature-node-gone
  source: made up
  note: a spot machine may be gone before its kubelet can say so
  pod:
    metadata: {name: w-0, namespace: ml}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: "registry.example/app:1"}]}
    status:
      phase: Failed
      conditions: [{type: DisruptionTarget, status: "True", reason: DeletionByPodGC, message: "PodGC: node no longer exists"}]
  expect: {signature: "nodes going away"}

- id: signature-pressure
  source: made up
  note: the amounts and the container differ from pod to pod
  pod:
    metadata: {name: w-0, namespace: ml}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: "registry.example/app:1"}]}
    status:
      phase: Failed
      conditions: [{type: DisruptionTarget, status: "True", reason: TerminationByKubelet, message: "The node was low on resource: memory. Container main was using 5Ki."}]
  expect: {signature: "nodes low on memory"}

- id: signature-preemption
  source: made up
  note: the condition and the Event meet
  pod:
    metadata: {name: w-0, namespace: ml}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: "registry.example/app:1"}]}
    status:
      phase: Failed
      conditions: [{type: DisruptionTarget, status: "True", reason: PreemptionByScheduler, message: "default-scheduler: preempting to accommodate a higher priority pod"}]
  expect: {signature: "work of higher priority"}

- id: signature-taint
  source: made up
  note: the condition and the Event meet
  pod:
    metadata: {name: w-0, namespace: ml}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: "registry.example/app:1"}]}
    status:
      phase: Failed
      conditions: [{type: DisruptionTarget, status: "True", reason: DeletionByTaintManager, message: "Taint manager: deleting due to NoExecute taint"}]
  expect: {signature: "a taint on the node"}

- id: signature-own-message
  source: made up
  note: without the container, the time or the amount
  pod:
    metadata: {name: w-0, namespace: ml}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: "registry.example/app:1"}]}
    status:
      phase: Failed
      containerStatuses: [{name: main, state: {terminated: {exitCode: 137, reason: Error, message: "gave up at 2026-03-02T10:00:00Z with 3.5 GiB left"}}}]
  expect: {signature: "gave up at # with # left"}

- id: signature-results
  source: made up
  note: a list of results is no message
  pod:
    metadata: {name: w-0, namespace: ml}
    spec: {restartPolicy: Never, nodeName: node-1, containers: [{name: main, image: "registry.example/app:1"}]}
    status:
      phase: Failed
      containerStatuses: [{name: main, state: {terminated: {exitCode: 137, reason: Error, message: '[{"key": "StartedAt"}]'}}}]
  expect: {signature: "exit 137 of registry.example/app:1"}

- id: signature-of-an-empty-image
  source: made up
  note: A status that was trimmed has an empty image, which names nothing.
  pod: {status: {phase: Failed, containerStatuses: [{name: app, image: '', state: {terminated: {exitCode: 3}}}]}}
  expect: {signature: exit 3 of app}
