package cli

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/podfate/podfate/engine/authoring"
)

func (a *app) bundleCommand() *cobra.Command {
	var to, keyFile string
	build := &cobra.Command{
		Use:   "build [DIR...] --to FILE",
		Short: "Check rules and settings, and pack them as an OPA bundle",
		Long: `Build checks the directories as evaluate would at load, and packs them without
their tests. With no DIR it packs the built-in policy. The same files always
give the same bytes.`,
		Example: "  evaluate bundle build policy --to team.tar.gz --signing-key private.pem",
		RunE: func(cmd *cobra.Command, dirs []string) error {
			key, err := readSecret(keyFile, "signing key")
			if err != nil {
				return err
			}
			var bundle bytes.Buffer
			warnings, err := authoring.Build(cmd.Context(), &bundle, authoring.BuildOptions{Sources: dirs, SigningKey: key})
			if err != nil {
				return err
			}
			a.warnOf(warnings)
			if err := replaceFile(to, bundle.Bytes()); err != nil {
				return fmt.Errorf("writing %s: %w", to, err)
			}
			return nil
		},
	}
	build.Flags().StringVar(&to, "to", "", "write the bundle to this `file`")
	build.Flags().StringVar(&keyFile, "signing-key", "", "sign with the private key in this `file`")
	_ = build.MarkFlagRequired("to") // the flag exists

	cmd := &cobra.Command{
		Use: "bundle", Short: "Work with policy bundles", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return usagef("bundle needs a subcommand: build or push") },
	}
	cmd.AddCommand(build, a.pushCommand())
	return cmd
}

// replaceFile swaps a regular file in whole, so that nothing that watches it sees half of it.
func replaceFile(name string, content []byte) error {
	const public = 0o644
	if info, err := os.Lstat(name); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(name, content, public)
	}
	f, err := os.CreateTemp(filepath.Dir(name), ".bundle-")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())

	_, err = f.Write(content)
	if err := errors.Join(err, f.Chmod(public), f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), name)
}
