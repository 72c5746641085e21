package service

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/podfate/podfate/engine"
)

const failedPod = `{"kind":"Pod","status":{"phase":"Failed","containerStatuses":[{"name":"app","state":{"terminated":{"exitCode":1}}}]}}`

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func testHandler(t *testing.T, decisions io.Writer, options ...engine.Option) *handler {
	t.Helper()
	e, err := engine.New(t.Context(), options...)
	check(t, err)
	return newHandler(Config{Engine: e, Decisions: decisions, Log: slog.New(slog.DiscardHandler)})
}

func post(ctx context.Context, h *handler, path, body string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	h.routes().ServeHTTP(w, httptest.NewRequestWithContext(ctx, http.MethodPost, path, strings.NewReader(body)))
	return w
}

func TestRequestsAtOnceWithAReload(t *testing.T) {
	rule := filepath.Join(t.TempDir(), "rule.rego")
	change := func(n int) {
		check(t, os.WriteFile(rule, fmt.Appendf(nil, "package custom.test\nignore contains {\"container\": \"c%d\"}", n), 0o600))
	}
	change(0)
	h := testHandler(t, io.Discard, engine.WithPolicy(rule), engine.WithTimeout(0))
	before := h.Engine.Revision()

	reloading, done := context.WithCancel(t.Context())
	var clients sync.WaitGroup
	for _, test := range []struct {
		path, body string
		want       int
	}{
		{"/v1/verdict", failedPod, http.StatusOK},
		{"/v1/verdict?explain=true", failedPod, http.StatusOK},
		{"/v1/verdict", `{"pod":` + failedPod + `,"note":"` + strings.Repeat("x", maxSmall/costOfByte) + `"}`, http.StatusOK},
		{"/v1/verdict", `{"pod":`, http.StatusBadRequest},
		{"/v1/verdict", `{"logs":[` + strings.Repeat("{},", 1000) + `{}]}`, http.StatusRequestEntityTooLarge},
		{"/v1/group-verdict", `{"members":[{"pod":` + failedPod + `}]}`, http.StatusOK},
		{"/v1/group-verdict?explain=true", `{"items":[` + failedPod + `]}`, http.StatusOK},
	} {
		clients.Go(func() {
			for last := false; !last; {
				last = reloading.Err() != nil
				if w := post(t.Context(), h, test.path, test.body); w.Code != test.want {
					t.Errorf("%s %.40s: got %d %.200s", test.path, test.body, w.Code, w.Body)
					return
				}
			}
		})
	}
	change(1)
	_, err := h.Engine.Reload(t.Context())
	h.reloaded(err)
	done()
	clients.Wait()

	if err != nil || h.Engine.Revision() == before {
		t.Errorf("the policy is unchanged: %v", err)
	}
	if !h.admission.small.TryAcquire(smallMemory) || !h.admission.large.TryAcquire(largeMemory) || h.bodies.held != 0 {
		t.Error("not all memory was given back")
	}
}

func TestOnlyLargeRequestsWaitForALargeOne(t *testing.T) {
	h := testHandler(t, nil)
	_, err := h.admission.admit(t.Context(), 2*largeMemory)
	check(t, err)
	if h.admission.large.TryAcquire(1) {
		t.Error("there is room beside the largest request")
	}
	if w := post(t.Context(), h, "/v1/verdict", failedPod); w.Code != http.StatusOK {
		t.Errorf("a small request got %d %s", w.Code, w.Body)
	}
}

func TestAGroupTooLargeToReadBackIsNotLogged(t *testing.T) {
	const pod = `{"kind":"Pod","metadata":{"ownerReferences":[{"apiVersion":"batch/v1","kind":"Job","name":"j","controller":true}]}},`
	job := `{"apiVersion":"batch/v1","kind":"Job","metadata":{"name":"j","annotations":{"a":"` + strings.Repeat("x", 1<<20) + `"}}}`
	var log bytes.Buffer
	h := testHandler(t, &log)
	for pods, want := range map[int]bool{15: true, 16: false} {
		log.Reset()
		w := post(t.Context(), h, "/v1/group-verdict", `{"items":[`+strings.Repeat(pod, pods)+job+`]}`)
		if w.Code != http.StatusOK || log.Len() > 0 != want {
			t.Errorf("%d pods: got %d %.200s, and %d bytes of log", pods, w.Code, w.Body, log.Len())
		}
	}
}
