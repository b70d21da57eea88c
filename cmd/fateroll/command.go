package main

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fateroll/fateroll/cmd/ask"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios"
)

// command puts a question on the command line.
func command(q ask.Question) *cobra.Command {
	words := strings.Fields(q.Name)
	c := &cobra.Command{
		Use: strings.TrimSpace(words[len(words)-1] + " " + q.Arguments), Short: q.Short, Long: q.Long,
		Example:           q.Example,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	var entries []ask.Entry
	var argument ask.Field
	for _, f := range q.New().Fields() {
		if f.Kind == ask.Argument {
			argument = f
			c.ValidArgsFunction = cobra.FixedCompletions(f.Choices, cobra.ShellCompDirectiveDefault)
			continue
		}
		declare(c, f, func(text string) error {
			entries = append(entries, ask.Entry{Name: f.Name, Value: text})
			return nil
		})
	}
	out := newOutput(c, q)
	c.Args = checkArguments(q.Arguments, argument.Choices)
	c.RunE = func(c *cobra.Command, args []string) error {
		for _, arg := range args {
			entries = append(entries, ask.Entry{Name: argument.Name, Value: arg})
		}
		return answer(c, q, entries, out)
	}
	return c
}

func answer(c *cobra.Command, q ask.Question, entries []ask.Entry, out *output) error {
	if err := out.check(); err != nil {
		return err
	}
	opener := &scenarios.Opener{Stdin: c.InOrStdin()}
	progress := newProgress(c.ErrOrStderr())
	var d *render.Document
	err := promptly(c.Context(), func() (err error) {
		d, err = q.Ask(c.Context(), ask.Env{
			Opener: opener, Progress: progress.hook(), KeepGoing: out.format == render.JUnit,
		}, entries)
		return err
	})
	progress.finish(err == nil)
	if err != nil {
		return err
	}
	if err := out.suit(d); err != nil {
		return err
	}
	if err := out.spares(opener.Files, c.InOrStdin()); err != nil {
		return err
	}
	if err := out.deliver(c, d); err != nil {
		return err
	}
	for i := 0; i < len(d.Warnings) && (d.Verbatim != nil || !out.showsNotes()); i++ {
		say(c.ErrOrStderr(), d.Warnings[i])
	}
	if d.Faults != nil {
		return d.Faults
	}
	if d.Failure != "" {
		return failure{errors.New(d.Failure)}
	}
	return nil
}

func asFailure(err error) error {
	if err == nil {
		return nil
	}
	return failure{err}
}

// promptly does work that leaves nothing behind, and gives it up at once on an
// interrupt: even while it waits for standard input.
func promptly(ctx context.Context, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// checkArguments holds the arguments to a form such as "SCENARIO..." or "[NAME]".
func checkArguments(form string, builtins []string) cobra.PositionalArgs {
	return func(c *cobra.Command, args []string) error {
		switch most := min(1, len(form)); {
		case len(args) == 0 && form != "" && form[0] != '[':
			return fault.Lacking.New("%s needs a scenario: a file, - for standard input, or the built-in %s",
				c.Name(), names.Join(builtins, "or"))
		case len(args) > most && !strings.HasSuffix(form, "..."):
			return fault.PastLimit.New("%s is one word too many for '%s'", names.Quote(args[most]), c.UseLine()).
				Fix("put a value with spaces in quotes, and write lists without spaces")
		}
		return nil
	}
}
