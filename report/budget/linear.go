package budget

import (
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/analysis/budget"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/plots"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/metric"
)

// A funded is one character in one variant.
type funded struct {
	name string
	budget.CharacterBudget
	party []budget.PartyBudget
}

func solvedBudget(d *render.Document, r budget.Result, conditions []experiment.Conditions) {
	allowances := r.Allowances()
	targets := report.TargetsOf(r.Target, r.Targets)
	d.Records = budgetRecords(r)
	d.Method = []string{report.ScoreNote}
	var all []funded
	titles := report.VariantNames(conditions)
	for n := range allowances[0].Characters {
		for i, a := range allowances {
			all = append(all, funded{prose.Phrase(a.Characters[n].Name, titles[i]), a.Characters[n], a.Party})
		}
	}
	for i, a := range allowances {
		if targets == nil {
			d.Reading = append(d.Reading, titled(titles[i], enoughWords(a)))
		} else if len(a.Scenario.Characters) > 1 {
			d.Reading = append(d.Reading, partyBudgetReading(prose.Phrase("The whole party", titles[i]), a, targets))
		}
	}
	if targets != nil && (len(allowances) == 1 || len(all) == len(allowances)) {
		d.Reading = append(d.Reading, budgetReading(all, targets)...)
	}
	if slices.Contains(report.TargetMetrics(targets), metric.Denied) {
		d.Reading = append(d.Reading, report.DeniedNote)
	}
	d.Add(gainSection(allowances, titles))
	d.AddDetail(render.Section{
		Heading: "Diminishing returns",
		Charts:  budgetCharts(all, targets, render.Printable(r.Name+". "+report.Setting(conditions))),
	})
	for variants := range slices.Chunk(all, len(allowances)) {
		if len(variants) > 1 {
			d.AddDetail(favourSection(variants, titles))
		}
		for _, f := range variants {
			d.AddDetail(render.Section{Heading: f.name, Table: f.table(targets), Lines: exactPriceLines(f.Prices)})
		}
	}
}

func partyBudgetReading(name string, a *budget.Allowance, targets []metric.Bound) string {
	if a.Recommended == nil {
		return fmt.Sprintf("%s: no one amount tried gives everyone %s.", name, boundsText(targets))
	}
	row := a.Party[slices.IndexFunc(a.Party, func(p budget.PartyBudget) bool { return p.FatePoints == *a.Recommended })]
	return fmt.Sprintf("%s: give everyone %s, the fewest here for which all have %s. Together they then gain %s.",
		name, prose.Count(int64(row.FatePoints), "Fate Point"), boundsText(targets), prose.Amount(row.Gain))
}

func budgetReading(all []funded, targets []metric.Bound) []string {
	var lines []string
	for _, f := range all {
		first, last := f.Budgets[0], f.Budgets[len(f.Budgets)-1]
		switch {
		case f.Recommended != nil:
			row := f.Budgets[slices.IndexFunc(f.Budgets, func(r budget.ExactRow) bool {
				return r.FatePoints == *f.Recommended
			})]
			lines = append(lines, fmt.Sprintf("%s: start with %s, the fewest here for which %s. The gain is then %s.",
				f.name, prose.Count(int64(row.FatePoints), "Fate Point"), boundsText(targets),
				prose.Amount(row.Gain.Exact)))
		default:
			lines = append(lines, fmt.Sprintf("%s: no amount tried, from %d to %d, gives %s.",
				f.name, first.FatePoints, last.FatePoints, boundsText(targets)))
		}
	}
	return lines
}

func (f funded) table(targets []metric.Bound) render.Table {
	shown := []metric.Metric{metric.Denied, metric.PointsLeft, metric.RanDry}
	for _, m := range report.TargetMetrics(targets) {
		if m != metric.Gain && !slices.Contains(shown, m) {
			shown = append(shown, m)
		}
	}
	t := render.Table{Header: []string{"Starting points", metric.Gain.Title(), "The last point added"}, Words: 1}
	t.Header = append(t.Header, prose.Collect(shown, metric.Metric.Title)...)
	for i, row := range f.Budgets {
		start := prose.Itoa(row.FatePoints)
		if f.Recommended != nil && *f.Recommended == row.FatePoints {
			start += " (target)"
		}
		t.Add(append([]string{start, prose.Amount(row.Gain.Exact), prose.Signed(prose.OrNaN(row.LastPoint), 2)},
			prose.Collect(shown, func(m metric.Metric) string {
				if m == metric.AnyoneRanDry {
					return prose.Percent(f.party[i].AnyoneRanDry.Exact)
				}
				return report.MetricText(m, row.Of(m).Exact)
			})...)...)
	}
	return t
}

