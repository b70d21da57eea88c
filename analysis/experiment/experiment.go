// Package experiment measures some cases of a scenario, and is the one place that picks an engine.
// A linear scenario is solved exactly.
// Adventures are simulated, all on the same dice, so that their differences are paired.
//
// A question brings in its cases, says what it wants of them, and calls [Experiment.Run], which fills in the figures.
package experiment

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"

	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim"
)

// An Experiment collects what is wanted of some cases, and then works it all out together.
type Experiment struct {
	Settings Settings
	Sampling

	// What is wanted, by the engine that will give it.
	toSolve    []exactWant
	toSimulate []want
	toCheck    []*checkedWant
	load       *Workload
	// err is the first thing that was wrong with any case.
	err error
	// perTrial is the mean effort of one trial of a case.
	perTrial int64
	// draws counts the fresh seeds given out.
	draws       uint64
	done, total atomic.Int64
}

// New begins an experiment.
func New(s Settings) *Experiment {
	return &Experiment{Settings: s, Sampling: Sampling{Seed: s.Seed}, load: NewWorkload(s)}
}

// A Case is a scenario in an experiment. It is compiled only while it is played, so that many take little memory.
type Case struct {
	Scenario *model.Scenario
	e        *Experiment
	unfated  *Case
	// print is known once the case has been identified.
	print compile.Print
}

// Case brings a scenario in. If it cannot be played, the next method that returns an error says so.
func (e *Experiment) Case(s *model.Scenario) *Case {
	e.fail(s.Check())
	return &Case{Scenario: s, e: e}
}

func (e *Experiment) fail(err error) { e.err = cmp.Or(e.err, err) }

// IsExact reports whether the case's figures are worked out, and not simulated.
func (c *Case) IsExact() bool { return c.Scenario.Solvable() }

// WithoutFate is the case that Fate's worth is measured against. By default nobody in it calls on Fate.
func (c *Case) WithoutFate() *Case {
	if c.unfated == nil {
		c.unfated = &Case{Scenario: c.Scenario.WithoutFate(nil), e: c.e}
	}
	return c.unfated
}

// Against sets that case, and returns this one.
func (c *Case) Against(unfated *Case) *Case {
	c.unfated = unfated
	return c
}

// Identify readies some cases for [Case.PlaysLike].
func (e *Experiment) Identify(ctx context.Context, cases ...*Case) error {
	if err := cmp.Or(e.err, e.admit(cases)); err != nil {
		return err
	}
	cases = slices.DeleteFunc(slices.Clone(cases), func(c *Case) bool { return c.print != compile.Print{} })
	prints, err := Gather(ctx, e.Settings, len(cases), func(i int) compile.Print {
		return compile.PrintOf(cases[i].Scenario)
	})
	for i, print := range prints {
		cases[i].print = print
	}
	return err
}

// PlaysLike reports whether two cases that have been identified are certain to give the same figures.
func (c *Case) PlaysLike(other *Case) bool {
	return c.print != compile.Print{} && c.print == other.print
}

// Run settles the number of trials, and works out all that is wanted.
// By default that takes as long as so many usual runs.
func (e *Experiment) Run(ctx context.Context, runs float64) error {
	if err := e.Settle(ctx, runs); err != nil {
		return err
	}
	return e.Play(ctx, e.Trials, e.Seed)
}

// Play fills in all that is wanted, with so many trials of whatever is simulated.
func (e *Experiment) Play(ctx context.Context, trials int64, seed uint64) error {
	if e.err != nil {
		return e.err
	}
	if err := e.solve(ctx); err != nil {
		return err
	}
	if err := e.solveAndCheck(ctx); err != nil {
		return err
	}
	return e.simulate(ctx, trials, seed)
}

// Options are the experiment's, for a number of trials.
func (e *Experiment) Options(trials int64) sim.Options {
	s := e.Settings
	o := sim.Options{Trials: trials, Seed: s.Seed, Workers: s.Workers, Kernel: s.Kernel, NoCache: s.NoCache}
	if s.Progress != nil {
		o.Progress = func(more int64) {
			done := e.done.Add(more * int64(s.teamSize()))
			s.Progress(done, max(done, e.total.Load()))
		}
	}
	return o
}

// Announce tells the progress meter that at least so much effort is still to come.
func (e *Experiment) Announce(effort int64) { e.total.Store(max(e.total.Load(), e.done.Load()+effort)) }
