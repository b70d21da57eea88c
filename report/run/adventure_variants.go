package run

import (
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/run"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/metric"
)

func addAdventureVariants(d *render.Document, s report.Sweep, outcomes []*run.Outcome) {
	scenario := s.All[0].Scenario
	titles := report.VariantNames(s.All)
	figures := func(m report.Measured) []estimate.Figure {
		return prose.Collect(outcomes, func(o *run.Outcome) estimate.Figure { return o.Figure(m.Metric, m.Seat) })
	}
	shown := report.Headlines(scenario, report.TargetMetrics(s.Targets)...)
	if fate := (report.Measured{Metric: experiment.OfFate(scenario)}); !slices.Contains(shown, fate) &&
		scenario.NeedsGoal(fate.Metric) == nil {
		shown = append(shown, fate)
	}
	varies := func(m report.Measured) bool {
		_, differ := m.Spread(figures(m), titles)
		return differ
	}
	// A death leads where it varies, since the goal is often nearly sure.
	if i := slices.Index(shown, report.Measured{Metric: metric.AnyoneDied}); i > 0 && s.Targets == nil &&
		varies(shown[i]) {
		shown = slices.Concat(shown[i:i+1], shown[:i], shown[i+1:])
	}
	d.Reading = append(d.Reading, sweepReading(shown, figures, titles)...)
	if i := slices.IndexFunc(outcomes, func(o *run.Outcome) bool { return o.SameAs != nil }); i >= 0 {
		d.Notes = append(d.Notes, fmt.Sprintf("Some variants play exactly alike here, such as %s and %s.",
			titles[slices.Index(outcomes, outcomes[i].SameAs)], titles[i]))
	}
	if i := slices.IndexFunc(outcomes, func(o *run.Outcome) bool { return undecidedLines(o.WithFate) != nil }); i >= 0 {
		d.Reading = append(d.Reading, fmt.Sprintf("With %s: %s", titles[i], undecidedLines(outcomes[i].WithFate)[0]))
	}
	if scenario.GoalUnclear {
		d.Reading = append(d.Reading, goalQuestion(scenario))
		d.Add(variantEndings(outcomes, titles))
	}
	if shown != nil {
		finding, _ := shown[0].Spread(figures(shown[0]), titles)
		defer d.LeadWith(finding)
	}
	if len(s.Axes) > 1 {
		for i, m := range shown {
			if i < len(s.Targets) || s.Targets == nil && !m.Is(metric.Paired) {
				d.Add(s.Grids(m, figures(m))...)
			} else {
				d.AddDetail(s.Grids(m, figures(m))...)
			}
		}
		return
	}
	t := render.Table{Header: append([]string{""}, prose.Collect(shown, report.Measured.Heading)...), Words: 1}
	for i, o := range outcomes {
		t.Add(append([]string{titles[i]},
			prose.Collect(shown, func(m report.Measured) string { return m.Text(o.Figure(m.Metric, m.Seat)) })...)...)
	}
	main := render.Section{Heading: "With Fate", Table: t, IsDetail: s.Targets != nil || shown == nil}
	for _, m := range shown[:len(shown)*len(s.Axes)] {
		columns := []report.SweepColumn{{Name: report.WithFate, Figures: figures(m)}}
		if !m.Is(metric.Paired) {
			columns = append(columns, report.SweepColumn{
				Name: report.WithoutFate, Figures: prose.Collect(outcomes, func(o *run.Outcome) estimate.Figure {
					return o.WithoutFate.Of(m.Metric, m.Seat)
				}),
			})
		}
		main.Charts = append(main.Charts, s.LineCharts(m, columns...)...)
	}
	d.Add(main)
	if !scenario.GoalUnclear {
		d.AddDetail(differenceSection(outcomes, titles), variantEndings(outcomes, titles))
	}
}

// sweepReading leads with what varies.
func sweepReading(shown []report.Measured, figures func(report.Measured) []estimate.Figure, titles []string) []string {
	var varying, alike []string
	for _, m := range shown {
		switch words, differ := m.Spread(figures(m), titles); {
		case !m.Is(metric.Party) && len(varying)+len(alike) > 0:
		case !differ:
			alike = append(alike, words)
		default:
			varying = append(varying, words)
		}
	}
	return append(varying, alike...)
}

func differenceSection(outcomes []*run.Outcome, titles []string) render.Section {
	shown := experiment.HeadlineMetrics
	if !outcomes[0].Scenario.Wounds() {
		shown = shown[:1]
	}
	t := render.Table{Header: append([]string{""}, prose.Collect(shown, metric.Metric.Title)...), Words: 1}
	for i, o := range outcomes[1:] {
		t.Add(append([]string{titles[1+i]}, prose.Collect(shown, func(m metric.Metric) string {
			return report.Measured{Metric: m}.Difference(*o.Difference.Of(m))
		})...)...)
	}
	return render.Section{
		Heading: fmt.Sprintf("The difference from %s, on the same dice (%s)", titles[0], report.PercentagePoints),
		Table:   t,
	}
}

func variantEndings(outcomes []*run.Outcome, titles []string) render.Section {
	s := outcomes[0].Scenario
	endings := shownEndings(s,
		prose.Collect(outcomes, func(o *run.Outcome) *experiment.PartyStats { return o.WithFate })...)
	if len(endings) <= 2 && !s.GoalUnclear || slices.ContainsFunc(outcomes,
		func(o *run.Outcome) bool { return !slices.Equal(o.Scenario.Endings, s.Endings) }) {
		return render.Section{} // The goal says it all.
	}
	t := render.Table{
		Header: append([]string{""}, prose.Collect(endings, func(i int) string { return endingName(s, i) })...),
		Words:  1,
	}
	for i, o := range outcomes {
		t.Add(append([]string{titles[i]}, prose.Collect(endings, func(e int) string {
			return report.ChanceText(o.WithFate.Endings[e].Value)
		})...)...)
	}
	return render.Section{Heading: "How it ends, with Fate", Table: t}
}
