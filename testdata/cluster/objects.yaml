# A training job whose third worker ran out of memory, as the manual's examples find it.
apiVersion: v1
kind: List
items:
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: train, namespace: ml, uid: job-train}
    spec:
      completionMode: Indexed
      completions: 4
      parallelism: 4
      backoffLimit: 6
      selector: {matchLabels: {batch.kubernetes.io/job-name: train}}
  - apiVersion: v1
    kind: Node
    metadata: {name: gpu-1}
    status: {conditions: [{type: Ready, status: "True"}]}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: train-0-d8f4z
      namespace: ml
      uid: pod-0
      labels: {batch.kubernetes.io/job-name: train, team: vision}
      annotations: {batch.kubernetes.io/job-completion-index: "0"}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: train, uid: job-train, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: gpu-1
      containers: [{name: main, image: registry.example/train:42, resources: {limits: {memory: 16Gi}}}]
    status:
      phase: Failed
      containerStatuses:
        - name: main
          state:
            terminated: {exitCode: 1, reason: Error, startedAt: "2026-03-02T10:00:10Z", finishedAt: "2026-03-02T11:30:09Z"}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: train-1-m2v9c
      namespace: ml
      uid: pod-1
      labels: {batch.kubernetes.io/job-name: train, team: vision}
      annotations: {batch.kubernetes.io/job-completion-index: "1"}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: train, uid: job-train, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: gpu-1
      containers: [{name: main, image: registry.example/train:42, resources: {limits: {memory: 16Gi}}}]
    status:
      phase: Failed
      containerStatuses:
        - name: main
          state:
            terminated: {exitCode: 1, reason: Error, startedAt: "2026-03-02T10:00:10Z", finishedAt: "2026-03-02T11:30:09Z"}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: train-2-x7k2p
      namespace: ml
      uid: pod-2
      labels: {batch.kubernetes.io/job-name: train, team: vision}
      annotations: {batch.kubernetes.io/job-completion-index: "2"}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: train, uid: job-train, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: gpu-1
      containers: [{name: main, image: registry.example/train:42, resources: {limits: {memory: 16Gi}}}]
    status:
      phase: Failed
      containerStatuses:
        - name: main
          state:
            terminated: {exitCode: 137, reason: OOMKilled, startedAt: "2026-03-02T10:00:10Z", finishedAt: "2026-03-02T11:30:05Z"}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: train-3-q5t6b
      namespace: ml
      uid: pod-3
      labels: {batch.kubernetes.io/job-name: train, team: vision}
      annotations: {batch.kubernetes.io/job-completion-index: "3"}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: train, uid: job-train, controller: true}]
    spec:
      restartPolicy: Never
      nodeName: gpu-1
      containers: [{name: main, image: registry.example/train:42, resources: {limits: {memory: 16Gi}}}]
    status:
      phase: Failed
      containerStatuses:
        - name: main
          state:
            terminated: {exitCode: 1, reason: Error, startedAt: "2026-03-02T10:00:10Z", finishedAt: "2026-03-02T11:30:09Z"}
