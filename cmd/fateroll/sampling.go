package main

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/kernel"
	"github.com/fateroll/fateroll/sim/names"
)

const mostWorkers = 1024

// samplingFlags declares the flags of a simulation, and returns a function that
// applies them. An exact command refuses those that cannot act.
func samplingFlags(f flags, exact bool) func(inputs) (analysis.Settings, error) {
	s := analysis.Settings{Trials: analysis.DefaultTrials, Seed: 1}
	f.add("trials", "N: simulated trials, such as 10M or 2e9; 0 for exact figures alone (default 1M)", into(&s.Trials, parseTrials))
	f.add("precision", "P: instead of --trials: enough for every chance to be within this, such as 0.01%", into(&s.Trials, parsePrecision))
	f.add("seed", "N: the seed of the dice (default 1)", into(&s.Seed, parseSeed))
	f.add("workers", "N: cores to use (default all)", into(&s.Workers, scenarios.Range{Highest: mostWorkers}.Whole))
	f.add("kernel", "NAME: auto, portable, avx2 or avx512; results are the same (default auto)", into(&s.Kernel, parseKernel), kernel.Names...)
	for _, name := range []string{"trials", "precision", "seed", "kernel"} {
		f.Lookup(name).Hidden = exact
	}
	return func(in inputs) (analysis.Settings, error) {
		s.Limits, s.Progress = in.settings.Limits, in.settings.Progress
		for _, name := range []string{"trials", "precision", "seed", "kernel"} {
			if f.Changed(name) && f.Lookup(name).Hidden && (name != "trials" || s.Trials != 0) {
				return s, fmt.Errorf("--%s: this answer is not simulated; leave the flag out", name)
			}
		}
		return s, f.exclusive("trials", "precision")
	}
}

var (
	grouped   = regexp.MustCompile(`^\+?\d{1,3}([,_ ]\d{3})+$`)
	separator = strings.NewReplacer(",", "", "_", "", " ", "")
	suffixed  = regexp.MustCompile(`^([\d.+]+) ?([kmgbt])$`)
	exponents = map[string]string{"k": "e3", "m": "e6", "g": "e9", "b": "e9", "t": "e12"}
)

func parseTrials(text string) (int64, error) {
	digits := names.Fold(text)
	if grouped.MatchString(digits) {
		digits = separator.Replace(digits)
	} else if parts := suffixed.FindStringSubmatch(digits); parts != nil {
		digits = parts[1] + exponents[parts[2]]
	}
	x, err := scenarios.ParseNumber(digits)
	switch most := analysis.StandardLimits.Tests; {
	case err != nil || x < 0 || x != math.Trunc(x) || strings.HasSuffix(digits, ".000"):
		return 0, fmt.Errorf("%s is not a number of trials; write a whole number, as in 50000, 10M or 2e9", names.Quote(text))
	case x > float64(most):
		return 0, fmt.Errorf("%s is past the limit of %.0g tests in a run; use fewer", names.Quote(text), float64(most))
	}
	return int64(x), nil
}

func parsePrecision(text string) (int64, error) {
	x, _, err := scenarios.ParsePercent(text)
	if err != nil || x <= 0 || x >= 0.5 {
		return 0, fmt.Errorf("%s is not a precision; write a percentage above 0 and below 50, as in 0.01%%", names.Quote(text))
	}
	return analysis.TrialsFor(x), nil
}

func parseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(strings.TrimPrefix(names.Fold(text), "+"), 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%s is not a seed; write a whole number from 0 to %d", names.Quote(text), uint64(math.MaxUint64))
	}
	return seed, nil
}

func parseKernel(text string) (*kernel.Kernel, error) {
	i, err := names.Pick[int]("kernel", text, kernel.Names)
	if err != nil {
		return nil, err
	}
	return kernel.Named(kernel.Names[i])
}
