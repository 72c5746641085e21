package cli

import (
	"bytes"
	"fmt"
	"os"
	"strings"

	"github.com/open-policy-agent/opa/v1/bundle"
	"github.com/spf13/cobra"

	"github.com/podfate/podfate/cmd/evaluate/internal/registry"
)

func (a *app) pushCommand() *cobra.Command {
	var plainHTTP toggle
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
			pinned, err := registry.New(plainHTTP.on).Push(cmd.Context(), location, content)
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
