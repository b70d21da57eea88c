package fairness

import (
	"cmp"
	"fmt"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/fairness"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/plots"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/harn"
)

// A birthsView puts births in words, under each of some variants.
type birthsView struct {
	report.Measured
	titles   []string
	subtitle string
}

func (v birthsView) number(n estimate.Number) string {
	if n.HasExact() {
		return prose.Amount(v.Plotted(n.Figure))
	}
	return report.Measured{Metric: v.Metric}.Text(n.Figure)
}

func shareText(share *estimate.Number) string {
	switch {
	case share == nil:
		return prose.None
	case share.HasExact():
		return prose.PercentTo(share.Exact, 0)
	}
	return fmt.Sprintf("%s%% ±%s", prose.Fixed(100*share.Estimate, 0), prose.Fixed(max(1, 100*share.Reach()), 0))
}

// sections show one character's gain, under each variant.
func (v birthsView) sections(births []fairness.Births) []render.Section {
	titles := prose.Collect(v.titles, func(title string) string { return cmp.Or(title, v.Title()) })
	section := func(
		by string, of func(fairness.Births) []fairness.BirthGroup,
	) (s render.Section, c chart.Chart, series []chart.Series) {
		s = render.Section{
			Heading: fmt.Sprintf("%s: %s, by %s", births[0].Name, prose.Lowered(v.Title()), by), Table: render.Table{
				Header: append([]string{prose.Capital(by), "Share of births"}, titles...), Words: 1,
			},
		}
		for i, g := range of(births[0]) {
			s.Table.Add(append([]string{cmp.Or(g.Sunsign, prose.Itoa(g.Aura)), prose.Percent(g.Weight)},
				prose.Collect(births, func(b fairness.Births) string { return v.number(of(b)[i].Gain) })...)...)
		}
		for i, b := range births {
			series = append(series, v.Series(titles[i],
				prose.Collect(of(b), func(g fairness.BirthGroup) estimate.Figure { return g.Gain.Figure })))
		}
		return s, chart.Chart{
			Name: "by " + by + " " + births[0].Name, Title: render.Printable(s.Heading), Subtitle: v.subtitle,
			X: prose.Capital(by), Y: v.Label(),
		}, series
	}
	auras, c, series := section("Aura", func(b fairness.Births) []fairness.BirthGroup { return b.ByAura })
	auras.Charts = append(v.spreadCharts(births, titles), plots.WithCurves(c,
		prose.Collect(births[0].ByAura, func(g fairness.BirthGroup) float64 { return float64(g.Aura) }), series)...)
	signs, c, series := section("sunsign", func(b fairness.Births) []fairness.BirthGroup {
		return b.BySunsign[:len(harn.Sunsigns)]
	})
	c.X = c.Y
	c.Y = ""
	c.Body = chart.Bars{
		Labels: harn.SunsignNames(harn.Sunsigns), Series: series[:min(len(series), chart.MaxSeries)], Sideways: true,
	}
	signs.Reading = "The cusps, which are the rest of the births, are in the JSON and the CSV."
	signs.Charts = []chart.Chart{c}
	return []render.Section{auras, signs}
}

// spreadCharts rank the births, where no noise would do that instead.
func (v birthsView) spreadCharts(births []fairness.Births, titles []string) []chart.Chart {
	if births[0].All == nil {
		return nil
	}
	name := render.Printable(births[0].Name)
	ranks := prose.Collect(prose.Sequence(100), func(n int) float64 { return float64(n) + 0.5 })
	c := chart.Chart{
		Name: "spread " + name, Title: name + ": from the lowest birth to the highest", Subtitle: v.subtitle,
		X: "Births that get less (%)", Y: v.Label(),
	}
	return plots.WithCurves(c, ranks, prose.Collect(prose.Sequence(len(births)), func(i int) chart.Series {
		return v.Series(titles[i],
			prose.Collect(ranks, func(rank float64) estimate.Figure { return quantile(births[i].All, rank/100) }))
	}))
}

// quantile reads births that are in order of gain.
func quantile(all []fairness.BirthGroup, share float64) estimate.Figure {
	for _, g := range all {
		share -= g.Weight
		if share <= 0 {
			return g.Gain.Figure
		}
	}
	return all[len(all)-1].Gain.Figure
}

// addBirths adds the details of one scenario, for the designs that have a breakdown.
func addBirths(d *render.Document, all []*fairness.Population, titles []string) {
	v := birthsView{report.Measured{Metric: all[0].Metric}, titles, render.Printable(all[0].Name + ". " + d.Setting)}
	summary := render.Table{
		Header: []string{
			"", "Mean", "Spread", "Lowest tenth", "Highest tenth", "Aura's share", "Sunsign's share",
		}, Words: 1,
	}
	var sections []render.Section
	for nth := range all[0].Characters {
		births := prose.Collect(all, func(p *fairness.Population) fairness.Births { return p.Characters[nth] })
		for i, b := range births {
			summary.Add(prose.Phrase(b.Name, titles[i]), v.number(b.Mean), v.number(b.SD), v.number(b.Unluckiest),
				v.number(b.Luckiest), shareText(b.Explained.Aura), shareText(b.Explained.Sunsign))
		}
		sections = append(sections, v.sections(births)...)
	}
	// Without an evenness, this table is the answer.
	d.Add(render.Section{
		Heading: fmt.Sprintf("%s: %s, over all births", all[0].Name, prose.Lowered(v.Label())), Table: summary,
		IsDetail: v.IsWorth(),
	})
	d.AddDetail(sections...)
}
