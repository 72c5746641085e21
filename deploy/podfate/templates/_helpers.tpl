{{- define "podfate.name" -}}
{{ contains "podfate" .Release.Name | ternary .Release.Name (printf "%s-podfate" .Release.Name) | trunc 52 | trimSuffix "-" }}
{{- end }}

{{- define "podfate.labels" -}}
app.kubernetes.io/name: podfate
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{/* Those below take the top context, with the name of a component under "component". */}}

{{- define "podfate.selector" -}}
{{ include "podfate.labels" . }}
app.kubernetes.io/component: {{ .component }}
{{- end }}

{{- define "podfate.metadata" -}}
name: {{ include "podfate.name" . }}-{{ .component }}
namespace: {{ .Release.Namespace | quote }}
labels:
  {{- include "podfate.selector" . | nindent 2 }}
{{- end }}

{{- define "podfate.act" -}}
{{ kindIs "bool" .Values.controller.act | ternary (eq (toString .Values.controller.act) "true" | ternary "on" "off") .Values.controller.act }}
{{- end }}

{{/* Not empty if the webhook is installed. */}}
{{- define "podfate.webhook" -}}
{{ if and .Values.controller.enabled .Values.controller.webhook.enabled (ne (include "podfate.act" .) "off") }}true{{ end }}
{{- end }}

{{/* The sources of the policy, as volumes by the name of their folder. */}}
{{- define "podfate.volumes" -}}
{{- with .Values.policy }}
{{- if or .files .settings }}
values: {configMap: {name: {{ include "podfate.name" $ }}-policy}}
{{- end }}
{{- with .configMap }}
policy: {configMap: {name: {{ quote . }}}}
{{- end }}
{{- with .registrySecret }}
docker: {secret: {secretName: {{ quote . }}, items: [{key: .dockerconfigjson, path: config.json}]}}
{{- end }}
{{- with .tokenSecret }}
policy-token: {secret: {secretName: {{ quote . }}}}
{{- end }}
{{- with .verificationKeySecret }}
verification: {secret: {secretName: {{ quote . }}}}
{{- end }}
{{- end }}
{{- if and (eq .component "controller") (include "podfate.webhook" .) }}
webhook: {secret: {secretName: {{ include "podfate.name" . }}-webhook}}
{{- end }}
{{- if eq .component "service" }}
token: {secret: {secretName: {{ required "service.tokenSecret must name a Secret with the key token" .Values.service.tokenSecret | quote }}}}
{{- end }}
{{- end }}

{{- define "podfate.policyArgs" -}}
{{- with .Values.policy -}}
{{- if and .verificationKeySecret (or .files .settings .configMap) }}
{{- fail "with policy.verificationKeySecret every source must be signed, so put files and settings in the bundle at policy.url" }}
{{- end -}}
- --reload-interval={{ .reloadInterval }}
{{- with .url }}
- {{ printf "--policy=%s" . | quote }}
{{- end }}
{{- if .configMap }}
- --policy=/etc/podfate/policy
{{- end }}
{{- if or .files .settings }}
- --policy=/etc/podfate/values
{{- end }}
{{- if .plainHTTP }}
- --plain-http
{{- end }}
{{- if .tokenSecret }}
- --policy-token-file=/etc/podfate/policy-token/token
{{- end }}
{{- if .verificationKeySecret }}
- --verification-key=/etc/podfate/verification/key
{{- end }}
{{- with .scope }}
- {{ printf "--scope=%s" . | quote }}
{{- end }}
{{- end }}
{{- if (get .Values .component).decisionLog }}
- --decision-log=-
{{- end }}
{{- end }}

{{/* The start of a pod template, up to its container's own fields. */}}
{{- define "podfate.pod" -}}
{{- $volumes := include "podfate.volumes" . | fromYaml -}}
metadata:
  labels:
    {{- include "podfate.selector" . | nindent 4 }}
    {{- with .Values.podLabels }}{{ toYaml . | nindent 4 }}{{ end }}
  annotations: {{ toJson .Values.podAnnotations }}
spec:
  {{- if eq .component "controller" }}
  serviceAccountName: {{ include "podfate.name" . }}-controller
  {{- else }}
  automountServiceAccountToken: false
  {{- end }}
  enableServiceLinks: false # a Service named evaluate would set our flags
  terminationGracePeriodSeconds: 35
  priorityClassName: {{ quote .Values.priorityClassName }}
  nodeSelector: {{ toJson .Values.nodeSelector }}
  tolerations: {{ toJson .Values.tolerations }}
  affinity: {{ toJson .Values.affinity }}
  topologySpreadConstraints:
    - maxSkew: 1
      topologyKey: kubernetes.io/hostname
      whenUnsatisfiable: ScheduleAnyway
      labelSelector:
        matchLabels:
          {{- include "podfate.selector" . | nindent 10 }}
  {{- with .Values.image.pullSecrets }}
  imagePullSecrets:
    {{- range . }}
    - name: {{ quote . }}
    {{- end }}
  {{- end }}
  securityContext:
    runAsNonRoot: true
    runAsUser: 65532
    runAsGroup: 65532
    seccompProfile: {type: RuntimeDefault}
  {{- with $volumes }}
  volumes:
    {{- range $name, $volume := . }}
    - {{ set (deepCopy $volume) "name" $name | toJson }}
    {{- end }}
  {{- end }}
  containers:
    - name: {{ .component }}
      image: {{ printf "%s:%v" .Values.image.repository (default .Chart.AppVersion .Values.image.tag) | quote }}
      imagePullPolicy: {{ .Values.image.pullPolicy }}
      resources: {{ toJson (get .Values .component).resources }}
      securityContext:
        allowPrivilegeEscalation: false
        readOnlyRootFilesystem: true
        capabilities: {drop: [ALL]}
      {{- with $volumes }}
      volumeMounts: # a subPath mount would never see a change
        {{- range $name, $_ := . }}
        - {name: {{ $name }}, mountPath: /etc/podfate/{{ $name }}, readOnly: true}
        {{- end }}
      {{- end }}
      {{- if .Values.policy.registrySecret }}
      env:
        - {name: DOCKER_CONFIG, value: /etc/podfate/docker}
      {{- end }}
      startupProbe:
        httpGet: {path: /healthz, port: {{ .probes }}}
        periodSeconds: 2
        failureThreshold: 60
      livenessProbe:
        httpGet: {path: /healthz, port: {{ .probes }}}
        timeoutSeconds: 5
      readinessProbe:
        httpGet: {path: /readyz, port: {{ .probes }}}
        timeoutSeconds: 5
{{- end }}

{{- define "podfate.budget" -}}
{{- if .Values.disruptionBudget }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "podfate.metadata" . | nindent 2 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      {{- include "podfate.selector" . | nindent 6 }}
{{- end }}
{{- end }}
