{{- if or .Values.policy.files .Values.policy.settings }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "podfate.metadata" (dict "component" "policy" "Release" .Release) | nindent 2 }}
data:
  {{- with .Values.policy.files }}
  {{- toYaml . | nindent 2 }}
  {{- end }}
  {{- with .Values.policy.settings }}
  {{- /* As JSON, which leaves the name data.yaml to the files. */}}
  data.json: {{ dict "podfate_settings" . | toJson | quote }}
  {{- end }}
{{- end }}
