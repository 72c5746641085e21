// Controller embeds podfate's controller in a program of one's own.
package main

import (
	"flag"
	"log"
	"os"

	ctrl "sigs.k8s.io/controller-runtime"

	"github.com/podfate/podfate/engine"
	"github.com/podfate/podfate/engine/controller"
)

func main() {
	var options controller.Options
	options.AddFlags(flag.CommandLine)
	// These take rights beyond pods, Jobs and Events, so here they are off unless asked for.
	for _, name := range []string{"fetch-logs", "fetch-nodes", "fetch-owners"} {
		flag.Lookup(name).DefValue = "false"
	}
	options.FetchLogs, options.FetchNodes, options.FetchOwners = false, false, false

	var policy []engine.Option
	flag.Func("policy", "load this bundle, directory or URL as a `source` of rules (repeatable)", func(source string) error {
		policy = append(policy, engine.WithPolicy(source))
		return nil
	})
	flag.Func("verification-key", "refuse sources that are not signed for the key in this `file`", func(file string) error {
		key, err := os.ReadFile(file)
		policy = append(policy, engine.WithVerificationKey(key))
		return err
	})
	if flag.Parse(); flag.NArg() > 0 {
		log.Printf("unexpected argument %q", flag.Arg(0))
		os.Exit(2)
	}

	ctx := ctrl.SetupSignalHandler()
	eng, err := engine.New(ctx, policy...)
	if err != nil {
		log.Fatal(err)
	}
	config, err := ctrl.GetConfig()
	if err == nil {
		err = controller.Run(ctx, config, eng, options)
	}
	if err != nil {
		log.Fatal(err)
	}
}
