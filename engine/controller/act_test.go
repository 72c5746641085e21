package controller

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/records"
)

// missing returns a pod whose image has been missing for ten minutes.
func (w *world) missing(jobs ...*batchv1.Job) (pods []*corev1.Pod) {
	for _, job := range jobs {
		pods = append(pods, w.pod(job, ""))
	}
	time.Sleep(10 * time.Minute)
	for _, pod := range pods {
		w.event(w.report(pod, waiting("ErrImagePull", notFound)), "Failed", notFound, 10*time.Minute, 0)
	}
	return pods
}

func TestADoomedJobIsStoppedBeforeItsNextPod(t *testing.T) {
	for name, state := range map[string]func() corev1.ContainerState{
		"declared": func() corev1.ContainerState { return exited(1, "Error", declared) }, "no command": startError,
		"malformed": func() corev1.ContainerState { return waiting("InvalidImageName", "") },
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(w *world) {
				pod := w.report(w.pod(w.job("ml"), ""), state())
				w.run(5 * time.Second)
				w.expectStopped(pod)
			})
		})
	}
}

func TestALoneStatusIsWatchedForTheWholeGrace(t *testing.T) {
	inWorld(t, func(w *world) {
		pod := w.pod(w.job("ml"), "")
		time.Sleep(time.Hour)
		w.report(pod, waiting("ErrImagePull", notFound))
		w.run(5 * time.Minute)
		if w.expectStopped(); records.OnPod(w.current(pod)).Verdict.Outcome != engine.OutcomeFailed {
			t.Error("the verdict is not that of a lone status")
		}
		w.run(time.Minute)
		w.expectStopped(pod)
	})
}

func TestItsOwnDeletionChangesNoVerdict(t *testing.T) {
	inWorld(t, func(w *world) {
		pod := w.missing(w.job("ml"))[0]
		w.run(time.Minute)
		before := w.current(pod)
		w.report(pod, exited(137, "ContainerStatusUnknown", "The container could not be located when the pod was terminated"))
		w.run(time.Minute)
		if got := w.current(pod).Annotations[records.VerdictAnnotation]; before.DeletionTimestamp == nil || got != before.Annotations[records.VerdictAnnotation] {
			t.Errorf("it was deleted at %v, and the verdict became %s", before.DeletionTimestamp, got)
		}
	})
}

func TestAResumedJobIsNotStoppedForAPodFromBefore(t *testing.T) {
	inWorld(t, func(w *world) {
		job := w.job("ml")
		w.report(w.pod(job, ""), startError())
		time.Sleep(time.Minute)
		job.Status.Conditions = []batchv1.JobCondition{{Type: batchv1.JobSuspended, Status: "False", LastTransitionTime: metav1.Now()}}
		check(t, w.client.Status().Update(t.Context(), job))
		w.run(time.Minute)
		w.expectStopped()
	})
}

func TestAJobIsStoppedOnceItsOtherPodsAreDone(t *testing.T) {
	inWorld(t, func(w *world) {
		job := w.job("ml")
		doomed, other := w.report(w.pod(job, "0"), exited(1, "Error", declared)), w.report(w.pod(job, "1"), running())
		w.run(time.Minute)
		w.expectStopped()
		w.report(other, exited(0, "Completed", ""))
		w.run(time.Minute)
		w.expectStopped(doomed)
	})
}

func TestAJobIsNotStoppedForAContainerThatStartsInAnotherPod(t *testing.T) {
	evicted := func(w *world, job *batchv1.Job) {
		run := exited(137, "Error", "")
		run.Terminated.StartedAt = metav1.NewTime(time.Now().Add(-time.Minute))
		w.report(w.pod(job, "1"), run)
	}
	for name, arrange := range map[string]func(*world, *batchv1.Job){
		"one is still pulling": func(w *world, job *batchv1.Job) { w.pod(job, "1"); w.missing(job) },
		"one had pulled":       func(w *world, job *batchv1.Job) { evicted(w, job); w.missing(job) },
		"one had run":          func(w *world, job *batchv1.Job) { evicted(w, job); w.report(w.pod(job, "0"), startError()) },
		"one has failed, and is gone": func(w *world, job *batchv1.Job) {
			job.Status.Failed = 1
			check(w, w.client.Status().Update(w.Context(), job))
			w.missing(job)
		},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(w *world) {
				arrange(w, w.job("ml"))
				w.run(time.Minute)
				w.expectStopped()
			})
		})
	}
}

