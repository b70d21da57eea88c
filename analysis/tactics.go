package analysis

import (
	"context"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/adventure"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/play"
)

// A TacticsResult is the answer of [AdviseAdventure].
type TacticsResult struct {
	Sampling
	Name string `json:"name"`
	Conditions
	Metric metric.Metric `json:"metric"`
	// Improved says that the plan beat the file, on dice that the search never saw.
	// If not, the plan is empty and Advised is AsWritten.
	Improved  bool            `json:"improved"`
	Change    estimate.Figure `json:"change"`
	Plan      []Tactic        `json:"plan"`
	AsWritten *Fortunes       `json:"as_written"`
	Advised   *Fortunes       `json:"advised"`
	Tried     int             `json:"plans_tried"`
}

// A Tactic is the keys to set on one step, or on one character.
type Tactic struct {
	Label     string `json:"label,omitempty"`
	Line      int    `json:"line,omitempty"`
	Character string `json:"character,omitempty"`
	// KeepBack has all who may take the step.
	KeepBack estimate.Named[float64] `json:"keep_back,omitempty"`
	FateOn   []string                `json:"fate_on,omitzero"`

	Step *adventure.Step `json:"-"`
}

// AdviseAdventure searches for the keep_back and fate_on that serve a metric best.
// Only the tactics of the characters shown are changed.
func AdviseAdventure(ctx context.Context, s Settings, scenario *scenarios.Scenario, v scenarios.Variant, which metric.Metric) (TacticsResult, error) {
	e, legs, err := s.setOut(scenario, 2, []scenarios.Variant{v})
	if err != nil {
		return TacticsResult{}, err
	}
	l, objective := legs[0], play.Contrast{Metric: which}
	for _, c := range l.Scenario.Cast() {
		objective.Seats = append(objective.Seats, c.Seat)
	}
	search := newSearch(e, l, objective)
	best, err := search.run(ctx)
	if err != nil {
		return TacticsResult{}, err
	}
	both, changes, err := e.compare(ctx, l, l.With(best), l.Adventure, objective)
	if err != nil {
		return TacticsResult{}, err
	}
	r := TacticsResult{
		Sampling: e.Sampling, Name: scenario.Name, Conditions: l.Conditions, Metric: which, Tried: search.tried,
		Improved: search.isBetter(changes[0].Simulated), Change: changes[0], Plan: planOf(l.Adventure, best), AsWritten: both[1], Advised: both[0],
	}
	if !r.Improved {
		r.Change, r.Plan, r.Advised = estimate.Inexact(&estimate.Simulated{}), []Tactic{}, r.AsWritten
	}
	return r, nil
}

func planOf(a *adventure.Adventure, t adventure.Tactics) (plan []Tactic) {
	for seat, m := range a.Party {
		if t.FateOn[seat] != a.FateOn[seat] {
			plan = append(plan, Tactic{Character: m.Name, FateOn: t.FateOn[seat].Names()})
		}
	}
	for id, step := range a.All {
		tactic := Tactic{Label: step.Label, Line: step.Line, Step: step}
		changed := slices.ContainsFunc(step.Seats, func(seat int) bool { return t.KeepBack[id][seat] != a.KeepBack[id][seat] })
		for i := 0; changed && i < len(step.Seats); i++ {
			seat := step.Seats[i]
			tactic.KeepBack = append(tactic.KeepBack, estimate.Entry[float64]{Name: a.Party[seat].Name, Value: float64(t.KeepBack[id][seat])})
		}
		if uses := t.FightFateOn[id]; uses != nil && *uses != *a.FightFateOn[id] {
			tactic.FateOn = uses.Names()
		}
		if tactic.KeepBack != nil || tactic.FateOn != nil {
			plan = append(plan, tactic)
		}
	}
	return plan
}
