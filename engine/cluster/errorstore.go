package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/internal/defaults"
)

// StoreOptions say where error files may be read.
type StoreOptions struct {
	// Prefixes are URLs such as s3://flyte-data/ or gs://data/flyte. Nothing else is ever read.
	Prefixes []string
	// Endpoint is the URL of a store with the S3 API. The default is Amazon's for s3://, and Google's for gs://.
	Endpoint string
	// AccessKey and SecretKey default to those of AWS's variables, MinIO's, AWS's profile, or the workload's role.
	AccessKey, SecretKey string
}

// An ErrorStore reads error files through the S3 API. It is safe for concurrent use.
type ErrorStore struct {
	allowed []folder
	keys    *keyChain
	clients map[string]*minio.Client // by scheme
}

// A folder is a place in a store. Its path is empty or ends in a slash, so a prefix of it is whole segments.
type folder struct{ scheme, bucket, path string }

var endpoints = map[string]string{"s3": "https://s3.amazonaws.com", "gs": "https://storage.googleapis.com"}

// An SDK writes error.pb, an uploader errors.pb, and each worker of a distributed task error-ID.pb.
var (
	errorFileName = regexp.MustCompile(`^error(s|-[^/]+)?\.pb$`)
	fixedNames    = []string{"error.pb", "errors.pb"}
)

// The limits on what one folder may hold.
const (
	maxErrorFiles = 4096
	maxErrorBytes = 8 << 20
)

// NewErrorStore checks the options. It makes no request.
func NewErrorStore(options StoreOptions) (*ErrorStore, error) {
	given := credentials.Value{AccessKeyID: options.AccessKey, SecretAccessKey: options.SecretKey, SignerType: credentials.SignatureV4}
	store := &ErrorStore{keys: &keyChain{given: credentials.Static{Value: given}}, clients: map[string]*minio.Client{}}
	keys := credentials.New(store.keys)
	for _, prefix := range options.Prefixes {
		allowed, err := parseFolder(prefix)
		if err != nil {
			return nil, fmt.Errorf("the prefix %s: %w", prefix, err)
		}
		address := cmp.Or(options.Endpoint, endpoints[allowed.scheme])
		endpoint, err := url.Parse(address)
		if err != nil || endpoint.Scheme != "http" && endpoint.Scheme != "https" || strings.Trim(endpoint.Path, "/") != "" {
			return nil, fmt.Errorf("the endpoint %s is not a URL such as https://minio.example:9000", address)
		}
		store.allowed = append(store.allowed, allowed)
		store.clients[allowed.scheme], err = minio.New(endpoint.Host, &minio.Options{Creds: keys, Secure: endpoint.Scheme == "https", MaxRetries: 2})
		if err != nil {
			return nil, fmt.Errorf("the endpoint %s: %w", address, err)
		}
	}
	return store, nil
}

// parseFolder refuses a path that a server or a proxy might read as another.
func parseFolder(location string) (folder, error) {
	u, err := url.Parse(location)
	if err != nil || endpoints[u.Scheme] == "" || u.Host == "" || u.User != nil {
		return folder{}, errors.New("only s3://BUCKET/PATH and gs://BUCKET/PATH can be read")
	}
	within := strings.TrimSuffix(u.Path, "/")
	if within != "" && (path.Clean(within) != within || within == "/") || strings.ContainsAny(within, `\%`) {
		return folder{}, errors.New("its path is not plain")
	}
	return folder{u.Scheme, u.Host, strings.TrimPrefix(within+"/", "/")}, nil
}

// Read returns the error files at a verdict's Need.Location. An empty list means that the store has
// none there, and any doubt of that is an error. A nil store allows nothing.
func (s *ErrorStore) Read(ctx context.Context, location string) ([]engine.ErrorFile, error) {
	f, err := parseFolder(location)
	if err != nil {
		return nil, fmt.Errorf("%w, and %w", err, ErrNotAllowed)
	}
	if s == nil || !slices.ContainsFunc(s.allowed, f.under) {
		return nil, fmt.Errorf("%s://%s/%s: %w", f.scheme, f.bucket, f.path, ErrNotAllowed)
	}
	files, err := s.read(ctx, f)
	if err != nil {
		return nil, fmt.Errorf("%s://%s/%s: %w", f.scheme, f.bucket, f.path, err)
	}
	return files, nil
}

// read tells a missing right from missing keys and from wrong ones, all of which get a 403.
func (s *ErrorStore) read(ctx context.Context, f folder) ([]engine.ErrorFile, error) {
	keyless := s.keys.await(ctx)
	if ctx.Err() != nil {
		return nil, cmp.Or(keyless, ctx.Err())
	}
	files, err := f.read(ctx, s.clients[f.scheme])
	switch response := minio.ToErrorResponse(err); {
	case response.StatusCode != http.StatusForbidden:
		return files, err
	case keyless != nil:
		return nil, keyless
	case response.Code == minio.AccessDenied:
		return nil, refusal{"s3:ListBucket and s3:GetObject on " + f.bucket, err}
	default:
		return nil, fmt.Errorf("%s: %w", response.Code, err)
	}
}

func (f folder) under(prefix folder) bool {
	return f.scheme == prefix.scheme && f.bucket == prefix.bucket && strings.HasPrefix(f.path, prefix.path)
}

func (f folder) read(ctx context.Context, client *minio.Client) ([]engine.ErrorFile, error) {
	names, unlisted := f.list(ctx, client)
	if minio.ToErrorResponse(unlisted).Code == minio.AccessDenied {
		names = fixedNames // a file that is found says enough, but none found says nothing
	}
	files, size := []engine.ErrorFile{}, 0
	for _, name := range names {
		file, err := f.get(ctx, client, name)
		if err == nil {
			files, size = append(files, file), size+len(file.Content)
		} else if unlisted == nil {
			return nil, err
		}
		if size > maxErrorBytes {
			return nil, fmt.Errorf("the error files are larger than the limit of %d MiB", maxErrorBytes>>20)
		}
	}
	if len(files) == 0 && unlisted != nil {
		return nil, unlisted
	}
	return files, nil
}

func (f folder) list(ctx context.Context, client *minio.Client) (names []string, _ error) {
	seen := 0
	for object := range client.ListObjectsIter(ctx, f.bucket, minio.ListObjectsOptions{Prefix: f.path + "error"}) {
		if seen++; object.Err != nil {
			return nil, object.Err
		} else if seen > maxErrorFiles {
			return nil, fmt.Errorf("there are more than the limit of %d error files", maxErrorFiles)
		}
		if name, inside := strings.CutPrefix(object.Key, f.path); inside && errorFileName.MatchString(name) {
			names = append(names, name)
		}
	}
	return names, ctx.Err() // the iterator ends in silence with its context
}

func (f folder) get(ctx context.Context, client *minio.Client, name string) (engine.ErrorFile, error) {
	body, info, _, err := minio.Core{Client: client}.GetObject(ctx, f.bucket, f.path+name, minio.GetObjectOptions{})
	if err != nil {
		return engine.ErrorFile{}, err
	}
	defer body.Close()
	if info.Size > defaults.ErrorFileBytes {
		return engine.ErrorFile{Name: name, Size: info.Size}, nil
	}
	content, err := io.ReadAll(io.LimitReader(body, defaults.ErrorFileBytes+1))
	return engine.ErrorFile{Name: name, Content: content}, err
}
