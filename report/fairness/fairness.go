package fairness

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/fairness"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/plots"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/report/tidy"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

// Document reports how much of Fate's worth is settled at birth. auras says how Aura was rolled.
func Document(r fairness.Result, auras string) *render.Document {
	all, m := r.Populations(), report.Measured{Metric: *cmp.Or(r.Metric, new(metric.Gain))}
	conditions := prose.Collect(all, func(p *fairness.Population) experiment.Conditions { return p.Conditions })
	d := &render.Document{Title: "How fair is Fate? " + r.Name, Setting: prose.Phrase(report.Setting(conditions), "Aura: "+auras) + ".", Result: r, Records: fairnessRecords(r)}
	v := birthsView{m, report.VariantNames(conditions), render.Printable(r.Name + ". " + d.Setting)}
	summary := render.Table{Header: []string{"", "Mean", "Spread", "Lowest tenth", "Highest tenth", "Aura's share", "Sunsign's share"}, Words: 1}
	var sections []render.Section
	var readings []string
	for nth := range all[0].Characters {
		births := prose.Collect(all, func(p *fairness.Population) fairness.Births { return p.Characters[nth] })
		for i, b := range births {
			name := prose.Phrase(b.Name, v.titles[i])
			summary.Add(name, v.number(b.Mean), v.number(b.SD), v.number(b.Unluckiest), v.number(b.Luckiest), shareText(b.Explained.Aura), shareText(b.Explained.Sunsign))
			readings = append(readings, v.reading(name, b))
		}
		sections = append(sections, v.sections(births)...)
	}
	d.Reading = append(v.fairest(all), readings...)
	d.Add(append([]render.Section{{Heading: "What birth settles: " + prose.Lowered(m.Label()), Table: summary}}, sections...)...)
	s := conditions[0].Scenario
	d.Notes = append([]string{"Each character in turn is given every Aura and all 360 birthdays, and all else stays as it is. " + report.WorthNote(m.Metric, 1) +
		" The spread is the standard deviation; Aura's and the sunsign's shares are of the variance, and what is left comes from the two together."}, report.ScenarioNotes(s)...)
	if s.Solvable() {
		d.Notes[0] += " The figures are exact."
	} else {
		d.Notes = append(d.Notes, report.SimulationNotes(r.Sampling, " per birth")[0]+" The noise of the dice is taken out of the spread.")
	}
	var born []experiment.Conditions
	for _, c := range conditions {
		for _, sign := range harn.Sunsigns {
			born = append(born, experiment.ConditionsOf(c.Scenario, model.Variant{Sunsign: &sign}))
		}
	}
	report.AddAssumptions(d, born...)
	return d
}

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
	return strings.TrimPrefix(v.Difference(n.Figure), "+")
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

// units are those of a difference in the metric.
func (v birthsView) units() string {
	return cmp.Or(map[metric.Metric]string{metric.LivesSaved: "lives per 100 plays", metric.Gain: "of score"}[v.Metric], v.DifferenceUnit(), "in "+prose.Lowered(v.Title()))
}

// fairest says under which variant birth matters least, by the mean of the characters' spreads.
func (v birthsView) fairest(all []*fairness.Population) []string {
	if len(all) < 2 {
		return nil
	}
	spreads := prose.Collect(all, func(p *fairness.Population) (mean estimate.Figure) {
		var reach float64
		for _, b := range p.Characters {
			if mean.Exact += b.SD.Value() / float64(len(p.Characters)); !b.SD.HasExact() {
				reach += b.SD.Reach() / float64(len(p.Characters))
			}
		}
		if reach > 0 {
			return estimate.Inexact(&estimate.Simulated{Estimate: mean.Exact, Low: mean.Exact - reach, High: mean.Exact + reach})
		}
		return estimate.Exactly(mean.Exact).Figure
	})
	least, most := report.ExtremesOf(spreads)
	text := func(i int) string { return v.number(estimate.Number{Figure: spreads[i]}) }
	if a, b := spreads[least], spreads[most]; a.HasExact() == b.HasExact() && !report.Apart(a, b) {
		return []string{fmt.Sprintf("Neither is clearly the fairer: birth spreads what a character gets by %s %s under %s, and by %s under %s.",
			text(0), v.units(), v.titles[0], text(len(all)-1), v.titles[len(all)-1])}
	}
	return []string{fmt.Sprintf("The %s is %s: there birth spreads what a character gets by %s %s, against %s under %s.",
		prose.Either(len(all) == 2, "fairer", "fairest"), v.titles[least], text(least), v.units(), text(most), v.titles[most])}
}

func (v birthsView) reading(name string, b fairness.Births) string {
	if b.Explained.Aura == nil || !b.SD.HasExact() && b.SD.Low == 0 {
		return fmt.Sprintf("%s: birth makes no %sdifference; all get %s %s.", name, prose.Either(b.SD.HasExact(), "", "clear "), v.number(b.Mean), v.units())
	}
	words := fmt.Sprintf("%s: the highest tenth of births get %s %s, and the lowest %s", name, v.number(b.Luckiest), v.units(), v.number(b.Unluckiest))
	if v.Metric == metric.Gain || v.Is(metric.Paired) {
		words = fmt.Sprintf("%s: the luckiest tenth gain %s %s from Fate, and the unluckiest %s", name, v.number(b.Luckiest), v.units(), v.number(b.Unluckiest))
	}
	if b.Unluckiest.HasExact() && b.Unluckiest.Exact > 0 {
		words += fmt.Sprintf(" (%s to 1)", prose.Fixed(b.Luckiest.Exact/b.Unluckiest.Exact, 2))
	}
	return words + fmt.Sprintf(". Aura settles %s of the spread, and the sunsign %s.", shareText(b.Explained.Aura), shareText(b.Explained.Sunsign))
}

