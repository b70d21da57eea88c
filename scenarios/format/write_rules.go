package format

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/scenarios/source"
	"github.com/fateroll/fateroll/sim/harn"
)

// RulesText writes a house-rules file that gives a rule set. It has no name, and only what differs from the base.
func RulesText(r harn.Rules) string {
	base := r.Edition()
	usual := ruleEntries(base)
	lines := []string{"base: " + base.Name}
	for i, entry := range ruleEntries(r) {
		if entry != usual[i] {
			lines = append(lines, entry)
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

func ruleEntries(r harn.Rules) []string {
	return []string{
		"fate_ml: " + formulaText(r.FateML),
		"fate_roll: " + fateRollText(r.FateRoll),
		"recovery: " + recoveryText(r.Recovery),
		"earn: " + earnText(r.Earn),
		"starting_points: " + startingText(r.Starting),
		fmt.Sprint("party_pool: ", r.PartyPool),
		fmt.Sprint("cheat_death: ", r.CheatDeath),
		fmt.Sprint("fated_wins_ties: ", r.FatedWinsTies),
		fmt.Sprint("attribute_tests: ", r.AttributeTests),
		fmt.Sprint("long_shots: ", r.LongShots),
		"sunsigns: " + signsText(r),
		fmt.Sprint("sunsign_scale: ", *cmp.Or(r.SignScale, new(1.0))),
	}
}

func flow(entries ...string) string { return "{" + strings.Join(entries, ", ") + "}" }

func auraText(table harn.AuraTable) string {
	var rows []string
	for _, row := range table {
		rows = append(rows, fmt.Sprintf("%d: %d", row.Aura, row.Value))
	}
	return flow(rows...)
}

func formulaText(f harn.FateML) string {
	for _, edition := range harn.Editions {
		if reflect.DeepEqual(f, edition.FateML) {
			return edition.Name
		}
	}
	switch {
	case f.Automatic:
		return "automatic"
	case f.ByAura != nil:
		return flow("by_aura: " + auraText(f.ByAura))
	}
	return fmt.Sprintf("{base: %v, per_aura: %v}", f.Base, f.PerAura)
}

func fateRollText(table harn.FateTable) string {
	row := func(r harn.Row) string {
		if r.Reroll {
			return fmt.Sprintf("{reroll: true, cost: %d}", r.Cost)
		}
		return fmt.Sprintf("{raise: %d, cost: %d}", r.Raise, r.Cost)
	}
	var rows []string
	for level, name := range rolledLevels {
		rows = append(rows, name+": "+row(table[level]))
	}
	if keep, spend := table[harn.CS], table[harn.SpentCS]; keep != spend {
		rows[harn.CS] = fmt.Sprintf("CS: [%s, %s]", row(keep), row(spend))
	}
	return flow(rows...)
}

func recoveryText(r harn.Recovery) string {
	if i := slices.Index(harn.Recoveries, r); i >= 0 {
		return harn.RecoveryNames[i]
	}
	if r.Die > 0 {
		return fmt.Sprintf("{die: %d, below: %d, every: %d}", r.Die, r.Below, r.Skipped+1)
	}
	return fmt.Sprintf("{add: %d, up_to: %d, every: %d}", r.Add, r.UpTo, r.Skipped+1)
}

func earnText(e harn.Earning) string {
	var levels []string
	for level, earns := range e.Levels {
		if earns {
			levels = append(levels, rolledLevels[level])
		}
	}
	return fmt.Sprintf("{level: [%s], up_to: %d}", strings.Join(levels, ", "), e.UpTo)
}

func startingText(s harn.StartingPoints) string {
	parts := []string{fmt.Sprint("base: ", *cmp.Or(s.Base, new(harn.DefaultPoints)))}
	if s.Aura != nil {
		parts = append(parts, "aura: "+auraText(s.Aura))
	}
	byWord := func(key string, table []harn.Allowance) {
		var rows []string
		for _, a := range table {
			rows = append(rows, fmt.Sprintf("%s: %d", source.Quote(a.Word), a.Points))
		}
		if rows != nil {
			parts = append(parts, key+": "+flow(rows...))
		}
	}
	byWord("age", s.Age)
	byWord("folk", s.Folk)
	return flow(parts...)
}

func signsText(r harn.Rules) string {
	var signs []string
	for i := 0; r.SignTable != nil && i < len(harn.Sunsigns); i++ {
		var changes []string
		for group, modifier := range r.SignTable[i] {
			if modifier != harn.Sunsigns[i].Modifiers[group] {
				changes = append(changes, fmt.Sprintf("%s: %d", harn.MundaneGroups[group], modifier))
			}
		}
		if changes != nil {
			signs = append(signs, harn.Sunsigns[i].Name+": "+flow(changes...))
		}
	}
	if signs == nil {
		return strconv.FormatBool(r.Sunsigns)
	}
	return flow(signs...)
}
