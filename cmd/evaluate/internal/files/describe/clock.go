package describe

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podfate/podfate/internal/join"
)

// parseTime returns the zero time for one that was blanked out.
func parseTime(text string) metav1.Time {
	t, _ := time.Parse(time.RFC1123Z, text)
	return metav1.NewTime(t.UTC())
}

// An age was rounded down to its last unit: 5m is at least five minutes, and at most 5m59s.
type age struct {
	least, most time.Duration
	known       bool
}

var (
	agePart = regexp.MustCompile(`(\d{1,3})([ydhms])`)
	units   = map[string]time.Duration{"s": time.Second, "m": time.Minute, "h": time.Hour, "d": 24 * time.Hour, "y": 365 * 24 * time.Hour}
)

// parseAge reads <invalid> as no age at all, since it stands for a clock that is slightly ahead.
func parseAge(text string) age {
	a := age{known: text != "" && text != "<unknown>"}
	for _, part := range agePart.FindAllStringSubmatch(text, -1) {
		n, _ := strconv.Atoi(part[1]) // it is three digits
		a.least += time.Duration(n) * units[part[2]]
		a.most = a.least + units[part[2]] - time.Second
	}
	return a
}

// date turns ages into times. An Event gets the widest span that its ages allow, so that work never
// seems to have ended before a disruption only because an age was rounded.
func (p *parser) date(taken time.Time) []corev1.Event {
	earliest, latest := p.printedBetween(taken)
	if p.deleted != nil {
		end := earliest.Add(-p.deleted.most)
		if grace := p.pod.DeletionGracePeriodSeconds; p.deleted.least == 0 && grace != nil { // it has not run out, so it began lately
			end = end.Add(min(time.Duration(*grace)*time.Second, time.Minute) / 2)
		}
		p.pod.DeletionTimestamp = new(metav1.NewTime(end))
	}
	if at := p.printedBy(earliest, latest); p.events != nil && !at.IsZero() {
		metav1.SetMetaDataAnnotation(&p.pod.ObjectMeta, describedAt, at.UTC().Format(time.RFC3339))
	}
	return p.datedEvents(earliest, latest, corev1.ObjectReference{Kind: "Pod", Namespace: p.pod.Namespace, Name: p.pod.Name})
}

func (p *parser) datedEvents(earliest, latest time.Time, about corev1.ObjectReference) []corev1.Event {
	if p.events == nil {
		return nil
	}
	events := []corev1.Event{}
	for _, row := range p.events {
		if row.first.known {
			row.FirstTimestamp = metav1.NewTime(earliest.Add(-row.first.most))
		}
		if row.last.known {
			row.LastTimestamp = metav1.NewTime(latest.Add(-row.last.least))
		}
		row.InvolvedObject.Kind, row.InvolvedObject.Namespace, row.InvolvedObject.Name = about.Kind, about.Namespace, about.Name
		events = append(events, row.Event)
	}
	return events
}

// describedAt is the annotation that keeps an old text from showing that a container has run ever since.
const describedAt = "podfate.io/described-at"

// printedBy returns a time that the text is no younger than, or zero. Where nothing else bounds it, a container's
// start does, which is an Event with an age too.
func (p *parser) printedBy(earliest, latest time.Time) time.Time {
	if latest.After(earliest) {
		return latest
	}
	for _, row := range slices.Backward(p.events) {
		if row.Reason == "Started" && row.last.known {
			return latest.Add(row.last.most)
		}
	}
	return time.Time{}
}

// printedBetween works out when the text was printed, which it does not say. No time in it can be
// later, and the pod's start is also an Event with an age. Taken is believed unless that refutes it.
func (p *parser) printedBetween(taken time.Time) (earliest, latest time.Time) {
	times := []time.Time{{}}
	for _, c := range join.Statuses(p.pod) {
		for _, state := range []corev1.ContainerState{c.State, c.LastTerminationState} {
			if state.Running != nil {
				times = append(times, state.Running.StartedAt.Time)
			} else if state.Terminated != nil {
				times = append(times, state.Terminated.StartedAt.Time, state.Terminated.FinishedAt.Time)
			}
		}
	}
	if start := p.pod.Status.StartTime; !start.IsZero() {
		times = append(times, start.Time)
		for _, row := range p.events {
			if row.Reason == "Scheduled" && row.last.known {
				times, latest = append(times, start.Add(row.last.least)), start.Add(row.last.most)
			} else if strings.HasPrefix(row.Source.Component, "kubelet") {
				times = append(times, start.Add(row.first.least))
			}
		}
	}
	earliest = slices.MaxFunc(times, time.Time.Compare)
	const (
		skew   = time.Minute     // between the clocks, and between scheduling and start
		saving = 3 * time.Second // from printing a pod to the end of the file
	)
	switch {
	case !taken.IsZero() && !taken.Before(earliest.Add(-skew)) && (latest.IsZero() || !taken.After(latest.Add(skew))):
		return taken.Add(-saving), taken
	case earliest.IsZero():
		now := time.Now()
		return now, now
	case latest.Before(earliest):
		return earliest, earliest
	}
	return earliest, latest
}
