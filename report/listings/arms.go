package listings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fateroll/fateroll/analysis/estimate"
	"github.com/fateroll/fateroll/analysis/experiment"
	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/report"
	"github.com/fateroll/fateroll/report/prose"
	"github.com/fateroll/fateroll/report/render"
	"github.com/fateroll/fateroll/scenarios"
	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn/arms"
)

// Arms lists the game's weapons, missiles, shields and armour.
func Arms() *render.Document {
	game := arms.Game()
	weapons := render.Table{
		Header: []string{"Weapon", "Impact", "Per star", "Zone die", "Reach", "Heft", "Defence", "Other"}, Words: 2,
	}
	shields := render.Table{Header: []string{"Shield", "Block"}, Words: 1}
	suits := render.Table{Header: []string{"Suit", "Skull", "Thorax", "Abdomen", "Thigh", "Encumbrance"}, Words: 1}
	for _, w := range game.Weapons {
		var other []string
		for _, trait := range []struct {
			has   bool
			words string
		}{
			{w.Thrust, "thrust"}, {w.Block != 0, fmt.Sprintf("block %+d", w.Block)},
			{w.OpponentDefence != 0, fmt.Sprintf("foe %+d", w.OpponentDefence)}, {
				w.ArmourReduction != 0, fmt.Sprint("armour -", w.ArmourReduction),
			},
		} {
			if trait.has {
				other = append(other, trait.words)
			}
		}
		weapons.Add(slices.Concat([]string{w.Name, w.Impact.String()},
			prose.Collect([]int{w.ImpactPerStar, w.ZoneDie, w.Reach, w.Heft, w.Defence}, prose.Itoa),
			[]string{prose.Phrase(other...)})...)
	}
	for _, s := range game.Shields {
		shields.Add(s.Name, prose.Signed(float64(s.Bonus), 0))
	}
	for _, a := range game.Suits {
		stops := prose.Collect(suits.Header[1:5], func(title string) string {
			at := names.Find(title, arms.LocationNames())
			return fmt.Sprintf("%d/%d/%d", a.Blunt[at], a.Edge[at], a.Point[at])
		})
		suits.Add(slices.Concat([]string{a.Name}, stops, []string{prose.Itoa(a.Encumbrance)})...)
	}
	mounts := render.Table{Header: []string{"Mount", "Kicks", "Charge"}, Words: 2}
	for _, m := range game.Mounts {
		mounts.Add(m.Name, prose.Either(m.Kicks, "yes", "no"), prose.Itoa(m.Charge))
	}
	missiles := missileTable()
	materials := materialTable()
	articles := articleTable()
	return &render.Document{
		Title: "Weapons, shields and armour",
		Sections: []render.Section{
			{
				Reading: `An impact ends in b (blunt), e (edge) or p (point). ` +
					`"Foe" is added to the opponent's defence.`, Table: weapons,
			}, {Table: shields},
			{
				Reading: "A bow needs Archery and Strength that add up to its draw. Its bonus is added to the " +
					"arrow's d12, or d8 for a light one. Range is in feet, and reloading in rounds.", Table: missiles,
			},
			{
				Reading: "What a suit stops of blunt/edge/point, at four of the fifteen locations. The JSON has all.",
				Table:   suits,
			},
			{
				Reading: `Articles go under "wears", by material and name, as in Mail Cowl. ` +
					`All that covers a place adds up.`, Table: materials,
			}, {Table: articles},
			{Reading: "A charge adds so much impact from 100 feet, and half of it from 50.", Table: mounts},
		},
		Result: struct {
			experiment.Sampling
			arms.Catalogue
			Locations []string `json:"locations"`
		}{Catalogue: game, Locations: arms.LocationNames()},
		Records: func(emit func(...string)) {
			emit("kind", "name", "figure", "value")
			for _, t := range []render.Table{weapons, shields, missiles, suits, materials, articles, mounts} {
				for _, row := range t.Rows {
					for c := 1; c < len(row); c++ {
						emit(strings.ToLower(t.Header[0]), row[0], strings.ToLower(t.Header[c]),
							strings.TrimPrefix(row[c], "+"))
					}
				}
			}
		},
	}
}

