package main

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/perf/benchfmt"
	"golang.org/x/perf/benchmath"
	"golang.org/x/perf/benchunit"
)

// A status is also the gate's exit status.
type status int

const (
	passed status = iota
	regressed
	unmeasured
)

const (
	// With a dozen benchmarks on every pull request, the usual 0.05 would cry wolf.
	alpha = 0.01
	// fewestSamples is the least with which the test can reach alpha.
	fewestSamples = 5
	// trialLoops begins the names of the benchmarks that must not allocate.
	trialLoops = "Loop"
)

type samples struct{ seconds, allocations []float64 }

func parse(text []byte) (map[string]samples, error) {
	all := map[string]samples{}
	reader := benchfmt.NewReader(bytes.NewReader(text), "benchmarks")
	for reader.Scan() {
		switch record := reader.Result().(type) {
		case *benchfmt.SyntaxError:
			return nil, record
		case *benchfmt.Result:
			s := all[record.Name.String()]
			if x, ok := record.Value("sec/op"); ok {
				s.seconds = append(s.seconds, x)
			}
			if x, ok := record.Value("allocs/op"); ok {
				s.allocations = append(s.allocations, x)
			}
			all[record.Name.String()] = s
		}
	}
	return all, reader.Err()
}

type verdict struct {
	name, words string
	status      status
	// base and head are median seconds, or 0 without samples.
	base, head float64
	p          float64
}

func sample(values []float64) *benchmath.Sample {
	return benchmath.NewSample(values, &benchmath.Thresholds{CompareAlpha: alpha})
}

func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	return benchmath.AssumeNothing.Summary(sample(values), 1-alpha).Center
}

// judge compares two texts in Go's benchmark format.
func judge(baseText, headText []byte, tolerance float64) ([]verdict, error) {
	base, baseErr := parse(baseText)
	head, headErr := parse(headText)
	if err := errors.Join(baseErr, headErr); err != nil {
		return nil, err
	}
	if len(base) == 0 {
		return nil, errors.New("the revision ran no benchmarks; check --base and --bench")
	}
	var verdicts []verdict
	for _, name := range slices.Compact(
		slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(base)), maps.Keys(head))))) {
		v := verdict{name: name, base: median(base[name].seconds), head: median(head[name].seconds), p: 1}
		v.status, v.words = v.weigh(base[name], head[name], tolerance)
		verdicts = append(verdicts, v)
	}
	return verdicts, nil
}

func (v *verdict) weigh(base, head samples, tolerance float64) (status, string) {
	isNew := base.seconds == nil
	isLoop := strings.HasPrefix(v.name, trialLoops)
	switch {
	case head.seconds == nil:
		return unmeasured, "VANISHED"
	case len(head.seconds) < fewestSamples, !isNew && len(base.seconds) < fewestSamples, isLoop &&
		len(head.allocations) < fewestSamples:
		return unmeasured, "TOO FEW SAMPLES"
	case isLoop && median(head.allocations) > median(base.allocations):
		return regressed, fmt.Sprintf("ALLOCATES (%v a block)", median(head.allocations))
	case isNew:
		return passed, "new"
	}
	v.p = benchmath.AssumeNothing.Compare(sample(base.seconds), sample(head.seconds)).P
	switch {
	case v.p > alpha:
		return passed, "no clear change"
	case v.head > v.base*(1+tolerance):
		return regressed, "SLOWER"
	case v.head > v.base:
		return passed, "slower, within tolerance"
	default:
		return passed, "faster"
	}
}

func worst(verdicts []verdict) (s status) {
	for _, v := range verdicts {
		s = max(s, v.status)
	}
	return s
}

// suspects lists the functions of the benchmarks that regressed.
func suspects(verdicts []verdict) (functions []string) {
	for _, v := range verdicts {
		if v.status == regressed {
			functions = append(functions, "Benchmark"+string(benchfmt.Name(v.name).Base()))
		}
	}
	return slices.Compact(functions)
}

func summary(verdicts []verdict, o options) string {
	var b strings.Builder
	fmt.Fprintf(&b,
		"## Benchmarks: %s\n\nThe working tree against `%s`, forgiving a slowdown of %.3g%%. Times are medians.\n\n",
		[]string{passed: "no regression", regressed: "REGRESSION", unmeasured: "COULD NOT MEASURE"}[worst(verdicts)],
		o.base, 100*o.tolerance)
	b.WriteString("| benchmark | before | after | change | p | verdict |\n|:--|--:|--:|--:|--:|:--|\n")
	duration := func(seconds float64) string {
		if seconds == 0 {
			return ""
		}
		return benchunit.Scale(seconds, benchunit.Decimal) + "s"
	}
	for _, v := range verdicts {
		change := " | "
		if v.base > 0 && v.head > 0 {
			change = fmt.Sprintf("%+.1f%% | %.3f", 100*(v.head/v.base-1), v.p)
		}
		fmt.Fprintf(&b, "| %s | %s | %s | %s | %s |\n", v.name, duration(v.base), duration(v.head), change, v.words)
	}
	return b.String()
}
