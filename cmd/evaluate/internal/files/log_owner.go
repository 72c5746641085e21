package files

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
)

// A log is filed under a pod's name, and names are reused. Of the pods that have the name it belongs to one: the
// nearest to it in the input, and of those the oldest.

// A candidate is a pod whose log it may be.
type candidate struct {
	namespace string
	uid       types.UID
	// folders counts those that its path shares with the log's. Line is its own, if it comes before the log in one file.
	folders int
	line    int32
	created int64
}

func (a *candidate) nearer(b *candidate) int {
	return cmp.Or(cmp.Compare(a.folders, b.folders), cmp.Compare(a.line, b.line))
}

// meet shows the logs a pod. All the pods that are known must be met before any is given its logs.
func (l *logs) meet(at position, raw []byte) {
	if len(l.byPod) == 0 {
		return
	}
	pod := decode.Remains(raw)
	if pod == nil {
		return
	}
	for _, stored := range l.named(pod) {
		next := &candidate{namespace: namespaceOf(pod), uid: pod.UID, created: pod.CreationTimestamp.Unix()}
		next.folders = sharedFolders(at.file.name, stored.at.file.name)
		if at.file == stored.at.file && at.line <= stored.at.line {
			next.line = at.line
		}
		switch owner := stored.owner; {
		case owner == nil, next.nearer(owner) > 0:
			stored.owner, stored.disputed = next, false
		case next.nearer(owner) < 0:
		case next.namespace != owner.namespace: // which only a log with no namespace can meet
			stored.disputed = true
		case next.created < owner.created:
			stored.owner = next
		}
	}
}

func (l *logs) named(pod *corev1.Pod) []*storedLog {
	return slices.Concat(l.byPod[podName{namespaceOf(pod), pod.Name}], l.byPod[podName{name: pod.Name}])
}

func (s *storedLog) belongsTo(pod *corev1.Pod) bool {
	return s.owner != nil && !s.disputed && s.owner.namespace == namespaceOf(pod) && (s.owner.uid == pod.UID || s.owner.uid == "" || pod.UID == "")
}

func namespaceOf(pod *corev1.Pod) string { return cmp.Or(pod.Namespace, corev1.NamespaceDefault) }

func sharedFolders(a, b string) (n int) {
	these, those := strings.Split(filepath.ToSlash(a), "/"), strings.Split(filepath.ToSlash(b), "/")
	for n < min(len(these), len(those)) && these[n] == those[n] {
		n++
	}
	return n
}
