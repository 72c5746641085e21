package main_test

import (
	"bytes"
	"encoding/json"
	"math"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/podfate/podfate/cmd/evaluate/internal/summary"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cost"
	"github.com/podfate/podfate/internal/testkit/testcases"
)

func morningSummary(t *testing.T, flags ...string) (s summary.Summary) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), binary, append(flags, "--summary", "-o", "json", "--now", testcases.MorningNow.Format(time.RFC3339))...)
	cmd.Stdin = bytes.NewReader(testcases.Morning())
	output, err := cmd.Output()
	check(t, err)
	check(t, json.Unmarshal(output, &s))
	return s
}

func expectStories(t *testing.T, s summary.Summary, stories []testcases.Story) {
	t.Helper()
	if len(s.Incidents) != len(stories) {
		text, _ := json.MarshalIndent(s.Incidents, "", " ")
		t.Fatalf("%d stories came out as %s", len(stories), text)
	}
	for i, want := range stories {
		got := s.Incidents[i]
		if string(got.Cause) != want.Cause || string(got.Origin) != want.Origin || got.Pods != want.Pods || got.Collateral != want.Collateral {
			t.Errorf("incident %d is %+v, want %+v", i, got, want)
		}
		if got.First.IsZero() || got.Last.Before(got.First) || got.NextStep == "" || len(got.Namespaces) == 0 || len(got.Nodes) == 0 {
			t.Errorf("incident %d lacks a part: %+v", i, got)
		}
	}
}

func TestEachStoryOfABadMorningIsOneIncident(t *testing.T) {
	t.Parallel()
	s := morningSummary(t, "--by", "label:team")
	expectStories(t, s, testcases.Stories)
	if s.Pods != testcases.MorningPods || s.Inconclusive != testcases.MorningInconclusive {
		t.Errorf("got %d pods, of which %d are inconclusive", s.Pods, s.Inconclusive)
	}

	// Sixteen pods held eight GPUs for two hours, and six of seven attempts held two CPUs for half an hour in vain.
	if gang := s.Incidents[len(s.Incidents)-2].Cost; gang != (cost.Cost{GPUHours: 256, CPUHours: 64, MemoryHours: 256}) {
		t.Errorf("the gang cost %+v", gang)
	}
	if s.Cost.Repeats != 6 || s.Cost.Repeated != (cost.Cost{CPUHours: 6, MemoryHours: 24}) || s.Cost.ByOrigin[engine.OriginUser].GPUHours != 256 {
		t.Errorf("the bill is %+v", s.Cost)
	}
	pods, failed, cpu := 0, 0, 0.0
	for _, share := range s.Split {
		pods, failed, cpu = pods+share.Pods, failed+share.Failed, cpu+share.Cost.CPUHours
	}
	if pods != s.Total || failed != s.Outcomes[engine.OutcomeFailed] || math.Abs(cpu-s.Cost.Total.CPUHours) > 1e-6 {
		t.Errorf("the teams add up to %d pods, %d failures and %f CPU-hours", pods, failed, cpu)
	}
}

func TestAFilterChangesNoDenominator(t *testing.T) {
	t.Parallel()
	s := morningSummary(t, "--since", "1d", "--origin", "System", "--by", "namespace")
	expectStories(t, s, slices.DeleteFunc(slices.Clone(testcases.Stories), func(s testcases.Story) bool { return s.LastWeek || s.Origin != "System" }))
	pods := 0
	for _, share := range s.Split {
		pods += share.Pods
	}
	if s.Total != testcases.MorningPods || pods != s.Total || s.Pods != 180+90+12 || s.Nodes[0].Name != "gpu-7" || s.NodesLeftOut == 0 {
		t.Errorf("got %d of %d pods, %d in the split, and the nodes %v and %d more", s.Pods, s.Total, pods, s.Nodes, s.NodesLeftOut)
	}
}

func TestGroupsCostWhatTheirPodsDid(t *testing.T) {
	t.Parallel()
	s := morningSummary(t, "--groups", "-n", "vision-prod", "-l", "team=vision", "--cause", "OOMKilled")
	if len(s.Incidents) != 1 || s.Incidents[0].Pods != 1 || s.Cost.Total.GPUHours != 256 || len(s.Namespaces) > 0 {
		t.Errorf("got %+v", s)
	}
}
