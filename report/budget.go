package report

import (
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/metric"
)

// A funded is one character in one variant.
type funded struct {
	name string
	analysis.CharacterBudget
	party []analysis.PartyBudget
}

// Budget reports on starting amounts of Fate Points.
func Budget(r analysis.BudgetResult) *render.Document {
	allowances := r.Allowances()
	conditions := collect(allowances, func(a *analysis.Allowance) analysis.Conditions { return a.Conditions })
	d := &render.Document{
		Title: "Fate Point budgets: " + r.Name, Setting: setting(conditions...) + ".", Result: r, Records: budgetRecords(r),
		Notes: slices.Concat([]string{scoreNote}, scenarioNotes(conditions[0].Scenario), samplingNotes(r.Sampling, " per character and amount")),
	}
	var all []funded
	titles := variantNames(conditions)
	for n := range allowances[0].Characters {
		for i, a := range allowances {
			all = append(all, funded{phrase(a.Characters[n].Name, titles[i]), a.Characters[n], a.Party})
		}
	}
	for i, a := range allowances {
		if r.Target != nil && len(a.Scenario.Characters) > 1 {
			d.Reading = append(d.Reading, partyBudgetReading(phrase("The whole party", titles[i]), a, *r.Target))
		}
	}
	d.Reading = append(d.Reading, budgetReading(all, r.Target)...)
	d.Add(render.Section{Heading: "Diminishing returns", Charts: budgetCharts(all, render.Printable(r.Name+". "+setting(conditions...)))})
	for variants := range slices.Chunk(all, len(allowances)) {
		if len(variants) > 1 {
			d.Add(favourSection(variants, titles))
		}
		for _, f := range variants {
			d.Add(render.Section{Heading: f.name, Table: f.table(r.Target), Lines: exchangeLines(f.Exchange)})
		}
	}
	stateRules(d, rulesIn(conditions)...)
	return d
}

func boundText(b metric.Bound) string {
	limit := plainNumber(b.Limit)
	if b.Metric.Is(metric.Chance) {
		limit = fmt.Sprintf("%.10g%%", 100*b.Limit)
	}
	return fmt.Sprint(b.Relation, " ", limit)
}

const deniedNote = "Denied is only a mean count of tests, and a player who never spends a point is never denied; to guard what Fate is worth, bound the gain."

func partyBudgetReading(name string, a *analysis.Allowance, target metric.Bound) string {
	if a.Recommended == nil {
		return fmt.Sprintf("%s: no one amount tried gives everyone %s %s.", name, target.Metric, boundText(target))
	}
	row := a.Party[slices.IndexFunc(a.Party, func(p analysis.PartyBudget) bool { return p.FatePoints == *a.Recommended })]
	return fmt.Sprintf("%s: give everyone %s, the fewest here for which all have %s %s. Together they then gain %s.",
		name, count(int64(row.FatePoints), "Fate Point"), target.Metric, boundText(target), amount(row.Gain))
}

func budgetReading(all []funded, target *metric.Bound) []string {
	var lines []string
	for _, f := range all {
		first, last := f.Budgets[0], f.Budgets[len(f.Budgets)-1]
		switch {
		case target == nil && last.LastPoint != nil:
			lines = append(lines, fmt.Sprintf("%s gains %s from %s, the last of which adds %s.",
				f.name, amount(last.Gain.Exact), count(int64(last.FatePoints), "point"), amount(*last.LastPoint)))
		case target == nil:
		case f.Recommended != nil:
			row := f.Budgets[slices.IndexFunc(f.Budgets, func(r analysis.BudgetRow) bool { return r.FatePoints == *f.Recommended })]
			lines = append(lines, fmt.Sprintf("%s: start with %s, the fewest here for which %s %s. The gain is then %s.",
				f.name, count(int64(row.FatePoints), "Fate Point"), target.Metric, boundText(*target), amount(row.Gain.Exact)))
		default:
			lines = append(lines, fmt.Sprintf("%s: no amount tried, from %d to %d, gives %s %s.",
				f.name, first.FatePoints, last.FatePoints, target.Metric, boundText(*target)))
		}
	}
	if target == nil {
		lines = append(lines, "For a recommendation, set a target, such as 'gain>=2'.")
	} else if target.Metric == metric.Denied {
		lines = append(lines, deniedNote)
	}
	return lines
}

