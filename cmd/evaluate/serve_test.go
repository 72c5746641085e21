//go:build unix

package main_test

import (
	"bufio"
	"bytes"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

const postVerdict = "POST /v1/verdict"

func podExiting(message string) []byte {
	return fmt.Appendf(nil, `{"spec": {"containers": [{"name": "app", "env": [{"name": "KEY", "value": "hunter2"}]}]},
		"status": {"phase": "Failed", "containerStatuses": [{"name": "app", "state": {"terminated": {"exitCode": 1, "message": %q}}}]}}`, message)
}

func TestServeAnswersAndRefuses(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	s.expect(t, postVerdict, readFile(t, root, "testdata/pods/argo-phantom-exit.json"), 200, `"outcome":"Succeeded"`)
	s.expect(t, postVerdict, []byte(`{"errorFiles": [{"name": "_ERROR", "content": "CgMKAVg="}]}`), 200, `"recoverable":false,"restsOn":"status","code":"X"`)
	s.expect(t, "GET /healthz", nil, 200, "ok")
	s.expect(t, "GET /readyz", nil, 200, "ok")
	s.expect(t, "GET /v1/verdict", nil, 405, `{"error":"use POST"}`)
	s.expect(t, "POST /v2/verdict", nil, 404, `{"error":`)
	s.expect(t, postVerdict, bytes.Repeat([]byte(" "), 8<<20+1), 413, "limit of 8 MiB")
	for body, want := range map[string]string{
		``:                                  "not an object",
		`{"pod": {`:                         "invalid JSON",
		`{"pod": {}} {"pod": {}}`:           "invalid JSON",
		`{"kind": "Service"}`:               "this is a Service",
		`{"errorFiles": []}`:                "neither a pod nor an error file",
		`{"status": {"phase": "failed"}}`:   "none of Pending",
		`{"pod": {}, "policy": "my.rego"}`:  "policy is an unknown field",
		`{"errorFiles": [{"path": "a/b"}]}`: "path is an unknown field",
	} {
		s.expect(t, postVerdict, []byte(body), 400, want)
	}
	s.expect(t, "GET /metrics", nil, 200, `podfate_verdicts_total{cause="",namespace="argo",orchestrator="argo",origin="",outcome="Succeeded",platform=""} 1`)
	s.expect(t, "GET /metrics", nil, 200, `podfate_request_duration_seconds_count{code="400"} 8`)
}

func TestServeJudgesGroups(t *testing.T) {
	t.Parallel()
	const post = "POST /v1/group-verdict"
	s := serve(t, nil)
	s.expect(t, post, readFile(t, root, "testdata/faults/gang-oom.json"), 200, `"members":16,"collateral":15`)
	s.expect(t, post, fmt.Appendf(nil, `{"members": [{"pod": %s}]}`, podExiting("oops")), 200, `"rule":"group_culprit"`)
	for body, want := range map[string]string{
		`{"members": []}`: "neither a member",
		`{"member": []}`:  "did you mean members",
		`{"members": [{"pod": {"metadata": {"name": "a"}}}, {"pod": {"metadata": {"name": "b"}}}]}`: "different groups",
	} {
		s.expect(t, post, []byte(body), 400, want)
	}
}

func TestServeRefusesPastTheLimitsOnCounts(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	request := `{"pod":{},"events":[` + strings.Repeat("{},", 2_000_000) + `{}]}`
	const want = "events has more than the limit of 50,000 items"
	s.expect(t, postVerdict, []byte(request), 413, want)
	s.expect(t, "POST /v1/group-verdict", []byte(`{"members":[`+request+`]}`), 413, "members.0."+want)
	s.expect(t, "POST /v1/group-verdict", []byte(`{"items":[`+strings.Repeat(`{"kind":"Pod"},`, 10_000)+`{"kind":"Pod"}]}`), 413, "10,000 pods")

	output, err := exec.CommandContext(t.Context(), binary, writeFile(t, t.TempDir(), "request.json", request)).CombinedOutput()
	if err == nil || !strings.Contains(string(output), want) {
		t.Errorf("the command gives %v: %s", err, output)
	}
}

func TestServeWithTLSAndAToken(t *testing.T) {
	t.Parallel()
	// httptest has a certificate for loopback, and a client that trusts it.
	donor := httptest.NewTLSServer(http.NotFoundHandler())
	donor.Close()
	key, err := x509.MarshalPKCS8PrivateKey(donor.TLS.Certificates[0].PrivateKey)
	check(t, err)
	dir := t.TempDir()
	s := serve(t, nil, "--token-file", writeFile(t, dir, "token", "sesame\n"),
		"--tls-cert", writeFile(t, dir, "cert", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: donor.Certificate().Raw}))),
		"--tls-key", writeFile(t, dir, "key", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}))))
	s.expect(t, "GET /healthz", nil, 400, "HTTPS")

	s.scheme, s.client = "https://", donor.Client()
	s.expect(t, "GET /healthz", nil, 200, "ok")
	for _, s.token = range []string{"", "sesame2"} {
		s.expect(t, postVerdict, podExiting(""), 401, `{"error":`)
	}
	s.token = "sesame"
	s.expect(t, postVerdict, podExiting(""), 200, "NonZeroExit")
	if log := s.log(t); strings.Contains(log, "sesame") {
		t.Errorf("the log has the token:\n%s", log)
	}
}

