package controller

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	admissionv1 "k8s.io/api/admission/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	toolscache "k8s.io/client-go/tools/cache"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/webhook"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/podfate/podfate/internal/join"
)

// ActKey is the label with which a namespace asks for the webhook, as "on", and the annotation with which a run is
// exempt from all actions, as "off".
const ActKey = "podfate.io/act"

// admitWithin is less than the two seconds after which the API server goes on without an answer.
const admitWithin = 1700 * time.Millisecond

// addWebhook serves /admit on every replica.
func (r *reconciler) addWebhook(ctx context.Context, mgr manager.Manager) error {
	if r.options.WebhookAddr == "" {
		return nil
	}
	if r.options.WebhookCertDir == "" {
		return errors.New("the webhook needs the directory of its certificate")
	}
	host, port, err := net.SplitHostPort(r.options.WebhookAddr)
	number, notNumber := strconv.Atoi(port)
	if err = errors.Join(err, notNumber); err != nil {
		return fmt.Errorf("the webhook's address: %w", err)
	}
	server := webhook.NewServer(webhook.Options{Host: host, Port: number, CertDir: r.options.WebhookCertDir})
	handler := &drainer{next: &admission.Webhook{Handler: admission.HandlerFunc(r.admit)}}
	server.Register("/admit", handler)
	if r.options.Act == ActOff {
		return mgr.Add(server)
	}
	pods, err := mgr.GetCache().GetInformer(ctx, &corev1.Pod{})
	if err != nil {
		return err
	}
	tasks, err := pods.AddEventHandler(r.taskHandler(ctx))
	servers, notAdded := pods.AddEventHandler(r.serverHandler())
	r.knowsTasks = func() bool { return tasks.HasSynced() && servers.HasSynced() }
	return errors.Join(err, notAdded, mgr.Add(server),
		follow(ctx, mgr, &corev1.Namespace{}, toolscache.ResourceEventHandlerFuncs{}),
		follow(ctx, mgr, &corev1.Node{}, toolscache.ResourceEventHandlerFuncs{}),
		mgr.Add(onEveryReplica(r.limit.prepare)),
		mgr.Add(onEveryReplica(handler.drain)),
		mgr.AddReadyzCheck("webhook", server.StartedChecker()),
		mgr.AddReadyzCheck("tasks", func(*http.Request) error {
			if !r.knowsTasks() {
				return errors.New("not every pod's task is known yet")
			}
			return nil
		}))
}

// admit fails open: whatever goes wrong, the object is made as it is.
func (r *reconciler) admit(ctx context.Context, req admission.Request) (response admission.Response) {
	ctx, cancel := context.WithTimeout(ctx, admitWithin)
	defer cancel()
	response = admission.Allowed("")
	defer func() {
		if fault := recover(); fault != nil {
			log.FromContext(ctx).Error(fmt.Errorf("%v", fault), "admitted unchanged")
		}
	}()
	switch {
	case req.SubResource != "" || !r.consents(ctx, req.Namespace):
		return response
	case req.Operation == admissionv1.Update && req.Kind == jobKind:
		return readmitJob(req)
	case req.Operation != admissionv1.Create:
		return response
	}
	var d decision
	var err error
	switch req.Kind {
	case metav1.GroupVersionKind{Version: "v1", Kind: join.KindPod}:
		d, err = decideOn(ctx, req, r.admitPod)
	case jobKind:
		d, err = decideOn(ctx, req, r.admitJob)
	}
	if err != nil {
		r.metrics.admitErrors.Inc()
		log.FromContext(ctx).Error(err, "admitted unchanged")
		return response
	}
	if len(d.done) > 0 && !ptr.Deref(req.DryRun, false) {
		go r.tellOf(context.WithoutCancel(ctx), d)
	}
	switch {
	case len(d.done) == 0 || r.options.Act != ActOn:
		return response
	case d.refusal != "":
		return admission.Denied(d.refusal)
	}
	return admission.PatchResponseFromRaw(d.before, d.after)
}

// consents is never true of podfate's own namespace or the system's, whatever their labels.
func (r *reconciler) consents(ctx context.Context, name string) bool {
	o := &r.options
	if o.Act == ActOff || name == o.LeaseNamespace || strings.HasPrefix(name, "kube-") || len(o.Namespaces) > 0 && !slices.Contains(o.Namespaces, name) {
		return false
	}
	for !r.knowsTasks() && ctx.Err() == nil { // it has only just started
		time.Sleep(20 * time.Millisecond)
	}
	var namespace corev1.Namespace
	return r.client.Get(ctx, client.ObjectKey{Name: name}, &namespace, client.UnsafeDisableDeepCopy) == nil && namespace.Labels[ActKey] == "on"
}

func isExempt(objects ...metav1.Object) bool {
	return slices.ContainsFunc(objects, func(o metav1.Object) bool { return o.GetAnnotations()[ActKey] == "off" })
}

// A decision is what the webhook does to one object.
type decision struct {
	// done says each action in words.
	done map[action]string
	// about returns the subject of its Events, once that exists.
	about func(context.Context) corev1.ObjectReference
	// refused is the failed pod after which one is, and refusal says why.
	refused *corev1.Pod
	refusal string
	// Both come from our own types, so that their difference leaves the fields alone that those do not know.
	before, after []byte
}

func decideOn[T any, P interface {
	*T
	client.Object
}](ctx context.Context, req admission.Request, decide func(context.Context, P) (decision, error)) (decision, error) {
	object := P(new(T))
	if err := json.Unmarshal(req.Object.Raw, object); err != nil {
		return decision{}, err
	}
	object.SetNamespace(req.Namespace)
	original := object.DeepCopyObject()
	d, err := decide(ctx, object)
	if err != nil || len(d.done) == 0 {
		return decision{}, err
	}
	if d.before, err = json.Marshal(original); err == nil {
		d.after, err = json.Marshal(object)
	}
	return d, err
}

var admissionReasons = map[action]string{addRules: "AddedRules", raiseMemory: "RaisedMemory", avoidNode: "AvoidedNode", refuse: "RefusedRetry"}

// tellOf leaves the Events and the metrics of a decision, and for a refusal a note that every replica counts against the cap.
func (r *reconciler) tellOf(ctx context.Context, d decision) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	var errs []error
	if d.refused != nil && r.options.Act == ActOn && actedAt(d.refused).IsZero() {
		patch := fmt.Appendf(nil, `{"metadata": {"uid": %q, "annotations": {%q: %q}}}`, d.refused.UID, refusedAnnotation, time.Now().UTC().Format(time.RFC3339))
		errs = append(errs, client.IgnoreNotFound(r.client.Patch(ctx, d.refused.DeepCopy(), client.RawPatch(types.MergePatchType, patch))))
	}
	about := d.about(ctx)
	for a, words := range d.done {
		reason, message, result := admissionReasons[a], "Decided to "+words, resultDone
		if r.options.Act == ActDryRun {
			reason, message, result = "DryRun", "Would "+words, resultDryRun
		}
		r.metrics.actions.WithLabelValues(string(a), result).Inc()
		errs = append(errs, r.announce(ctx, newEvent(about, about.Name+message, reason, message, a == refuse)))
	}
	if err := errors.Join(errs...); err != nil {
		log.FromContext(ctx).Error(err, "telling of an admission")
	}
}
