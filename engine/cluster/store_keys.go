package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/go-ini/ini"
	"github.com/minio/minio-go/v7/pkg/credentials"

	"github.com/podfate/podfate/internal/defaults"
)

// A keyChain finds a store's keys where AWS's tools do. Unlike minio's chain, it remembers that there are none, and why.
// Requests then go unsigned, which a public bucket allows.
type keyChain struct {
	given credentials.Static

	mu      sync.Mutex
	source  credentials.Provider // of keys
	keys    credentials.Value
	lacking error
	retryAt time.Time
}

// searchEvery is how soon keys that were not found are looked for again. That can take seconds.
const searchEvery = time.Minute

// await returns why there are no keys, if there are none. The search takes no context, so it is left to go on if ctx ends.
func (k *keyChain) await(ctx context.Context) error {
	done := make(chan error, 1)
	go func() {
		_, lacking := k.current()
		done <- lacking
	}()
	select {
	case lacking := <-done:
		return lacking
	case <-ctx.Done():
		return fmt.Errorf("looking for keys: %w", ctx.Err())
	}
}

func (k *keyChain) current() (_ credentials.Value, lacking error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.lacking == nil && k.source != nil && !k.source.IsExpired() || time.Now().Before(k.retryAt) {
		return k.keys, k.lacking
	}
	if k.lacking = k.search(); k.lacking != nil {
		k.keys, k.retryAt = credentials.Value{SignerType: credentials.SignatureAnonymous}, time.Now().Add(searchEvery)
	}
	return k.keys, k.lacking
}

// search returns the first trouble with a source that was set up, if no other has keys.
func (k *keyChain) search() error {
	profile, trouble := profileKeys()
	role, declared := roleKeys()
	for _, source := range []credentials.Provider{&k.given, &credentials.EnvAWS{}, &credentials.EnvMinio{}, profile, role} {
		if source == nil {
			continue
		}
		keys, err := source.RetrieveWithCredContext(nil)
		switch {
		case err == nil && keys.AccessKeyID != "":
			k.source, k.keys = source, keys
			return nil
		case err != nil && source == profile:
			trouble = fmt.Errorf("AWS's profile gave no keys: %w", err)
		case err != nil && source == role && declared:
			trouble = cmp.Or(trouble, fmt.Errorf("the workload's role gave no keys: %w", err))
		}
	}
	return cmp.Or(trouble, errors.New("no keys were found; set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or give the workload a role"))
}

// profileKeys returns nil unless AWS's files have keys for the profile, or a command that prints some.
func profileKeys() (credentials.Provider, error) {
	home, _ := os.UserHomeDir() // then only the variables name files
	profile, inConfig := cmp.Or(os.Getenv("AWS_PROFILE"), "default"), "default"
	if profile != inConfig {
		inConfig = "profile " + profile
	}
	for _, place := range []*credentials.FileAWSCredentials{
		{Filename: cmp.Or(os.Getenv("AWS_SHARED_CREDENTIALS_FILE"), filepath.Join(home, ".aws", "credentials")), Profile: profile},
		{Filename: cmp.Or(os.Getenv("AWS_CONFIG_FILE"), filepath.Join(home, ".aws", "config")), Profile: inConfig},
	} {
		file, err := ini.LooseLoad(place.Filename)
		if err != nil {
			return nil, fmt.Errorf("%s cannot be read", place.Filename) // the error may quote a key
		}
		switch has := file.Section(place.Profile).HasKey; {
		case has("aws_access_key_id") || has("credential_process"):
			return place, nil
		case slices.ContainsFunc([]string{"sso_session", "sso_start_url", "role_arn", "login_session"}, has):
			return nil, fmt.Errorf("AWS's profile %s takes a login or a role, which podfate cannot follow; "+
				"`aws configure export-credentials --format env` prints its keys", profile)
		}
	}
	return nil, nil
}

// roleKeys returns the role that the environment declares, or else the instance's, unless that is turned off.
func roleKeys() (_ credentials.Provider, declared bool) {
	role := &credentials.IAM{Client: &http.Client{Timeout: defaults.RequestTimeout / 6}}
	for _, name := range []string{"AWS_WEB_IDENTITY_TOKEN_FILE", "AWS_CONTAINER_CREDENTIALS_RELATIVE_URI", "AWS_CONTAINER_CREDENTIALS_FULL_URI"} {
		if os.Getenv(name) != "" {
			return role, true
		}
	}
	if strings.EqualFold(os.Getenv("AWS_EC2_METADATA_DISABLED"), "true") {
		return nil, false
	}
	role.Endpoint = strings.TrimSuffix(os.Getenv("AWS_EC2_METADATA_SERVICE_ENDPOINT"), "/")
	return role, false
}

// RetrieveWithCredContext implements credentials.Provider.
func (k *keyChain) RetrieveWithCredContext(*credentials.CredContext) (credentials.Value, error) {
	return k.Retrieve()
}

// Retrieve implements credentials.Provider.
func (k *keyChain) Retrieve() (credentials.Value, error) {
	keys, _ := k.current() // Read says why there are none, if the store minds
	return keys, nil
}

// IsExpired implements credentials.Provider. The chain keeps its own time.
func (*keyChain) IsExpired() bool { return true }
