# Groups of the kind RayJob or RayCluster. Model-labelled.

- id: trap-25
  note: 'Ray: the head of the first cluster was OOM-killed, and the retry runs on a new one.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: tuner-c7m2x-head-gfdd4
        namespace: work
        uid: 0544be0e-55d2-5d83-887b-449b66430353
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: tuner-c7m2x, ray.io/node-type: head, ray.io/group: headgroup, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: tuner-c7m2x, uid: afef9281-13d5-53e8-af07-f34befeaf238, controller: true}]
        deletionTimestamp: '2026-03-02T10:05:50Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: ray-head, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: ray-head
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: tuner-n5v8b-head-wkrx9
        namespace: work
        uid: d6bb08b2-4266-58c7-8f52-ede8709faf79
        creationTimestamp: '2026-03-02T10:05:30Z'
        labels: {ray.io/cluster: tuner-n5v8b, ray.io/node-type: head, ray.io/group: headgroup, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: tuner-n5v8b, uid: b69668d2-94cf-51c7-8fbc-cac0035cf5c8, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: ray-head, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:05:30Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:05:41Z'}
        startTime: '2026-03-02T10:05:31Z'
        containerStatuses:
          - name: ray-head
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:05:40Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: tuner-n5v8b-pool-worker-hd2sz
        namespace: work
        uid: df7ae157-f6a9-584b-a387-c9e961e43aef
        creationTimestamp: '2026-03-02T10:05:30Z'
        labels: {ray.io/cluster: tuner-n5v8b, ray.io/node-type: worker, ray.io/group: pool, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: tuner-n5v8b, uid: b69668d2-94cf-51c7-8fbc-cac0035cf5c8, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: ray-worker, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:05:30Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:05:41Z'}
        startTime: '2026-03-02T10:05:31Z'
        containerStatuses:
          - name: ray-worker
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:05:40Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: tuner-cqgmg
        namespace: work
        uid: 0f5fa02a-8c15-5ad7-9b51-1d2adda5f19f
        creationTimestamp: '2026-03-02T10:06:10Z'
        labels:
          ray.io/originated-from-cr-name: tuner
          ray.io/originated-from-crd: RayJob
          batch.kubernetes.io/job-name: tuner
          batch.kubernetes.io/controller-uid: fa43617f-fa8c-51d5-bc1a-c7f7fd2a5e03
          job-name: tuner
          controller-uid: fa43617f-fa8c-51d5-bc1a-c7f7fd2a5e03
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: tuner, uid: fa43617f-fa8c-51d5-bc1a-c7f7fd2a5e03, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-h
        containers: [{name: ray-job-submitter, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:06:10Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:06:21Z'}
        startTime: '2026-03-02T10:06:11Z'
        containerStatuses:
          - name: ray-job-submitter
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:06:20Z'}}
    - apiVersion: ray.io/v1
      kind: RayCluster
      metadata:
        name: tuner-c7m2x
        namespace: work
        uid: afef9281-13d5-53e8-af07-f34befeaf238
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/originated-from-cr-name: tuner, ray.io/originated-from-crd: RayJob}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: tuner, uid: dd64ce6c-8207-502a-8b08-77b762636af3, controller: true}]
    - apiVersion: ray.io/v1
      kind: RayCluster
      metadata:
        name: tuner-n5v8b
        namespace: work
        uid: b69668d2-94cf-51c7-8fbc-cac0035cf5c8
        creationTimestamp: '2026-03-02T10:05:30Z'
        labels: {ray.io/originated-from-cr-name: tuner, ray.io/originated-from-crd: RayJob}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: tuner, uid: dd64ce6c-8207-502a-8b08-77b762636af3, controller: true}]
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: tuner, namespace: work, uid: dd64ce6c-8207-502a-8b08-77b762636af3, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec: {entrypoint: python run.py, submissionMode: K8sJobMode, backoffLimit: 1}
      status:
        jobId: tuner-q4w7z
        rayClusterName: tuner-n5v8b
        jobStatus: RUNNING
        jobDeploymentStatus: Running
        startTime: '2026-03-02T10:00:00Z'
        failed: 1
  expect: {outcome: Running, culprit: ''}

