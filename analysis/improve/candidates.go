package improve

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/fateroll/fateroll/scenarios/format"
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

// The rises that are tried.
const (
	SkillStep = 5
	AuraStep  = 2
)

func candidates(s *model.Scenario, c model.Character) (all []*Change) {
	add := func(kind Kind, what string, changes ...model.Change) {
		all = append(all, &Change{
			Who: c.Name, Kind: kind, What: what, Set: model.Argument(changes...), Changes: changes,
		})
	}
	raise := func(key string, from, by int, apply func(*model.Character)) model.Change {
		return s.ChangeSheet(c, key, strconv.Itoa(from+by), apply).AsSum(by)
	}
	for _, u := range s.Uses(c) {
		if u.ML+SkillStep <= format.MLRange.Highest {
			add(Skill, fmt.Sprintf("%s %+d", u.Name, SkillStep), s.ChangeSkill(c, u, SkillStep))
		}
	}
	if c.Aura+AuraStep <= format.AuraRange.Highest {
		add(Aura, fmt.Sprintf("Aura %+d", AuraStep),
			raise("aura", c.Aura, AuraStep, func(c *model.Character) { c.Aura += AuraStep }))
	}
	if c.Points < harn.MaxPoints {
		add(Point, "One more Fate Point", raise("fate_points", c.Points, 1, func(c *model.Character) { c.Points++ }))
	}
	if !s.Fights(c) {
		return all
	}
	// Gear that the file would refuse, such as a shield beside a two-handed weapon, is no candidate.
	equip := func(kind Kind, what, value string, apply func(*model.Character), more ...model.Change) {
		changes := append([]model.Change{s.ChangeSheet(c, string(kind), value, apply)}, more...)
		if s.Changed(changes...).Check() == nil {
			add(kind, what, changes...)
		}
	}
	game := arms.Game()
	for _, suit := range game.Suits {
		equip(Armour, suit.Name, suit.Name, func(c *model.Character) { c.Suit = &suit }, undress(s, c)...)
	}
	f := c.Fighter()
	for _, weapon := range game.Weapons {
		if weapon.Name != f.Weapon.Name {
			equip(Weapon, weapon.Name, weapon.Name, func(c *model.Character) { c.Weapon = &weapon })
		}
	}
	for _, shield := range append(slices.Clip(game.Shields), arms.Shield{}) {
		if name := cmp.Or(shield.Name, "none"); shield.Name != f.Shield.Name {
			equip(Shield, "Shield: "+name, name, func(c *model.Character) { c.Shield = shield })
		}
	}
	for i, name := range combat.DefenceNames {
		if defence := combat.Defence(i); defence != f.Defence {
			equip(Defence, "Defence: "+name, name, func(c *model.Character) { c.Defence = defence })
		}
	}
	for i, name := range combat.AimNames {
		if aim := combat.Aim(i); aim != f.Aim {
			equip(Aim, "Aim: "+name, name, func(c *model.Character) { c.Aim = aim })
		}
	}
	return all
}

// undress lets a suit be tried in place of all that someone wears, and with its own encumbrance.
func undress(s *model.Scenario, c model.Character) (changes []model.Change) {
	if c.Wears != nil {
		changes = append(changes, s.ChangeSheet(c, "wears", "none", func(c *model.Character) { c.Wears = nil }))
	}
	if c.OwnEncumbrance != nil && *c.OwnEncumbrance != 0 {
		changes = append(changes,
			s.ChangeSheet(c, "encumbrance", "none", func(c *model.Character) { c.OwnEncumbrance = nil }))
	}
	return changes
}
