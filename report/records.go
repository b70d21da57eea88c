package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/worth"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

func cellRecords(s analysis.Sampling, cells []analysis.Cell, only *Measure) func(func(...string)) {
	return func(emit func(...string)) {
		all := newLedger(emit, s, attemptSettings, "rules", "sunsign", "group", "against", "aura", "ml", "eml", "fate_eml")
		houseRules := map[string]string{}
		if only != nil {
			all.only = only.path
		}
		for _, c := range cells {
			l := all.under(render.Cell(c.Rules), optionalCell(c.Sunsign), optionalCell(c.Group), optionalInt(c.Against),
				itoa(c.Aura), itoa(c.ML), itoa(c.EML), optionalInt(c.FateEML))
			l.settings = settingsOf(c.Attempt, houseRules)
			for i, results := range []analysis.Results{c.WithoutFate, c.WithFate} {
				prefix := []string{"without_fate", "with_fate"}[i]
				l.named(prefix+".levels", results.Levels)
				l.figure(prefix+".win", results.Win)
				l.figure(prefix+".defeat", results.Defeat)
				l.figure(prefix+".stars", results.Stars)
			}
			l.figure("gain.win", c.Gain.Win)
			l.figure("gain.levels", c.Gain.Levels)
			l.figure("points_spent", c.PointsSpent)
			l.optional("wins_per_point", c.WinsPerPoint)
			if only == fateEML {
				l.optional(only.path, only.exact(c))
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
		itoa(a.Modifier), itoa(a.Bonus), a.Ties.String(), a.Goal.String(), a.Policy.String(), a.OnCritical.String(),
		itoa(a.Held()), strconv.FormatBool(a.AuralShock), houseRules[a.Rules.Name],
	}
}

func houseRulesCell(r harn.Rules) string {
	if lines := differences(r); lines != nil {
		return render.Cell(fmt.Sprintf("The %s rules, but: %s", r.Base, strings.Join(lines, " ")))
	}
	return ""
}

func underConditions(l ledger, c analysis.Conditions) ledger {
	l.settings = []string{render.Cell(c.Scenario.Name), itoa(c.Sessions), render.Cell(valuesWords(c)), houseRulesCell(c.Scenario.Rules)}
	return l.under(render.Cell(c.Rules), optionalCell(c.Policy), optionalInt(c.Aura), optionalCell(c.Sunsign))
}

func recordMetrics(l ledger, c *analysis.CharacterOutcome) {
	for _, which := range metric.Personal {
		l.figure(which.String(), *c.Of(which))
	}
	l.exact("optimal_score", c.OptimalScore)
}

func runRecords(r analysis.RunResult) func(func(...string)) {
	return func(emit func(...string)) {
		all := newLedger(emit, r.Sampling, conditionSettings, append(slices.Clip(conditionKeys), "character", "step", "label")...)
		for _, o := range r.Outcomes() {
			variant := underConditions(all, o.Conditions)
			for _, c := range o.Characters {
				l := variant.under(render.Cell(c.Name), "", "")
				recordMetrics(l, &c)
				for _, change := range c.Difference {
					l.exact("difference."+change.Name, change.Value)
				}
				l.numbered("final_points", c.FinalPoints)
				for wins, trials := range c.WinsHistogram {
					l.row("wins_histogram."+itoa(wins), "", strconv.FormatUint(trials, 10), "", "")
				}
				for _, s := range c.Steps {
					l := variant.under(render.Cell(c.Name), itoa(s.Step), render.Cell(s.Label))
					l.exact("win_without_fate", s.WinWithoutFate)
					l.exact("win", s.Win)
					l.exact("critical_failure", s.CriticalFailure)
					l.exact("points_on_arrival", s.PointsOnArrival)
				}
			}
			variant.under("", "", "").figure("anyone_ran_dry", o.Party.AnyoneRanDry)
			variant.under("", "", "").verdict(o.Verdict)
			for _, s := range o.Party.Steps {
				l := variant.under("", itoa(s.Step), render.Cell(s.Label))
				l.exact("all_win", s.AllWin)
				l.exact("any_win", s.AnyWin)
			}
		}
	}
}

func budgetRecords(r worth.BudgetResult) func(func(...string)) {
	return func(emit func(...string)) {
		all := newLedger(emit, r.Sampling, conditionSettings, append(slices.Clip(conditionKeys), "character", "fate_points")...)
		for _, a := range r.Allowances() {
			variant := underConditions(all, a.Conditions)
			for _, c := range a.Characters {
				for _, row := range c.Budgets {
					l := variant.under(render.Cell(c.Name), itoa(row.FatePoints))
					recordMetrics(l, &row.CharacterOutcome)
					l.optional("last_point", row.LastPoint)
				}
				if c.Recommended != nil {
					variant.under(render.Cell(c.Name), "").exact("recommended", float64(*c.Recommended))
				}
				l, e := variant.under(render.Cell(c.Name), itoa(c.Prices.FatePoints)), c.Prices
				for i, rate := range []*worth.Rate{e.OnePoint, e.TwoAura, e.Sunsign, e.OwnSunsign} {
					if prefix := "exchange." + []string{"one_more_point", "two_more_aura", "best_sunsign", "best_sunsign_over_own"}[i]; rate != nil {
						l.exact(prefix+".score", rate.Score)
						l.optional(prefix+".ml", rate.ML)
					}
				}
			}
			for _, p := range a.Party {
				variant.under("", itoa(p.FatePoints)).figure("anyone_ran_dry", p.AnyoneRanDry)
			}
			if a.Recommended != nil {
				variant.under("", "").exact("recommended", float64(*a.Recommended))
			}
		}
	}
}
