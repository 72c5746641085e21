package controller

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/cluster"
	"github.com/podfate/podfate/internal/defaults"
)

// Options configure Run. With the zero value it watches every pod, fetches nothing, and never acts.
type Options struct {
	// Namespaces and Selector narrow the pods that are judged.
	Namespaces []string
	Selector   labels.Selector

	// FetchLogs, FetchNodes and FetchOwners allow that evidence, and ErrorStore error files. Storage goes with Nodes.
	FetchLogs, FetchNodes, FetchOwners bool
	ErrorStore                         *cluster.ErrorStore
	// QuoteLogs lets a line of a log into annotations and Events, which more people can read.
	QuoteLogs bool

	// Record has each run's verdict written on its owner, and in its series' History.
	Record bool
	// Alertmanagers are the replicas that are told of failed runs and of incidents.
	Alertmanagers []*url.URL

	Act Mode
	// MaxActions is the most pods that are acted on in any minute. The default is 10.
	MaxActions int
	// Skip has the kinds of action that are never taken: stop, rules, memory, node or refuse.
	Skip []string
	// WebhookAddr, unless empty, is where /admit is served, with the tls.crt and tls.key in WebhookCertDir.
	WebhookAddr, WebhookCertDir string
	// MaxMemory is the highest limit that a container is given, and MaxMemorySteps how often it is raised. The defaults are 64Gi and 3.
	MaxMemory      *resource.Quantity
	MaxMemorySteps int

	// ReloadInterval is 0 for a policy that never changes.
	ReloadInterval time.Duration
	// LeaseNamespace turns on the election of a leader. Controllers that split a cluster need a LeaseName each.
	LeaseNamespace, LeaseName string
	// MetricsAddr and ProbeAddr are empty for no server.
	MetricsAddr, ProbeAddr string

	// Decisions, unless nil, takes each verdict that is recorded, with its evidence, as a line of JSON.
	Decisions io.Writer
	// Log defaults to slog's own.
	Log *slog.Logger
}

const (
	defaultMaxActions  = 10
	defaultMemorySteps = 3
)

var defaultMaxMemory = resource.MustParse("64Gi")

func (o *Options) takes(a action) bool { return !slices.Contains(o.Skip, string(a)) }

func countInto(n *int) func(string) error {
	return func(text string) (err error) {
		if *n, err = strconv.Atoi(text); err != nil || *n < 1 {
			return errors.New("it is not a whole number from 1")
		}
		return nil
	}
}

// A Mode says whether the controller acts. It is a flag's value.
type Mode string

// In a dry run, an Event says what would have been done.
const (
	ActOff    Mode = "off"
	ActDryRun Mode = "dry-run"
	ActOn     Mode = "on"
)

func (m Mode) String() string { return string(m) }

// Set takes a flag's text.
func (m *Mode) Set(text string) error {
	if mode := Mode(text); mode != ActOff && mode != ActDryRun && mode != ActOn {
		return errors.New("it is none of off, dry-run and on")
	}
	*m = Mode(text)
	return nil
}

