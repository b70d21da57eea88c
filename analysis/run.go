package analysis

import (
	"cmp"
	"context"
	"math"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/metric"
)

// A RunResult is the answer of [Run]: one Outcome, or one for each variant.
type RunResult struct {
	Sampling
	Name   string        `json:"name"`
	Target *metric.Bound `json:"target,omitempty"`
	// Targets has all of them, if there are several.
	Targets []metric.Bound `json:"targets,omitempty"`
	*Outcome
	Variants []*Outcome `json:"variants,omitempty"`
}

// Outcomes lists the one outcome, or the variants.
func (r RunResult) Outcomes() []*Outcome { return OneOrMany(r.Outcome, r.Variants) }

// An Outcome is how a party fares. It is Solved if the scenario can be, and otherwise Played.
type Outcome struct {
	Conditions
	*Solved
	*experiment.Verdict
	*Played
}

// Played is how a party fares in simulation, with Fate and without.
type Played struct {
	WithFate    *experiment.Fortunes `json:"with_fate"`
	WithoutFate *experiment.Fortunes `json:"without_fate"`
	Gain        *experiment.Gain     `json:"gain"`
	// Difference is from the first variant, with Fate.
	Difference *experiment.Headlines `json:"difference,omitempty"`
	Defaults   []model.Default       `json:"defaults,omitempty"`
	// Costliest and Physician are looked for only where there are no variants.
	Costliest *CostlyStep `json:"costliest_step,omitempty"`
	Physician *Healer     `json:"with_a_physician,omitempty"`
	// SameAs is an earlier variant that plays exactly as this one does, if there is one.
	SameAs *Outcome `json:"-"`
}

// Figure returns a metric of the party, or of the character in a seat.
func (o *Outcome) Figure(which metric.Metric, seat int) estimate.Figure {
	switch {
	case o.Solved != nil:
		return o.figure(which, seat)
	case which == metric.GoalGain:
		return o.Gain.Goal
	case which == metric.LivesSaved:
		return o.Gain.LivesSaved
	}
	return o.WithFate.Of(which, seat)
}

// Run plays any scenario, as it stands or in each of the variants.
func Run(ctx context.Context, s Settings, scenario *model.Scenario, variants ...model.Variant) (RunResult, error) {
	return RunFor(ctx, s, scenario, nil, variants...)
}

// RunFor is [Run], and says of each outcome whether it meets all the targets, for every character shown.
func RunFor(ctx context.Context, s Settings, scenario *model.Scenario, targets []metric.Bound, variants ...model.Variant) (r RunResult, err error) {
	all, err := Variants(s, scenario, variants)
	if err != nil {
		return r, err
	}
	outcomes, claims := make([]*Outcome, len(all)), make([][]*experiment.Claim, len(all))
	for i, c := range all {
		outcomes[i], claims[i] = &Outcome{Conditions: c}, experiment.Claims(targets, c.Scenario.Cast())
	}
	if all[0].Scenario.Solvable() {
		if r.Sampling, err = Solve(ctx, s, outcomes, claims); err == nil {
			setDifferences(outcomes)
		}
	} else {
		r.Sampling, err = simulate(ctx, s, outcomes, claims)
	}
	if err != nil {
		return r, err
	}
	for i, o := range outcomes {
		o.Verdict = experiment.VerdictOf(claims[i])
	}
	r.Name = scenario.Name
	r.Target, r.Targets = FirstAndAll(targets)
	r.Outcome, r.Variants = Split(outcomes)
	return r, nil
}

// FirstAndAll gives a result's Target and Targets.
func FirstAndAll(targets []metric.Bound) (*metric.Bound, []metric.Bound) {
	switch len(targets) {
	case 0:
		return nil, nil
	case 1:
		return &targets[0], nil
	}
	return &targets[0], targets
}

func simulate(ctx context.Context, s Settings, outcomes []*Outcome, claims [][]*experiment.Claim) (Sampling, error) {
	e := experiment.New(s)
	var cases []*experiment.Case
	first := map[*adventure.Adventure]*Outcome{}
	for i, o := range outcomes {
		c := e.Case(o.Scenario)
		o.Played = &Played{Gain: c.Gain(), Defaults: o.Scenario.Defaults(), SameAs: first[c.Adventure()]}
		if cases, first[c.Adventure()] = append(cases, c), cmp.Or(o.SameAs, o); i > 0 {
			o.Difference = c.Headlines(cases[0])
		}
		o.WithFate, o.WithoutFate = c.Fortunes(), c.WithoutFate().Fortunes()
		c.Claim(claims[i])
	}
	const mostRuns = 3
	err := e.Run(ctx, min(mostRuns, math.Sqrt(float64(len(outcomes)))))
	if err == nil {
		err = e.Judge(ctx, claims...)
	}
	if err == nil && len(outcomes) == 1 {
		err = outcomes[0].lookCloser(ctx, e, cases[0])
	}
	return e.Sampling, err
}
