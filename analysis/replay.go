package analysis

import (
	"cmp"
	"context"

	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim"
	"github.com/fateroll/fateroll/sim/play"
	"github.com/fateroll/fateroll/sim/story"
)

// A ReplayResult is the answer of [Replay].
type ReplayResult struct {
	// Trials is the number searched, of which the last is told if it was Found.
	Sampling
	Name string `json:"name"`
	Conditions
	Found bool         `json:"found"`
	Log   []story.Line `json:"log"`
}

// Replay tells one trial: the seed's first, or the first that has that ending, if
// one is named, and a death, if asked for. A linear scenario is told too.
func Replay(ctx context.Context, s Settings, scenario *scenarios.Scenario, v scenarios.Variant, ending string, death bool) (ReplayResult, error) {
	scenario, err := scenario.With(v).AsAdventure()
	if err != nil {
		return ReplayResult{}, err
	}
	s.Trials, v.Base = DefaultTrials, nil
	e, legs, err := s.setOut(scenario, 1, []scenarios.Variant{v})
	if err != nil {
		return ReplayResult{}, err
	}
	l, wanted := legs[0], play.Wanted{Death: death}
	if death && !l.Wounds() {
		return ReplayResult{}, fault.New("died", "nobody can die here, as there is no fight or hurt; leave this out")
	}
	if ending != "" {
		i, err := names.Pick[int]("ending", ending, l.Endings)
		if wanted.Ending = &i; err != nil {
			return ReplayResult{}, fault.In("ending", err)
		}
	}
	const patience = 4
	searched := (patience*e.usual + sim.BlockSize - 1) / sim.BlockSize * sim.BlockSize
	told, err := play.ReplayOf(ctx, e.options(searched), l.Adventure, wanted)
	return ReplayResult{
		Sampling: Sampling{Seed: s.Seed, Trials: cmp.Or(told.Trial, searched)}, Name: scenario.Name, Conditions: l.Conditions,
		Found: told.Trial > 0, Log: append([]story.Line{}, told.Lines...),
	}, err
}
