apiVersion: v1
kind: Pod
metadata: {name: train-x7k2p, namespace: ml}
spec:
  restartPolicy: Never
  nodeName: gpu-7
  containers:
    - {name: main, image: registry.example/train:42}
status:
  phase: Failed
  containerStatuses:
    - name: main
      state:
        terminated: {exitCode: 1, reason: Error, startedAt: "2026-03-02T10:00:10Z", finishedAt: "2026-03-02T10:00:14Z"}
