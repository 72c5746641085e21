//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// The Nodes have no kubelet, so a pod that is placed stays where it is.
const estate = `
{apiVersion: v1, kind: Node, metadata: {name: cpu-1, labels: {disk: ssd, zone: a, host: cpu-1}}, status: {allocatable: {cpu: 8, memory: 32Gi, pods: 110}}}
---
{apiVersion: v1, kind: Node, metadata: {name: old-1, labels: {disk: hdd, zone: b, host: old-1}}, spec: {unschedulable: true}, status: {allocatable: {cpu: 8, memory: 32Gi, pods: 110}}}
---
apiVersion: v1
kind: Node
metadata: {name: gpu-1, labels: {zone: a, host: gpu-1}}
spec: {taints: [{key: gpu, value: "true", effect: NoSchedule}]}
status: {allocatable: {cpu: 8, memory: 32Gi, pods: 110, nvidia.com/gpu: 8}}
---
apiVersion: v1
kind: Pod
metadata: {name: resident, labels: {app: db}}
spec: {nodeName: cpu-1, containers: [{name: app, image: app, ports: [{containerPort: 80, hostPort: 80}], resources: {requests: {cpu: 6}}}]}
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: local}, provisioner: kubernetes.io/no-provisioner}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: small}, spec: {storageClassName: local, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /a}}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: far}
spec:
  {storageClassName: far, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /b}, claimRef: {namespace: default, name: zone},
   nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [c]}]}]}}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: capped}}
---
{apiVersion: v1, kind: ResourceQuota, metadata: {name: few, namespace: capped}, spec: {hard: {pods: 0, requests.storage: 1Gi}}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: tight}}
---
{apiVersion: v1, kind: ResourceQuota, metadata: {name: disks, namespace: tight}, spec: {hard: {requests.storage: 0}}}
`

const (
	withGPUs = "containers: [{name: app, image: app, resources: {limits: {nvidia.com/gpu: %d}}}]"
	plain    = "containers: [{name: app, image: app}], "
	peers    = "{requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: %s}}, topologyKey: host}]}"
	oneGi    = "accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, "
)

// Each is a pod with that spec, or with a claim of its own name.
var turnedDown = map[string]struct{ spec, claim, want string }{
	"large":    {spec: fmt.Sprintf(withGPUs, 16), want: "16 GPUs (nvidia.com/gpu), and no node has more than 8"},
	"tainted":  {spec: fmt.Sprintf(withGPUs, 1), want: "(gpu-1) has the taint gpu=true:NoSchedule"},
	"full":     {spec: "containers: [{name: app, image: app, resources: {requests: {cpu: 4}}}]", want: "the cluster is full: it asks for 4 CPUs"},
	"selector": {spec: plain + "nodeSelector: {disk: sdd}", want: "disk=sdd, and the nodes have disk=hdd or ssd"},
	"cordon":   {spec: plain + "nodeSelector: {disk: hdd}", want: "(old-1) has been cordoned"},
	"affinity": {
		spec: plain + "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [c]}]}]}}}",
		want: "asks for zone=c, and the nodes have zone=a or b",
	},
	"apart":  {spec: plain + "affinity: {podAntiAffinity: " + fmt.Sprintf(peers, "db") + "}", want: "apart from a pod with app=db (by host)"},
	"beside": {spec: plain + "affinity: {podAffinity: " + fmt.Sprintf(peers, "cache") + "}", want: "beside a pod with app=cache (by host)"},
	"spread": {
		spec: plain + "topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: db}}}]",
		want: "pods with app=db, at most 1 apart by zone",
	},
	"port":     {spec: "containers: [{name: app, image: app, ports: [{containerPort: 80, hostPort: 80}]}]", want: "already on its host port 80"},
	"gated":    {spec: plain + "schedulingGates: [{name: example.com/approve}]", want: "the scheduling gate example.com/approve"},
	"queued":   {spec: plain + "schedulingGates: [{name: kueue.x-k8s.io/admission}]", want: "Kueue's queue `gpus`"},
	"unseen":   {spec: plain + "schedulerName: volcan", want: "no scheduler named `volcan`"},
	"missing":  {want: "its claim `missing` does not exist"},
	"class":    {claim: oneGi + "storageClassName: fats", want: "`fats`, which does not exist; there is local"},
	"size":     {claim: "accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: local", want: "is too small, with 1Gi for 5Gi"},
	"mode":     {claim: "accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, storageClassName: local", want: "and not ReadWriteMany"},
	"labelled": {claim: oneGi + "storageClassName: local, selector: {matchLabels: {tier: hot}}", want: "does not match the selector tier=hot"},
	"zone":     {claim: oneGi + "storageClassName: far", want: "needs a node with zone=c"},
	"taken":    {claim: oneGi + "storageClassName: far", want: "`far` is already bound to the claim `zone`"},
}