func TestAJobIsStoppedWhenNoneOfItsPodsCanStart(t *testing.T) {
	inWorld(t, func(w *world) {
		job := w.job("ml")
		w.missing(job, job, job)
		if w.run(time.Minute); len(w.stopped) == 0 {
			t.Error("it goes on")
		}
	})
}

func TestShardsAreNotEachOthersAttempts(t *testing.T) {
	inWorld(t, func(w *world) {
		job := w.job("ml")
		fail := func(pods ...*corev1.Pod) {
			for _, pod := range pods {
				time.Sleep(time.Second)
				w.report(pod, exited(127, "Error", "sh: 1: /mnt/code/run.sh: not found\n"))
			}
			w.run(10 * time.Second)
		}
		fail(w.pod(job, "0"), w.pod(job, "1"))
		w.expectStopped()
		again := w.pod(job, "1")
		fail(again)
		w.expectStopped(again)
	})
}

func TestOnlyAJobThatWillHeedTheMarkGetsIt(t *testing.T) {
	on := func(action batchv1.PodFailurePolicyAction, operator batchv1.PodFailurePolicyOnExitCodesOperator, code int32) batchv1.PodFailurePolicyRule {
		return batchv1.PodFailurePolicyRule{Action: action, OnExitCodes: &batchv1.PodFailurePolicyOnExitCodesRequirement{Operator: operator, Values: []int32{code}}}
	}
	onMark := func(action batchv1.PodFailurePolicyAction) batchv1.PodFailurePolicyRule {
		return batchv1.PodFailurePolicyRule{Action: action, OnPodConditions: failJobOnMark.OnPodConditions}
	}
	elsewhere := on("Ignore", "NotIn", 0)
	elsewhere.OnExitCodes.ContainerName = new("other")
	for name, c := range map[string]struct {
		first              batchv1.PodFailurePolicyRule
		exit1, unstartable bool
	}{
		"1 counts":              {on("Count", "In", 1), false, true},
		"1 is ignored":          {on("Ignore", "In", 1), false, true},
		"137 counts":            {on("Count", "In", 137), true, false},
		"137 is ignored":        {on("Ignore", "In", 137), true, false},
		"all but 1 are ignored": {on("Ignore", "NotIn", 1), true, false},
		"143 is ignored":        {on("Ignore", "In", 143), true, true},
		"another container's":   {elsewhere, true, true},
		"the mark is ignored":   {onMark("Ignore"), false, false},
		"the mark counts":       {onMark("Count"), false, true},
		"the mark fails one":    {onMark("FailIndex"), true, true},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(w *world) {
				failed := w.report(w.pod(w.job("ml", c.first), ""), exited(1, "Error", declared))
				unstartable := w.report(w.pod(w.job("ml", c.first), ""), waiting("InvalidImageName", ""))
				if w.run(time.Minute); marked(w.current(failed)) != c.exit1 || marked(w.current(unstartable)) != c.unstartable {
					t.Errorf("%q were marked", w.stopped)
				}
			})
		})
	}
}

func TestAnOutageStopsNoJob(t *testing.T) {
	inWorld(t, func(w *world) {
		var jobs []*batchv1.Job
		for i := range outageJobs {
			jobs = append(jobs, w.job(fmt.Sprint("team-", i%2)))
		}
		w.missing(jobs...)
		for range outageJobs {
			w.report(w.pod(w.job("team-0"), ""), startError())
		}
		// Another tenant's message says nothing of this one's, and no registry makes a name malformed.
		alike, malformed := w.report(w.pod(w.job("team-1"), ""), startError()), w.report(w.pod(w.job("team-1"), ""), waiting("InvalidImageName", ""))
		w.run(time.Minute)
		if w.expectStopped(alike, malformed); w.outages.sweep() != 2 {
			t.Errorf("there are %d outages", w.outages.sweep())
		}
		if time.Sleep(outageWindow); w.outages.sweep() > 0 {
			t.Error("an outage outlasts its Jobs")
		}
		if time.Sleep(longestWatch); w.outages.sweep()+len(w.outages.byTrouble) > 0 {
			t.Error("its Jobs are remembered for ever")
		}
	})
}

func TestAFailureInAnOutageStopsNoJobWhenTheOthersAreOver(t *testing.T) {
	inWorld(t, func(w *world) {
		for range outageJobs - 1 {
			w.report(w.pod(w.job("ml"), ""), startError())
		}
		job := w.job("ml")
		w.report(w.pod(job, ""), startError())
		w.run(outageWindow / 2)
		w.report(w.pod(job, ""), startError())
		for range 4 {
			w.run(outageWindow / 2)
			w.outages.sweep()
		}
		w.expectStopped()
	})
}