func TestServeTakesARotatedToken(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	s := serve(t, nil, "--token-file", writeFile(t, dir, "token", "old"))
	writeFile(t, dir, "token", "new")
	s.token = "new"
	for range 100 {
		if status, _ := s.do(t, postVerdict, podExiting("")); status == http.StatusOK {
			break
		}
		time.Sleep(100 * time.Millisecond)
	}
	s.expect(t, postVerdict, podExiting(""), 200, "NonZeroExit")
	s.token = "old"
	s.expect(t, postVerdict, podExiting(""), 401, `{"error":`)
}

func TestServeExplains(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	s.expect(t, postVerdict+"?explain=true", podExiting(""), 200, `"role":"workload"`)
	s.expect(t, "POST /v1/group-verdict?explain=true", readFile(t, root, "testdata/faults/gang-oom.json"), 200, `"part":"culprit"`)
	s.expect(t, postVerdict+"?explain=please", podExiting(""), 400, "explain")
	if _, text := s.do(t, postVerdict+"?explain=false", podExiting("")); strings.Contains(text, `"role"`) {
		t.Errorf("it explains unasked: %s", text)
	}
}

func TestDiffReplaysTheDecisionLog(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	log, rule := filepath.Join(dir, "decisions.jsonl"), writeFile(t, dir, "rule.rego", fmt.Sprintf(causeFromMessage, "false"))
	s := serve(t, nil, "--decision-log", log, "--policy", rule)
	s.expect(t, postVerdict, podExiting("A"), 200, "custom.echo")

	for to, want := range map[string]string{rule: "0 of 1 ", filepath.Join(root, "policies"): "custom.echo → non_zero_exit"} {
		if output, err := exec.CommandContext(t.Context(), binary, "diff", "--to", to, log).CombinedOutput(); !strings.Contains(string(output), want) {
			t.Errorf("against %s: want %q, got %v:\n%s", to, want, err, output)
		}
	}
}

const causeFromMessage = `package custom.echo
findings contains {"cause": c.status.state.terminated.message, "origin": "User", "recoverable": %s} if some c in data.podfate.containers`

func TestServeReloadsAndKeepsTheLastGoodPolicy(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	s := serve(t, nil, "--reload-interval", "20ms", "--policy", writeFile(t, dir, "rule.rego", fmt.Sprintf(causeFromMessage, "true")))
	s.expect(t, postVerdict, podExiting("A"), 200, `"recoverable":true`)

	writeFile(t, dir, "rule.rego", "package custom.echo\nfindings contains {")
	s.awaitLog(t, "reload failed")
	s.expect(t, postVerdict, podExiting("A"), 200, `"recoverable":true`)
	s.expect(t, "GET /metrics", nil, 200, "podfate_policy_stale 1")

	writeFile(t, dir, "rule.rego", fmt.Sprintf(causeFromMessage, "false"))
	s.awaitLog(t, "policy reloaded")
	s.expect(t, postVerdict, podExiting("A"), 200, `"recoverable":false`)
	s.expect(t, "GET /metrics", nil, 200, "reloads_total{result=\"failure\"} 1\npodfate_policy_reloads_total{result=\"success\"} 1")
}

func TestServeBoundsItsLabels(t *testing.T) {
	t.Parallel()
	s := serve(t, nil, "--policy", writeFile(t, t.TempDir(), "rule.rego", fmt.Sprintf(causeFromMessage, "true")))
	for i := range 100 {
		s.expect(t, postVerdict, podExiting(fmt.Sprint("Cause", i)), 200, "custom.echo")
	}
	s.expect(t, "GET /metrics", nil, 200, `{cause="other",namespace="",orchestrator="kubernetes",origin="User",outcome="Failed",platform=""} 36`)
}

func TestServeKeepsPodsOutOfItsLog(t *testing.T) {
	t.Parallel()
	rule := fmt.Sprintf(causeFromMessage, "input.pod.spec.containers[0].env[0].value")
	s := serve(t, nil, "--policy", writeFile(t, t.TempDir(), "rule.rego", rule))
	s.expect(t, postVerdict, podExiting("A"), 500, "hunter2")
	if log := s.log(t); strings.Contains(log, "hunter2") || !strings.Contains(log, "no verdict") {
		t.Errorf("the log is:\n%s", log)
	}
}

// A slowClient sends a request piece by piece.
type slowClient struct {
	net.Conn
	responses *bufio.Reader
}

