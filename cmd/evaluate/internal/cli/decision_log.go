package cli

import (
	"io"
	"os"

	"github.com/spf13/cobra"
)

func addDecisionLog(cmd *cobra.Command, name *string) {
	cmd.Flags().StringVar(name, "decision-log", "", "append each verdict and its evidence to this `file`, or - for stdout, for diff to replay")
}

// openDecisionLog returns nil for no name. The file stays open for as long as the program runs.
func openDecisionLog(name string) (io.Writer, error) {
	switch name {
	case "":
		return nil, nil
	case "-":
		return os.Stdout, nil
	}
	return os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600) // it holds logs and environment values
}
