package render

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/cmd/evaluate/internal/summary"
	"github.com/podfate/podfate/engine"
)

const (
	labelWidth = 10
	// A traceback is cut to this many lines, mostly from its end.
	maxLines = 12
)

// A block is the few aligned lines that describe one verdict.
type block struct {
	w     *strings.Builder
	style Style
}

func blockOf(r *pipeline.Result, style Style) string {
	b, v := block{&strings.Builder{}, style}, &r.Verdict
	several := r.Group != nil && r.Group.Members > 1
	switch {
	case r.Group == nil:
		b.line("pod", bold, r.Name())
	case several:
		b.line("group", bold, r.Name())
		b.line("members", plain, members(r.Group))
	default:
		b.line("group", bold, r.Name())
		b.line("pod", plain, r.Group.Culprit)
	}
	b.line("platform", plain, v.Platform)
	switch {
	case v.Inconclusive:
		b.line("outcome", colorOf(v), string(v.Outcome)+", but inconclusive")
	case v.Recovered:
		b.line("outcome", colorOf(v), string(v.Outcome)+", but its task has since succeeded")
	default:
		b.line("outcome", colorOf(v), string(v.Outcome))
	}
	if v.Cause != "" {
		if r.Group != nil {
			b.line("step", plain, r.Group.Step)
		}
		if several {
			b.line("culprit", plain, cmp.Or(r.Group.Culprit, "none can be named"))
		}
		b.line("cause", plain, join(" in ", string(v.Cause), v.Container))
		b.line("code", plain, v.Code)
		b.line("message", plain, v.Message)
		b.log(v)
		for _, c := range v.Changed {
			b.line("changed", plain, change(c))
		}
		b.line("fault", plain, string(v.Origin))
		b.line("retry", plain, retrySentence(v))
	} else {
		b.log(v)
	}
	if !v.Recorded.IsZero() {
		b.line("recorded", plain, "by the controller at "+stamp(v.Recorded, minutes)+" UTC; the evidence has gone since")
	}
	if r.Group == nil || r.Group.Members != 1 || !strings.HasPrefix(v.Rule, "group_") { // which only says that the one pod decides
		b.line("rule", plain, v.Rule)
	}
	for _, exit := range v.Ignored {
		b.line("ignored", plain, fmt.Sprintf("%s exited %d: %s (%s)", exit.Container, exit.ExitCode, exit.Why, exit.Rule))
	}
	if v.RecheckAfter > 0 {
		b.line("recheck", plain, fmt.Sprintf("in %s, when the clock alone changes the answer", v.RecheckAfter))
	}
	if o := v.Orchestrator; o != nil {
		b.line(o.Name, plain, record(o))
		if points := summary.DisagreementOf(v).Topics; points != "" {
			b.line("", yellow, "! disagrees on "+points)
		}
	}
	for _, sentence := range v.Advice {
		b.line("advice", plain, sentence)
	}
	if r.Explanation != nil {
		b.explain(r.Explanation)
	}
	if r.Parts != nil {
		for _, p := range r.Parts.Members {
			b.line(p.Part, plain, fmt.Sprintf("%s (%s): %s", p.Pod, join(", ", string(p.Outcome), string(p.Cause)), p.Why))
		}
	}
	return b.w.String()
}

func (b block) log(v *engine.Verdict) {
	lines, label := v.LogExcerpt, "log"
	if len(lines) == 0 { // a stored bundle or a custom rule may give only the line
		lines = []string{v.LogLine}
	}
	for _, line := range beyond(v.Message, lines) {
		b.line(label, plain, line)
		label = ""
	}
}

// beyond returns the lines of a log, unless the message has the only one.
func beyond(message string, lines []string) []string {
	if len(lines) == 1 && strings.HasSuffix(message, lines[0]) {
		return nil
	}
	return lines
}

func members(v *engine.GroupVerdict) string {
	if v.Collateral == 0 {
		return strconv.Itoa(v.Members)
	}
	return fmt.Sprintf("%d, with %d as collateral", v.Members, v.Collateral)
}

