package experiment

import (
	"context"
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/internal/fault"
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
	return e.settle(ctx, runs, armsOf(e.wants))
}

// SettleFor is [Experiment.Settle] for one case, before anything is wanted of it.
func (e *Experiment) SettleFor(ctx context.Context, runs float64, c *Case) error {
	return e.settle(ctx, runs, []*arm{c.played})
}

func (e *Experiment) settle(ctx context.Context, runs float64, arms []*arm) error {
	if e.Settings.Trials == 0 {
		return fault.CannotAct.New("an adventure has no exact answer, and must be simulated").
			Fix("give some trials, or leave this out").In("trials")
	}
	limits := e.Settings.Bounds()
	if e.err != nil {
		return e.err
	}
	if err := e.pilot(ctx, arms); err != nil {
		return err
	}
	const patience = 4
	effort, budget := max(1, e.perArm*int64(len(arms))), int64(runs*usualEffort)
	within := func(budget int64) int64 {
		return roundDown(max(1, min(usualTrials, max(budget/effort, min(fewTrials, patience*budget/effort)), limits.Tests/effort)))
	}
	if e.unhurried, e.Trials = within(budget), e.Settings.Trials; e.Trials < 0 {
		haste := max(1, limits.Haste)
		e.Trials = min(within(budget/haste), roundDown(max(fewTrials, usualTrials/haste)))
		e.Reduced = e.Trials < usualTrials
	}
	if most := limits.Tests / effort; e.Trials > most {
		return fault.PastLimit.New("this run is past the limit of %.0g tests, a fight counting for many", float64(limits.Tests)).
			Fix("use at most %d trials", most).In("trials")
	}
	return nil
}

// pilot finds the mean effort of some arms, from a few trials of a few of them on fixed dice.
func (e *Experiment) pilot(ctx context.Context, arms []*arm) error {
	const mostArms = 8
	efforts := make([]int64, min(len(arms), mostArms))
	err := e.Settings.Each(ctx, len(efforts), func(i int) {
		efforts[i] = pilotEffort(ctx, arms[i*(len(arms)-1)/max(1, len(efforts)-1)].Adventure, e.Settings.Kernel)
	})
	e.perArm = 0
	for _, effort := range efforts {
		e.perArm += effort
	}
	e.perArm = max(1, e.perArm/int64(max(1, len(efforts))))
	return err
}

func pilotEffort(ctx context.Context, a *adventure.Adventure, k *kernel.Kernel) int64 {
	const growth, mostTrials, affordable = 16, 256, usualEffort / 200
	effort := int64(a.Effort())
	if !slices.ContainsFunc(a.All, func(s *adventure.Step) bool { return s.Kind == harn.KindFight }) {
		return effort
	}
	for trials := int64(1); ; trials *= growth {
		played, err := branching.Adventures(ctx, sim.Options{Trials: trials, Workers: 1, Kernel: k}, 1, []*adventure.Adventure{a}, nil)
		if err != nil {
			return effort
		}
		var fights int64
		for _, step := range a.All {
			if t := played.Tallies[0]; step.Kind == harn.KindFight {
				plays, _, _ := t.Sums(t.Steps[step.ID].Played)
				rounds, _, _ := t.Sums(t.Steps[step.ID].Rounds)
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

// Allowance is the effort of so many usual runs, or less if fewer trials than usual were settled on.
func (e *Experiment) Allowance(runs float64) int64 {
	return int64(min(float64(runs*usualEffort)*min(1, float64(e.Trials)/float64(e.unhurried)), float64(e.Settings.Bounds().Tests)))
}

// Cost is the effort of compiling a case, and of so many trials of it.
func (c *Case) Cost(trials int64) int64 { return c.played.parts*partEffort + trials*c.e.perArm }

// FewestTried is the least number of trials that a comparison in a search is given.
const FewestTried = 512

// Affordable is the number of trials of all that is wanted that some effort buys.
func (e *Experiment) Affordable(effort int64) int64 {
	arms := armsOf(e.wants)
	for _, a := range arms {
		effort -= a.parts * partEffort
	}
	return roundDown(min(max(effort/max(1, e.perArm*int64(len(arms))), FewestTried), e.Trials))
}

// Try measures some quantities with about so much effort, on dice not yet used.
func (e *Experiment) Try(ctx context.Context, effort int64, quantities ...Quantity) ([]estimate.Figure, error) {
	figures := make([]estimate.Figure, len(quantities))
	for i, q := range quantities {
		e.Want(q, &figures[i])
	}
	return figures, e.Play(ctx, e.Affordable(effort), e.FreshSeed())
}

// FreshSeed is that of dice not yet used.
func (e *Experiment) FreshSeed() uint64 {
	e.draws++
	return uint64(dice.KeyOf(fmt.Sprint("search ", e.Seed, e.draws)))
}
