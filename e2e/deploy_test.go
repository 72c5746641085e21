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

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// A deployment runs the controller as its manifests say, with their arguments, account and ConfigMap.
type deployment struct {
	*cluster
	binary, mount string
	args          []string
}

func deploy(t *testing.T, c *cluster) *deployment {
	t.Helper()
	d := &deployment{cluster: c, binary: filepath.Join(c.dir, "controller"), mount: t.TempDir()}
	output(t, exec.CommandContext(t.Context(), "go", "build", "-C", "../examples/controller", "-o", d.binary))
	// The namespace makes a warning of whatever the restricted Pod Security Standard forbids.
	c.kubectl(t, "apply", "--warnings-as-errors", "--validate=strict", "-k", "../examples/controller/deploy")

	manifest, err := c.AppsV1().Deployments("podfate").Get(t.Context(), "podfate-controller", metav1.GetOptions{})
	check(t, err)
	pod := manifest.Spec.Template.Spec
	local := strings.NewReplacer(pod.Containers[0].VolumeMounts[0].MountPath, d.mount, "$(POD_NAMESPACE)", manifest.Namespace)
	for _, arg := range pod.Containers[0].Args {
		d.args = append(d.args, local.Replace(arg))
	}
	token := c.kubectl(t, "create", "token", "-n", manifest.Namespace, pod.ServiceAccountName)
	d.args = append(d.args, "--kubeconfig", c.login(t, "controller", token), "--reload-interval=200ms")
	d.syncPolicy(t)
	return d
}

// syncPolicy updates the mounted ConfigMap as a kubelet does, by repointing ..data.
func (d *deployment) syncPolicy(t *testing.T) {
	t.Helper()
	policy, err := d.CoreV1().ConfigMaps("podfate").Get(t.Context(), "podfate-policy", metav1.GetOptions{})
	check(t, err)
	version := "..version-" + policy.ResourceVersion
	check(t, os.Mkdir(filepath.Join(d.mount, version), 0o700))
	for name, content := range policy.Data {
		check(t, os.WriteFile(filepath.Join(d.mount, version, name), []byte(content), 0o600))
	}
	check(t, os.Symlink(version, filepath.Join(d.mount, "..next")))
	check(t, os.Rename(filepath.Join(d.mount, "..next"), filepath.Join(d.mount, "..data")))
}

func (d *deployment) setPolicyFile(t *testing.T, name, content string) {
	t.Helper()
	d.kubectl(t, "patch", "configmap", "-n", "podfate", "podfate-policy", "-p", fmt.Sprintf(`{"data": {%q: %q}}`, name, content))
	d.syncPolicy(t)
}

// A replica is one running controller.
type replica struct {
	*process
	metricsAddr, probeAddr string
}

func (d *deployment) replica(t *testing.T, args ...string) *replica {
	t.Helper()
	r := &replica{metricsAddr: freeAddr(t), probeAddr: freeAddr(t)}
	r.process = launch(t, d.binary, slices.Concat(d.args, args, []string{"--metrics-addr", r.metricsAddr, "--probe-addr", r.probeAddr})...)
	r.await(t, r.probeAddr+"/readyz", "ok")
	r.await(t, r.probeAddr+"/healthz", "ok")
	return r
}

func (r *replica) awaitMetric(t *testing.T, text string) {
	t.Helper()
	r.await(t, r.metricsAddr+"/metrics", text)
}

func (*replica) await(t *testing.T, page, text string) {
	t.Helper()
	eventually(t, func() error {
		body, err := fetch(t.Context(), "http://"+page)
		if err == nil && !strings.Contains(body, text) {
			return fmt.Errorf("%s lacks %s", page, text)
		}
		return err
	})
}
