package odds

import (
	"strconv"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/analysis/odds"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/report/tidy"
	"github.com/fateroll/fateroll/sim/harn"
)

// CellRecords gives the CSV of some tests. only, unless it is "", is the one metric to give.
func CellRecords(s experiment.Sampling, cells []odds.Cell, only string) func(func(...string)) {
	return func(emit func(...string)) {
		all := tidy.NewLedger(emit, s, report.AttemptSettings, "rules", "sunsign", "group", "against", "aura", "ml",
			"eml", "fate_eml")
		houseRules := map[string]string{}
		all.Only = only
		for _, c := range cells {
			l := all.Under(render.Cell(c.Rules), tidy.OptionalCell(c.Sunsign), tidy.OptionalCell(c.Group),
				tidy.OptionalInt(c.Against),
				prose.Itoa(c.Aura), prose.Itoa(c.ML), prose.Itoa(c.EML), tidy.OptionalInt(c.FateEML))
			l.Settings = settingsOf(c.Attempt, houseRules)
			for i, results := range []odds.Results{c.WithoutFate, c.WithFate} {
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
			if only == "fate_eml" {
				l.Row(only, tidy.OptionalInt(c.FateEML), "", "", "")
			}
		}
	}
}

// settingsOf gives the attemptSettings. houseRules keeps the words for each rule set, by its name.
func settingsOf(a harn.Attempt, houseRules map[string]string) []string {
	if _, known := houseRules[a.Rules.Name]; !known {
		houseRules[a.Rules.Name] = report.HouseRulesCell(a.Rules)
	}
	return []string{
		prose.Itoa(a.Modifier), prose.Itoa(a.Bonus), a.Ties.String(), a.Goal.String(), a.Policy.String(),
		a.OnCritical.String(),
		prose.Itoa(a.Held()), strconv.FormatBool(a.AuralShock), houseRules[a.Rules.Name],
	}
}
