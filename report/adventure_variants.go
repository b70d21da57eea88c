package report

import (
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/worth"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/metric"
)

func addAdventureVariants(d *render.Document, s sweep, outcomes []*analysis.Outcome) {
	scenario, titles := s.all[0].Scenario, VariantNames(s.all)
	figures := func(m measured) []estimate.Figure {
		return prose.Collect(outcomes, func(o *analysis.Outcome) estimate.Figure { return o.Figure(m.Metric, m.seat) })
	}
	shown := headlines(scenario, targetMetrics(s.targets)...)
	if fate := (measured{Metric: worth.OfFate(scenario)}); !slices.Contains(shown, fate) {
		shown = append(shown, fate)
	}
	d.Reading = append(d.Reading, sweepReading(shown, figures, titles)...)
	if i := slices.IndexFunc(outcomes, func(o *analysis.Outcome) bool { return o.SameAs != nil }); i >= 0 {
		d.Notes = append(d.Notes, fmt.Sprintf("Some variants play exactly alike here, such as %s and %s.", titles[slices.Index(outcomes, outcomes[i].SameAs)], titles[i]))
	}
	if i := slices.IndexFunc(outcomes, func(o *analysis.Outcome) bool { return undecidedLines(o.WithFate) != nil }); i >= 0 {
		d.Reading = append(d.Reading, fmt.Sprintf("With %s: %s", titles[i], undecidedLines(outcomes[i].WithFate)[0]))
	}
	if len(s.axes) > 1 {
		for _, m := range shown {
			d.Add(s.grids(m, figures(m))...)
		}
		return
	}
	t := render.Table{Header: append([]string{""}, prose.Collect(shown, measured.heading)...), Words: 1}
	for i, o := range outcomes {
		t.Add(append([]string{titles[i]}, prose.Collect(shown, func(m measured) string { return m.text(o.Figure(m.Metric, m.seat)) })...)...)
	}
	main := render.Section{Heading: "With Fate", Table: t}
	for _, m := range shown[:len(shown)*len(s.axes)] {
		columns := []sweepColumn{{withFate, figures(m)}}
		if !m.Is(metric.Paired) {
			columns = append(columns, sweepColumn{withoutFate, prose.Collect(outcomes, func(o *analysis.Outcome) estimate.Figure { return o.WithoutFate.Of(m.Metric, m.seat) })})
		}
		main.Charts = append(main.Charts, s.lineCharts(m, columns...)...)
	}
	d.Add(main, differenceSection(outcomes, titles), variantEndings(outcomes, titles))
}

// sweepReading leads with what varies: a death before the goal, since the goal is often nearly sure.
func sweepReading(shown []measured, figures func(measured) []estimate.Figure, titles []string) []string {
	var varying, alike []string
	for _, m := range shown {
		switch words, differ := m.spread(figures(m), titles); {
		case !m.Is(metric.Party):
		case !differ:
			alike = append(alike, words)
		case m.Metric == metric.AnyoneDied:
			varying = slices.Insert(varying, 0, words)
		default:
			varying = append(varying, words)
		}
	}
	return append(varying, alike...)
}

func differenceSection(outcomes []*analysis.Outcome, titles []string) render.Section {
	shown := experiment.HeadlineMetrics
	if !outcomes[0].Scenario.Wounds() {
		shown = shown[:1]
	}
	t := render.Table{Header: append([]string{""}, prose.Collect(shown, metric.Metric.Title)...), Words: 1}
	for i, o := range outcomes[1:] {
		t.Add(append([]string{titles[1+i]}, prose.Collect(shown, func(m metric.Metric) string { return measured{Metric: m}.difference(o.Difference.Of(m)) })...)...)
	}
	return render.Section{Heading: fmt.Sprintf("The difference from %s, on the same dice (%s)", titles[0], percentagePoints), Table: t}
}

func variantEndings(outcomes []*analysis.Outcome, titles []string) render.Section {
	s := outcomes[0].Scenario
	endings := shownEndings(s, prose.Collect(outcomes, func(o *analysis.Outcome) *experiment.Fortunes { return o.WithFate })...)
	if len(endings) <= 2 || slices.ContainsFunc(outcomes, func(o *analysis.Outcome) bool { return !slices.Equal(o.Scenario.Endings, s.Endings) }) {
		return render.Section{} // The goal says it all.
	}
	t := render.Table{Header: append([]string{""}, prose.Collect(endings, func(i int) string { return endingName(s, i) })...), Words: 1}
	for i, o := range outcomes {
		t.Add(append([]string{titles[i]}, prose.Collect(endings, func(e int) string { return chanceText(o.WithFate.Endings[e].Value) })...)...)
	}
	return render.Section{Heading: "How it ends, with Fate", Table: t}
}
