# A Job that needs more memory than its limit allows.
apiVersion: batch/v1
kind: Job
metadata:
  name: hungry
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: app
          image: python:3-slim
          command: [python, -c, "data = b'x' * (70 << 20)"]
          resources:
            limits: {memory: 64Mi}
