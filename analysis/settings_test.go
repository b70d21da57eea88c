package analysis

import (
	"testing"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/odds"
	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/sim/harn"
)

func TestIntervalsCoverAboutNineteenInTwenty(t *testing.T) {
	const runs = 1500
	scenario := fixture.Scenario(t, `
characters: [{aura: 12, fate_points: 2}]
steps: [{test: Dodge, ml: 50, against: 50, times: 4, stakes: 2.5}]`)
	covered, poorFits := map[string]int{}, 0
	for seed := range uint64(runs) {
		s := Settings{Trials: 2000, Seed: seed, Workers: 1}
		odds, err := odds.Odds(t.Context(), s, harn.Attempt{Rules: harn.Preview, Aura: 12, ML: 70})
		fixture.Must(t, err)
		run, err := Run(t.Context(), s, scenario)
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

func TestALargeJobGetsFewerTrialsAndSaysSo(t *testing.T) {
	for tests, want := range map[int64]experiment.Sampling{2000: {Trials: 1e6}, 4000: {Trials: 5e5, Reduced: true}} {
		if _, got, err := (Settings{Trials: DefaultTrials}).Plan(tests); got != want || err != nil {
			t.Errorf("%d tests: %+v (%v)", tests, got, err)
		}
	}
}
