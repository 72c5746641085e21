package scheduling_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/podfate/podfate/engine/scheduling"
)

func parse[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := yaml.UnmarshalStrict([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func text[T any](t *testing.T, value T) string {
	t.Helper()
	raw, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(raw)
}

const nodes = `
- metadata: {name: c, labels: {zone: b, node-role.kubernetes.io/control-plane: ""}}
  spec: {unschedulable: true, taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule}]}
  status: {allocatable: {cpu: 2}}
- metadata: {name: b, labels: {zone: a}}
  spec: {taints: [{key: gpu, value: "yes", effect: NoSchedule}, {key: soft, effect: PreferNoSchedule}]}
  status: {allocatable: {cpu: 8, a.io/gpu: 7}, capacity: {cpu: 9, a.io/gpu: 8}}
- {metadata: {name: a, labels: {zone: a}}, status: {allocatable: {cpu: 4}}}`

func TestFit(t *testing.T) {
	survey := scheduling.NewSurvey(parse[[]corev1.Node](t, nodes), true)
	for spec, nearest := range map[string]string{
		`{}`: `{"count":1,"names":["a"]}`,
		`{containers: [{resources: {limits: {cpu: 6}}}]}`:                                                `{"count":1,"names":["b"],"taints":["gpu=yes:NoSchedule"]}`,
		`{containers: [{resources: {requests: {cpu: 9}}}], tolerations: [{key: gpu, operator: Exists}]}`: `{"count":2,"names":["a","b"],"tooSmall":["cpu"],"largest":{"cpu":"8"}}`,
		`{containers: [{resources: {limits: {a.io/gpu: 8, cpu: 8}}}]}`:                                   `{"count":1,"names":["b"],"tooSmall":["a.io/gpu"],"largest":{"a.io/gpu":"7"},"unusable":["a.io/gpu"],"taints":["gpu=yes:NoSchedule"]}`,
		`{nodeSelector: {zone: b}}`:                                                                      `{"count":1,"names":["c"],"roles":["control-plane"],"cordoned":true}`,
		`{nodeSelector: {zone: b}, tolerations: [{operator: Exists}]}`:                                   `{"count":1,"names":["c"],"roles":["control-plane"]}`,
		`{nodeSelector: {ssd: ""}}`:                                                                      `{"count":1,"names":["a"],"selector":["ssd"]}`,
		`{affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: Gt}]}]}}}}`: `{"count":1,"names":["a"],"affinity":true}`,
	} {
		fit := survey.Fit(&corev1.Pod{Spec: parse[corev1.PodSpec](t, spec)}, nil)
		if got := text(t, fit.Groups[0]); got != nearest || fit.Nodes != 3 {
			t.Errorf("%s: of %d Nodes, the nearest are %s, want %s", spec, fit.Nodes, got, nearest)
		}
	}
}

func TestFitStaysSmallAndKeepsTheNearest(t *testing.T) {
	var many []corev1.Node
	for i := range 500 {
		many = append(many, parse[corev1.Node](t, fmt.Sprintf(`{metadata: {name: n%d, labels: {id: "%[1]d"}}, spec: {taints: [{key: t%[1]d, effect: NoSchedule}]}}`, i)))
	}
	fit := scheduling.NewSurvey(many, true).Fit(&corev1.Pod{Spec: corev1.PodSpec{NodeSelector: map[string]string{"id": "499"}}}, nil)
	if size := len(text(t, fit)); size > 8<<10 || fit.Groups[0].Names[0] != "n499" {
		t.Errorf("it takes %d bytes, and begins with %v", size, fit.Groups[0])
	}
}

func TestStorageOfOnePod(t *testing.T) {
	all := parse[scheduling.Storage](t, `
claims:
  - {metadata: {namespace: ml, name: data, annotations: {note: hidden}}, spec: {storageClassName: local}}
  - {metadata: {namespace: ml, name: train-scratch}, spec: {volumeName: zonal}}
  - {metadata: {namespace: hidden, name: data}}
volumes:
  - {metadata: {name: taken}, spec: {storageClassName: local, claimRef: {namespace: hidden, name: hidden}}}
  - {metadata: {name: free}, spec: {storageClassName: local, csi: {driver: hidden, volumeHandle: hidden}, mountOptions: [hidden]}}
  - {metadata: {name: hidden}, spec: {storageClassName: other}}
  - {metadata: {name: zonal}, spec: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [b]}]}]}}}}
classes: [{metadata: {name: local}, provisioner: none, parameters: {key: hidden}}]`)
	pod := parse[*corev1.Pod](t, `
metadata: {namespace: ml, name: train}
spec: {volumes: [{name: v, persistentVolumeClaim: {claimName: data}}, {name: scratch, ephemeral: {}}]}`)
	own := all.For(pod)
	if got := text(t, own); strings.Contains(got, "hidden") || len(own.Claims) != 2 || len(own.Volumes) != 3 || own.Volumes[0].Name != "free" || own.Quotas != nil {
		t.Errorf("got %s", got)
	}
	fit := scheduling.NewSurvey(parse[[]corev1.Node](t, nodes), true).Fit(pod, own)
	if got := text(t, fit.Groups[1].Volumes) + text(t, fit.Labels); got != `["train-scratch"]{"zone":["a","b"]}` {
		t.Errorf("got %s", got)
	}
}
