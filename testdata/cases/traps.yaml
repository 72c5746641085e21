# Mistakes that are easy to make: made up, or adapted from the report in `source`. Model-labelled.

- id: restart-all
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec:
      restartPolicy: Never
      nodeName: 'n'
      containers: [{name: app, image: 'r.io/a:1'}]
      initContainers:
        - name: watch
          image: r.io/a:1
          restartPolicy: Always
          restartPolicyRules: [{action: RestartAllContainers, exitCodes: {operator: In, values: [88]}}]
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      conditions:
        - {type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}
        - type: AllContainersRestarting
          status: 'True'
          reason: RestartAllContainersStarted
          message: ''
          lastTransitionTime: '2026-03-02T11:01:38Z'
      containerStatuses:
        - name: app
          state: {terminated: {exitCode: 137, reason: Error, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T11:01:39Z'}}
      initContainerStatuses:
        - name: watch
          state: {terminated: {exitCode: 88, reason: Error, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T11:01:38Z'}}
  now: '2026-03-02T11:01:40Z'
  expect: {outcome: Running}

- id: restart-all-2
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec:
      restartPolicy: Never
      nodeName: 'n'
      containers:
        - name: a
          image: r.io/a:1
          restartPolicy: Never
          restartPolicyRules: [{action: RestartAllContainers, exitCodes: {operator: In, values: [88]}}]
        - {name: b, image: 'r.io/a:1'}
      initContainers: []
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: a
          state: {terminated: {exitCode: 88, reason: Error, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T11:01:38Z'}}
        - name: b
          state: {terminated: {exitCode: 137, reason: Error, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T11:01:39Z'}}
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {outcome: Running}

- id: restart-all-0
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec:
      restartPolicy: Never
      nodeName: 'n'
      containers: [{name: app, image: 'r.io/a:1'}]
      initContainers:
        - name: watch
          image: r.io/a:1
          restartPolicy: Always
          restartPolicyRules: [{action: RestartAllContainers, exitCodes: {operator: In, values: [88]}}]
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      conditions:
        - {type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}
        - type: AllContainersRestarting
          status: 'True'
          reason: RestartAllContainersStarted
          message: ''
          lastTransitionTime: '2026-03-02T11:01:38Z'
      containerStatuses:
        - name: app
          state: {terminated: {exitCode: 0, reason: Completed, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T11:01:39Z'}}
      initContainerStatuses:
        - name: watch
          state: {terminated: {exitCode: 88, reason: Error, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T11:01:38Z'}}
  now: '2026-03-02T11:01:40Z'
  expect: {outcome: Running}

- id: succ-nostatus
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      conditions:
        - {type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}
        - {type: DisruptionTarget, status: 'True', reason: EvictionByEvictionAPI, message: '', lastTransitionTime: '2026-03-02T10:01:40Z'}
      containerStatuses: []
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {outcome: Failed}

- id: saving-bystander
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {workflows.argoproj.io/workflow: w}}
    spec:
      restartPolicy: Never
      nodeName: 'n'
      containers: [{name: wait, image: 'r.io/a:1'}, {name: main, image: 'r.io/a:1'}, {name: istio-proxy, image: 'r.io/a:1'}]
      initContainers: []
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - {name: wait, state: {running: {startedAt: '2026-03-02T10:00:05Z'}}}
        - name: main
          state: {terminated: {exitCode: 0, reason: Completed, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T11:01:39Z'}}
        - {name: istio-proxy, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "x": manifest unknown'}}}
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {outcome: Pending}

- id: tekton-file-live
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {tekton.dev/taskRun: t}}
    spec:
      restartPolicy: Never
      nodeName: 'n'
      containers: [{name: step-a, image: 'r.io/a:1'}, {name: step-b, image: 'r.io/a:1'}]
      initContainers: []
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: step-a
          state: {terminated: {exitCode: 0, reason: Completed, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:00:06Z'}}
        - {name: step-b, state: {running: {startedAt: '2026-03-02T10:00:05Z'}}}
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {outcome: Running}
  errorFiles: [{name: _ERROR, content: Ym9vbQ==}]

- id: create-apparmor
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            waiting:
              reason: CreateContainerError
              message: 'failed to create containerd container: get apparmor_parser version: exec: "apparmor_parser": executable file not found in $PATH'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RuntimeFault}
  source: https://github.com/k3s-io/k3s/issues/3406

- id: create-fuse
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            waiting:
              reason: CreateContainerError
              message: 'failed to create containerd container: failed to mount /tmp/containerd-mount1: mount helper [mount.fuse3 [overlay]] failed: "": exec: "mount.fuse3": executable file not found in $PATH'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RuntimeFault}

- id: start-hook2
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            terminated:
              exitCode: 128
              reason: StartError
              message: 'failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: error running createContainer hook #0: fork/exec /usr/bin/nvidia-ctk: exec format error: unknown'
              startedAt: '2026-03-02T10:00:05Z'
              finishedAt: '2026-03-02T10:00:06Z'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RuntimeFault}

- id: start-hosts
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            terminated:
              exitCode: 128
              reason: StartError
              message: 'failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error during container init: error mounting "/var/lib/kubelet/pods/8a/etc-hosts" to rootfs at "/etc/hosts": mount through procfd: not a directory: unknown'
              startedAt: '2026-03-02T10:00:05Z'
              finishedAt: '2026-03-02T10:00:06Z'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RuntimeFault}
  source: https://github.com/opencontainers/runc/issues/3318

- id: pull-bucket
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            waiting:
              reason: ErrImagePull
              message: 'failed to pull and unpack image "r.io/a:1": failed to unpack image on snapshotter overlayfs: failed to create snapshot: missing parent "k8s.io/9/sha256:e171" bucket: not found'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RuntimeFault}

- id: pull-blob
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            waiting:
              reason: ErrImagePull
              message: 'failed to pull and unpack image "r.io/a:1": failed to resolve rootfs: blob sha256:ab expected at /var/lib/containerd/io.containerd.content.v1.content/blobs/sha256/ab: blob not found: not found'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RuntimeFault}

- id: pull-snap
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            waiting:
              reason: ErrImagePull
              message: 'failed to pull and unpack image "r.io/a:1": failed to commit snapshot extract-1 sha256:ab: snapshot extract-1 does not exist: not found'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RuntimeFault}

- id: pull-lease
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            waiting:
              reason: ErrImagePull
              message: 'failed to pull and unpack image "r.io/a:1": failed to copy: failed to open writer: lease "1-x": not found'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RuntimeFault}

- id: pull-perm
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            waiting:
              reason: ErrImagePull
              message: 'failed to pull and unpack image "r.io/a:1": mkdir /var/lib/containerd/io.containerd.content.v1.content/ingest/ab: permission denied: unknown'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RuntimeFault}

- id: pull-html
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            waiting:
              reason: ErrImagePull
              message: 'failed to pull and unpack image "r.io/a:1": unexpected media type text/html for sha256:ab: not found'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RegistryUnavailable}

- id: pull-desc
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            waiting:
              reason: ErrImagePull
              message: 'failed to pull and unpack image "r.io/a:1": failed to copy: httpReadSeeker: failed open: could not fetch content descriptor sha256:a8 (application/vnd.docker.image.rootfs.diff.tar.gzip) from remote: not found'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RegistryUnavailable}
  source: https://github.com/containerd/containerd/issues/10749

- id: exec-eagain
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            terminated:
              exitCode: 1
              reason: Error
              message: 'standard_init_linux.go:211: exec user process caused "resource temporarily unavailable"'
              startedAt: '2026-03-02T10:00:05Z'
              finishedAt: '2026-03-02T10:00:06Z'
      initContainerStatuses: []
  now: '2026-03-02T12:30:00Z'
  expect: {cause: RuntimeFault}

- id: exec-busy
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            terminated:
              exitCode: 1
              reason: Error
              message: 'standard_init_linux.go:228: exec user process caused: text file busy'
              startedAt: '2026-03-02T10:00:05Z'
              finishedAt: '2026-03-02T10:00:06Z'
      initContainerStatuses: []
  now: '2026-03-02T12:30:00Z'
  expect: {cause: RuntimeFault}

- id: exec-eio
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            terminated:
              exitCode: 1
              reason: Error
              message: '{"msg":"exec container process `/app`: Input/output error","level":"error"}'
              startedAt: '2026-03-02T10:00:05Z'
              finishedAt: '2026-03-02T10:00:06Z'
      initContainerStatuses: []
  now: '2026-03-02T12:30:00Z'
  expect: {cause: RuntimeFault}

- id: exec-tini-eio
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            terminated:
              exitCode: 126
              reason: Error
              message: '[FATAL tini (7)] exec /mnt/run failed: Transport endpoint is not connected'
              startedAt: '2026-03-02T10:00:05Z'
              finishedAt: '2026-03-02T10:00:06Z'
      initContainerStatuses: []
  now: '2026-03-02T12:30:00Z'
  expect: {cause: RuntimeFault}

- id: exec-argoexec
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {workflows.argoproj.io/workflow: w}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: main, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: main
          state:
            terminated:
              exitCode: 255
              reason: Error
              message: 'exec /var/run/argo/argoexec: exec format error'
              startedAt: '2026-03-02T10:00:05Z'
              finishedAt: '2026-03-02T10:00:06Z'
      initContainerStatuses: []
  now: '2026-03-02T12:30:00Z'
  expect: {cause: HelperFailed}

- id: exec-tektonentry
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {tekton.dev/taskRun: t}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: step-a, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: step-a
          state:
            terminated:
              exitCode: 255
              reason: Error
              message: 'exec /tekton/bin/entrypoint: permission denied'
              startedAt: '2026-03-02T10:00:05Z'
              finishedAt: '2026-03-02T10:00:06Z'
      initContainerStatuses: []
  now: '2026-03-02T12:30:00Z'
  expect: {cause: HelperFailed}

- id: create-crio-tekton
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {tekton.dev/taskRun: t}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: step-a, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: step-a
          state:
            waiting:
              reason: CreateContainerError
              message: 'container create failed: time="x" level=error msg="runc create failed: unable to start container process: exec: \"/tekton/bin/entrypoint\": permission denied"'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: HelperFailed}

- id: create-crun-argo
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {workflows.argoproj.io/workflow: w}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: main, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: main
          state:
            waiting:
              reason: CreateContainerError
              message: 'container create failed: executable file `/var/run/argo/argoexec` not found in $PATH: No such file or directory'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: HelperFailed}

- id: exec-nested
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            terminated:
              exitCode: 126
              reason: Error
              message: 'OCI runtime exec failed: exec failed: unable to start container process: exec: "bash": executable file not found in $PATH: unknown'
              startedAt: '2026-03-02T10:00:05Z'
              finishedAt: '2026-03-02T10:10:00Z'
      initContainerStatuses: []
  now: '2026-03-02T12:30:00Z'
  expect: {cause: NonZeroExit}

- id: exec-goapp
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            terminated:
              exitCode: 1
              reason: Error
              message: 'sync: failed to start command: exec: "git": executable file not found in $PATH'
              startedAt: '2026-03-02T10:00:05Z'
              finishedAt: '2026-03-02T10:10:00Z'
      initContainerStatuses: []
  now: '2026-03-02T12:30:00Z'
  expect: {cause: NonZeroExit}

- id: setup-istio
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses: [{name: app, state: {waiting: {reason: ContainerCreating, message: ''}}}]
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RuntimeFault}
  events:
    - involvedObject: {kind: Pod, name: p, namespace: w, uid: u}
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "istiod-ca-cert" : configmap "istio-ca-root-cert" not found'
      firstTimestamp: '2026-03-02T10:00:02Z'
      lastTimestamp: '2026-03-02T11:00:00Z'
  source: https://github.com/istio/istio/issues/22463

- id: stale-secret
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses: [{name: app, state: {waiting: {reason: ContainerCreating, message: ''}}}]
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RuntimeFault}
  events:
    - involvedObject: {kind: Pod, name: p, namespace: w, uid: u}
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "s" : secret "s" not found'
      firstTimestamp: '2026-03-02T10:00:02Z'
      lastTimestamp: '2026-03-02T10:00:02Z'
    - involvedObject: {kind: Pod, name: p, namespace: w, uid: u}
      reason: FailedAttachVolume
      message: Multi-Attach error for volume "pvc-1" Volume is already exclusively attached to one node
      firstTimestamp: '2026-03-02T10:00:03Z'
      lastTimestamp: '2026-03-02T11:00:00Z'

