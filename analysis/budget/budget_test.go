package budget_test

import (
	"fmt"
	"math"
	"testing"

	"gonum.org/v1/gonum/floats/scalar"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/budget"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/internal/fixture/played"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/metric"
)

func TestABudgetsRowsArePlainRuns(t *testing.T) {
	const file = "characters: [{aura: 12, fate_points: 1}]\nsteps: [{test: Stealth, ml: 60, times: 6, " +
		"on_fail: [{end: seen}]}]"
	target := func(m metric.Metric, limit float64) metric.Bound {
		return metric.Bound{Metric: m, Relation: metric.AtLeast, Limit: limit}
	}
	r, err := budget.Budget(t.Context(), played.Few, fixture.Scenario(t, file), []int{0, 1, 3},
		[]metric.Bound{target(metric.GoalGain, 0.17), target(metric.Goal, 0.01)})
	fixture.Must(t, err)
	one := played.PlainRun(t, file).WithFate.Goal
	three := played.PlainRun(t, file, "points: 1", "points: 3").WithFate.Goal
	change := r.Budgets[2].Change.Goal
	if *r.Recommended != 3 || *r.Budgets[1].Goal.Simulated != *one.Simulated ||
		math.Abs(change.Estimate-three.Estimate+one.Estimate) > 1e-9 ||
		change.Reach() > 0.7*math.Hypot(one.Reach(), three.Reach()) {
		t.Errorf("recommended %d, with a change of %+v", *r.Recommended, *change.Simulated)
	}
	trained := played.PlainRun(t, file, "ml: 60", fmt.Sprintf("ml: %.0f", 60+*r.Prices.OnePoint.ML)).WithFate.Goal
	if !fixture.Near(trained, one.Estimate+r.Prices.OnePoint.Score.Estimate) {
		t.Errorf("a point is priced at %v ML, which gives %+v", *r.Prices.OnePoint.ML, *trained.Simulated)
	}
}

func TestBudgetAgreesWithSeparateRuns(t *testing.T) {
	s := fixture.Scenario(t, "rules: {recovery: refill}\nsessions: 2\ncharacters: [{aura: 12, sunsign: Tai}]\nsteps: "+
		"[{test: Stealth, ml: 50, times: 8}]")
	run := func(change func(*model.Character)) experiment.CharacterOutcome {
		changed := s.With(model.Variant{})
		change(&changed.Characters[0])
		result, err := analysis.Run(t.Context(), experiment.Settings{}, changed)
		fixture.Must(t, err)
		return result.Characters[0]
	}
	with := func(points int) experiment.CharacterOutcome {
		return run(func(c *model.Character) { c.SetPoints(points) })
	}
	target := metric.Bound{Metric: metric.Denied, Relation: metric.AtMost, Limit: with(3).Denied.Exact}
	result, err := budget.Budget(t.Context(), experiment.Settings{}, s, []int{8, 3, 1}, []metric.Bound{target})
	fixture.Must(t, err)
	c := result.Characters[0]
	if *c.Recommended != 3 ||
		!scalar.EqualWithinAbs(*c.Budgets[2].LastPoint, with(8).Gain.Exact-with(7).Gain.Exact, 1e-9) {
		t.Errorf("recommended %d; the eighth point added %v", *c.Recommended, *c.Budgets[2].LastPoint)
	}
	base := with(5).Score.Exact
	rate := c.Prices.TwoAura
	trained := func(ml float64) float64 {
		return run(func(c *model.Character) { c.Training = int(ml) }).Score.Exact - base
	}
	if want := run(func(c *model.Character) { c.Aura = 14 }).Score.Exact - base; !scalar.EqualWithinAbs(rate.Score,
		want, 1e-9) || trained(*rate.ML) > want || trained(*rate.ML+1) < want {
		t.Errorf("two Aura are worth %v, or %v ML; want %v", rate.Score, *rate.ML, want)
	}
	if e := c.Prices; e.BestSunsign != "Hîrin" || e.WorstSunsign != "Ùlándus" {
		t.Errorf("for Stealth the best sign is %s and the worst %s", e.BestSunsign, e.WorstSunsign)
	}
}

func TestWithNoTargetABudgetSaysWhatIsEnough(t *testing.T) {
	// Only one test can be fated, so a second point adds nothing.
	s := fixture.Scenario(t, "characters: [{aura: 12}]\nsteps: [{test: Stealth, ml: 40, on_fail: [{end: seen}]}]")
	r, err := budget.Budget(t.Context(), played.Few, s, []int{0, 1, 2, 3}, nil)
	fixture.Must(t, err)
	if r.Enough == nil || *r.Enough != 1 {
		t.Errorf("enough is %v", r.Enough)
	}
}
