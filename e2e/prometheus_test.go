//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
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

type panel struct {
	Title   string
	Targets []struct{ Expr string }
}

func panels(t *testing.T) []panel {
	t.Helper()
	var dashboard struct{ Panels []panel }
	text, err := os.ReadFile(chart + "/files/dashboard.json")
	check(t, err)
	if check(t, json.Unmarshal(text, &dashboard)); len(dashboard.Panels) == 0 {
		t.Fatal("the dashboard has no panel")
	}
	return dashboard.Panels
}

// await waits until the answer to each query of a panel matches a pattern.
func (p prometheus) await(t *testing.T, title, pattern string) {
	t.Helper()
	all, variables := panels(t), strings.NewReplacer("$__range", "1h", "$__rate_interval", "1m", "$namespace", ".*")
	for _, target := range all[slices.IndexFunc(all, func(p panel) bool { return p.Title == title })].Targets {
		eventually(t, func() error {
			answer, err := fetch(t.Context(), "http://"+string(p)+"/api/v1/query?query="+url.QueryEscape(variables.Replace(target.Expr)))
			if err == nil && !regexp.MustCompile(pattern).MatchString(answer) {
				return fmt.Errorf("%s: %s", title, answer)
			}
			return err
		})
	}
}

func (p prometheus) testDashboard(t *testing.T) {
	for _, panel := range panels(t) {
		p.await(t, panel.Title, `"value"`)
	}
	p.await(t, "Failures by namespace", `{"namespace":"permanent"},"value":\[[\d.]+,"1"`) // whose one failure began its series
}
