package engine_test

import (
	"bytes"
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
	Title        string
	Inconclusive map[string]string
	Variants     []description
}

// doubts returns the ends that prove nothing, for any of its kinds of pod.
func (d *description) doubts() string {
	all := map[string]string{}
	for _, one := range append(d.Variants, *d) {
		maps.Copy(all, one.Inconclusive)
	}
	return strings.ReplaceAll(strings.Join(slices.Sorted(maps.Keys(all)), ", "), "_zero", " 0")
}

// TestPlatformsPage generates the part of the page below its mark.
func TestPlatformsPage(t *testing.T) {
	const name, mark = "../docs/platforms.md", "<!-- Generated from the policy's data by `make generate`. -->\n"
	page, err := os.ReadFile(name)
	check(t, err)
	page, _, _ = bytes.Cut(page, []byte(mark))
	page = append(page, mark+"\n| Name and description | Platform | May be inconclusive after |\n|---|---|---|\n"...)
	files, err := filepath.Glob("../policies/podfate/platforms/*/data.yaml")
	check(t, err)
	for _, file := range files {
		text, err := os.ReadFile(file)
		check(t, err)
		var d description
		check(t, yaml.Unmarshal(text, &d))
		page = fmt.Appendf(page, "| [`%s`](%s) | %s | %s |\n", filepath.Base(filepath.Dir(file)), file, d.Title, d.doubts())
	}
	golden(t, name, page)
}
