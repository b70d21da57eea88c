package analysis

import (
	"math"
	"testing"

	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/harn"
)

func near(a, b, tolerance float64) bool { return math.Abs(a-b) <= tolerance }

// The first is the textbook case of 81 in 263; the second is z²/(n+z²).
func TestWilson(t *testing.T) {
	if s := wilson(81, 263); !near(s.Low, 0.2553, 1e-4) || !near(s.High, 0.3662, 1e-4) {
		t.Errorf("%+v", s)
	}
	if s := wilson(0, 20); s.Low != 0 || !near(s.High, 0.1611, 1e-4) {
		t.Errorf("%+v", s)
	}
}

func TestPrecisionIsReached(t *testing.T) {
	for _, precision := range []float64{0.2, 0.01, 0.0001} {
		n := float64(TrialsFor(precision))
		for _, share := range []float64{0, 0.3, 0.45, 0.5, 1} {
			if s := wilson(math.Round(share*n), n); max(s.High-s.Estimate, s.Estimate-s.Low) > precision {
				t.Errorf("precision %v: %+v", precision, s)
			}
		}
	}
}

func TestIntervalsCoverAboutNineteenInTwenty(t *testing.T) {
	const runs = 1500
	scenario := parse(t, `
characters: [{aura: 12, fate_points: 2}]
steps: [{test: Dodge, ml: 50, against: 50, times: 4, stakes: 2.5}]`)
	covered, poorFits := map[string]int{}, 0
	for seed := range uint64(runs) {
		s := Settings{Trials: 2000, Seed: seed, Workers: 1}
		odds, err := Odds(t.Context(), s, harn.Attempt{Rules: harn.Preview, Aura: 12, ML: 70})
		must(t, err)
		run, err := Run(t.Context(), s, scenario)
		must(t, err)
		c := run.Characters[0]
		for name, f := range map[string]Figure{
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
		if share := float64(n) / runs; !near(share, 0.95, 0.018) {
			t.Errorf("%s: covered %.3f", name, share)
		}
	}
}

func TestAgreementNoticesAWrongEngine(t *testing.T) {
	var biased, impossible, fair Agreement
	biased.add([]float64{0.5, 0.5}, sim.Histogram{5300, 4700})
	impossible.add([]float64{1, 0}, sim.Histogram{9999, 1})
	fair.add([]float64{0.5, 0.4999, 0.0001}, sim.Histogram{5020, 4979, 1})
	if biased.P > 1e-6 || !impossible.Tested() || impossible.P != 0 || fair.P < 0.5 || fair.Freedom != 1 {
		t.Errorf("biased %+v, impossible %+v, fair %+v", biased, impossible, fair)
	}
}

func TestALargeJobGetsFewerTrialsAndSaysSo(t *testing.T) {
	for tests, want := range map[int64]Sampling{2000: {Trials: 1e6}, 4000: {Trials: 5e5, Reduced: true}} {
		if _, got, err := (Settings{Trials: DefaultTrials}).plan(tests); got != want || err != nil {
			t.Errorf("%d tests: %+v (%v)", tests, got, err)
		}
	}
}

func TestWaysMatchThrowingEveryDie(t *testing.T) {
	for _, a := range []harn.Attempt{
		{ML: 70}, {ML: 53, Opposed: true, Against: 72}, {ML: 60, Opposed: true, Against: 60, Rules: harn.Published},
		{ML: 130, Opposed: true, Against: 99}, {ML: 3, Opposed: true, Against: 40, Ties: harn.TiesStand},
	} {
		test, want := a.Test(), map[harn.Situation]int{}
		for throw := range allWays {
			want[test.See(throw%100+1, throw/100%100+1, throw/10000+1)]++
		}
		for _, w := range situationWays(test) {
			if w.throws != want[w.situation] {
				t.Errorf("%+v: %+v, want %d", a, w, want[w.situation])
			}
			delete(want, w.situation)
		}
		if len(want) > 0 {
			t.Errorf("%+v: missing %v", a, want)
		}
	}
}

// fataler is a testing.T or a rapid.T.
type fataler interface {
	Helper()
	Fatal(...any)
}

func must(t fataler, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func parse(t fataler, text string) *scenarios.Scenario {
	t.Helper()
	s, err := scenarios.Parse("test", []byte(text))
	must(t, err)
	return s
}
