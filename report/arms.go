package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis"
	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/melee"
)

// Arms lists the game's weapons, shields and armour.
func Arms() *render.Document {
	arms := melee.GameArms()
	weapons := render.Table{Header: []string{"Weapon", "Impact", "Per star", "Zone die", "Reach", "Heft", "Defence", "Other"}, Words: 2}
	shields := render.Table{Header: []string{"Shield", "Block"}, Words: 1}
	suits := render.Table{Header: []string{"Suit", "Skull", "Thorax", "Abdomen", "Thigh", "Encumbrance"}, Words: 1}
	for _, w := range arms.Weapons {
		var other []string
		for _, trait := range []struct {
			has   bool
			words string
		}{
			{w.Thrust, "thrust"}, {w.Block != 0, fmt.Sprintf("block %+d", w.Block)},
			{w.OpponentDefence != 0, fmt.Sprintf("foe %+d", w.OpponentDefence)}, {w.ArmourReduction != 0, fmt.Sprint("armour -", w.ArmourReduction)},
		} {
			if trait.has {
				other = append(other, trait.words)
			}
		}
		weapons.Add(slices.Concat([]string{w.Name, w.Impact.String()}, collect([]int{w.ImpactPerStar, w.ZoneDie, w.Reach, w.Heft, w.Defence}, itoa), []string{phrase(other...)})...)
	}
	for _, s := range arms.Shields {
		shields.Add(s.Name, signed(float64(s.Bonus), 0))
	}
	for _, a := range arms.Armour {
		stops := collect(suits.Header[1:5], func(title string) string {
			at := names.Find(title, melee.LocationNames())
			return fmt.Sprintf("%d/%d/%d", a.Blunt[at], a.Edge[at], a.Point[at])
		})
		suits.Add(slices.Concat([]string{a.Name}, stops, []string{itoa(a.Encumbrance)})...)
	}
	return &render.Document{
		Title: "Weapons, shields and armour",
		Sections: []render.Section{
			{Reading: `An impact ends in b (blunt), e (edge) or p (point). "Foe" is added to the opponent's defence.`, Table: weapons}, {Table: shields},
			{Reading: "What a suit stops of blunt/edge/point, at four of the fifteen locations. The JSON has all.", Table: suits},
		},
		Result: struct {
			analysis.Sampling
			melee.Arms
			Locations []string `json:"locations"`
		}{Arms: arms, Locations: melee.LocationNames()},
		Records: func(emit func(...string)) {
			emit("kind", "name", "figure", "value")
			for _, t := range []render.Table{weapons, shields, suits} {
				for _, row := range t.Rows {
					for c := 1; c < len(row); c++ {
						emit(strings.ToLower(t.Header[0]), row[0], strings.ToLower(t.Header[c]), strings.TrimPrefix(row[c], "+"))
					}
				}
			}
		},
	}
}

// Foes lists the stock foes.
func Foes() *render.Document {
	type entry struct {
		Name   string                  `json:"name"`
		Weapon string                  `json:"weapon"`
		Shield string                  `json:"shield"`
		Armour string                  `json:"armour"`
		Skills estimate.Named[float64] `json:"skills"`
	}
	var result struct {
		analysis.Sampling
		Foes []entry `json:"foes"`
	}
	t := render.Table{Header: append([]string{"Foe"}, fighterHeader[1:]...), Words: 2}
	for _, foe := range scenarios.StockFoes() {
		f, _ := foe.Fighter()
		e := entry{Name: f.Name, Weapon: f.Weapon.Name, Shield: cmp.Or(f.Shield.Name, "none"), Armour: f.Armour.Name}
		for skill, name := range melee.SkillNames {
			if _, has := foe.Skills[harn.SkillOf(name)]; has {
				e.Skills = append(e.Skills, estimate.Entry[float64]{Name: name, Value: float64(f.MLs[skill])})
			}
		}
		result.Foes = append(result.Foes, e)
		t.Add(fighterRow(f.Name, f)...)
	}
	return &render.Document{
		Title: "Stock foes", Sections: []render.Section{{Table: t}}, Result: result, Records: tableRecords(t),
		Notes: []string{fighterLegend, stockNote + ` Any scenario can fight them, as in "fight: {Guard: 3}"; a file's own foe of the same name comes first.`},
	}
}
