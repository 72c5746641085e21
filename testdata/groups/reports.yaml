# Groups, most after the public report in `source`. Times, names and most exit codes are made up. Model-labelled.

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

- id: group-14
  note: 'Spark: the driver is done. Three executors failed on the way, and were replaced.'
  source: https://github.com/apache-spark-on-k8s/spark/pull/624
  now: '2026-03-02T10:11:40Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-driver
        namespace: work
        uid: 470dd44e-90c3-5ae3-a035-6209c577883b
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: driver}
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: spark-kubernetes-driver
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:03:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-exec-1
        namespace: work
        uid: 263afd5c-823e-5a10-b114-9bf3792575b2
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: executor, spark-exec-id: '1'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: 470dd44e-90c3-5ae3-a035-6209c577883b, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:02:58Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-exec-2
        namespace: work
        uid: c8c3edbd-5cb6-5496-b186-853da2fd199a
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: executor, spark-exec-id: '2'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: 470dd44e-90c3-5ae3-a035-6209c577883b, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0'}], nodeName: node-c}
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:02:58Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-exec-3
        namespace: work
        uid: c1c21d89-7d74-5ddd-8d8c-27e45361a249
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: executor, spark-exec-id: '3'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: 470dd44e-90c3-5ae3-a035-6209c577883b, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0'}], nodeName: node-d}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:02:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-exec-4
        namespace: work
        uid: c0b401f9-cc66-51b0-9215-24e6f6f37fac
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: executor, spark-exec-id: '4'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: 470dd44e-90c3-5ae3-a035-6209c577883b, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0'}], nodeName: node-e}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:02:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-exec-5
        namespace: work
        uid: 0fcb441b-2264-56d9-8b70-7671886a09a8
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: executor, spark-exec-id: '5'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: 470dd44e-90c3-5ae3-a035-6209c577883b, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0'}], nodeName: node-f}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:02:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-exec-6
        namespace: work
        uid: 8f5c1cea-3e6b-55ff-9b52-4209c1d2d361
        creationTimestamp: '2026-03-02T10:02:10Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: executor, spark-exec-id: '6'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: 470dd44e-90c3-5ae3-a035-6209c577883b, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0'}], nodeName: node-g}
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:02:10Z'}]
        startTime: '2026-03-02T10:02:11Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:02:15Z', finishedAt: '2026-03-02T10:02:58Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-exec-7
        namespace: work
        uid: d10d3c7c-c89a-5a4f-b192-a5e421ad1af0
        creationTimestamp: '2026-03-02T10:02:10Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: executor, spark-exec-id: '7'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: 470dd44e-90c3-5ae3-a035-6209c577883b, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0'}], nodeName: node-h}
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:02:10Z'}]
        startTime: '2026-03-02T10:02:11Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:02:15Z', finishedAt: '2026-03-02T10:02:58Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-exec-8
        namespace: work
        uid: acf8939b-e7bd-5633-af6b-caaf8484b09e
        creationTimestamp: '2026-03-02T10:02:10Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: executor, spark-exec-id: '8'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: 470dd44e-90c3-5ae3-a035-6209c577883b, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0'}], nodeName: node-i}
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:02:10Z'}]
        startTime: '2026-03-02T10:02:11Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:02:15Z', finishedAt: '2026-03-02T10:02:58Z'}}
  expect: {outcome: Succeeded, culprit: ''}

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

