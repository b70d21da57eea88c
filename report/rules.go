package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/sim/harn"
)

// StateRules says how each of a document's rule sets differs from its base.
func StateRules(d *render.Document, all ...harn.Rules) {
	var stated []harn.Rules
	several := len(slices.DeleteFunc(slices.Clone(all), func(r harn.Rules) bool { return Differences(r) == nil })) > 1
	for _, r := range all {
		if lines := Differences(r); lines != nil && !slices.ContainsFunc(stated, r.Equal) {
			stated = append(stated, r)
			if len(stated) > maxRulesStated {
				d.Notes = append(d.Notes,
					fmt.Sprintf("The first %d rule sets are spelt out; "+
						"the rest differ only as their names and values say.", maxRulesStated))
				return
			}
			d.Add(render.Section{
				Heading: fmt.Sprintf("The house rules (%s)", r.Name),
				Reading: fmt.Sprintf("They are the %s rules, except that:", r.Base), Lines: lines,
				IsDetail: several || slices.ContainsFunc(d.Sections, hasListing) || len(lines) > mostInAnswer,
			})
		}
	}
}

// A report that lists a rules file has said it all.
func hasListing(s render.Section) bool { return s.Listing != nil }

const maxRulesStated, mostInAnswer = 6, 4

// Differences spells out how a rule set differs from its base.
func Differences(r harn.Rules) []string {
	base := RuleWords(r.Edition())
	if lines := slices.DeleteFunc(RuleWords(r),
		func(line string) bool { return slices.Contains(base, line) }); len(lines) > 0 {
		return lines
	}
	return nil
}

// RuleWords spells a rule set out, a sentence for each setting.
func RuleWords(r harn.Rules) []string {
	lines := []string{
		prose.Either(r.FateML.Automatic, "No Fate die is rolled: calling on Fate always counts as an S.",
			fmt.Sprintf("The Fate ML is %s.", r.FateML)),
	}
	for level, row := range r.FateRoll[:harn.CS] {
		if !r.FateML.Automatic || harn.Level(level) == harn.S {
			lines = append(lines, fmt.Sprintf("A Fate %s %s.", harn.Level(level), RowWords(row)))
		}
	}
	if keep, spend := r.FateRoll[harn.CS], r.FateRoll[harn.SpentCS]; !r.FateML.Automatic {
		lines = append(lines,
			"A Fate CS "+RowWords(keep)+prose.Either(keep == spend, ".", "; or, spent, it "+RowWords(spend)+"."))
	}
	lines = append(lines, recoveryWords(r.Recovery),
		prose.Either(r.FatedWinsTies, "A test that Fate has raised wins a tiebreak.",
			"A fated test breaks ties by its dice, like any other."),
		prose.Either(r.AttributeTests, "Attribute tests may be fated.", "Attribute tests may not be fated."),
		prose.Either(r.LongShots, "A failure at EML 5 may be fated.", "A failure at EML 5 may not be fated."),
		prose.Either(r.Sunsigns, "Sunsigns modify the Fate Roll.", "Sunsigns do not modify the Fate Roll."))
	if r.Earn.UpTo > 0 {
		lines = append(lines, fmt.Sprintf("A test that ends as %s earns a point, for one who holds fewer than %d.",
			earningWords(r.Earn), r.Earn.UpTo))
	}
	if r.CheatDeath > 0 {
		lines = append(lines, fmt.Sprintf("A character who would die, and holds %s, pays that and lives.",
			prose.Count(int64(r.CheatDeath), "personal point")))
	}
	if r.PartyPool > 0 {
		lines = append(lines, fmt.Sprintf("The party shares a pool of %s.", prose.Count(int64(r.PartyPool), "point")))
	}
	return slices.Concat(lines, signWords(r), startingWords(r.Starting))
}

// RowWords says what one result of the Fate Roll does.
func RowWords(r harn.Row) string {
	effect := map[int]string{
		-1: "lowers the test by one level", 0: "leaves the test as it is", 1: "raises the test by one level",
		2: "raises the test by two levels",
	}[r.Raise]
	if r.Reroll {
		effect = "rolls the test again, keeping the better level"
	}
	if r.Cost == 0 {
		return effect + ", and costs nothing"
	}
	return effect + ", and costs " + prose.Count(int64(r.Cost), "point")
}

func recoveryWords(r harn.Recovery) string {
	when := "After each game session"
	if r.Skipped > 0 {
		when = fmt.Sprintf("Once in every %d game sessions", r.Skipped+1)
	}
	switch {
	case r.Refill:
		return when + ", points return to the starting amount."
	case r.Die > 0:
		return fmt.Sprintf("%s, one who holds fewer than %d points rolls a d%d, "+
			"and gains one if it is above the points held.", when, r.Below, r.Die)
	case r.Add > 0:
		return fmt.Sprintf("%s, everyone gains %s, but not past %d.", when, prose.Count(int64(r.Add), "point"), r.UpTo)
	}
	return "Points do not recover."
}

func signWords(r harn.Rules) (lines []string) {
	for i := 0; r.SignTable != nil && i < len(harn.Sunsigns); i++ {
		var changes []string
		for g, modifier := range r.SignTable[i] {
			if usual := harn.Sunsigns[i].Modifiers[g]; modifier != usual {
				changes = append(changes, fmt.Sprintf("%s %+d (not %+d)", harn.MundaneGroups[g], modifier, usual))
			}
		}
		if changes != nil {
			lines = append(lines, fmt.Sprintf("%s gives %s.", harn.Sunsigns[i], names.Join(changes, "and")))
		}
	}
	if r.SignScale != nil && *r.SignScale != 1 {
		lines = append(lines,
			fmt.Sprintf("Every sunsign modifier is multiplied by %v, rounding toward 0.", *r.SignScale))
	}
	return lines
}

func startingWords(s harn.StartingPoints) []string {
	base := *cmp.Or(s.Base, new(harn.DefaultPoints))
	words := []string{"Characters start with " + prose.Count(int64(base), "point")}
	if s.Aura != nil {
		words = append(words, "by Aura, "+prose.Phrase(prose.Collect(s.Aura, func(row harn.AuraRow) string {
			return fmt.Sprintf("%+d from %d", row.Value, row.Aura)
		})...))
	}
	for i, table := range [][]harn.Allowance{s.Age, s.Folk} {
		if table != nil {
			words = append(words, fmt.Sprintf("by %s, %s", []string{"age", "folk"}[i], prose.Phrase(prose.Collect(table,
				func(a harn.Allowance) string { return fmt.Sprintf("%s %+d", a.Word, a.Points) })...)))
		}
	}
	return []string{strings.Join(words, "; ") + "."}
}

func earningWords(e harn.Earning) string {
	var levels []string
	for level, earns := range e.Levels {
		if earns {
			levels = append(levels, harn.LevelNames[level]+prose.Either(harn.Level(level) == harn.CS, " or better", ""))
		}
	}
	return names.Join(levels, "or")
}