func TestTheJobsOfOneOwnerAreNoOutage(t *testing.T) {
	inWorld(t, func(w *world) {
		var jobs []*batchv1.Job
		for range outageJobs {
			job := w.job("ml")
			job.OwnerReferences = []metav1.OwnerReference{{APIVersion: "batch/v1", Kind: "CronJob", Name: "nightly", UID: "nightly", Controller: new(true)}}
			check(t, w.client.Update(t.Context(), job))
			jobs = append(jobs, job)
		}
		pods := w.missing(jobs...)
		w.run(time.Minute)
		w.expectStopped(pods...)
	})
}

// In each history a Job's tasks start, fail in every way, are replaced and succeed, while the controller comes and goes.
func TestNoJobIsStoppedWhileItsLatestAttemptIsAlive(t *testing.T) {
	stops := 0
	for seed := range uint64(150) {
		inWorld(t, func(w *world) {
			random, job := rand.New(rand.NewPCG(seed, 22)), w.job("ml")
			latest, indexed := make([]*corev1.Pod, 1+random.IntN(3)), random.IntN(2) == 0
			for step := 0; step < 16 && len(w.stopped) == 0; step++ {
				task := random.IntN(len(latest))
				latest[task] = w.advance(random, job, latest[task], map[bool]string{true: fmt.Sprint(task)}[indexed])
				if pause := time.Duration(random.IntN(20)) * time.Second; random.IntN(3) == 0 {
					w.run(pause)
				} else {
					time.Sleep(pause)
				}
			}
			for _, name := range w.stopped {
				stops++
				i := slices.IndexFunc(latest, func(pod *corev1.Pod) bool { return pod != nil && pod.Name == name })
				alive := slices.ContainsFunc(latest, func(pod *corev1.Pod) bool { return pod != nil && pod.Status.Phase == corev1.PodRunning })
				if i < 0 || alive || latest[i].Status.Phase == corev1.PodSucceeded {
					t.Errorf("seed %d: the Job was stopped for %s, which is at %d among its latest attempts, of which one runs: %v", seed, name, i, alive)
				}
			}
		})
	}
	if stops < 20 {
		t.Errorf("only %d Jobs were stopped, so this shows little", stops)
	}
}

// advance takes a task one step on, and returns its latest attempt.
func (w *world) advance(random *rand.Rand, job *batchv1.Job, pod *corev1.Pod, index string) *corev1.Pod {
	var next []corev1.ContainerState
	switch {
	case pod == nil || pod.Status.Phase == corev1.PodFailed:
		return w.pod(job, index)
	case pod.Status.Phase == corev1.PodPending:
		next = []corev1.ContainerState{running(), running(), startError(), waiting("ErrImagePull", notFound)}
	case pod.Status.Phase == corev1.PodRunning:
		next = []corev1.ContainerState{
			running(), exited(0, "Completed", ""), exited(1, "Error", declared), exited(1, "Error", ""), exited(1, "Error", "ModuleNotFoundError: No module named 'a'"),
		}
	default:
		return pod
	}
	return w.report(pod, next[random.IntN(len(next))])
}

func TestAnOldFailureWaitsOutItsDelayOnce(t *testing.T) {
	inWorld(t, func(w *world) {
		old := suspect{mayBeShared: true, unit: "job", last: time.Now().Add(-2 * outageWindow)}
		w.outages.note(old)
		time.Sleep(markDelay)
		w.outages.sweep()
		w.outages.note(old)
		if s, _ := w.outages.look(old); s.age < markDelay {
			t.Errorf("its wait began again, and is %s old", s.age)
		}
	})
}

func TestAnOwnersExemptionHoldsForItsJob(t *testing.T) {
	inWorld(t, func(w *world) {
		pod := w.report(w.pod(w.job("ml"), ""), waiting("InvalidImageName", ""))
		j, err := w.judge(w.Context(), engine.Request{Pod: pod}, records.Pod{}, thoroughly)
		check(t, err)
		for value, want := range map[string]action{"on": markAndDelete, "off": ""} {
			j.Request.Owners = []*unstructured.Unstructured{{}}
			j.Request.Owners[0].SetAnnotations(map[string]string{ActKey: value})
			if got, _ := w.wanted(j); got != want {
				t.Errorf("with %s it wants %q", value, got)
			}
		}
	})
}
