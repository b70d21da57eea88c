package improve_test

import (
	"math"
	"slices"
	"testing"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/improve"
	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/internal/fixture/played"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/metric"
)

func TestEachImprovementIsAPlainRunOfTheEditedFile(t *testing.T) {
	s := fixture.Scenario(t, played.Brawl)
	r, err := improve.Improve(t.Context(), played.Few, s, model.Variant{}, experiment.PlayedFor(s))
	fixture.Must(t, err)
	written := played.PlainRun(t, played.Brawl).WithFate.GoalAlive.Estimate
	kinds := map[improve.Kind]bool{}
	for i, c := range r.Changes {
		edited := fixture.Edited(t, played.Brawl, model.Edits(c.Changes...)...)
		plain, err := analysis.Run(t.Context(), played.Few, edited, model.Variant{}, model.Variant{})
		fixture.Must(t, err)
		kinds[c.Kind] = true
		if math.Abs(plain.Variants[0].WithFate.GoalAlive.Estimate-written-c.Difference.Estimate) > 1e-9 ||
			i > 0 && c.Difference.Estimate > r.Changes[i-1].Difference.Estimate {
			t.Errorf("%s: %+v", c.Set, *c.Difference.Simulated)
		}
	}
	if len(kinds) != len(improve.Reported) || r.Changes[0].Who != "A" || r.Changes[0].Kind != improve.Armour ||
		*r.WeakLink != "A" {
		t.Errorf("the best of %d kinds is %+v", len(kinds), *r.Changes[0])
	}
}

func TestALinearScenarioIsImprovedExactly(t *testing.T) {
	s := fixture.Scenario(t, "characters: [{name: A, aura: 10, policy: never, skills: {Stealth: 50}}]\nsteps: "+
		"[{test: Stealth, times: 4}, {test: Dodge, ml: 30}]")
	r, err := improve.Improve(t.Context(), experiment.Settings{}, s, model.Variant{}, experiment.PlayedFor(s))
	fixture.Must(t, err)
	if a, b := r.Changes[0], r.Changes[1]; a.Set != "A.Stealth+=5" || a.Difference.Exact != 0.2 ||
		b.Set != "A.Dodge=35" || b.Difference.Exact != 0.05 {
		t.Errorf("%+v, then %+v", *a, *b)
	}
}

func TestACharacterNamedLikeAFoeIsImprovedAlone(t *testing.T) {
	const file = "characters: [{name: Guard, aura: 10, weapon: Spear, skills: {Melee: 50}}]\nsteps: [{fight: Guard}]"
	s := fixture.Scenario(t, file)
	r, err := improve.Improve(t.Context(), played.Few, s, model.Variant{}, metric.Goal)
	fixture.Must(t, err)
	melee := r.Changes[slices.IndexFunc(r.Changes, func(c *improve.Change) bool { return c.What == "Melee +5" })]
	want := played.PlainRun(t, file, "Melee: 50", "Melee: 55").WithFate.Goal.Estimate - r.AsWritten.Estimate
	if melee.Set != "party.Guard.Melee+=5" || want <= 0 || !fixture.Within(melee.Difference.Estimate, want, 1e-9) {
		t.Errorf("%s adds %v, want %v", melee.Set, melee.Difference.Estimate, want)
	}
}

func TestAWorthInPointsIsShownOnlyWhereItIsKnown(t *testing.T) {
	shown := 0
	for _, trials := range []int64{300, 300_000} {
		r, err := improve.Improve(t.Context(), experiment.Settings{Trials: trials, Seed: 1},
			fixture.Scenario(t, "heist"), model.Variant{}, metric.Goal)
		fixture.Must(t, err)
		for _, c := range r.Changes {
			if c.FatePoints == nil {
				continue
			}
			shown++
			if c.Price.Reach() > math.Abs(*c.FatePoints)/3 {
				t.Errorf("%s is worth %+v", c.Set, *c.Price.Simulated)
			}
		}
	}
	if shown == 0 {
		t.Error("none was shown")
	}
}
