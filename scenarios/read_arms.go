package scenarios

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"go.yaml.in/yaml/v4"

	"github.com/fateroll/fateroll/internal/typed"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/melee"
)

// Arms are the keys of a fighter. Nil fields are not given.
type Arms struct {
	Weapon      *melee.Weapon
	Shield      melee.Shield
	Armour      *melee.Armour
	Encumbrance *int
	Defence     melee.Defence
	Morale      *bool
	FateOn      *melee.Uses
}

var (
	armsKeys   = []string{"weapon", "shield", "armour", "encumbrance", "defence", "morale"}
	foeKeys    = append([]string{"name", "skills"}, armsKeys...)
	weaponKeys = []string{"name", "impact", "zone_die", "reach", "heft", "thrust", "defence", "block", "opponent_defence", "armour_reduction", "impact_per_star"}
	armourKeys = append([]string{"rigid"}, melee.AspectNames...)

	armsRange      = typed.Between(0, 100)
	armsBonusRange = typed.Between(-100, 100)
)

func (r *reader) arms(m mapping) (a Arms) {
	m.with("weapon", func(v value) { a.Weapon = new(r.weapon(v)) })
	m.with("armour", func(v value) { a.Armour = new(r.armour(v)) })
	set(m, "shield", &a.Shield, ParseShield)
	set(m, "defence", &a.Defence, typed.OneOf[melee.Defence]("defence", melee.DefenceNames))
	a.Encumbrance, a.Morale = optional(m, "encumbrance", MLRange.Whole), optional(m, "morale", typed.ParseSwitch)
	return a
}

// ParseShield reads a shield's name, or its bonus.
func ParseShield(text string) (melee.Shield, error) {
	if _, err := typed.ParseNumber(text); err != nil {
		return melee.FindShield(text)
	}
	bonus, err := armsRange.Whole(text)
	if bonus == 0 {
		return melee.Shield{}, err
	}
	return melee.Shield{Name: fmt.Sprintf("%+d", bonus), Bonus: bonus}, err
}

func (r *reader) weapon(v value) melee.Weapon {
	if v.Kind != yaml.MappingNode {
		w, _ := scalar(r, v, melee.FindWeapon)
		return w
	}
	m := r.mapping(v, weaponKeys)
	m.require("impact", "d10+3e")
	var impact melee.Impact
	set(m, "impact", &impact, melee.ParseImpact)
	w := melee.NewWeapon(impact)
	set(m, "name", &w.Name, parseName)
	set(m, "zone_die", &w.ZoneDie, typed.Between(2, harn.D10).Whole)
	set(m, "thrust", &w.Thrust, typed.ParseSwitch)
	for key, field := range map[string]*int{"reach": &w.Reach, "heft": &w.Heft, "armour_reduction": &w.ArmourReduction, "impact_per_star": &w.ImpactPerStar} {
		set(m, key, field, armsRange.Whole)
	}
	for key, field := range map[string]*int{"defence": &w.Defence, "block": &w.Block, "opponent_defence": &w.OpponentDefence} {
		set(m, key, field, armsBonusRange.Whole)
	}
	return w
}

func (r *reader) armour(v value) (a melee.Armour) {
	if v.Kind != yaml.MappingNode {
		a, _ = scalar(r, v, melee.FindArmour)
		return a
	}
	m := r.mapping(v, armourKeys)
	for aspect, key := range melee.AspectNames {
		stops := 0
		set(m, key, &stops, armsRange.Whole)
		copy(a.Stops(melee.Aspect(aspect))[:], slices.Repeat([]int{stops}, melee.Locations))
	}
	a.Name = fmt.Sprintf("%d/%d/%d", a.Blunt[0], a.Edge[0], a.Point[0])
	if rigid := optional(m, "rigid", typed.ParseSwitch); rigid != nil && *rigid {
		a.Rigid, a.Name = melee.LocationNames(), a.Name+" rigid"
	}
	return a
}

func (r *reader) uses(m mapping) *melee.Uses {
	if !m.has("fate_on") {
		return nil
	}
	var uses melee.Uses
	m.each("fate_on", func(v value) {
		if use, ok := scalar(r, v, typed.OneOf[int]("use of Fate", append(slices.Clip(melee.UseNames), "none"))); ok && use < int(melee.UseCount) {
			uses |= 1 << use
		}
	})
	return &uses
}

// A Foe is one of the other side.
type Foe struct {
	Character
	// Stock says that the foe is one of this tool's own.
	Stock bool
}

func (r *scenarioReader) foe(v value) (f Foe) {
	m := r.mapping(v, foeKeys)
	m.require("name", "Guard")
	set(m, "name", &f.Name, parseName)
	r.skills(m, &f.Character)
	f.Arms = r.arms(m)
	if !m.garbled {
		r.note(v, f.canFight())
	}
	return f
}

func (c *Character) canFight() error {
	_, hasMelee := c.meleeSkill()
	switch {
	case c.Weapon == nil && !hasMelee:
		return fmt.Errorf("%s has no weapon and no Melee; add both, as in \"weapon: Club\" and \"Melee: 40\", or leave them out of the fight", c.Name)
	case c.Weapon == nil:
		return fmt.Errorf("%s has no weapon; add one, as in \"weapon: Club\" or \"weapon: Punch\", or leave them out of the fight", c.Name)
	case !hasMelee:
		return fmt.Errorf("%s has no Melee; add it to their skills, or leave them out of the fight", c.Name)
	}
	return nil
}

// StockFoes lists the foes that any file may fight. They are this tool's own, and not the game's.
var StockFoes = sync.OnceValue(func() (foes []Foe) {
	text, err := builtin.ReadFile("builtin/foes.yaml")
	err = cmp.Or(err, readFile("foes", text, Changes{}, "", func(r *reader, root value) {
		for _, v := range r.list(root) {
			foes = append(foes, Foe{(&scenarioReader{reader: r}).foe(v).Character, true})
		}
	}))
	if err != nil {
		panic(err)
	}
	return foes
})
