//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestAlerts(t *testing.T) {
	output(t, exec.CommandContext(t.Context(), tool(t, "promtool"), "test", "rules", "../deploy/alerts_test.yaml"))
}

// A prometheus is the address of one.
type prometheus string

func startPrometheus(t *testing.T, target *replica) prometheus {
	t.Helper()
	dir, addr := t.TempDir(), freeAddr(t)
	config := fmt.Sprintf("{global: {scrape_interval: 1s}, scrape_configs: [{job_name: podfate, static_configs: [{targets: [%q]}]}]}", target.metricsAddr)
	check(t, os.WriteFile(filepath.Join(dir, "config.yaml"), []byte(config), 0o600))
	launch(t, tool(t, "prometheus"), "--config.file", filepath.Join(dir, "config.yaml"), "--storage.tsdb.path", dir, "--web.listen-address", addr)
	return prometheus(addr)
}

func (p prometheus) testDashboard(t *testing.T) {
	var dashboard struct {
		Panels []struct {
			Title   string
			Targets []struct{ Expr string }
		}
	}
	text, err := os.ReadFile(chart + "/files/dashboard.json")
	check(t, err)
	if check(t, json.Unmarshal(text, &dashboard)); len(dashboard.Panels) == 0 {
		t.Fatal("the dashboard has no panel")
	}
	variables := strings.NewReplacer("$__range", "1h", "$__rate_interval", "1m", "$namespace", ".*")
	for _, panel := range dashboard.Panels {
		for _, target := range panel.Targets {
			want := `"value"`
			if panel.Title == "Failures by namespace" {
				want = `{"namespace":"permanent"},"value":[` // whose one failure began its series
			}
			eventually(t, func() error {
				answer, err := fetch(t.Context(), "http://"+string(p)+"/api/v1/query?query="+url.QueryEscape(variables.Replace(target.Expr)))
				if _, rest, found := strings.Cut(answer, want); err == nil && (!found || want != `"value"` && !strings.Contains(rest[:22], `"1"`)) {
					return fmt.Errorf("%s: %s", panel.Title, answer)
				}
				return err
			})
		}
	}
}
