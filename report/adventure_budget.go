package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

// A measured is a metric of the party, or of one character.
type measured struct {
	metric.Metric
	seat  int
	title string
}

// headlines lists the goal, any deaths, and a further metric if it is neither.
func headlines(s *scenarios.Scenario, f *analysis.Fortunes, further metric.Metric) []measured {
	all := []measured{{metric.Goal, 0, metric.Goal.Title()}, {metric.AnyoneDied, 0, metric.AnyoneDied.Title()}}[:1+harn.OneIf(wounds(f))]
	switch {
	case slices.ContainsFunc(all, func(m measured) bool { return m.Metric == further }):
		return all
	case further.Is(metric.Party):
		return append(all, measured{further, 0, further.Title()})
	}
	return append(all, collect(s.Cast(), func(c scenarios.Character) measured {
		return measured{further, c.Seat, further.Title() + ": " + c.Name}
	})...)
}

// AdventureBudget reports on starting amounts of Fate Points in an adventure.
func AdventureBudget(r analysis.AdventureBudgetResult) *render.Document {
	allowances := r.Allowances()
	conditions := collect(allowances, func(a *analysis.AdventureAllowance) analysis.Conditions { return a.Conditions })
	d := &render.Document{
		Title: "Fate Point budgets: " + r.Name, Setting: setting(conditions...) + ".", Result: r, Records: adventureBudgetRecords(r),
		Notes: slices.Concat([]string{"Every character starts with the same amount. A change is from the row above, in percentage points; the rows meet the same dice."},
			adventureNotes(conditions[0].Scenario), simulationNotes(r.Sampling, " per amount")),
	}
	titles, first := variantNames(conditions), allowances[0]
	shown := headlines(first.Scenario, first.WithoutFate, cmp.Or(r.Target, &metric.Bound{Metric: metric.Goal}).Metric)
	charts := render.Section{Heading: "What each point does"}
	for _, m := range shown {
		series := collect(sequence(len(allowances)), func(i int) chart.Series {
			return chart.Series{Name: render.Printable(cmp.Or(titles[i], withFate)), Values: collect(allowances[i].Budgets, func(b analysis.AdventureBudget) float64 {
				return plotted(m.Metric, b.Of(m.Metric, m.seat))
			})}
		})
		c := chart.Chart{Name: "budget " + m.title, Title: render.Printable(m.title), Subtitle: render.Printable(r.Name + ". " + d.Setting), X: "Starting Fate Points, each", Y: axisTitle(m.Metric)}
		charts.Charts = append(charts.Charts, withCurves(c, collect(first.Budgets, func(b analysis.AdventureBudget) float64 { return float64(b.FatePoints) }), series)...)
	}
	d.Add(charts)
	for i, a := range allowances {
		d.Reading = append(d.Reading, strings.TrimPrefix(titles[i]+": ", ": ")+allowanceReading(a, r.Target))
		d.Add(render.Section{Heading: titles[i], Table: allowanceTable(a, shown, r.Target != nil)})
	}
	d.Add(fighterSections(first.Scenario)...)
	stateRules(d, rulesIn(conditions)...)
	return d
}

func allowanceReading(a *analysis.AdventureAllowance, target *metric.Bound) string {
	row := a.Budgets[len(a.Budgets)-1]
	opening := fmt.Sprintf("With %s each,", count(int64(row.FatePoints), "Fate Point"))
	switch {
	case a.Recommended != nil:
		row = a.Budgets[slices.IndexFunc(a.Budgets, func(b analysis.AdventureBudget) bool { return b.FatePoints == *a.Recommended })]
		opening = fmt.Sprintf("Give everyone %s, the fewest here that meet the target (%s %s). Then", count(int64(row.FatePoints), "Fate Point"), lowered(target.Metric.Title()), boundText(*target))
	case target != nil:
		opening = fmt.Sprintf("No amount tried meets the target (%s %s). %s", lowered(target.Metric.Title()), boundText(*target), opening)
	}
	words := fmt.Sprintf("%s the chance of the goal is %s, against %s without Fate.", opening, chanceWords(row.Goal), chanceWords(a.WithoutFate.Goal))
	if wounds(row.Fortunes) {
		words += fmt.Sprintf(" The chance that someone dies is %s, against %s.", chanceWords(row.AnyoneDied), chanceWords(a.WithoutFate.AnyoneDied))
	}
	if slices.ContainsFunc(a.Budgets, func(b analysis.AdventureBudget) bool { return b.Verdict != nil && b.TooClose }) {
		words += " " + tooCloseNote
	}
	return words
}

func allowanceTable(a *analysis.AdventureAllowance, shown []measured, judged bool) render.Table {
	t := render.Table{Header: []string{"Starting points"}, Words: 1}
	changes := func(m measured) bool { return m.Metric == metric.Goal || m.Metric == metric.AnyoneDied }
	for _, m := range shown {
		if t.Header = append(t.Header, m.title); changes(m) {
			t.Header = append(t.Header, "Change")
		}
	}
	if judged {
		t.Header = append(t.Header, "Target")
	}
	for i, b := range a.Budgets {
		row := []string{itoa(b.FatePoints)}
		for _, m := range shown {
			f := b.Of(m.Metric, m.seat)
			if row = append(row, figureText(m.Metric, f)); changes(m) && i == 0 {
				row = append(row, "")
			} else if changes(m) {
				before := a.Budgets[i-1].Of(m.Metric, m.seat)
				// The two intervals in quadrature: on the same dice, the true one is narrower.
				decimals, reach := plusOrMinus(100*math.Hypot(f.Reach(), before.Reach()), 3)
				row = append(row, signed(100*(f.Estimate-before.Estimate), decimals)+reach)
			}
		}
		t.Add(append(row, verdictText(b.Verdict))[:len(t.Header)]...)
	}
	return t
}
