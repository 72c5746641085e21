apiVersion: v1
items:
- apiVersion: podfate.io/v1alpha1
  format: 1
  kind: History
  metadata:
    creationTimestamp: "2026-12-31T07:08:58Z"
    generation: 2
    name: cuda-e636c973d9
    namespace: gpus
    resourceVersion: "370"
    uid: d347517e-5b71-42aa-b876-7b13bdf1f41d
  result: Failed
  runs:
  - advice: a GPU of node node-1 failed; run the work elsewhere, and have that one
      checked
    attempts:
    - at: "2026-12-31T07:08:57Z"
      cause: GpuFault
      container: app
      created: "2026-12-31T07:08:57Z"
      error: eae272e4a615
      message: 'app: Error (exit code 1)'
      node: node-1
      origin: System
      outcome: Failed
      pod: work-wvwps
      recoverable: true
      retry:
        avoidNodes:
        - node-1
      spec:
        containers:
        - name: app
        exact: 1b8d486272c6
        images: e636c973d999
        words: e3b0c44298fc
      started: "2026-12-31T07:07:57Z"
      task: Job/work/0072b622-aa62-4e9c-8e75-011ac2f92073
      uid: 39f959bb-1d1d-4787-bd1f-a640e5f95eb0
    cause: GpuFault
    cost:
      cpuHours: 0
      gpuHours: 0
      memoryGiBHours: 0.016666666666666666
    culprit: work-wvwps
    ended: "2026-12-31T07:08:58Z"
    kind: Job
    message: 'app: Error (exit code 1)'
    name: work
    node: node-1
    origin: System
    outcome: Failed
    recorded: "2026-12-31T07:08:59Z"
    recoverable: true
    signature: node node-1
    started: "2026-12-31T07:08:57Z"
    uid: 0072b622-aa62-4e9c-8e75-011ac2f92073
  series: cuda
  written: "2026-12-31T07:08:59.978557971Z"
- apiVersion: podfate.io/v1alpha1
  format: 1
  kind: History
  lastSuccess:
    at: "2026-12-31T07:09:07Z"
    created: "2026-12-31T07:09:06Z"
    node: node-1
    outcome: Succeeded
    pod: mended-jsdl6
    spec:
      containers:
      - image: fine
        name: app
        resources: memory request 1Gi, memory limit 1Gi
      exact: 8970175fdbff
      images: d14a58bae804
      words: e3b0c44298fc
    started: "2026-12-31T07:08:07Z"
    task: Job/mended/ea66cffc-3498-4782-b9b6-e15bccc8d532
    uid: 63082121-4368-4fe0-8901-9710498f58cf
  metadata:
    creationTimestamp: "2026-12-31T07:08:56Z"
    generation: 6
    name: cronjob-report-1166a5f131
    namespace: nightly
    resourceVersion: "482"
    uid: ef8926db-4626-4a66-9a26-abd5373c6703
  result: Succeeded
  runs:
  - ended: "2026-12-31T07:09:08Z"
    kind: Job
    name: mended
    outcome: Succeeded
    parent: CronJob/report
    recorded: "2026-12-31T07:09:15Z"
    started: "2026-12-31T07:09:06Z"
    uid: ea66cffc-3498-4782-b9b6-e15bccc8d532
  - advice: '`app` lacks something that it needs; add that to image broken'
    attempts:
    - at: "2026-12-31T07:09:00Z"
      cause: MissingDependency
      container: app
      created: "2026-12-31T07:09:00Z"
      error: dbfef4dc97b4
      message: 'app:  (exit code 1)'
      node: node-1
      origin: User
      outcome: Failed
      pod: report-29978349-c5t4b
      spec:
        containers:
        - name: app
        exact: 97c4f93aca75
        images: f526795c9539
        words: e3b0c44298fc
      started: "2026-12-31T07:08:00Z"
      task: Job/report-29978349/cd01750d-aba8-4e81-8d57-c50e5a3f63fa
      uid: caa49c0e-30e4-4f64-9cd1-2e4f7c01cc25
    cause: MissingDependency
    changed:
    - from: fine
      to: broken
      what: image
    cost:
      cpuHours: 0
      gpuHours: 0
      memoryGiBHours: 0.016666666666666666
    culprit: report-29978349-c5t4b
    ended: "2026-12-31T07:09:01Z"
    kind: Job
    message: 'app:  (exit code 1)'
    name: report-29978349
    node: node-1
    origin: User
    outcome: Failed
    parent: CronJob/report
    recorded: "2026-12-31T07:09:07Z"
    signature: exit 1 of broken
    started: "2026-12-31T07:09:00Z"
    uid: cd01750d-aba8-4e81-8d57-c50e5a3f63fa
  - ended: "2026-12-31T07:08:55Z"
    kind: Job
    name: first
    outcome: Succeeded
    parent: CronJob/report
    recorded: "2026-12-31T07:09:00Z"
    started: "2026-12-31T07:08:54Z"
    uid: 419decdb-a146-425e-9b28-1746812452b5
  series: CronJob/report
  written: "2026-12-31T07:10:07.260360957Z"
