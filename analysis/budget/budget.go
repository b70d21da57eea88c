package budget

import (
	"cmp"
	"context"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/run"
	"github.com/fateroll/fateroll/internal/fault"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/metric"
)

// A Result is the answer of [Budget]: one Allowance, or one for each variant.
type Result struct {
	experiment.Sampling
	Name   string        `json:"name"`
	Target *metric.Bound `json:"target"`
	// Targets has all of them, if there are several.
	Targets []metric.Bound `json:"targets,omitempty"`
	*Allowance
	Variants []*Allowance `json:"variants,omitempty"`
}

// Allowances lists the one allowance, or the variants.
func (r Result) Allowances() []*Allowance { return experiment.OneOrMany(r.Allowance, r.Variants) }

// An Allowance is how a party fares on each starting amount of Fate Points.
type Allowance struct {
	experiment.Conditions
	// Characters and Party are set if the scenario is solvable. In Party, everyone starts with the same amount.
	Characters []CharacterBudget `json:"characters,omitempty"`
	Party      []PartyBudget     `json:"party,omitempty"`
	// Recommended is the least amount that meets the targets for the whole party, if there is one.
	Recommended *int `json:"recommended"`
	// The rest are set if it is not.
	Budgets     []*PlayedBudget        `json:"budgets,omitempty"`
	WithoutFate *experiment.PartyStats `json:"without_fate,omitempty"`
	Prices      *PartyPrices           `json:"exchange,omitempty"`
	// Funded has the conditions of each amount.
	Funded []experiment.Conditions `json:"-"`
}

// A CharacterBudget is how one character fares on each starting amount.
type CharacterBudget struct {
	Name string `json:"name"`
	// Recommended is the least amount that meets the targets, if there is one.
	Recommended *int        `json:"recommended"`
	Budgets     []BudgetRow `json:"budgets"`
	Prices      Prices      `json:"exchange"`
}

// A BudgetRow is a character's outcome from one starting amount.
type BudgetRow struct {
	FatePoints int `json:"fate_points"`
	// LastPoint is the exact gain less that from one point fewer; nil at 0 points.
	LastPoint *float64 `json:"last_point"`
	experiment.CharacterOutcome
}

// A PartyBudget is the party's outcome from one starting amount.
type PartyBudget struct {
	FatePoints   int             `json:"fate_points"`
	AnyoneRanDry estimate.Figure `json:"anyone_ran_dry"`
	// Gain is the sum of everyone's exact gain.
	Gain float64 `json:"gain"`
}

// A PlayedBudget is the party's fortunes on one amount.
type PlayedBudget struct {
	FatePoints int `json:"fate_points"`
	*experiment.Verdict
	*experiment.PartyStats
	Gain *experiment.Gain `json:"gain"`
	// Change is from the amount before.
	Change *experiment.Headlines `json:"change,omitempty"`
}

// UsualBudgets are the starting amounts to try unless the user lists others.
var UsualBudgets = []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}

// Budget plays any scenario from each starting amount of Fate Points.
func Budget(ctx context.Context, s experiment.Settings, scenario *model.Scenario, amounts []int, targets []metric.Bound, variants ...model.Variant) (r Result, err error) {
	if amounts = slices.Compact(slices.Sorted(slices.Values(amounts))); len(amounts) == 0 {
		return r, fault.Lacking.New("a budget needs a starting amount of Fate Points").Fix("list at least one")
	}
	written, err := experiment.Variants(s, scenario, variants)
	var funded []model.Variant
	for i := 0; i < len(written) && len(funded) <= s.Bounds().Cells; i++ {
		for _, points := range amounts {
			v := written[i].Variant
			v.Points = &points
			funded = append(funded, v)
		}
	}
	rows, rowsErr := experiment.Variants(s, scenario, funded)
	if err := cmp.Or(err, rowsErr); err != nil {
		return r, err
	}
	var all []*Allowance
	var claims [][]*experiment.Claim
	for i, c := range written {
		all = append(all, &Allowance{Conditions: c, Funded: rows[i*len(amounts):][:len(amounts)]})
	}
	for _, row := range rows {
		claims = append(claims, experiment.Claims(targets, row.Scenario.Characters))
	}
	work := simulateBudgets
	if rows[0].Scenario.Solvable() {
		work = solveBudgets
	}
	if r.Sampling, err = work(ctx, s, all, claims); err != nil {
		return r, err
	}
	for i, a := range all {
		a.recommend(amounts, claims[i*len(amounts):][:len(amounts)])
	}
	r.Name = scenario.Name
	r.Target, r.Targets = experiment.FirstAndAll(targets)
	r.Allowance, r.Variants = experiment.Split(all)
	return r, nil
}

