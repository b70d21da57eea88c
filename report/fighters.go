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
)

var FighterHeader = []string{"", "Arms", "Melee", "Dodge", "Shock", "Init.", "STR", "Enc."}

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
	if f.Defence != combat.Best {
		gear = append(gear, f.Defence.String()+"s")
	}
	if f.Aim != 0 {
		gear = append(gear, "aims at the "+f.Aim.String())
	}
	row := append([]string{name, prose.Phrase(gear...)}, prose.Collect([]int{f.MLs[combat.Melee], f.MLs[combat.Dodging], f.MLs[combat.Shock], f.MLs[combat.Initiative], f.STR(), f.Encumbrance}, prose.Itoa)...)
	if f.Weapon.Natural {
		row[len(row)-2] = prose.None
	}
	return row
}

const (
	FighterLegend = "Init. is the Initiative ML, STR the Strength score, and Enc. what armour takes off Melee, Dodge and moving."
	StockNote     = "Stock foes are this tool's own, and not the game's."
	variesText    = "varies"
)

func fighterRows(s *model.Scenario) (rows [][]string) {
	for _, c := range s.Characters {
		if s.Fights(c) {
			rows = append(rows, FighterRow(c.Name, c.Fighter()))
		}
	}
	for _, foe := range s.Foes {
		rows = append(rows, FighterRow(fmt.Sprintf("%s (%s)", foe.Name, prose.Either(foe.Ally, "ally", string(foe.Origin))), foe.Fighter))
	}
	return rows
}

// fighterSection shows the figures that the fights used, as far as the variants agree on them, and the defaults among them.
func fighterSection(all []experiment.Conditions) render.Section {
	section := render.Section{Heading: "The figures used", Table: render.Table{Header: FighterHeader, Words: 2}}
	var defaults prose.Grouping[string]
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
	s := all[0].Scenario
	for _, d := range s.Defaults() {
		defaults.Add(names.Join(prose.Collect(d.For, func(name string) string {
			return prose.Either(name == "armour", arms.Clothing+" as armour", fmt.Sprint(name, " ", combat.DefaultML(harn.SkillOf(name))))
		}), "and"), d.Name)
	}
	if section.Table.Rows != nil {
		section.Reading = FighterLegend
	}
	section.Lines = prose.Collect(defaults.Keys, func(skills string) string {
		return fmt.Sprintf("Defaults for %s: %s.", names.Join(defaults.Values[skills], "and"), skills)
	})
	if s.Wounds() {
		section.Lines = append(section.Lines, careWords(s))
	}
	if slices.ContainsFunc(s.Foes, func(f model.Foe) bool { return f.Origin == model.StockFoe }) {
		section.Lines = append(section.Lines, StockNote)
	}
	return section
}

func careWords(s *model.Scenario) string {
	if s.Care.Instant {
		return "Healing is instant: nobody dies after the day of their wound."
	}
	words := fmt.Sprintf("Wounds are followed until they heal or kill. The best Physician ML at hand is %d.", s.BestPhysician())
	if days := s.Care.Downtime; s.Sessions > 1 && days != nil {
		words += fmt.Sprintf(" Game sessions are %s apart.", prose.Count(int64(*days), "day"))
	} else if s.Sessions > 1 {
		words += " Everyone heals between game sessions."
	}
	return words
}