- id: trap-26
  note: 'Ray: workers were OOM-killed and lost with their node, and the job succeeded.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: batcher-c7m2x-head-cj58h
        namespace: work
        uid: c1c29c91-2cc1-5750-8e8d-4d67f49d9f4f
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: batcher-c7m2x, ray.io/node-type: head, ray.io/group: headgroup, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: batcher-c7m2x, uid: 2c675c16-ab77-5bcb-80db-2b14d4b35542, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: ray-head, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: ray-head
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: batcher-c7m2x-pool-worker-lvvdv
        namespace: work
        uid: c359cb27-d1bd-5383-917c-c67f5862f2a7
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: batcher-c7m2x, ray.io/node-type: worker, ray.io/group: pool, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: batcher-c7m2x, uid: 2c675c16-ab77-5bcb-80db-2b14d4b35542, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: ray-worker, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: ray-worker
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:06:40Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: batcher-c7m2x-pool-worker-qmnff
        namespace: work
        uid: 3b7b20d1-61d5-50d6-97d8-f208826f830d
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: batcher-c7m2x, ray.io/node-type: worker, ray.io/group: pool, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: batcher-c7m2x, uid: 2c675c16-ab77-5bcb-80db-2b14d4b35542, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: ray-worker, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-03-02T10:09:10Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: ray-worker
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: batcher-thlz7
        namespace: work
        uid: 0d141c7c-1765-5bde-aa9d-c891f99cbd17
        creationTimestamp: '2026-03-02T10:00:40Z'
        labels:
          ray.io/originated-from-cr-name: batcher
          ray.io/originated-from-crd: RayJob
          batch.kubernetes.io/job-name: batcher
          batch.kubernetes.io/controller-uid: 4cc0264a-6016-5399-9cfe-fad4d5fe2d4b
          job-name: batcher
          controller-uid: 4cc0264a-6016-5399-9cfe-fad4d5fe2d4b
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: batcher, uid: 4cc0264a-6016-5399-9cfe-fad4d5fe2d4b, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-h
        containers: [{name: ray-job-submitter, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:40Z'}]
        startTime: '2026-03-02T10:00:41Z'
        containerStatuses:
          - name: ray-job-submitter
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:50Z', finishedAt: '2026-03-02T10:10:03Z'}}
    - apiVersion: ray.io/v1
      kind: RayCluster
      metadata:
        name: batcher-c7m2x
        namespace: work
        uid: 2c675c16-ab77-5bcb-80db-2b14d4b35542
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/originated-from-cr-name: batcher, ray.io/originated-from-crd: RayJob}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: batcher, uid: b59c672d-645d-5269-97e5-fb61730eb485, controller: true}]
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: batcher, namespace: work, uid: b59c672d-645d-5269-97e5-fb61730eb485, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec: {entrypoint: python run.py, submissionMode: K8sJobMode}
      status:
        jobId: batcher-q4w7z
        rayClusterName: batcher-c7m2x
        jobStatus: SUCCEEDED
        jobDeploymentStatus: Complete
        message: Job finished successfully.
        startTime: '2026-03-02T10:00:00Z'
        endTime: '2026-03-02T10:10:00Z'
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-c
        uid: 8f53744f-089d-57c4-a4c1-3c587b9e8910
        creationTimestamp: '2026-03-01T10:00:00Z'
        labels: {kubernetes.io/hostname: node-c}
      spec:
        taints:
          - {key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-03-02T10:09:10Z'}
          - {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-03-02T10:09:10Z'}
      status:
        conditions:
          - type: Ready
            status: Unknown
            reason: NodeStatusUnknown
            message: Kubelet stopped posting node status.
            lastTransitionTime: '2026-03-02T10:09:10Z'
  expect: {outcome: Succeeded, culprit: ''}

- id: trap-27
  note: 'Ray: the entrypoint has a bug. A worker preempted long before was replaced, and the submitter exits 0.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: labels-c7m2x-head-5lmr2
        namespace: work
        uid: d2fb0399-3d73-57b3-9e6d-237124c06042
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: labels-c7m2x, ray.io/node-type: head, ray.io/group: headgroup, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: labels-c7m2x, uid: 2bb332c6-af8c-595f-8990-84eb5c47e3d1, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: ray-head, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: ray-head
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: labels-c7m2x-pool-worker-cgrnz
        namespace: work
        uid: 6d411cf9-05c9-51dc-a5c4-b4dddd3439b8
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: labels-c7m2x, ray.io/node-type: worker, ray.io/group: pool, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: labels-c7m2x, uid: 2bb332c6-af8c-595f-8990-84eb5c47e3d1, controller: true}]
        deletionTimestamp: '2026-03-02T10:02:30Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: ray-worker, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: DisruptionTarget
            status: 'True'
            reason: PreemptionByScheduler
            message: 'default-scheduler: preempting to accommodate a higher priority pod'
            lastTransitionTime: '2026-03-02T10:02:00Z'
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: ray-worker
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:02:02Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: labels-c7m2x-pool-worker-8xjqp
        namespace: work
        uid: 2ea1aa9c-7c17-5889-859f-9e9d200055ef
        creationTimestamp: '2026-03-02T10:02:10Z'
        labels: {ray.io/cluster: labels-c7m2x, ray.io/node-type: worker, ray.io/group: pool, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: labels-c7m2x, uid: 2bb332c6-af8c-595f-8990-84eb5c47e3d1, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: ray-worker, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:02:10Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:02:21Z'}
        startTime: '2026-03-02T10:02:11Z'
        containerStatuses:
          - name: ray-worker
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:02:20Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: labels-hddfm
        namespace: work
        uid: 7b98d63b-12ef-5917-8159-b01fdf49665a
        creationTimestamp: '2026-03-02T10:00:40Z'
        labels:
          ray.io/originated-from-cr-name: labels
          ray.io/originated-from-crd: RayJob
          batch.kubernetes.io/job-name: labels
          batch.kubernetes.io/controller-uid: 7e73f654-701a-5c0d-bea3-a7bcd0e98ddb
          job-name: labels
          controller-uid: 7e73f654-701a-5c0d-bea3-a7bcd0e98ddb
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: labels, uid: 7e73f654-701a-5c0d-bea3-a7bcd0e98ddb, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-h
        containers: [{name: ray-job-submitter, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:40Z'}]
        startTime: '2026-03-02T10:00:41Z'
        containerStatuses:
          - name: ray-job-submitter
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:50Z', finishedAt: '2026-03-02T10:10:03Z'}}
    - apiVersion: ray.io/v1
      kind: RayCluster
      metadata:
        name: labels-c7m2x
        namespace: work
        uid: 2bb332c6-af8c-595f-8990-84eb5c47e3d1
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/originated-from-cr-name: labels, ray.io/originated-from-crd: RayJob}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: labels, uid: 91c45162-b3f6-5c10-a244-568f3521aa29, controller: true}]
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: labels, namespace: work, uid: 91c45162-b3f6-5c10-a244-568f3521aa29, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec: {entrypoint: python run.py, submissionMode: K8sJobMode}
      status:
        jobId: labels-q4w7z
        rayClusterName: labels-c7m2x
        jobStatus: FAILED
        jobDeploymentStatus: Failed
        reason: AppFailed
        message: |
          Job entrypoint command failed with exit code 1, last available logs (truncated to 20,000 chars):
          Traceback (most recent call last):
            File "/app/run.py", line 88, in <module>
              loss = step(batch)
          KeyError: 'target'
        startTime: '2026-03-02T10:00:00Z'
        endTime: '2026-03-02T10:10:00Z'
  expect: {outcome: Failed, origin: User, recoverable: true}

