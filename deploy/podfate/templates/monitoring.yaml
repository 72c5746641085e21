{{- define "podfate.monitored" -}}
{{ include "podfate.metadata" . }}
{{- with .Values.monitoring.labels }}{{ toYaml . | nindent 2 }}{{ end }}
{{- end }}

{{- if .Values.monitoring.serviceMonitor }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "podfate.monitored" (dict "component" "metrics" "Values" .Values "Release" .Release) | nindent 2 }}
spec:
  selector:
    matchLabels:
      {{- include "podfate.labels" . | nindent 6 }}
  endpoints:
    - port: http
      honorLabels: true # or a pod's namespace would give way to our own
{{- end }}
{{- if .Values.monitoring.alerts }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "podfate.monitored" (dict "component" "alerts" "Values" .Values "Release" .Release) | nindent 2 }}
spec:
  {{- .Files.Get "files/alerts.yaml" | nindent 2 }}
{{- end }}
{{- if .Values.monitoring.dashboard }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "podfate.monitored" (dict "component" "dashboard" "Values" .Values "Release" .Release) | nindent 2 }}
    grafana_dashboard: "1"
data:
  podfate.json: {{ .Files.Get "files/dashboard.json" | quote }}
{{- end }}
