# Groups of the kind PyTorchJob or TFJob. Model-labelled.

- id: trap-15
  note: 'PyTorchJob: the victims exit 45 seconds before the culprit, which was slow to shut down.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: segment-master-0
          namespace: work
          uid: 5b23ba89-944e-5f2f-8c2c-3b5cf55ed494
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: segment
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: master
            training.kubeflow.org/replica-index: '0'
            training.kubeflow.org/job-role: master
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: segment, uid: 12606606-33ee-57c6-8cbb-5454d60cbd7e, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-a
          containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      logs:
        - container: pytorch
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                dist.all_reduce(grads)
            RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.4.2.17]:41873
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: segment-worker-0
          namespace: work
          uid: 98d44815-0d9a-5a55-b7df-7558351c0770
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: segment
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '0'
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: segment, uid: 12606606-33ee-57c6-8cbb-5454d60cbd7e, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-b
          containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
      logs:
        - container: pytorch
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                dist.all_reduce(grads)
            RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.4.2.17]:41873
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: segment-worker-1
          namespace: work
          uid: d32010d3-7809-5cf8-bd36-fb1d480b65a4
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: segment
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '1'
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: segment, uid: 12606606-33ee-57c6-8cbb-5454d60cbd7e, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-c
          containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:45Z'}}
      logs:
        - container: pytorch
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                loss = step(batch)
            KeyError: 'target'
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      metadata: {name: segment, namespace: work, uid: 12606606-33ee-57c6-8cbb-5454d60cbd7e, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        pytorchReplicaSpecs:
          Master:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
          Worker:
            replicas: 2
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - {type: Created, status: 'True', reason: PyTorchJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Failed
            status: 'True'
            reason: PyTorchJobFailed
            message: PyTorchJob work/segment has failed because 1 Master replica(s) failed.
            lastTransitionTime: '2026-03-02T10:10:02Z'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, culprit: segment-worker-1}

- id: trap-16
  note: 'PyTorchJob: the master has no image, and the workers'' init-pytorch gives up.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: detect-worker-0
        namespace: work
        uid: 5943db93-e242-5c12-9fa7-cff7ec98628e
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: detect
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: detect, uid: 3e952be5-04e8-59d0-979e-16eb6e0b7ae9, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        initContainers: [{name: init-pytorch, image: 'registry.example.com/team/app:1.0'}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - {name: pytorch, image: 'registry.example.com/team/app:1.0', ready: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}
        initContainerStatuses:
          - name: init-pytorch
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: detect-worker-1
        namespace: work
        uid: 8d3c35e4-a282-5054-aa46-feb080fbf422
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: detect
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: detect, uid: 3e952be5-04e8-59d0-979e-16eb6e0b7ae9, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        initContainers: [{name: init-pytorch, image: 'registry.example.com/team/app:1.0'}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - {name: pytorch, image: 'registry.example.com/team/app:1.0', ready: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}
        initContainerStatuses:
          - name: init-pytorch
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:10:01Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: detect-master-0
        namespace: work
        uid: 01a439fd-bc4b-51d2-bddb-eec3a6bf048a
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: detect
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: master
          training.kubeflow.org/replica-index: '0'
          training.kubeflow.org/job-role: master
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: detect, uid: 3e952be5-04e8-59d0-979e-16eb6e0b7ae9, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Pending
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state:
              waiting:
                reason: ImagePullBackOff
                message: 'Back-off pulling image "registry.example.com/team/app:1.0": ErrImagePull: rpc error: code = NotFound desc = failed to pull and unpack image "registry.example.com/team/app:1.0": failed to resolve reference "registry.example.com/team/app:1.0": registry.example.com/team/app:1.0: not found'
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      metadata: {name: detect, namespace: work, uid: 3e952be5-04e8-59d0-979e-16eb6e0b7ae9, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        pytorchReplicaSpecs:
          Master:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
          Worker:
            replicas: 2
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - {type: Created, status: 'True', reason: PyTorchJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Failed
            status: 'True'
            reason: PyTorchJobFailed
            message: PyTorchJob work/detect has failed because 1 Worker replica(s) failed.
            lastTransitionTime: '2026-03-02T10:10:02Z'
  expect: {outcome: Failed, cause: ImageUnavailable, origin: User, recoverable: false, culprit: detect-master-0}

- id: trap-17
  note: 'PyTorchJob: a Preempted Event belongs to the worker''s earlier namesake.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: caption-master-0
        namespace: work
        uid: 7a2412c4-51c7-5361-a3a8-27c08ac448c2
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: caption
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: master
          training.kubeflow.org/replica-index: '0'
          training.kubeflow.org/job-role: master
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: caption, uid: 8419e1e3-574b-5e72-9f6d-d09651bfd1ae, controller: true}]
      spec:
        restartPolicy: OnFailure
        nodeName: node-a
        containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: caption-worker-0
        namespace: work
        uid: eae040f2-2614-5227-bc1a-da1ec5d43fe3
        creationTimestamp: '2026-03-02T10:05:20Z'
        labels:
          training.kubeflow.org/job-name: caption
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: caption, uid: 8419e1e3-574b-5e72-9f6d-d09651bfd1ae, controller: true}]
      spec:
        restartPolicy: OnFailure
        nodeName: node-d
        containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:05:20Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:05:31Z'}
        startTime: '2026-03-02T10:05:21Z'
        containerStatuses:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:05:30Z'}}
    - apiVersion: v1
      kind: Event
      metadata: {name: caption-worker-0.701272ad, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: caption-worker-0, uid: 46340d80-092d-5159-8773-a42b2dd563b1, namespace: work}
      reason: Preempted
      message: Preempted by pod fc2f26c9-4c0d-5ff7-99d0-6ad6236391bb on node node-b
      type: Normal
      source: {component: default-scheduler}
      firstTimestamp: '2026-03-02T10:05:00Z'
      lastTimestamp: '2026-03-02T10:05:00Z'
      count: 1
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      metadata: {name: caption, namespace: work, uid: 8419e1e3-574b-5e72-9f6d-d09651bfd1ae, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        pytorchReplicaSpecs:
          Master:
            replicas: 1
            restartPolicy: OnFailure
            template: {spec: {restartPolicy: OnFailure, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
          Worker:
            replicas: 1
            restartPolicy: OnFailure
            template: {spec: {restartPolicy: OnFailure, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
      status: {conditions: [{type: Created, status: 'True', reason: PyTorchJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}]}
  expect: {outcome: Running, culprit: ''}

- id: trap-18
  note: 'PyTorchJob: a worker lacks a module. A peer''s node dies ten minutes later.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ocr-master-0
        namespace: work
        uid: 61cbd643-9b42-5a1e-aefa-43898ade2217
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: ocr
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: master
          training.kubeflow.org/replica-index: '0'
          training.kubeflow.org/job-role: master
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: ocr, uid: 36fe15e1-815e-56a7-a9cc-1138688b8d8b, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-03-02T10:10:50Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: ocr-worker-0
          namespace: work
          uid: cf19fb4e-f9ab-5256-aec6-1cecf0485741
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: ocr
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '0'
          ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: ocr, uid: 36fe15e1-815e-56a7-a9cc-1138688b8d8b, controller: true}]
        spec:
          restartPolicy: Never
          nodeName: node-b
          containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:00:14Z'}}
      logs:
        - container: pytorch
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                import einops
            ModuleNotFoundError: No module named 'einops'
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ocr-worker-1
        namespace: work
        uid: c6e92e40-da5f-5a4b-a94d-4b3cfc3a3479
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: ocr
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: ocr, uid: 36fe15e1-815e-56a7-a9cc-1138688b8d8b, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      metadata: {name: ocr, namespace: work, uid: 36fe15e1-815e-56a7-a9cc-1138688b8d8b, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        pytorchReplicaSpecs:
          Master:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
          Worker:
            replicas: 2
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - {type: Created, status: 'True', reason: PyTorchJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Failed
            status: 'True'
            reason: PyTorchJobFailed
            message: PyTorchJob work/ocr has failed because 1 Worker replica(s) failed.
            lastTransitionTime: '2026-03-02T10:00:16Z'
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-a
        uid: bebf9016-86ed-5697-9ef0-11538c54955a
        creationTimestamp: '2026-03-01T10:00:00Z'
        labels: {kubernetes.io/hostname: node-a}
      spec:
        taints:
          - {key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-03-02T10:10:50Z'}
          - {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-03-02T10:10:50Z'}
      status:
        conditions:
          - type: Ready
            status: Unknown
            reason: NodeStatusUnknown
            message: Kubelet stopped posting node status.
            lastTransitionTime: '2026-03-02T10:10:50Z'
  expect: {outcome: Failed, cause: MissingDependency, origin: User, recoverable: false, culprit: ocr-worker-0}

- id: trap-19
  note: 'TFJob with no chief: worker 0 is done, while worker 1 and the server run.'
  source: made up
  now: '2026-03-02T10:10:03Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: recsys-ps-0
        namespace: work
        uid: d23f80e4-c211-57e9-b59e-d690c093e482
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: recsys
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: ps
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: recsys, uid: a40baffd-645b-597b-aa86-a922c5e2ecf9, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-f
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: recsys-worker-1
        namespace: work
        uid: b5862911-a442-5e7c-8249-eec4d394699e
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: recsys
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: recsys, uid: a40baffd-645b-597b-aa86-a922c5e2ecf9, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: recsys-worker-0
        namespace: work
        uid: e9864f55-775b-52cd-a120-e1afaa0448d5
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: recsys
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
          training.kubeflow.org/job-role: master
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: recsys, uid: a40baffd-645b-597b-aa86-a922c5e2ecf9, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: kubeflow.org/v1
      kind: TFJob
      metadata: {name: recsys, namespace: work, uid: a40baffd-645b-597b-aa86-a922c5e2ecf9, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        tfReplicaSpecs:
          Worker:
            replicas: 2
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0'}]}}
          PS:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0'}]}}
      status: {conditions: [{type: Created, status: 'True', reason: TFJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}]}
  expect: {outcome: Succeeded, culprit: ''}

- id: trap-20
  note: 'TFJob under AllWorkers: worker 0 is done, and worker 1 is not.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: forecast-worker-0
        namespace: work
        uid: 98a3ccf6-f466-5b65-be5b-76cad5b9b53d
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: forecast
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
          training.kubeflow.org/job-role: master
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: forecast, uid: 05d28438-6db0-5fff-8534-b0c3d1bd2cc1, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: forecast-worker-1
        namespace: work
        uid: d19b3eaf-0841-591c-9cb3-7c6bf2ac01e7
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: forecast
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: forecast, uid: 05d28438-6db0-5fff-8534-b0c3d1bd2cc1, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: forecast-ps-0
        namespace: work
        uid: 04f6697d-759f-5cd9-bed1-78cc33fd7856
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: forecast
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: ps
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: forecast, uid: 05d28438-6db0-5fff-8534-b0c3d1bd2cc1, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-f
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: kubeflow.org/v1
      kind: TFJob
      metadata: {name: forecast, namespace: work, uid: 05d28438-6db0-5fff-8534-b0c3d1bd2cc1, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        tfReplicaSpecs:
          Worker:
            replicas: 2
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0'}]}}
          PS:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0'}]}}
        successPolicy: AllWorkers
      status: {conditions: [{type: Created, status: 'True', reason: TFJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}]}
  expect: {outcome: Running, culprit: ''}

- id: trap-21
  note: 'TFJob: one worker is evicted and another preempted in the same seconds.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: tagger-chief-0
        namespace: work
        uid: 75a74df8-7e44-5098-8cb7-d15b92a2389f
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: tagger
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: chief
          training.kubeflow.org/replica-index: '0'
          training.kubeflow.org/job-role: master
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: tagger, uid: 56457461-263c-54f4-b526-a1710bcba652, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: tagger-worker-0
        namespace: work
        uid: eb3c369f-af9e-57dd-9091-7d09c70bdf32
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: tagger
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: tagger, uid: 56457461-263c-54f4-b526-a1710bcba652, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: DisruptionTarget
            status: 'True'
            reason: TerminationByKubelet
            message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 10Gi, available: 7Gi. '
            lastTransitionTime: '2026-03-02T10:10:01Z'
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
        reason: Evicted
        message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 10Gi, available: 7Gi. '
    - apiVersion: v1
      kind: Pod
      metadata:
        name: tagger-worker-1
        namespace: work
        uid: 0a5f70a7-d790-52e2-b3c1-1ac20299c077
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: tagger
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: tagger, uid: 56457461-263c-54f4-b526-a1710bcba652, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:29Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: DisruptionTarget
            status: 'True'
            reason: PreemptionByScheduler
            message: 'default-scheduler: preempting to accommodate a higher priority pod'
            lastTransitionTime: '2026-03-02T10:09:59Z'
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
    - apiVersion: kubeflow.org/v1
      kind: TFJob
      metadata: {name: tagger, namespace: work, uid: 56457461-263c-54f4-b526-a1710bcba652, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        tfReplicaSpecs:
          Chief:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0'}]}}
          Worker:
            replicas: 2
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - {type: Created, status: 'True', reason: TFJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Failed
            status: 'True'
            reason: TFJobFailed
            message: TFJob work/tagger has failed because 1 Worker replica(s) failed.
            lastTransitionTime: '2026-03-02T10:10:02Z'
  expect: {outcome: Failed, culprit: '', recoverable: true}

- id: group-06
  note: 'PyTorchJob: the master is done and three workers still run. The operator calls that success.'
  source: https://github.com/kubeflow/trainer/issues/1982
  now: '2026-03-02T10:02:30Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: train-master-0
        namespace: work
        uid: a0bfbaa1-50c1-5661-a432-869b82a2f752
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: train
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: master
          training.kubeflow.org/replica-index: '0'
          training.kubeflow.org/job-role: master
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: train, uid: d1e3191c-cab4-5cf6-8486-50da420df60d, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: pytorch
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:00:30Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: train-worker-0
        namespace: work
        uid: d3a0689c-e8e9-582d-8f6b-ae0bc773d696
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: train
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: train, uid: d1e3191c-cab4-5cf6-8486-50da420df60d, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
      status:
        phase: Running
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses: [{name: pytorch, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]
    - apiVersion: v1
      kind: Pod
      metadata:
        name: train-worker-1
        namespace: work
        uid: d24490b7-d53e-523c-845d-2a3bc65cbaa0
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: train
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: train, uid: d1e3191c-cab4-5cf6-8486-50da420df60d, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}], nodeName: node-c}
      status:
        phase: Running
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses: [{name: pytorch, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]
    - apiVersion: v1
      kind: Pod
      metadata:
        name: train-worker-2
        namespace: work
        uid: a2f95f01-cb6e-51d2-92d8-caa6e596beeb
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: train
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '2'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: train, uid: d1e3191c-cab4-5cf6-8486-50da420df60d, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}], nodeName: node-d}
      status:
        phase: Running
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses: [{name: pytorch, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]
  expect: {outcome: Succeeded, culprit: ''}

- id: group-07
  note: 'PyTorchJob, restartPolicy Never: the worker exits 1. The job is Failed, and the master is left running.'
  source: https://github.com/kubeflow/trainer/issues/1579
  now: '2026-03-02T10:11:40Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: train-master-0
        namespace: work
        uid: a0bfbaa1-50c1-5661-a432-869b82a2f752
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: train
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: master
          training.kubeflow.org/replica-index: '0'
          training.kubeflow.org/job-role: master
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: train, uid: d1e3191c-cab4-5cf6-8486-50da420df60d, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
      status:
        phase: Running
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses: [{name: pytorch, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]
    - apiVersion: v1
      kind: Pod
      metadata:
        name: train-worker-0
        namespace: work
        uid: d3a0689c-e8e9-582d-8f6b-ae0bc773d696
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: train
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: train, uid: d1e3191c-cab4-5cf6-8486-50da420df60d, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: pytorch
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:00:30Z'}}
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, culprit: train-worker-0}

- id: group-10
  note: 'PyTorchJob: the master pod was never created. The worker''s init-pytorch loops, and is only a symptom.'
  source: https://github.com/kubeflow/trainer/issues/2034
  now: '2026-03-02T10:07:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: train-worker-0
        namespace: work
        uid: d3a0689c-e8e9-582d-8f6b-ae0bc773d696
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: train
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: train, uid: d1e3191c-cab4-5cf6-8486-50da420df60d, controller: true}]
      spec:
        restartPolicy: OnFailure
        containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]
        initContainers: [{name: init-pytorch, image: 'registry.example.com/team/app:1.0'}]
        nodeName: node-b
      status:
        phase: Pending
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses: [{name: pytorch, ready: false, restartCount: 0, state: {waiting: {reason: PodInitializing}}}]
        initContainerStatuses:
          - name: init-pytorch
            ready: false
            restartCount: 2
            state: {waiting: {reason: CrashLoopBackOff, message: back-off 2m40s restarting failed container}}
            lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:03:30Z', finishedAt: '2026-03-02T10:06:50Z'}}
  expect: {outcome: Pending, culprit: ''}

- id: group-13
  note: 'Elastic PyTorchJob: a worker was deleted and came back under the same name. Both now loop on a closed rendezvous.'
  source: https://github.com/kubeflow/trainer/issues/1638
  now: '2026-03-02T10:11:40Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: train-worker-0
          namespace: work
          uid: d3a0689c-e8e9-582d-8f6b-ae0bc773d696
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: train
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '0'
          ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: train, uid: d1e3191c-cab4-5cf6-8486-50da420df60d, controller: true}]
        spec: {restartPolicy: OnFailure, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
        status:
          phase: Running
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: pytorch
              ready: false
              restartCount: 5
              state: {waiting: {reason: CrashLoopBackOff, message: back-off 2m40s restarting failed container}}
              lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:11:15Z', finishedAt: '2026-03-02T10:11:20Z'}}
      logs: [{container: pytorch, text: "torch.distributed.elastic.rendezvous.api.RendezvousClosedError\n", previous: true}]
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: train-worker-1
          namespace: work
          uid: 1f0f14f2-18f5-55a3-9df7-b93e7c12eee0
          creationTimestamp: '2026-03-02T10:06:40Z'
          labels:
            training.kubeflow.org/job-name: train
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '1'
          ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: train, uid: d1e3191c-cab4-5cf6-8486-50da420df60d, controller: true}]
        spec: {restartPolicy: OnFailure, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}], nodeName: node-c}
        status:
          phase: Running
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:06:40Z'}]
          startTime: '2026-03-02T10:06:41Z'
          containerStatuses:
            - name: pytorch
              ready: false
              restartCount: 4
              state: {waiting: {reason: CrashLoopBackOff, message: back-off 2m40s restarting failed container}}
              lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:11:25Z', finishedAt: '2026-03-02T10:11:30Z'}}
      logs: [{container: pytorch, text: "torch.distributed.elastic.rendezvous.api.RendezvousClosedError\n", previous: true}]
  expect: {outcome: Running, culprit: ''}

- id: group-27
  note: Recast from containers to pods. Every member reports an NCCL time-out, so the first to exit is no culprit.
  source: https://github.com/thu-pacman/chitu/issues/80
  now: '2026-03-02T10:23:20Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: train-master-0
          namespace: work
          uid: a0bfbaa1-50c1-5661-a432-869b82a2f752
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: train
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: master
            training.kubeflow.org/replica-index: '0'
            training.kubeflow.org/job-role: master
          ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: train, uid: d1e3191c-cab4-5cf6-8486-50da420df60d, controller: true}]
        spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: pytorch
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:21:15Z'}}
      logs:
        - container: pytorch
          text: "[Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=3313, OpType=RECV, NumelIn=18, NumelOut=18, Timeout(ms)=600000) ran for 600086 milliseconds before timing out.\n"
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: train-worker-0
          namespace: work
          uid: d3a0689c-e8e9-582d-8f6b-ae0bc773d696
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: train
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '0'
          ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: train, uid: d1e3191c-cab4-5cf6-8486-50da420df60d, controller: true}]
        spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: pytorch
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:20:10Z'}}
      logs:
        - container: pytorch
          text: "[Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=3313, OpType=RECV, NumelIn=18, NumelOut=18, Timeout(ms)=600000) ran for 600086 milliseconds before timing out.\n"
  expect: {outcome: Failed, origin: Unknown, recoverable: true, culprit: ''}

