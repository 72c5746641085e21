package controller

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/podfate/podfate/engine/controller/internal/shape"
	"github.com/podfate/podfate/engine/records"
	"github.com/podfate/podfate/internal/join"
)

var jobKind = metav1.GroupVersionKind{Group: batchv1.GroupName, Version: "v1", Kind: join.KindJob}

func (r *reconciler) admitJob(_ context.Context, job *batchv1.Job) (decision, error) {
	selected := cmp.Or(r.options.Selector, labels.Everything()).Matches(labels.Set(job.Spec.Template.Labels))
	if !r.options.takes(addRules) || !selected || isExempt(job, &job.Spec.Template) {
		return decision{}, nil
	}
	added := shape.AddRules(job, ConditionPermanent)
	if len(added) == 0 {
		return decision{}, nil
	}
	note, _ := json.Marshal(map[string][]string{"rules": added}) // it is strings
	metav1.SetMetaDataAnnotation(&job.ObjectMeta, records.ShapedAnnotation, string(note))
	return decision{
		done:  map[action]string{addRules: "add podFailurePolicy rules for " + strings.Join(added, " and ")},
		about: func(ctx context.Context) corev1.ObjectReference { return r.awaitJob(ctx, job) },
	}, nil
}

// awaitJob returns a reference to a Job that was admitted. It has its UID only once it is stored.
func (r *reconciler) awaitJob(ctx context.Context, job *batchv1.Job) corev1.ObjectReference {
	stored := &batchv1.Job{}
	for range 25 {
		if time.Sleep(200 * time.Millisecond); job.Name == "" || r.client.Get(ctx, client.ObjectKeyFromObject(job), stored) == nil {
			break
		}
	}
	about := eventSubject(runOf(job).owner)
	about.Name, about.UID = cmp.Or(job.Name, job.GenerateName), stored.UID
	return about
}

// readmitJob lets a Job be applied again from a manifest that lacks the rules which were added to it.
func readmitJob(req admission.Request) admission.Response {
	var job, stored batchv1.Job
	err := errors.Join(json.Unmarshal(req.Object.Raw, &job), json.Unmarshal(req.OldObject.Raw, &stored))
	before, _ := json.Marshal(job) // it is of the API's own types
	note := stored.Annotations[records.ShapedAnnotation]
	if err != nil || note == "" || !shape.KeepRules(&job, &stored, ConditionPermanent) {
		return admission.Allowed("")
	}
	metav1.SetMetaDataAnnotation(&job.ObjectMeta, records.ShapedAnnotation, note)
	after, _ := json.Marshal(job)
	return admission.PatchResponseFromRaw(before, after)
}
