package describe

import (
	"cmp"
	"net/url"
	"regexp"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

var (
	// Only a recent kubectl prints the name.
	portItem = regexp.MustCompile(`\b(\d{1,5})/(TCP|UDP|SCTP)(?: \(([a-z\d-]+)\))?`)

	probeLine = regexp.MustCompile(`(?s)^(\S+) (.*?) *delay=(\d+)s timeout=(\d+)s period=(\d+)s ` +
		`(?:#success|successThreshold)=(\d+) (?:#failure|failureThreshold)=(\d+)`)
	// The port may be a name, which net/url refuses.
	probeTarget = regexp.MustCompile(`^(?:(https?)://)?(\[.*?\]|[^:/]*):([\w-]+)(.*)$`)
)

func portsOf(text string) (ports []corev1.ContainerPort) {
	for _, found := range portItem.FindAllStringSubmatch(text, -1) {
		ports = append(ports, corev1.ContainerPort{ContainerPort: numberOf(found[1]), Protocol: corev1.Protocol(found[2]), Name: found[3]})
	}
	return ports
}

// readProbe returns an empty probe for one that was cut short, since it matters that there is one.
func (p *parser) readProbe(head line) *corev1.Probe {
	text := head.value
	if strings.HasPrefix(text, "exec [") && !probeLine.MatchString(text) { // a script of several lines
		text = strings.Join(append([]string{text}, textsOf(p.below(head))...), "\n")
	}
	found := probeLine.FindStringSubmatch(text)
	if found == nil {
		return &corev1.Probe{}
	}
	return &corev1.Probe{
		ProbeHandler:        handlerOf(found[1], found[2]),
		InitialDelaySeconds: numberOf(found[3]),
		TimeoutSeconds:      numberOf(found[4]),
		PeriodSeconds:       numberOf(found[5]),
		SuccessThreshold:    numberOf(found[6]),
		FailureThreshold:    numberOf(found[7]),
	}
}

func handlerOf(kind, target string) (handler corev1.ProbeHandler) {
	if kind == "exec" { // kubectl does not show where one argument ends
		handler.Exec = &corev1.ExecAction{Command: []string{strings.TrimSuffix(strings.TrimPrefix(target, "["), "]")}}
		return handler
	}
	found := probeTarget.FindStringSubmatch(target)
	if found == nil {
		return handler
	}
	scheme, host, port, rest := found[1], strings.Trim(found[2], "[]"), intstr.Parse(found[3]), strings.TrimSpace(found[4])
	switch kind {
	case "http-get":
		path, _ := url.PathUnescape(rest) // what cannot be unescaped stays as it is
		handler.HTTPGet = &corev1.HTTPGetAction{Scheme: corev1.URIScheme(strings.ToUpper(scheme)), Host: host, Port: port, Path: cmp.Or(path, rest)}
	case "tcp-socket":
		handler.TCPSocket = &corev1.TCPSocketAction{Host: host, Port: port}
	case "grpc":
		handler.GRPC = &corev1.GRPCAction{Port: port.IntVal, Service: &rest}
	}
	return handler
}

// numberOf returns 0, which stands for the default, for digits that do not fit.
func numberOf(digits string) int32 {
	n, _ := parseNumber(line{value: digits})
	return n
}
