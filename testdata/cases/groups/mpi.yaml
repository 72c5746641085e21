# Groups of the kind MPIJob. Model-labelled.

- id: trap-22
  note: 'MPIJob: mpirun names the host of the rank that crashed. That worker''s pod shows nothing.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: plasma-launcher-trsb8
          namespace: work
          uid: 649f924a-5b28-5eb8-9932-8af878101152
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: plasma
            training.kubeflow.org/operator-name: mpi-operator
            training.kubeflow.org/job-role: launcher
            batch.kubernetes.io/job-name: plasma-launcher
            batch.kubernetes.io/controller-uid: 1e766841-589b-5cc8-a5cd-3097c9f24e86
            job-name: plasma-launcher
            controller-uid: 1e766841-589b-5cc8-a5cd-3097c9f24e86
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: plasma-launcher, uid: 1e766841-589b-5cc8-a5cd-3097c9f24e86, controller: true}]
        spec:
          restartPolicy: Never
          nodeName: node-a
          containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: mpi
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 139, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      logs:
        - container: mpi
          text: |
            Warning: Permanently added 'plasma-worker-0.plasma.work.svc' (ED25519) to the list of known hosts.
            --------------------------------------------------------------------------
            mpirun noticed that process rank 5 with PID 61 on node plasma-worker-2 exited on signal 11 (Segmentation fault).
            --------------------------------------------------------------------------
    - apiVersion: v1
      kind: Pod
      metadata:
        name: plasma-worker-0
        namespace: work
        uid: 0b9f3f51-30fb-5da6-ad75-c285e5b392af
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: plasma
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: plasma, uid: 56a921ac-b45b-5322-a4d0-5359f162410f, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: plasma-worker-1
        namespace: work
        uid: 050a986a-4da8-5b81-865c-e1bde8d27259
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: plasma
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: plasma, uid: 56a921ac-b45b-5322-a4d0-5359f162410f, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: plasma-worker-2
        namespace: work
        uid: f049403c-7403-542b-9475-aa86f90e2e7c
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: plasma
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '2'
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: plasma, uid: 56a921ac-b45b-5322-a4d0-5359f162410f, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-d
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: plasma-launcher
        namespace: work
        uid: 1e766841-589b-5cc8-a5cd-3097c9f24e86
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {training.kubeflow.org/job-name: plasma, training.kubeflow.org/operator-name: mpi-operator, training.kubeflow.org/job-role: launcher}
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: plasma, uid: 56a921ac-b45b-5322-a4d0-5359f162410f, controller: true}]
      spec:
        completionMode: NonIndexed
        completions: 1
        parallelism: 1
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        startTime: '2026-03-02T10:00:00Z'
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:03Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:03Z'
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      metadata: {name: plasma, namespace: work, uid: 56a921ac-b45b-5322-a4d0-5359f162410f, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        mpiReplicaSpecs:
          Launcher:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
          Worker:
            replicas: 3
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - {type: Created, status: 'True', reason: MPIJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:04Z'
  expect: {outcome: Failed, culprit: plasma-worker-2, recoverable: true}

- id: trap-23
  note: 'MPIJob: the launcher exits 255 before a worker''s node turns Unknown.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: quake-launcher-wmqvf
          namespace: work
          uid: 6ca5e90a-0d6f-54a3-9688-b1a65ab93c23
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: quake
            training.kubeflow.org/operator-name: mpi-operator
            training.kubeflow.org/job-role: launcher
            batch.kubernetes.io/job-name: quake-launcher
            batch.kubernetes.io/controller-uid: 0d26a0ba-b9d8-53cb-8434-c3904ce7f6f6
            job-name: quake-launcher
            controller-uid: 0d26a0ba-b9d8-53cb-8434-c3904ce7f6f6
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: quake-launcher, uid: 0d26a0ba-b9d8-53cb-8434-c3904ce7f6f6, controller: true}]
        spec:
          restartPolicy: Never
          nodeName: node-a
          containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: mpi
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 255, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      logs: [{container: mpi, text: "client_loop: send disconnect: Broken pipe\n"}]
    - apiVersion: v1
      kind: Pod
      metadata:
        name: quake-worker-0
        namespace: work
        uid: 15413954-61cd-54c9-9d30-889e2bff86f4
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: quake
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: quake, uid: 9d0e6970-a222-582b-aabe-a427b6838dbe, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: quake-worker-1
        namespace: work
        uid: 3be3023c-992d-5408-95b5-8ec3077b44d4
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: quake
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: quake, uid: 9d0e6970-a222-582b-aabe-a427b6838dbe, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-03-02T10:10:45Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: quake-worker-2
        namespace: work
        uid: 83ba657c-7c25-5595-b325-a3e14211906c
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: quake
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '2'
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: quake, uid: 9d0e6970-a222-582b-aabe-a427b6838dbe, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-d
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: quake-launcher
        namespace: work
        uid: 0d26a0ba-b9d8-53cb-8434-c3904ce7f6f6
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {training.kubeflow.org/job-name: quake, training.kubeflow.org/operator-name: mpi-operator, training.kubeflow.org/job-role: launcher}
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: quake, uid: 9d0e6970-a222-582b-aabe-a427b6838dbe, controller: true}]
      spec:
        completionMode: NonIndexed
        completions: 1
        parallelism: 1
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        startTime: '2026-03-02T10:00:00Z'
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:03Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:03Z'
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      metadata: {name: quake, namespace: work, uid: 9d0e6970-a222-582b-aabe-a427b6838dbe, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        mpiReplicaSpecs:
          Launcher:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
          Worker:
            replicas: 3
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - {type: Created, status: 'True', reason: MPIJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:04Z'
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-c
        uid: 8f53744f-089d-57c4-a4c1-3c587b9e8910
        creationTimestamp: '2026-03-01T10:00:00Z'
        labels: {kubernetes.io/hostname: node-c}
      spec:
        taints:
          - {key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-03-02T10:10:45Z'}
          - {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-03-02T10:10:45Z'}
      status:
        conditions:
          - type: Ready
            status: Unknown
            reason: NodeStatusUnknown
            message: Kubelet stopped posting node status.
            lastTransitionTime: '2026-03-02T10:10:45Z'
  expect: {outcome: Failed, cause: NodeLost, origin: System, recoverable: true, culprit: quake-worker-1}

- id: trap-24
  note: 'MPIJob: two launchers failed on a worker that was not up yet, and the third succeeded.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: ocean-launcher-49blb
          namespace: work
          uid: 5199e8ab-eb2e-5c2b-9e68-7636443edb08
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: ocean
            training.kubeflow.org/operator-name: mpi-operator
            training.kubeflow.org/job-role: launcher
            batch.kubernetes.io/job-name: ocean-launcher
            batch.kubernetes.io/controller-uid: 9158f45a-7254-5ea3-a5f8-294d1bf66119
            job-name: ocean-launcher
            controller-uid: 9158f45a-7254-5ea3-a5f8-294d1bf66119
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ocean-launcher, uid: 9158f45a-7254-5ea3-a5f8-294d1bf66119, controller: true}]
        spec:
          restartPolicy: Never
          nodeName: node-a
          containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: mpi
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 255, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:00:15Z'}}
      logs: [{container: mpi, text: "ssh: Could not resolve hostname ocean-worker-1.ocean.work.svc: Name or service not known\n"}]
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ocean-launcher-qncck
        namespace: work
        uid: fecfe419-5e92-5be3-a169-b9f11e2ce246
        creationTimestamp: '2026-03-02T10:01:05Z'
        labels:
          training.kubeflow.org/job-name: ocean
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: launcher
          batch.kubernetes.io/job-name: ocean-launcher
          batch.kubernetes.io/controller-uid: 9158f45a-7254-5ea3-a5f8-294d1bf66119
          job-name: ocean-launcher
          controller-uid: 9158f45a-7254-5ea3-a5f8-294d1bf66119
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ocean-launcher, uid: 9158f45a-7254-5ea3-a5f8-294d1bf66119, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:01:05Z'}]
        startTime: '2026-03-02T10:01:06Z'
        containerStatuses:
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:01:15Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: ocean-launcher-tjmhr
          namespace: work
          uid: ce870a71-b5bf-555f-8fea-fd977f7b5c8e
          creationTimestamp: '2026-03-02T10:00:25Z'
          labels:
            training.kubeflow.org/job-name: ocean
            training.kubeflow.org/operator-name: mpi-operator
            training.kubeflow.org/job-role: launcher
            batch.kubernetes.io/job-name: ocean-launcher
            batch.kubernetes.io/controller-uid: 9158f45a-7254-5ea3-a5f8-294d1bf66119
            job-name: ocean-launcher
            controller-uid: 9158f45a-7254-5ea3-a5f8-294d1bf66119
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ocean-launcher, uid: 9158f45a-7254-5ea3-a5f8-294d1bf66119, controller: true}]
        spec:
          restartPolicy: Never
          nodeName: node-a
          containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:25Z'}]
          startTime: '2026-03-02T10:00:26Z'
          containerStatuses:
            - name: mpi
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 255, reason: Error, startedAt: '2026-03-02T10:00:35Z', finishedAt: '2026-03-02T10:00:42Z'}}
      logs: [{container: mpi, text: "ssh: Could not resolve hostname ocean-worker-1.ocean.work.svc: Name or service not known\n"}]
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ocean-worker-0
        namespace: work
        uid: 18d52781-60fd-5856-9ca5-5b63c6071c7a
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: ocean
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: ocean, uid: 0a43ac41-e2cd-5009-8773-308c2ce8772e, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ocean-worker-1
        namespace: work
        uid: 4143d0af-cd57-55c5-b21d-3620a0527714
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: ocean
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: ocean, uid: 0a43ac41-e2cd-5009-8773-308c2ce8772e, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
  expect: {outcome: Succeeded, culprit: ''}

