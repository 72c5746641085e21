//go:build e2e

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// TestREADME follows the lines that need a cluster.
func TestREADME(t *testing.T) {
	t.Parallel()
	c := startCluster(t, "garbage-collector-controller")
	c.runPods(t)
	c.startScheduler(t)
	readme, err := os.ReadFile("../README.md")
	check(t, err)
	var commands [][]string
	for _, block := range regexp.MustCompile("(?s)```shell-session\n(.*?)```").FindAllStringSubmatch(string(readme), -1) {
		commands = append(commands, regexp.MustCompile(`(?m)^\$ (.*)\n((?:[^$].*\n)*)`).FindAllStringSubmatch(block[1], -1)...)
	}
	if len(commands) < 8 {
		t.Fatalf("the README has only the commands %q", commands)
	}
	path := strings.Join([]string{filepath.Dir(tool(t, "helm")), filepath.Dir(os.Getenv("EVALUATE")), os.Getenv("PATH")}, ":")
	for _, shown := range commands {
		command := strings.Replace(shown[1], " --wait", "", 1) // for pods that only a real kubelet could run
		awaitOutput(t, func() *exec.Cmd {
			cmd := exec.CommandContext(t.Context(), "sh", "-ec", command+"; echo done")
			cmd.Dir, cmd.Env = "..", slices.Concat(c.helm(t).Env, []string{"PATH=" + path, "IMAGE=podfate", "HOME=" + c.dir})
			return cmd
		}, strings.ReplaceAll(regexp.QuoteMeta(shown[2]), "…", "(?s:.*)")+"done")
		if strings.HasPrefix(command, "helm install") {
			d := deployed(t, c)
			d.proxyWebhook(t, d.replica(t))
		}
	}
}
