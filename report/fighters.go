package report

import (
	"fmt"
	"slices"

	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
	"github.com/fateroll/fateroll/sim/harn/combat"
	"github.com/fateroll/fateroll/sim/story"
)

// FighterHeader heads a table of fighters.
var FighterHeader = []string{"", "Arms", "Melee", "Dodge", "Shock", "Init.", "STR", "Enc."}

// FighterRow is one fighter's.
func FighterRow(name string, f *combat.Fighter) []string {
	gear := []string{f.Weapon.Name}
	if f.Weapon.Natural && f.Weapon.Name != f.Weapon.Impact.String() {
		gear[0] += " " + f.Weapon.Impact.String()
	}
	if f.Shield.Bonus > 0 {
		gear = append(gear, f.Shield.Name+" shield")
	}
	if f.Missile != nil {
		gear = append(gear, fmt.Sprintf("%s (ML %d)", f.Missile, f.MLs[combat.Shooting]))
	}
	if f.Suit != nil {
		gear = append(gear, prose.Either(f.Suit.IsHide(), "hide ", "")+f.Suit.Name)
	}
	if pieces := arms.Names(f.Wears); len(pieces) > 2 {
		gear = append(gear, prose.Count(int64(len(pieces)), "piece")+" of armour")
	} else {
		gear = append(gear, pieces...)
	}
	if f.Mount != nil {
		gear = append(gear, "on a "+f.Mount.Name+prose.Either(f.Lance, " with a lance", ""))
	}
	if f.Leader {
		gear = append(gear, "leads")
	}
	if f.Orders != combat.ToFight {
		gear = append(gear, "is to "+story.OrdersWords[f.Orders])
	}
	if f.Defence != combat.Best {
		gear = append(gear, f.Defence.String()+"s")
	}
	if f.Aim != 0 {
		gear = append(gear, "aims at the "+f.Aim.String())
	}
	row := append([]string{name, prose.Phrase(gear...)},
		prose.Collect([]int{
			f.MLs[combat.Melee], f.MLs[combat.Dodging], f.MLs[combat.Shock], f.MLs[combat.Initiative],
			f.STR(), f.Encumbrance,
		}, prose.Itoa)...)
	return row
}

// The notes under such a table.
const (
	FighterLegend = "Init. is the Initiative ML, STR the Strength score, and Enc. " +
		"what armour takes off Melee, Dodge and moving."
	StockNote  = "Stock foes are this tool's estimate, and not the game's figures."
	variesText = "varies"
)

func fighterRows(s *model.Scenario) (rows [][]string) {
	for _, c := range s.Characters {
		if s.Fights(c) {
			rows = append(rows, FighterRow(c.Name, c.Fighter()))
		}
	}
	for _, foe := range s.Foes {
		rows = append(rows, FighterRow(fmt.Sprintf("%s (%s)", foe.Name,
			prose.Either(foe.Role == combat.Ally, "ally", string(foe.Origin))), foe.Fighter()))
	}
	return rows
}

// fighterSection shows the figures that the fights used, as far as the variants agree on them, and the
// defaults among them.
func fighterSection(all []experiment.Conditions) render.Section {
	section := render.Section{Heading: "The figures used", Table: render.Table{Header: FighterHeader, Words: 2}}
	for _, variant := range all {
		if !variant.Scenario.Wounds() {
			continue
		}
		for _, row := range fighterRows(variant.Scenario) {
			i := slices.IndexFunc(section.Table.Rows, func(other []string) bool { return other[0] == row[0] })
			if i < 0 {
				section.Table.Add(row...)
			}
			for c := 0; i >= 0 && c < len(row); c++ {
				section.Table.Rows[i][c] = prose.Either(section.Table.Rows[i][c] == row[c], row[c], variesText)
			}
		}
	}
	if section.Table.Rows != nil {
		section.Reading = FighterLegend
	}
	if s := all[0].Scenario; s.Wounds() {
		section.Lines = append(defaultLines(s), careWords(s))
	}
	return section
}

func defaultLines(s *model.Scenario) []string {
	var defaults prose.Grouping[string]
	for _, d := range s.Defaults() {
		defaults.Add(names.Join(prose.Collect(d.For, func(name string) string {
			return prose.Either(name == "armour", arms.Clothing+" as armour",
				fmt.Sprint(name, " ", combat.DefaultML(harn.SkillOf(name))))
		}), "and"), d.Name)
	}
	return prose.Collect(defaults.Keys, func(skills string) string {
		return fmt.Sprintf("Defaults for %s: %s.", names.Join(defaults.Values[skills], "and"), skills)
	})
}

// fightNotes say in a few lines which figures are not the file's own.
func fightNotes(s *model.Scenario) (notes []string) {
	const mostLines = 2
	notes = defaultLines(s)
	if len(notes) > mostLines {
		var lacking []string
		for _, d := range s.Defaults() {
			lacking = append(lacking, d.For...)
		}
		who := prose.Collect(s.Defaults(), func(d model.Default) string { return d.Name })
		notes = []string{
			fmt.Sprintf("Defaults stand in for what %s do not list: %s.",
				names.Few(who), names.Join(slices.Compact(slices.Sorted(slices.Values(lacking))), "and")),
		}
	}
	if slices.ContainsFunc(s.Foes, func(f model.Foe) bool { return f.Origin == model.StockFoe }) {
		notes = append(notes, StockNote)
	}
	return notes
}

func careWords(s *model.Scenario) string {
	if s.Care.Instant {
		return "Healing is instant: nobody dies after the day of their wound."
	}
	words := fmt.Sprintf("Wounds are followed until they heal or kill. The best Physician ML at hand is %d.",
		s.BestPhysician())
	if days := s.Care.Downtime; s.Sessions > 1 && days != nil {
		words += fmt.Sprintf(" Game sessions are %s apart.", prose.Count(int64(*days), "day"))
	} else if s.Sessions > 1 {
		words += " Everyone heals between game sessions."
	}
	return words
}
