package fairness

import (
	"slices"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/fairness"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/report/tidy"
)

func records(r fairness.Result) func(func(...string)) {
	return func(emit func(...string)) {
		all := tidy.NewLedger(emit, r.Sampling, report.ConditionSettings,
			append(slices.Clip(report.ConditionKeys), "character")...)
		for _, d := range r.Designs() {
			for _, p := range d.Populations {
				for _, b := range p.Characters {
					recordBirths(all, p.Conditions, b)
				}
				l := report.UnderConditions(all, p.Conditions).Under("")
				recordNumber(l, "evenness", p.Evenness)
				recordNumber(l, "strength", p.Strength)
			}
			report.UnderConditions(all, d.Conditions).Under("").Verdict(d.Verdict)
		}
	}
}

func recordNumber(l tidy.Ledger, name string, n *estimate.Number) {
	if n != nil {
		l.Figure(name, n.Figure)
	}
}

func recordBirths(all tidy.Ledger, c experiment.Conditions, b fairness.Births) {
	l := report.UnderConditions(all, c).Under(render.Cell(b.Name))
	l.Figure("mean", b.Mean.Figure)
	l.Figure("unluckiest_tenth", b.Unluckiest.Figure)
	l.Figure("luckiest_tenth", b.Luckiest.Figure)
	recordNumber(l, "evenness", b.Evenness)
	if b.Breakdown == nil {
		return
	}
	l.Figure("sd", b.SD.Figure)
	recordNumber(l, "explained.aura", b.Explained.Aura)
	recordNumber(l, "explained.sunsign", b.Explained.Sunsign)
	record := func(name string, born experiment.Conditions, g fairness.BirthGroup) {
		l := report.UnderConditions(all, born).Under(render.Cell(b.Name))
		l.Exact(name+".weight", g.Weight)
		l.Figure(name+".gain", g.Gain.Figure)
	}
	for _, g := range b.ByAura {
		born := c
		born.Aura = &g.Aura
		record("by_aura", born, g)
	}
	for _, g := range b.BySunsign {
		born := c
		born.Sunsign = &g.Sunsign
		record("by_sunsign", born, g)
	}
}
