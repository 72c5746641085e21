package cli

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/open-policy-agent/opa/v1/bundle"
	"github.com/spf13/cobra"

	"github.com/podfate/podfate/cmd/evaluate/internal/registry"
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
			var packed bytes.Buffer
			warnings, err := authoring.Build(cmd.Context(), &packed, authoring.BuildOptions{Sources: dirs, SigningKey: key})
			if err != nil {
				return err
			}
			a.warnOf(warnings)
			if err := replaceFile(to, packed.Bytes()); err != nil {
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

func (a *app) pushCommand() *cobra.Command {
	var plainHTTP *bool
	cmd := &cobra.Command{
		Use:   "push FILE oci://HOST/NAME:TAG",
		Short: "Store a bundle in a registry, where --policy and OPA can pull it",
		Long: `Push stores the file as it is, signature included, with the credentials of
docker login. It prints the bundle's location by digest, which never changes.`,
		Example: "  evaluate bundle push team.tar.gz oci://registry.example/policies/team:v3",
		Args:    cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			file, location := args[0], args[1]
			if !strings.HasPrefix(location, registry.Scheme+"://") {
				return usagef("the file comes first, and then a location that begins with oci://")
			}
			content, err := os.ReadFile(file)
			if err != nil {
				return err
			}
			if _, err := bundle.NewReader(bytes.NewReader(content)).WithSkipBundleVerification(true).WithLazyLoadingMode(true).Read(); err != nil {
				return fmt.Errorf("%s is no bundle; evaluate bundle build makes one: %w", file, err)
			}
			pinned, err := registry.New(plainHTTP).Push(cmd.Context(), location, content)
			if err != nil {
				return fmt.Errorf("%s: %w", location, err)
			}
			_, err = fmt.Fprintln(a.stdout, pinned)
			return err
		},
	}
	addPlainHTTP(cmd, &plainHTTP)
	return cmd
}
