package d10

import (
	"math"
	"testing"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fixture"
	"github.com/fateroll/fateroll/sim/suspense"
)

func TestD10AtItsEdges(t *testing.T) {
	survives := func(rolls float64) float64 { return math.Pow(0.99, rolls) }
	twoPercent, _ := suspense.CriticalsAt(0.02)
	none, _ := suspense.CriticalsAt(0)
	for _, c := range []struct {
		action  suspense.Action
		outcome string
		want    float64
	}{
		{suspense.Action{Kind: suspense.Roll, Attribute: 0}, "F", 0.99},
		{suspense.Action{Kind: suspense.Roll, Attribute: 10}, "S", 0.99},
		{suspense.Action{Kind: suspense.Task, Attribute: 0, Need: 1, Rolls: 1000}, "failure", survives(1000)},
		{suspense.Action{Kind: suspense.Task, Attribute: 10, Need: 100, Rolls: 1000}, "success", survives(100)},
		{suspense.Action{Kind: suspense.Task, Attribute: 6, Need: 9, Rolls: 5}, "success", 0},
		{suspense.Action{Kind: suspense.Task, Attribute: 6, Need: 9, Rolls: 5}, "failure", survives(5)},
		{
			suspense.Action{Kind: suspense.Contest, Attribute: 10, Against: 10, Need: 1, Rolls: 1}, "draw",
			0.99*0.99 + 2*0.005*0.005,
		},
		{
			suspense.Action{
				Kind: suspense.Contest, Attribute: 0, Against: 0, Need: 100, Rolls: 1000, Criticals: suspense.Natural,
			}, "win", 0.17 / 0.36,
		},
		{suspense.Action{Kind: suspense.Roll, Attribute: 6, Modifier: -2}, "S", 0.395},
		{suspense.Action{Kind: suspense.Roll, Attribute: 9, Modifier: 4, Criticals: twoPercent}, "S", 0.96},
		{
			suspense.Action{
				Kind: suspense.Contest, Attribute: 5, Against: 5, Need: 2, Rolls: 1000, PlayOn: true, Criticals: none,
			}, "win", 0.5,
		},
	} {
		result, err := D10(t.Context(), experiment.Settings{Trials: 20_000, Seed: 1}, c.action)
		fixture.Must(t, err)
		total := 0.0
		for _, o := range result.Outcomes {
			total += o.Value.Exact
			if !fixture.Agrees(o.Value) || o.Name == c.outcome && !fixture.Within(o.Value.Exact, c.want, 1e-12) {
				t.Errorf("%+v: %s is %v, simulated %+v", c.action, o.Name, o.Value.Exact, *o.Value.Simulated)
			}
		}
		if !fixture.Within(total, 1, 1e-12) || result.Rolls != nil && !fixture.Agrees(*result.Rolls) {
			t.Errorf("%+v: chances total %v, rolls %+v", c.action, total, result.Rolls)
		}
	}
}

func TestTheChanceOfACriticalByALengthIsThatOfAShorterTask(t *testing.T) {
	long := suspense.Action{Kind: suspense.Task, Attribute: 5, Need: 4, Rolls: 20, Criticals: suspense.Confirmed}
	short := long
	short.Rolls = 7
	result, err := D10(t.Context(), experiment.Settings{}, long, short)
	fixture.Must(t, err)
	outcomes := result.Cells[1].Outcomes
	if got, want := result.Cells[0].CriticalBy[7], outcomes[suspense.CF].Value.Exact+
		outcomes[suspense.CS].Value.Exact; !fixture.Within(got, want, 1e-12) {
		t.Errorf("got %v, want %v", got, want)
	}
}
