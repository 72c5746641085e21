//go:build e2e

package e2e

import (
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/bcrypt"
)

// startRegistry returns the address of one that wants a password, which Docker's configuration then has.
func startRegistry(t *testing.T, write func(name, content string) string) string {
	t.Helper()
	addr := freeAddr(t)
	hash, err := bcrypt.GenerateFromPassword([]byte("secret"), bcrypt.MinCost)
	check(t, err)
	launch(t, tool(t, "docker-registry"), "serve", write("registry.yaml", fmt.Sprintf(
		"{version: 0.1, storage: {inmemory: {}}, http: {addr: %q}, auth: {htpasswd: {realm: test, path: %q}}}", addr, write("passwords", "team:"+string(hash)))))
	config := fmt.Sprintf(`{"auths": {%q: {"auth": %q}}}`, addr, base64.StdEncoding.EncodeToString([]byte("team:secret")))
	t.Setenv("DOCKER_CONFIG", filepath.Dir(write("config.json", config)))
	eventually(t, func() error {
		_, err := fetch(t.Context(), "http://team:secret@"+addr+"/v2/")
		return err
	})
	return addr
}

func TestRegistry(t *testing.T) {
	dir := t.TempDir()
	write := func(name, content string) string {
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
		return filepath.Join(dir, name)
	}
	addr, key, bundle := startRegistry(t, write), write("key", "a secret that is long enough for HS256"), filepath.Join(dir, "team.tar.gz")
	tag := "oci://" + addr + "/policies/team:stable"
	push := func(container string, flags ...string) (pinned string) {
		rule := write("rule.rego", fmt.Sprintf("package custom.team\n\nignore contains {\"container\": %q}\n", container))
		output(t, evaluate(t, append([]string{"bundle", "build", rule, "--to", bundle}, flags...)...))
		return output(t, evaluate(t, "bundle", "push", bundle, tag))
	}
	const pod = "../testdata/pods/log-shipper.yaml"
	expect := func(want string, args ...string) {
		t.Helper()
		if got, _ := evaluate(t, append(args, "-o", "jsonl", pod)...).CombinedOutput(); !strings.Contains(string(got), want) {
			t.Errorf("%s gives %s, want %s", args, got, want)
		}
	}

	pinned := push("log-shipper", "--signing-key", key)
	expect(`"custom.team"`, "--policy", tag, "--verification-key", key)
	expect("no verification key", "--policy", tag)
	expect("not found", "--policy", tag+"-not")

	t.Log("a service follows the tag, and a digest stays")
	served := &replica{metricsAddr: freeAddr(t)}
	served.process = launch(t, os.Getenv("EVALUATE"), "serve", "--addr", served.metricsAddr, "--policy", tag, "--verification-key", key, "--reload-interval", "100ms")
	served.awaitMetric(t, "podfate_policy_stale 0")
	push("other", "--signing-key", key)
	served.awaitMetric(t, `podfate_policy_reloads_total{result="success"} 1`)
	expect(`"custom.team"`, "--policy", pinned, "--verification-key", key)
	push("unsigned")
	served.awaitMetric(t, "podfate_policy_stale 1")

	t.Log("stock OPA pulls it")
	opa := freeAddr(t)
	launch(t, tool(t, "opa"), "run", "--server", "--skip-version-check", "--addr", opa, "--config-file", write("opa.yaml", fmt.Sprintf(`
persistence_directory: %q
services: {registry: {type: oci, url: "http://%s", credentials: {bearer: {scheme: Basic, token: "team:secret"}}}}
bundles: {team: {service: registry, resource: %q}}`, dir, addr, strings.TrimPrefix(tag, "oci://"))))
	served.await(t, opa+"/v1/data/custom/team/ignore", "unsigned")

	t.Setenv("DOCKER_CONFIG", t.TempDir())
	expect("credential", "--policy", tag)
}
