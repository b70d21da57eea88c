package analysis

import (
	"context"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
	"github.com/fateroll/fateroll/sim/play"
)

// An AdventureResult is the answer of [RunAdventure]: one outcome, or one for each variant.
type AdventureResult struct {
	Sampling
	Name   string        `json:"name"`
	Target *metric.Bound `json:"target,omitempty"`
	*AdventureOutcome
	Variants []*AdventureOutcome `json:"variants,omitempty"`
}

// Outcomes lists the one outcome, or the variants.
func (r AdventureResult) Outcomes() []*AdventureOutcome {
	return oneOrMany(r.AdventureOutcome, r.Variants)
}

// An AdventureOutcome is how a party fares, with Fate and without.
type AdventureOutcome struct {
	Conditions
	*Verdict
	WithFate    *Fortunes `json:"with_fate"`
	WithoutFate *Fortunes `json:"without_fate"`
	Gain        struct {
		Goal       estimate.Figure `json:"goal"`
		AnyoneDied estimate.Figure `json:"anyone_died"`
	} `json:"gain"`
	Defaults []Default `json:"defaults,omitempty"`
}

// A Default names the skills, and "armour", for which defaults stood in for someone.
type Default struct {
	Name string   `json:"name"`
	For  []string `json:"for"`
}

// DefaultsOf lists all that stood in, in an adventure's fights and hurts.
func DefaultsOf(s *scenarios.Scenario) (all []Default) {
	steps := s.AllSteps()
	wounds := slices.ContainsFunc(steps, func(step *scenarios.Step) bool { return step.Kind == harn.KindFight || step.Kind == harn.KindHurt })
	for _, c := range s.Characters {
		takes := func(kind harn.Kind) bool {
			return slices.ContainsFunc(steps, func(step *scenarios.Step) bool { return step.Kind == kind && step.Who.Includes(c) })
		}
		_, missing := c.Fighter()
		fights, isHurt := takes(harn.KindFight), takes(harn.KindHurt)
		missing = slices.DeleteFunc(missing, func(name string) bool {
			matters := fights || wounds && name == "Physician" || isHurt && slices.Contains([]string{"Shock", "Strength", "armour"}, name)
			return !matters
		})
		if len(missing) > 0 {
			all = append(all, Default{c.Name, missing})
		}
	}
	for _, foe := range s.Foes {
		if _, missing := foe.Fighter(); len(missing) > 0 {
			all = append(all, Default{foe.Name, missing})
		}
	}
	return all
}

// RunAdventure plays an adventure, as it stands or in each of the variants. target may be nil.
func RunAdventure(ctx context.Context, s Settings, scenario *scenarios.Scenario, target *metric.Bound, variants ...scenarios.Variant) (AdventureResult, error) {
	e, legs, err := s.setOut(scenario, 2, variants)
	if err != nil {
		return AdventureResult{}, err
	}
	var outcomes []*AdventureOutcome
	for _, l := range legs {
		both, gains, err := e.compare(ctx, l, l.Adventure, l.WithoutFate(), play.Contrast{Metric: metric.Goal}, play.Contrast{Metric: metric.AnyoneDied})
		if err != nil {
			return AdventureResult{}, err
		}
		o := &AdventureOutcome{Conditions: l.Conditions, WithFate: both[0], WithoutFate: both[1], Defaults: DefaultsOf(l.Scenario)}
		o.Gain.Goal, o.Gain.AnyoneDied = gains[0], gains[1]
		if o.Verdict, err = e.verdict(ctx, l, o.WithFate, target, l.Scenario.Cast()); err != nil {
			return AdventureResult{}, err
		}
		outcomes = append(outcomes, o)
	}
	result := AdventureResult{Sampling: e.Sampling, Name: scenario.Name, Target: target}
	result.AdventureOutcome, result.Variants = split(outcomes)
	return result, nil
}

// An AdventureBudgetResult is the answer of [BudgetAdventure]: one allowance, or one for each variant.
type AdventureBudgetResult struct {
	Sampling
	Name   string        `json:"name"`
	Target *metric.Bound `json:"target"`
	*AdventureAllowance
	Variants []*AdventureAllowance `json:"variants,omitempty"`
}

// Allowances lists the one allowance, or the variants.
func (r AdventureBudgetResult) Allowances() []*AdventureAllowance {
	return oneOrMany(r.AdventureAllowance, r.Variants)
}

// An AdventureAllowance is how a party fares when everyone starts with each amount.
type AdventureAllowance struct {
	Conditions
	// Recommended is the least amount that meets the target for the whole party, if there is one.
	Recommended *int              `json:"recommended"`
	Budgets     []AdventureBudget `json:"budgets"`
	WithoutFate *Fortunes         `json:"without_fate"`
}

// An AdventureBudget is the party's fortunes on one amount. Amounts past the recommended one are not judged.
type AdventureBudget struct {
	FatePoints int `json:"fate_points"`
	*Verdict
	*Fortunes
}

// BudgetAdventure plays an adventure from each starting amount of Fate Points. target may be nil.
func BudgetAdventure(ctx context.Context, s Settings, scenario *scenarios.Scenario, amounts []int, target *metric.Bound, variants ...scenarios.Variant) (AdventureBudgetResult, error) {
	variants, amounts = orAsItStands(variants), slices.Compact(slices.Sorted(slices.Values(amounts)))
	// Each variant's first leg is played without Fate.
	e, legs, err := s.setOut(scenario, 1, funded(variants, append([]int{0}, amounts...)))
	if err != nil {
		return AdventureBudgetResult{}, err
	}
	var all []*AdventureAllowance
	for group := range slices.Chunk(legs, 1+len(amounts)) {
		a := &AdventureAllowance{Conditions: group[0].Conditions}
		a.WithoutFate, err = e.fortunes(ctx, group[0], group[0].WithoutFate(), e.Sampling.Trials)
		for i := 0; err == nil && i < len(amounts); i++ {
			l, b := group[1+i], AdventureBudget{FatePoints: amounts[i]}
			if b.Fortunes, err = e.fortunes(ctx, l, l.Adventure, e.Sampling.Trials); err == nil && a.Recommended == nil {
				b.Verdict, err = e.verdict(ctx, l, b.Fortunes, target, l.Scenario.Characters)
			}
			if a.Budgets = append(a.Budgets, b); b.Verdict != nil && b.Met {
				a.Recommended = &amounts[i]
			}
		}
		if err != nil {
			return AdventureBudgetResult{}, err
		}
		all = append(all, a)
	}
	result := AdventureBudgetResult{Sampling: e.Sampling, Name: scenario.Name, Target: target}
	result.AdventureAllowance, result.Variants = split(all)
	return result, nil
}