- id: stale-secret-sandbox-ready
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions:
        - {type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}
        - {type: PodReadyToStartContainers, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:20Z'}
      containerStatuses: [{name: app, state: {waiting: {reason: ContainerCreating, message: ''}}}]
      initContainerStatuses: []
  now: '2026-03-02T10:06:40Z'
  expect: {outcome: Pending, cause: ''}
  events:
    - involvedObject: {kind: Pod, name: p, namespace: w, uid: u}
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "s" : secret "s" not found'
      firstTimestamp: '2026-03-02T10:00:02Z'
      lastTimestamp: '2026-03-02T10:00:02Z'

- id: starterror-wait-forever
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {workflows.argoproj.io/workflow: w}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: wait, image: 'r.io/a:1'}, {name: main, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - {name: wait, state: {running: {startedAt: '2026-03-02T10:00:05Z'}}}
        - name: main
          state:
            terminated:
              exitCode: 128
              reason: StartError
              message: 'failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error running hook #0: nvidia-container-cli: x'
              startedAt: '2026-03-02T10:00:05Z'
              finishedAt: '2026-03-02T10:00:06Z'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {outcome: Failed, cause: RuntimeFault}

- id: starterror-tekton
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {tekton.dev/taskRun: t}}
    spec:
      restartPolicy: Never
      nodeName: 'n'
      containers: [{name: step-a, image: 'r.io/a:1'}, {name: step-b, image: 'r.io/a:1'}]
      initContainers: []
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - {name: step-a, state: {running: {startedAt: '2026-03-02T10:00:05Z'}}}
        - name: step-b
          state:
            terminated:
              exitCode: 128
              reason: StartError
              message: 'failed to create containerd task: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: error running hook #0: nvidia-container-cli: x'
              startedAt: '2026-03-02T10:00:05Z'
              finishedAt: '2026-03-02T10:00:06Z'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {outcome: Failed, cause: RuntimeFault}

