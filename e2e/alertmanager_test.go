//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
)

// An alertmanager has the manual's route. What it would send to people goes to the test.
type alertmanager struct {
	*process
	addr string

	mu   sync.Mutex
	sent []string
}

func startAlertmanager(t *testing.T) *alertmanager {
	t.Helper()
	a, dir := &alertmanager{addr: freeAddr(t)}, t.TempDir()
	people := httptest.NewServer(a)
	t.Cleanup(people.Close)
	manual, err := os.ReadFile("../docs/controller.md")
	check(t, err)
	route := regexp.MustCompile("(?s)```yaml\n(route:.*?)```").FindStringSubmatch(string(manual))[1]
	config := strings.NewReplacer("route:\n", "route:\n  group_wait: 1s\n  group_interval: 1s\n", "vision", "nightly").Replace(route) +
		fmt.Sprintf("receivers: [{name: platform, webhook_configs: [{url: %q}]}, {name: nightly, webhook_configs: [{url: %[1]q}]}]", people.URL)
	check(t, os.WriteFile(filepath.Join(dir, "config.yaml"), []byte(config), 0o600))
	a.process = launch(t, tool(t, "prometheus-alertmanager"), "--config.file", filepath.Join(dir, "config.yaml"), "--storage.path", dir,
		"--web.listen-address", a.addr, "--cluster.listen-address=")
	return a
}

func (a *alertmanager) ServeHTTP(_ http.ResponseWriter, r *http.Request) {
	var message struct {
		Receiver string
		Alerts   []struct {
			Status              string
			Labels, Annotations map[string]string
		}
	}
	_ = json.NewDecoder(r.Body).Decode(&message) // the test would wait in vain
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, alert := range message.Alerts {
		if labels := alert.Labels; alert.Annotations["description"] != "" {
			a.sent = append(a.sent, fmt.Sprintf("%s %s %s %s %s: %s",
				message.Receiver, alert.Status, labels["alertname"], labels["cause"], labels["origin"], alert.Annotations["summary"]))
		}
	}
}

// await takes the start of a line: the receiver, the status, the alert's name, its cause, its origin and its summary.
func (a *alertmanager) await(t *testing.T, start string) {
	t.Helper()
	eventually(t, func() error {
		a.mu.Lock()
		defer a.mu.Unlock()
		if !slices.ContainsFunc(a.sent, func(line string) bool { return strings.HasPrefix(line, start) }) {
			return fmt.Errorf("no %q among %q", start, a.sent)
		}
		return nil
	})
}
