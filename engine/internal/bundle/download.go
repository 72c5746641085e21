package bundle

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"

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
