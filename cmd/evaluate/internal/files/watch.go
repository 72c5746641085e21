package files

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/engine/scheduling"
	"github.com/podfate/podfate/internal/join"
	"github.com/podfate/podfate/internal/track"
)

// A watch keeps the pods that were sent before the input ended, for which evidence may yet come.
type watch struct {
	pods      map[track.Key]*sentPod
	bySubject map[subjectKey]map[*sentPod]struct{}
	stale     map[*sentPod]struct{}
	forgotten []track.Key // not yet passed on

	serial, sinceSweep int
}

type sentPod struct {
	entry
	key      track.Key
	serial   int
	subjects []subjectKey // its own name first
	expires  time.Time    // zero while it exists
	swept    bool         // a sweep has found it expired
}

// sweepEvery is the least number of objects between two sweeps. A deleted pod outlasts one, for the
// Events that follow it.
const sweepEvery = 1024

// sendWatched sends an entry with the evidence that is known now, and keeps it for what comes later.
func (c *collector) sendWatched(e entry, raw []byte) {
	c.logs.meet(e.at, raw)
	loaded, err := c.load(e, raw)
	if loaded.Pod != nil {
		c.keep(e, raw, &loaded)
	} else {
		c.spool.Free(e.span)
	}
	c.sendLoaded(e, loaded, err, track.Unchanged)
}

func (c *collector) sendLoaded(e entry, loaded pipeline.Input, err error, again track.Change) {
	forgotten := c.watch.forgotten
	c.watch.forgotten = nil
	c.send(pipeline.Item{
		Source: e.at.String(), Live: e.at.file.stream, Again: again, Forgotten: forgotten,
		Load: func() (pipeline.Input, error) { return loaded, err },
	})
}

func (c *collector) keep(e entry, raw []byte, loaded *pipeline.Input) {
	w, pod := &c.watch, loaded.Pod
	w.serial++
	if e.kind == decode.KindPod {
		loaded.Key, loaded.Replaces = identify(e, pod)
	}
	loaded.Key = cmp.Or(loaded.Key, track.KeyOf(w.serial))
	if earlier := w.pods[loaded.Key]; earlier != nil {
		c.drop(earlier)
	}
	if e.span == 0 {
		e.span, e.err = c.spool.Put(raw) // an error matters only if the pod needs a correction
	}
	p := &sentPod{entry: e, key: loaded.Key, serial: w.serial}
	// A watch without its event types shows a deletion only as the end of the grace period.
	switch graceOver := pod.DeletionGracePeriodSeconds != nil && *pod.DeletionGracePeriodSeconds == 0; {
	case e.change == deleted, graceOver && len(pod.Finalizers) == 0 && e.at.item == 0:
		p.expires = time.Now()
	case graceOver, e.kind == decode.KindRequest:
		p.expires = time.Now().Add(eventLife)
	}
	for _, subject := range join.Subjects(&loaded.Request) {
		p.subjects = append(p.subjects, c.evidence.key(subject))
	}
	p.subjects = append(p.subjects, c.evidence.key(join.Ref{Kind: join.KindPod, UID: pod.UID}))
	if scheduling.Waits(pod) {
		p.subjects = append(p.subjects, inventoryKey)
	}
	for _, subject := range p.subjects {
		if w.bySubject[subject] == nil {
			w.bySubject[subject] = map[*sentPod]struct{}{}
		}
		w.bySubject[subject][p] = struct{}{}
	}
	w.pods[p.key] = p
}

func (c *collector) drop(p *sentPod) {
	w := &c.watch
	for _, subject := range p.subjects {
		if delete(w.bySubject[subject], p); len(w.bySubject[subject]) == 0 {
			delete(w.bySubject, subject)
		}
	}
	delete(w.stale, p)
	delete(w.pods, p.key)
	c.spool.Free(p.span)
}

// touch notes that there is new evidence under a name.
func (w *watch) touch(key subjectKey) {
	maps.Copy(w.stale, w.bySubject[key])
}

func (w *watch) touchAll() {
	for _, p := range w.pods {
		w.stale[p] = struct{}{}
	}
}

// correct sends those pods again whose evidence came after them. It waits for a pause, since to do so for each
// object as it came would take quadratic time.
func (c *collector) correct() {
	stale := slices.SortedFunc(maps.Keys(c.watch.stale), func(a, b *sentPod) int { return a.serial - b.serial })
	clear(c.watch.stale)
	for _, p := range stale {
		c.meetLogs(p.entry)
	}
	for _, p := range stale {
		raw, err := c.spool.Get(p.span)
		var loaded pipeline.Input
		if err = cmp.Or(p.err, err); err == nil {
			loaded, err = c.load(p.entry, raw)
		} else {
			err = fmt.Errorf("evidence came after this pod, which could not be kept: %w", err)
		}
		loaded.Key, loaded.Replaces = p.key, true
		c.sendLoaded(p.entry, loaded, err, track.Detail)
	}
}

// tidy forgets what is gone, seldom enough that its cost for each object is constant.
func (c *collector) tidy() {
	w := &c.watch
	if w.sinceSweep++; w.sinceSweep < max(sweepEvery, (len(w.pods)+c.evidence.size)/4) || !c.waiting.empty() {
		return
	}
	w.sinceSweep = 0
	now := time.Now()
	for _, p := range w.pods {
		_, stale := w.stale[p]
		if expired := !p.expires.IsZero() && !p.expires.After(now); !expired || !p.swept {
			p.swept = expired
			continue
		}
		if stale {
			c.correct()
		}
		c.drop(p)
		if w.forgotten = append(w.forgotten, p.key); w.bySubject[p.subjects[0]] == nil {
			c.evidence.forget(p.subjects[0])
		}
	}
	c.evidence.sweep(now, func(key subjectKey) bool { return w.bySubject[key] != nil })
}
