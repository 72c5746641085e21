package engine_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"testing/fstest"

	"github.com/podfate/podfate/engine"
)

func TestPolicyFromAFileSystem(t *testing.T) {
	files := fstest.MapFS{
		"rules/mine.rego": {Data: []byte(`package custom.mine
findings contains {"cause": "Mine", "origin": "System", "recoverable": true}`)},
		"data.yaml": {Data: []byte("podfate_settings: {retry: {backoff: {base: 7s}}}")},
	}
	v := evaluate(t, newEngine(t, engine.WithPolicyFS("embedded", files)), engine.Request{Pod: failedPod()})
	if v.Rule != "custom.mine" || v.Retry.After.Seconds() != 7 {
		t.Errorf("got %+v", v)
	}
	if _, err := engine.New(t.Context(), engine.WithPolicyFS("empty", fstest.MapFS{})); !errors.Is(err, engine.ErrPolicy) {
		t.Errorf("an empty file system gives %v", err)
	}
}

func TestATokenFileIsReadForEachRequest(t *testing.T) {
	seen := make(chan string, 2)
	packed := numberedBundle(t, 1, "")
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		seen <- r.Header.Get("Authorization")
		_, _ = w.Write(packed) // the client reports a short one
	}))
	defer server.Close()
	token := filepath.Join(t.TempDir(), "token")
	check(t, os.WriteFile(token, []byte("first\n"), 0o600))
	e := newEngine(t, engine.WithPolicy(server.URL+"/bundle.tar.gz"), engine.WithBearerTokenFile(token))
	check(t, os.WriteFile(token, []byte("second\n"), 0o600))
	_, err := e.Reload(t.Context())
	check(t, err)
	if got := []string{<-seen, <-seen}; !slices.Equal(got, []string{"Bearer first", "Bearer second"}) {
		t.Errorf("the server saw %q", got)
	}
}

func TestAFetcherIsToldTheVersionThatServes(t *testing.T) {
	current := 1
	fetch := func(_ context.Context, _, known string) (io.ReadCloser, string, error) {
		if known == strconv.Itoa(current) {
			return nil, known, nil
		}
		return io.NopCloser(bytes.NewReader(numberedBundle(t, current, ""))), strconv.Itoa(current), nil
	}
	e := newEngine(t, engine.WithFetcher("shelf", fetch), engine.WithPolicy("shelf://team"))
	for _, step := range []struct {
		version int
		changed bool
	}{{1, false}, {2, true}, {2, false}} {
		current = step.version
		changed, err := e.Reload(t.Context())
		if v := evaluate(t, e, engine.Request{Pod: failedPod()}); err != nil || changed != step.changed || v.Rule != strconv.Itoa(current) {
			t.Errorf("%+v: changed is %t, policy %s serves, and the error is %v", step, changed, v.Rule, err)
		}
	}
}
