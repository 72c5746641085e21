//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// tool finds a program in CONTROL_PLANE, or else on the PATH.
func tool(t *testing.T, name string) string {
	t.Helper()
	path, err := exec.LookPath(filepath.Join(os.Getenv("CONTROL_PLANE"), name))
	if err != nil {
		path, err = exec.LookPath(name)
	}
	check(t, err)
	return path
}

// eventually waits for a condition, which returns what is still wrong.
func eventually(t *testing.T, condition func() error) {
	t.Helper()
	deadline := time.Now().Add(100 * time.Second)
	for err := condition(); err != nil; err = condition() {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting: %v", err)
		}
		time.Sleep(200 * time.Millisecond)
	}
}

func freeAddr(t *testing.T) string {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	check(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

// fetch returns a page, or an error unless its status is 200.
func fetch(ctx context.Context, url string) (string, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return "", err
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return "", err
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	if resp.StatusCode != http.StatusOK {
		return "", fmt.Errorf("%s: %s: %s", url, resp.Status, body)
	}
	return string(body), err
}

// A process is a program that can be stopped and started again. It ends with the test that made it.
type process struct {
	path string
	args []string
	log  string
	cmd  *exec.Cmd
}

func launch(t *testing.T, path string, args ...string) *process {
	t.Helper()
	p := &process{path: path, args: args, log: filepath.Join(t.TempDir(), "log")}
	p.start(t)
	t.Cleanup(func() {
		_ = p.stop(syscall.SIGKILL)
		if log := p.output(t); t.Failed() {
			t.Logf("the log of %s ends:\n%s", filepath.Base(path), log[max(0, len(log)-1500):])
		}
	})
	return p
}

func (p *process) start(t *testing.T) {
	t.Helper()
	log, err := os.OpenFile(p.log, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	check(t, err)
	defer log.Close()
	p.cmd = exec.CommandContext(context.Background(), p.path, p.args...)
	p.cmd.Stdout, p.cmd.Stderr = log, log
	check(t, p.cmd.Start())
}

func (p *process) stop(signal syscall.Signal) error {
	if err := p.cmd.Process.Signal(signal); err != nil {
		return err
	}
	return p.cmd.Wait()
}

func (p *process) output(t *testing.T) string {
	t.Helper()
	log, err := os.ReadFile(p.log)
	check(t, err)
	return string(log)
}
