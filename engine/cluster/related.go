package cluster

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/history"
	"github.com/podfate/podfate/internal/join"
)

// What bounds the search for the pods that one is compared with.
const (
	maxRelatives  = 12 // judged with all their evidence, for one pod
	maxNodes      = 20 // whose pods are listed
	maxNamespaces = 8  // listed for the sake of one node
)

// related is what a snapshot has looked at for the sake of comparison.
type related struct {
	namespaces memo[string, map[string]*corev1.Pod] // the pods that only this has added, by name
	nodes      memo[string, []string]               // the namespaces that have failed there
	histories  memo[[2]string, kept]                // by namespace and name
	relatives  memo[history.ID, struct{}]
	nodesAsked atomic.Int32
}

// A Scope says which pods an index has already.
type Scope int

// The scopes.
const (
	SomePods Scope = iota
	WholeNamespace
	WholeCluster
)

// AddRelated adds to an index the pods that an attempt in it is compared with: those of its namespace, and if its node
// may be at fault, those that show how that compares, and then those of its History. What cannot be listed is left
// out, since too little changes nothing.
func (g *Gatherer) AddRelated(ctx context.Context, index *history.Index, own *history.Attempt, has Scope) (unusable []Gap) {
	return g.current.Load().addRelated(ctx, index, own, has)
}

func (s *snapshot) addRelated(ctx context.Context, index *history.Index, own *history.Attempt, has Scope) (unusable []Gap) {
	s.addPods(ctx, index, own, has)
	return s.addRecorded(ctx, index, own, has)
}

func (s *snapshot) addPods(ctx context.Context, index *history.Index, own *history.Attempt, has Scope) {
	g := s.Gatherer
	nodes, _ := g.inventory.size.get(ctx, func() (int, error) { return g.countNodes(ctx), nil })
	if index.KnowNodes(nodes); has == SomePods {
		s.addRelatives(ctx, index, own, s.addNamespace(ctx, index, own.Namespace))
	}
	if has == WholeCluster || !own.Plain || own.Node == "" {
		return
	}
	failing, _ := s.related.nodes.get(own.Node, func() ([]string, error) { return s.addNodesPods(ctx, index, own), nil })
	for _, namespace := range failing {
		if namespace != own.Namespace {
			s.addNamespace(ctx, index, namespace)
		}
	}
}

// countNodes takes a cluster that does not tell to have more than one.
func (g *Gatherer) countNodes(ctx context.Context) int {
	if !g.may(engine.EvidenceNodes) {
		return 2
	}
	page, err := within(ctx, g.options.Timeout, func(ctx context.Context) (*corev1.NodeList, error) {
		return g.core.Nodes().List(ctx, metav1.ListOptions{Limit: 2})
	})
	if err != nil {
		return 2
	}
	return len(page.Items) + int(ptr.Deref(page.RemainingItemCount, 0))
}

func (s *snapshot) addNamespace(ctx context.Context, index *history.Index, namespace string) map[string]*corev1.Pod {
	added, _ := s.related.namespaces.get(namespace, func() (map[string]*corev1.Pod, error) {
		added, jobs := map[string]*corev1.Pod{}, s.jobsIn(ctx, namespace)
		for pod, err := range s.listPods(ctx, namespace, metav1.ListOptions{}) {
			if err == nil && s.addUnknown(ctx, index, pod, jobs) != nil {
				added[pod.Name] = pod
			}
		}
		return added, nil
	})
	return added
}

// jobsIn lists them at the first call of what it returns. A Job names the CronJob whose series its pods are of.
func (s *snapshot) jobsIn(ctx context.Context, namespace string) func(types.UID) *batchv1.Job {
	var jobs map[types.UID]*batchv1.Job
	return func(uid types.UID) *batchv1.Job {
		if jobs == nil && s.may(engine.EvidenceOwners) {
			jobs = map[types.UID]*batchv1.Job{}
			listed, _ := s.listJobs(ctx, namespace, "")
			for _, object := range listed {
				jobs[object.GetUID()], _ = typed(object).(*batchv1.Job)
			}
		}
		return jobs[uid]
	}
}

// addUnknown judges a pod that the index lacks, or has as unfinished, by its status alone.
func (s *snapshot) addUnknown(ctx context.Context, index *history.Index, pod *corev1.Pod, jobs func(types.UID) *batchv1.Job) *history.Attempt {
	if known, _ := index.Get(history.IDOf(pod.Namespace, pod.Name, string(pod.UID))); known != nil && (known.Cause != "" || known.Outcome == "Succeeded") {
		return nil
	}
	req := engine.Request{Pod: pod}
	if job, owned := join.JobOf(pod); owned && jobs != nil {
		req.Job = jobs(job.UID)
	}
	j, err := s.engine.Judge(ctx, req, engine.Extras{Attempt: true})
	if err != nil || j.Attempt == nil {
		return nil
	}
	_, _ = index.Put(j.Attempt) // it is then left out
	return j.Attempt
}

// addRelatives judges again, with all their evidence, the pods whose errors and successes the verdict may rest on.
func (s *snapshot) addRelatives(ctx context.Context, index *history.Index, own *history.Attempt, pods map[string]*corev1.Pod) {
	h, _ := index.Of(own.ID())
	relatives := slices.Concat(h.SameSpec, h.Task)
	for _, relative := range relatives[max(0, len(relatives)-maxRelatives):] {
		if pod := pods[relative.Pod]; pod != nil {
			_, _ = s.related.relatives.get(history.IDOf(pod.Namespace, pod.Name, string(pod.UID)), func() (_ struct{}, err error) {
				j, err := s.judgeAlone(ctx, engine.Request{Pod: pod}, engine.Extras{Attempt: true})
				if err == nil {
					_, err = index.Put(j.Attempt)
				}
				return struct{}{}, err
			})
		}
	}
}

// addNodesPods returns the namespaces of the pods that have failed there, if there are enough to go on with.
func (s *snapshot) addNodesPods(ctx context.Context, index *history.Index, own *history.Attempt) (namespaces []string) {
	if s.related.nodesAsked.Add(1) > maxNodes {
		return nil
	}
	var failing, others []*corev1.Pod
	for pod, err := range s.listPods(ctx, metav1.NamespaceAll, metav1.ListOptions{FieldSelector: fields.OneTermEqualSelector("spec.nodeName", own.Node).String()}) {
		if err == nil && pod.Status.Phase == corev1.PodFailed {
			failing = append(failing, pod)
		} else if err == nil {
			others = append(others, pod)
		}
	}
	for _, pod := range failing {
		if len(failing) > 2 && len(namespaces) < maxNamespaces && !slices.Contains(namespaces, pod.Namespace) {
			namespaces = append(namespaces, pod.Namespace)
		}
	}
	for _, pod := range slices.Concat(failing, others) {
		if len(namespaces) > 0 && pod.Namespace != own.Namespace && !slices.Contains(namespaces, pod.Namespace) {
			s.addUnknown(ctx, index, pod, nil)
		}
	}
	return namespaces
}

// compare gives a judgement its history, from the snapshot's own index.
func (s *snapshot) compare(ctx context.Context, j Judgement) (_ Judgement, err error) {
	if _, err = s.index.Put(j.Attempt); err == nil {
		j.Gaps = append(j.Gaps, s.addRelated(ctx, s.index, j.Attempt, SomePods)...)
		j.Request.History, err = s.index.Of(j.Attempt.ID())
	}
	compared, failed := s.engine.Judge(ctx, j.Request, s.options.Extras)
	compared.Attempt = j.Attempt
	j.Judgement = compared
	return j, cmp.Or(err, failed)
}
