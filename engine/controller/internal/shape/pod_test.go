package shape

import (
	"maps"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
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

func roomOf(t *testing.T, limits string, pods ...corev1.Pod) *scheduling.Room {
	t.Helper()
	room := parse[scheduling.Room](t, limits)
	nodes := parse[[]corev1.Node](t, `
- {metadata: {name: a, labels: {zone: x}}, status: {allocatable: {memory: 10Gi, pods: 9}}}
- {metadata: {name: b, labels: {zone: z}}, status: {allocatable: {memory: 10Gi, pods: 9}}}
- {metadata: {name: large}, spec: {taints: [{key: gpu, effect: NoSchedule}]}, status: {allocatable: {memory: 100Gi, pods: 9}}}`)
	var servers scheduling.Servers
	for i := range pods {
		servers.Replace(nil, &pods[i])
	}
	room.Nodes, room.Left = scheduling.NewSurvey(nodes, true), servers.Left(nodes)
	return &room
}

func podWith(t *testing.T, spec string) *corev1.Pod {
	t.Helper()
	return parse[*corev1.Pod](t, "spec: {containers: [{name: main, resources: {requests: {memory: 1Gi}, limits: {memory: 2Gi}}}, {name: unlimited}], "+spec+"}")
}

func TestMemoryGrowsAsFarAsThePodWouldBeTaken(t *testing.T) {
	for _, c := range []struct{ wanted, spec, limits, request, limit string }{
		{wanted: "3Gi", request: "1536Mi", limit: "3Gi"},
		{wanted: "1Gi", request: "1Gi", limit: "2Gi"},
		{wanted: "lots", request: "1Gi", limit: "2Gi"},
		{wanted: "1Ti", request: "9Gi", limit: "18Gi"},
		{wanted: "1Ti", spec: "tolerations: [{operator: Exists}]", request: "32Gi", limit: "64Gi"},
		{wanted: "3Gi", spec: "resources: {limits: {memory: 2Gi}}", request: "1Gi", limit: "2Gi"},
		{wanted: "3Gi", limits: "LimitRanges: [{spec: {limits: [{type: Container, max: {memory: 2500Mi}}]}}]", request: "1250Mi", limit: "2500Mi"},
		{wanted: "3Gi", limits: "LimitRanges: [{spec: {limits: [{type: Pod, max: {memory: 2Gi}}]}}]", request: "1Gi", limit: "2Gi"},
		{wanted: "3Gi", limits: "Quotas: [{spec: {hard: {requests.memory: 2Gi}}, status: {used: {requests.memory: 768Mi}}}]", request: "1280Mi", limit: "2560Mi"},
		{wanted: "3Gi", limits: "{Siblings: 1, Quotas: [{spec: {hard: {requests.memory: 2200Mi}}}]}", request: "1176Mi", limit: "2352Mi"},
	} {
		pod := podWith(t, c.spec)
		raised := Raise(pod, map[string]string{"main": c.wanted, "unlimited": "1Gi", "absent": "1Gi"}, resource.MustParse("64Gi"), roomOf(t, c.limits))
		got, want := pod.Spec.Containers[0].Resources, map[string]string{"main": c.limit}
		if c.limit == "2Gi" {
			clear(want)
		}
		if got.Requests.Memory().String() != c.request || got.Limits.Memory().String() != c.limit || !maps.Equal(raised, want) {
			t.Errorf("%+v gives %s, %s and %v", c, got.Requests.Memory(), got.Limits.Memory(), raised)
		}
	}
}

func TestAPodIsNeverLeftWithoutANode(t *testing.T) {
	const zones = `affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [
{matchExpressions: [{key: zone, operator: In, values: [z]}]}, {matchExpressions: [{key: zone, operator: In, values: [x]}]}]}}}`
	for _, c := range []struct {
		spec         string
		faulty, want []string
	}{
		{"", []string{"a"}, []string{"a"}},
		{"", []string{"a", "b"}, []string{"b"}},
		{zones, []string{"a"}, []string{"a"}},
		{"nodeSelector: {zone: x}", []string{"a"}, nil},
		{"nodeName: a", []string{"a"}, nil},
	} {
		pod, room := podWith(t, c.spec), roomOf(t, "")
		if got := Avoid(pod, c.faulty, room); !slices.Equal(got, c.want) || !room.HasNodeFor(pod) {
			t.Errorf("%+v avoids %v", c, got)
		}
		for _, node := range c.want {
			if pod.Spec.NodeSelector = map[string]string{"zone": map[string]string{"a": "x", "b": "z"}[node]}; room.HasNodeFor(pod) {
				t.Errorf("%+v could still run on %s", c, node)
			}
		}
	}
}

func TestAPodThatDependsOnOthersOnlyPrefersAnotherNode(t *testing.T) {
	pod := podWith(t, "affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone}]}}")
	Avoid(pod, []string{"a"}, roomOf(t, ""))
	if got := pod.Spec.Affinity.NodeAffinity; got.RequiredDuringSchedulingIgnoredDuringExecution != nil || len(got.PreferredDuringSchedulingIgnoredDuringExecution) != 1 {
		t.Errorf("got %v", got)
	}
}

func TestServersLeaveLessRoomThanWorkThatEnds(t *testing.T) {
	on := func(node, policy, memory string) corev1.Pod {
		return parse[corev1.Pod](t, "spec: {nodeName: "+node+", restartPolicy: "+policy+", containers: [{resources: {requests: {memory: "+memory+"}}}]}")
	}
	for policy, want := range map[string]struct {
		request  string
		required bool
	}{"Always": {"2Gi", false}, "Never": {"4Gi", true}} {
		pod, room := podWith(t, ""), roomOf(t, "", on("a", policy, "8Gi"), on("b", policy, "10Gi"))
		Avoid(pod, []string{"a"}, room)
		if required := pod.Spec.Affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution != nil; required != want.required {
			t.Errorf("beside pods with the policy %s, its affinity is %v", policy, pod.Spec.Affinity)
		}
		Raise(pod, map[string]string{"main": "8Gi"}, resource.MustParse("64Gi"), room)
		if got := pod.Spec.Containers[0].Resources.Requests.Memory().String(); got != want.request {
			t.Errorf("beside pods with the policy %s, it asks for %s", policy, got)
		}
	}
}
