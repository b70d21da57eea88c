package check_test

import (
	"testing"

	"github.com/fateroll/fateroll/analysis/check"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/sim/metric"
)

func TestABaselineFailsOnlyAClearMove(t *testing.T) {
	baseline, err := check.ParseBaseline(`{"checks": [{"scenario": "old/a.yaml", "metric": "goal", "value": 0.7, ` +
		`"low": 0.697, "high": 0.703}, {"scenario": "a.yaml", "metric": "wins", "value": 10}]}`)
	fixture.Must(t, err)
	for _, c := range []struct {
		metric metric.Metric
		value  float64
		passes bool
	}{
		{metric.Goal, 0.724, true}, {metric.Goal, 0.726, false}, {metric.Goal, 0.674, false}, {metric.Wins, 10.2, true},
		{metric.Wins, 10.3, false},
	} {
		j := &check.Judgement{
			Scenario: "./a.yaml", Bound: metric.Bound{Metric: c.metric}, Value: c.value, Passed: true,
			Simulated: &estimate.Simulated{Estimate: c.value, Low: c.value - 0.004, High: c.value + 0.004},
		}
		j.Claim = &experiment.Claim{Figure: estimate.Inexact(j.Simulated)}
		r := check.Result{Passed: true, Checks: []*check.Judgement{j}}
		fixture.Must(t, r.Against(baseline, &check.Tolerance{Amount: 0.02, Percentage: true}))
		if j.Passed != c.passes {
			t.Errorf("%+v: %+v", c, *j.Baseline)
		}
	}
}

func TestABaselineFailsALineThatHasGoneAndKnowsANameHoweverItIsSaved(t *testing.T) {
	const line = `{"scenario": "a.yaml", "who": "A\u030ase", "metric": "wins", "value": 10}`
	passes := func(lines string, value float64) bool {
		baseline, err := check.ParseBaseline(`{"checks": [` + lines + `]}`)
		fixture.Must(t, err)
		j := &check.Judgement{
			Scenario: "a.yaml", Who: new("\u00c5se"), Bound: metric.Bound{Metric: metric.Wins}, Value: value,
			Passed: true, Claim: &experiment.Claim{},
		}
		r := check.Result{Passed: true, Checks: []*check.Judgement{j}}
		fixture.Must(t, r.Against(baseline, &check.Tolerance{Amount: 0.5}))
		return r.Passed
	}
	if !passes(line, 10) || passes(line, 12) ||
		passes(line+`, {"scenario": "b.yaml", "metric": "goal", "value": 0.5}`, 10) {
		t.Error("want only the line that has not moved to pass")
	}
}

func TestAToleranceOfThreeIsNotForAChance(t *testing.T) {
	three := &check.Tolerance{Amount: 3}
	if three.Suits(metric.Goal) == nil || three.Suits(metric.Wins) != nil {
		t.Error("it should suit wins, and not the goal")
	}
}
