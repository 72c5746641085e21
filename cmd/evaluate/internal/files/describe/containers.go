package describe

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

var (
	containerName   = regexp.MustCompile(`^[a-z\d][a-z\d-]*$`)
	containerFields = []string{
		"Container ID", "Image", "Image ID", "Port", "Ports", "Host Port", "Host Ports", "SeccompProfile", "Command", "Args", "State",
		"Last State", "Ready", "Restart Count", "Limits", "Requests", "Liveness", "Readiness", "Startup",
		"Environment Variables from", "Environment", "Environment Variables", "Mounts", "Volume Mounts", "Devices",
	}
	// What people leave in the place of lines that they cut.
	ellipsis = regexp.MustCompile(`^([^\w]*|[^\w]+(?i:snip\w*|omitted|truncated|redacted)[^\w]+)$`)
)

// beginsContainer tells a container's name from a variable with no value by the field that follows it.
func (p *parser) beginsContainer() bool {
	name := p.lines[0]
	if name.value != "" || !containerName.MatchString(name.key) {
		return false
	}
	for _, l := range p.lines[1:] {
		if !ellipsis.MatchString(l.text) {
			return l.key == "Container ID" || l.key == "Image" || l.indent > name.indent && slices.Contains(containerFields, l.key)
		}
	}
	return false
}

func (p *parser) readContainers(specs *[]corev1.Container, statuses *[]corev1.ContainerStatus) error {
	for len(p.lines) > 0 && !p.isSection(p.lines[0]) {
		var spec corev1.Container
		if p.beginsContainer() {
			spec.Name = p.next().key
		} else if !slices.Contains(containerFields, p.lines[0].key) {
			p.next()
			continue
		}
		status, err := p.readContainer(&spec)
		if err != nil {
			return fmt.Errorf("container %s: %w", cmp.Or(spec.Name, "with no name"), err)
		}
		if *specs = append(*specs, spec); status.State != (corev1.ContainerState{}) || status.LastTerminationState.Terminated != nil {
			*statuses = append(*statuses, status)
		}
	}
	return nil
}

func (p *parser) readContainer(spec *corev1.Container) (status corev1.ContainerStatus, err error) {
	var resources []line
	for len(p.lines) > 0 && !p.isSection(p.lines[0]) && !p.beginsContainer() && err == nil {
		if p.lines[0].key == "State" && status.State != (corev1.ContainerState{}) {
			break // the next container, whose name was cut out
		}
		switch l := p.next(); l.key {
		case "Container ID":
			status.ContainerID = l.value
		case "Image":
			spec.Image = l.value
		case "Command":
			spec.Command = textsOf(p.below(l))
		case "Args":
			spec.Args = textsOf(p.below(l))
		case "State":
			status.State, err = p.readState(l, spec.Name+"/state")
		case "Last State":
			status.LastTerminationState, err = p.readState(l, spec.Name+"/lastState")
		case "Ready":
			status.Ready = l.value == "True"
		case "Restart Count":
			status.RestartCount, err = parseNumber(l)
		case "Limits", "Requests":
			resources = slices.Concat(resources, []line{l}, p.below(l))
		case "Port", "Ports":
			spec.Ports = portsOf(l.value)
		case "Host Port", "Host Ports":
			hosts := portsOf(l.value)
			for i := range min(len(hosts), len(spec.Ports)) {
				spec.Ports[i].HostPort = hosts[i].ContainerPort
			}
		case "Liveness":
			spec.LivenessProbe = p.readProbe(l)
		case "Readiness":
			spec.ReadinessProbe = p.readProbe(l)
		case "Startup":
			spec.StartupProbe = p.readProbe(l)
		case "Environment", "Environment Variables":
			spec.Env = variablesOf(p.below(l))
		}
	}
	spec.Resources, status.Name, status.Image = resourcesOf(resources), spec.Name, spec.Image
	if ended := status.State.Terminated; ended != nil {
		ended.ContainerID = status.ContainerID
	}
	return status, err
}

// below takes the lines of a field, which may say anything as long as they are indented.
func (p *parser) below(head line) []line {
	return p.takeUntil(func(l line) bool {
		return l.indent <= head.indent && (p.isSection(l) || slices.Contains(containerFields, l.key) || p.beginsContainer())
	})
}

func textsOf(body []line) (texts []string) {
	for _, l := range body {
		texts = append(texts, l.bare())
	}
	return texts
}

func variablesOf(body []line) (variables []corev1.EnvVar) {
	for _, l := range body {
		if l.key != "" && l.indent == body[0].indent {
			variables = append(variables, corev1.EnvVar{Name: l.key, Value: l.value})
		}
	}
	return variables
}

// noExitCode is the annotation that lists the states whose Exit Code was cut out, since a status cannot leave it unset.
const noExitCode = "podfate.io/no-exit-code"

// readState reads the state at a path such as main/lastState.
func (p *parser) readState(head line, path string) (state corev1.ContainerState, err error) {
	var said corev1.ContainerStateTerminated
	hasCode := false
	for len(p.lines) > 0 && err == nil {
		l := p.lines[0]
		if !slices.Contains([]string{"Reason", "Message", "Exit Code", "Signal", "Started", "Finished"}, l.key) && !ellipsis.MatchString(l.text) {
			break
		}
		switch p.next(); l.key {
		case "Reason":
			said.Reason = l.value
		case "Message":
			said.Message = p.readMessage(l)
		case "Exit Code":
			said.ExitCode, err = parseNumber(l)
			hasCode = true
		case "Signal":
			said.Signal, err = parseNumber(l)
		case "Started":
			said.StartedAt = parseTime(l.value)
		case "Finished":
			said.FinishedAt = parseTime(l.value)
		}
	}
	switch {
	case head.value == "Waiting":
		state.Waiting = &corev1.ContainerStateWaiting{Reason: said.Reason, Message: said.Message}
	case head.value == "Running":
		state.Running = &corev1.ContainerStateRunning{StartedAt: said.StartedAt}
	case head.value != "Terminated":
		err = fmt.Errorf("%q is none of Waiting, Running and Terminated", head.value)
	case hasCode:
		state.Terminated = &said
	case said.Reason == "Completed", said.Reason == "OOMKilled": // with any other, the 0 could pass for a success
		state.Terminated = &said
		metav1.SetMetaDataAnnotation(&p.pod.ObjectMeta, noExitCode, strings.TrimSpace(p.pod.Annotations[noExitCode]+" "+path))
	case head.key == "State":
		err = errors.New("its Exit Code was cut out")
	}
	return state, err
}

// readMessage takes the lines up to the exit code. The message is the container's own text, and may
// have such a line itself, so that is the last one before the container's next field.
func (p *parser) readMessage(first line) string {
	end := 0
	for i, l := range p.lines {
		if l.indent >= first.indent-2 && l.indent <= first.indent && (l.key == "Restart Count" || isState(l)) {
			break
		}
		if l.key == "Exit Code" && (l.indent == first.indent || end == 0) {
			end = i
		}
	}
	rest := p.lines[:end]
	p.lines = p.lines[end:]
	return p.joined(first, rest)
}

func parseNumber(l line) (int32, error) {
	n, err := strconv.ParseInt(l.value, 10, 32)
	if err != nil {
		return 0, fmt.Errorf("its %s is %q, which is no number", l.key, l.value)
	}
	return int32(n), nil
}
