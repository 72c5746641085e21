// Package registry pulls and pushes bundles in an OCI registry, in the layout that OPA pulls.
package registry

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
	"oras.land/oras-go/v2"
	"oras.land/oras-go/v2/content"
	"oras.land/oras-go/v2/registry/remote"
	"oras.land/oras-go/v2/registry/remote/auth"
	"oras.land/oras-go/v2/registry/remote/credentials"

	"github.com/podfate/podfate/internal/defaults"
)

// Scheme begins the location of a bundle in a registry.
const Scheme = "oci"

// A bundle is read whole, so that its digest is checked before any of it is believed.
const (
	maxManifest = 4 << 20
	maxBundle   = 64 << 20
	// maxManifests bounds the search of an index, which may hold others.
	maxManifests = 32
)

// A Client is safe for concurrent use.
type Client struct {
	plainHTTP *bool
	auth      *auth.Client
}

// New returns a client with Docker's credentials. If plainHTTP is nil, only loopback is spoken to without TLS, as by Docker.
func New(plainHTTP *bool) *Client {
	return &Client{plainHTTP, &auth.Client{
		Client: &http.Client{Timeout: defaults.DownloadTimeout}, Cache: auth.NewCache(),
		// The file is read each time, since a mounted Secret changes.
		Credential: func(ctx context.Context, host string) (auth.Credential, error) {
			store, err := credentials.NewStoreFromDocker(credentials.StoreOptions{})
			if err != nil {
				return auth.EmptyCredential, err
			}
			return credentials.Credential(store)(ctx, host)
		},
	}}
}

func (c *Client) repository(location string) (*remote.Repository, error) {
	repository, err := remote.NewRepository(strings.TrimPrefix(location, Scheme+"://"))
	if err != nil || repository.Reference.Reference == "" {
		return nil, errors.New("it is neither oci://HOST/NAME:TAG nor oci://HOST/NAME@sha256:DIGEST")
	}
	host := (&url.URL{Host: repository.Reference.Registry}).Hostname()
	address, _ := netip.ParseAddr(host) // a name is no address
	if repository.PlainHTTP = host == "localhost" || address.IsLoopback(); c.plainHTTP != nil {
		repository.PlainHTTP = *c.plainHTTP
	}
	repository.Client = c.auth
	return repository, nil
}

// Pull is an engine.Fetcher, whose versions are the digests of manifests.
func (c *Client) Pull(ctx context.Context, location, known string) (io.ReadCloser, string, error) {
	repository, err := c.repository(location)
	if err != nil || repository.Reference.Reference == known {
		return nil, known, err
	}
	described, err := repository.Resolve(ctx, repository.Reference.Reference)
	if err != nil || described.Digest.String() == known {
		return nil, known, err
	}
	layer, err := bundleLayer(ctx, repository, described)
	if err != nil {
		return nil, "", err
	}
	bundle, err := fetch(ctx, repository, layer, maxBundle)
	return io.NopCloser(bytes.NewReader(bundle)), described.Digest.String(), err
}

// bundleLayer returns the one that OPA takes: the first gzipped layer of a manifest, or of those in an index.
func bundleLayer(ctx context.Context, from content.Fetcher, top ocispec.Descriptor) (ocispec.Descriptor, error) {
	var others []string
	var unread error
	for pending, read := []ocispec.Descriptor{top}, 0; len(pending) > 0 && read < maxManifests; read++ {
		var found struct{ Layers, Manifests []ocispec.Descriptor }
		text, err := fetch(ctx, from, pending[0], maxManifest)
		if err == nil {
			err = json.Unmarshal(text, &found)
		}
		unread = cmp.Or(unread, err)
		for _, layer := range found.Layers {
			if layer.MediaType == ocispec.MediaTypeImageLayerGzip {
				return layer, nil
			}
			others = append(others, layer.MediaType)
		}
		pending = append(slices.DeleteFunc(found.Manifests, isAttestation), pending[1:]...)
	}
	slices.Sort(others)
	return ocispec.Descriptor{}, cmp.Or(unread, fmt.Errorf("a bundle is a layer of type %s, and it has %.300s",
		ocispec.MediaTypeImageLayerGzip, cmp.Or(strings.Join(slices.Compact(others), ", "), "no layers")))
}

// isAttestation knows what buildx adds to an index.
func isAttestation(manifest ocispec.Descriptor) bool {
	return manifest.Platform != nil && manifest.Platform.OS == "unknown" && manifest.Platform.Architecture == "unknown"
}

func fetch(ctx context.Context, from content.Fetcher, what ocispec.Descriptor, limit int64) ([]byte, error) {
	if what.Size > limit {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", limit>>20)
	}
	return content.FetchAll(ctx, from, what)
}

// Push stores a bundle under a tag, and returns its location by digest. The same bytes get the same digest.
func (c *Client) Push(ctx context.Context, location string, bundle []byte) (string, error) {
	repository, err := c.repository(location)
	if err != nil {
		return "", err
	}
	config, err := oras.PushBytes(ctx, repository, ocispec.MediaTypeImageConfig, []byte("{}"))
	if err != nil {
		return "", err
	}
	layer, err := oras.PushBytes(ctx, repository, ocispec.MediaTypeImageLayerGzip, bundle)
	if err != nil {
		return "", err
	}
	layer.Annotations = map[string]string{ocispec.AnnotationTitle: "bundle.tar.gz"}
	manifest := ocispec.Manifest{MediaType: ocispec.MediaTypeImageManifest, Config: config, Layers: []ocispec.Descriptor{layer}}
	manifest.SchemaVersion = 2
	text, _ := json.Marshal(manifest) // it is all strings and numbers
	pushed, err := oras.TagBytes(ctx, repository, manifest.MediaType, text, repository.Reference.Reference)
	repository.Reference.Reference = pushed.Digest.String()
	return Scheme + "://" + repository.Reference.String(), err
}
