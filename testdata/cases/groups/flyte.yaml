# Groups of the kind FlyteTask. Model-labelled.

- id: trap-35
  note: 'Flyte: both exit 0. The victim exits first, but the other stored its error half a minute earlier.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: k9d3w6b5tn-n0-0-worker-0
          namespace: work
          uid: 69b46ff0-dcb0-5a6a-8cd3-5d34b950186a
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: k9d3w6b5tn-n0-0
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '0'
            execution-id: k9d3w6b5tn
            node-id: n0
            project: demo
            domain: development
            task-name: train
            workflow-name: fit
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: k9d3w6b5tn-n0-0, uid: d841c1d5-825c-5a27-8c83-67fdcf881ead, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-b
          containers:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              args: [pyflyte-execute, --output-prefix, 's3://flyte-data/k9d3w6b5tn/n0/data/0']
              resources: {limits: {memory: 8Gi}}
              env:
                - {name: FLYTE_INTERNAL_EXECUTION_ID, value: k9d3w6b5tn}
                - {name: FLYTE_ATTEMPT_NUMBER, value: '0'}
                - {name: FLYTE_INTERNAL_DIST_ERROR_STRATEGY, value: Earliest}
        status:
          phase: Succeeded
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:02Z'}}
      errorFiles:
        - name: error-9957aa5505a25d81a68c8c2569cccad9.pb
          content: CpkBChFVU0VSOlJ1bnRpbWVFcnJvchJgWy4uL3RoaXJkX3BhcnR5L2dsb28vZ2xvby90cmFuc3BvcnQvdGNwL3BhaXIuY2M6NTM0XSBDb25uZWN0aW9uIGNsb3NlZCBieSBwZWVyIFsxMC40LjIuMTddOjQxODczIAEqBgj4w5XNBjIYazlkM3c2YjV0bi1uMC0wLXdvcmtlci0w
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: k9d3w6b5tn-n0-0-worker-1
          namespace: work
          uid: 7944d143-206c-5c19-b242-688366d244fa
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: k9d3w6b5tn-n0-0
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '1'
            execution-id: k9d3w6b5tn
            node-id: n0
            project: demo
            domain: development
            task-name: train
            workflow-name: fit
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: k9d3w6b5tn-n0-0, uid: d841c1d5-825c-5a27-8c83-67fdcf881ead, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-c
          containers:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              args: [pyflyte-execute, --output-prefix, 's3://flyte-data/k9d3w6b5tn/n0/data/0']
              resources: {limits: {memory: 8Gi}}
              env:
                - {name: FLYTE_INTERNAL_EXECUTION_ID, value: k9d3w6b5tn}
                - {name: FLYTE_ATTEMPT_NUMBER, value: '0'}
                - {name: FLYTE_INTERNAL_DIST_ERROR_STRATEGY, value: Earliest}
        status:
          phase: Succeeded
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:10Z'}}
      errorFiles:
        - name: error-03d9e4fcd3865a9e910931c4478833c2.pb
          content: ClcKD1VTRVI6VmFsdWVFcnJvchIgdGhlIGxhYmVsIGNvbHVtbiBob2xkcyBubyB2YWx1ZXMgASoGCNrDlc0GMhhrOWQzdzZiNXRuLW4wLTAtd29ya2VyLTE=
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      metadata:
        name: k9d3w6b5tn-n0-0
        namespace: work
        uid: d841c1d5-825c-5a27-8c83-67fdcf881ead
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {execution-id: k9d3w6b5tn, node-id: n0, project: demo, domain: development, task-name: train, workflow-name: fit}
      spec:
        pytorchReplicaSpecs:
          Worker:
            replicas: 2
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
        elasticPolicy: {rdzvBackend: c10d, minReplicas: 2, maxReplicas: 2}
      status:
        conditions:
          - {type: Created, status: 'True', reason: PyTorchJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Succeeded
            status: 'True'
            reason: PyTorchJobSucceeded
            message: PyTorchJob work/k9d3w6b5tn-n0-0 succeeded.
            lastTransitionTime: '2026-03-02T10:10:12Z'
  expect: {outcome: Failed, cause: Declared, origin: User, recoverable: false, culprit: k9d3w6b5tn-n0-0-worker-1}

- id: trap-36
  note: 'Flyte: attempt 0 was OOM-killed. In attempt 1 a worker is drained, and its peer declares a permanent error.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: m2z7q4h8vc-n0-0-worker-1
        namespace: work
        uid: 8f48ff77-2d3c-584f-ad32-18b79e46eceb
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: m2z7q4h8vc-n0-0
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '1'
          execution-id: m2z7q4h8vc
          node-id: n0
          project: demo
          domain: development
          task-name: train
          workflow-name: fit
        ownerReferences:
          - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: m2z7q4h8vc-n0-0, uid: f781385c-918c-525a-8a82-810244879b76, controller: true}
      spec:
        restartPolicy: Never
        nodeName: node-c
        containers:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            args: [pyflyte-execute, --output-prefix, 's3://flyte-data/m2z7q4h8vc/n0/data/0']
            resources: {limits: {memory: 8Gi}}
            env:
              - {name: FLYTE_INTERNAL_EXECUTION_ID, value: m2z7q4h8vc}
              - {name: FLYTE_ATTEMPT_NUMBER, value: '0'}
              - {name: FLYTE_INTERNAL_DIST_ERROR_STRATEGY, value: Earliest}
      status:
        phase: Failed
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:03:20Z'}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: m2z7q4h8vc-n0-0-worker-0
        namespace: work
        uid: 3b1684e7-911a-5416-badd-c257a8312ef3
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels:
          training.kubeflow.org/job-name: m2z7q4h8vc-n0-0
          training.kubeflow.org/operator-name: pytorchjob-controller
          training.kubeflow.org/replica-type: worker
          training.kubeflow.org/replica-index: '0'
          execution-id: m2z7q4h8vc
          node-id: n0
          project: demo
          domain: development
          task-name: train
          workflow-name: fit
        ownerReferences:
          - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: m2z7q4h8vc-n0-0, uid: f781385c-918c-525a-8a82-810244879b76, controller: true}
      spec:
        restartPolicy: Never
        nodeName: node-b
        containers:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            args: [pyflyte-execute, --output-prefix, 's3://flyte-data/m2z7q4h8vc/n0/data/0']
            resources: {limits: {memory: 8Gi}}
            env:
              - {name: FLYTE_INTERNAL_EXECUTION_ID, value: m2z7q4h8vc}
              - {name: FLYTE_ATTEMPT_NUMBER, value: '0'}
              - {name: FLYTE_INTERNAL_DIST_ERROR_STRATEGY, value: Earliest}
      status:
        phase: Succeeded
        conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
        startTime: '2026-03-02T10:00:01Z'
        containerStatuses:
          - name: pytorch
            image: registry.example.com/team/app:1.0
            ready: false
            restartCount: 0
            state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:03:25Z'}}
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: m2z7q4h8vc-n0-1-worker-1
          namespace: work
          uid: 6268ce89-5025-517e-b6ea-b8edb9c550ab
          creationTimestamp: '2026-03-02T10:04:00Z'
          labels:
            training.kubeflow.org/job-name: m2z7q4h8vc-n0-1
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '1'
            execution-id: m2z7q4h8vc
            node-id: n0
            project: demo
            domain: development
            task-name: train
            workflow-name: fit
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: m2z7q4h8vc-n0-1, uid: da1ef6e0-5b71-5596-96eb-8e727a0b2cc8, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-c
          containers:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              args: [pyflyte-execute, --output-prefix, 's3://flyte-data/m2z7q4h8vc/n0/data/1']
              resources: {limits: {memory: 8Gi}}
              env:
                - {name: FLYTE_INTERNAL_EXECUTION_ID, value: m2z7q4h8vc}
                - {name: FLYTE_ATTEMPT_NUMBER, value: '1'}
                - {name: FLYTE_INTERNAL_DIST_ERROR_STRATEGY, value: Earliest}
        status:
          phase: Succeeded
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:04:00Z'}]
          startTime: '2026-03-02T10:04:01Z'
          containerStatuses:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:04:10Z', finishedAt: '2026-03-02T10:10:06Z'}}
      errorFiles:
        - name: error-bbe24dc0dcf954c08c320aeed5bf9e40.pb
          content: Ck4KEVVTRVI6UnVudGltZUVycm9yEhVyYW5rIDAgZGlkIG5vdCBhbnN3ZXIgASoGCPzDlc0GMhhtMno3cTRoOHZjLW4wLTEtd29ya2VyLTE=
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: m2z7q4h8vc-n0-1-worker-0
          namespace: work
          uid: d394be35-76e0-508b-a908-833d0c0bcabc
          creationTimestamp: '2026-03-02T10:04:00Z'
          labels:
            training.kubeflow.org/job-name: m2z7q4h8vc-n0-1
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '0'
            execution-id: m2z7q4h8vc
            node-id: n0
            project: demo
            domain: development
            task-name: train
            workflow-name: fit
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: m2z7q4h8vc-n0-1, uid: da1ef6e0-5b71-5596-96eb-8e727a0b2cc8, controller: true}
          deletionTimestamp: '2026-03-02T10:10:28Z'
          deletionGracePeriodSeconds: 30
        spec:
          restartPolicy: Never
          nodeName: node-b
          containers:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              args: [pyflyte-execute, --output-prefix, 's3://flyte-data/m2z7q4h8vc/n0/data/1']
              resources: {limits: {memory: 8Gi}}
              env:
                - {name: FLYTE_INTERNAL_EXECUTION_ID, value: m2z7q4h8vc}
                - {name: FLYTE_ATTEMPT_NUMBER, value: '1'}
                - {name: FLYTE_INTERNAL_DIST_ERROR_STRATEGY, value: Earliest}
        status:
          phase: Failed
          conditions:
            - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:04:00Z'}
            - type: DisruptionTarget
              status: 'True'
              reason: EvictionByEvictionAPI
              message: 'Eviction API: evicting'
              lastTransitionTime: '2026-03-02T10:09:58Z'
          startTime: '2026-03-02T10:04:01Z'
          containerStatuses:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 143, reason: Error, startedAt: '2026-03-02T10:04:10Z', finishedAt: '2026-03-02T10:10:00Z'}}
      errorFiles: []
  expect: {outcome: Failed, cause: Evicted, origin: System, recoverable: true, culprit: m2z7q4h8vc-n0-1-worker-0}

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

