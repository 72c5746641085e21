package cluster_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cluster"
	"github.com/podfate/podfate/internal/testkit/testcluster"
)

func TestTheOwnerAboveAnotherPodIsFound(t *testing.T) {
	const jobSet = "jobset.x-k8s.io/v1alpha2 JobSet sft"
	server := testcluster.Start(t, node, object(jobSet, "", "spec: {}"), pod("driver", jobSet, running),
		pod("executor", "v1 Pod driver", killed), pod("own-owner", "v1 Pod own-owner", killed))
	judged := judgeAll(t, gatherer(t, server, cluster.Options{Bulk: true}))
	if owners := judged["executor"].Request.Owners; len(owners) != 1 || owners[0].GetKind() != "JobSet" {
		t.Errorf("the executor's owners are %v", owners)
	}
	if owners := judged["own-owner"].Request.Owners; len(owners) > 0 {
		t.Errorf("a cycle gives the owners %v", owners)
	}
}

func TestAKubeletsRefusalIsNoRightOfTheUsers(t *testing.T) {
	server := testcluster.Start(t, node, pod("p", "", crashed))
	server.Fail("get pods/log", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(http.StatusForbidden)
		fmt.Fprint(w, `{"kind": "Status", "apiVersion": "v1", "status": "Failure", "reason": "Forbidden", "code": 403,
			"message": "Forbidden (user=kubernetes, verb=get, resource=nodes, subresource=proxy) ( pods/log p)"}`)
	})
	gaps := judgeAll(t, gatherer(t, server, cluster.Options{}))["p"].Gaps
	if len(gaps) != 1 || gaps[0].Evidence != engine.EvidenceLogs || gaps[0].Right != "" || !strings.Contains(gaps[0].Err.Error(), "subresource=proxy") {
		t.Errorf("the gaps are %v", gaps)
	}
}
