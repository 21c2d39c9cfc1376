// Command senselab runs the page's engine from the command line. Each command adds itself to root.
package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"senselab/engine/problem"
)

var root = &cobra.Command{
	Use:           "senselab",
	Short:         "Word sense disambiguation with WordNet",
	SilenceUsage:  true,
	SilenceErrors: true,
}

func main() {
	if err := root.Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "senselab:", err)
		if choices := problem.From(err).Choices; len(choices) > 0 {
			fmt.Fprintln(os.Stderr, "Try:", strings.Join(choices, ", "))
		}
		os.Exit(1)
	}
}
