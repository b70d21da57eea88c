package run_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/internal/seeded"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

func TestTheEnginesAgreeOnGeneratedScenarios(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		result, err := analysis.Run(t.Context(), experiment.Settings{Trials: 5000, Seed: 1},
			fixture.Scenario(t, fixture.DrawLinear(t, harn.PolicyNames)))
		fixture.Must(t, err)
		for _, c := range result.Characters {
			for _, which := range metric.Personal {
				if f := c.Of(which); !fixture.Agrees(*f) {
					t.Errorf("%s of %s: exactly %v, simulated %+v", which, c.Name, f.Exact, *f.Simulated)
				}
			}
			simulated := 0.0
			for _, f := range c.FinalPoints {
				simulated += f.Estimate
			}
			if !fixture.Within(simulated, 1, 1e-9) {
				t.Errorf("%s: %v of the trials ended on points that can occur", c.Name, simulated)
			}
		}
		if !fixture.Agrees(result.Party.AnyoneRanDry) || result.Agreement.Tested() && result.Agreement.P < 1e-6 {
			t.Errorf("party %+v, agreement %+v", result.Party.AnyoneRanDry, result.Agreement)
		}
	})
}

func TestTheVarianceOfAScoreIsThatOfItsParts(t *testing.T) {
	// Independent tests at stakes 1 and 3, so the variance is (1 + 9) × times × p(1-p). Many times spill the counters.
	for _, times := range []int{2, 300} {
		s := fixture.Scenario(t,
			fmt.Sprintf("characters: [{aura: 9, policy: never}]\nsteps: [{test: Dodge, ml: 70, times: %d}, {test: "+
				"Dodge, ml: 70, times: %[1]d, stakes: 3}]", times))
		result, err := analysis.Run(t.Context(), experiment.Settings{Trials: 40_000, Seed: 1}, s)
		fixture.Must(t, err)
		score := result.Characters[0].Score
		reach := (score.High - score.Low) / 2 / 1.96
		if got, want := reach*reach*40_000, 10*float64(times)*0.21; !fixture.Within(got/want, 1, 0.03) {
			t.Errorf("%d times: variance %v, want %v", times, got, want)
		}
	}
}

func TestACharactersDiceDoNotDependOnWhoElsePlays(t *testing.T) {
	party, err := scenarios.Builtin("session")
	fixture.Must(t, err)
	alone, err := party.Only([]string{"Tam"})
	fixture.Must(t, err)
	s := experiment.Settings{Trials: 5000, Seed: 3}
	together, err := analysis.Run(t.Context(), s, party)
	fixture.Must(t, err)
	apart, err := analysis.Run(t.Context(), s, alone)
	fixture.Must(t, err)
	if a, b := *together.Characters[3].Score.Simulated, *apart.Characters[0].Score.Simulated; a != b {
		t.Errorf("%+v with the party, %+v alone", a, b)
	}
}

func TestAFaintChanceIsStillAPossibleOne(t *testing.T) {
	result, err := analysis.Run(t.Context(), experiment.Settings{},
		fixture.Scenario(t, "sessions: 1000\ncharacters: [{aura: 12}]\nsteps: [{test: Stealth, ml: 50, times: 100}]"))
	fixture.Must(t, err)
	if c := result.Characters[0]; len(c.FinalPoints) != 6 || c.FinalPoints[0].Exact != estimate.NearlyCertain ||
		c.FinalPoints[5].Exact == 0 || !fixture.Within(c.PointsSpent.Exact, 5, 1e-9) ||
		c.RanDry.Exact != estimate.NearlyCertain {
		t.Errorf("final points %v, spent %v, ran dry %v", c.FinalPoints, c.PointsSpent.Exact, c.RanDry.Exact)
	}
}
