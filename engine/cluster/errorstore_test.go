package cluster_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/podfate/podfate/engine/cluster"
)

func TestOnlyWholeSegmentsOfAPrefixAreRead(t *testing.T) {
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		w.WriteHeader(http.StatusForbidden)
	}))
	defer server.Close()
	store, err := cluster.NewErrorStore(cluster.StoreOptions{
		Prefixes: []string{"s3://data/flyte"}, Endpoint: server.URL, AccessKey: "test", SecretKey: "test",
	})
	check(t, err)
	for _, location := range []string{
		"s3://data/flyte-secret/0", "s3://data/flyte/../secret", "s3://data/flyte/%2e%2e/secret", "s3://data/flyte/%252e%252e/x",
		`s3://data/flyte/..\secret`, "s3://data//flyte/0", "s3://data2/flyte/0", "gs://data/flyte/0", "s3://key@data/flyte/0",
		"file:///data/flyte/0", "abfs://data/flyte/0", "s3://data", "",
	} {
		if _, err := store.Read(t.Context(), location); !errors.Is(err, cluster.ErrNotAllowed) || requests.Load() > 0 {
			t.Errorf("%q: %v after %d requests", location, err, requests.Load())
		}
	}
	if files, err := store.Read(t.Context(), "s3://data/flyte/run/0"); err == nil || files != nil || requests.Load() == 0 {
		t.Errorf("a denial gives %v, %v after %d requests", files, err, requests.Load())
	}
}
