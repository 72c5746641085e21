package bundle

import (
	"io"
	"net/http"
	"strings"
	"testing"
)

// A redirector answers in place of a network: first with a redirect, and then with a file.
type redirector struct {
	to    string
	token []string
}

func (r *redirector) RoundTrip(req *http.Request) (*http.Response, error) {
	resp := &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader("package x"))}
	if r.token = append(r.token, req.Header.Get("Authorization")); len(r.token) == 1 {
		resp.StatusCode, resp.Header = http.StatusFound, http.Header{"Location": {r.to}}
	}
	return resp, nil
}

func TestACallersClientKeepsTheTokenToItsOrigin(t *testing.T) {
	for to, want := range map[string]string{
		"https://POLICY.test:443/b.rego":  "Bearer sesame",
		"https://policy.test:8443/b.rego": "",
		"http://policy.test:443/b.rego":   "",
		"https://cdn.policy.test/b.rego":  "",
	} {
		transport, asked := &redirector{to: to}, false
		client := &http.Client{Transport: transport, CheckRedirect: func(req *http.Request, via []*http.Request) error {
			req.Header, asked = via[0].Header.Clone(), true
			return nil
		}}
		_, err := Reader{Client: client, Token: "sesame"}.ReadAll(t.Context(), Named("https://policy.test/a.rego"), nil)
		if err != nil || !asked || transport.token[1] != want {
			t.Errorf("%s: got %q and %v, want %q; the caller's check ran: %v", to, transport.token, err, want, asked)
		}
	}
}