// sections show one character's gain, under each variant.
func (v birthsView) sections(births []fairness.Births) []render.Section {
	titles := prose.Collect(v.titles, func(title string) string { return cmp.Or(title, v.Title()) })
	section := func(by string, of func(fairness.Births) []fairness.BirthGroup) (s render.Section, c chart.Chart, series []chart.Series) {
		s = render.Section{Heading: fmt.Sprintf("%s: %s, by %s", births[0].Name, prose.Lowered(v.Title()), by), Table: render.Table{Header: append([]string{prose.Capital(by), "Share of births"}, titles...), Words: 1}}
		for i, g := range of(births[0]) {
			s.Table.Add(append([]string{cmp.Or(g.Sunsign, prose.Itoa(g.Aura)), prose.Percent(g.Weight)}, prose.Collect(births, func(b fairness.Births) string { return v.number(of(b)[i].Gain) })...)...)
		}
		for i, b := range births {
			series = append(series, v.Series(titles[i], prose.Collect(of(b), func(g fairness.BirthGroup) estimate.Figure { return g.Gain.Figure })))
		}
		return s, chart.Chart{Name: "by " + by + " " + births[0].Name, Title: render.Printable(s.Heading), Subtitle: v.subtitle, X: prose.Capital(by), Y: v.Label()}, series
	}
	auras, c, series := section("Aura", func(b fairness.Births) []fairness.BirthGroup { return b.ByAura })
	auras.Charts = append(v.spreadCharts(births, titles), plots.WithCurves(c, prose.Collect(births[0].ByAura, func(g fairness.BirthGroup) float64 { return float64(g.Aura) }), series)...)
	signs, c, series := section("sunsign", func(b fairness.Births) []fairness.BirthGroup { return b.BySunsign[:len(harn.Sunsigns)] })
	c.X, c.Y, c.Body = c.Y, "", chart.Bars{Labels: harn.SunsignNames(harn.Sunsigns), Series: series[:min(len(series), chart.MaxSeries)], Sideways: true}
	signs.Reading, signs.Charts = "The cusps, which are the rest of the births, are in the JSON and the CSV.", []chart.Chart{c}
	return []render.Section{auras, signs}
}

// spreadCharts rank the births, where no noise would do that instead.
func (v birthsView) spreadCharts(births []fairness.Births, titles []string) []chart.Chart {
	if births[0].All == nil {
		return nil
	}
	name, ranks := render.Printable(births[0].Name), prose.Collect(prose.Sequence(100), func(n int) float64 { return float64(n) + 0.5 })
	c := chart.Chart{Name: "spread " + name, Title: name + ": from the lowest birth to the highest", Subtitle: v.subtitle, X: "Births that get less (%)", Y: v.Label()}
	return plots.WithCurves(c, ranks, prose.Collect(prose.Sequence(len(births)), func(i int) chart.Series {
		return v.Series(titles[i], prose.Collect(ranks, func(rank float64) estimate.Figure { return quantile(births[i].All, rank/100) }))
	}))
}

// quantile reads births that are in order of gain.
func quantile(all []fairness.BirthGroup, share float64) estimate.Figure {
	for _, g := range all {
		if share -= g.Weight; share <= 0 {
			return g.Gain.Figure
		}
	}
	return all[len(all)-1].Gain.Figure
}

func fairnessRecords(r fairness.Result) func(func(...string)) {
	return func(emit func(...string)) {
		all := tidy.NewLedger(emit, r.Sampling, report.ConditionSettings, append(slices.Clip(report.ConditionKeys), "character")...)
		for _, p := range r.Populations() {
			for _, b := range p.Characters {
				l := report.UnderConditions(all, p.Conditions).Under(render.Cell(b.Name))
				for i, x := range []*estimate.Number{&b.Mean, &b.SD, &b.Unluckiest, &b.Luckiest, b.Explained.Aura, b.Explained.Sunsign} {
					if x != nil {
						l.Figure([]string{"mean", "sd", "unluckiest_tenth", "luckiest_tenth", "explained.aura", "explained.sunsign"}[i], x.Figure)
					}
				}
				for _, g := range slices.Concat(b.ByAura, b.BySunsign) {
					c := p.Conditions
					name := "by_aura"
					if c.Aura = &g.Aura; g.Sunsign != "" {
						c.Aura, c.Sunsign, name = nil, &g.Sunsign, "by_sunsign"
					}
					l := report.UnderConditions(all, c).Under(render.Cell(b.Name))
					l.Exact(name+".weight", g.Weight)
					l.Figure(name+".gain", g.Gain.Figure)
				}
			}
		}
	}
}