- id: work-37
  note: 'Flyte: both workers exit 0, and somebody looked and found no error file.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: f7k2m9x4qb-n0-0-worker-0
          namespace: work
          uid: 413fc057-8c7e-5f16-8cba-09ce37d77e06
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: f7k2m9x4qb-n0-0
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '0'
            execution-id: f7k2m9x4qb
            node-id: n0
            project: demo
            domain: development
            task-name: train
            workflow-name: fit
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: f7k2m9x4qb-n0-0, uid: 5b04b123-7fc1-53ec-931f-d4d47df1da1b, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-b
          containers:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              args: [pyflyte-execute, --output-prefix, 's3://flyte-data/f7k2m9x4qb/n0/data/0']
              resources: {limits: {memory: 8Gi}}
              env:
                - {name: FLYTE_INTERNAL_EXECUTION_ID, value: f7k2m9x4qb}
                - {name: FLYTE_ATTEMPT_NUMBER, value: '0'}
                - {name: FLYTE_INTERNAL_DIST_ERROR_STRATEGY, value: Earliest}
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
      errorFiles: []
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: f7k2m9x4qb-n0-0-worker-1
          namespace: work
          uid: 191abed9-d6ca-5118-a36c-4520223ee1fd
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: f7k2m9x4qb-n0-0
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '1'
            execution-id: f7k2m9x4qb
            node-id: n0
            project: demo
            domain: development
            task-name: train
            workflow-name: fit
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: f7k2m9x4qb-n0-0, uid: 5b04b123-7fc1-53ec-931f-d4d47df1da1b, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-c
          containers:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              args: [pyflyte-execute, --output-prefix, 's3://flyte-data/f7k2m9x4qb/n0/data/0']
              resources: {limits: {memory: 8Gi}}
              env:
                - {name: FLYTE_INTERNAL_EXECUTION_ID, value: f7k2m9x4qb}
                - {name: FLYTE_ATTEMPT_NUMBER, value: '0'}
                - {name: FLYTE_INTERNAL_DIST_ERROR_STRATEGY, value: Earliest}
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
      errorFiles: []
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      metadata:
        name: f7k2m9x4qb-n0-0
        namespace: work
        uid: 5b04b123-7fc1-53ec-931f-d4d47df1da1b
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {execution-id: f7k2m9x4qb, node-id: n0, project: demo, domain: development, task-name: train, workflow-name: fit}
      spec:
        pytorchReplicaSpecs:
          Worker:
            replicas: 2
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
        elasticPolicy: {rdzvBackend: c10d, minReplicas: 2, maxReplicas: 2}
      status:
        conditions:
          - {type: Created, status: 'True', reason: PyTorchJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Succeeded
            status: 'True'
            reason: PyTorchJobSucceeded
            message: PyTorchJob work/f7k2m9x4qb-n0-0 succeeded.
            lastTransitionTime: '2026-03-02T10:10:02Z'
  expect: {outcome: Succeeded, culprit: ''}

- id: work-38
  note: 'Flyte: a worker is OOM-killed. Its peer stores a permanent error and exits 0.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: g3n8v5z2wd-n0-0-worker-0
          namespace: work
          uid: 4e70a446-1911-50cf-ab77-8bb9de4ee792
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: g3n8v5z2wd-n0-0
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '0'
            execution-id: g3n8v5z2wd
            node-id: n0
            project: demo
            domain: development
            task-name: train
            workflow-name: fit
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: g3n8v5z2wd-n0-0, uid: adca8658-9fca-55f4-b127-1b7787fe3750, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-b
          containers:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              args: [pyflyte-execute, --output-prefix, 's3://flyte-data/g3n8v5z2wd/n0/data/0']
              resources: {limits: {memory: 8Gi}}
              env:
                - {name: FLYTE_INTERNAL_EXECUTION_ID, value: g3n8v5z2wd}
                - {name: FLYTE_ATTEMPT_NUMBER, value: '0'}
                - {name: FLYTE_INTERNAL_DIST_ERROR_STRATEGY, value: Earliest}
        status:
          phase: Succeeded
          conditions: [{type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-02T10:00:00Z'}]
          startTime: '2026-03-02T10:00:01Z'
          containerStatuses:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              ready: false
              restartCount: 0
              state: {terminated: {exitCode: 0, reason: Completed, startedAt: '2026-03-02T10:00:10Z', finishedAt: '2026-03-02T10:10:06Z'}}
      errorFiles:
        - name: error-c148365692495e7f963c70ea7da60754.pb
          content: CpkBChFVU0VSOlJ1bnRpbWVFcnJvchJgWy4uL3RoaXJkX3BhcnR5L2dsb28vZ2xvby90cmFuc3BvcnQvdGNwL3BhaXIuY2M6NTM0XSBDb25uZWN0aW9uIGNsb3NlZCBieSBwZWVyIFsxMC40LjIuMTddOjQxODczIAEqBgj8w5XNBjIYZzNuOHY1ejJ3ZC1uMC0wLXdvcmtlci0w
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: g3n8v5z2wd-n0-0-worker-1
          namespace: work
          uid: a29541b6-d10f-5aca-baa0-4e66da08527a
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: g3n8v5z2wd-n0-0
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '1'
            execution-id: g3n8v5z2wd
            node-id: n0
            project: demo
            domain: development
            task-name: train
            workflow-name: fit
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: g3n8v5z2wd-n0-0, uid: adca8658-9fca-55f4-b127-1b7787fe3750, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-c
          containers:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              args: [pyflyte-execute, --output-prefix, 's3://flyte-data/g3n8v5z2wd/n0/data/0']
              resources: {limits: {memory: 8Gi}}
              env:
                - {name: FLYTE_INTERNAL_EXECUTION_ID, value: g3n8v5z2wd}
                - {name: FLYTE_ATTEMPT_NUMBER, value: '0'}
                - {name: FLYTE_INTERNAL_DIST_ERROR_STRATEGY, value: Earliest}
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
      errorFiles: []
  expect: {outcome: Failed, cause: OOMKilled, origin: User, recoverable: true, culprit: g3n8v5z2wd-n0-0-worker-1}

- id: work-39
  note: 'Flyte: both workers store the same recoverable error in one second and exit 0.'
  source: made up
  now: '2026-03-02T10:15:00Z'
  items:
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: h6p4t8c2rj-n0-0-worker-0
          namespace: work
          uid: 2bb3a71b-1f9e-5f05-a04c-7e4e90577f97
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: h6p4t8c2rj-n0-0
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '0'
            execution-id: h6p4t8c2rj
            node-id: n0
            project: demo
            domain: development
            task-name: train
            workflow-name: fit
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: h6p4t8c2rj-n0-0, uid: 0624b914-50e6-51cd-92af-75d19fe6e352, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-b
          containers:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              args: [pyflyte-execute, --output-prefix, 's3://flyte-data/h6p4t8c2rj/n0/data/0']
              resources: {limits: {memory: 8Gi}}
              env:
                - {name: FLYTE_INTERNAL_EXECUTION_ID, value: h6p4t8c2rj}
                - {name: FLYTE_ATTEMPT_NUMBER, value: '0'}
                - {name: FLYTE_INTERNAL_DIST_ERROR_STRATEGY, value: Earliest}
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
      errorFiles:
        - name: error-21a49295e4d65ae4935a93895adfe964.pb
          content: ClgKEFVTRVI6UmVjb3ZlcmFibGUSHnRoZSBmZWF0dXJlIHRhYmxlIGlzIG5vdCByZWFkeRgBIAEqBgj2w5XNBjIYaDZwNHQ4YzJyai1uMC0wLXdvcmtlci0w
    - pod:
        apiVersion: v1
        kind: Pod
        metadata:
          name: h6p4t8c2rj-n0-0-worker-1
          namespace: work
          uid: 0a1bfce2-c484-5b4a-9895-8a7e656b649b
          creationTimestamp: '2026-03-02T10:00:00Z'
          labels:
            training.kubeflow.org/job-name: h6p4t8c2rj-n0-0
            training.kubeflow.org/operator-name: pytorchjob-controller
            training.kubeflow.org/replica-type: worker
            training.kubeflow.org/replica-index: '1'
            execution-id: h6p4t8c2rj
            node-id: n0
            project: demo
            domain: development
            task-name: train
            workflow-name: fit
          ownerReferences:
            - {apiVersion: kubeflow.org/v1, kind: PyTorchJob, name: h6p4t8c2rj-n0-0, uid: 0624b914-50e6-51cd-92af-75d19fe6e352, controller: true}
        spec:
          restartPolicy: Never
          nodeName: node-c
          containers:
            - name: pytorch
              image: registry.example.com/team/app:1.0
              args: [pyflyte-execute, --output-prefix, 's3://flyte-data/h6p4t8c2rj/n0/data/0']
              resources: {limits: {memory: 8Gi}}
              env:
                - {name: FLYTE_INTERNAL_EXECUTION_ID, value: h6p4t8c2rj}
                - {name: FLYTE_ATTEMPT_NUMBER, value: '0'}
                - {name: FLYTE_INTERNAL_DIST_ERROR_STRATEGY, value: Earliest}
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
      errorFiles:
        - name: error-a2b557c56d315afaafc6c33657741b2a.pb
          content: ClgKEFVTRVI6UmVjb3ZlcmFibGUSHnRoZSBmZWF0dXJlIHRhYmxlIGlzIG5vdCByZWFkeRgBIAEqBgj2w5XNBjIYaDZwNHQ4YzJyai1uMC0wLXdvcmtlci0x
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      metadata:
        name: h6p4t8c2rj-n0-0
        namespace: work
        uid: 0624b914-50e6-51cd-92af-75d19fe6e352
        creationTimestamp: '2026-03-02T10:00:00Z'
        labels: {execution-id: h6p4t8c2rj, node-id: n0, project: demo, domain: development, task-name: train, workflow-name: fit}
      spec:
        pytorchReplicaSpecs:
          Worker:
            replicas: 2
            restartPolicy: Never
            template: {spec: {restartPolicy: Never, containers: [{name: pytorch, image: 'registry.example.com/team/app:1.0'}]}}
        elasticPolicy: {rdzvBackend: c10d, minReplicas: 2, maxReplicas: 2}
      status:
        conditions:
          - {type: Created, status: 'True', reason: PyTorchJobCreated, lastTransitionTime: '2026-03-02T10:00:00Z'}
          - type: Succeeded
            status: 'True'
            reason: PyTorchJobSucceeded
            message: PyTorchJob work/h6p4t8c2rj-n0-0 succeeded.
            lastTransitionTime: '2026-03-02T10:10:02Z'
  expect: {outcome: Failed, cause: Declared, origin: User, recoverable: true, culprit: ''}
