package engine

import (
	"slices"
	"strings"

	"github.com/podfate/podfate/internal/mask"
)

// maxText is more than the kubelet keeps of all of a pod's termination messages.
const maxText = 16 << 10

// safe returns a function that makes a text of the policy's fit to show.
func safe(m mask.Masker) func(*string) {
	return func(text *string) {
		if *text != "" {
			*text = shortened(m.Text(*text), maxText)
		}
	}
}

// shortened cuts out the middle, since a message begins with what failed and ends with why.
func shortened(text string, limit int) string {
	const gap = " … "
	if len(text) <= limit {
		return text
	}
	half := max(0, limit-len(gap)) / 2
	return strings.ToValidUTF8(text[:half], "") + gap + strings.ToValidUTF8(text[len(text)-half:], "")
}

// Shortened returns the verdict with each of its texts cut in the middle to a number of bytes.
func (v Verdict) Shortened(limit int) Verdict {
	v.eachText(func(text *string) { *text = shortened(*text, limit) })
	return v
}

// eachText shows visit all the free text in a verdict. It first copies what the verdict shares with its own copies.
func (v *Verdict) eachText(visit func(*string)) {
	v.Advice, v.Ignored, v.Needs = slices.Clone(v.Advice), slices.Clone(v.Ignored), slices.Clone(v.Needs)
	v.LogExcerpt = slices.Clone(v.LogExcerpt)
	texts := slices.Concat(
		[]*string{(*string)(&v.Cause), &v.Code, &v.Message, &v.LogLine, &v.Signature},
		fieldOf(v.Advice, func(sentence *string) *string { return sentence }),
		fieldOf(v.LogExcerpt, func(line *string) *string { return line }),
		fieldOf(v.Ignored, func(exit *IgnoredExit) *string { return &exit.Why }),
		fieldOf(v.Needs, func(need *Need) *string { return &need.Location }),
	)
	v.Changed = slices.Clone(v.Changed)
	for i := range v.Changed {
		texts = append(texts, &v.Changed[i].From, &v.Changed[i].To)
	}
	if v.Retry != nil {
		v.Retry = new(*v.Retry)
		texts = append(texts, &v.Retry.Reason)
	}
	if v.Orchestrator != nil {
		v.Orchestrator = new(*v.Orchestrator)
		texts = append(texts, &v.Orchestrator.Code, &v.Orchestrator.Message)
	}
	if v.Diagnosis != nil {
		v.Diagnosis = new(*v.Diagnosis)
		texts = append(texts, &v.Diagnosis.Message)
	}
	for _, text := range texts {
		visit(text)
	}
}
