# Groups of the kind LeaderWorkerSet. Model-labelled.

- id: trap-33
  note: 'LeaderWorkerSet: the leader loops waiting for a worker that cannot be scheduled.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: bigllm-0
          namespace: work
          uid: 474f70e6-c253-5368-b2ac-8a47b9b730f0
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            leaderworkerset.sigs.k8s.io/name: bigllm
            leaderworkerset.sigs.k8s.io/group-index: '0'
            leaderworkerset.sigs.k8s.io/worker-index: '0'
            leaderworkerset.sigs.k8s.io/group-key: 66e14882
            leaderworkerset.sigs.k8s.io/template-revision-hash: 7c5d9b6f8
          annotations: {leaderworkerset.sigs.k8s.io/size: '3'}
          ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: bigllm, uid: 3ff6309d-4334-5642-a9cd-5016294d0ce2, controller: true}]
        spec:
          restartPolicy: Always
          nodeName: node-a
          containers: [{name: server, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi, nvidia.com/gpu: '8'}}}]
        status:
          phase: Running
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: server
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 4
              state:
                waiting:
                  reason: CrashLoopBackOff
                  message: back-off 2m40s restarting failed container=server pod=bigllm-0_work(474f70e6-c253-5368-b2ac-8a47b9b730f0)
              lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:13:30Z', finishedAt: '2026-03-02T10:14:10Z'}}
      logs:
        - container: server
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                loss = step(batch)
            torch.distributed.DistStoreError: Timed out after 31 seconds waiting for clients. 2/3 clients joined.
          previous: true
    - apiVersion: v1
      kind: Pod
      metadata:
        name: bigllm-0-1
        namespace: work
        uid: 0bed9354-be92-5300-9084-cd1394f8b716
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          leaderworkerset.sigs.k8s.io/name: bigllm
          leaderworkerset.sigs.k8s.io/group-index: '0'
          leaderworkerset.sigs.k8s.io/worker-index: '1'
          leaderworkerset.sigs.k8s.io/group-key: 66e14882
          leaderworkerset.sigs.k8s.io/template-revision-hash: 7c5d9b6f8
        annotations: {leaderworkerset.sigs.k8s.io/size: '3', leaderworkerset.sigs.k8s.io/leader-name: bigllm-0}
        ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: bigllm-0, uid: 494719f2-28e5-5d8e-87f7-a673a340c006, controller: true}]
      spec:
        restartPolicy: Always
        nodeName: node-b
        containers: [{name: server, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi, nvidia.com/gpu: '8'}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: server
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: bigllm-0-2
        namespace: work
        uid: 3c46e8c9-8afd-5990-a9cc-dc7de5bc4c69
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          leaderworkerset.sigs.k8s.io/name: bigllm
          leaderworkerset.sigs.k8s.io/group-index: '0'
          leaderworkerset.sigs.k8s.io/worker-index: '2'
          leaderworkerset.sigs.k8s.io/group-key: 66e14882
          leaderworkerset.sigs.k8s.io/template-revision-hash: 7c5d9b6f8
        annotations: {leaderworkerset.sigs.k8s.io/size: '3', leaderworkerset.sigs.k8s.io/leader-name: bigllm-0}
        ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: bigllm-0, uid: 494719f2-28e5-5d8e-87f7-a673a340c006, controller: true}]
      spec:
        restartPolicy: Always
        containers: [{name: server, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi, nvidia.com/gpu: '8'}}}]
      status:
        phase: Pending
        conditions:
          - type: PodScheduled
            status: 'False'
            reason: Unschedulable
            message: '0/6 nodes are available: 6 Insufficient nvidia.com/gpu. preemption: 0/6 nodes are available: 6 No preemption victims found for incoming pod.'
            lastTransitionTime: '2026-03-02T10:00:00Z'
  expect: {culprit: bigllm-0-2, recoverable: true, cause: Unschedulable}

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

