package analysis

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/play"
)

// usualEffort is what the default number of trials may cost: about two seconds on two cores.
const usualEffort = 6_000_000_000

// compileEffort is what one taker's part in a step costs to compile.
const compileEffort = 400_000

// An expedition is some adventures that are to be simulated, each for the same number of trials.
type expedition struct {
	Settings
	Sampling
	// effort is that of one trial of them all. usual is the default number of trials, and unhurried that without haste.
	effort, usual, unhurried int64
	done, total              atomic.Int64
}

// A leg is one variant of an adventure, compiled.
type leg struct {
	Conditions
	*adventure.Adventure
}

func compiling(a *adventure.Adventure) (effort int64) {
	for _, step := range a.All {
		effort += compileEffort * int64(1+len(step.Seats)+len(step.Setting.Foes))
	}
	return effort
}

// setOut readies a scenario's variants, each of which is to be run so many times.
func (s Settings) setOut(scenario *scenarios.Scenario, runs int, variants []scenarios.Variant) (*expedition, []leg, error) {
	if s.Trials == 0 {
		return nil, nil, fault.New("trials", "an adventure has no exact answer, and must be simulated; give some trials, or leave this out")
	}
	limits, e := s.limits(), &expedition{Settings: s}
	var legs []leg
	var setup int64
	for _, v := range orAsItStands(variants) {
		c := conditionsOf(scenario, v)
		if err := c.Scenario.Check(); err != nil {
			return nil, nil, err
		}
		a := c.Scenario.Adventure()
		legs, e.effort, setup = append(legs, leg{c, a}), e.effort+int64(runs*a.Effort()), setup+int64(runs)*compiling(a)
		if maxParts := limits.RunWork / 2000; setup/compileEffort > maxParts || len(variants)*len(a.Party) > limits.Cells {
			return nil, nil, fault.New("", "the variants are past the limit of %d cells, or of %d steps over all characters and variants; shorten a list", limits.Cells, maxParts)
		}
	}
	const fewest = 1000
	e.unhurried = roundDown(max(1, min(usualTrials, max(fewest, usualEffort/e.effort), limits.Tests/e.effort)))
	e.usual = min(e.unhurried, roundDown(max(fewest, e.unhurried/max(1, limits.Haste))))
	e.Sampling = Sampling{Seed: s.Seed, Trials: s.Trials}
	if s.Trials < 0 {
		e.Sampling.Trials, e.Reduced = e.usual, e.usual < usualTrials
	}
	if most := limits.Tests / e.effort; e.Sampling.Trials > most {
		return nil, nil, fault.New("trials", "this run is past the limit of %.0g tests, a fight counting for many; use at most %d trials", float64(limits.Tests), most)
	}
	e.total.Store(e.Sampling.Trials * e.effort)
	return e, legs, nil
}

// roundDown keeps two digits.
func roundDown(n int64) int64 {
	unit := int64(1)
	for n/unit >= 100 {
		unit *= 10
	}
	return n / unit * unit
}

func (e *expedition) options(trials int64) sim.Options {
	o := sim.Options{Trials: trials, Seed: e.Settings.Seed, Workers: e.Workers, Kernel: e.Kernel}
	if e.Progress != nil {
		o.Progress = func(more int64) {
			done := e.done.Add(more)
			e.Progress(done, max(done, e.total.Load()))
		}
	}
	return o
}

// fortunes plays one version of a leg.
func (e *expedition) fortunes(ctx context.Context, l leg, a *adventure.Adventure, trials int64) (*Fortunes, error) {
	played, err := play.Adventures(ctx, e.options(trials), nil, a)
	if err != nil {
		return nil, err
	}
	return fortunesOf(l.Scenario, a, played.Tallies[0], trials), nil
}

