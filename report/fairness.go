package report

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/report/chart"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/harn"
)

// Fairness reports how much of Fate's worth is settled at birth. auras says how Aura was rolled.
func Fairness(r analysis.FairnessResult, auras string) *render.Document {
	all := r.Populations()
	conditions := collect(all, func(p *analysis.Population) analysis.Conditions { return p.Conditions })
	d := &render.Document{
		Title: "How fair is Fate? " + r.Name, Setting: phrase(setting(conditions...), "Aura: "+auras) + ".", Result: r, Records: fairnessRecords(r),
		Notes: append([]string{
			"Each character keeps their skills, points and policy, and is given every Aura and all 360 birthdays. The gain is what Fate adds to their score. " +
				"The spread is its standard deviation; Aura's and the sunsign's shares are of its variance, and what is left comes from the two together. The figures are exact.",
		}, scenarioNotes(conditions[0].Scenario)...),
	}
	titles := variantNames(conditions)
	summary := render.Table{Header: []string{"", "Mean gain", "Spread", "Unluckiest tenth", "Luckiest tenth", "Aura's share", "Sunsign's share"}, Words: 1}
	var sections []render.Section
	for nth := range all[0].Characters {
		births := collect(all, func(p *analysis.Population) analysis.Births { return p.Characters[nth] })
		for i, b := range births {
			name := phrase(b.Name, titles[i])
			summary.Add(name, amount(b.Mean), amount(b.SD), amount(b.Unluckiest), amount(b.Luckiest), shareText(b.Explained.Aura), shareText(b.Explained.Sunsign))
			d.Reading = append(d.Reading, birthsReading(name, b))
		}
		sections = append(sections, birthSections(births, titles, render.Printable(r.Name+". "+d.Setting))...)
	}
	d.Add(render.Section{Heading: "What birth settles", Table: summary})
	d.Add(sections...)
	stateRules(d, rulesIn(conditions)...)
	return d
}

func shareText(share *float64) string {
	if share == nil {
		return none
	}
	return percentTo(*share, 0)
}

func birthsReading(name string, b analysis.Births) string {
	if b.Explained.Aura == nil {
		return fmt.Sprintf("%s: birth makes no difference; all gain %s.", name, amount(b.Mean))
	}
	words := fmt.Sprintf("%s: the luckiest tenth gain %s from Fate, and the unluckiest %s", name, amount(b.Luckiest), amount(b.Unluckiest))
	if b.Unluckiest > 0 {
		words += fmt.Sprintf(" (%s to 1)", fixed(b.Luckiest/b.Unluckiest, 2))
	}
	return words + fmt.Sprintf(". Aura settles %s of the spread, and the sunsign %s.", shareText(b.Explained.Aura), shareText(b.Explained.Sunsign))
}

// birthSections show one character's gain, under each variant.
func birthSections(births []analysis.Births, titles []string, subtitle string) []render.Section {
	name := render.Printable(births[0].Name)
	titles = collect(titles, func(title string) string { return cmp.Or(title, "Gain") })
	series := func(of func(analysis.Births) []float64) []chart.Series {
		return collect(sequence(len(births)), func(i int) chart.Series {
			return chart.Series{Name: render.Printable(titles[i]), Values: of(births[i])}
		})
	}
	gains := func(groups []analysis.BirthGroup) []float64 {
		return collect(groups, func(g analysis.BirthGroup) float64 { return g.Gain })
	}
	table := func(header string, of func(analysis.Births) []analysis.BirthGroup) render.Table {
		t := render.Table{Header: append([]string{header, "Share of births"}, titles...), Words: 1}
		for i, g := range of(births[0]) {
			t.Add(append([]string{cmp.Or(g.Sunsign, itoa(g.Aura)), percent(g.Weight)}, collect(births, func(b analysis.Births) string { return amount(of(b)[i].Gain) })...)...)
		}
		return t
	}
	signs := func(b analysis.Births) []analysis.BirthGroup { return b.BySunsign[:len(harn.Sunsigns)] }
	ranks := collect(sequence(100), func(n int) float64 { return float64(n) + 0.5 })
	spread := chart.Chart{Name: "spread " + name, Title: name + ": the gain, from the unluckiest birth to the luckiest", Subtitle: subtitle, X: "Births that gain less (%)", Y: "Gain in score"}
	byAura := chart.Chart{Name: "by aura " + name, Title: name + ": the gain by Aura", Subtitle: subtitle, X: "Aura", Y: "Gain in score"}
	bySign := series(func(b analysis.Births) []float64 { return gains(signs(b)) })
	return []render.Section{
		{
			Heading: births[0].Name + ": the gain by Aura", Table: table("Aura", func(b analysis.Births) []analysis.BirthGroup { return b.ByAura }),
			Charts: slices.Concat(
				withCurves(spread, ranks, series(func(b analysis.Births) []float64 {
					return collect(ranks, func(rank float64) float64 { return quantile(b.All, rank/100) })
				})),
				withCurves(byAura, collect(births[0].ByAura, func(g analysis.BirthGroup) float64 { return float64(g.Aura) }), series(func(b analysis.Births) []float64 { return gains(b.ByAura) }))),
		},
		{
			Heading: births[0].Name + ": the gain by sunsign", Reading: "The cusps, which are the rest of the births, are in the JSON and the CSV.", Table: table("Sunsign", signs),
			Charts: []chart.Chart{{
				Name: "by sunsign " + name, Title: name + ": the gain by sunsign", Subtitle: subtitle, X: "Gain in score",
				Body: chart.Bars{Labels: harn.SunsignNames(harn.Sunsigns), Series: bySign[:min(len(bySign), chart.MaxSeries)], Sideways: true},
			}},
		},
	}
}

// quantile reads births that are in order of gain.
func quantile(all []analysis.BirthGroup, share float64) float64 {
	for _, g := range all {
		if share -= g.Weight; share <= 0 {
			return g.Gain
		}
	}
	return all[len(all)-1].Gain
}

func fairnessRecords(r analysis.FairnessResult) func(func(...string)) {
	return func(emit func(...string)) {
		all := newLedger(emit, r.Sampling, conditionSettings, append(slices.Clip(conditionKeys), "character")...)
		for _, p := range r.Populations() {
			for _, b := range p.Characters {
				l := all.underConditions(p.Conditions).under(render.Cell(b.Name))
				for i, x := range []*float64{&b.Mean, &b.SD, &b.Unluckiest, &b.Luckiest, b.Explained.Aura, b.Explained.Sunsign} {
					l.optional([]string{"mean", "sd", "unluckiest_tenth", "luckiest_tenth", "explained.aura", "explained.sunsign"}[i], x)
				}
				for _, g := range slices.Concat(b.ByAura, b.BySunsign) {
					c := p.Conditions
					name := "by_aura"
					if c.Aura = &g.Aura; g.Sunsign != "" {
						c.Aura, c.Sunsign, name = nil, &g.Sunsign, "by_sunsign"
					}
					l := all.underConditions(c).under(render.Cell(b.Name))
					l.exact(name+".weight", g.Weight)
					l.exact(name+".gain", g.Gain)
				}
			}
		}
	}
}
