package live

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/cmd/evaluate/internal/words"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cluster"
	"github.com/podfate/podfate/engine/records"
)

// A tally is the first gap of a kind, which speaks for the rest.
type tally struct {
	cluster.Gap
	first string
	pods  int
}

// count tells a watch of each new kind of gap at once, since it has no end to wait for. The pod is nil for those of no pod.
func (f *Fetcher) count(pod *corev1.Pod, gaps []cluster.Gap) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, gap := range gaps {
		i := slices.IndexFunc(f.gaps, func(t *tally) bool { return t.Evidence == gap.Evidence && remedy(t.Gap) == remedy(gap) })
		isNew := i < 0
		if isNew {
			i, f.gaps = len(f.gaps), append(f.gaps, &tally{Gap: gap})
		}
		t := f.gaps[i]
		if pod != nil {
			t.first, t.pods = cmp.Or(t.first, nameOf(pod)), t.pods+1
		}
		if isNew && f.watching {
			f.Warn(t.String())
		}
	}
}

// Warnings has one line for each kind of evidence that could not be had.
func (f *Fetcher) Warnings() (warnings []string) {
	for _, t := range f.gaps {
		warnings = append(warnings, t.String())
	}
	return warnings
}

var nouns = map[engine.Evidence]string{
	engine.EvidenceLogs: "the log", engine.EvidenceErrorFiles: "the error files", engine.EvidenceEvents: "Events",
	engine.EvidenceNode: "the Node", engine.EvidenceOwners: "the owners",
	engine.EvidenceNodes: "the Nodes to compare with the demands", engine.EvidenceStorage: "all the storage",
}

func (t *tally) String() string {
	text := "could not get " + nouns[t.Evidence] + " of " + t.first
	switch {
	case errors.Is(t.Err, records.ErrUnusable):
		return t.Err.Error()
	case t.Evidence == engine.EvidenceHistory:
		text = "could not look for runs that are gone"
	case t.pods == 0 && t.Evidence == engine.EvidenceOwners:
		text = "could not look for Jobs that have no pod"
	case t.pods == 0:
		text += "an owner"
	case t.pods > 1:
		text += " and " + words.Count(t.pods-1, "more pod")
	}
	if t.Right != "" {
		return fmt.Sprintf("%s: forbidden; %s", text, remedy(t.Gap))
	} else if remedy(t.Gap) != "" {
		return fmt.Sprintf("%s: %v; %s", text, t.Err, remedy(t.Gap))
	}
	return fmt.Sprintf("%s: %v", text, t.Err)
}

func remedy(gap cluster.Gap) string {
	switch {
	case gap.Right != "":
		return fmt.Sprintf("that takes the right %q", gap.Right)
	case errors.Is(gap.Err, cluster.ErrNotAllowed):
		return "--error-store PREFIX allows one"
	}
	return ""
}
