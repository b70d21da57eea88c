package budget

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/fateroll/fateroll/analysis/budget"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/plots"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/report/tidy"
	"github.com/fateroll/fateroll/sim/metric"
)

func adventureBudget(d *render.Document, r budget.Result, conditions []experiment.Conditions) {
	allowances := r.Allowances()
	targets := report.TargetsOf(r.Target, r.Targets)
	d.Records = adventureBudgetRecords(r)
	d.Method = []string{
		"Every character starts with the same amount. A change is from the row above, on the same dice, " +
			"in percentage points.",
	}
	titles := report.VariantNames(conditions)
	first := allowances[0]
	shown := report.Headlines(first.Scenario, report.TargetMetrics(targets)...)
	charts := render.Section{Heading: "What each point does", IsDetail: true}
	for _, m := range shown {
		series := []chart.Series{}
		levels := m.TargetLevels(targets)
		var unfated prose.Grouping[string]
		for i, a := range allowances {
			series = append(series, m.Series(cmp.Or(titles[i], report.WithFate),
				prose.Collect(a.Budgets, func(b *budget.PlayedBudget) estimate.Figure { return ofBudget(m, b) })))
			if !m.Is(metric.Paired) {
				unfated.Add(tidy.PlainNumber(m.Plotted(a.WithoutFate.Of(m.Metric, m.Seat))), titles[i])
			}
		}
		for _, value := range unfated.Keys[:min(len(unfated.Keys), 4)] {
			x, _ := strconv.ParseFloat(value, 64) // It was written as a number.
			levels = append(levels, chart.Level{
				Name: render.Printable(prose.Phrase(report.WithoutFate,
					prose.Either(len(unfated.Keys) > 1, unfated.Values[value][0], ""))), Value: x,
			})
		}
		c := chart.Chart{
			Name: "budget " + m.Title(), Title: render.Printable(m.Title() + ", by starting Fate Points"),
			Subtitle: render.Printable(r.Name + ". " + d.Setting),
			X:        "Starting Fate Points, each", Y: render.Printable(m.Label()),
		}
		charts.Charts = append(charts.Charts, plots.WithCurves(c, prose.Collect(first.Budgets,
			func(b *budget.PlayedBudget) float64 { return float64(b.FatePoints) }), series, levels...)...)
	}
	d.Add(charts)
	for i, a := range allowances {
		d.Reading = append(d.Reading, titled(titles[i], allowanceReading(a, targets)))
		d.Add(render.Section{
			Heading: titles[i], Table: allowanceTable(a, shown),
			Lines: append(closeCalls(a), priceLines(a.Prices)...), IsDetail: i > 0,
		})
	}
}

func ofBudget(m report.Measured, b *budget.PlayedBudget) estimate.Figure {
	stats := experiment.Stats{WithFate: b.PartyStats, Gain: b.Gain}
	return stats.Figure(m.Metric, m.Seat)
}

func allowanceReading(a *budget.Allowance, targets []metric.Bound) string {
	row := a.Budgets[len(a.Budgets)-1]
	opening := fmt.Sprintf("With %s each,", prose.Count(int64(row.FatePoints), "Fate Point"))
	switch {
	case a.Recommended != nil:
		row = a.Budgets[slices.IndexFunc(a.Budgets, func(b *budget.PlayedBudget) bool {
			return b.FatePoints == *a.Recommended
		})]
		opening = fmt.Sprintf("Give everyone %s, the fewest here that meet the %s. Then",
			prose.Count(int64(row.FatePoints), "Fate Point"), report.TargetWords(targets))
	case targets != nil:
		opening = fmt.Sprintf("No amount tried meets the %s. %s", report.TargetWords(targets), opening)
	case a.Enough != nil:
		row = a.Budgets[slices.IndexFunc(a.Budgets, func(b *budget.PlayedBudget) bool {
			return b.FatePoints == *a.Enough
		})]
		opening = fmt.Sprintf("%s With %d,", enoughWords(a), row.FatePoints)
	default:
		opening = enoughWords(a) + " " + opening
	}
	if !a.Scenario.CanFail() {
		return fmt.Sprintf("%s Fate wins the party %s more tests.", opening, report.MeanText(*row.Gain.Wins))
	}
	words := fmt.Sprintf("%s the chance of the goal is %s, against %s without Fate.",
		opening, report.ChanceWords(row.Goal), report.ChanceWords(a.WithoutFate.Goal))
	if a.Scenario.Wounds() {
		words += fmt.Sprintf(" The chance that someone dies is %s, against %s.", report.ChanceWords(row.AnyoneDied),
			report.ChanceWords(a.WithoutFate.AnyoneDied))
	}
	return words
}

// closeCalls give the figure and the trials behind each verdict that the table's own figures did not settle.
func closeCalls(a *budget.Allowance) (lines []string) {
	trials := int64(math.MaxInt64)
	for _, b := range a.Budgets {
		for i := 0; b.Verdict != nil && i < len(b.Claims); i++ {
			trials = min(trials, b.Claims[i].Trials)
		}
	}
	for _, b := range a.Budgets {
		if b.Verdict == nil {
			continue
		}
		for _, c := range report.Decisive(b.Verdict) {
			if c.Trials > trials || b.TooClose && c.TooClose || a.Recommended != nil && b.FatePoints == *a.Recommended {
				lines = append(lines, fmt.Sprintf("With %s: %s", prose.Count(int64(b.FatePoints), "point"),
					prose.Lowered(report.ClaimWords(c))))
			}
		}
	}
	return lines
}

func priceLines(p *budget.PartyPrices) []string {
	say := func(advantage string, r budget.PartyRate) string {
		words := fmt.Sprintf("%s for everyone than in the file: %s to the %s",
			advantage, report.ChangeText(p.Metric, r.Score), prose.Lowered(p.Metric.Title()))
		switch {
		case !r.Score.Favours(p.Metric):
			return words + ", which is no clear gain."
		case r.ML == nil:
			return words + ", more than +30 ML on all skills would add."
		}
		return fmt.Sprintf("%s, like about %s ML on all skills.", words, prose.Signed(*r.ML, 1))
	}
	return []string{say("One more point", p.OnePoint), say("Two more Aura", p.TwoAura)}
}

func allowanceTable(a *budget.Allowance, shown []report.Measured) render.Table {
	t := render.Table{Header: []string{"Starting points"}, Words: 1}
	changes := func(m report.Measured) bool { return slices.Contains(experiment.HeadlineMetrics, m.Metric) }
	for _, m := range shown {
		t.Header = append(t.Header, m.Heading())
		if changes(m) {
			t.Header = append(t.Header, "Change")
		}
	}
	if a.Budgets[0].Verdict != nil {
		t.Header = append(t.Header, "Target")
	}
	for _, b := range a.Budgets {
		row := []string{prose.Itoa(b.FatePoints)}
		for _, m := range shown {
			row = append(row, m.Text(ofBudget(m, b)))
			if changes(m) && b.Change == nil {
				row = append(row, "")
			} else if changes(m) {
				row = append(row, m.Difference(*b.Change.Of(m.Metric)))
			}
		}
		t.Add(append(row, report.VerdictText(b.Verdict))[:len(t.Header)]...)
	}
	return t
}
