package records

import (
	"encoding/json"
	"os"
	"reflect"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/expect"
)

func storedPods(t *testing.T) map[string]*corev1.Pod {
	t.Helper()
	text, err := os.ReadFile("../../testdata/stored/version-1/annotated-pods.json")
	check(t, err)
	var list corev1.PodList
	check(t, json.Unmarshal(text, &list))
	pods := map[string]*corev1.Pod{}
	for _, pod := range list.Items {
		pods[pod.Name] = &pod
	}
	return pods
}

// What was read is written to a bare pod, so that a field which is dropped on the way shows.
func TestStoredAnnotationsOpenWhole(t *testing.T) {
	for name, pod := range storedPods(t) {
		var again corev1.Pod
		check(t, OnPod(pod).Annotate(&again))
		for _, key := range []string{"podfate.io/verdict", "podfate.io/evidence"} {
			if err := expect.Compare(json.RawMessage(again.Annotations[key]), []byte(pod.Annotations[key])); err != nil {
				t.Errorf("%s of %s: %v", key, name, err)
			}
		}
		if got, want := again.Annotations["podfate.io/events"], pod.Annotations["podfate.io/events"]; got != want {
			t.Errorf("the Events of %s are %q, want %q", name, got, want)
		}
	}
}

// Judged anew without their evidence, these would be a success and a plain exit.
func TestStoredVerdictsOutliveTheirEvidence(t *testing.T) {
	pods := storedPods(t)
	for name, cause := range map[string]engine.Cause{"preempted": engine.CausePreempted, "nightly-78vdw": engine.CauseMissingDependency} {
		r := OnPod(pods[name])
		if r.Verdict.Outcome != engine.OutcomeFailed || r.Verdict.Cause != cause || !r.Outlived(&engine.Request{Pod: pods[name]}) {
			t.Errorf("%s has the record %+v", name, r)
		}
	}
}

func TestStoredHistoriesOpenWhole(t *testing.T) {
	text, err := os.ReadFile("../../testdata/stored/history-1/histories.yaml")
	check(t, err)
	var list unstructured.UnstructuredList
	if check(t, yaml.Unmarshal(text, &list)); len(list.Items) == 0 {
		t.Fatal("there is none")
	}
	for _, stored := range list.Items {
		h, err := Decode(&stored)
		check(t, err)
		if again, err := h.With(&History{}).Encode(); err != nil || !reflect.DeepEqual(again.Object, stored.Object) {
			t.Errorf("%v has become %v (%v)", stored.Object, again, err)
		}
	}
}
