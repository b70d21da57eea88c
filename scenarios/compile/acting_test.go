package compile_test

import (
	"testing"

	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/model"
)

func TestOnlyTheRulesThatActAreKept(t *testing.T) {
	for rules, acts := range map[string]bool{
		"starting_points: 3": false, "earn: {level: CF, up_to: 5}": false, "cheat_death: 1": true,
		"fate_ml: automatic": true,
	} {
		s := fixture.Scenario(t,
			"rules: {"+rules+"}\ncharacters: [{aura: 9, fate_points: 2, weapon: Club}]\nsteps: [{fight: Guard}]")
		if compile.ActingRules([]*model.Scenario{s}).Equal(s.Rules) != acts {
			t.Errorf("%s: acts is not %v", rules, acts)
		}
	}
}
