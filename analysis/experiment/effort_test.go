package experiment_test

import (
	"testing"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fixture"
)

func TestALargeJobGetsFewerTrialsAndSaysSo(t *testing.T) {
	for tests, want := range map[int64]experiment.Sampling{2000: {Trials: 1e6}, 4000: {Trials: 5e5, Reduced: true}} {
		if _, got, err := (experiment.Settings{Trials: experiment.DefaultTrials}).Plan(tests); got != want ||
			err != nil {
			t.Errorf("%d tests: %+v (%v)", tests, got, err)
		}
	}
}

func TestALongFightGetsFewerTrials(t *testing.T) {
	trials := func(armour string) int64 {
		s := fixture.Scenario(t, "characters: [{aura: 9, weapon: Club, armour: "+armour+
			"}]\nfoes: [{name: F, weapon: Club, armour: "+armour+"}]\nsteps: [{fight: F}]")
		e := experiment.New(experiment.Settings{Trials: experiment.DefaultTrials})
		fixture.Must(t, e.SettleFor(t.Context(), 1, e.Case(s)))
		return e.Trials
	}
	if short, endless := trials("Clothing"), trials("{blunt: 11}"); short != 1_000_000 || endless > 200_000 {
		t.Errorf("%d trials, and %d where a blow seldom gets through", short, endless)
	}
	if harmless := trials("{blunt: 99}"); harmless != 1_000_000 {
		t.Errorf("%d trials of a fight that is not fought", harmless)
	}
}
