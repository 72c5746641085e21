package summary

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"strings"

	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/cmd/evaluate/internal/words"
	"github.com/podfate/podfate/engine"
)

// ofNamed words the signatures that name a thing, by their first word.
var ofNamed = map[string]string{ //nolint:gosec // it words a missing Secret, and holds none
	"node":                  "Node %s fails the pods that run there",
	"registry":              "Registry %s does not serve its images",
	"service":               "Service %s cannot be reached",
	"image":                 "Image %s cannot be used",
	"secret":                "Secret %s is missing, or lacks a key",
	"configmap":             "ConfigMap %s is missing, or lacks a key",
	"persistentvolumeclaim": "Claim %s has no volume to use",
	"quota":                 "Quota %s holds pods back",
}

// ofShared words the signatures that are the same in every cluster.
var ofShared = map[string]string{
	"nodes going away": "Nodes were taken away", "work of higher priority": "Work of higher priority took the pods' place",
	"a taint on the node": "A taint drove pods off their nodes",
}

// ofCause goes on from who was hit. The past tense suits one and many.
var ofCause = map[engine.Cause]string{
	engine.CauseOOMKilled: "ran out of memory", engine.CauseOutOfMemory: "ran out of memory", engine.CauseGpuOutOfMemory: "ran out of GPU memory",
	engine.CauseKilled: "got killed", engine.CauseCrashed: "crashed", engine.CauseCrashLoop: "kept crashing", engine.CauseProbeFailed: "failed a probe",
	engine.CauseDeadlineExceeded: "ran past a deadline", engine.CauseStorageLimitExceeded: "used too much storage",
	engine.CauseUnschedulable: "found no node", engine.CauseAdmissionRejected: "got turned away", engine.CausePeerLost: "lost a peer",
	engine.CauseBadCommand: "could not start", engine.CauseBadConfig: "could not start", engine.CauseRuntimeFault: "could not be set up",
	engine.CauseEvicted: "got evicted", engine.CausePreempted: "got preempted", engine.CauseNodeShutdown: "went down with a node",
	engine.CauseNodeLost: "went down with a node",
}

const maxDetail = 140

// reason is what stands before the sentence in a message.
var reason = regexp.MustCompile(`^(?:[A-Z][a-z]+)+: |^the Job gave up: \w+; `)

// title says in one sentence what happened, and after which change.
func title(i *Incident, program string, example *pipeline.Result) string {
	kind, name, _ := strings.Cut(i.Signature, " ")
	switch resource, low := strings.CutPrefix(i.Signature, "nodes low on "); {
	case low:
		return "Nodes ran low on " + resource
	case ofShared[i.Signature] != "":
		return ofShared[i.Signature]
	case ofNamed[kind] != "" && name != "" && !strings.ContainsAny(name, " #"):
		return fmt.Sprintf(ofNamed[kind], name) + afterChange(i)
	case i.Pods == 1 && example.Group != nil:
		program = example.ShortName()
	}
	text := cmp.Or(program, "Pods") + " " + cmp.Or(ofCause[i.Cause], "failed") + afterChange(i)
	if detail, _, _ := strings.Cut(strings.TrimSpace(detailOf(i, &example.Verdict)), "\n"); detail != "" && detail != string(i.Cause) {
		return text + ": " + words.Clipped(detail, maxDetail)
	}
	return text
}

// detailOf returns what tells an incident from others of its cause.
func detailOf(i *Incident, v *engine.Verdict) string {
	remedy, _, _ := strings.Cut(i.NextStep, "; ")
	switch {
	case v.LogLine != "":
		return v.LogLine
	case i.Cause == engine.CauseUnschedulable && strings.Contains(v.Message, "nodes are available"):
		return remedy
	case strings.HasPrefix(i.Signature, "exit ") && ofCause[i.Cause] != "" && i.Cause != engine.CauseCrashLoop:
		return ""
	case strings.HasPrefix(i.Signature, "exit ") && v.ExitCode != nil:
		return fmt.Sprintf("exit code %d", *v.ExitCode)
	}
	if _, own, cut := strings.Cut(v.Message, "): "); cut && v.ExitCode != nil {
		return own[strings.LastIndexByte(strings.TrimSpace(own), '\n')+1:] // a traceback ends in its error
	}
	return reason.ReplaceAllString(strings.TrimPrefix(v.Message, v.Container+": "), "")
}

// afterChange is empty for a fault of the system's, which no change to a pod explains.
func afterChange(i *Incident) string {
	if len(i.Changed) == 0 || i.Origin == engine.OriginSystem {
		return ""
	}
	c := i.Changed[0]
	if text := fmt.Sprintf(" after its %s changed from %s to %s", c.What, path.Base(c.From), path.Base(c.To)); strings.HasPrefix(c.What, "image") && len(text) < maxDetail {
		return text
	}
	return " after its " + c.What + " changed"
}

// programOf returns the last part of an image's name.
func programOf(image string) string {
	image, _, _ = strings.Cut(image, "@")
	name, _, _ := strings.Cut(image[strings.LastIndexByte(image, '/')+1:], ":")
	return name
}