func TestScheduling(t *testing.T) {
	t.Parallel()
	c := startCluster(t)
	launch(t, tool(t, "kube-controller-manager"), "--kubeconfig", c.kubeconfig, "--leader-elect=false", "--secure-port", "0",
		"--controllers", "persistentvolume-binder-controller,resourcequota-controller,deployment-controller,replicaset-controller")
	c.kubectl(t, "create", "-f", c.write(t, "estate.yaml", estate))
	c.kubectl(t, "taint", "nodes", "--all", "node.kubernetes.io/not-ready-")
	launch(t, tool(t, "kube-scheduler"), "--kubeconfig", c.kubeconfig, "--leader-elect=false", "--secure-port", "0")

	const pod = "---\n{apiVersion: v1, kind: Pod, metadata: {name: %s, namespace: %s, labels: {app: %s, kueue.x-k8s.io/queue-name: gpus}}, spec: {%s}}\n"
	claiming := func(name string) string {
		return plain + "volumes: [{name: v, persistentVolumeClaim: {claimName: " + name + "}}]"
	}
	var claims, manifests strings.Builder
	for name, w := range turnedDown {
		if w.spec == "" {
			w.spec = claiming(name)
		}
		if w.claim != "" {
			fmt.Fprintf(&claims, "---\n{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: %s}, spec: {%s}}\n", name, w.claim)
		}
		fmt.Fprintf(&manifests, pod, name, "default", map[bool]string{true: "db", false: "work"}[name == "spread"], w.spec)
	}
	fmt.Fprintf(&manifests, pod, "quota", "tight", "work", claiming("refused"))
	c.kubectl(t, "create", "-f", c.write(t, "claims.yaml", claims.String()))
	c.kubectl(t, "wait", "pvc/zone", "--for=jsonpath={.status.phase}=Bound") // a description cannot order two Events of one second
	c.kubectl(t, "create", "-f", c.write(t, "pods.yaml", manifests.String()))
	c.kubectl(t, "create", "deployment", "web", "--image=app", "-n", "capped")

	plugins := t.TempDir()
	check(t, os.Symlink(os.Getenv("EVALUATE"), filepath.Join(plugins, "kubectl-podfate")))
	names := func(want string, args ...string) {
		eventually(t, func() error {
			cmd := exec.CommandContext(t.Context(), tool(t, "kubectl"), append([]string{"podfate", "--set", "grace.scheduler=1s"}, args...)...)
			cmd.Env = []string{"PATH=" + plugins, "KUBECONFIG=" + c.kubeconfig}
			if got := output(t, cmd); !strings.Contains(got, want) {
				return fmt.Errorf("want %q in:\n%s", want, got)
			}
			return nil
		})
	}
	for name, w := range turnedDown {
		names(w.want, name)
	}
	names("storage quota `disks` may have refused it", "-n", "tight", "quota")
	names("exceeded quota: few", "-n", "capped")

	// What kubectl describes says as much, but for what it leaves out.
	described := verdictsOf(t, c.kubectl(t, "describe", "pods,nodes,pvc,pv,sc"))
	for _, v := range described {
		hidden := slices.Contains([]string{"affinity", "apart", "beside", "gated", "queued", "unseen", "size", "mode", "labelled"}, v.Pod.Name)
		if want := turnedDown[v.Pod.Name].want; !hidden && !strings.Contains(v.Message, want) {
			t.Errorf("described, %s gets %q, want %q", v.Pod.Name, v.Message, want)
		}
	}
	if len(described) != len(turnedDown)+1 {
		t.Errorf("the descriptions gave %d verdicts", len(described))
	}
}