- id: argo-6238
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {workflows.argoproj.io/workflow: w}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: wait, image: 'r.io/a:1'}, {name: main, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Running
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - {name: wait, state: {running: {startedAt: '2026-03-02T10:00:05Z'}}}
        - name: main
          state:
            terminated:
              exitCode: 1
              reason: Error
              message: 'standard_init_linux.go:211: exec user process caused "permission denied"'
              startedAt: '2026-03-02T10:00:05Z'
              finishedAt: '2026-03-02T10:00:06Z'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {outcome: Failed}
  source: https://github.com/argoproj/argo-workflows/issues/6238

- id: trim-native
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state: {terminated: {exitCode: 1, reason: Error, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:01:40Z'}}
      initContainerStatuses:
        - name: istio-proxy
          state: {terminated: {exitCode: 137, reason: Error, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:02:10Z'}}
  now: '2026-03-02T11:01:40Z'
  expect: {cause: NonZeroExit, container: app}

- id: trim-native-argo
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: main
          state: {terminated: {exitCode: 0, reason: Completed, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:01:40Z'}}
        - name: wait
          state: {terminated: {exitCode: 0, reason: Completed, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:01:41Z'}}
        - name: artifact-plugin-s3
          state: {terminated: {exitCode: 2, reason: Error, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:01:42Z'}}
      initContainerStatuses:
        - name: istio-proxy
          state: {terminated: {exitCode: 143, reason: Error, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:02:10Z'}}
  now: '2026-03-02T11:01:40Z'
  expect: {outcome: Succeeded}

- id: lost-laststate
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Failed
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state: {waiting: {reason: ContainerCreating, message: ''}}
          restartCount: 1
          lastState:
            terminated:
              exitCode: 137
              reason: ContainerStatusUnknown
              message: The container could not be located when the pod was deleted.  The container used to be Running
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: NodeLost}

- id: pull-520
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            waiting:
              reason: ErrImagePull
              message: 'failed to pull and unpack image "r.io/a:1": failed to resolve reference "r.io/a:1": unexpected status from HEAD request to https://r.io/v2/a/manifests/1: 520 '
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RegistryUnavailable}

- id: pull-522
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            waiting:
              reason: ErrImagePull
              message: 'failed to pull and unpack image "r.io/a:1": failed to resolve reference "r.io/a:1": pulling from host r.io failed with status code [manifests 1]: 522 '
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RegistryUnavailable}

- id: pull-408
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Pending
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state:
            waiting:
              reason: ErrImagePull
              message: 'failed to pull and unpack image "r.io/a:1": failed to resolve reference "r.io/a:1": unexpected status from HEAD request to https://r.io/v2/a/manifests/1: 408 Request Timeout'
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {cause: RegistryUnavailable}

- id: poststart
  pod:
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: w, uid: u, labels: {}}
    spec: {restartPolicy: Never, nodeName: 'n', containers: [{name: app, image: 'r.io/a:1'}], initContainers: []}
    status:
      phase: Succeeded
      startTime: '2026-03-02T10:00:01Z'
      conditions: [{type: PodScheduled, status: 'True', reason: '', message: '', lastTransitionTime: '2026-03-02T10:00:00Z'}]
      containerStatuses:
        - name: app
          state: {terminated: {exitCode: 0, reason: Completed, message: '', startedAt: '2026-03-02T10:00:05Z', finishedAt: '2026-03-02T10:00:07Z'}}
      initContainerStatuses: []
  now: '2026-03-02T11:01:40Z'
  expect: {outcome: Failed}
  events:
    - involvedObject: {kind: Pod, name: p, namespace: w, uid: u, fieldPath: 'spec.containers{app}'}
      reason: FailedPostStartHook
      message: PostStartHook failed
      firstTimestamp: '2026-03-02T10:00:06Z'
      lastTimestamp: '2026-03-02T10:00:06Z'
    - involvedObject: {kind: Pod, name: p, namespace: w, uid: u, fieldPath: 'spec.containers{app}'}
      reason: Killing
      message: FailedPostStartHook
      firstTimestamp: '2026-03-02T10:00:06Z'
      lastTimestamp: '2026-03-02T10:00:06Z'

- id: tekton-skipped-alone
  pod:
    metadata: {name: build, labels: {tekton.dev/taskRun: build}}
    spec: {restartPolicy: Never, containers: [{name: step-push}]}
    status:
      phase: Failed
      containerStatuses:
        - {name: step-push, state: {terminated: {exitCode: 1, reason: Error, message: '[{"key": "Reason", "value": "Skipped", "type": 3}]'}}}
  expect: {outcome: Failed, cause: Unknown, rule: step_skipped}

- id: tekton-continued
  pod:
    metadata: {name: build, labels: {tekton.dev/taskRun: build}}
    spec: {restartPolicy: Never, containers: [{name: step-lint}]}
    status:
      phase: Succeeded
      containerStatuses:
        - {name: step-lint, state: {terminated: {exitCode: 0, reason: Completed, message: '[{"key": "ExitCode", "value": "3", "type": 3}]'}}}
  expect: {outcome: Succeeded, cause: ''}

- id: node-not-ready
  pod: {metadata: {name: app}, status: {phase: Running, containerStatuses: [{name: app, state: {running: {startedAt: '2026-03-02T10:00:00Z'}}}]}}
  events: [{reason: NodeNotReady, message: Node is not ready, lastTimestamp: '2026-03-02T10:05:00Z'}]
  now: '2026-03-02T10:06:00Z'
  expect: {outcome: Running, cause: NodeLost}

- id: runtime-binary-missing
  pod:
    metadata: {labels: {}}
    status:
      phase: Failed
      containerStatuses:
        - name: app
          state:
            terminated:
              exitCode: 128
              reason: StartError
              message: 'OCI runtime create failed: exec: "nvidia-container-runtime": executable file not found in $PATH'
  expect: {cause: RuntimeFault}

- id: declared-newer-origin
  pod:
    metadata: {labels: {}}
    status:
      phase: Failed
      containerStatuses: [{name: app, state: {terminated: {exitCode: 1, message: '{"error":{"kind":"NON_RECOVERABLE","origin":7,"code":"X"}}'}}}]
  expect: {cause: Declared, origin: Unknown, recoverable: false}

- id: helper-loop-no-last-state
  pod:
    metadata: {labels: {flyte.org/run: r}}
    status: {phase: Failed, containerStatuses: [{name: task}, {name: flyte-copilot-uploader, state: {waiting: {reason: CrashLoopBackOff}}}]}
  expect: {cause: HelperFailed}
