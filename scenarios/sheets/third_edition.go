package sheets

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/scenarios/format"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/arms"
	"github.com/fateroll/fateroll/sim/harn/combat"
)

var (
	thirdEditionAttributes = map[string]string{
		"stamina": "endurance", "intelligence": "reasoning", "eyesight": "perception",
	}
	thirdEditionGroups = map[string]harn.Group{
		"physical": harn.Physical, "combat": harn.Combat, "craft": harn.Craft, "communication": harn.Social,
		"ritual": harn.Lore, "magic": harn.Esoterica,
	}
	// thirdEditionClasses has that edition's skill for each of the game's classes of weapon, and for the weapons that
	// it classes otherwise.
	thirdEditionClasses = map[string]string{
		"Axes": "axe", "Clubs": "club", "Flails": "flail", "Knives": "dagger", "Polearms": "polearm", "Swords": "sword",
		"Unarmed": "unarmed",
		"Spear":   "spear", "Javelin": "spear", "Staff": "spear", "Trident": "spear",
	}
)

// readThirdEdition carries the numbers of a HârnMaster 3 actor across.
func (r *actorReader) readThirdEdition() {
	abilities := r.actor.System.Abilities
	for _, key := range slices.Sorted(maps.Keys(abilities))[:min(len(abilities), maxSkills)] {
		name := cmp.Or(thirdEditionAttributes[names.Fold(key)], key)
		r.addAttribute(cases.Title(language.English).String(name), r.number(loose(key), abilities[key].Base))
	}
	r.setSunsign(string(r.actor.System.Sunsign))
	mls := map[string]int{}
	for _, i := range r.items("skill", "psionic") {
		name := string(i.Name)
		group := thirdEditionGroups[i.System.Type.folded()]
		ml := r.number(i.Name, i.System.MasteryLevel)
		mls[names.Fold(name)] = ml
		if i.Type == "psionic" {
			group = harn.Esoterica
		}
		if names.Fold(name) == "condition" {
			name = combat.Shock.String()
		}
		r.addKnown(name, ml, group)
	}
	r.readThirdEditionMove()
	agility, _ := r.masteries().ML(harn.SkillOf(combat.Agility.String()))
	if mls["dodge"] == 0 {
		r.setSkill(combat.Dodging.String(), agility)
	}
	if r.actor.Type.folded() == "creature" {
		r.readThirdEditionCreature(mls)
	} else {
		r.readThirdEditionArms(mls)
		r.dress(func(i item) bool { return i.System.IsEquipped != "false" })
	}
	r.note(aboutFate, "the rules give the starting Fate Points")
	r.note(slight, "these are HârnMaster 3's numbers, with Condition as Shock and Stamina as Endurance")
}

// thirdEditionML is the ML with an item: that of the skill it names, or else of its own speciality, or
// else of its class.
func thirdEditionML(mls map[string]int, i item, classes ...string) int {
	name := bracketed.ReplaceAllString(i.Name.folded(), "")
	ml := cmp.Or(mls[i.System.AssocSkill.folded()], mls[name])
	for _, class := range classes {
		ml = cmp.Or(ml, mls[name+" ("+class+")"], mls[class+" ("+name+")"], mls[class])
	}
	return ml
}

func (r *actorReader) readThirdEditionArms(mls map[string]int) {
	a := r.armouryOf(r.thirdEditionWeapons())
	r.noteStowed()
	for _, class := range slices.Sorted(maps.Keys(thirdEditionClasses)) {
		if _, err := arms.FindWeapon(class); err != nil || class == "Spear" {
			r.setSkill(speciality(class), mls[thirdEditionClasses[class]])
		}
	}
	for n, w := range a.weapons {
		ml := thirdEditionML(mls, w.item, thirdEditionClasses[w.gear.Name], thirdEditionClasses[w.gear.Class])
		a.weapons[n].ml = cmp.Or(ml, combat.Melee.Default())
		r.setSkill(speciality(w.gear.Name), a.weapons[n].ml)
	}
	r.setSkill(combat.Melee.String(), r.takeWeapon(a))

	shot := r.carried("missilegear")
	a.addThrown(r.toHand("missilegear"), r.Weapon)
	if r.armouryOf(r.items("weapongear")).missiles == nil {
		a.missiles = append(a.missiles, r.armouryOf(shot).missiles...) // Some sheets have only "Arrow (Longbow)".
	}
	for n, m := range a.missiles {
		class := map[arms.Launcher]string{
			arms.Bow: "bow", arms.Crossbow: "bow", arms.Sling: "sling", arms.Thrown: "throwing",
		}[m.gear[0].Kind]
		a.missiles[n].ml = thirdEditionML(mls, m.item, class)
	}
	if a.missiles == nil {
		return
	}
	best := a.bestMissile()
	skill := best.gear[0].Skill()
	if own, has := r.masteries().ML(harn.SkillOf(skill)); has && own != best.ml {
		skill += " (" + best.gear[0].Family() + ")"
	}
	r.setSkill(skill, best.ml)
	r.arm(best, shot)
}

// readThirdEditionMove allows for the sheets that count in hexes, since none moves so few feet.
func (r *actorReader) readThirdEditionMove() {
	const fewestFeet, feetInAHex = 25, 5
	r.Move = min(max(r.number("move", r.actor.System.Move.Base), 0), format.MaxMove)
	if r.Move < fewestFeet {
		r.Move *= feetInAHex
	}
}

// thirdEditionWeapons lists those to hand. One of quantity 0 that is also listed as thrown is one spear, entered twice.
func (r *actorReader) thirdEditionWeapons() (all []item) {
	bare := func(i item) string { return bracketed.ReplaceAllString(i.Name.folded(), "") }
	for _, i := range r.items("weapongear") {
		isTwin := func(other item) bool {
			return bare(other) == bare(i) && strings.Contains(other.Name.folded(), "thrown")
		}
		if i.System.Quantity == "0" && slices.ContainsFunc(r.toHand("missilegear"), isTwin) {
			i.System.Quantity = "1"
		}
		if i.isCarried() && !i.isStowed() {
			all = append(all, i)
		}
	}
	return all
}