func (s *server) dial(t *testing.T) slowClient {
	t.Helper()
	conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", s.addr)
	check(t, err)
	t.Cleanup(func() { conn.Close() })
	check(t, conn.SetDeadline(time.Now().Add(time.Minute)))
	return slowClient{conn, bufio.NewReader(conn)}
}

// begin returns once the server is waiting for a body of the length.
func (s *server) begin(t *testing.T, length int) slowClient {
	t.Helper()
	c := s.dial(t)
	fmt.Fprintf(c, "%s HTTP/1.1\r\nHost: test\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", postVerdict, length)
	if status := c.status(); status != http.StatusContinue {
		t.Fatalf("status %d before the body", status)
	}
	return c
}

func (c slowClient) status() int {
	resp, err := http.ReadResponse(c.responses, nil)
	if err != nil {
		return 0
	}
	defer resp.Body.Close()
	return resp.StatusCode
}

func TestServeTimesSlowClientsOut(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	noHeaders, noBody := s.dial(t), s.begin(t, 100)
	fmt.Fprint(noHeaders, postVerdict)
	if _, err := io.ReadAll(noHeaders); err != nil {
		t.Errorf("a client that sent no headers was kept: %v", err)
	}
	if status := noBody.status(); status != http.StatusRequestTimeout {
		t.Errorf("a client that sent no body got %d", status)
	}
}

func TestServeRefusesMoreBodiesThanItHasRoomFor(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	const clients = 10 // of 7 MiB, where 64 MiB fit
	var all []slowClient
	for range clients {
		all = append(all, s.begin(t, 8<<20))
	}
	statuses, most := make(chan int, clients), make([]byte, 7<<20)
	for _, c := range all {
		go func() { _, _ = c.Write(most) }() // a refused one is cut off
		go func() { statuses <- c.status() }()
	}
	if status := <-statuses; status != http.StatusTooManyRequests {
		t.Errorf("the first answer is %d", status)
	}
}

func TestServeRefusesWhatWaitsTooLongForACore(t *testing.T) {
	t.Parallel()
	endless := `package custom.endless
ignore contains {"container": "none"} if { n := numbers.range(1, 9999); some a in n; some b in n; some c in n; a + b + c < 0 }`
	s := serve(t, []string{"GOMAXPROCS=1"}, "--timeout", "1m", "--policy", writeFile(t, t.TempDir(), "rule.rego", endless))
	const clients = 3 // and two run on one core
	statuses := make(chan int, clients)
	for range clients {
		go func() {
			status, _ := s.do(t, postVerdict, podExiting(""))
			statuses <- status
		}()
	}
	if status := <-statuses; status != http.StatusServiceUnavailable {
		t.Errorf("the first answer is %d", status)
	}
}

func TestServeFinishesWhatIsInFlightOnSIGTERM(t *testing.T) {
	t.Parallel()
	s, pod := serve(t, nil), podExiting("")
	c := s.begin(t, len(pod))
	check(t, s.Process.Signal(syscall.SIGTERM))
	s.awaitLog(t, "shutting down")
	_, err := c.Write(pod)
	check(t, err)
	if status := c.status(); status != http.StatusOK {
		t.Errorf("the request in flight got %d", status)
	}
	check(t, s.Wait())
}

func TestServeAnswersAClientThatSendsAllBeforeItReads(t *testing.T) {
	t.Parallel()
	s := serve(t, nil, "--token-file", writeFile(t, t.TempDir(), "token", "sesame"))
	body := strings.Repeat(" ", 32<<20)
	whole := fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body)
	for _, test := range []struct {
		route, token, rest string
		want               int
	}{
		{postVerdict, "sesame", whole, 413},
		{postVerdict, "sesame", fmt.Sprintf("Transfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n0\r\n\r\n", len(body), body), 413},
		{postVerdict, "sesame", "Expect: 100-continue\r\nContent-Length: 99999999\r\n\r\n", 413},
		{postVerdict, "wrong", whole, 401},
		{"POST /v2/verdict", "sesame", whole, 404},
	} {
		c := s.dial(t)
		_, err := fmt.Fprintf(c, "%s HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer %s\r\n%s", test.route, test.token, test.rest)
		if status := c.status(); err != nil || status != test.want {
			t.Errorf("%.30q: got %d and %v, want %d", test.rest, status, err, test.want)
		}
	}
}

func TestServeAnswersBesideStalledClients(t *testing.T) {
	t.Parallel()
	for _, sent := range []int{1, 80 << 10} { // and a thousand of the second fill all the room
		s, part := serve(t, nil), make([]byte, sent)
		for range 1000 {
			_, err := s.begin(t, 1<<20).Write(part)
			check(t, err)
		}
		for range 5 {
			s.expect(t, postVerdict, podExiting(strings.Repeat("x", 200<<10)), 200, "NonZeroExit")
		}
	}
}
