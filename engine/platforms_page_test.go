package engine_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"
)

// A description is as much of a platform's as its page shows.
type description struct {
	Title   string
	KnownBy struct {
		Labels                            map[string]string
		Owners, Commands, Containers, Env []string
	} `json:"known_by"`
	Work, Helpers, Bystanders []string
	Inconclusive              map[string]string
	Exits                     []json.RawMessage
	Variants                  []json.RawMessage
	When                      json.RawMessage
}

func (d *description) marks() (marks []string) {
	for _, key := range slices.Sorted(maps.Keys(d.KnownBy.Labels)) {
		marks = append(marks, "the label `"+strings.TrimSuffix(key+"="+d.KnownBy.Labels[key], "=*")+"`")
	}
	for _, kind := range d.KnownBy.Owners {
		marks = append(marks, "an owner `"+kind+"`")
	}
	for _, program := range d.KnownBy.Commands {
		marks = append(marks, "the command `"+program+"`")
	}
	for _, name := range d.KnownBy.Containers {
		marks = append(marks, "a container `"+name+"`")
	}
	for _, name := range d.KnownBy.Env {
		marks = append(marks, "the variable `"+name+"`")
	}
	return marks
}

func (d *description) row(t *testing.T) string {
	names := func(list []string) string {
		return strings.ReplaceAll("`"+strings.Join(list, "`, `")+"`", "``", "")
	}
	var exits []string
	for _, text := range d.Exits {
		var exit struct {
			Codes      []int
			Containers []string
			Meaning    string
		}
		check(t, json.Unmarshal(text, &exit))
		subject := strings.TrimSpace(names(exit.Containers) + " " + strings.Trim(fmt.Sprint(exit.Codes), "[]"))
		exits = append(exits, strings.TrimPrefix(subject+": "+exit.Meaning, ": "))
	}
	doubts := strings.ReplaceAll(strings.Join(slices.Sorted(maps.Keys(d.Inconclusive)), ", "), "_zero", " 0")
	return fmt.Sprintf("| %s | %s | %s | %s | %s | %s |\n",
		d.Title, names(d.Work), names(d.Helpers), names(d.Bystanders), doubts, strings.Join(exits, "<br>"))
}

// TestPlatformsPage generates the part of the page below its mark.
func TestPlatformsPage(t *testing.T) {
	const name, mark = "../docs/platforms.md", "<!-- Generated from the policy's data by `make generate`. -->\n"
	page, err := os.ReadFile(name)
	check(t, err)
	page, _, _ = bytes.Cut(page, []byte(mark))
	page = append(page, mark...)
	files, err := filepath.Glob("../policies/podfate/platforms/*/data.yaml")
	check(t, err)
	for _, file := range files {
		text, err := os.ReadFile(file)
		check(t, err)
		var d description
		check(t, yaml.Unmarshal(text, &d))
		page = fmt.Appendf(page, "\n### %s\n\n%s. Known by %s.\n\n", filepath.Base(filepath.Dir(file)), d.Title, strings.Join(d.marks(), ", or "))
		page = append(page, "| Pod | Work | Helpers | Bystanders | Inconclusive | Exit codes |\n|---|---|---|---|---|---|\n"...)
		othersLeft := true
		d.Title = "any"
		for _, changes := range d.Variants {
			var variant description
			check(t, errors.Join(yaml.Unmarshal(text, &variant), json.Unmarshal(changes, &variant)))
			page, othersLeft, d.Title = append(page, variant.row(t)...), variant.When != nil, "any other"
		}
		if othersLeft {
			page = append(page, d.row(t)...)
		}
	}
	golden(t, name, page)
}