// Foes lists the stock foes.
func Foes() *render.Document {
	type entry struct {
		Name    string                  `json:"name"`
		Weapon  string                  `json:"weapon"`
		Shield  string                  `json:"shield"`
		Armour  string                  `json:"armour"`
		Wears   []string                `json:"wears,omitempty"`
		Missile string                  `json:"missile,omitempty"`
		Body    string                  `json:"body"`
		Move    int                     `json:"move"`
		Origin  model.Origin            `json:"origin"`
		Skills  estimate.Named[float64] `json:"skills"`
	}
	var result struct {
		experiment.Sampling
		Foes []entry `json:"foes"`
	}
	all := render.Table{Header: append([]string{"Foe"}, report.FighterHeader[1:]...), Words: 2}
	tables := map[model.Origin][][]string{}
	for _, foe := range scenarios.StockFoes() {
		f := foe.Fighter()
		e := entry{
			Name: f.Name, Weapon: f.Weapon.Name, Shield: cmp.Or(f.Shield.Name, "none"),
			Armour: cmp.Or(f.Suit, &arms.Suit{Name: "none"}).Name,
			Wears:  arms.Names(f.Wears), Missile: cmp.Or(f.Missile, &arms.Missile{}).Name, Body: f.Body.String(),
			Move: f.Move, Origin: foe.Origin,
		}
		for _, skill := range f.Uses {
			if m, has := foe.Skills[skill]; has {
				e.Skills = append(e.Skills, estimate.Entry[float64]{Name: m.Name, Value: float64(m.ML)})
			}
		}
		row := report.FighterRow(f.Name, f)
		result.Foes = append(result.Foes, e)
		tables[foe.Origin] = append(tables[foe.Origin], row)
		all.Add(row...)
	}
	section := func(heading string, origin model.Origin) render.Section {
		return render.Section{
			Heading: heading, Table: render.Table{Header: all.Header, Rows: tables[origin], Words: all.Words},
		}
	}
	return &render.Document{
		Title: "Stock foes and beasts", Sections: []render.Section{
			section("Stock foes", model.StockFoe), section("The game's beasts", model.Beast),
		}, Result: result, Records: tableRecords(all),
		Notes: []string{
			report.FighterLegend + " A hide stops so much of blunt/edge/point.",
			report.StockNote + ` Any scenario can fight them, as in "fight: {Guard: 3}"; ` +
				`a file's own foe of the same name comes first.`,
		},
	}
}

func missileTable() render.Table {
	t := render.Table{Header: []string{"Missile", "Skill", "Impact", "Range", "Reload"}, Words: 2}
	for _, m := range arms.Game().Missiles {
		impact := prose.Signed(float64(m.Bonus), 0)
		if !m.TakesArrows() {
			impact = m.Impact.String()
		}
		t.Add(m.Name, m.Skill(), impact, prose.Itoa(m.Range), prose.Itoa(m.Reload))
	}
	return t
}

func materialTable() render.Table {
	t := render.Table{Header: []string{"Material", "Blunt", "Edge", "Point"}, Words: 1}
	for _, m := range arms.Game().Materials {
		t.Add(m.Name, prose.Itoa(m.Blunt), prose.Itoa(m.Edge), prose.Itoa(m.Point))
	}
	return t
}

func articleTable() render.Table {
	t := render.Table{Header: []string{"Article", "Covers", "Enc."}, Words: 2}
	for _, a := range arms.Game().Articles {
		covers := prose.Runs(prose.Collect(a.Covers, func(l arms.Location) int { return int(l) }),
			func(from, to int) string {
				return arms.Location(from).String() +
					prose.Either(from == to, "", prose.Either(to == from+1, ", ", " to ")+arms.Location(to).String())
			})
		t.Add(a.Name, prose.Phrase(append(covers, prose.Either(a.ArmPiece, "an arm piece", ""),
			prose.Either(a.Perception > 0, fmt.Sprint("senses -", a.Perception), ""))...), prose.Itoa(a.Encumbrance))
	}
	return t
}
