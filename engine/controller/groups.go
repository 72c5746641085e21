package controller

import (
	"maps"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/workqueue"

	"github.com/podfate/podfate/engine"
)

const (
	// Members die within seconds of each other, so a group is judged this long after one has changed.
	groupDelay = 2 * time.Second
	// A group is forgotten this long after its last pod has gone. It remembers at most maxDeparted of those.
	groupLife   = 10 * time.Minute
	maxDeparted = 4096
)

// groups keeps the last state of each group's members, since most operators delete the culprit.
type groups struct {
	mu      sync.Mutex
	byRef   map[engine.GroupRef]*group
	groupOf map[types.UID]engine.GroupRef // for the pods that exist
	queue   workqueue.TypedRateLimitingInterface[engine.GroupRef]
}

type group struct {
	owner    corev1.ObjectReference
	members  map[types.UID]member
	departed []types.UID // oldest first
	emptied  time.Time
	// news says that this process has seen a member's verdict change, and said is the name and text of its last Event.
	news bool
	said string
}

type member struct {
	name string
	// judged is nil for a pod whose verdict was inherited, until its group needs it.
	judged *engine.Member
	// message is as it may be shown, and notable says that there is trouble or an end to tell of.
	message string
	cause   engine.Cause
	notable bool
	deleted bool
	at      time.Time
}

func newGroups() *groups {
	return &groups{byRef: map[engine.GroupRef]*group{}, groupOf: map[types.UID]engine.GroupRef{}}
}

func (all *groups) update(ref engine.GroupRef, owner corev1.ObjectReference, uid types.UID, m member, news bool) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if earlier, belongs := all.groupOf[uid]; belongs && earlier != ref { // its owners, or a new policy, have moved it
		delete(all.byRef[earlier].members, uid)
		all.tidy(earlier)
	}
	g := all.byRef[ref]
	if g == nil {
		g = &group{members: map[types.UID]member{}}
		all.byRef[ref] = g
	}
	if earlier, known := g.members[uid]; known && (earlier.deleted || all.groupOf[uid] != ref) && !m.deleted {
		return // a slow worker comes after the pod's deletion
	}
	g.departed = slices.DeleteFunc(g.departed, func(other types.UID) bool { return other == uid })
	if m.judged == nil {
		m.judged = g.members[uid].judged
	}
	all.groupOf[uid], g.members[uid], g.owner, g.news = ref, m, owner, g.news || news
	if m.notable && all.queue != nil {
		all.queue.AddAfter(ref, groupDelay)
	}
}

func (all *groups) leave(uid types.UID) {
	all.mu.Lock()
	defer all.mu.Unlock()
	ref, belongs := all.groupOf[uid]
	if !belongs {
		return
	}
	delete(all.groupOf, uid)
	g := all.byRef[ref]
	if g.departed = append(g.departed, uid); len(g.departed) > maxDeparted {
		delete(g.members, g.departed[0])
		g.departed = g.departed[1:]
	}
	all.tidy(ref)
}

// tidy forgets a group that has no pod left, once it has had time to get new ones.
func (all *groups) tidy(ref engine.GroupRef) {
	g := all.byRef[ref]
	if len(g.members) > len(g.departed) {
		return
	}
	g.emptied = time.Now()
	time.AfterFunc(groupLife, func() {
		all.mu.Lock()
		defer all.mu.Unlock()
		if all.byRef[ref] == g && len(g.members) == len(g.departed) && time.Since(g.emptied) >= groupLife {
			delete(all.byRef, ref)
		}
	})
}

// look returns a copy of a group, which is empty if that is forgotten.
func (all *groups) look(ref engine.GroupRef) (g group, members []member) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if found := all.byRef[ref]; found != nil {
		g = *found
	}
	return g, slices.Collect(maps.Values(g.members))
}

func (all *groups) say(ref engine.GroupRef, said string) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if g := all.byRef[ref]; g != nil {
		g.said = said
	}
}

// start takes the queue on which groups wait to be judged.
func (all *groups) start(queue workqueue.TypedRateLimitingInterface[engine.GroupRef]) {
	all.mu.Lock()
	defer all.mu.Unlock()
	all.queue = queue
	for ref := range all.byRef {
		queue.AddAfter(ref, groupDelay)
	}
}
