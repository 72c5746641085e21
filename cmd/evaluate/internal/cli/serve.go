package cli

import (
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"net"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/podfate/podfate/cmd/evaluate/internal/service"
	"github.com/podfate/podfate/internal/token"
)

type serveFlags struct {
	policy                                     policyFlags
	addr, tokenFile, cert, tlsKey, decisionLog string
	allowAnonymous                             bool
	reloadInterval                             time.Duration
}

func (a *app) serveCommand() *cobra.Command {
	f := &serveFlags{}
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve verdicts over HTTP",
		Long: `Serve answers POST /v1/verdict, which takes a request or a bare Pod in JSON, and
GET /healthz, /readyz and /metrics. It reloads its policy when that changes and
keeps the last good one. On SIGTERM it finishes what is in flight.`,
		Example: "  evaluate serve --addr 127.0.0.1:8181\n  curl --data-binary @pod.json http://127.0.0.1:8181/v1/verdict",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return a.serve(cmd.Context(), f) },
	}
	f.policy.add(cmd)
	addDecisionLog(cmd, &f.decisionLog)
	flags := cmd.Flags()
	flags.StringVar(&f.addr, "addr", "127.0.0.1:8181", "listen on this `address`; beyond loopback it needs a token")
	flags.StringVar(&f.tokenFile, "token-file", "", "require the bearer token in this `file` for verdicts")
	flags.BoolVar(&f.allowAnonymous, "allow-unauthenticated", false, "serve beyond loopback without a token")
	flags.StringVar(&f.cert, "tls-cert", "", "serve HTTPS with the certificate in this `file`")
	flags.StringVar(&f.tlsKey, "tls-key", "", "the `file` with that certificate's private key")
	flags.DurationVar(&f.reloadInterval, "reload-interval", 2*time.Second, "look for a changed policy this often; 0 means never")
	return cmd
}

func (a *app) serve(ctx context.Context, f *serveFlags) error {
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGTERM)
	defer stop()

	// What is checked is what gets bound, whatever a name resolves to later.
	addr, err := net.ResolveTCPAddr("tcp", f.addr)
	switch {
	case err != nil:
		return usagef("--addr: %w", err)
	case !addr.IP.IsLoopback() && f.tokenFile == "" && !f.allowAnonymous:
		return usagef("%s is not a loopback address: give --token-file, or --allow-unauthenticated", f.addr)
	case (f.cert == "") != (f.tlsKey == ""):
		return usagef("--tls-cert and --tls-key go together")
	}
	config := service.Config{TokenFile: f.tokenFile, ReloadInterval: f.reloadInterval, Log: slog.New(slog.NewTextHandler(a.stderr, nil))}
	if f.tokenFile != "" {
		if _, err := token.Read(f.tokenFile); err != nil {
			return err
		}
	}
	if config.Decisions, err = openDecisionLog(f.decisionLog); err != nil {
		return err
	}
	if f.cert != "" {
		certificate, err := tls.LoadX509KeyPair(f.cert, f.tlsKey)
		if err != nil {
			return fmt.Errorf("reading the TLS certificate: %w", err)
		}
		config.TLS = &tls.Config{Certificates: []tls.Certificate{certificate}, MinVersion: tls.VersionTLS12}
	}
	if config.Engine, err = a.newEngine(ctx, &f.policy, f.policy.sources); err != nil {
		return err
	}
	listener, err := net.ListenTCP("tcp", addr)
	if err != nil {
		return err
	}
	limitGrowth(service.Memory)
	return service.Serve(ctx, listener, config)
}
