package main

import (
	"cmp"
	"errors"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/fateroll/fateroll/cmd/ask"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
)

// version is stamped into release builds.
var version string

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return cmp.Or(version, info.Main.Version, "(devel)")
	}
	return version
}

// Cobra keeps these settings in globals, so they are set once and not for each root.
func init() {
	cobra.EnableCommandSorting = false
	cobra.EnableCaseInsensitive = true
}

var flagSpellings = strings.NewReplacer("_", "-", "gray", "grey")

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use: "fateroll", Version: buildVersion(), SilenceErrors: true, SilenceUsage: true,
		Long: "fateroll tells you what a Fate Roll in HârnMaster is worth: exactly, and by\n" +
			"rolling millions of dice. It is an unofficial tool.",
		Example: `  fateroll compare
  fateroll odds --skill stealth --ml 70 --aura 12 --sunsign tai
  fateroll run ambush
  fateroll serve`,
	}
	root.SetFlagErrorFunc(explainFlagError)
	root.SetGlobalNormalizationFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(flagSpellings.Replace(strings.ToLower(name)))
	})
	d10 := &cobra.Command{Use: "d10", Short: "Rolls, tasks and contests in the d10 system"}
	for _, topic := range ask.Topics() {
		root.AddGroup(&cobra.Group{ID: topic.Title, Title: topic.Title + ":"})
		for _, q := range topic.Questions {
			c := command(q)
			if strings.HasPrefix(q.Name, d10.Use) {
				d10.AddCommand(c)
				c = d10
			}
			c.GroupID = topic.Title
			if !c.HasParent() {
				root.AddCommand(c)
			}
		}
	}
	serve := serveCommand()
	serve.GroupID = d10.GroupID
	root.AddCommand(serve)
	root.InitDefaultCompletionCmd()
	for _, c := range append(root.Commands(), root) {
		if c.HasSubCommands() {
			c.Args, c.RunE = unknownCommand, func(c *cobra.Command, _ []string) error { return c.Help() }
		}
	}
	root.SetUsageTemplate(strings.ReplaceAll(root.UsageTemplate(), ".FlagUsages", ".FlagUsagesWrapped 80"))
	return root
}

func unknownCommand(c *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var known []string
	for _, sub := range c.Commands() {
		if sub.IsAvailableCommand() {
			known = append(known, sub.Name())
		}
	}
	return names.Unknown("command", args[0], known)
}

func explainFlagError(c *cobra.Command, err error) error {
	if invalid, is := errors.AsType[*pflag.InvalidValueError](err); is {
		return invalid.Unwrap()
	}
	if c.HasSubCommands() {
		if err := unknownCommand(c, c.Flags().Args()); err != nil {
			return err
		}
	}
	if unknown, is := errors.AsType[*pflag.NotExistError](err); is {
		var known []string
		c.Flags().VisitAll(func(f *pflag.Flag) { known = append(known, f.Name) })
		if near := names.Nearest(cmp.Or(unknown.GetSpecifiedShortnames(), unknown.GetSpecifiedName()),
			known); near != "" {
			return fault.NotAllowed.New("%v", err).Fix("did you mean --%s?", near)
		}
	}
	return fault.NotAllowed.New("%v", err).Fix("see '%s --help'", c.CommandPath())
}
