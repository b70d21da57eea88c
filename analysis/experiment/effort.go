package experiment

import (
	"context"
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/dice"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/kernel"
	"github.com/fateroll/fateroll/sim/play/branching"
)

// Work is counted in effort and never in time, so that no answer depends on the machine.
const (
	// usualEffort is what a usual run may cost: about two seconds on two cores.
	usualEffort = 6_000_000_000
	// partEffort is what one taker's part in a step costs to read and compile.
	partEffort = 150_000
	// fewTrials is a number worth some waiting for.
	fewTrials = 1000
)

// Settle chooses the number of trials for all that is wanted so far, or refuses the number that was given.
func (e *Experiment) Settle(ctx context.Context, runs float64) error {
	if err := e.mergeAlike(ctx); err != nil {
		return err
	}
	return e.SettleFor(ctx, runs, casesOf(e.toSimulate)...)
}

// SettleFor is [Experiment.Settle] for some cases, before anything is wanted of them.
func (e *Experiment) SettleFor(ctx context.Context, runs float64, cases ...*Case) error {
	if e.err != nil || len(cases) == 0 || cases[0].IsExact() {
		return e.err
	}
	if e.Settings.Trials == 0 {
		return fault.CannotAct.New("an adventure has no exact answer, and must be simulated").
			Fix("give some trials, or leave this out").In("trials")
	}
	if err := e.pilot(ctx, cases); err != nil {
		return err
	}
	limits := e.Settings.Bounds()
	effort := e.perTrial * int64(len(cases))
	e.Trials = e.Settings.Trials
	if e.Trials < 0 {
		const patience = 4
		affordable := e.Allowance(runs) / effort
		wanted := max(affordable, min(fewTrials, patience*affordable))
		e.Trials = roundDown(max(1, min(wanted, e.mostTrials(), limits.Tests/effort)))
		e.Reduced = e.Trials < usualTrials
	}
	if most := limits.Tests / effort; e.Trials > most {
		return fault.PastLimit.New("this run is past the limit of %.0g tests, a fight counting for many",
			float64(limits.Tests)).
			Fix("use at most %d trials", most).In("trials")
	}
	return nil
}

func (e *Experiment) haste() int64      { return max(1, e.Settings.Bounds().Haste) }
func (e *Experiment) mostTrials() int64 { return max(fewTrials, usualTrials/e.haste()) }

// pilot finds the mean effort of some cases, from a few trials of a few of them on fixed dice.
func (e *Experiment) pilot(ctx context.Context, cases []*Case) error {
	const mostTried = 4
	tried := min(len(cases), mostTried)
	efforts, err := Gather(ctx, e.Settings, tried, func(i int) int64 {
		c := cases[i*(len(cases)-1)/max(1, tried-1)]
		return pilotEffort(ctx, compile.Adventure(c.Scenario), e.Settings.Kernel)
	})
	var sum int64
	for _, effort := range efforts {
		sum += effort
	}
	e.perTrial = max(1, sum/int64(tried))
	return err
}

// Allowance is the effort of so many usual runs. The number of trials asked for has no bearing on it.
func (e *Experiment) Allowance(runs float64) int64 {
	return min(int64(runs*usualEffort)/e.haste(), e.Settings.Bounds().Tests)
}

// Cost is the effort of compiling a case, and of so many trials of it.
func (c *Case) Cost(trials int64) int64 { return c.Parts()*partEffort + trials*c.e.perTrial }

// Affordable is the number of trials of all that is wanted that some effort buys.
func (e *Experiment) Affordable(effort int64) int64 {
	cases := casesOf(e.toSimulate)
	for _, c := range cases {
		effort -= c.Cost(0)
	}
	trials := effort / max(1, e.perTrial*int64(len(cases)))
	return roundDown(min(max(trials, FewestTried), e.mostTrials()))
}

func pilotEffort(ctx context.Context, a *adventure.Adventure, k *kernel.Kernel) int64 {
	const growth, mostTrials, affordable = 16, 256, usualEffort / 200
	effort := int64(a.Effort())
	if !slices.ContainsFunc(a.All, func(s *adventure.Step) bool { return s.Kind == harn.KindFight }) {
		return effort
	}
	for trials := int64(1); ; trials *= growth {
		played, err := branching.Adventures(ctx, sim.Options{Trials: trials, Workers: 1, Kernel: k}, 1,
			[]*adventure.Adventure{a}, nil)
		if err != nil {
			return effort
		}
		var fights int64
		for _, step := range a.All {
			if t := played.Tallies[0]; step.Kind == harn.KindFight {
				plays, _, _ := t.Sums(t.Steps[step.ID].Played)
				rounds, _, _ := t.Sums(t.Steps[step.ID].Rounds)
				if step.Encounter.IsHarmless() { // Its rounds are counted, and not played.
					rounds = 0
				}
				fights += step.FightEffort(int64(plays), int64(rounds))
			}
		}
		if whole := effort + fights/trials; trials == mostTrials || whole*trials*growth > affordable {
			return whole
		}
	}
}

// roundDown keeps two digits.
func roundDown(n int64) int64 {
	unit := int64(1)
	for n/unit >= 100 {
		unit *= 10
	}
	return n / unit * unit
}

// FewestTried is the least number of trials that a comparison in a search is given.
const FewestTried = 512

// Try measures some quantities with about so much effort, on dice not yet used.
func (e *Experiment) Try(ctx context.Context, effort int64, quantities ...Quantity) ([]estimate.Figure, error) {
	figures := make([]estimate.Figure, len(quantities))
	for i, q := range quantities {
		e.Want(q, &figures[i])
	}
	if err := e.mergeAlike(ctx); err != nil {
		return nil, err
	}
	return figures, e.Play(ctx, e.Affordable(effort), e.FreshSeed())
}

// FreshSeed is that of dice not yet used.
func (e *Experiment) FreshSeed() uint64 {
	e.draws++
	return uint64(dice.KeyOf(fmt.Sprint("search ", e.Seed, e.draws)))
}
