package diff

import (
	"fmt"
	"strings"

	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/cmd/evaluate/internal/words"
	"github.com/podfate/podfate/engine"
)

// A dump holds only what the old policy asked for, so a new rule may seem to change nothing for want of its evidence.

// noteLack counts a pod in trouble under each kind of evidence that a changed rule reads and nobody looked for.
func (c Comparison) noteLack(r *pipeline.Result, lacking map[engine.Evidence]int) {
	req := &r.Input.Request
	for evidence, lacks := range map[engine.Evidence]bool{
		engine.EvidenceLogs: req.Logs == nil, engine.EvidenceEvents: req.Events == nil, engine.EvidenceErrorFiles: req.ErrorFiles == nil,
		engine.EvidenceNode: req.Node == nil, engine.EvidenceOwners: req.Owners == nil && req.Job == nil,
	} {
		if lacks && c.Reads[evidence] != nil && r.Group == nil && r.Troubled() {
			lacking[evidence]++
		}
	}
}

func lackOf(evidence engine.Evidence, rules []string, pods int) string {
	return fmt.Sprintf("the input has no %s for %s in trouble, so it cannot show what %s would change",
		evidence, words.Count(pods, "pod"), strings.Join(rules, " and "))
}
