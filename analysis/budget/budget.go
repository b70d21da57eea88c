// Package budget says how a party fares on each starting amount of Fate Points.
package budget

import (
	"context"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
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
	// Designs is set where there are targets, and lists of Auras or sunsigns.
	Designs []Design `json:"designs,omitempty"`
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
	// Enough is the amount past which a further point adds little, if one of those tried is. Worth is what it goes by.
	Enough *int          `json:"enough"`
	Worth  metric.Metric `json:"-"`
	// Rows has the figures of each amount.
	Rows []*Row `json:"-"`
}

// A CharacterBudget is how one character fares on each starting amount.
type CharacterBudget struct {
	Name string `json:"name"`
	// Recommended is the least amount that meets the targets, if there is one.
	Recommended *int       `json:"recommended"`
	Budgets     []ExactRow `json:"budgets"`
	Prices      Prices     `json:"exchange"`
}

// A ExactRow is a character's outcome from one starting amount.
type ExactRow struct {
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

// A Design is the variants that differ only in Aura and sunsign, and the least amount that meets the targets
// at all of them.
type Design struct {
	*experiment.Design
	Recommended *int `json:"recommended"`
}

// A Row is how a party fares on one amount.
type Row struct {
	FatePoints int
	*experiment.Stats
	// Worth is what Fate does for the party, and LastPoint what each character shown gains over one point fewer.
	Worth     estimate.Figure
	lastPoint []estimate.Figure
	change    *experiment.Headlines
	claims    []*experiment.Claim
}

// Budget plays any scenario from each starting amount of Fate Points.
func Budget(
	ctx context.Context, s experiment.Settings, scenario *model.Scenario, amounts []int, targets []metric.Bound,
	variants ...model.Variant,
) (Result, error) {
	r := Result{Name: scenario.Name}
	amounts = slices.Compact(slices.Sorted(slices.Values(amounts)))
	if len(amounts) == 0 {
		return r, fault.Lacking.New("a budget needs a starting amount of Fate Points").Fix("list at least one")
	}
	written, err := experiment.Variants(s, scenario, variants)
	if err != nil {
		return r, err
	}
	if cells, limit := len(written)*len(amounts)*len(scenario.Characters), s.Bounds().Cells; cells > limit {
		return r, fault.PastLimit.New("the lists make %d cells (variants × characters), past the limit of %d",
			cells, limit).Fix("shorten a list")
	}
	e := experiment.New(s)
	var all []*Allowance
	var claims [][]*experiment.Claim
	for _, c := range written {
		a := &Allowance{Conditions: c, Worth: experiment.OfFate(c.Scenario)}
		a.want(e, amounts, targets)
		for _, row := range a.Rows {
			claims = append(claims, row.claims)
		}
		all = append(all, a)
	}
	const runs = 2
	if err := e.Run(ctx, runs); err != nil {
		return r, err
	}
	if err := e.Judge(ctx, claims...); err != nil {
		return r, err
	}
	for _, a := range all {
		a.Recommended = least(nil, a)
		a.Enough = a.enough()
		if err := a.arrange(ctx, s); err != nil {
			return r, err
		}
	}
	if designs := experiment.Designs(written); targets != nil && len(designs) < len(written) {
		for _, d := range designs {
			var own []*Allowance
			for _, i := range d.Variants {
				own = append(own, all[i])
			}
			r.Designs = append(r.Designs, Design{d, least(nil, own...)})
		}
	}
	r.Sampling = e.Sampling
	r.Target, r.Targets = experiment.FirstAndAll(targets)
	r.Allowance, r.Variants = experiment.Split(all)
	return r, nil
}

func (a *Allowance) want(e *experiment.Experiment, amounts []int, targets []metric.Bound) {
	cases := map[int]*experiment.Case{}
	funded := func(points int) *experiment.Case {
		if cases[points] == nil {
			cases[points] = e.Case(a.Scenario.With(model.Variant{Points: &points}))
		}
		return cases[points]
	}
	everyone := a.Scenario.With(model.Variant{})
	everyone.Shown = nil
	for i, points := range amounts {
		c := funded(points).Against(funded(amounts[0]).WithoutFate())
		row := &Row{FatePoints: points, Stats: c.Stats(), claims: experiment.Claims(targets, everyone.Characters)}
		c.Claim(row.claims)
		e.Want(c.Measure(a.Worth, everyone.Seats()...), &row.Worth)
		if i > 0 {
			row.change = c.Headlines(funded(amounts[i-1]))
		}
		if c.IsExact() && points > 0 {
			row.lastPoint = make([]estimate.Figure, len(a.Scenario.Seats()))
			for n, seat := range a.Scenario.Seats() {
				e.Want(c.Measure(metric.Gain, seat).Less(funded(points-1).Measure(metric.Gain, seat)),
					&row.lastPoint[n])
			}
		}
		conditions := a.Conditions
		conditions.Variant.Points = &points
		conditions.Scenario = c.Scenario
		a.Rows = append(a.Rows, row)
		a.Funded = append(a.Funded, conditions)
	}
	if !funded(amounts[0]).IsExact() {
		a.Prices = wantPrices(e, a.Scenario)
	}
}

// least is the smallest amount that meets the targets in all of some allowances: for one character, or
// else for everyone.
func least(who *string, all ...*Allowance) *int {
	fails := func(c *experiment.Claim) bool { return !c.Met && (who == nil || c.Who == nil || *c.Who == *who) }
	for i, row := range all[0].Rows {
		if row.claims != nil && !slices.ContainsFunc(all,
			func(a *Allowance) bool { return slices.ContainsFunc(a.Rows[i].claims, fails) }) {
			return &row.FatePoints
		}
	}
	return nil
}

// LittleShare is the part of what the best point adds, below which a point adds little.
const LittleShare = 0.2

// enough is the least amount past which every further point adds little.
func (a *Allowance) enough() *int {
	var adds []float64
	for i, row := range a.Rows[1:] {
		before := a.Rows[i]
		adds = append(adds, (row.Worth.Value()-before.Worth.Value())/float64(row.FatePoints-before.FatePoints))
	}
	for i := range adds {
		if slices.Max(adds[i:]) <= LittleShare*max(0, slices.Max(adds)) {
			return &a.Rows[i].FatePoints
		}
	}
	return nil
}

// arrange lays the rows out as the JSON has them: by character where each plays alone, and otherwise for the party.
func (a *Allowance) arrange(ctx context.Context, s experiment.Settings) error {
	if a.Prices != nil {
		a.Prices.convert()
		a.WithoutFate = a.Rows[0].WithoutFate
		for _, row := range a.Rows {
			a.Budgets = append(a.Budgets, &PlayedBudget{
				row.FatePoints, experiment.VerdictOf(row.claims), row.WithFate, row.Gain, row.change,
			})
		}
		return nil
	}
	if err := experiment.NewWorkload(s).AdmitAll(a.Scenario); err != nil { // Prices start from the file's own amounts.
		return err
	}
	for _, row := range a.Rows {
		a.Party = append(a.Party, PartyBudget{row.FatePoints, row.Party.AnyoneRanDry, row.Worth.Exact})
	}
	cast := a.Scenario.Cast()
	a.Characters = make([]CharacterBudget, len(cast))
	return s.Each(ctx, len(cast), func(n int) {
		b := CharacterBudget{
			Name: cast[n].Name, Recommended: least(&cast[n].Name, a), Prices: exactPrices(ctx, a.Scenario, cast[n]),
		}
		for i, row := range a.Rows {
			b.Budgets = append(b.Budgets, ExactRow{FatePoints: row.FatePoints, CharacterOutcome: row.Characters[n]})
			if row.lastPoint != nil {
				b.Budgets[i].LastPoint = &row.lastPoint[n].Exact
			}
		}
		a.Characters[n] = b
	})
}
