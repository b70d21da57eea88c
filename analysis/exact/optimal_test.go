package exact_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/internal/seeded"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
)

// A brute plays a tiny campaign under every policy there is, sharing nothing with the solver but the rules.
type brute struct {
	*harn.Campaign
	moves []harn.Move
	// policy is by move, holding and situation; open is the first decision met that it lacks.
	policy map[decision]harn.Choice
	open   *decision
}

type decision struct {
	move      int
	holding   harn.Holding
	situation harn.Situation
}

func (b *brute) best() float64 {
	b.open = nil
	score := b.score(0, b.Start)
	if b.open == nil {
		return score
	}
	d, best := *b.open, math.Inf(-1)
	for choice := harn.Pass; choice <= harn.Spend; choice++ {
		b.policy[d] = choice
		best = max(best, b.best())
	}
	delete(b.policy, d)
	return best
}

func (b *brute) score(move int, h harn.Holding) (total float64) {
	if b.open != nil || move == len(b.moves) {
		return b.Scoring.LeftoverPoint * float64(h.Points)
	}
	a := b.moves[move].Action
	if a.Kind == harn.KindTest {
		return b.test(move, a, h)
	}
	onward := map[harn.Holding]float64{}
	for _, boon := range a.Boons() {
		for face := 1; face <= harn.D10; face++ { // These campaigns roll one point die at most.
			onward[h.Receive(boon.Boon, boon.Dice*harn.OneIf(harn.Restores(face, h.Points))).Holding] += boon.Chance /
				harn.D10
		}
	}
	for after, chance := range onward {
		total += chance * b.score(move+1, after)
	}
	return total
}

func (b *brute) test(move int, a *harn.Action, h harn.Holding) (total float64) {
	onward := map[harn.Holding]float64{}
	for own, faces := range harn.LevelWays(a.Test.EML) {
		d := decision{move, h, harn.Situation{Own: harn.Level(own)}}
		choice, decided := b.policy[d]
		if h.Usable(a.Pools) > 0 && !decided && a.Test.BarIn(d.situation) == harn.NotBarred {
			b.open = &d
			return 0
		}
		for fate, fateFaces := range harn.LevelWays(a.Test.FateEML(h.Bonus)) {
			turn := a.Test.Turn(d.situation, choice, harn.FateDice{Fate: harn.Level(fate)})
			chance := float64(faces*fateFaces) / 1e4
			after := a.After(h, a.Charge(turn.Effect, turn.Final.Level)).Holding
			total += chance * a.Stakes * b.Scoring.Score(turn.Final)
			onward[after] += chance
		}
	}
	for after, chance := range onward {
		total += chance * b.score(move+1, after)
	}
	return total
}

func TestOptimalPlayMatchesASearchOfEveryPolicy(t *testing.T) {
	const stars = "scoring: {extra_star: 0.5, critical_failure: -1, leftover_point: 0.4}\n"
	for _, text := range []string{
		"characters: [{aura: 10, fate_points: 1}]\nsteps: [{test: Stealth, ml: 60}, {test: Dodge, ml: 30, stakes: 4}]",
		stars + "rules: published\ncharacters: [{aura: 14, fate_points: 3}]\nsteps: [{test: Stealth, ml: 45}]",
		stars + "rules: {recovery: d10, long_shots: false}\nsessions: 2\ncharacters: [{aura: 14, fate_points: 1}]\n" +
			"steps: [{test: Stealth, ml: 5}]",
		stars + "characters: [{aura: 6, fate_points: 0, pools: [{points: 1, skills: Dodge}]}]\nsteps: [{test: " +
			"Stealth, ml: 50}, {test: Dodge, ml: 50, times: 2}]",
		stars + "rules: {long_shots: false}\ncharacters: [{aura: 8, fate_points: 1}]\nsteps: [{runecasting: 60}, " +
			"{test: Dodge, ml: 1}]",
	} {
		s := fixture.Scenario(t, text).With(model.Variant{Policy: new(harn.Optimal)})
		c := compile.Campaign(s, s.Characters[0])
		want := (&brute{Campaign: c, moves: slices.Collect(c.Moves()), policy: map[decision]harn.Choice{}}).best()
		result, err := analysis.Run(t.Context(), experiment.Settings{}, s)
		fixture.Must(t, err)
		if got := result.Characters[0].Score.Exact; !fixture.Within(got, want, 1e-12) {
			t.Errorf("score %v, want %v, for\n%s", got, want, text)
		}
	}
}

func TestOptimalPlayIsNeverBelowAFixedPolicy(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		variants := []model.Variant{{Policy: new(harn.Optimal)}, {}}
		for policy := range harn.Optimal {
			variants = append(variants, model.Variant{Policy: &policy})
		}
		result, err := analysis.Run(t.Context(), experiment.Settings{},
			fixture.Scenario(t, fixture.DrawLinear(t, harn.PolicyNames)), variants...)
		fixture.Must(t, err)
		for _, v := range result.Variants {
			for i, c := range v.Characters {
				// The first is played forward by the strategy, and OptimalScore found backward.
				if best := result.Variants[0].Characters[i].Score.Exact; c.Score.Exact > best+1e-8 ||
					!fixture.Within(c.OptimalScore, best, 1e-8) {
					t.Errorf("%s scores %v, with an optimal score of %v; optimal play scores %v",
						c.Policy, c.Score.Exact, c.OptimalScore, best)
				}
			}
		}
	})
}