- id: group-16
  note: 'RayJob (KubeRay 1.3): the job failed. The second submitter only replayed its logs, and exited 0.'
  source: https://github.com/ray-project/kuberay/pull/3216
  now: '2026-03-02T10:11:40Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: tune-8xv55-head-k2m9x
        namespace: work
        uid: 5af884f4-4c1f-5a8e-81be-d1fe8d51fd75
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: tune-8xv55, ray.io/node-type: head, ray.io/group: headgroup, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: tune-8xv55, uid: 4f471bd2-e33e-5758-ac02-5a056d6072b5, controller: true}]
      spec: {restartPolicy: Always, containers: [{name: ray-head, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
      status:
        phase: Running
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses: [{name: ray-head, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]
    - apiVersion: v1
      kind: Pod
      metadata:
        name: tune-8xv55-small-worker-p4w7c
        namespace: work
        uid: 3d1387e1-53c7-500c-a0ef-30af29461a61
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: tune-8xv55, ray.io/node-type: worker, ray.io/group: small, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: tune-8xv55, uid: 4f471bd2-e33e-5758-ac02-5a056d6072b5, controller: true}]
      spec: {restartPolicy: Always, containers: [{name: ray-worker, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
      status:
        phase: Running
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses: [{name: ray-worker, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: tune-x59k6
          namespace: work
          uid: 870079b9-d2fc-5264-8a61-c38224b26ac4
          creationTimestamp: '2026-03-02T10:00:40Z'
          labels:
            ray.io/originated-from-cr-name: tune
            ray.io/originated-from-crd: RayJob
            batch.kubernetes.io/job-name: tune
            batch.kubernetes.io/controller-uid: 2ea17bb1-9749-5b5c-a54c-7ed71f15675d
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: tune, uid: 2ea17bb1-9749-5b5c-a54c-7ed71f15675d, controller: true}]
        spec: {restartPolicy: Never, containers: [{name: ray-job-submitter, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:40Z'}]
          startTime: '2026-03-02T10:00:41Z'
          containerStatuses:
            - name: ray-job-submitter
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:45Z', finishedAt: '2026-03-02T10:01:30Z'}}
      logs:
        - container: ray-job-submitter
          text: |
            Job 'tune-tlcgc' failed
            Status message: Job entrypoint command failed with exit code 1
    - apiVersion: v1
      kind: Pod
      metadata:
        name: tune-xqhk7
        namespace: work
        uid: 8c17ee78-3e0a-5895-8e07-c50b29d489f6
        creationTimestamp: '2026-03-02T10:01:40Z'
        labels:
          ray.io/originated-from-cr-name: tune
          ray.io/originated-from-crd: RayJob
          batch.kubernetes.io/job-name: tune
          batch.kubernetes.io/controller-uid: 2ea17bb1-9749-5b5c-a54c-7ed71f15675d
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: tune, uid: 2ea17bb1-9749-5b5c-a54c-7ed71f15675d, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: ray-job-submitter, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:01:40Z'}]
        startTime: '2026-03-02T10:01:41Z'
        containerStatuses:
          - name: ray-job-submitter
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:01:45Z', finishedAt: '2026-03-02T10:01:50Z'}}
  expect: {outcome: Failed}

- id: work-22
  note: 'Ray: the RayJob succeeded, and its cluster is deleted.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: score-c7m2x-head-nbxl6
        namespace: work
        uid: b4a0605a-120d-58a2-bd7e-5b9e4fd03242
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: score-c7m2x, ray.io/node-type: head, ray.io/group: headgroup, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: score-c7m2x, uid: 826deda8-897c-57b2-a855-c4296d7152eb, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:40Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: ray-head, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: ray-head
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:12Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: score-c7m2x-pool-worker-tn2s8
        namespace: work
        uid: ce8ff665-8e10-56a6-83e9-78040a1b7469
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: score-c7m2x, ray.io/node-type: worker, ray.io/group: pool, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: score-c7m2x, uid: 826deda8-897c-57b2-a855-c4296d7152eb, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:40Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: ray-worker, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: ray-worker
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:40Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: score-qkstn
        namespace: work
        uid: f61b2e93-7c52-599a-adbb-ec2e67502146
        creationTimestamp: '2026-03-02T10:00:40Z'
        labels:
          ray.io/originated-from-cr-name: score
          ray.io/originated-from-crd: RayJob
          batch.kubernetes.io/job-name: score
          batch.kubernetes.io/controller-uid: c3dda505-8c9d-5c34-b399-fbf9233c0cb0
          job-name: score
          controller-uid: c3dda505-8c9d-5c34-b399-fbf9233c0cb0
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: score, uid: c3dda505-8c9d-5c34-b399-fbf9233c0cb0, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-h
        containers: [{name: ray-job-submitter, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:40Z'}]
        startTime: '2026-03-02T10:00:41Z'
        containerStatuses:
          - name: ray-job-submitter
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:50Z', finishedAt: '2026-03-02T10:10:03Z'}}
    - apiVersion: ray.io/v1
      kind: RayCluster
      metadata:
        name: score-c7m2x
        namespace: work
        uid: 826deda8-897c-57b2-a855-c4296d7152eb
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/originated-from-cr-name: score, ray.io/originated-from-crd: RayJob}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: score, uid: cb34ab4c-3155-51b5-b400-ee89aeb97c44, controller: true}]
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: score, namespace: work, uid: cb34ab4c-3155-51b5-b400-ee89aeb97c44, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec: {entrypoint: python run.py, submissionMode: K8sJobMode}
      status:
        jobId: score-q4w7z
        rayClusterName: score-c7m2x
        jobStatus: SUCCEEDED
        jobDeploymentStatus: Complete
        message: Job finished successfully.
        startTime: '2026-03-02T10:00:00Z'
        endTime: '2026-03-02T10:10:00Z'
  expect: {outcome: Succeeded, culprit: ''}

- id: work-23
  note: 'Ray: the head is OOM-killed, and the submitter exits 0.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: search-c7m2x-head-v6j88
        namespace: work
        uid: f1ce19f3-0001-5b3c-8fd1-2929a2fbb926
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: search-c7m2x, ray.io/node-type: head, ray.io/group: headgroup, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: search-c7m2x, uid: 9a144ee1-7ef8-54b4-a826-f098d1620c12, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: ray-head, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: ray-head
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: search-c7m2x-pool-worker-jsfrw
        namespace: work
        uid: c9c9028b-2308-5933-b2c2-d57fa0690ffc
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: search-c7m2x, ray.io/node-type: worker, ray.io/group: pool, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: search-c7m2x, uid: 9a144ee1-7ef8-54b4-a826-f098d1620c12, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: ray-worker, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: ray-worker
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: search-jht9j
        namespace: work
        uid: a11587f2-1d10-5d3d-9d95-ec588c1923cd
        creationTimestamp: '2026-03-02T10:00:40Z'
        labels:
          ray.io/originated-from-cr-name: search
          ray.io/originated-from-crd: RayJob
          batch.kubernetes.io/job-name: search
          batch.kubernetes.io/controller-uid: 35a36ac6-d0bd-5e36-8185-06bf43756158
          job-name: search
          controller-uid: 35a36ac6-d0bd-5e36-8185-06bf43756158
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: search, uid: 35a36ac6-d0bd-5e36-8185-06bf43756158, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-h
        containers: [{name: ray-job-submitter, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:40Z'}]
        startTime: '2026-03-02T10:00:41Z'
        containerStatuses:
          - name: ray-job-submitter
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:50Z', finishedAt: '2026-03-02T10:10:04Z'}}
    - apiVersion: ray.io/v1
      kind: RayCluster
      metadata:
        name: search-c7m2x
        namespace: work
        uid: 9a144ee1-7ef8-54b4-a826-f098d1620c12
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/originated-from-cr-name: search, ray.io/originated-from-crd: RayJob}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: search, uid: 8cf2d5c1-7631-5bf3-bfdc-abb44d48a866, controller: true}]
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: search, namespace: work, uid: 8cf2d5c1-7631-5bf3-bfdc-abb44d48a866, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec: {entrypoint: python run.py, submissionMode: K8sJobMode}
      status:
        jobId: search-q4w7z
        rayClusterName: search-c7m2x
        jobStatus: FAILED
        jobDeploymentStatus: Failed
        reason: AppFailed
        message: 'Job supervisor actor died: its node was lost.'
        startTime: '2026-03-02T10:00:00Z'
        endTime: '2026-03-02T10:10:20Z'
  expect: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, culprit: search-c7m2x-head-v6j88}

- id: work-24
  note: 'Ray: the RayJob passes its deadline, and all pods are deleted.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rollout-c7m2x-head-rkkgs
        namespace: work
        uid: c8fa8ce1-af5b-516c-a057-48eeed323356
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: rollout-c7m2x, ray.io/node-type: head, ray.io/group: headgroup, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: rollout-c7m2x, uid: 5c5c9b8c-c9df-54a9-860c-72beead2e86f, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:31Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: ray-head, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: ray-head
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:03Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rollout-c7m2x-pool-worker-hq8rd
        namespace: work
        uid: f758d4be-d312-5f9e-8091-6b4fc88fbdbd
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/cluster: rollout-c7m2x, ray.io/node-type: worker, ray.io/group: pool, ray.io/is-ray-node: 'yes'}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayCluster, name: rollout-c7m2x, uid: 5c5c9b8c-c9df-54a9-860c-72beead2e86f, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:31Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: ray-worker, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: ray-worker
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rollout-w429b
        namespace: work
        uid: 8c8dcfed-46bf-500c-9ea6-5f2c94ca1b59
        creationTimestamp: '2026-03-02T10:00:40Z'
        labels:
          ray.io/originated-from-cr-name: rollout
          ray.io/originated-from-crd: RayJob
          batch.kubernetes.io/job-name: rollout
          batch.kubernetes.io/controller-uid: 3ac8a120-98f7-5094-a36e-025ac61fff58
          job-name: rollout
          controller-uid: 3ac8a120-98f7-5094-a36e-025ac61fff58
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: rollout, uid: 3ac8a120-98f7-5094-a36e-025ac61fff58, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:31Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-h
        containers: [{name: ray-job-submitter, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:40Z'}]
        startTime: '2026-03-02T10:00:41Z'
        containerStatuses:
          - name: ray-job-submitter
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:50Z', finishedAt: '2026-03-02T10:10:02Z'}}
    - apiVersion: ray.io/v1
      kind: RayCluster
      metadata:
        name: rollout-c7m2x
        namespace: work
        uid: 5c5c9b8c-c9df-54a9-860c-72beead2e86f
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {ray.io/originated-from-cr-name: rollout, ray.io/originated-from-crd: RayJob}
        ownerReferences: [{apiVersion: ray.io/v1, kind: RayJob, name: rollout, uid: d14a4fcb-719f-5020-bf3c-9f9aac1173fc, controller: true}]
    - apiVersion: ray.io/v1
      kind: RayJob
      metadata: {name: rollout, namespace: work, uid: d14a4fcb-719f-5020-bf3c-9f9aac1173fc, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec: {entrypoint: python run.py, submissionMode: K8sJobMode, activeDeadlineSeconds: 600}
      status:
        jobId: rollout-q4w7z
        rayClusterName: rollout-c7m2x
        jobStatus: FAILED
        jobDeploymentStatus: Failed
        reason: DeadlineExceeded
        message: 'The RayJob has passed the activeDeadlineSeconds. ActiveDeadlineSeconds: 600'
        startTime: '2026-03-02T10:00:00Z'
        endTime: '2026-03-02T10:10:00Z'
  expect: {outcome: Failed, cause: DeadlineExceeded, origin: User, recoverable: false, culprit: ''}

- id: ray-unlabelled-submitter-decides
  note: 'Ray: before KubeRay 1.7 the submitter has no label of Ray''s. It joins its cluster all the same, and its result is the group''s.'
  source: kuberay v1.6.2 ray-operator/controllers/ray/rayjob_controller.go createNewK8sJob
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata: {name: fit-head, namespace: work, labels: {ray.io/node-type: head, ray.io/cluster: fit-x7k2p}}
      spec: {containers: [{name: ray-head}]}
      status: {phase: Running, containerStatuses: [{name: ray-head, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]}
    - pod:
        apiVersion: v1
        kind: Pod
        metadata: {name: fit-q4zzb, namespace: work, labels: {batch.kubernetes.io/job-name: fit}}
        spec: {restartPolicy: Never, containers: [{name: ray-job-submitter}]}
        status:
          phase: Succeeded
          containerStatuses: [{name: ray-job-submitter, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-03-02T10:10:00Z'}}}]
      logs: [{container: ray-job-submitter, text: "Job 'fit-1' succeeded\n"}]
  expect: {outcome: Succeeded}

- id: silent-head
  note: 'Ray: the node of the head is silent, and its only worker has died since.'
  source: made up
  now: '2026-03-02T10:20:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata: {name: lead, namespace: work, creationTimestamp: '2026-03-02T10:00:00Z', labels: {ray.io/cluster: app, ray.io/node-type: head, ray.io/is-ray-node: 'yes'}}
      spec: {restartPolicy: Never, nodeName: node-a, containers: [{name: ray-head}]}
      status: {phase: Running, containerStatuses: [{name: ray-head, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]}
    - apiVersion: v1
      kind: Pod
      metadata: {name: peer-0, namespace: work, creationTimestamp: '2026-03-02T10:00:00Z', labels: {ray.io/cluster: app, ray.io/node-type: worker, ray.io/is-ray-node: 'yes'}}
      spec: {restartPolicy: Never, nodeName: node-b, containers: [{name: ray-worker}]}
      status: {phase: Failed, containerStatuses: [{name: ray-worker, state: {terminated: {exitCode: 1, finishedAt: '2026-03-02T10:12:00Z'}}}]}
    - apiVersion: v1
      kind: Node
      metadata: {name: node-a}
      status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: '2026-03-02T10:10:50Z'}]}
  expect: {outcome: Failed, cause: NodeLost, recoverable: true, culprit: lead}
