package compare_test

import (
	"testing"

	"github.com/fateroll/fateroll/analysis/compare"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/internal/fixture/played"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

func TestACellIsAPlainRunOfTheEditedFile(t *testing.T) {
	s, err := fixture.Scenario(t, played.Brawl).Only([]string{"A"})
	fixture.Must(t, err)
	r, err := compare.Scenario(t.Context(), played.Few, s, experiment.OfFate(s), []model.Variant{
		{}, {Aura: new(17), ML: new(35), Skill: harn.SkillOf("Melee"), Sunsign: &harn.Sunsigns[3], Among: s.Shown},
	})
	fixture.Must(t, err)
	want := played.PlainRun(t, played.Brawl, "aura: 10", "aura: 17, sunsign: "+harn.Sunsigns[3].Name,
		"(Clubs): 50", "(Clubs): 35")
	unfated := played.PlainRun(t, played.Brawl, "aura: 10", "aura: 17, policy: never", "(Clubs): 50", "(Clubs): 35")
	saved := want.Gain.LivesSaved.Estimate - unfated.Gain.LivesSaved.Estimate
	if got := r.Cells[1]; !fixture.Within(got.Value.Estimate, saved, 1e-9) || *got.WithFate.GoalAlive.Simulated !=
		*want.WithFate.GoalAlive.Simulated || got.Value.Estimate == r.Cells[0].Value.Estimate {
		t.Errorf("got %+v, want %v", *got.Value.Simulated, saved)
	}
}

const restsOnBryn = `
characters: [{name: Ada, aura: 12, skills: {Stealth: 50}}, {name: Bryn, aura: 12, skills: {Lockcraft: 40}}]
steps: [{test: Stealth, who: Ada, times: 5}, {test: Lockcraft, who: Bryn, on_fail: [{end: lost}]}]`

func TestACharacterIsCreditedWithTheirOwnFateAlone(t *testing.T) {
	for who, gains := range map[string]bool{"Ada": false, "Bryn": true} {
		s, err := fixture.Scenario(t, restsOnBryn).Only([]string{who})
		fixture.Must(t, err)
		r, err := compare.Scenario(t.Context(), played.Few, s, metric.GoalGain, []model.Variant{{}})
		fixture.Must(t, err)
		if gain := r.Cells[0].Value; (gain.Estimate != 0) != gains {
			t.Errorf("%s gains %+v", who, *gain.Simulated)
		}
	}
}

func TestTheMainSkillIsTheOneThatTheGoalDependsOn(t *testing.T) {
	if skill, err := compare.MainSkill(t.Context(), played.Few, fixture.Scenario(t, restsOnBryn), 30,
		90); skill != "Lockcraft" {
		t.Errorf("it is %s (%v)", skill, err)
	}
}
