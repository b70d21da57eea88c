package analysis

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/internal/seeded"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

// drawScenario writes a scenario that may use any part of the format.
func drawScenario(t *rapid.T) *model.Scenario {
	return fixture.Scenario(t, drawText(t, harn.PolicyNames))
}

func drawText(t *rapid.T, policies []string) string {
	pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "choice") }
	number := func(lowest, highest int) int { return rapid.IntRange(lowest, highest).Draw(t, "number") }
	var b strings.Builder
	fmt.Fprintf(&b, "rules: {base: %s, recovery: %s, long_shots: %s, %s%s}\nsessions: %d\nscoring: %s\ncharacters:\n",
		pick("preview", "published"), pick("none", "d10", "refill", "{die: 6, below: 4, every: 2}", "{add: 2, up_to: 4}"), pick("true", "false"),
		pick("lose_point_on: [CF, S]", "lose_point_on: []", "lose_point_on: [CF, F, S]", "fate_roll: {S: {reroll: true, cost: 1}, CS: {raise: 2}}",
			"fate_roll: {CF: {raise: -1, cost: 3}, CS: [{raise: 1, cost: 1}, {raise: 2, cost: 2}]}"),
		pick("", "", ", fate_ml: automatic", ", earn: {level: CF}", ", earn: {level: S, up_to: 2}", ", sunsign_scale: 2.5, sunsigns: {Tai: {physical: -15}}"), number(1, 4),
		pick("{}", "{extra_star: 0.3, lost_star: -0.5, critical_failure: -1, leftover_point: 0.4}", "{leftover_point: -0.2, extra_star: -1}"))
	for range number(1, 2) {
		fmt.Fprintf(&b, "- {aura: %d, sunsign: %s, fate_points: %s, policy: %s, on_critical: %s, pools: %s}\n",
			number(1, 30), pick("Tai", "Hir-Tar", "none"), pick("0", "1", "2", "3", "5", "5", "12", "98"), pick(policies...), pick(harn.OnCriticalNames...),
			pick("[]", "[{points: 2}]", "[{points: 1, skills: Melee}, {points: 5, groups: physical}, {points: 2}]"))
	}
	b.WriteString("steps:\n")
	for range number(1, 12) {
		test := fmt.Sprintf("test: %s, ml: %d, stakes: %v%s", pick("Stealth", "Melee (Axes)", "Will", "Trance"), number(0, 110), float64(number(0, 30))/10,
			pick("", "", ", policy: always", ", aural_shock: true", ", modifier: -90"))
		fmt.Fprintf(&b, "- {%s, times: %s}\n", pick(
			test, test, fmt.Sprintf("%s, against: %d, ties: %s, goal: %s", test, number(0, 110), pick(harn.TiesNames...), pick(harn.GoalNames...)),
			fmt.Sprint("grant: ", number(0, 3)), fmt.Sprint("runecasting: ", number(0, 100)), fmt.Sprint("mathematics: 40, astromancy: ", number(20, 100)),
		), pick("1", "1", "2", "3", "17"))
	}
	t.Log(b.String())
	return b.String()
}

func TestTheEnginesAgreeOnGeneratedScenarios(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		result, err := Run(t.Context(), Settings{Trials: 5000, Seed: 1}, drawScenario(t))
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
		s := fixture.Scenario(t, fmt.Sprintf("characters: [{aura: 9, policy: never}]\nsteps: [{test: Dodge, ml: 70, times: %d}, {test: Dodge, ml: 70, times: %[1]d, stakes: 3}]", times))
		result, err := Run(t.Context(), Settings{Trials: 40_000, Seed: 1}, s)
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
	s := Settings{Trials: 5000, Seed: 3}
	together, err := Run(t.Context(), s, party)
	fixture.Must(t, err)
	apart, err := Run(t.Context(), s, alone)
	fixture.Must(t, err)
	if a, b := *together.Characters[3].Score.Simulated, *apart.Characters[0].Score.Simulated; a != b {
		t.Errorf("%+v with the party, %+v alone", a, b)
	}
}

func TestAFaintChanceIsStillAPossibleOne(t *testing.T) {
	result, err := Run(t.Context(), Settings{}, fixture.Scenario(t, "sessions: 1000\ncharacters: [{aura: 12}]\nsteps: [{test: Stealth, ml: 50, times: 100}]"))
	fixture.Must(t, err)
	if c := result.Characters[0]; len(c.FinalPoints) != 6 || c.FinalPoints[0].Exact != estimate.NearlyCertain || c.FinalPoints[5].Exact == 0 || !fixture.Within(c.PointsSpent.Exact, 5, 1e-9) || c.RanDry.Exact != estimate.NearlyCertain {
		t.Errorf("final points %v, spent %v, ran dry %v", c.FinalPoints, c.PointsSpent.Exact, c.RanDry.Exact)
	}
}
