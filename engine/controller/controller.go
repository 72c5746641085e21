// Package controller records the verdict on each pod of a cluster, and has the next attempt follow it where that is asked for.
//
// All that must outlast the process is in the cluster, in annotations, a condition and Histories, and each
// Event is named after what it says. So a restart or a new leader takes up where the last one left off.
package controller

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	toolscache "k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	runtimemetrics "sigs.k8s.io/controller-runtime/pkg/metrics"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/controller/internal/alerts"
	"github.com/podfate/podfate/engine/controller/internal/histories"
	"github.com/podfate/podfate/engine/records"
	"github.com/podfate/podfate/engine/scheduling"
	"github.com/podfate/podfate/internal/defaults"
)

// client-go's own limit of five requests a second would take half an hour over 5,000 pods.
const requestsPerSecond = 200

// Run runs the controller until ctx ends. A process can run only one.
func Run(ctx context.Context, config *rest.Config, e *engine.Engine, options Options) error {
	if err := options.Act.Set(string(cmp.Or(options.Act, ActOff))); err != nil {
		return fmt.Errorf("the mode of acting: %w", err)
	}
	logger := logr.FromSlogHandler(cmp.Or(options.Log, slog.Default()).Handler())
	log.SetLogger(logger)
	klog.SetLogger(logger)

	config = rest.CopyConfig(config)
	config.QPS, config.Burst = cmp.Or(config.QPS, requestsPerSecond), cmp.Or(config.Burst, 2*requestsPerSecond)
	r, err := newReconciler(config, e, options, runtimemetrics.Registry)
	if err != nil {
		return err
	}
	mgr, err := newManager(config, &options, r.onArrival)
	if err != nil {
		return fmt.Errorf("connecting to the cluster: %w", err)
	}
	r.client, r.live = mgr.GetClient(), mgr.GetAPIReader()
	r.limit = &limit{perMinute: cmp.Or(options.MaxActions, defaultMaxActions), earlier: r.earlierActions}
	policy := policyWatcher{r, make(chan event.TypedGenericEvent[struct{}], 1)}
	if err := errors.Join(
		mgr.Add(policy),
		mgr.Add(onEveryReplica(r.keepFresh)),
		r.addRecording(mgr),
		r.watch(ctx, mgr, policy.changed),
		mgr.AddHealthzCheck("ping", healthz.Ping),
		mgr.AddReadyzCheck("cache", synced(mgr.GetCache())),
	); err != nil {
		return fmt.Errorf("connecting to the cluster: %w", err)
	}
	if err := r.addWebhook(ctx, mgr); err != nil {
		return err
	}
	return mgr.Start(ctx)
}

// onEveryReplica runs without being elected.
type onEveryReplica func(context.Context) error

func (run onEveryReplica) Start(ctx context.Context) error { return run(ctx) }

func (onEveryReplica) NeedLeaderElection() bool { return false }

// addRecording sets up what outlasts a run: its History, and its alert.
func (r *reconciler) addRecording(mgr manager.Manager) error {
	if urls := r.options.Alertmanagers; len(urls) > 0 {
		r.alerts = alerts.NewBoard()
		if err := mgr.Add(alerts.Sender{Board: r.alerts, URLs: urls, Failed: func(err error) {
			r.metrics.alertErrors.Inc()
			log.Log.Error(err, "telling Alertmanager")
		}}); err != nil {
			return err
		}
	}
	if !r.options.Record {
		return nil
	}
	client, err := dynamic.NewForConfigAndClient(mgr.GetConfig(), mgr.GetHTTPClient())
	if err != nil {
		return err
	}
	store, err := histories.New(client, r.options.Namespaces, log.Log.WithName("histories"), func(h *records.History) {
		h.AddTo(r.comparison.index)
		r.alerts.Runs(h)
	})
	r.histories = histories.NewWriter(store)
	r.histories.Unusable = func(ctx context.Context, about corev1.ObjectReference, problem error) {
		message := problem.Error() + ", so its series' runs are not recorded; delete it to begin anew"
		log.Log.Error(r.announce(ctx, newEvent(about, about.Name, "UnusableHistory", message, true)), message)
	}
	return errors.Join(err, mgr.Add(store), mgr.Add(manager.RunnableFunc(r.histories.Start)))
}

func newManager(config *rest.Config, o *Options, onArrival toolscache.TransformFunc) (manager.Manager, error) {
	namespaces := map[string]cache.Config{}
	for _, name := range o.Namespaces {
		namespaces[name] = cache.Config{}
	}
	lock, err := newLock(config, o)
	if err != nil {
		return nil, err
	}
	return manager.New(config, manager.Options{
		Cache: cache.Options{
			DefaultNamespaces: namespaces,
			DefaultTransform:  onArrival,
			ByObject: map[client.Object]cache.ByObject{
				&corev1.Pod{}: {Label: o.Selector},
				&corev1.Node{}: {Transform: func(node any) (any, error) {
					trimmed := scheduling.Trimmed(node.(*corev1.Node))
					trimmed.UID, trimmed.ResourceVersion = node.(*corev1.Node).UID, node.(*corev1.Node).ResourceVersion
					return &trimmed, nil
				}},
				// A verdict must never feed on itself.
				&corev1.Event{}: {Field: fields.OneTermNotEqualSelector("reportingComponent", defaults.Controller)},
			},
		},
		Metrics:                metricsserver.Options{BindAddress: cmp.Or(o.MetricsAddr, "0")},
		HealthProbeBindAddress: o.ProbeAddr,

		LeaderElection:                      lock != nil,
		LeaderElectionResourceLockInterface: lock,
		LeaderElectionID:                    cmp.Or(o.LeaseName, defaults.Controller),
		LeaderElectionReleaseOnCancel:       true,
		LeaseDuration:                       new(leaseDuration),
		RenewDeadline:                       new(renewDeadline),
	})
}

func synced(c cache.Cache) healthz.Checker {
	return func(r *http.Request) error {
		ctx, cancel := context.WithTimeout(r.Context(), 500*time.Millisecond)
		defer cancel()
		if !c.WaitForCacheSync(ctx) {
			return errors.New("the cache is not filled yet")
		}
		return nil
	}
}
