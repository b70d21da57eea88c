package improve

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/fateroll/fateroll/scenarios/model"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

// A Kind is a sort of change.
type Kind string

// The kinds.
const (
	Skill   Kind = "skill"
	Aura    Kind = "aura"
	Point   Kind = "fate_point"
	Armour  Kind = "armour"
	Weapon  Kind = "weapon"
	Shield  Kind = "shield"
	Defence Kind = "defence"
	Aim     Kind = "aim"
)

// Reported is how many of each kind are measured closely, for each character.
var Reported = map[Kind]int{Skill: 4, Aura: 1, Point: 1, Armour: 2, Weapon: 2, Shield: 1, Defence: 1, Aim: 1}

func candidates(s *model.Scenario, c model.Character) (all []*Change) {
	add := func(kind Kind, what string, edits ...model.Edit) {
		var set []string
		for i, e := range edits {
			set = append(set, e.String())
			edits[i] = final(e, c)
		}
		all = append(all, &Change{Who: c.Name, Kind: kind, What: what, Set: strings.Join(set, ";"), Edits: edits})
	}
	raise := func(key string, by int) model.Edit {
		return model.Edit{Who: c.Name, Key: key, Change: "+=", Value: strconv.Itoa(by)}
	}
	const step = 5
	for _, u := range s.Uses(c) {
		edit := raise(u.Name, step)
		if c.Skills[u.Skill].WasScore {
			edit = raise(u.Name, step/harn.MLPerScore)
		} else if !u.Listed && combat.DefaultML(u.Skill) != u.ML {
			edit = model.Set(c.Name, u.Name, strconv.Itoa(u.ML+step))
		}
		add(Skill, fmt.Sprintf("%s %+d", u.Name, step), edit)
	}
	add(Aura, "Aura +2", raise("aura", 2))
	add(Point, "One more Fate Point", raise("fate_points", 1))
	if !s.Fights(c) {
		return all
	}
	f := c.Fighter()
	each := func(kind Kind, words string, choices []string, own string, more ...model.Edit) {
		for _, choice := range choices {
			if choice != own {
				add(kind, fmt.Sprintf(words, choice), append([]model.Edit{model.Set(c.Name, string(kind), choice)}, more...)...)
			}
		}
	}
	// A suit is tried in place of all that they wear, and with its own encumbrance.
	var undress []model.Edit
	if c.Wears != nil {
		undress = append(undress, model.Set(c.Name, "wears", "none"))
	}
	if c.OwnEncumbrance != nil && *c.OwnEncumbrance != 0 {
		undress = append(undress, model.Set(c.Name, "encumbrance", "none"))
	}
	game := arms.Game()
	each(Armour, "%s", arms.Names(game.Suits), "", undress...)
	each(Weapon, "%s", arms.Names(game.Weapons), f.Weapon.Name)
	each(Shield, "Shield: %s", append(arms.Names(game.Shields), "none"), cmp.Or(f.Shield.Name, "none"))
	each(Defence, "Defence: %s", combat.DefenceNames, f.Defence.String())
	each(Aim, "Aim: %s", combat.AimNames, f.Aim.String())
	return all
}

// final turns a rise into the value that it leaves.
func final(e model.Edit, c model.Character) model.Edit {
	if e.Change == "=" {
		return e
	}
	by, _ := strconv.Atoi(e.Value) // It was written as a number.
	from, isKey := map[string]int{"aura": c.Aura, "fate_points": c.Points}[e.Key]
	if skill := harn.SkillOf(e.Key); !isKey {
		m, listed := c.Skills[skill]
		if from = m.ML; !listed {
			from = combat.DefaultML(skill)
		} else if m.WasScore {
			from /= harn.MLPerScore
		}
	}
	return model.Set(e.Who, e.Key, strconv.Itoa(from+by))
}
