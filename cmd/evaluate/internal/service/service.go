// Package service serves verdicts over HTTP.
package service

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"golang.org/x/net/netutil"

	"github.com/podfate/podfate/engine"
)

const (
	maxConnections = 4096
	maxHeaderBytes = 16 << 10

	headerTimeout = 5 * time.Second
	readTimeout   = 10 * time.Second
	writeTimeout  = 25 * time.Second
	idleTimeout   = time.Minute
	// Every request ends within writeTimeout, and Kubernetes waits 30 seconds by default.
	shutdownTimeout = writeTimeout + time.Second
)

// A Config says what to serve, and to whom.
type Config struct {
	Engine *engine.Engine
	// TokenFile, unless empty, holds the bearer token that must come with each request for a verdict.
	TokenFile string
	// Decisions, unless nil, takes each verdict with its request.
	Decisions io.Writer
	// TLS is nil for plain HTTP.
	TLS *tls.Config
	// ReloadInterval is 0 for a policy that never changes.
	ReloadInterval time.Duration
	Log            *slog.Logger
}

// Serve answers on listener until ctx ends, and then finishes the requests in flight.
func Serve(ctx context.Context, listener net.Listener, config Config) error {
	var background sync.WaitGroup
	defer background.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	h := newHandler(config)
	if config.ReloadInterval > 0 {
		background.Go(func() { config.Engine.Watch(ctx, config.ReloadInterval, h.reloaded) })
	}
	server := &http.Server{
		Handler:           h.routes(),
		MaxHeaderBytes:    maxHeaderBytes,
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       readTimeout,
		WriteTimeout:      writeTimeout,
		IdleTimeout:       idleTimeout,
		ErrorLog:          slog.NewLogLogger(config.Log.Handler(), slog.LevelWarn),
	}
	listener = netutil.LimitListener(listener, maxConnections)
	if config.TLS != nil {
		listener = tls.NewListener(listener, config.TLS)
	}
	config.Log.Info("listening", "addr", listener.Addr().String(), "revision", config.Engine.Revision())

	failed := make(chan error, 1)
	background.Go(func() { failed <- server.Serve(listener) })
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	config.Log.Info("shutting down")
	draining, stop := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer stop()
	if err := server.Shutdown(draining); err != nil {
		return errors.Join(err, server.Close())
	}
	return nil
}
