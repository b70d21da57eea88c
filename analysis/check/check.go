// Package check judges expect lines.
package check

import (
	"cmp"
	"context"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/fairness"
	"github.com/fateroll/fateroll/analysis/guess"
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
	// Gone and Tolerance are set by [Result.Against].
	Gone      []Line     `json:"gone,omitempty"`
	Tolerance *Tolerance `json:"-"`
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
	// TurnedBy names the guesses that would turn the verdict.
	TurnedBy []string `json:"turned_by,omitempty"`
	Baseline *Move    `json:"baseline,omitempty"`

	Claim *experiment.Claim `json:"-"`
}

// A Design is a scenario to be checked, in each of some variants, whose names tell them apart.
type Design struct {
	Variants []experiment.Conditions
	Names    []string
}

// Check judges expect lines: on exact values, or in an adventure on simulated ones.
// Any job past a limit is refused before the first starts.
func Check(ctx context.Context, s experiment.Settings, withGuesses bool, designs ...Design) (Result, error) {
	r := Result{Sampling: experiment.Sampling{Seed: s.Seed}, Passed: true}
	var jobs []*job
	for _, d := range designs {
		j := &job{Experiment: experiment.New(s), withGuesses: withGuesses && len(d.Variants) == 1}
		for i, v := range d.Variants {
			r.Checks = append(r.Checks, j.add(v, d.Names[i])...)
		}
		if faults := fault.All(j.Settle(ctx, 1)); faults != nil {
			if faults[0].File == "" && faults[0].Field == "" {
				faults[0].File = d.Variants[0].Scenario.Source
			}
			return r, cmp.Or(ctx.Err(), error(faults))
		}
		r.Conditions = append(r.Conditions, d.Variants...)
		jobs = append(jobs, j)
	}
	for _, j := range jobs {
		if err := j.judge(ctx); err != nil {
			return r, err
		}
	}
	for _, j := range r.Checks {
		c := j.Claim
		j.Value = c.Figure.Value()
		j.Simulated = c.Figure.Simulated
		j.Trials = c.Trials
		j.Passed = c.Met
		j.TooClose = c.TooClose
		j.TurnedBy = c.TurnedBy
		r.Passed = r.Passed && j.Passed
		r.Trials = max(r.Trials, c.Trials)
	}
	return r, nil
}

// A job is the judging of one file.
type job struct {
	*experiment.Experiment
	withGuesses bool
	variants    []variant
}

// A variant has its claims about play, and those about births.
type variant struct {
	*experiment.Case
	claims, ofBirths []*experiment.Claim
}

func (j *job) add(c experiment.Conditions, name string) (all []*Judgement) {
	v := variant{Case: j.Case(c.Scenario)}
	for _, line := range c.Scenario.Expect {
		who := slices.DeleteFunc(c.Scenario.Cast(), func(c model.Character) bool { return !line.Who.Includes(c) })
		claims := experiment.Claims([]metric.Bound{line.Bound}, who)
		if line.Metric == metric.Evenness && line.Who == nil {
			claims = []*experiment.Claim{{Bound: line.Bound}}
		}
		if line.Metric.Is(metric.OfBirths) {
			v.ofBirths = append(v.ofBirths, claims...)
		} else {
			v.claims = append(v.claims, claims...)
		}
		for _, claim := range claims {
			all = append(all, &Judgement{
				Scenario: c.Scenario.Source, Line: line.Line, Rules: c.Rules, Variant: name, Who: claim.Who,
				Bound: claim.Bound, Claim: claim,
			})
		}
	}
	v.Claim(v.claims)
	j.variants = append(j.variants, v)
	return all
}

func (j *job) judge(ctx context.Context) error {
	// Every line is shown, so each is settled on its own.
	var each [][]*experiment.Claim
	for _, v := range j.variants {
		each = slices.AppendSeq(each, slices.Chunk(v.claims, 1))
	}
	if err := j.Play(ctx, j.Trials, j.Seed); err != nil {
		return err
	}
	if err := j.Judge(ctx, each...); err != nil {
		return err
	}
	for _, v := range j.variants {
		if err := fairness.Judge(ctx, j.Settings, v.Scenario, v.ofBirths); err != nil {
			return err
		}
	}
	if v := j.variants[0]; j.withGuesses && v.claims != nil {
		_, err := guess.Try(ctx, j.Experiment, v.Case, v.claims)
		return err
	}
	return nil
}
