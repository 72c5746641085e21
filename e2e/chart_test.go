//go:build e2e

package e2e

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/yaml"
)

const prometheusKinds = `
apiVersion: v1
kind: List
items:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: servicemonitors.monitoring.coreos.com}
    spec:
      group: monitoring.coreos.com
      scope: Namespaced
      names: {kind: ServiceMonitor, plural: servicemonitors}
      versions: &versions [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: prometheusrules.monitoring.coreos.com}
    spec: {group: monitoring.coreos.com, scope: Namespaced, names: {kind: PrometheusRule, plural: prometheusrules}, versions: *versions}
`

func (c *cluster) testChart(t *testing.T) {
	t.Log("rights grow only with what is turned on")
	for values, rights := range map[string]map[string]string{
		"controller.fetch.logs=false,controller.fetch.nodes=false,controller.fetch.owners=false": {
			"patch pods": "yes", "get pods --subresource=log": "no", "get nodes": "no", "get deployments": "no", "delete pods": "no",
		},
		"controller.act=dry-run":                           {"get nodes": "yes", "delete pods": "no", "patch pods --subresource=status": "no", "get secrets": "no"},
		"controller.act=on,controller.namespaces={capped}": {"delete pods -n capped": "yes", "list pods -n default": "no", "get nodes": "no"},
	} {
		deploy(t, c, values)
		for right, want := range rights {
			cmd := c.command(t, append([]string{"auth", "can-i", "--as", "system:serviceaccount:podfate:podfate-controller"}, strings.Fields(right)...)...)
			if got, _ := cmd.Output(); strings.TrimSpace(string(got)) != want { // "no" is an exit status too
				t.Errorf("with %s, %s is %q", values, right, got)
			}
		}
	}

	t.Log("with all turned on it is valid, meets the restricted standard, and passes only flags that exist")
	c.kubectl(t, "apply", "-f", c.write(t, "kinds.yaml", prometheusKinds))
	c.kubectl(t, "wait", "--for=condition=Established", "crd", "--all")
	c.kubectl(t, "label", "namespace", "podfate", "pod-security.kubernetes.io/warn=restricted")
	all := []string{
		"service.enabled=true,service.tokenSecret=token,service.autoscaling.enabled=true,service.decisionLog=true,image.pullSecrets={pull}",
		"monitoring.serviceMonitor=true,monitoring.alerts=true,monitoring.dashboard=true,monitoring.labels.release=prometheus",
		"policy.url=oci://127.0.0.1:1/team:1,policy.registrySecret=docker,policy.verificationKeySecret=key,policy.scope=read,policy.tokenSecret=t,policy.plainHTTP=true",
		"controller.errorStore.prefixes={s3://data/},controller.errorStore.endpoint=http://127.0.0.1:1,controller.errorStore.secret=s3,controller.selector=a=b",
	}
	manifests := output(t, c.helm(t, "template", "podfate", chart, "-n", "podfate", "--kube-version", "1.34.0", "--set", strings.Join(all, ",")))
	c.kubectl(t, "apply", "--server-side", "--force-conflicts", "--warnings-as-errors", "--validate=strict", "-f", c.write(t, "all.yaml", manifests))
	for _, component := range []string{"controller", "service"} {
		output(t, evaluate(t, append(c.template(t, component).Containers[0].Args, "--help")...))
	}

	output(t, c.helm(t, "lint", "--strict", chart))
	for values, want := range map[string]string{"controller.act=yes": "act", "controler.act=on": "controler", "service.enabled=true": "tokenSecret"} {
		if got, err := c.helm(t, "template", chart, "--kube-version", "1.34.0", "--set", values).CombinedOutput(); err == nil || !strings.Contains(string(got), want) {
			t.Errorf("%s gives %v: %.300s", values, err, got)
		}
	}
}

func TestChartTakesDataBesideSettings(t *testing.T) {
	c, mount := &cluster{dir: t.TempDir()}, &cluster{dir: t.TempDir()} // rendering needs no server
	data := c.write(t, "seats.yaml", "podfate_logs: {licences: {errors: [{says: [all seats are taken], cause: NoSeat, origin: System, recoverable: true}]}}")
	args := []string{"template", chart, "--kube-version", "1.34.0", "--show-only", "templates/policy.yaml", "--set", "policy.settings.retry.backoff.base=7s"}

	var policy corev1.ConfigMap
	check(t, yaml.UnmarshalStrict([]byte(output(t, c.helm(t, append(args, "--set-file", `policy.files.data\.yaml=`+data)...))), &policy))
	for name, content := range policy.Data {
		mount.write(t, name, content)
	}
	got := verdictsOf(t, "All seats are taken\n", "--policy", mount.dir, "--log", "-", "../testdata/pods/train.yaml")[0]
	if got.Cause != "NoSeat" || !strings.Contains(toJSON(t, got.Retry), `"after":"7s"`) {
		t.Errorf("the data or the setting is not in force: %s", toJSON(t, got))
	}

	t.Log("data under a name that OPA would pass over is refused")
	if got, err := c.helm(t, append(args, "--set-file", `policy.files.seats\.yaml=`+data)...).CombinedOutput(); err == nil || !strings.Contains(string(got), "seats.yaml") {
		t.Errorf("got %v: %.300s", err, got)
	}
}
