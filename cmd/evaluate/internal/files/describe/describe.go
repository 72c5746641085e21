// Package describe rebuilds a pod, or its evidence, with their Events from what `kubectl describe` prints.
//
// It goes by the names of the fields, and by indentation only where that is left, since pasting
// loses it. What kubectl never prints, such as the restart policy, and what was cut from the text
// stay unset. The policy infers them, in facts/restored.rego.
package describe

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/engine"
)

// ErrNoPod says that the text describes another kind of object.
var ErrNoPod = errors.New("this describes no pod; use kubectl describe pod, or kubectl get pods -o json")

// A line is one of the text, as a field if it looks like one.
type line struct {
	text       string
	indent     int
	key, value string
}

var (
	field = regexp.MustCompile(`^(\w[\w ./-]*?):(?:\s+(.*))?$`)
	// What people write beside the line that matters.
	remark = regexp.MustCompile(`\s+(#|//|<[-=<]|←).*`)
)

func parseLine(text string) line {
	text = strings.TrimRight(strings.ReplaceAll(text, "\u00a0", " "), " \t\r\n")
	bare := strings.TrimLeft(text, " \t")
	l := line{text: text, indent: len(text) - len(bare)}
	if found := field.FindStringSubmatch(bare); found != nil {
		l.key, l.value = found[1], found[2]
	}
	if l.key == "Reason" || l.key == "State" || l.key == "Last State" || l.key == "Status" || l.key == "Exit Code" {
		l.value = remark.ReplaceAllString(l.value, "")
	}
	return l
}

func (l line) bare() string { return l.text[l.indent:] }

// A parser reads one description.
type parser struct {
	lines  []line
	pod    *corev1.Pod
	events []event // nil if the section was cut out
	// deleted is how long ago the grace period of a terminating pod ended.
	deleted *age
	margin  int // the indentation of the pod's own fields
}

// The fields that follow the pod's first ones, and those that only other kinds have.
var (
	sections = []string{
		"Init Containers", "Containers", "Ephemeral Containers", "Readiness Gates", "Conditions", "Volumes", "QoS Class",
		"Node-Selectors", "Tolerations", "Topology Spread Constraints", "Events",
	}
	firstFields = []string{
		"Name", "Namespace", "Priority", "Priority Class Name", "PriorityClassName", "Runtime Class Name", "Service Account",
		"Security Policy", "Node", "Start Time", "Labels", "Annotations", "Status", "Termination Grace Period", "Reason", "Message",
		"SeccompProfile", "IP", "IPs", "Created By", "Controlled By", "Controllers", "NominatedNodeName", "Resources",
	}
	foreignFields = []string{"Pod Template", "Selector", "API Version", "Kind", "Roles", "CreationTimestamp", "StorageClass", "Schedule", "IsDefaultClass"}
)

func newParser(text []string) *parser {
	p := &parser{pod: &corev1.Pod{}}
	for _, l := range text {
		p.lines = append(p.lines, parseLine(l))
	}
	return p
}

// Parse reads the lines of a pod's description. Taken is when it was printed, or zero if nobody knows.
func Parse(text []string, taken time.Time) (engine.Request, error) {
	p := newParser(text)
	p.margin = marginOf(p.lines)
	if err := p.readHead(); err != nil {
		return engine.Request{}, err
	}
	for len(p.lines) > 0 {
		if err := p.readSection(); err != nil {
			return engine.Request{}, err
		}
	}
	if !p.isPod() {
		return engine.Request{}, ErrNoPod
	}
	return engine.Request{Pod: p.pod, Described: true, Events: p.date(taken)}, nil
}

var phases = []corev1.PodPhase{corev1.PodPending, corev1.PodRunning, corev1.PodSucceeded, corev1.PodFailed, corev1.PodUnknown}

func (p *parser) isPod() bool {
	spec := &p.pod.Spec
	return len(spec.InitContainers)+len(spec.Containers) > 0 || p.deleted != nil || slices.Contains(phases, p.pod.Status.Phase) ||
		slices.ContainsFunc(p.events, func(e event) bool {
			return strings.Contains(e.Source.Component, "kubelet") || strings.Contains(e.Reason, "Schedul")
		})
}

// marginOf goes by the first section, since the first line of a paste is often indented differently.
func marginOf(lines []line) int {
	i := slices.IndexFunc(lines, func(l line) bool { return l.value == "" && slices.Contains(sections, l.key) })
	return lines[max(i, 0)].indent
}

func (p *parser) next() (l line) {
	l, p.lines = p.lines[0], p.lines[1:]
	return l
}

