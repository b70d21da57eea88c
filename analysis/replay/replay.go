// Package replay finds one trial of a scenario, and gives its story.
package replay

import (
	"cmp"
	"context"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/compile"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/play/branching"
	"github.com/fateroll/fateroll/sim/story"
)

// A Result is the answer of [Replay].
type Result struct {
	// Trials is the number searched, of which the last is told if it was Found.
	experiment.Sampling
	Name string `json:"name"`
	experiment.Conditions
	Found   bool         `json:"found"`
	Summary []string     `json:"summary,omitempty"`
	Log     []story.Line `json:"log"`
}

// Replay tells one trial: the seed's first, or the first that has that ending, if
// one is named, and a death, if asked for. A linear scenario is told too.
func Replay(
	ctx context.Context, s experiment.Settings, scenario *model.Scenario, v model.Variant, ending string, death bool,
) (r Result, err error) {
	r = Result{Name: scenario.Name, Conditions: experiment.ConditionsOf(scenario, v), Log: []story.Line{}}
	s.Trials = experiment.DefaultTrials
	e := experiment.New(s)
	wanted := branching.Wanted{Death: death}
	c := e.Case(r.Scenario.Together())
	const screenful = 16
	if err := e.SettleFor(ctx, 1, c); err != nil {
		return r, err
	}
	if death && !r.Scenario.Wounds() {
		return r, fault.CannotAct.New("nobody can die here, as there is no fight or hurt").
			Fix("leave this out").In("died")
	}
	if ending != "" {
		i, err := names.Pick[int]("ending", ending, r.Scenario.Endings)
		wanted.Ending = &i
		if err != nil {
			return r, fault.In("ending", err)
		}
	}
	searched := e.Trials
	if searched > sim.BlockSize {
		searched -= searched % sim.BlockSize
	}
	replay, err := branching.ReplayOf(ctx, e.Options(searched), compile.Adventure(r.Scenario), wanted)
	r.Sampling = (experiment.Sampling{Seed: s.Seed, Trials: cmp.Or(replay.Trial, searched)})
	r.Found = replay.Trial > 0
	if r.Found {
		r.Summary = replay.Summary(screenful)
		r.Log = replay.Lines
	}
	return r, err
}
