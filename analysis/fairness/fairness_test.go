package fairness_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/fairness"
	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/internal/fixture/played"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

func ask(t *testing.T, trials int64, q fairness.Question, text string, variants ...model.Variant) fairness.Result {
	q.Scenarios = []*model.Scenario{fixture.Scenario(t, text)}
	q.Variants = [][]model.Variant{variants}
	if variants == nil {
		q.Variants[0] = []model.Variant{{}}
	}
	q.Auras = fairness.AuraChances(nil)
	r, err := fairness.Fairness(t.Context(), experiment.Settings{Trials: trials, Seed: 1, Limits: played.Hasty}, q)
	fixture.Must(t, err)
	return r
}

func under(t *testing.T, text string) model.Variant {
	rules, err := scenarios.ParseRules(text, []byte(text))
	fixture.Must(t, err)
	return model.Variant{Rules: &rules}
}

const twoTests = "characters: [{aura: 12, fate_points: 1}]\nsteps:\n- {test: Stealth, ml: 60, times: 2}\n"

// The twin of a linear scenario has its wins, which are known exactly for every birth.
func TestSimulatedFairnessCountsNoNoiseAsSpread(t *testing.T) {
	wins := fairness.Question{Metric: new(metric.Wins)}
	exact := ask(t, 0, wins, twoTests).Characters[0]
	got := ask(t, 40_000, wins, twoTests+"- mark: idle").Characters[0]
	for name, pair := range map[string][2]estimate.Number{
		"mean": {got.Mean, exact.Mean}, "sd": {got.SD, exact.SD}, "unluckiest": {got.Unluckiest, exact.Unluckiest},
		"luckiest": {got.Luckiest, exact.Luckiest},
		"aura":     {*got.Explained.Aura, *exact.Explained.Aura}, "Aura 9": {got.ByAura[4].Gain, exact.ByAura[4].Gain},
		"a sign": {got.BySunsign[7].Gain, exact.BySunsign[7].Gain},
	} {
		if !fixture.Near(pair[0].Figure, pair[1].Exact) || pair[0].Reach() > 0.2*pair[1].Exact {
			t.Errorf("%s is %+v, want %v", name, *pair[0].Simulated, pair[1].Exact)
		}
	}
	// Under this rule no birth matters, and all that varies is the dice.
	flat := ask(t, 2000, wins, twoTests+"- mark: idle",
		under(t, "{fate_ml: {base: 50, per_aura: 0}, sunsigns: false}")).Characters[0]
	if flat.SD.Low > 0 || flat.SD.Estimate > 0.01 || !fixture.Near(flat.Luckiest.Figure, flat.Mean.Estimate) {
		t.Errorf("noise alone has a spread of %+v, and a luckiest tenth of %+v",
			*flat.SD.Simulated, *flat.Luckiest.Simulated)
	}
}

func TestARuleThatDoesLittleIsNotThereforeFair(t *testing.T) {
	weak := under(t, "{fate_ml: {base: 0, per_aura: 1}, sunsigns: false}")
	even := under(t, "{fate_ml: {base: 50, per_aura: 0.5}, sunsigns: false}")
	designs := ask(t, 0, fairness.Question{}, twoTests, weak, even).Designs()
	if designs[0].Evenness.Value() > designs[1].Evenness.Value() || designs[0].Strength.Value() != 1 ||
		designs[1].Strength.Value() < 3 {
		t.Errorf("the evenness is %v and %v, and the strength %v", designs[0].Evenness.Value(),
			designs[1].Evenness.Value(), designs[1].Strength.Value())
	}
}

func TestRuleSetsAreComparedUnderBestPlayUnlessAPolicyIsNamed(t *testing.T) {
	named := strings.Replace(twoTests, "aura: 12", "aura: 12, policy: failures", 1)
	for text, want := range map[string]bool{twoTests: true, named: false} {
		if got := ask(t, 0, fairness.Question{}, text, under(t, "base: preview"),
			under(t, "base: published")).Designs()[0].Populations[0].BestPlay; got != want {
			t.Errorf("best play is %v for %s", got, text)
		}
	}
}

func TestACharacterGainsNothingFromAnothersFate(t *testing.T) {
	const file = `
characters: [{name: Ada, aura: 12, skills: {Stealth: 50}}, {name: Bryn, aura: 12, skills: {Lockcraft: 40}}]
steps: [{test: Stealth, who: Ada}, {test: Lockcraft, who: Bryn, on_fail: [{end: lost}]}]`
	if c := ask(t, 2000, fairness.Question{}, file).Characters; c[0].Mean.Value() != 0 || c[0].Evenness != nil ||
		c[1].Mean.Value() < 0.2 {
		t.Errorf("Ada gains %v, and Bryn %v", c[0].Mean.Value(), c[1].Mean.Value())
	}
}

