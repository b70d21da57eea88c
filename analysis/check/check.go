package check

import (
	"cmp"
	"context"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/metric"
)

// A Result is the answer of [Check].
type Result struct {
	experiment.Sampling
	Passed bool `json:"passed"`
	// Checks holds every scenario's, in order.
	Checks []*Judgement `json:"checks"`
	// Skipped names the files of a folder that have no expect line.
	Skipped    []string                `json:"skipped,omitempty"`
	Conditions []experiment.Conditions `json:"-"`
	// Tolerance and Missing are set by [CheckResult.Against].
	Tolerance *Tolerance `json:"-"`
	Missing   int        `json:"-"`
}

// A Judgement is one bound of an expect line, for one character or the party, in one variant.
type Judgement struct {
	Scenario string `json:"scenario"`
	Line     int    `json:"line"`
	Rules    string `json:"rules"`
	// Variant names it, if there are several.
	Variant string `json:"variant,omitempty"`
	// Who is nil for a metric of the whole party.
	Who *string `json:"who"`
	metric.Bound
	Value  float64 `json:"value"`
	Passed bool    `json:"passed"`
	// In an adventure, Value is the estimate from so many trials.
	*estimate.Simulated
	Trials   int64 `json:"trials,omitempty"`
	TooClose bool  `json:"too_close_to_call,omitempty"`
	Baseline *Move `json:"baseline,omitempty"`

	Claim *experiment.Claim `json:"-"`
}

// A Design is a scenario to be checked, in each of some variants, whose names tell them apart.
type Design struct {
	Variants []experiment.Conditions
	Names    []string
}

// Check judges expect lines: on exact values, or in an adventure on simulated ones.
func Check(ctx context.Context, s experiment.Settings, designs ...Design) (Result, error) {
	load, r := experiment.NewWorkload(s), Result{Sampling: experiment.Sampling{Seed: s.Seed}, Passed: true}
	var judges []func() error
	for _, d := range designs {
		judge, err := r.admit(ctx, s, load, d)
		if f := fault.All(err); f != nil {
			if f[0].File == "" && f[0].Field == "" {
				f[0].File = d.Variants[0].Scenario.Source
			}
			return r, f
		}
		judges = append(judges, judge)
	}
	for _, judge := range judges {
		if err := judge(); err != nil {
			return r, err
		}
	}
	for _, j := range r.Checks {
		c := j.Claim
		j.Value, j.Simulated, j.Trials, j.Passed, j.TooClose = c.Figure.Value(), c.Figure.Simulated, c.Trials, c.Met, c.TooClose
		r.Passed, r.Trials = r.Passed && j.Passed, max(r.Trials, c.Trials)
	}
	return r, nil
}

// admit lists a design's judgements, and returns the work of making them, if that is within the limits.
func (r *Result) admit(ctx context.Context, s experiment.Settings, load *experiment.Workload, d Design) (judge func() error, err error) {
	e, claims := experiment.New(s), make([][]*experiment.Claim, len(d.Variants))
	for i, v := range d.Variants {
		for _, line := range v.Scenario.Expect {
			who := slices.DeleteFunc(v.Scenario.Cast(), func(c model.Character) bool { return !line.Who.Includes(c) })
			for _, c := range experiment.Claims([]metric.Bound{line.Bound}, who) {
				claims[i] = append(claims[i], c)
				r.Checks = append(r.Checks, &Judgement{Scenario: v.Scenario.Source, Line: line.Line, Rules: v.Rules, Variant: d.Names[i], Who: c.Who, Bound: c.Bound, Claim: c})
			}
		}
		if r.Conditions = append(r.Conditions, v); v.Scenario.Solvable() {
			err = cmp.Or(err, load.AdmitAll(v.Scenario))
		} else {
			e.Case(v.Scenario).Claim(claims[i])
		}
	}
	if d.Variants[0].Scenario.Solvable() {
		return func() (err error) {
			for i := 0; err == nil && i < len(claims); i++ {
				var solved experiment.Exactly
				solved, err = experiment.SolveExactly(ctx, s, d.Variants[i].Scenario)
				for _, c := range claims[i] {
					c.Decide(solved.Measure(c.Metric, c.Seat))
				}
			}
			return err
		}, err
	}
	return func() error {
		// Every line is shown, so each is settled on its own.
		return cmp.Or(e.Play(ctx, e.Trials, e.Seed), e.Judge(ctx, slices.Collect(slices.Chunk(slices.Concat(claims...), 1))...))
	}, e.Settle(ctx, 1)
}
