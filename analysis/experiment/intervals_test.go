package experiment_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"testing"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
)

func TestIntervalsCoverAboutNineteenInTwenty(t *testing.T) {
	const runs = 1500
	scenario := fixture.Scenario(t, `
characters: [{aura: 12, fate_points: 2}]
steps: [{test: Dodge, ml: 50, against: 50, times: 4, stakes: 2.5}]`)
	covered, poorFits := map[string]int{}, 0
	for seed := range uint64(runs) {
		s := experiment.Settings{Trials: 2000, Seed: seed, Workers: 1}
		odds, err := analysis.Odds(t.Context(), s, harn.Attempt{Rules: harn.Preview, Aura: 12, ML: 70})
		fixture.Must(t, err)
		run, err := analysis.Run(t.Context(), s, scenario)
		fixture.Must(t, err)
		c := run.Characters[0]
		for name, f := range map[string]estimate.Figure{
			"win": odds.WithFate.Win, "stars": odds.WithFate.Stars, "gain in wins": odds.Gain.Win,
			"score": c.Score, "gain": c.Gain, "ran dry": c.RanDry, "points left": c.PointsLeft,
		} {
			covered[name] += harn.OneIf(f.Low <= f.Exact && f.Exact <= f.High)
		}
		poorFits += harn.OneIf(odds.Agreement.P < 0.05)
	}
	covered["chi-square"] = runs - poorFits
	for name, n := range covered {
		// The standard error of the share is 0.0056.
		if share := float64(n) / runs; !fixture.Within(share, 0.95, 0.018) {
			t.Errorf("%s: covered %.3f", name, share)
		}
	}
}

// figuresIn lists every figure of some JSON, by its path.
func figuresIn(path string, raw json.RawMessage, into map[string]estimate.Simulated) {
	var fields map[string]json.RawMessage
	var items []json.RawMessage
	if json.Unmarshal(raw, &items) == nil {
		for i, item := range items {
			figuresIn(fmt.Sprint(path, ".", i), item, into)
		}
	}
	var f estimate.Simulated
	if json.Unmarshal(raw, &fields) == nil && fields["estimate"] != nil && json.Unmarshal(raw, &f) == nil {
		into[path] = f
	}
	for key, field := range fields {
		figuresIn(path+"."+key, field, into)
	}
}

// The truth is a far longer run. The plays of the repeated steps depend on one another, and the variants are paired.
func TestEveryIntervalIsNeitherNarrowNorWide(t *testing.T) {
	s := fixture.Scenario(t, `
sessions: 2
downtime: 5
characters: [{name: A, aura: 10, fate_points: 2, weapon: Spear, skills: {Climbing: 80, Melee: 60}}]
steps:
- {chance: 50%, fatigue: 10}
- {test: Climbing, times: 12, on_fail: [{fatigue: 5}]}
- {fatigue: -60}
- {fight: Ruffian, times: 2, on_fail: []}
- {test: Climbing, on_fail: [{end: fell}]}`)
	figures := func(trials int64, seed uint64) map[string]estimate.Simulated {
		r, err := analysis.Run(t.Context(), experiment.Settings{Trials: trials, Seed: seed}, s, model.Variant{},
			model.Variant{Points: new(3)})
		text, jsonErr := json.Marshal(r)
		fixture.Must(t, errors.Join(err, jsonErr))
		all := map[string]estimate.Simulated{}
		figuresIn("", text, all)
		return all
	}
	const seeds = 120
	truth := figures(300_000, 0)
	covered := map[string]int{}
	reaches := map[string]float64{}
	errs := map[string]float64{}
	for seed := range uint64(seeds) {
		for path, f := range figures(1000, 1+seed) {
			gap := f.Estimate - truth[path].Estimate
			reaches[path] += (f.High - f.Low) / 2 / seeds
			errs[path] += gap * gap / seeds
			if !f.Clears(truth[path].Estimate, 1) {
				covered[path]++
			}
		}
	}
	for path := range truth {
		// The interval of what is seldom seen is wider on purpose.
		ratio := reaches[path] / (1.96 * math.Sqrt(errs[path]))
		if isCommon := math.Sqrt(errs[path]) > 0.004*max(1, truth[path].Estimate); covered[path] < seeds*87/100 ||
			isCommon && (ratio < 0.8 || ratio > 1.35) {
			t.Errorf("%s: covered %d times in %d, and is %.2f times as wide as it should be",
				path, covered[path], seeds, ratio)
		}
	}
	if _, has := truth[".variants.1.difference.goal_alive"]; !has || len(truth) < 200 {
		t.Errorf("only %d figures were looked at", len(truth))
	}
}
