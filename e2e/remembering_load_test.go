//go:build e2e

package e2e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	batchinformers "k8s.io/client-go/informers/batch/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/records"
)

// An ending is what the test has seen of a Job.
type ending struct {
	uid     types.UID
	at      time.Time
	outcome engine.Outcome
}

// TestRememberingUnderLoad runs 5,000 Jobs of 200 CronJobs, each deleted as it ends. The leader is killed, and the next is stopped.
// It takes all of a small machine, so it runs alone.
func TestRememberingUnderLoad(t *testing.T) {
	const series, runs, atOnce = 200, 5000, 50
	d := deploy(t, startCluster(t, cleaners...))
	d.runPods(t)
	first, n := d.replica(t), d.namespace(t, "many")
	first.awaitMetric(t, leading)
	second := d.replica(t)
	ends, peak := n.watchEnds(t), 0.0

	var parents []*batchv1.CronJob
	for i := range series {
		parent := &batchv1.CronJob{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("series-", i)}, Spec: batchv1.CronJobSpec{Schedule: "@daily"}}
		parent.Spec.JobTemplate.Spec = batchv1.JobSpec{BackoffLimit: new(int32(0)), TTLSecondsAfterFinished: new(int32(0)), Template: corev1.PodTemplateSpec{Spec: podSpec("app")}}
		parent, err := d.BatchV1().CronJobs(n.name).Create(t.Context(), parent, metav1.CreateOptions{})
		check(t, err)
		parents = append(parents, parent)
	}
	seen := map[string][]ending{}
	note := func() {
		job := <-ends
		end := job.Status.Conditions[len(job.Status.Conditions)-1]
		outcome := map[batchv1.JobConditionType]engine.Outcome{batchv1.JobComplete: engine.OutcomeSucceeded, batchv1.JobFailed: engine.OutcomeFailed}[end.Type]
		parent := "CronJob/" + job.OwnerReferences[0].Name
		seen[parent] = append(seen[parent], ending{job.UID, end.LastTransitionTime.Time, outcome})
	}
	for i := range runs {
		parent := parents[i%series]
		job := &batchv1.Job{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("run-", i)}, Spec: parent.Spec.JobTemplate.Spec}
		job.OwnerReferences = []metav1.OwnerReference{*metav1.NewControllerRef(parent, batchv1.SchemeGroupVersion.WithKind("CronJob"))}
		job.Spec.Template.Spec.Containers[0].Image = map[bool]string{true: "broken", false: "fine"}[i%7 == 0]
		_, err := d.BatchV1().Jobs(n.name).Create(t.Context(), job, metav1.CreateOptions{})
		if check(t, err); i >= atOnce {
			note()
		}
		switch i {
		case runs * 3 / 10:
			peak = first.peakMemory(t)
			_ = first.stop(syscall.SIGKILL) // its error is the signal
			first.start(t)
		case runs * 7 / 10:
			leader := first
			if page, _ := fetch(t.Context(), "http://"+second.metricsAddr+"/metrics"); strings.Contains(page, leading) {
				leader = second
			}
			peak = max(peak, leader.peakMemory(t))
			check(t, leader.stop(syscall.SIGTERM))
			leader.start(t)
		}
	}
	for range atOnce {
		note()
	}

	total := 0
	eventually(t, func() (err error) {
		time.Sleep(3 * time.Second)
		total, err = n.compareHistories(t, seen)
		return err
	})
	if peak = max(peak, first.peakMemory(t), second.peakMemory(t)); peak >= 300 {
		t.Errorf("that took %.0f MB", peak)
	}
	t.Logf("memory peaked at %.0f MB, and the Histories have %d bytes each, after %v", peak, total/series, d.requests(t, "podfate-controller"))

	n.awaitNothingLeft(t)
	writes := func() map[string]int {
		all := d.requests(t, "podfate-controller")
		maps.DeleteFunc(all, func(request string, _ int) bool {
			return regexp.MustCompile(`^(get|list|watch) | leases$`).MatchString(request)
		})
		return all
	}
	idleMinute := func() (before, after map[string]int) {
		before = writes()
		time.Sleep(65 * time.Second)
		return before, writes()
	}
	if before, after := idleMinute(); !maps.Equal(before, after) { // news of a success may wait that long
		if before, after = idleMinute(); !maps.Equal(before, after) {
			t.Errorf("in an idle minute, the writes went from %v to %v", before, after)
		}
	}
}

// watchEnds yields each Job as it is deleted.
func (n *namespace) watchEnds(t *testing.T) <-chan *batchv1.Job {
	ends, informer := make(chan *batchv1.Job, 1000), batchinformers.NewJobInformer(n, n.name, 0, nil)
	_, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{DeleteFunc: func(job any) { ends <- job.(*batchv1.Job) }})
	check(t, err)
	go informer.RunWithContext(t.Context())
	cache.WaitForCacheSync(t.Context().Done(), informer.HasSynced)
	return ends
}

// compareHistories returns their size in bytes, and an error unless each has just the last runs of its series.
func (n *namespace) compareHistories(t *testing.T, seen map[string][]ending) (size int, _ error) {
	var list struct{ Items []json.RawMessage }
	check(t, json.Unmarshal([]byte(n.kubectl(t, "get", "--raw", "/apis/podfate.io/v1alpha1/histories")), &list))
	if len(list.Items) < len(seen) {
		return 0, fmt.Errorf("there are %d Histories", len(list.Items))
	}
	for _, text := range list.Items {
		var h records.History
		check(t, json.Unmarshal(text, &h))
		want := seen[h.Series]
		if want == nil {
			t.Fatalf("no run belongs in %s", text)
		}
		slices.SortFunc(want, func(a, b ending) int { return cmp.Or(b.at.Compare(a.at), cmp.Compare(a.uid, b.uid)) })
		same := func(r records.Run, e ending) bool {
			return r.UID == e.uid && r.Outcome == e.outcome && (r.Cause == engine.CauseMissingDependency || r.Cause == engine.CauseNonZeroExit) == (e.outcome == engine.OutcomeFailed)
		}
		if size += len(text); len(text) > records.MaxBytes || !slices.EqualFunc(h.Runs, want[:records.MaxRuns], same) {
			return 0, fmt.Errorf("want %v in the %d bytes of %s", want[:records.MaxRuns], len(text), text)
		}
	}
	return size, nil
}
