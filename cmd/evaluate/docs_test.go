//go:build unix

package main_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	codeBlock = regexp.MustCompile("(?ms)^```([\\w-]*)\n(.*?)^```$")
	fileTitle = regexp.MustCompile(`^(?:#|//) ([\w/-]+\.\w+)\n`)
	// A command may go on after a backslash, and its output is the lines up to the next.
	shownCommand = regexp.MustCompile(`(?m)^\$ ((?:.*\\\n)*.*)\n((?:(?:[^$\n].*)?\n)*)`)
	link         = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading      = regexp.MustCompile(`(?m)^#+ (.*)$`)
)

func manual(t *testing.T) (pages []string) {
	t.Helper()
	for _, pattern := range []string{"README.md", "CONTRIBUTING.md", "docs/*.md", "examples/*/README.md"} {
		found, err := filepath.Glob(filepath.Join(root, pattern))
		check(t, err)
		pages = append(pages, found...)
	}
	return pages
}

// TestManual follows each page in a copy of the repository. It saves the blocks that begin with a
// file's name, runs the console blocks, and compares what they print, where "…" stands for anything.
func TestManual(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"bundles", "cmd", "engine", "internal", "policies", "testdata"} {
		check(t, os.CopyFS(filepath.Join(dir, name), os.DirFS(filepath.Join(root, name))))
	}
	for _, name := range []string{"go.mod", "go.sum", "Makefile"} {
		writeFile(t, dir, name, string(readFile(t, root, name)))
	}
	// This kubectl replays what a real one printed.
	kubectl := writeFile(t, dir, "installed/kubectl", "#!/bin/sh\ncat testdata/kubectl/pods-jobs-events.json\n")
	check(t, os.Chmod(kubectl, 0o700))
	installed := filepath.Dir(kubectl)
	env := append(os.Environ(), "GOBIN="+installed, "PATH="+installed+":"+os.Getenv("PATH"), "MAKEFLAGS=", "MAKELEVEL=",
		"PODFATE_URL=http://"+serve(t, nil).addr, "KUBECONFIG="+startCluster(t).Kubeconfig("ml"))

	for _, page := range manual(t) {
		t.Run(strings.TrimPrefix(page, root+"/"), func(t *testing.T) {
			for _, block := range codeBlock.FindAllStringSubmatch(string(readFile(t, page)), -1) {
				language, text := block[1], block[2]
				if title := fileTitle.FindStringSubmatch(text); title != nil {
					writeFile(t, dir, title[1], text)
				} else if language == "console" {
					followConsole(t, dir, env, text)
				}
			}
		})
	}
}

func followConsole(t *testing.T, dir string, env []string, text string) {
	t.Helper()
	for _, shown := range shownCommand.FindAllStringSubmatch(text, -1) {
		command, want := shown[1], shown[2]
		for _, tool := range []string{"opa", "openssl", "python3"} {
			if _, err := exec.LookPath(tool); err != nil && strings.Contains(command, tool+" ") {
				t.Skipf("the rest of the page needs %s", tool)
			}
		}
		cmd := exec.CommandContext(t.Context(), "sh", "-c", command)
		cmd.Dir, cmd.Env = dir, env
		got, err := cmd.CombinedOutput()
		pattern := `(?s)\A` + strings.ReplaceAll(regexp.QuoteMeta(want), "…", ".*") + `\z`
		if err != nil || !regexp.MustCompile(pattern).Match(got) {
			t.Errorf("$ %s\n%s(error: %v), and the page shows:\n%s", command, got, err, want)
		}
	}
}

// The README's other commands would run this test again, so they must be ones that CI runs.
// Its shell-session needs a cluster, and the end-to-end tests follow that.
func TestCIRunsWhatTheREADMELeavesOver(t *testing.T) {
	script := string(readFile(t, root, ".ci", "run"))
	for _, block := range codeBlock.FindAllStringSubmatch(string(readFile(t, root, "README.md")), -1) {
		if block[1] != "console" && block[1] != "shell-session" && !strings.Contains(script, "\n"+block[2]) {
			t.Errorf("nothing runs:\n%s", block[2])
		}
	}
}

func TestManualLinks(t *testing.T) {
	for _, page := range manual(t) {
		for _, l := range link.FindAllStringSubmatch(codeBlock.ReplaceAllString(string(readFile(t, page)), ""), -1) {
			target := page
			if l[1] != "" {
				target = filepath.Join(filepath.Dir(page), l[1])
			}
			if _, err := os.Stat(target); err != nil || l[2] != "" && !hasHeading(t, target, l[2]) {
				t.Errorf("%s: the link %s leads nowhere", page, l[0])
			}
		}
	}
}

func hasHeading(t *testing.T, page, anchor string) bool {
	t.Helper()
	for _, h := range heading.FindAllStringSubmatch(string(readFile(t, page)), -1) {
		if strings.NewReplacer(" ", "-", "'", "").Replace(strings.ToLower(h[1])) == anchor {
			return true
		}
	}
	return false
}
