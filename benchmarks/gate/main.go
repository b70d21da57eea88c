// Command gate benchmarks the working tree against a git revision. Run it with
// "go tool gate", which unlike "go run" passes on its exit status: 0 for no
// regression, 1 for one, and 2 when it cannot measure.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"

	"github.com/fateroll/fateroll/internal/typed"
)

type options struct {
	base, bench, benchtime, out string
	rounds                      int
	tolerance                   float64
}

func main() {
	o := options{tolerance: 0.15}
	flag.StringVar(&o.base, "base", "main", "the git `revision` to compare with")
	flag.Func("tolerance", "the `slowdown` to forgive (default 15%)", func(text string) (err error) {
		o.tolerance, err = parseTolerance(text)
		return err
	})
	flag.IntVar(&o.rounds, "rounds", 10, "samples of each benchmark")
	flag.StringVar(&o.bench, "bench", "Loop|Exact", "a `pattern` for the benchmark functions to run")
	flag.StringVar(&o.benchtime, "benchtime", "100ms", "the `length` of one sample, as for go test")
	flag.StringVar(&o.out, "out", "gate-results", "the `folder` for summary.md, base.txt and head.txt")
	flag.Parse()
	log.SetFlags(0)
	if flag.NArg() > 0 {
		log.Printf("gate: unexpected %q; name the revision with --base", flag.Arg(0))
		os.Exit(int(unmeasured))
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	status, err := gate(ctx, o)
	stop()
	if err != nil {
		log.Print("gate: cannot measure: ", err)
		status = unmeasured
	}
	os.Exit(int(status))
}

func parseTolerance(text string) (float64, error) {
	x, percent, err := typed.ParsePercent(text)
	if err == nil && (x < 0 || x >= 1 && !percent) {
		err = errors.New("write it as 15% or 0.15")
	}
	return x, err
}

func gate(ctx context.Context, o options) (status, error) {
	if o.rounds < fewestSamples {
		return 0, fmt.Errorf("%d rounds are too few to judge; use at least %d", o.rounds, fewestSamples)
	}
	scratch, err := os.MkdirTemp("", "fateroll-gate")
	if err != nil {
		return 0, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	r, err := build(ctx, o, scratch)
	if err != nil {
		return 0, err
	}
	verdicts, err := r.measure(ctx, r.functions)
	// A busy machine can slow any few samples, so a suspect gets as many again.
	if again := suspects(verdicts); err == nil && again != nil {
		verdicts, err = r.measure(ctx, again)
	}
	if err != nil {
		return 0, err
	}

	text := summary(verdicts, o)
	fmt.Print(text)
	err = os.MkdirAll(o.out, 0o777)
	for name, content := range map[string][]byte{
		"summary.md": []byte(text), "base.txt": r.sides[0].text, "head.txt": r.sides[1].text,
	} {
		err = errors.Join(err, os.WriteFile(filepath.Join(o.out, name), content, 0o666))
	}
	return worst(verdicts), err
}