- id: work-13
  note: 'PyTorchJob: the master is done while one worker still runs.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: vision-master-0
        namespace: work
        uid: 3fb2ec5f-6190-5ec6-aa2c-caf0eb5b63d5
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: vision
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: master
          training.kubeflow.org/replica-index: '0'
          training.kubeflow.org/job-role: master
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: vision, uid: eb7023e5-ad6d-5e54-9208-96759775c04d, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: vision-worker-0
        namespace: work
        uid: 264e56f4-4747-5f0a-9746-7def7b9bb303
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: vision
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: vision, uid: eb7023e5-ad6d-5e54-9208-96759775c04d, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: vision-worker-1
        namespace: work
        uid: a80570fd-272c-557a-9973-188c2eb64639
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: vision
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: vision, uid: eb7023e5-ad6d-5e54-9208-96759775c04d, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      metadata: {name: vision, namespace: work, uid: eb7023e5-ad6d-5e54-9208-96759775c04d, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        pytorchReplicaSpecs:
          Master:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
          Worker:
            replicas: 2
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - {type: Created, status: 'True', reason: PyTorchJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Succeeded
            status: 'True'
            reason: PyTorchJobSucceeded
            message: PyTorchJob work/vision succeeded.
            lastTransitionTime: '2026-03-02T10:10:02Z'
  expect: {outcome: Succeeded, culprit: ''}

- id: work-14
  note: 'PyTorchJob: a worker is OOM-killed, and the rest lose their peer.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: speech-master-0
          namespace: work
          uid: ae57c1e5-6756-5b59-a34d-a5eb72ac0d09
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: speech
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: master
            training.kubeflow.org/replica-index: '0'
            training.kubeflow.org/job-role: master
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: speech, uid: 7fb6a86b-b48d-564b-a8a9-059db12977a4, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-a
          containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
      logs:
        - container: pytorch
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                dist.all_reduce(grads)
            RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.4.2.17]:41873
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: speech-worker-0
          namespace: work
          uid: 5732f040-de93-5d4e-afb0-257d4529af91
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: speech
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '0'
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: speech, uid: 7fb6a86b-b48d-564b-a8a9-059db12977a4, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-b
          containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
      logs:
        - container: pytorch
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                dist.all_reduce(grads)
            RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.4.2.17]:41873
    - apiVersion: v1
      kind: Pod
      metadata:
        name: speech-worker-1
        namespace: work
        uid: 21f3584a-ba0d-5c5b-bfcc-88fc29f3cb97
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: speech
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: speech, uid: 7fb6a86b-b48d-564b-a8a9-059db12977a4, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      metadata: {name: speech, namespace: work, uid: 7fb6a86b-b48d-564b-a8a9-059db12977a4, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        pytorchReplicaSpecs:
          Master:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
          Worker:
            replicas: 2
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - {type: Created, status: 'True', reason: PyTorchJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Failed
            status: 'True'
            reason: PyTorchJobFailed
            message: PyTorchJob work/speech has failed because 1 Worker replica(s) failed.
            lastTransitionTime: '2026-03-02T10:10:02Z'
  expect: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, culprit: speech-worker-1}

- id: work-15
  note: 'PyTorchJob: all exit 1 within six seconds, with no logs.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rank-master-0
        namespace: work
        uid: 087c35ed-ee42-5c30-b383-da6ef619f4f1
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: rank
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: master
          training.kubeflow.org/replica-index: '0'
          training.kubeflow.org/job-role: master
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: rank, uid: ae856d73-ea86-5339-8367-c201eadf91a8, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:06Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rank-worker-0
        namespace: work
        uid: aa980e10-1fc6-5c69-971f-282d728d54b3
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: rank
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: rank, uid: ae856d73-ea86-5339-8367-c201eadf91a8, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rank-worker-1
        namespace: work
        uid: 2398eafd-7f76-50c8-8997-57ecb5599729
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: rank
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: rank, uid: ae856d73-ea86-5339-8367-c201eadf91a8, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:03Z'}}
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      metadata: {name: rank, namespace: work, uid: ae856d73-ea86-5339-8367-c201eadf91a8, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        pytorchReplicaSpecs:
          Master:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
          Worker:
            replicas: 2
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - {type: Created, status: 'True', reason: PyTorchJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Failed
            status: 'True'
            reason: PyTorchJobFailed
            message: PyTorchJob work/rank has failed because 1 Worker replica(s) failed.
            lastTransitionTime: '2026-03-02T10:10:02Z'
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, culprit: ''}

- id: work-16
  note: 'TFJob: the chief is done, and the parameter server never ends.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: clicks-chief-0
        namespace: work
        uid: 80ff7e34-89c6-581b-96ff-92f8427657a8
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: clicks
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: chief
          training.kubeflow.org/replica-index: '0'
          training.kubeflow.org/job-role: master
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: clicks, uid: d503bc13-7ddd-5e09-9932-c16de7dbde04, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: clicks-worker-0
        namespace: work
        uid: 8ef44374-0abb-5485-ada6-5c7b0b2a1060
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: clicks
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: clicks, uid: d503bc13-7ddd-5e09-9932-c16de7dbde04, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:09:55Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: clicks-ps-0
        namespace: work
        uid: 5a000c54-aa06-53f9-985d-cd5e566ecf04
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: clicks
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: ps
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: clicks, uid: d503bc13-7ddd-5e09-9932-c16de7dbde04, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-f
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
  expect: {outcome: Succeeded, culprit: ''}

- id: work-17
  note: 'TFJob: the parameter server is evicted, and the others then exit 1.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: embed-chief-0
        namespace: work
        uid: 8b55c18d-25d4-5724-a058-c4120be2026a
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: embed
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: chief
          training.kubeflow.org/replica-index: '0'
          training.kubeflow.org/job-role: master
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: embed, uid: aeae9512-db33-5b18-8932-26b2988be7eb, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:20Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: embed-worker-0
        namespace: work
        uid: bd646478-af86-51cb-a1a7-60743a942e7c
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: embed
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: embed, uid: aeae9512-db33-5b18-8932-26b2988be7eb, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:15Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: embed-ps-0
        namespace: work
        uid: 81736b61-708c-5273-9df6-e4bddc0f3e60
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: embed
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: ps
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: embed, uid: aeae9512-db33-5b18-8932-26b2988be7eb, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-f
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: DisruptionTarget
            status: 'True'
            reason: TerminationByKubelet
            message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 10Gi, available: 7Gi. '
            lastTransitionTime: '2026-03-02T10:10:01Z'
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
        reason: Evicted
        message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 10Gi, available: 7Gi. '
    - apiVersion: kubeflow.org/v1
      kind: TFJob
      metadata: {name: embed, namespace: work, uid: aeae9512-db33-5b18-8932-26b2988be7eb, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        tfReplicaSpecs:
          Chief:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0'}]}}
          Worker:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0'}]}}
          PS:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - {type: Created, status: 'True', reason: TFJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Failed
            status: 'True'
            reason: TFJobFailed
            message: TFJob work/embed has failed because 1 PS replica(s) failed.
            lastTransitionTime: '2026-03-02T10:10:02Z'
  expect: {outcome: Failed, cause: Evicted, origin: System, recoverable: true, culprit: embed-ps-0}

- id: work-18
  note: 'TFJob: both workers are OOM-killed.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: wide-worker-0
        namespace: work
        uid: fb36c4bc-fce4-5bfa-829d-d649f5d3d0dd
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: wide
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
          training.kubeflow.org/job-role: master
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: wide, uid: bd18f909-0890-5600-8af1-9fcd4f9eff04, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: wide-worker-1
        namespace: work
        uid: 1b926105-b23b-515a-b298-ead2e34264ca
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: wide
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: wide, uid: bd18f909-0890-5600-8af1-9fcd4f9eff04, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: wide-ps-0
        namespace: work
        uid: 1e0151fa-134d-5b0f-a6cb-b5594b82679c
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: wide
          training.kubeflow.org/operator-name: tfjob-controller
          training.kubeflow.org/replica-type: ps
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v1, kind: TFJob, name: wide, uid: bd18f909-0890-5600-8af1-9fcd4f9eff04, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-f
        containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: tensorflow
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: kubeflow.org/v1
      kind: TFJob
      metadata: {name: wide, namespace: work, uid: bd18f909-0890-5600-8af1-9fcd4f9eff04, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        tfReplicaSpecs:
          Worker:
            replicas: 2
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0'}]}}
          PS:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: tensorflow, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - {type: Created, status: 'True', reason: TFJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Failed
            status: 'True'
            reason: TFJobFailed
            message: TFJob work/wide has failed because 1 Worker replica(s) failed.
            lastTransitionTime: '2026-03-02T10:10:02Z'
  expect: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, culprit: ''}