// favourSection shows which variant each budget favours.
func favourSection(variants []funded, titles []string) render.Section {
	t := render.Table{Header: append([]string{"Starting points"}, titles...), Words: 1}
	var gains []float64
	for i, row := range variants[0].Budgets {
		gains = prose.Collect(variants, func(f funded) float64 { return f.Budgets[i].Gain.Exact })
		cells := []string{prose.Itoa(row.FatePoints), prose.Amount(gains[0])}
		for _, gain := range gains[1:] {
			cells = append(cells, fmt.Sprintf("%s (%s)", prose.Amount(gain), prose.Signed(gain-gains[0], 2)))
		}
		t.Add(cells...)
	}
	return render.Section{
		Heading: variants[0].Name + ": gain by variant, with differences from the first", Table: t,
		Reading: fmt.Sprintf("With %s points, %s", t.Rows[len(t.Rows)-1][0],
			report.GainReading(variants[0].Name, gains, titles)),
	}
}

func exactPriceLines(e budget.Prices) []string {
	var lines []string
	say := func(advantage string, r *budget.Rate) {
		switch {
		case r == nil:
		case r.ML == nil:
			lines = append(lines, fmt.Sprintf("%s: %s score, more than any change of ML could make.",
				advantage, prose.Signed(r.Score, 2)))
		default:
			lines = append(lines, fmt.Sprintf("%s: %s score, like %s ML on all skills.",
				advantage, prose.Signed(r.Score, 2), prose.Signed(*r.ML, 1)))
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

func budgetCharts(all []funded, targets []metric.Bound, subtitle string) []chart.Chart {
	x := prose.Collect(all[0].Budgets, func(row budget.ExactRow) float64 { return float64(row.FatePoints) })
	curves := func(m metric.Metric, name, title, y string, of func(budget.ExactRow) float64) []chart.Chart {
		series := prose.Collect(all, func(f funded) chart.Series {
			return chart.Series{Name: render.Printable(f.name), Values: prose.Collect(f.Budgets, of)}
		})
		return plots.WithCurves(chart.Chart{
			Name: name, Title: title, Subtitle: subtitle, X: "Starting Fate Points", Y: y,
		}, x, series, report.Measured{Metric: m}.TargetLevels(targets)...)
	}
	return slices.Concat(
		curves(metric.Gain, "budget gain", "What a budget gains", "Gain in score",
			func(r budget.ExactRow) float64 { return r.Gain.Exact }),
		curves(metric.GoalGain, "budget last point", "What the last point added", "Gain in score",
			func(r budget.ExactRow) float64 { return prose.OrNaN(r.LastPoint) }),
		curves(metric.Denied, "budget denied", "Tests denied for want of a point", "Tests denied",
			func(r budget.ExactRow) float64 { return r.Denied.Exact }),
		curves(metric.RanDry, "budget ran dry", "The chance of running dry", "Chance (%)",
			func(r budget.ExactRow) float64 { return 100 * r.RanDry.Exact }),
	)
}

func boundsText(targets []metric.Bound) string {
	return names.Join(prose.Collect(targets, func(b metric.Bound) string {
		return fmt.Sprint(b.Metric, " ", report.BoundText(b))
	}), "and")
}

// gainSection has what each amount gains: for each character, or with variants for the party in each.
func gainSection(all []*budget.Allowance, titles []string) render.Section {
	s := render.Section{
		Heading: "What Fate adds to the score", Table: render.Table{Header: []string{"Starting points"}, Words: 1},
	}
	first := all[0]
	if len(all) > 1 {
		s.Heading = "What Fate adds to the whole party's score"
		s.Table.Header = append(s.Table.Header, titles...)
	}
	for i := 0; len(all) == 1 && i < len(first.Characters); i++ {
		c := first.Characters[i]
		s.Table.Header = append(s.Table.Header, c.Name)
		if c.Prices.OnePoint != nil {
			s.Lines = append(s.Lines, c.Name+": "+prose.Lowered(exactPriceLines(c.Prices)[0]))
		}
	}
	for n, row := range first.Rows {
		gains := prose.Collect(first.Characters, func(c budget.CharacterBudget) float64 {
			return c.Budgets[n].Gain.Exact
		})
		if len(all) > 1 {
			gains = prose.Collect(all, func(a *budget.Allowance) float64 { return a.Rows[n].Worth.Exact })
		}
		s.Table.Add(append([]string{prose.Itoa(row.FatePoints)}, prose.Collect(gains, prose.Amount)...)...)
	}
	return s
}
