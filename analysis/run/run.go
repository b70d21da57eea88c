// Package run says how a party fares in a scenario, or in each of its variants.
package run

import (
	"context"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/guess"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/metric"
)

// A Result is the answer of [Run]: one Outcome, or one for each variant.
type Result struct {
	experiment.Sampling
	Name   string        `json:"name"`
	Target *metric.Bound `json:"target,omitempty"`
	// Targets has all of them, if there are several.
	Targets []metric.Bound `json:"targets,omitempty"`
	*Outcome
	// Tried is set where there is a fight, and no variants.
	*guess.Tried
	Variants []*Outcome `json:"variants,omitempty"`
	// Designs is set where there are targets, and lists of Auras or sunsigns.
	Designs []*experiment.Design `json:"designs,omitempty"`
}

// Outcomes lists the one outcome, or the variants.
func (r Result) Outcomes() []*Outcome { return experiment.OneOrMany(r.Outcome, r.Variants) }

// An Outcome is how a party fares.
type Outcome struct {
	experiment.Conditions
	*experiment.Stats
	*experiment.Verdict
	// Difference is an adventure's from the first variant, with Fate.
	Difference *experiment.Headlines `json:"difference,omitempty"`
	Defaults   []model.Default       `json:"defaults,omitempty"`
	// Costliest and Physician are looked for only where there are no variants.
	Costliest *CostlyStep `json:"costliest_step,omitempty"`
	Physician *Healer     `json:"with_a_physician,omitempty"`
	// SameAs is an earlier variant that plays exactly as this one does, if there is one.
	SameAs *Outcome `json:"-"`

	played *experiment.Case
}

// A Healer is what an outsider of some Physician ML would change.
type Healer struct {
	ML         int             `json:"ml"`
	AnyoneDied estimate.Figure `json:"anyone_died"`
	Trials     int64           `json:"trials"`
}

// Options say what to play and to judge.
type Options struct {
	Variants  []model.Variant
	Targets   []metric.Bound
	NoGuesses bool
}

// Run plays any scenario, and says of each outcome whether it meets all the targets, for every character shown.
func Run(ctx context.Context, s experiment.Settings, scenario *model.Scenario, o Options) (Result, error) {
	r := Result{Name: scenario.Name}
	variants, err := experiment.Variants(s, scenario, o.Variants)
	if err != nil {
		return r, err
	}
	e := experiment.New(s)
	var outcomes []*Outcome
	var claims [][]*experiment.Claim
	for i, v := range variants {
		c := e.Case(v.Scenario)
		outcomes = append(outcomes, &Outcome{
			Conditions: v, Stats: c.Stats(), Defaults: v.Scenario.Defaults(), played: c,
		})
		if i > 0 {
			outcomes[i].Difference = c.Headlines(outcomes[0].played)
		}
		claims = append(claims, experiment.Claims(o.Targets, v.Scenario.Cast()))
		c.Claim(claims[i])
	}
	const oneRun, mostRuns = 0.6, 3
	if err := e.Run(ctx, min(mostRuns, oneRun*float64(len(outcomes)))); err != nil {
		return r, err
	}
	if err := e.Judge(ctx, claims...); err != nil {
		return r, err
	}
	r.Sampling = e.Sampling
	r.Target, r.Targets = experiment.FirstAndAll(o.Targets)
	r.Outcome, r.Variants = experiment.Split(outcomes)
	r.Designs = judgeDesigns(variants, claims)
	for i, outcome := range outcomes {
		outcome.Verdict = experiment.VerdictOf(claims[i])
		outcome.setAgainst(outcomes[:i])
	}
	if r.Outcome == nil {
		return r, nil
	}
	if err := r.findCostliest(ctx, e); err != nil || o.NoGuesses {
		return r, err
	}
	return r, r.tryGuesses(ctx, e, claims[0])
}

func judgeDesigns(variants []experiment.Conditions, claims [][]*experiment.Claim) []*experiment.Design {
	designs := experiment.Designs(variants)
	if claims[0] == nil || len(designs) == len(variants) {
		return nil
	}
	for _, d := range designs {
		var all []*experiment.Claim
		for _, i := range d.Variants {
			all = append(all, claims[i]...)
		}
		d.Verdict = experiment.VerdictOf(all)
	}
	return designs
}

// setAgainst sets an outcome beside those of the variants before it.
func (o *Outcome) setAgainst(earlier []*Outcome) {
	if i := slices.IndexFunc(earlier, func(other *Outcome) bool { return other.played.PlaysLike(o.played) }); i >= 0 {
		o.SameAs = earlier[i]
	}
	if len(earlier) == 0 || o.Solved == nil {
		return
	}
	for i := range o.Characters {
		c, first := &o.Characters[i], &earlier[0].Characters[i]
		for _, which := range metric.Personal {
			change := estimate.Tidy(estimate.Difference(c.Of(which).Exact, first.Of(which).Exact))
			c.Difference = append(c.Difference, estimate.Entry[float64]{Name: which.String(), Value: change})
		}
	}
}

func (r *Result) tryGuesses(ctx context.Context, e *experiment.Experiment, claims []*experiment.Claim) (err error) {
	r.Tried, err = guess.Try(ctx, e, r.played, claims)
	if r.Tried == nil {
		return err
	}
	r.SetRange(r.WithFate)
	for _, g := range r.Guesses {
		if g.Kind == guess.Care && g.Difference.AnyoneDied.High < 0 {
			r.Physician = &Healer{guess.GoodPhysician, g.Difference.AnyoneDied, r.GuessTrials}
		}
	}
	return nil
}
