package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/worth"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

func plainNumber(x float64) string { return strconv.FormatFloat(x, 'g', -1, 64) }

func optionalInt(n *int) string {
	if n == nil {
		return ""
	}
	return itoa(*n)
}

func optionalCell(text *string) string { return render.Cell(orBlank(text)) }

// A ledger emits tidy records: some keys, a metric, and one figure to a row.
type ledger struct {
	emit     func(fields ...string)
	sampling analysis.Sampling
	keys     []string
	// only, if set, is the one metric to emit.
	only string
	// settings end each row.
	settings []string
}

func newLedger(emit func(...string), s analysis.Sampling, settingNames []string, keyNames ...string) ledger {
	emit(slices.Concat(keyNames, []string{"metric", "exact", "estimate", "low", "high", "seed", "trials"}, settingNames)...)
	return ledger{emit: emit, sampling: s}
}

// under adds keys.
func (l ledger) under(keys ...string) ledger {
	l.keys = slices.Concat(l.keys, keys)
	return l
}

func (l ledger) row(metric, exact, estimate, low, high string) {
	if l.only != "" && metric != l.only {
		return
	}
	l.emit(slices.Concat(l.keys, []string{
		metric, exact, estimate, low, high, strconv.FormatUint(l.sampling.Seed, 10), strconv.FormatInt(l.sampling.Trials, 10),
	}, l.settings)...)
}

func (l ledger) figure(metric string, f estimate.Figure) {
	if f.Simulated == nil {
		l.exact(metric, f.Exact)
		return
	}
	exact := ""
	if f.HasExact() {
		exact = plainNumber(f.Exact)
	}
	l.row(metric, exact, plainNumber(f.Estimate), plainNumber(f.Low), plainNumber(f.High))
}

func (l ledger) exact(metric string, x float64) { l.row(metric, plainNumber(x), "", "", "") }

func (l ledger) optional(metric string, x *float64) {
	if x != nil {
		l.exact(metric, *x)
	} else if metric == l.only {
		l.row(metric, "", "", "", "")
	}
}

func (l ledger) named(prefix string, figures estimate.Named[estimate.Figure]) {
	for _, entry := range figures {
		l.figure(render.Cell(prefix+"."+entry.Name), entry.Value)
	}
}

func (l ledger) numbered(prefix string, figures []estimate.Figure) {
	for n, f := range figures {
		l.figure(prefix+"."+itoa(n), f)
	}
}

func (l ledger) verdict(v *experiment.Verdict) {
	if v != nil {
		l.row("meets_target", either(v.Met, "1", "0"), "", "", "")
	}
}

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

func (l ledger) underConditions(c analysis.Conditions) ledger {
	l.settings = []string{render.Cell(c.Scenario.Name), itoa(c.Sessions), render.Cell(valuesWords(c)), houseRulesCell(c.Scenario.Rules)}
	return l.under(render.Cell(c.Rules), optionalCell(c.Policy), optionalInt(c.Aura), optionalCell(c.Sunsign))
}

func (l ledger) metrics(c *analysis.CharacterOutcome) {
	for _, which := range metric.Personal {
		l.figure(which.String(), *c.Of(which))
	}
	l.exact("optimal_score", c.OptimalScore)
}

func runRecords(r analysis.RunResult) func(func(...string)) {
	return func(emit func(...string)) {
		all := newLedger(emit, r.Sampling, conditionSettings, append(slices.Clip(conditionKeys), "character", "step", "label")...)
		for _, o := range r.Outcomes() {
			variant := all.underConditions(o.Conditions)
			for _, c := range o.Characters {
				l := variant.under(render.Cell(c.Name), "", "")
				l.metrics(&c)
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
			variant := all.underConditions(a.Conditions)
			for _, c := range a.Characters {
				for _, row := range c.Budgets {
					l := variant.under(render.Cell(c.Name), itoa(row.FatePoints))
					l.metrics(&row.CharacterOutcome)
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

func d10Records(r analysis.D10Result) func(func(...string)) {
	return func(emit func(...string)) {
		all := newLedger(emit, r.Sampling, nil, "kind", "criticals", "attribute", "against", "need", "most_rolls")
		for _, c := range r.All() {
			l := all.under(c.Kind, c.Criticals, itoa(c.Attribute), optionalInt(c.Against))
			if c.Rolls == nil {
				l.under("", "").named("outcomes", c.Outcomes)
				continue
			}
			l = l.under(itoa(c.Need), itoa(c.MaxRolls))
			l.named("outcomes", c.Outcomes)
			l.figure("rolls", *c.Rolls)
			l.numbered("lengths", c.Lengths)
		}
	}
}