// The simulated search must find what the exact figures of each design's own file say is best.
func TestTheSearchAgreesWithPlainRunsOfEachDesign(t *testing.T) {
	const linear = "characters: [{aura: 12, fate_points: 1, policy: failures}]\nsteps:\n- {test: Stealth, ml: 40"
	targets := []metric.Bound{
		{Metric: metric.Evenness, Relation: metric.AtLeast, Limit: 0.5},
		{Metric: metric.Strength, Relation: metric.AtLeast, Limit: 0.9}, {
			Metric: metric.Strength, Relation: metric.AtMost, Limit: 1.1,
		},
	}
	var designs []model.Variant
	var want *fairness.Design
	for floor := 15; floor <= 75; floor += 20 {
		for slope := range 3 {
			rules := fmt.Sprintf("\nrules: {base: published, fate_ml: {base: %d, per_aura: %v}}",
				floor, 1.5*float64(slope))
			designs = append(designs, model.Variant{
				Base: fixture.Scenario(t, linear+", on_fail: [{end: lost}]}"+rules),
			})
			plain := ask(t, 0, fairness.Question{Targets: targets}, linear+"}"+rules).Designs()[0]
			if plain.Met && (want == nil || plain.Evenness.Value() > want.Evenness.Value()) {
				want = plain
			}
		}
	}
	r := ask(t, 100_000, fairness.Question{Targets: targets, IsSearch: true},
		linear+", on_fail: [{end: lost}]}", designs...)
	best := r.Ranked[0]
	if !best.Scenario.Rules.Equal(want.Scenario.Rules) || !fixture.Near(best.Evenness.Figure, want.Evenness.Value()) ||
		!fixture.Near(best.Strength.Figure, want.Strength.Value()) {
		t.Errorf("the best is %s at %v and %v, want %s at %v and %v", best.Scenario.Rules.FateML,
			*best.Evenness.Simulated, *best.Strength.Simulated,
			want.Scenario.Rules.FateML, want.Evenness.Value(), want.Strength.Value())
	}
	kept := ask(t, 0, fairness.Question{}, linear+"}", under(t, r.RulesFile)).Designs()[0]
	if kept.Evenness.Value() != want.Evenness.Value() ||
		!slices.ContainsFunc(r.Ranked, func(d *fairness.Design) bool { return d.Dropped }) {
		t.Errorf("the file to keep gives %v, or no design was dropped:\n%s", kept.Evenness.Value(), r.RulesFile)
	}
}

// Under all of two tests won, the goal is the product of two chances, which is known for every birth.
func TestSimulatedEvennessAndStrengthCoverTheTruth(t *testing.T) {
	const file = "characters: [{aura: 12, fate_points: 2}]\nsteps: [{test: Stealth, ml: 40, %s}, {test: " +
		"Melee, ml: 60, %[1]s}]"
	gainOf := func(rules harn.Rules, aura int, sign harn.Sunsign) float64 {
		goal := 1.0
		for ml, group := range map[int]harn.Group{40: harn.Physical, 60: harn.Combat} {
			odds, err := analysis.Odds(t.Context(), experiment.Settings{}, harn.Attempt{
				Rules: rules, Aura: aura, Sunsign: sign, Group: group, ML: ml,
			})
			fixture.Must(t, err)
			goal *= odds.WithFate.Win.Exact
		}
		return goal - 0.4*0.6
	}
	truth := func(rules harn.Rules) (mean, evenness float64) {
		var gains []float64
		for aura, chance := range fairness.AuraChances(nil) {
			for day := 0; chance > 0 && day < harn.DaysInYear; day++ {
				// The Aura's dice can fall in 6^4 ways.
				gains = append(gains,
					slices.Repeat([]float64{gainOf(rules, aura, harn.BornOn(day))}, int(math.Round(chance*1296)))...)
			}
		}
		slices.Sort(gains)
		tenth := len(gains) / 10
		return stat.Mean(gains, nil), stat.Mean(gains[:tenth], nil) / stat.Mean(gains[len(gains)-tenth:], nil)
	}
	usual, _ := truth(harn.Published)
	for _, text := range []string{
		"fate_ml: {base: 55, per_aura: 0}", "fate_ml: {base: 10, per_aura: 4}", "sunsign_scale: 2",
	} {
		rules := under(t, "{base: published, "+text+"}")
		mean, evenness := truth(*rules.Rules)
		got := ask(t, 200_000, fairness.Question{}, fmt.Sprintf(file, "on_fail: [{end: lost}]"), rules).Designs()[0]
		if !fixture.Near(got.Evenness.Figure, evenness) || !fixture.Near(got.Strength.Figure, mean/usual) {
			t.Errorf("%s: %v and %v, want %v and %v", text, *got.Evenness.Simulated, *got.Strength.Simulated,
				evenness, mean/usual)
		}
		t.Log(*got.Evenness.Simulated, evenness, *got.Strength.Simulated, mean/usual)
	}
}
