package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/names"
)

// A question is a command that answers with a document. The terminal and the
// explorer ask the same questions.
type question struct {
	use, short, long, example string
	// least and most bound the number of arguments, which choices complete.
	least, most int
	choices     []string
	charts      bool
	// prepare declares the flags, and returns what to do once they are parsed.
	prepare func(f flags) answer
	// file, if set, answers with a file's text when it is given an argument.
	file func(name string) ([]byte, error)
}

type answer func(ctx context.Context, in inputs, args []string) (*report.Document, error)

// inputs are what a question may draw on besides its flags.
type inputs struct {
	scenario func(name string) (*scenarios.Scenario, error)
	rules    func(name string) (harn.Rules, error)
	// settings hold the limits and the progress hook, before any flags.
	settings analysis.Settings
}

func (q question) command() *cobra.Command {
	c := &cobra.Command{Use: q.use, Short: q.short, Long: q.long, Example: q.example, Args: q.checkArgs}
	c.ValidArgsFunction = cobra.NoFileCompletions
	if q.most > 0 {
		c.ValidArgsFunction = cobra.FixedCompletions(q.choices, cobra.ShellCompDirectiveDefault)
	}
	f := newFlags(c)
	answer, out := q.prepare(f), newOutput(f, q.charts)
	c.RunE = func(c *cobra.Command, args []string) error {
		if err := out.check(); err != nil {
			return err
		}
		if q.file != nil && len(args) > 0 {
			if f.Changed("format") {
				return errors.New("--format is for the list; a file is printed as it is, so leave the flag out")
			}
			text, err := q.file(args[0])
			if err != nil {
				return err
			}
			return out.deliver(c, func(w io.Writer) error {
				_, err := w.Write(text)
				return err
			}, nil)
		}
		opener := &scenarios.Opener{Stdin: c.InOrStdin()}
		progress := newProgress(c.ErrOrStderr())
		in := inputs{opener.Scenario, opener.Rules, analysis.Settings{Progress: progress.hook()}}
		var d *report.Document
		err := promptly(c.Context(), func() (err error) {
			if d, err = answer(c.Context(), in, args); err != nil {
				return err
			}
			d.Command = f.commandLine(c.CommandPath(), args)
			return nil
		})
		progress.finish(err == nil)
		if err != nil {
			return err
		}
		if sampling := d.Result.Sampled(); sampling.Reduced && !out.showsNotes() {
			say(c.ErrOrStderr(), report.ReducedNote(sampling))
		}
		if err := out.spares(opener.Opened, c.InOrStdin()); err != nil {
			return err
		}
		if err := out.deliver(c, func(w io.Writer) error { return d.Write(c.Context(), w, out.format) }, d.Charts()); err != nil {
			return err
		}
		if check, is := d.Result.(analysis.CheckResult); is && !check.Passed {
			return failure{errors.New("an expectation failed")}
		}
		return nil
	}
	return c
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

func (q question) checkArgs(c *cobra.Command, args []string) error {
	switch {
	case len(args) < q.least:
		return fmt.Errorf("%s needs a scenario: a file, - for standard input, or the built-in %s", c.Name(), names.Join(q.choices, "or"))
	case len(args) > q.most:
		return fmt.Errorf("%s is one word too many for '%s'; put a value with spaces in quotes, and write lists without spaces",
			names.Quote(args[q.most]), c.UseLine())
	}
	return nil
}
