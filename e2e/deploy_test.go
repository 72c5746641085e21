//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const chart = "../deploy/podfate"

// A deployment runs the controller as Helm has installed it: with its arguments, its account and its ConfigMap.
type deployment struct {
	*cluster
	binary, mount string
	args          []string
	// certificates is where the webhook's Secret is mounted, if there is one.
	certificates string
}

func (c *cluster) helm(t *testing.T, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), tool(t, "helm"), args...)
	cmd.Env = append(os.Environ(), "KUBECONFIG="+c.kubeconfig, "HELM_CACHE_HOME="+c.dir, "HELM_CONFIG_HOME="+c.dir, "HELM_DATA_HOME="+c.dir)
	return cmd
}

// deploy installs or upgrades the chart with some values.
func deploy(t *testing.T, c *cluster, values ...string) *deployment {
	t.Helper()
	args := []string{"upgrade", "--install", "podfate", chart, "-n", "podfate", "--create-namespace"}
	for _, value := range values {
		args = append(args, "--set", value)
	}
	output(t, c.helm(t, args...))
	return deployed(t, c)
}

func deployed(t *testing.T, c *cluster) *deployment {
	t.Helper()
	d := &deployment{cluster: c, binary: os.Getenv("EVALUATE"), mount: t.TempDir()}
	pod := c.template(t, "controller")
	for _, volume := range pod.Volumes {
		if volume.Name == "webhook" {
			d.certificates = t.TempDir()
			d.syncCertificate(t)
		} else {
			d.syncPolicy(t)
		}
	}
	for _, arg := range pod.Containers[0].Args {
		d.args = append(d.args, strings.NewReplacer("/etc/podfate/values", d.mount, "/etc/podfate/webhook", d.certificates).Replace(arg))
	}
	token := c.kubectl(t, "create", "token", "-n", "podfate", pod.ServiceAccountName)
	d.args = append(d.args, "--kubeconfig", c.login(t, "controller", token), "--reload-interval=200ms")
	return d
}

func (c *cluster) template(t *testing.T, component string) corev1.PodSpec {
	t.Helper()
	manifest, err := c.AppsV1().Deployments("podfate").Get(t.Context(), "podfate-"+component, metav1.GetOptions{})
	check(t, err)
	return manifest.Spec.Template.Spec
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

func (d *deployment) syncCertificate(t *testing.T) {
	t.Helper()
	secret, err := d.CoreV1().Secrets("podfate").Get(t.Context(), "podfate-webhook", metav1.GetOptions{})
	check(t, err)
	for name, content := range secret.Data {
		check(t, os.WriteFile(filepath.Join(d.certificates, name), content, 0o600))
	}
}

func (d *deployment) setPolicyFile(t *testing.T, name, content string) {
	t.Helper()
	d.kubectl(t, "patch", "configmap", "-n", "podfate", "podfate-policy", "-p", fmt.Sprintf(`{"data": {%q: %q}}`, name, content))
	d.syncPolicy(t)
}

// A replica is one running controller.
type replica struct {
	*process
	metricsAddr, probeAddr, webhookAddr string
	// leaving takes it out of the Service.
	leaving atomic.Bool
}

func (d *deployment) replica(t *testing.T, args ...string) *replica {
	t.Helper()
	r := &replica{metricsAddr: freeAddr(t), probeAddr: freeAddr(t), webhookAddr: freeAddr(t)}
	if d.certificates != "" {
		args = append(args, "--webhook-addr", r.webhookAddr)
	}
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

// forbidden fails the test if the chart's rights fell short.
func (r *replica) forbidden(t *testing.T) {
	t.Helper()
	for line := range strings.Lines(r.output(t)) {
		if strings.Contains(line, "is forbidden") || strings.Contains(line, "want of a right") && !strings.Contains(line, foreignOwner) {
			t.Fatalf("the chart's RBAC falls short: %.400s", line)
		}
	}
}
