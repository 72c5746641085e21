package files

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podfate/podfate/cmd/evaluate/internal/files/decode"
	"github.com/podfate/podfate/cmd/evaluate/internal/files/scan"
	"github.com/podfate/podfate/cmd/evaluate/internal/pipeline"
	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/history"
	"github.com/podfate/podfate/internal/join"
	"github.com/podfate/podfate/internal/spool"
	"github.com/podfate/podfate/internal/track"
)

// A collector sorts objects by kind. It holds pods back until their evidence can be known.
type collector struct {
	yield   func(pipeline.Item) bool
	live    bool
	stopped bool
	// groups says that a case with items is one item, and no list.
	groups bool
	taken  time.Time

	spool    *spool.Spool
	evidence *index
	logs     *logs
	waiting  queue
	watch    watch
	listings listings
	bundle   bundle
	// loss is the first fault that may have cost the pods some of their evidence.
	loss error
	// cutShort says that an archive ended early.
	cutShort bool
	// refused says that the input has only evidence, and an error that says so.
	refused bool

	passedOver map[string]int
	recognised int // lists, and objects that we can use or had to refuse
	items      int
	lists      bool
	last       *file
	lone       *entry // the first object of another kind outside any list
}

// An entry is a pod or a request, or an error in the place of one.
type entry struct {
	at     position
	span   spool.Span
	kind   string
	change change
	// described says that it is from a description.
	described bool
	events    decode.Length // of a request
	err       error
	within    *scan.List // set if the list's kind may yet show that this is no pod
}

// A change is what a watch event says has happened to its object.
type change uint8

const (
	unwatched change = iota
	updated
	deleted
)

func newCollector(live bool) collector {
	s := &spool.Spool{}
	return collector{
		live: live, spool: s, evidence: newIndex(s), logs: &logs{byPod: map[podName][]*storedLog{}},
		watch:  watch{pods: map[track.Key]*sentPod{}, bySubject: map[subjectKey]map[*sentPod]struct{}{}, stale: map[*sentPod]struct{}{}},
		bundle: bundle{pods: map[join.Ref]bool{}}, listings: listings{}, passedOver: map[string]int{},
	}
}

func (c *collector) dispatch(e entry, raw []byte, within *scan.List) {
	o, err := decode.ReadOutline(raw)
	if errors.Is(err, decode.ErrNoObject) && e.at.file.inBundle {
		return
	} else if err != nil {
		c.failObject(e.at, raw, false, decode.Explain(err, e.at.start(), raw))
		return
	}
	if c.lists = c.lists || within != nil; o.Kind == "" {
		e.within = within
	}
	// What stands alone in a stream may be followed by nothing for hours.
	now := c.live && e.change != unwatched || within == nil && e.at.file.stream && c.waiting.empty()
	switch e.kind, e.err = o.KindIn(within.ItemKind()); {
	case e.at.file.inBundle && !c.bundle.admits(&e, &o, raw):
	case e.kind == decode.KindPod, e.kind == decode.KindRequest, e.kind == "":
		e.events = o.Events
		c.hold(e, raw, now)
	case e.kind == decode.KindJob, e.kind == decode.KindEvent, o.Metadata.Name != "" && (e.kind == decode.KindNode || decode.IsStorage(e.kind) || decode.IsOwner(e.kind)):
		c.recognised++
		c.addEvidence(e, &o, raw)
	case e.kind == decode.KindWatch:
		c.unwrap(e, &o)
	case !e.at.file.inBundle:
		c.passOver(e, within == nil && e.change == unwatched)
	}
	if now {
		c.tidy()
	}
}

func (c *collector) addEvidence(e entry, o *decode.Outline, raw []byte) {
	if e.kind == decode.KindEvent || e.kind == decode.KindJob || e.kind == decode.KindNode {
		e.at.file.markUsed()
	}
	key, err := c.evidence.add(e, o, raw)
	if err != nil {
		c.lose(e.at, err)
	} else if e.change != deleted {
		c.watch.touch(key)
	}
	if e.kind == decode.KindNode || decode.IsStorage(e.kind) {
		c.watch.touch(inventoryKey)
	}
}

func (c *collector) passOver(e entry, alone bool) {
	// A list gets here only if its items are null or left out.
	if strings.HasSuffix(e.kind, "List") {
		c.recognised++
		return
	}
	if alone && c.lone == nil {
		c.lone = &e
	}
	c.passedOver[e.kind]++
}

func (c *collector) unwrap(e entry, event *decode.Outline) {
	switch what := string(event.Type); {
	case e.change != unwatched:
		c.fail(e.at, errors.New("a watch event holds another"))
	case what == `"ERROR"`:
		_ = event.Object.Compact() // it was read as valid
		c.fail(e.at, fmt.Errorf("the watch failed: %.300s", event.Object))
	case what == `"BOOKMARK"`:
		c.recognised++
	default:
		if e.at.file.watch, e.change = true, updated; what == `"DELETED"` {
			e.change = deleted
		}
		c.dispatch(e, event.Object, nil)
	}
}

// hold keeps an entry for later, or else sends it at once, after those that were waiting.
func (c *collector) hold(e entry, raw []byte, now bool) {
	c.recognised++
	c.items++
	e.at.file.markUsed()
	if now {
		c.flush(func(e entry) { c.sendWatched(c.withText(e)) })
		c.sendWatched(e, raw)
		return
	}
	if e.err == nil {
		e.span, e.err = c.spool.Put(raw)
	}
	c.waiting.push(e)
}

