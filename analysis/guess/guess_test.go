package guess_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/guess"
	"github.com/fateroll/fateroll/analysis/run"
	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/internal/fixture/played"
	"github.com/fateroll/fateroll/internal/seeded"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/metric"
)

func TestEachGuessIsWhatItsEditsMake(t *testing.T) {
	kinds := map[guess.Kind]bool{}
	seeded.Check(t, func(t *rapid.T) {
		text := fixture.DrawEncounter(t).Text()
		s := fixture.Scenario(t, text)
		all := guess.All(s)
		for range 3 {
			g := rapid.SampledFrom(all).Draw(t, "guess")
			kinds[g.Kind] = true
			edited := fixture.Edited(t, text, model.Edits(g.Changes...)...)
			if compile.PrintOf(edited) != compile.PrintOf(s.Changed(g.Changes...)) {
				t.Fatalf("%s is not %s", g.Name, g.Set)
			}
			if slices.ContainsFunc(guess.All(edited),
				func(left *guess.Guess) bool { return left.Kind == g.Kind && left.Set == g.Set }) {
				t.Fatalf("%s does not settle it", g.Set)
			}
		}
	})
	if len(kinds) != 12 {
		t.Errorf("only these were tried: %v", kinds)
	}
}

func TestAnEditToWhatWasAssumedSettlesAGuess(t *testing.T) {
	const text = "characters: [{aura: 9, weapon: Club}, {aura: 9, weapon: Club}]\n" +
		"steps: [{fight: {Bandit: 2}, distance: 60}]"
	s := fixture.Edited(t, text, model.Edit{Who: "fights", Key: "gang_up", Change: "=", Value: "none"},
		model.Edit{Who: "fights", Key: "hold", Change: "=", Value: "none"})
	for _, g := range guess.All(s) {
		if g.Kind == guess.GangingUp || g.Kind == guess.Holding {
			t.Errorf("%s is still tried", g.Set)
		}
	}
}

func TestTheRangeRunsOverPlainRunsOfTheGuesses(t *testing.T) {
	r, err := analysis.Run(t.Context(), played.Few, fixture.Scenario(t, played.Brawl))
	fixture.Must(t, err)
	written := r.WithFate.AnyoneDied.Estimate
	low, high := written, written
	for _, g := range r.Guesses {
		died := played.Outcome(t, played.Few.Trials,
			fixture.Edited(t, played.Brawl, model.Edits(g.Changes...)...)).WithFate.AnyoneDied.Estimate
		if !fixture.Within(died-written, g.Difference.AnyoneDied.Estimate, 1e-9) {
			t.Errorf("%s: %v, want %v", g.Name, g.Difference.AnyoneDied.Estimate, died-written)
		}
		low = min(low, died)
		high = max(high, died)
	}
	if got := r.Range.AnyoneDied; !fixture.Within(got.Low, low, 1e-9) ||
		!fixture.Within(got.High, high, 1e-9) || high < 2*low {
		t.Errorf("the range is %v, want %v to %v", got, low, high)
	}
}

func TestAVerdictSaysWhichGuessWouldTurnIt(t *testing.T) {
	limit := played.PlainRun(t, played.Brawl).WithFate.AnyoneDied.Estimate + 0.03
	targets := []metric.Bound{
		{Metric: metric.AnyoneDied, Relation: metric.AtMost, Limit: limit}, {
			Metric: metric.Goal, Relation: metric.AtLeast, Limit: 0.01,
		},
	}
	r, err := run.Run(t.Context(), played.Few, fixture.Scenario(t, played.Brawl), run.Options{Targets: targets})
	fixture.Must(t, err)
	if !r.Met || !slices.Contains(r.Claims[0].TurnedBy, "The stock foes are better") || r.Claims[1].TurnedBy != nil {
		t.Errorf("%+v, and %+v", *r.Claims[0], *r.Claims[1])
	}
}
