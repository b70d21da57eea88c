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

// A Healer is what an outsider of some Physician ML would change.
type Healer struct {
	ML         int             `json:"ml"`
	AnyoneDied estimate.Figure `json:"anyone_died"`
	Trials     int64           `json:"trials"`
}

// lookCloser measures what the first figures suggest, with a small part of the effort that they took.
func (o *Outcome) lookCloser(ctx context.Context, e *experiment.Experiment, c *experiment.Case) error {
	const mostSteps, mostTrials, goodHealer = 16, 30_000, 60
	losses := func(f *experiment.StepStats) float64 { return f.Played.Estimate - f.Won.Estimate }
	lost := slices.DeleteFunc(slices.Clone(o.WithFate.Steps), func(f *experiment.StepStats) bool { return losses(f) <= 0 })
	if len(o.WithFate.Steps) < 2 || o.WithFate.Goal.Estimate == 1 {
		lost = nil
	}
	slices.SortStableFunc(lost, func(a, b *experiment.StepStats) int { return cmp.Compare(losses(b), losses(a)) })
	var steps []*CostlyStep
	for _, f := range lost[:min(len(lost), mostSteps)] {
		steps = append(steps, &CostlyStep{Label: f.Label, Line: f.Line})
		e.Want(e.Case(o.Scenario.Assured(f.Step.ID)).Measure(metric.Goal).Less(c.Measure(metric.Goal)), &steps[len(steps)-1].Goal)
	}
	healer := &Healer{ML: goodHealer}
	if later := o.WithFate.DiedOnlyLater; later != nil && later.Estimate > o.WithFate.AnyoneDied.Estimate/4 && o.Scenario.BestPhysician() < goodHealer-10 {
		tended := *o.Scenario
		tended.Care.Physician = &healer.ML
		e.Want(e.Case(&tended).Measure(metric.AnyoneDied).Less(c.Measure(metric.AnyoneDied)), &healer.AnyoneDied)
	}
	trials := min(mostTrials, e.Affordable(e.Allowance(0.4)))
	if err := e.Play(ctx, trials, e.Seed); err != nil {
		return err
	}
	if healer.Trials = trials; healer.AnyoneDied.Simulated != nil && healer.AnyoneDied.High < 0 {
		o.Physician = healer
	}
	for _, step := range steps {
		if step.Trials = trials; step.Goal.Low > 0 && (o.Costliest == nil || step.Goal.Estimate > o.Costliest.Goal.Estimate) {
			o.Costliest = step
		}
	}
	return nil
}
