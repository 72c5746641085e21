//go:build e2e

package e2e

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/client-go/util/keyutil"
)

// A cluster is a control plane on loopback, with no node.
type cluster struct {
	kubernetes.Interface // as an administrator

	dir, addr  string
	kubeconfig string
	apiServer  *process
}

// clusters gives each its own addresses for Services.
var clusters atomic.Int32

// startCluster runs the Job controller, and any others that are named.
func startCluster(t *testing.T, controllers ...string) *cluster {
	t.Helper()
	c := &cluster{dir: t.TempDir(), addr: freeAddr(t)}
	clients, peers := "http://"+freeAddr(t), "http://"+freeAddr(t)
	launch(t, tool(t, "etcd"), "--data-dir", filepath.Join(c.dir, "etcd"),
		"--listen-client-urls", clients, "--advertise-client-urls", clients,
		"--listen-peer-urls", peers, "--initial-advertise-peer-urls", peers, "--initial-cluster", "default="+peers)
	eventually(t, func() error {
		_, err := fetch(t.Context(), clients+"/health")
		return err
	})

	key, err := keyutil.MakeEllipticPrivateKeyPEM()
	check(t, err)
	token := rand.Text()
	keyFile := c.write(t, "accounts.key", string(key))
	host, port, err := net.SplitHostPort(c.addr)
	check(t, err)
	c.apiServer = launch(t, tool(t, "kube-apiserver"), "--etcd-servers", clients,
		"--bind-address", host, "--advertise-address", host, "--secure-port", port, "--cert-dir", c.dir,
		"--token-auth-file", c.write(t, "tokens.csv", token+",admin,admin,system:masters\n"), "--authorization-mode", "RBAC",
		"--service-account-key-file", keyFile, "--service-account-signing-key-file", keyFile, "--service-account-issuer", "https://"+c.addr,
		"--audit-policy-file", c.write(t, "audit.yaml", auditPolicy), "--audit-log-path", filepath.Join(c.dir, "audit.log"),
		"--service-cluster-ip-range", fmt.Sprintf("10.0.%d.0/24", clusters.Add(1)),
		"--endpoint-reconciler-type", "none", // a loopback address is not valid in Endpoints
		"--disable-admission-plugins", "ServiceAccount", // nothing here makes the default account
		"--watch-cache=false", // it needs a newer etcd than 3.4.16
	)
	c.kubeconfig = c.login(t, "admin", token)
	c.awaitAPIServer(t)

	config, err := clientcmd.BuildConfigFromFlags("", c.kubeconfig)
	check(t, err)
	config.QPS = -1
	c.Interface, err = kubernetes.NewForConfig(config)
	check(t, err)
	launch(t, tool(t, "kube-controller-manager"), "--kubeconfig", c.kubeconfig,
		"--controllers", strings.Join(append(controllers, "job-controller"), ","), "--kube-api-qps", "500", "--kube-api-burst", "1000",
		"--leader-elect=false", "--secure-port", "0")
	return c
}

func (c *cluster) awaitAPIServer(t *testing.T) {
	t.Helper()
	eventually(t, func() error { return c.command(t, "get", "--raw", "/readyz").Run() })
}

func (c *cluster) write(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(c.dir, name)
	check(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// account returns the kubeconfig of a new account with one ClusterRole, which kubectl makes from the arguments.
func (c *cluster) account(t *testing.T, name string, role ...string) string {
	t.Helper()
	c.kubectl(t, "create", "serviceaccount", name)
	c.kubectl(t, append([]string{"create", "clusterrole", name}, role...)...)
	c.kubectl(t, "create", "clusterrolebinding", name, "--clusterrole", name, "--serviceaccount", "default:"+name)
	return c.login(t, name, c.kubectl(t, "create", "token", name))
}

// requests counts those that a user has made, by the API server's own record.
func (c *cluster) requests(t *testing.T, user string) (byVerb map[string]int) {
	t.Helper()
	log, err := os.ReadFile(filepath.Join(c.dir, "audit.log"))
	check(t, err)
	byVerb = map[string]int{}
	for line := range bytes.Lines(log) {
		var entry struct {
			Verb      string
			User      struct{ Username string }
			ObjectRef struct{ Resource string }
		}
		if json.Unmarshal(line, &entry) == nil && strings.HasSuffix(entry.User.Username, ":"+user) { // the last may be half written
			byVerb[entry.Verb+" "+entry.ObjectRef.Resource]++
		}
	}
	return byVerb
}

const auditPolicy = `
apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived, ResponseStarted]
rules: [{level: Metadata, userGroups: ["system:serviceaccounts"]}]`

// login returns a kubeconfig file for a token.
func (c *cluster) login(t *testing.T, user, token string) string {
	t.Helper()
	path := filepath.Join(c.dir, user+".kubeconfig")
	check(t, clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{"test": {Server: "https://" + c.addr, CertificateAuthority: "apiserver.crt"}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{user: {Token: token}},
		Contexts:       map[string]*clientcmdapi.Context{"test": {Cluster: "test", AuthInfo: user}},
		CurrentContext: "test",
	}, path))
	return path
}

func (c *cluster) command(t *testing.T, args ...string) *exec.Cmd {
	return exec.CommandContext(t.Context(), tool(t, "kubectl"),
		append([]string{"--kubeconfig", c.kubeconfig, "--cache-dir", filepath.Join(c.dir, "cache")}, args...)...)
}

func (c *cluster) kubectl(t *testing.T, args ...string) string {
	t.Helper()
	return output(t, c.command(t, args...))
}

// apply takes YAML.
func (c *cluster) apply(t *testing.T, namespace, manifests string) {
	t.Helper()
	cmd := c.command(t, "apply", "-n", namespace, "-f", "-")
	cmd.Stdin = strings.NewReader(manifests)
	output(t, cmd)
}

// awaitOutput waits until what a command prints matches all of some patterns, and returns that.
func awaitOutput(t *testing.T, command func() *exec.Cmd, patterns ...string) (printed string) {
	t.Helper()
	eventually(t, func() error {
		cmd := command()
		text, _ := cmd.CombinedOutput() // what it says of an error is compared too
		printed = string(text)
		for _, pattern := range patterns {
			if !regexp.MustCompile("(?m)" + pattern).Match(text) {
				time.Sleep(1500 * time.Millisecond) // a command is costly
				return fmt.Errorf("%s prints no %s, but:\n%s", cmd, pattern, text)
			}
		}
		return nil
	})
	return printed
}

func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v: %s", cmd, err, &stderr)
	}
	return strings.TrimSpace(string(stdout))
}
