package main

import (
	"strings"

	"github.com/spf13/cobra"
)

// runCommand runs a command on standard input, and gives what it printed.
func runCommand(cmd *cobra.Command, stdin string, args ...string) (stdout, stderr string, err error) {
	var out, messages strings.Builder
	cmd.SilenceUsage, cmd.SilenceErrors = true, true
	cmd.SetIn(strings.NewReader(stdin))
	cmd.SetOut(&out)
	cmd.SetErr(&messages)
	cmd.SetArgs(args)
	err = cmd.Execute()
	return out.String(), messages.String(), err
}