- id: work-31
  note: 'LeaderWorkerSet: all members serve.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: chat-0
        namespace: work
        uid: 2ebc7a9e-46c5-5363-bc71-4f2a04de667a
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          leaderworkerset.sigs.k8s.io/name: chat
          leaderworkerset.sigs.k8s.io/group-index: '0'
          leaderworkerset.sigs.k8s.io/worker-index: '0'
          leaderworkerset.sigs.k8s.io/group-key: e46c9eca
          leaderworkerset.sigs.k8s.io/template-revision-hash: 7c5d9b6f8
        annotations: {leaderworkerset.sigs.k8s.io/size: '3'}
        ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: chat, uid: a32cb73c-de12-5cdb-adb2-a47637dc2ed9, controller: true}]
      spec:
        restartPolicy: Always
        nodeName: node-a
        containers: [{name: server, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: server
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: chat-0-1
        namespace: work
        uid: 1470d00a-0e1c-52e2-a895-ce5c18dbe4c4
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          leaderworkerset.sigs.k8s.io/name: chat
          leaderworkerset.sigs.k8s.io/group-index: '0'
          leaderworkerset.sigs.k8s.io/worker-index: '1'
          leaderworkerset.sigs.k8s.io/group-key: e46c9eca
          leaderworkerset.sigs.k8s.io/template-revision-hash: 7c5d9b6f8
        annotations: {leaderworkerset.sigs.k8s.io/size: '3', leaderworkerset.sigs.k8s.io/leader-name: chat-0}
        ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: chat-0, uid: ec16a1f6-7955-59cc-9b42-a4bf28c25d1e, controller: true}]
      spec:
        restartPolicy: Always
        nodeName: node-b
        containers: [{name: server, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: server
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: chat-0-2
        namespace: work
        uid: d80247e4-b428-59f8-8322-266b5e07a644
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          leaderworkerset.sigs.k8s.io/name: chat
          leaderworkerset.sigs.k8s.io/group-index: '0'
          leaderworkerset.sigs.k8s.io/worker-index: '2'
          leaderworkerset.sigs.k8s.io/group-key: e46c9eca
          leaderworkerset.sigs.k8s.io/template-revision-hash: 7c5d9b6f8
        annotations: {leaderworkerset.sigs.k8s.io/size: '3', leaderworkerset.sigs.k8s.io/leader-name: chat-0}
        ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: chat-0, uid: ec16a1f6-7955-59cc-9b42-a4bf28c25d1e, controller: true}]
      spec:
        restartPolicy: Always
        nodeName: node-c
        containers: [{name: server, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: server
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
  expect: {outcome: Running, culprit: ''}

- id: work-32
  note: 'LeaderWorkerSet: one worker loops on OOM kills.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rerank-0
        namespace: work
        uid: d786fa63-677f-5cbb-8f67-85eb4dc2e4b5
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          leaderworkerset.sigs.k8s.io/name: rerank
          leaderworkerset.sigs.k8s.io/group-index: '0'
          leaderworkerset.sigs.k8s.io/worker-index: '0'
          leaderworkerset.sigs.k8s.io/group-key: 9ae102ee
          leaderworkerset.sigs.k8s.io/template-revision-hash: 7c5d9b6f8
        annotations: {leaderworkerset.sigs.k8s.io/size: '3'}
        ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: rerank, uid: 661d18c4-39c8-5c7c-bfb7-859d666365b5, controller: true}]
      spec:
        restartPolicy: Always
        nodeName: node-a
        containers: [{name: server, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: server
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rerank-0-1
        namespace: work
        uid: e0569aaa-5059-5ad4-ae17-228bb6634f89
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          leaderworkerset.sigs.k8s.io/name: rerank
          leaderworkerset.sigs.k8s.io/group-index: '0'
          leaderworkerset.sigs.k8s.io/worker-index: '1'
          leaderworkerset.sigs.k8s.io/group-key: 9ae102ee
          leaderworkerset.sigs.k8s.io/template-revision-hash: 7c5d9b6f8
        annotations: {leaderworkerset.sigs.k8s.io/size: '3', leaderworkerset.sigs.k8s.io/leader-name: rerank-0}
        ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: rerank-0, uid: 015d1c20-5f38-53ff-906b-fc9cf7ebd3eb, controller: true}]
      spec:
        restartPolicy: Always
        nodeName: node-b
        containers: [{name: server, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-03-02T10:00:11Z'}
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: server
            image: registry.example.com/team/app:1.0
            ready: true
            restartCount: 0
            state: {running: {startedAt: '2026-03-02T10:00:10Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rerank-0-2
        namespace: work
        uid: 88f0a230-2f80-56b0-84df-d12d3f82e454
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          leaderworkerset.sigs.k8s.io/name: rerank
          leaderworkerset.sigs.k8s.io/group-index: '0'
          leaderworkerset.sigs.k8s.io/worker-index: '2'
          leaderworkerset.sigs.k8s.io/group-key: 9ae102ee
          leaderworkerset.sigs.k8s.io/template-revision-hash: 7c5d9b6f8
        annotations: {leaderworkerset.sigs.k8s.io/size: '3', leaderworkerset.sigs.k8s.io/leader-name: rerank-0}
        ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: rerank-0, uid: 015d1c20-5f38-53ff-906b-fc9cf7ebd3eb, controller: true}]
      spec:
        restartPolicy: Always
        nodeName: node-c
        containers: [{name: server, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
      status:
        phase: Running
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: server
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 5
            state:
              waiting:
                reason: CrashLoopBackOff
                message: back-off 2m40s restarting failed container=server pod=rerank-0-2_work(88f0a230-2f80-56b0-84df-d12d3f82e454)
            lastState: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:13:30Z', finishedAt: '2026-03-02T10:14:10Z'}}
  expect: {cause: OOMKilled, origin: User, recoverable: true, culprit: rerank-0-2}

- id: work-33
  note: 'LeaderWorkerSet: every member loops on a peer error.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: draft-0
          namespace: work
          uid: 0f520209-a4b1-5532-93f3-bfcbe41de81e
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            leaderworkerset.sigs.k8s.io/name: draft
            leaderworkerset.sigs.k8s.io/group-index: '0'
            leaderworkerset.sigs.k8s.io/worker-index: '0'
            leaderworkerset.sigs.k8s.io/group-key: fe25bf59
            leaderworkerset.sigs.k8s.io/template-revision-hash: 7c5d9b6f8
          annotations: {leaderworkerset.sigs.k8s.io/size: '3'}
          ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: draft, uid: dfdb8253-2fba-5d5b-9a8c-187c160bf49c, controller: true}]
        spec:
          restartPolicy: Always
          nodeName: node-a
          containers: [{name: server, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Running
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: server
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 5
              state:
                waiting:
                  reason: CrashLoopBackOff
                  message: back-off 2m40s restarting failed container=server pod=draft-0_work(0f520209-a4b1-5532-93f3-bfcbe41de81e)
              lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:13:30Z', finishedAt: '2026-03-02T10:14:10Z'}}
      logs:
        - container: server
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                dist.all_reduce(grads)
            RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.4.2.17]:41873
          previous: true
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: draft-0-1
          namespace: work
          uid: f79ed363-54a1-5f39-8782-f48e31bf3bf7
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            leaderworkerset.sigs.k8s.io/name: draft
            leaderworkerset.sigs.k8s.io/group-index: '0'
            leaderworkerset.sigs.k8s.io/worker-index: '1'
            leaderworkerset.sigs.k8s.io/group-key: fe25bf59
            leaderworkerset.sigs.k8s.io/template-revision-hash: 7c5d9b6f8
          annotations: {leaderworkerset.sigs.k8s.io/size: '3', leaderworkerset.sigs.k8s.io/leader-name: draft-0}
          ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: draft-0, uid: 1830557d-0169-5b9c-99c9-c3bfc7ff4059, controller: true}]
        spec:
          restartPolicy: Always
          nodeName: node-b
          containers: [{name: server, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Running
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: server
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 5
              state:
                waiting:
                  reason: CrashLoopBackOff
                  message: back-off 2m40s restarting failed container=server pod=draft-0-1_work(f79ed363-54a1-5f39-8782-f48e31bf3bf7)
              lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:13:31Z', finishedAt: '2026-03-02T10:14:11Z'}}
      logs:
        - container: server
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                dist.all_reduce(grads)
            RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.4.2.17]:41873
          previous: true
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: draft-0-2
          namespace: work
          uid: 37b3f8c1-84ba-5415-9a11-0db9066420ee
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            leaderworkerset.sigs.k8s.io/name: draft
            leaderworkerset.sigs.k8s.io/group-index: '0'
            leaderworkerset.sigs.k8s.io/worker-index: '2'
            leaderworkerset.sigs.k8s.io/group-key: fe25bf59
            leaderworkerset.sigs.k8s.io/template-revision-hash: 7c5d9b6f8
          annotations: {leaderworkerset.sigs.k8s.io/size: '3', leaderworkerset.sigs.k8s.io/leader-name: draft-0}
          ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: draft-0, uid: 1830557d-0169-5b9c-99c9-c3bfc7ff4059, controller: true}]
        spec:
          restartPolicy: Always
          nodeName: node-c
          containers: [{name: server, image: 'registry.example.com/team/app:1.0', resources: {limits: {memory: 8Gi}}}]
        status:
          phase: Running
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: server
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 5
              state:
                waiting:
                  reason: CrashLoopBackOff
                  message: back-off 2m40s restarting failed container=server pod=draft-0-2_work(37b3f8c1-84ba-5415-9a11-0db9066420ee)
              lastState: {terminated: {exitCode: 1, reason: Error, startedAt: '2026-03-02T10:13:32Z', finishedAt: '2026-03-02T10:14:12Z'}}
      logs:
        - container: server
          text: |
            Traceback (most recent call last):
              File "/app/run.py", line 88, in <module>
                dist.all_reduce(grads)
            RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.4.2.17]:41873
          previous: true
  expect: {culprit: '', recoverable: true}
