package advise

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/metric"
)

// A TacticsResult is the answer of [Search].
type TacticsResult struct {
	experiment.Sampling
	Name string `json:"name"`
	experiment.Conditions
	Metric metric.Metric `json:"metric"`
	// Improved says that the plan beat the file, on dice that the search never saw.
	// If not, the plan is empty and Advised is AsWritten.
	Improved  bool                   `json:"improved"`
	Change    estimate.Figure        `json:"change"`
	Tactics   []*Tactic              `json:"plan"`
	AsWritten *experiment.PartyStats `json:"as_written"`
	Advised   *experiment.PartyStats `json:"advised"`
	Tried     int                    `json:"plans_tried"`

	// Edits make the plan, and Planned is the scenario with them.
	Edits   []model.Edit    `json:"-"`
	Planned *model.Scenario `json:"-"`
}

// A Tactic is the keys to set on one step, or on one character.
type Tactic struct {
	Label     string `json:"label,omitempty"`
	Line      int    `json:"line,omitempty"`
	Character string `json:"character,omitempty"`
	// KeepBack has all who may take the step.
	KeepBack estimate.Named[float64] `json:"keep_back,omitempty"`
	FateOn   []string                `json:"fate_on,omitzero"`
	Target   []string                `json:"target,omitzero"`
	Defence  string                  `json:"defence,omitempty"`
	Aim      string                  `json:"aim,omitempty"`
	GangUp   string                  `json:"gang_up,omitempty"`
	Hold     string                  `json:"hold,omitempty"`
	// Retreat is a number of fallen. NeverRetreat says to remove the file's.
	Retreat      *int `json:"retreat,omitempty"`
	NeverRetreat bool `json:"never_retreat,omitempty"`

	Step *model.Step `json:"-"`
}

// Search looks for the choices that serve a metric best in an adventure: when to call
// on Fate, and how to fight. Only those of the characters shown are changed.
func Search(ctx context.Context, settings experiment.Settings, scenario *model.Scenario, v model.Variant, m metric.Metric) (r TacticsResult, err error) {
	r = TacticsResult{Name: scenario.Name, Conditions: experiment.ConditionsOf(scenario, v), Metric: m, Tactics: []*Tactic{}}
	s := &search{Experiment: experiment.New(settings), scenario: scenario, variant: v, metric: m}
	s.best = s.Case(r.Scenario)
	written := s.best
	if err := s.SettleFor(ctx, 0.5, written); err != nil {
		return r, err
	}
	if err := s.run(ctx); err != nil {
		return r, err
	}
	r.AsWritten, r.Advised = written.PartyStats(), s.best.PartyStats()
	s.Want(s.measure(s.best).Less(s.measure(written)), &r.Change)
	if err := s.Play(ctx, s.Trials, s.Seed); err != nil {
		return r, err
	}
	if r.Sampling, r.Tried, r.Improved = s.Sampling, s.tried, r.Change.Favours(m); !r.Improved {
		r.Change, r.Advised, r.Planned = estimate.Inexact(&estimate.Simulated{}), r.AsWritten, r.Scenario
		return r, nil
	}
	r.Edits, r.Planned = s.edits, s.best.Scenario
	r.listTactics()
	return r, nil
}

// listTactics gathers the edits: the characters' first, and then the steps' in order.
func (r *TacticsResult) listTactics() {
	seatOf := func(e model.Edit) int {
		seat, _ := r.Planned.SeatOf(cmp.Or(e.Entry, e.Who)) // An edit of no one's comes first.
		return seat
	}
	slices.SortStableFunc(r.Edits, func(a, b model.Edit) int { return cmp.Or(a.Step-b.Step, seatOf(a)-seatOf(b)) })
	steps := r.Planned.AllSteps()
	for i, e := range r.Edits {
		if i == 0 || e.Step != r.Edits[i-1].Step || e.Who != r.Edits[i-1].Who {
			r.Tactics = append(r.Tactics, &Tactic{Character: e.Who})
		}
		t := r.Tactics[len(r.Tactics)-1]
		if e.Step > 0 {
			t.Step = steps[e.Step-1]
			t.Label, t.Line = t.Step.Label, t.Step.Line
		}
		list := slices.DeleteFunc(strings.Split(e.Value, "+"), func(word string) bool { return word == "none" })
		switch e.Key {
		case keepBack:
			t.KeepBack = append(t.KeepBack, estimate.Entry[float64]{Name: e.Entry, Value: float64(t.Step.KeepBack[seatOf(e)])})
		case "fate_on":
			t.FateOn = list
		case "target":
			t.Target = list
		case "retreat":
			t.Retreat, t.NeverRetreat = t.Step.Encounter.Retreat, t.Step.Encounter.Retreat == nil
		default:
			*map[string]*string{"defence": &t.Defence, "aim": &t.Aim, "gang_up": &t.GangUp, "hold": &t.Hold}[e.Key] = e.Value
		}
	}
}
