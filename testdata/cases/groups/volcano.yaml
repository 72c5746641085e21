# Groups of the kind VolcanoJob. Model-labelled.

- id: trap-31
  note: 'Volcano: the preempted worker exits last. Those killed by policy exit first.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: genome-master-0
        namespace: work
        uid: 9103331a-9c17-5733-8741-4f16f3f40f9e
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: genome, volcano.sh/task-spec: master, volcano.sh/task-index: '0', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: genome
          volcano.sh/task-spec: master
          volcano.sh/task-index: '0'
          scheduling.k8s.io/group-name: genome-e6f578ff-3b2f-58e2-a91c-a817493e3845
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
          volcano.sh/controller-out-of-sync: 'true'
        ownerReferences:
          - {apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: genome, uid: e6f578ff-3b2f-58e2-a91c-a817493e3845, controller: true}
        deletionTimestamp: '2026-03-02T10:10:29Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        schedulerName: volcano
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: genome-worker-1
        namespace: work
        uid: 7cf2c341-0e50-5307-82a3-c9887f7e4296
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: genome, volcano.sh/task-spec: worker, volcano.sh/task-index: '1', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: genome
          volcano.sh/task-spec: worker
          volcano.sh/task-index: '1'
          scheduling.k8s.io/group-name: genome-e6f578ff-3b2f-58e2-a91c-a817493e3845
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
          volcano.sh/controller-out-of-sync: 'true'
        ownerReferences:
          - {apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: genome, uid: e6f578ff-3b2f-58e2-a91c-a817493e3845, controller: true}
        deletionTimestamp: '2026-03-02T10:10:29Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        schedulerName: volcano
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: genome-worker-0
        namespace: work
        uid: c5e0c55e-466b-5532-8788-d8cc055862d2
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: genome, volcano.sh/task-spec: worker, volcano.sh/task-index: '0', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: genome
          volcano.sh/task-spec: worker
          volcano.sh/task-index: '0'
          scheduling.k8s.io/group-name: genome-e6f578ff-3b2f-58e2-a91c-a817493e3845
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
        ownerReferences:
          - {apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: genome, uid: e6f578ff-3b2f-58e2-a91c-a817493e3845, controller: true}
        deletionTimestamp: '2026-03-02T10:10:28Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        schedulerName: volcano
      status:
        phase: Failed
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'False', reason: Evict, message: 'Pod is evicted, because of preempt', lastTransitionTime: '2026-03-02T10:09:58Z'}
          - type: DisruptionTarget
            status: 'True'
            reason: PreemptionByScheduler
            message: Pod is evicted, because of preempt
            lastTransitionTime: '2026-03-02T10:09:58Z'
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:12Z'}}
    - apiVersion: v1
      kind: Event
      metadata: {name: genome-worker-0.5dce6a30, namespace: work}
      involvedObject: {apiVersion: v1, kind: Pod, name: genome-worker-0, uid: c5e0c55e-466b-5532-8788-d8cc055862d2, namespace: work}
      reason: Evict
      message: Pod is evicted, because of preempt
      type: Warning
      source: {component: volcano}
      firstTimestamp: '2026-03-02T10:09:58Z'
      lastTimestamp: '2026-03-02T10:09:58Z'
      count: 1
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      metadata: {name: genome, namespace: work, uid: e6f578ff-3b2f-58e2-a91c-a817493e3845, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        schedulerName: volcano
        minAvailable: 3
        policies: [{event: PodFailed, action: AbortJob}, {event: PodEvicted, action: AbortJob}]
        tasks:
          - name: master
            replicas: 1
            template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
          - name: worker
            replicas: 2
            template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status: {state: {phase: Aborted, lastTransitionTime: '2026-03-02T10:10:02Z'}, version: 1}
  expect: {outcome: Failed, cause: Preempted, origin: System, recoverable: true, culprit: genome-worker-0}

- id: trap-32
  note: 'Volcano: an OOM-killed pod of version 0, saved from a watch, beside a running version 1.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: protein-worker-0
        namespace: work
        uid: 85047a06-6425-506a-b9ff-1e78c63b9cab
        creationTimestamp: '2026-03-02T10:05:30Z'
        labels: {volcano.sh/job-name: protein, volcano.sh/task-spec: worker, volcano.sh/task-index: '0', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: protein
          volcano.sh/task-spec: worker
          volcano.sh/task-index: '0'
          scheduling.k8s.io/group-name: protein-7bb5ac12-5ace-56d0-8775-3770e281d3ce
          volcano.sh/job-version: '1'
          volcano.sh/job-retry-count: '1'
        ownerReferences:
          - {apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: protein, uid: 7bb5ac12-5ace-56d0-8775-3770e281d3ce, controller: true}
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        schedulerName: volcano
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:05:30Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:05:41Z'}
        startTime: '2026-03-02T10:05:31Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:05:40Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: protein-worker-1
        namespace: work
        uid: f84afb8a-1e7f-520a-a347-16a3ebf45298
        creationTimestamp: '2026-03-02T10:05:30Z'
        labels: {volcano.sh/job-name: protein, volcano.sh/task-spec: worker, volcano.sh/task-index: '1', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: protein
          volcano.sh/task-spec: worker
          volcano.sh/task-index: '1'
          scheduling.k8s.io/group-name: protein-7bb5ac12-5ace-56d0-8775-3770e281d3ce
          volcano.sh/job-version: '1'
          volcano.sh/job-retry-count: '1'
        ownerReferences:
          - {apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: protein, uid: 7bb5ac12-5ace-56d0-8775-3770e281d3ce, controller: true}
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        schedulerName: volcano
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:05:30Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:05:41Z'}
        startTime: '2026-03-02T10:05:31Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:05:40Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: protein-worker-1
        namespace: work
        uid: 30030782-d453-5ee5-8ffb-1d73bcbc85fa
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: protein, volcano.sh/task-spec: worker, volcano.sh/task-index: '1', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: protein
          volcano.sh/task-spec: worker
          volcano.sh/task-index: '1'
          scheduling.k8s.io/group-name: protein-7bb5ac12-5ace-56d0-8775-3770e281d3ce
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
        ownerReferences:
          - {apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: protein, uid: 7bb5ac12-5ace-56d0-8775-3770e281d3ce, controller: true}
        deletionTimestamp: '2026-03-02T10:05:32Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        schedulerName: volcano
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:05:00Z'}}
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      metadata: {name: protein, namespace: work, uid: 7bb5ac12-5ace-56d0-8775-3770e281d3ce, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        schedulerName: volcano
        minAvailable: 2
        policies: [{event: PodFailed, action: RestartJob}, {event: PodEvicted, action: RestartJob}]
        tasks:
          - name: worker
            replicas: 2
            template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status: {state: {phase: Running, lastTransitionTime: '2026-03-02T10:05:40Z'}, version: 1}
  expect: {outcome: Running, culprit: ''}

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

- id: work-28
  note: 'Volcano: the master completes the job, and the workers are killed.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: fold-master-0
        namespace: work
        uid: f0671ea5-a327-533c-93e4-8f31a2f37c73
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: fold, volcano.sh/task-spec: master, volcano.sh/task-index: '0', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: fold
          volcano.sh/task-spec: master
          volcano.sh/task-index: '0'
          scheduling.k8s.io/group-name: fold-73e4d0ad-5fa9-5270-9160-66f952abee26
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
        ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: fold, uid: 73e4d0ad-5fa9-5270-9160-66f952abee26, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        schedulerName: volcano
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: fold-worker-0
        namespace: work
        uid: 68bf2585-89c6-530a-b7c2-bbd565001cae
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: fold, volcano.sh/task-spec: worker, volcano.sh/task-index: '0', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: fold
          volcano.sh/task-spec: worker
          volcano.sh/task-index: '0'
          scheduling.k8s.io/group-name: fold-73e4d0ad-5fa9-5270-9160-66f952abee26
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
          volcano.sh/controller-out-of-sync: 'true'
        ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: fold, uid: 73e4d0ad-5fa9-5270-9160-66f952abee26, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:31Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        schedulerName: volcano
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:31Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: fold-worker-1
        namespace: work
        uid: b2235039-2a16-5f52-bb53-062b60cda34c
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: fold, volcano.sh/task-spec: worker, volcano.sh/task-index: '1', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: fold
          volcano.sh/task-spec: worker
          volcano.sh/task-index: '1'
          scheduling.k8s.io/group-name: fold-73e4d0ad-5fa9-5270-9160-66f952abee26
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
          volcano.sh/controller-out-of-sync: 'true'
        ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: fold, uid: 73e4d0ad-5fa9-5270-9160-66f952abee26, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:31Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        schedulerName: volcano
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:31Z'}}
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      metadata: {name: fold, namespace: work, uid: 73e4d0ad-5fa9-5270-9160-66f952abee26, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        schedulerName: volcano
        minAvailable: 3
        policies: [{event: PodFailed, action: AbortJob}, {event: PodEvicted, action: AbortJob}]
        tasks:
          - name: master
            replicas: 1
            template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
            policies: [{event: TaskCompleted, action: CompleteJob}]
          - name: worker
            replicas: 2
            template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status: {state: {phase: Completed, lastTransitionTime: '2026-03-02T10:10:02Z'}, version: 1}
  expect: {outcome: Succeeded, culprit: ''}

- id: work-29
  note: 'Volcano: a worker crashes, and the policy kills the rest.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: dock-master-0
        namespace: work
        uid: 91d4dca9-7588-5c82-9ce6-afc7e33dab96
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: dock, volcano.sh/task-spec: master, volcano.sh/task-index: '0', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: dock
          volcano.sh/task-spec: master
          volcano.sh/task-index: '0'
          scheduling.k8s.io/group-name: dock-3e2cd572-036b-5a17-acfc-8bf23b2f1182
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
          volcano.sh/controller-out-of-sync: 'true'
        ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: dock, uid: 3e2cd572-036b-5a17-acfc-8bf23b2f1182, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:31Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        schedulerName: volcano
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: dock-worker-0
        namespace: work
        uid: 0cb33cff-38a2-5547-857a-49e0adf5f47b
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: dock, volcano.sh/task-spec: worker, volcano.sh/task-index: '0', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: dock
          volcano.sh/task-spec: worker
          volcano.sh/task-index: '0'
          scheduling.k8s.io/group-name: dock-3e2cd572-036b-5a17-acfc-8bf23b2f1182
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
          volcano.sh/controller-out-of-sync: 'true'
        ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: dock, uid: 3e2cd572-036b-5a17-acfc-8bf23b2f1182, controller: true}]
        deletionTimestamp: '2026-03-02T10:10:31Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        schedulerName: volcano
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: dock-worker-1
        namespace: work
        uid: 3b9e7c75-f24f-5424-a1f2-d6ec3ac5a7cb
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: dock, volcano.sh/task-spec: worker, volcano.sh/task-index: '1', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: dock
          volcano.sh/task-spec: worker
          volcano.sh/task-index: '1'
          scheduling.k8s.io/group-name: dock-3e2cd572-036b-5a17-acfc-8bf23b2f1182
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
        ownerReferences: [{apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: dock, uid: 3e2cd572-036b-5a17-acfc-8bf23b2f1182, controller: true}]
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        schedulerName: volcano
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 139, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      metadata: {name: dock, namespace: work, uid: 3e2cd572-036b-5a17-acfc-8bf23b2f1182, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        schedulerName: volcano
        minAvailable: 3
        policies: [{event: PodFailed, action: AbortJob}, {event: PodEvicted, action: AbortJob}]
        tasks:
          - name: master
            replicas: 1
            template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
          - name: worker
            replicas: 2
            template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status: {state: {phase: Aborted, lastTransitionTime: '2026-03-02T10:10:02Z'}, version: 1}
  expect: {outcome: Failed, cause: Crashed, origin: User, recoverable: true, culprit: dock-worker-1}

- id: work-30
  note: 'Volcano: the job is aborted, and only pods that it killed remain.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: align-master-0
        namespace: work
        uid: 62ae337c-f8da-5694-adaf-5369ed8c7ab0
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: align, volcano.sh/task-spec: master, volcano.sh/task-index: '0', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: align
          volcano.sh/task-spec: master
          volcano.sh/task-index: '0'
          scheduling.k8s.io/group-name: align-2a2d2119-f5a1-51b1-9780-8fc69deb3df3
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
          volcano.sh/controller-out-of-sync: 'true'
        ownerReferences:
          - {apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: align, uid: 2a2d2119-f5a1-51b1-9780-8fc69deb3df3, controller: true}
        deletionTimestamp: '2026-03-02T10:10:31Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-a
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        schedulerName: volcano
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: align-worker-0
        namespace: work
        uid: 776a1980-4327-54bd-b555-20d2c8623b72
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {volcano.sh/job-name: align, volcano.sh/task-spec: worker, volcano.sh/task-index: '0', volcano.sh/job-namespace: work}
        annotations:
          volcano.sh/job-name: align
          volcano.sh/task-spec: worker
          volcano.sh/task-index: '0'
          scheduling.k8s.io/group-name: align-2a2d2119-f5a1-51b1-9780-8fc69deb3df3
          volcano.sh/job-version: '0'
          volcano.sh/job-retry-count: '0'
          volcano.sh/controller-out-of-sync: 'true'
        ownerReferences:
          - {apiVersion: batch.volcano.sh/v1alpha1, kind: Job, name: align, uid: 2a2d2119-f5a1-51b1-9780-8fc69deb3df3, controller: true}
        deletionTimestamp: '2026-03-02T10:10:31Z'
        deletionGracePeriodSeconds: 30
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers: [{name: main, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        schedulerName: volcano
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: main
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:15Z'}}
    - apiVersion: batch.volcano.sh/v1alpha1
      kind: Job
      metadata: {name: align, namespace: work, uid: 2a2d2119-f5a1-51b1-9780-8fc69deb3df3, creationTimestamp: '2026-03-02T10:00:00Z'}
      spec:
        schedulerName: volcano
        minAvailable: 3
        policies: [{event: PodFailed, action: AbortJob}, {event: PodEvicted, action: AbortJob}]
        tasks:
          - name: master
            replicas: 1
            template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
          - name: worker
            replicas: 2
            template: {spec: {restartPolicy: Never, containers: [{name: main, image: 'registry.example.com/team/app:1.0'}]}}
      status: {state: {phase: Aborted, lastTransitionTime: '2026-03-02T10:10:02Z'}, version: 1}
  expect: {outcome: Failed, culprit: '', recoverable: true}
