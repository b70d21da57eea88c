package main

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/fateroll/fateroll/cmd/ask"
	"github.com/fateroll/fateroll/internal/fault"
)

func flagName(f fault.Field) string { return "--" + string(f) }

// A textValue is a flag that hands what was typed to a field. The fields parse with
// the functions that read scenario files, since pflag's own numbers would make 070 into 56.
type textValue struct {
	kind string
	set  func(string) error
}

var _ pflag.Value = textValue{}

func (v textValue) Type() string          { return v.kind }
func (v textValue) String() string        { return "" }
func (v textValue) Set(text string) error { return v.set(text) }

// declare makes a flag of a field.
func declare(c *cobra.Command, f ask.Field, set func(string) error) {
	c.Flags().SortFlags = false
	flag := c.Flags().VarPF(textValue{f.Kind, set}, f.Name, "", f.Usage)
	if f.Kind == ask.Toggle {
		flag.NoOptDefVal = "true"
	}
	directive := cobra.ShellCompDirectiveNoFileComp
	if strings.Contains(f.Kind, "FILE") || f.Kind == "DIR" {
		directive = cobra.ShellCompDirectiveDefault
	}
	// It fails only for a flag not declared.
	_ = c.RegisterFlagCompletionFunc(f.Name, cobra.FixedCompletions(f.Choices, directive))
}

// declareOwn makes a flag that is the terminal's own, and no part of a request.
func declareOwn(c *cobra.Command, name, kind, usage string, set func(string) error, choices ...string) {
	f := ask.Field{Name: name, Kind: kind, Usage: usage, Choices: choices, Set: set}
	declare(c, f, (&f).Fill)
}

func verbatim(text string) (string, error) { return text, nil }
