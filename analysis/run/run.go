package run

import (
	"cmp"
	"context"
	"math"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/exact"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/play"
)

// A Result is the answer of [Run]: one Outcome, or one for each variant.
type Result struct {
	experiment.Sampling
	Name   string        `json:"name"`
	Target *metric.Bound `json:"target,omitempty"`
	// Targets has all of them, if there are several.
	Targets []metric.Bound `json:"targets,omitempty"`
	*Outcome
	Variants []*Outcome `json:"variants,omitempty"`
}

// Outcomes lists the one outcome, or the variants.
func (r Result) Outcomes() []*Outcome { return experiment.OneOrMany(r.Outcome, r.Variants) }

// An Outcome is how a party fares. It is Solved if the scenario can be, and otherwise Played.
type Outcome struct {
	experiment.Conditions
	*experiment.Solved
	*experiment.Verdict
	*Played
}

// Played is how a party fares in simulation, with Fate and without.
type Played struct {
	WithFate    *experiment.PartyStats `json:"with_fate"`
	WithoutFate *experiment.PartyStats `json:"without_fate"`
	Gain        *experiment.Gain       `json:"gain"`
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
		return o.Solved.Figure(which, seat)
	case which == metric.GoalGain:
		return o.Gain.Goal
	case which == metric.LivesSaved:
		return o.Gain.LivesSaved
	}
	return o.WithFate.Of(which, seat)
}

// Options say what to play and to judge.
type Options struct {
	Variants []model.Variant
	Targets  []metric.Bound
}

// Run plays any scenario, and says of each outcome whether it meets all the targets, for every character shown.
func Run(ctx context.Context, s experiment.Settings, scenario *model.Scenario, o Options) (r Result, err error) {
	targets, variants := o.Targets, o.Variants
	all, err := experiment.Variants(s, scenario, variants)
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
	r.Target, r.Targets = experiment.FirstAndAll(targets)
	r.Outcome, r.Variants = experiment.Split(outcomes)
	return r, nil
}

func simulate(ctx context.Context, s experiment.Settings, outcomes []*Outcome, claims [][]*experiment.Claim) (experiment.Sampling, error) {
	e := experiment.New(s)
	var cases []*experiment.Case
	first := map[*adventure.Adventure]*Outcome{}
	for i, o := range outcomes {
		c := e.Case(o.Scenario)
		o.Played = &Played{Gain: c.Gain(), Defaults: o.Scenario.Defaults(), SameAs: first[c.Adventure()]}
		if cases, first[c.Adventure()] = append(cases, c), cmp.Or(o.SameAs, o); i > 0 {
			o.Difference = c.Headlines(cases[0])
		}
		o.WithFate, o.WithoutFate = c.PartyStats(), c.WithoutFate().PartyStats()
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

func setDifferences(outcomes []*Outcome) {
	for _, o := range outcomes[1:] {
		for i := range o.Characters {
			c, first := &o.Characters[i], &outcomes[0].Characters[i]
			for _, which := range metric.Personal {
				change := estimate.Tidy(estimate.Difference(c.Of(which).Exact, first.Of(which).Exact))
				c.Difference = append(c.Difference, estimate.Entry[float64]{Name: which.String(), Value: change})
			}
		}
	}
}

// Solve fills in outcomes whose scenarios are solvable, and judges the claims about each.
func Solve(ctx context.Context, s experiment.Settings, outcomes []*Outcome, claims [][]*experiment.Claim) (experiment.Sampling, error) {
	load := experiment.NewWorkload(s)
	for _, o := range outcomes {
		if err := load.AdmitAll(o.Scenario); err != nil {
			return experiment.Sampling{}, err
		}
	}
	options, sampling, err := s.Plan(load.Tests)
	for i := 0; err == nil && i < len(outcomes); i++ {
		// Variants meet the same dice, so only the last joins the test of agreement.
		sampling.Agreement, outcomes[i].Solved = estimate.Agreement{}, &experiment.Solved{}
		err = outcomes[i].solve(ctx, s, options, &sampling.Agreement)
		for n := 0; err == nil && n < len(claims[i]); n++ {
			claims[i][n].Decide(outcomes[i].Figure(claims[i][n].Metric, claims[i][n].Seat))
		}
	}
	return sampling, err
}

func (o *Outcome) solve(ctx context.Context, s experiment.Settings, options sim.Options, agreement *estimate.Agreement) error {
	scenario := o.Scenario
	n := len(scenario.Characters)
	members, outlooks := make([]play.Member, n), make([]exact.Outlook, n)
	o.Characters = make([]experiment.CharacterOutcome, n)
	err := s.Each(ctx, n, func(i int) {
		m := experiment.ModelOf(scenario, scenario.Characters[i])
		members[i] = play.Member{Campaign: m.Campaign, Strategy: m.Strategy(ctx)}
		outlooks[i] = m.Play(ctx, members[i].Strategy)
		score := outlooks[i].Of(metric.Score).Exact
		o.Characters[i] = experiment.CharacterOutcome{Name: m.Name, Policy: m.Policy.String(), OptimalScore: score}
		if m.Policy != harn.Optimal {
			o.Characters[i].OptimalScore = estimate.Tidy(score + estimate.Difference(m.Best(ctx, nil), score))
		}
	})
	if err != nil {
		return err
	}
	tally := play.PartyTally{Characters: make([]play.Tally, n)}
	if options.Trials > 0 {
		if tally, err = play.Party(ctx, options, members); err != nil {
			return err
		}
	}
	for i, solved := range outlooks {
		c := &o.Characters[i]
		c.SetExact(solved, scenario, &scenario.Characters[i], tally.Characters[i].FinalPoints, options.Trials)
		if options.Trials > 0 {
			c.SetEstimates(tally.Characters[i], members[i].Campaign, float64(options.Trials))
		}
		if options.Trials > 0 && scenario.Shown.Includes(scenario.Characters[i]) {
			agreement.Add(solved.FinalPoints, tally.Characters[i].FinalPoints)
		}
	}
	o.Everyone, o.Characters = o.Characters, nil
	for _, c := range scenario.Cast() {
		o.Characters = append(o.Characters, o.Everyone[c.Seat])
	}
	o.Party = experiment.SolveParty(scenario, members, outlooks)
	if options.Trials > 0 {
		o.Party.AnyoneRanDry.Simulated = estimate.Wilson(float64(tally.AnyoneDry[1]), float64(options.Trials))
	}
	return nil
}