func (c *collector) flush(send func(entry)) {
	waiting := c.waiting
	c.waiting = queue{}
	for e := range waiting.all {
		if kind := e.within.ItemKind(); kind != "" && kind != decode.KindPod {
			c.passedOver[kind]++
		} else {
			send(e)
		}
	}
}

func (c *collector) withText(e entry) (entry, []byte) {
	raw, err := c.spool.Get(e.span)
	e.err = cmp.Or(e.err, err)
	return e, raw
}

// sendLast leaves the decoding to whoever takes the item, since no more evidence can come.
func (c *collector) sendLast(e entry) {
	c.send(pipeline.Item{Source: e.at.String(), Reloads: true, Load: func() (pipeline.Input, error) { return c.load(c.withText(e)) }})
}

func (c *collector) send(item pipeline.Item) {
	c.stopped = c.stopped || !c.yield(item)
}

// load decodes an entry, and joins its evidence to it. Evidence that is unreadable fails the pod,
// whose verdict might hang on it.
func (c *collector) load(e entry, raw []byte) (pipeline.Input, error) {
	if e.err != nil {
		return pipeline.Input{}, e.err
	}
	decoded, err := decode.Item(raw, e.at.start(), e.kind, e.events)
	loaded := pipeline.Input{Request: decoded.Request, ID: decoded.ID, Expect: decoded.Expect, Logged: decoded.Logged}
	if err != nil {
		loaded.Remains = decode.Remains(raw)
	} else if decoded.Items != nil {
		loaded.Whole = &engine.Group{}
		*loaded.Whole, err = groupOf(&decoded, nil)
	}
	if err != nil || loaded.Pod == nil {
		return loaded, err
	}
	if e.kind == decode.KindPod && e.at.item == 0 {
		loaded.Key, loaded.Replaces = identify(e, loaded.Pod)
	}
	if loaded.Compared = e.kind == decode.KindPod || e.described; loaded.Compared {
		loaded.History, loaded.Nodes = &history.History{}, c.evidence.nodes
	}
	loaded.Saved = e.kind == decode.KindRequest && loaded.ID == "" && loaded.Pod.UID != ""
	loaded.CutShort = loaded.CutShort || c.cutShort
	if loaded.Deleted = loaded.Deleted || e.change == deleted; loaded.Events == nil {
		loaded.Loss = c.loss
	}
	err = cmp.Or(join.Complete(context.Background(), c.evidence, &loaded.Request), c.evidence.addInventory(&loaded.Request), c.logs.attach(&loaded.Request))
	if len(c.bundle.emptyEvents) > 0 && len(loaded.Events) == 0 {
		loaded.Events, loaded.Unavailable = nil, []engine.Evidence{engine.EvidenceEvents}
	}
	return loaded, err
}

// identify also reports whether the pod is surely the same as an earlier one with that key.
// Pods that were written by hand often share a name, and have no UID.
func identify(e entry, pod *corev1.Pod) (_ track.Key, sure bool) {
	if pod.Name == "" {
		return 0, false
	}
	return track.PodKey(pod), pod.UID != "" || e.change != unwatched
}

// spooled keeps a log out of memory until it is read.
func (c *collector) spooled(text []byte, fault error) func() (string, error) {
	at, err := c.spool.Put(text)
	return func() (string, error) {
		text, unread := c.spool.Get(at)
		return string(text), cmp.Or(fault, err, unread)
	}
}

// endFile reports a file that held nothing, given what was recognised before it.
func (c *collector) endFile(f *file, recognised int) {
	c.last = f
	switch {
	case c.recognised > recognised || f.watch || f.inDirectory && c.lone != nil:
	case c.lone != nil:
		if c.passedOver[c.lone.kind]--; c.passedOver[c.lone.kind] == 0 {
			delete(c.passedOver, c.lone.kind)
		}
		c.fail(c.lone.at, cmp.Or(c.lone.err, notAPod(c.lone.kind)))
	default:
		c.fail(position{file: f}, errors.New("the input is empty"))
	}
}

func notAPod(kind string) error {
	return pipeline.NoPodError(fmt.Sprintf("this is a %s, not a pod; use kubectl get pods -o json", kind))
}

func (c *collector) finish() {
	switch first := c.evidence.first; {
	case c.items > 0 || first.kind == "" || c.groups && c.evidence.counts[decode.KindJob] > 0:
	case c.lists || first.change != unwatched && decode.IsOwner(first.kind) || first.at.file.inDirectory && first.kind != decode.KindJob:
		maps.Copy(c.passedOver, c.evidence.counts)
	case first.kind == decode.KindJob || first.kind == decode.KindEvent:
		c.fail(position{file: c.last}, pipeline.NoPodError(fmt.Sprintf("there is a %s, but no pod; use kubectl get pods,jobs,events -o json", first.kind)))
	default:
		c.fail(first.at, notAPod(first.kind))
		c.refused = true
	}
	for _, l := range c.listings.incomplete() {
		if l.first.ItemKind() == decode.KindEvent {
			c.lose(l.at, errors.New("the Events are only one page"))
		}
	}
	for e := range c.waiting.all {
		c.meetLogs(e)
	}
	c.correct()
	c.flush(c.sendLast)
}

func (c *collector) meetLogs(e entry) {
	if len(c.logs.byPod) == 0 {
		return
	}
	if raw, err := c.spool.Get(e.span); err == nil {
		c.logs.meet(e.at, raw)
	}
}
