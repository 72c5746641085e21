{{- if .Values.service.enabled }}
{{- $top := dict "component" "service" "probes" "http" "Values" .Values "Release" .Release "Chart" .Chart }}
{{- with .Values.service }}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "podfate.metadata" $top | nindent 2 }}
spec:
  {{- if not .autoscaling.enabled }}
  replicas: {{ .replicas }}
  {{- end }}
  selector:
    matchLabels:
      {{- include "podfate.selector" $top | nindent 6 }}
  template:
    {{- include "podfate.pod" $top | nindent 4 }}
          ports:
            - {name: http, containerPort: 8181}
          lifecycle:
            preStop:
              sleep: {seconds: 5} # until the Service has stopped sending requests here
          args:
            - serve
            - --addr=:8181
            - --token-file=/etc/podfate/token/token
            {{- include "podfate.policyArgs" $top | nindent 12 }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "podfate.metadata" $top | nindent 2 }}
spec:
  selector:
    {{- include "podfate.selector" $top | nindent 4 }}
  ports:
    - {name: http, port: 8181, targetPort: http}
{{- include "podfate.budget" $top }}
{{- if .autoscaling.enabled }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "podfate.metadata" $top | nindent 2 }}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: {{ include "podfate.name" $ }}-service}
  minReplicas: {{ .replicas }}
  maxReplicas: {{ .autoscaling.maxReplicas }}
  metrics:
    - type: Resource
      resource: {name: cpu, target: {type: Utilization, averageUtilization: {{ .autoscaling.targetCPUPercent }}}}
{{- end }}
{{- end }}
{{- end }}
