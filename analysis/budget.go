package analysis

import (
	"context"
	"errors"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/metric"
)

// A BudgetResult is the answer of [Budget]: one Allowance, or one for each variant.
type BudgetResult struct {
	Sampling
	Name   string        `json:"name"`
	Target *metric.Bound `json:"target"`
	*Allowance
	Variants []*Allowance `json:"variants,omitempty"`
}

// Allowances lists the one allowance, or the variants.
func (r BudgetResult) Allowances() []*Allowance { return oneOrMany(r.Allowance, r.Variants) }

// An Allowance is how a party fares on each starting amount of Fate Points.
type Allowance struct {
	Conditions
	Characters []CharacterBudget `json:"characters"`
	// Party has everyone start with the same amount.
	Party []PartyBudget `json:"party"`
	// Recommended is the least amount that meets the target for the whole party, if there is one.
	Recommended *int `json:"recommended"`
}

// A CharacterBudget is how one character fares on each starting amount.
type CharacterBudget struct {
	Name string `json:"name"`
	// Recommended is the least amount that meets the target, if there is one.
	Recommended *int        `json:"recommended"`
	Budgets     []BudgetRow `json:"budgets"`
	Exchange    Exchange    `json:"exchange"`
}

// A BudgetRow is a character's outcome from one starting amount.
type BudgetRow struct {
	FatePoints int `json:"fate_points"`
	// LastPoint is the exact gain less that from one point fewer; nil at 0 points.
	LastPoint *float64 `json:"last_point"`
	CharacterOutcome
}

// A PartyBudget is the party's outcome from one starting amount.
type PartyBudget struct {
	FatePoints   int             `json:"fate_points"`
	AnyoneRanDry estimate.Figure `json:"anyone_ran_dry"`
	// Gain is the sum of everyone's exact gain.
	Gain float64 `json:"gain"`
}

// UsualBudgets are the starting amounts to try unless the user lists others.
var UsualBudgets = []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}

// Budget plays a scenario from each starting amount of Fate Points. target may be nil.
func Budget(ctx context.Context, s Settings, scenario *scenarios.Scenario, amounts []int, target *metric.Bound, variants ...scenarios.Variant) (BudgetResult, error) {
	variants, amounts = orAsItStands(variants), slices.Compact(slices.Sorted(slices.Values(amounts)))
	if len(amounts) == 0 {
		return BudgetResult{}, errors.New("a budget needs at least one starting amount of Fate Points")
	}
	if _, err := s.admitVariants(scenario, variants); err != nil { // Exchange rates start from the file's own amounts.
		return BudgetResult{}, err
	}
	outcomes, sampling, err := s.outcomes(ctx, scenario, funded(variants, amounts))
	if err != nil {
		return BudgetResult{}, err
	}
	result := BudgetResult{Sampling: sampling, Name: scenario.Name, Target: target}
	for i, v := range variants {
		byAmount := outcomes[i*len(amounts):][:len(amounts)]
		a := &Allowance{Conditions: conditionsOf(scenario, v), Characters: make([]CharacterBudget, len(scenario.Cast()))}
		for j, o := range byAmount {
			gain := 0.0
			for _, c := range o.everyone {
				gain += c.Gain.Exact
			}
			a.Party = append(a.Party, PartyBudget{amounts[j], o.Party.AnyoneRanDry, estimate.Tidy(gain)})
			if target != nil && a.Recommended == nil && o.everyoneMeets(*target) {
				a.Recommended = &amounts[j]
			}
		}
		if err := s.each(ctx, len(a.Characters), func(c int) { a.fillCharacter(ctx, c, byAmount, target) }); err != nil {
			return BudgetResult{}, err
		}
		result.Variants = append(result.Variants, a)
	}
	result.Allowance, result.Variants = split(result.Variants)
	return result, nil
}

// funded gives each variant each starting amount.
func funded(variants []scenarios.Variant, amounts []int) (all []scenarios.Variant) {
	for _, v := range variants {
		for _, points := range amounts {
			v.Points = &points
			all = append(all, v)
		}
	}
	return all
}

func (a *Allowance) fillCharacter(ctx context.Context, c int, byAmount []*Outcome, target *metric.Bound) {
	character := a.Scenario.Cast()[c]
	b := CharacterBudget{Name: character.Name, Exchange: exchangeRates(ctx, a.Scenario, character)}
	gains := map[int]float64{}
	for i, o := range byAmount {
		row := BudgetRow{FatePoints: a.Party[i].FatePoints, CharacterOutcome: o.Characters[c]}
		gains[row.FatePoints] = row.Gain.Exact
		if character.Points = row.FatePoints - 1; character.Points >= 0 {
			fewer, known := gains[character.Points]
			if !known {
				fewer = modelOf(a.Scenario, character).Solve(ctx).Of(metric.Gain).Exact
			}
			row.LastPoint = new(estimate.Tidy(estimate.Difference(row.Gain.Exact, fewer)))
		}
		if target != nil && b.Recommended == nil && o.Figure(c, target.Metric).Meets(*target) {
			b.Recommended = &row.FatePoints
		}
		b.Budgets = append(b.Budgets, row)
	}
	a.Characters[c] = b
}

// Figure returns a metric of the nth character, or of the party.
func (o *Outcome) Figure(nth int, which metric.Metric) estimate.Figure {
	if which == metric.AnyoneRanDry {
		return o.Party.AnyoneRanDry
	}
	return *o.Characters[nth].Of(which)
}

func (o *Outcome) everyoneMeets(target metric.Bound) bool {
	if target.Metric == metric.AnyoneRanDry {
		return o.Party.AnyoneRanDry.Meets(target)
	}
	return !slices.ContainsFunc(o.everyone, func(c CharacterOutcome) bool { return !c.Of(target.Metric).Meets(target) })
}
