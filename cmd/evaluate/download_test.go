package main_test

import (
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
)

// hostRule serves a rule that says which credentials it was fetched with, and redirects to ?to=.
var hostRule = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
	switch to, got := r.URL.Query().Get("to"), r.Header.Get("Authorization"); {
	case to != "":
		http.Redirect(w, r, to, http.StatusFound)
	case r.URL.Path == "/loop.rego":
		http.Redirect(w, r, r.URL.Path, http.StatusFound)
	case r.URL.Path == "/guarded.rego" && got == "":
		w.WriteHeader(http.StatusUnauthorized)
	default:
		fmt.Fprintf(w, "# METADATA\n# description: fetched with <%s>\npackage custom.x\nignore contains {\"container\": \"a\"}", got)
	}
})

func TestATokenStaysWithItsOrigin(t *testing.T) {
	t.Parallel()
	first, second, secure := httptest.NewServer(hostRule), httptest.NewServer(hostRule), httptest.NewTLSServer(hostRule)
	defer first.Close()
	defer second.Close()
	defer secure.Close()
	dir := t.TempDir()
	token := writeFile(t, dir, "token", "sesame")
	trusted := writeFile(t, dir, "cert", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: secure.Certificate().Raw})))

	wants := map[string]string{
		first.URL + "/a.rego?to=/b.rego":                         "<Bearer sesame>",
		first.URL + "/a.rego?to=" + second.URL + "/b.rego":       "<>",
		first.URL + "/a.rego?to=" + second.URL + "/guarded.rego": "the token goes only to " + first.URL,
		first.URL + "/loop.rego":                                 "stopped after 10 redirects",
	}
	if runtime.GOOS == "linux" { // elsewhere SSL_CERT_FILE may be passed over
		wants[secure.URL+"/a.rego?to="+first.URL+"/b.rego"] = "<>"
		wants[first.URL+"/a.rego?to="+secure.URL+"/b.rego"] = "<>"
	}
	for url, want := range wants {
		cmd := exec.CommandContext(t.Context(), binary, "rules", "--policy", url, "--policy-token-file", token)
		cmd.Env = append(os.Environ(), "SSL_CERT_FILE="+trusted)
		if output, err := cmd.CombinedOutput(); !strings.Contains(string(output), want) {
			t.Errorf("%s: want %s, got %v:\n%s", url, want, err, output)
		}
	}
}