func (b block) explain(e *engine.Explanation) {
	for _, c := range e.Containers {
		b.line("role", plain, join(": ", c.Name+" is "+c.Role, c.Why))
	}
	for _, f := range e.Outranked {
		b.line("outranked", plain, fmt.Sprintf("%s (%s)", join(" in ", cmp.Or(string(f.Cause), "no cause"), f.Container), f.Rule))
	}
}

func (b block) line(label string, c color, text string) {
	if text == "" {
		return
	}
	width := 0
	if b.style.Width > 0 {
		width = max(b.style.Width-labelWidth-2, 20)
	}
	var lines []string
	for line := range strings.Lines(strings.TrimRight(text, " \r\n")) {
		line = strings.ReplaceAll(strings.TrimRight(line, " \r\n"), "\t", "    ")
		lines = append(lines, wrap(Safe(line), width)...)
	}
	if cut := len(lines) - maxLines + 1; cut > 1 {
		lines = slices.Replace(lines, 3, 3+cut, fmt.Sprintf("… %d more lines; -o json has them all", cut))
	}
	for _, line := range lines {
		fmt.Fprintf(b.w, "%s  %s\n", b.style.paint(faint, fmt.Sprintf("%-*s", labelWidth, Safe(label))), b.style.paint(c, line))
		label = ""
	}
}

func retrySentence(v *engine.Verdict) string {
	switch r := v.Retry; {
	case v.Inconclusive:
		return "not on this evidence"
	case !v.Recoverable:
		return "no: it is permanent"
	case r == nil && v.Outcome == engine.OutcomeFailed:
		return "yes"
	case r == nil:
		return "not yet: it is recoverable, and the pod is not over"
	case r.Action == engine.ActionStop && r.Reason != "":
		return "no: " + r.Reason
	case r.Action == engine.ActionStop:
		return fmt.Sprintf("no: the %s budget is spent", r.Budget)
	default:
		parts := []string{"yes"}
		if r.After > 0 {
			parts = append(parts, "in "+r.After.String())
		}
		if r.Memory != "" {
			parts = append(parts, "with "+quantity(r.Memory)+" of memory")
		}
		if r.AvoidNode != "" {
			parts = append(parts, "away from "+r.AvoidNode)
		}
		if r.Remaining == nil {
			return join(", ", parts...)
		}
		if r.By != "" {
			return fmt.Sprintf("%s (by its %s, which has %d more after that)", join(", ", parts...), r.By, *r.Remaining)
		}
		return fmt.Sprintf("%s (%s budget, %d more after that)", join(", ", parts...), r.Budget, *r.Remaining)
	}
}

// change words one since the last success.
func change(c engine.Change) string {
	switch {
	case c.From == "":
		return fmt.Sprintf("%s, since the last success: %s is new", c.What, c.To)
	case c.To == "":
		return fmt.Sprintf("%s, since the last success: %s is gone", c.What, c.From)
	}
	return fmt.Sprintf("%s, since the last success: from %s to %s", c.What, c.From, c.To)
}

// phases words what follows from those that are an orchestrator's terms of art.
var phases = map[string]string{
	"Count": "and count it against the Job's retries", "Ignore": "and not count it against the Job's retries",
	"FailJob": "and fail the whole Job", "FailIndex": "and give up its index",
	"RetryableFailure": "and retry it", "PermanentFailure": "and not retry it",
}

// record words what an orchestrator would record.
func record(o *engine.OrchestratorRecord) string {
	parts := []string{"would record " + string(o.Outcome)}
	if o.Phase != "" && o.Phase != string(o.Outcome) && phases[o.Phase] == "" {
		parts = append(parts, "in its phase "+o.Phase)
	}
	if o.Origin != "" {
		parts = append(parts, "as "+summary.Fault(o.Origin))
	}
	if o.Code != "" {
		parts = append(parts, "with the code "+o.Code)
	}
	return join(": ", join(", ", append(parts, phases[o.Phase])...), oneLine(o.Message, 200))
}

// join joins the parts that are not empty.
func join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}
