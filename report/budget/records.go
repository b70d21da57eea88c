package budget

import (
	"slices"

	"github.com/fateroll/fateroll/analysis/budget"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/report/tidy"
)

func adventureBudgetRecords(r budget.Result) func(func(...string)) {
	return func(emit func(...string)) {
		all := report.StatsLedger(emit, r.Sampling, "fate_points")
		for _, a := range r.Allowances() {
			l := report.UnderConditions(all, a.Conditions)
			for _, b := range a.Budgets {
				report.RecordStats(l.Under(prose.Itoa(b.FatePoints)), "", b.PartyStats)
				own := l.Under(prose.Itoa(b.FatePoints), "", "", "")
				report.RecordGain(own, b.Gain)
				report.RecordHeadlines(own, "change.", b.Change)
				own.Verdict(b.Verdict)
			}
			report.RecordStats(l.Under(""), "without_fate.", a.WithoutFate)
			for i, rate := range []budget.PartyRate{a.Prices.OnePoint, a.Prices.TwoAura} {
				prefix := "exchange." + []string{"one_more_point", "two_more_aura"}[i]
				l.Under("", "", "", "").Figure(prefix+".score", rate.Score)
				l.Under("", "", "", "").Optional(prefix+".ml", rate.ML)
			}
			if a.Recommended != nil {
				l.Under("", "", "", "").Exact("recommended", float64(*a.Recommended))
			}
		}
	}
}

func budgetRecords(r budget.Result) func(func(...string)) {
	return func(emit func(...string)) {
		all := tidy.NewLedger(emit, r.Sampling, report.ConditionSettings,
			append(slices.Clip(report.ConditionKeys), "character", "fate_points")...)
		for _, a := range r.Allowances() {
			variant := report.UnderConditions(all, a.Conditions)
			for _, c := range a.Characters {
				for _, row := range c.Budgets {
					l := variant.Under(render.Cell(c.Name), prose.Itoa(row.FatePoints))
					report.RecordMetrics(l, &row.CharacterOutcome)
					l.Optional("last_point", row.LastPoint)
				}
				if c.Recommended != nil {
					variant.Under(render.Cell(c.Name), "").Exact("recommended", float64(*c.Recommended))
				}
				l := variant.Under(render.Cell(c.Name), prose.Itoa(c.Prices.FatePoints))
				e := c.Prices
				for i, rate := range []*budget.Rate{e.OnePoint, e.TwoAura, e.Sunsign, e.OwnSunsign} {
					if prefix := "exchange." +
						[]string{"one_more_point", "two_more_aura", "best_sunsign", "best_sunsign_over_own"}[i]; rate !=
						nil {
						l.Exact(prefix+".score", rate.Score)
						l.Optional(prefix+".ml", rate.ML)
					}
				}
			}
			for _, p := range a.Party {
				variant.Under("", prose.Itoa(p.FatePoints)).Figure("anyone_ran_dry", p.AnyoneRanDry)
			}
			if a.Recommended != nil {
				variant.Under("", "").Exact("recommended", float64(*a.Recommended))
			}
		}
	}
}
