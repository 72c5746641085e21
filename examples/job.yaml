# A Job that asks podfate's controller to stop it at a permanent failure. Its image's tag is misspelt.
apiVersion: batch/v1
kind: Job
metadata:
  name: doomed
spec:
  podFailurePolicy:
    rules:
      - action: FailJob
        onPodConditions: [{type: podfate.io/Permanent}]
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: app
          image: busybox:LATEST!