func (a *Allowance) recommend(amounts []int, claims [][]*experiment.Claim) {
	least := func(concerns func(*experiment.Claim) bool) *int {
		for i, all := range claims {
			if all != nil && !slices.ContainsFunc(all, func(c *experiment.Claim) bool { return concerns(c) && !c.Met }) {
				return &amounts[i]
			}
		}
		return nil
	}
	a.Recommended = least(func(*experiment.Claim) bool { return true })
	for i, own := range a.Characters {
		a.Characters[i].Recommended = least(func(c *experiment.Claim) bool { return c.Who == nil || *c.Who == own.Name })
	}
	for i, b := range a.Budgets {
		b.Verdict = experiment.VerdictOf(claims[i])
	}
}

func simulateBudgets(ctx context.Context, s experiment.Settings, all []*Allowance, claims [][]*experiment.Claim) (experiment.Sampling, error) {
	e, next := experiment.New(s), claims
	for _, a := range all {
		var before *experiment.Case
		for _, row := range a.Funded {
			c := e.Case(row.Scenario)
			b := &PlayedBudget{FatePoints: *row.Variant.Points, Gain: c.Gain(), PartyStats: c.PartyStats()}
			if before != nil {
				b.Change = c.Headlines(before)
			}
			c.Claim(next[0])
			a.Budgets, before, next = append(a.Budgets, b), c, next[1:]
		}
		a.WithoutFate, a.Prices = e.Case(a.Funded[0].Scenario).WithoutFate().PartyStats(), wantPrices(e, a.Scenario)
	}
	if err := e.Run(ctx, 2); err != nil {
		return e.Sampling, err
	}
	for _, a := range all {
		a.Prices.convert()
	}
	return e.Sampling, e.Judge(ctx, claims...)
}

func solveBudgets(ctx context.Context, s experiment.Settings, all []*Allowance, claims [][]*experiment.Claim) (experiment.Sampling, error) {
	var outcomes []*run.Outcome
	load := experiment.NewWorkload(s)
	for _, a := range all {
		if err := load.AdmitAll(a.Scenario); err != nil { // Prices start from the file's own amounts.
			return experiment.Sampling{}, err
		}
		for _, row := range a.Funded {
			outcomes = append(outcomes, &run.Outcome{Conditions: row})
		}
	}
	sampling, err := run.Solve(ctx, s, outcomes, claims)
	for i := 0; err == nil && i < len(all); i++ {
		a := all[i]
		byAmount := outcomes[i*len(a.Funded):][:len(a.Funded)]
		for _, o := range byAmount {
			gain := 0.0
			for _, c := range o.Everyone {
				gain += c.Gain.Exact
			}
			a.Party = append(a.Party, PartyBudget{*o.Variant.Points, o.Party.AnyoneRanDry, estimate.Tidy(gain)})
		}
		a.Characters = make([]CharacterBudget, len(a.Scenario.Cast()))
		err = s.Each(ctx, len(a.Characters), func(c int) { a.fillCharacter(ctx, c, byAmount) })
	}
	return sampling, err
}

func (a *Allowance) fillCharacter(ctx context.Context, c int, byAmount []*run.Outcome) {
	character := a.Scenario.Cast()[c]
	b := CharacterBudget{Name: character.Name, Prices: exactPrices(ctx, a.Scenario, character)}
	gains := map[int]float64{}
	for i, o := range byAmount {
		row := BudgetRow{FatePoints: a.Party[i].FatePoints, CharacterOutcome: o.Characters[c]}
		gains[row.FatePoints] = row.Gain.Exact
		if character.Points = row.FatePoints - 1; character.Points >= 0 {
			fewer, known := gains[character.Points]
			if !known {
				fewer = experiment.ModelOf(a.Scenario, character).Solve(ctx).Of(metric.Gain).Exact
			}
			row.LastPoint = new(estimate.Tidy(estimate.Difference(row.Gain.Exact, fewer)))
		}
		b.Budgets = append(b.Budgets, row)
	}
	a.Characters[c] = b
}
