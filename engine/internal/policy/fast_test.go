package policy

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podfate/podfate/engine/internal/bundle"
	"github.com/podfate/podfate/engine/internal/contract"
	"github.com/podfate/podfate/engine/internal/eval/convert"
	"github.com/podfate/podfate/engine/internal/eval/plan"
	"github.com/podfate/podfate/engine/internal/input"
	"github.com/podfate/podfate/internal/testkit/testcases"
)

type fastCase struct {
	input.Document
	ID    string
	Files []struct {
		Name    string
		Content []byte
	} `json:"errorFiles"`
}

// A failure on the fast path is hidden by the reference evaluator, and would only show as slowness.
func TestFastPathNeverHandsOver(t *testing.T) {
	for _, addons := range [][]string{nil, glob(t, "../../../bundles/*/.manifest"), glob(t, "../../testdata/odd/*.rego")} {
		for i := range addons {
			addons[i] = strings.TrimSuffix(addons[i], ".manifest")
		}
		runCasesFast(t, addons)
	}
}

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	names, _ := filepath.Glob(pattern)
	if len(names) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	return names
}

func runCasesFast(t *testing.T, addons []string) {
	t.Helper()
	sources, err := bundle.Reader{}.ReadAll(t.Context(), bundle.Named(addons...), nil)
	if err != nil {
		t.Fatal(err)
	}
	p, err := Load(t.Context(), sources, Options{})
	if err != nil {
		t.Fatal(err)
	}
	if p.fast == nil {
		t.Fatal(p.Fallback)
	}
	for _, c := range testcases.Load(t, fastCase{Document: input.Document{Now: "2026-12-01T00:00:00Z"}}) {
		for _, file := range c.Files {
			c.ErrorFiles = append(c.ErrorFiles, input.DecodeErrorFile(file.Name, file.Content))
		}
		if err := p.fast.Eval(t.Context(), contract.Verdict, &c.Document, &struct{}{}); err != nil {
			t.Errorf("%s under %v: %v", c.ID, addons, err)
		}
	}
}

func TestAPanicBecomesAnError(t *testing.T) {
	broken := &Policy{} // it has no evaluator at all
	if err := broken.Eval(t.Context(), 0, contract.Verdict, &input.Document{}, &struct{}{}); err == nil {
		t.Error("got no error")
	}
}

// One careless reference can have every verdict convert a pod's largest part.
func TestTheBuiltinPolicyLeavesManagedFieldsUnread(t *testing.T) {
	var paths plan.Paths
	_, rest, _ := bytes.Cut(prebuiltPaths, []byte(contract.Verdict.Ref().String()))
	must(0, json.NewDecoder(bytes.NewReader(rest)).Decode(&paths))
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: "p", ManagedFields: []metav1.ManagedFieldsEntry{{Manager: "kubelet"}}}}
	cut, err := convert.Cutter[input.Document](&paths)(new(plan.Arena), &input.Document{Pod: pod})
	if text := plan.Solid(cut).String(); err != nil || !strings.Contains(text, `"name": "p"`) || strings.Contains(text, "managedFields") {
		t.Errorf("the input is %s (%v)", text, err)
	}
}
