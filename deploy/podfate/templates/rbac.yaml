{{- if .Values.controller.enabled }}
{{- $top := dict "component" "controller" "Values" .Values "Release" .Release }}
{{- $name := printf "%s-controller" (include "podfate.name" .) }}
{{- $subject := dict "kind" "ServiceAccount" "name" $name "namespace" .Release.Namespace | toJson }}
{{- $act := include "podfate.act" . }}
{{- $c := .Values.controller }}
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "podfate.metadata" $top | nindent 2 }}
  annotations: {{ toJson $c.serviceAccountAnnotations }}
{{- /* A release in another namespace may have the same name. */}}
{{- $role := printf "%s:%s" .Release.Namespace $name | quote }}
{{- range $namespace := $c.namespaces | default (list "") }}
{{- $kind := empty $namespace | ternary "ClusterRole" "Role" }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata:
  name: {{ $role }}
  {{- with $namespace }}
  namespace: {{ quote . }}
  {{- end }}
rules:
  - {apiGroups: [""], resources: [pods], verbs: [list, watch, patch]}
  - {apiGroups: [""], resources: [events], verbs: [list, watch, create, patch]}
  - {apiGroups: [batch], resources: [jobs], verbs: [list, watch]}
  {{- if $c.fetch.logs }}
  - {apiGroups: [""], resources: [pods/log], verbs: [get]}
  {{- end }}
  {{- if and $c.fetch.nodes (not $namespace) }}
  - {apiGroups: [""], resources: [nodes], verbs: [get, list]}
  - {apiGroups: [""], resources: [persistentvolumeclaims, persistentvolumes, resourcequotas], verbs: [list]}
  - {apiGroups: [storage.k8s.io], resources: [storageclasses], verbs: [list]}
  {{- end }}
  {{- if or $c.fetch.owners (ne $act "off") }}
  - {apiGroups: [batch], resources: [jobs], verbs: [get]}
  {{- end }}
  {{- if $c.fetch.owners }}
  {{- range $group, $resources := $c.ownerResources }}
  {{- with $resources }}
  - {apiGroups: [{{ quote $group }}], resources: {{ toJson . }}, verbs: [get]}
  {{- end }}
  {{- end }}
  {{- end }}
  {{- if $c.record }}
  - {apiGroups: [podfate.io], resources: [histories], verbs: [get, list, watch, create, update, delete]}
  - {apiGroups: [batch], resources: [jobs], verbs: [patch]}
  {{- range $group, $resources := $c.runResources }}
  {{- if and $resources $c.fetch.owners }}
  - {apiGroups: [{{ quote $group }}], resources: {{ toJson $resources }}, verbs: [patch]}
  {{- end }}
  {{- end }}
  {{- end }}
  {{- if include "podfate.webhook" $ }}
  - {apiGroups: [""], resources: [limitranges, resourcequotas, persistentvolumeclaims], verbs: [list]}
  {{- end }}
  {{- if ne $act "off" }}
  - {apiGroups: [""], resources: [pods], verbs: [get]}
  {{- end }}
  {{- if and (eq $act "on") (not (has "stop" $c.skip)) }}
  - {apiGroups: [""], resources: [pods/status], verbs: [patch]}
  - {apiGroups: [""], resources: [pods], verbs: [delete]}
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata:
  name: {{ $role }}
  {{- with $namespace }}
  namespace: {{ quote . }}
  {{- end }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: {{ $kind }}, name: {{ $role }}}
subjects: [{{ $subject }}]
{{- end }}
{{- if $c.record }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ printf "%s:%s-view" .Release.Namespace (include "podfate.name" .) | quote }}
  labels:
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
  - {apiGroups: [podfate.io], resources: [histories], verbs: [get, list, watch]}
{{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- include "podfate.metadata" $top | nindent 2 }}
rules:
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [create]} # which cannot be limited by name
  - {apiGroups: [coordination.k8s.io], resources: [leases], resourceNames: [{{ $name }}], verbs: [get, update]}
  - {apiGroups: [""], resources: [events], verbs: [create, patch]} # on the election
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  {{- include "podfate.metadata" $top | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ $name }}}
subjects: [{{ $subject }}]
{{- end }}
