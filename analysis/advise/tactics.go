package advise

import (
	"cmp"
	"context"
	"slices"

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
	Orders   string                  `json:"orders,omitempty"`
	GangUp   string                  `json:"gang_up,omitempty"`
	Hold     string                  `json:"hold,omitempty"`
	// Retreat is a number of fallen. NeverRetreat says to remove the file's.
	Retreat      *int `json:"retreat,omitempty"`
	NeverRetreat bool `json:"never_retreat,omitempty"`

	// Step is nil for a character's. Nth counts it among those written, from 0.
	Step *model.Step `json:"-"`
	Nth  int         `json:"-"`
}

// Search looks for the choices that serve a metric best in an adventure: when to call
// on Fate, and how to fight. Only those of the characters shown are changed.
func Search(
	ctx context.Context, settings experiment.Settings, scenario *model.Scenario, v model.Variant, m metric.Metric,
) (TacticsResult, error) {
	r := TacticsResult{
		Name: scenario.Name, Conditions: experiment.ConditionsOf(scenario, v), Metric: m, Tactics: []*Tactic{},
	}
	s := &search{Experiment: experiment.New(settings), metric: m}
	s.written = s.Case(r.Scenario)
	s.best = s.written
	const reportRuns = 0.5
	if err := s.SettleFor(ctx, reportRuns, s.written); err != nil {
		return r, err
	}
	if err := s.run(ctx); err != nil {
		return r, err
	}
	r.AsWritten = s.written.PartyStats()
	r.Advised = s.best.PartyStats()
	s.Want(s.measure(s.best).Less(s.measure(s.written)), &r.Change)
	if err := s.Play(ctx, s.Trials, s.Seed); err != nil {
		return r, err
	}
	r.Sampling = s.Sampling
	r.Tried = s.tried
	r.Improved = s.plan != nil
	r.Planned = s.best.Scenario
	r.listTactics(s.plan)
	return r, nil
}

// listTactics gathers a plan's choices: the characters' first, and then the steps' in order.
func (r *TacticsResult) listTactics(plan []choice) {
	slices.SortStableFunc(plan, func(a, b choice) int { return cmp.Or(a.step-b.step, a.seat-b.seat) })
	var t *Tactic
	for i, c := range plan {
		if i == 0 || c.step != plan[i-1].step || c.whole().seat != plan[i-1].whole().seat {
			t = r.newTactic(c.place)
			r.Tactics = append(r.Tactics, t)
		}
		r.Edits = append(r.Edits, c.Edits...)
		if t.Step == nil {
			t.setOwn(c.key, r.Planned.Characters[c.seat])
			continue
		}
		switch fight := t.Step.Fight; c.key {
		case keepBack:
			t.KeepBack = append(t.KeepBack, estimate.Entry[float64]{
				Name: r.Planned.Characters[c.seat].Name, Value: float64(t.Step.KeepBack[c.seat]),
			})
		case "fate_on":
			t.FateOn = append([]string{}, t.Step.FateOn.Names()...)
		case "gang_up":
			t.GangUp = fight.GangUp.String()
		case "hold":
			t.Hold = fight.Hold.String()
		case "retreat":
			t.Retreat, t.NeverRetreat = fight.Retreat, fight.Retreat == nil
		}
	}
}

func (r *TacticsResult) newTactic(p place) *Tactic {
	if p.step == nowhere {
		return &Tactic{Character: r.Planned.Characters[p.seat].Name}
	}
	step := r.Planned.AllSteps()[p.step]
	return &Tactic{Label: step.Label, Line: step.Line, Step: step, Nth: p.step}
}

func (t *Tactic) setOwn(key string, c model.Character) {
	switch key {
	case "fate_on":
		t.FateOn = append([]string{}, c.FateOn.Names()...)
	case "target":
		t.Target = append([]string{}, c.Targets...)
	case "defence":
		t.Defence = c.Defence.String()
	case "aim":
		t.Aim = c.Aim.String()
	case "orders":
		t.Orders = c.Orders.String()
	}
}
