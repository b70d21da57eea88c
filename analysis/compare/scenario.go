package compare

import (
	"context"
	"math"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/combat"
	"github.com/fateroll/fateroll/sim/metric"
)

// A InScenario is the answer of [Compare]. Cells holds those of every view in turn.
type InScenario struct {
	experiment.Sampling
	Name   string        `json:"name"`
	Metric metric.Metric `json:"metric"`
	// Skill is the one whose ML is swept, if any is.
	Skill string            `json:"skill,omitempty"`
	Who   []string          `json:"who"`
	Cells []*ScenarioCell   `json:"cells"`
	Views [][]*ScenarioCell `json:"-"`
}

// A ScenarioCell is one combination. What is not swept is nil.
type ScenarioCell struct {
	Aura    *int            `json:"aura"`
	ML      *int            `json:"ml"`
	Sunsign *string         `json:"sunsign"`
	Rules   *string         `json:"rules"`
	Points  *int            `json:"fate_points"`
	Value   estimate.Figure `json:"value"`
	// These are nil in a linear scenario.
	WithFate    *experiment.Headlines `json:"with_fate,omitempty"`
	WithoutFate *experiment.Headlines `json:"without_fate,omitempty"`
	Gain        *experiment.Gain      `json:"gain,omitempty"`

	Conditions experiment.Conditions `json:"-"`
}

// Scenario works out a metric in each variant of some views. A character's metric is over those shown.
func Scenario(ctx context.Context, s experiment.Settings, scenario *model.Scenario, m metric.Metric, views ...[]model.Variant) (InScenario, error) {
	r := InScenario{Sampling: experiment.Sampling{Seed: s.Seed}, Name: scenario.Name, Metric: m}
	all, err := experiment.Variants(s, scenario, slices.Concat(views...))
	if err != nil {
		return r, err
	}
	for _, c := range all {
		cell := &ScenarioCell{Aura: c.Aura, ML: c.Variant.ML, Sunsign: c.Sunsign, Points: c.Variant.Points, Conditions: c}
		if r.Cells = append(r.Cells, cell); c.Variant.Rules != nil {
			cell.Rules = &c.Rules
		}
		for _, who := range c.Scenario.Cast() {
			if _, err := who.Fighter().Check(who.Skills); err != nil {
				return r, fault.In("ml", err)
			}
		}
	}
	for _, c := range scenario.Cast() {
		r.Who = append(r.Who, c.Name)
	}
	rest := r.Cells
	for _, view := range views {
		r.Views, rest = append(r.Views, rest[:len(view)]), rest[len(view):]
	}
	if scenario.Solvable() {
		return r, r.solve(ctx, s)
	}
	e := experiment.New(s)
	for _, cell := range r.Cells {
		c := e.Case(cell.Conditions.Scenario)
		cell.Gain, cell.WithFate, cell.WithoutFate = c.Gain(), c.Headlines(nil), c.WithoutFate().Headlines(nil)
		e.Want(c.Measure(m, scenario.Seats()...), &cell.Value)
	}
	const mostRuns = 4
	err = e.Run(ctx, min(mostRuns, math.Sqrt(float64(len(r.Cells)))))
	r.Sampling = e.Sampling
	return r, err
}

func (r *InScenario) solve(ctx context.Context, s experiment.Settings) error {
	var scenarios []*model.Scenario
	for _, cell := range r.Cells {
		scenarios = append(scenarios, cell.Conditions.Scenario)
	}
	figures, err := experiment.MeasureExactly(ctx, s, r.Metric, scenarios)
	for i, f := range figures {
		r.Cells[i].Value = f
	}
	return err
}

// MainSkill is Melee where there is a fight, and otherwise the skill that is tested most. It is "" if there is neither.
func MainSkill(s *model.Scenario) (name string) {
	if s.Has(harn.KindFight) {
		return combat.Melee.String()
	}
	tests, most := map[harn.Skill]int{}, 0
	for _, step := range s.AllSteps() {
		for _, c := range s.Cast() {
			if step.Kind == harn.KindTest && step.Who.Includes(c) {
				tests[step.Skill] += step.Times
			}
		}
		if tests[step.Skill] > most {
			name, most = step.SkillName, tests[step.Skill]
		}
	}
	return name
}
