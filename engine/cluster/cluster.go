// Package cluster gathers the evidence on pods from an API server and an object store. It only reads.
//
// The policy decides what is worth fetching: a [Gatherer] evaluates, fetches what the verdict needs,
// and evaluates again. What cannot be had is a [Gap], and never costs the verdict.
package cluster

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
	"k8s.io/apimachinery/pkg/util/cache"
	"k8s.io/client-go/dynamic"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	storagev1client "k8s.io/client-go/kubernetes/typed/storage/v1"
	"k8s.io/client-go/rest"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/history"
	"github.com/podfate/podfate/internal/defaults"
)

// Options say what a Gatherer may fetch. The zero value fetches all that an API server has.
type Options struct {
	// Namespace is where pods are listed and watched. Empty means everywhere.
	Namespace string
	// Without lists the evidence that is never fetched.
	Without []engine.Evidence
	// ErrorStore is where error files are read. Without one, a need for them is a gap.
	ErrorStore *ErrorStore
	// Extras say what each judgement has beside its verdict.
	Extras engine.Extras
	// Groups gives each member of a group its owners, which a group's verdict needs even of healthy pods.
	Groups bool
	// Bulk allows a list of the whole Namespace where that saves requests. It suits one pass over many pods.
	Bulk bool
	// Timeout bounds each request but a watch. The default is 30 seconds, of which a log gets a third.
	Timeout time.Duration
}

// A Gatherer fetches evidence, and shares it among pods until Refresh. It is safe for concurrent use.
type Gatherer struct {
	engine  *engine.Engine
	options Options

	core      corev1client.CoreV1Interface
	classes   storagev1client.StorageClassInterface
	dynamic   dynamic.Interface
	kinds     *kinds
	reading   *semaphore.Weighted // of logs and error files
	kubelets  *kubelets
	inventory inventory
	current   atomic.Pointer[snapshot]
}

// A Judgement is a verdict, with the evidence behind it and what is missing from that.
type Judgement struct {
	// Request gives the same verdict whenever it is evaluated, since its Now is set.
	Request engine.Request
	engine.Judgement
	Gaps []Gap
}

const (
	// client-go's own limit of five requests a second would take minutes over a bad morning.
	requestsPerSecond = 100
	readersAtOnce     = 6
	// Each round of fetching may show another need, but a custom policy must not go on for ever.
	maxRounds = 6
)

// New returns a gatherer for the cluster of config. It makes no request.
func New(config *rest.Config, e *engine.Engine, options Options) (*Gatherer, error) {
	config = rest.CopyConfig(config)
	config.QPS, config.Burst = cmp.Or(config.QPS, requestsPerSecond), cmp.Or(config.Burst, 2*requestsPerSecond)
	options.Timeout = cmp.Or(options.Timeout, defaults.RequestTimeout)
	g := &Gatherer{engine: e, options: options, reading: semaphore.NewWeighted(readersAtOnce), kubelets: &kubelets{failures: cache.NewExpiring()}}

	client, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, err
	}
	if g.core, err = corev1client.NewForConfigAndClient(config, client); err != nil {
		return nil, err
	}
	storage, err := storagev1client.NewForConfigAndClient(config, client)
	if err != nil {
		return nil, err
	}
	g.classes = storage.StorageClasses()
	if g.dynamic, err = dynamic.NewForConfigAndClient(config, client); err != nil {
		return nil, err
	}
	config.Timeout = options.Timeout
	if g.kinds, err = newKinds(config); err != nil {
		return nil, err
	}
	g.Refresh()
	return g, nil
}

// Refresh forgets what has been fetched, so that later calls see the cluster as it is then.
func (g *Gatherer) Refresh() {
	g.current.Store(&snapshot{Gatherer: g, index: history.NewIndex()})
}

// Judge evaluates a request, and adds the evidence that its verdict needs until it needs no more.
// The error is the engine's or the context's.
func (g *Gatherer) Judge(ctx context.Context, req engine.Request) (Judgement, error) {
	s, extras := g.current.Load(), g.options.Extras
	compares := req.History == nil && g.may(engine.EvidenceHistory)
	extras.Attempt = extras.Attempt || compares
	j, err := s.judgeAlone(ctx, req, extras)
	if err != nil || !compares || !slices.Contains(j.Verdict.Needs, engine.Need{Evidence: engine.EvidenceHistory}) || j.Attempt == nil {
		return j, err
	}
	return s.compare(ctx, j)
}

// judgeAlone fetches all but the history.
func (s *snapshot) judgeAlone(ctx context.Context, req engine.Request, extras engine.Extras) (j Judgement, err error) {
	req.Now = cmp.Or(req.Now, time.Now())
	j.Request = req
	g, asked, events := s.Gatherer, []engine.Need{{Evidence: engine.EvidenceHistory}}, engine.Need{Evidence: engine.EvidenceEvents}
	for round := 0; ; round++ {
		if j.Judgement, err = g.engine.Judge(ctx, j.Request, extras); err != nil || req.Pod == nil || round == maxRounds {
			return j, err
		}
		needs := slices.DeleteFunc(slices.Clone(j.Verdict.Needs), func(n engine.Need) bool { return slices.Contains(asked, n) })
		switch owners := (engine.Need{Evidence: engine.EvidenceOwners}); {
		case j.Verdict.Outcome == engine.OutcomeSucceeded && j.Request.Events == nil && g.may(events.Evidence) && !slices.Contains(asked, events):
			needs, j.Gaps = []engine.Need{events}, append(j.Gaps, s.checkSuccess(ctx, &j.Request)...)
		case len(needs) > 0:
			j.Gaps = append(j.Gaps, s.gather(ctx, &j.Request, needs)...)
		case g.options.Groups && g.may(owners.Evidence) && j.Verdict.Group != (engine.GroupRef{}) && !slices.Contains(asked, owners):
			needs = append(needs, owners)
			for _, gap := range appendGap(nil, owners.Evidence, s.addOwners(ctx, &j.Request)) {
				gap.ForGroup = true
				j.Gaps = append(j.Gaps, gap)
			}
		default:
			return j, nil
		}
		asked = append(asked, needs...)
		if j.Request.Events == nil && slices.ContainsFunc(j.Gaps, func(gap Gap) bool { return gap.Evidence == events.Evidence }) {
			j.Request.Unavailable = append(slices.Clip(req.Unavailable), events.Evidence)
		}
	}
}

func (g *Gatherer) may(evidence engine.Evidence) bool {
	return !slices.Contains(g.options.Without, evidence)
}

// within bounds one request.
func within[T any](ctx context.Context, timeout time.Duration, request func(context.Context) (T, error)) (T, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	return request(ctx)
}
