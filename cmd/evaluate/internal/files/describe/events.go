package describe

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// An event is a row of the table, which has ages in the place of times.
type event struct {
	corev1.Event
	first, last age
}

const (
	agePattern = `<unknown>|<invalid>|(?:\d+[ydhms])+`
	fromAgeOn  = `(?P<last>` + agePattern + `)(?: \(x(?P<count>\d+) over (?P<first>` + agePattern + `)\))?(?:\s+(?P<rest>.*))?$`
)

var (
	eventRow = regexp.MustCompile(`^(?:(?P<type>[A-Z]\w*)\s+)?(?P<reason>\S+)\s+` + fromAgeOn)
	// A reason may have spaces, which shows as long as the columns are still apart.
	wordyEventRow = regexp.MustCompile(`^(?P<type>Normal|Warning)(?:\s{2,}|\t)(?P<reason>\S+(?: \S+)+)(?:\s{2,}|\t)` + fromAgeOn)
	// Until 1.8, the ages came first.
	oldEventRow = regexp.MustCompile(`^(?P<first>` + agePattern + `)\s+(?P<last>` + agePattern + `)\s+(?P<count>\d+)\s+(?P<from>.*?)\s*` +
		`(?P<path>spec\.\w+\{\S+\})?\s+(?P<type>Normal|Warning)\s+(?P<reason>\S+)\s+(?P<message>.*)$`)

	opensRow = regexp.MustCompile(`^\s*(Normal|Warning)(\s{2,}|\t)[A-Z]\w+\s`)

	// The source may be missing, which shows only as long as the columns are still apart.
	fromInColumns = regexp.MustCompile(`^([\w./-]+(?:, \S+)?)(?:(?:\s{2,}|\t)(.*))?$`)
	fromInWords   = regexp.MustCompile(`^([\w./-]+(?:, \S+)?)\s+(.*)$`)
	// From 1.35, the container stands before the message.
	pathInMessage = regexp.MustCompile(`^(spec\.\w+\{[^}]*\}): (.*)$`)
)

func (p *parser) readEvents(head line) error {
	body := p.takeUntil(p.isHeading)
	continues := false
	for _, l := range body {
		if row, ok := parseEvent(l.bare()); ok {
			p.events, continues = append(p.events, row), true
		} else if opensRow.MatchString(l.text) {
			return fmt.Errorf("this Event cannot be read: %.200s", l.bare())
		} else if continues = continues && !ellipsis.MatchString(l.text); continues {
			p.events[len(p.events)-1].Message += "\n" + l.text[min(l.indent, p.margin):]
		}
	}
	if p.events == nil && head.value == none {
		p.events = []event{}
	}
	return nil
}

func isEvent(l line) bool {
	return opensRow.MatchString(l.text) && eventRow.MatchString(l.bare()) || wordyEventRow.MatchString(l.bare())
}

func parseEvent(text string) (row event, ok bool) {
	pattern := eventRow
	if oldEventRow.MatchString(text) {
		pattern = oldEventRow
	} else if wordyEventRow.MatchString(text) {
		pattern = wordyEventRow
	}
	found := pattern.FindStringSubmatch(text)
	if found == nil {
		return row, false
	}
	part := func(name string) string {
		if i := pattern.SubexpIndex(name); i > 0 {
			return found[i]
		}
		return ""
	}
	from, message, path := part("from"), cmp.Or(part("message"), part("rest")), part("path")
	source := fromInWords
	if strings.Contains(text, "  ") || strings.Contains(text, "\t") {
		source = fromInColumns
	} else if !slices.Contains([]string{corev1.EventTypeNormal, corev1.EventTypeWarning}, part("type")) {
		return row, false // such as "timed out 30s later", in a message of several lines
	}
	if parts := source.FindStringSubmatch(part("rest")); parts != nil {
		from, message = parts[1], parts[2]
	}
	if parts := pathInMessage.FindStringSubmatch(message); parts != nil {
		path, message = parts[1], parts[2]
	}
	count, _ := strconv.ParseInt(cmp.Or(part("count"), "1"), 10, 32) // too many is as many as fit
	row.Type, row.Reason, row.Message, row.Count = part("type"), part("reason"), message, int32(count)
	row.Source.Component, row.Source.Host, _ = strings.Cut(from, ", ")
	row.InvolvedObject.FieldPath = path
	row.last, row.first = parseAge(part("last")), parseAge(cmp.Or(part("first"), part("last")))
	return row, true
}
