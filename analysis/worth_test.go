package analysis

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats/scalar"

	"github.com/fateroll/fateroll/analysis/budget"
	"github.com/fateroll/fateroll/analysis/compare"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/fairness"
	"github.com/fateroll/fateroll/analysis/improve"
	"github.com/fateroll/fateroll/analysis/run"
	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

var few = Settings{Trials: 2000, Seed: 1}

const brawl = `
characters:
  - {name: A, aura: 10, fate_points: 2, weapon: Club, skills: {Melee (Clubs): 50, Strength: 11}}
  - {name: B, aura: 12, weapon: Spear, wears: [Mail Vest], skills: {Melee: 70}}
steps: [{fight: {Bandit: 3}}]`

func plainRun(t *testing.T, s Settings, text string, replacements ...string) *run.Outcome {
	r, err := Run(t.Context(), s, fixture.Scenario(t, text, replacements...))
	fixture.Must(t, err)
	return r.Outcome
}

func TestACellIsAPlainRunOfTheEditedFile(t *testing.T) {
	s, err := fixture.Scenario(t, brawl).Only([]string{"A"})
	fixture.Must(t, err)
	r, err := compare.Scenario(t.Context(), few, s, experiment.OfFate(s), []model.Variant{{}, {Aura: new(17), ML: new(35), Skill: harn.SkillOf(compare.MainSkill(s)), Sunsign: &harn.Sunsigns[3], Among: s.Shown}})
	fixture.Must(t, err)
	want := plainRun(t, few, brawl, "aura: 10", "aura: 17, sunsign: "+harn.Sunsigns[3].Name, "(Clubs): 50", "(Clubs): 35")
	if got := r.Cells[1]; *got.Value.Simulated != *want.Gain.LivesSaved.Simulated || *got.WithFate.GoalAlive.Simulated != *want.WithFate.GoalAlive.Simulated || got.Value.Estimate == r.Cells[0].Value.Estimate {
		t.Errorf("got %+v, want %+v", *got.Value.Simulated, *want.Gain.LivesSaved.Simulated)
	}
}

func TestEachImprovementIsAPlainRunOfTheEditedFile(t *testing.T) {
	s := fixture.Scenario(t, brawl)
	r, err := improve.Improve(t.Context(), few, s, model.Variant{}, experiment.PlayedFor(s))
	fixture.Must(t, err)
	written, kinds := plainRun(t, few, brawl).WithFate.GoalAlive.Estimate, map[improve.Kind]bool{}
	for i, c := range r.Changes {
		edited, err := s.Edited(c.Edits...)
		fixture.Must(t, err)
		plain, err := Run(t.Context(), few, edited, model.Variant{}, model.Variant{})
		fixture.Must(t, err)
		if kinds[c.Kind] = true; math.Abs(plain.Variants[0].WithFate.GoalAlive.Estimate-written-c.Difference.Estimate) > 1e-9 || i > 0 && c.Difference.Estimate > r.Changes[i-1].Difference.Estimate {
			t.Errorf("%s: %+v", c.Set, *c.Difference.Simulated)
		}
	}
	if len(kinds) != len(improve.Reported) || r.Changes[0].Who != "A" || r.Changes[0].Kind != improve.Armour || *r.WeakLink != "A" {
		t.Errorf("the best of %d kinds is %+v", len(kinds), *r.Changes[0])
	}
}

func TestALinearScenarioIsImprovedExactly(t *testing.T) {
	s := fixture.Scenario(t, "characters: [{name: A, aura: 10, policy: never, skills: {Stealth: 50}}]\nsteps: [{test: Stealth, times: 4}, {test: Dodge, ml: 30}]")
	r, err := improve.Improve(t.Context(), Settings{}, s, model.Variant{}, experiment.PlayedFor(s))
	fixture.Must(t, err)
	if a, b := r.Changes[0], r.Changes[1]; a.Set != "A.Stealth+=5" || a.Difference.Exact != 0.2 || b.Set != "A.Dodge=35" || b.Difference.Exact != 0.05 {
		t.Errorf("%+v, then %+v", *a, *b)
	}
}

func TestABudgetsRowsArePlainRuns(t *testing.T) {
	const file = "characters: [{aura: 12, fate_points: 1}]\nsteps: [{test: Stealth, ml: 60, times: 6, on_fail: [{end: seen}]}]"
	target := func(m metric.Metric, limit float64) metric.Bound {
		return metric.Bound{Metric: m, Relation: metric.AtLeast, Limit: limit}
	}
	r, err := budget.Budget(t.Context(), few, fixture.Scenario(t, file), []int{0, 1, 3}, []metric.Bound{target(metric.GoalGain, 0.17), target(metric.Goal, 0.01)})
	fixture.Must(t, err)
	one, three := plainRun(t, few, file).WithFate.Goal, plainRun(t, few, file, "points: 1", "points: 3").WithFate.Goal
	change := r.Budgets[2].Change.Goal
	if *r.Recommended != 3 || *r.Budgets[1].Goal.Simulated != *one.Simulated || math.Abs(change.Estimate-three.Estimate+one.Estimate) > 1e-9 || change.Reach() > 0.7*math.Hypot(one.Reach(), three.Reach()) {
		t.Errorf("recommended %d, with a change of %+v", *r.Recommended, *change.Simulated)
	}
	trained := plainRun(t, few, file, "ml: 60", fmt.Sprintf("ml: %.0f", 60+*r.Prices.OnePoint.ML)).WithFate.Goal
	if !fixture.Near(trained, one.Estimate+r.Prices.OnePoint.Score.Estimate) {
		t.Errorf("a point is priced at %v ML, which gives %+v", *r.Prices.OnePoint.ML, *trained.Simulated)
	}
}

