package controller

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/records"
	"github.com/podfate/podfate/internal/track"
)

// When many unrelated Jobs fail "permanently" in one way at once, the fault is in what they share, and it will be mended.
const (
	outageJobs   = 5
	outageWindow = 10 * time.Minute
	// A message can be any tenant's, so it takes this many to hold back the Jobs of another.
	outageNamespaces = 3
)

// A trouble is what the Jobs of one outage have in common: a registry, or else a cause with its signature.
type trouble struct {
	registry  string
	cause     engine.Cause
	signature string
}

// A suspect is a pod whose failure may be part of an outage. Those of one unit count as one.
type suspect struct {
	trouble
	// mayBeShared is false of a verdict that is not permanent, or that nothing outside the pod could have brought about.
	mayBeShared bool
	namespace   string
	unit        types.UID
	last        time.Time
}

func suspectOf(pod *corev1.Pod, record records.Pod, unit types.UID) suspect {
	v := &record.Verdict
	s := suspect{
		trouble:     trouble{cause: v.Cause, signature: cmp.Or(record.Used.Signature, digest(v.Signature))},
		mayBeShared: v.Cause != "" && !v.Recoverable && v.RestsOn != engine.BasisSpec, namespace: pod.Namespace, unit: unit, last: time.Now(),
	}
	containers := slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers)
	if i := slices.IndexFunc(containers, func(c corev1.Container) bool { return c.Name == v.Container }); i >= 0 && v.Cause == engine.CauseImageUnavailable {
		s.trouble = trouble{registry: registryOf(containers[i].Image)}
	}
	if track.Ended(pod) {
		s.last = cmp.Or(v.At, pod.CreationTimestamp.Time)
	}
	return s
}

// suspect is for a Job's pod. The Jobs of one owner are one unit.
func (j *judgement) suspect() suspect {
	job := j.Request.Job
	return suspectOf(j.Request.Pod, j.record, cmp.Or(metav1.GetControllerOfNoCopy(job), &metav1.OwnerReference{UID: job.UID}).UID)
}

// As in Docker, a first segment is a host only if it could not be a user's name.
func registryOf(image string) string {
	if host, _, cut := strings.Cut(image, "/"); cut && (strings.ContainsAny(host, ".:") || host == "localhost") {
		return host
	}
	return "docker.io"
}

func (t trouble) String() string {
	if t.registry != "" {
		return "cannot pull from " + t.registry
	}
	return "have failed in this same way"
}

// outages keeps the Jobs that have lately had each trouble. Those of one owner count as one.
type outages struct {
	mu        sync.Mutex
	byTrouble map[trouble]map[types.UID]*affected
}

type affected struct {
	namespace   string
	noted, last time.Time
	// heldAt is the last failure that was found to be in an outage, of so many Jobs.
	heldAt   time.Time
	heldWith int
}

// isPast is false while its failure could still be acted on. One that was old when it was noted must wait out its delay too.
func (a *affected) isPast() bool {
	age := time.Since(a.last)
	return min(age, time.Since(a.noted)) >= outageWindow && (a.heldWith == 0 || age >= outageWindow+longestWatch)
}

// note counts a pod from the first sight of its trouble, which for one that cannot start is minutes before it is due.
func (o *outages) note(s suspect) {
	if !s.mayBeShared {
		return
	}
	t, last := s.trouble, s.last
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.byTrouble == nil {
		o.byTrouble = map[trouble]map[types.UID]*affected{}
	}
	if o.byTrouble[t] == nil {
		o.byTrouble[t] = map[types.UID]*affected{}
	}
	a := cmp.Or(o.byTrouble[t][s.unit], &affected{namespace: s.namespace, noted: time.Now()})
	if o.byTrouble[t][s.unit] = a; last.After(a.last) {
		a.last = last
	}
}

// A sighting is what is known of one Job's trouble.
type sighting struct {
	trouble
	// age is how long ago it was noted, and jobs how many have it, if that makes an outage.
	age  time.Duration
	jobs int
	// news says that this is the first time that the Job is found in an outage.
	news bool
}

// look is false of a pod whose trouble can be no outage's.
func (o *outages) look(at suspect) (s sighting, mayBeShared bool) {
	s.trouble, mayBeShared = at.trouble, at.mayBeShared
	o.mu.Lock()
	defer o.mu.Unlock()
	own := o.byTrouble[s.trouble][at.unit]
	if !mayBeShared || own == nil {
		return s, false
	}
	if s.age, s.jobs = time.Since(own.noted), o.size(s.trouble, own.namespace); s.jobs > 0 {
		s.news, own.heldAt, own.heldWith = own.heldWith == 0, own.last, s.jobs
	} else if own.heldAt.Equal(own.last) { // that the others are over does not make it the Job's own
		s.jobs = own.heldWith
	}
	return s, true
}

// size returns how many Jobs have a trouble, or 0 unless that is an outage for those of one namespace.
func (o *outages) size(t trouble, namespace string) (all int) {
	byNamespace := map[string]int{}
	for _, a := range o.byTrouble[t] {
		if time.Since(a.last) < outageWindow {
			byNamespace[a.namespace]++
			all++
		}
	}
	if all >= outageJobs && (t.registry != "" || byNamespace[namespace] >= outageJobs || len(byNamespace) >= outageNamespaces) {
		return all
	}
	return 0
}

// sweep forgets what is past, and returns the number of outages that hold back a Job.
func (o *outages) sweep() (holding int) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for t, jobs := range o.byTrouble {
		if maps.DeleteFunc(jobs, func(_ types.UID, a *affected) bool { return a.isPast() }); len(jobs) == 0 {
			delete(o.byTrouble, t)
		}
		holds := func(a *affected) bool { return a.heldWith > 0 && o.size(t, a.namespace) > 0 }
		if slices.ContainsFunc(slices.Collect(maps.Values(jobs)), holds) {
			holding++
		}
	}
	return holding
}