// compare plays two versions of a leg on the same dice, and gives the first's contrasts less the second's.
func (e *expedition) compare(ctx context.Context, l leg, first, second *adventure.Adventure, contrasts ...play.Contrast) (both [2]*Fortunes, differences []estimate.Figure, err error) {
	trials := e.Sampling.Trials
	played, err := play.Adventures(ctx, e.options(trials), contrasts, first, second)
	if err != nil {
		return both, nil, err
	}
	for i, c := range contrasts {
		differences = append(differences, estimate.Inexact(differenceOf(played.Differences[i], c, first, trials)))
	}
	return [2]*Fortunes{fortunesOf(l.Scenario, first, played.Tallies[0], trials), fortunesOf(l.Scenario, second, played.Tallies[1], trials)}, differences, nil
}

// differenceOf estimates a contrast: a chance as the mean over its seats, and any other metric as their sum.
func differenceOf(m sim.Moments, c play.Contrast, a *adventure.Adventure, trials int64) *estimate.Simulated {
	per, most := 1, float64(scenarios.MaxSteps*adventure.MaxParty*harn.MaxPoints)
	if c.Metric == metric.Goal {
		per = a.Sessions
	} else if c.Metric.Is(metric.Chance) && !c.Metric.Is(metric.Party) {
		per = len(c.Seats)
	}
	if c.Metric.Is(metric.Chance) {
		most = float64(per)
	}
	sum, squares := m.Sums()
	return estimate.Mean(sum, squares, float64(trials), estimate.Span{Lowest: -most, Highest: most, Step: 1}).Per(per)
}

// A Verdict says whether a target is met.
type Verdict struct {
	Met bool `json:"meets_target"`
	// TooClose says that the estimate decided, because its interval never cleared the bound.
	TooClose bool `json:"too_close_to_call,omitempty"`
}

// A claim is a bound on the party or on one seat, and how it was judged.
type claim struct {
	metric.Bound
	seat   int
	figure estimate.Figure
	trials int64
	Verdict
}

// judge settles claims, with four times the trials for as long as one is in doubt.
func (e *expedition) judge(ctx context.Context, l leg, f *Fortunes, claims []*claim) (err error) {
	// Looking several times gives luck several chances, so all but the last look ask for a wider gap.
	const growth, mostGrowth, earlyWidening = 4, 16, 1.7
	trials := e.Sampling.Trials
	most := max(trials, min(mostGrowth*e.usual, e.limits().Tests/e.effort))
	for open := slices.Clone(claims); ; {
		widened := earlyWidening
		if trials == most {
			widened = 1
		}
		open = slices.DeleteFunc(open, func(c *claim) bool {
			c.figure, c.trials = f.Of(c.Metric, c.seat), trials
			c.Met, c.TooClose = c.figure.Meets(c.Bound), c.figure.Reach() > 0 && !c.figure.Clears(c.Limit, widened)
			return !c.TooClose
		})
		if len(open) == 0 || trials == most {
			return nil
		}
		trials = min(growth*trials, most)
		e.total.Add(trials * int64(l.Effort()))
		if f, err = e.fortunes(ctx, l, l.Adventure, trials); err != nil {
			return err
		}
	}
}

// verdict judges a target, for the party or for each of some characters. It is nil if the target is.
func (e *expedition) verdict(ctx context.Context, l leg, f *Fortunes, target *metric.Bound, who []scenarios.Character) (*Verdict, error) {
	if target == nil {
		return nil, nil
	}
	var claims []*claim
	for _, c := range who {
		claims = append(claims, &claim{Bound: *target, seat: c.Seat})
	}
	err := e.judge(ctx, l, f, claims)
	clearlyFails := slices.ContainsFunc(claims, func(c *claim) bool { return !c.Met && !c.TooClose })
	return &Verdict{
		Met:      !slices.ContainsFunc(claims, func(c *claim) bool { return !c.Met }),
		TooClose: !clearlyFails && slices.ContainsFunc(claims, func(c *claim) bool { return c.TooClose }),
	}, err
}
