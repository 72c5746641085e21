package bundle

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/podfate/podfate/internal/defaults"
)

const maxRedirects = 10 // as in net/http

// client returns a client that keeps the token from any origin but that of the first request.
// Net/http alone would pass it on to another port, another scheme or a subdomain.
func (r Reader) client() *http.Client {
	// The default transport would read the environment, and keep a connection that nobody closes.
	client := http.Client{Timeout: defaults.DownloadTimeout, Transport: &http.Transport{DisableKeepAlives: true}}
	if r.Client != nil {
		client = *r.Client
	}
	allow := client.CheckRedirect
	if allow == nil {
		allow = limitRedirects
	}
	client.CheckRedirect = func(req *http.Request, via []*http.Request) error {
		err := allow(req, via) // first, since it may copy headers
		if originOf(req.URL) != originOf(via[0].URL) && slices.Contains(req.Header.Values("Authorization"), "Bearer "+r.Token) {
			req.Header.Del("Authorization")
		}
		return err
	}
	return &client
}

func limitRedirects(_ *http.Request, via []*http.Request) error {
	if len(via) >= maxRedirects {
		return fmt.Errorf("stopped after %d redirects", maxRedirects)
	}
	return nil
}

func originOf(u *url.URL) string {
	port := cmp.Or(u.Port(), map[string]string{"http": "80", "https": "443"}[u.Scheme])
	return u.Scheme + "://" + net.JoinHostPort(strings.ToLower(u.Hostname()), port)
}
