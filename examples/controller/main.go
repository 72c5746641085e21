// Controller records podfate's verdict on each pod, as an annotation and an Event.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"time"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/klog/v2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/podfate/podfate/engine"
)

// component names this controller in its Events and its Lease.
const component = "podfate-controller"

func main() {
	log := logr.FromSlogHandler(slog.NewTextHandler(os.Stderr, nil))
	ctrl.SetLogger(log)
	klog.SetLogger(log)

	o := addOptions(flag.CommandLine)
	if flag.Parse(); flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "unexpected argument %q\n", flag.Arg(0))
		os.Exit(2)
	}
	if err := run(ctrl.SetupSignalHandler(), o); err != nil {
		log.Error(err, "stopped")
		os.Exit(1)
	}
}

func run(ctx context.Context, o *options) error {
	eng, err := engine.New(ctx, o.engine...)
	if err != nil {
		return err
	}
	mgr, err := newManager(o)
	if err != nil {
		return fmt.Errorf("connecting to the cluster: %w", err)
	}
	policy := newPolicyWatcher(eng, o.reloadInterval)
	r := &reconciler{client: mgr.GetClient(), engine: eng}
	if err := errors.Join(
		mgr.Add(policy),
		r.watch(ctx, mgr, policy.changed),
		mgr.AddHealthzCheck("ping", healthz.Ping),
		mgr.AddReadyzCheck("cache", synced(mgr.GetCache())),
	); err != nil {
		return err
	}
	return mgr.Start(ctx)
}

func newManager(o *options) (ctrl.Manager, error) {
	config, err := ctrl.GetConfig()
	if err != nil {
		return nil, err
	}
	return ctrl.NewManager(config, ctrl.Options{
		Cache: cache.Options{
			DefaultNamespaces: o.namespaces,
			DefaultTransform:  cache.TransformStripManagedFields(),
			ByObject: map[client.Object]cache.ByObject{
				&corev1.Pod{}:   {Label: o.selector},
				&corev1.Event{}: {Field: evidenceEvents},
			},
		},
		Metrics:                metricsserver.Options{BindAddress: o.metricsAddr},
		HealthProbeBindAddress: o.probeAddr,

		LeaderElection:                o.leaseNamespace != "",
		LeaderElectionNamespace:       o.leaseNamespace,
		LeaderElectionID:              component,
		LeaderElectionReleaseOnCancel: true,
		// Twice the usual, to ride out a restart of the API server.
		LeaseDuration: new(30 * time.Second),
		RenewDeadline: new(20 * time.Second),
	})
}

// evidenceEvents leaves out our own Events, so that a verdict never feeds on itself.
var evidenceEvents = fields.OneTermNotEqualSelector("reportingComponent", component)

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
