package advise

import (
	"testing"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/internal/fixture/played"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/metric"
)

func plan(t *testing.T, m metric.Metric, text string, replacements ...string) TacticsResult {
	r, err := Search(t.Context(), experiment.Settings{Trials: 20_000, Seed: 1, Limits: played.Hasty},
		fixture.Scenario(t, text, replacements...), model.Variant{}, m)
	fixture.Must(t, err)
	return r
}

func TestSearchSavesALonePointForTheTestThatDecides(t *testing.T) {
	const file = "characters: [{aura: 10, fate_points: 1}]\nsteps:\n- {test: Stealth, ml: 50, times: 6}\n- {test: " +
		"Stealth, ml: 50, on_fail: [{end: lost}]}"
	r := plan(t, metric.Goal, file)
	if !r.Improved || len(r.Tactics) != 1 || r.Tactics[0].Line != 3 ||
		!fixture.Near(r.Advised.Goal, 0.5+0.4*0.5+0.1*0.1) {
		t.Errorf("the plan is %+v, for %+v", r.Edits, *r.Advised.Goal.Simulated)
	}
	if r := plan(t, metric.Goal, file, "times: 6", "times: 6, keep_back: 1"); r.Improved || len(r.Tactics) > 0 {
		t.Errorf("the best plan was bettered by %+v", r.Edits)
	}
}

func TestSearchFindsHowToFight(t *testing.T) {
	// One who cannot be hurt need not defend, and has only three rounds in which to win.
	const file = "characters: [{name: A, aura: 10, policy: never, weapon: Spear, armour: {blunt: 99}, skills: " +
		"{Melee: 70}}]\nsteps: [{fight: Ruffian, rounds: 3}]"
	r := plan(t, metric.Goal, file)
	if !r.Improved || r.Tactics[0].Defence != "counterstrike" {
		t.Fatalf("the plan is %+v", r.Edits)
	}
	plain := played.Outcome(t, 20_000, fixture.Edited(t, file, r.Edits...))
	if *plain.WithFate.Goal.Simulated != *r.Advised.Goal.Simulated {
		t.Errorf("advised %+v, and run %+v", *r.Advised.Goal.Simulated, *plain.WithFate.Goal.Simulated)
	}
	r = plan(t, metric.AnyoneDied, file, "armour: {blunt: 99}, ", "", "Ruffian, rounds: 3", "Knight")
	if last := r.Tactics[len(r.Tactics)-1]; last.Retreat == nil || *last.Retreat != 0 {
		t.Errorf("against a knight, the plan is %+v", r.Edits)
	}
}

func TestTheTrialsAskedForDoNotShrinkTheSearch(t *testing.T) {
	tried := func(trials int64) int {
		r, err := Search(t.Context(), experiment.Settings{Trials: trials, Seed: 1}, fixture.Scenario(t, "heist"),
			model.Variant{}, metric.Goal)
		fixture.Must(t, err)
		return r.Tried
	}
	if few, many := tried(500), tried(100_000); few != many || few < 100 {
		t.Errorf("%d plans, and %d with more trials", few, many)
	}
}
