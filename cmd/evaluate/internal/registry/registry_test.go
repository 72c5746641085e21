package registry_test

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"testing"
	"time"

	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
	"oras.land/oras-go/v2/content"

	"github.com/podfate/podfate/cmd/evaluate/internal/registry"
)

func TestPullTakesTheLayerThatOPATakes(t *testing.T) {
	stored := map[string][]byte{}
	put := func(mediaType, text, more string) string {
		d := content.NewDescriptorFromBytes(mediaType, []byte(text))
		stored[d.Digest.String()] = []byte(text)
		return fmt.Sprintf(`{"mediaType": %q, "digest": %q, "size": %d%s}`, mediaType, d.Digest, d.Size, more)
	}
	list := func(key string, items ...string) string {
		return fmt.Sprintf(`{%q: [%s]}`, key, strings.Join(items, ","))
	}
	bundle, other := put(ocispec.MediaTypeImageLayerGzip, "bundle", ""), put(ocispec.MediaTypeImageLayerGzip, "other", "")
	plain, good := list("layers", put(ocispec.MediaTypeImageLayer, "plain", "")), list("layers", bundle, other)
	attestation := put(ocispec.MediaTypeImageManifest, list("layers", other), `, "platform": {"os": "unknown", "architecture": "unknown"}`)
	index := list("manifests", attestation, put(ocispec.MediaTypeImageManifest, plain, ""), put(ocispec.MediaTypeImageManifest, good, ""))

	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		text, mediaType := stored[path.Base(r.URL.Path)], ocispec.MediaTypeImageManifest
		if bytes.HasPrefix(text, []byte(`{"manifests"`)) {
			mediaType = ocispec.MediaTypeImageIndex
		}
		w.Header().Set("Content-Type", mediaType)
		w.Header().Set("Docker-Content-Digest", content.NewDescriptorFromBytes("", text).Digest.String())
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(text))
	}))
	defer server.Close()

	for tag, c := range map[string]struct{ top, want string }{
		"two-layers": {good, "bundle"},
		"index":      {index, "bundle"},
		"nested":     {list("manifests", put(ocispec.MediaTypeImageIndex, index, "")), "bundle"},
		"plain":      {plain, "and it has " + ocispec.MediaTypeImageLayer},
		"empty":      {list("layers"), "and it has no layers"},
	} {
		stored[tag] = []byte(c.top)
		put("", c.top, "")
		body, _, err := registry.New(nil).Pull(t.Context(), "oci://"+server.Listener.Addr().String()+"/team:"+tag, "")
		got := fmt.Sprint(err)
		if err == nil {
			text, _ := io.ReadAll(body)
			got = string(text)
		}
		if !strings.HasSuffix(got, c.want) {
			t.Errorf("%s: got %q, want %q", tag, got, c.want)
		}
	}
}
