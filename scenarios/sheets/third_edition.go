package sheets

import (
	"cmp"
	"maps"
	"slices"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/fateroll/fateroll/internal/names"
	"github.com/fateroll/fateroll/sim/harn"
	"github.com/fateroll/fateroll/sim/harn/melee"
)

var (
	thirdEditionAttributes = map[string]string{"stamina": "endurance", "intelligence": "reasoning", "eyesight": "perception"}
	thirdEditionGroups     = map[string]harn.Group{
		"physical": harn.Physical, "combat": harn.Combat, "craft": harn.Craft, "communication": harn.Social, "ritual": harn.Lore, "magic": harn.Esoterica,
	}
)

// readThirdEdition carries the numbers of a HârnMaster 3 actor across.
func (r *actorReader) readThirdEdition() {
	r.note("these are HârnMaster 3's numbers, carried across with Stamina as Endurance, Intelligence as Reasoning and Eyesight as Perception")
	abilities := r.actor.System.Abilities
	for _, key := range slices.Sorted(maps.Keys(abilities))[:min(len(abilities), maxSkills)] {
		name := cmp.Or(thirdEditionAttributes[names.Fold(key)], key)
		r.addAttribute(cases.Title(language.English).String(name), r.number(loose(key), abilities[key].Base))
	}
	r.setSunsign(string(r.actor.System.Sunsign))
	mls := map[string]int{}
	for _, i := range r.items("skill", "psionic") {
		name, group, ml := string(i.Name), thirdEditionGroups[names.Fold(string(i.System.Type))], r.number(i.Name, i.System.MasteryLevel)
		if mls[names.Fold(name)] = ml; i.Type == "psionic" {
			group = harn.Esoterica
		}
		if names.Fold(name) == "condition" {
			name = melee.SkillNames[melee.Shock]
			r.note("Shock is the skill Condition")
		}
		r.addSkill(name, ml, group)
	}
	equipped := slices.DeleteFunc(r.items("weapongear"), func(i item) bool { return i.System.IsEquipped != "true" })
	skillOf := func(i item) int { return mls[names.Fold(string(i.System.AssocSkill))] }
	if weapon := r.arm(equipped, func(i item, _ melee.Weapon) float64 { return float64(skillOf(i)) }); skillOf(weapon) > 0 {
		r.addSkill(melee.SkillNames[melee.Melee], skillOf(weapon), harn.Combat)
		r.note("Melee is the skill %s", names.OneLine(string(weapon.System.AssocSkill)))
	}
	r.note("that edition has no Fate Points, so the rules' starting amount is used")
}
