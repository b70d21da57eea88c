package advise

import (
	"math"
	"slices"
	"testing"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
)

func advise(t *testing.T, text string, q *LiveRoll) CharacterAdvice {
	t.Helper()
	result, err := Advise(t.Context(), experiment.Settings{}, fixture.Scenario(t, text), model.Variant{}, 1, q)
	fixture.Must(t, err)
	return result.Characters[0]
}

func TestAdviceIsThriftyWhenNothingIsGained(t *testing.T) {
	// At the last test points are worthless, yet a roll on a success or a spend on an F gains nothing either.
	results := advise(t, "characters: [{aura: 12, fate_points: 2}]\nsteps: [{test: Stealth, ml: 70}]",
		nil).Advice[0].Results
	for level, want := range [][2][]int{harn.CF: {{1, 2}, {1, 2}}, harn.F: {{1, 2}, {}}, harn.S: {}, harn.CS: {}} {
		if r := results[level]; !slices.Equal(r.Roll, want[0]) || !slices.Equal(r.Spend, want[1]) {
			t.Errorf("%+v, want %v", r, want)
		}
	}
}

func TestAdviceNeedNotBeAThreshold(t *testing.T) {
	// Refill gives back any point below the second, so only the points above it are dear.
	advice := advise(t, `
rules: {recovery: refill}
scoring: {leftover_point: 5}
characters: [{aura: 12, fate_points: 2}]
steps: [{grant: 2}, {test: Stealth, ml: 70}]`, nil)
	if got := advice.Advice[0].Results[harn.F].Roll; !slices.Equal(got, []int{1, 2}) || advice.MaxPoints != 4 {
		t.Errorf("roll at %v of up to %d points, want 1 and 2 of 4", got, advice.MaxPoints)
	}
}

func TestALiveQuestionGetsItsMargin(t *testing.T) {
	// Fate EML 60: an F becomes a win 60% of the time, and the point, worth 0.5, is lost on 48 S and 8 CF.
	d := advise(t, "scoring: {leftover_point: 0.5}\ncharacters: [{aura: 12}]\nsteps: [{test: Stealth, ml: 70}]",
		&LiveRoll{Step: 1, Repeat: 1, Result: harn.F, Points: new(9)}).Decision
	if !d.Roll || math.Abs(d.Margin-(0.6-0.56*0.5)) > 1e-12 || d.Spend || math.Abs(d.SpendMargin+0.5) > 1e-12 {
		t.Errorf("%+v", *d)
	}
}
