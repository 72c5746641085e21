//go:build e2e

package e2e

import (
	"bytes"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// With keys in the environment, no client goes looking for others.
var storeKeys = []string{"AWS_ACCESS_KEY_ID=reader", "AWS_SECRET_ACCESS_KEY=reader"}

const storeAccounts = `{"identities": [
	{"name": "admin", "credentials": [{"accessKey": "admin", "secretKey": "admin"}], "actions": ["Admin", "Read", "Write", "List"]},
	{"name": "reader", "credentials": [{"accessKey": "reader", "secretKey": "reader"}], "actions": ["Read:flyte", "List:flyte"]}]}`

// startStore runs a real S3 server with files at BUCKET/KEY, and returns its URL.
func startStore(t *testing.T, files map[string][]byte) string {
	t.Helper()
	dir, addr := t.TempDir(), freeAddr(t)
	accounts := filepath.Join(dir, "s3.json")
	check(t, os.WriteFile(accounts, []byte(storeAccounts), 0o600))
	_, port, _ := net.SplitHostPort(addr)
	args := []string{
		"server", "-dir", dir, "-ip", "127.0.0.1", "-ip.bind", "127.0.0.1", "-master.telemetry=false", "-master.volumeSizeLimitMB", "16",
		"-volume.max", "64", "-s3", "-s3.config", accounts, "-s3.port", port, "-s3.port.iceberg", "0",
	}
	for _, flag := range strings.Fields("master.port master.port.grpc volume.port volume.port.grpc filer.port filer.port.grpc s3.port.grpc") {
		_, port, _ := net.SplitHostPort(freeAddr(t))
		args = append(args, "-"+flag, port)
	}
	launch(t, tool(t, "weed"), args...)

	client, err := minio.New(addr, &minio.Options{Creds: credentials.NewStaticV4("admin", "admin", ""), MaxRetries: 1})
	check(t, err)
	for path, content := range files {
		bucket, key, _ := strings.Cut(path, "/")
		eventually(t, func() error {
			_ = client.MakeBucket(t.Context(), bucket, minio.MakeBucketOptions{}) // it may be there
			_, err := client.PutObject(t.Context(), bucket, key, bytes.NewReader(content), int64(len(content)), minio.PutObjectOptions{})
			return err
		})
	}
	return "http://" + addr
}

func (r reader) testErrorStore(t *testing.T) {
	document, err := os.ReadFile("../testdata/error-files/document.bin")
	check(t, err)
	endpoint := startStore(t, map[string][]byte{
		"flyte/runs/v1/0/error.pb": document, "flyte/runs/v2/0/error.pb": document, "flyte/runs/gs/0/error.pb": document,
		"flyte/runs/raw/0/errors.pb": document, "flyte/runs/map/0/7/error.pb": document,
		"flyte/runs/torch/0/error-" + strings.Repeat("a", 32) + ".pb": document,
		"flyte/runs/large/0/error.pb":                                 make([]byte, 3<<20),
		"flyte/runs/fine/0/outputs.pb":                                document, "flyte/runs/fine/01/error.pb": document,
		"flyte/runs-private/0/error.pb": document, "denied/0/error.pb": document,
	})
	const declared, unknown = "Failed Declared User permanent", "Succeeded, inconclusive"
	v1 := func(prefix string) []string { return []string{"pyflyte-execute", "--output-prefix", prefix} }
	cases := map[string]struct {
		container corev1.Container
		want      string
	}{
		"v1":    {corev1.Container{Args: v1("s3://flyte/runs/v1/0")}, declared},
		"v2":    {corev1.Container{Args: []string{"a0", "--outputs-path=s3://flyte/runs/v2/0"}}, declared},
		"gs":    {corev1.Container{Args: v1("gs://flyte/runs/gs/0")}, declared},
		"raw":   {corev1.Container{Args: []string{"--to-output-prefix", "s3://flyte/runs/raw/0"}}, declared},
		"torch": {corev1.Container{Args: v1("s3://flyte/runs/torch/0"), Env: []corev1.EnvVar{{Name: "_F_DES", Value: "1"}}}, declared},
		"map": {corev1.Container{
			Args: []string{"pyflyte-map-execute", "--output-prefix", "s3://flyte/runs/map/0", "--resolver", "flytekit.core.legacy_map_task.MapTaskResolver"},
			Env:  []corev1.EnvVar{{Name: "BATCH_JOB_ARRAY_INDEX_VAR_NAME", Value: "INDEX"}, {Name: "INDEX", Value: "7"}},
		}, declared},
		"large":   {corev1.Container{Args: v1("s3://flyte/runs/large/0")}, "Failed BadErrorFile System recoverable"},
		"fine":    {corev1.Container{Args: v1("s3://flyte/runs/fine/0")}, "Succeeded"},
		"private": {corev1.Container{Args: v1("s3://flyte/runs-private/0")}, unknown},
		"denied":  {corev1.Container{Args: v1("s3://denied/0")}, unknown},
		"azure":   {corev1.Container{Args: v1("abfs://flyte/runs/v1/0")}, unknown},
	}
	n := r.namespace(t, "flyte")
	for name, c := range cases {
		pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{"execution-id": "e", "node-id": "n0"}}, Spec: podSpec("app")}
		pod.Spec.Containers[0].Args, pod.Spec.Containers[0].Env = c.container.Args, c.container.Env
		n.create(t, pod, succeeded())
	}
	verdicts, stderr := r.verdicts(t, "-n", n.name, "--orchestrator", "flyte", "--error-store-endpoint", endpoint,
		"--error-store", "s3://flyte/runs", "--error-store", "gs://flyte/runs", "--error-store", "s3://denied")
	for _, v := range verdicts {
		if got := fmt.Sprint(gist(v), map[bool]string{true: ", inconclusive"}[v.Inconclusive]); got != cases[v.Pod.Name].want {
			t.Errorf("%s is %q, want %q", v.Pod.Name, got, cases[v.Pod.Name].want)
		}
	}
	if len(verdicts) != len(cases) || !strings.Contains(stderr, "s3:GetObject on denied") || !strings.Contains(stderr, "--error-store PREFIX") {
		t.Errorf("got %d verdicts, and %q", len(verdicts), stderr)
	}
}
