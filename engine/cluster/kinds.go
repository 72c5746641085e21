package cluster

import (
	"strings"
	"time"

	"golang.org/x/time/rate"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/discovery/cached/memory"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/restmapper"

	"github.com/podfate/podfate/internal/join"
)

// kinds finds the resource behind a kind or a typed word. Kubernetes' own cost no request.
type kinds struct {
	own        *meta.DefaultRESTMapper
	discovered meta.RESTMapper
	forget     func()
}

// rediscoverEvery is how soon a kind that was not found is looked for again, since it may be new.
const rediscoverEvery = time.Minute

func newKinds(config *rest.Config) (*kinds, error) {
	client, err := discovery.NewDiscoveryClientForConfig(config)
	if err != nil {
		return nil, err
	}
	cached := memory.NewMemCacheClient(client)
	deferred := restmapper.NewDeferredDiscoveryRESTMapper(cached)
	rarely := &rate.Sometimes{Interval: rediscoverEvery}
	rarely.Do(func() {}) // the first discovery is fresh
	core, batch, apps := corev1.SchemeGroupVersion, batchv1.SchemeGroupVersion, appsv1.SchemeGroupVersion
	k := &kinds{
		own:        meta.NewDefaultRESTMapper([]schema.GroupVersion{core, batch, apps}),
		discovered: restmapper.NewShortcutExpander(deferred, cached, nil),
		forget:     func() { rarely.Do(deferred.Reset) },
	}
	k.own.Add(core.WithKind(join.KindNode), meta.RESTScopeRoot)
	for _, kind := range []schema.GroupVersionKind{
		core.WithKind(join.KindPod), batch.WithKind(join.KindJob), batch.WithKind("CronJob"),
		apps.WithKind("Deployment"), apps.WithKind("ReplicaSet"), apps.WithKind("StatefulSet"), apps.WithKind("DaemonSet"),
	} {
		k.own.Add(kind, meta.RESTScopeNamespace)
	}
	return k, nil
}

func (k *kinds) ofKind(kind schema.GroupKind) (*meta.RESTMapping, error) {
	if mapping, err := k.own.RESTMapping(kind); err == nil {
		return mapping, nil
	}
	mapping, err := k.discovered.RESTMapping(kind)
	if meta.IsNoMatchError(err) {
		k.forget()
		return k.discovered.RESTMapping(kind)
	}
	return mapping, err
}

// ofWord takes a type as kubectl does: job, jobs, Job, jobs.batch, jobs.v1.batch or a short name.
func (k *kinds) ofWord(word string) (*meta.RESTMapping, error) {
	versioned, resource := schema.ParseResourceArg(strings.ToLower(word))
	kind, err := k.own.KindFor(resource.WithVersion(""))
	if err != nil && versioned != nil {
		kind, err = k.discovered.KindFor(*versioned)
	}
	if err != nil {
		kind, err = k.discovered.KindFor(resource.WithVersion(""))
	}
	if err != nil {
		return nil, err
	}
	return k.ofKind(kind.GroupKind())
}
