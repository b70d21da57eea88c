package run

import (
	"cmp"
	"context"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/sim/metric"
)

// A CostlyStep is the test or the fight whose loss costs the goal most.
type CostlyStep struct {
	Label string `json:"label"`
	Line  int    `json:"line"`
	// Goal is what the goal would gain if the step were never lost.
	Goal   estimate.Figure `json:"goal"`
	Trials int64           `json:"trials"`
}

// findCostliest tries the steps that are lost most often, with a small part of the effort that the first figures took.
func (o *Outcome) findCostliest(ctx context.Context, e *experiment.Experiment) error {
	const mostSteps, mostTrials, runs = 16, 30_000, 0.15
	if o.WithFate == nil || len(o.WithFate.Steps) < 2 || o.WithFate.Goal.Estimate == 1 || o.Scenario.GoalUnclear {
		return nil
	}
	losses := func(f *experiment.StepStats) float64 { return f.Played.Estimate - f.Won.Estimate }
	lost := slices.DeleteFunc(slices.Clone(o.WithFate.Steps),
		func(f *experiment.StepStats) bool { return losses(f) <= 0 })
	slices.SortStableFunc(lost, func(a, b *experiment.StepStats) int { return cmp.Compare(losses(b), losses(a)) })
	var steps []*CostlyStep
	for _, f := range lost[:min(len(lost), mostSteps)] {
		step := &CostlyStep{Label: f.Label, Line: f.Line}
		assured := e.Case(o.Scenario.Assured(f.Step.ID))
		e.Want(assured.Measure(metric.Goal).Less(o.played.Measure(metric.Goal)), &step.Goal)
		steps = append(steps, step)
	}
	trials := min(mostTrials, e.Trials, e.Affordable(e.Allowance(runs)))
	if err := e.Play(ctx, trials, e.Seed); err != nil {
		return err
	}
	for _, step := range steps {
		step.Trials = trials
		if step.Goal.Low > 0 && (o.Costliest == nil || step.Goal.Estimate > o.Costliest.Goal.Estimate) {
			o.Costliest = step
		}
	}
	return nil
}
