package report

import (
	"fmt"
	"strings"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/report/tidy"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/metric"
)

// The columns that say what a record is about.
var (
	ConditionKeys     = []string{"rules", "policy", "aura", "sunsign"}
	ConditionSettings = []string{"scenario", "sessions", "values", "house_rules"}
	AttemptSettings   = []string{
		"modifier", "bonus", "ties", "goal", "policy", "on_critical", "fate_points", "aural_shock", "house_rules",
	}
)

// HouseRulesCell spells out any house rules.
func HouseRulesCell(r harn.Rules) string {
	if lines := Differences(r); lines != nil {
		return render.Cell(fmt.Sprintf("The %s rules, but: %s", r.Base, strings.Join(lines, " ")))
	}
	return ""
}

// UnderConditions adds a variant's keys.
func UnderConditions(l tidy.Ledger, c experiment.Conditions) tidy.Ledger {
	l.Settings = []string{
		render.Cell(c.Scenario.Name), prose.Itoa(c.Sessions), render.Cell(valuesWords(c)),
		HouseRulesCell(c.Scenario.Rules),
	}
	return l.Under(render.Cell(c.Rules), tidy.OptionalCell(c.Policy), tidy.OptionalInt(c.Aura),
		tidy.OptionalCell(c.Sunsign))
}

// RecordMetrics emits a character's in a linear scenario.
func RecordMetrics(l tidy.Ledger, c *experiment.CharacterOutcome) {
	for _, which := range metric.Personal {
		l.Figure(which.String(), *c.Of(which))
	}
	l.Exact("optimal_score", c.OptimalScore)
}