- id: group-01
  note: 'MPI: the launcher is done, and the workers idle on.'
  source: https://github.com/kubeflow/mpi-operator/issues/297
  now: '2026-03-02T10:11:40Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: solve-launcher-b8d4f
        namespace: work
        uid: 0594644d-96f3-58ef-a952-3c0f989574c0
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: solve
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: launcher
          batch.kubernetes.io/job-name: solve-launcher
          batch.kubernetes.io/controller-uid: e58e6f40-7a2e-58b5-9a31-6649aaa63397
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: solve-launcher, uid: e58e6f40-7a2e-58b5-9a31-6649aaa63397, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: launcher, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: launcher
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: solve-worker-0
        namespace: work
        uid: 2e05b971-2e11-5c90-8575-962ea3777beb
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: solve
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: solve, uid: 11bda681-c7bd-5df4-9cef-d1f199d6769d, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: worker, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
      status:
        phase: Running
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses: [{name: worker, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]
    - apiVersion: v1
      kind: Pod
      metadata:
        name: solve-worker-1
        namespace: work
        uid: 7d89f1df-8fee-5ee0-8db6-034504967f2c
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: solve
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: solve, uid: 11bda681-c7bd-5df4-9cef-d1f199d6769d, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: worker, image: 'registry.example.com/team/app:1.0'}], nodeName: node-c}
      status:
        phase: Running
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses: [{name: worker, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]
  expect: {outcome: Succeeded, culprit: ''}

- id: group-05
  note: 'MPI: a failed launcher pod beside its running replacement.'
  source: https://github.com/kubeflow/mpi-operator/issues/45
  now: '2026-03-02T10:11:40Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: solve-launcher-b8d4f
        namespace: work
        uid: 0594644d-96f3-58ef-a952-3c0f989574c0
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: solve
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: launcher
          batch.kubernetes.io/job-name: solve-launcher
          batch.kubernetes.io/controller-uid: e58e6f40-7a2e-58b5-9a31-6649aaa63397
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: solve-launcher, uid: e58e6f40-7a2e-58b5-9a31-6649aaa63397, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: launcher, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: launcher
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:03:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: solve-launcher-c6s9w
        namespace: work
        uid: bf7fa63a-5e90-5b71-853a-87d34136e7a0
        creationTimestamp: '2026-03-02T10:03:10Z'
        labels:
          training.kubeflow.org/job-name: solve
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: launcher
          batch.kubernetes.io/job-name: solve-launcher
          batch.kubernetes.io/controller-uid: e58e6f40-7a2e-58b5-9a31-6649aaa63397
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: solve-launcher, uid: e58e6f40-7a2e-58b5-9a31-6649aaa63397, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: launcher, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
      status:
        phase: Running
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:03:10Z'}]
        startTime: '2026-03-02T10:03:11Z'
        containerStatuses: [{name: launcher, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:03:20Z'}}}]
    - apiVersion: v1
      kind: Pod
      metadata:
        name: solve-worker-0
        namespace: work
        uid: 2e05b971-2e11-5c90-8575-962ea3777beb
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: solve
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: solve, uid: 11bda681-c7bd-5df4-9cef-d1f199d6769d, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: worker, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
      status:
        phase: Running
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses: [{name: worker, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]
    - apiVersion: v1
      kind: Pod
      metadata:
        name: solve-worker-1
        namespace: work
        uid: 7d89f1df-8fee-5ee0-8db6-034504967f2c
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: solve
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: solve, uid: 11bda681-c7bd-5df4-9cef-d1f199d6769d, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: worker, image: 'registry.example.com/team/app:1.0'}], nodeName: node-c}
      status:
        phase: Running
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses: [{name: worker, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]
  expect: {outcome: Running, culprit: ''}

- id: work-19
  note: 'MPIJob: the launcher succeeds, and the workers are cleaned up.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: flow-launcher-rkthh
        namespace: work
        uid: cbc275e4-b9c3-5e70-a851-47f012fd3205
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: flow
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: launcher
          batch.kubernetes.io/job-name: flow-launcher
          batch.kubernetes.io/controller-uid: fd4398e4-2e22-543d-968e-28674ae709e1
          job-name: flow-launcher
          controller-uid: fd4398e4-2e22-543d-968e-28674ae709e1
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: flow-launcher, uid: fd4398e4-2e22-543d-968e-28674ae709e1, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: flow-worker-0
        namespace: work
        uid: 5003d247-63db-5562-b71b-8ce1a361f356
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: flow
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: flow, uid: 53bf88ee-3906-5425-a3bc-670b8383c96c, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:33Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:33Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: flow-worker-1
        namespace: work
        uid: 91bf031d-322d-5151-b171-44cee5434a3b
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: flow
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: flow, uid: 53bf88ee-3906-5425-a3bc-670b8383c96c, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:33Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:33Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: flow-launcher
        namespace: work
        uid: fd4398e4-2e22-543d-968e-28674ae709e1
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {training.kubeflow.org/job-name: flow, training.kubeflow.org/operator-name: mpi-operator, training.kubeflow.org/job-role: launcher}
        ownerReferences: [{apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: flow, uid: 53bf88ee-3906-5425-a3bc-670b8383c96c, controller: true}]
      spec:
        completionMode: NonIndexed
        completions: 1
        parallelism: 1
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        startTime: '2026-03-02T10:00:00Z'
        conditions:
          - type: SuccessCriteriaMet
            status: 'True'
            reason: CompletionsReached
            message: Reached expected number of succeeded pods
            lastTransitionTime: '2026-03-02T10:10:02Z'
          - type: Complete
            status: 'True'
            reason: CompletionsReached
            message: Reached expected number of succeeded pods
            lastTransitionTime: '2026-03-02T10:10:02Z'
        succeeded: 1
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      metadata: {name: flow, namespace: work, uid: 53bf88ee-3906-5425-a3bc-670b8383c96c, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        mpiReplicaSpecs:
          Launcher:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
          Worker:
            replicas: 2
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - {type: Created, status: 'True', reason: MPIJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Succeeded
            status: 'True'
            reason: MPIJobSucceeded
            message: MPIJob work/flow succeeded.
            lastTransitionTime: '2026-03-02T10:10:03Z'
  expect: {outcome: Succeeded, culprit: ''}

- id: work-20
  note: 'MPIJob: a worker is evicted, and mpirun fails the launcher.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: lattice-launcher-xcqx5
          namespace: work
          uid: f141d4f9-21a1-5a5c-bbfc-77995d51a823
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: lattice
            training.kubeflow.org/operator-name: mpi-operator
            training.kubeflow.org/job-role: launcher
            batch.kubernetes.io/job-name: lattice-launcher
            batch.kubernetes.io/controller-uid: fa8dc468-c294-5e25-abc4-b527868cd995
            job-name: lattice-launcher
            controller-uid: fa8dc468-c294-5e25-abc4-b527868cd995
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: lattice-launcher, uid: fa8dc468-c294-5e25-abc4-b527868cd995, controller: true}]
        spec:
          restartPolicy: Never
          nodeName: node-a
          containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: mpi
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:05Z'}}
      logs:
        - container: mpi
          text: |
            ORTE has lost communication with a remote daemon.

              HNP daemon   : [[4410,0],0] on node lattice-launcher
              Remote daemon: [[4410,0],2] on node lattice-worker-1
    - apiVersion: v1
      kind: Pod
      metadata:
        name: lattice-worker-0
        namespace: work
        uid: c395b40a-0b88-5e86-9412-0a90c3165e8f
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: lattice
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences:
          - {apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: lattice, uid: e041aa6a-e409-5c23-8ec8-b4d7a9e7ac6f, controller: true}
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: lattice-worker-1
        namespace: work
        uid: 75355cfd-6c57-5ed8-b0ed-19ee274a7b92
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: lattice
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences:
          - {apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: lattice, uid: e041aa6a-e409-5c23-8ec8-b4d7a9e7ac6f, controller: true}
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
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
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
        reason: Evicted
        message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 10Gi, available: 7Gi. '
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: lattice-launcher
        namespace: work
        uid: fa8dc468-c294-5e25-abc4-b527868cd995
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {training.kubeflow.org/job-name: lattice, training.kubeflow.org/operator-name: mpi-operator, training.kubeflow.org/job-role: launcher}
        ownerReferences:
          - {apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: lattice, uid: e041aa6a-e409-5c23-8ec8-b4d7a9e7ac6f, controller: true}
      spec:
        completionMode: NonIndexed
        completions: 1
        parallelism: 1
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        startTime: '2026-03-02T10:00:00Z'
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:08Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:08Z'
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      metadata: {name: lattice, namespace: work, uid: e041aa6a-e409-5c23-8ec8-b4d7a9e7ac6f, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        mpiReplicaSpecs:
          Launcher:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
          Worker:
            replicas: 2
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - {type: Created, status: 'True', reason: MPIJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Failed, status: 'True', reason: MPIJobEvicted, message: 1/2 workers are evicted, lastTransitionTime: '2026-03-02T10:10:02Z'}
  expect: {outcome: Failed, cause: Evicted, origin: System, recoverable: true, culprit: lattice-worker-1}

- id: work-21
  note: 'MPIJob: both workers are preempted together.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: climate-launcher-vbm2d
        namespace: work
        uid: 0cdce9f1-322d-55c5-b98a-2eb6a507bdba
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: climate
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: launcher
          batch.kubernetes.io/job-name: climate-launcher
          batch.kubernetes.io/controller-uid: 9254241f-5a5d-5b6f-be5c-c183f66003b2
          job-name: climate-launcher
          controller-uid: 9254241f-5a5d-5b6f-be5c-c183f66003b2
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: climate-launcher, uid: 9254241f-5a5d-5b6f-be5c-c183f66003b2, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 255, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: climate-worker-0
        namespace: work
        uid: fedbf65e-be7c-5f8d-a75e-d484012865a0
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: climate
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '0'
        ownerReferences:
          - {apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: climate, uid: 536934c3-e46c-5aac-8a90-4fd0eb283a7b, controller: true}
        deletionTimestamp: '2026-03-02T10:10:29Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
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
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: climate-worker-1
        namespace: work
        uid: dc2b609e-d73a-5424-a3b0-186e1941c2ac
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: climate
          training.kubeflow.org/operator-name: mpi-operator
          training.kubeflow.org/job-role: worker
          training.kubeflow.org/replica-index: '1'
        ownerReferences:
          - {apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: climate, uid: 536934c3-e46c-5aac-8a90-4fd0eb283a7b, controller: true}
        deletionTimestamp: '2026-03-02T10:10:29Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: mpi, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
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
          - name: mpi
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: climate-launcher
        namespace: work
        uid: 9254241f-5a5d-5b6f-be5c-c183f66003b2
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {training.kubeflow.org/job-name: climate, training.kubeflow.org/operator-name: mpi-operator, training.kubeflow.org/job-role: launcher}
        ownerReferences:
          - {apiVersion: kubeflow.org/v2beta1, kind: MPIJob, name: climate, uid: 536934c3-e46c-5aac-8a90-4fd0eb283a7b, controller: true}
      spec:
        completionMode: NonIndexed
        completions: 1
        parallelism: 1
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        startTime: '2026-03-02T10:00:00Z'
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:03Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:03Z'
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      metadata: {name: climate, namespace: work, uid: 536934c3-e46c-5aac-8a90-4fd0eb283a7b, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        mpiReplicaSpecs:
          Launcher:
            replicas: 1
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
          Worker:
            replicas: 2
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: mpi, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - {type: Created, status: 'True', reason: MPIJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:04Z'
  expect: {outcome: Failed, cause: Preempted, origin: System, recoverable: true, culprit: ''}
