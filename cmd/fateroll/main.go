// Command fateroll tells you what a Fate Roll is worth.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/report/render"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	status := run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

// The exit statuses.
const (
	exitFailed      = 1
	exitBadInput    = 2
	exitInterrupted = 130
)

// A failure is an error that is not the fault of the input.
type failure struct{ error }

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := newRoot()
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	if ctx.Err() != nil {
		say(stderr, "interrupted")
		return exitInterrupted
	}
	for _, f := range fault.All(err) {
		say(stderr, f.Describe(flagName))
	}
	if _, is := errors.AsType[failure](err); is {
		return exitFailed
	}
	return exitBadInput
}

// say writes a note. If that fails, there is nowhere left to say so.
func say(stderr io.Writer, note string) {
	_, _ = fmt.Fprintln(stderr, "fateroll:", render.Printable(note))
}
