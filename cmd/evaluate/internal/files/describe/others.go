package describe

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// An Object is of any kind of the API.
type Object interface {
	metav1.Object
	runtime.Object
}

// markDescribed is the annotation by which the policy knows that parts of an object are left out.
const markDescribed = "podfate.io/described"

// The other kinds that are evidence, each with a field that only it has. The first that fits decides.
var others = []struct {
	apiVersion, kind, field string
	read                    func(sheet) Object
}{
	{"v1", "Node", "Unschedulable", readNode},
	{"v1", "Node", "Roles", readNode},
	{"v1", "PersistentVolumeClaim", "Volume", readClaim},
	{"v1", "PersistentVolume", "Claim", readVolume},
	{"storage.k8s.io/v1", "StorageClass", "IsDefaultClass", readClass},
	{"v1", "ResourceQuota", quotaTable, readQuota},
	{"batch/v1", "CronJob", "Schedule", nil},
	{"batch/v1", "Job", "Pods Statuses", readJob},
	{"apps/v1", "Deployment", "StrategyType", readDeployment},
	{"apps/v1", "DaemonSet", "Desired Number of Nodes Scheduled", readDaemonSet},
	{"apps/v1", "StatefulSet", "Update Strategy", readStatefulSet},
	{"apps/v1", "ReplicaSet", "Pods Status", readReplicaSet},
}

// ParseOther reads the description of a pod's evidence, and its Events. For any other kind it returns ErrNoPod.
func ParseOther(text []string, taken time.Time) (Object, []corev1.Event, error) {
	p := newParser(text)
	s := p.readSheet()
	for _, other := range others {
		if _, has := s[other.field]; !has {
			continue
		} else if other.read == nil || s.value("Name") == "" {
			break
		}
		object := other.read(s)
		object.GetObjectKind().SetGroupVersionKind(schema.FromAPIVersionAndKind(other.apiVersion, other.kind))
		object.SetName(s.value("Name"))
		object.SetNamespace(s.value("Namespace"))
		object.SetLabels(labelsOf(s["Labels"].head, s["Labels"].body))
		object.SetAnnotations(map[string]string{markDescribed: "true"})
		object.SetOwnerReferences(ownersOf(s.value("Controlled By"), nil))
		err := p.readEvents(s["Events"].head)
		printed := cmp.Or(taken, parseTime(s.within("Lease", "RenewTime")).Time, time.Now())
		return object, p.datedEvents(printed, printed, corev1.ObjectReference{Kind: other.kind, Namespace: object.GetNamespace(), Name: object.GetName()}), err
	}
	return nil, nil, ErrNoPod
}

// A sheet holds the fields of a description by their names.
type sheet map[string]section

type section struct {
	head line
	body []line
	// last says that the text ends in it, and so may have been cut there.
	last bool
}

// quotaTable stands for the one table that has no heading.
const quotaTable = "Resource Used Hard"

// readSheet leaves the rows of the Events. Where the indentation is lost, a capital still tells most headings.
func (p *parser) readSheet() sheet {
	p.margin = p.lines[min(1, len(p.lines)-1)].indent
	heading := func(l line) string {
		if strings.Join(strings.Fields(l.text), " ") == quotaTable {
			return quotaTable
		} else if l.key != "" && l.indent <= p.margin+1 && unicode.IsUpper(rune(l.key[0])) {
			return l.key
		}
		return ""
	}
	s := sheet{"Name": {head: p.next()}}
	for p.takeUntil(func(l line) bool { return heading(l) != "" }); len(p.lines) > 0; {
		head := p.next()
		if head.key == "Events" {
			s[head.key] = section{head: head}
			break
		}
		body := p.takeUntil(func(l line) bool { return heading(l) != "" })
		if _, again := s[heading(head)]; !again {
			s[heading(head)] = section{head, body, len(p.lines) == 0}
		}
	}
	return s
}

// value is empty for a field that is missing or unset.
func (s sheet) value(name string) string {
	if value := s[name].head.value; value != none && value != "<unset>" {
		return value
	}
	return ""
}

// within returns a field that stands below another, or beside it if the indentation is lost.
func (s sheet) within(name, inner string) string {
	if i := slices.IndexFunc(s[name].body, func(l line) bool { return l.key == inner }); i >= 0 {
		return s[name].body[i].value
	}
	return s.value(inner)
}

// lines returns a field's value with those below it.
func (s sheet) lines(name string) []string {
	return slices.DeleteFunc(append([]string{s.value(name)}, textsOf(s[name].body)...), func(text string) bool { return text == "" })
}

var counted = regexp.MustCompile(`(\d{1,9})(?:s\b)? ?([A-Za-z]*)`)

// number returns the one that stands before a word, as in "0 current / 1 desired", or with no word a bare one. It may be nil.
func (s sheet) number(name, word string) *int32 {
	for _, found := range counted.FindAllStringSubmatch(s.value(name), -1) {
		if n, err := strconv.ParseInt(found[1], 10, 32); err == nil && found[2] == word {
			return new(int32(n))
		}
	}
	return nil
}
