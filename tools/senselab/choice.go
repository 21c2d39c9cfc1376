package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// choice is a flag that takes one of a few values, so that a wrong one fails before any work is done.
type choice struct {
	value   string
	allowed []string
}

// addChoice adds a flag whose default is the first allowed value.
func addChoice(cmd *cobra.Command, name, usage string, allowed ...string) *choice {
	flag := &choice{allowed[0], allowed}
	cmd.Flags().Var(flag, name, usage)
	return flag
}

func (c *choice) String() string { return c.value }

func (c *choice) Type() string {
	return strings.TrimPrefix(strings.Join(c.allowed, "|"), "|")
}

func (c *choice) Set(value string) error {
	if !slices.Contains(c.allowed, value) {
		return fmt.Errorf("choose one of %s", c.Type())
	}
	c.value = value
	return nil
}

func addLanguage(cmd *cobra.Command) *choice {
	return addChoice(cmd, "lang", "language of the text (default: worked out)", "", "en", "es")
}

func addPOS(cmd *cobra.Command) *choice {
	return addChoice(cmd, "pos", "part of speech of the word (default: worked out)", "", "n", "v", "a", "r")
}
