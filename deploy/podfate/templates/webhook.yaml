{{- if include "podfate.webhook" . }}
{{- $top := dict "component" "webhook" "Values" .Values "Release" .Release }}
{{- $name := printf "%s-webhook" (include "podfate.name" .) }}
{{- $host := printf "%s.%s.svc" $name .Release.Namespace }}
{{- $c := .Values.controller }}
{{- $authority := "" }}
apiVersion: v1
kind: Service
metadata:
  {{- include "podfate.metadata" $top | nindent 2 }}
spec:
  selector:
    {{- include "podfate.selector" (dict "component" "controller" "Release" .Release) | nindent 4 }}
  ports:
    - {name: webhook, port: 443, targetPort: webhook}
---
{{- if $c.webhook.certManager }}
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  {{- include "podfate.metadata" $top | nindent 2 }}
spec: {selfSigned: {}}
---
{{- /* The authority outlasts each certificate, so that a renewal leaves no moment in which the API server trusts neither. */}}
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: {{ $name }}-ca, namespace: {{ quote .Release.Namespace }}}
spec: {isCA: true, commonName: podfate, duration: 87600h, secretName: {{ $name }}-ca, issuerRef: {name: {{ $name }}}}
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: {name: {{ $name }}-ca, namespace: {{ quote .Release.Namespace }}}
spec: {ca: {secretName: {{ $name }}-ca}}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  {{- include "podfate.metadata" $top | nindent 2 }}
spec: {dnsNames: [{{ $host }}], secretName: {{ $name }}, issuerRef: {name: {{ $name }}-ca}}
{{- else }}
{{- /* An upgrade keeps the certificate that the replicas are serving. */}}
{{- $data := (lookup "v1" "Secret" .Release.Namespace $name).data }}
{{- if not (and $data (get $data "ca.crt")) }}
{{- $ca := genCA "podfate" 3650 }}
{{- $cert := genSignedCert $host nil (list $host) 3650 $ca }}
{{- $data = dict "ca.crt" (b64enc $ca.Cert) "tls.crt" (b64enc $cert.Cert) "tls.key" (b64enc $cert.Key) }}
{{- end }}
{{- $authority = get $data "ca.crt" }}
apiVersion: v1
kind: Secret
metadata:
  {{- include "podfate.metadata" $top | nindent 2 }}
type: kubernetes.io/tls
data: {{ toJson $data }}
{{- end }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: {{ .Release.Namespace }}.{{ $name }}
  labels:
    {{- include "podfate.selector" $top | nindent 4 }}
  {{- if $c.webhook.certManager }}
  annotations: {cert-manager.io/inject-ca-from: {{ .Release.Namespace }}/{{ $name }}}
  {{- end }}
webhooks:
  - name: admit.podfate.io
    admissionReviewVersions: [v1]
    failurePolicy: Ignore
    timeoutSeconds: 2
    sideEffects: NoneOnDryRun
    clientConfig:
      service: {namespace: {{ quote .Release.Namespace }}, name: {{ $name }}, path: /admit}
      {{- with $authority }}
      caBundle: {{ . }}
      {{- end }}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
      - {operations: [CREATE, UPDATE], apiGroups: [batch], apiVersions: [v1], resources: [jobs]}
    matchConditions:
      - name: made-or-about-to-lose-its-rules
        expression: >-
          request.operation == 'CREATE' || has(oldObject.spec.podFailurePolicy) &&
          (!has(object.spec.podFailurePolicy) || object.spec.podFailurePolicy != oldObject.spec.podFailurePolicy)
    namespaceSelector:
      matchExpressions:
        - {key: podfate.io/act, operator: In, values: ["on"]}
        - {key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system, kube-public, kube-node-lease, {{ quote .Release.Namespace }}]}
        {{- with $c.namespaces }}
        - {key: kubernetes.io/metadata.name, operator: In, values: {{ toJson . }}}
        {{- end }}
---
{{- $role := printf "%s:%s" .Release.Namespace $name | quote }}
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: {{ $role }}}
rules:
  - {apiGroups: [""], resources: [namespaces, nodes], verbs: [list, watch]}
  - {apiGroups: [""], resources: [persistentvolumes], verbs: [list]}
  - {apiGroups: [storage.k8s.io], resources: [storageclasses], verbs: [list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: {{ $role }}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: {{ $role }}}
subjects: [{kind: ServiceAccount, name: {{ include "podfate.name" . }}-controller, namespace: {{ quote .Release.Namespace }}}]
{{- end }}
