// Package compare sweeps one test, or a whole scenario, over Aura, ML, sunsign and rules.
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

// InScenario is the answer of [Scenario]. Cells holds those of every view in turn.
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
	Aura    *int    `json:"aura"`
	ML      *int    `json:"ml"`
	Sunsign *string `json:"sunsign"`
	Rules   *string `json:"rules"`
	Points  *int    `json:"fate_points"`
	// Values and Set are as in [experiment.Conditions].
	Values estimate.Named[float64] `json:"values,omitempty"`
	Set    []string                `json:"set,omitempty"`
	Value  estimate.Figure         `json:"value"`
	// These are nil in a linear scenario.
	WithFate    *experiment.Headlines `json:"with_fate,omitempty"`
	WithoutFate *experiment.Headlines `json:"without_fate,omitempty"`
	Gain        *experiment.Gain      `json:"gain,omitempty"`

	Conditions experiment.Conditions `json:"-"`
}

// Scenario works out a metric in each variant of some views.
// A character's metric is over those shown, and Fate's worth is that of their own.
func Scenario(
	ctx context.Context, s experiment.Settings, scenario *model.Scenario, m metric.Metric, views ...[]model.Variant,
) (InScenario, error) {
	r := InScenario{Name: scenario.Name, Metric: m}
	all, err := experiment.Variants(s, scenario, slices.Concat(views...))
	if err != nil {
		return r, err
	}
	e := experiment.New(s)
	for _, v := range all {
		for _, who := range v.Scenario.Cast() {
			if _, err := who.Fighter().Check(who.Skills); err != nil {
				return r, fault.In("ml", err)
			}
		}
		cell := &ScenarioCell{
			Aura: v.Aura, ML: v.Variant.ML, Sunsign: v.Sunsign, Points: v.Variant.Points, Values: v.Values,
			Set: v.Set, Conditions: v,
		}
		if v.Variant.Rules != nil {
			cell.Rules = &v.Rules
		}
		c := e.Case(v.Scenario).Against(e.Case(v.Scenario.WithoutFate(scenario.Shown)))
		cell.Gain = c.Gain()
		cell.WithFate = c.Headlines(nil)
		cell.WithoutFate = c.WithoutFate().Headlines(nil)
		e.Want(c.Measure(m, scenario.Seats()...), &cell.Value)
		r.Cells = append(r.Cells, cell)
	}
	for _, c := range scenario.Cast() {
		r.Who = append(r.Who, c.Name)
	}
	rest := r.Cells
	for _, view := range views {
		r.Views = append(r.Views, rest[:len(view)])
		rest = rest[len(view):]
	}
	const mostRuns = 4
	err = e.Run(ctx, min(mostRuns, math.Sqrt(float64(len(r.Cells)))))
	r.Sampling = e.Sampling
	return r, err
}

// MainSkill is Melee where there is a fight, and otherwise the skill on which most depends between two
// MLs, as measured.
// It is "" if the characters shown take no test.
func MainSkill(ctx context.Context, s experiment.Settings, scenario *model.Scenario, low, high int) (string, error) {
	if scenario.Has(harn.KindFight) {
		return combat.Melee.String(), nil
	}
	e := experiment.New(s)
	if err := e.SettleFor(ctx, 1, e.Case(scenario)); err != nil {
		return "", err
	}
	var tests []*model.Step
	var effects []experiment.Quantity
	for _, step := range scenario.StepsOf(harn.KindTest) {
		isNew := !slices.ContainsFunc(tests, func(other *model.Step) bool { return other.Skill == step.Skill })
		if !isNew || !slices.ContainsFunc(scenario.Cast(), step.Who.Includes) {
			continue
		}
		at := func(ml int) experiment.Quantity {
			c := e.Case(scenario.With(model.Variant{ML: &ml, Skill: step.Skill, Among: scenario.Shown}))
			return c.Measure(experiment.PlayedFor(scenario), scenario.Seats()...)
		}
		tests = append(tests, step)
		effects = append(effects, at(high).Less(at(low)))
	}
	const runs = 0.05
	figures, err := e.Try(ctx, e.Allowance(runs), effects...)
	if err != nil || tests == nil {
		return "", err
	}
	main := 0
	for i, f := range figures {
		if estimate.Difference(math.Abs(f.Value()), math.Abs(figures[main].Value())) > 0 {
			main = i
		}
	}
	return tests[main].SkillName, nil
}
