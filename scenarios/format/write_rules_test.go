package format_test

import (
	"strings"
	"testing"

	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/format"
)

func TestRulesReadBackAsTheyAreWritten(t *testing.T) {
	texts := []string{
		"{base: published, fate_ml: {by_aura: {1: 40, 12: 55}}, starting_points: {base: 3, aura: {15: -1}, age: " +
			"{young: 1}, folk: {'Sinái': -2}}, party_pool: 4}",
		"{fate_roll: {F: {reroll: true}, CS: [{raise: 1}, {raise: 2, cost: 3}]}, earn: {level: [CF, CS], up_to: 7}, " +
			"cheat_death: 2, fated_wins_ties: true}",
		"{recovery: {add: 2, up_to: 4, every: 3}, sunsigns: {Tai: {combat: -15}}, sunsign_scale: 0.5, " +
			"attribute_tests: true, long_shots: false}",
		"{recovery: {die: 6, below: 4}, sunsigns: false, lose_point_on: [F], fate_ml: automatic}",
	}
	for _, field := range format.Rules.Fields {
		if field.Key != "name" && !strings.Contains(strings.Join(texts, " "), field.Key+":") {
			t.Errorf("no text has the key %s", field.Key)
		}
	}
	for _, text := range texts {
		want, err := scenarios.ParseRules("f", []byte(text))
		fixture.Must(t, err)
		if got, err := scenarios.ParseRules("f", []byte(format.RulesText(want))); err != nil || !got.Equal(want) {
			t.Errorf("%s came back as %s (%v)", text, format.RulesText(want), err)
		}
	}
}
