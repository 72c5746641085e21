package input

import (
	"strconv"
	"strings"
	"testing"
)

func TestAMessageIsRewrittenAmongAnyNumberOfEntries(t *testing.T) {
	for _, n := range []int{1, 10 * maxSearched} {
		nodes, list := Object{}, []any{}
		for i := range n {
			nodes[strconv.Itoa(i)], list = Object{"phase": "Succeeded"}, append(list, Object{})
		}
		failed := Object{"message": "said"}
		nodes["last"], list = failed, append(list, failed)

		status := RewriteMessages(Object{"status": Object{"nodes": nodes, "list": list}}, strings.ToUpper)["status"].(Object)
		inMap, inList := status["nodes"].(Object)["last"].(Object)["message"], status["list"].([]any)[n].(Object)["message"]
		if inMap != "SAID" || inList != "SAID" || failed["message"] != "said" {
			t.Errorf("among %d they are %q and %q, and the original %q", n, inMap, inList, failed["message"])
		}
	}
}
