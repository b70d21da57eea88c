package report

import (
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

func addAdventureVariants(d *render.Document, r analysis.AdventureResult, conditions []analysis.Conditions, verdicts []*analysis.Verdict) {
	shown := []metric.Metric{metric.Goal, metric.AnyoneDied}[:1+harn.OneIf(wounds(r.Variants[0].WithFate))]
	if r.Target != nil {
		shown = append([]metric.Metric{r.Target.Metric}, slices.DeleteFunc(shown, func(m metric.Metric) bool { return m == r.Target.Metric })...)
	}
	titles := variantNames(conditions)
	for nth, which := range shown {
		column := func(name string, seat int, of func(*analysis.AdventureOutcome) *analysis.Fortunes) sweepColumn {
			return sweepColumn{name, collect(r.Variants, func(o *analysis.AdventureOutcome) estimate.Figure { return of(o).Of(which, seat) })}
		}
		fated := func(o *analysis.AdventureOutcome) *analysis.Fortunes { return o.WithFate }
		columns := collect(conditions[0].Scenario.Cast(), func(c scenarios.Character) sweepColumn { return column(c.Name, c.Seat, fated) })
		if which.Is(metric.Party) {
			columns = []sweepColumn{column(withoutFate, 0, func(o *analysis.AdventureOutcome) *analysis.Fortunes { return o.WithoutFate }), column(withFate, 0, fated)}
			figures := columns[1].figures
			values := collect(figures, estimate.Figure.Value)
			lowest, highest := slices.Index(values, slices.Min(values)), slices.Index(values, slices.Max(values))
			d.Reading = append(d.Reading, fmt.Sprintf("With Fate, the %s runs from %s (%s) to %s (%s).", lowered(which.Title()),
				chanceWords(figures[lowest]), titles[lowest], chanceWords(figures[highest]), titles[highest]))
		}
		if nth > 0 {
			verdicts = make([]*analysis.Verdict, len(verdicts))
		}
		d.Add(sweepSection(d, conditions, verdicts, which, columns))
	}
	s := conditions[0].Scenario
	endings := shownEndings(s, collect(r.Variants, func(o *analysis.AdventureOutcome) *analysis.Fortunes { return o.WithFate })...)
	t := render.Table{Header: append([]string{""}, collect(endings, func(i int) string { return endingName(s, i) })...), Words: 1}
	for i, o := range r.Variants {
		t.Add(append([]string{titles[i]}, collect(endings, func(e int) string { return chanceText(o.WithFate.Endings[e].Value) })...)...)
	}
	d.Add(render.Section{Heading: "How it ends, with Fate", Table: t})
}
