package main_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/podfate/podfate/internal/testkit/testcluster"
)

// The tests here run the built binary, as users do.
var (
	binary string
	root   string // of the repository
)

func TestMain(m *testing.M) {
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M) error {
	dir, err := os.MkdirTemp("", "evaluate-test-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)

	binary = filepath.Join(dir, "evaluate")
	if root, err = filepath.Abs("../.."); err != nil {
		return err
	}
	if output, err := exec.CommandContext(context.Background(), "go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	if err := os.Setenv("PATH", dir+string(os.PathListSeparator)+os.Getenv("PATH")); err != nil {
		return err
	}
	if m.Run() != 0 {
		return errors.New("tests failed")
	}
	return nil
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestScripts(t *testing.T) {
	faults := t.TempDir() // the manual's examples and the tests' own, under one name
	for _, name := range []string{"faults", "scenarios", "broken"} {
		check(t, os.CopyFS(faults, os.DirFS(filepath.Join(root, "testdata", name))))
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/scripts",
		Setup: func(env *testscript.Env) error {
			env.Setenv("ROOT", root)
			env.Setenv("PODS", filepath.Join(root, "testdata", "pods"))
			env.Setenv("FAULTS", faults)
			env.Setenv("KUBECTL", filepath.Join(root, "testdata", "kubectl"))
			env.Setenv("KUBECONFIG", os.DevNull)
			env.Values[clusterKey{}] = sync.OnceValue(func() *testcluster.Server { return startCluster(t) })
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "host": host, "cluster": cluster},
	})
}

// exits runs evaluate with the arguments after the first, which is the status that it must exit with.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec("evaluate", args[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// host serves the script's files at $URL, to those who bring the token in its argument.
func host(ts *testscript.TestScript, _ bool, args []string) {
	files := http.FileServer(http.Dir(ts.MkAbs(".")))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer "+args[0] {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		files.ServeHTTP(w, r)
	}))
	ts.Defer(server.Close)
	ts.Setenv("URL", server.URL)
}

type clusterKey struct{}

// startCluster serves testdata/cluster: its objects.yaml, and its logs/NAMESPACE/POD/CONTAINER.log.
func startCluster(t *testing.T) *testcluster.Server {
	t.Helper()
	dir := filepath.Join(root, "testdata", "cluster")
	server := testcluster.Start(t, string(readFile(t, dir, "objects.yaml")))
	logs, err := fs.Glob(os.DirFS(dir), "logs/*/*/*.log")
	check(t, err)
	for _, name := range logs {
		server.SetLog(strings.TrimSuffix(strings.TrimPrefix(name, "logs/"), ".log"), string(readFile(t, dir, name)))
	}
	return server
}

// cluster points KUBECONFIG at the script's own cluster. It takes "apply FILE" and "forbid REQUEST...".
// With "tls", it is at $URL too, since a kubeconfig's credentials are used only with TLS.
func cluster(ts *testscript.TestScript, _ bool, args []string) {
	server := ts.Value(clusterKey{}).(func() *testcluster.Server)()
	ts.Setenv("KUBECONFIG", server.Kubeconfig("ml"))
	if len(args) == 1 && args[0] == "tls" {
		secure := httptest.NewTLSServer(server)
		ts.Defer(secure.Close)
		ts.Setenv("URL", secure.URL)
	}
	for i := 1; i < len(args); i++ {
		if args[0] == "apply" {
			server.Apply(ts.ReadFile(args[i]))
		} else {
			server.Fail(args[i], testcluster.Status(http.StatusForbidden))
		}
	}
}