// takeUntil returns the lines before the first that ends them.
func (p *parser) takeUntil(ends func(line) bool) (taken []line) {
	for len(p.lines) > 0 && !ends(p.lines[0]) {
		taken = append(taken, p.next())
	}
	return taken
}

func (p *parser) isHeading(l line) bool {
	return l.indent <= p.margin+1 && slices.Contains(sections, l.key)
}

// isSection is also true of an Event whose heading was cut out.
func (p *parser) isSection(l line) bool {
	return p.isHeading(l) || isEvent(l)
}

func (p *parser) endsField(l line) bool {
	return p.isSection(l) || l.indent <= p.margin+1 && (slices.Contains(firstFields, l.key) || slices.Contains(foreignFields, l.key))
}

// A container's state may be all that was pasted.
func isState(l line) bool {
	return (l.key == "State" || l.key == "Last State") && slices.Contains([]string{"Waiting", "Running", "Terminated"}, l.value)
}

var terminating = regexp.MustCompile(`^Terminating(?: \(lasts (\S+)\))?`)

func (p *parser) readHead() (err error) {
	pod := p.pod
	for len(p.lines) > 0 && !p.isSection(p.lines[0]) && err == nil {
		if isState(p.lines[0]) || p.beginsContainer() {
			return p.readContainers(&pod.Spec.Containers, &pod.Status.ContainerStatuses)
		}
		switch l := p.next(); l.key {
		case "Name":
			pod.Name = cmp.Or(pod.Name, l.value)
		case "Namespace":
			pod.Namespace = l.value
		case "Node":
			pod.Spec.NodeName, _, _ = strings.Cut(strings.TrimPrefix(l.value, none), "/")
		case "Start Time":
			pod.Status.StartTime = new(parseTime(l.value))
		case "Labels":
			pod.Labels = labelsOf(l, p.takeUntil(p.endsField))
		case "Annotations":
			pod.Annotations = annotationsOf(l, p.takeUntil(p.endsField))
		case "Status":
			if found := terminating.FindStringSubmatch(l.value); found != nil {
				p.deleted = new(parseAge(found[1]))
			} else {
				pod.Status.Phase = corev1.PodPhase(l.value)
			}
		case "Termination Grace Period":
			grace, _ := time.ParseDuration(l.value) // without it, the deletion seems later than it was
			pod.DeletionGracePeriodSeconds = new(int64(grace.Seconds()))
		case "Reason":
			pod.Status.Reason = l.value
		case "Message":
			pod.Status.Message = p.joined(l, p.takeUntil(func(l line) bool { return p.endsField(l) && l.key != "Reason" && l.key != "Status" }))
		case "Controlled By", "Controllers", "Created By":
			pod.OwnerReferences = ownersOf(l.value, pod.Labels)
		case "Resources":
			pod.Spec.Resources = new(resourcesOf(p.takeUntil(p.endsField)))
		default:
			if slices.Contains(foreignFields, l.key) {
				err = ErrNoPod
			}
		}
	}
	return err
}

func (p *parser) readSection() error {
	if !p.isHeading(p.lines[0]) {
		return p.readEvents(line{})
	}
	head, spec, status := p.next(), &p.pod.Spec, &p.pod.Status
	switch head.key {
	case "Init Containers":
		return p.readContainers(&spec.InitContainers, &status.InitContainerStatuses)
	case "Containers":
		return p.readContainers(&spec.Containers, &status.ContainerStatuses)
	case "Ephemeral Containers":
		return p.readContainers(new([]corev1.Container), &status.EphemeralContainerStatuses)
	case "Events":
		return p.readEvents(head)
	}
	switch body := p.takeUntil(p.isSection); head.key {
	case "Conditions":
		status.Conditions = conditionsOf(body)
	case "Readiness Gates":
		spec.ReadinessGates = []corev1.PodReadinessGate{{}}
	case "Volumes":
		spec.Volumes = volumesOf(body)
	case "Node-Selectors":
		spec.NodeSelector = labelsOf(head, body)
	case "Tolerations":
		spec.Tolerations = tolerationsOf(head, body)
	case "Topology Spread Constraints":
		spec.TopologySpreadConstraints = spreadOf(head, body)
	}
	return nil
}

// joined returns a text that runs over lines, which kubectl does not indent.
func (p *parser) joined(first line, rest []line) string {
	var text strings.Builder
	text.WriteString(first.value)
	for _, l := range rest {
		fmt.Fprintf(&text, "\n%s", l.text[min(l.indent, p.margin):])
	}
	return text.String()
}
