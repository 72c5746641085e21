package cluster_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/podfate/podfate/engine/cluster"
)

// withoutKeys hides the machine's keys, and has a handler stand in for its metadata service, whose URL it returns.
// Whatever the code under test does, it can reach loopback only.
func withoutKeys(t *testing.T, metadata http.HandlerFunc) string {
	t.Helper()
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "AWS_") || strings.HasPrefix(name, "MINIO_") {
			t.Setenv(name, "")
		}
	}
	server, usual := httptest.NewServer(metadata), http.DefaultTransport
	http.DefaultTransport = &http.Transport{DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
		if address != server.Listener.Addr().String() {
			t.Errorf("it tried to reach %s", address)
			return nil, errors.ErrUnsupported
		}
		return new(net.Dialer).DialContext(ctx, network, address)
	}}
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
		http.DefaultTransport = usual
	})
	t.Setenv("HOME", t.TempDir())
	t.Setenv("AWS_EC2_METADATA_SERVICE_ENDPOINT", server.URL)
	return server.URL
}

// storeFor returns an empty store that answers 403 with a code, unless a request is signed with the key "good".
func storeFor(t *testing.T, code string) *cluster.ErrorStore {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case !strings.Contains(r.Header.Get("Authorization"), "Credential=good/"):
			w.WriteHeader(http.StatusForbidden)
			fmt.Fprintf(w, "<Error><Code>%s</Code><Message>no</Message></Error>", code)
		case r.URL.Query().Has("location"):
			fmt.Fprint(w, "<LocationConstraint/>")
		default:
			fmt.Fprint(w, "<ListBucketResult/>")
		}
	}))
	t.Cleanup(server.Close)
	store, err := cluster.NewErrorStore(cluster.StoreOptions{Prefixes: []string{"s3://data"}, Endpoint: server.URL})
	check(t, err)
	return store
}

func TestADenialSaysWhatIsWrongWithTheKeys(t *testing.T) {
	const own = "AWS_ACCESS_KEY_ID=bad AWS_SECRET_ACCESS_KEY=x"
	for name, c := range map[string]struct {
		env, config, code string
		want              string // in the error, or empty for none
		asked             int32  // of the metadata service, over two reads
	}{
		"no keys":           {want: "no keys were found", asked: 1},
		"metadata disabled": {env: "AWS_EC2_METADATA_DISABLED=true", want: "no keys were found"},
		"a broken role":     {env: "AWS_CONTAINER_CREDENTIALS_FULL_URI=$URL", want: "role gave no keys: 404", asked: 1},
		"a login":           {env: "AWS_PROFILE=ml", config: "[profile ml]\nsso_session = work", want: "export-credentials", asked: 1},
		"a broken command":  {config: "[default]\ncredential_process = false x", want: "profile gave no keys", asked: 1},
		"a profile's keys":  {env: "AWS_PROFILE=ml", config: "[profile ml]\naws_access_key_id = good\naws_secret_access_key = x"},
		"an unknown key":    {env: own, code: "InvalidAccessKeyId", want: "InvalidAccessKeyId: no"},
		"a wrong clock":     {env: own, code: "RequestTimeTooSkewed", want: "RequestTimeTooSkewed: no"},
		"a missing right":   {env: own, want: "s3://data/run/: no"},
	} {
		t.Run(name, func(t *testing.T) {
			var asked atomic.Int32
			url := withoutKeys(t, func(w http.ResponseWriter, r *http.Request) {
				asked.Add(1)
				http.NotFound(w, r)
			})
			for variable := range strings.FieldsSeq(strings.ReplaceAll(c.env, "$URL", url)) {
				name, value, _ := strings.Cut(variable, "=")
				t.Setenv(name, value)
			}
			config := filepath.Join(t.TempDir(), "config")
			check(t, os.WriteFile(config, []byte(c.config), 0o600))
			t.Setenv("AWS_CONFIG_FILE", config)
			store := storeFor(t, cmp.Or(c.code, "AccessDenied"))
			for range 2 {
				if _, err := store.Read(t.Context(), "s3://data/run"); (err == nil) != (c.want == "") || !strings.Contains(fmt.Sprint(err), c.want) {
					t.Errorf("got %v, want %q", err, c.want)
				}
			}
			if asked.Load() != c.asked {
				t.Errorf("the metadata service was asked %d times, want %d", asked.Load(), c.asked)
			}
		})
	}
}

func TestTheInstancesKeysAreKept(t *testing.T) {
	var asked atomic.Int32
	withoutKeys(t, func(w http.ResponseWriter, r *http.Request) {
		if asked.Add(1); !strings.HasSuffix(r.URL.Path, "/reader") {
			fmt.Fprint(w, "reader")
			return
		}
		fmt.Fprintf(w, `{"Code": "Success", "AccessKeyId": "good", "SecretAccessKey": "x", "Expiration": %q}`, time.Now().Add(time.Hour).Format(time.RFC3339))
	})
	store := storeFor(t, "AccessDenied")
	for range 2 {
		_, err := store.Read(t.Context(), "s3://data/run")
		check(t, err)
	}
	if asked.Load() != 3 {
		t.Errorf("a token, a role's name and its keys took %d requests", asked.Load())
	}
}

func TestTheSearchForKeysEndsWithTheRequest(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	t.Setenv("AWS_CONTAINER_CREDENTIALS_FULL_URI", withoutKeys(t, func(_ http.ResponseWriter, r *http.Request) {
		cancel()
		<-r.Context().Done()
	}))
	store, began := storeFor(t, "AccessDenied"), time.Now()
	if _, err := store.Read(ctx, "s3://data/run"); !errors.Is(err, context.Canceled) || time.Since(began) > 4*time.Second {
		t.Errorf("got %v after %v", err, time.Since(began))
	}
}