func (f funded) table(target *metric.Bound) render.Table {
	shown := []metric.Metric{metric.Denied, metric.PointsLeft, metric.RanDry}
	if target != nil && target.Metric != metric.Gain && !slices.Contains(shown, target.Metric) {
		shown = append(shown, target.Metric)
	}
	t := render.Table{Header: []string{"Starting points", metric.Gain.Title(), "The last point added"}, Words: 1}
	t.Header = append(t.Header, collect(shown, metric.Metric.Title)...)
	for i, row := range f.Budgets {
		start := itoa(row.FatePoints)
		if f.Recommended != nil && *f.Recommended == row.FatePoints {
			start += " (target)"
		}
		t.Add(append([]string{start, amount(row.Gain.Exact), signed(orNaN(row.LastPoint), 2)}, collect(shown, func(m metric.Metric) string {
			if m == metric.AnyoneRanDry {
				return percent(f.party[i].AnyoneRanDry.Exact)
			}
			return metricText(m, row.Of(m).Exact)
		})...)...)
	}
	return t
}

// favourSection shows which variant each budget favours.
func favourSection(variants []funded, titles []string) render.Section {
	t := render.Table{Header: append([]string{"Starting points"}, titles...), Words: 1}
	var gains []float64
	for i, row := range variants[0].Budgets {
		gains = collect(variants, func(f funded) float64 { return f.Budgets[i].Gain.Exact })
		cells := []string{itoa(row.FatePoints), amount(gains[0])}
		for _, gain := range gains[1:] {
			cells = append(cells, fmt.Sprintf("%s (%s)", amount(gain), signed(gain-gains[0], 2)))
		}
		t.Add(cells...)
	}
	return render.Section{
		Heading: variants[0].Name + ": gain by variant, with differences from the first", Table: t,
		Reading: fmt.Sprintf("With %s points, %s", t.Rows[len(t.Rows)-1][0], gainReading(variants[0].Name, gains, titles)),
	}
}

func exchangeLines(e analysis.Exchange) []string {
	var lines []string
	say := func(advantage string, r *analysis.Rate) {
		switch {
		case r == nil:
		case r.ML == nil:
			lines = append(lines, fmt.Sprintf("%s: %s score, more than any change of ML could make.", advantage, signed(r.Score, 2)))
		default:
			lines = append(lines, fmt.Sprintf("%s: %s score, like %s ML on all skills.", advantage, signed(r.Score, 2), signed(*r.ML, 1)))
		}
	}
	say(fmt.Sprintf("One more point (%d, not %d)", e.FatePoints+1, e.FatePoints), e.OnePoint)
	say("Two more Aura", e.TwoAura)
	if e.Sunsign.Score == 0 {
		return append(lines, "The sunsign makes no difference.")
	}
	say(fmt.Sprintf("The best of the twelve sunsigns (%s) in place of their own", e.BestSunsign), e.OwnSunsign)
	say(fmt.Sprintf("From the worst sunsign (%s) to the best", e.WorstSunsign), e.Sunsign)
	return lines
}

func budgetCharts(all []funded, subtitle string) []chart.Chart {
	x := collect(all[0].Budgets, func(row analysis.BudgetRow) float64 { return float64(row.FatePoints) })
	curves := func(name, title, y string, of func(analysis.BudgetRow) float64) []chart.Chart {
		series := collect(all, func(f funded) chart.Series {
			return chart.Series{Name: render.Printable(f.name), Values: collect(f.Budgets, of)}
		})
		return withCurves(chart.Chart{Name: name, Title: title, Subtitle: subtitle, X: "Starting Fate Points", Y: y}, x, series)
	}
	return slices.Concat(
		curves("budget gain", "What a budget gains", "Gain in score", func(r analysis.BudgetRow) float64 { return r.Gain.Exact }),
		curves("budget last point", "What the last point added", "Gain in score", func(r analysis.BudgetRow) float64 { return orNaN(r.LastPoint) }),
		curves("budget denied", "Tests denied for want of a point", "Tests denied", func(r analysis.BudgetRow) float64 { return r.Denied.Exact }),
		curves("budget ran dry", "The chance of running dry", "Chance (%)", func(r analysis.BudgetRow) float64 { return 100 * r.RanDry.Exact }),
	)
}
