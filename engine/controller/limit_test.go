package controller

import (
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

func podIn(namespace string, uid types.UID) *corev1.Pod {
	return &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, UID: uid}}
}

func TestTheCapHoldsInAnyMinute(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := &limit{perMinute: 2, taken: map[turn]time.Time{}}
		for _, step := range []struct {
			after time.Duration
			pod   types.UID
			want  bool
		}{{0, "a", true}, {40 * time.Second, "b", true}, {0, "b", true}, {19 * time.Second, "c", false}, {time.Second, "c", true}, {0, "d", false}} {
			if time.Sleep(step.after); l.take(podIn("ml", step.pod)) != step.want {
				t.Errorf("%+v, with %v taken", step, l.taken)
			}
		}
		if wait := l.untilRoom(turn{"ml", "d"}); wait != 40*time.Second {
			t.Errorf("there is room in %s", wait)
		}
	})
}

func TestANamespaceKeepsItsShareOfASpentCap(t *testing.T) {
	l := &limit{perMinute: 4, taken: map[turn]time.Time{}}
	for forged := range 'z' {
		l.taken[turn{"busy", types.UID(forged)}] = time.Now()
	}
	got := ""
	for i, namespace := range []string{"busy", "a", "a", "a", "b", "b", "c", "d"} {
		if l.take(podIn(namespace, types.UID(rune('α'+i)))) {
			got += namespace
		}
	}
	if got != "aabc" {
		t.Errorf("the turns went to %q", got)
	}
}