// The twin of a linear scenario has its wins, which are known exactly for every birth.
func TestSimulatedFairnessCountsNoNoiseAsSpread(t *testing.T) {
	const file = "characters: [{aura: 12, fate_points: 1}]\nsteps:\n- {test: Stealth, ml: 60, times: 2}\n"
	births := func(text string, trials int64) fairness.Births {
		r, err := fairness.Fairness(t.Context(), Settings{Trials: trials, Seed: 1}, fixture.Scenario(t, text), metric.Wins, fairness.AuraChances(nil))
		fixture.Must(t, err)
		return r.Characters[0]
	}
	exact, got := births(file, 0), births(file+"- mark: idle", 4000)
	for name, pair := range map[string][2]estimate.Number{
		"mean": {got.Mean, exact.Mean}, "sd": {got.SD, exact.SD}, "unluckiest": {got.Unluckiest, exact.Unluckiest}, "luckiest": {got.Luckiest, exact.Luckiest},
		"aura": {*got.Explained.Aura, *exact.Explained.Aura}, "Aura 9": {got.ByAura[4].Gain, exact.ByAura[4].Gain}, "a sign": {got.BySunsign[7].Gain, exact.BySunsign[7].Gain},
	} {
		if !fixture.Near(pair[0].Figure, pair[1].Exact) || pair[0].Reach() > 0.2*pair[1].Exact {
			t.Errorf("%s is %+v, want %v", name, *pair[0].Simulated, pair[1].Exact)
		}
	}
	noise, random := fairness.Sample{}, rand.New(rand.NewPCG(1, 1))
	for range fairness.Replicates {
		all := fairness.AllBirths(fairness.AuraChances(nil))
		for i := range all {
			all[i].Gain = random.NormFloat64()
		}
		noise = append(noise, all)
	}
	if b := noise.Births(""); b.SD.Low > 0 || b.SD.Estimate > 0.2 || !fixture.Near(b.Luckiest.Figure, 0) {
		t.Errorf("noise alone has a spread of %+v, and a luckiest tenth of %+v", *b.SD.Simulated, *b.Luckiest.Simulated)
	}
}

func TestBudgetAgreesWithSeparateRuns(t *testing.T) {
	s := fixture.Scenario(t, "rules: {recovery: refill}\nsessions: 2\ncharacters: [{aura: 12, sunsign: Tai}]\nsteps: [{test: Stealth, ml: 50, times: 8}]")
	run := func(change func(*model.Character)) experiment.CharacterOutcome {
		changed := s.With(model.Variant{})
		change(&changed.Characters[0])
		result, err := Run(t.Context(), Settings{}, changed)
		fixture.Must(t, err)
		return result.Characters[0]
	}
	with := func(points int) experiment.CharacterOutcome {
		return run(func(c *model.Character) { c.Points = points })
	}
	target := metric.Bound{Metric: metric.Denied, Relation: metric.AtMost, Limit: with(3).Denied.Exact}
	result, err := budget.Budget(t.Context(), Settings{}, s, []int{8, 3, 1}, []metric.Bound{target})
	fixture.Must(t, err)
	c := result.Characters[0]
	if *c.Recommended != 3 || !scalar.EqualWithinAbs(*c.Budgets[2].LastPoint, with(8).Gain.Exact-with(7).Gain.Exact, 1e-9) {
		t.Errorf("recommended %d; the eighth point added %v", *c.Recommended, *c.Budgets[2].LastPoint)
	}
	base, rate := with(5).Score.Exact, c.Prices.TwoAura
	trained := func(ml float64) float64 {
		return run(func(c *model.Character) { c.Training = int(ml) }).Score.Exact - base
	}
	if want := run(func(c *model.Character) { c.Aura = 14 }).Score.Exact - base; !scalar.EqualWithinAbs(rate.Score, want, 1e-9) || trained(*rate.ML) > want || trained(*rate.ML+1) < want {
		t.Errorf("two Aura are worth %v, or %v ML; want %v", rate.Score, *rate.ML, want)
	}
	if e := c.Prices; e.BestSunsign != "Hîrin" || e.WorstSunsign != "Ùlándus" {
		t.Errorf("for Stealth the best sign is %s and the worst %s", e.BestSunsign, e.WorstSunsign)
	}
}
