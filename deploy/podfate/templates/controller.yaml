{{- if .Values.controller.enabled }}
{{- $top := dict "component" "controller" "probes" "probes" "Values" .Values "Release" .Release "Chart" .Chart }}
{{- with .Values.controller }}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "podfate.metadata" $top | nindent 2 }}
spec:
  replicas: {{ .replicas }}
  selector:
    matchLabels:
      {{- include "podfate.selector" $top | nindent 6 }}
  template:
    {{- include "podfate.pod" $top | nindent 4 }}
          ports:
            - {name: http, containerPort: 8080}
            - {name: probes, containerPort: 8081}
          {{- if include "podfate.webhook" $ }}
            - {name: webhook, containerPort: 9443}
          lifecycle:
            preStop:
              sleep: {seconds: 5} # until the Service has stopped sending requests here
          {{- end }}
          {{- with .errorStore.secret }}
          envFrom:
            - secretRef: {name: {{ quote . }}}
          {{- end }}
          args:
            - controller
            - --act={{ include "podfate.act" $ }}
            - --max-actions={{ int .maxActions }}
            - --fetch-logs={{ .fetch.logs }}
            - --fetch-nodes={{ and .fetch.nodes (not .namespaces) }}
            - --fetch-owners={{ .fetch.owners }}
            - --quote-logs={{ .quoteLogs }}
            - --record={{ .record }}
            {{- with .alertmanagerURL }}
            - {{ printf "--alertmanager-url=%s" . | quote }}
            {{- end }}
            {{- with .skip }}
            - --skip={{ join "," . }}
            {{- end }}
            {{- if include "podfate.webhook" $ }}
            - --webhook-addr=:9443
            - --webhook-cert-dir=/etc/podfate/webhook
            - --max-memory={{ .webhook.maxMemory }}
            - --max-memory-steps={{ int .webhook.maxMemorySteps }}
            {{- end }}
            - --lease-namespace={{ $.Release.Namespace }}
            - --lease-name={{ include "podfate.name" $ }}-controller
            - --metrics-addr=:8080
            - --probe-addr=:8081
            {{- with .namespaces }}
            - --namespace={{ join "," . }}
            {{- end }}
            {{- with .selector }}
            - {{ printf "--selector=%s" . | quote }}
            {{- end }}
            {{- range .errorStore.prefixes }}
            - {{ printf "--error-store=%s" . | quote }}
            {{- end }}
            {{- with .errorStore.endpoint }}
            - {{ printf "--error-store-endpoint=%s" . | quote }}
            {{- end }}
            {{- include "podfate.policyArgs" $top | nindent 12 }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "podfate.metadata" $top | nindent 2 }}
spec:
  clusterIP: None # it serves only metrics
  selector:
    {{- include "podfate.selector" $top | nindent 4 }}
  ports:
    - {name: http, port: 8080, targetPort: http}
{{- include "podfate.budget" $top }}
{{- end }}
{{- end }}
