package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/worth"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/report/tidy"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

func cellRecords(s analysis.Sampling, cells []analysis.Cell, only *Measure) func(func(...string)) {
	return func(emit func(...string)) {
		all := tidy.NewLedger(emit, s, attemptSettings, "rules", "sunsign", "group", "against", "aura", "ml", "eml", "fate_eml")
		houseRules := map[string]string{}
		if only != nil {
			all.Only = only.path
		}
		for _, c := range cells {
			l := all.Under(render.Cell(c.Rules), tidy.OptionalCell(c.Sunsign), tidy.OptionalCell(c.Group), tidy.OptionalInt(c.Against),
				prose.Itoa(c.Aura), prose.Itoa(c.ML), prose.Itoa(c.EML), tidy.OptionalInt(c.FateEML))
			l.Settings = settingsOf(c.Attempt, houseRules)
			for i, results := range []analysis.Results{c.WithoutFate, c.WithFate} {
				prefix := []string{"without_fate", "with_fate"}[i]
				l.Named(prefix+".levels", results.Levels)
				l.Figure(prefix+".win", results.Win)
				l.Figure(prefix+".defeat", results.Defeat)
				l.Figure(prefix+".stars", results.Stars)
			}
			l.Figure("gain.win", c.Gain.Win)
			l.Figure("gain.levels", c.Gain.Levels)
			l.Figure("points_spent", c.PointsSpent)
			l.Optional("wins_per_point", c.WinsPerPoint)
			if only == fateEML {
				l.Optional(only.path, only.exact(c))
			}
		}
	}
}

var (
	conditionKeys     = []string{"rules", "policy", "aura", "sunsign"}
	conditionSettings = []string{"scenario", "sessions", "values", "house_rules"}
	attemptSettings   = []string{"modifier", "bonus", "ties", "goal", "policy", "on_critical", "fate_points", "aural_shock", "house_rules"}
)

// settingsOf gives the attemptSettings. houseRules keeps the words for each rule set, by its name.
func settingsOf(a harn.Attempt, houseRules map[string]string) []string {
	if _, known := houseRules[a.Rules.Name]; !known {
		houseRules[a.Rules.Name] = houseRulesCell(a.Rules)
	}
	return []string{
		prose.Itoa(a.Modifier), prose.Itoa(a.Bonus), a.Ties.String(), a.Goal.String(), a.Policy.String(), a.OnCritical.String(),
		prose.Itoa(a.Held()), strconv.FormatBool(a.AuralShock), houseRules[a.Rules.Name],
	}
}

func houseRulesCell(r harn.Rules) string {
	if lines := differences(r); lines != nil {
		return render.Cell(fmt.Sprintf("The %s rules, but: %s", r.Base, strings.Join(lines, " ")))
	}
	return ""
}

func underConditions(l tidy.Ledger, c analysis.Conditions) tidy.Ledger {
	l.Settings = []string{render.Cell(c.Scenario.Name), prose.Itoa(c.Sessions), render.Cell(valuesWords(c)), houseRulesCell(c.Scenario.Rules)}
	return l.Under(render.Cell(c.Rules), tidy.OptionalCell(c.Policy), tidy.OptionalInt(c.Aura), tidy.OptionalCell(c.Sunsign))
}

func recordMetrics(l tidy.Ledger, c *analysis.CharacterOutcome) {
	for _, which := range metric.Personal {
		l.Figure(which.String(), *c.Of(which))
	}
	l.Exact("optimal_score", c.OptimalScore)
}

func runRecords(r analysis.RunResult) func(func(...string)) {
	return func(emit func(...string)) {
		all := tidy.NewLedger(emit, r.Sampling, conditionSettings, append(slices.Clip(conditionKeys), "character", "step", "label")...)
		for _, o := range r.Outcomes() {
			variant := underConditions(all, o.Conditions)
			for _, c := range o.Characters {
				l := variant.Under(render.Cell(c.Name), "", "")
				recordMetrics(l, &c)
				for _, change := range c.Difference {
					l.Exact("difference."+change.Name, change.Value)
				}
				l.Numbered("final_points", c.FinalPoints)
				for wins, trials := range c.WinsHistogram {
					l.Row("wins_histogram."+prose.Itoa(wins), "", strconv.FormatUint(trials, 10), "", "")
				}
				for _, s := range c.Steps {
					l := variant.Under(render.Cell(c.Name), prose.Itoa(s.Step), render.Cell(s.Label))
					l.Exact("win_without_fate", s.WinWithoutFate)
					l.Exact("win", s.Win)
					l.Exact("critical_failure", s.CriticalFailure)
					l.Exact("points_on_arrival", s.PointsOnArrival)
				}
			}
			variant.Under("", "", "").Figure("anyone_ran_dry", o.Party.AnyoneRanDry)
			variant.Under("", "", "").Verdict(o.Verdict)
			for _, s := range o.Party.Steps {
				l := variant.Under("", prose.Itoa(s.Step), render.Cell(s.Label))
				l.Exact("all_win", s.AllWin)
				l.Exact("any_win", s.AnyWin)
			}
		}
	}
}

func budgetRecords(r worth.BudgetResult) func(func(...string)) {
	return func(emit func(...string)) {
		all := tidy.NewLedger(emit, r.Sampling, conditionSettings, append(slices.Clip(conditionKeys), "character", "fate_points")...)
		for _, a := range r.Allowances() {
			variant := underConditions(all, a.Conditions)
			for _, c := range a.Characters {
				for _, row := range c.Budgets {
					l := variant.Under(render.Cell(c.Name), prose.Itoa(row.FatePoints))
					recordMetrics(l, &row.CharacterOutcome)
					l.Optional("last_point", row.LastPoint)
				}
				if c.Recommended != nil {
					variant.Under(render.Cell(c.Name), "").Exact("recommended", float64(*c.Recommended))
				}
				l, e := variant.Under(render.Cell(c.Name), prose.Itoa(c.Prices.FatePoints)), c.Prices
				for i, rate := range []*worth.Rate{e.OnePoint, e.TwoAura, e.Sunsign, e.OwnSunsign} {
					if prefix := "exchange." + []string{"one_more_point", "two_more_aura", "best_sunsign", "best_sunsign_over_own"}[i]; rate != nil {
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
