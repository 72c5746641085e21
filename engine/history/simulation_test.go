package history_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podfate/podfate/engine"
)

// A day is one of a made-up cluster, with what really happened in it.
type day struct {
	*rand.Rand
	// nodes has each as often as it gets work: four are busy, twelve ordinary and four idle.
	nodes []string
	tries []try
	// badNode, unless empty, fails that share of all work for a while.
	badNode  string
	badTime  period
	badShare float64
	serial   int
}

// A try is one pod.
type try struct {
	engine.Request
	task  string
	ended time.Time
	// doomed says that its task could never have succeeded unchanged.
	doomed bool
}

type period struct{ from, to time.Time }

func (p period) has(at time.Time) bool { return !at.Before(p.from) && at.Before(p.to) }

// A program fails by chance, always while it is broken, and always while what it depends on is down.
type program struct {
	name, tag, arg string
	rate           float64
	broken         bool
	down           period
	downError      string
}

var midnight = time.Date(2026, 3, 2, 0, 0, 0, 0, time.UTC)

func (d *day) minutes(from, to int) time.Duration {
	return time.Duration(from+d.IntN(to-from)) * time.Minute
}
func (d *day) moment() time.Time { return midnight.Add(d.minutes(0, 22*60)) }
func (d *day) node() string      { return d.nodes[d.IntN(len(d.nodes))] }

func (d *day) period(from, to int) period {
	at := d.moment()
	return period{at, at.Add(d.minutes(from, to))}
}

// rate is 1% for most programs, and 5% or 25% for some.
func (d *day) rate() float64 {
	return []float64{.01, .01, .01, .01, .01, .01, .01, .05, .05, .25}[d.IntN(10)]
}

func simulate(seed uint64) *day {
	d := &day{Rand: rand.New(rand.NewPCG(seed, 26))}
	for n := range 20 {
		d.nodes = append(d.nodes, slices.Repeat([]string{fmt.Sprint("node-", n)}, []int{30, 5, 5, 5, 1}[n%5])...)
	}
	if seed%2 == 0 {
		d.badNode, d.badTime, d.badShare = d.node(), d.period(120, 360), 0.6+0.4*d.Float64()
	}
	d.scheduled()
	for n := range 80 { // people's own jobs, which run once
		d.job(program{name: fmt.Sprint("once-", n), rate: d.rate(), broken: d.IntN(10) == 0}, d.moment(), d.node)
	}
	for n := range 3 { // sweeps that are packed onto a node, and are broken or shaky
		at, node, broken := d.moment(), d.node(), d.IntN(2) == 0
		for i := range 20 {
			d.job(program{name: fmt.Sprint("sweep-", n), arg: fmt.Sprint(i), rate: .3, broken: broken}, at, func() string { return node })
		}
	}
	slices.SortStableFunc(d.tries, func(a, b try) int { return a.ended.Compare(b.ended) })
	return d
}

// scheduled adds 60 series. Six share a database that goes down, three lack their input for a while, and one gets a bad tag.
func (d *day) scheduled() {
	outage := d.period(15, 60)
	for n := range 60 {
		p, release := program{name: fmt.Sprint("series-", n), tag: "1", rate: d.rate()}, d.moment()
		if n < 6 {
			p.down, p.downError = outage, []string{"Error: connect ECONNREFUSED 10.96.4.7:5432", "StoreError: the store said no"}[n%2]
		} else if n < 9 {
			p.down, p.downError = d.period(20, 90), fmt.Sprintf("FileNotFoundError: /data/input-%c.csv", 'a'+n)
		}
		d.job(program{name: p.name, tag: p.tag}, midnight.Add(-4*time.Hour), d.node) // its last run of the day before
		every := []time.Duration{15 * time.Minute, time.Hour, time.Hour, 4 * time.Hour}[n%4]
		for at := midnight.Add(d.minutes(0, 15)); at.Day() == midnight.Day(); at = at.Add(every) {
			if n == 9 && at.After(release) {
				p.tag, p.broken = "2", true
			}
			d.job(p, at, d.node)
		}
	}
}

// job tries a task up to five times.
func (d *day) job(p program, at time.Time, place func() string) {
	d.serial++
	task := fmt.Sprintf("%s-j%d", p.name, d.serial)
	for n := range 5 {
		node, ended, said := place(), at.Add(d.minutes(2, 12)), ""
		switch {
		case node == d.badNode && d.badTime.has(ended) && d.Float64() < d.badShare:
			said = []string{"OSError: [Errno 5] Input/output error", "Error: bad magic in " + p.name, "Bus error"}[d.IntN(3)]
		case p.broken:
			said = fmt.Sprintf("KeyError: '%s'", letters(p.name))
		case p.down.has(ended):
			said = p.downError
		case d.Float64() < p.rate:
			said = fmt.Sprintf("AssertionError: %s is off", letters(p.name))
		}
		d.tries = append(d.tries, try{podOf(p, task, n, node, period{at, ended}, said), task, ended, p.broken})
		if at = ended.Add(10 * time.Second << n); said == "" {
			return
		}
	}
}

// letters spells a name without digits, which a signature leaves out.
func letters(name string) string {
	spelled := []byte(name)
	for i, c := range spelled {
		if c >= '0' && c <= '9' {
			spelled[i] = 'g' + c - '0'
		}
	}
	return string(spelled)
}

func podOf(p program, task string, n int, node string, ran period, said string) engine.Request {
	end, phase := corev1.ContainerStateTerminated{StartedAt: metav1.NewTime(ran.from), FinishedAt: metav1.NewTime(ran.to), Message: said}, corev1.PodSucceeded
	if said != "" {
		end.ExitCode, end.Reason, phase = 1, "Error", corev1.PodFailed
	}
	return engine.Request{Now: ran.to, Pod: &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: "team", Name: fmt.Sprint(task, "-", n), CreationTimestamp: metav1.NewTime(ran.from),
			OwnerReferences: []metav1.OwnerReference{{APIVersion: "batch/v1", Kind: "Job", Name: task, UID: types.UID(task)}},
		},
		Spec: corev1.PodSpec{NodeName: node, RestartPolicy: corev1.RestartPolicyNever, Containers: []corev1.Container{
			{Name: "main", Image: p.name + ":" + cmp.Or(p.tag, "1"), Args: []string{p.arg}},
		}},
		Status: corev1.PodStatus{Phase: phase, ContainerStatuses: []corev1.ContainerStatus{{Name: "main", State: corev1.ContainerState{Terminated: &end}}}},
	}}
}