- apiVersion: podfate.io/v1alpha1
  format: 1
  kind: History
  lastSuccess:
    at: "2026-12-31T07:08:53Z"
    created: "2026-12-31T07:08:53Z"
    node: node-1
    outcome: Succeeded
    pod: work-cmxxh
    spec:
      containers:
      - image: fine
        name: app
        resources: memory request 1Gi, memory limit 1Gi
      exact: 8970175fdbff
      images: d14a58bae804
      words: e3b0c44298fc
    started: "2026-12-31T07:07:53Z"
    task: Job/work/ca5abe4a-ac3b-45ac-95bd-3f0093d5d970
    uid: 512c43df-cd1d-4b91-b1f4-19754921b8f1
  metadata:
    creationTimestamp: "2026-12-31T07:08:54Z"
    generation: 1
    name: fine-d14a58bae8
    namespace: quiet
    resourceVersion: "272"
    uid: 5340f860-2879-47e1-be7d-4309426d0871
  result: Succeeded
  runs:
  - ended: "2026-12-31T07:08:54Z"
    kind: Job
    name: work
    outcome: Succeeded
    recorded: "2026-12-31T07:08:54Z"
    started: "2026-12-31T07:08:53Z"
    uid: ca5abe4a-ac3b-45ac-95bd-3f0093d5d970
  series: fine
  written: "2026-12-31T07:08:54.899693521Z"
- apiVersion: podfate.io/v1alpha1
  format: 1
  kind: History
  metadata:
    creationTimestamp: "2026-12-31T07:08:57Z"
    generation: 2
    name: other-d9298a10d1
    namespace: restarting
    resourceVersion: "369"
    uid: 2c11e6a1-5378-4812-91ed-13db2a412f02
  result: Failed
  runs:
  - advice: '`app` was killed at its 1Gi limit; try 1536Mi'
    attempts:
    - at: "2026-12-31T07:08:55Z"
      cause: OOMKilled
      container: app
      created: "2026-12-31T07:08:55Z"
      error: e1fcb0525fbc
      message: 'app: OOMKilled (exit code 137)'
      node: node-1
      origin: User
      outcome: Failed
      pod: work-2gdlm
      recoverable: true
      spec:
        containers:
        - name: app
        exact: 0d4926b4d2cb
        images: d9298a10d1b0
        words: e3b0c44298fc
      started: "2026-12-31T07:07:55Z"
      task: Job/work/0a7cf1b1-e9b9-4f3f-8dd3-6b680c2dc426
      uid: 82714ef1-532b-4af6-9e4c-db84a62f295b
    cause: OOMKilled
    cost:
      cpuHours: 0
      gpuHours: 0
      memoryGiBHours: 0.016666666666666666
    culprit: work-2gdlm
    ended: "2026-12-31T07:08:57Z"
    kind: Job
    message: 'app: OOMKilled (exit code 137)'
    name: work
    node: node-1
    origin: User
    outcome: Failed
    recorded: "2026-12-31T07:08:59Z"
    recoverable: true
    signature: exit 137 of other
    started: "2026-12-31T07:08:55Z"
    uid: 0a7cf1b1-e9b9-4f3f-8dd3-6b680c2dc426
  series: other
  written: "2026-12-31T07:08:59.978008401Z"
kind: List
metadata:
  resourceVersion: ""
