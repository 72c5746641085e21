package bundle

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"strings"
)

// A Location is a path or a URL, or else the name of a file system.
type Location struct {
	Name string
	FS   fs.FS
}

// Named returns the locations of some paths or URLs.
func Named(names ...string) (locations []Location) {
	for _, name := range names {
		locations = append(locations, Location{Name: name})
	}
	return locations
}

// A Reader reads sources. Its zero value is ready to use.
type Reader struct {
	Client *http.Client
	// TokenFile, unless empty, is read for each download in the place of Token.
	Token, TokenFile string
	// Fetchers holds those of other schemes than HTTP's. See engine.Fetcher.
	Fetchers map[string]func(ctx context.Context, location, known string) (io.ReadCloser, string, error)
}

// ReadAll reads each location. Known holds what an earlier call returned for them, if anything,
// which spares the download of a bundle that has not changed.
func (r Reader) ReadAll(ctx context.Context, locations []Location, known []*Source) (sources []*Source, err error) {
	sources = make([]*Source, len(locations))
	if known == nil {
		known = make([]*Source, len(locations))
	}
	for i, location := range locations {
		sources[i], err = r.read(ctx, location, known[i])
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Path == location.Name {
			err = pathErr.Err
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", sources[i].Name, err)
		}
	}
	return sources, nil
}

// read returns a source even with an error, for its name.
func (r Reader) read(ctx context.Context, location Location, known *Source) (*Source, error) {
	s := newSource(location.Name)
	switch scheme, _, isURL := strings.Cut(location.Name, "://"); {
	case location.FS != nil:
		return s, s.readDir(location.FS, ".", "")
	case isURL && r.Fetchers[scheme] != nil:
		return r.fetch(ctx, scheme, s, known)
	case isURL && (scheme == "http" || scheme == "https"):
		return r.download(ctx, location.Name, known)
	}
	return s, s.readPath(location.Name)
}

func (r Reader) fetch(ctx context.Context, scheme string, s, known *Source) (*Source, error) {
	if known != nil {
		s.etag = known.etag
	}
	bundle, version, err := r.Fetchers[scheme](ctx, s.Name, s.etag)
	switch {
	case err != nil:
		return s, err
	case bundle == nil && known != nil:
		return known, nil
	case bundle == nil:
		return s, errors.New("its fetcher gave no bundle")
	}
	defer bundle.Close()
	s.Downloaded, s.etag = true, version
	return s, s.readTarball(io.LimitReader(bundle, maxStream))
}
