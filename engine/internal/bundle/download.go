package bundle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/podfate/podfate/internal/defaults"
	"github.com/podfate/podfate/internal/token"
)

// download fetches a bundle as OPA's bundle servers offer it. Even with an error it returns a
// source, for its name.
func (r Reader) download(ctx context.Context, location string, known *Source) (*Source, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, location, nil)
	if err != nil {
		return newSource("policy URL"), withoutURL(err)
	}
	// Credentials and signed queries stay out of messages.
	s := newSource((&url.URL{Scheme: req.URL.Scheme, Host: req.URL.Host, Path: req.URL.Path}).String())
	if r.TokenFile != "" {
		if r.Token, err = token.Read(r.TokenFile); err != nil {
			return s, err
		}
	}
	if r.Token != "" {
		req.Header.Set("Authorization", "Bearer "+r.Token)
	}
	conditional := known != nil && known.etag != ""
	if conditional {
		req.Header.Set("If-None-Match", known.etag)
	}
	// Some servers label a tarball Content-Encoding: gzip, and the transport would then unzip it.
	req.Header.Set("Accept-Encoding", "identity")

	resp, err := r.client().Do(req)
	if err != nil {
		return s, withoutURL(err)
	}
	defer resp.Body.Close()

	switch {
	case resp.StatusCode == http.StatusNotModified && conditional:
		return known, nil
	case resp.StatusCode == http.StatusUnauthorized && r.Token != "" && resp.Request != nil && originOf(resp.Request.URL) != originOf(req.URL):
		return s, fmt.Errorf("it redirects to %s, which answered 401 Unauthorized: the token goes only to %s",
			originOf(resp.Request.URL), originOf(req.URL))
	case resp.StatusCode != http.StatusOK:
		return s, fmt.Errorf("the server answered %d %s", resp.StatusCode, http.StatusText(resp.StatusCode))
	}
	s.Downloaded, s.etag = true, resp.Header.Get("ETag")
	if name := path.Base(req.URL.Path); path.Ext(name) == ".rego" {
		return s, s.add(name, resp.ContentLength, resp.Body)
	}
	return s, s.readTarball(io.LimitReader(resp.Body, maxStream))
}

func withoutURL(err error) error {
	if urlErr, ok := errors.AsType[*url.Error](err); ok {
		return urlErr.Err
	}
	return err
}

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