- id: group-19
  note: 'JobSet: Kueue preempts it by suspending. The pods carry no condition, and only an Event on the JobSet says why.'
  source: https://github.com/kubernetes-sigs/jobset/issues/1117
  now: '2026-03-02T10:10:03Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: train-node-0-0-x7k2p
        namespace: work
        uid: a780bceb-c021-512e-ab97-cc1a35534567
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: train
          jobset.sigs.k8s.io/jobset-uid: e0fb9762-52c1-57fd-97d9-fb7cbe44ce48
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '0'
          batch.kubernetes.io/job-name: train-node-0
          batch.kubernetes.io/controller-uid: faa51ab4-5e6b-5ef0-8293-63a1bcff2886
        annotations: {batch.kubernetes.io/job-completion-index: '0'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: train-node-0, uid: faa51ab4-5e6b-5ef0-8293-63a1bcff2886, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:31Z'
        deletionGracePeriodSeconds: 30
      spec: {restartPolicy: Never, containers: [{name: node, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: node
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: train-node-0-1-x7k2p
        namespace: work
        uid: 837514df-ce13-5052-9e39-9567735b1a06
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: train
          jobset.sigs.k8s.io/jobset-uid: e0fb9762-52c1-57fd-97d9-fb7cbe44ce48
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '1'
          batch.kubernetes.io/job-name: train-node-0
          batch.kubernetes.io/controller-uid: faa51ab4-5e6b-5ef0-8293-63a1bcff2886
        annotations: {batch.kubernetes.io/job-completion-index: '1'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: train-node-0, uid: faa51ab4-5e6b-5ef0-8293-63a1bcff2886, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:31Z'
        deletionGracePeriodSeconds: 30
      spec: {restartPolicy: Never, containers: [{name: node, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: node
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: train-node-0
        namespace: work
        uid: faa51ab4-5e6b-5ef0-8293-63a1bcff2886
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: train
          jobset.sigs.k8s.io/jobset-uid: e0fb9762-52c1-57fd-97d9-fb7cbe44ce48
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        ownerReferences:
          - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: train, uid: e0fb9762-52c1-57fd-97d9-fb7cbe44ce48, controller: true}
      spec:
        completionMode: Indexed
        completions: 2
        parallelism: 2
        backoffLimit: 0
        suspend: true
        template: {spec: {restartPolicy: Never, containers: [{name: node, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions: [{type: Suspended, status: 'True', reason: JobSuspended, message: Job suspended, lastTransitionTime: '2026-03-02T10:10:01Z'}]
    - apiVersion: v1
      kind: Event
      metadata: {name: train.5690b11d, namespace: work}
      involvedObject: {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: train, namespace: work, uid: e0fb9762-52c1-57fd-97d9-fb7cbe44ce48}
      reason: Stopped
      message: 'Preempted to accommodate a workload (UID: bd362070-49b7-5caa-87d9-b9ca92fbccd8, JobUID: e165b29a-19dc-5881-bea3-449948b31a8c) due to prioritization in the ClusterQueue'
      type: Normal
      source: {component: kueue-job-controller}
      firstTimestamp: '2026-03-02T10:10:00Z'
      lastTimestamp: '2026-03-02T10:10:00Z'
      count: 1
  expect: {outcome: Failed, cause: Preempted, origin: System, recoverable: true, culprit: ''}

- id: group-21
  note: 'Volcano: the master is done, and CompleteJob deletes the workers. Only the Volcano Job says which task decides.'
  source: https://github.com/volcano-sh/volcano/issues/916
  now: '2026-03-02T10:10:32Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: fit-master-0
        namespace: work
        uid: a3e39f90-cb57-5f11-9f1b-f8380f28f474
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: fit, volcano.sh/task-spec: master, volcano.sh/task-index: '0', volcano.sh/job-namespace: work}
        annotations:
          scheduling.k8s.io/group-name: fit-9dbda9e1-b479-5e6d-911e-a6ae0dae4008
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
        ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: fit, uid: 9dbda9e1-b479-5e6d-911e-a6ae0dae4008, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: fit-worker-0
        namespace: work
        uid: 92e6c420-547d-5b4c-886b-3a285f176897
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: fit, volcano.sh/task-spec: worker, volcano.sh/task-index: '0', volcano.sh/job-namespace: work}
        annotations:
          scheduling.k8s.io/group-name: fit-9dbda9e1-b479-5e6d-911e-a6ae0dae4008
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
          volcano.sh/controller-out-of-sync: 'true'
        ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: fit, uid: 9dbda9e1-b479-5e6d-911e-a6ae0dae4008, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:31Z'
        deletionGracePeriodSeconds: 30
      spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:31Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: fit-worker-1
        namespace: work
        uid: 97ef478d-3945-5258-b267-a635694129f1
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: fit, volcano.sh/task-spec: worker, volcano.sh/task-index: '1', volcano.sh/job-namespace: work}
        annotations:
          scheduling.k8s.io/group-name: fit-9dbda9e1-b479-5e6d-911e-a6ae0dae4008
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
          volcano.sh/controller-out-of-sync: 'true'
        ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: fit, uid: 9dbda9e1-b479-5e6d-911e-a6ae0dae4008, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:31Z'
        deletionGracePeriodSeconds: 30
      spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-c}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:31Z'}}
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      metadata: {name: fit, namespace: work, uid: 9dbda9e1-b479-5e6d-911e-a6ae0dae4008}
      spec:
        minAvailable: 3
        tasks: [{name: master, replicas: 1, policies: [{event: TaskCompleted, action: CompleteJob}]}, {name: worker, replicas: 2}]
      status: {state: {phase: Completing}, version: 1, succeeded: 1, terminating: 2}
  expect: {outcome: Succeeded, culprit: ''}

- id: group-22
  note: 'LeaderWorkerSet: a worker''s node has long been offline. Its pod is stuck terminating, and the rest run on.'
  source: https://github.com/kubernetes-sigs/lws/issues/508
  now: '2026-03-03T11:00:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: serve-0
        namespace: work
        uid: 45a34d01-bd90-597a-b579-8b431eb3249b
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          leaderworkerset.sigs.k8s.io/name: serve
          leaderworkerset.sigs.k8s.io/group-index: '0'
          leaderworkerset.sigs.k8s.io/worker-index: '0'
          leaderworkerset.sigs.k8s.io/group-key: 9c1f3a7e5b
          leaderworkerset.sigs.k8s.io/template-revision-hash: 6d8b7c9f4
        annotations: {leaderworkerset.sigs.k8s.io/size: '3'}
        ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: serve, uid: bd92a110-3ecd-5794-bc47-55ae72f44d61, controller: true}]
      spec: {restartPolicy: Always, containers: [{name: server, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
      status:
        phase: Running
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses: [{name: server, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]
    - apiVersion: v1
      kind: Pod
      metadata:
        name: serve-0-1
        namespace: work
        uid: 9c05e08a-9e1b-5aab-af14-f47d927675f5
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          leaderworkerset.sigs.k8s.io/name: serve
          leaderworkerset.sigs.k8s.io/group-index: '0'
          leaderworkerset.sigs.k8s.io/worker-index: '1'
          leaderworkerset.sigs.k8s.io/group-key: 9c1f3a7e5b
          leaderworkerset.sigs.k8s.io/template-revision-hash: 6d8b7c9f4
        annotations: {leaderworkerset.sigs.k8s.io/size: '3'}
        ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: serve-0, uid: 80a26f24-28b0-5637-920d-0d7ea2757dd6, controller: true}]
      spec: {restartPolicy: Always, containers: [{name: server, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
      status:
        phase: Running
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses: [{name: server, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]
    - apiVersion: v1
      kind: Pod
      metadata:
        name: serve-0-2
        namespace: work
        uid: 46d329db-3a0a-5341-b8af-09568b6858f9
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          leaderworkerset.sigs.k8s.io/name: serve
          leaderworkerset.sigs.k8s.io/group-index: '0'
          leaderworkerset.sigs.k8s.io/worker-index: '2'
          leaderworkerset.sigs.k8s.io/group-key: 9c1f3a7e5b
          leaderworkerset.sigs.k8s.io/template-revision-hash: 6d8b7c9f4
        annotations: {leaderworkerset.sigs.k8s.io/size: '3'}
        ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: serve-0, uid: 80a26f24-28b0-5637-920d-0d7ea2757dd6, controller: true}]
        deletionTimestamp: '2026-03-02T10:16:20Z'
        deletionGracePeriodSeconds: 30
      spec: {restartPolicy: Always, containers: [{name: server, image: 'registry.example.com/team/app:1.0'}], nodeName: node-c}
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: DisruptionTarget
            status: 'True'
            reason: DeletionByTaintManager
            message: 'Taint manager: deleting due to NoExecute taint'
            lastTransitionTime: '2026-03-02T10:15:50Z'
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses: [{name: server, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-c
        uid: 32d852a8-e066-5cac-b7d3-eaeee499e983
        creationTimestamp: '2026-03-01T09:59:00Z'
        labels: {kubernetes.io/hostname: node-c}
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
  expect: {culprit: serve-0-2, cause: NodeLost, origin: System, recoverable: true}

- id: group-23
  note: Recast from processes to pods. One rank is killed, and three abort on Gloo errors in the same second.
  source: https://github.com/horovod/horovod/issues/2907
  now: '2026-03-02T10:11:40Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: ring-0-x7k2p
          namespace: work
          uid: 5ac28d2d-06b9-57ac-9676-c9fc96539737
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            batch.kubernetes.io/job-completion-index: '0'
            batch.kubernetes.io/job-name: ring
            batch.kubernetes.io/controller-uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61
          annotations: {batch.kubernetes.io/job-completion-index: '0'}
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ring, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, controller: true}]
        spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: main
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 134, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      logs:
        - container: main
          text: |
            terminate called after throwing an instance of 'gloo::IoException'
              what():  [/pytorch/third_party/gloo/gloo/transport/tcp/pair.cc:598] Connection closed by peer [10.0.1.7]:54168
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ring-1-x7k2p
        namespace: work
        uid: a69273f7-3b99-539d-947c-5ba998ffa4f6
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-completion-index: '1'
          batch.kubernetes.io/job-name: ring
          batch.kubernetes.io/controller-uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61
        annotations: {batch.kubernetes.io/job-completion-index: '1'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ring, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: ring-2-x7k2p
          namespace: work
          uid: ba039b75-53ea-52d4-a1b2-72a05ed01cfd
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            batch.kubernetes.io/job-completion-index: '2'
            batch.kubernetes.io/job-name: ring
            batch.kubernetes.io/controller-uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61
          annotations: {batch.kubernetes.io/job-completion-index: '2'}
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ring, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, controller: true}]
        spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-c}
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: main
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 134, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      logs:
        - container: main
          text: |
            terminate called after throwing an instance of 'gloo::IoException'
              what():  [/pytorch/third_party/gloo/gloo/transport/tcp/pair.cc:598] Connection closed by peer [10.0.1.7]:54168
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: ring-3-x7k2p
          namespace: work
          uid: d6acd9c6-5fdf-51c5-b266-b44422f6835b
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            batch.kubernetes.io/job-completion-index: '3'
            batch.kubernetes.io/job-name: ring
            batch.kubernetes.io/controller-uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61
          annotations: {batch.kubernetes.io/job-completion-index: '3'}
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ring, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, controller: true}]
        spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-d}
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: main
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 134, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      logs:
        - container: main
          text: |
            terminate called after throwing an instance of 'gloo::IoException'
              what():  [/pytorch/third_party/gloo/gloo/transport/tcp/pair.cc:598] Connection closed by peer [10.0.1.7]:54168
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: ring, namespace: work, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: Indexed
        completions: 4
        parallelism: 4
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:02Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:02Z'
  expect: {outcome: Failed, cause: Killed, origin: Unknown, recoverable: true, culprit: ring-1-x7k2p}

- id: group-26
  note: Recast as an Indexed Job. Under OnFailure the Job deletes the looping pod at its back-off limit, so the culprit is gone.
  source: https://github.com/kubernetes/kubernetes/issues/74848
  now: '2026-03-02T10:11:40Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: shard-0-x7k2p
        namespace: work
        uid: d211f992-820c-50e7-a06c-26b5f1a3fb3c
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-completion-index: '0'
          batch.kubernetes.io/job-name: shard
          batch.kubernetes.io/controller-uid: 89949b1a-1efb-58b6-9f19-d7fe0cb69478
        annotations: {batch.kubernetes.io/job-completion-index: '0'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: shard, uid: 89949b1a-1efb-58b6-9f19-d7fe0cb69478, controller: true}]
      spec: {restartPolicy: OnFailure, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:01:40Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: shard, namespace: work, uid: 89949b1a-1efb-58b6-9f19-d7fe0cb69478, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: Indexed
        completions: 2
        parallelism: 2
        backoffLimit: 3
        template: {spec: {restartPolicy: OnFailure, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:06:40Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:06:40Z'
        succeeded: 1
        failed: 1
        completedIndexes: '0'
  expect: {outcome: Failed, culprit: ''}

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

- id: group-29
  note: 'JobSet: a node dies. The peers exit at once, the node turns Unknown 47 s later, and its pod still says running.'
  source: made up
  now: '2026-03-02T10:11:40Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: train-node-0-0-x7k2p
        namespace: work
        uid: a780bceb-c021-512e-ab97-cc1a35534567
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: train
          jobset.sigs.k8s.io/jobset-uid: e0fb9762-52c1-57fd-97d9-fb7cbe44ce48
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '0'
          batch.kubernetes.io/job-name: train-node-0
          batch.kubernetes.io/controller-uid: faa51ab4-5e6b-5ef0-8293-63a1bcff2886
        annotations: {batch.kubernetes.io/job-completion-index: '0'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: train-node-0, uid: faa51ab4-5e6b-5ef0-8293-63a1bcff2886, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: node, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: node
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:03Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: train-node-0-1-x7k2p
        namespace: work
        uid: 837514df-ce13-5052-9e39-9567735b1a06
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: train
          jobset.sigs.k8s.io/jobset-uid: e0fb9762-52c1-57fd-97d9-fb7cbe44ce48
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '1'
          batch.kubernetes.io/job-name: train-node-0
          batch.kubernetes.io/controller-uid: faa51ab4-5e6b-5ef0-8293-63a1bcff2886
        annotations: {batch.kubernetes.io/job-completion-index: '1'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: train-node-0, uid: faa51ab4-5e6b-5ef0-8293-63a1bcff2886, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:35Z'
        deletionGracePeriodSeconds: 30
      spec: {restartPolicy: Never, containers: [{name: node, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
      status:
        phase: Running
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses: [{name: node, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T10:00:10Z'}}}]
    - apiVersion: v1
      kind: Pod
      metadata:
        name: train-node-0-2-x7k2p
        namespace: work
        uid: 3190b6b7-76b0-5cba-bd6c-db9bd1a09def
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: train
          jobset.sigs.k8s.io/jobset-uid: e0fb9762-52c1-57fd-97d9-fb7cbe44ce48
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
          batch.kubernetes.io/job-completion-index: '2'
          batch.kubernetes.io/job-name: train-node-0
          batch.kubernetes.io/controller-uid: faa51ab4-5e6b-5ef0-8293-63a1bcff2886
        annotations: {batch.kubernetes.io/job-completion-index: '2'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: train-node-0, uid: faa51ab4-5e6b-5ef0-8293-63a1bcff2886, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: node, image: 'registry.example.com/team/app:1.0'}], nodeName: node-c}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: node
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:04Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: train-node-0
        namespace: work
        uid: faa51ab4-5e6b-5ef0-8293-63a1bcff2886
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          jobset.sigs.k8s.io/jobset-name: train
          jobset.sigs.k8s.io/jobset-uid: e0fb9762-52c1-57fd-97d9-fb7cbe44ce48
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/restart-attempt: '0'
        ownerReferences:
          - {apiVersion: jobset.x-k8s.io/v1alpha2, kind: JobSet, name: train, uid: e0fb9762-52c1-57fd-97d9-fb7cbe44ce48, controller: true}
      spec:
        completionMode: Indexed
        completions: 3
        parallelism: 3
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: node, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:05Z'
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-b
        uid: 083937bd-eb42-50aa-9fe7-bb45b79a0781
        creationTimestamp: '2026-03-01T09:59:00Z'
        labels: {kubernetes.io/hostname: node-b}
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
  expect: {outcome: Failed, cause: NodeLost, origin: System, recoverable: true, culprit: train-node-0-1-x7k2p}

- id: group-31
  note: 'A tie: all three members exit 1 in one second, and there are no logs.'
  source: made up
  now: '2026-03-02T10:11:40Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ring-0-x7k2p
        namespace: work
        uid: 5ac28d2d-06b9-57ac-9676-c9fc96539737
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-completion-index: '0'
          batch.kubernetes.io/job-name: ring
          batch.kubernetes.io/controller-uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61
        annotations: {batch.kubernetes.io/job-completion-index: '0'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ring, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ring-1-x7k2p
        namespace: work
        uid: a69273f7-3b99-539d-947c-5ba998ffa4f6
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-completion-index: '1'
          batch.kubernetes.io/job-name: ring
          batch.kubernetes.io/controller-uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61
        annotations: {batch.kubernetes.io/job-completion-index: '1'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ring, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ring-2-x7k2p
        namespace: work
        uid: ba039b75-53ea-52d4-a1b2-72a05ed01cfd
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-completion-index: '2'
          batch.kubernetes.io/job-name: ring
          batch.kubernetes.io/controller-uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61
        annotations: {batch.kubernetes.io/job-completion-index: '2'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ring, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-c}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: ring, namespace: work, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: Indexed
        completions: 3
        parallelism: 3
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:02Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:02Z'
  expect: {outcome: Failed, cause: NonZeroExit, recoverable: true, culprit: ''}

- id: group-33
  note: 'Flyte PyTorch task: attempt 0 was evicted. In attempt 1 a worker is OOM-killed, and its peer stores an error file and exits 0.'
  source: made up
  now: '2026-03-02T10:11:40Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: a85hcgdcb7-n1-0-worker-0
        namespace: work
        uid: 415831dc-48f4-5477-b852-0c34c827d0f6
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: a85hcgdcb7-n1-0
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
          execution-id: a85hcgdcb7
          node-id: n1
          project: demo
          domain: development
        ownerReferences:
          - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: a85hcgdcb7-n1-0, uid: 8dfaa977-d1e5-5322-80a5-f70066b12808, controller: true}
      spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: pytorch
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:01:40Z'}}
        reason: Evicted
        message: 'The node was low on resource: memory.'
    - apiVersion: v1
      kind: Pod
      metadata:
        name: a85hcgdcb7-n1-1-worker-0
        namespace: work
        uid: 28f7ef81-431f-5f49-ada9-339d35a3ed1f
        creationTimestamp: '2026-03-02T10:02:10Z'
        labels:
          training.kubeflow.org/job-name: a85hcgdcb7-n1-1
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
          execution-id: a85hcgdcb7
          node-id: n1
          project: demo
          domain: development
        ownerReferences:
          - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: a85hcgdcb7-n1-1, uid: b991dde9-b92a-5c5c-9aec-a313b73b0bdd, controller: true}
      spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:02:10Z'}]
        startTime: '2026-03-02T10:02:11Z'
        containerStatuses:
          - name: pytorch
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:02:20Z', finishedAt: '2026-03-02T10:10:06Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: a85hcgdcb7-n1-1-worker-1
        namespace: work
        uid: 0cbf5148-d4e8-5b8e-a7d3-c89bf81d2276
        creationTimestamp: '2026-03-02T10:02:10Z'
        labels:
          training.kubeflow.org/job-name: a85hcgdcb7-n1-1
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '1'
          execution-id: a85hcgdcb7
          node-id: n1
          project: demo
          domain: development
        ownerReferences:
          - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: a85hcgdcb7-n1-1, uid: b991dde9-b92a-5c5c-9aec-a313b73b0bdd, controller: true}
      spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}], nodeName: node-c}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:02:10Z'}]
        startTime: '2026-03-02T10:02:11Z'
        containerStatuses:
          - name: pytorch
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:02:20Z', finishedAt: '2026-03-02T10:10:00Z'}}
  expect: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, culprit: a85hcgdcb7-n1-1-worker-1}

- id: group-35
  note: 'Spark: the driver exits 11 (too many executor failures) after three executors were OOM-killed.'
  source: made up
  now: '2026-03-02T10:11:40Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-driver
        namespace: work
        uid: 470dd44e-90c3-5ae3-a035-6209c577883b
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: driver}
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-driver, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: spark-kubernetes-driver
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 11, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-exec-1
        namespace: work
        uid: 263afd5c-823e-5a10-b114-9bf3792575b2
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: executor, spark-exec-id: '1'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: 470dd44e-90c3-5ae3-a035-6209c577883b, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:06:40Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-exec-2
        namespace: work
        uid: c8c3edbd-5cb6-5496-b186-853da2fd199a
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: executor, spark-exec-id: '2'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: 470dd44e-90c3-5ae3-a035-6209c577883b, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0'}], nodeName: node-c}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:08:20Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etl-exec-3
        namespace: work
        uid: c1c21d89-7d74-5ddd-8d8c-27e45361a249
        creationTimestamp: '2026-03-02T10:06:45Z'
        labels: {spark-app-selector: spark-5f1c0e7a9b2d4c6e8a0b1c2d3e4f5a6b, spark-role: executor, spark-exec-id: '3'}
        ownerReferences: [{apiVersion: v1, kind: Pod, name: etl-driver, uid: 470dd44e-90c3-5ae3-a035-6209c577883b, controller: true}]
      spec: {restartPolicy: Never, containers: [{name: spark-kubernetes-executor, image: 'registry.example.com/team/app:1.0'}], nodeName: node-d}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:06:45Z'}]
        startTime: '2026-03-02T10:06:46Z'
        containerStatuses:
          - name: spark-kubernetes-executor
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:06:55Z', finishedAt: '2026-03-02T10:09:58Z'}}
  expect: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, culprit: ''}

- id: group-36
  note: 'Kueue pod group: all members are preempted together, and one exits 0 on the signal.'
  source: made up
  now: '2026-03-02T10:10:10Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: sim-0
        namespace: work
        uid: e3d69342-0737-551a-9253-e7d81b24954c
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {kueue.x-k8s.io/pod-group-name: sim, kueue.x-k8s.io/queue-name: batch}
        annotations: {kueue.x-k8s.io/pod-group-total-count: '2'}
        deletionTimestamp: '2026-03-02T10:10:30Z'
        deletionGracePeriodSeconds: 30
      spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
      status:
        phase: Succeeded
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: TerminationTarget
            status: 'True'
            reason: WorkloadEvictedDueToPreempted
            message: 'Preempted to accommodate a workload (UID: bd362070-49b7-5caa-87d9-b9ca92fbccd8, JobUID: e165b29a-19dc-5881-bea3-449948b31a8c) due to prioritization in the ClusterQueue'
            lastTransitionTime: '2026-03-02T10:10:00Z'
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: sim-1
        namespace: work
        uid: f970a80e-c3b0-5413-949f-b362b3198872
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {kueue.x-k8s.io/pod-group-name: sim, kueue.x-k8s.io/queue-name: batch}
        annotations: {kueue.x-k8s.io/pod-group-total-count: '2'}
        deletionTimestamp: '2026-03-02T10:10:30Z'
        deletionGracePeriodSeconds: 30
      spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
      status:
        phase: Failed
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: TerminationTarget
            status: 'True'
            reason: WorkloadEvictedDueToPreempted
            message: 'Preempted to accommodate a workload (UID: bd362070-49b7-5caa-87d9-b9ca92fbccd8, JobUID: e165b29a-19dc-5881-bea3-449948b31a8c) due to prioritization in the ClusterQueue'
            lastTransitionTime: '2026-03-02T10:10:00Z'
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:01Z'}}
  expect: {outcome: Failed, cause: Preempted, origin: System, recoverable: true, culprit: ''}

- id: group-38
  note: 'Decoys: one member raises an error and the Job deletes the rest. Its node is a spot node with an old condition, and is scaled down ten minutes later.'
  source: made up
  now: '2026-03-02T10:20:20Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ring-0-x7k2p
        namespace: work
        uid: 5ac28d2d-06b9-57ac-9676-c9fc96539737
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-completion-index: '0'
          batch.kubernetes.io/job-name: ring
          batch.kubernetes.io/controller-uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61
        annotations: {batch.kubernetes.io/job-completion-index: '0'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ring, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:32Z'
        deletionGracePeriodSeconds: 30
      spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-a}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:03Z'}}
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: ring-1-x7k2p
          namespace: work
          uid: a69273f7-3b99-539d-947c-5ba998ffa4f6
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            batch.kubernetes.io/job-completion-index: '1'
            batch.kubernetes.io/job-name: ring
            batch.kubernetes.io/controller-uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61
          annotations: {batch.kubernetes.io/job-completion-index: '1'}
          ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ring, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, controller: true}]
        spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-b}
        status:
          phase: Failed
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: main
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      logs: [{container: main, text: "KeyError: 'label'\n"}]
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ring-2-x7k2p
        namespace: work
        uid: ba039b75-53ea-52d4-a1b2-72a05ed01cfd
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          batch.kubernetes.io/job-completion-index: '2'
          batch.kubernetes.io/job-name: ring
          batch.kubernetes.io/controller-uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61
        annotations: {batch.kubernetes.io/job-completion-index: '2'}
        ownerReferences: [{apiVersion: batch/v1, kind: Job, name: ring, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:32Z'
        deletionGracePeriodSeconds: 30
      spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}], nodeName: node-c}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:04Z'}}
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: ring, namespace: work, uid: 5d7baccf-ce91-5bb0-8daf-06d06c11ca61, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        completionMode: Indexed
        completions: 3
        parallelism: 3
        backoffLimit: 0
        template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status:
        conditions:
          - type: FailureTarget
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:02Z'
          - type: Failed
            status: 'True'
            reason: BackoffLimitExceeded
            message: Job has reached the specified backoff limit
            lastTransitionTime: '2026-03-02T10:10:02Z'
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-b
        uid: 083937bd-eb42-50aa-9fe7-bb45b79a0781
        creationTimestamp: '2026-03-01T09:59:00Z'
        labels: {kubernetes.io/hostname: node-b, cloud.google.com/gke-spot: 'true'}
      spec: {taints: [{key: ToBeDeletedByClusterAutoscaler, value: '1772446810', effect: NoSchedule}]}
      status:
        conditions:
          - type: FrequentContainerdRestart
            status: 'True'
            reason: FrequentContainerdRestart
            message: ''
            lastTransitionTime: '2026-03-02T08:00:00Z'
          - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-01T10:00:00Z'}
    - apiVersion: v1
      kind: Event
      metadata: {name: node-b.68c05c87, namespace: default}
      involvedObject: {apiVersion: v1, kind: Node, name: node-b}
      reason: ScaleDown
      message: marked the node as toBeDeleted/unschedulable
      type: Normal
      source: {component: cluster-autoscaler}
      firstTimestamp: '2026-03-02T10:20:10Z'
      lastTimestamp: '2026-03-02T10:20:10Z'
      count: 1
  expect: {outcome: Failed, cause: NonZeroExit, origin: User, recoverable: true, culprit: ring-1-x7k2p}

- id: report-0150
  note: 'Helm hook Job never gets a pod: the quota wants limits. No pod exists'
  source: https://github.com/haproxytech/helm-charts/issues/236
  now: '2026-03-02T10:11:40Z'
  expect: {outcome: Failed, origin: User, recoverable: false, cause: BadConfig}
  items:
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: crdjob, namespace: work, uid: uid-crdjob, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec: {template: {spec: {restartPolicy: Never, containers: [{name: crd, image: 'registry.example/app:1'}]}}}
      status: {}
    - apiVersion: v1
      kind: Event
      metadata: {name: crdjob.17, namespace: work}
      involvedObject: {apiVersion: batch/v1, kind: Job, name: crdjob, namespace: work, uid: uid-crdjob}
      reason: FailedCreate
      message: 'Error creating: pods "crdjob-6nxxb" is forbidden: failed quota: q: must specify limits.cpu for: crd; limits.memory for: crd; requests.cpu for: crd; requests.memory for: crd'
      type: Warning
      source: {component: job-controller}
      firstTimestamp: '2026-03-02T10:00:01Z'
      lastTimestamp: '2026-03-02T10:11:00Z'
      count: 8