// AddFlags binds the options to flags, and gives them the flags' defaults.
func (o *Options) AddFlags(flags *flag.FlagSet) {
	o.Act = ActOff
	flags.Var(&o.Act, "act", "whether to act where a Job or a namespace asks for it: the `mode` is off, dry-run or on")
	flags.Func("max-actions", fmt.Sprintf("act on at most this `number` of pods in any minute (default %d)", defaultMaxActions), countInto(&o.MaxActions))
	flags.Func("skip", "never take these `actions`, separated by commas: stop, rules, memory, node, refuse", func(list string) error {
		for name := range strings.SplitSeq(list, ",") {
			if o.Skip = append(o.Skip, name); action(name) != stop && admissionReasons[action(name)] == "" {
				return fmt.Errorf("%q is none of stop, rules, memory, node and refuse", name)
			}
		}
		return nil
	})
	flags.StringVar(&o.WebhookAddr, "webhook-addr", "", "serve the webhook that shapes the next attempt on this `address`")
	flags.StringVar(&o.WebhookCertDir, "webhook-cert-dir", "", "the `directory` with the webhook's tls.crt and tls.key")
	flags.Func("max-memory", fmt.Sprintf("raise no container's limit past this `quantity` (default %s)", &defaultMaxMemory), func(text string) error {
		most, err := resource.ParseQuantity(text)
		if o.MaxMemory = &most; err != nil || most.Sign() <= 0 {
			return errors.New("it is not a quantity such as 64Gi")
		}
		return nil
	})
	flags.Func("max-memory-steps", fmt.Sprintf("raise a task's memory at most this `number` of times (default %d)", defaultMemorySteps), countInto(&o.MaxMemorySteps))
	flags.BoolVar(&o.FetchLogs, "fetch-logs", true, "read the logs that could change a verdict")
	flags.BoolVar(&o.FetchNodes, "fetch-nodes", true, "read the Nodes, claims and volumes that could change a verdict")
	flags.BoolVar(&o.FetchOwners, "fetch-owners", true, "read the owners above pods and Jobs")
	flags.BoolVar(&o.QuoteLogs, "quote-logs", false, "let a log's line into annotations and Events, which more people can read")
	flags.BoolVar(&o.Record, "record", true, "write each run's verdict on its owner, and in its series' History")
	flags.Func("alertmanager-url", "tell the Alertmanager at this `URL` of failed runs and of incidents; separate replicas by commas", func(list string) error {
		for text := range strings.SplitSeq(list, ",") {
			address, err := url.Parse(text)
			if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
				return errors.New("it is not a URL such as http://alertmanager:9093")
			}
			o.Alertmanagers = append(o.Alertmanagers, address)
		}
		return nil
	})
	flags.Func("namespace", "watch only these `namespaces`, separated by commas", func(list string) error {
		for name := range strings.SplitSeq(list, ",") {
			// To the cache, an empty name would mean every namespace.
			if len(validation.IsDNS1123Label(name)) > 0 {
				return fmt.Errorf("%q is not the name of a namespace", name)
			}
			o.Namespaces = append(o.Namespaces, name)
		}
		return nil
	})
	flags.Func("selector", "judge only the pods whose labels match this `selector`", func(selector string) (err error) {
		o.Selector, err = labels.Parse(selector)
		return err
	})
	flags.DurationVar(&o.ReloadInterval, "reload-interval", 5*time.Second, "look for a changed policy this often; 0 means never")
	flags.StringVar(&o.LeaseNamespace, "lease-namespace", "", "elect a leader through a Lease in this `namespace`")
	flags.StringVar(&o.LeaseName, "lease-name", defaults.Controller, "the `name` of that Lease")
	flags.StringVar(&o.MetricsAddr, "metrics-addr", "127.0.0.1:8080", "serve /metrics on this `address`")
	flags.StringVar(&o.ProbeAddr, "probe-addr", "127.0.0.1:8081", "serve /healthz and /readyz on this `address`")
}

// gathering leaves Events and the history alone, since they come from the cache.
func (o *Options) gathering() cluster.Options {
	options := cluster.Options{ErrorStore: o.ErrorStore, Groups: true, Extras: engine.Extras{Member: true, Attempt: true}}
	for kind, on := range map[engine.Evidence]bool{
		engine.EvidenceEvents: false, engine.EvidenceHistory: false, engine.EvidenceLogs: o.FetchLogs, engine.EvidenceNode: o.FetchNodes,
		engine.EvidenceNodes: o.FetchNodes, engine.EvidenceStorage: o.FetchNodes,
		engine.EvidenceOwners: o.FetchOwners, engine.EvidenceErrorFiles: o.ErrorStore != nil,
	} {
		if !on {
			options.Without = append(options.Without, kind)
		}
	}
	return options
}
